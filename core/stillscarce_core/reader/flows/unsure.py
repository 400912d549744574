"""Timed clauses that are not plainly steps. Each is counted, with a button to leave it out.

No list can hold every way to make a remark, so a clause has to show that it is a step. One that
also denies something is asked back.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from stillscarce_core.patterns import pattern
from stillscarce_core.reader import numbers
from stillscarce_core.reader.candidates import Assumed
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import ANY_WORK
from stillscarce_core.reader.flows.change_words import one_of
from stillscarce_core.reader.flows.clauses import EACH, PLACING, Clause, ends_in_a_what_if
from stillscarce_core.reader.flows.loose_words import is_denied
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.retimings import may_be_a_what_if
from stillscarce_core.reader.flows.scenes import Scene, scene_in
from stillscarce_core.reader.flows.sums import asks_for_a_sum
from stillscarce_core.reader.flows.tokens import MODEL, REPEATS, SIZES, Token, kinds
from stillscarce_core.reader.lexicon import LETTER, any_of, spellings
from stillscarce_core.reader.lexicon.lone_names import OF_A_REMARK
from stillscarce_core.reader.lexicon.unsaid_what_ifs import PROPOSING

# Other rules settle a clause with one of these, and say what they assume.
_SETTLED_ELSEWHERE = (
    *MODEL,
    *EACH,
    *kinds("whole-job the-rest part-of while ends-a-while together again another once"),
    *kinds("by-model chance removing period-first per-run"),
)
_NO_PART_OF_A_NAME = kinds("linking hedge hedge-after article definite colon dash bracket")
_OF_SOMETHING_ELSE = kinds("owner these past")
_SAID_OF_ANOTHER = pattern(rf"(?<!{LETTER}){any_of('elsewhere')}")
_NOT_TO_COUNT = pattern(rf"(?<!{LETTER}){any_of('not-to-count')}")
_OVER_OR_INSIDE = pattern(rf"(?<!{LETTER}){any_of('over-or-inside')}")
_DENIED_VERB = pattern(rf"{any_of('negation')}\S{{1,4}}{any_of('aspect')}")
_PROPOSING = pattern(one_of(PROPOSING))
_LONGEST_BARE_NAME = 3


def with_unsure_steps(
    clauses: Sequence[Clause], imagined: Collection[Clause], notes: Notes
) -> list[Clause]:
    """The clauses, less any unsure step that this attempt leaves out."""
    if sum(bool(c.amounts or c.inner) for c in clauses if c not in imagined) < 2:
        return list(clauses)  # Without its only step there would be no flow.
    kept: list[Clause] = []
    may_be_stored = ends_in_a_what_if(clauses)
    is_a_sum = notes.is_a_message and asks_for_a_sum(clauses)
    steps: list[Clause] = []
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        if clause.amounts and clause not in imagined:
            remark = following if following and following not in imagined else None
            is_open = not (may_be_stored or notes.has_chosen(clause))
            if is_open and _may_not_count(clause, remark):
                if notes.ask("counted", clause, "aside", "step") == "step":
                    kept.append(clause)
                continue
            if is_open and (scene := scene_in(clause, clauses, is_a_sum=is_a_sum)):
                if _is_counted(clause, scene, notes):
                    kept.append(clause)
                    steps.append(clause)
                continue
            if is_open and may_be_a_what_if(clause, steps):
                is_what_if = notes.either(Assumed.IN_TURN, clause, "step", "what-if") == "what-if"
                kept.append(replace(clause, is_what_if=True) if is_what_if else clause)
                continue
            is_unsure = _is_unsure(clause, steps, may_be_stored=may_be_stored)
            if is_unsure and notes.either(Assumed.IN_TURN, clause, "step", "aside") == "aside":
                continue
            steps.append(clause)
        kept.append(clause)
    return kept


def _is_counted(clause: Clause, scene: Scene, notes: Notes) -> bool:
    if scene is Scene.POSSIBLY:
        return notes.ask("counted", clause, "aside", "step") == "step"
    if scene is Scene.LIKELY:
        return notes.either(Assumed.LEFT_OUT, clause, "aside", "step") == "step"
    return notes.either(Assumed.IN_TURN, clause, "step", "aside") == "step"


def _may_not_count(clause: Clause, following: Clause | None) -> bool:
    """Whether a sentence with a time, or the talk after it, denies something or puts it past."""
    time = clause.amounts[0]
    if len(clause.amounts) > 1 or not time.is_("time") or clause.inner or clause.joint & PLACING:
        return False
    is_about_it = following and following.is_talk and following.joint <= {"comma", "list"}
    is_dropped = following and is_about_it and following.says(_NOT_TO_COUNT)
    if not (is_dropped or speaks_against_itself(clause)):
        return False
    if time.qualifier or is_denied(clause, time) or _insists(clause):
        return False
    is_a_sentence = _has_a_long_name(clause) and clause.before(time) in clause.all(
        "linking", "past"
    )
    is_a_name = _is_an_entry(clause, time) and not is_a_sentence
    return not (
        is_a_name or clause.has("quoted", "one-by-one", "together", "once", *MODEL, *REPEATS)
    )


def _insists(clause: Clause) -> bool:
    """Whether it is the likes of "don't skip the 15m scan"."""
    verbs = (clause.after(denial, "linking") for denial in clause.all("negation"))
    return any(verb and verb.is_("removing") for verb in verbs)


def speaks_against_itself(clause: Clause) -> bool:
    """Whether it has a negation, or a word such as "already"."""
    denials = (cue for cue in clause.all("negation") if cue.text not in numbers.WORDS)
    denies = any(cue.part.after != "-" and not _opens_a_word(clause, cue) for cue in denials)
    return denies or clause.says(_NOT_TO_COUNT) or clause.says(_OVER_OR_INSIDE)


def _opens_a_word(clause: Clause, cue: Token) -> bool:
    """Whether one Chinese character may be part of a word, and no negation."""
    return len(cue.text) == 1 and not clause.says(_DENIED_VERB)


def _is_unsure(clause: Clause, earlier: Sequence[Clause], *, may_be_stored: bool) -> bool:
    if len(clause.amounts) != 1 or clause.inner or clause.has("quoted"):
        return False
    if clause.joint & PLACING:
        return _points_back(clause, earlier)
    is_wished = any(token.is_("wanting") for token in clause.all("goal"))
    if "none" in clause.joint and _has_a_long_name(clause):
        return True  # Some of its words may be the last step's, or hide another step.
    if earlier and ((is_wished and not clause.has(*ANY_WORK)) or _mirrors(clause, earlier[-1])):
        return True
    if earlier and _PROPOSING.match(clause.words):
        return True
    time = clause.amounts[0]
    if earlier and time.is_(*SIZES) and is_of_another(clause):
        return True  # "I used 800k tokens yesterday"
    if time.is_("time") and clause.words in OF_A_REMARK:
        return True
    if not time.is_("time") or clause.heading or clause.has(*_SETTLED_ELSEWHERE):
        return False
    if "none" in clause.joint and clause.has("bracket:close") and not clause.has("bracket:open"):
        return True  # "CI 10m (install 3m)" may give a part of the step.
    is_an_entry = _is_an_entry(clause, time) and (may_be_stored or not is_of_another(clause))
    return not (is_an_entry or _is_new_work(clause, time, earlier))


def is_of_another(clause: Clause) -> bool:
    """Whether it speaks of another day, or of someone else."""
    return clause.says(_SAID_OF_ANOTHER)


def _has_a_long_name(clause: Clause) -> bool:
    name = [t for t in clause.up_to(clause.amounts[0]).tokens if not t.is_(*_NO_PART_OF_A_NAME)]
    return names.length_in_words(name) > _LONGEST_BARE_NAME + 1


def _points_back(clause: Clause, earlier: Sequence[Clause]) -> bool:
    """Whether it gives an earlier step's name and time again: "then that 20 min review"."""
    time = clause.amounts[0]
    is_known = clause.up_to(time).has("these", "definite", "of") and not clause.has("again")
    if not (is_known and time.is_("time")):
        return False
    seconds = time.part.value.seconds
    alike = [s for s in earlier if any(t.part.value.seconds == seconds for t in s.all("time"))]
    return names.mentions_one_of(clause, alike) and not _is_an_entry(clause, time)


