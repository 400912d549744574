"""What the order and spacing of a calculator's parts say against a reading."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import (
    DOUBTFUL,
    GUESS,
    SECOND_BEST,
    SLIGHT,
    Assumed,
    Candidate,
    Mark,
    Slot,
    assumed,
    costs,
    doubt,
    fault,
)
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.resolve import Filling
from stillscarce_core.reader.rules.keys import A_KEY, KEYED
from stillscarce_core.reader.rules.sizes import FEWEST_TOKENS
from stillscarce_core.reader.text import is_han
from stillscarce_core.refusal import Code

_MINUTES = pattern(r"[\d.]+m ")
# An ending that cannot be a number's suffix.
_UNIT = pattern(r"(?:[a-z]{2}|[\d/][sh])\Z")
_OPENING = pattern(r"\d+ ")
_LONGEST_BARE_CHECK = 1000
_LONGEST_LIKELY_CHECK = 7200
# More than keys cost, and near enough to be their other reading.
_OUT_OF_STEP = 5 * GUESS // 2
_BARE = ("bare", "bulk", "seconds", "short-time", "implied-speed")
_LABELLED = tuple(f"labelled-{slot}" for slot in ("speed", "baseline", "check", "budget", "price"))
_TIMES = ("loose-time", "short-time")
_WORDS = ("named", "each", "for-one", "table", "no-check")


def judge(lead: Slot, path: Sequence[Filling]) -> list[Mark]:
    """The marks for a reading with these parts. `lead` says which command it is."""
    amounts = [p for p in path if p.use.slot and p.candidate.kind not in _WORDS]
    marks = [
        *_of_neighbours(lead, path, amounts),
        *_of_the_lead(lead, amounts),
        *_of_words(lead, path),
    ]
    if any(part.candidate.bears(KEYED) for part in amounts):
        marks.append(costs(GUESS))  # Whoever types one unit as a key types them all so.
    said = [part.candidate for part in path if part.candidate.kind != "hedge"]
    for before, after in pairwise(said) if lead is Slot.SPEED else ():
        # A time to spend that is out of range must not pass for a check, nor 2m for a speed.
        if before.kind == "for" and after.kind in (*_TIMES, "bare"):
            marks.append(costs(SECOND_BEST))
    return marks


def _of_neighbours(
    lead: Slot, path: Sequence[Filling], amounts: Sequence[Filling]
) -> Iterator[Mark]:
    for before, after in pairwise(amounts):
        first, second = before.candidate, after.candidate
        is_bare = first.kind in _BARE and second.kind in _BARE
        is_for_it = first.next == second.start and "to" in first.followed_by
        if first.touches(second) and (is_bare or not _is_a_clear_join(first, second)):
            yield fault(Code.BAD_NUMBER).over(first.start, second.end)
        elif second.bears(KEYED) and first.kind in _BARE and before.use.slot is not lead:
            yield costs(DOUBTFUL * (first.next == second.start))  # The unit is the first's.
        elif is_bare and "bulk" in (first.kind, second.kind) and _is_listed(path, before, after):
            yield doubt(Code.AMBIGUOUS, "role").over(second.start, second.end)
        elif before.use.slot is Slot.CHECK and after.use.slot is Slot.BUDGET and is_for_it:
            yield fault(Code.UNKNOWN_WORD).over(second.start, second.end)  # "5 min to write it"
        elif before.use.slot is Slot.BUDGET and _is_its_period(first, second):
            yield fault(Code.AMBIGUOUS, "role").over(first.start, second.end)


def _of_the_lead(lead: Slot, amounts: Sequence[Filling]) -> Iterator[Mark]:
    """The first number is the command's own value, unless a unit or a label gives that."""
    bare = [part for part in amounts if part.candidate.kind in _BARE]
    if any(part.use.slot is lead for part in bare[1:]) and bare[0].use.slot is not lead:
        swapped = doubt(Code.AMBIGUOUS, "role", SECOND_BEST)._replace(rival=True)
        yield swapped.over(bare[0].candidate.start, bare[0].candidate.end)
    is_given = any(part.use.slot is lead and part not in bare for part in amounts)
    if lead is Slot.SPEED and amounts and not is_given and _has_taken_the_speed(amounts[0]):
        yield costs(2 * GUESS)
    if not is_given and _is_out_of_step(lead, amounts):
        late = next(part.candidate for part in bare if part.use.slot is lead)
        yield assumed(Assumed.ROLE, _OUT_OF_STEP)._replace(rival=True).over(late.start, late.end)
    if lead is Slot.CHECK and amounts and not is_given:
        yield from _of_minutes_as_millions(amounts[0].candidate, bare)


