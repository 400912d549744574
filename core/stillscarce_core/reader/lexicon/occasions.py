"""The ways to say when something is, or how often, with a time that no step takes.

These are patterns over a flow's clause, in which `#` stands for the time. They are not tried
on a clause that names work.
"""

WHEN = (
    r"\b(every|once in) #|每隔? ?#",
    r"#[ -](olds?|away)\b",
    r"\b(leaves|departs) in #",
    r"\b(have|got) # before\b",
    r"^# ?([之以]前|前[就已才刚我])",
    r"^# ?[之以]?后[要就得是有]",
    r"^# ?就(要|下班|上课|下课|开会|截止|到期|出发|开始).*了$",
    r"^离.+还有 ?#|[能再]撑 ?#",
)
# With a time in years
A_CAREER = (
    r"\b(i|we)('ve|ve| have) (been|done|worked|lived)\b.*#",
    r"^# (as an? |(in|on) (the |this )?(trade|job|business|industry|practice|profession)\b)",
    r"(入行|从业|(工作|[干做写当教])了) ?#",
    r"我.*#了$|#的?(工作)?(经验|资历)",
)
