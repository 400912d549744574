"""Cutting a flow's tokens into clauses, each with one step, one setting, or only talk."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from operator import attrgetter

from stillscarce_core import limits
from stillscarce_core.reader.candidates import Unread, fault
from stillscarce_core.reader.flows.tokens import PRICES, REPEATS, SIZES, SPEEDS, Token, kinds
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code

SEPARATORS = frozenset({"comma", "new-line", "stop"})
IN_TURN = frozenset({"turn", "arrow", "chevron", "bar"})
EACH = ("every-one", "per", "every", "per-measure")
SUPPOSING = ("what-if", "supposing-word")
_LISTING = frozenset({"list", "plus", "dash", "colon"})
_JOINTS = SEPARATORS | IN_TURN | _LISTING | {"while", "against"}
_NAMES_NOTHING = EACH + kinds(
    "linking hedge hedge-after per-run together once of classifier a-thing output one-by-one timing"
)
_OF_NO_STEP = kinds("plain having linking done-in no-later whole-job these")
_MAY_MAKE_DUE = kinds("due-by to-spare no-later no-later-after in done-in from-now having coming")
# These belong to the amount before them: "50k tokens in", "2m each".
_CLINGING = ("in", "output", "every-one", "once", "hedge-after", "together")
_KINDS = attrgetter("kinds")
# With no joint among them. It keeps a hostile line cheap.
_MOST_TOKENS = 80


@dataclass(eq=False)
class Clause:
    """`joint` and `closing` are the kinds of what comes before it and after it.

    `inner` holds the clauses in its brackets, which start at `inner_start`.
    """

    joint: set[str]
    tokens: list[Token] = field(default_factory=list)
    closing: set[str] = field(default_factory=set)
    inner: list["Clause"] = field(default_factory=list)
    inner_start: int = 0
    # Whether the flow asks what speed it needs, so that "in an hour" is likely its deadline.
    is_hurried: bool = False
    follows_a_speed: bool = False
    # The clause that it is one of, as in "two agents at once: one 5m, the other 8m".
    heading: "Clause | None" = None
    # The tokens of its joint, which are part of its name if it is joined to the clause before.
    joint_tokens: list[Token] = field(default_factory=list)

    def all(self, *kinds: str) -> list[Token]:
        return [token for token in self.tokens if not token.kinds.isdisjoint(kinds)]

    def first(self, *kinds: str) -> Token | None:
        return next((token for token in self.tokens if not token.kinds.isdisjoint(kinds)), None)

    def has(self, *kinds: str) -> bool:
        return not frozenset(kinds).isdisjoint(chain.from_iterable(map(_KINDS, self.tokens)))

    def opens_with(self, *kinds: str) -> bool:
        return bool(self.tokens) and self.tokens[0].is_(*kinds)

    def before(self, token: Token, *passing: str) -> Token | None:
        earlier = reversed(self.tokens[: self.tokens.index(token)])
        return next((one for one in earlier if not one.is_(*passing)), None)

    def after(self, token: Token, *passing: str) -> Token | None:
        later = self.tokens[self.tokens.index(token) + 1 :]
        return next((one for one in later if not one.is_(*passing)), None)

    @property
    def span(self) -> tuple[int, int]:
        ends = [(t.start, t.end) for t in self.tokens] + [clause.span for clause in self.inner]
        return min(start for start, _ in ends), max(end for _, end in ends)

    @property
    def is_talk(self) -> bool:
        return not self.inner and not any(token.is_quantity for token in self.tokens)

    @property
    def is_question(self) -> bool:
        is_asked = self.has("asks:time", "asks:speed", "asks:amount", "question-mark")
        return is_asked or "question" in self.closing or self.opens_with("question-word")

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

    def deadline(self) -> Token | None:
        return next((time for time in self.all("time") if self._is_due(time)), None)

    def _is_due(self, time: Token) -> bool:
        if not self.has(*_MAY_MAKE_DUE):
            return False
        before = self.before(time, "hedge", "colon", "article")
        after = self.after(time, "hedge-after")
        label = self.before(time, "hedge", "colon", "linking", "no-later")
        if any(t and t.is_("due-by") for t in (before, label)) or (after and after.is_("to-spare")):
            return True
        words = [token for token in self.tokens if token.is_word]
        if after and after.is_("coming") and not before:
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
            is_due = self.is_hurried or self.has("delivering") or (is_plain and self.has("done-in"))
            return is_wanted or (is_due and not is_done_by)
        return is_plain and self.has("having") and self.has("human")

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
        due = self.deadline()
        return [t for t in self.all("time", *SIZES) if t is not due and not self.describes(t)]

    def describes(self, time: Token) -> bool:
        """Whether it is the length of what is worked on, as in "a 45-minute episode"."""
        if time.text in spellings("one-period") and self._is_so_many_in(time):
            return True
        noun = self.after(time, "of") if time.is_("time") else None
        if not noun or not noun.is_word or noun.is_("linking", "checking"):
            return False
        before = self.before(time)
        is_adjective = (
            before is not None and before.is_("article") and noun.is_("word", "recording")
        )
        is_models = any(t.start < time.start for t in self.all("model", "model-name"))
        is_recording = noun.is_("recording") and not self.has("human", "checking")
        return is_recording or (is_adjective and (is_models or len(self.all("time")) > 1))

    def _is_so_many_in(self, period: Token) -> bool:
        """As in "5 posts a day", which Chinese says with the day first."""
        count, before = self.first("count", "counted"), self.before(period, "human", "hedge")
        is_last = period.text.isascii() and before is not None and not before.is_("linking")
        return count is not None and (is_last if count.start < period.start else not before)

    def join(self, following: "Clause") -> None:
        self.tokens += [*following.joint_tokens, *following.tokens]
        self.closing, self.inner = following.closing, following.inner
        self.inner_start = following.inner_start


def every_clause(clauses: Sequence[Clause]) -> Iterator[Clause]:
    for clause in clauses:
        yield clause
        yield from every_clause(clause.inner)


def clauses_in(tokens: list[Token], level: int = 0) -> list[Clause]:
    clauses = _mended([part for clause in _cut(tokens, level) for part in _one_step_each(clause)])
    for clause, following in pairwise(clauses):
        clause.closing |= following.joint
        following.follows_a_speed = clause.has(*SPEEDS) and not clause.amounts
    for place, clause in enumerate(clauses):
        for member in _members(clause, clauses[place + 1 :]):
            member.heading = clause
    for clause in clauses if any(token.is_("asks:speed", "hurry") for token in tokens) else ():
        clause.is_hurried = True
    return clauses


def _members(clause: Clause, later: list[Clause]) -> list[Clause]:
    count = clause.first("count")
    if not count or clause.amounts or not (clause.inner or clause.has("together")):
        return []
    members = clause.inner or later[: int(min(count.part.value, limits.MAX_FLOW_STEPS))]
    is_listed = all(not m.is_talk and not m.has(*EACH) and not m.joint & IN_TURN for m in members)
    return members if is_listed and len(members) == count.part.value else []


def _cut(tokens: list[Token], level: int) -> list[Clause]:
    clauses, place = [Clause(set())], 0
    while place < len(tokens):
        token, clause = tokens[place], clauses[-1]
        if len(clause.tokens) > _MOST_TOKENS:
            raise Unread(fault(Code.TOO_LONG, "parts").over(clause.span[0], token.end))
        end = _closing_bracket(tokens, place) if token.is_("bracket:open") else place
        if end > place and _is_a_group(tokens, place, end):
            if level > limits.MAX_FLOW_LEVELS:
                raise Unread(fault(Code.TOO_DEEP).over(token.start, tokens[end].end))
            if clause.inner:
                clauses.append(clause := Clause(set()))
            clause.inner = clauses_in(tokens[place + 1 : end], level + 1)
            clause.inner_start = token.start
        elif end == place and (joint := _joint(tokens, place, clause)):
            if clause.tokens or clause.inner:
                clause.closing |= joint
                clauses.append(clause := Clause(set()))
            clause.joint |= joint
            clause.joint_tokens.append(token)
        else:
            is_the_other = (
                token.is_("human") and "while" in clause.joint and not clause.has("human")
            )
            is_new = is_the_other or (token.is_(*SUPPOSING) and token.text.isascii())
            if (
                is_new
                and clause.amounts
                and (not is_the_other or clause.has("model", "model-name"))
            ):
                clauses.append(clause := Clause({"comma"}))
            clause.tokens += tokens[place : end + 1]
            if token.is_("ends-a-while") and len(clause.tokens) > 1:
                clauses.append(Clause({"comma"}))
        place = end + 1
    return [clause for clause in clauses if clause.tokens or clause.inner]


def _closing_bracket(tokens: list[Token], opening: int) -> int:
    """The opening one again, if it is never closed."""
    depth = 0
    for place in range(opening, len(tokens)):
        depth += tokens[place].is_("bracket:open") - tokens[place].is_("bracket:close")
        if not depth:
            return place
    return opening


def _is_a_group(tokens: list[Token], opening: int, closing: int) -> bool:
    """Brackets round one amount, as in "CI (6m)", are only punctuation."""
    inside = tokens[opening + 1 : closing]
    amounts = [token for token in inside if token.is_("time", *SIZES)]
    if len(amounts) == 1:
        beside = (*tokens[max(0, opening - 1) : opening], *tokens[closing + 1 : closing + 2])
        is_counted = any(token.is_(*REPEATS, "once") for token in beside)
        return is_counted and not (Clause(set(), inside).is_nameless and amounts[0].is_("time"))
    return len(amounts) > 1


def _joint(tokens: list[Token], place: int, clause: Clause) -> set[str]:
    token = tokens[place]
    is_spaced = token.part.before == token.part.after == " "
    is_a_bar = (
        token.is_("slash") and is_spaced and bool(clause.amounts) and _has_step_ahead(tokens, place)
    )
    joint = {"bar"} if is_a_bar else token.kinds & _JOINTS
    if not joint:
        return set()
    following = tokens[place + 1] if place + 1 < len(tokens) else None
    has_amount = bool(clause.inner) or any(one.is_quantity for one in clause.tokens)
    if "colon" in joint and following and following.is_("time", *SIZES, *SPEEDS, *PRICES):
        return {*joint} if clause.has("count", "counted", *REPEATS) else set()
    if (
        "chevron" in joint
        and not has_amount
        and (not is_spaced or (following and following.is_quantity))
    ):
        return set()
    if joint & {"dash", "plus"} and not has_amount and not is_spaced:
        return set()
    if joint == {"dash"} and not is_spaced:
        return set()
    if token.text == "." and not _ends_a_sentence(token):
        return set()
    if (
        token.is_("together", "ends-a-while")
        and clause.tokens
        and not _has_step_ahead(tokens, place)
    ):
        return set()
    if token.is_("together") and clause.tokens and not has_amount:
        return set()
    return {*joint, *(token.kinds & {"last"}), *["question"] * (token.text == "?")}


def _ends_a_sentence(dot: Token) -> bool:
    following = dot.part.source.typed[dot.end : dot.end + 1]
    is_after_a_word = dot.part.before.isalnum() or dot.part.before in ")]"
    return is_after_a_word and (following in " " or following.isupper() or not following.isascii())


def _has_step_ahead(tokens: list[Token], place: int) -> bool:
    for token in tokens[place + 1 :]:
        if token.is_quantity or token.is_(*SEPARATORS):
            return token.is_quantity
    return False


def _one_step_each(clause: Clause) -> Iterator[Clause]:
    """Steps may follow each other with no joint: "CI 6m review 20m"."""
    amounts, tokens = clause.amounts, clause.tokens
    if len(amounts) < 2 or clause.has(*SUPPOSING, "instead-of", "chance", "from", "by-the-way"):
        yield clause
        return
    names_follow = tokens[0] is amounts[0] and tokens[-1].is_word and not tokens[-1].is_("input")
    cuts = [0]
    for first, second in pairwise(amounts):
        start, end = tokens.index(first) + 1, tokens.index(second)
        between = Clause(set(), tokens[start:end])
        is_one_step = first.is_("time") != second.is_("time") and _is_of_one_step(between)
        if any(token.is_word for token in between.tokens) and not is_one_step:
            own = next((t for t in between.tokens if t.is_word and not t.is_(*_CLINGING)), second)
            cuts.append(end if names_follow else tokens.index(own))
    for start, end in pairwise([*cuts, len(tokens)]):
        part = Clause(clause.joint if not start else {"none"}, tokens[start:end])
        part.joint_tokens = [] if start else clause.joint_tokens
        if end == len(tokens):
            part.closing, part.inner, part.inner_start = (
                clause.closing,
                clause.inner,
                clause.inner_start,
            )
        yield part


def _is_of_one_step(between: Clause) -> bool:
    """Whether a size and a time with this between them are one step: "30 pages in 2 hours"."""
    if between.has("human", "model", "model-name"):
        return False
    words = [token for token in between.tokens if token.is_word]
    is_linked = bool(words) and (words[-1].is_("timing") and not between.has("checking", "tool"))
    return between.is_nameless or is_linked or between.has("bracket:open")


def _mended(clauses: list[Clause]) -> list[Clause]:
    """Join again what was cut at a joint that is only part of a name or of one step."""
    mended: list[Clause] = []
    for place, clause in enumerate(clauses):
        if mended and _belongs_with(mended[-1], clause, clauses[place + 1 :]):
            mended[-1].join(clause)
        else:
            mended.append(clause)
    return mended


def _belongs_with(last: Clause, clause: Clause, later: list[Clause]) -> bool:
    if last.inner or ("against" in clause.joint and not last.is_talk):
        return False
    is_separated = bool(clause.joint & SEPARATORS)
    has_bare_amount = bool(clause.amounts or clause.all("number", "a-while")) and clause.is_nameless
    if last.amounts:
        if (
            clause.is_talk
            and not is_separated
            and (clause.has(*EACH, "together") or _only_qualifies(clause))
        ):
            return not clause.joint & IN_TURN
        return _times_its_size(last, clause) or _only_qualifies(clause)
    if last.has("count", "loops") and _is_a_heading_for(last, clause):
        return False
    if has_bare_amount and (last.is_talk or last.has("count", "counted", "loops")):
        is_counted = last.is_talk or clause.has(*EACH, "per-run") or not last.has("loops")
        is_next = clause.joint & {*IN_TURN, "question"} and clause.joint != {"turn"}
        return bool(is_counted and not is_next and not last.has("a-while"))
    if (
        last.is_talk
        and not last.has("a-while")
        and clause.joint - {"last"} == {"turn"}
        and not last.joint & IN_TURN
    ):
        return True  # "Either way I then spend"
    if last.is_talk and last.is_nameless and last.has(*EACH) and clause.joint == {"comma"}:
        return True  # "For each, the model writes"
    if is_separated or not last.is_talk or last.has("a-while"):
        is_label = last.has("number") and "colon" in clause.joint and len(last.tokens) > 1
        return is_label and not is_separated
    if "while" in clause.joint and last.is_nameless:
        return False
    if clause.joint & (IN_TURN | {"plus", "while"}) and not _is_one_name(last, clause):
        # Alone between separators, "build -> test 5m" is one step.
        is_alone = not later or bool(later[0].joint & SEPARATORS)
        is_first = not last.joint or bool(last.joint & SEPARATORS)
        return is_alone and is_first and bool(clause.amounts)
    return not (
        "list" in last.joint and not last.joint & SEPARATORS and "list" in clause.joint
    ) or (last.has(*SUPPOSING))


def _is_a_heading_for(last: Clause, clause: Clause) -> bool:
    """Whether a count is for more steps than this one: "60 papers; per paper 12k in, 800 out"."""
    is_per = clause.opens_with("per", "for-all-of") and clause.has(*EACH)
    is_per |= clause.opens_with("per-run") and bool(clause.closing & {"list", "plus"})
    return is_per or (last.has("together") and not clause.has(*EACH))


def _is_one_name(last: Clause, clause: Clause) -> bool:
    """As in "merge + deploy 3m", unless a plus also comes before it."""
    return "plus" in clause.joint and "plus" not in last.joint


def _times_its_size(last: Clause, clause: Clause) -> bool:
    """As in "it writes 3000 words, which takes 2 minutes"."""
    if len(last.amounts) > 1 or not last.amounts[0].is_(*SIZES) or len(clause.amounts) != 1:
        return False
    if any(token.start > last.amounts[0].start for token in last.all("human")):
        return False
    is_timed = clause.amounts[0].is_("time") and clause.is_nameless and not clause.has(*EACH)
    return is_timed and clause.has("timing") and not clause.joint & (IN_TURN | {"while", "plus"})


def _only_qualifies(clause: Clause) -> bool:
    """As in "review 20m, once"."""
    is_all_said = clause.is_talk and clause.is_nameless and not clause.has("human")
    return is_all_said and clause.has("once", "every-one") and "colon" not in clause.closing
