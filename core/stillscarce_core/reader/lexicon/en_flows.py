"""English words that only flows have: what joins steps, who does them, and what is imagined."""

from stillscarce_core.reader.lexicon.en_sentences import PUTTING_RIGHT, SHARES
from stillscarce_core.reader.lexicon.tables import each

_OTHER_MODEL = (
    "|".join(
        f"{other} {model}"
        for other in ("new", "newer", "other", "faster", "quicker", "second", "cheaper", "smaller")
        for model in ("model", "one")
    )
    + "|model b"
)

# These point back, at the step before.
_MEANWHILE = (
    "meanwhile|in the meantime|during that|during which|during this|during that time"
    "|during this time|during which time|alongside that|in parallel with that"
    "|in parallel to that|while it does that|while it does this|while it's doing that"
    "|while that happens|while that's happening|while that's running|while that's going on"
    "|as it runs|as that runs|as they run"
)

# These open and close an overlap only if they stand by themselves. Else they name a step.
_FORKING = "fork|fan out|fan-out"
_JOINING = "join|barrier|fan in|fan-in"

# What tools print before a time.
_PRINTED = "duration|elapsed|eval duration|eval duration:|prompt eval duration:"

WORDS = {
    # Between steps
    "turn": "then|and then|after that|afterwards|afterward|after which|followed by|and finally"
    "|finally|lastly|and after that|before i|before we|before it|after it|after both|after they"
    "|after both are done|when both are done"
    "|once both are done|once that's done|once it's done|after it's done"
    "|once it's"
    "|once it|once that|once they|once both|once done|when it's done|when done|when that's done|"
    + _JOINING,
    "joining": _JOINING,
    "in-order": "after|before",
    "list": "and|plus|as well as|but|so|because|since",
    "while": "while|whilst|in parallel with|in parallel to|alongside|at the same time as"
    "|at the same moment as"
    "|concurrently with|simultaneously with|parallel with|parallel to|concurrent with|during"
    "|overlapping with|overlaps with|" + _MEANWHILE,
    "meanwhile": _MEANWHILE,
    # "When CI is running" is a "while".
    "when": "when",
    "running": "is running|are running|is going|is building",
    "together": "in parallel|parallel|side by side|side-by-side|at the same time|simultaneously"
    "|simultaneous|concurrently|concurrent|at once|in the background|overlap|overlapping"
    "|overlapped|start together|run together|running together|kick off together"
    "|kicked off together|started together|ran together"
    "|parallelize|parallelise|parallelized|parallelised|" + _FORKING,
    "forking": _FORKING,
    "background": "in the background",
    "longest": "max|par|longest of|longer of|slowest of",
    "unable": "neither|nor|nothing|none"
    "|can not|shouldn't|mustn't|can't be done|cannot be done|not done",
    "in-a-name": "parallel|concurrent|simultaneous|overlap|overlapping",
    "one-by-one": "one after another|one after the other|one by one|one at a time|in turn"
    "|sequentially|sequential|in sequence|in series|serially|back to back|back-to-back|in a row",
    "last": "final|finally|and finally|lastly|at the end|in the end|at the very end|last step",
    "first": "up front|upfront|at the start|at the beginning|to start|to begin with",
    # Which of the steps before
    "these": "that|this|those|these|it all|all that|all of that|the above|the whole thing"
    "|everything|the whole loop|the cycle|the loop|redo|so far|whole cycle|the whole cycle"
    "|whole loop|whole process|whole flow|whole pipeline",
    "the-last": "them|they|which",
    "these:2": "both|the two|those two|these two|last two|last 2|those 2|these 2",
    "these:3": "all three|those three|these three|last three|last 3|all 3|those 3|these 3",
    "these:4": "all four|those four|these four|all 4",
    "these:1": "last step|this step|that step|the last one",
    # What these more likely repeat, straight after a step.
    "loop-of:everything": "loop|iterations|iters|cycles",
    "loop-of:last": "rounds|repeat",
    "moves": each("go goes went jumps jumped rises rose climbs climbed"),
    "of-money": each("prices bill expensive cheap cheaper dearer pricier"),
    "so-many-times": "times",
    # Who does it
    "model": each(
        "ai ais llm llms model models agent agents subagent subagents sub-agent sub-agents"
        " assistant bot chatbot api inference codegen mt"
    )
    + "|machine translation|machine translate|machine translates|language model|token generation"
    "|the one i use|current one|old one|one that's|one that is|" + _OTHER_MODEL,
    "model-name": each(
        "claude gpt chatgpt copilot cursor codex gemini qwen deepseek llama mistral opus sonnet"
        " haiku grok kimi aider cline windsurf devin ollama perplexity deepl glm notebooklm elicit"
    )
    + "|claude code|gpt-4o|o1|o3|deep research",
    "by-model": "by ai|by the ai|by model|by the model",
    "generating": "generate|generates|generating|generation|gen|thinking|reasoning|decode|decoding",
    "making": each(
        "draft drafts drafted translates translating translation summarize summarizes summarise"
        " summarises codes coding implements implement returns gives proposes suggests rewrites"
        " produced composes answer answers reply replies response responds completion thinks"
    )
    + "|get back|comes back with",
    "human": "i|we|i'm|im|i'll|i'd|i've|you|he|she|human|manual|manually|by hand|myself",
    "subject": "i|we|i'm|i'll|i'd",
    "handling": each(
        "brief briefing prompting explain explaining fix fixing chat chatting talk talking pair"
        " pairing babysit babysitting correct correcting clean tidy polish revise revising discuss"
        " instruct steer steering post-edit post-editing debug debugging understand instructions"
    )
    + "|what-if analysis|if-else|double-entry|per diem|zero-day",
    "delegating": "let|lets|letting|have|get|wait for|waiting for|waiting on|wait on|waits for|by"
    "|hand it to|give it to|send it to|run it through|through",
    "asking": "ask|asks|asking|tell|use|uses|using",
    "waiting": "wait|waiting|waits",
    "tool": each(
        "train training trains retrain fine-tune fine-tuning finetune finetuning load loading"
        " download fit fitting eval evaluation validation deploy deployment queue setup latency"
        " ttft startup tool tools bash compile compiles ci"
    )
    + "|runs tests|run tests|runs the tests|run the tests|running tests|running the tests"
    "|runs the test|runs the suite|runs pytest|runs the build|runs ci|time to first token"
    "|waits for|waits on|api call|api calls",
    "it": "it|it's|itll|it'll",
    # Tokens that are read
    "reads": "read|reads|reading|ingest|ingests|paste|pastes|pasted|pasting|feed|feeds|fed|upload"
    "|uploads|send|sends|takes in|give|hand|give it|scans|loads|prefill|prefills|prompt eval"
    "|prompt processing|consumes|digests|looks through|gets through|attach|attaches|attached|load",
    # A size with one of these, or straight after one of the next, is of a text that exists.
    "what-is-there": "repo|repos|monorepo|codebase is|project size|existing|source|source text"
    "|context window",
    "about-a-text": "for|of|on|from|with|to|following",
    "what-is-read": "input|inputs|prompt|prompts|context|cached|cache|ctx|cache read|cache write"
    "|input tokens|inp|chat history|conversation history",
    "cached": "cached|cache|cache read|cache_read|cache hit|cache hits|cache write",
    # Words that name no step
    "linking": each(
        "it it's its that that's thats this which is are was be takes take took taking lasts last"
        " needs need runs run for about around roughly approx approximately like maybe me us"
        " usually typically normally generally often probably say another of in at on just only"
        " will would can total a an the all spend spends spent long time"
    )
    + "|it over|them over"
    "|on average|in total|or so|real|" + _PRINTED,
    "timing": "takes|take|took|taking|lasts|in|which is|that's"
    "|thats|about|around|roughly|for|" + _PRINTED,
    "whole-job": "total|in total|wall|wall time|wall clock|wall-clock|total duration|total time"
    "|overall|altogether|end to end|end-to-end|whole thing|whole job|whole task|whole session"
    "|whole run|whole process|all in|start to finish|in all|all told|all in all|the whole thing",
    "the-rest": "everything else",
    "part-of": "made up of|of which|of which is|of which are|of that|out of that|out of which"
    "|including|includes|included|of those|already counted in|inside that",
    "beside-the-point": "total cost|total code changes",
    "sampling-setting": "temperature|temp|top_p|top-p|top_k|top-k|min_p|seed",
    "context-window": "context window",
    "diff-count": "added|removed",
    # Deadlines
    "due-by": "deadline|deadline of|deadline is|deadline in|time limit|time budget|due|due in|sla"
    "|fit in|fit into|goes out in|goes live in|starts in|closes in|is in|meeting in|demo in"
    "|cutoff|ddl|timebox|time box|hard stop|hard stop at|latency budget|t_max",
    "done-in": "done in|finished in|finish in|ready in|fits in",
    "no-later": "within|in under|in less than|under|inside|in at most|in no more than",
    "wanting": "need|needs|must|have to|has to|got to|gotta|want|wants|should|goal|target|aim"
    "|can i|can we|can it|could i|could we|expects|promised|would like",
    "ahead-of": "before|in",
    "to-spare": "deadline|left|to spare|available|time limit|budget|until|till|cutoff",
    # A second set-up
    "against": "vs|vs.|versus|compared to|compared with|compare with|compare to|or",
    "other-set-up": "new|newer|alternative|alternatively|other|switch|switching|upgrade|upgrading"
    "|compare|considering|instead|what changes|would|would be|would do|could get|could use"
    "|faster tier|option b|thinking of|thinking about|looking at|moving to|move to|" + _OTHER_MODEL,
    "this-set-up": "current|currently|today|now|right now|at the moment|old|existing|i'm on|im on"
    "|actual|today's|todays|atm",
    "hoped-for": each("goal ideal dream future hypothetical imagined tomorrow someday aiming")
    + "|next year|target",
    "afterwards": "after:|later|eventually",
    "no-time": "instant|instantly|instantaneous|infinitely fast|infinite speed|no time|zero time",
    "removing": "skip|skips|skipped|skipping|remove|removed|drop|dropped|delete|without|no|forget"
    "|w/o|get rid of|got rid of|take out|take it out|leave out|leave it out|cut out|ditch|ditched"
    "|eliminate|eliminated|cancelled|canceled|goes away|went away|go away"
    "|minus the|vanished|disappeared",
    "not-done": "already done|done already|already finished|was done yesterday|doesn't count"
    "|doesnt count|don't count|does not count|not counted|isn't needed|not needed|isn't required"
    "|not required|no longer needed|is cancelled|was cancelled|is switched off|is turned off",
    "done-without": "without waiting|neither|nor",
    "another-day": "last time|last week|last month|last year|yesterday",
    "took": "took|spent",
    "spending": each("take takes took spend spends spent need needs needed"),
    "whose": "'s",
    "both-done": "after both|once both|when both|until both",
    "which-loop": "|".join(
        f"{word} {end} {run}"
        for word in ("the", "and")
        for end in ("first", "last", "final")
        for run in ("loop", "round", "cycle")
    ),
    "except": "except|everything but|all but|apart from|other than",
    "fails": "fails|fail|failed",
    "taking-place": each(
        "do did does done have had need needs needed run runs ran bother exist existed happen"
        " happens happened there required necessary wait"
    ),
    "needless": "nobody|no one|zero",
    "not-to-count": "exclude|not counting|don't count|don't include|leave it out|leave that out"
    "|take it off|leave off",
    "over-or-inside": "already|stopped|cancelled|canceled|scrapped|we cut the|behind us|within that"
    "|no more",
    "undoing": "scratch the|out of the total|take it off"
    "|forget the|ignore the|leave out the|ran again|run again|rerun|re-run",
    "remainder": "the rest|the remainder|what's left|what is left",
    "but": "but|apart from|other than|besides",
    "only-in": "only",
    "first-or-last": "|".join(
        f"{end} {run}"
        for end in ("first", "second", "third", "last", "final")
        for run in ("one", "loop", "round", "time")
    )
    + "|at the end|at the start",
    "so-much-of-it": "|".join(
        f"{so} {much}"
        for so in ("so", "that", "as", "too", "this")
        for much in ("long", "slow", "much", "big", "fast", "quick", "bad", "many")
    ),
    "chance": "fails|fail|failed|failure|flaky|sometimes|occasionally|unless|if needed"
    "|if necessary|of the time|optional|optionally|except|minus|saves|saved|out of|down from"
    "|half the time i|half the time it|half the time we|half the time they|half the time the|"
    + SHARES,
    "wondering": "what if|what-if|whatif",
    "like-a-number": "x86|x64|16s|2d|3d|4g|5g|1:1|1on1|1-on-1",
    "not-a-time": "a second",
    "loose-end": "takes me|took me|takes us|took us|runs for|which takes|that takes|it takes|it"
    "|which|usually|in|at|of|maybe|like|spend|spends|another|somewhere|anywhere|is about"
    "|has to write|to write|with",
    "weak-word": "with|we|got|get|down|up|instead|were|had|do|did|if|what",
    "any-check": "check|checks|checking|checked|verify|verifying|verification",
    "gerund": "ing",
    "plural": "s|men|children",
    # These follow a number without being what it counts.
    "no-noun": "instead|please|maybe|now|today|tomorrow|though|anyway|already",
    "word-ending": "ing|ion|ions|ed|ies|es|s|e|y",
    "worker": "agents|subagents|sub-agents|workers|threads|shards|runners|gpus|machines|co-authors"
    "|coauthors|referees|annotators|translators|proofreaders|approvers",
    "for-all-of": "for|across|over",
    "amount-written": "words|pages|lines of code|token count|word count|output",
    "first-time": "first time|first try|first go|ran once|runs once|run once",
    "one-loop": "pass|go|try|shot|attempt",
    **{f"one-in:{n}": f"a {part}" for n, part in ((3, "third"), (5, "fifth"), (10, "tenth"))},
    "only": "only",
    "trying": "now make|wonder|wondering",
    "of-time": "time|the time",
    "introducing": "i'm a|im a|i am a|i'm an|i am an|as a|i work|my workflow|my job|my process",
    "also": "also|too|as well|i forgot|forgot the|forgot about|i missed|i left out",
    "correcting": "actually|i meant|i mean|sorry|oops|correction|make that|no wait|wait no"
    "|scratch that|typo|my bad|whoops|actually make it|no make it|or rather|" + PUTTING_RIGHT,
    "size-label": "tokens|input_tokens|prompt_tokens|output_tokens|completion_tokens",
    "size-key": "token|tok|toks|n_tokens|num_tokens|max_tokens|max_new_tokens|output_tokens",
    "size-key:line": "loc|sloc",
    "size-label:word": "words|word count|wordcount",
    "size-label:line": "lines of code|line count",
    "size-label:page": "pages|page count",
    "size-adjective": "new|total|english|chinese|french|german|spanish|translated"
    "|source|target|completion|response|answer|uncached|fresh|hidden|visible|generated",
    "same-step:tests": "ci|tests|pipeline|suite|pytest|jenkins",
    "same-step:review": "review|edit|editing|proofread|revision|revise|revising",
    "by-the-way": "down from|up from|used to|without ai|without the ai|without the model"
    "|without an ai|before ai|previously|would have taken|by hand it would|by hand would"
    "|manually it would|of experience|been doing|i.e.|in other words|which means|which comes to"
    "|which works out",
    # A limit or another setting, which is not what anything takes.
    "ceiling": "timeout|time-out|times out after|times out at|ttl|quota|cap"
    "|capped at|limit|max_|max_output_|max_new_|expires after|expires in|context window|interval"
    "|retention|retained|rto|rpo|slo|resets in",
    "otherwise": "otherwise|else|failing that",
    "other-case": "worst case|worst-case|at worst|best case|best-case|at best|p50|p90|p95|p99"
    "|worst|best|avg|average|mean|median|normally|usually|typically|eta"
    "|on a bad day|on a bad one|on bad days|by hand it takes",
    "restating": "that's|thats|that is|which is|was|equals",
    "past": "was|were",
    # These put a time in another day, or on someone else.
    "elsewhere": "last time|last week|last month|last year|yesterday|they|theirs|hers|other team"
    "|other teams|other people|already|my friend|a friend|thinks|says|claims|reckons",
    "lesser": "got it down|got them down|brought it down|brought them down",
    "equals": "is|are",
    "hence": "so",
    "goal": "goal|aim|want|wants|would like|can it",
    "again": "again|try",
    "other-model": _OTHER_MODEL,
    "would": "would|would take|would be|would do|would need|could do",
    "could": "could|could get|can get|can cut|might|hope to|hoping to|ideally",
    "recording": "recording|recordings|audio|video|episode|podcast|footage|tape|clip|film|movie",
    "aloud": "spoken|when spoken|aloud|out loud|on air|on stage",
    "of-what": "of|for|from|about|on|describing|covering",
    "another": "another|an extra|an additional|one more|a further|a good|a solid",
    "doing": "does|do|did|gets|get|manages|hits",
    "until": "before i|before we|before it|after it|after they|once it|once that|once they",
    "all-at-once": "all of them|them all|the whole|whole batch|the batch|the lot|spot check"
    "|spot-check|the full|a sample",
    "hurry": "get me there|get us there|gets me there|make it in time|in time|on time",
    "by-hand": "by hand|manually|myself",
    "which": "which",
    "the": "the|that|our",
    "loose-count": "few|several|many|multiple|couple|couple of|some",
    "open-count": "same again|until it passes|until they pass|until green",
    "unknown-count": "xn|x n|*n|* n|x?|*?|n times|a bunch of loops|lots of loops",
    "one-period": "a day|a week|a month|a year",
    "plain": "10x engineer|10x developer|10x genomics|story points|story point|in time and"
    "|forgot to say|by the way|in time or|the included|on a good day",
    # A piece of writing has several of these.
    "a-part": "file|chapter|section|reviewer|paragraph|test|function|slide|scene",
    "a-thing": "ticket|tickets|task|tasks|item|items|one|ones",
}
