"""What only looks like a quantity in a flow, because a step's name can hold anything."""

from collections.abc import Collection, Sequence
from enum import IntEnum
from fractions import Fraction
from itertools import filterfalse

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import GUESS, Assumed, Candidate, costs
from stillscarce_core.reader.flows.neighbours import TESTS, is_markdown
from stillscarce_core.reader.lexicon import LETTER, any_of, spellings
from stillscarce_core.reader.rules.amounts import is_from_to
from stillscarce_core.reader.scan import Scan
from stillscarce_core.refusal import Code

_BARE_DIGITS = costs(6 * GUESS)
_LABELS = ("#", *(f"{word} " for word in spellings("numbered")))
_SUPPOSING = pattern(rf"(?<!{LETTER}){any_of('what-if')}")
_SAID_FROM = pattern(rf"(?<!{LETTER}){any_of('starting-from')} ?{any_of('every')}?\D?\d")
_MOVES = pattern(rf"(?<!{LETTER}){any_of('moves')} {any_of('starting-from')} \d")
_VARIES = pattern(any_of("range-cue"))
_SPEEDS = frozenset({"speed", "labelled-speed", "set-speed"})
_WIDEST_RANGE = 10


class _Hold(IntEnum):
    """A name's hold on digits. A loose one only keeps them from joining the next number."""

    NONE = 0
    LOOSE = 1
    FIRM = 2


def weed(scanned: Scan, kinds: frozenset[str], numbers: Collection[str]) -> None:
    """Drop false candidates of these kinds from the scan, and make bare digits the last resort."""
    has_a_star = "*" in scanned.source.text
    for position, here in scanned.at.items():
        if kinds.isdisjoint(here):
            continue
        hold = _hold_of_a_name(scanned.source.text, position)
        for kind in kinds.intersection(here):
            if hold:
                here[kind] = [p for p in here[kind] if not _takes_digits(p, hold, kind in numbers)]
            for is_false in TESTS.get(kind, ()):
                here[kind] = [*filterfalse(is_false, here[kind])]
            if has_a_star and kind not in numbers:
                here[kind] = [*filterfalse(is_markdown, here[kind])]
            for number in here[kind] if kind in numbers else ():
                if number.text[0].isdigit() or len(number.text) > 1:
                    number.marks += (_BARE_DIGITS,)
        for kind in _SPEEDS.intersection(here):
            here[kind] = [part for part in here[kind] if not _is_a_leap(part, here[kind])]
        # "3x" alone may be a count, which its clause decides.
        if "factor" in here:
            plain = {part.end for kind in ("multiple", "times-over") for part in here.get(kind, ())}
            here["factor"] = [part for part in here["factor"] if part.end not in plain]


def _is_a_leap(part: Candidate, alike: Sequence[Candidate]) -> bool:
    """Whether it is the likes of "at 75 to 1M": today's speed and a what-if, not a range."""
    if not is_from_to(part):
        return False
    if _SUPPOSING.search(part.source.text, 0, part.start):
        return bool(_MOVES.search(part.source.text, 0, part.end))
    if _SAID_FROM.search(part.source.text, 0, part.end) and not _VARIES.search(part.source.text):
        return True
    ends = [getattr(end.value, "per_second", end.value) for end in alike if end.end == part.end]
    speeds = [end for end in ends if isinstance(end, Fraction)]
    return bool(speeds) and (max(speeds) >= _WIDEST_RANGE * min(speeds) or speeds[0] > speeds[-1])


def _hold_of_a_name(text: str, start: int) -> _Hold:
    """How firmly a step's name holds the digits at `start`.

    The 8s of k8s is no time, though the 6m of CI6m is; and "step 2 - 5m" is no range.
    """
    before = text[max(0, start - 2) : start].rjust(2)
    if text.endswith(_LABELS, 0, start):
        return _Hold.FIRM if before[1] == "#" else _Hold.LOOSE
    is_in_a_word = before[1].isalpha() or (before[1] in "-_/" and before[0].isalpha())
    if not (is_in_a_word and before.isascii()):
        return _Hold.NONE
    is_counted = before[0].isdigit() and before[1] in spellings("by")
    return _Hold.LOOSE if before[0].isalpha() or is_counted else _Hold.FIRM


def _takes_digits(part: Candidate, hold: _Hold, is_a_number: bool) -> bool:
    """Whether the part takes digits that a name holds. By themselves they may be a number."""
    joins_two = part.has(Code.RANGE) or (part.has(Assumed.NUMBER) and " " in part.text)
    if is_a_number:
        return joins_two
    return part.text[0].isdigit() and (joins_two or hold is _Hold.FIRM)
