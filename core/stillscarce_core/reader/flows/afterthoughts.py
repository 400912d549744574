"""Words with no figure that are about an earlier step: "the review is only on the last loop"."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Candidate, Slot
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.clauses import PLACING, Clause, ends_in_a_what_if
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.tokens import MODEL, REPEATS, WRITES, Token, kinds
from stillscarce_core.reader.lexicon import any_of
from stillscarce_core.refusal import Code

_IN_ONE_LOOP = pattern(
    rf"{any_of('only-in')}.*{any_of('first-or-last')}|{any_of('first-or-last')} {any_of('only-in')}"
)
_ONE_TIME = pattern(rf"{any_of('only-in')}.*{any_of('one-time', 'once')}|{any_of('once-will-do')}")
_OF_A_STEP = (*kinds("checking tool unit a-while identifier quoted colon"), *WRITES, *MODEL)
_LONGEST_WITH_NO_NAME = 5
_EXCEPT = pattern(any_of("except"))
_UNDOING = pattern(any_of("undoing"))


def with_afterthoughts(
    clauses: Sequence[Clause], imagined: Collection[Clause], notes: Notes
) -> list[Clause]:
    """The clauses, with each "only once" on its step. One that drops or adds a run is refused."""
    kept: list[Clause] = []
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        steps = [] if clause.amounts else [c for c in kept if c.amounts and c not in imagined]
        if clause in imagined or clause.is_question:
            kept.append(clause)
        elif spared := _spared(clause, following, steps):
            kept[kept.index(spared)] = _once(spared, spared, notes)
            kept += [replace(clause, tokens=clause.all("loops"))] * clause.has("loops")
        elif clause.is_talk and (meant := _altered(clause, steps, kept[-1:])):
            if len(meant) > 1 or not (says_once(clause) and _can_be_once(meant[0], clause)):
                raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
            kept[kept.index(meant[0])] = _once(meant[0], clause, notes)
        elif _is_for_one_loop(clause, clauses):
            kept.append(_once(clause, clause, notes))
        else:
            kept.append(clause)
    return kept


def _altered(talk: Clause, steps: Sequence[Clause], last: Sequence[Clause]) -> list[Clause]:
    """The steps that talk drops, repeats or does only once: those it names, or else the last."""
    is_once = says_once(talk)
    is_dropped = any(not cue.is_("opens-on") for cue in talk.all("removing"))
    if not (is_once or is_dropped or talk.has("in-part") or talk.says(_UNDOING)):
        return []
    named = [step for step in steps if names.repeats_a_name(talk, [step])]
    return named or [step for step in last if step in steps and _is_only_once(talk)]


def _is_only_once(talk: Clause) -> bool:
    """Whether it is "I only do that once", and no step whose time went unread."""
    is_short = names.length_in_words(talk.tokens) <= _LONGEST_WITH_NO_NAME
    is_a_step = talk.has(*_OF_A_STEP) or bool(talk.joint & PLACING)
    return is_short and not is_a_step and talk.says(_ONE_TIME)


def _is_for_one_loop(step: Clause, clauses: Sequence[Clause]) -> bool:
    """Whether a step's own words put it in one loop: "sign-off 10m, only in the last round"."""
    is_said = bool(step.amounts) and not step.has("once", *REPEATS) and says_once(step)
    is_looped = is_said and any(clause.has("loops") for clause in clauses)
    return is_looped and _can_be_once(step, step) and not ends_in_a_what_if(clauses)


def _spared(clause: Clause, following: Clause | None, earlier: Sequence[Clause]) -> Clause | None:
    """The step that the loops leave out: "everything except deploy happens 3 times"."""
    counted = following if following and clause.is_talk else clause
    figures = counted.quantities
    if not (figures and figures == counted.all("loops")[:1] and clause.says(_EXCEPT)):
        return None
    meant = [step for step in earlier if names.repeats_a_name(clause, [step])]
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


def _once(step: Clause, said: Clause, notes: Notes) -> Clause:
    notes.suppose(Assumed.REPEATS, said, Slot.SHAPE, "once")
    last = step.tokens[-1]
    once = Token(Candidate("once", "", last.part.source, last.end, last.end))
    return replace(step, tokens=[*step.tokens, once])
