"""Sentences that several commands share."""

from collections.abc import Iterable
from fractions import Fraction

from stillscarce.i18n.words import Words, plural
from stillscarce.reply import (
    Block,
    Button,
    ButtonRows,
    Line,
    Mode,
    Role,
    Span,
    Style,
    Text,
    block,
    clipped,
    code,
)
from stillscarce_core.scenario import Scenario
from stillscarce_core.workloads import Budget

FIELD_NOTE_URL = "https://www.echohive.ai/one-million-tokens-per-second"

_LONGEST_QUOTE = 60
_ROUGH_DIGITS, _EXACT_DIGITS = 2, 6
_THINGS_TO_TRY = {
    "check": "/check 1h",
    "novel": "/speed 100 300 pages",
    "judge": "/check 16h48m science each",
}


def quoted(text: str, longest: int = _LONGEST_QUOTE) -> Span:
    """A member's own text on one line, shortened if it would crowd out the answer."""
    return code(clipped(" ".join(text.split()), longest))


def field_note_link(words: Words) -> Span:
    return Span(words.plain("field-note-name"), Style.LINK, FIELD_NOTE_URL)


def footer(remark: Text, line: str) -> Block:
    """An answer's last line: a remark and its canonical line, which long buttons read back."""
    return (Line((*remark, Span(" · "), code(line)), Role.FOOTER),)


def thought_experiment(words: Words, kind: str = "note") -> Text:
    """The remark that says what the figures are, with a link to the field note.

    `kind` says whose they are, and whether the note has the calculation.
    """
    link = Span(words.plain("field-note-brief"), Style.LINK, FIELD_NOTE_URL)
    return words.text("thought-experiment", kind=kind, link=link)


def signed(words: Words, line: str, kind: str = "note") -> Block:
    """The usual footer: the `thought_experiment` remark, and the line."""
    return footer(thought_experiment(words, kind), line)


def numbered(texts: Iterable[Text]) -> list[Text]:
    return [(Span(f"{number}. "), *text) for number, text in enumerate(texts, 1)]


def budget_name(words: Words, budget: Budget) -> str:
    """What is being written: "40 app drafts", "800,000 tokens", "300 pages"."""
    if budget.workload:
        return words.plain(f"{budget.workload}-counted", count=budget.drafts or 1)
    if budget.drafts is not None:
        return words.plain("budget-drafts", count=budget.drafts)
    return _measured(words, budget) or words.plain("budget-tokens", count=budget.tokens)


def budget_count(budget: Budget) -> int:
    """The number in `budget_name`, for the verb that follows it."""
    return budget.drafts or (plural(budget.measure.count) if budget.measure else budget.tokens)


def budget_size(words: Words, budget: Budget) -> str:
    """A budget's name and size together: "100 app drafts of 20,000 tokens"."""
    size = words.plain("budget-tokens", count=budget.tokens_per_draft)
    if budget.measure:
        size = words.plain("budget-in-both", measured=_measured(words, budget), tokens=size)
    if budget.drafts is None:
        return size
    return words.plain("budget-of-size", what=budget_name(words, budget), size=size)


def budget_sum(words: Words, budget: Budget) -> str:
    """How the tokens add up: "40 × 20,000 = 800,000 output tokens"."""
    if budget.drafts is None:
        return words.plain("budget-total", tokens=budget.tokens)
    size = budget.tokens_per_draft
    return words.plain("budget-product", drafts=budget.drafts, size=size, tokens=budget.tokens)


def measured(words: Words, unit: str, count: Fraction | int, digits: int = _ROUGH_DIGITS) -> str:
    """An amount in words, pages or the like; in tokens if `unit` is ""."""
    return words.plain(
        f"measure-{unit or 'token'}", n=words.number(count, digits), plural=plural(count)
    )


def _measured(words: Words, budget: Budget) -> str:
    measure = budget.measure
    return measured(words, measure.unit, measure.count, _EXACT_DIGITS) if measure else ""


def things_to_try(words: Words) -> list[tuple[str, str]]:
    """Questions that a newcomer could ask, each with its line."""
    return [(words.plain(f"try-{name}"), line) for name, line in _THINGS_TO_TRY.items()]


def things_to_ask(words: Words) -> Block:
    """The newcomer's questions, as a list."""
    return block(words.text("try-intro"), *((Span("• "), code(q)) for q, _ in things_to_try(words)))


def things_to_press(words: Words) -> ButtonRows:
    """The newcomer's questions, as buttons."""
    tries = enumerate(things_to_try(words))
    return tuple((Button(f"try{n}", question, line, Mode.NEW),) for n, (question, line) in tries)


def still_scarce(words: Words, topic: str | None) -> Block:
    """The line on what is still scarce in a workload or a flow; with None, in general."""
    return block(words.text("still-scarce", what=words.plain(f"{topic or 'general'}-scarce")))


def cost(words: Words, scenario: Scenario) -> Text | None:
    """The sentence on what the scenario's output costs. None without a price."""
    if not (price := scenario.price):
        return None
    return words.text(
        "cost",
        price=words.money(price.as_given, price.currency),
        measure=price.unit,
        cost=words.money(scenario.cost or Fraction(0), price.currency),
    )


def figure(value: Fraction | int | None) -> int | float | None:
    """A number for JSON: whole if it is whole, and otherwise the nearest double."""
    if value is None:
        return None
    return value.numerator if value.denominator == 1 else float(value)


def listed(names: Iterable[str]) -> Text:
    """Names as code, with dots between them."""
    return tuple(span for name in names for span in (Span(" · "), code(name)))[1:]


def times_today(words: Words, factor: Fraction, digits: int = 6) -> str:
    """A speed as a multiple of today's, in words."""
    return words.plain(
        "flow-times-speed", times=words.plain("ratio", n=words.number(factor, digits))
    )
