"""A what-if that does not say so, but gives a step a new figure: "CI to 2m", "CI 12m -> 2m"."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Candidate, Size, Slot, Source, Time
from stillscarce_core.reader.differences import difference_of
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.clauses import PLACING, SUPPOSING, Clause, ends_in_a_what_if
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.tokens import Token, kinds
from stillscarce_core.reader.lexicon import LETTER, any_of, spellings, whole_words
from stillscarce_core.reader.lexicon import differences as words
from stillscarce_core.reader.rules.amounts import is_from_to
from stillscarce_core.reader.text import HAN, fold
from stillscarce_core.refusal import Code


def _any(listed: str, *of_kinds: str) -> str:
    found = [*filter(None, listed.split("|")), *(spellings(*of_kinds) if of_kinds else ())]
    return rf"(?:(?<!{LETTER})|(?!{LETTER})){whole_words(found)}"


_LEADS = _any(words.BECOMES, "to", "arrow", "squeezing")
_MOVES = _any("", *kinds("lesser greater lowering raising faster slower gain slow adding"))
_BETTERED = pattern(_any(words.BETTERED))
_LEADS_TO_IT = pattern(rf"{_LEADS} ?(?:{any_of('hedge')} ?)?\Z")
# In English such words end names too: "sign off", "review another".
_MOVES_IT = pattern(rf"(?=[{HAN}]){_MOVES}{any_of('aspect')}? ?\Z")
_COMPARES = pattern(rf" {_any('', 'lesser', 'greater', 'faster', 'slower')}\Z")
_OF_THE_CHANGE = pattern(
    "|".join(
        (
            _LEADS,
            _MOVES,
            _BETTERED.pattern,
            _any(words.CHANGING, "linking", "could", "definite", "of"),
        )
    )
)
_OF_THE_WRITING = pattern(_any("", "writing", "amount-written", "model", "generating"))
_JOINT = pattern(rf" ?{_any('', 'to')} ?")
_MAY_BE_NEW = pattern(_any(words.MAY_BE_NEW))
_IN_A_WORD = pattern(rf"(?<={LETTER}){LETTER}|[-\d]")
_FIGURES = ("time", "size", "loops")
_OTHER_WORK = kinds(
    "again another last first checking handling tool writing making generating waiting identifier"
    " label once together"
)


def with_retimings(clauses: Sequence[Clause], notes: Notes) -> list[Clause]:
    """The clauses, with each new figure for a step in a what-if of its own."""
    kept: list[Clause] = []
    for clause in _with_arrows_inside(clauses):
        figures = clause.all(*_FIGURES) if _is_open(clause, kept[-1:]) else []
        steps = [c for c in kept if c.amounts and not c.has(*SUPPOSING)] if figures else []
        if ends := _old_and_new(clause, figures, notes):
            kept += _parted(clause, figures, *ends, steps)
        elif steps and len(clause.quantities) == 1 and not clause.has(*SUPPOSING):
            kept.append(_as_meant(clause, steps, kept[-1], clauses, notes))
        else:
            kept.append(clause)
    return kept


def may_retime(name: str, others: Sequence[str]) -> bool:
    """Whether a step of this name, left bare, could be taken for a what-if on one of the others."""
    text = f"{fold(name)} 1"
    if not _cue(text[:-1], Candidate("number", 1, Source(text, text), len(text) - 1, len(text))):
        return False
    rest = _OF_THE_WRITING.sub(" ", _OF_THE_CHANGE.sub(" ", text[:-1]))
    return not names.stems(rest) or names.may_mean(text[:-1], others)


def may_be_a_what_if(clause: Clause, steps: Sequence[Clause]) -> bool:
    """Whether its name ends in "to", or is an earlier step's and more: "CI with a cache 2m"."""
    if not (steps and clause.amounts[0].is_("time")) or clause.joint & PLACING:
        return False
    opening = clause.up_to(clause.amounts[0])
    if opening.has("quoted", "again") or sum(len(token.text) for token in opening.tokens) < 3:
        return False
    name = fold(names.called([clause])[0])
    if _LEADS_TO_IT.search(name):
        return True
    new = _MAY_BE_NEW.match(name)
    rest = name[new.end() :].lstrip() if new else name
    for own in map(fold, names.called([step for step in steps if step.has("time")])):
        if len(own) > 1 and rest.startswith(own) and not _IN_A_WORD.match(rest, len(own)):
            more = [t for t in opening.tokens if t.is_word and t.text not in own]
            if new or (rest != own and not any(word.is_(*_OTHER_WORK) for word in more)):
                return True
    return False


def _is_open(clause: Clause, last: Sequence[Clause]) -> bool:
    """Whether nothing else, such as quotes or an apology, says what the clause is."""
    is_corrected = any(
        cue.text not in spellings("change-it")
        for one in (clause, *(c for c in last if c.is_talk))
        for cue in one.all("correcting")
    )
    return not (clause.inner or is_corrected or clause.has("quoted", "negation"))


def _with_arrows_inside(clauses: Sequence[Clause]) -> list[Clause]:
    """The clauses, with the likes of "CI 12m -> 2m" as one."""
    kept: list[Clause] = []
    for clause in clauses:
        is_only_a_time = len(clause.tokens) == 1 and clause.opens_with("time")
        if is_only_a_time and clause.joint == {"arrow"} and kept and kept[-1].has("time"):
            kept[-1] = replace(kept[-1])
            kept[-1].join(clause)
        else:
            kept.append(clause)
    return kept


