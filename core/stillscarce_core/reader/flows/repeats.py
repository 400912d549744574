"""Which of a flow's steps are repeated together: "5 loops", "for each file", "3 retries"."""

from collections.abc import Sequence
from dataclasses import replace

from stillscarce_core import limits, shapes
from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows.clauses import SUPPOSING, Clause
from stillscarce_core.reader.flows.counts import COUNTS, runs
from stillscarce_core.reader.flows.entries import (
    Entry,
    before,
    end_of_list,
    named_by,
    span_of,
    steps_referred_to,
)
from stillscarce_core.reader.flows.lone_counts import runs_for
from stillscarce_core.reader.flows.neighbours import is_keyed
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.tokens import MODEL, Token
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code

_OF_A_SPEED = (*MODEL, *SUPPOSING, "faster", "slower", "longer", "speed-label", "writing", "could")
_OF_THEM_ALL = ("these", "all-at-once", "whole-job", *COUNTS)


def for_each(entries: list[Entry], notes: Notes) -> list[Entry]:
    """The entries, with those that a "for each" covers made into one.

    After "for each file", the steps are for each file until the sentence ends.
    """
    if not any(entry.draft.count.is_open for entry in entries):
        return entries
    done: list[Entry] = []
    while entries:
        first, count, reach = entries[0], entries[0].draft.count, 1
        while count.is_open and reach < len(entries) and _stays_inside(first, entries[reach]):
            reach += 1
        is_said = first.clause.has("colon") or all(e.draft.count.source for e in entries[:reach])
        if reach > 1 and not is_said:
            # In "3x tests 2m + review 5m", as in arithmetic, the product comes first.
            is_a_sum = first.clause.opens_with("multiple") and entries[1].joint == {"plus"}
            ways = ("first-only", "each") if is_a_sum else ("each", "first-only")
            way = notes.either(Assumed.EACH, span_of(entries[:reach]), *ways)
            reach = reach if way == "each" else 1
        if count.is_open:
            first.part = count.of([entry.part for entry in entries[:reach]])
        done.append(first)
        entries = entries[reach:]
    return done


def _stays_inside(first: Entry, entry: Entry) -> bool:
    count = entry.draft.count
    if first.draft.count.is_listed:
        return entry.joint <= {"list", "plus"} and count.source in (None, *entry.clause.tokens)
    if count.source and count.source not in entry.clause.tokens:
        return count.source is first.draft.count.source and count.is_open
    is_outside = entry.is_last or entry.draft.once or entry.clause.has("whole-job", "all-at-once")
    return not is_outside and "stop" not in entry.joint


def repeat(entries: list[Entry], others: Sequence[Clause], notes: Notes) -> int:
    """Group the entries that are repeated, in place, and return the loops of them all.

    `others` are the clauses that are not steps, which say what is repeated.
    """
    loops, grouped = 1, 0
    for clause in others:
        for token in _loops_in(clause, entries, notes):
            between = _joints_since_a_step(clause, entries, others)
            word = clause.after(token)
            times = runs(token, notes) + bool(word and word.is_("adding"))  # "Twice more"
            if token.is_("loops") and clause.has("chance"):
                verb = clause.before(token)
                if verb and verb.text in spellings("fails") and times < limits.LOOPS.high:
                    times += 1  # "It fails twice" is three runs.
                notes.suppose(Assumed.ROLE, clause, Slot.LOOPS, times)
            reach = _reach(entries, grouped, clause, token, between, notes)
            if reach is None and loops > 1:
                raise cannot_read(Code.DUPLICATE, token, Slot.LOOPS)
            if reach is None:
                loops = times
            elif inside := entries[reach]:
                inside[0].part = shapes.in_turn([entry.part for entry in inside], times)
                entries[reach] = inside[:1]
                grouped = entries.index(inside[0]) + 1
            else:
                raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")  # It has no step to repeat.
    for entry in entries if loops > 1 and len(entries) > 1 else ():
        if (entry.is_last or entry.clause.has("first")) and not entry.part.once:
            ways = ("every-loop", "once") if entry.is_last else ("once", "every-loop")
            way = notes.either(Assumed.REPEATS, entry.clause, *ways)
            entry.part = replace(entry.part, once=way == "once")
    return loops


