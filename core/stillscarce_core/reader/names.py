"""A step's name: the member's own text beside the amount, unless it could change the amount."""

from collections.abc import Iterable, Iterator
from functools import cache

from stillscarce_core.patterns import pattern
from stillscarce_core.reader import numbers
from stillscarce_core.reader.candidates import (
    DOUBTFUL,
    GUESS,
    Assumed,
    Candidate,
    Mark,
    Slot,
    Source,
    assumed,
    costs,
    doubt,
    fault,
    toss_up,
)
from stillscarce_core.reader.lexicon import (
    LETTER,
    PIECE,
    any_of,
    command_kinds,
    kinds_at,
    signs,
    spellings,
)
from stillscarce_core.reader.rules.sizes import PRODUCTS
from stillscarce_core.reader.scan import Chart
from stillscarce_core.reader.text import HAN, fold, is_han
from stillscarce_core.reader.typos import likely_word
from stillscarce_core.refusal import Code

_AMOUNTS = frozenset({"time", "size", "timed", "speed", *PRODUCTS.split("|")})
_BESIDE_A_NAME = _AMOUNTS | {
    "bare-time",
    "step-tokens",
    "counted",
    "books",
    "labelled-speed",
    "once",
}

_NUMBERS = ("number", "scaled", "clock")
_LARGEST_LABEL = 99

_COUNT = doubt(Code.UNCLEAR_STEP, "count")
_TWO = fault(Code.UNCLEAR_STEP, "two")
_EXTRA = fault(Code.UNCLEAR_STEP, "extra", 3 * DOUBTFUL)
_VAGUE = fault(Code.VAGUE, cost=0)
# What a candidate does to a name that holds it, starts with it, or ends with it before the amount.
_ANYWHERE = dict.fromkeys(_AMOUNTS, _TWO) | dict.fromkeys(("count", *_NUMBERS), _COUNT)
_ANYWHERE["for-each"] = toss_up(Assumed.ROLE, "groups")._replace(rival=False)
_FIRST = dict.fromkeys(("what-if", "deadline"), fault(Code.UNCLEAR_STEP, "cue", 0))
_LAST = {"bound": _VAGUE, "at": _TWO}
# Inside these, none of the above applies.
_EXCUSES = frozenset({"per-run", "label", "identifier"})
_NOTABLE = frozenset({*_ANYWHERE, *_FIRST, *_LAST, *_EXCUSES})
KINDS = _NOTABLE | {"more", "vague"}

_PAIRS = "|".join(f"{a}[^{b}\n]+{b}" for a, b in signs.NAME_QUOTES)
_PAIRS_ROUND_A_COUNT = "|".join(rf"{a}(?=[^{b}\n,]*\d)[^{b}\n,]+{b}" for a, b in signs.COUNT_QUOTES)
QUOTED = pattern(rf'(?:"(?:[^"\n]|"")++"|{_PAIRS}|{_PAIRS_ROUND_A_COUNT})(?= ?[^\s,;])')
OPENING_QUOTES = '"' + "".join(pair[0] for pair in signs.NAME_QUOTES + signs.COUNT_QUOTES)
_QUOTE_MARKS = '"“”″＂'
_DOUBLED_QUOTE_MARK = pattern(f"[{_QUOTE_MARKS}]{{2}}")

_OPENER = pattern(rf" *(?:{any_of('opener')}(?:(?<!{LETTER})|(?= )))? *")
_LINK = (
    rf"(?<= ){any_of('link', 'short-link', 'opening', 'dash')}|(?<={LETTER}){any_of('short-link')}"
    rf"|(?=[{HAN}]){any_of('link')}|[:=~(]|(?<=\w)-\Z"
)
_LINKS = pattern(rf"(?: *(?:{_LINK})){{1,3}} *\Z| +\Z")
_LONGEST_ENDING = 24
# More than the few characters that an amount gains by taking the digits of gpt-4 or "step 2".
_INSIDE_A_WORD = 6
# Other words after an amount may be a unit that was not understood.
_AFTER_A_TIME = pattern(
    rf"(?::? |(?=[{HAN}]))(?!{any_of('per', 'in-each', 'article', 'every', 'each-of')}"
    rf"|{any_of('token', 'half', 'bell')}"
    rf"|{any_of('more')}{any_of('bell')}?\Z)[^\W\d]\D*"
)
_AFTER_A_SIZE = pattern(rf" ?{any_of('of', 'for')}\D+")
_LAST_WORD = pattern(rf"(?<!{LETTER})({LETTER}{{4,}})[ -]\Z")
_NUMBERED = pattern(rf"(?={LETTER}){any_of('numbered')} [1-9]?\d")
_ANAGRAMS = {"".join(sorted(word)): word for word in numbers.WORDS}
_NEEDS_NO_NUMBER = pattern(
    rf"(?:(?<!{LETTER})|(?=[{HAN}]))"
    + any_of(
        "unit",
        "half",
        "month",
        "book",
        "novel",
        "once",
        "so-often",
        "count-cue",
        "every",
        "per",
        *_FIRST,
    )
)
_SUGGESTIVE = pattern(rf"(?:(?<!{LETTER})|(?=[{HAN}])){any_of('suggests')}")


