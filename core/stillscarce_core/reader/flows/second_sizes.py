"""Where one size is plainly the model's writing, another has to show that it is too."""

from collections.abc import Sequence

from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows.actors import SLIGHT, Actor, Amounts
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.lengths import DETERMINERS, is_what_it_is_about
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.tokens import MODEL, SPEEDS, WRITES, Token
from stillscarce_core.reader.lexicon import spellings


def with_sizes_doubted(
    steps: Sequence[Amounts], actors: Sequence[Actor], notes: Notes, *, is_a_sum: bool
) -> list[Actor]:
    """The actors, with a choice made and stated for each size that may be no writing.

    `is_a_sum` is whether a message asks about one text, as most do.
    """
    found = list(actors)
    sized = [
        (n, c, size, time)
        for n, (c, size, time) in enumerate(steps)
        if size and found[n] is Actor.WRITING
    ]
    plain = (
        [(clause, size) for _, clause, size, _ in sized if _is_said_written(clause, size)]
        if len(sized) > 1
        else []
    )
    subjects = [n for n, c, size, time in sized if _is_a_subject(c, size, time, is_a_sum=is_a_sum)]
    # In "it is 320 pages and I only need the 165-word blurb", the second is all that is written.
    only = [
        n for n, clause, _, _ in sized if is_a_sum and clause.has("only") and clause.has("subject")
    ]
    subjects = [n for n, *_ in sized if n not in only] if only else subjects
    is_a_question = is_a_sum and len(sized) == 2
    for index, clause, size, time in sized:
        written = [(c, its) for _, c, its, _ in sized] if clause.has("what-is-there") else plain
        others = [pair for pair in written if pair[0] is not clause]
        is_there = clause.has("what-is-there") and not _is_said_written(clause, size)
        opening = clause.up_to(size)
        is_both_ways = (
            opening.has("what-is-read") and opening.has("output") and clause.has("whole-job")
        )
        if is_both_ways or (is_there and not others):
            notes.suppose(Assumed.TOTAL, clause, Slot.SHAPE, Actor.WRITING)
        if index in subjects and len(subjects) < len(sized):
            found[index] = notes.either(Assumed.TOTAL, clause, Actor.NONE, Actor.WRITING)
        elif others and (ways := _other_ways(clause, size, time, others)):
            code = Assumed.TOTAL if Actor.NONE in ways else Assumed.FIXED
            found[index] = notes.either(code, clause, *ways)
        elif (
            is_a_question and index == sized[0][0] and _may_be_the_source(clause, size, sized[1][1])
        ):
            found[index] = notes.either(Assumed.TOTAL, clause, Actor.WRITING, Actor.NONE)
    return found


def _is_a_subject(clause: Clause, size: Token, time: Token | None, *, is_a_sum: bool) -> bool:
    """Whether it is the size of a text that the job is about: "notes on a 34-page paper"."""
    if time or not size.is_measured or clause.has(*SPEEDS, "quoted"):
        return False
    if clause.up_to(size).has(*WRITES, *MODEL, "subject") or (clause.joint and not is_a_sum):
        return False
    is_a_title = "colon" in clause.closing and clause.after(size) is not None
    is_a_title &= size is not clause.tokens[0] or not size.text.isascii()
    cue = clause.before(size, *DETERMINERS)
    is_had = is_a_sum and cue is not None and cue.text in spellings("source-of")
    return is_a_title or is_had or is_what_it_is_about(clause, size)


def _may_be_the_source(clause: Clause, size: Token, following: Clause) -> bool:
    """Whether the first of two sizes is not said to be written, nor listed with the second."""
    is_apart = following.joint == {"stop"} and clause.has("linking", "article")
    return size.is_measured and is_apart and not _is_said_written(clause, size)


def _is_said_written(clause: Clause, size: Token) -> bool:
    """Whether a verb or a noun for writing goes with the size."""
    return clause.up_to(size).has(*WRITES, "output") or clause.after(size) in clause.all(
        *WRITES, "output"
    )


def _other_ways(
    clause: Clause, size: Token, time: Token | None, written: Sequence[tuple[Clause, Token]]
) -> tuple[Actor, Actor] | None:
    """The two actors that a size could have, the likelier first; None if it is surely written."""
    is_measured = size.is_measured
    is_paced = time or size.is_("timed") or clause.has(*SPEEDS)
    if is_measured and is_paced and not clause.has(*MODEL, "it") and not clause.is_nameless:
        is_anothers = any(other.has(*MODEL) for other, _ in written) and clause.has(
            "word", "checking"
        )
        return (Actor.FIXED, Actor.WRITING) if is_anothers else None
    if is_paced or _is_said_written(clause, size) or clause.has("quoted", "asks"):
        return None
    is_an_entry = not clause.after(size, "once") and "none" not in clause.joint | clause.closing
    if clause.has("what-is-there"):
        return Actor.NONE, Actor.WRITING
    if is_an_entry and not is_measured:
        return None  # This is how a flow is written out.
    if _is_of_the_same_text(clause, size, written) or _is_what_it_is_about(clause, size):
        return Actor.NONE, Actor.WRITING
    is_plain = is_an_entry or not is_measured or clause.is_nameless
    return None if is_plain else (Actor.WRITING, Actor.NONE)


def _is_of_the_same_text(
    clause: Clause, size: Token, written: Sequence[tuple[Clause, Token]]
) -> bool:
    """Whether it is what was written, now checked, or the whole of which "only" part is."""
    is_again = any(its.part.value == size.part.value for _, its in written)
    is_again &= clause.has("checking", "reviewer", "these")
    return (is_again or any(other.has("only") for other, _ in written)) and not clause.has(*MODEL)


def _is_what_it_is_about(clause: Clause, size: Token) -> bool:
    """Whether it is the likes of "for my 300-page novel". Chinese needs no article."""
    cue = clause.before(size, *SLIGHT, "word")
    is_a_thing = not size.text.isascii() or cue is not clause.before(size)
    return bool(cue and is_a_thing and cue.text in spellings("about-a-text"))
