"""A sentence's multiples: of the speed, the check, the budget, the price or the reviewers."""

from collections.abc import Iterator

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Candidate, Money, Slot
from stillscarce_core.reader.comparatives import FASTER, SLOWER
from stillscarce_core.reader.lexicon import any_of, spellings
from stillscarce_core.reader.numbers import starts_at
from stillscarce_core.reader.questions import budgets
from stillscarce_core.reader.questions.placing import Placing, cannot_read, spanning
from stillscarce_core.reader.questions.sentence import (
    MULTIPLES,
    NAMES,
    PERIODS,
    QUANTITIES,
    Sentence,
)
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import DEFAULT_CHECK
from stillscarce_core.what_if import Times

_OF_MONEY = pattern(rf"(?<![a-z]){any_of('of-money')}")
_OF_TIME = pattern(rf"(?<![a-z]){any_of('of-time')}")
_LENGTHS = ("token", "measure", "amount-written", "its-size")
_SUBJECTS = (
    *("checking", "speed-label", "writing", "writer", "as-many", "reviewer", "asks:cost"),
    *NAMES,
    *_LENGTHS,
)


def place(p: Placing) -> None:
    """Give each multiple the slot of what it is said of."""
    s = p.sentence
    for part in p.waiting("repeats"):
        if s.is_(s.after(part), "as-many", "asks:cost"):  # "Twice as many" counts no runs.
            p.rethink(spanning(Times(part.value), part, kind="multiplier"), part)
    for part in p.waiting(*MULTIPLES):
        about = _subject(s, part)
        _place_multiple(p, part, about)
        is_plain = part.kind != "factor" or part.text.endswith(tuple(spellings("the-speed")))
        for other in _listed_with(s, about or part, part):
            plain = spanning(part.value, other, kind="multiplier")
            _place_multiple(p, plain if is_plain else part, other)


def _subject(s: Sentence, part: Candidate) -> Candidate | None:
    """What a multiple is said of. It may be the clause before: "automate the tests, 5x faster"."""
    about = next(iter(s.beside(part, *_SUBJECTS)), None)
    if about and s.is_(about, "as-many") and s.is_(s.after(about), "reviewer", *_LENGTHS):
        return s.after(about)
    earlier = [w for w in s.all(*_SUBJECTS) if w.end <= part.start and not s.beside(w, *QUANTITIES)]
    if about or len(earlier) != 1 or s.beside(earlier[0], "negation"):
        return about
    names_its_own = part.text.endswith(tuple(spellings("speed-label")))
    return earlier[0] if s.is_(earlier[0], "checking") and not names_its_own else None


def _listed_with(s: Sentence, first: Candidate, part: Candidate) -> Iterator[Candidate]:
    """Any other subject that an "and" joins to the first, and that has no figure of its own."""
    row = [w for w in s.cover if w in s.parts or w.text in spellings("listed-with")]
    row = [word for word in row if not s.is_(word, "definite", "carry-on")]
    for before, link, after in zip(row, row[1:], row[2:], strict=False):
        if link.text in spellings("and", "listed-with") and first in (before, after):
            other = after if first is before else before
            figures = [one for one in s.beside(other, *QUANTITIES) if one.start != part.start]
            if s.is_(other, *_SUBJECTS) and not figures and not s.beside(other, "word", "asks"):
                yield other


