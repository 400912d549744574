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
from stillscarce_core.reader.flows.directions import is_a_scale, moved, scale_of, sign_of
from stillscarce_core.reader.flows.loop_changes import (
    LOOP_WORDS,
    new_loops,
    one_loop,
    says_one_loop,
)
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.settings import WholeFlow
from stillscarce_core.reader.flows.tokens import SIZES, SPEEDS, Token, kinds
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.questions.sentence import DOWN, FASTER, SLOWER, UP
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import (
    Change,
    Instant,
    NewLoops,
    NewStep,
    Overlap,
    Times,
    ToSpeed,
)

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
    # In "it takes a third of the time", the last words are no chance.
    shares = [clause.after(token) for token in clause.tokens if is_a_scale(token)]
    is_a_chance = any(cue not in shares or not clause.has("timing") for cue in clause.all("chance"))
    if is_a_chance and not clause.has("loops", "retried"):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
    clause = _without_the_old_values(clause, notes)
    clause = _with_a_rate_as_a_speed(clause, notes)
    meant = beside or _steps_meant(clause, job)
    for token in notes.unused_quantities(clause):
        if _is_of_the_loops(clause, token, job, meant):
            yield new_loops(clause, token, job, notes)
        elif is_a_scale(token):
            yield from _scaled(clause, token, job, meant, settings, notes)
        elif _has_no_unit(token) and _is_about_length(clause):
            yield from _new_amounts(clause, token, job, meant, notes)
        elif token.is_("new-speed", *SPEEDS) or _is_a_bare_speed(clause, token, meant):
            yield from _new_speed(clause, token, job, meant, settings, notes)
        elif token.is_("time", *SIZES) or _unit_after(clause, token, "unit", "token"):
            yield from _new_amounts(clause, token, job, meant, notes)
    if clause.is_talk:
        yield from _in_words(clause, job, meant, settings, notes)


def _has_no_unit(token: Token) -> bool:
    return token.is_("number", "scaled", "new-speed") and isinstance(token.part.value, Fraction)


def _is_of_the_loops(clause: Clause, token: Token, job: Job, meant: Sequence[int]) -> bool:
    """Whether it counts loops, or is a figure in a clause that names nothing else."""
    if token.is_("loops", "retried") or _unit_after(clause, token, "loop-noun"):
        return True
    is_of_a_step = any(isinstance(job.leaves[n], Fixed) for n in meant)
    is_a_pace = token.is_("factor") and token.text not in spellings("so-much")
    if not clause.has(*LOOP_WORDS) or is_of_a_step or is_a_pace or clause.has(*MODEL):
        return False
    return _has_no_unit(token) or is_a_scale(token)


def _steps_meant(clause: Clause, job: Job) -> Sequence[int]:
    """The step that the clause names best; or with an "and" in it, every one that it names."""
    listed = names.all_meant_by(clause, job.names) if clause.has("list") else ()
    return listed if len(listed) > 1 else names.meant_by(clause, job.names)


def _without_the_old_values(clause: Clause, notes: Notes) -> Clause:
    """The clause, with the figures that only say what is today counted as used.

    Such is the 25 of "from 25 to 10 minutes" and of "10 instead of 25".
    """
    if not clause.has("from", "instead-of", "set-speed"):
        return clause
    tokens, has_two = list(clause.tokens), sum(t.is_quantity for t in clause.tokens) > 1
    for place, token in enumerate(clause.tokens):
        before = clause.before(token, "hedge", "article", "definite")
        is_old = before and before.is_("from", "instead-of") and token.is_quantity
        if is_old and token.part.has(Code.RANGE) and token.others:
            new = token.others[0]
            tokens[place] = Token(Candidate(new.kind, new.value, new.source, new.start, new.end))
            notes.use(token)
        elif has_two and (is_old or token.text.split()[0] in spellings("from")):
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
    return is_bare and not sign_of(clause, token)


def _has_other_words(clause: Clause) -> bool:
    known = (*_IDLE, *MODEL, *WRITES, "at", "from", "instead-of", "no-time", "this-set-up")
    return any(token.is_word and not token.is_(*known) for token in clause.tokens)


def _unit_after(clause: Clause, token: Token, *kinds: str) -> Token | None:
    """The unit of "2 more loops"."""
    cue = clause.after(token) if token.is_("count", "number") else None
    unit = clause.after(cue) if cue and cue.is_(*UP, *DOWN) else None
    return unit if unit and unit.is_(*kinds) else None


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
    if sign_of(clause, token):
        if len(today) > 1 or not (old := today.pop()):
            raise cannot_read(Code.UNCLEAR_STEP, clause)
        speed = moved(clause, token, old, speed, limits.SPEED, notes)
    settings.imagine(ToSpeed(speed), token)


