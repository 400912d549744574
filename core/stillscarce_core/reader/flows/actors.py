"""Who does a step: the model writing, the model reading, or anything else."""

from collections.abc import Sequence
from enum import StrEnum, auto

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.tokens import MODEL, SPEEDS, WRITES, Token
from stillscarce_core.reader.lexicon import any_of, spellings
from stillscarce_core.reader.lexicon.lone_names import OF_INPUT
from stillscarce_core.refusal import Code

READS = ("reads", "what-is-read", "input")
# The verbs for what anyone does to a text.
WORKS = (*WRITES, "reads", "checking", "handling")
ANY_WORK = (*WORKS, "tool", "reviewer", "waiting")
_SURELY_READ = ("what-is-read", "input", "described-size", "directed-size", *MODEL)
_BY_HAND = pattern(any_of("by-hand"))
SLIGHT = ("article", "owner", "definite", "hedge", "bracket")

# A clause with its size, its time or both.
Amounts = tuple[Clause, Token | None, Token | None]


class Actor(StrEnum):
    """What kind of step a clause makes: the model writing, the model reading, or fixed."""

    WRITING = auto()
    READING = auto()
    FIXED = auto()
    # A size that only says what the other steps work on.
    NONE = auto()


def actors_of(
    steps: Sequence[Amounts], notes: Notes, *, has_writing: bool, is_of_writing: bool
) -> list[Actor]:
    """The actor of each step. Where one is unsure, the other steps decide.

    `has_writing` is whether an earlier flow has a writing step. `is_of_writing` is whether the line
    ends in a what-if on writing, as every line that the first release stored does.
    """
    found = [_actor(*step, notes) for step in steps]
    written = [
        size for actor, (_, size, _) in zip(found, steps, strict=True) if actor is Actor.WRITING
    ]
    for index, (clause, size, time) in enumerate(steps):
        if found[index] is None and size:
            found[index] = _of_a_doubtful_size(clause, size, time, written, notes)
        elif found[index] is Actor.WRITING and not size and _is_loose(clause) and any(written):
            if has_a_title(clause):
                found[index] = notes.either(Assumed.FIXED, clause, Actor.FIXED, Actor.WRITING)
            else:
                notes.suppose(Assumed.MODEL_TIME, clause)
    if not has_writing and Actor.WRITING not in found:
        for index in _likeliest_writing(steps, found, is_of_writing, notes):
            found[index] = Actor.WRITING
    return [actor or Actor.FIXED for actor in found]


def _is_loose(clause: Clause) -> bool:
    """Whether the model is only named in it, or its words may be those of the step beside it."""
    cues, time = clause.all(*WRITES, "by-model"), clause.first("time")
    return not cues or "none" in clause.joint or bool(time and cues[-1].start > time.end + 1)


def has_a_title(clause: Clause) -> bool:
    """Whether the word for a model only names the whole flow, as in "PR bot: checkout 20s"."""
    colon = clause.first("colon")
    title = [t for t in clause.tokens if colon and t.start < colon.start]
    own = [t for t in clause.tokens if t not in title and t.is_word and not t.is_("linking")]
    is_named = not all(t.is_(*MODEL, *SLIGHT) for t in title)
    return is_named and bool(own) and not any(t.is_(*MODEL) for t in own)


def _likeliest_writing(
    steps: Sequence[Amounts], found: Sequence[Actor | None], is_of_writing: bool, notes: Notes
) -> list[int]:
    """The indices of the steps to take as writing, where none plainly is.

    A flow is about writing, so a weaker cue will do.
    """
    read = [n for n, actor in enumerate(found) if actor is Actor.READING]
    # "Read the docs 5k tokens" may have only a name that misleads.
    named = [n for n in read if not steps[n][0].has(*_SURELY_READ)]
    for cues in () if named and is_of_writing else (("generating",), MODEL, ("it",), WRITES):
        timed = [n for n, (c, size, _) in enumerate(steps) if not size and _may_be_writing(c, cues)]
        for index in timed if cues[0] != "generating" else ():
            notes.suppose(Assumed.MODEL_TIME, steps[index][0])
        if timed:
            return timed
    chosen = read if is_of_writing else named
    for index in chosen:
        notes.suppose(Assumed.OUTPUT, steps[index][0])
    return chosen


