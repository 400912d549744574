"""A count that is given apart from its step: "12 pages, review 2 minutes a page"."""

from collections.abc import Sequence
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows.clauses import EACH, Clause
from stillscarce_core.reader.flows.counts import (
    COUNTS,
    Count,
    classifiers,
    how_many,
    is_together,
    loose_counts,
    multiplies,
    runs,
)
from stillscarce_core.reader.flows.each import words_for_each
from stillscarce_core.reader.flows.names import stems
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.tokens import MODEL, SIZES, Token
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code


def count_from_elsewhere(
    clause: Clause,
    amount: Token | None,
    each: list[Token],
    clauses: Sequence[Clause],
    count: Count,
    notes: Notes,
) -> None:
    """Set the count of a step that says "each" from the clause that says how many there are."""
    cue, nearest = each[0], _nearest(clause, clauses)
    if cue.is_("per-measure") and (size := _size_in([clause, *nearest], cue, amount)):
        count.times *= _measures(size, clauses, notes) / cue.part.value.amount
        count.words += (cue,)
        if not (amount and count.times):  # Only one step's amount can take a fraction.
            notes.checked(size, count.times, limits.LOOPS)
        return
    if cue.is_("per-measure") and amount and (size := _other_size([clause, *nearest], amount)):
        # The size is in another measure, so both go through tokens.
        notes.take(cue, Slot.BUDGET, notes.settler.budget)
        piece = notes.settler.tokens(cue.part)
        count.scale = notes.settler.budget(size.part).tokens / piece
        count.words += (cue,)
        return
    sources = [
        (other, t)
        for other in nearest
        for t in other.all(*COUNTS, "product", "batch", "bare-product", "books")
        if other.has("together") or not any(w.is_(*MODEL) for w in filter(None, [other.after(t)]))
    ]
    said = stems(each[-1].text) if len(each) > 1 else frozenset()
    matching = [pair for pair in sources if said & stems(_noun(*pair))]
    is_certain = bool(matching) or not (
        cue.is_("per-run", "article", "a-or-one") or cue.text == "/"
    )
    if not sources or not is_certain:
        count.words = (cue,) * cue.is_("per-run")
        is_idle = cue.is_("per-run", "article", "a-or-one")
        is_of_a_loop = any(other.has("loops", "retried") for other in clauses)
        if cue.is_("per-measure") or not (is_idle or is_of_a_loop):
            _with_no_count(clause, each, clauses, notes)
        return
    other, source = (matching or sources)[0]
    is_of_another_noun = len(each) > 1 and cue.is_("per") and not each[1].is_("a-thing")
    if is_of_another_noun and not matching and notes.ask("count", clause, "each", "once") == "once":
        return
    if (len(sources) > 1 or cue.is_("per-measure")) and not matching:
        notes.suppose(Assumed.TOTAL, clause, Slot.LOOPS, how_many(source))
    is_used = notes.is_used(source)
    count.times *= (
        notes.checked(source, how_many(source), limits.LOOPS) if is_used else runs(source, notes)
    )
    count.times *= counts_above(other, clauses, notes)
    count.source = source
    count.words += (*each[: 1 + bool(matching)], *classifiers(clause, cue))
    count.is_open = not other.amounts and (not amount or cue.start < amount.start)
    count.is_open &= not any(
        t.is_("checking", "writing", "model", "human") for t in clause.tokens if t.start < cue.start
    )
    is_early = amount is not None and amount.is_("time") and cue.start < amount.start
    if is_early and not (count.is_open or cue.text.isascii()) and clause.closing == {"list"}:
        count.is_open = count.is_listed = True  # A Chinese "each" heads the whole list after it.
    if not other.amounts and not other.inner:
        count.together = is_together(other, source, notes)
        notes.use(*other.all("together"))


def counts_above(counted: Clause, clauses: Sequence[Clause], notes: Notes) -> int:
    """How many of it there are, if a count is itself for each: "4 books, 5 chapters each"."""
    # An amount has an "each" of its own.
    is_for_each = len(counted.all(*EACH)) > bool(counted.amounts)
    for above in clauses[: clauses.index(counted)][-1:] if is_for_each else ():
        if (outer := above.first(*COUNTS, "books")) and not above.amounts:
            return runs(outer, notes) * counts_above(above, clauses, notes)
    return 1


def _nearest(clause: Clause, clauses: Sequence[Clause]) -> list[Clause]:
    """The other clauses: backwards from this one, and then forwards."""
    place = clauses.index(clause)
    return [*reversed(clauses[:place]), *clauses[place + 1 :]]


def _with_no_count(
    clause: Clause, each: list[Token], clauses: Sequence[Clause], notes: Notes
) -> None:
    """Take a step that says "each" as done once, or refuse it, when nothing gives a count.

    If the first step is for each of something, the whole flow is about one of them.
    """
    first = next((other for other in clauses if other.amounts), clause)
    said = {each[0].text, " ".join(token.text for token in each)}
    is_of_a_list = clause.has("list") and not clause.has("together") and each[0].is_("every-one")
    is_loose = first is clause and any(map(loose_counts, clauses))
    needs_a_count = not said.isdisjoint(spellings("count-cue"))
    needs_a_count |= any(word.text in spellings("a-part") for word in each)
    if is_of_a_list or is_loose or (needs_a_count and not first.has(*EACH)):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "each")
    notes.suppose(Assumed.TOTAL, clause, Slot.SHAPE, "once")


def _noun(clause: Clause, count: Token) -> str:
    following = [t.text for t in clause.tokens if t.start > count.start and t.is_word][:3]
    return " ".join([count.text, *following])


def _size_in(clauses: Sequence[Clause], per: Token, amount: Token | None) -> Token | None:
    # A book's length is only a guess, so one that is given comes first.
    sizes = (
        t
        for kinds in (SIZES, ("books",))
        for c in clauses
        for t in c.all(*kinds)
        if t is not amount
    )
    return next((t for t in sizes if t.part.value.measure == per.part.value.measure), None)


def _other_size(clauses: Sequence[Clause], amount: Token) -> Token | None:
    """The flow's one size, if no count says how many pieces there are."""
    sizes = [t for clause in clauses for t in clause.all(*SIZES) if t is not amount]
    is_counted = any(clause.has(*COUNTS) for clause in clauses)
    return sizes[0] if len(sizes) == 1 and not is_counted else None


def _measures(size: Token, clauses: Sequence[Clause], notes: Notes) -> Fraction:
    """The size's words or pages, in all of the things that it is the size of."""
    notes.use(size)
    amount: Fraction = size.part.value.amount * (size.part.value.drafts or 1)
    clause = next(clause for clause in clauses if size in clause.tokens)
    own = clause.first(*COUNTS)
    if any(not cue.is_("per-measure") for cue in words_for_each(clause, size, clauses)):
        near = (clause, *_nearest(clause, clauses))
        own = next((count for other in near for count in other.all(*COUNTS)), None)
    elif own and not multiplies(clause, own, size):
        own = None
    return amount * how_many(own) if own else amount
