"""How much is written. A `size` has a unit, and a `work` names the thing."""

from fractions import Fraction
from functools import cache

from stillscarce_core.measures import BOOK_PAGES, TOKENS_IN
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import (
    DOUBTFUL,
    GUESS,
    Assumed,
    Candidate,
    Size,
    Slot,
    assumed,
    costs,
    doubt,
    rival,
    toss_up,
)
from stillscarce_core.reader.lexicon import any_of, spellings
from stillscarce_core.reader.numbers import NUMERALS
from stillscarce_core.reader.numbers.amounts import SCALES
from stillscarce_core.reader.qualifiers import word_before
from stillscarce_core.reader.rules.amounts import (
    either_end,
    is_sound,
    opens_another_word,
)
from stillscarce_core.reader.rules.rule import Marked, rule
from stillscarce_core.reader.text import is_han
from stillscarce_core.refusal import Code
from stillscarce_core.workloads import WORKLOADS

_THREE_GROUPS = pattern(r"\d+ [1-9]\d\d \d")
_TWO_NUMBERS = pattern(
    rf"(?:[\d{NUMERALS}]|{SCALES.pattern}) (?!0)[\d{NUMERALS}]+ ?{any_of('counter')}?\Z"
)
_LONGEST_COUNT = 20
_LABEL_AND_NUMBER = pattern(rf"{any_of('size-label')}:?\d")
_NO_TIME_NEXT = pattern(rf" \d[\d.,]*+(?! ?{any_of('unit')}|[sh]\b)")
PRODUCTS = "product|bare-product|scaled-product|batch"
_ADDED = "size|product|batch|books|counted"
# A smaller number needs its unit to be a size.
FEWEST_TOKENS = 100
# The round amounts of text that a rate is quoted for.
PIECES = (1, 100, 1000, 10_000)
BOOK = Size(Fraction(BOOK_PAGES), "page")


@rule("size", "<amount> dash? counter? output? <token|measure>")
def _size(amount: Candidate, unit: Candidate) -> Marked | None:
    is_set = unit.next_character == "=" and amount.value != 1 and "arrow" not in unit.followed_by
    is_next_label = unit.next_character == ":" or is_set
    if is_next_label and unit.kind == "token":
        return None
    is_between = unit.kind == "token" and _NO_TIME_NEXT.match(unit.source.text, unit.end)
    if opens_another_word(unit) or (is_between and word_before(amount) in spellings("speed-label")):
        return None
    if is_apart(unit) and _LABEL_AND_NUMBER.match(unit.source.text, unit.start):
        return None
    # In "/check 60 800 000 tokens", the missing 60 may be hiding in the spaced number.
    hides_lead = doubt(Code.AMBIGUOUS, "groups", unless=(Slot.LEAD,))
    return Marked(
        Size(amount.value, unit.value), bool(_THREE_GROUPS.match(amount.text)) and hides_lead
    )


@rule("size", "<number> <measure-letter>")
def _abbreviated(amount: Candidate, unit: Candidate) -> Marked:
    return Marked(Size(amount.value, unit.value), doubt(Code.AMBIGUOUS, "unit", DOUBTFUL - 1))


@cache
def _usual(name: str) -> Size:
    return _workload(name)


def _workload(name: str, drafts: Fraction | None = None) -> Size:
    budget = WORKLOADS[name]
    count = Fraction(budget.drafts or 1) if drafts is None else drafts
    return Size(Fraction(budget.tokens_per_draft), "", count, name)


def of_workload(name: str, drafts: Fraction) -> Marked:
    """So many of a workload's drafts, marked as assumed if that is not its usual count."""
    size = _workload(name, drafts)
    return Marked(size, size != _workload(name) and assumed(Assumed.COUNT, GUESS))


@rule("named", "<workload|item|items>")
def _named(word: Candidate) -> Marked:
    """A workload by name. It yields to "lines of code", and to the count in "by 4 200 apps"."""
    may_end_a_measure = not word.before.isascii() and word.before in spellings("measure")
    is_counted = word.kind != "workload" and _TWO_NUMBERS.search(
        word.source.text, max(0, word.start - _LONGEST_COUNT), word.start
    )
    cost = 2 * GUESS if is_counted else int(may_end_a_measure)
    return Marked(_usual(word.value), bool(cost) and costs(cost))


@rule("items", "<workload|item> <drafts>")
def _drafts_of(name: Candidate, drafts: Candidate) -> object:
    return name.value if drafts.text in spellings("items") else None


