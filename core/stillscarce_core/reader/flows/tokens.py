"""A flow's text as a row of tokens: quantities, joints between steps, and words."""

from collections.abc import Collection
from itertools import groupby
from operator import attrgetter

from stillscarce_core.limits import MAX_FLOW_STEPS
from stillscarce_core.patterns import pattern
from stillscarce_core.reader import numbers
from stillscarce_core.reader.candidates import (
    GUESS,
    SLIGHT,
    STRAY,
    Candidate,
    Level,
    Source,
    Unread,
    costs,
    fault,
)
from stillscarce_core.reader.flows.layout import without_layout
from stillscarce_core.reader.flows.letters import times_no_step
from stillscarce_core.reader.flows.lookalikes import weed
from stillscarce_core.reader.flows.machine_names import figures_in_names
from stillscarce_core.reader.flows.neighbours import TESTS, is_before_a_noun
from stillscarce_core.reader.flows.stretches import stretches
from stillscarce_core.reader.lexicon import any_of, spellings
from stillscarce_core.reader.qualifiers import qualifier_of
from stillscarce_core.reader.scan import Scan, Scanner
from stillscarce_core.refusal import Code

SIZES = ("size", "timed", "described-size", "directed-size", "product", "bare-product", "batch")
SPEEDS = ("speed", "implied-speed", "labelled-speed", "set-speed")
PRICES = ("price", "labelled-price", "input-price", "output-price")
REPEATS = ("loops", "retried", "times-over", "multiple")
MODEL = ("model", "model-name")
WRITES = ("writing", "generating", "making")
# The words for work, but not those for writing and reading, which also name what a text is.
OTHER_WORK = ("checking", "handling", "tool", "waiting")
_NUMBERS = ("number", "scaled", "clock")
_OTHERS = (
    "time",
    "percentage",
    "counted",
    "ratio",
    "factor",
    "multiplier",
    "new-speed",
    "left-out",
)
_SCANNED = (*SIZES, *SPEEDS, *PRICES, *REPEATS, *_NUMBERS, *_OTHERS)
_WEEDED = frozenset({*_SCANNED, *TESTS})
# A `count` is a number before a noun.
QUANTITIES = frozenset({*_SCANNED, "count", "stray"})
_CUE_KINDS = """
    a-or-one a-period a-thing a-while adding again against all-at-once also amount-written
    another arrow article as-many asking asks aspect at background bar books bound bracket bullet by
    by-model by-the-way cached carry-on ceiling chance change-it checking chevron classifier colon
    coming correcting could count-word counted-thing dash definite delegating delivering doing
    done-in drafts due-by ends-a-while every every-one faster first for-all-of from from-now gain
    generating goal greater greeting handling having hedge hedge-after hoped-for human hurry
    identifier in in-a-name in-part input instead-of introducing it label last left-alone lesser
    like-a-number linking list longer longest loop-noun loop-verb lowering making margin meanwhile
    model model-name more needs negation no-later no-later-after no-time not-repeated of of-time
    once one-by-one only open-count opens-on other-case other-model other-set-up otherwise output
    owner part-of past per per-measure per-run percent period period-first plain plus question-mark
    question-word raising reads recording removing restating retries reviewer slash slow slower
    so-much-of-it speed-label squeezing stop subject supposing-word target thanks the-rest these
    this-set-up timing to to-spare together token tool trying turn unit unknown-count
    until usual-basis waiting wanting what-if what-is-read what-is-there when while whole-job
    wondering worker would writing
"""
_CUES = frozenset(_CUE_KINDS.split())
_WORD = 2 * GUESS
# A word is unknown, and a number bare, only if nothing else can be made of it.
_COSTS = dict.fromkeys(_CUES, 0) | dict.fromkeys(_SCANNED, 1)
_COSTS |= dict.fromkeys(("word", "identifier", *_NUMBERS), _WORD)
_COSTS |= {"factor": 0, "multiplier": SLIGHT, "counted": GUESS, "a-period": 30, "period-first": 30}
_COSTS |= dict.fromkeys(("usual-basis", "percentage", "stop"), SLIGHT)
_COSTS |= dict.fromkeys(("loop-noun", "loop-verb"), SLIGHT)
_COSTS |= dict.fromkeys(("unit", "token", "retries", "amount-written"), _WORD - 1)
# A unit alone, as in "second review", is no time here; and a correction is a clause of its own.
_SCANNER = Scanner(_COSTS, ignored=["one", "speed-name", "apology", "no-longer"])
_GERUND = pattern(rf" \w+{any_of('gerund')}")
_HYPHENED_AMOUNT = pattern(r" \d+-[a-z]")
_PARALLEL_THINGS = pattern(rf" {any_of('in-a-name')} [a-z]+s\b")
_STILL_RUNNING = pattern(rf"[a-z' ]* {any_of('running')}")
_ALLOWANCE = 560
# Every step, a total, a deadline and a remark. Past that, the rest need not be scanned.
_MOST_WITH_AMOUNTS = MAX_FLOW_STEPS + 3
# A what-if may give each step a second amount, and brackets have a limit that is reported first.
_COUNTED_LATER = frozenset(
    {"what-if", "supposing-word", "against", "could", "would", "bracket:open"}
)
_AMOUNTS = frozenset({"time", *SIZES})
# A word said more often than this is only a name, and of a sign only the ends matter.
_LONGEST_ECHO = 3
# How far before a quantity another reading of it can start.
_LONGEST_RIVAL = 16
_SLOWEST_NEW_SPEED = 30
_TEXT = attrgetter("text")


