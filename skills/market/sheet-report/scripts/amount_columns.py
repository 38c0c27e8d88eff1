"""Finds the columns that hold amounts, and reads them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from csv_tables import Table
from currencies import currency_in_header, currency_name, shared_currency
from skill_script import BadInput
from two_way_values import Value, convention_shown_by
from typed_numbers import read_number
from typed_text import fold

_LABEL_HEADER = re.compile(
    r"\b(?:id|no|nr|number(?! of)|code|ref|reference|sku|zip|postcode|phone|mobile|iban|year|month|date)\b|#"
    r"|^(?:invoice|order|account|line|week|day|quarter|م)$|رقم|رمز|هاتف|جوال|تاريخ|^(?:ال)?(?:سنة|عام|شهر)$"
    r"|号$|编码|代码|电话|手机|邮编|年份|年度$|月份|日期"
)
_AMOUNT_HEADER = re.compile(r"amount|total|sales|revenue|cost|spend|مبلغ|金额")
_CURRENCY_HEADER = re.compile(r"currency|currency code|ccy|العملة|عملة|币种|货币")
_SIDE = re.compile(r" \((?:left|right)\)$")


@dataclass
class Amounts:
    """The cells of one column that are in one unit, by row."""

    column: int
    label: str
    is_percentage: bool
    by_row: dict[int, Decimal]

    def among(self, rows: Iterable[int]) -> list[Decimal]:
        return [self.by_row[row] for row in rows if row in self.by_row]


def holds_amounts(table: Table, column: int) -> bool:
    header = fold(re.sub("(?<=[a-z])(?=[A-Z])|_", " ", _SIDE.sub("", table.headers[column])))
    if _LABEL_HEADER.search(header) and not _AMOUNT_HEADER.search(header):
        return False
    cells = {fold(cell) for cell in set(table.cells(column))} - {""}
    if any(re.fullmatch(r"0\d+", cell) for cell in cells):
        return False
    numbers = sum(read_number(cell) is not None for cell in cells)
    return numbers > 0 and 2 * numbers >= len(cells)


def read_amounts(table: Table, column: int, decimal_sign: int | None) -> list[Amounts]:
    """One for each unit, since dollars and euros have no sum."""
    header, cells = table.headers[column], table.cells(column)
    numbers = {cell: number for cell in dict.fromkeys(cells) if (number := read_number(fold(cell)))}
    convention = _convention(header, numbers, decimal_sign)
    usual_unit, row_units = currency_in_header(header), _units_of_rows(table, column)
    units = {
        row: numbers[cell].unit or row_units[row] or usual_unit for row, cell in enumerate(cells) if cell in numbers
    }
    merged = _merge_units(set(units.values()))
    by_unit: dict[str, dict[int, Decimal]] = {}
    for row, unit in units.items():
        by_unit.setdefault(merged[unit], {})[row] = numbers[cells[row]].under(convention)

    def label(unit: str) -> str:
        # A currency that only some cells state is not claimed for all of them.
        is_plain = len(by_unit) == 1 and (unit in ("%", usual_unit) or "" in units.values())
        return header if is_plain else f"{header} ({currency_name(unit) or 'no unit'})"

    return [Amounts(column, label(unit), unit == "%", by_row) for unit, by_row in by_unit.items()]


def _convention(header: str, numbers: dict[str, Value], given: int | None) -> int:
    shown = convention_shown_by(numbers.values())
    convention = given if shown is None else shown
    doubtful = next((cell for cell, number in numbers.items() if number.is_ambiguous), None)
    if convention is None and doubtful:
        first, second = numbers[doubtful].readings
        raise BadInput(
            f'"{doubtful}" in column "{header}" is ambiguous, since it can mean {first:f} or {second:f}, '
            "so give decimal_sign as point or comma."
        )
    return convention or 0


def _units_of_rows(table: Table, column: int) -> list[str]:
    """From a column of currencies, which in a reconciliation is the one on the same side."""
    side = _SIDE.findall(table.headers[column])
    for index, header in enumerate(table.headers):
        if _CURRENCY_HEADER.fullmatch(fold(_SIDE.sub("", header))) and _SIDE.findall(header) in (side, []):
            cells = table.cells(index)
            units = {cell: currency_in_header(f"({cell.strip()})") or cell.strip().upper() for cell in set(cells)}
            return [units[cell] for cell in cells]
    return [""] * len(table.rows)


def _merge_units(units: set[str]) -> dict[str, str]:
    """ "$" joins USD if that is the only dollar, and bare numbers join the only currency."""
    merged = {}
    for unit in units - {""}:
        narrower = [other for other in units - {"", unit} if shared_currency(other, unit) == other]
        merged[unit] = narrower[0] if len(narrower) == 1 else unit
    stated = set(merged.values())
    merged[""] = stated.pop() if len(stated) == 1 and "%" not in stated else ""
    return merged