def _joints_since_a_step(
    clause: Clause, entries: Sequence[Entry], others: Sequence[Clause]
) -> set[str]:
    place = before(entries, clause.span[0])
    last = entries[place - 1].clause.span[0] if place else -1
    return {kind for c in others if last < c.span[0] <= clause.span[0] for kind in c.joint}


def _loops_in(clause: Clause, entries: Sequence[Entry], notes: Notes) -> list[Token]:
    """The tokens in the clause that give a number of loops.

    With no "each" anywhere, a count of things may still mean that all is done for each.
    """
    opens = "colon" in clause.closing
    if (
        not clause.is_talk
        and clause.has("longer", "as-many", "period", "a-period", "period-first")
        and clause.has("loops")
    ):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")  # "Twice as long", "3 times a week"
    # "3x" is a change of speed, unless it heads a list or is said of all the steps.
    is_of_steps = clause.has("whole-job", "these", "loop-verb") and not clause.has(*_OF_A_SPEED)
    multiples = ("multiple", "times-over") if opens or is_of_steps else ()
    found = notes.unused(clause, "loops", "retried", *multiples)
    for count in notes.unused(clause, *COUNTS):
        if way := runs_for(clause, count, entries, notes):
            notes.use(count)
            found += [count] * (way == "all")
    return found


def _reach(
    entries: Sequence[Entry],
    grouped: int,
    clause: Clause,
    token: Token,
    between: set[str],
    notes: Notes,
) -> slice | None:
    """The entries that a number of loops repeats; None for all.

    The first `grouped` are done, and `between` has the joints since the last one.
    """
    place = before(entries, token.start)
    later = [entry for entry in entries[place:] if not entry.part.once]
    if later and ("colon" in clause.closing or later[0].clause.opens_with("per-run")):
        return slice(place, end_of_list(entries, place))
    if count := steps_referred_to(clause):
        return slice(max(0, place - count), place)
    named = named_by(clause, entries[:place])
    # "That spellcheck" is one step, where "that" alone is all of them.
    nouns = (clause.after(word) for word in clause.all("these"))
    is_some = 0 < len(named) < place and all(
        noun and noun.is_("word", "checking") for noun in nouns
    )
    if is_some and notes.either(Assumed.REPEATS, clause, "named", "everything") == "named":
        return slice(named[0], named[-1] + 1)
    is_it = clause.has("it") or token.text.split()[0] in spellings("it")
    apart = entries[place - 1].joint & {"new-line", "arrow", "bar"} if place > 1 else set()
    # On a step's own line, or between its arrows, it is about that step.
    is_on_its_line = (
        bool(apart) and not (between & {*apart, "stop", "turn"}) and not clause.has("these")
    )
    words = {word for other in clause.tokens for word in other.text.split()}
    is_them = not (words.isdisjoint(spellings("the-last")) or clause.has(*_OF_THEM_ALL))
    is_likely = bool(later) or is_them or (is_on_its_line and "new-line" in apart)
    ways = ("last", "everything") if is_likely else ("everything", "last")
    is_explained = clause.has("word", "chance") or token.opens_with("do")
    is_explained &= not clause.has(*_OF_THEM_ALL)
    is_explained &= token.is_("loops") and not (later or grouped)
    may_be_of_one = is_them or is_explained or (is_it and clause.joint == {"list"})
    if is_on_its_line or (place > 1 and may_be_of_one):
        is_last = notes.either(Assumed.REPEATS, clause, *ways) == "last"
        return slice(place - 1, place) if is_last else None
    if not place and later:
        notes.suppose(Assumed.REPEATS, clause, Slot.SHAPE, "everything")
    if token.is_("retried") and not later and place > 2 and entries[-1].clause.has("human"):
        # A person's last look may well come only after the retries.
        is_all = notes.ask("retries", clause, "everything", "before") == "everything"
        return None if is_all else slice(0, place - 1)
    if not place or not (later or grouped):
        return None
    is_retried = token.is_("retried") and not is_keyed(token.text)
    is_bare = not (is_retried or clause.has("these") or grouped)
    is_bare &= not (later and ("turn" in later[0].joint or later[0].is_last))
    ways = ("everything", "before") if is_bare else ("before", "everything")
    is_sure = clause.has("these") and place - grouped <= 2
    if is_sure or notes.either(Assumed.REPEATS, clause, *ways) == "before":
        return slice(grouped if grouped < place else 0, place)
    return None
