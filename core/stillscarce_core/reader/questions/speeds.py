"""A sentence's speeds: of writing, to compare with, and of judging; and numbers with no unit."""

from itertools import takewhile

from stillscarce_core.limits import DAY, HOUR, MINUTE
from stillscarce_core.reader.candidates import Assumed, Candidate, Level, Money, Rate, Slot
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.qualifiers import is_a_pace, word_before
from stillscarce_core.reader.questions import budgets
from stillscarce_core.reader.questions.placing import Placing, cannot_read, spanning
from stillscarce_core.reader.questions.sentence import (
    COUNTS,
    EACH,
    MULTIPLES,
    NAMES,
    PERIODS,
    QUANTITIES,
    SIZES,
    Sentence,
)
from stillscarce_core.reader.rules.renumbering import renumbered
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import SLIDER_HIGH

# Tokens a second. Anything faster that is "read" is a machine's speed.
_FASTEST_READER = 30
# A lone number this large is no check time.
_SURELY_A_SPEED = 1000


def place(p: Placing) -> None:
    """Give slots to the sentence's speeds, and to its numbers with no unit."""
    for number in p.waiting("bare"):
        _place_number(p, number)
    speeds = []
    for part in p.waiting("speed"):
        if _is_a_change(p, part):
            # "From 100 to 1,000 tokens/s" is two speeds, not a range of them.
            ends = [spanning(end.value, part) for end in (part, *p.sentence.rivals(part))]
            p.use(part, dropping=[Code.RANGE])
            p.fill(Slot.BASELINE, ends[0])
            p.fill(Slot.SPEED, ends[-1])
        elif _is_of_judging(p, part):
            p.use(part, dropping=[Assumed.ROLE])
            p.fill(Slot.CHECK, part)
            _share_the_rate(p, part)
        elif _counts_things(p, part):
            raise cannot_read(Code.AMBIGUOUS, part, "role")
        else:
            speeds.append(part)
    if len(speeds) > 2:
        raise cannot_read(Code.DUPLICATE, speeds[2], Slot.SPEED)
    for speed in speeds if len(speeds) > 1 else ():
        if verb := next(iter(p.sentence.beside(speed, "checking:reading")), None):
            # A model's speed of reading is not one to compare its writing with.
            raise cannot_read(Code.UNKNOWN_WORD, verb, "sentence")
    if baseline := _baseline(p, speeds):
        speeds.remove(baseline)
        p.fill(Slot.BASELINE, baseline)
        if p.waiting(*MULTIPLES):
            p.earlier.pop(Slot.SPEED, None)
    for part in speeds:
        p.fill(Slot.SPEED, part)


def _place_number(p: Placing, number: Candidate) -> None:
    """Decide what a number with no unit is.

    It is a speed after "at" or beside another speed. A word after it may be its unit.
    """
    s = p.sentence
    before, after = s.before(number), s.after(number)
    has_noun = (
        after is not None
        and after.start == number.next
        and s.is_(after, "word", "percent", "unit", *NAMES)
    )
    has_noun &= not (p.is_the_commands_speed(number) and _names_one_thing(s, after))
    if has_noun or s.is_(before, "checking"):
        return
    label = _label_of(s, number)
    if p.follows and label and s.is_(label, "its-size") and not s.has(*SIZES):
        _resize(p, label, number)
        return
    is_labelled = s.beside(number, "speed-label") and not s.beside(number, "checking")
    is_labelled = is_labelled or s.is_(label, "speed-label", "rate")
    is_labelled = is_labelled or (
        s.is_(label, "asks:speed") and word_before(number) in spellings("up-to")
    )
    is_speed = s.is_(before, "at") or is_labelled or p.is_the_commands_speed(number)
    is_speed |= is_a_pace(number) and not s.beside(number, "checking", "reviewer", *PERIODS)
    is_speed |= s.has("supposing-word") and len(p.left) == 1 and number.value == SLIDER_HIGH
    is_compared = s.has("compared", "asks:comparison", "instead-of", "today")
    is_compared |= any(
        s.is_(s.after(part), "to") or s.is_(s.before(part), "to") for part in s.all("speed", "bare")
    )
    if is_speed or (
        is_compared and len(s.all("speed", "bare")) == 2 and (s.has("speed") or not p.follows)
    ):
        p.rethink(spanning(_like_its_neighbour(s, number), number, kind="speed"), number)
    elif p.follows and len(p.left) == 1 and not s.unknown:
        _replace_the_last(p, number)


