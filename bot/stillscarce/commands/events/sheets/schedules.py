"""A table that is a schedule: each row is a card, and its other cells are for the speaker."""

from collections.abc import Iterator
from itertools import groupby

from stillscarce.commands.events.sheets.lead_ins import has_slash, is_a_time, without_lead_in
from stillscarce.commands.events.sheets.outline import RowKind, SheetRow


def with_schedules_read(rows: list[SheetRow]) -> Iterator[SheetRow]:
    """The rows, with each schedule made into cards and notes.

    A table with no command and no time in it stays text.
    """
    for is_table, group in groupby(
        rows, lambda row: row.is_in_a_table and row.kind is RowKind.TEXT
    ):
        table = list(group)
        cells = [cell for row in table for cell in row.cells]
        is_a_schedule = is_table and any(is_a_time(c) or _is_a_command(c) for c in cells)
        yield from _cards(table) if is_a_schedule else table


def _cards(table: list[SheetRow]) -> Iterator[SheetRow]:
    has_times = [any(map(is_a_time, row.cells)) for row in table]
    items = [[cell for cell in row.cells if not is_a_time(cell)] for row in table]
    places = [next((n for n, c in enumerate(cells) if _is_a_command(c)), None) for cells in items]
    column = next((place for place in places if place is not None), 0)
    is_headed = places[0] is None and (table[0].is_underlined or (any(has_times) > has_times[0]))
    for row, cells, place in list(zip(table, items, places, strict=True))[is_headed:]:
        if cells:
            item = cells.pop(min(column, len(cells) - 1) if place is None else place)
            kind = RowKind.HEADING if place is None else RowKind.TEXT
            yield SheetRow(row.number, kind, (item,), paragraph=-row.number)
            yield from (SheetRow(row.number, RowKind.NOTE, (cell,)) for cell in cells)


def _is_a_command(cell: str) -> bool:
    return has_slash(without_lead_in(cell)[0])
