"""English words that only sentences have: what is asked, of what, and words that change nothing."""

from stillscarce_core.reader.lexicon.dates import DAYS
from stillscarce_core.reader.lexicon.tables import each

_LASTS_UNTIL = [
    f"{verb} {until}" for verb in ("lasts", "runs", "takes") for until in ("until", "till")
]
# These say that something is done only some of the time.
SHARES = (
    "every other|every third|every fourth|every fifth|every tenth|one in three|one in four"
    "|one in five|one in ten|one time in"
)

# These say that an earlier figure was wrong.
PUTTING_RIGHT = (
    "i ment|in reality|in fact|turned out|turns out|should read|should have been"
    "|my mistake|i made a mistake|i was wrong|i misread|i miscounted|i mistyped|i undercounted"
    "|i overcounted|the real number|the real numbers|the real figure|the real figures"
    "|the real speed|what i told you|what i said|than i said"
)

WORDS = {
    # What is asked
    # Those of the next that ask for a length of time, and not for a gain.
    "how-long": "how long|how much time|how many seconds|how many minutes|how many hours"
    "|how many days|how many weeks|how many months|how many years|total time",
    "asks:time": "how long|how much time|how much longer|how many seconds|how many minutes"
    "|how many hours|how many days|how many weeks|how many months|how many years|how soon"
    "|how quickly|how much faster|how much quicker|how much slower|total time|time to|time for"
    "|how many times faster|time taken|eta|when are we done|when am i done|when is it done"
    "|when will it be done|when do we finish|when would it finish|how much sooner|how much earlier"
    "|cost in time|how lng|howlong|whats the total|what's the total",
    "asks:speed": "how fast|how quick|what speed|which speed|what rate|speed needed|needed speed"
    "|required speed|speed required|minimum speed|min speed|what tps|how many tps|what tok/s"
    "|how many tok/s|how many t/s|how many tokens per second|how many tokens a second"
    "|how many tokens/s|how many tokens/sec|how many tokens per sec|what throughput|speed do i need"
    "|how many tokens a sec|what tokens per second|speed to|slowest speed",
    "asks:amount": "how much|how many|how far|what can|what could|what's the output"
    "|whats the output|what is the output|total output|convert|hw many",
    "asks:cost": "cost|costs|price|bill|pay|how much money|spend on|expensive",
    "asks:result": "what happens|what changes|what then|bottleneck|speedup|speed-up|speed up|worth"
    "|show|calculate|compute|work out|example|scenario|share|gain|save|ceiling|crossover|can it"
    "|could it|will it|would it|enough",
    "asks:comparison": "compare|comparison|comparing|difference between",
    "question-mark": "?",
    "idea": "why|how come|explain|what is a|what's a|whats a|meaning|define"
    "|real|realistic|possible|true|exist|exists|any model|any ai|forecast|prediction|agi|same as"
    "|the same thing as|mean that|smarter|context|window|amdahl|batching|speculative",
    "why": "why|how come|explain",
    "question-word": "what|what's|whats|which|who|how",
    "supposing-word": "what if|what-if|whatif|wat if|if|suppose|supposing|imagine|say|assume"
    "|what about|how about|assuming|let's say|lets say|hypothetically|hypothetical|pretend",
    "needs": "need|needs|needed|must|have to|has to|required|require",
    # Carrying on from the last answer
    "carry-on": "what about|how about|how bout|wat about|and if|and what if|instead|same|again"
    "|make it|make that|change|i meant|i mean|meant|actually|sorry|oops|whoops|correction"
    "|scratch that|my bad|typo|try|redo|switch|that|those|them|bump|drop|raise|lower|set|use|"
    + f"the same|{PUTTING_RIGHT}",
    "left-alone": (
        "alone|unchanged|as is|as it is|as before|is fine|are fine|is right|was right|is correct"
        "|was correct|stays|stay|don't change|dont change|do not change|don't touch|dont touch"
        "|no change|keep|the same|untouched|stayed|as they are|stays put"
    ),
    "change-it": "make it|change it to",
    "opens-on": "and|ok|okay|k|now|then|but|no|nope|nah|also|so|with|plus",
    # Whose time it is
    "checking": each(
        "test tests testing tested check checks checking checked review reviews reviewing reviewed"
        " ci qa pytest suite verify verifying verified verification validate validation validating"
        " judge judging judged evaluate evaluating evaluation eval evals assess vet vetting grade"
        " grading inspect inspection approval approve edit editing proofread proofreading build"
        " deploy deployment pipeline lint compile feedback triage screen screening editor"
        " chk mark marking e2e audit reviewer proofreader"
    )
    + "|look at|looks at|look over|looks over|look it over|looks it over|go through|get through"
    "|go over|read over|check over|sign-off|sign off|try out",
    "either-work": "get through|go through",
    "checking:reading": "read|reads|reading|skim|skims|skimming|reader",
    "checking:science": "experiment|experiments|lab|reaction|reactions|trial|trials|assay|assays"
    "|culture|cultures|synthesis",
    "judged": "experiments|experiment|tests|reviews|checks|trials|assays|reactions|samples",
    "any-draft": "draft|drafts",
    "app-draft": "app draft|app drafts",
    "unsized": "things|options|versions|variants|items|ones|of them|of those|proposals|plans"
    "|designs|prs|pull requests|pieces|outputs|tasks|jobs",
    "idea-items:science": "ideas|idea|candidate|hypotheses|molecules|compounds|catalyst ideas",
    "writing": each(
        "write writes writing written wrote generate generates generating generated generation"
        " produce produces producing output outputs outputting emit emits type types typing"
        " drafting rewrite translate"
    )
    + "|puts out|spit out|spits out|churn out|crank out|pump out",
    "has-written": "writes|wrote|generates|generated|produces|produced|outputs|spits out",
    "writer": "ai|model|llm|agent|bot|gpu|machine|claude|gpt|chatgpt",
    "inside": "within|inside|in under|in less than|under|less than|deadline|at most|no more than"
    "|by the end of|time limit|done in|finish in|finished in|fit in|fit into|fits in|ready in",
    "due": "is in|are in|starts in|due in|is due in",
    "inside-after": "deadline|or less|max|to spare|available|free|budget|tops",
    "having": "have|has|had|got|i've got|ive got|given|spare",
    "a-while": "overnight|all day|all night|all week|a while|ages|forever|a weekend|the weekend"
    "|a season|an afternoon|a morning|an evening|lunch break|workday|work day|working day|a shift"
    "|however long|"
    + "|".join(f"{lasts} {day}" for lasts in _LASTS_UNTIL for day in DAYS if day.isascii()),
    "every-one": "each|every|apiece|a piece|each one|every one|one by one|individually|separately"
    "|per one|one at a time|ea|a pop",
    "singly": "per-item|per-piece",
    "how-often": "every",
    "for-all": "once|in total|total|overall|altogether|whole batch|all at once|all together"
    "|for the lot",
    "parallel": "parallel|in parallel|at once|simultaneously|side by side|concurrently"
    "|at the same time",
    "stream": "agents|agent|streams|stream|workers|threads|models|instances|gpus|ais|bots"
    "|copies|llms|machines",
    "slow-one": "slow|slower|parallel|small|little|separate|concurrent",
    # Words that change what a quantity means
    "negation": each(
        "not no never without don't dont doesn't doesnt didn't didnt isn't isnt aren't arent wasn't"
        " wasnt weren't werent won't wont wouldn't wouldnt can't cant cannot zero nobody"
    )
    + "|no longer|no one",
    "skipping": "skip|skips|skipped|skipping|ignore|ignoring|remove|drop the|forget the|instant",
    "instead-of": "instead of|rather than|and not|as opposed to",
    "compared": "from|over|than|vs|vs.|versus|against|compared to|compared with|baseline",
    "versus": "vs|vs.|versus",
    "today": "currently|current|today|right now|at the moment|i get|i'm getting|im getting|mine",
    "incoming": "get|i get|receive|got",
    "adding": "add|adding|added|another|extra|more|additional|on top|tack",
    "add-it": "add",
    "plus-a": "plus a|plus an",
    "open-ended": "more than|at least|above|below|up to|almost|nearly|or more|few|several|couple",
    "unmodelled": "used to spend|used to take|sold"
    "|ago|input|prompt|cached|prefill|except|minus|percent|retry|retries|fail"
    "|fails|failed|unless|working days|business days|workdays|yesterday|tomorrow|last night|"
    + SHARES,
    "longer": "as long|longer|the time|as much time",
    "as-many": "as many|as much|as big|the size|the length",
    "its-size": "size|length|the size|the length",
    "greater": "longer|more than|bigger|higher|up|dearer|pricier|more expensive",
    "lesser": "less|less than|shorter|fewer|smaller|cheaper|lower|down|off",
    "raising": "increase|increases|increased|raise|raised|bump|boost|extend|grew|grows|went up"
    "|goes up|runs over|overruns",
    "lowering": "cut|cuts|reduce|reduces|reduced|decrease|decreased|lower|lowered|drop|drops"
    "|dropped|shave|shaved|trim|trimmed|shorten|shortened|subtract|knock|went down|goes down"
    "|save|saves|saved|falls|shrinks",
    "margin": "by",
    "those-counted": "of them|of those",
    "someone": "person|friend|colleague|pair of eyes",
    "jointly": "between them|between us|together|combined|as a team",
    "break": ";|and|but|if|with|w/|plus|then|when|while|where|because|so|after|before",
    "a-or-one": "a|an|one|a single|just one|single",
    "definite": "the|all|those|these",
    "range-cue": "anywhere|somewhere|ranges|range|varies",
    "with-me": "me and|me plus|i and|me +|myself and",
    "and-me": "and me|and i|plus me",
    "owner": "my|our|his|her|their|your",
    # Courtesy
    "greeting": "hi|hii|hiii|hello|helo|hellooo|hallo|hey|heyy|heyyy|heya|hiya|yo|howdy|greetings"
    "|good morning|good afternoon|good evening|morning|sup|gm|what can you do|what do you do"
    "|who are you|what are you|how do i use|how does this work|how do you work|what can i ask"
    "|what is this|what's this|whats this|how are you|what's up|whats up|anyone there|are you there"
    "|can you help|help me|what else can you do|what can you help|what can u do|what do u do"
    "|how to use|can i ask you|can i ask u|can i ask here|what does this bot do",
    "thanks": "thanks|thank you|thank u|thx|ty|tysm|thanx|cheers|appreciate it|appreciated|bye"
    "|goodbye|good night|goodnight|see you|see ya|cya|later|got it|makes sense|cool|nice|great"
    "|awesome|perfect|wow|neat|helpful|helps|helped|interesting|understood|gotcha",
    "aside": "just saying|just sayin|no need to calculate|not a question|just a thought|sounds wild"
    "|sounds crazy|sounds insane|is wild|is crazy|is insane",
    "hold-on": "wait a minute",
    "applause": "+1|100%|10/10|1000%|5/5",
    # Words that may be passed over at no risk
    "plain": each(
        "the this these it its it's itd it'd i i'm im i'd id i'll i've ive me we we're us you u"
        " they he she there there's theres here that's thats what what's whats which who how is are"
        " was were be been being am do does did done would will could can should might may shall"
        " take takes took taking get gets getting go goes going went make makes made run runs ran"
        " running work works worked to of on by as for at into out up down off about around roughly"
        " approximately approx like just only still even really very quite too all whole entire"
        " full both any some please pls plz tell give let know want wanna gonna wonder wondering"
        " curious question quick quickly lol haha hmm hm um uh oh ah well yeah yes yep btw tbh"
        " right exactly actual time times speed rate fast long job thing everything stuff case"
        " finish finishes finished complete fit fits hit end ready back step part batch set per"
        " human humans person myself manual manually hand peer code local own new original default"
        " note article slow big small short average typical usual normal normally usually"
        " first next last lasts afterwards anyway much many ever able spend spends spending through"
        " equal equals equivalent come comes keep flat straight nonstop ones lot man mate friend"
        " split splits divide divided among between across shared waiting wait sitting thats"
        " basically literally maybe probably like old trusty bro guys everyone today's faster"
        " slower join joins joined left onto bring number"
    )
    + "|more like|more or less|not sure|wait a second|wait a sec|wait a minute|one sec|just a sec"
    "|no idea|dont laugh|don't laugh|no joke|no kidding|not bad|don't know|dont know|each time"
    "|every time|each run|per run|a lot|at all",
}
