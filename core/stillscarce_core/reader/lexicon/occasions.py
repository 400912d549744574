"""The ways to say when something is, or how often, with a time that no step takes.

These are patterns over a flow's clause, in which `#` stands for the time.
"""

HOW_OFTEN = (r"\b(every|once in) #", r"每隔? ?#")
# In a clause that names work, these may be how long it takes.
WHEN = (
    r"# (old|away)\b",
    r"\b(leaves|departs) in #",
    r"\b(have|got) # before\b",
    r"^# ?[之以]?前",
    r"^# ?[之以]?后[要就得是有]",
    r"^# ?就[^完好定]+了$",
    r"^离.+还有 ?#|[能再]撑 ?#",
)
# With a time in years
A_CAREER = (
    r"\b(i|we)('ve|ve| have) (been|done|worked|lived)\b.*#",
    r"^# (in|as|on) (the|this|a|an)\b",
    r"(入行|从业|(工作|[干做写当教])了) ?#",
    r"我.*#了$",
)