def kinds(listed: str) -> tuple[str, ...]:
    """A space-separated list of kinds, as a tuple."""
    return tuple(listed.split())


class Token:
    """One piece of a flow's text: a quantity, a joint or a word.

    A word may be several cues at once. `others` are the other readings of a quantity.
    """

    __slots__ = (
        "end",
        "is_quantity",
        "is_word",
        "kinds",
        "others",
        "part",
        "qualifier",
        "start",
        "text",
    )

    def __init__(self, part: Candidate, cues: Collection[str] = ()) -> None:
        self.part = part
        self.kinds = frozenset(cues or (part.kind,))
        self.start, self.end, self.text = part.start, part.end, part.text
        self.is_quantity = not self.kinds.isdisjoint(QUANTITIES)
        self.is_word = not self.is_quantity and any(map(str.isalnum, self.text))
        self.others: list[Candidate] = []
        self.qualifier = qualifier_of(part) if self.is_quantity else None

    def is_(self, *kinds: str) -> bool:
        """Whether it is of any of these kinds."""
        return not self.kinds.isdisjoint(kinds)

    def opens_with(self, *kinds: str) -> bool:
        """Whether its text starts with a word or sign of these kinds."""
        return self.text.startswith(tuple(spellings(*kinds)))

    @property
    def is_measured(self) -> bool:
        """Whether it is in words, pages or another human size, and not in tokens."""
        return bool(getattr(self.part.value, "measure", ""))

    def read_as(self, kind: str, value: object) -> "Token":
        """A token for the same text with this kind and value, and none of this one's marks."""
        return Token(Candidate(kind, value, self.part.source, self.start, self.end))


class Scanned:
    """A flow's text, scanned once so that every attempt can share the work."""

    def __init__(self, source: Source, *, is_a_message: bool = False) -> None:
        self.is_a_message = is_a_message
        self.source = source = without_layout(source)
        self._stretches: list[tuple[Scan | None, list[Token]]] = []
        allowance = _ALLOWANCE
        amounts: list[tuple[int, int]] = []
        for found in stretches(source):
            if isinstance(found, Candidate):
                self._stretches.append((None, [Token(found)]))
                continue
            start, end = found
            alone = Source(source.typed[:end], " " * start + source.text[start:end])
            names = figures_in_names(alone, start, source.text)
            scan = _SCANNER.scan(alone, start, allowance, names)
            allowance -= scan.effort
            weed(scan, _WEEDED, _NUMBERS)
            tokens = _cover(scan)
            self._stretches.append((scan, tokens))
            if any(not token.kinds.isdisjoint(_AMOUNTS) for token in tokens):
                amounts.append(found)
            if len(amounts) > _MOST_WITH_AMOUNTS and not self._is_counted_later():
                raise Unread(fault(Code.TOO_MANY_STEPS).over(*amounts[MAX_FLOW_STEPS]))

    def _is_counted_later(self) -> bool:
        return any(not token.kinds.isdisjoint(_COUNTED_LATER) for token in self.tokens())

    def tokens(self, forced: Collection[Candidate] = ()) -> list[Token]:
        """The cheapest cover of the text, made to include any candidates in `forced`."""
        found: list[Token] = []
        for scan, usual in self._stretches:
            inside = [part for part in forced if scan and part.source is scan.source]
            found += _cover(_favouring(scan, inside)) if scan and inside else usual
        return found


def _favouring(scan: Scan, forced: list[Candidate]) -> Scan:
    at = dict(scan.at)
    for part in forced:
        marks = (*part.marks, costs(-STRAY))
        twin = Candidate(part.kind, part.value, part.source, part.start, part.end, marks)
        at[part.start] = at[part.start] | {part.kind: [twin]}
    return scan._replace(at=at)


