"""How many times a clause says that its step is done: "x3", "12 calls 1.5s each"."""

from collections.abc import Sequence

from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows.clauses import EACH, SEPARATORS, Clause
from stillscarce_core.reader.flows.counts import (
    COUNTS,
    Count,
    classifiers,
    is_together,
    loose_counts,
    multiplies,
    runs,
)
from stillscarce_core.reader.flows.each import words_for_each
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.shared_counts import count_from_elsewhere, counts_above
from stillscarce_core.reader.flows.tokens import REPEATS, SIZES, WRITES, Token
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.qualifiers import word_before
from stillscarce_core.refusal import Code

_COUNTING = REPEATS + COUNTS


def count_of(
    clause: Clause, amount: Token | None, clauses: Sequence[Clause], notes: Notes
) -> Count:
    """How many times the clause's step is done. `amount` is None for a group in brackets."""
    if amount and (pace := own_pace(clause, amount)):
        return Count(words=(pace,))
    each = words_for_each(clause, amount, clauses)
    if (each or clause.has("of")) and (loose := _loose_count(clause, amount, each)):
        raise cannot_read(Code.VAGUE, (loose.start, clause.span[1]))
    if not each and not clause.has(*_COUNTING):
        return Count()
    repeats = [t for t in notes.unused(clause, *REPEATS) if _repeats_the_step(t)]
    own = next((t for t in notes.unused(clause, *COUNTS) if t is not amount), None)
    if own and own.qualifier and own.qualifier.is_a_difference:
        raise cannot_read(Code.VAGUE, clause, "sum")  # "All but 2 of them"
    count = Count(words=tuple(repeats))
    for repeat in repeats:
        if (before := clause.before(repeat)) and before.is_("every"):
            raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")  # "Every 3 rounds"
        if before and before.is_("at"):
            raise cannot_read(Code.UNCLEAR_STEP, clause, "two")
        times = runs(repeat, notes)
        if not _is_for_all_runs(clause, repeat, amount, notes):
            count.times *= times
    if own and not amount and not each and own.part.value == len(clause.inner):
        notes.use(own)  # "3 tests (1m, 2m, 5m)" lists them.
        count.words += (own,)
    elif own and (each or not amount or multiplies(clause, own, amount)):
        count.times *= runs(own, notes) * counts_above(clause, clauses, notes)
        count.words += (own, *each[:1], *classifiers(clause, own))
        for inner in _counts_inside(clause, own):
            count.times *= runs(inner, notes)
            count.words += (inner,)
        count.source = own
        # "3 drafts. Each is 1500 tokens plus 5m of reading"
        is_early = bool(each and amount and max(own.start, each[0].start) < amount.start)
        following = [c for c in clauses[clauses.index(clause) + 1 :][:1] if c.has("time")]
        count.is_open = count.is_listed = is_early and bool(following) and _lists_more(clause)
        if is_early and following and not count.is_open:
            count.is_open = _goes_on_for_each(clause, each[0], following[0], notes)
    elif own:
        _count_or_total(clause, own, count, notes)
        return count
    elif each and not (repeats and _is_of_the_runs(each[0], repeats[0], amount, clauses)):
        count_from_elsewhere(clause, amount, each, clauses, count, notes)
    else:
        count.times *= 1 if amount else counts_above(clause, clauses, notes)
        count.words += tuple(each)
    is_heading = repeats and amount and not each and clause.tokens[0] is repeats[0]
    if amount and repeats and each and clause.opens_with("for-all-of", "every-one"):
        is_heading = each[0].start < repeats[0].start < amount.start  # "For each of 6 runs"
    if is_heading and _lists_more(clause):
        count.is_open = count.is_listed = True  # "3 rounds of agent 4m + tests 2m"
    elif repeats and amount and each and each[0].is_("per-run") and _runs_on(clause, clauses):
        count.is_open = True  # "12 rounds, each round 2k tokens tests 15s"
    if count.times > 1 and (repeats or count.source is own):
        count.together = is_together(clause, own, notes)
        count.words += tuple(clause.all("one-by-one", *["together"] * count.together))
    return count


def _counts_inside(clause: Clause, outer: Token) -> list[Token]:
    """The 40 of "3 suites of 40 tests"."""
    later = (token for token in clause.all(*COUNTS) if token.start > outer.start)
    return [t for t in later if (link := clause.before(t)) and link.text in spellings("of", "by")]


def _loose_count(clause: Clause, amount: Token | None, each: Sequence[Token]) -> Token | None:
    """The word that leaves a count open, as in "several drafts, 2k tokens each"."""
    if not amount or not (each or amount.is_(*SIZES)) or clause.has(*_COUNTING):
        return None
    return next((token for token in loose_counts(clause) if token.start < amount.start), None)


