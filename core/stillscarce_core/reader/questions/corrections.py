"""Words that take something back: a correction, "no checking", and what cannot be followed."""

from fractions import Fraction

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Candidate, Slot, Unread, fault
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.qualifiers import qualifier_of
from stillscarce_core.reader.questions.budgets import size_of
from stillscarce_core.reader.questions.changes import change_in
from stillscarce_core.reader.questions.placing import Placing, cannot_read, spanning
from stillscarce_core.reader.questions.sentence import (
    COUNTS,
    EACH,
    MULTIPLES,
    NAMES,
    PERIODS,
    PRICES,
    QUANTITIES,
    SIZES,
    Sentence,
)
from stillscarce_core.reader.text import HAN
from stillscarce_core.refusal import Code

# A sign of arithmetic between a word and its figure, which no rule has taken: "price/2".
_LOOSE_SIGN = pattern(rf"(?<![^ ])[^\W\d]+(?:/|(?<=[{HAN}])-)\Z")
_REPLACEABLE = (*QUANTITIES, *NAMES, *EACH, *PERIODS, "token", "measure", "unit", "for-all")


def refuse_loose_ends(s: Sentence) -> None:
    """Refuse words that change the meaning in a way that no calculation here follows."""
    for part in s.all(*QUANTITIES):
        if sign := _LOOSE_SIGN.search(s.source.text, 0, part.start):
            raise Unread(fault(Code.UNKNOWN_WORD, "sentence").over(sign.start(), part.end))
    for part in s.parts:
        if s.is_(part, "a-while") and not _is_timed(s, part):
            raise cannot_read(Code.VAGUE, part)
        is_its_own = s.is_(s.before(part), "in", "asks", "adding") or s.is_(
            part, "plain", "checking", "token"
        )
        is_its_own |= s.is_(s.before(part), "negation") and s.has("time")
        if (
            s.is_(part, "unit")
            and len(part.text.encode()) > 3
            and not is_its_own
            and s.has(*QUANTITIES)
        ):
            raise cannot_read(Code.UNKNOWN_WORD, part, "sentence")
        is_unmodelled = s.is_(part, "unmodelled", "percent") and s.has(*QUANTITIES)
        is_unmodelled |= s.is_(part, "parallel") and _is_with_the_writing(s, part)
        is_unmodelled |= s.is_(part, "measure") and _is_timed_by_the_piece(s, part)
        if is_unmodelled or (s.is_(part, "adding") and _adds_in_vain(s, part)):
            raise cannot_read(Code.UNKNOWN_WORD, part, "sentence")


def refuse_qualified(p: Placing) -> None:
    """Refuse a quantity that has a slot, if a word beside it makes it another quantity."""
    s = p.sentence
    # Neither "M3 Max" nor "bump it up to" is a bound.
    targets = [c for c in s.all("open-ended") if c.text in spellings("up-to") and s.has("raising")]
    for part in s.all(*QUANTITIES):
        slot = next((k for k, one in p.parts.items() if one.start <= part.start < one.end), None)
        start = max((one.end for one in (*s.idle, *targets) if one.end <= part.start), default=0)
        qualifier = qualifier_of(part, start)
        if slot and qualifier and (mark := qualifier.mark_in(slot)):
            raise Unread(mark)


def _is_timed_by_the_piece(s: Sentence, unit: Candidate) -> bool:
    """Whether a time is for each page or line of a size, which only a flow can work out."""
    word = s.word_before(unit)
    is_each = word is not None and word.text.endswith(tuple(spellings("article", "every", "per")))
    return is_each and bool(s.beside(unit, "time")) and s.has(*SIZES) and not s.has("asks:amount")


def _is_with_the_writing(s: Sentence, cue: Candidate) -> bool:
    """Whether a check is said to overlap the writing, which only a flow can work out."""
    link = s.after(cue)
    is_of_writing = link and s.is_(link, "opens-on") and s.is_(s.after(link), "writing", "writer")
    return bool(is_of_writing) and s.has("checking") and not s.has("some-streams")


def _adds_in_vain(s: Sentence, cue: Candidate) -> bool:
    """Whether the amount beside it would be taken as a new value, with the cue passed over."""
    before, after = s.before(cue), s.after(cue)
    added = [before] * s.is_(before, "bare") + [after] * s.is_(
        after, *QUANTITIES - {"time", "people"}
    )
    return bool(added) and not any(part and change_in(s, part) for part in added)


def _is_timed(s: Sentence, part: Candidate) -> bool:
    """Whether a vague time is given a length, as in "overnight, 8 hours"."""
    following = s.after(part)
    if following and s.is_(following, "for", "comma"):
        following = s.after(following)
    is_timed = s.is_(following, "time") or s.is_(s.word_before(part), "time")
    return is_timed and s.has("asks:amount")


def place(p: Placing) -> None:
    """Apply the sentence's corrections and negations, before any other quantity is placed."""
    for cue in p.sentence.all("compared") if p.follows else ():
        _leave_the_old_value(p, cue)
    for arrow in p.sentence.all("arrow") if p.follows else ():
        _leave_what_it_points_from(p, arrow)
    for cue in p.sentence.all("negation", "instead-of"):
        _replace(p, cue)
    for cue in p.sentence.all("negation", "skipping", "no-check"):
        if cue not in p.spent:
            _negate(p, cue)
    _change_the_unit(p)


