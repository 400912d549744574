"""Clauses whose figure is no step: a remark, a restatement or another case."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import ANY_WORK, READS, Actor
from stillscarce_core.reader.flows.clauses import (
    IN_TURN,
    PLACING,
    SEPARATORS,
    SUPPOSING,
    Clause,
    ends_in_a_what_if,
)
from stillscarce_core.reader.flows.loose_words import is_denied
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.steps import StepDraft
from stillscarce_core.reader.flows.tokens import MODEL, OTHER_WORK, SIZES, WRITES, kinds
from stillscarce_core.reader.flows.undone import (
    is_long_past,
    is_not_done,
    is_over_and_done,
    only_says_when,
    skips_the_last,
)
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.lexicon.lone_names import OF_A_SUM
from stillscarce_core.refusal import Code

_AN_ASIDE, _A_TOTAL, _A_STEP = ("aside", "step"), ("sum", "step"), ("step", "aside")
_A_PART = ("part", "step")
_NO_AUTHOR = (*OTHER_WORK, "reads", *MODEL)
_NO_WORK = kinds("linking plain hedge hedge-after timing article definite")


def without_asides(clauses: Sequence[Clause], notes: Notes) -> Sequence[Clause]:
    """The clauses that describe the job. Each of the others is noted as left out."""
    kept: list[Clause] = []
    for place, clause in enumerate(clauses):
        if _is_a_remark(clause):
            if _denies_a_step(clause, kept):
                raise cannot_read(Code.NEGATED, clause)
            notes.suppose(Assumed.LEFT_OUT, clause)
            continue
        if clause.has("part-of") and place and clauses[place - 1] not in kept:
            # The cue only led from a total to its parts.
            clause = replace(clause, tokens=[t for t in clause.tokens if not t.is_("part-of")])
            if not clause.tokens:
                continue
        if clause.inner and (inner := without_asides(clause.inner, notes)) != clause.inner:
            clause = replace(clause, inner=list(inner))
        ways = _ways(clause, kept, clauses[place + 1 :])
        if not ways or notes.either(Assumed.LEFT_OUT, clause, *ways) == "step":
            kept.append(clause)
    return kept or clauses


def set_aside_a_sample(drafts: Sequence[StepDraft], notes: Notes) -> None:
    """Make no step of the first amount in "500 words took 10s; how long for 9000 words?".

    Its speed has reached the later steps by now.
    """
    writing = [draft for draft in drafts if draft.actor is Actor.WRITING and draft.tokens]
    if len(writing) < 2 or writing[0].speed != writing[1].speed or writing[1].clause.has("time"):
        return
    sample, job = writing[0].clause, writing[1].clause
    is_able = sample.has("could", "doing") and not job.joint & IN_TURN
    ways = None
    if sample.has("timed", "time") and (is_able or job.has("asks:time")):
        notes.withdraw(Assumed.CONVERSION, sample)
        ways = ("sample", "step")
    elif (speed := writing[0].speed) and job.has("asks:time") and job.joint <= SEPARATORS:
        # Tools print a speed with decimals, after a label and the size that they measured it on.
        is_printed = speed.denominator > 1 and sample.has("generating") and sample.has("colon")
        is_printed &= not job.has("adding", "whole-job")
        ways = ("sample", "step") if is_printed else ("step", "sample")
    if ways and notes.either(Assumed.CONVERSION, sample, *ways) == "sample":
        writing[0].actor = Actor.NONE


def _is_a_remark(clause: Clause) -> bool:
    """Whether it is the likes of "without AI this took 3 hours", or "not 10m"."""
    if clause.has("by-the-way"):
        return not clause.is_talk and not clause.has(*SUPPOSING)
    if not clause.has("negation") or len(clause.amounts) != 1 or clause.inner:
        return False
    return sum(t.is_word for t in clause.tokens) == 1 and is_denied(clause, clause.amounts[0])


def _denies_a_step(remark: Clause, earlier: Sequence[Clause]) -> bool:
    """Whether it takes back the very figure that a step has."""
    figures = [amount.part.value for step in earlier for amount in step.amounts]
    is_a_denial = remark.has("negation") and not remark.has("by-the-way")
    is_a_denial &= not any(step.has(*SUPPOSING) for step in earlier)
    return is_a_denial and remark.amounts[0].part.value in figures


def _ways(
    clause: Clause, earlier: Sequence[Clause], following: Sequence[Clause]
) -> tuple[str, str] | None:
    """The two readings of a clause that may be no step, the likelier first."""
    if len(clause.amounts) != 1 or clause.inner or clause.has("quoted", *SUPPOSING):
        return None
    if _heads_its_parts(clause, following):
        return _A_TOTAL
    if is_not_done(clause) or any(map(skips_the_last, following[:1])):
        return _AN_ASIDE
    if is_long_past(clause) and not ends_in_a_what_if(following):
        return _AN_ASIDE
    if _adds_up_the_sizes(clause, earlier):
        return _A_TOTAL
    # In a stored line, a name such as "timeout" or "average" was meant as a step's.
    may_be_stored = clause.joint <= {"comma"} and ends_in_a_what_if(following)
    if earlier and clause.has("time") and clause.words in OF_A_SUM:
        return _A_STEP if may_be_stored else _A_TOTAL
    if (
        _is_a_ceiling(clause, [*earlier, *following])
        or is_over_and_done(clause)
        or only_says_when(clause)
    ):
        return _A_STEP if may_be_stored else _AN_ASIDE
    last = next((step for step in reversed(earlier) if step.amounts), None)
    if not last or last.has(*SUPPOSING) or clause.joint & PLACING:
        return None
    if _is_part_of(clause, last, following):
        return _A_PART
    if may_be_stored and _only_says(clause, "other-case") and clause.tokens[0].text.isalpha():
        return _A_STEP
    is_by_hand = clause.has("would") and clause.has("human") and not clause.has(*_NO_AUTHOR)
    is_asked = clause.opens_with("question-word") and not clause.has("word", *ANY_WORK, *MODEL)
    is_of_the_last = _is_another_case(clause, last) or _restates(clause, last)
    if is_by_hand or is_asked or is_of_the_last:
        return _AN_ASIDE
    has_parts = any(c.has(*SIZES) and not c.has(*READS) for c in earlier)
    if has_parts and is_a_total_size(clause) and not may_be_stored:
        raise cannot_read(Code.DUPLICATE, clause, Slot.BUDGET)  # Its parts do not add up to it.
    return None


def is_a_total_size(clause: Clause) -> bool:
    """Whether it is only the likes of "3000 words in total"."""
    return clause.has("whole-job") and clause.has("size") and clause.is_nameless


def _is_a_ceiling(clause: Clause, others: Sequence[Clause]) -> bool:
    """Whether it is the likes of "timeout 30m". A size is one only if another is written."""
    if not clause.has("ceiling") or clause.has("waiting", "delegating") or clause.joint & PLACING:
        return False
    amount = clause.amounts[0]
    beside = (clause.before(amount, "linking", "colon", "hedge", "to"), clause.after(amount))
    is_said = any(word and word.is_("ceiling") for word in beside)
    return (
        is_said
        and clause.tokens[-1] in (amount, beside[1])
        and (amount.is_("time") or any(c.has(*SIZES) for c in others))
    )


def _adds_up_the_sizes(clause: Clause, earlier: Sequence[Clause]) -> bool:
    """Whether it is the "total 55100 tokens" after the input and the output."""
    if not (clause.has("whole-job") and (total := clause.first("size", "described-size"))):
        return False
    sizes = [size.part.value for c in earlier for size in c.all("size", "described-size")]
    return len(sizes) > 1 and sum(size.amount for size in sizes) == total.part.value.amount


def _is_part_of(clause: Clause, step: Clause, following: Sequence[Clause]) -> bool:
    """Whether its time is inside the step's: "review 2h, including 25 min of lookups"."""
    part, whole = clause.amounts[0], step.amounts[-1]
    cue = clause.first("part-of")
    is_said = cue is not None and (cue is clause.tokens[0] or cue.start > part.start)
    is_said |= cue is not None and not cue.text.isascii()
    is_said |= clause.tokens[0].text[0] in spellings("with-it") and not ends_in_a_what_if(following)
    if not (is_said and part.is_("time") and whole.is_("time")):
        return False
    is_a_list = any(c.amounts and c.joint <= {"list", "plus", "none"} for c in following[:1])
    is_inside = part.part.value.seconds < whole.part.value.seconds
    return is_inside and not (is_a_list or step.has("whole-job") or clause.has(*MODEL, *WRITES))


