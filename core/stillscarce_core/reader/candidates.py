"""What the scan finds: typed values with their spans, and marks that say how sure they are."""

from enum import IntEnum, StrEnum
from fractions import Fraction
from typing import Any, NamedTuple

from stillscarce_core.price import TOKENS_PRICED
from stillscarce_core.reader.lexicon import kinds_at
from stillscarce_core.refusal import Code

# A reading costs 1 for each of its parts, and these for what it has to suppose. The cheapest wins.
SLIGHT = 2
UNUSABLE = 19
GUESS = 20
SECOND_BEST = 30
DOUBTFUL = 100
STRAY = 1000


class Slot(StrEnum):
    """What a part of a line is for."""

    SPEED = "speed"
    BASELINE = "baseline"
    CHECK = "check"
    BUDGET = "budget"
    # The two halves of a budget that is given apart: how many things, and their size.
    DRAFTS = "drafts"
    THEIR_SIZE = "their-size"
    PRICE = "price"
    RATIO = "ratio"
    STREAMS = "streams"
    EACH = "each"
    TABLE = "table"
    REVIEWERS = "reviewers"
    WITHIN = "within"
    PERIOD = "period"
    NAME = "name"
    TIME = "time"
    ONCE = "once"
    LOOPS = "loops"
    WHAT_IF = "what-if"
    # How steps were arranged, or who does one. Its value is a word for the choice.
    SHAPE = "shape"
    # Stands for whichever slot the command's first value fills.
    LEAD = "lead"


class Assumed(StrEnum):
    """The kinds of assumption. They appear in `ask --json`, so none is ever renamed."""

    AFRESH = "afresh"
    CALENDAR = "calendar"
    CONVERSION = "conversion"
    COUNT = "count"
    EACH = "each"
    FIXED = "fixed"
    FOLLOW_UP = "follow_up"
    INPUT = "input"
    INPUT_PRICE = "input_price"
    PASSED_OVER = "passed_over"
    PER_PERSON = "per_person"
    IN_TURN = "in_turn"
    LEFT_OUT = "left_out"
    MODEL_TIME = "model_time"
    NUMBER = "number"
    OUTPUT = "output"
    OUTPUT_PRICE = "output_price"
    PROCESSOR_TIME = "processor_time"
    REPEATS = "repeats"
    REST = "rest"
    ROLE = "role"
    ROUGH = "rough"
    SIDE_BY_SIDE = "side_by_side"
    SPEED = "speed"
    SPELLING = "spelling"
    TIMES_FASTER = "times_faster"
    TOTAL = "total"
    UNIT = "unit"
    UNLIKE_TODAY = "unlike_today"
    UNPRICED = "unpriced"


class Level(IntEnum):
    """What a mark does to the reading that wins with it."""

    SURE = 0  # Nothing.
    ASSUMED = 1  # It is answered, and the assumption is stated.
    TOSS_UP = 2  # The same if no other reading comes near, and otherwise it is asked back.
    DOUBT = 3  # It is offered, not answered.
    FAULT = 4  # It is neither answered nor offered.


class Mark(NamedTuple):
    """A remark on a span of text: a cost, an assumption, a doubt or a fault.

    The span is filled in when the mark is put on a candidate. A reading that loses only by `rival`
    marks is the winner's other reading. A mark is lifted if the line fills any slot in `unless`.
    `repair` is text worth trying in place of the span, and `figure` a number that was supposed.
    """

    level: Level
    code: Code | Assumed
    cost: int = 0
    detail: str = ""
    rival: bool = False
    unless: tuple[Slot, ...] = ()
    repair: str = ""
    figure: Fraction = Fraction(0)
    start: int = -1
    end: int = -1

    def over(self, start: int, end: int) -> "Mark":
        """The mark placed on this span, unless it already has one."""
        return self if self.start >= 0 else Mark._make((*self[:-2], start, end))

    def overlaps(self, part: "Candidate") -> bool:
        return self.start < part.end and part.start < self.end


def costs(cost: int) -> Mark:
    """A mark that only makes a reading cost more."""
    return Mark(Level.SURE, Assumed.ROLE, cost)


def assumed(code: Assumed, cost: int = 0, unless: tuple[Slot, ...] = ()) -> Mark:
    """A mark for an assumption that the answer states."""
    return Mark(Level.ASSUMED, code, cost, unless=unless)


def rival(code: Assumed, cost: int = SECOND_BEST, unless: tuple[Slot, ...] = ()) -> Mark:
    """A mark for a second-best reading, to be offered as the winner's other reading."""
    return Mark(Level.SURE, code, cost, rival=True, unless=unless)


def not_parting(code: Assumed) -> Mark:
    """A mark for a slash read as "per" or in a fraction, where slashes may part the whole line."""
    return Mark(Level.ASSUMED, code, 3 * GUESS, rival=True)


def toss_up(code: Assumed, detail: str) -> Mark:
    """A mark for an assumption that is asked back if another reading comes near."""
    return Mark(Level.TOSS_UP, code, DOUBTFUL, detail, rival=True)


