"""Words with no figure that are about an earlier step: "the review is only on the last loop"."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Candidate, Slot
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.tokens import Token
from stillscarce_core.reader.lexicon import any_of
from stillscarce_core.refusal import Code

_IN_ONE_LOOP = pattern(
    rf"{any_of('only-in')}.*{any_of('first-or-last')}|{any_of('first-or-last')} {any_of('only-in')}"
)
_ONE_TIME = pattern(rf"{any_of('only-in')}.*{any_of('one-time')}")
_UNDOING = pattern(any_of("undoing"))


def with_afterthoughts(
    clauses: Sequence[Clause], imagined: Collection[Clause], notes: Notes
) -> list[Clause]:
    """The clauses, with each "only once" on its step. One that drops or adds a run is refused."""
    kept: list[Clause] = []
    for clause in clauses:
        is_talk = clause.is_talk and clause not in imagined and not clause.is_question
        is_once = is_talk and says_once(clause)
        is_altering = is_talk and (clause.has("in-part") or clause.says(_UNDOING))
        steps = (
            [c for c in kept if c.amounts and c not in imagined] if is_once or is_altering else []
        )
        meant = [step for step in steps if names.repeats_a_name(clause, [step])]
        if not meant:
            kept.append(clause)
        elif is_once and len(meant) == 1 and _can_be_once(meant[0], clause):
            kept[kept.index(meant[0])] = _once(meant[0])
            notes.suppose(Assumed.REPEATS, clause, Slot.SHAPE, "once")
        else:
            raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
    return kept


def says_once(clause: Clause) -> bool:
    """Whether it says that something is done in only one of the loops."""
    return clause.has("once") or clause.says(_IN_ONE_LOOP) or clause.says(_ONE_TIME)


def _can_be_once(step: Clause, said: Clause) -> bool:
    is_overlapped = "while" in step.joint | step.closing or step.has("together")
    return not (is_overlapped or said.has("negation", "in-part", "removing"))


def _once(step: Clause) -> Clause:
    last = step.tokens[-1]
    once = Token(Candidate("once", "", last.part.source, last.end, last.end))
    return replace(step, tokens=[*step.tokens, once])