def _place_multiple(p: Placing, part: Candidate, about: Candidate | None) -> None:
    """Apply a multiple to the speed, the check, the budget, the price or the reviewers.

    A `factor` is of a speed, so it shortens a check. A `multiplier` is of what it is said of.
    """
    s, budget, factor = p.sentence, p.earlier_budget, part.value.factor
    is_bare = part.text[-1] in spellings("by")
    is_plain = part.kind != "factor" or (is_bare and s.is_(s.after(part), *NAMES))
    is_plain |= s.is_(about, "checking") and part.text.endswith(tuple(spellings("these")))
    is_bare |= part.text[-1] in spellings("fold") and starts_at(part.source, part.start)
    is_of_a_length = s.is_(about, *_LENGTHS) and not s.beside(part, "speed-label", *PERIODS)
    is_bare |= part.text.endswith(tuple(spellings("an-order", "orders")))
    is_plain |= is_of_a_length and part.text.startswith(tuple(spellings("any-gain")))
    if p.follows and about and _is_an_operator_on(s, about, part):
        p.use(part, dropping=[Code.AMBIGUOUS])  # "Tokens x4", "check x0.5"
        is_plain, is_of_a_length = True, s.is_(about, *_LENGTHS)
    is_of_no_check = part.kind == "lengthening" and not s.is_(about, "checking")
    is_of_no_check &= p.lead is not Slot.CHECK or s.is_(about, "writer")
    if not factor:
        raise cannot_read(Code.OUT_OF_RANGE, part, "factor")
    if s.is_(about, "reviewer") and is_plain and Slot.REVIEWERS in p.earlier:
        p.fill(Slot.REVIEWERS, spanning(p.earlier[Slot.REVIEWERS] * factor, part), part)
    elif _is_off_the_price(s, part, about) or (s.is_(about, "asks:cost") and (is_plain or is_bare)):
        if price := p.earlier.get(Slot.PRICE):
            new = Money(price.per_million * factor, price.currency)
            p.fill(Slot.PRICE, spanning(new, part), part)
            p.suppose(Assumed.ROLE, part)
    elif is_of_no_check and _OF_TIME.search(part.text):
        p.fill(Slot.SPEED, _of_the_speed(p, part, is_plain=True, is_bare=False), part)
        p.suppose(Assumed.ROLE, part)
    elif ((is_plain or is_bare) and is_of_a_length) or is_of_no_check:
        if p.follows:
            budgets.lengthen(p, part, factor)
    elif s.is_(about, "checking") or part.kind == "lengthening":
        # "Run the tests twice" counts runs, which is for the member to restate.
        if not is_plain or part.text not in spellings("so-often"):
            check = p.earlier.get(Slot.CHECK, DEFAULT_CHECK)
            p.fill(Slot.CHECK, spanning(check * factor if is_plain else check / factor, part), part)
            p.suppose(Assumed.ROLE, part)
    elif s.is_(about, "as-many", *NAMES) and is_plain:
        if budget.drafts and (p.follows or Slot.BUDGET not in p.parts):
            budgets.multiply(p, part, factor)
        elif p.follows and s.is_(about, "as-many") and not s.has(*NAMES, "loop-noun", "word"):
            budgets.lengthen(p, part, factor)
    elif not is_plain or about or (p.follows and p.lead is Slot.SPEED):
        p.fill(Slot.SPEED, _of_the_speed(p, part, is_plain=is_plain, is_bare=is_bare), part)
        is_the_only_figure = p.earlier.get(Slot.CHECK, DEFAULT_CHECK) == DEFAULT_CHECK
        if is_plain or not p.follows or not is_the_only_figure:
            p.suppose(Assumed.ROLE, part)


def _is_off_the_price(s: Sentence, part: Candidate, about: Candidate | None) -> bool:
    """Whether it is a discount. Chinese can say its word for one of a speed or a time too."""
    is_a_share = part.text in spellings("share-paid") and not part.text.isascii()
    return part.kind == "discount" and not (is_a_share and s.is_(about, "speed-label", "checking"))


def _is_an_operator_on(s: Sentence, label: Candidate, part: Candidate) -> bool:
    """Whether it is a label's "x4", with no word that turns it round or says whose it is."""
    is_turned = s.is_(s.word_after(part), *FASTER, *SLOWER, "lesser", "greater")
    is_alone = not (is_turned or s.is_(s.word_before(label), "checking"))
    return label.next == part.start and part.text[0] in spellings("by") and is_alone


def _of_the_speed(p: Placing, part: Candidate, *, is_plain: bool, is_bare: bool) -> Candidate:
    """A multiple that names nothing else, as the speed's. Half the writing time is twice that."""
    s = p.sentence
    is_said = part.text in spellings("speed-label") or s.beside(
        part, "speed-label", *FASTER, *SLOWER
    )
    if is_said or not (is_plain or is_bare):
        return part
    words = " ".join(w.text for w in (part, *s.words_beside(part)) if not s.is_(w, "asks"))
    is_of_time = is_plain and bool(_OF_TIME.search(words))
    if _OF_MONEY.search(words) or (is_of_time and not s.beside(part, "writing", "writer")):
        raise cannot_read(Code.UNKNOWN_WORD, part, "sentence")
    if not is_of_time:
        return part
    return Candidate(part.kind, Times(1 / part.value.factor), part.source, part.start, part.end)