def in_quotes(name: str) -> str:
    return '"' + "".join(mark * 2 if mark in _QUOTE_MARKS else mark for mark in name) + '"'


def quoted_name(source: Source, start: int) -> Candidate | None:
    quoted = QUOTED.match(source.text, start)
    if not quoted:
        return None
    name = source.typed[start + 1 : quoted.end() - 1].strip()
    if source.text[start] == '"':
        name = _DOUBLED_QUOTE_MARK.sub(lambda pair: pair[0][0], name)
    return Candidate("name", name, source, start, quoted.end()) if name else None


def suggested_by(name: str) -> set[Assumed]:
    """What the name suggests that a flow does not model, such as running in parallel."""
    return {Assumed(str(spellings("suggests")[w])) for w in _SUGGESTIVE.findall(fold(name))}


def is_plain(name: str) -> bool:
    """Whether nothing in the name can meet an amount. It spares most names a trial reading."""
    pieces = PIECE.findall(text := fold(name))
    if _NUMBERED.fullmatch(text):
        return True
    has_number = not (numbers.OPENINGS - numbers.ALSO_WORDS).isdisjoint(pieces)
    is_words = all(piece.isalpha() for piece in pieces) and not _NEEDS_NO_NUMBER.search(text)
    endings = (pieces[-1], *(text[-length:] for length in range(2, 5) if is_han(text[-1])))
    starts_plainly = kinds_at(text, 0) & command_kinds() <= {"article"}
    return is_words and not has_number and starts_plainly and _command_words().isdisjoint(endings)


@cache
def _command_words() -> frozenset[str]:
    return frozenset(spellings(*command_kinds()))


def add_names(chart: Chart) -> None:
    """Add a `name` for each stretch that could be one."""
    notable, beside = chart.of_kinds(_NOTABLE), chart.of_kinds(_BESIDE_A_NAME)
    for part in beside:
        if _is_in_a_word(part):
            part.marks += (_in_a_word(part).over(chart.start, chart.end),)
    onces = [part for part in beside if part.kind == "once"]
    for start in {chart.start, *(once.next for once in onces if once.start <= chart.start + 1)}:
        for end in {part.start for part in beside if part.start > start}:
            chart.add(_name(chart, start, end, notable, leads=True))
    for part in _followed(chart):
        for end in {chart.end, *(once.start for once in onces)}:
            chart.add(_name_after(chart, part, end, notable))


def add_faults(chart: Chart) -> None:
    """Add a `rest` wherever a reading may get stuck, to say why."""
    counts = chart.of_kinds(frozenset({"count"}))
    chart.add([_rest(chart, part, counts) for part in (None, *_followed(chart))])


def _followed(chart: Chart) -> Iterable[Candidate]:
    """Of parts that end together, a time says most about what follows, and a bare number least."""
    parts = [c for c in chart.of_kinds(_BESIDE_A_NAME) if c.next < chart.end and c.kind != "once"]
    parts.sort(key=lambda part: (not _is_bare(part), part.kind == "time"))
    return {part.end: part for part in parts}.values()


def _name_after(
    chart: Chart, part: Candidate, end: int, notable: list[Candidate]
) -> Iterator[Candidate]:
    text = chart.source.text
    if _is_bare(part):
        return
    if _AFTER_A_SIZE.fullmatch(text, part.end, end):
        yield from _name(chart, part.next, end, notable, leads=False)
    elif part.kind == "time" and _AFTER_A_TIME.fullmatch(text, part.end, end):
        for name in _name(chart, part.next, end, notable, leads=False):
            name.marks += (_EXTRA._replace(unless=(Slot.TIME,)).over(chart.start, chart.end),)
            if part.end == name.start and part.text[-1] in spellings("short-unit"):
                name.marks += (assumed(Assumed.UNIT).over(part.start, part.end),)
            yield name


def _is_bare(part: Candidate) -> bool:
    return part.kind in ("step-tokens", "bare-time")


def _is_in_a_word(part: Candidate) -> bool:
    return part.text[0].isdigit() and part.before.isascii() and part.before not in " :=~(*`_"


def _in_a_word(part: Candidate) -> Mark:
    """The 8s of k8s is no time, though the 6m of CI6m may be."""
    before = part.source.text[max(0, part.start - 2) : part.start]
    follows_letters = len(before) == 2 and before[0].isalpha() and before[1] not in "/."
    return costs(_INSIDE_A_WORD) if follows_letters else fault(Code.MISSING_VALUE, "step")