def _may_be_writing(clause: Clause, cues: tuple[str, ...]) -> bool:
    is_barred = clause.has("quoted", "tool") or (cues is not MODEL and clause.has("human"))
    return clause.has(*cues) and not is_barred


def _actor(clause: Clause, size: Token | None, time: Token | None, notes: Notes) -> Actor | None:
    """One step's actor, from its own clause; None if it depends on the rest of the flow."""
    if clause.has("by-model"):
        return Actor.WRITING
    if not size:
        return _of_a_time(clause, time or clause.tokens[-1], notes)
    is_models = _model_in(clause, size) is not None
    is_human = not is_models and clause.has("human", "checking", "handling", "reviewer")
    is_paced = time or size.is_("timed") or clause.has(*SPEEDS, "period", "period-first")
    is_measured = size.is_measured
    # Only a model's speed is in tokens, so the "manual" of "manual 9 pages at 50 tps" is a text.
    in_tokens = any(not speed.is_measured for speed in clause.all(*SPEEDS))
    if is_measured and in_tokens and not (time or clause.has("subject", "checking", "reviewer")):
        is_human = False
    is_read = _is_read(clause, size)
    if (
        is_human
        and is_paced
        and (is_measured or (clause.has("human") and not clause.has(*WRITES, *READS, *SPEEDS)))
    ):
        return None if clause.has(*WRITES) and not time and not size.is_("timed") else Actor.FIXED
    if is_read:
        is_by_hand = is_measured and clause.has("human") and is_human and clause.has("checking")
        return None if is_by_hand else Actor.READING
    if is_models or (not is_measured and not clause.has("having")):
        return Actor.WRITING
    is_its = clause.has(*WRITES) or (clause.has("it") and not _sets_the_scene(clause, size))
    return Actor.WRITING if is_its and not clause.has("human", "having") else None


def _of_a_doubtful_size(
    clause: Clause, size: Token, time: Token | None, written: Sequence[Token | None], notes: Notes
) -> Actor:
    """The actor for a size in words or pages, with nothing to say that the model writes it.

    `written` has the size of each step that it does write, or None if that is given as a time.
    """
    is_human = clause.has("human") and not clause.has("having")
    is_only_theirs = not time and clause.says(_BY_HAND)
    if is_human and (written or is_only_theirs) and clause.has(*WRITES, "checking", "handling"):
        raise cannot_read(Code.MISSING_VALUE, clause, "by-hand")
    is_described = clause.has("having", "human") or _sets_the_scene(clause, size)
    if not time and (None in written or (written and is_described)):
        return notes.either(Assumed.TOTAL, clause, Actor.NONE, Actor.WRITING)
    return Actor.WRITING


def _sets_the_scene(clause: Clause, size: Token) -> bool:
    """Whether the flow opens with the likes of "the paper is 42 pages"."""
    opening = clause.up_to(size)
    is_linked = any(word.is_("linking") for word in opening.tokens[-1:])
    is_a_thing = opening.has("article") and opening.has("it", "these")  # "It's a 60 page report"
    return not clause.joint and is_linked and (is_a_thing or not opening.is_nameless)


