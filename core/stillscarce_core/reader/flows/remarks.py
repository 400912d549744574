"""The talk round a follow-up's figures. It may name their step, apologise, or keep a step."""

from collections.abc import Iterator, Sequence

from stillscarce_core.job import Job
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.clauses import IN_TURN, SUPPOSING, Clause
from stillscarce_core.reader.flows.loop_changes import says_one_loop
from stillscarce_core.reader.flows.notes import cannot_read
from stillscarce_core.reader.flows.old_values import follows_a_not
from stillscarce_core.reader.flows.tokens import PRICES, kinds
from stillscarce_core.refusal import Code

_CHANGING = kinds("removing together while no-time")
_NAMING = kinds("word checking handling tool quoted")


def without_remarks(clauses: Sequence[Clause], job: Job) -> list[Clause]:
    """The clauses that change something, each with the earlier words that say what it is about."""
    is_a_retort = all(token.is_("opens-on") for token in clauses[0].tokens if token.is_word)
    said = clauses[1:] if is_a_retort and clauses[0].is_talk and clauses[1:] else clauses
    if changing := [clause for clause in _joined(said, job) if not _changes_nothing(clause)]:
        return changing
    raise cannot_read(Code.VAGUE, said[-1])


def _joined(clauses: Sequence[Clause], job: Job) -> Iterator[Clause]:
    last = clauses[0]
    for clause in clauses[1:]:
        if _completes(last, clause, job):
            tokens = [*last.tokens, *clause.joint_tokens, *clause.tokens]
            last = Clause(last.joint, tokens, clause.closing, joint_tokens=last.joint_tokens)
        else:
            yield last
            last = clause
    yield last


def _completes(last: Clause, clause: Clause, job: Job) -> bool:
    """Whether the two say one thing: "review is wrong, it is 22 min", "not 3 loops, 5"."""
    if clause.joint & {*IN_TURN, "while"} or last.has("left-alone"):
        return False
    if _only_denies(last) != _only_denies(clause) and not (last.is_talk or clause.is_talk):
        return not (_only_denies(last) and clause.has(*_NAMING) and last.has(*_NAMING))
    if not last.is_talk or clause.has(*_NAMING) or names.all_meant_by(clause, job.names):
        return False
    has_a_topic = bool(names.all_meant_by(last, job.names))
    if clause.is_talk:
        return has_a_topic and clause.has("removing") and not clause.has("negation", "loop-noun")
    is_a_setting = bool(clause.deadline) or clause.has("loops", *PRICES)
    is_a_lead_in = not is_a_setting and (has_a_topic or last.has(*SUPPOSING))
    return is_a_lead_in and not last.has(*_CHANGING) and not says_one_loop(last)


def _only_denies(clause: Clause) -> bool:
    figures = clause.quantities
    return len(figures) == 1 and follows_a_not(clause, figures[0])


def _changes_nothing(clause: Clause) -> bool:
    is_an_apology = clause.has("correcting") and not clause.has(*_CHANGING, *_NAMING[1:])
    is_kept = clause.has("left-alone") and not (clause.has("together") or "while" in clause.closing)
    is_idle = is_kept or is_an_apology
    # Its "what if" is for the clauses after it too.
    return clause.is_talk and is_idle and not (says_one_loop(clause) or clause.has(*SUPPOSING))
