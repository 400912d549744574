"""Which clauses are steps: the amounts of each, who does it and what it is called."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.reader.candidates import Assumed, Rate, Slot
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import ANY_WORK, READS, Actor, actors_of
from stillscarce_core.reader.flows.clauses import Clause, ends_in_a_what_if
from stillscarce_core.reader.flows.lengths import describes
from stillscarce_core.reader.flows.loose_words import refuse_loose_words
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.second_sizes import with_sizes_doubted
from stillscarce_core.reader.flows.sums import asks_for_a_sum
from stillscarce_core.reader.flows.tokens import MODEL, PRICES, SIZES, SPEEDS, WRITES, Token, kinds
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.lexicon.lone_names import OF_A_SETTING
from stillscarce_core.refusal import Code
from stillscarce_core.workloads import Budget

LARGEST_BARE_SECONDS = 999
_LARGEST_LABEL = 99
# Words, characters or tokens a second.
_FASTEST_PERSON = 8
_OF_A_SETTING = ("this-set-up", "hoped-for", "instead-of")
_NOT_OF_A_NAME = (
    *kinds("comma new-line stop once by-model left-out time ratio factor part-of withdrawn"),
    "new-speed",
    *SPEEDS,
    *PRICES,
)


@dataclass(eq=False)
class StepClause:
    """A clause that is a step, with its size, its time or both. With no `actor`, it is a group."""

    clause: Clause
    actor: Actor | None = None
    size: Token | None = None
    time: Token | None = None
    _names: dict[tuple[Token, ...], str] = field(default_factory=dict)

    @property
    def amount(self) -> Token:
        """The token that says how much the step is."""
        is_timed = self.actor is Actor.FIXED or not self.size
        return self.time if self.time and is_timed else self.size or self.clause.tokens[0]

    def name(self, counting: tuple[Token, ...]) -> str:
        """The step's name, without the words that count it. Every attempt asks for it."""
        if counting not in self._names:
            clause, start = self.clause, self.amount.start
            taken = {self.amount, *counting, *no_part_of_a_name(clause, self.size)}
            name = "" if clause.has("the-rest") else names.name_of(clause, start, taken)
            if not name and (heading := clause.heading):
                name = names.name_of(heading, start, heading.all("count", "together"))
            # A canonical line spells its units in English, so a stored name stays as it is.
            is_prose = not (self.amount.text.isascii() or clause.has("quoted"))
            self._names[counting] = names.without_its_verb(name) if is_prose else name
        return self._names[counting]


def step_clauses(
    clauses: Sequence[Clause], every: Sequence[Clause], notes: Notes, *, has_writing: bool = False
) -> list[StepClause]:
    """The steps among `clauses`, and then the groups. `every` has the other clauses too."""
    found = [(clause, *_amounts(clause, every, notes)) for clause in clauses if not clause.inner]
    found = [(clause, size, time) for clause, size, time in found if size or time]
    if len(found) > limits.MAX_FLOW_STEPS:
        raise cannot_read(Code.TOO_MANY_STEPS, found[limits.MAX_FLOW_STEPS][0])
    if (
        (book := _book(every))
        and book[0].has(*WRITES)
        and not any(c.has(*SIZES, *MODEL) for c in every)
    ):
        found = [book, *found]
    actors = actors_of(
        found, notes, has_writing=has_writing, is_of_writing=ends_in_a_what_if(every)
    )
    actors = with_sizes_doubted(
        found, actors, notes, is_a_sum=notes.is_a_message and asks_for_a_sum(every)
    )
    if Actor.WRITING not in actors and book:
        found, actors = [book, *found], [Actor.WRITING, *actors]
    steps = [
        StepClause(clause, actor, size, time)
        for (clause, size, time), actor in zip(found, actors, strict=True)
    ]
    for step in steps:
        if step.actor is not Actor.NONE:
            refuse_loose_words(step.clause, step.amount)
    return [*steps, *(StepClause(clause) for clause in clauses if clause.inner)]


