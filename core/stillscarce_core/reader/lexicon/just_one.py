"""The ways to ask about one of several things, as patterns over folded text.

Each has the word for the thing, if there is one, as its only group.
"""

_HOW_LONG = r"(?:how long|how much time|\btime)(?: (?:is|does|would|will) it(?: take| be)?)?"
_ONLY = r"(?:only|just) (?:(?:want to know|care|asking) about|want the time for)"
_ENDS_THERE = r"(?= ?[,.?!]|$| (?:take(?! to)|at|with|if|then|of (?:them|those|these))\b)"

ASKING = (
    rf"(?:{_HOW_LONG} (?:for|does|is|would|will|to write|to do)|{_ONLY}) (?:just |only |that )?"
    rf"(?:one|each one|(?:a single|one) ([a-z]+)){_ENDS_THERE}",
    r"(?<![\d第每十百千万零])[单一]([份篇封章张])(?:要|需要|得|花|大概|写)*多(?:久|长时间)",
    r"[先只][算问][单一]([份篇封章张个人条款])(?!月|小时|星期|人)",
)
# What stands before that word where several are counted
SEVERAL = r"[\d二两三四五六七八九十百千万] ?(?:[a-z-]+ ){0,2}"
