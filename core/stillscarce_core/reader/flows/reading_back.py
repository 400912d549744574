"""Whether a step's name can stand in a canonical line with no quotes."""

from stillscarce_core.job import Fixed, ModelTime, Writing
from stillscarce_core.patterns import pattern
from stillscarce_core.reader import numbers
from stillscarce_core.reader.candidates import Source, Unread
from stillscarce_core.reader.flows.actors import has_a_title
from stillscarce_core.reader.flows.afterthoughts import says_once
from stillscarce_core.reader.flows.asides import is_a_total_size, without_asides
from stillscarce_core.reader.flows.clauses import EACH, IN_TURN, SUPPOSING, Clause
from stillscarce_core.reader.flows.cutting import clauses_in
from stillscarce_core.reader.flows.moods import moves_something
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.outline import is_the_whole
from stillscarce_core.reader.flows.steps import draft_of
from stillscarce_core.reader.flows.stretches import OPENING_QUOTES
from stillscarce_core.reader.flows.tokens import PRICES, QUANTITIES, SIZES, Scanned, kinds
from stillscarce_core.reader.flows.unsure import speaks_against_itself
from stillscarce_core.reader.lexicon import PIECE, any_of, kinds_at, spellings
from stillscarce_core.reader.lexicon.lone_names import (
    OF_A_DEADLINE,
    OF_A_SUM,
    OF_INPUT,
    OF_TIME_LEFT,
)
from stillscarce_core.reader.text import fold, is_han
from stillscarce_core.reader.trimmings import trimmed

_NEVER_IN_A_NAME = (
    *kinds(
        "bracket while ends-a-while part-of asks:speed hurry by-the-way could other-model would"
        " count counted per-run having first otherwise other-case restating past goal correcting"
        " question-word ceiling printed unknown-count not-repeated trying"
    ),
    *SUPPOSING,
    *EACH,
)
_LONE_NAMES = frozenset(
    name.replace(" ", "") for name in (*OF_A_DEADLINE, *OF_TIME_LEFT, *OF_A_SUM, *OF_INPUT)
)
_QUOTES_BUT_THE_APOSTROPHE = frozenset(OPENING_QUOTES) - {"'"}
_LONGEST_BARE_NAME = 64
_ACTS_AFTER_A_STEP = pattern(any_of("both-done", "with-it", "which-loop", "hold-on"))
_ONLY_WHEN_ALONE = (*IN_TURN, "plus", "together", "one-by-one")
# Words for work, which say nothing about the amount after them.
_ONLY_WORK = frozenset(
    kinds(
        "checking handling tool same-step any-check judged check-label checks workload waiting"
        " delegating writing making generating item items drafts any-draft document classifier"
        " plain raising lowering carry-on do delivering sampling-setting"
    )
)
# A fixed step's name may have these too, before its last word: "a colleague reviews the diff".
_INSIDE_A_NAME = _ONLY_WORK.union(
    kinds("article a-or-one definite the filler linking owner chatter reviewer someone reads")
)
_OPENS_A_NAME = _INSIDE_A_NAME.union(kinds("human subject weak-word"))


def may_be_bare(text: str, name: str, is_alone: bool) -> bool:
    """Whether nothing rules out the text, a name with no quotes and its amount, before it is read.

    `is_alone` is whether it stands between separators, with no count and no step beside it.
    """
    folded = fold(name)
    if folded[0] in OPENING_QUOTES or not _QUOTES_BUT_THE_APOSTROPHE.isdisjoint(folded):
        return False  # Left bare, its opening mark could pair with one in a later step.
    if len(name) > _LONGEST_BARE_NAME or "".join(filter(str.isalnum, folded)) in _LONE_NAMES:
        return False
    placed = text if is_alone else f"{name} {text}"  # A hedge is cut only after another word.
    return trimmed(placed) == placed


def has_no_cue(text: str, kind: type, name: str) -> bool:
    """Whether no word of the name could change the step. This spares most names a reading."""
    folded = fold(text)
    is_apart = folded[len(name)] == " " or is_han(name[-1])
    if kind not in (Fixed, Writing) or not is_apart or not all(map(str.isalpha, name.split(" "))):
        return False
    starts = [piece.start() for piece in PIECE.finditer(folded, 0, len(name))]
    allowed = dict.fromkeys(starts, _INSIDE_A_NAME if kind is Fixed else _ONLY_WORK)
    allowed[0] = _OPENS_A_NAME if kind is Fixed else _ONLY_WORK
    allowed[starts[-1]] = _ONLY_WORK
    source = Source(text, folded)
    return all(
        kinds_at(folded, start) <= harmless and not numbers.starts_at(source, start)
        for start, harmless in allowed.items()
    )


def _depends_on_its_place(clause: Clause, kind: type, is_alone: bool) -> bool:
    """Whether the steps around it could change how the name is read."""
    may_be_a_pace = kind is Fixed and clause.has(*SIZES)
    is_unmarked = kind is ModelTime and not clause.has("by-model")
    may_be_a_title = is_unmarked and clause.has("colon") and has_a_title(clause)
    may_end_a_while = not is_alone and any(token.is_("subject") for token in clause.tokens[1:])
    text = clause.tokens[0].part.source.text
    # The canonical line puts its word for an overlap before it.
    may_lengthen_a_while = not is_alone and any(
        text.startswith(phrase.partition(" ")[2] or phrase) for phrase in spellings("meanwhile")
    )
    may_be_asked = kind in (Fixed, ModelTime) and speaks_against_itself(clause)
    if (
        may_be_asked
        or is_a_total_size(clause)
        or clause.says(_ACTS_AFTER_A_STEP)
        or says_once(clause)
        or moves_something(clause)
        or (clause.has("lesser") and clause.has("to"))
    ):
        return True
    return may_be_a_pace or may_be_a_title or may_end_a_while or may_lengthen_a_while


def reads_back(text: str, kind: type, name: str, is_alone: bool) -> bool:
    """Whether reading the text gives that step, with nothing supposed about its name."""
    barred = _NEVER_IN_A_NAME if is_alone else _NEVER_IN_A_NAME + _ONLY_WHEN_ALONE
    try:
        tokens = Scanned(Source(text, fold(text))).tokens()
        clause, *others = clauses_in(tokens)
        if others or clause.inner or clause.joint or any(t.is_(*barred) for t in tokens):
            return False
        if _depends_on_its_place(clause, kind, is_alone):
            return False
        notes = Notes((), {})
        without_asides([clause], notes)
        drafts = draft_of(clause, notes)
    except Unread:
        return False
    is_special = clause.deadline or is_the_whole(clause, [clause, clause])
    is_special = is_special or (clause.is_nameless and clause.has("timing"))
    steps = [(draft.step(), draft.count.times) for draft in drafts]
    is_sure = all(note.mark.start >= len(name) for note in notes.notes)
    is_used = not notes.unused(clause, *QUANTITIES - {*PRICES, "loops"})
    is_same = [(type(s), s.name, s.once, n == 1) for s, n in steps] == [(kind, name, False, True)]
    for cue in clause.all("together"):
        # With a colon, it would head the steps after it.
        is_same &= cue.is_("in-a-name") and cue.end < len(name) and not clause.has("colon")
    return is_same and is_sure and is_used and not is_special