def _scaled(
    clause: Clause, token: Token, job: Job, meant: Sequence[int], settings: WholeFlow, notes: Notes
) -> Iterator[Change]:
    """A multiple of the model's speed, of what is written, or of the steps that are named."""
    times, is_of_speed = scale_of(clause, token, notes)
    steps = job.leaves
    if not is_of_speed and _is_about_length(clause):
        written = [n for n, step in enumerate(steps) if isinstance(step, Writing)]
        meant = [n for n in meant if isinstance(steps[n], Writing | Input)] or written
        is_of_speed = False
        if not meant:
            raise cannot_read(Code.UNCLEAR_STEP, clause)
    else:
        if clause.has(*MODEL) and not clause.has(*READS):
            meant = [n for n in meant if not isinstance(steps[n], Input)]  # It means the writing.
        is_all_written = all(isinstance(steps[n], Written) for n in meant)
        is_timed = is_of_speed is False and clause.has("of-time")
        is_of_the_model = (
            (clause.has(*MODEL) or is_timed) and is_all_written and not clause.has("longer")
        )
        if not (meant or clause.has(*MODEL)) and _has_other_words(clause):
            meant = _the_only(clause, job, Fixed)
        elif not meant or is_of_the_model or (clause.has(*MODEL) and clause.has("list")):
            if token.is_("times-over") and token.text[0].isalpha() and len(clause.tokens) == 1:
                raise cannot_read(Code.AMBIGUOUS, token, "role")
            speed = 1 / times if is_of_speed is False else times
            settings.imagine(Times(notes.checked(token, speed, limits.FACTOR)), token)
            meant = [n for n in meant if not isinstance(steps[n], Written)]
    if meant and is_of_speed is None and token.is_("multiple", "times-over"):
        is_of_speed = notes.either(Assumed.ROLE, clause, "faster", "longer") == "faster"
    if len(meant) > 1 and not clause.has("list"):
        notes.suppose(Assumed.ROLE, clause, Slot.SHAPE, "several")
    for index in meant:
        yield NewStep(index, _stretched(steps[index], times, bool(is_of_speed), token, notes))


def _is_about_length(clause: Clause) -> bool:
    """Whether it speaks of how much is written, and not of a speed or a time."""
    is_said = clause.has("amount-written", "token") or (
        clause.has("as-many") and clause.has(*WRITES)
    )
    return is_said and not clause.has("speed-label", "period", "of-time")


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
        step = _resized(clause, token, job.leaves[index], unit, notes)
        if is_time and _has_an_unknown_verb(clause, token, step):
            notes.suppose(Assumed.ROLE, clause, Slot.TIME, step.seconds)
        yield NewStep(index, step)


def _has_an_unknown_verb(clause: Clause, token: Token, step: Step) -> bool:
    """Whether a word before the time could make it a difference, for all that is known."""
    verb = clause.before(token, "hedge", "article")
    is_unknown = (
        verb is not None and verb.is_word and verb.is_("word") and verb.text not in spellings()
    )
    return bool(verb and is_unknown and not names.stems(verb.text) & names.stems(fold(step.name)))


def _resized(clause: Clause, token: Token, step: Step, unit: Token | None, notes: Notes) -> Step:
    is_time = token.is_("time") or bool(unit and unit.is_("unit"))
    if not is_time and isinstance(step, Writing | Input):
        said = Fraction(notes.take(token, Slot.BUDGET, notes.settler.budget).tokens)
        tokens = moved(clause, token, Fraction(step.tokens), said, limits.TOKENS, notes)
        return replace(step, tokens=int(tokens))
    if not is_time:
        raise cannot_read(Code.UNCLEAR_STEP, clause)
    said = notes.take(token, Slot.TIME, notes.settler.seconds) * (_seconds_in(unit) if unit else 1)
    seconds = moved(clause, token, step.seconds, said, limits.DURATION, notes)
    if isinstance(step, Fixed | ModelTime):
        return replace(step, seconds=seconds)
    speed = step.tokens / notes.checked(token, seconds, limits.PERIOD)
    return replace(step, speed=notes.checked(token, speed, limits.SPEED))


def _seconds_in(unit: Token) -> Fraction:
    return Fraction(str(spellings("unit")[unit.text]))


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
        if not meant or (len(meant) > 1 and not clause.has("list")):
            raise cannot_read(Code.UNCLEAR_STEP, clause)
        for index in meant:
            if not isinstance(step := steps[index], Fixed):
                raise cannot_read(Code.UNCLEAR_STEP, clause)
            yield NewStep(index, replace(step, seconds=Fraction(0)))
    elif all(isinstance(steps[n], Written) for n in meant) and says_one_loop(clause):
        yield one_loop(clause, job, notes)
    elif (meant and not is_of_writing) or _leaves_its_change_open(clause):
        raise cannot_read(Code.VAGUE, clause)


def _leaves_its_change_open(clause: Clause) -> bool:
    """Whether it imagines a change other than faster writing, and gives no figure for it."""
    is_asked = clause.has("wondering") or not clause.tokens[0].text.isascii()  # Not "if it passes"
    is_of_the_job = clause.has(*LOOP_WORDS, "open-count") or _is_about_length(clause)
    is_moved = clause.has("greater", "lesser", "adding") and not clause.has(
        *MODEL, *FASTER, "speed-label"
    )
    return is_asked and (is_of_the_job or is_moved)
