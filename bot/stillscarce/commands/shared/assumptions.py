"""Stating what the reader assumed, with a button for each other reading."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from stillscarce.commands.shared import phrases
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Button, Card, Line, Reply, Role, Text, block, code
from stillscarce_core.price import Price
from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.outcomes import Assumption, Meaning
from stillscarce_core.what_if import Times, ToSpeed
from stillscarce_core.workloads import Budget

# Each row of buttons counts against Discord's five.
_MOST_BUTTONS = 2
_MOST_STATED = 6
# A longer line may not fit in its button, so it is shown in the message for the button to find.
_LONGEST_HIDDEN_LINE = 30
_RATIO_DIGITS = 3


def stated(reply: Reply, assumptions: Sequence[Assumption], *, with_buttons: bool = True) -> Reply:
    """The reply with each assumption directly under its headline."""
    if not assumptions:
        return reply
    others = [a for a in assumptions if a.other_line][: _MOST_BUTTONS * with_buttons]
    cards = tuple(_card(card, assumptions, others) for card in reply.cards)
    return replace(reply, cards=cards, assumptions=tuple(assumptions))


def sentences(words: Words, assumptions: Iterable[Assumption]) -> list[Text]:
    """A sentence for each of the first few assumptions, and one that names the other parts."""
    listed = list(assumptions)
    said = [_sentence(words, assumption) for assumption in listed[:_MOST_STATED]]
    if rest := listed[_MOST_STATED:]:
        parts = phrases.quoted(", ".join(assumption.part for assumption in rest))
        said.append(words.text("assumed-more", parts=parts))
    return said


def _card(card: Card, assumptions: Sequence[Assumption], others: Sequence[Assumption]) -> Card:
    words = words_for(card.language)
    (headline, *below), *blocks = card.blocks
    blocks.insert(0, (headline, *block(*sentences(words, assumptions)), *below))
    long_lines = tuple(
        Line(words.text("other-reading", line=code(other.other_line)), Role.FOOTER)
        for other in others
        if len(other.other_line.encode()) > _LONGEST_HIDDEN_LINE
    )
    blocks[-1] = (*long_lines, *blocks[-1])
    row = tuple(
        Button(f"o{index}", _label(words, other, other.other), other.other_line)
        for index, other in enumerate(others)
        if other.other
    )
    return replace(
        card, blocks=tuple(blocks), buttons=(row, *card.buttons) if row else card.buttons
    )


def _label(words: Words, assumption: Assumption, meaning: Meaning) -> str:
    if assumption.code is Assumed.AFRESH:
        return words.plain("button-carry-on")
    if not meaning.slot:
        return words.plain("button-afresh")
    if meaning.slot is Slot.SHAPE:
        way = _value(words, meaning) if isinstance(meaning.value, str) else str(assumption.code)
        return words.plain("button-shape", way=way, count=_value(words, meaning))
    return words.plain("button-i-meant", slot=str(meaning.slot), value=_value(words, meaning))


def _sentence(words: Words, assumption: Assumption) -> Text:
    kind, meaning = assumption.code, assumption.meaning
    if meaning.slot is Slot.SHAPE:
        way = _value(words, meaning) if isinstance(meaning.value, str) else str(kind)
        part = phrases.quoted(assumption.part)
        return words.text("assumed-shape", way=way, part=part, count=_value(words, meaning))
    if kind is Assumed.ROUGH and isinstance(meaning.value, Budget):
        meaning = meaning._replace(value=replace(meaning.value, measure=None))
    is_plain = kind in (Assumed.CONVERSION, Assumed.NUMBER, Assumed.ROLE, Assumed.UNIT)
    return words.text(
        "assumed-reading" if is_plain else f"assumed-{kind.replace('_', '-')}",
        part=phrases.quoted(assumption.part),
        slot=str(meaning.slot),
        value=_value(words, meaning),
        measure=assumption.detail,
        ratio=phrases.measured(words, "", assumption.figure, _RATIO_DIGITS),
    )


def _value(words: Words, meaning: Meaning) -> str:
    match meaning:
        case (_, None):
            return ""
        case (_, Budget() as budget):
            return phrases.budget_size(words, budget)
        case (_, Price(per_million, currency)):
            return words.money(per_million, currency)
        case (_, Times(factor)):
            return phrases.times_today(words, factor)
        case (_, ToSpeed(speed)) | (Slot.SPEED | Slot.BASELINE, speed):
            return words.speed(speed)
        case (Slot.CHECK | Slot.TIME | Slot.WITHIN | Slot.PERIOD, seconds):
            return words.duration(seconds)
        case (None | Slot.NAME | Slot.SHAPE, str() as word):
            return word
        case (Slot.STREAMS | Slot.DRAFTS | Slot.LOOPS | Slot.REVIEWERS | Slot.SHAPE, count):
            return words.number(Fraction(count))
    return ""
