"""A value that is put right on the spot: "5 min, sorry, 8", "20 min, not 2 hours"."""

from stillscarce_core.reader.candidates import Assumed, Candidate, assumed
from stillscarce_core.reader.rules.amounts import is_sound
from stillscarce_core.reader.rules.renumbering import renumbered
from stillscarce_core.reader.rules.rule import Marked, rule

_CORRECTED = assumed(Assumed.ROLE)._replace(detail="correction")
# Each kind that can be corrected, and the kinds that can stand for its other value.
_KINDS = {kind: kind for kind in ("bare", "seconds", "price", "named", "counted")}
_KINDS |= {"speed": "speed|bare", "size": "size|bare", "time": "time|seconds"}
_KINDS |= {"labelled-check": "labelled-check|time"}
_BARE = ("bare", "seconds")

rule("pause", "comma|filler|ellipsis|dash")(lambda: "")
rule("apology", "correcting", "apology pause? correcting|is")(lambda: "")


def _replaced(old: Candidate, new: Candidate) -> Marked | None:
    """The new value. A number with no unit takes the old one's."""
    takes_a_unit = new.kind in _BARE and new.kind != old.kind
    value = renumbered(old, new.value) if takes_a_unit else new.value
    return Marked(value, _CORRECTED) if value is not None and _are_a_pair(old, new) else None


def _kept(new: Candidate, old: Candidate) -> Marked | None:
    """The first value, where the second is the one that is wrong."""
    return Marked(new.value, _CORRECTED) if _are_a_pair(new, old) else None


def _are_a_pair(first: Candidate, second: Candidate) -> bool:
    may_count_a_noun = second.kind in _BARE and second.next_character.isalpha()
    is_new = first.value != second.value and not _is_corrected(second)
    return is_new and not may_count_a_noun and is_sound(first, second)


def _is_corrected(part: Candidate) -> bool:
    return part.bears(_CORRECTED)


def _corrects(kind: str, old: str, new: str) -> None:
    """Register the ways in which a value of the kinds in `new` replaces one before it."""
    rule(
        kind,
        f"<{old}> pause? apology pause? <{new}>",
        f"no-longer <{old}> pause? rather <{new}>",
        f"no-longer <{old}> pause <{new}>",
        f"struck <{old}> struck apology? <{new}>",
    )(_replaced)


for _kind, _other in _KINDS.items():
    _corrects(_kind, _kind, _other)
    rule(_kind, f"<{_kind}> comma? no-longer <{_other}>")(_kept)
# A number with no unit is only known to be a speed or a time as the command's own value.
_corrects("own-speed", "bare", "speed")
_corrects("own-time", "seconds", "time")