def _cover(scan: Scan) -> list[Token]:
    tokens: list[Token] = []
    for _, (first, *again) in groupby(scan.cheapest_cover(_COSTS), _TEXT):
        token = _token(scan, first)
        if not again:
            tokens.append(token)
        elif len(again) < _LONGEST_ECHO or token.is_quantity or token.is_("bracket"):
            tokens += [token, *(_token(scan, part) for part in again)]
        elif token.is_word:
            tokens.append(Token(Candidate("word", "", first.source, first.start, again[-1].end)))
        else:
            tokens += [token, _token(scan, again[-1])]
    for place, token in enumerate(tokens):
        if token.is_("time") and times_no_step(token.part, (t.kinds for t in tokens if t.is_word)):
            scaled = (other for other in scan.alike(token.part) if other.kind == "scaled")
            token = tokens[place] = _token(scan, next(scaled, token.part))
        if kind := _kind_in_context(token, tokens[place - 1] if place else None, tokens):
            tokens[place] = Token(token.part, [kind])
            tokens[place].others = token.others
    return tokens


def _kind_in_context(token: Token, before: Token | None, tokens: list[Token]) -> str:
    """The kind that a token's neighbours give it; "" if it keeps its own."""
    if token.text in spellings("also-a-step") and token.part.next_character.isdigit():
        return "word"
    if token.text in spellings("when") and _STILL_RUNNING.match(token.part.source.text, token.end):
        return "while"
    if "identifier" in token.kinds and token.part.before != " ":
        # The 2 of "5m/2" or of "40s2h" belongs to no name.
        return "stray" * any(one.is_quantity and 0 <= token.start - one.end < 2 for one in tokens)
    if not token.is_quantity:
        return ""
    if token.is_("multiplier") and token.text.isalpha() and "any-check" in token.part.followed_by:
        return "word"  # "Double check"
    if token.is_("new-speed") and before and before.is_("loops") and token.opens_with("arrow"):
        return "loops" * (token.part.value in range(1, _SLOWEST_NEW_SPEED))  # "9 loops -> 4"
    if token.is_("time") and before and before.is_quantity:
        article, *rest = token.text.split()
        return "a-period" * (article in spellings("article") and len(rest) == 1)
    return _role_of_a_number(token.part, before) if token.is_("number", "scaled") else ""


def _token(scan: Scan, part: Candidate) -> Token:
    if part.kind not in _CUES:
        token = Token(part)
        token.others = _others(scan, part) if token.is_quantity else []
        return token
    cues, periods = set(), []
    for cue in scan.alike(part):
        if cue.kind in _CUES:
            cues.add(cue.kind)
            if cue.kind in ("asks", "bracket", "these"):
                cues.add(f"{cue.kind}:{cue.value}")
            elif cue.kind in ("per-measure", "period", "period-first"):
                periods.append(cue)
    return Token(periods[0] if periods else part, cues)


def _others(scan: Scan, part: Candidate) -> list[Candidate]:
    """The other readings of a quantity that are worth offering, one for each value."""
    found: list[Candidate] = []
    for position in range(max(scan.start, part.start - _LONGEST_RIVAL), part.end):
        for other in scan.at[position].get(part.kind, ()) if position in scan.at else ():
            if other is not part and other.end == part.end and _is_worth_offering(other, part):
                found = [*(one for one in found if one.value != other.value), other]
    return found


def _is_worth_offering(other: Candidate, part: Candidate) -> bool:
    is_near = any(
        m.rival or (m.level is Level.DOUBT and other.start == part.start) for m in other.marks
    )
    return is_near and other.value != part.value and all(m.level < Level.FAULT for m in other.marks)


def _role_of_a_number(number: Candidate, before: Token | None) -> str:
    """The kind of a numeral: part of a word or a model's version, a count, or just a number."""
    following = number.followed_by
    if number.text in spellings("uncounted") or (before and before.is_("model-name")):
        return "word" if _is_small(number) or number.text[-1] == "b" else number.kind
    if number.text[0] in numbers.NUMERALS and not following & {"classifier", "count-word"}:
        is_alone = number.before == number.after == " "
        return number.kind if is_alone or len(number.text) > 1 else "word"
    is_hyphened = number.after == "-" and number.source.text[number.end + 1 :][:1].isalpha()
    if before and before.is_("owner", "article") and following & {"doing", "at", "linking"}:
        return "word"  # "My 3090 does"
    is_spent = before and before.is_("another") and _GERUND.match(number.source.text, number.end)
    is_hyphened |= number.text.isalpha() and bool(
        _HYPHENED_AMOUNT.match(number.source.text, number.end)
    )
    is_described = _PARALLEL_THINGS.match(number.source.text, number.end)
    if is_spent or not (is_before_a_noun(number) or is_hyphened or is_described):
        return number.kind
    is_label = before and before.is_word and _is_small(number) and following & {"link", "writing"}
    return "word" if is_label else "count"


def _is_small(number: Candidate) -> bool:
    return number.value < 10 and not number.has(Code.RANGE)
