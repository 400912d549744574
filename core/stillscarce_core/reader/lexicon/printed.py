"""What tools and price pages print around the one figure that matters.

These are patterns over folded text. A space stands for any blanks and punctuation, `#` for a
figure, and `@` for the figure to keep. Brackets only group.
"""

_TIME = "(# (ns|µs|ms|seconds?|secs?|s|minutes?|min|m|h)(?![a-z]) )+"
_TOKENS = "# (tokens?|runs)( s\\b)?"
_FIGURE = "#[km]? "
_RATE = "(#|inf) (tps|(tokens?|toks?|t)(/| per | a |-per-)(second|sec|s))"
_PACE = "# ms( per token|/t)"
_MEMORY = "# [kmgt]i?b"
_WORD = r"[^\s,]+"
_STAMP = r"(\d{4}[-/])?\d\d[-/]\d\d[ t]\d\d:\d\d:#(z|[-+]#)?"
_MONTHS = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_TIME_OF_DAY = r"\d\d?:\d\d:\d\d([-.,]\d+)?"
_LEVEL = "(info|debug|warn|warning|error)"
# The end of a progress bar that has finished, after the time that it took.
_BAR_END = r"<00:00 #(\s?[a-z]+/s|s/[a-z]+)"
_BAR = r"100% [█#]+ (\d+/\d+)?"
_TESTS = "((sub)?tests?|doctests?|specs?|suites?|files?|examples?|scenarios?|steps?)"
_OUTCOME = (
    "(x?passed|x?failed|passing|failing|pending|skipped|ignored|deselected|flaky|measured"
    "|filtered out|warnings?|errors?|failures?|assertions?|problems?|slow|leaky|rerun)( s\\b)?"
)
_TALLY = f"# (?!measured)({_TESTS} )?{_OUTCOME}( # (({_TESTS} )?{_OUTCOME}|total|todo))*"
_TIMINGS = f"{_TIME}(/ {_TOKENS})?( {_PACE} {_RATE})?"

_TEST_RUNNERS = (
    f"(test files|tests) {_TALLY} \\d+(?= (tests|start at|duration))",
    f"((test suites|test files|tests|snapshots|test result ok|test result failed) )?{_TALLY}",
    "(test suites|tests|snapshots) # total",
    f"estimated {_TIME}",
    f"ran all test suites|all (# )?({_TESTS}|checks) (have )?passed( in(?= #))?",
    r"start at \d\d:\d\d:\d\d",
    f"transform {_TIME}((setup|collect|import|tests|environment|prepare) {_TIME})+",
    "collected # items?",
    f"ran (# of # {_TESTS} in|# {_TESTS} across # files?)",
    "exit( code|_code)? 0",
    f"files took {_TIME}to load",
    f"(ok )?(# (examples?|(doc)?tests?|runs|specs?) )+{_TALLY}",
    f"# tests run {_TALLY}",
    "#s async #s sync",
    "# (runs|tests)/s # assertions/s",
    r"\+\d+( [-~]\d+)* (all tests passed|some tests failed)",
    r"(?<=\d\d:\d\d\s)(\s*(\d+|-)(?!\S)){5}$",
    "ok skipped #",
    "(已通过 - )?失败 # 通过 # 已跳过 # 总计 #",
    "(tests run|failures|errors|skipped|passed|failed): #( total #)?",
    "#% tests passed # tests failed out of #",
    rf"(ok|fail)\s [\w-]+[./]{_WORD}(?= #s)",
    "coverage #% of statements",
)
_CARGO = (
    r"finished( (dev|release|test|bench))?( profile)?( (un)?optimized( \+ debuginfo)?)?"
    " target s in"
)
_GRADLE = "# actionable tasks?( # (executed|from cache|up-to-date))*"
_BUILDS = (
    _CARGO,
    "build (successful|success|succeeded|failed|failure)(?! in)",
    _GRADLE,
    f"critical path {_TIME}",
    "#s user #s system #% cpu",
    r"(?<=:\d\d\.\d\d\s)total",
    "(added|removed|changed|audited) # packages?( (and )?(removed|changed|audited) # packages?)*"
    "( in(?= #))?",
    "found # vulnerabilities",
    "(installed|resolved|prepared) # packages? in",
    f"#( [kmg])? allocations {_MEMORY}( #% (gc|compilation) time)*",
    r"(webpack|vite|next\.js|rollup|parcel|esbuild|yarn run) v?#( building for production)?",
    "# modules( transformed|(?= (webpack|compiled)))",
    "tasks # successful # total( cached # cached # total)?",
    r"(\+ )?building(?= #s)|\d+/\d+ finished",
    f"queued {_TIME}",
    f"time mean ± σ|± {_TIME}user {_TIME}system {_TIME}",
    "# user # sys(tem)?|#% cpu",
    f"usr time {_TIME}({_TIME})*sys time {_TIME}",
    r"#avgtext\+#avgdata #maxresident k( #inputs\+#outputs #major\+#minor pagefaults #swaps)?",
    "elapsed wall clock time h:mm:ss or m:ss ",
)
_MODEL_RUNNERS = (
    f"(total|load|prompt eval) duration {_TIME}(?=load|prompt eval|eval)",
    f"prompt eval count {_TOKENS}",
    f"(prompt eval rate|(avg )?prompt throughput|prompt processing|prefill|pp) {_RATE}",
    f"{_RATE} (prompt processing|prefill)(?!:?\\s?~?\\d)",
    r"(?<=/s\s|ps\s)(decode|generation)(?!:?\s?~?\d)",
    f"(预填充|预处理)(速度)?[为是]? {_RATE}",
    "(throughput )?# (requests|req)/s( # total tokens/s)?",
    f"(processed prompts )?({_BAR} )?#{_BAR_END}(?= est speed)",
    rf"time for inference \d+ {_TIME}total",
    f"((total|validation|queue|inference)_time {_TIME})+(?=time_per_token)",
    f"(load|sample|sampling|prompt eval) time {_TIMINGS}",
    f"total time {_TIME}/ {_TOKENS}",
    r"llama_\w+:",
    f"prompt ({_TOKENS} )?{_RATE}",
    "(graphs reused|(apiserver )?pid|engine|seed) #",
    "(running|swapped|pending|waiting) # reqs",
    "([cg]pu kv cache usage|prefix cache hit rate) #%",
    f"{_TIME}to first token|首字延迟 # 毫?秒",
    f"(time to first token|ttft) {_TIME}",
    "stop reason (eos token found|max predicted tokens reached|user stopped|stop string found)",
    f"ctxlimit #( amt #)?( init {_TIME})?( process(ed # in)? {_TIME}({_PACE} )?{_RATE})?",
    f"(-- )?(output|response) generated in {_TIME}(?=({_TOKENS} )?{_RATE})",
    "context #(?= (seed|$))",
    "pp # # (± # )?t/s(?= tg)",
    f"(generation|decode|tg)(?= {_TOKENS} {_RATE})",
    "includes prompt eval",
    r"(at )?batch size \d+(?![\d.,]|\s(?!gets|gives|does|hits|runs|tps)[a-z]+s\b)",
    r"(at )?#([km]|(?! (context|ctx) \d+k))\s?(tokens?\s)?(context|ctx|上下文)( window| length)?",
    "(context|ctx|上下文)( window| length|长度)? #k( tokens?)?",
    "((total|load|prompt_eval)_duration|prompt_eval_count) #|done true|done_reason stop",
    r"(decode batch (# )?)?(\#[a-z-]+|token usage) #|(cuda|npu|cpu) graph (true|false)",
    "(usage )?(prompt|input|total|cached|cache_read_input)_tokens #",
    "(usagemetadata )?(prompt|total|cachedcontent)tokencount #",
    "(timings )?(prompt_(n|ms|per_second)|predicted_(n|ms)|(prompt|predicted)_per_token_ms) #",
    f"usage(?= {_FIGURE}(tokens )?in|input)",
)
_LOGS = (
    f"((finished|started) at )?{_STAMP}",
    rf"{_MONTHS} \d\d? \d{{4}}( {_TIME_OF_DAY}( [ap]m)?)?|20\d\d-[01]\d-[0-3]\d",
    rf"({_TIME_OF_DAY} )?{_LEVEL}(?![a-z])",
    r"\d+\.\d\d\.\d{3}\.\d{3} [iwed]",
    r"(?<!\S)\./\S+",
    r"https?://\S+|id (?=[\w-]{6})[a-z_-]*\d[\w-]*",
    rf"{_BAR}|{_BAR_END}",
    r"\w+\.py:\d+",
    f"((peak )?(memory|mem|vram) )?{_MEMORY}",
)
_PRICE_PAGES = (
    "including thinking tokens",
    r"1m input tokens cache (hit|miss) \$#|1m output tokens(?= \$)",
    "百万 tokens 输入 缓存未?命中 #元|(?<![/每])百万 tokens 输出(?= #元)",
    r"price per # input tokens \$#",
    r"input / output(?! [$€£¥\d])",
)