def _heads_its_parts(clause: Clause, following: Sequence[Clause]) -> bool:
    """Whether the times after its colon add up to its own: "CI 10m: build 4m, tests 6m"."""
    is_introduced = any(c.is_talk and "colon" in c.closing for c in following[:1])
    is_introduced |= any(c.has("part-of") for c in following[:1])
    if not (is_introduced or "colon" in clause.closing) or not clause.amounts[0].is_("time"):
        return False
    times = (time.part.value.seconds for part in following for time in part.all("time"))
    return clause.amounts[0].part.value.seconds in list(accumulate(times))[1:]


def _only_says(clause: Clause, kind: str) -> bool:
    """Whether it has an amount and a cue of this kind, and names no work."""
    has_cue = clause.has(kind) and bool(clause.amounts)
    return has_cue and all(t.is_(kind, *_NO_WORK) for t in clause.tokens if t.is_word)


def _is_another_case(clause: Clause, step: Clause) -> bool:
    """Whether it is the likes of "otherwise debug 30m", or "worst case 25m"."""
    if clause.opens_with("otherwise"):
        is_paired = clause.tokens[0].text in spellings("either")
        return not is_paired or step.opens_with("otherwise")
    is_named = clause.has("other-case") and names.repeats_a_name(clause, [step])
    return is_named or _only_says(clause, "other-case")


def _restates(clause: Clause, step: Clause) -> bool:
    """Whether it gives the step's amount again: "9k tokens (about 7000 words)"."""
    mine, its = clause.amounts[0], step.amounts[-1]
    is_echoed = mine.is_("time") and mine.text == its.text and its is not step.tokens[0]
    is_echoed = is_echoed and not (clause.before(mine, "plain", "comma") or clause.has("by-model"))
    if is_echoed and names.repeats_a_name(clause, [step]):
        return True  # "Yes, 13 minutes for a build."
    is_a_sum = clause.tokens[0].text in spellings("in-sum") and not mine.text.isascii()
    is_a_sum |= clause.has("whole-job") and step.has("count", "counted", "batch", "product")
    if is_a_sum and mine.is_("size") and clause.is_nameless:
        return not step.has("time", "timed")
    if _only_says(clause, "restating"):
        return mine.is_("time") == its.is_("time")
    measures = {getattr(amount.part.value, "measure", None) for amount in (mine, its)}
    if None in measures or len(measures) < 2 or not clause.is_nameless:
        return False
    is_bracketed = any(c.has("bracket") for c in (clause, step)) and "none" in clause.joint
    return (is_bracketed or clause.has("hedge")) and "plus" not in clause.joint
