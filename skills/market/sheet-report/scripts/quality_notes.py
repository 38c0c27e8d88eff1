"""Says what in the data a person should look at before trusting its totals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from amount_columns import Amounts
from csv_tables import Table
from figures import figure
from skill_script import first_few
from total_rows import TotalRow
from typed_text import fold


def notes_on_totals(totals: Sequence[TotalRow]) -> Iterator[str]:
    def name(total: TotalRow) -> str:
        return f'{total.row + 1} ("{total.label}")' if total.label else f"{total.row + 1} (no label)"

    if set_aside := [name(total) for total in totals if total.is_set_aside]:
        yield f"Rows set aside as totals, and not counted: {first_few(set_aside)}."
    if wrong := [
        f"row {total.row + 1} states {figure(stated)} for {column.label}"
        for total in totals
        for column, stated in total.disagrees
    ]:
        yield f"Stated totals that are not the sum of their rows: {first_few(wrong)}."
    if counted := [name(total) for total in totals if not total.is_set_aside]:
        yield f"Rows that are named like totals but do not add up as such, and are counted: {first_few(counted)}."


def notes_on_amounts(table: Table, column: int, amounts: Sequence[Amounts], rows: Sequence[int]) -> Iterator[str]:
    header = table.headers[column]
    units = [unit for unit in amounts if unit.column == column]
    read = {row for unit in units for row in unit.by_row}
    unread = {row: table.rows[row][column].strip() for row in rows if row not in read}
    if len(units) > 1:
        yield f"{header} mixes units, which are totalled apart."
    if any(unit.is_percentage for unit in units):
        yield f"{header} holds percentages, which are not totalled. Their mean is not weighted."
    if words := [f'{row + 1} ("{cell[:40]}")' for row, cell in unread.items() if cell]:
        yield f"{header} is not a number, and is left out, in rows: {first_few(words)}."
    if empty := [row + 1 for row, cell in unread.items() if not cell]:
        yield f"{header} is empty in rows: {first_few(empty)}."


def notes_on_groups(table: Table, column: int, rows: Sequence[int]) -> Iterator[str]:
    spellings: dict[str, list[str]] = {}
    for cell in dict.fromkeys(table.rows[row][column].strip() for row in rows):
        spellings.setdefault(fold(cell), []).append(f'"{cell}"')
    if merged := [" = ".join(cells) for cells in spellings.values() if len(cells) > 1]:
        yield f"Spellings of {table.headers[column]} that are taken as one: {first_few(merged)}."


def notes_on_repeats(table: Table, rows: Sequence[int]) -> Iterator[str]:
    first_seen: dict[tuple[str, ...], int] = {}
    repeats = []
    for row in rows:
        first = first_seen.setdefault(tuple(table.rows[row]), row)
        if first != row:
            repeats.append(f"{row + 1} (as {first + 1})")
    if repeats:
        yield f"Rows that repeat an earlier one exactly, and are counted: {first_few(repeats)}."
