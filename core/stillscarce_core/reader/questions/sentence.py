"""A sentence as a row of quantities and cues, in clauses."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache

from stillscarce_core.patterns import pattern
from stillscarce_core.reader import lexicon, numbers
from stillscarce_core.reader.candidates import (
    GUESS,
    SLIGHT,
    Candidate,
    Source,
)
from stillscarce_core.reader.comparatives import FASTER, SLOWER, direction
from stillscarce_core.reader.phrases import IDLE
from stillscarce_core.reader.rules.sizes import PRODUCTS
from stillscarce_core.reader.scan import Scan, Scanner
from stillscarce_core.reader.text import fold, is_han, unwrapped
from stillscarce_core.reader.typos import is_a_slip
from stillscarce_core.refusal import Code

SIZES = frozenset({"size", "work", "books", "sized-things", "all-things", *PRODUCTS.split("|")})
COUNTS = frozenset({"counted", "ideas", "several", "experiments", "some"})
PRICES = frozenset({"price", "labelled-price", "money"})
MULTIPLES = frozenset({"factor", "multiplier", "lengthening", "discount"})
QUANTITIES = SIZES | COUNTS | PRICES | MULTIPLES
QUANTITIES |= {"time", "speed", "ratio", "bare", "people", "some-streams", "repeats", "percentage"}
PERIODS = ("period", "period-first")
EACH = ("every-one", "every-item")
NAMES = frozenset({"workload", "item", "items", "idea-items", "novel", "document"})
COUNTED = ("unit", "token", "measure", "reviewer", "someone", "stream", "loop-noun", *NAMES)
_CUES = """
    asks question-mark idea supposing-word needs carry-on opens-on checking writing writer inside
    inside-after having a-while every-one every-item for-all parallel negation skipping instead-of
    compared today adding open-ended unmodelled as-many break a-or-one owner greeting thanks plain
    period period-first at to in for speed-label comma filler no-check reviewer stream measure token
    unit hedge hedge-after percent versus question-word why definite dot rate range-cue faster gain
    slower slow greater lesser raising lowering margin jointly whether finished loop-noun aspect due
    someone aside per every singly amount-written left-alone its-size arrow
