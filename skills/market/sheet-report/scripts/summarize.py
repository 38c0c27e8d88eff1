"""Summarizes a table in Markdown: exact totals, totals by group, and notes on the data."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from amount_columns import holds_amounts, read_amounts
from csv_tables import Table, read_table
from figures import groups_table, totals_table
from quality_notes import (
    notes_on_amounts,
    notes_on_groups,
    notes_on_repeats,
    notes_on_totals,
)
from reconciliation_columns import STATUS, TRAILING_COLUMNS
from skill_script import BadInput, choose, run
from total_rows import find_total_rows
from two_way_values import DECIMAL_SIGNS
from typed_text import as_markdown


def summarize(arguments: Namespace) -> str:
    decimal_sign = choose("decimal_sign", arguments.decimal_sign, DECIMAL_SIGNS) if arguments.decimal_sign else None
    table = read_table(arguments.table)
    bookkeeping = _reconciliation_columns(table)
    data_columns = [column for column in range(len(table.headers)) if column not in bookkeeping]
    group_by = table.columns(arguments.group_by) or bookkeeping[:1]
    # In a reconciliation the first column after the status is the key, whatever it holds.
    labelling = [*group_by, 1] if bookkeeping else group_by
    numeric = [column for column in data_columns if column not in labelling and holds_amounts(table, column)]
    values = table.columns(arguments.values) or numeric
    amounts = [unit for column in values for unit in read_amounts(table, column, decimal_sign)]
    for column in values:
        if table.rows and all(unit.column != column for unit in amounts):
            raise BadInput(f'Column "{table.headers[column]}" of {table.name} holds no numbers to total.')

    text_columns = [column for column in data_columns if column not in numeric and column not in values]
    totals = find_total_rows(table, text_columns, amounts)
    set_aside = {total.row for total in totals if total.is_set_aside}
    rows = [row for row in range(len(table.rows)) if row not in set_aside]

    notes = [*notes_on_totals(totals), *notes_on_repeats(table, rows)]
    for column in values:
        filled_rows = _rows_of_side(table, column, rows) if bookkeeping else rows
        notes += notes_on_amounts(table, column, amounts, filled_rows)
    for column in group_by:
        notes += notes_on_groups(table, column, rows)

    count = f"{len(table.rows)} rows: {len(rows)} counted, {len(set_aside)} set aside as totals."
    overall = totals_table(amounts, rows) if amounts else "No column holds amounts."
    parts = [f"# {as_markdown(Path(arguments.table).stem)}", count, "## Totals", overall]
    if group_by:
        names = ", ".join(table.headers[column] for column in group_by)
        parts += [f"## By {as_markdown(names)}", groups_table(table, group_by, amounts, rows)]
    listed = ["Rows are numbered from 1, below the header.\n", *(f"- {as_markdown(note)}" for note in notes)]
    parts += ["## Data quality", "\n".join(listed) if notes else "Nothing to note."]
    Path(arguments.summary).write_bytes(("\n\n".join(parts) + "\n").encode())
    return f"{count}\n{overall}\nNotes on data quality in the summary: {len(notes)}."


def _reconciliation_columns(table: Table) -> list[int]:
    """The status first. Empty for any other table."""
    names = (STATUS, *TRAILING_COLUMNS)
    return [table.headers.index(name) for name in names] if set(names) <= set(table.headers) else []


def _rows_of_side(table: Table, column: int, rows: list[int]) -> list[int]:
    """A record that is on one side only is not a gap in the other side's data."""
    for side in ("left", "right"):
        if table.headers[column].endswith(f"({side})"):
            record = table.headers.index(f"{side}_record")
            return [row for row in rows if table.rows[row][record]]
    return rows


if __name__ == "__main__":
    run(summarize, ["table", "summary"], ["group_by", "values", "decimal_sign"])
