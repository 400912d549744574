"""A what-if that does not say so, but names a step again: "CI to 2m", "skip review"."""

from collections.abc import Sequence
from dataclasses import replace

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Candidate, Slot, Source
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import READS
from stillscarce_core.reader.flows.change_words import (
    Cue,
    cue_for,
    has_a_verb,
    leads_to_it,
    one_of,
    text_before,
    unexplained,
    without_the_change,
)
from stillscarce_core.reader.flows.clauses import (
    PLACING,
    SUPPOSING,
    Clause,
    ends_in_a_what_if,
    every_clause,
)
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.pairs import FIGURES, beside, magnitude, may_be_a_second_case
from stillscarce_core.reader.flows.tokens import Token, kinds
from stillscarce_core.reader.lexicon import LETTER, spellings
from stillscarce_core.reader.lexicon import unsaid_what_ifs as words
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code

_MAY_BE_NEW = pattern(one_of(words.MAY_BE_NEW))
_TAKING_OUT = pattern(one_of(words.TAKING_OUT))
_BETWEEN_NAMES = pattern(one_of(words.TAKING_OUT, "definite", "list", "question-mark"))
_OF_ALL_WRITING = pattern(one_of("", "speed-label", "speed-unit", "size-label"))
_IN_A_WORD = pattern(rf"(?<={LETTER}){LETTER}|[-\d]")
_OTHER_WORK = kinds(
    "again another last first checking handling tool writing making generating waiting identifier"
    " label once together"
)


def with_retimings(clauses: Sequence[Clause], notes: Notes) -> list[Clause]:
    """The clauses, with each that changes an earlier step made a what-if."""
    kept: list[Clause] = []
    steps: list[Clause] = []
    for clause in clauses:
        if steps and _is_open(clause, kept[-1]):
            if clause.is_talk:
                clause = clause if kept[-1].has(*SUPPOSING) else _if_taken_out(clause, steps, notes)
            elif len(clause.quantities) == 1 and clause.has("percentage", *FIGURES):
                clause = _if_retimed(clause, steps, kept[-1], clauses, notes)
        kept.append(clause)
        if clause.amounts and not (clause.has(*SUPPOSING) or "against" in clause.joint):
            steps.append(clause)
        steps += [inside for inside in every_clause(clause.inner) if inside.amounts]
    return kept


def may_retime(name: str, others: Sequence[str]) -> bool:
    """Whether a step of this name, left bare, could be taken for a what-if on one of the others."""
    text = f"{fold(name)} 1"
    before, figure = text[:-1], Candidate("number", 1, Source(text, text), len(text) - 1, len(text))
    if may_be_a_second_case(before, others):
        return True
    return bool(cue_for(figure, before)) and (
        not unexplained(without_the_change(before)) or names.may_mean(before, others)
    )


def may_be_a_what_if(clause: Clause, steps: Sequence[Clause]) -> bool:
    """Whether its name ends in "to", or is an earlier step's and more: "CI with a cache 2m"."""
    time = clause.amounts[0]
    if not (steps and time.is_("time")) or clause.joint & PLACING or clause.has("quoted", "again"):
        return False
    before = text_before(clause, time)
    is_one_word = len(before.strip()) <= 2  # Chinese has many that end in its "to".
    if leads_to_it(before) and not (is_one_word or clause.has("arrow")):
        return True
    if clause.has("would") and names.mentions_one_of(clause, steps):
        return True
    new = _MAY_BE_NEW.match(before)
    rest = before[new.end() :].lstrip() if new else before
    alike = [step for step in steps if rest.startswith(step.tokens[0].text) and step.has("time")]
    alike = [step for step in alike if step.words in clause.words]
    for own in map(fold, names.called(alike)):
        if len(own) > 1 and rest.startswith(own) and not _IN_A_WORD.match(rest, len(own)):
            more = [t for t in clause.up_to(time).tokens if t.is_word and t.text not in own]
            is_more = fold(names.called([clause])[0]) != own
            if new or (is_more and not any(word.is_(*_OTHER_WORK) for word in more)):
                return True
    return False


def _is_open(clause: Clause, last: Clause) -> bool:
    """Whether nothing else, such as quotes, a "then" or an apology, says what the clause is."""
    apologies = [*clause.all("correcting"), *(last.all("correcting") if last.is_talk else ())]
    is_corrected = any(word.text not in spellings("change-it") for word in apologies)
    is_placed = not clause.joint.isdisjoint(("turn", "while", "against"))
    return not (clause.inner or is_corrected or is_placed or clause.has("quoted", *SUPPOSING))


