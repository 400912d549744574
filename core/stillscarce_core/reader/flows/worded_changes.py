"""A what-if with no figure: a step is skipped, steps overlap, or writing is instant."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from stillscarce_core.job import Fixed, Job, Written
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.comparatives import FASTER, SLOWER
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.afterthoughts import says_once
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.loop_changes import (
    LOOP_WORDS,
    one_loop,
    says_one_loop,
)
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.settings import WholeFlow
from stillscarce_core.reader.flows.targets import (
    has_other_words,
    is_about_length,
)
from stillscarce_core.reader.flows.tokens import MODEL, kinds
from stillscarce_core.reader.lexicon import any_of, spellings
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import (
    Change,
    Instant,
    NewLoops,
    NewStep,
    Overlap,
)

_NOT_DONE = pattern(
    rf"{any_of('negation')}(?: [a-z]+)?? ?{any_of('taking-place')}|{any_of('needless')}"
)
_WHICH_TIME = pattern(any_of("first-or-last"))
_BEFORE_A_VERB = kinds("plain linking wanting needs to")
_BEFORE_A_LOOP = kinds("at in definite")


def in_words(
    clause: Clause, job: Job, meant: Sequence[int], settings: WholeFlow, notes: Notes
) -> Iterator[Change]:
    """The changes that a clause with no quantity makes."""
    if _leaves_it_alone(clause):
        return
    refuse_if_denied(clause)
    steps = job.leaves
    meant = meant if has_other_words(clause) or clause.has("quoted", "waiting") else ()
    is_of_writing = all(isinstance(steps[n], Written) for n in meant) and not (
        not meant and has_other_words(clause)
    )
    if says_once(clause) and meant and not clause.has("removing"):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
    if says_once(clause) and job.loops > 1 and not (meant or clause.has("word", "removing")):
        yield NewLoops(1)  # "What if only once"
    elif clause.has("together", "while"):
        named = names.all_meant_by(clause, job.names)
        if len(named) < 2 or named[-1] - named[0] >= len(named):
            raise cannot_read(Code.UNCLEAR_STEP, clause)
        yield Overlap(named[0], named[-1])
    elif clause.has("no-time") and is_of_writing:
        settings.imagine(Instant(), clause)
    elif clause.has("no-time", "removing", "negation") and (meant or not clause.has(*MODEL)):
        if not (clause.has("no-time", "removing") or clause.says(_NOT_DONE)):
            raise cannot_read(Code.VAGUE, clause)  # "The review isn't wrong" skips nothing.
        if clause.has("loop-noun", "retries") and not meant:
            yield NewLoops(1)
            return
        if not meant or (len(meant) > 1 and not clause.has("list")):
            raise cannot_read(Code.UNCLEAR_STEP, clause)
        for index in meant:
            if not isinstance(step := steps[index], Fixed):
                raise cannot_read(Code.UNCLEAR_STEP, clause)
            check_the_removal(clause, " ".join(job.names[n] for n in meant), notes)
            yield NewStep(index, replace(step, seconds=Fraction(0)))
    elif all(isinstance(steps[n], Written) for n in meant) and says_one_loop(clause):
        yield one_loop(clause, job, notes)
    elif (meant and not is_of_writing) or _leaves_its_change_open(clause):
        raise cannot_read(Code.VAGUE, clause)
    elif clause.has(*FASTER) or (
        _is_wondered(clause) and (clause.has("other-set-up") or has_other_words(clause))
    ):
        notes.suppose(Assumed.LEFT_OUT, clause)  # It has no figure, so the usual what-if stands.


def _leaves_it_alone(clause: Clause) -> bool:
    """Whether it is "keep the review", or the end of "skip CI, not review"."""
    opening = clause.tokens[0]
    is_a_contrast = opening.text in spellings("no-longer") and not opening.is_("removing", "past")
    is_kept = clause.has("left-alone") or is_a_contrast
    return is_kept and not clause.has("list", "removing", "no-time", "together")


def refuse_if_denied(clause: Clause) -> None:
    """Refuse the likes of "don't skip the review", which would otherwise skip it."""
    for denial in clause.all("negation"):
        cue = clause.after(denial, *_BEFORE_A_VERB)
        if cue and cue.is_("removing", "no-time", "adding"):
            raise cannot_read(Code.NEGATED, clause)


def check_the_removal(clause: Clause, name: str, notes: Notes) -> None:
    """Refuse to drop a step only sometimes, and state it if other words could mean otherwise."""
    refuse_if_denied(clause)
    named = names.stems(fold(name))
    others = [t for t in clause.tokens if t.is_word and named.isdisjoint(names.stems(t.text))]
    if any(t.is_("so-much-of-it", "longer", "greater", *SLOWER) for t in others):
        raise cannot_read(Code.VAGUE, clause)  # "If the tests weren't so slow"
    is_in_some_loops = any(t.is_(*LOOP_WORDS) for t in others) and clause.has(*_BEFORE_A_LOOP)
    cues = (t for t in others if clause.before(t) not in clause.all("definite"))  # "The flaky CI"
    is_in_some_loops |= clause.says(_WHICH_TIME)
    is_spared = any(t.text in spellings("but") for t in others)  # "Everything but CI"
    if is_in_some_loops or is_spared or any(cue.is_("chance", "once", "in-part") for cue in cues):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
    if any(t.is_("word", "carry-on") and not t.is_("removing", "correcting") for t in others):
        notes.suppose(Assumed.ROLE, clause, Slot.SHAPE, "skipped")


def _is_wondered(clause: Clause) -> bool:
    return clause.has("wondering") or not clause.tokens[0].text.isascii()  # Not "if it passes"


def _leaves_its_change_open(clause: Clause) -> bool:
    """Whether it imagines a change other than faster writing, and gives no figure for it."""
    is_of_the_job = clause.has(*LOOP_WORDS, "open-count") or is_about_length(clause)
    is_moved = clause.has("greater", "lesser", "adding") and not clause.has(
        *MODEL, *FASTER, "speed-label"
    )
    return _is_wondered(clause) and (is_of_the_job or is_moved or clause.has(*SLOWER))
