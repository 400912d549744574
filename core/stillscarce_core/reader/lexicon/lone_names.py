"""Words that name no work when they are all that stands beside a figure in a flow.

In a longer name they are harmless, so the scan does not know them.
"""

from stillscarce_core.reader.lexicon.tables import each

# Before a number with no unit, they more likely label a setting than a step of so many seconds.
OF_A_SETTING = each(
    "count cycle pass lap rep redo its it prs files boost faster scenario after fee output tg groq"
    " pace k i v cerebras 遍数"
).split("|")
# So do these when they are mistyped or have lost their vowels: lopps, rpt.
SETTINGS = each("loop loops repeat repeats rounds iter iters iterations retries speed price").split(
    "|"
)
# After a name that ends in one of these, it is a speed or a status.
BEFORE_NO_TIME = (
    "per second",
    "per_second",
    "exit code",
    "status code",
    "speed",
    "tps",
    "速",
    "速度",
)
# Before a time, they say when it must all be done.
OF_A_DEADLINE = each("by in need have").split("|")
# These say so at the start. Later, they may be what is left of a step.
OF_TIME_LEFT = ["only have", "only got", "只剩", "只剩 了", "只剩下", "还剩"]
# Beside a time, they add up the steps before.
OF_A_SUM = each("sum subtotal σ 小计 共").split("|")
# Before a size, they say that it is read.
OF_INPUT = each("in 进 入").split("|")
# Beside a time, they more likely make a remark.
OF_A_REMARK = (
    "per day|" + each("budget today now before after save day workday 限 预算 现在 目前 之前 以后")
).split("|")
