"""English words, by meaning. The numerals are in `numbers/english.py`."""

from stillscarce_core.reader.lexicon.tables import each

_SPEED_UNITS = (
    "tps|tok/s|tokens/s|t/s|tok/sec|tokens/sec|tokens per second|tok per sec|tokens per sec"
)
_DOCUMENTS = (
    "emails|essays|reports|papers|articles|posts|blog posts|chapters|scripts|documents|letters"
    "|files|answers|replies|responses|summaries|proposals|cover letters|poems|short stories"
    "|entries|submissions|sections|case studies"
)
_DONE = ("done", "built", "compiled", "finished", "completed", "succeeded", "ran", "executed")
_RAN_FOR = "|".join(f"{done}{well} in" for done in _DONE for well in ("", " successfully"))

WORDS = {
    # Commands
    "command:speed": "speed",
    "command:check": "check",
    "command:streams": "streams",
    "command:flow": "flow",
    "option-name": "line",
    "language-label": "lang|language",
    # Times
    "unit:nanosecond": "ns|nsec|nanosecond|nanoseconds",
    "unit:microsecond": "µs|us|usec|µsec|microsecond|microseconds",
    "unit:millisecond": "ms|msec|msecs|millis|millisec|millisecs|millisecond|milliseconds",
    "unit:second": "s|sec|secs|second|seconds",
    "unit:minute": "min|mins|minute|minutes",
    "unit:hour": "h|hr|hrs|hour|hours",
    "unit:day": "d|dy|dys|day|days",
    "unit:week": "wk|wks|week|weeks",
    "unit:fortnight": "fortnight|fortnights",
    "unit:month": "mo|mos|mth|mths|month|months",
    "unit:year": "y|yr|yrs|year|years",
    "unit:decade": "decade|decades",
    "unit:century": "century|centuries",
    # Units that are also a number's suffix.
    "letter:minute": "m|mn",
    "letter:week": "w",
    # Units that can stand for one of themselves.
    **{
        f"one:{unit}": unit
        for unit in ("second", "minute", "hour", "day", "week", "fortnight", "month", "year")
    },
    "also-an-ordinal": "second",
    "whole": "full|whole|single",
    "time-of-day": "am|pm|a.m|p.m|a.m.|p.m.|o'clock|oclock",
    "before-the-hour": "at|until|till|til|since|done by|ready by|finished by|due by|back by",
    "before-a-result": "in|out|clocked|clocks|timed|capped|measured|runs",
    "first-field:minute": "mm:ss|m:ss|min:sec",
    "first-field:hour": "hh:mm|h:mm|hh:mm:ss|h:mm:ss",
    "lasting": "long",
    "processor-time": "user|sys",
    # What a tool says before the time that it ran for.
    "run-label": f"{_RAN_FOR}|complete after|completed after|finished after|time difference of"
    "|total wall time|wall-clock time|wall clock time|total time"
    "|elapsed time|time elapsed|time taken|total duration|total test time|run time"
    "|runtime|execution time|build time",
    # These show that a line was pasted, though they label nothing by themselves.
    "log-word": "duration|elapsed|took|throughput|eval rate|passed|succeeded|successful|success"
    "|congratulations",
    # Speeds
    "token": "tokens|token|token(s)|toks|tok|tok.|tkns|tkn|tks|tk|output tokens|output token",
    "token-letter": "t",
    "token-run": "runs",
    "rate:second": "tps|tokens-per-sec|tokens-per-second|token-per-second|tok·s⁻¹|tok s⁻¹"
    "|tokens·s⁻¹|tokens s⁻¹|tok·s-1",
    "rate:minute": "tpm",
    "rate:hour": "tph",
    "word-rate:second": "wps",
    "word-rate:minute": "wpm",
    "per": "per|every|p/",
    "in-each": "each",
    "in": "in|eval duration:|eval duration",
    "writing-time": "eval duration|eval time|eval_duration|inference time|inference_time|latency",
    "pace-label": "tpot|itl|mean tpot|median tpot|time per output token|time per token"
    "|time_per_token",
    # Sizes
    "measure:word": "words|word|wds",
    "measure-letter:word": "w",
    "measure:hanzi": "chinese character|chinese characters",
    "measure:page": "pages|page|pp|pgs|a4 pages|a4 page",
    "measure:line": "lines|line|lines of code|line of code|loc|sloc",
    "measure:character": "characters|character|chars|char",
    "drafts": "drafts|draft",
    "by": "x",
    "multiplied": "times|by",
    "of": "of",
    "book": "book|books|novels",
    "several-books": "books|novels",
    "novel:story": "novel",
    "document": "email|essay|report|paper|article|thesis|dissertation|post|blog post|chapter|script"
    "|document|letter|manuscript|file|answer|reply|response|summary|codebase|screenplay|proposal"
    "|cover letter|pitch|memo|newsletter|speech|poem|entry|submission|" + _DOCUMENTS,
    "several-documents": f"{_DOCUMENTS}|drafts",
    # A workload's name, then what it counts: one of them, and several.
    "workload:story": "fiction",
    "workload:coding": "coding|code|programming|software",
    "workload:science": "science|research|chemistry",
    "workload:rehearsal": "rehearse|landlord|lease",
    "item:story": "story|ending|story ending",
    "item:coding": "app|draft|app draft",
    "item:science": "catalyst|catalyst candidate",
    "item:rehearsal": "rehearsal|conversation|lease talk|negotiation",
    "items:story": "stories|endings|story endings|story drafts",
    "items:coding": "apps|drafts|app drafts",
    "items:science": "catalysts|catalyst candidates|candidates",
    "items:rehearsal": "rehearsals|conversations|lease talks|lease rehearsals|negotiations",
    # Prices
    "currency:$": "usd|dollar|dollars|buck|bucks",
    "currency:€": "eur|euro|euros",
    "currency:£": "gbp|pounds|quid",
    "currency:¥": "cny|rmb|yuan",
    "currency:NT$": "twd|ntd",
    "currency:HK$": "hkd",
    "currency:JP¥": "yen",
    "currency:₹": "rupee|rupees|rs.",
    # Codes that are words too count only in capitals.
    "not-a-code": "amd|bam|bob|cop|crc|cup|cve|gel|mad|mop|pen|php|ron|rub|sos|top|try",
    "one-coin": "dollar|euro|buck",
    "cents:$": "cents|cent|c",
    "cents:£": "pence|penny|p",
    "cents:€": "euro cents|euro cent",
    "wage": "hourly rate|day rate",
    "costs": "cost|costs",
    "token-price": "output_cost_per_token|cost_per_token|price_per_token",
    "buys": "buys|gets|gets you|gets me",
    "basis:1000": "k|ktok",
    "basis:1000000": "m|mtok|mtoks|mtoken|mtokens|mm|mil|mio|mio.|1mtok",
    "whole-basis:1000000": "mtok|mtoks",
    "per-item": "per draft|/draft|per app|per story|a draft|per call|per request",
    "input": "input|in|prompt|input tokens|base input",
    "output": "output|out|completion",
    # Labels
    "at": "at|speed of|at speed|at a speed of",
    "to": "to",
    "todays-speed": "today's speed|todays speed|today's speeds|current speed|current speeds",
    "speed-label": "speed|spd",
    "rate-label": "rate|eval rate|eval time|throughput|output speed|generation speed|gen speed"
    "|generation throughput|decode|decode speed|decoding speed",
    "from": "from|vs|versus",
    "starting-from": "from",
    "baseline-label": "baseline|base|vs.|compared with|compared to|instead of",
    "check-label": "check|chk|checking|check_seconds|check of|check time|duration|time|real|took"
    "|elapsed|wall time|successful in|build successful in|passed in",
    "checks": "checks",
    "before-a-check": "code|unit|manual|human|peer|test|run|to",
    "a-run": "per run|a run|/run",
    "budget-label": "workload|size|length|budget|budget of|eval count",
    "price-label": "price|priced at|cost|costs|pricing|price per mtok",
    "streams-label": "streams|stream|parallel streams|in parallel|parallel|agents|agent|workers"
    "|threads|n",
    "each": "each|ea|check each|each draft|per draft|for each|for each draft|every draft|apiece"
    "|/draft|each one|every one",
    "each-in-turn": "one by one|one at a time",
    "reviewer": "reviewers|reviewer|people|persons|readers|editors|testers|judges|engineers|devs"
    "|developers|friends|colleagues|humans|chemists|labs|volunteers|teammates|of us|students"
    "|checkers|beta readers|technicians|researchers|teachers|graders|staff",
    "each-person": "each|apiece",
    "team": "team of",
    "shared-by": "by",
    "between": "between",
    "each-stream": "each stream|per stream",
    "table": "all|table",
    "no-check": "none|no check|no checks|no checking|without check|without a check|w/o check"
    "|without checking|skip the check|no check at all|no checks at all",
    "switch:1": "true|yes|on",
    "switch:0": "false|no|off",
    # Joining words
    "article": "a|an",
    "and": "and",
    "added-to": "plus",
    "for": "for",
    "with": "with|w/",
    "is": "is|'s",
    "takes": "takes|take",
    "filler": "the|on|takes|please|pls|avg|average",
    # What is said round a command's value, and changes nothing.
    "chatter": each(
        "i we my our mine it its it's i'm im we're get gets got getting does doing seeing hitting"
        " hits manages gives runs running take just like maybe currently usually typically locally"
        " here here's result results actually lol tbh btw haha hmm ok thanks think guess"
    ),
    "sign-off": "thanks|thank you|thx|ty|cheers|please|pls|plz|lol|haha|:)|:-)",
    "loose-hedge": "about|around|roughly|approximately|approx|approx.|like|only|just|maybe|~",
    "keeps-a-hedge": "what|how|so|more",
    "loose-tail": "or so|-ish|ish|(approx)|on average|give or take",
    "hedge": "about|around|roughly|approximately|approx|exactly",
    "hedge-after": "or so|ish|-ish",
    "or": "or|through",
    # Before a value that is taken back, and before the one that replaces it.
    "no-longer": "not|was|used to be|rather than",
    "rather": "but|now|now it's|now its|it's|its|just|only|make it",
    # Words that leave an amount open
    "minus": "minus|negative",
    "bound": "few|several|some|couple|couple of|over|under|than|at least|at most|up to|max"
    "|almost|nearly|above|below",
    "more": "or more|or less|max|plus|odd|at least|at most",
    "vague": "a few|a couple|many|lots|a lot|tens|dozens|hundreds|thousands|millions|billions"
    "|ages|a while|overnight|all day|all night|all week|more than|less than|fast|slow",
    "endless": "inf|infinity|infinite|unlimited|forever",
    # A flow's steps
    "opener": "and then|and|then|of|for|if",
    "link": "takes|take|took|lasts|is|for|writes|needs|about|around|roughly|approx",
    "per-run": "|".join(
        f"{each} {run}"
        for each in ("each", "per", "every")
        for run in ("loop", "round", "time", "run", "iteration")
    )
    + "|/loop|/round|/iteration",
    "once": "once|only once|just once|once only|one time|one-time|one-off|only one time"
    "|just one time|one time only|one-time only|only the first time|first time only"
    "|only on the first loop|only on the last loop|first loop only|last loop only"
    "|first run only|only at the end|only at the start|outside the loop|not repeated"
    "|outside loop|before the loop|after the loop|before looping|just the first time",
    "numbered": "step|stage|phase|round|part|sprint",
    "uncounted": "one",
    "count-cue": "each|per draft|apiece",
    "speed-unit": _SPEED_UNITS,
    "speed-setting": "from|baseline|model speed|current speed|current tps|base tps|velocity"
    f"|tput|{_SPEED_UNITS}",
    "counted-thing": "reviewers|people|agents|workers|threads|streams|drafts|concurrency"
    "|batch|batch size|steps|calls|tool calls|requests",
    "deadline": "deadline|within|time limit",
    # A flow's loops
    "loop-noun": "loops|loop|rounds|round|iterations|iteration|iters|iter|laps|passes|attempts"
    "|rnds|tries|cycles|repeats|repetitions|reps|runs|revisions|times|spins|respins",
    "loop-verb": "loops|loop|looped|loop count|num loops|max loops|repeats|repeat|repeated"
    "|iterate|iterations|iters"
    "|num iterations|repeat count|iter|iteration count|rounds|passes|attempts|tries|runs|cycles"
    "|repetitions|reps|rnds|laps|revisions|epochs|turns|times|n|rinse and repeat",
    "do": "run|do it",
    "loop-opener": "and|it",
    "in-all": "in total|total|altogether|in all|combined|between them|all told",
    "in-sum": "totalling|totaling|a total of|a combined|adding up to",
    "share-out": "across|over|among|divided among|divided into|split into|spread over",
    "each-of": "averaging",
    "run": "tests|test|test cases|cases|specs|checks|round|pass",
    "retries": "retries|retry|retry count|max retries|retried"
    "|re-tries|reruns|re-runs|redos|more tries|more attempts",
    "more-runs": "more tries|more attempts",
    "one-more": "once more",
    "so-often:1": "once",
    "so-often:2": "twice|in duplicate",
    "so-often:3": "thrice|in triplicate",
    # A flow's what-if
    "what-if": "what if|what-if|whatif|wat if|w/i|what would|if|suppose",
    "imagine": "imagine|pretend|hypothetically",
    "trying-out": "try|now try",
    "it-was": "it was|it were|it is",
    "fold": "fold",
    "divided-by": "divided by",
    "faster": "faster|quicker|sped up|speeds up",
    "percent": "percent|per cent|pct",
    "factor-of": "a factor of",
    "as": "as",
    "one-unit": "token|word|page|line",
    "as-fast": "as fast|as quick|as quickly|speed|speedup|speed-up",
    "daily:day": "daily",
    "daily:week": "weekly",
    "so-much:2": "double|doubles|doubled|doubling",
    "so-much:3": "triple|triples|tripled|threefold",
    "so-much:4": "quadruple|quadruples|quadrupled|fourfold",
    "halved": "half|halve|halving|halved|halves|in half",
    "the-speed": "the speed|that speed|speed|that|the rate",
    "of-those": "of those|of the|of these",
    "slower": "slower|as slow|as slowly|slows down|slowed down",
    "speedup-label": "speedup|speed-up|speed up|factor|speed multiplier|speed factor|multiplier",
    "doubled:2": "double speed|double the speed",
    "an-order": "an order of magnitude",
    "orders": "order of magnitude|orders of magnitude",
    "share-paid:50": "half price|half the price|half-price",
    "price-moved:up": "dearer|pricier|more expensive",
    "price-moved:down": "cheaper|discount|less expensive",
    "up-to": "up to|speed to|speed up to|upgrade to|upgrade up to",
    "target": "target",
    "what-if-label": "whatif|what if|target speed|target tps|whatif tps|new speed",
}