def no_part_of_a_name(clause: Clause, size: Token | None = None) -> list[Token]:
    """The tokens that say something else of the step than what it is called."""
    parallel = [t for t in clause.all("together") if not (t.is_("in-a-name") and clause.after(t))]
    taken = [t for t in clause.all(*_NOT_OF_A_NAME) if not describes(clause, t)] + parallel
    if not size:
        return taken
    following = clause.after(size)
    marker = [following] if following and following.is_("input", "output") else []
    # In "the model takes 30s to write", the words round the time go with it.
    early = [time for time in clause.all("time") if time.start < size.start and time in taken]
    spent = [token for token in clause.around(early) if token.is_("linking", "asking", "to")]
    return taken + marker + spent


def _book(clauses: Sequence[Clause]) -> tuple[Clause, Token, None] | None:
    """A book as the amount to write, which it is only if nothing else is written."""
    books = ((c, book, None) for c in clauses for book in c.all("books") if not c.amounts)
    return next(books, None)


def _amounts(
    clause: Clause, every: Sequence[Clause], notes: Notes
) -> tuple[Token | None, Token | None]:
    """The clause's size and its time. A number with no unit may be either."""
    amounts = clause.amounts
    times = [token for token in amounts if token.is_("time")]
    sizes = [token for token in amounts if token not in times]
    if len(sizes) > 1 or len(times) > 1:
        raise cannot_read(Code.UNCLEAR_STEP, clause, "two")
    if times and times[0].part.has(Assumed.UNIT) and clause.follows_a_speed and clause.is_the_other:
        raise cannot_read(Code.AMBIGUOUS, times[0], "unit")  # "30 tok/s today vs 1M tomorrow"
    bare = clause.all("number", "scaled")
    for number in bare:
        if _is_a_label(clause, number, [*amounts, *bare]):
            notes.use(number)
            notes.suppose(Assumed.ROLE, (clause.span[0], number.end), Slot.NAME)
    if amounts:
        return next(iter(sizes), None), next(iter(times), None)
    if bare and _is_another_amount(clause, every):
        raise cannot_read(
            Code.RANGE, (every[every.index(clause) - 1].amounts[-1].start, bare[0].end)
        )
    if bare and notes.is_a_message and _is_no_speed_or_time(clause, every):
        raise cannot_read(Code.AMBIGUOUS, bare[0], "role")
    if len(bare := notes.unused(clause, "number", "scaled")) == 1 and not clause.is_the_other:
        if _shares_a_measure(clause, every):
            raise cannot_read(Code.AMBIGUOUS, bare[0], "unit")
        if notes.is_a_message and _is_only_a_figure(clause, every):
            raise cannot_read(Code.AMBIGUOUS, clause, "idle")
        return _bare_amount(clause, bare[0], notes)
    if _is_paced(clause):
        return None, clause.first(*SPEEDS)
    workload = clause.first("counted")
    is_a_count = workload and any(other.has("every-one", "per", "every") for other in every)
    if workload and clause.tokens == [workload] and any(other.has(*SIZES) for other in every):
        # Beside a size, "3 drafts" are of that, and no app drafts.
        is_a_count = is_a_count or workload.text.endswith(tuple(spellings("any-draft")))
    return None if is_a_count or "colon" in clause.closing else workload, None


def joined_on(clause: Clause, every: Sequence[Clause]) -> Clause | None:
    """The next clause, if an "and" joins it on and it has an amount, whose unit may be shared."""
    following = every[every.index(clause) + 1 :][:1] if clause.closing == {"list"} else []
    return next((other for other in following if other.amounts), None)


def _is_another_amount(clause: Clause, every: Sequence[Clause]) -> bool:
    """Whether it is the end of "5 pages or 50", where a number alone is no second speed."""
    is_or = any(token.text in spellings("or") for token in clause.joint_tokens)
    last = every[: every.index(clause)][-1:] if is_or and clause.is_nameless else ()
    return any(other.tokens[-1] in other.amounts for other in last if other.tokens)


def _is_no_speed_or_time(clause: Clause, every: Sequence[Clause]) -> bool:
    """Whether its number is asked about, "for all 15", or is "the new one" with no old speed."""
    if clause.has("asks:time"):
        return any(clause.before(n) in clause.all("definite") for n in clause.all("number"))
    is_the_new = clause.is_the_other and "against" not in clause.joint
    return is_the_new and not any(other.has(*SPEEDS, "timed", "speed-label") for other in every)


