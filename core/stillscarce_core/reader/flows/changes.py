"""A clause as a change to a job: a what-if on a step, or any change in a follow-up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.job import Fixed, Input, Job, ModelTime, Step, Writing, Written
from stillscarce_core.reader.candidates import Assumed, Candidate, Rate, Slot, assumed
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import MODEL, READS, WRITES
from stillscarce_core.reader.flows.clauses import SUPPOSING, Clause
from stillscarce_core.reader.flows.counts import runs
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.settings import WholeFlow
from stillscarce_core.reader.flows.tokens import SIZES, SPEEDS, Token, kinds
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.questions.sentence import DOWN, FASTER, SLOWER, UP
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import (
    Change,
    Instant,
    NewLoops,
    NewStep,
    Overlap,
    Times,
    ToSpeed,
    the_loop,
)
from stillscarce_core.workloads import Budget

FACTORS = ("factor", "multiple", "multiplier", "times-over")
_IDLE = (
    *kinds(
        "plain linking asks hedge carry-on other-set-up a-or-one owner question-mark question-word"
        " definite opens-on having to wanting human needs thanks greeting"
    ),
    *SUPPOSING,
    *UP,
    *DOWN,
    *FASTER,
    *SLOWER,
)


def changes_in(
    clause: Clause, job: Job, settings: WholeFlow, notes: Notes, beside: Sequence[int] = ()
) -> Iterator[Change]:
    """The changes that a clause makes to the job. A new writing speed goes to `settings`.

    `beside` is the step that it means if it names none, as in "CI 10m vs 2m".
    """
    if clause.has("chance") and not clause.has("loops", "retried"):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
    clause = _without_the_old_values(clause, notes)
    clause = _with_a_rate_as_a_speed(clause, notes)
    meant = beside or names.meant_by(clause, job.names)
    for token in notes.unused_quantities(clause):
        if token.is_("new-speed", *SPEEDS) or _is_a_bare_speed(clause, token, meant):
            yield from _new_speed(clause, token, job, meant, settings, notes)
        elif token.is_(*FACTORS, "percentage"):
            yield from _scaled(clause, token, job, meant, settings, notes)
        elif token.is_("time", *SIZES) or _unit_after(clause, token, "unit", "token"):
            yield from _new_amounts(clause, token, job, meant, notes)
        elif token.is_("loops", "retried") or _unit_after(clause, token, "loop-noun"):
            yield _new_loops(clause, token, job, notes)
    if clause.is_talk:
        yield from _in_words(clause, job, meant, settings, notes)


def _without_the_old_values(clause: Clause, notes: Notes) -> Clause:
    """The clause, with the figures that only say what is today counted as used.

    Such is the 25 of "from 25 to 10 minutes" and of "10 instead of 25".
    """
    if not clause.has("from", "instead-of"):
        return clause
    tokens, has_two = list(clause.tokens), sum(t.is_quantity for t in clause.tokens) > 1
    for place, token in enumerate(clause.tokens):
        before = clause.before(token, "hedge", "article", "definite")
        is_old = before and before.is_("from", "instead-of") and token.is_quantity
        if is_old and token.part.has(Code.RANGE) and token.others:
            new = token.others[0]
            tokens[place] = Token(Candidate(new.kind, new.value, new.source, new.start, new.end))
            notes.use(token)
        elif is_old and has_two:
            notes.use(token)
    return replace(clause, tokens=tokens)


def _with_a_rate_as_a_speed(clause: Clause, notes: Notes) -> Clause:
    """The clause, with a size and its time made one speed: "if it wrote a book every second"."""
    sizes, periods = notes.unused(clause, "size"), clause.all("period", "a-period", "period-first")
    periods += [time for time in notes.unused(clause, "time") if not time.text.isascii()]
    if len(sizes) != 1 or len(periods) != 1 or sizes[0].part.value.drafts:
        return clause
    (size,), (period,) = sizes, periods
    seconds = getattr(period.part.value, "seconds", period.part.value)
    if not seconds or not clause.has(*WRITES, *MODEL):
        return clause
    rate = Rate(size.part.value.amount / seconds, size.part.value.measure)
    start, end = min(size.start, period.start), max(size.end, period.end)
    mark = assumed(Assumed.CONVERSION).over(start, end)
    speed = Token(Candidate("speed", rate, size.part.source, start, end, (mark,)))
    notes.use(size, period)
    return replace(
        clause, tokens=[speed if t is size else t for t in clause.tokens if t is not period]
    )


def _is_a_bare_speed(clause: Clause, token: Token, meant: Sequence[int]) -> bool:
    is_bare = token.is_("number", "scaled") and not meant and not _has_other_words(clause)
    return is_bare and not _sign(clause, token)


def _has_other_words(clause: Clause) -> bool:
    known = (*_IDLE, *MODEL, *WRITES, "at", "from", "instead-of", "no-time", "this-set-up")
    return any(token.is_word and not token.is_(*known) for token in clause.tokens)


def _unit_after(clause: Clause, token: Token, *kinds: str) -> Token | None:
    """The unit of "2 more loops"."""
    cue = clause.after(token) if token.is_("count", "number") else None
    unit = clause.after(cue) if cue and cue.is_(*UP, *DOWN) else None
    return unit if unit and unit.is_(*kinds) else None


def _sign(clause: Clause, token: Token) -> int:
    """1 or -1 if the amount is a difference, as in "2 minutes less"; 0 if it is the new value."""
    before, after = clause.before(token, "hedge", "article"), clause.after(token)
    is_a_target = (before and before.is_("to")) or token.text.startswith(
        tuple(spellings("to", "up-to"))
    )
    if is_a_target and not clause.has("adding"):
        return 0
    cues = (
        [after] if after and after.text.isascii() and not after.is_("raising", "lowering") else []
    )
    is_near = before and (before.is_("raising", "lowering", "adding") or not before.text.isascii())
    cues += [before] if before and is_near else []
    if (before and before.is_("margin")) or clause.has("adding"):
        cues += clause.tokens
    is_a_speed = token.is_(*SPEEDS, "new-speed")
    if before and before.is_("another"):
        return 1
    if before and before.is_("aspect") and (verb := clause.before(before)):
        cues.append(verb)
    for cue in cues:
        pace = cue.is_(*FASTER) - cue.is_(*SLOWER)
        if sign := cue.is_(*UP) - cue.is_(*DOWN) or (pace if is_a_speed else -pace):
            return sign
    return 0


def _moved(
    clause: Clause, token: Token, old: Fraction, said: Fraction, allowed: limits.Range, notes: Notes
) -> Fraction:
    """The new value: `said` itself, or `old` moved by it if it is a difference."""
    sign = _sign(clause, token)
    value = notes.checked(token, old + sign * said, allowed) if sign else said
    if sign:
        slots = {"duration": Slot.TIME, "speed": Slot.SPEED, "loops": Slot.LOOPS}
        slot = slots.get(allowed.quantity, Slot.BUDGET)
        notes.suppose(
            Assumed.ROLE, clause, slot, Budget(int(value)) if slot is Slot.BUDGET else value
        )
    return value


def _new_speed(
    clause: Clause, token: Token, job: Job, meant: Sequence[int], settings: WholeFlow, notes: Notes
) -> Iterator[Change]:
    speed = notes.take(token, Slot.SPEED, notes.settler.speed)
    reading = {n: step for n, step in enumerate(job.leaves) if isinstance(step, Input)}
    if reading and ((meant and {*meant} <= {*reading}) or (not meant and clause.has("reads"))):
        yield from (
            NewStep(n, _at_speed(reading[n], speed, token, notes)) for n in meant or reading
        )
        return
    is_bare = not isinstance(token.part.value, Rate) and not clause.has(*MODEL)
    if is_bare and meant and all(isinstance(job.leaves[n], Fixed) for n in meant):
        raise cannot_read(Code.AMBIGUOUS, token, "role")
    today = {step.speed for step in job.leaves if isinstance(step, Written)}
    if _sign(clause, token):
        if len(today) > 1 or not (old := today.pop()):
            raise cannot_read(Code.UNCLEAR_STEP, clause)
        speed = _moved(clause, token, old, speed, limits.SPEED, notes)
    settings.imagine(ToSpeed(speed), token)


def _scaled(
    clause: Clause, token: Token, job: Job, meant: Sequence[int], settings: WholeFlow, notes: Notes
) -> Iterator[Change]:
    def factor(part: Candidate) -> Times:
        value = part.value.factor if isinstance(part.value, Times) else part.value
        if token.is_("percentage"):
            if not (sign := _sign(clause, token)):
                raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
            value = 1 + sign * value / 100
        return Times(notes.settler.within(part, value, limits.FACTOR))

    times = notes.take(token, Slot.WHAT_IF, factor).factor
    is_of_speed = token.is_("factor") or clause.has(*FASTER, "speed-label")
    is_of_speed &= not token.is_("percentage") or clause.has("speed-label")
    if clause.has(*MODEL) and not clause.has(*READS):
        meant = [n for n in meant if not isinstance(job.leaves[n], Input)]  # It means the writing.
    is_of_the_model = clause.has(*MODEL) and all(isinstance(job.leaves[n], Written) for n in meant)
    if not meant or (is_of_the_model and not clause.has("longer", "as-many")):
        if _has_other_words(clause) and not clause.has(*MODEL):
            meant = _the_only(clause, job, Fixed)
        else:
            if token.is_("times-over") and token.text[0].isalpha() and len(clause.tokens) == 1:
                raise cannot_read(Code.AMBIGUOUS, token, "role")
            is_time = (
                clause.has("longer", "of-time") or token.is_("percentage")
            ) and not is_of_speed
            times = notes.checked(token, 1 / times if is_time else times, limits.FACTOR)
            settings.imagine(Times(times), token)
            return
    if not is_of_speed and token.is_("multiple", "times-over") and not clause.has("longer"):
        is_of_speed = notes.either(Assumed.ROLE, clause, "faster", "longer") == "faster"
    if len(meant) > 1:
        notes.suppose(Assumed.ROLE, clause, Slot.SHAPE, "several")
    for index in meant:
        yield NewStep(index, _stretched(job.leaves[index], times, is_of_speed, token, notes))


def _stretched(step: Step, times: Fraction, is_of_speed: bool, token: Token, notes: Notes) -> Step:
    if isinstance(step, Fixed | ModelTime):
        seconds = step.seconds / times if is_of_speed else step.seconds * times
        return replace(step, seconds=notes.checked(token, seconds, limits.DURATION))
    if not is_of_speed:
        tokens = notes.checked(token, Fraction(round(step.tokens * times)), limits.TOKENS)
        return replace(step, tokens=int(tokens))
    if not step.speed:
        raise cannot_read(Code.MISSING_VALUE, token, "reading")
    return _at_speed(step, step.speed * times, token, notes)


def _at_speed(step: Writing | Input, speed: Fraction, token: Token, notes: Notes) -> Step:
    """The step at a new speed. A canonical line gives that as a time, which has limits too."""
    changed = replace(step, speed=notes.checked(token, speed, limits.SPEED))
    notes.checked(token, changed.seconds, limits.PERIOD)
    return changed


def _the_only(clause: Clause, job: Job, kind: type) -> list[int]:
    """The index of the job's only step of this kind, in a list; otherwise it is refused.

    With no step named, a word such as "checking" can mean only the one step of its kind.
    """
    found = [n for n, step in enumerate(job.leaves) if isinstance(step, kind)]
    is_general = all(
        t.text in spellings("any-check") for t in clause.all("word", "checking", "tool")
    )
    is_fitting = kind is not Fixed or (clause.has("checking", "human") and is_general)
    if len(found) != 1 or not is_fitting:
        raise cannot_read(Code.UNCLEAR_STEP, clause)
    return found


def _new_amounts(
    clause: Clause, token: Token, job: Job, meant: Sequence[int], notes: Notes
) -> Iterator[Change]:
    """A new time or size for each step meant. Steps of one name are one step done again."""
    unit = _unit_after(clause, token, "unit", "token")
    is_time = token.is_("time") or bool(unit and unit.is_("unit"))
    types = (Fixed, ModelTime) if is_time else (Writing, Input)
    fitting = [n for n in meant if isinstance(job.leaves[n], types)] or meant
    if not fitting:
        has_a_time = any(isinstance(step, ModelTime) for step in job.leaves)
        written = ModelTime if has_a_time else Writing
        timed = written if clause.has(*MODEL, *WRITES) else Fixed
        fitting = _the_only(
            clause,
            job,
            timed if is_time else Input if clause.has(*READS) and not clause.has("in") else Writing,
        )
    if len({job.leaves[n].name.casefold() or n for n in fitting}) > 1:
        raise cannot_read(Code.UNCLEAR_STEP, clause)
    for index in fitting:
        yield NewStep(index, _resized(clause, token, job.leaves[index], unit, notes))


def _resized(clause: Clause, token: Token, step: Step, unit: Token | None, notes: Notes) -> Step:
    is_time = token.is_("time") or bool(unit and unit.is_("unit"))
    if not is_time and isinstance(step, Writing | Input):
        said = Fraction(notes.take(token, Slot.BUDGET, notes.settler.budget).tokens)
        tokens = _moved(clause, token, Fraction(step.tokens), said, limits.TOKENS, notes)
        return replace(step, tokens=int(tokens))
    if not is_time:
        raise cannot_read(Code.UNCLEAR_STEP, clause)
    said = notes.take(token, Slot.TIME, notes.settler.seconds) * (_seconds_in(unit) if unit else 1)
    seconds = _moved(clause, token, step.seconds, said, limits.DURATION, notes)
    if isinstance(step, Fixed | ModelTime):
        return replace(step, seconds=seconds)
    speed = step.tokens / notes.checked(token, seconds, limits.PERIOD)
    return replace(step, speed=notes.checked(token, speed, limits.SPEED))


def _seconds_in(unit: Token) -> Fraction:
    return Fraction(str(spellings("unit")[unit.text]))


def _new_loops(clause: Clause, token: Token, job: Job, notes: Notes) -> Change:
    try:
        today = Fraction(list(job.groups())[the_loop(job)].loops)
    except ValueError:
        raise cannot_read(Code.UNCLEAR_STEP, clause) from None
    said = Fraction(runs(token, notes))
    return NewLoops(int(_moved(clause, token, today, said, limits.LOOPS, notes)))


def _in_words(
    clause: Clause, job: Job, meant: Sequence[int], settings: WholeFlow, notes: Notes
) -> Iterator[Change]:
    """A change with no figure: a step is skipped, or steps overlap, or writing is instant."""
    steps = job.leaves
    meant = meant if _has_other_words(clause) or clause.has("quoted") else ()
    is_of_writing = all(isinstance(steps[n], Written) for n in meant) and not (
        not meant and _has_other_words(clause)
    )
    if clause.has("together", "while"):
        named = names.all_meant_by(clause, job.names)
        if len(named) < 2 or named[-1] - named[0] >= len(named):
            raise cannot_read(Code.UNCLEAR_STEP, clause)
        yield Overlap(named[0], named[-1])
    elif clause.has("no-time") and is_of_writing:
        settings.imagine(Instant(), clause)
    elif clause.has("no-time", "removing", "negation") and (meant or not clause.has(*MODEL)):
        if clause.has("loop-noun", "retries") and not meant:
            yield NewLoops(1)
            return
        if len(meant) != 1 or not isinstance(step := steps[meant[0]], Fixed):
            raise cannot_read(Code.UNCLEAR_STEP, clause)
        yield NewStep(meant[0], replace(step, seconds=Fraction(0)))
    elif meant and not is_of_writing:
        raise cannot_read(Code.VAGUE, clause)