def _is_read(clause: Clause, size: Token) -> bool:
    """Whether the size is read rather than written.

    A word straight after it decides, then the last verb before it, then any noun.
    """
    after = clause.after(size, "of")
    for cue in ("output", "what-is-read") if size.is_("size", "described-size") else ():
        if any(word in size.text for word in spellings(cue)):
            return cue != "output"
    if size.is_("directed-size"):
        return not size.text.endswith(tuple(spellings("output")))
    verbs = [t for t in clause.all(*WRITES, "reads", "output") if t.start < size.start]
    # What is read may be another step's output: "read 20k tokens of output".
    is_anothers = after is not clause.after(size) and bool(verbs) and verbs[-1].is_("reads")
    if after and after.is_("input", "output") and not is_anothers:
        beyond = clause.after(after, "at")
        if (
            not beyond
            or beyond.is_("once", "every-one", "together", "per-run", "per")
            or (not beyond.is_word and not beyond.is_("time"))
            or after.is_("what-is-read")
        ):
            return after.is_("input") and not _is_written(clause, size, after)
    if verbs and not (
        clause.has("human") and clause.has("what-is-read") and not clause.has(*MODEL)
    ):
        return verbs[-1].is_("reads")
    is_marked = clause.words in OF_INPUT and clause.tokens[0] is not size
    return is_marked or clause.has("what-is-read", "reads")


def _is_written(clause: Clause, size: Token, noun: Token) -> bool:
    """Whether a noun for input is written after all: "the model writes a 500-token prompt"."""
    verbs = [t for t in clause.all(*WRITES) if t.start < size.start]
    return bool(verbs) and noun.is_("what-is-read") and not clause.has("human")


def _of_a_time(clause: Clause, time: Token, notes: Notes) -> Actor | None:
    model, heading = _model_in(clause, time), clause.heading
    if not model and heading and _model_in(heading, time) and not clause.has("human", "tool"):
        return Actor.WRITING
    if not model:
        if clause.has(*MODEL) and not clause.has("human", "checking", "handling", "tool"):
            return notes.either(Assumed.FIXED, clause, Actor.FIXED, Actor.WRITING)
        it, verbs = clause.first("it"), clause.all(*WRITES)
        is_its = it and verbs and not clause.has("human", "checking")
        is_anothers = it and verbs and verbs[-1].start < it.start and clause.before(verbs[-1])
        return Actor.WRITING if is_its and not is_anothers else None
    following = clause.after(model, *SLIGHT, "colon")
    if following and following.is_("reads") and not clause.has(*WRITES, "list"):
        return notes.either(Assumed.FIXED, clause, Actor.FIXED, Actor.WRITING)
    return Actor.WRITING


def _model_in(clause: Clause, amount: Token) -> Token | None:
    """The word for the model, if the model is what does the step."""
    colons = [t for t in clause.all("colon") if t.start < amount.start]
    own = [t for t in clause.tokens if colons and t.start > colons[-1].start]
    title = [t for t in clause.tokens if t not in own and t.is_word]
    has_title = any(t.is_word and not t.is_("linking") for t in own) and not (
        title and title[-1].is_(*MODEL)
    )
    tokens = own if has_title else clause.tokens
    for model in (token for token in tokens if token.is_(*MODEL)):
        earlier = [t for t in tokens if t.start < model.start]
        later = [t for t in tokens if t.start > model.start and t.is_word]
        if _is_its_doing(clause, model, earlier, later) and not any(
            t.is_("human") and t.start < amount.start for t in later
        ):
            return model
    return None


def _is_its_doing(clause: Clause, model: Token, earlier: list[Token], later: list[Token]) -> bool:
    """Whether the model does the step, rather than being only mentioned in it."""
    named = [t for t in later if not t.is_(*SLIGHT, "linking", *MODEL) or t.is_("tool")]
    if named and named[0].is_("tool"):
        return False
    before = clause.before(model, *SLIGHT, *MODEL, "colon")
    if before and (before.is_("delegating") or (before.is_("asking") and later)):
        return True
    if any(t.is_("waiting") for t in earlier) or (
        any(t.is_("it") for t in later[1:]) and any(t.is_("timing", *WRITES) for t in later)
    ):
        return True
    last_joint = max(
        (t.start for t in earlier if t.is_("list", "comma", "turn", "stop")), default=-1
    )
    # In "coding agent" the word before is no verb.
    own = [t for t in earlier if t.start > last_joint and not (t is earlier[-1] and t.is_(*WRITES))]
    is_object = any(t.is_("human", "checking", "handling", "tool", "reads", *WRITES) for t in own)
    is_object |= bool(before and before.is_("what-is-read", "to", "from") and before in own)
    return not is_object