def own_pace(clause: Clause, size: Token) -> Token | None:
    """The "a page" of "10 pages at 2 seconds a page", which times the step's own size."""
    cue = clause.first("per-measure")
    if not (cue and size.is_("size") and clause.has("time")) or clause.has(*_COUNTING):
        return None
    return cue if cue.part.value.measure == size.part.value.measure else None


def _is_for_all_runs(clause: Clause, repeat: Token, amount: Token | None, notes: Notes) -> bool:
    """Whether it is the likes of "proofread 3 times in 18 minutes"."""
    link = clause.after(repeat, "hedge")
    is_linked = link and amount and clause.after(link, "hedge") is amount
    if not (link and is_linked and link.text in spellings("in", "in-sum", "in-all")):
        return False
    return notes.either(Assumed.TOTAL, clause, "total", "each") == "total"


def _goes_on_for_each(clause: Clause, each: Token, following: Clause, notes: Notes) -> bool:
    """Whether the next step is for each too, after "20 tickets, each write 400 words"."""
    is_a_heading = any(verb.start > each.start for verb in clause.all(*WRITES))
    is_said = (
        following.has(*EACH, "whole-job", "all-at-once", "once", "last")
        or "stop" in following.joint
    )
    return (
        is_a_heading
        and not is_said
        and notes.either(Assumed.EACH, following, "once", "each") == "each"
    )


def _lists_more(clause: Clause) -> bool:
    """Whether only an "and" or a plus parts it from the next clause."""
    return bool(clause.closing & {"list", "plus"}) and not clause.closing & SEPARATORS


def _runs_on(clause: Clause, clauses: Sequence[Clause]) -> bool:
    """Whether another step follows it with no word or sign between them."""
    following = clauses[clauses.index(clause) + 1 :][:1]
    return any(other.amounts and not other.joint_tokens for other in following)


def _is_of_the_runs(
    each: Token, repeat: Token, amount: Token | None, clauses: Sequence[Clause]
) -> bool:
    """Whether "each" is said of a step's own runs, as it is not in "10 files, test 2m x3 each"."""
    is_last = amount is not None and amount.start < repeat.start < each.start
    is_of_things = is_last and each.is_("every-one") and any(c.has(*COUNTS) for c in clauses)
    return not (each.is_("per-measure") or is_of_things)


def _repeats_the_step(token: Token) -> bool:
    """Whether the token is a repeat. "Once" is not, and "ten-fold" is a speed."""
    is_fold = token.is_("multiple") and token.text.endswith(tuple(spellings("fold")))
    return not is_fold and (
        token.part.value != 1 or (token.text[0].isdigit() and token.text.isascii())
    )


def _count_or_total(clause: Clause, own: Token, count: Count, notes: Notes) -> None:
    """Decide whether the amount is for each of the count, or for them all.

    "3 reviews 20m" may be 20 minutes or 60. After a verb, or with "in", it is the total.
    """
    notes.use(own)
    is_total = clause.has("whole-job", "in", "together") or any(
        t.is_("timing") and t.text.isascii() and t.start > own.start and not t.is_("hedge")
        for t in clause.tokens
    )
    is_total |= any(t.text in spellings("in-sum") and t.start > own.start for t in clause.tokens)
    has_verb = any(t.is_word and not t.is_("linking") for t in clause.tokens if t.start < own.start)
    if own.part.has(Code.RANGE) or (own.is_("count") and own.part.value % 1):
        notes.suppose(Assumed.TOTAL, clause, Slot.SHAPE, "total")
        return
    if is_total:
        return
    is_shared = word_before(own.part) in spellings("share-out", "unit")
    size = clause.first(*SIZES)
    if (
        size
        and size.start < own.start
        and clause.has(*WRITES)
        and classifiers(clause, own)
        and not is_shared
    ):
        way = notes.either(Assumed.TOTAL, clause, "each", "total")  # "800 words, write 10"
    elif has_verb or own.part.after == "-" or _only_names(clause, own):
        way = notes.either(Assumed.TOTAL, clause, "total", "each")
    else:
        way = notes.ask("count", clause, "each", "total")
    if way == "each":
        count.times *= runs(own, notes)
        count.words += (own, *classifiers(clause, own))
        count.source = own


def _only_names(clause: Clause, number: Token) -> bool:
    """Whether its noun does not agree with a count, as in "4K render" and "1099 check".

    An English count takes a plural, and a Chinese one a classifier.
    """
    if number.is_("counted") or classifiers(clause, number) or clause.has("reviewer", "worker"):
        return False
    words = " ".join(t.text for t in clause.tokens if t.is_word and t.start > number.start).split()
    if not words or words[0] in spellings("by"):  # "4x H100" counts with no plural.
        return False
    return not any(word.endswith(tuple(spellings("plural"))) for word in words)