def _name(
    chart: Chart, start: int, end: int, notable: list[Candidate], *, leads: bool
) -> Iterator[Candidate]:
    """`leads` is whether the name comes before the amount."""
    typed, text = chart.source
    opener = _OPENER.match(text, start + text.startswith(":", start), end)
    first, last = opener.end() if opener else start, len(text[:end].rstrip())
    links = _LINKS.search(text, max(first + 1, end - _LONGEST_ENDING), end)
    if name := typed[first : links.start() if links else end].strip():
        marks = list(_hazards(notable, first, last, leads=leads))
        if leads and (word := _LAST_WORD.search(text, max(first, end - _LONGEST_ENDING), end)):
            marks += _part_of_the_amount(word[1], *word.span(1), text[end])
        worst = max(marks, key=lambda mark: mark.level, default=costs(0)).over(first, last)
        # The shorter name wins, so that an amount takes all that it can.
        yield Candidate("name", name, chart.source, start, last, (worst, costs(last - start)))


def _hazards(notable: list[Candidate], start: int, end: int, *, leads: bool) -> Iterator[Mark]:
    inside = [c for c in notable if start <= c.start < end]
    excuses = [c for c in inside if c.kind in _EXCUSES and c.end <= end]
    excused = {at for excuse in excuses for at in range(excuse.start, excuse.end)}
    for c in inside:
        if leads and c.end >= end and c.kind in _LAST and (c.before == " " or c.text != ">"):
            yield _LAST[c.kind].over(c.start, len(c.source.text))
        elif c.start == start and c.kind in _FIRST:
            yield _FIRST[c.kind].over(c.start, c.end)
        elif c.kind == "label" and c.end > end:
            yield costs(_INSIDE_A_WORD)
        elif c.end > end or c.kind not in _ANYWHERE:
            continue
        elif c.start in excused:
            if c.kind in _AMOUNTS and _is_in_a_word(c) and not _in_a_word(c).level:
                yield assumed(Assumed.ROLE, GUESS)
        elif c.kind in _AMOUNTS:
            yield _TWO.over(start, len(c.source.text))._replace(repair=_split_after(c, start))
        elif c.kind in _NUMBERS:
            yield from _number_in_a_name(c, start, end)
        else:
            yield _ANYWHERE[c.kind]


def _number_in_a_name(number: Candidate, start: int, end: int) -> Iterator[Mark]:
    """Is "3 reviews 20m" 20 minutes or 60? A small number at the end is more likely a label."""
    is_in_a_word = number.text[0] in numbers.NUMERALS and not number.before == number.after == " "
    if is_in_a_word or number.text in spellings("uncounted"):
        return
    is_small = number.kind == "number" and number.value.denominator == 1
    is_label = (
        is_small and number.value <= _LARGEST_LABEL and start < number.start < number.end == end
    )
    is_glued = number.after != " " and number.after.isascii()
    yield toss_up(Assumed.ROLE, "groups")._replace(rival=False) if is_label or is_glued else _COUNT


def _split_after(amount: Candidate, start: int) -> str:
    typed = amount.source.typed
    is_apart = amount.after == " " or not amount.followed_by
    return f"{typed[start : amount.end]}, {typed[amount.end :]}" if is_apart else ""


def _part_of_the_amount(word: str, start: int, end: int, following: str) -> Iterator[Mark]:
    """In "review tewnty five minutes", the last word of the name is part of the time."""
    likely = likely_word(word, (*numbers.WORDS, *spellings("one"))) if following.isalpha() else ""
    if likely := likely or _ANAGRAMS.get("".join(sorted(word)), "") * (word not in numbers.WORDS):
        yield fault(Code.UNKNOWN_WORD, cost=0)._replace(repair=likely, start=start, end=end)


def _rest(chart: Chart, previous: Candidate | None, counts: list[Candidate]) -> Candidate:
    """All that follows a part, or the whole clause, with the fault that it most likely has."""
    start = previous.next if previous else chart.start
    here = chart.at[start]
    mark = _EXTRA.over(chart.start, chart.end)
    if not previous:
        mark = fault(Code.MISSING_VALUE, "step", 5 * DOUBTFUL).over(chart.start, chart.end)
        if "vague" in {kind for at in chart.at.values() for kind in at}:
            mark = mark._replace(code=Code.VAGUE)
    elif here.keys() & {"more", "vague"}:
        mark = mark._replace(code=Code.VAGUE, start=previous.start)
    elif any(count.end > start for count in counts):
        mark = mark._replace(detail="count")
    elif "word" in here and here["word"][0].value.isalpha():
        word = here["word"][0]
        units = (*spellings("token", "once", "unit"), *numbers.WORDS)
        is_typo = word.value not in spellings() and likely_word(word.value, units)
        if is_typo or (_is_bare(previous) and previous.text[0].isdigit()):
            mark = fault(Code.UNKNOWN_WORD, cost=mark.cost).over(start, word.end)
        else:
            mark = mark._replace(repair=_split_after(previous, chart.start))
    # The reading that gets furthest names the fault.
    return Candidate("rest", None, chart.source, start, chart.end, (mark, costs(chart.end - start)))
