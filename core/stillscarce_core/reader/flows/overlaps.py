"""Which of a flow's steps run side by side."""

from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile
from operator import attrgetter

from stillscarce_core import shapes
from stillscarce_core.job import Part
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows.clauses import IN_TURN, SAID_IN_TURN, SEPARATORS, Clause
from stillscarce_core.reader.flows.counts import COUNTS
from stillscarce_core.reader.flows.entries import (
    Entry,
    before,
    end_of_list,
    named_by,
    span_of,
    steps_referred_to,
)
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.tokens import MODEL, SIZES, Token
from stillscarce_core.reader.lexicon import any_of, spellings
from stillscarce_core.refusal import Code

_LISTED = frozenset({"list", "plus", "none"})
_AFTERWARDS = IN_TURN | {"stop"}
_BOTH_DONE = pattern(any_of("both-done"))


def overlapped(entries: list[Entry], clauses: Sequence[Clause], notes: Notes) -> list[Entry]:
    """The entries, with those that run side by side made into one."""
    steps = {entry.clause for entry in entries}
    for clause in clauses:
        if "while" not in clause.joint and not clause.has("while", "ends-a-while", "together"):
            continue
        if clause.is_talk and _is_taken_back(clause, clauses):
            notes.suppose(Assumed.LEFT_OUT, clause)
            continue
        place = before(entries, clause.span[0]) - 1
        if clause in steps:
            _after_while(entries, place, notes)
        if cue := _while_without_a_time(clause, is_step=clause in steps):
            _beside_what_it_names(entries, place, clause, cue)
        elif cue := next(iter(notes.unused(clause, "together")), None):
            _in_parallel(entries, place, clause, cue, notes)
    for earlier, entry in pairwise(entries):
        _after_an_overlap(earlier, entry, notes)
    for clause in filter(_rejoins, clauses):
        _before_rejoining(entries[: before(entries, clause.span[0] - 1)], clause, notes)
    in_turn = _folded(entries, attrgetter("carries_on"), shapes.in_turn)
    return _folded(in_turn, attrgetter("is_beside"), shapes.side_by_side)


def _is_taken_back(clause: Clause, clauses: Sequence[Clause]) -> bool:
    """Whether talk of an overlap denies it, or the next clause does: "but they go in turn"."""
    cue = clause.first("together")
    following = clauses[clauses.index(clause) + 1 :][:1]
    is_in_turn = any(c.is_talk and c.has("one-by-one") and "list" in c.joint for c in following)
    return cue is not None and (is_in_turn or clause.up_to(cue).has("negation"))


def _folded(
    entries: list[Entry], joins: Callable[[Entry], bool], shape: Callable[[list[Part]], Part]
) -> list[Entry]:
    folded: list[Entry] = []
    for entry in entries:
        if folded and joins(entry):
            folded[-1].part = shape([folded[-1].part, entry.part])
        else:
            folded.append(entry)
    return folded


def _after_an_overlap(earlier: Entry, entry: Entry, notes: Notes) -> None:
    """Place the step after the "and" of "while I read for 10m and answer mail for 3m"."""
    clause = entry.clause
    is_overlapped = (earlier.is_beside and earlier.clause.has("subject")) or earlier.carries_on
    is_overlapped |= earlier.is_beside and earlier.clause.points_back and "stop" in earlier.joint
    if not is_overlapped or entry.joint != {"list"} or entry.is_beside:
        return
    has_a_verb = any(not token.is_("for-all-of", "hedge") for token in clause.all("linking"))
    if has_a_verb or clause.has(*MODEL, "human", "reviewer", "tool"):
        entry.is_beside = notes.either(Assumed.IN_TURN, clause, "in-turn", "together") == "together"
    else:
        way = notes.either(Assumed.SIDE_BY_SIDE, clause, "inside", "outside")
        entry.carries_on = way == "inside"


def _rejoins(clause: Clause) -> bool:
    """Whether it waits for two lines of work: "once both are done"."""
    joint = " ".join(token.text for token in clause.joint_tokens)
    return bool(_BOTH_DONE.search(joint)) or clause.says(_BOTH_DONE)


def _before_rejoining(entries: Sequence[Entry], clause: Clause, notes: Notes) -> None:
    """Put the steps since the last overlap inside it, or say that nothing was overlapped."""
    last = max((n for n, e in enumerate(entries) if e.is_beside or e.carries_on), default=None)
    if last is None:
        if len(entries) > 1 and not any(e.clause.inner or e.draft.count.together for e in entries):
            way = notes.either(Assumed.IN_TURN, entries[-1].clause, "in-turn", "together")
            entries[-1].is_beside = way == "together"
        return
    for entry in takewhile(lambda later: "stop" not in later.joint, entries[last + 1 :]):
        way = notes.either(Assumed.SIDE_BY_SIDE, entry.clause, "inside", "outside")
        if way == "outside":
            return
        entry.carries_on = True


