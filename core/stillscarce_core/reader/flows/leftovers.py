"""What no step has used: a quantity is refused, and words may pass as talk."""

from collections.abc import Sequence

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import Actor
from stillscarce_core.reader.flows.clauses import EACH, IN_TURN, SEPARATORS, Clause
from stillscarce_core.reader.flows.counts import COUNTS
from stillscarce_core.reader.flows.lengths import NAMES_A_DAY
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.steps import StepDraft
from stillscarce_core.reader.flows.tokens import MODEL, REPEATS, SIZES, WRITES, Token, kinds
from stillscarce_core.reader.lexicon import any_of, spellings
from stillscarce_core.reader.one_of_several import asks_for_one
from stillscarce_core.reader.rules.sizes import BOOK
from stillscarce_core.reader.text import fold
from stillscarce_core.reader.trimmings import TIME
from stillscarce_core.refusal import Code

_IDLE = EACH + kinds(
    "plain linking greeting thanks hedge human a-or-one owner these together one-by-one last first"
    " definite opens-on list having usual-basis"
)
_MAY_MATTER = kinds(
    "checking handling chance again loop-noun loop-verb retries another once waiting asks:cost"
    " per-measure speed-label faster slower percent greater lesser longer correcting"
)
_OF_A_QUESTION = kinds("asks linking human hedge it these")
_WHICH_LOOP = pattern(any_of("which-loop"))
_THE_REMAINDER = pattern(any_of("remainder"))
_TIME = pattern(TIME)
_LONGEST_NAME_ALONE = 3


def refuse_what_is_left(
    clauses: Sequence[Clause],
    drafts: Sequence[StepDraft],
    imagined: set[Clause],
    notes: Notes,
    *,
    is_early: bool = False,
) -> None:
    """Raise `Unread` for a quantity or a step that the flow would otherwise leave out."""
    steps = {draft.clause: draft for draft in drafts}
    is_counted = any(clause.has(*REPEATS) for clause in clauses)
    has_a_total = any(clause.has("whole-job") and clause not in steps for clause in clauses)
    counts = (token for clause in clauses for token in clause.all(*COUNTS))
    has_several = any(notes.slot_of(count) is Slot.LOOPS for count in counts)
    for_one = _asking_for_one(clauses) if has_several else None
    sizes = sum(d.clause.has(*SIZES) and d.actor in (Actor.WRITING, Actor.NONE) for d in drafts)
    for clause in clauses:
        draft = steps.get(clause)
        _refuse_what_is_unsaid(clause, is_counted)
        if clause is for_one:
            raise cannot_read(Code.UNCLEAR_STEP, clause, "just-one")
        if not is_early:
            refuse_unused(clause, notes, is_step=draft is not None)
        if draft and draft.actor is Actor.FIXED and _is_unnamed(draft):
            raise cannot_read(Code.MISSING_NAME, clause)
        if not (draft or clause in imagined) and any(map(_holds_a_step, clause.all("quoted"))):
            raise cannot_read(Code.UNCLEAR_STEP, clause, "two")
        if draft and clause.has("part-of") and not has_a_total:
            raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
        if sizes > 1 and not (clause.amounts or clause.inner) and clause.says(_THE_REMAINDER):
            raise cannot_read(Code.VAGUE, clause, "sum")  # "8 pages are done, it writes the rest"
        if draft and is_counted and not draft.once and clause.says(_WHICH_LOOP):
            notes.suppose(Assumed.REPEATS, clause, Slot.SHAPE, "every-loop")
        if not (draft or clause.is_talk or is_early):
            _account_for_books(clause, drafts, notes)
        for name in () if draft else clause.idle_figures:
            notes.suppose(name, clause)
        has_digits = clause.has("identifier") and not clause.has(*MODEL, "quoted", "colon")
        if draft or not clause.is_talk:
            continue
        if (has_digits or clause.has("printed")) and not is_early:
            notes.suppose(Assumed.LEFT_OUT, clause)
        if clause not in imagined and not clause.has("printed"):
            if _repeats_without_a_count(clause) and not is_counted:
                raise cannot_read(Code.MISSING_VALUE, clause, "loops")
            earlier = [other for other in drafts if other.clause.span[0] < clause.span[0]]
            if 0 < len(earlier) < len(drafts) and _has_an_unknown_time(clause):
                raise cannot_read(Code.VAGUE, clause)
            if earlier and _is_a_step_in_question(clause, drafts):
                raise cannot_read(Code.MISSING_VALUE, clause, "step")
            _pass_over(clause, earlier, notes)