def _is_only_a_figure(clause: Clause, every: Sequence[Clause]) -> bool:
    """Whether it is the likes of "he was 94", with no work in it and no time before it."""
    is_said = clause.has("linking") and not clause.has(*ANY_WORK, *MODEL, *SPEEDS, "output")
    return is_said and not any(c.has("time") for c in every[: every.index(clause)])


def _shares_a_measure(clause: Clause, every: Sequence[Clause]) -> bool:
    """Whether it is the first half of "intro 600 and body 2400 words"."""
    following = joined_on(clause, every)
    return bool(following and following.has("size") and not following.has(*WRITES, *MODEL))


def _is_a_label(clause: Clause, number: Token, amounts: Sequence[Token]) -> bool:
    """Whether the number is part of a step's name, as the 2 of "draft 2 5m" is."""
    before, after = (
        clause.before(number),
        clause.after(number, "colon", "linking", "bracket", "dash"),
    )
    is_small = number.part.value <= _LARGEST_LABEL and not number.part.has(Code.RANGE)
    return bool(is_small and before and before.is_word and after in amounts) and not (
        before and before.is_("counted-thing", "from")
    )


def _is_paced(clause: Clause) -> bool:
    """Whether a person's pace gives the step its time: "I proofread at 250 words a minute"."""
    rate = clause.first(*SPEEDS)
    if not rate or not isinstance(pace := rate.part.value, Rate) or clause.has(*MODEL):
        return False
    is_slow = pace.per_second <= _FASTEST_PERSON and not clause.has(*WRITES, "speed-label")
    if not pace.measure:
        return is_slow and clause.has("human", "reviewer") and clause.has("reads", "checking")
    return clause.has("human", "checking", "handling") or (is_slow and clause.has("word"))


def _is_no_name(clause: Clause) -> bool:
    """Whether its words are those of a setting, as in "now 50" and "cut to a quarter"."""
    words = (token for token in clause.tokens if token.is_word)
    is_a_setting = all(token.is_(*_OF_A_SETTING, "linking", "hedge") for token in words)
    return clause.has("squeezing") or (clause.has(*_OF_A_SETTING) and is_a_setting)


def _labels_a_setting(clause: Clause) -> bool:
    """Whether it is the likes of "count 3" or "k=3", which is no step of three seconds."""
    return clause.words in (*OF_A_SETTING, *spellings("loop-noun", "a-thing"))


def _bare_amount(clause: Clause, number: Token, notes: Notes) -> tuple[Token | None, Token | None]:
    before, after = clause.before(number, "colon", "hedge"), clause.after(number)
    ends = number.others if number.part.has(Code.RANGE) else ()
    value = max(end.value for end in (number.part, *ends))
    is_alone = number is clause.tokens[0] and number.part.typed[-1] != "m"
    could_be_minutes = number.text[-1] in "mw" and not is_alone
    if (after and after.is_("percent", "per")) or clause.deadline:
        return None, None
    if (speed := clause.first(*SPEEDS)) and not could_be_minutes:
        if speed.start < number.start:
            raise cannot_read(Code.AMBIGUOUS, number, "unit")
        if number.is_("scaled") and is_alone and number.text[-1] in "mw":
            _state_as_tokens(number, value, notes)
        return number, None
    if before and before.is_("counted-thing"):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "count")
    if (
        not before
        or before.text in spellings("of")
        or (before.is_("at", "to", "from") and len(clause.tokens) == 2)
    ):
        return None, None
    is_small = value <= LARGEST_BARE_SECONDS
    if is_small and _labels_a_setting(clause):
        raise cannot_read(Code.AMBIGUOUS, clause, "setting")
    if before.is_("doing") or _is_no_name(clause):
        raise cannot_read(Code.AMBIGUOUS, number, "unit")
    if is_small:
        return None, number
    if clause.has(*WRITES, *READS, *MODEL, "output"):
        _state_as_tokens(number, value, notes)
        return number, None
    is_tokens = notes.ask("unit", number, "tokens", "seconds") == "tokens"
    return (number, None) if is_tokens else (None, number)


def _state_as_tokens(number: Token, value: Fraction, notes: Notes) -> None:
    """State that the number is a size. One that is out of range is refused later."""
    tokens = int(min(max(value, limits.TOKENS.low), limits.TOKENS.high))
    notes.suppose(Assumed.UNIT, number, Slot.BUDGET, Budget(tokens))