def _after_while(entries: list[Entry], place: int, notes: Notes) -> None:
    """Apply a "while": it joins the step before in "a while b", and the next in "While a, b"."""
    clause, following = entries[place].clause, entries[place + 1 : place + 2]
    is_while = "while" in clause.joint
    is_for_a_list = any(token.is_("together") for token in clause.joint_tokens)
    is_for_a_list = not place or (is_for_a_list and not clause.opens_with("subject"))
    if all(_is_paired(one) for one in (clause, *(e.clause for e in following))) and following:
        return
    if is_while and is_for_a_list and _is_listed(entries, place + 1):
        _join_forwards(entries, place)
    elif following and (clause.has("ends-a-while") or _joins_the_next(entries, place, notes)):
        following[0].is_beside = True
    elif is_while:
        entries[place].is_beside = True


def _joins_the_next(entries: Sequence[Entry], place: int, notes: Notes) -> bool:
    """Whether a step's "while" is said of the step after it, rather than the one before."""
    clause, following = entries[place].clause, entries[place + 1]
    if "while" not in clause.joint or following.joint & (_AFTERWARDS | {"while"}):
        return False
    if not place or clause.joint & IN_TURN:
        return True
    if clause.points_back or not clause.joint & SEPARATORS or following.joint & _LISTED - {"none"}:
        return False
    if not following.clause.joint_tokens:
        return True  # Only a main clause follows with no comma.
    if "stop" not in clause.joint:
        ways = ("with-previous", "with-next")
    elif clause.has("it", "these") or any(n < place for n in named_by(clause, entries)):
        # "While CI runs the agent codes for 4m" may be a whole sentence.
        ways = ("with-next", "with-previous")
    else:
        return True
    return notes.either(Assumed.SIDE_BY_SIDE, clause, *ways) == "with-next"


def _is_paired(clause: Clause) -> bool:
    """Whether it opens with a Chinese word for "while" that may stand before both steps."""
    return any(token.text in spellings("paired-while") for token in clause.joint_tokens)


def _while_without_a_time(clause: Clause, *, is_step: bool) -> Token | None:
    """The cue of the likes of "while CI runs", whether it is alone or in a step's brackets."""
    if is_step:
        cues = (t for t in clause.all("while") if not t.is_("together", "ends-a-while"))
        return next(
            (cue for cue in cues if clause.amounts and cue.start > clause.amounts[0].start), None
        )
    return clause.tokens[0] if "while" in clause.joint else clause.first("ends-a-while")


def _beside_what_it_names(entries: list[Entry], place: int, clause: Clause, cue: Token) -> None:
    words = Clause(set(), [t for t in clause.tokens if t.start >= cue.start or clause.is_talk])
    is_next = place + 1 < len(entries) and not entries[place + 1].joint & {"stop"} - clause.joint
    is_first = bool(clause.joint & {*SEPARATORS, *IN_TURN, "list"}) or clause.has("ends-a-while")
    opens = clause.is_talk and is_next and is_first
    step = place + 1 if opens else place
    named = [n for n in named_by(words, entries) if n != step]
    if step + 1 in named and step - 1 not in named:
        step += 1
    elif step < 1 or (named and step - 1 not in named and not entries[step - 1].is_beside):
        raise cannot_read(Code.UNCLEAR_STEP, words)
    entries[step].is_beside = True