"""
# A word is unknown, and a number bare, only if nothing else can be made of it.
_COSTS = {"word": 2 * GUESS, "bare": 3 * GUESS, "unit": 2 * GUESS, "multiplier": SLIGHT}
_COSTS |= {"several": GUESS + SLIGHT, "some": GUESS + 2 * SLIGHT, "money": -1, "repeats": 1}
# These are for nouns that nothing else knows.
_COSTS |= {"sized-things": GUESS, "all-things": GUESS}
_COSTS |= {"unmodelled": SLIGHT}  # So that a price for input and output stays whole.
_COSTS |= {"amount-written": SLIGHT, "period": 2}  # So that the M of "$3/M" is not a minute.
_COSTS = dict.fromkeys((*QUANTITIES, *NAMES, *IDLE, *_CUES.split()), 0) | _COSTS
# A negation may be of the last answer, so `corrections` applies it.
_SCANNER = Scanner(_COSTS, ignored=["one", "doubled", "another", "no-longer"])
_ALLOWANCE = 130
# Between digits, a comma would join them.
_AS_A_COMMA = pattern(r"(?<!\d)[;\n]|[;\n](?!\d)")
_UNITS = ("unit", "token", "measure", "reviewer", "someone", "stream")
_BREAKS = frozenset({"comma", "dot", "break", "supposing-word", "question-mark", "arrow"})
_EMPTY = frozenset({"plain", "filler", "hedge", "hedge-after", "word", "question-word", "definite"})
_EMPTY |= {*FASTER, *SLOWER, "greater", "lesser", "raising", "lowering", "margin", "singly"}
_EMPTY |= {"finished", "loop-noun", "aspect", "someone", "aside", "printed", "per", "every"}
_WORTH_MENDING = ("unit", "token", "measure", "items", "checking", "writing", "reviewer", "stream")
_SHORTEST_MENDED = 4
# The most parts, bare numbers aside, that mistyped arguments with a question word may have.
_LONGEST_SLIP = 1


class Sentence:
    """A scanned sentence, with ways to ask what stands near each part.

    `parts` leaves out what changes nothing. A word may be several cues at once.
    """

    def __init__(self, scanned: Scan, parts: list[Candidate]) -> None:
        self.source = scanned.source
        self._chart = scanned
        self.cover = parts
        self._kinds = {id(part): self._kinds_of(part) for part in parts}
        self.unknown = [p for p in parts if p.kind == "word" and any(map(str.isalpha, p.text))]
        self.idle = [part for part in parts if part.kind in IDLE]
        self._clause: dict[int, int] = {}
        clause = 0
        for part in parts:
            clause += self.is_(part, *_BREAKS) or (part.kind == "word" and part not in self.unknown)
            self._clause[part.start] = clause
        self._find_other_words_for_each()
        self.parts = [p for p in parts if self._kinds[id(p)] - _EMPTY or p in self.unknown]
        self._find_a_speed_asked_for()
        self._find_an_amount_asked_for()
        self._find_a_time_for_one()
        self._all_kinds = {kind for kinds in self._kinds.values() for kind in kinds}

    def _find_a_speed_asked_for(self) -> None:
        """Take a speed's unit with no number as a question, if there is a time.

        An example is "min tokens per sec?".
        """
        units = [part for part in self.all(*PERIODS, "rate") if part.value == 1]
        for unit in units if self.all("time") and not self.all("speed") else ():
            asked = self.beside(unit, "asks:amount")[:1]
            if asked or self.is_(unit, "rate") or self.is_(self.before(unit), "token"):
                for part in (unit, *asked):
                    self._kinds[id(part)] = {"asks", "asks:speed"}

    def _find_an_amount_asked_for(self) -> None:
        """Take an opening unit with no number as a question: "pages in an hour?"."""
        for unit in self.parts[:1] if not self.all("asks") else ():
            if self.is_(unit, "measure", "token") and self.is_(self.after(unit), "in"):
                self._kinds[id(unit)] |= {"asks", "asks:amount"}

    def _find_other_words_for_each(self) -> None:
        """Take "per" and any noun as "each", where several things are written: "per version"."""
        cues = [part for part in self.cover if self.is_(part, "per", "every", "singly")]
        is_of_several = cues and (self.has_several or any(self.is_(p, *EACH) for p in self.cover))
        for cue in cues if is_of_several else ():
            noun = self.word_after(cue)
            if noun and noun.text[0].isalpha() and not self.is_(noun, *QUANTITIES, *_UNITS):
                self._kinds[id(cue)] = {"every-one"}
                self._kinds[id(noun)] -= {"writing"}  # "Per output"

    @property
    def has_several(self) -> bool:
        """Whether it gives a number of drafts, or of things that it has no word for."""
        return any(
            part.kind in COUNTS
            or (part.kind in SIZES and part.value.drafts)
            or (part.kind == "bare" and self.word_after(part) in self.unknown)
            for part in self.cover
        )

    def _find_a_time_for_one(self) -> None:
        """Take "one" as "each" where Chinese says "one takes 20 minutes" of several drafts."""
        for one in self.all("a-or-one") if self.all("checking") and self.has_several else ():
            if is_han(one.text[0]) and self.is_(self.after(one), "time"):
                self._kinds[id(one)] = {"every-one"}

    def _kinds_of(self, part: Candidate) -> set[str]:
        if part.kind in QUANTITIES or part.kind == "word":
            return {part.kind}
        if part.kind in IDLE:
            return {"writer" if part.kind == "machine" else "printed"}
        alike = self._chart.alike(part)
        kinds = {c.kind for c in alike if c.kind in _COSTS and c.kind not in QUANTITIES} - {"word"}
        # The part lacks the value of a unit that lost to it, as microseconds do to "us".
        kinds -= {c.kind for c in alike if c.kind in COUNTED and c.value != part.value}
        return kinds | {f"{c.kind}:{c.value}" for c in alike if c.kind in ("asks", "checking")}

    def is_(self, part: Candidate | None, *kinds: str) -> bool:
        """Whether the part is of any of these kinds; False for None."""
        if part is None:
            return False
        known = self._kinds.get(id(part))
        return part.kind in kinds if known is None else not known.isdisjoint(kinds)

    def direction_of(self, cue: Candidate, *, is_a_speed: bool) -> int:
        """1 if the cue raises a quantity, -1 if it lowers it, or 0."""
        return direction(self._kinds[id(cue)], is_a_speed=is_a_speed)

    def all(self, *kinds: str) -> list[Candidate]:
        """The parts of any of these kinds, in order."""
        return [part for part in self.parts if not self._kinds[id(part)].isdisjoint(kinds)]

    def has(self, *kinds: str) -> bool:
        """Whether anything in it is of one of these kinds, even what changes nothing."""
        return not self._all_kinds.isdisjoint(kinds)

    def beside(self, part: Candidate, *kinds: str) -> list[Candidate]:
        """The parts of these kinds in the same clause as `part`, the nearest first."""
        return self._nearest(part, self.all(*kinds))

    def words_beside(self, part: Candidate) -> list[Candidate]:
        """Everything else in the part's clause, even what changes nothing, nearest first."""
        return self._nearest(part, self.cover)

    def _nearest(self, part: Candidate, among: list[Candidate]) -> list[Candidate]:
        clause = self._clause[part.start]
        found = [p for p in among if self._clause[p.start] == clause and p.start != part.start]
        return sorted(found, key=lambda p: max(p.start - part.end, part.start - p.end))

    def before(self, part: Candidate) -> Candidate | None:
        """The last part before this one that is more than an article."""
        earlier = (p for p in reversed(self.parts) if p.end <= part.start)
        return next((p for p in earlier if not self.is_(p, "a-or-one")), None)

    def word_before(self, part: Candidate) -> Candidate | None:
        """Whatever comes straight before the part, even if it changes nothing."""
        return next((p for p in self.cover if p.next == part.start), None)

    def word_after(self, part: Candidate) -> Candidate | None:
        """Whatever comes straight after the part, even if it changes nothing."""
        return next((p for p in self.cover if p.start == part.next), None)

    def after(self, part: Candidate) -> Candidate | None:
        """The next part, passing over what changes nothing."""
        return next((p for p in self.parts if p.start >= part.end), None)

    def said_of(self, each: Candidate, *kinds: str) -> Candidate | None:
        """The quantity of these kinds that an "each" is said of, if its clause has one."""
        near, before = self.beside(each, *kinds), self.word_before(each)
        later = [part for part in near if part.start > each.start]
        earlier = [part for part in near if part not in later]
        if is_han(each.text[0]):
            likely = later
        elif self.is_(before, "checking", "for"):
            likely = [part for part in near if part.kind == "time"]
        else:
            # "500 words each", but "each one takes 90 s".
            is_short = each.text in lexicon.spellings("count-cue", "per")
            clings = self.is_(before, "in") or (is_short and before in near)
            likely = earlier if clings or self.is_(each, "every-item") else later
        return next(iter(likely or near), None)

    def rivals(self, part: Candidate) -> list[Candidate]:
        """The other readings of the same words as the same kind of thing."""
        alike = self._chart.at[part.start][part.kind]
        found = {c.value: c for c in alike if c.end == part.end and c.value != part.value}
        return [c for c in found.values() if any(m.rival or m.level > 1 for m in c.marks)]

    def reread(self, part: Candidate, kind: str) -> Candidate | None:
        """The same words as another kind of thing, if they can be that."""
        return next((other for other in self._chart.alike(part) if other.kind == kind), None)

    def opens_with(self, part: Candidate) -> bool:
        """Whether nothing but a hedge comes before the part."""
        return part is next((p for p in self.cover if not self.is_(p, "hedge")), None)

    def with_its_own_value(self) -> "Sentence":
        """The sentence, with its first number apart from the next: "10w 7 minutes" after /speed."""
        first = self.cover[0]
        for number in self._chart.at[first.start].get("bare", ()):
            if number.after == " " and number.next < first.end:
                rest = self._chart._replace(start=number.next)
                is_singular = first.kind == "counted" and first.has(Code.AMBIGUOUS)  # "100 story"
                if is_singular or "number" in rest.at[number.next]:
                    return Sentence(self._chart, [number, *rest.cheapest_cover(_COSTS)])
        return self

    def without_what_is_kept(self) -> "Sentence":
        """The sentence, with only the cue of each clause such as "leave the speed alone"."""
        changing = (*QUANTITIES, *NAMES, *EACH, "asks", "in")
        cues = [cue for cue in self.all("left-alone") if not self.beside(cue, *changing)]
        kept = [w for cue in cues for w in self.words_beside(cue) if not self.is_(w, *_BREAKS)]
        return Sentence(self._chart, [p for p in self.cover if p not in kept]) if kept else self

    def with_(self, old: Candidate, new: Candidate) -> "Sentence":
        """The same sentence, with `new` in place of the part `old`."""
        return Sentence(self._chart, [new if part is old else part for part in self.cover])

    def is_a_question(self, *, may_be_a_statement: bool) -> bool:
        """After a command, whether it is prose rather than arguments gone wrong."""
        words = [part for part in self.cover if part.kind != "bare"]
        is_stated = self.has("checking") and self.has("time", "negation") and not self.unknown
        # Among figures, a word such as "context" asks about no idea.
        is_wondering = self.has("why", "question-mark", "question-word") or not self.has(
            *QUANTITIES
        )
        # Nor does "price", which is a label there.
        asks = [cue for cue in self.all("asks") if cue.text not in lexicon.spellings("price-label")]
        is_asked = bool(asks) or self.has("supposing-word")
        is_asked |= self.has("idea", "asks") and is_wondering
        is_stated &= may_be_a_statement or self.has("question-mark")
        return is_stated or (is_asked and len(words) > _LONGEST_SLIP)

    @property
    def has_idle_words(self) -> bool:
        """Whether it has words that say nothing about any quantity."""
        meaning = (
            *QUANTITIES,
            "at",
            "to",
            "in",
            "for",
            "inside",
            "hedge",
            "speed-label",
            "a-or-one",
        )
        is_idle = (
            self.is_(p, "plain", "thanks", "greeting")
            for p in self.cover
            if not self.is_(p, *meaning)
        )
        return any(is_idle)

    @property
    def unknown_words(self) -> float:
        """How many words are unknown. Two Chinese characters count as one word."""
        pieces = (piece for part in self.unknown for piece in lexicon.PIECE.findall(part.text))
        return sum(0.5 if is_han(piece) else 1 for piece in pieces if piece.isalpha())


