"""A what-if's figure as a step's new time or size, or as a multiple of a step or of the speed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.job import Fixed, Input, Job, ModelTime, Step, Writing, Written
from stillscarce_core.limits import DAY, HOUR, MINUTE
from stillscarce_core.reader.candidates import Assumed, Candidate, Size, Slot, Time, assumed
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import READS
from stillscarce_core.reader.flows.clauses import SUPPOSING, Clause
from stillscarce_core.reader.flows.counts import runs
from stillscarce_core.reader.flows.directions import OF_AN_AMOUNT, moved, names_a_pace, scale_of
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.settings import WholeFlow
from stillscarce_core.reader.flows.steps import seconds_in
from stillscarce_core.reader.flows.targets import (
    has_other_words,
    is_about_length,
    the_only,
    unit_after,
)
from stillscarce_core.reader.flows.tokens import MODEL, WRITES, Token, kinds
from stillscarce_core.reader.flows.whole_figures import merged
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import (
    Change,
    NewStep,
    Times,
)

# A smaller number after a writing step could be its speed.
_SURELY_A_SIZE = 1000
_OTHER_AMOUNTS = kinds("output drafts document check-label run-label reviewer streams-label")


def scaled(
    clause: Clause, token: Token, job: Job, meant: Sequence[int], settings: WholeFlow, notes: Notes
) -> Iterator[Change]:
    """A multiple of the model's speed, of what is written, or of the steps that are named."""
    times, is_of_speed = scale_of(clause, token, notes)
    steps = job.leaves
    if clause.has(*MODEL) and not clause.has(*READS):
        meant = [n for n in meant if not isinstance(steps[n], Input)]  # It means the writing.
    if _is_said_of(clause, "price-label", "of-money"):
        raise cannot_read(Code.WRONG_KIND, clause, "basis")
    is_how_much = is_of_speed is False and not meant and clause.has(*WRITES)
    is_how_much &= not clause.has(*OF_AN_AMOUNT, "timing", *MODEL)  # "We generate a tenth of that"
    if not is_of_speed and (is_about_length(clause) or is_how_much):
        meant, is_of_speed = _with_a_length(clause, job, meant), False
    elif not (meant or clause.has(*MODEL, "token")) and has_other_words(clause):
        meant = the_only(clause, job, Fixed)
    elif not meant or _is_of_the_model(clause, [steps[n] for n in meant], is_of_speed):
        if token.is_("times-over") and token.text[0].isalpha() and len(clause.tokens) == 1:
            raise cannot_read(Code.AMBIGUOUS, token, "role")
        if is_of_speed is not False and _is_said_of(clause, *_OTHER_AMOUNTS):
            raise cannot_read(Code.UNCLEAR_STEP, clause)
        speed = 1 / times if is_of_speed is False else times
        settings.imagine(Times(notes.checked(token, speed, limits.FACTOR)), token)
        if _may_be_of_the_time(clause, token):
            notes.suppose(Assumed.ROLE, clause, Slot.WHAT_IF, settings.what_if)
        meant = [n for n in meant if not isinstance(steps[n], Written)]
    if meant and is_of_speed is None and token.is_("multiple", "times-over"):
        ways = ("longer", "faster") if token.is_("times-over") else ("faster", "longer")
        is_of_speed = notes.either(Assumed.ROLE, clause, *ways) == "faster"
    if len(meant) > 1 and not clause.has("list"):
        notes.suppose(Assumed.ROLE, clause, Slot.SHAPE, "several")
    for index in meant:
        yield NewStep(index, _stretched(steps[index], times, bool(is_of_speed), token, notes))


def _is_said_of(clause: Clause, *nouns: str) -> bool:
    """Whether the clause has a word of these kinds, and names no pace."""
    words = {word.text for word in clause.tokens if not word.is_(*MODEL)}
    return not (words.isdisjoint(spellings(*nouns)) or names_a_pace(clause))


def _may_be_of_the_time(clause: Clause, token: Token) -> bool:
    """Whether the model goes up or down with no word for what: its speed, or its time."""
    is_moved = token.is_("percentage") or token.text.endswith(tuple(spellings("lesser")))
    return is_moved and not (names_a_pace(clause) or clause.has("of-time", "longer", "timing"))


def _with_a_length(clause: Clause, job: Job, meant: Sequence[int]) -> list[int]:
    """The steps meant that have tokens; or with none, every one whose tokens are written."""
    named = [n for n in meant if isinstance(job.leaves[n], Writing | Input)]
    if found := named or [n for n, step in enumerate(job.leaves) if isinstance(step, Writing)]:
        return found
    raise cannot_read(Code.UNCLEAR_STEP, clause)


def _is_of_the_model(clause: Clause, named: Sequence[Step], is_of_speed: bool | None) -> bool:
    """Whether the multiple is of the writing's speed, alone or as in "the model and CI"."""
    is_said = clause.has(*MODEL) or (is_of_speed is False and clause.has("of-time"))
    is_alone = all(isinstance(step, Written) for step in named) and not clause.has("longer")
    return (is_said and is_alone) or (clause.has(*MODEL) and clause.has("list"))


def _stretched(step: Step, times: Fraction, is_of_speed: bool, token: Token, notes: Notes) -> Step:
    if isinstance(step, Fixed | ModelTime):
        seconds = step.seconds / times if is_of_speed else step.seconds * times
        return replace(step, seconds=notes.checked(token, seconds, limits.DURATION))
    if not is_of_speed:
        tokens = notes.checked(token, Fraction(round(step.tokens * times)), limits.TOKENS)
        return replace(step, tokens=int(tokens))
    if not step.speed:
        raise cannot_read(Code.MISSING_VALUE, token, "reading")
    return at_speed(step, step.speed * times, token, notes)