IDLE = (*_TEST_RUNNERS, *_BUILDS, *_MODEL_RUNNERS, *_LOGS, *_PRICE_PAGES)
# What a flow takes for a step's name, figures and all. Each has one of the words of the second.
STEP_NAMES = (
    f"(?=(# {_OUTCOME} )?# ({_TESTS} )?pass(ed|ing)){_TALLY}( in)?(?! (?!time)[a-z])",
    _CARGO,
    _GRADLE,
    "# modules transformed",
    "executed # tests? with # failures?( # unexpected)?",
)
STEP_NAME_WORDS = "passed|passing|finished|actionable|transformed|executed"
# Seconds, milliseconds, tokens a second, tokens, and tokens with their nanoseconds.
# A point is a decimal point, and so is a comma after a lone zero.
KEEPING = {
    "time": (
        f"({_TALLY}|ran # tests?) in @ s(econds)?( ok(?! skipped))?",
        "executed # tests? with (# tests? skipped and )?# failures? # unexpected in @( #)? seconds",
        r"ok @ setup # (\+cmd( #)+)? seconds",
        "totalseconds @|summary @s",
        "files # tests # @ wallclock secs( # usr # sys \\+ # cusr # csys # cpu)?",
        "#s user #s system #% cpu @ total",
        f"time mean ± σ @ s ± {_TIME}(user {_TIME}system {_TIME})?",
    ),
    "milliseconds": (
        r"totalmilliseconds @|([a-z]+_)*(elapsed|duration|time)_ms @",
        f"time mean ± σ @ ms ± {_TIME}(user {_TIME}system {_TIME})?",
    ),
    "speed": (
        f"generate(d # in)? {_TIME}({_PACE} )?@ t/s( total {_TIME}({_RATE})?)?",
        "(generation|decode|tg) @ (tokens-per-sec|t/s|tok/s)",
        r"(?<=tokens\s\s)@ tokens-per-sec",
        "(output token|gen) throughput tok(en)?/s @",
        r"(# b )?((cuda|metal|mtl|vulkan|rocm|blas|cpu),? ){0,2}(\d+\s ){0,3}tg \d+ @ ± #( t/s)?",
        "predicted_per_second @",
        f"est speed input {_RATE} output @ toks/s",
    ),
    "size": ("(completion|output)_tokens @", "candidatestokencount @"),
    "timed": ("eval_count @ eval_duration @",),
}