def _mirrors(clause: Clause, step: Clause) -> bool:
    """Whether it has the shape of the "2m warm" in "CI 10m cold, 2m warm"."""
    time, its = clause.amounts[0], step.amounts[-1]
    if time is not clause.tokens[0] or not (time.is_("time") and its.is_("time")):
        return False
    before, after = step.before(its), step.after(its, "hedge-after")
    is_qualified = bool(before and before.is_word and after and after.is_word)
    return is_qualified and not clause.has(*ANY_WORK, *MODEL) and not clause.is_nameless


def _is_an_entry(clause: Clause, time: Token) -> bool:
    """Whether it is only a name and a time, as each step of a canonical line is."""
    words = [token for token in clause.tokens if token.is_word and not token.is_("colon")]
    if not words or words[0].start > time.start:
        return not clause.has("linking")
    # A Chinese name keeps its verb, so there the unit tells a sentence from an entry.
    is_a_sentence = words[-1].is_("linking") and not time.text.isascii()
    is_a_sentence |= not time.text.isascii() and _has_a_long_name(clause)
    if is_a_sentence or words[-1].start > time.start:
        return False
    typed = time.part.source.typed[words[0].start : words[-1].end]
    return names.name_of(clause, time.start, [time]).split() == typed.split()


def _is_new_work(clause: Clause, time: Token, earlier: Sequence[Clause]) -> bool:
    """Whether it names work that no earlier step has: "I review for 5m", "the linter takes 1m"."""
    before = clause.before(time)
    if before and before.text in spellings("the"):
        return False  # "The 4m suite" is already known.
    if before and before.is_("in") and not clause.has(*ANY_WORK):
        return False  # "A call in 45 minutes" says when.
    if _SAID_OF_ANOTHER.search(time.part.source.text, clause.span[0], time.start):
        return False
    name = [t for t in clause.tokens if t.is_word and not t.is_(*_NO_PART_OF_A_NAME)]
    is_bare = names.length_in_words(name) <= _LONGEST_BARE_NAME
    is_bare &= len({word.start < time.start for word in name}) < 2
    is_named = (is_bare or clause.opens_with("subject")) and not clause.has(*_OF_SOMETHING_ELSE)
    # After "CI was 30m", a time with no work of its own may be today's.
    is_named &= not (earlier and earlier[-1].has("past"))
    # "The game jam is 48 hours" may set the scene; "so 10 minutes of staring" restates.
    is_an_activity = any(word.text.endswith(tuple(spellings("gerund"))) for word in name)
    is_named &= is_an_activity or not any(t.text in spellings("equals") for t in clause.tokens)
    is_named &= not any(t.text in spellings("hence") for t in clause.joint_tokens)
    is_work = is_named or clause.has(*ANY_WORK)
    return is_work and not names.mentions_one_of(clause, earlier)