def at_speed(step: Writing | Input, speed: Fraction, token: Token, notes: Notes) -> Step:
    """The step at a new speed. A canonical line gives that as a time, which has limits too."""
    changed = replace(step, speed=notes.checked(token, speed, limits.SPEED))
    notes.checked(token, changed.seconds, limits.PERIOD)
    return changed


def new_amounts(
    clause: Clause, token: Token, job: Job, meant: Sequence[int], notes: Notes
) -> Iterator[Change]:
    """A new time or size for each step meant. Steps of one name are one step done again."""
    unit = unit_after(clause, token, "unit", "token")
    is_time = _is_a_time(token, unit)
    types = (Fixed, ModelTime) if is_time else (Writing, Input)
    fitting = [n for n in meant if isinstance(job.leaves[n], types)] or meant
    is_more_work = is_time and clause.has("adding", "also") and not clause.has(*MODEL, *WRITES)
    if is_more_work and not fitting and clause.has("word") and clause.has(*SUPPOSING):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "added")
    if not fitting:
        has_a_time = any(isinstance(step, ModelTime) for step in job.leaves)
        written = ModelTime if has_a_time else Writing
        timed = written if clause.has(*MODEL, *WRITES) else Fixed
        fitting = the_only(
            clause,
            job,
            timed if is_time else Input if clause.has(*READS) and not clause.has("in") else Writing,
        )
    is_for_each = clause.has("list") and clause.has("every-one", "these:2")
    if len({job.leaves[n].name.casefold() or n for n in fitting}) > 1 and not is_for_each:
        raise cannot_read(Code.UNCLEAR_STEP, clause)
    for index in fitting:
        step = _resized(clause, token, job.leaves[index], unit, notes)
        _refuse_an_unknown_difference(clause, token)
        if is_time and (clause.has("also") or _has_an_unknown_verb(clause, token, step)):
            notes.suppose(Assumed.ROLE, clause, Slot.TIME, step.seconds)
        elif not meant and clause.tokens[0].is_("word") and clause.tokens[0].is_word:
            notes.suppose(Assumed.ROLE, clause, Slot.SHAPE, "correction")  # It may name a new step.
        yield NewStep(index, step)


def repeated(
    clause: Clause, token: Token, job: Job, meant: Sequence[int], notes: Notes
) -> Iterator[Change]:
    """Each step meant, done so many times over."""
    times = runs(token, notes)
    for index in meant:
        step = _stretched(job.leaves[index], Fraction(times), False, token, notes)
        notes.suppose(Assumed.ROLE, clause, Slot.TIME, step.seconds)
        yield NewStep(index, step)


def in_its_own_unit(
    clause: Clause, token: Token, job: Job, meant: Sequence[int], notes: Notes
) -> Iterator[Change]:
    """A number with no unit, in the one that its step has today: "CI is 15", "write 20k"."""
    part, step = token.part, job.leaves[meant[0]]
    if isinstance(step, Fixed | ModelTime) and step.seconds:
        unit = next(u for u in (DAY, HOUR, MINUTE, 1) if u == 1 or step.seconds % u == 0)
        time = Time(part.value * unit, Fraction(unit))
        whole = Candidate("time", time, part.source, part.start, part.end, part.marks)
    elif isinstance(step, Writing | Input) and part.value >= _SURELY_A_SIZE:
        whole = Candidate("size", Size(part.value), part.source, part.start, part.end, part.marks)
    else:
        return
    whole.marks += (assumed(Assumed.UNIT).over(part.start, part.end),)
    clause = merged(clause, notes, whole, token)
    yield from new_amounts(clause, clause.all(whole.kind)[0], job, meant, notes)


def _is_a_time(token: Token, unit: Token | None) -> bool:
    return token.is_("time") or bool(unit and unit.is_("unit"))


def _refuse_an_unknown_difference(clause: Clause, token: Token) -> None:
    """Refuse Chinese "more" or "less" with an unknown verb, which could go either way."""
    verb = clause.before(token, "aspect")
    way = clause.before(verb) if verb and verb.is_("word") and len(verb.text) == 1 else None
    if way and way.is_("greater", "lesser") and len(way.text) == 1:
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")


def _has_an_unknown_verb(clause: Clause, token: Token, step: Step) -> bool:
    """Whether a word before the time could make it a difference, for all that is known."""
    verb = clause.before(token, "hedge", "article")
    is_unknown = (
        verb is not None and verb.is_word and verb.is_("word") and verb.text not in spellings()
    )
    return bool(verb and is_unknown and not names.stems(verb.text) & names.stems(fold(step.name)))


def _resized(clause: Clause, token: Token, step: Step, unit: Token | None, notes: Notes) -> Step:
    is_time = _is_a_time(token, unit)
    if not is_time and isinstance(step, Writing | Input):
        said = Fraction(notes.take(token, Slot.BUDGET, notes.settler.budget).tokens)
        tokens = moved(clause, token, Fraction(step.tokens), said, limits.TOKENS, notes)
        step = replace(step, tokens=int(tokens))
        if token.is_("timed"):
            return at_speed(step, said / token.part.value.seconds, token, notes)
        return step
    if not is_time:
        raise cannot_read(Code.UNCLEAR_STEP, clause)
    said = notes.take(token, Slot.TIME, notes.settler.seconds) * (seconds_in(unit) if unit else 1)
    seconds = moved(clause, token, step.seconds, said, limits.DURATION, notes)
    if isinstance(step, Fixed | ModelTime):
        return replace(step, seconds=seconds)
    speed = step.tokens / notes.checked(token, seconds, limits.PERIOD)
    return replace(step, speed=notes.checked(token, speed, limits.SPEED))