def doubt(
    code: Code, detail: str = "", cost: int = DOUBTFUL, unless: tuple[Slot, ...] = ()
) -> Mark:
    """A mark for a reading that is offered, but not answered."""
    return Mark(Level.DOUBT, code, cost, detail, unless=unless)


def fault(
    code: Code, detail: str = "", cost: int = DOUBTFUL, unless: tuple[Slot, ...] = ()
) -> Mark:
    """A mark for a reading that is neither answered nor offered."""
    return Mark(Level.FAULT, code, cost, detail, unless=unless)


class Unread(Exception):
    """The error for text that cannot be answered, with any readings of it that could be."""

    def __init__(self, mark: Mark, *readings: Any) -> None:
        super().__init__(mark)
        self.mark = mark
        self.readings = readings
        # Of a sentence: the parts that had a place, and the calculation that they make alone.
        self.understood: list[Candidate] = []
        self.so_far: Any = None


class Source(NamedTuple):
    """Text as it was typed, and folded. Positions are the same in both."""

    typed: str
    text: str


class Candidate:
    """One way to read a span. `next` is where the following candidates start, past any space."""

    __slots__ = ("end", "kind", "marks", "next", "source", "start", "text", "value")

    def __init__(
        self,
        kind: str,
        value: Any,
        source: Source,
        start: int,
        end: int,
        marks: tuple[Mark, ...] = (),
    ) -> None:
        self.kind = kind
        self.value = value
        self.source = source
        self.start = start
        self.end = end
        self.marks = marks
        text = source.text
        self.text = text[start:end]
        while end < len(text) and text[end] == " ":
            end += 1
        self.next = end

    @property
    def typed(self) -> str:
        return self.source.typed[self.start : self.end]

    @property
    def before(self) -> str:
        """The character before the span; a space at the start of the text."""
        return self.source.text[self.start - 1] if self.start else " "

    @property
    def after(self) -> str:
        """The character after the span; a space at the end of the text."""
        return self.source.text[self.end : self.end + 1] or " "

    @property
    def next_character(self) -> str:
        """The first character of whatever follows, or "" at the end."""
        return self.source.text[self.next : self.next + 1]

    @property
    def followed_by(self) -> frozenset[str]:
        """The kinds of the word that comes next."""
        return kinds_at(self.source.text, self.next)

    def touches(self, following: "Candidate") -> bool:
        """Whether `following` starts where this ends, with no space between."""
        return self.end == following.start

    def has(self, code: Code | Assumed) -> bool:
        """Whether it has a mark with this code."""
        return bool(self.marks) and any(mark.code is code for mark in self.marks)

    def bears(self, mark: Mark) -> bool:
        """Whether it has this mark, which is known by its detail wherever it was placed."""
        return any(own.detail == mark.detail for own in self.marks)


class Time(NamedTuple):
    """A length of time, as it was read.

    `unit` is the last one named, in seconds. `form` is how it was written, if that matters.

    `each_of` is the workload that it is for each draft of.
    """

    seconds: Fraction
    unit: Fraction
    form: str = ""
    each_of: str = ""


class Rate(NamedTuple):
    """A speed, as it was read: so much each second.

    `measure` is what is written; "" for tokens, or for whatever went unsaid.
    """

    per_second: Fraction
    measure: str = ""
    is_of_tokens: bool = True


class Size(NamedTuple):
    """An amount of text, as it was read: `amount` of `measure` in each draft.

    `seconds` is how long it took, if that was given.
    """

    amount: Fraction
    measure: str = ""
    drafts: Fraction | None = None
    workload: str | None = None
    checked_each: bool = False
    seconds: Fraction | None = None


class Money(NamedTuple):
    """A sum of money or a price. `of_input` is the first of two prices, as in $3/$15.

    A price is for a million of its `measure`, which is "" for tokens. `basis` is how many it was
    quoted for, if that was said.
    """

    amount: Fraction
    currency: str = ""
    of_input: Fraction | None = None
    measure: str = ""
    basis: Fraction | None = None

    def for_a_million(self, count: Fraction, measure: str = "") -> "Money":
        """The price of a million, where this is the price of so many."""
        scale = TOKENS_PRICED / count
        of_input = self.of_input and self.of_input * scale
        return Money(self.amount * scale, self.currency, of_input, measure, count)

    def quoted_like(self, other: "Money") -> "Money":
        """The price with the other's basis, if it has none: "$0.03 per 1K in, $0.06 out".

        It stays as it is if that is nearer the other, as $15 is to "$0.003 per 1K".
        """
        if self.basis or not other.basis:
            return self
        shared = self.for_a_million(other.basis, other.measure)
        return self if 0 < other.amount**2 < self.amount * shared.amount else shared


class Ratio(NamedTuple):
    """A member's own figure for the tokens in one word, page or other `measure`."""

    measure: str
    tokens: Fraction
