"""Which clauses say something other than what the job is today."""

from collections.abc import Sequence

from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.clauses import IN_TURN, SUPPOSING, Clause
from stillscarce_core.reader.flows.notes import cannot_read
from stillscarce_core.reader.flows.tokens import MODEL, WRITES, Token
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code

_UNTELLING = ("could", "would", "linking", "plain", "definite", "owner", "correcting")


def imagined_among(clauses: Sequence[Clause], *, has_steps: bool = False) -> set[Clause]:
    """The clauses that are what-ifs, or are joined to one by "and".

    `has_steps` is whether an earlier flow has already given steps.
    """
    found: set[Clause] = set()
    has_model, has_a_check = False, has_steps
    for before, clause in zip([None, *clauses], clauses, strict=False):
        is_joined = before in found and (
            _continues(before, clause) or _retimes(before, clause, clauses, found)
        )
        is_joined |= _has_loops_with_its_speed(before, clause)
        is_compared = _is_compared(before, clause) or (has_model and is_of_another_model(clause))
        is_implied = _might_be(clause, clauses) or _alters_a_step(before, clause, clauses)
        is_said = clause.is_what_if or _supposes(clause, has_steps)
        is_said &= has_a_check or not _gives_the_check(clause)
        if is_joined or is_compared or is_implied or is_said:
            found.add(clause)
        has_steps |= bool(clause.amounts or clause.inner)
        has_a_check |= clause.has("time", "number", "checking", "human") or bool(clause.inner)
        has_model |= bool(clause.amounts) and clause.has(*MODEL)
    return found


def is_of_another_model(clause: Clause) -> bool:
    """Whether the clause gives the time that a different model would take."""
    is_other = clause.has("other-model") or (clause.has(*MODEL) and clause.has("would"))
    return is_other and any(amount.is_("time") for amount in clause.amounts)


def _gives_the_check(clause: Clause) -> bool:
    """Whether it is "if I check it for 5 minutes", which with no check before it changes none."""
    is_a_check = clause.has("checking") and not clause.has(*MODEL, *WRITES, "adding", "wondering")
    return (
        is_a_check and not clause.is_what_if and [t.kinds for t in clause.quantities] == [{"time"}]
    )


def _continues(before: Clause | None, clause: Clause) -> bool:
    is_unfinished = before is not None and before.is_talk and not before.is_question
    is_asked = bool(clause.amounts) and "question" in clause.closing
    is_joined = is_unfinished or is_asked or bool(clause.joint & {"list", "plus", "while"})
    return is_joined and "stop" not in clause.joint


def _has_loops_with_its_speed(before: Clause | None, clause: Clause) -> bool:
    """Whether it is, or ends, the likes of "what if 8000 tok/s and 3 loops"."""
    if not clause.has("loops") or clause.amounts:
        return False
    speeds = (before if before and clause.joint == {"list"} else clause).all("new-speed")
    is_supposed = any(speed.opens_with("what-if") for speed in speeds)
    is_added = any(loops.text.split()[0] in spellings("and") for loops in clause.all("loops"))
    return is_supposed and (is_added or clause.joint == {"list"})


def _retimes(
    before: Clause | None, clause: Clause, clauses: Sequence[Clause], imagined: set[Clause]
) -> bool:
    """Whether the clause lists another of the steps in "what if CI was 1m, review 2m"."""
    if not (before and before.amounts and clause.amounts) or clause.joint & {"stop", *IN_TURN}:
        return False
    if not any(other.has(*SUPPOSING) for other in imagined):
        return False  # "Agent 5m vs 2m, tests 4m" goes on with the job.
    steps = [c for c in clauses[: clauses.index(before)] if c.amounts and c not in imagined]
    return names.repeats_a_name(clause, steps)


