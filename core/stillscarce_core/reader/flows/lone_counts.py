"""A count of things that no step uses: whether the whole flow is done for each, or just once."""

from collections.abc import Sequence

from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows.clauses import EACH, Clause
from stillscarce_core.reader.flows.counts import classifiers
from stillscarce_core.reader.flows.entries import Entry, before
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.tokens import MODEL, SIZES, Token
from stillscarce_core.reader.lexicon import piece_at
from stillscarce_core.refusal import Code

_MOST_THINGS = 999


def runs_for(clause: Clause, count: Token, entries: Sequence[Entry], notes: Notes) -> str:
    """Whether the count means "all" of the flow for each, or "one-run"; "" if it has no use."""
    _refuse_if_no_things(clause, count)
    notes.withdraw(Assumed.TOTAL, clause)  # What is said of the count covers its period.
    word, noun = clause.before(count, "hedge"), clause.after(count, "classifier")
    opens, is_first = "colon" in clause.closing, not before(entries, count.start)
    if _counts_what_is_there(clause, count, entries):
        return "one-run"
    if noun and noun.is_(*MODEL, "other-set-up"):
        notes.suppose(Assumed.TOTAL, clause, Slot.SHAPE, "one-run")
        return "one-run"
    if count.is_("counted") and clause.tokens == [count] and not is_first:
        return notes.either(Assumed.TOTAL, clause, "all", "one-run")  # "3 drafts"
    is_in_all = is_first and any(map(_is_sized_in_all, entries))
    if not clause.has(*EACH) and (_is_part_of_a_title(clause, count) if opens else is_in_all):
        return notes.either(Assumed.TOTAL, clause, "one-run", "all")
    is_said = opens or clause.has("whole-job", "loop-verb", "one-by-one", "these")
    is_talk = notes.is_a_message and is_first and clause.opens_with("subject", "owner")
    if is_said and is_talk and not opens:
        return notes.ask("count", clause, "all", "one-run")  # "I did one of these in 1998"
    if is_said or (word and word.is_("for-all-of")):
        notes.suppose(Assumed.TOTAL, clause, Slot.SHAPE, "all")
        return "all"
    if not word or word.is_("having", "linking"):
        return notes.ask("count", clause, "all", "one-run")
    return notes.either(Assumed.TOTAL, clause, "one-run", "all") if is_first else ""


def _refuse_if_no_things(clause: Clause, count: Token) -> None:
    noun = clause.after(count, "classifier")
    if (unit := clause.after(count, "adding")) and unit is not noun and unit.is_("unit"):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")  # "3 more minutes"
    if noun and noun.is_("a-while") and not clause.has("loop-noun"):
        raise cannot_read(Code.VAGUE, clause)  # "15 working days"
    if noun and noun.is_("of") and count.is_("count") and count.part.value > _MOST_THINGS:
        raise cannot_read(Code.AMBIGUOUS, count, "unit")  # "Plus 3k of thinking"


def _is_part_of_a_title(clause: Clause, count: Token) -> bool:
    """Whether it says who the job is for, "a letter to 340 parents:", or only names the job."""
    word, noun = clause.before(count, "hedge"), clause.after(count)
    is_a_name = count.is_("count") and noun is not None and not noun.text.isascii()
    is_a_name &= not classifiers(clause, count)  # A Chinese count has one.
    return is_a_name or clause.has("bracket") or bool(word and word.is_("to", "of"))


def _is_sized_in_all(entry: Entry) -> bool:
    return entry.clause.has(*SIZES) and entry.clause.has("whole-job")


def _counts_what_is_there(clause: Clause, count: Token, entries: Sequence[Entry]) -> bool:
    """Whether it is "the two can't overlap", or asks about the 60 that a step has counted."""
    if clause.has("one-by-one") and not clause.before(count, "hedge"):
        return bool(count.part.value <= before(entries, count.start))
    sources = filter(None, (entry.draft.count.source for entry in entries))
    return clause.has("asks:time") and _with_its_noun(count) in map(_with_its_noun, sources)


def _with_its_noun(count: Token) -> tuple[str, str]:
    return count.text, piece_at(count.part.source.text, count.part.next)
