"""Clauses that give a speed without looking like it: two at once, a timed piece, or "x4"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from stillscarce_core.limits import HOUR, MINUTE
from stillscarce_core.reader.candidates import Assumed, Candidate, Rate
from stillscarce_core.reader.flows.actors import ANY_WORK, READS
from stillscarce_core.reader.flows.clauses import IN_TURN, SEPARATORS, SUPPOSING, Clause
from stillscarce_core.reader.flows.notes import Notes
from stillscarce_core.reader.flows.tokens import SIZES, SPEEDS, WRITES, Token, kinds
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.rules.renumbering import renumbered
from stillscarce_core.reader.rules.sizes import PIECES
from stillscarce_core.refusal import Code

_SAID_SPEEDS = (*SPEEDS, "new-speed")
_BARE = ("number", "scaled", "count")
_OF_THE_OLD = ("from", "instead-of", "this-set-up")
_CHANGING = kinds("from instead-of to arrow new-speed other-set-up hoped-for set-speed")
_OF_NO_SPEED = kinds("checking tool loop-noun loop-verb token amount-written")
# Tokens a second. A faster speed is more likely imagined.
_FASTEST_TODAY = 500
_APART = SEPARATORS | {"arrow"}
_PERIODS = (1, MINUTE, HOUR)


def with_plain_speeds(clauses: Sequence[Clause], notes: Notes) -> Iterator[Clause]:
    """The clauses, with each speed in one of its own."""
    has_a_job = sum(clause.has(*SIZES) for clause in clauses) > 1
    for clause in clauses:
        if not clause.amounts and clause.has(*_SAID_SPEEDS) and (pair := _old_and_new(clause)):
            yield from _apart(clause, *pair)
        elif has_a_job and not clause.has(*SUPPOSING) and (pace := _pace(clause)):
            is_a_step = notes.either(Assumed.CONVERSION, clause, "sample", "step") == "step"
            yield clause if is_a_step else replace(clause, tokens=[pace])
        elif len(clause.tokens) == 1 and clause.joint & _APART and _may_be_loops(clause):
            yield replace(clause, tokens=[_loops_or_speed(clause, clauses, notes)])
        elif _ends_a_list_of_arrows(clause, clauses):
            yield from _after_an_arrow(clause, notes)
        else:
            yield clause


def _ends_a_list_of_arrows(clause: Clause, clauses: Sequence[Clause]) -> bool:
    """Whether the flow's only speed follows an arrow, as its steps do: "-> CI 5m -> 30 tok/s"."""
    last = clause.tokens[-1] if clause.amounts and "arrow" in clause.joint else None
    if not (last and last.is_("new-speed") and isinstance(last.part.value, Rate)):
        return False
    is_alone = not any(other.has(*SPEEDS) for other in clauses)
    return is_alone and last.opens_with("arrow")


def _after_an_arrow(clause: Clause, notes: Notes) -> Iterator[Clause]:
    *step, speed = clause.tokens
    is_usual = speed.part.value.per_second < _FASTEST_TODAY
    ways = ("today", "second") if is_usual else ("second", "today")
    kind = "speed" if notes.either(Assumed.ROLE, speed, *ways) == "today" else "new-speed"
    yield replace(clause, tokens=step)
    yield Clause({"comma"}, [_as(kind, speed, speed)])


def _may_be_loops(clause: Clause) -> bool:
    """Whether it is only "x4" or "4 x". The canonical "4x" is a speed-up."""
    (token,) = clause.tokens
    is_spaced = token.is_("multiple") and token.text.partition(" ")[2] in spellings("by")
    is_plain = not (clause.inner or "colon" in clause.closing or token.part.has(Code.RANGE))
    return (is_spaced or token.is_("times-over")) and is_plain and token.part.value % 1 == 0


def _loops_or_speed(clause: Clause, clauses: Sequence[Clause], notes: Notes) -> Token:
    """The likelier is loops after a letter x, as in "tests 1m x4", or beside another what-if."""
    (token,) = clause.tokens
    is_counted = any(other.has("loops", "retried") for other in clauses)
    is_imagined = any(other.has("new-speed", "factor", *SUPPOSING) for other in clauses)
    is_likely = (is_imagined or token.text[0].isalpha()) and not is_counted
    ways = ("loops", "speed-up") if is_likely else ("speed-up", "loops")
    kind = "loops" if notes.either(Assumed.ROLE, clause, *ways) == "loops" else "multiple"
    return _as(kind, token, token)


def _old_and_new(clause: Clause) -> tuple[Token, Token] | None:
    """Today's speed and the imagined one, if the clause gives both: "from 80 to 8000 tok/s"."""
    figures = clause.all(*_SAID_SPEEDS, *_BARE)
    if len(figures) != 2 or not clause.has(*_CHANGING) or clause.has(*READS, *_OF_NO_SPEED):
        return None
    if any(figure.part.has(Code.RANGE) or figure.qualifier for figure in figures):
        return None
    first, second = figures
    cues = (clause.before(second, "hedge", "owner", "definite", "linking"), clause.after(second))
    is_reversed = second.is_("set-speed") or any(cue and cue.is_(*_OF_THE_OLD) for cue in cues)
    old, new = (second, first) if is_reversed else (first, second)
    is_counting = any(t.is_("count") and _has_a_noun(clause, t) for t in figures)
    return None if is_counting or old.is_("new-speed") else (old, new)


def _has_a_noun(clause: Clause, count: Token) -> bool:
    noun = clause.after(count)
    return noun is not None and noun.is_word and not noun.is_(*_CHANGING, *_OF_THE_OLD, "greater")


def _apart(clause: Clause, old: Token, new: Token) -> Iterator[Clause]:
    today, imagined = _as("set-speed", old, new), _as("new-speed", new, old)
    rest = [imagined if token is new else token for token in clause.tokens if token is not old]
    yield Clause({"comma"}, [today])
    yield replace(clause, tokens=rest)


def _as(kind: str, token: Token, other: Token) -> Token:
    """The token as a speed. With no unit it takes the other's, as in "30 -> 300 words a minute"."""
    part, value = token.part, token.part.value
    if isinstance(value, Fraction) and isinstance(other.part.value, Rate):
        value = renumbered(other.part, value) or value
    return Token(Candidate(kind, value, part.source, part.start, part.end, part.marks))


def _pace(clause: Clause) -> Token | None:
    """The speed that a size and a time give, if one is only a unit: "one token every 0.1s"."""
    figures = clause.quantities
    size, time = clause.first("size", "timed"), clause.first("time", "timed")
    if not (size and time) or {*figures} != {size, time} or clause.joint & IN_TURN:
        return None
    if any(not token.is_(*WRITES) for token in clause.all(*ANY_WORK, "human", "word")):
        return None
    marks = (mark for figure in figures for mark in figure.part.marks if mark.level)
    text, seconds = size.part.value, time.part.value.seconds
    if not seconds or any(mark.code is not Assumed.CONVERSION for mark in marks):
        return None
    is_a_piece = text.amount in PIECES and size.opens_with("piece", "uncounted")
    is_a_piece |= size is time and not spellings("how-often").keys().isdisjoint(size.text.split())
    is_a_period = time.start < size.start and seconds in _PERIODS and not time.text.isascii()
    speed = Candidate(
        "speed", Rate(text.amount / seconds, text.measure), size.part.source, *clause.span
    )
    return Token(speed) if is_a_piece or is_a_period else None