def _if_taken_out(clause: Clause, steps: Sequence[Clause], notes: Notes) -> Clause:
    """The clause as a what-if, if it is only the likes of "skip review" or "w/o lint and CI"."""
    text = clause.tokens[0].part.source.text[slice(*clause.span)]
    if not (verb := _TAKING_OUT.match(text)):
        return clause
    called = names.called(steps)
    meant = " ".join(called[n] for n in names.all_meant_by(clause, called))
    if not meant or unexplained(text, fold(meant), by=_BETWEEN_NAMES):
        return clause
    if unexplained(fold(meant), text):
        return clause  # "Start server 1m, kill server"
    notes.suppose(Assumed.ROLE, clause, Slot.SHAPE, "what-if")
    source, start = clause.tokens[0].part.source, clause.span[0]
    removing = Token(Candidate("removing", "", source, start, start + verb.end()))
    named = [token for token in clause.tokens if token.end > removing.end]
    return replace(clause, tokens=[removing, *named], is_what_if=True)


def _if_retimed(
    clause: Clause, steps: Sequence[Clause], last: Clause, clauses: Sequence[Clause], notes: Notes
) -> Clause:
    """The clause as a what-if, if it has words for a change and no name but an earlier step's."""
    (figure,) = clause.quantities
    before, may_be = text_before(clause, figure), clause.has("could")
    cue = cue_for(figure.part, before)
    if not (cue or may_be) or clause.deadline or figure.qualifier or clause.has("negation"):
        return clause
    if clause.has("arrow") and any(step.has("arrow") for step in steps):
        return clause  # The arrows only tie names to their amounts.
    if figure.is_("loops") and not any(c.has("loops") for c in clauses if c is not clause):
        return clause
    what_if = replace(clause, is_what_if=True)
    if figure.is_("percentage") and _OF_ALL_WRITING.match(before):
        return what_if
    said = before + figure.part.source.text[figure.end : clause.span[1]]
    rest = without_the_change(said)
    if not names.stems(rest):
        has_a_name = has_a_verb(said) and (cue is not Cue.LED or clause.has("arrow"))
        has_a_name &= not clause.has("change-it")
        if has_a_name or cue is Cue.MOVED:
            return clause
        return _if_of_the_last(clause, last, notes, may_be_stored=ends_in_a_what_if(clauses))
    if may_be and cue is not Cue.LED:
        return clause  # Its mood decides.
    called = names.called(steps)
    places = names.meant_by(clause, called)
    meant = " ".join(called[n] for n in places)
    is_plain = not unexplained(rest, fold(meant))
    if cue is Cue.LED and is_plain and (meant or _is_of_the_only_writing(clause, called)):
        if not meant and figure.is_("time") and figure.part.value.form == "letter":
            # The 1m of "writing to 1m" may be a speed.
            notes.suppose(Assumed.UNIT, figure, Slot.TIME, figure.part.value.seconds)
        return what_if
    if meant and (last.has(*SUPPOSING) or (is_plain and figure.is_("percentage"))):
        return what_if
    if not meant or not (is_plain or cue is Cue.LED):
        return clause
    olds = (magnitude(old) for n in places for old in steps[n].all(*figure.kinds))
    is_no_better = cue is Cue.BETTERED and any(old <= magnitude(figure) for old in olds)
    # In a stored line, such a name was a step's.
    ways = (
        ("step", "what-if") if is_no_better or ends_in_a_what_if(clauses) else ("what-if", "step")
    )
    return what_if if notes.either(Assumed.ROLE, clause, *ways) == "what-if" else clause


def _is_of_the_only_writing(clause: Clause, called: Sequence[str]) -> bool:
    """Whether "writing" or "word count" means a step that has no other name."""
    return clause.has("amount-written") or any(not unexplained(fold(name)) for name in called)


def _if_of_the_last(clause: Clause, last: Clause, notes: Notes, *, may_be_stored: bool) -> Clause:
    """A new figure with no name, as a what-if on the step before: "CI 12m, down to 2m"."""
    (figure,) = clause.quantities
    is_a_pass = figure.is_("size") and has_a_verb(clause.words)  # "Shrink to 2000 words"
    if is_a_pass and last.has(*READS):
        return clause
    is_longer = any(magnitude(old) < magnitude(figure) for old in last.all(*figure.kinds))
    if is_longer and clause.has("lesser", "lowering", "squeezing") and not may_be_stored:
        raise cannot_read(Code.UNCLEAR_STEP, clause)  # It is said of the whole flow.
    ways = (
        ("step", "what-if")
        if is_a_pass or (may_be_stored and clause.amounts)
        else ("what-if", "step")
    )
    return clause if notes.either(Assumed.ROLE, clause, *ways) == "step" else beside(figure, last)