def _is_out_of_step(lead: Slot, amounts: Sequence[Filling]) -> bool:
    """Whether each word has gone to the number before it, and left the last as the lead.

    "/check 30 speed 80 tokens 50k" is no check of 50,000 seconds.
    """
    place = next((n for n, part in enumerate(amounts) if part.use.slot is lead), 0)
    parts = [part.candidate for part in amounts]
    is_late = place and parts[place].kind not in _TIMES
    if not is_late or parts[0].start or parts[0].kind in _BARE or not _OPENING.match(parts[0].text):
        return False
    if any(a.next != b.start for a, b in pairwise(parts[: place + 1])):
        return False
    labelled = [n for n, part in enumerate(parts) if part.kind in _LABELLED]
    if any(n < place and parts[n].text[0].isdigit() for n in labelled):
        return True
    if any(map(_is_too_small, parts[1:place])) or any(map(_opens_with_its_unit, parts[place:])):
        return True
    late = parts[place].value
    is_large = isinstance(late, Fraction) and late >= _LONGEST_BARE_CHECK
    if lead is Slot.CHECK:
        is_no_time = is_large and (late > _LONGEST_LIKELY_CHECK or parts[place].text[-1].isalpha())
        return (is_no_time and place > 1) or (is_large and _is_too_small(parts[0]))
    return is_large and _is_too_small(parts[0]) and bool(labelled)


def _opens_with_its_unit(part: Candidate) -> bool:
    return part.bears(KEYED) or bool(A_KEY.match(part.text))


def _is_too_small(part: Candidate) -> bool:
    """Whether it is the likes of "25 tokens", which nobody asks about."""
    is_fine = part.kind == "size" and part.value.measure in ("", "word", "hanzi")
    return is_fine and part.value.amount < FEWEST_TOKENS


def _of_minutes_as_millions(first: Candidate, bare: Sequence[Filling]) -> Iterator[Mark]:
    """A mark if /check opens with the likes of 5m, and it goes with what follows as 5 million."""
    if first.start or first.kind in _TIMES or not _MINUTES.match(first.typed):
        return
    checks = [part.candidate.value for part in bare if part.use.slot is Slot.CHECK]
    is_long = any(getattr(check, "seconds", check) >= _LONGEST_BARE_CHECK for check in checks)
    is_measured = bool(getattr(first.value, "measure", ""))
    if first.has(Code.RANGE) or is_long or (checks and is_measured):
        yield doubt(Code.AMBIGUOUS, "unit").over(first.start, first.end)
    elif checks:
        yield assumed(Assumed.UNIT, SLIGHT).over(first.start, first.end)


def _has_taken_the_speed(first: Filling) -> bool:
    """Whether it opens the line with a number that is loosely held: "100 story", "10w 5 min"."""
    part = first.candidate
    if part.start or first.use.slot is Slot.SPEED:
        return False
    if part.kind == "counted":  # A plural has a good claim to its number, and weighs that itself.
        return part.has(Code.AMBIGUOUS)
    opening, _, rest = part.text.partition(" ")
    is_lettered = part.has(Assumed.UNIT) and opening[-1] in spellings("letter")
    return bool(rest) and (is_lettered or (part.has(Assumed.NUMBER) and is_han(opening[-1])))


def _of_words(lead: Slot, path: Sequence[Filling]) -> Iterator[Mark]:
    """Faults for words that mean something else where they stand. A sentence may read them."""
    has_unknown = any(part.candidate.kind == "unknown" for part in path)
    for before, (_, _, use, part, _) in zip([None, *path], path, strict=False):
        is_spare = before and before.candidate.kind == "bare" and before.use.slot is not lead
        is_counted = is_spare and before and "run" in before.candidate.followed_by  # "400 tests"
        is_of_words = use.slot is Slot.TABLE and (has_unknown or "run" in part.followed_by)
        if is_counted or is_of_words:  # "All tests took 3 min"
            yield fault(Code.UNKNOWN_WORD, cost=0).over(part.start, part.end)


def _is_its_period(size: Candidate, time: Candidate) -> bool:
    """Whether the two are more likely a pace than a size and a check: "a page a day"."""
    if time.kind not in _TIMES or time.value.seconds != time.value.unit:
        return False
    return size.source.text[size.next : time.end].split()[0] in spellings("article")


def _is_a_clear_join(first: Candidate, second: Candidate) -> bool:
    """Whether two parts need no space: they meet in Chinese, or after a unit."""
    is_at_a_sign = first.text[-1] == "/" or (second.text[0] in "+/" and second.before.isalpha())
    is_after_a_word = first.text[-3:].isalpha() and first.kind in ("speed", "size")
    are_unlike = type(first.value) is not type(second.value) and second.kind not in _BARE
    has_its_units = are_unlike and first.kind not in _BARE and _UNIT.search(first.text)
    is_chinese = is_han(first.after) or is_han(second.before)
    return is_chinese or is_at_a_sign or is_after_a_word or bool(has_its_units)


def _is_listed(path: Sequence[Filling], first: Filling, second: Filling) -> bool:
    """Whether only a comma or an "and" is between the two, as between two speeds."""
    between = path[path.index(first) + 1 : path.index(second)]
    return bool(between) and not any(part.use.slot for part in between)
