"""A what-if that adds a step. The step is in today's flow too, where it takes no time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Time
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.change_words import one_of, unexplained
from stillscarce_core.reader.flows.clauses import SUPPOSING, Clause, every_clause
from stillscarce_core.reader.flows.pairs import beside
from stillscarce_core.reader.flows.tokens import MODEL, WRITES, Token, kinds
from stillscarce_core.reader.lexicon import unsaid_what_ifs as words
from stillscarce_core.reader.text import fold

_ADDING = pattern(one_of(words.ADDING))
_NO_WORK = pattern(one_of(words.NOT_ADDED))
_NO_NAME = kinds("article a-or-one colon of another question-mark")
_NO_NEW_STEP = (*MODEL, *WRITES, *kinds("to list together loop-noun loop-verb"))


def with_added_steps(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """The clauses, with each "what if we add a 5m scan" as that step and a what-if on it."""
    for place, clause in enumerate(clauses):
        is_adding = clause.has(*SUPPOSING) and _name_added(clause)
        steps = [c for c in every_clause(clauses[:place]) if c.amounts] if is_adding else []
        if not steps or not (step := step_added(clause, names.called(steps))):
            yield clause
            continue
        (time,) = step.quantities
        nothing = time.read_as("time", Time(Fraction(0), Fraction(0)))
        step = replace(step, tokens=[nothing if t is time else t for t in step.tokens])
        yield from (step, replace(beside(time, step), closing=clause.closing))


def step_added(clause: Clause, called: tuple[str, ...]) -> Clause | None:
    """The name and the time of the step that a what-if adds, unless one is `called` so already."""
    name = _name_added(clause)
    meant = " ".join(called[n] for n in names.meant_by(Clause(set(), name), called)) if name else ""
    own = " ".join(word.text for word in name if word.is_("word"))
    if not name or (meant and not unexplained(own, fold(meant))):
        return None  # A "smoke test" is not the "tests".
    tokens = sorted([*name, *clause.quantities], key=lambda token: token.start)
    step = replace(clause, joint={"comma"}, tokens=tokens, is_what_if=False)
    return step if step.amounts else None  # Its time may be a deadline.


def _name_added(clause: Clause) -> list[Token]:
    """The words that name what is added, if the clause adds one timed thing."""
    figures = clause.quantities
    if len(figures) != 1 or not figures[0].is_("time") or figures[0].others or clause.inner:
        return []
    text = figures[0].part.source.text
    verb = _ADDING.search(text, clause.span[0], figures[0].start)
    if not verb or clause.has("negation", "chance", "other-set-up", "instead-of"):
        return []
    if any(
        t.is_word and t.is_("word", "checking", "tool") and t.end <= verb.start()
        for t in clause.tokens
    ):
        return []
    name = [t for t in clause.tokens if t.start >= verb.end() and not t.is_(*_NO_NAME, "time")]
    is_work = any(t.is_("word", "checking", "tool", "handling") and t.is_word for t in name)
    is_work &= not _NO_WORK.search(text, *clause.span)
    return name if is_work and not any(token.is_(*_NO_NEW_STEP) for token in name) else []
