"""Finds the rows that total other rows, so that nothing is counted twice."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import Enum, auto
from itertools import accumulate, chain
from typing import NamedTuple

from amount_columns import Amounts
from csv_tables import Table
from typed_text import fold

_WORD = "(?:grand |sub[- ]?)?totals?|(?:ال)?(?:مجموع|[إا]جمال[يى])(?: العام| الكلي| الفرعي)?"
_CHINESE_WORD = "[合总總小共][计計]"
_WHOLE_LABEL = re.compile(f"{_WORD}|sum|{_CHINESE_WORD}")
_PART_OF_LABEL = re.compile(rf"^(?:{_WORD})\b|\b(?:{_WORD})$|^{_CHINESE_WORD}|(?:{_CHINESE_WORD}|汇总)$")


class _Label(Enum):
    CERTAIN = auto()
    # "Total" alone is also a company's name.
    LIKELY = auto()
    # "North total", but also "Total Logistics".
    POSSIBLE = auto()


class TotalRow(NamedTuple):
    row: int
    label: str
    is_set_aside: bool
    # What it states, for each column in which that is no sum of the other rows.
    disagrees: list[tuple[Amounts, Decimal]]


def find_total_rows(table: Table, text_columns: Sequence[int], amounts: Sequence[Amounts]) -> list[TotalRow]:
    labels = dict(_candidates(table, text_columns))
    summed = [column for column in amounts if not column.is_percentage]
    row_count = len(table.rows)
    if not labels:
        return []

    running = [[Decimal(0), *accumulate(column.by_row.get(row, 0) for row in range(row_count))] for column in summed]
    unlabelled = [sums[-1] - sum(column.among(labels)) for column, sums in zip(summed, running)]
    set_aside = [Decimal(0)] * len(summed)
    # A total may reach back to the top or to any earlier total, as a year's does over its quarters.
    starts = [{Decimal(0)} for _ in summed]
    previous = -1
    found = []
    for row, label in labels.items():
        above = [sums[row] - aside for sums, aside in zip(running, set_aside)]
        stated = {place: column.by_row[row] for place, column in enumerate(summed) if row in column.by_row}
        agreeing = {
            place
            for place, amount in stated.items()
            if amount == unlabelled[place] or above[place] - amount in starts[place]
        }
        others = [table.rows[row][column].strip() for column in text_columns if table.rows[row][column] != label]
        # One row that repeats the amount before it proves little, and a zero nothing.
        adds_up = any(stated[place] for place in agreeing) and (row - previous != 2 or not all(others))
        if _is_total(_label_kind(label), others, adds_up):
            disagrees = [(summed[place], amount) for place, amount in stated.items() if place not in agreeing]
            found.append(TotalRow(row, label, True, disagrees))
            previous = row
            for place in range(len(summed)):
                set_aside[place] += stated.get(place, 0)
                starts[place].add(above[place])
        elif label:
            found.append(TotalRow(row, label, False, []))
    return found


def _candidates(table: Table, text_columns: Sequence[int]) -> Iterator[tuple[int, str]]:
    """Rows named like totals, and rows with no text at all that follow rows with some."""
    labels = {cell for cell in set(chain.from_iterable(table.rows)) if _label_kind(cell)}
    rows_with_text = 0
    for row, cells in enumerate(table.rows):
        has_text = any(cells[column].strip() for column in text_columns)
        if not labels.isdisjoint(cells):
            yield row, next(cell for cell in cells if cell in labels)
        elif not has_text and rows_with_text > 1:
            yield row, ""
        rows_with_text = rows_with_text + 1 if has_text else 0


def _is_total(kind: _Label | None, other_text: Sequence[str], adds_up: bool) -> bool:
    if adds_up or kind is _Label.CERTAIN:
        return True
    if kind is _Label.LIKELY:
        return not other_text or not all(other_text)
    return kind is _Label.POSSIBLE and bool(other_text) and not any(other_text)


def _label_kind(cell: str) -> _Label | None:
    text = fold(cell).strip(" :*")
    if _WHOLE_LABEL.fullmatch(text):
        return _Label.LIKELY if text in ("total", "sum") else _Label.CERTAIN
    return _Label.POSSIBLE if _PART_OF_LABEL.search(text) else None
