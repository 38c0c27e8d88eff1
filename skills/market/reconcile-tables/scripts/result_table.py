"""Lays the outcomes out as one table that holds every column of both sides."""

from __future__ import annotations

from collections.abc import Iterable

from csv_tables import distinct_names, write_table
from matching import ColumnPairs, Outcome
from reconciliation_columns import STATUS, TRAILING_COLUMNS

SIDES = ("left", "right")


def write_result(path: str, outcomes: Iterable[Outcome], keys: ColumnPairs, compared: ColumnPairs) -> None:
    tables = [column.table for column in keys[0]]
    side_by_side = [(side, column.index) for pair in compared for side, column in enumerate(pair)]
    # Keys that agree only in part are both shown, so that a reader can judge the pair.
    in_key = {(side, key.index) for pair in keys for side, key in enumerate(pair) if not (side and key.is_narrowed)}
    every_column = [(side, index) for side, table in enumerate(tables) for index in range(len(table.headers))]
    shown = list(dict.fromkeys([*side_by_side, *(place for place in every_column if place not in in_key)]))

    def row(outcome: Outcome) -> list[str]:
        numbers = outcome.left, outcome.right
        records = [None if number is None else table.rows[number] for table, number in zip(tables, numbers)]
        key_side = 0 if records[0] else 1
        return [
            outcome.status,
            *(records[key_side][pair[key_side].index] for pair in keys),
            *(records[side][index] if records[side] else "" for side, index in shown),
            "; ".join(outcome.differs),
            outcome.note,
            *("" if number is None else str(number + 1) for number in numbers),
        ]

    own_names = (STATUS, *TRAILING_COLUMNS)
    headers = [
        STATUS,
        *(f"{ours.header} (key)" if ours.header.lower() in own_names else ours.header for ours, _ in keys),
        *(f"{tables[side].headers[index]} ({SIDES[side]})" for side, index in shown),
        *TRAILING_COLUMNS,
    ]
    write_table(path, distinct_names(headers), map(row, outcomes))
