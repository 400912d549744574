"""Sentences that several commands share."""

from collections.abc import Iterable
from fractions import Fraction

from stillscarce.i18n.words import Words, plural
from stillscarce.reply import Block, Line, Role, Span, Style, Text, block, clipped, code
from stillscarce_core.grammar.found import Note, NoteKind
from stillscarce_core.price import Price
from stillscarce_core.workloads import Budget

FIELD_NOTE_URL = "https://www.echohive.ai/one-million-tokens-per-second"

_LONGEST_QUOTE = 60


def quoted(text: str, longest: int = _LONGEST_QUOTE) -> Span:
    """A member's own text on one line, shortened if it would crowd out the answer."""
    return code(clipped(" ".join(text.split()), longest))


def field_note_link(words: Words) -> Span:
    return Span(words.plain("field-note-name"), Style.LINK, FIELD_NOTE_URL)


def footer(remark: Text, line: str) -> Block:
    """Ends every answer. Long buttons read their line back from here."""
    return (Line((*remark, Span(" · "), code(line)), Role.FOOTER),)


def numbered(texts: Iterable[Text]) -> list[Text]:
    return [(Span(f"{number}. "), *text) for number, text in enumerate(texts, 1)]


def budget_name(words: Words, budget: Budget) -> str:
    """What is being written: "40 app drafts", "800,000 tokens"."""
    if budget.workload:
        return words.plain(f"{budget.workload}-counted", count=budget.drafts or 1)
    if budget.drafts is None:
        return words.plain("budget-tokens", count=budget.tokens)
    return words.plain("budget-drafts", count=budget.drafts)


def budget_sum(words: Words, budget: Budget) -> str:
    """How the tokens add up: "40 × 20,000 = 800,000 output tokens"."""
    if budget.drafts is None:
        return words.plain("budget-total", tokens=budget.tokens)
    size = budget.tokens_per_draft
    return words.plain("budget-product", drafts=budget.drafts, size=size, tokens=budget.tokens)


def still_scarce(words: Words, workload: str | None) -> Block:
    topic = workload or "general"
    what, why = words.plain(f"{topic}-scarce"), words.plain(f"{topic}-catch")
    return block(words.text("still-scarce", what=what, why=why))


def cost(words: Words, price: Price | None, tokens: int) -> Text | None:
    if not price:
        return None
    return words.text(
        "cost",
        price=words.money(price.per_million, price.currency),
        cost=words.money(price.cost(tokens), price.currency),
    )


def readings(words: Words, notes: Iterable[Note]) -> list[Text]:
    """How the surprising parts of a line were read; one example of each kind is enough."""
    first_of_kind: dict[NoteKind, Note] = {}
    for note in notes:
        first_of_kind.setdefault(note.kind, note)
    return [
        words.text(f"reading-{note.kind}", part=quoted(note.part), value=_value(words, note))
        for note in first_of_kind.values()
    ]


def _value(words: Words, note: Note) -> str:
    if note.kind is NoteKind.BUDGET:
        return words.plain("budget-tokens", count=plural(note.value))
    return words.duration(note.value)


def figure(value: Fraction | int | None) -> int | float | None:
    """A number for JSON: whole if it is whole, and otherwise the nearest double."""
    if value is None:
        return None
    return value.numerator if value.denominator == 1 else float(value)


def listed(names: Iterable[str]) -> Text:
    return tuple(span for name in names for span in (Span(" · "), code(name)))[1:]
