"""The ways to ask about one of several things, as patterns over folded text."""

_HOW_LONG = r"(how long|how much time|the time)( (is|does|would|will) it( take| be)?)?"
_ENDS_THERE = r"(?= ?[,.?!]|$| (take|at|with|if|then|of (them|those|these))\b)"

ASKING = (
    rf"{_HOW_LONG} (for|does|is|would|will|to write|to do) (just |only )?"
    rf"(one|each one|(a single|one) (?P<noun>[a-z]+)){_ENDS_THERE}",
    r"(?<![\d第每])[单一][份篇封章张](要|需要|得|花|大概|写)*多(久|长时间)",
)