@rule("counted", "<amount> <classifier>? <item|items>", "<amount> <classifier> <workload>")
def _counted(count: Candidate, classifier: Candidate | None, noun: Candidate) -> Marked:
    """A count of a workload's drafts, such as "40 apps".

    With no counting word, the number may be the command's own value: "/speed 100 apps".
    """
    counted = of_workload(noun.value, count.value)
    is_scaled, marks = bool(counted.marks), counted.marks
    if noun.kind == "items" or classifier:
        marks.append(rival(Assumed.ROLE, GUESS // 2, unless=(Slot.LEAD,)))
    else:
        marks.append(doubt(Code.AMBIGUOUS, "role", unless=(Slot.LEAD,)))
        if is_scaled and count.value >= 1000:
            marks.append(toss_up(Assumed.COUNT, "role")._replace(cost=4 * GUESS, rival=False))
    return counted


@rule("one-item", "article whole? <item>")
def _one_item(item: Candidate) -> Marked:
    return Marked(_workload(item.value, Fraction(1)), assumed(Assumed.COUNT))


@rule("size", "<number>? of? article whole? <measure>", "<half> classifier? <measure>")
def _part_of_a_measure(part: Candidate | None, unit: Candidate) -> Size | None:
    amount = _share(part)
    return Size(amount, unit.value) if unit.value == "page" and amount <= 1 else None


@rule("size", "<size> <half>", "<size> and <number>")
def _and_a_part(size: Candidate, part: Candidate) -> Size | None:
    """A page and a half. Before a unit, the half is an amount of its own."""
    is_of_it = size.value.measure == "page" and "." not in part.text and _share(part) < 1
    has_its_own = part.followed_by & {"unit", "counter", "article", "measure", "month"}
    has_its_own -= {"measure"} if "size-label" in part.followed_by else set()
    total = size.value.amount + _share(part)
    return size.value._replace(amount=total) if is_of_it and not has_its_own else None


@rule("size", "half counter <token|measure>")
def _half_of_one(unit: Candidate) -> Size | None:
    return Size(Fraction(1, 2), unit.value) if unit.value != "page" else None


@rule("sum", f"<sum|{_ADDED}> added-to <{_ADDED}>")
def _sum(first: Candidate, second: Candidate) -> Marked | None:
    """Two sizes added. Unlike measures go through tokens, at the usual rough figures."""
    sizes: list[Size] = [first.value, second.value]
    measures = {size.measure for size in sizes}
    if not measures <= TOKENS_IN.keys() or not is_sound(first, second):
        return None
    amounts = [size.amount * (size.drafts or 1) for size in sizes]
    tokens = sum(n * TOKENS_IN[size.measure] for n, size in zip(amounts, sizes, strict=True))
    alike = Size(amounts[0] + amounts[1], sizes[0].measure)
    total = alike if len(measures) == 1 else Size(Fraction(round(tokens)))
    return Marked(total, assumed(Assumed.CONVERSION))


@rule("books", "<number> of? article book|novel", "<half> classifier book|novel")
def _part_of_a_book(part: Candidate) -> Size | None:
    return BOOK._replace(amount=BOOK.amount * _share(part)) if _share(part) < 1 else None


@rule("books", "<number> classifier half of? book|novel")
def _books_and_a_half(count: Candidate) -> Size:
    return BOOK._replace(amount=BOOK.amount * (count.value + Fraction(1, 2)))


@rule("books", "<books> and <number>")
def _and_part_of_a_book(books: Candidate, part: Candidate) -> Size | None:
    is_a_part = (
        part.value < 1 and part.text[0].isalpha() and not part.followed_by & {"article", "unit"}
    )
    pages = books.value.amount * (books.value.drafts or 1) + BOOK.amount * part.value
    return BOOK._replace(amount=pages) if is_a_part else None


def _share(part: Candidate | None) -> Fraction:
    return Fraction(1) if not part else part.value or Fraction(1, 2) * (part.kind == "half")


@rule("work", f"<{PRODUCTS}> <named>")
def _of_a_workload(batch: Candidate, named: Candidate) -> object:
    is_a_check = named.text in spellings("before-a-check") and "checking" in named.followed_by
    if batch.value.workload or is_a_check:  # "Code review"
        return None
    return batch.value._replace(workload=named.value.workload)


_ANY_BUDGET = f"<size|{PRODUCTS}|work|named|counted>"


@rule("either-budget", f"{_ANY_BUDGET} <or> {_ANY_BUDGET}")
def _either_budget(low: Candidate, joint: Candidate, high: Candidate) -> list[Marked] | None:
    # A closing "each" is said of both ends.
    is_whole = joint.text.isalpha() and not high.has(Assumed.EACH)
    return either_end(low, joint, high) if is_whole else None


def is_apart(noun: Candidate) -> bool:
    """Whether a space stands before a Chinese noun, which then starts a phrase of its own."""
    return noun.before == " " and is_han(noun.text[0])


@rule("work", "a-or-one? <size> of? <document|book|novel>")
def _of_that_length(size: Candidate, noun: Candidate) -> Marked:
    return Marked(size.value, is_apart(noun) and costs(GUESS))


@rule("work", "article? document|book|novel of|comma|is? <size>")
def _of_a_length(size: Candidate) -> object:
    """A document of a given size; but in "a report, 200 tokens/s" the size belongs to a speed."""
    return None if size.followed_by & {"per", "slash", "article"} else size.value


@rule("work", "<workload|item> <size>")
def _code_first(noun: Candidate, size: Candidate) -> object:
    """Chinese for lines of code can put the code first."""
    is_code = noun.value == "coding" and size.value.measure == "line" and is_han(noun.text[0])
    return size.value if is_code else None


@rule("work", "a-or-one? <size> of? <item>")
def _one_of_that_size(size: Candidate, item: Candidate) -> Size | None:
    return (
        size.value._replace(drafts=Fraction(1), workload=item.value) if size.value.measure else None
    )


@rule("books", "article? <book>", "article <novel>")
def _book(noun: Candidate) -> Marked:
    """One book. A plural is more likely counted by the number before it."""
    return Marked(BOOK, noun.text in spellings("several-books") and rival(Assumed.ROLE))


@rule("books", "<amount> <classifier>? <book|novel>")
def _books(count: Candidate, classifier: Candidate | None, noun: Candidate) -> Marked:
    size = BOOK._replace(drafts=count.value)
    if count.value == 1 or count.value.denominator > 1:
        size = BOOK._replace(amount=BOOK.amount * count.value)
    if noun.kind == "novel" and count.value != 1 and not classifier:
        return Marked(size, doubt(Code.AMBIGUOUS, "role"))
    return Marked(size, rival(Assumed.ROLE, GUESS // 2, unless=(Slot.LEAD,)))


@rule("named", "<novel>")
def _novel(word: Candidate) -> list[Marked]:
    """The word "novel" alone: the story workload, as in the first release, or else one book."""
    return [Marked(_workload(word.value)), Marked(BOOK, rival(Assumed.ROLE))]
