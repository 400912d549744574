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
_EXCEPT = pattern(any_of("except"))
_UNDOING = pattern(any_of("undoing"))


def with_afterthoughts(
    clauses: Sequence[Clause], imagined: Collection[Clause], notes: Notes
) -> list[Clause]:
    """The clauses, with each "only once" on its step. One that drops or adds a run is refused."""
    kept: list[Clause] = []
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        if clause not in imagined and (spared := _spared(clause, following, kept)):
            kept[kept.index(spared)] = _once(spared)
            notes.suppose(Assumed.REPEATS, spared, Slot.SHAPE, "once")
            kept += [replace(clause, tokens=clause.all("loops"))] * clause.has("loops")
            continue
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


def _spared(clause: Clause, following: Clause | None, earlier: Sequence[Clause]) -> Clause | None:
    """The step that the loops leave out: "everything except deploy happens 3 times"."""
    counted = following if following and clause.is_talk else clause
    figures = [token for token in counted.tokens if token.is_quantity]
    if not (figures and figures == counted.all("loops")[:1] and clause.says(_EXCEPT)):
        return None
    meant = [step for step in earlier if step.amounts and names.repeats_a_name(clause, [step])]
    is_plain = len(meant) == 1 and not _is_overlapped(meant[0]) and not clause.has("negation")
    return meant[0] if is_plain else None


def says_once(clause: Clause) -> bool:
    """Whether it says that something is done in only one of the loops."""
    return clause.has("once") or clause.says(_IN_ONE_LOOP) or clause.says(_ONE_TIME)


def _can_be_once(step: Clause, said: Clause) -> bool:
    is_another = said.has("negation", "in-part", "removing") or said.says(_UNDOING)
    return not (is_another or _is_overlapped(step))


def _is_overlapped(step: Clause) -> bool:
    return "while" in step.joint | step.closing or step.has("together")


def _once(step: Clause) -> Clause:
    last = step.tokens[-1]
    once = Token(Candidate("once", "", last.part.source, last.end, last.end))
    return replace(step, tokens=[*step.tokens, once])
