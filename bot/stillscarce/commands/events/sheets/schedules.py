"""A table that is a schedule: each row is a card, and its other cells are for the speaker."""

from collections.abc import Iterator
from itertools import groupby

from stillscarce.commands.events.sheets.lead_ins import (
    has_slash,
    is_a_time,
    is_a_time_of_day,
    without_lead_in,
)
from stillscarce.commands.events.sheets.outline import RowKind, SheetRow


def with_schedules_read(rows: list[SheetRow]) -> Iterator[SheetRow]:
    """The rows, with each schedule made into cards and notes.

    A table with no command and no time of day in it stays text.
    """
    for is_table, group in groupby(
        rows, lambda row: bool(row.columns) and row.kind is RowKind.TEXT
    ):
        table = list(group)
        cells = [cell for row in table for cell in row.cells]
        is_a_schedule = is_table and any(is_a_time_of_day(c) or _is_a_command(c) for c in cells)
        yield from _cards(table) if is_a_schedule else table


def _cards(table: list[SheetRow]) -> Iterator[SheetRow]:
    has_times = [any(map(is_a_time, row.cells)) for row in table]
    is_unlike_the_rest = table[0].is_underlined or any(has_times) > has_times[0]
    body = table[is_unlike_the_rest and not any(map(_is_a_command, table[0].cells)) :]
    rows = [{n: c for n, c in enumerate(row.columns) if c and not is_a_time(c)} for row in body]
    commands = [next((n for n, c in cells.items() if _is_a_command(c)), None) for cells in rows]
    # The cards are in the column that has the commands, or else in the first that says anything.
    first = min((n for cells in rows for n in cells), default=0)
    column = next((n for n in commands if n is not None), first)
    for row, cells, command in zip(body, rows, commands, strict=True):
        if item := cells.get(column if command is None else command, ""):
            kind = RowKind.HEADING if command is None else RowKind.TEXT
            yield SheetRow(row.number, kind, (item,), paragraph=-row.number)
        others = (
            cell for cell in row.cells if cell and cell != item and not is_a_time_of_day(cell)
        )
        yield from (SheetRow(row.number, RowKind.NOTE, (cell,)) for cell in others)
    yield SheetRow(table[-1].number, RowKind.RULE)


def _is_a_command(cell: str) -> bool:
    return has_slash(without_lead_in(cell)[0])