def _asking_for_one(clauses: Sequence[Clause]) -> Clause | None:
    """The clause that asks about just one of the things counted, if there is one."""
    worded = [clause for clause in clauses if clause.tokens]
    last = max((c.tokens[-1] for c in worded), key=lambda token: token.end, default=None)
    span = last and asks_for_one(fold(last.part.source.typed[: last.end]))
    return next((clause for clause in worded if span and clause.span[1] >= span[1]), None)


def _holds_a_step(quoted: Token) -> bool:
    """Whether quotes that name no step have a time in them, which would be lost."""
    return bool(_TIME.search(quoted.text))


def _account_for_books(clause: Clause, drafts: Sequence[StepDraft], notes: Notes) -> None:
    """Refuse one more book to write that comes with a setting, and state any idle count of them."""
    has_begun = any(draft.clause.span[0] < clause.span[0] for draft in drafts if draft.tokens)
    for book in notes.unused(clause, "books"):
        if has_begun and clause.before(book) in clause.all(*WRITES):
            raise cannot_read(Code.MISSING_VALUE, clause, "step")
        if book.part.value != BOOK:
            notes.suppose(Assumed.PASSED_OVER, book)


def _is_unnamed(draft: StepDraft) -> bool:
    """Whether a time needs a name. One for each page, with only a "takes", may be the model's."""
    clause = draft.clause
    words = (token for token in clause.tokens if token.is_word)
    is_a_pace = clause.has("per-measure") and all(t.is_("per-measure", "timing") for t in words)
    return is_a_pace or not (draft.name or clause.has("the-rest"))


def _refuse_what_is_unsaid(clause: Clause, is_counted: bool) -> None:
    """Refuse a count that has no figure, and a repeat or an overlap of only some steps."""
    if clause.has("unknown-count") and not is_counted:
        raise cannot_read(Code.MISSING_VALUE, clause, "loops")
    is_arranged = clause.has("loops", "loop-verb", "together") and not clause.amounts
    is_between = any(
        word.is_("loop-noun", "drafts")
        for word in filter(None, (clause.after(cue, "definite") for cue in clause.all("in-part")))
    )
    is_exempted = is_counted and clause.has("not-repeated")
    if is_exempted or (clause.has("in-part") and (is_arranged or is_between)):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")


def refuse_unused(clause: Clause, notes: Notes, *, is_step: bool = False) -> None:
    """Raise `Unread` if the clause has a quantity that nothing has used."""
    for token in notes.unused_quantities(clause):
        if token.is_("ratio") and token.part.value.measure in notes.settler.measures_used:
            notes.use(token)
            continue
        is_in_a_name = (
            is_step
            and token.text.isalpha()
            and any(token.start < amount.start for amount in clause.amounts)
        )
        if (
            token.part.value == 1
            if token.is_("loops")
            else is_in_a_name and token.is_("multiplier")
        ):
            continue
        notes.take(token, Slot.NAME, lambda part: None)  # Its own fault says more.
        noun = clause.after(token)
        if token.is_("count") and noun:
            raise cannot_read(Code.UNKNOWN_WORD, noun)
        if token.is_("percentage"):
            raise cannot_read(Code.UNCLEAR_STEP, clause, "cue")
        if token.is_("ratio"):
            raise cannot_read(Code.WRONG_KIND, token, "unused")
        if token.is_("clock"):
            raise cannot_read(Code.BAD_DURATION, token)
        raise cannot_read(Code.UNCLEAR_STEP, clause if is_step else token, "two" * is_step)


def _repeats_without_a_count(clause: Clause) -> bool:
    """Whether it is the likes of "repeat until it passes", or "a few more rounds"."""
    is_loose = any(token.text in spellings("loose-count") for token in clause.tokens)
    is_repeated = clause.opens_with("loop-verb", "retries") or clause.has("open-count")
    is_repeated |= clause.has("loop-verb") and clause.has("to-spare")  # "We repeat that until"
    is_asked = clause.has("question-mark", "needs") or "question" in clause.closing
    return not is_asked and (is_repeated or (is_loose and clause.has("loop-noun", "retries")))


