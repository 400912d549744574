"""Dividing a reply into messages that fit. Nothing is ever cut."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from stillscarce.chart_spec import Chart
from stillscarce.reply import Block, ButtonRows, Card, Line, Reply, Span

Blocks = tuple[Block, ...]
Fits = Callable[[Blocks], bool]

_BETWEEN_LANGUAGES: Block = (Line((Span("⸻"),)),)


@dataclass(frozen=True, slots=True)
class Page:
    """The part of a reply that goes in one message. Its buttons answer in `languages`."""

    languages: tuple[str, ...]
    blocks: Blocks
    buttons: ButtonRows = ()
    chart: Chart | None = None


def paginate(reply: Reply, fits_together: Fits, fits: Fits) -> list[Page]:
    """Divide a reply into pages that each pass `fits`.

    Languages that share a chart must pass `fits_together` instead.
    Languages share a message if they fit together; otherwise each is a whole answer alone.
    """
    if len(reply.cards) > 1:
        first = reply.cards[0]
        blocks = tuple(b for card in reply.cards for b in (_BETWEEN_LANGUAGES, *card.blocks))[1:]
        if (fits_together if first.chart else fits)(blocks):
            languages = tuple(card.language for card in reply.cards)
            return [Page(languages, blocks, first.buttons, chart_for_all(reply.cards))]
    return [page for card in reply.cards for page in _card_pages(card, fits)]


def split(blocks: Blocks, fits: Fits) -> list[Blocks]:
    """Break blocks between lines, into as few pieces as will fit."""
    if fits(blocks):
        return [blocks]
    pieces: list[Blocks] = [()]
    for block in blocks:
        for index, line in enumerate(block):
            piece = pieces[-1]
            longer = (*piece[:-1], (*piece[-1], line)) if index else (*piece, (line,))
            if fits(longer) or not piece:
                pieces[-1] = longer
            else:
                pieces.append(((line,),))
    return pieces


def line_in_footer(text: str, code_spans: Sequence[str]) -> str:
    """The canonical line that one of the bot's messages ends with, or "" if it is no answer."""
    line = code_spans[-1] if code_spans else ""
    return line if line.startswith("/") and " · " in text.rpartition("\n")[2] else ""


def utf16_length(text: str) -> int:
    """A text's length in UTF-16 units, the stricter way to count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def chart_for_all(cards: Sequence[Card]) -> Chart | None:
    """The one chart that serves all the cards. With two languages, it has both headlines."""
    first, last = cards[0].chart, cards[-1].chart
    if not first or not last or first is last:
        return first
    return replace(
        first,
        typeface=last.typeface,
        translation=" ".join(part.text for part in last.headline).replace("， ", "，"),
    )


def _card_pages(card: Card, fits: Fits) -> Iterator[Page]:
    *earlier, last = split(card.blocks, fits)
    for blocks in earlier:
        yield Page((card.language,), blocks)
    yield Page((card.language,), last, card.buttons, card.chart)
