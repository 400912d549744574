"""How each step of a canonical line is spelt, so that it reads back as the same step."""

import re
from functools import lru_cache

from stillscarce_core.job import Fixed, Input, ModelTime, Step
from stillscarce_core.reader.flows.names import in_quotes
from stillscarce_core.reader.flows.reading_back import has_no_cue, may_be_bare, reads_back
from stillscarce_core.reader.flows.retimings import may_retime

# Reading a name back costs as much as a whole ordinary line, and a long one more. Past so many
# names or characters, the rest are quoted unread.
_MOST_READ_BACK = 5
_MOST_CHARACTERS_READ_BACK = 50
_PRICE_OR_SPEED = re.compile("(?= at | price )")


class StepNames:
    """Spells the steps of one line, in order. A `tight` line has no quotes that it can spare."""

    def __init__(self, *, tight: bool) -> None:
        self._tight = tight
        self._earlier: list[str] = []
        self._names_read: set[str] = set()

    def spelt(self, step: Step, amount: str, is_alone: bool) -> str:
        """The step's name and amount. `is_alone` is whether only separators stand beside it."""
        name, marked = step.name, _marked(step, amount)
        may_be_a_what_if = bool(self._earlier) and may_retime(name, self._earlier)
        self._earlier.append(name)
        if not name:
            return "everything else " * isinstance(step, Fixed) + marked
        kind: type = type(step)
        ways = [name + amount] * self._tight + [f"{name} {amount}", f"{name} {marked}"]
        for way in () if may_be_a_what_if else dict.fromkeys(ways):
            verdict = _at_a_glance(way, kind, name, is_alone)
            if verdict is None and self._may_read_back(name):
                verdict = _read_back(way, kind, name, is_alone)
            if verdict:
                return way
        return f"{in_quotes(name)} {marked}"

    def _may_read_back(self, name: str) -> bool:
        is_short = sum(map(len, self._names_read)) < _MOST_CHARACTERS_READ_BACK
        if self._tight or (is_short and len(self._names_read) < _MOST_READ_BACK):
            self._names_read.add(name)
        return name in self._names_read


def _marked(step: Step, amount: str) -> str:
    """The amount, with the word that says whose it is if a name would not."""
    if not isinstance(step, ModelTime | Input):
        return amount
    size, *rest = _PRICE_OR_SPEED.split(amount.replace("@", " at "), maxsplit=1)
    return f"{size} {'in' if isinstance(step, Input) else 'by AI'}{''.join(rest)}"


@lru_cache(maxsize=256)
def _at_a_glance(text: str, kind: type, name: str, is_alone: bool) -> bool | None:
    """Whether the text reads as that step; None if only reading it can tell."""
    return may_be_bare(text, name, is_alone) and (has_no_cue(text, kind, name) or None)


_read_back = lru_cache(maxsize=256)(reads_back)