def _resize(p: Placing, label: Candidate, number: Candidate) -> None:
    """Take "size 9000" in the last answer's measure, unless the label says tokens."""
    size = budgets.size_of(p.earlier_budget)._replace(amount=number.value)
    if label.text.startswith(tuple(spellings("token"))):
        size = size._replace(measure="")
    p.fill(Slot.BUDGET, spanning(size, label, number), number, label)
    p.suppose(Assumed.ROLE, number)


def _label_of(s: Sentence, number: Candidate) -> Candidate | None:
    """The word before a number, past any that only says that it changes: "speed changed to"."""
    label = s.before(number)
    while label and s.is_(label, "carry-on", "to", "arrow"):
        label = s.before(label)
    return label


def _names_one_thing(s: Sentence, word: Candidate | None) -> bool:
    """Whether the word is neither counted nor a unit: "100 story", "80 whitepaper 4000 words"."""
    if not word or word not in s.unknown:
        return s.is_(word, "workload", "item")
    name = list(takewhile(s.unknown.__contains__, s.parts[s.parts.index(word) :]))
    is_plural = name[-1].text.endswith(tuple(spellings("plural")))
    is_counted = word.text[0] in spellings("classifier", "count-word")
    return s.is_(s.after(name[-1]), *SIZES) and not (is_plural or is_counted or s.has(*EACH))


def _like_its_neighbour(s: Sentence, number: Candidate) -> Rate:
    """The number as a rate in the other speed's unit, as in "100 vs 300 words a minute"."""
    rates = (renumbered(speed, number.value) for speed in s.all("speed"))
    return next((rate for rate in rates if isinstance(rate, Rate)), Rate(number.value))


def _replace_the_last(p: Placing, number: Candidate) -> None:
    """Put a lone number in place of the value that a correction names, or the leading one."""
    s, budget = p.sentence, p.earlier_budget
    old = next((part for part in p.spent if part.kind in QUANTITIES), None)
    if s.is_(s.before(number), "compared") and not (old or s.has("to")):
        p.fill(Slot.BASELINE, number)
    elif not old and (named := s.all("measure", "token")) and not s.has("asks", "speed-label"):
        size = budgets.size_of(budget)._replace(amount=number.value, measure=named[0].value)
        p.fill(Slot.BUDGET, spanning(size, named[0], number), number, named[0])
        p.suppose(Assumed.ROLE, number)
    elif s.has("reviewer"):
        p.fill(Slot.REVIEWERS, number)
    elif old and (price := p.earlier.get(Slot.PRICE)) and old.value == price.per_million:
        p.fill(Slot.PRICE, spanning(Money(number.value, price.currency), number), number)
    elif old and old.kind == "bare" and old.value == budget.drafts == p.earlier.get(Slot.SPEED):
        p.fill(Slot.SPEED, number)
        p.suppose(Assumed.ROLE, number)
    elif old and (old.kind in COUNTS or old.value == budget.drafts):
        budgets.counted(p, number, number.value, budget.workload)
    elif old and old.value in (p.earlier.get(Slot.REVIEWERS), p.earlier.get(Slot.STREAMS)):
        p.fill(Slot.STREAMS if p.lead is Slot.STREAMS else Slot.REVIEWERS, number)
    elif old and old.kind in ("speed", "bare") and not _was_the_size(p, old):
        if old.kind == "speed" or old.value == p.earlier.get(Slot.SPEED):
            p.fill(Slot.SPEED, number)
    elif _was_the_size(p, old) if old else _is_about_an_amount(p, number):
        size = budgets.size_of(budget)._replace(amount=number.value)
        p.fill(Slot.BUDGET, spanning(size, number), number)
        p.suppose(Assumed.ROLE, number)
    elif not old and (slot := _slot_of_a_lone_number(p, number)):
        last = p.earlier[slot]
        # A time keeps the unit that the last one was in.
        units = (
            unit for unit in (DAY, HOUR, MINUTE) if last and last != MINUTE and last % unit == 0
        )
        unit = next(units, 1) if slot in (Slot.WITHIN, Slot.PERIOD, Slot.CHECK) else 1
        p.fill(slot, spanning(number.value * unit, number), number)
        p.suppose(Assumed.ROLE, number)


def _was_the_size(p: Placing, old: Candidate) -> bool:
    size = budgets.size_of(p.earlier_budget).amount
    return bool(size == old.value != p.earlier.get(Slot.SPEED))