def _leave_the_old_value(p: Placing, cue: Candidate) -> None:
    """Drop the first figure of "from 15 s to 2 min", if it is the last answer's."""
    s, old = p.sentence, p.sentence.after(cue)
    if not old or old not in p.left or cue.text not in spellings("starting-from"):
        return
    ends = s.rivals(old) if old.has(Code.RANGE) else []
    is_replaced = ends or any(new.kind == old.kind and new.start > old.start for new in p.left)
    if is_replaced and _is_todays(p, old):
        p.left.remove(old)
        p.left += [spanning(new.value, new) for new in ends[:1]]
        p.spent += [cue, old]


def _leave_what_it_points_from(p: Placing, arrow: Candidate) -> None:
    """Drop the first figure of "10m -> 3m", if it is the last answer's."""
    old, new = p.sentence.word_before(arrow), p.sentence.word_after(arrow)
    if old and old in p.left and new in p.left and _is_todays(p, old):
        p.left.remove(old)
        p.spent += [arrow, old]


def _is_todays(p: Placing, figure: Candidate) -> bool:
    """Whether the last answer has this very figure."""
    size, price = size_of(p.earlier_budget), p.earlier.get(Slot.PRICE)
    if size.measure and p.sentence.has("token"):
        return False  # The last answer's figure is in another unit.
    todays: dict[str, list[object]] = {
        "time": [p.earlier.get(Slot.CHECK)],
        "size": [size.amount],
        "speed": [p.earlier.get(Slot.SPEED)],
        "bare": [size.amount, p.earlier.get(Slot.SPEED)],
        **{kind: [price and price.per_million] for kind in PRICES},
    }
    if figure.kind not in todays:
        return False
    return (figure.value if figure.kind == "bare" else figure.value[0]) in todays[figure.kind]


def _replace(p: Placing, cue: Candidate) -> None:
    """Drop a quantity that another takes the place of, as the 60 s in "2 hours, not 60 s"."""
    s = p.sentence
    old = s.after(cue)
    old = s.after(old) if old and s.is_(old, "a-or-one", "at", "in", "for") else old
    others = [part for part in s.all(*_REPLACEABLE) if part is not old and part not in p.spent]
    if old and old.kind in ("time", "speed") and not p.follows:
        others = [part for part in others if part.kind in (old.kind, "bare")]
    if old and old.kind in SIZES and not p.follows:
        others = [part for part in others if s.is_(part, *SIZES, *COUNTS, *NAMES, "bare")]
    if old and others and s.source.text.startswith(tuple(spellings("or-else")), old.next):
        raise cannot_read(Code.RANGE, spanning(None, cue, others[-1]))  # It is one or the other.
    if old and s.is_(old, *_REPLACEABLE) and others:
        is_a_speed = s.has("speed") and old.kind in ("speed", "bare")
        is_compared = is_a_speed and s.is_(cue, "instead-of") and not p.follows
        if not is_compared and old in p.left:
            p.left.remove(old)
        p.spent += [cue] if is_compared else [cue, old]


def _negate(p: Placing, cue: Candidate) -> None:
    """Apply a negation, which may drop the check.

    Otherwise the sentence says only what is not so, which is no question.
    """
    s = p.sentence
    following, check = s.after(cue), p.free(cue, "checking")
    if (
        s.is_(following, "skipping", "no-check")
        and s.is_(cue, "negation")
        and not s.is_(cue, "opens-on")
    ):
        raise cannot_read(Code.NEGATED, spanning(None, cue, following))  # "Don't skip the tests"
    is_of_the_check = s.is_(following or s.before(cue), "checking") or s.is_(cue, "skipping")
    is_a_retort = s.is_(following, "comma") or (
        p.follows and (s.has("time") or not is_of_the_check)
    )
    if cue is s.parts[0] and s.is_(cue, "opens-on") and is_a_retort:
        return
    drops_it = check and (is_of_the_check or s.is_(following, "needs", "having"))
    others = [other for other in s.all("checking") if other not in s.beside(cue, "checking")]
    if (
        drops_it
        and check
        and not s.beside(cue, *QUANTITIES)
        and any(s.beside(o, *QUANTITIES) for o in others)
    ):
        p.spent += [cue, check]  # Another clause says what is checked instead.
    elif s.is_(cue, "no-check") or (drops_it and not s.beside(cue, "time", *MULTIPLES)):
        p.fill(Slot.CHECK, spanning(Fraction(0), cue, check), check, cue)
    elif s.beside(cue, *QUANTITIES, "checking", "writing"):
        raise cannot_read(Code.NEGATED, spanning(None, cue, following))


def _change_the_unit(p: Placing) -> None:
    """Keep the last number but change what it counts, after the likes of "words, not tokens"."""
    s, budget = p.sentence, p.earlier_budget
    units = [part for part in s.all("token", "measure") if part not in p.spent]
    is_corrected = p.follows and s.has("negation", "carry-on") and not s.has("asks", "in")
    is_their_own = budget.measure or not budget.workload
    if is_corrected and is_their_own and len(units) == 1 and not p.left:
        size = size_of(budget)._replace(measure=units[0].value)
        p.fill(Slot.BUDGET, spanning(size, units[0]), units[0])
