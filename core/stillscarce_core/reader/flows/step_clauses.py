"""Which clauses are steps: the amounts of each, who does it and what it is called."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from stillscarce_core import limits
from stillscarce_core.reader.candidates import Assumed, Rate
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.actors import Actor, actors_of
from stillscarce_core.reader.flows.bare_numbers import as_size_or_time, lone_number, use_labels
from stillscarce_core.reader.flows.clauses import Clause, ends_in_a_what_if
from stillscarce_core.reader.flows.lengths import describes
from stillscarce_core.reader.flows.loose_words import refuse_loose_words
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.second_sizes import with_sizes_doubted
from stillscarce_core.reader.flows.sums import asks_for_a_sum
from stillscarce_core.reader.flows.tokens import MODEL, PRICES, SIZES, SPEEDS, WRITES, Token, kinds
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.text import is_han
from stillscarce_core.refusal import Code

# Words, characters or tokens a second.
_FASTEST_PERSON = 8
_NOT_OF_A_NAME = (
    *kinds("comma new-line stop once by-model left-out time ratio factor part-of withdrawn"),
    "new-speed",
    *SPEEDS,
    *PRICES,
)
_OF_A_QUESTION = kinds("asks linking would could it to plain")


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
    return taken + marker + spent + _the_question(clause)


def _the_question(clause: Clause) -> list[Token]:
    """The "how long would it take to" of a clause that also has something to write."""
    asked = clause.first("asks:time")
    if not asked or not (asked.opens_with("question-word") or is_han(asked.text)):
        return []  # "Time to draft" is a name.
    rest = clause.tokens[clause.tokens.index(asked) + 1 :]
    return [asked, *takewhile(lambda token: token.is_(*_OF_A_QUESTION), rest)]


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
    use_labels(clause, notes)
    if amounts:
        return next(iter(sizes), None), next(iter(times), None)
    if number := lone_number(clause, every, notes):
        return as_size_or_time(clause, number, every, notes)
    if _is_paced(clause):
        return None, clause.first(*SPEEDS)
    workload = clause.first("counted")
    is_a_count = workload and any(other.has("every-one", "per", "every") for other in every)
    if workload and clause.tokens == [workload] and any(other.has(*SIZES) for other in every):
        # Beside a size, "3 drafts" are of that, and no app drafts.
        is_a_count = is_a_count or workload.text.endswith(tuple(spellings("any-draft")))
    return None if is_a_count or "colon" in clause.closing else workload, None


def _is_paced(clause: Clause) -> bool:
    """Whether a person's pace gives the step its time: "I proofread at 250 words a minute"."""
    rate = clause.first(*SPEEDS)
    if not rate or not isinstance(pace := rate.part.value, Rate) or clause.has(*MODEL):
        return False
    is_slow = pace.per_second <= _FASTEST_PERSON and not clause.has(*WRITES, "speed-label")
    if not pace.measure:
        return is_slow and clause.has("human", "reviewer") and clause.has("reads", "checking")
    return clause.has("human", "checking", "handling") or (is_slow and clause.has("word"))