def _in_parallel(
    entries: list[Entry], place: int, clause: Clause, cue: Token, notes: Notes
) -> None:
    """Put side by side the steps that a cue such as "in parallel" is said of.

    The cue may close a list of steps, open one, or only be a word in a name.
    """
    is_own = place >= 0 and entries[place].clause is clause
    members = [entry for entry in entries if entry.clause.heading is clause]
    for member in members[1:]:
        member.is_beside = True
        notes.use(*clause.all("count"))
    if entries[place].draft.count.together if is_own else clause.has(*COUNTS):
        return
    opening = clause.up_to(cue)
    if is_own and opening.has("count") and not (opening.amounts or clause.joint & _LISTED):
        return  # "3 reviewers in parallel 10m"
    following_step = entries[place + 1 : place + 2] if not is_own else []
    if any(
        c.has("every-one") and c.has(*SIZES) for c in (clause, *(e.clause for e in following_step))
    ):
        return  # "Into French and German in parallel, 900 words each" takes as long as one.
    amounts, following = clause.amounts, clause.after(cue)
    is_in_a_name = cue.is_("in-a-name") and following is not None and following.is_word
    is_early = is_own and (is_in_a_name or (bool(amounts) and cue.start < amounts[0].start))
    is_heading = not is_own and ("colon" in clause.closing or place < 0)
    if following_step and clause.joint & IN_TURN and not named_by(clause, entries[: place + 1]):
        is_heading |= clause.has("word")  # "Then tax and legal read it at once, one for 25 min"
    # The colon of "parallel tests: 5m" ends a name, where that of "parallel: lint 5m" heads a list.
    colons = [t for t in clause.all("colon") if not (is_in_a_name and _is_a_label(clause, t))]
    opens_a_list = is_early and any(colon.start > cue.start for colon in colons)
    opens_a_list |= is_early and not is_in_a_name and bool(clause.joint & IN_TURN)
    if is_heading or opens_a_list or (is_early and _is_listed(entries, place + 1)):
        _join_forwards(entries, place + is_heading, is_whole_list=is_heading or opens_a_list)
    elif is_own and cue.is_("background") and _is_left_running(entries, place):
        way = notes.either(Assumed.SIDE_BY_SIDE, clause, "with-next", "with-previous")
        entries[place + (way == "with-next")].is_beside = True
    elif following_step and _opens_a_sentence(clause):
        if clause.joint & IN_TURN or _is_listed(entries, place + 2):
            _join_forwards(entries, place + 1, is_whole_list=bool(clause.joint & IN_TURN))
        else:
            following_step[0].is_beside = True
    elif is_early and is_in_a_name and not _is_listed(entries, place):
        if place and notes.either(Assumed.IN_TURN, clause, "in-turn", "together") == "together":
            entries[place].is_beside = True
    elif place > 0:
        first, last = _list_ending_at(entries, place, clause, notes)
        for entry in entries[first + 1 : last + 1]:
            entry.is_beside = True
    elif len(entries) > 1 and entries[1].joint & _AFTERWARDS:
        notes.suppose(Assumed.IN_TURN, span_of(entries[:2]), Slot.SHAPE, "in-turn")
    elif len(entries) > 1:
        entries[1].is_beside = True
        notes.suppose(Assumed.SIDE_BY_SIDE, span_of(entries[:2]), Slot.SHAPE, 2)


def _is_left_running(entries: Sequence[Entry], place: int) -> bool:
    """Whether a step in the background has one on each side, and the later does not wait for it."""
    return 0 < place < len(entries) - 1 and not entries[place + 1].joint & IN_TURN


def _opens_a_sentence(clause: Clause) -> bool:
    """Whether the clause is only the likes of "At the same time,", said of what follows it."""
    is_alone = all(token.is_("together", "subject") for token in clause.tokens)
    return is_alone and bool(clause.joint & _AFTERWARDS) and clause.closing == {"comma"}


def _is_a_label(clause: Clause, colon: Token) -> bool:
    following = clause.after(colon, "hedge", "linking")
    return following is not None and following.is_quantity


def _list_ending_at(
    entries: list[Entry], last: int, clause: Clause, notes: Notes
) -> tuple[int, int]:
    """The first and the last of the steps that "in parallel" is said of."""
    named = [] if entries[last].clause is clause else named_by(clause, entries)
    if len(named) > 1:
        if named[-1] - named[0] >= len(named):
            raise cannot_read(Code.UNCLEAR_STEP, clause)
        return named[0], named[-1]
    if count := steps_referred_to(clause):
        return max(0, last + 1 - count), last
    first = last
    # Among commas, slashes or bars make a list of their own.
    while first and entries[first].joint == {"bar"} and any("comma" in e.joint for e in entries):
        first -= 1
    if first < last:
        return first, last
    while _is_listed(entries, first):
        first -= 1
    # "a, b and c" is one list, but "a, b and c and d" is not.
    widest = first
    while widest and last - first < 2 and _may_extend(entries, widest):
        widest -= 1
    first = min(first, last - 1)
    widest = min(widest, first)
    where, counts = span_of(entries[widest : last + 1]), (last + 1 - widest, last + 1 - first)
    if entries[widest].joint & SAID_IN_TURN:
        return widest, last
    if widest < first:
        return last + 1 - notes.either(Assumed.SIDE_BY_SIDE, where, *counts), last
    if not _is_listed(entries, last):
        notes.suppose(Assumed.SIDE_BY_SIDE, where, Slot.SHAPE, counts[0])
    return first, last


def _is_listed(entries: Sequence[Entry], place: int) -> bool:
    """Whether only an "and" stands between this entry and the one before."""
    joint = entries[place].joint if 0 < place < len(entries) else set()
    return bool(joint & _LISTED) and not joint & _AFTERWARDS


def _may_extend(entries: Sequence[Entry], first: int) -> bool:
    entry = entries[first]
    is_like = entries[first - 1].draft.actor is entry.draft.actor
    return is_like and not entry.joint & _AFTERWARDS and not entry.is_beside


def _join_forwards(entries: list[Entry], first: int, *, is_whole_list: bool = False) -> None:
    for place in range(first + 1, end_of_list(entries, first)):
        if not (is_whole_list or _is_listed(entries, place)):
            return
        entries[place].is_beside = True
