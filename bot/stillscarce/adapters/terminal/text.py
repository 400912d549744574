"""Replies as text for a terminal, each piece with the name of its style."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import log10

from stillscarce.chart_spec import Chart, Tally, Timeline, Tone, Track
from stillscarce.reply import Block, Button, Reply, Role, Style

Pieces = list[tuple[str, str]]

_BAR_WIDTH = 40
_MARKS: dict[Tone | None, tuple[str, str]] = {
    Tone.WRITING: ("class:writing", "█"),
    Tone.CHECKING: ("class:checking", "▒"),
    None: ("", " "),
}
_ROLE_STYLES = {Role.HEADING: "class:heading", Role.BODY: "", Role.FOOTER: "class:muted"}
_SPAN_STYLES = {
    Style.STRONG: "bold",
    Style.BOLD: "bold",
    Style.ITALIC: "italic",
    Style.CODE: "class:code",
}


def plain_text(replies: Sequence[Reply]) -> str:
    """The replies' text, with no styles, charts or buttons."""
    blocks = (block for reply in replies for card in reply.cards for block in card.blocks)
    return "\n\n".join("".join(text for _, text in _block(block)).rstrip("\n") for block in blocks)


def styled(reply: Reply) -> Pieces:
    """A reply as styled text. The first card has its chart's bars, after its opening block."""
    pieces: Pieces = []
    for card in reply.cards:
        for index, block in enumerate(card.blocks):
            pieces += [*_block(block), ("", "\n")]
            if index == 0 and card.chart and card is reply.cards[0]:
                pieces += [*_bars(card.chart), ("", "\n")]
    return pieces


def numbered(rows: Sequence[Sequence[Button]], after: int = 0) -> Pieces:
    """Rows of buttons as numbered choices, counting on from `after`."""
    pieces: Pieces = []
    number = after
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
            yield (
                style,
                f"{span.text} ({span.url})" if span.url not in ("", span.text) else span.text,
            )
        yield "", "\n"


def _bars(chart: Chart) -> Iterator[tuple[str, str]]:
    panel = chart.panel
    if isinstance(panel, Timeline):
        for track in panel.tracks:
            yield from _track(track)
        return
    if isinstance(panel, Tally):
        for choice in panel.shares:
            style, mark = _MARKS[Tone.CHECKING] if choice.is_stressed else ("class:muted", "░")
            yield style, (mark * round(choice.length * _BAR_WIDTH)).ljust(_BAR_WIDTH)
            yield "", f" {choice.letter}  {choice.value}\n"
        return
    logs = [log10(dot.value) for row in panel.rows for dot in row.dots]
    if panel.title:
        yield "class:muted", f"{' ' * _BAR_WIDTH} {panel.title}\n"
    for row in panel.rows:
        cells = ["·"] * _BAR_WIDTH
        for dot in row.dots:
            share = (log10(dot.value) - min(logs)) / (max(logs) - min(logs) or 1)
            cells[round(share * (_BAR_WIDTH - 1))] = "●"
        yield "class:writing" if row.is_stressed else "class:muted", "".join(cells)
        values = " → ".join(dot.text for dot in row.dots)
        yield (
            "bold" if row.is_stressed else "",
            f" {row.label}  {values}\n",
        )


def _track(track: Track) -> Iterator[tuple[str, str]]:
    for lane in range(track.lanes):
        cells: list[Tone | None] = [None] * _BAR_WIDTH
        # Anything above zero shows, so the shortest goes on top.
        for segment in sorted(track.segments, key=lambda segment: -segment.length):
            if segment.lane == lane and segment.length:
                start = min(round(segment.start * _BAR_WIDTH), _BAR_WIDTH - 1)
                end = max(start + 1, round((segment.start + segment.length) * _BAR_WIDTH))
                cells[start:end] = [segment.tone] * (end - start)
        for tone, run in groupby(cells):
            style, mark = _MARKS.get(tone, ("class:muted", "░"))
            yield style, mark * len(list(run))
        yield "", "\n" if lane else f" {track.title}  {track.value}\n"