def _might_be(clause: Clause, clauses: Sequence[Clause]) -> bool:
    """Whether it is the likes of "CI could be 2m", and there is a step called CI."""
    if clause is clauses[0] and clause.amounts and clause.has("wondering"):
        return names.mentions_one_of(clause, [other for other in clauses[1:] if other.amounts])
    is_asked = clause.has("correcting") and clause.has("asks:result")
    if not clause.amounts or not (
        is_asked or any(c.text.isascii() for c in clause.all("could", "would"))
    ):
        return False
    earlier = [other for other in clauses[: clauses.index(clause)] if other.amounts]
    return bool(said := _subject(clause)) and any(said <= _subject(step) for step in earlier)


def _alters_a_step(before: Clause | None, clause: Clause, clauses: Sequence[Clause]) -> bool:
    """Whether it names an earlier step with a word for changing it: "shave 45s off the build"."""
    is_asked = clause.has("asks:result", "asks:time", "question-mark", "trying", "could", "wanting")
    is_denied = any(not cue.is_("removing") for cue in clause.all("negation"))
    is_dropped = clause.has("removing") and (is_asked or clause.is_question) and not is_denied
    is_dropped |= clause.opens_with("removing") and clause.joint == {"comma", "list"}
    is_tried = clause.has("trying") or clause.opens_with(*SUPPOSING) or _ends_by_asking(clause)
    is_joined = "list" in clause.joint and before is not None and before.has("new-speed")
    if not (is_dropped if clause.is_talk else moves_something(clause) or is_joined or is_tried):
        return False
    earlier = [other for other in clauses[: clauses.index(clause)] if other.amounts]
    return names.mentions_one_of(clause, earlier) and not clause.joint & IN_TURN


def moves_something(clause: Clause) -> bool:
    """Whether it has the likes of "cut … to" or "raise … by"."""
    return clause.has("lowering", "raising") and clause.has("to", "margin", "lesser", "of-time")


def _ends_by_asking(clause: Clause) -> bool:
    """Whether Chinese asks "what then?" after an amount. In English such words also name steps."""
    if not clause.amounts or (last := clause.tokens[-1]).text.isascii():
        return False
    return last.is_("asks:result") or (last.is_("question-mark") and clause.has("change-it"))


def _subject(clause: Clause) -> frozenset[str]:
    """The stems of the telling words before the clause's amount."""
    words = (t for t in clause.tokens if t.is_word and t.start < clause.amounts[0].start)
    return names.stems(" ".join(word.text for word in words if not word.is_(*_UNTELLING)))


def _is_compared(before: Clause | None, clause: Clause) -> bool:
    if not (before and before.amounts and clause.amounts and "against" in clause.joint):
        return False
    if any(token.text in spellings("or") for token in clause.joint_tokens):
        raise cannot_read(Code.RANGE, (before.span[0], clause.span[1]))
    return True


def _supposes(clause: Clause, has_steps: bool) -> bool:
    """Whether the clause is a what-if by its own words.

    An "if" before any step supposes the job itself, and "say 5 minutes" is only a hedge.
    """
    is_lowered = clause.has("could") and clause.has("to", "lesser", "lowering", "squeezing")
    if has_steps and is_lowered and clause.amounts:
        return True
    if has_steps and any(_is_brought_down_to(clause, amount) for amount in clause.amounts):
        return True
    is_first = not has_steps and bool(clause.amounts)
    is_hedge = all(token.is_("linking") for token in clause.all(*SUPPOSING))
    is_hedge &= not any(
        word.is_("subject") for word in map(clause.after, clause.all(*SUPPOSING)) if word
    )
    is_a_retry = clause.has("chance") and clause.has("loops", "retried")
    is_a_retry &= not clause.has("wondering")
    return not (is_first or is_hedge or is_a_retry)


def _is_brought_down_to(clause: Clause, amount: Token) -> bool:
    to = clause.before(amount, "hedge")
    way = clause.before(to) if to and to.is_("to") else None
    return way is not None and way.is_("lesser")
