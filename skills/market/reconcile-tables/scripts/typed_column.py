"""One column of one table, with the conventions that its cells show."""

from __future__ import annotations

import re
from functools import cached_property
from typing import NamedTuple

from csv_tables import Table
from currencies import currency_in_header
from skill_script import BadInput
from two_way_values import Meaning, Value, convention_shown_by
from typed_dates import read_date
from typed_numbers import read_number
from typed_text import fold, plain_forms


class Conventions(NamedTuple):
    decimal_sign: int | None
    date_order: int | None


class Column:
    def __init__(self, table: Table, index: int, given: Conventions, is_reversed: bool = False) -> None:
        self.table = table
        self.index = index
        self.header = table.headers[index]
        self.currency = currency_in_header(self.header)
        self.cells = table.cells(index)
        self.is_reversed = is_reversed
        self.is_narrowed = False
        self._given = given

    def narrow(self, pattern: re.Pattern[str]) -> None:
        """Keeps of each cell what the pattern finds in it, or its first group.

        A cell stays whole if that is nothing, only a piece of a number, or several different things.
        """

        def part(cell: str) -> str:
            text, group = plain_forms(cell), min(pattern.groups, 1)
            found = {match[group] for match in pattern.finditer(text) if _is_whole(text, *match.span(group))}
            return found.pop() if len(found) == 1 else cell

        self.cells = list(map(part, self.cells))
        self.is_narrowed = True

    @cached_property
    def values(self) -> dict[str, Value | str]:
        """Each distinct cell as a number, a date or folded text."""
        values = {cell: _read(fold(cell)) for cell in dict.fromkeys(self.cells)}
        return {cell: _negated(value) for cell, value in values.items()} if self.is_reversed else values

    @cached_property
    def _conventions(self) -> Conventions:
        typed = [value for value in self.values.values() if isinstance(value, Value)]
        shown = (
            convention_shown_by(value for value in typed if value.is_number),
            convention_shown_by(value for value in typed if not value.is_number),
        )
        # What the user gave only settles doubt, so that it cannot spoil a column that speaks for itself.
        return Conventions(*(given if own is None else own for own, given in zip(shown, self._given)))

    def convention(self, value: Value) -> int | None:
        return self._conventions.decimal_sign if value.is_number else self._conventions.date_order

    def meanings(self, value: Value) -> tuple[Meaning, ...]:
        """Two if the value is in doubt."""
        if not value.is_ambiguous:
            return (value.under(0),)
        convention = self.convention(value)
        return value.readings if convention is None else (value.under(convention),)

    def is_in_doubt(self, cell: str) -> bool:
        value = self.values[cell]
        return isinstance(value, Value) and len(self.meanings(value)) > 1

    def doubt_about(self, cell: str) -> BadInput:
        value = self.values[cell]
        if value.is_number:
            first, second = (f"{reading:f}" for reading in value.readings)
            cure = "decimal_sign as point or comma (or left,right, as point,comma)"
        else:
            first, second = (f"{reading.day} {reading:%B %Y}" for reading in value.readings)
            cure = "date_order as dmy or mdy (or left,right, as dmy,mdy)"
        return BadInput(
            f'"{cell}" in column "{self.header}" of {self.table.name} is ambiguous, since it can mean '
            f"{first} or {second} and the result depends on which, so give {cure}."
        )


def _is_whole(text: str, start: int, end: int) -> bool:
    return start < end and not any(0 < cut < len(text) and text[cut - 1 : cut + 1].isdigit() for cut in (start, end))


def _read(folded: str) -> Value | str:
    return read_number(folded) or read_date(folded) or folded


def _negated(value: Value | str) -> Value | str:
    if isinstance(value, str) or not value.is_number:
        return value
    return value._replace(readings=tuple(reading and reading.copy_negate() for reading in value.readings))