def read_sentence(typed: str) -> Sentence:
    """Scan the text, and make a sentence of its cheapest cover."""
    text = _AS_A_COMMA.sub(",", fold(typed)).replace("\n", ";")
    scanned = _SCANNER.scan(Source(typed, unwrapped(text)), 0, _ALLOWANCE)
    sentence = Sentence(scanned, scanned.cheapest_cover(_COSTS))
    for one in sentence.all("a-or-one"):
        cue = sentence.word_after(one)
        is_a_change = one.text in numbers.WORDS and sentence.is_(cue, "adding", "lesser")
        if cue and is_a_change and sentence.is_(sentence.word_after(cue), *COUNTED):
            number = Candidate("bare", Fraction(1), one.source, one.start, one.end)
            sentence = sentence.with_(one, number)  # "One more reviewer"
    return sentence


def typos(sentence: Sentence) -> Iterator[tuple[int, int, str]]:
    """The span of each unknown word one slip away from a word that matters, and that word."""
    text, verbs = sentence.source.text, lexicon.spellings("checking", "writing")
    for part in sentence.unknown:
        for piece in lexicon.PIECE.finditer(text, part.start, part.end):
            word = piece[0]
            if len(word) < _SHORTEST_MENDED or word in lexicon.spellings():
                continue
            # A changed letter makes too many real words, unless a unit is due there.
            before = sentence.before(part) if piece.start() == part.start else None
            is_unit = sentence.is_(before, "bare", "size")
            is_unit &= not (before and before.kind == "size" and before.value.measure)
            near = [meant for form in _one_short(word) for meant in _by_shortened().get(form, ())]
            meant = [w for w in near if (is_unit and w not in verbs) or is_a_slip(word, w)]
            if meant:
                yield piece.start(), piece.end(), min(meant, key=lambda w: (w[-1] != word[-1], w))


def _one_short(word: str) -> Iterable[str]:
    return (word, *(word[:n] + word[n + 1 :] for n in range(len(word))))


@cache
def _by_shortened() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for word in (*lexicon.spellings(*_WORTH_MENDING), *numbers.WORDS):
        if len(word) >= _SHORTEST_MENDED and word.isascii() and word.isalpha():
            for form in _one_short(word):
                index.setdefault(form, []).append(word)
    return index
