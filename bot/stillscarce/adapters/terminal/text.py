"""Replies as text for a terminal, each piece with the name of its style."""

from collections.abc import Iterator, Sequence

from stillscarce.chart_spec import Bars, Chart, Figure, ShareBar, Steps, Tone
from stillscarce.reply import Block, Button, Reply, Role, Style

Pieces = list[tuple[str, str]]

_BAR_WIDTH = 40
_WRITING, _CHECKING = "█", "▒"
_ROLE_STYLES = {Role.HEADING: "class:heading", Role.BODY: "", Role.FOOTER: "class:muted"}
_SPAN_STYLES = {Style.STRONG: "bold", Style.CODE: "class:code"}


def plain_text(replies: Sequence[Reply]) -> str:
    blocks = (block for reply in replies for card in reply.cards for block in card.blocks)
    return "\n\n".join("".join(text for _, text in _block(block)).rstrip("\n") for block in blocks)


def styled(reply: Reply) -> Pieces:
    """The first card has its chart's bars, after its opening block."""
    pieces: Pieces = []
    for card in reply.cards:
        for index, block in enumerate(card.blocks):
            pieces += [*_block(block), ("", "\n")]
            if index == 0 and card.chart and card is reply.cards[0]:
                pieces += [*_bars(card.chart), ("", "\n")]
    return pieces


def numbered(rows: Sequence[Sequence[Button]]) -> Pieces:
    pieces: Pieces = []
    number = 0
    for row in rows:
        for button in row:
            number += 1
            pieces += [
                ("class:code", f"[{number}]"),
                ("bold" if button.selected else "", f" {button.label}  "),
            ]
        pieces.append(("", "\n"))
    return pieces


def _block(block: Block) -> Iterator[tuple[str, str]]:
    for line in block:
        for span in line.text:
            style = f"{_ROLE_STYLES[line.role]} {_SPAN_STYLES.get(span.style, '')}"
            yield style, f"{span.text} ({span.url})" if span.url else span.text
        yield "", "\n"


def _bars(chart: Chart) -> Iterator[tuple[str, str]]:
    for panel in chart.panels:
        match panel:
            case ShareBar():
                yield from _split_bar(panel.checking_share, f"{panel.title}: {panel.inside}")
            case Figure():
                yield from _split_bar(panel.checking_share, f"{panel.figure.text} {panel.caption}")
            case Bars():
                yield "class:muted", f"{panel.title.text}\n"
                for row in panel.rows:
                    style = "class:writing" if row.stressed else "class:muted"
                    yield style, (_WRITING * _cells(row.length)).ljust(_BAR_WIDTH)
                    yield "bold" if row.stressed else "", f" {row.label}: {row.value}\n"
            case Steps():
                yield from _stacks(panel)


def _split_bar(checking_share: float, label: str) -> Iterator[tuple[str, str]]:
    checking = min(_cells(checking_share), _BAR_WIDTH - 1)
    yield "class:writing", _WRITING * (_BAR_WIDTH - checking)
    yield "class:checking", _CHECKING * checking
    yield "", f" {label}\n"


def _stacks(panel: Steps) -> Iterator[tuple[str, str]]:
    for stack in panel.stacks:
        for length, name in zip(stack.lengths, panel.names, strict=True):
            is_writing = name.tone is Tone.WRITING
            cells = (_WRITING if is_writing else _CHECKING) * _cells(length)
            yield "class:writing" if is_writing else "class:checking", f"{cells} "
        padding = " " * (_BAR_WIDTH - sum(map(_cells, stack.lengths)))
        yield "", f"{padding}{stack.title}: {stack.value}\n"


def _cells(length: float) -> int:
    """Anything above zero shows."""
    return max(1, round(length * _BAR_WIDTH)) if length else 0