def _is_about_an_amount(p: Placing, number: Candidate) -> bool:
    """Whether a lone number replaces the last answer's size.

    It does after a conversion, a bare cost or "write", or in a correction nearer the size than
    the speed.
    """
    s, speed = p.sentence, p.earlier.get(Slot.SPEED, SLIDER_HIGH)
    size = budgets.size_of(p.earlier_budget).amount
    is_a_cost = Slot.PRICE in p.earlier and speed == SLIDER_HIGH
    is_a_correction = s.has("negation", "carry-on") and not s.has("supposing-word", "checking")
    is_nearer = (number.value**2 > size * speed) == (size > speed) and p.lead is Slot.SPEED
    is_nearer &= not p.knows(Slot.WITHIN, Slot.PERIOD)
    is_meant = p.lead is None or is_a_cost or s.is_(s.before(number), "writing")
    is_meant = is_meant or (is_a_correction and is_nearer)
    return is_meant and not p.earlier_budget.drafts


def _slot_of_a_lone_number(p: Placing, number: Candidate) -> Slot | None:
    s, window = p.sentence, p.earlier_window
    if s.has("having", "in", "inside", "for"):
        return window
    if p.lead is Slot.STREAMS:
        return Slot.STREAMS
    if s.has("checking", *EACH) or (
        p.lead is Slot.CHECK and number.value < _SURELY_A_SPEED and not window
    ):
        return Slot.CHECK if Slot.CHECK in p.earlier else None
    return (
        Slot.SPEED
        if Slot.SPEED in p.earlier and (not window or (window, p.lead) == (Slot.PERIOD, Slot.SPEED))
        else None
    )


def _is_a_change(p: Placing, speed: Candidate) -> bool:
    s = p.sentence
    is_range = any(mark.code is Code.RANGE and mark.level is Level.DOUBT for mark in speed.marks)
    is_said_so = s.is_(s.before(speed), "compared") or s.has("asks:comparison")
    return is_range and is_said_so and not s.has("range-cue")


def _is_of_judging(p: Placing, speed: Candidate) -> bool:
    s, rate = p.sentence, speed.value
    if s.beside(speed, "writing", "writer") and not s.is_(s.before(speed), "checking"):
        return False
    if not rate.is_of_tokens:
        is_judged = _counts_things(p, speed) or s.has("checking", *NAMES)
        return is_judged or Slot.EACH in p.earlier or p.lead is Slot.CHECK
    if rate.measure:
        is_slow = rate.per_second < _FASTEST_READER
        return is_slow and (s.has("checking") or (p.follows and p.lead is Slot.CHECK))
    return bool(s.beside(speed, "checking:reading")) and rate.per_second < _FASTEST_READER


def _counts_things(p: Placing, rate: Candidate) -> bool:
    """Whether the rate is of drafts or experiments, and so never a number of tokens."""
    things = (part for part in p.spent if part.kind in COUNTS - {"some"})
    return any(rate.start <= part.start < rate.end for part in things)


def _share_the_rate(p: Placing, rate: Candidate) -> None:
    """Take a team's rate as each member's, unless it is said to be their total."""
    if Slot.REVIEWERS in p.parts and p.sentence.beside(rate, "for-all", "jointly"):
        del p.parts[Slot.REVIEWERS]
    elif Slot.REVIEWERS in p.parts and not p.sentence.beside(rate, *EACH):
        p.suppose(Assumed.PER_PERSON, rate)


def _baseline(p: Placing, speeds: list[Candidate]) -> Candidate | None:
    """The speed to compare with. Of two, it is the one called today's, or else the slower."""
    s = p.sentence
    marked = [part for part in speeds if s.is_(s.before(part), "compared", "instead-of")]
    if len(speeds) == 1:
        is_multiplied = [part for part in p.waiting(*MULTIPLES) if not s.beside(part, "checking")]
        return speeds[0] if marked or is_multiplied else None
    marked = marked or [part for part in speeds if s.beside(part, "today")]
    last = [part for part in speeds if part.value.per_second == p.earlier.get(Slot.SPEED)]
    if len(last) == 1 and not s.has("asks:comparison", "versus", "today", "instead-of"):
        marked = marked or last  # "120 was the vendor's figure. I measured 85 tok/s"
    if len(marked) == 1 and not s.has("asks:comparison", "versus"):
        return marked[0]
    return min(speeds, key=lambda part: part.value.per_second, default=None)
