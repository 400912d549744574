"""A clause of a flow: one step, one setting, or only talk."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from stillscarce_core.limits import YEAR
from stillscarce_core.reader.candidates import Assumed, Mark
from stillscarce_core.reader.flows.lengths import describes
from stillscarce_core.reader.flows.tokens import QUANTITIES, SIZES, Token, kinds
from stillscarce_core.reader.lexicon.lone_names import OF_A_DEADLINE, OF_TIME_LEFT

SEPARATORS = frozenset({"comma", "new-line", "stop"})
SAID_IN_TURN = frozenset({"turn", "arrow", "chevron"})
IN_TURN = SAID_IN_TURN | {"bar"}
# The joints that say how a clause stands to the one before.
PLACING = SAID_IN_TURN | {"while", "against"}
EACH = ("every-one", "per", "every", "per-measure")
SUPPOSING = ("what-if", "supposing-word")
_NAMES_NOTHING = EACH + kinds(
    "linking hedge hedge-after per-run together once of classifier a-thing output one-by-one timing"
)
_OF_NO_STEP = kinds("plain having linking done-in no-later whole-job these")
_MAY_MAKE_DUE = kinds(
    "due-by to-spare no-later no-later-after in done-in from-now having coming target goal"
    " margin needs only"
)


@dataclass(eq=False)
class Clause:
    """The tokens between two joints, such as commas or "then".

    `joint` and `closing` are the kinds of the joints before it and after it. `inner` holds the
    clauses in its brackets, which start at `inner_start`.
    """

    joint: set[str]
    tokens: list[Token] = field(default_factory=list)
    closing: set[str] = field(default_factory=set)
    inner: list["Clause"] = field(default_factory=list)
    inner_start: int = 0
    follows_a_speed: bool = False
    # The heading that it is listed under, as in "two agents at once: one 5m, the other 8m".
    heading: "Clause | None" = None
    # The tokens of its joint, which are part of its name if it is joined to the clause before.
    joint_tokens: list[Token] = field(default_factory=list)
    # Whether it is a what-if though no word of it says so.
    is_what_if: bool = False

    def __post_init__(self) -> None:
        self._kinds = {"what-if"} if self.is_what_if else set()
        self._is_hurried = False
        tokens, self.tokens = self.tokens, []
        self.add(tokens)

    def add(self, tokens: list[Token]) -> None:
        """Put the tokens at its end. This is the only way that its tokens change."""
        self.tokens += tokens
        for token in tokens:
            self._kinds |= token.kinds
        self._sorted: tuple[list[Token], Token | None] | None = None
        self._text: str | None = None
        self._words: str | None = None

    def all(self, *kinds: str) -> list[Token]:
        """Its tokens of any of these kinds, in order."""
        if self._kinds.isdisjoint(kinds):
            return []
        return [token for token in self.tokens if not token.kinds.isdisjoint(kinds)]

    def first(self, *kinds: str) -> Token | None:
        for token in () if self._kinds.isdisjoint(kinds) else self.tokens:
            if not token.kinds.isdisjoint(kinds):
                return token
        return None

    def has(self, *kinds: str) -> bool:
        return not self._kinds.isdisjoint(kinds)

    def says(self, phrase: re.Pattern[str]) -> bool:
        """Whether its text holds the phrase outside quotes, however that was cut into tokens."""
        if self._text is None:
            # Clauses that were joined each have a source with only their own text.
            texts = dict.fromkeys(t.part.source.text for t in self.tokens if not t.is_("quoted"))
            self._text = "\n".join(text[slice(*self.span)].strip() for text in texts)
        return bool(phrase.search(self._text))

    def opens_with(self, *kinds: str) -> bool:
        return bool(self.tokens) and self.tokens[0].is_(*kinds)

    def before(self, token: Token, *passing: str) -> Token | None:
        """The nearest token before this one, skipping the kinds in `passing`."""
        return _first_but(passing, reversed(self.tokens[: self.tokens.index(token)]))

    def after(self, token: Token, *passing: str) -> Token | None:
        """The nearest token after this one, skipping the kinds in `passing`."""
        return _first_but(passing, self.tokens[self.tokens.index(token) + 1 :])

    def around(self, tokens: Iterable[Token]) -> list[Token]:
        """The tokens straight before and after each of these."""
        return [near for one in tokens for near in (self.before(one), self.after(one)) if near]

    def up_to(self, token: Token) -> "Clause":
        """What it says before this token, as a clause of its own."""
        return Clause(set(), self.tokens[: self.tokens.index(token)])

    @property
    def span(self) -> tuple[int, int]:
        if not self.inner:
            return self.tokens[0].start, self.tokens[-1].end
        start, end = self.inner[0].span[0], self.inner[-1].span[1]
        if not self.tokens:
            return start, end
        return min(start, self.tokens[0].start), max(end, self.tokens[-1].end)

    @property
    def quantities(self) -> list[Token]:
        return [token for token in self.tokens if token.is_quantity]

    @property
    def idle_figures(self) -> list[Mark]:
        """A mark over each phrase whose figures are no amounts: "RTX 4090", "32k context"."""
        marks = (mark for word in self.all("word") for mark in word.part.marks)
        return [mark for mark in marks if mark.code is Assumed.PASSED_OVER]

    @property
    def words(self) -> str:
        """Its words, without its quantities or signs."""
        if self._words is None:
            self._words = spelt([token for token in self.tokens if token.is_word])
        return self._words

    @property
    def is_talk(self) -> bool:
        """Whether it has no quantity and no clauses in brackets."""
        return not self.inner and self._kinds.isdisjoint(QUANTITIES)

    @property
    def is_question(self) -> bool:
        is_asked = self.has("asks:time", "asks:speed", "asks:amount", "question-mark")
        return is_asked or "question" in self.closing or self.opens_with("question-word")

    @property
    def points_back(self) -> bool:
        """Whether it opens with the likes of "meanwhile", which is said of the step before."""
        return any(token.is_("meanwhile") for token in self.joint_tokens)

    @property
    def is_nameless(self) -> bool:
        """Whether its words say nothing of what is done: "which takes about"."""
        for before, token in zip([None, *self.tokens], self.tokens, strict=False):
            is_per = before is not None and before.is_(*EACH) and len(self.all(*EACH)) == 1
            if (
                token.is_word
                and not token.is_(*_NAMES_NOTHING)
                and not (is_per and self._ends(token))
            ):
                return False
        return True

    def _ends(self, token: Token) -> bool:
        following = self.after(token, *_NAMES_NOTHING)
        return following is None or following.is_quantity

    @property
    def deadline(self) -> Token | None:
        """The time in it that is a deadline rather than a step's length, if there is one."""
        return (self._sorted or self._sort())[1]

    def _sort(self) -> tuple[list[Token], Token | None]:
        """Its amounts and its deadline, which are kept until it changes."""
        found, due = self.all("time", *SIZES), None
        if not self._kinds.isdisjoint(_MAY_MAKE_DUE):
            due = next(filter(self._is_due, self.all("time")), None)
        self._sorted = [t for t in found if t is not due and not describes(self, t)], due
        return self._sorted

    def _is_due(self, time: Token) -> bool:
        before = self.before(time, "hedge", "colon", "article")
        after = self.after(time, "hedge-after")
        label = self.before(time, "hedge", "colon", "linking", "no-later")
        if any(t and t.is_("due-by") for t in (before, label)) or (after and after.is_("to-spare")):
            return True
        words = [token for token in self.tokens if token.is_word]
        is_a_target = len(words) == 1 and words[0].is_("target")
        is_a_target |= self.words in OF_A_DEADLINE and self.joint == {"comma"} and bool(before)
        is_a_target |= self.words in OF_TIME_LEFT and not self.joint and bool(before)
        is_a_target |= self.has("goal") and all(t.is_("goal", "owner", *_OF_NO_STEP) for t in words)
        if is_a_target or (after and after.is_("coming") and not before):
            return True
        is_wanted = self.has("wanting", "due-by", "asks:speed")
        is_done_by = self.has("model", "model-name", "checking", "reviewer")
        is_done_by |= self.has(*SUPPOSING) and self.has("word", "handling", "tool")
        is_plain = all(token.is_(*_OF_NO_STEP) for token in words)
        if (before and before.is_("no-later")) or (after and after.is_("no-later-after")):
            is_in_a_word = (
                after is not None and (beyond := self.after(after)) and beyond.is_("word")
            )
            is_bound = before is not None and before.is_("bound")
            is_due = is_wanted or self.has("delivering")
            return is_due or not (is_done_by or is_in_a_word or (is_bound and not is_plain))
        if (before and before.is_("in", "done-in")) or (after and after.is_("from-now")):
            # As a tool prints it: "Done in 4.2s"
            is_measured = "." in time.text and time.part.value.unit <= 1
            is_measured &= before is not None and before.part.typed[0].isupper()
            is_due = is_plain and self.has("done-in") and not is_measured
            is_due |= self._is_hurried or self.has("delivering")
            return is_wanted or (is_due and not is_done_by)
        is_had = is_plain and self.has("having") and self.has("human")
        return is_had and time.part.value.unit < YEAR  # Years are experience.

    @property
    def is_the_other(self) -> bool:
        """Whether a number alone in it is a second speed: "vs 150", "the other does 150"."""
        words = (token for token in self.tokens if token.is_word)
        is_plain = all(
            t.is_("plain", "linking", "other-set-up", "model", "a-or-one") for t in words
        )
        is_like = self.follows_a_speed and self.has(
            "model", "model-name", "a-or-one", "other-set-up", "doing"
        )
        is_named = is_plain and self.has("other-set-up") and not self.heading
        return "against" in self.joint or is_like or is_named

    @property
    def amounts(self) -> list[Token]:
        """The sizes and times that could each be a step."""
        return (self._sorted or self._sort())[0]

    def hurry(self) -> None:
        """Note that the flow asks what speed it needs, so "in an hour" is likely its deadline."""
        self._is_hurried, self._sorted = True, None

    def join(self, following: "Clause") -> None:
        """Add the following clause, and the joint before it, to the end of this one."""
        self.add([*following.joint_tokens, *following.tokens])
        self.closing, self.inner = following.closing, following.inner
        self.inner_start = following.inner_start


def spelt(words: Sequence[Token]) -> str:
    """The words with spaces between them, but for the pieces of one word, such as e2e."""
    pairs = zip([None, *words], words, strict=False)
    return "".join(" " * bool(last and last.end < word.start) + word.text for last, word in pairs)


def _first_but(passing: tuple[str, ...], tokens: Iterable[Token]) -> Token | None:
    for token in tokens:
        if token.kinds.isdisjoint(passing):
            return token
    return None


def ends_in_a_what_if(clauses: Sequence[Clause]) -> bool:
    """Whether a what-if on writing comes last but for a price, as it does in a stored line."""
    return any(not c.amounts and c.has("new-speed", "multiple") for c in clauses[-2:])


def every_clause(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """The clauses, each followed by those in its brackets."""
    for clause in clauses:
        yield clause
        yield from every_clause(clause.inner)