def _old_and_new(clause: Clause, figures: list[Token], notes: Notes) -> tuple[Token, Token] | None:
    """Today's figure and the new one, if the clause has both: "CI from 12m to 2m"."""
    if clause.has(*SUPPOSING) and clause.has("from"):
        return None
    if len(figures) == 2 and figures[0].kinds == figures[1].kinds:
        old, new = figures
        is_led = _LEADS_TO_IT.search(_before(clause, new)) and not clause.after(new)
        return (old, new) if is_led else None
    return _ends_of_a_change(figures[0], notes) if len(figures) == 1 else None


def _parted(
    clause: Clause, figures: list[Token], old: Token, new: Token, steps: Sequence[Clause]
) -> list[Clause]:
    """The step and its what-if; or only that, if the step has been given already."""
    name = [token for token in clause.up_to(figures[0]).tokens if not token.is_("from")]
    rest = clause.tokens[clause.tokens.index(figures[-1]) + 1 :]
    alike = [step for step in steps if _magnitude(old) in map(_magnitude, step.all(*old.kinds))]
    if names.repeats_a_name(clause, alike):
        return [replace(clause, tokens=[*name, new, *rest], is_what_if=True)]
    step = replace(clause, tokens=[*name, old, *rest])
    return [clause] if clause.has(*SUPPOSING) else [step, _beside(new, step)]


def _ends_of_a_change(figure: Token, notes: Notes) -> tuple[Token, Token] | None:
    """The ends of a range that is no range, as it falls or has a verb for its joint."""
    part = figure.part
    if not (is_from_to(part) and figure.others and (joint := _JOINT.search(part.text, 1))):
        return None
    old = _alone(part, part.start, part.start + joint.start())
    new = _alone(figure.others[0], part.start + joint.end(), part.end)
    is_a_range = joint[0].strip() in words.PLAIN_TO and (
        _magnitude(new) >= _magnitude(old)
        or notes.either(Assumed.ROLE, figure, "what-if", "range") == "range"
    )
    return None if is_a_range else (old, new)


def _alone(end: Candidate, start: int, stop: int) -> Token:
    marks = tuple(mark for mark in end.marks if mark.code is not Code.RANGE)
    return Token(Candidate(end.kind, end.value, end.source, start, stop, marks))


def _magnitude(figure: Token) -> Fraction:
    value = figure.part.value
    return Fraction(value[0] if isinstance(value, Time | Size) else value)


def _beside(figure: Token, step: Clause) -> Clause:
    """The figure as a what-if on the step before it, if that has one of its kind."""
    is_alike = any(amount.kinds == figure.kinds for amount in step.amounts)
    return Clause({"against" if is_alike else "comma"}, [figure], is_what_if=not is_alike)


def _as_meant(
    clause: Clause, steps: Sequence[Clause], last: Clause, clauses: Sequence[Clause], notes: Notes
) -> Clause:
    """The clause as a what-if, if it names a step again with words for a change."""
    (amount,) = clause.quantities
    before, after = _before(clause, amount), amount.part.source.text[amount.end : clause.span[1]]
    cue = _cue(before, amount.part) or ("bettered" if clause.has("could") else "")
    if not cue or clause.joint & PLACING or clause.deadline or amount.qualifier:
        return clause
    rest, is_led = _OF_THE_CHANGE.sub(" ", f"{before} {after}"), cue == "led"
    if not names.stems(rest):
        if cue == "bettered" and not clause.has("could"):
            notes.suppose(Assumed.ROLE, clause, Slot.SHAPE, "what-if")
        return clause if cue == "moved" else _beside(amount, last)
    if clause.has("could") and not is_led:
        return clause  # Its mood decides.
    called = names.called(steps)
    meant = [called[n] for n in names.meant_by(clause, called)]
    left = _left(_OF_THE_WRITING.sub(" ", rest), names.stems(fold(" ".join(meant))))
    if is_led and not left:
        if not meant and amount.is_("time") and amount.part.value.form == "letter":
            # The 1m of "writing to 1m" may be a speed.
            notes.suppose(Assumed.UNIT, amount, Slot.TIME, amount.part.value.seconds)
        return replace(clause, is_what_if=True)
    if meant and last.has(*SUPPOSING):
        return replace(clause, is_what_if=True)
    if not meant or (left and not is_led):
        return clause
    # In a stored line, such a name was a step's.
    ways = ("step", "what-if") if ends_in_a_what_if(clauses) else ("what-if", "step")
    return replace(clause, is_what_if=notes.either(Assumed.ROLE, clause, *ways) == "what-if")


def _cue(before: str, amount: Candidate) -> str:
    """How the words say that the amount is new: it is "led" to, "moved" by or "bettered"."""
    if _LEADS_TO_IT.search(before):
        return "led"
    is_compared = _COMPARES.match(amount.source.text, amount.end)
    if is_compared or _MOVES_IT.search(before) or difference_of(amount):
        return "moved"
    return "bettered" if _BETTERED.search(before) else ""


def _before(clause: Clause, figure: Token) -> str:
    return figure.part.source.text[clause.span[0] : figure.start]


def _left(text: str, own: frozenset[str]) -> set[str]:
    """The Latin words and Chinese characters of the text that are not a step's own."""
    return {stem for stem in names.stems(text) - own if stem.isascii() or len(stem) == 1}