def _has_an_unknown_time(clause: Clause) -> bool:
    """Whether a clause between steps only looks like a question: "for who knows how long"."""
    is_asked = clause.has("question-mark") or "question" in clause.closing
    opens = clause.opens_with("asks", "question-word", "whole-job")
    return clause.has("asks:time") and clause.has("word", "checking") and not (is_asked or opens)


def _is_a_step_in_question(clause: Clause, drafts: Sequence[StepDraft]) -> bool:
    """Whether a question mark stands for the time of a step that is listed: "tests ?"."""
    words = Clause(set(), [token for token in clause.tokens if token.is_word])
    if not clause.is_question or words.is_question or words.has(*_OF_A_QUESTION):
        return False
    is_listed = clause.joint <= {"comma", *IN_TURN} and drafts[-1].clause.span[0] > clause.span[0]
    is_a_name = 0 < names.length_in_words(words.tokens) <= _LONGEST_NAME_ALONE
    is_new = not names.all_meant_by(clause, tuple(draft.name for draft in drafts))
    return is_listed and is_a_name and is_new and words.has("word", "checking", "tool", "handling")


def _pass_over(clause: Clause, earlier: Sequence[StepDraft], notes: Notes) -> None:
    """Let words with no figure pass as talk, unless they look like a step that lacks its time."""
    words = [token for token in clause.tokens if token.is_word]
    has_begun, follows_a_size = bool(earlier), bool(earlier and earlier[-1].tokens)
    if clause.is_question or is_instant(clause) or all(token.is_(*_IDLE) for token in words):
        return
    if clause.has("a-while") or (has_begun and any(len(t.text) > 2 for t in clause.all("unit"))):
        raise cannot_read(Code.VAGUE, clause)
    if "while" in clause.joint and not any(token.is_word for token in clause.joint_tokens):
        raise cannot_read(Code.MISSING_VALUE, clause, "step")  # "Lint 15s || e2e"
    if (
        clause.has("together", "one-by-one", "ends-a-while", "open-count")
        or "while" in clause.joint
    ):
        return
    is_next = bool(clause.joint & (IN_TURN | {"plus"})) and clause.joint != {"plus", "list"}
    is_a_coda = clause.joint == {"turn"} and not clause.has("checking", "tool", *MODEL)
    is_short = names.length_in_words(clause.tokens) <= _LONGEST_NAME_ALONE
    is_listed = clause.joint <= SEPARATORS and is_short
    is_listed &= not clause.has("it", "these", "negation", "aspect")
    is_work = clause.has("checking", "handling", *WRITES) and clause.joint - {"plus"} != {"list"}
    is_remark = clause.has("this-set-up", "other-set-up", "chance", "wanting", "asks")
    is_brief = is_short or all(t.is_("negation", "checking", *_IDLE) for t in words)
    if has_begun and clause.opens_with("negation") and is_brief and clause.has("checking"):
        notes.suppose(Assumed.LEFT_OUT, clause)  # "No review"
        return
    is_remark |= any(token.is_("until") for token in clause.joint_tokens)
    is_remark |= follows_a_size and clause.has(*MODEL, "by-model") and not is_next
    is_a_comment = clause.has("linking") and not (is_next or is_listed or clause.has("again"))
    # "The review is the bit I hate" is of a step that has its time.
    is_remark |= is_a_comment and bool(names.all_meant_by(clause, tuple(d.name for d in earlier)))
    if has_begun and is_a_coda and not is_remark:
        notes.suppose(Assumed.LEFT_OUT, clause)  # "I read it for 5 minutes then give notes"
    elif has_begun and (is_next or is_listed or is_work) and not is_remark:
        raise cannot_read(Code.MISSING_VALUE, clause, "step")
    is_title = not has_begun and bool(clause.closing & {"stop", "new-line", "colon"})
    is_title |= not has_begun and clause.has("introducing", *MODEL)
    if not is_title and (not has_begun or clause.has(*_MAY_MATTER) or clause.says(NAMES_A_DAY)):
        notes.suppose(Assumed.LEFT_OUT, clause)


def is_instant(clause: Clause) -> bool:
    """Whether it says only that something takes no time."""
    return clause.is_talk and clause.has("no-time")
