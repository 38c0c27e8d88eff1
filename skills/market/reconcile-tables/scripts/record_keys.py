"""Gives each record a key that is equal on both sides exactly when it names the same thing."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Sequence
from decimal import Decimal
from itertools import product

from two_way_values import Meaning, Value
from typed_column import Column
from typed_text import fold

Key = tuple[Hashable, ...]

# In a key, CAD100 and 01.5 are sooner codes than amounts.
_CODE = re.compile(r"[a-z]+-?\d+|\d+[a-z]+|0\d.*")


class _KeyPart:
    def __init__(self, column: Column, opposite: Column, is_whole_key: bool) -> None:
        self.column = column
        self._opposite = opposite
        self._is_whole_key = is_whole_key
        self._trailing_zeros_count = is_whole_key or _has_dotted_codes(column) or _has_dotted_codes(opposite)

    def value(self, cell: str) -> Value | str:
        value = self.column.values[cell]
        if isinstance(value, str) or not value.is_number:
            return value
        text = fold(cell)
        return text if _CODE.fullmatch(text) or (value.unit and self._is_whole_key) else value

    def likeliest(self, cell: str) -> Hashable:
        value = self.value(cell)
        if isinstance(value, str):
            return value
        meanings = self.column.meanings(value)
        return self._token(meanings[0] if len(meanings) == 1 else value.under(self._opposite.convention(value) or 0))

    def possible(self, cell: str) -> list[Hashable]:
        value = self.value(cell)
        return [value] if isinstance(value, str) else [self._token(meaning) for meaning in self.column.meanings(value)]

    def spelling(self, cell: str) -> Hashable:
        value = self.value(cell)
        return value if isinstance(value, str) else value.readings

    def _token(self, meaning: Meaning) -> Hashable:
        # Item 1.10 is not item 1.1, while 1001.0 is an id that went through a spreadsheet.
        if self._trailing_zeros_count and isinstance(meaning, Decimal) and meaning % 1:
            return meaning.as_tuple()
        return meaning


def record_keys(pairs: Sequence[tuple[Column, Column]]) -> tuple[list[Key], list[Key]]:
    """An empty part of a key is an empty string."""
    left = [_KeyPart(ours, theirs, len(pairs) == 1) for ours, theirs in pairs]
    right = [_KeyPart(theirs, ours, len(pairs) == 1) for ours, theirs in pairs]
    _refuse_doubtful_pairs(left, right)
    _refuse_doubtful_pairs(right, left)
    return _keys(left), _keys(right)


def _keys(parts: Sequence[_KeyPart]) -> list[Key]:
    return list(zip(*(map(part.likeliest, part.column.cells) for part in parts)))


def _has_dotted_codes(column: Column) -> bool:
    """Whether it holds both 1.1 and 1.10, and nothing but such codes."""
    cells = {fold(cell) for cell in column.values} - {""}
    is_dotted = re.compile(r"\d{1,3}(?:\.\d{1,2})*").fullmatch
    return all(map(is_dotted, cells)) and any("." in cell and f"{cell}0" in cells for cell in cells)


def _refuse_doubtful_pairs(ours: Sequence[_KeyPart], theirs: Sequence[_KeyPart]) -> None:
    """A key in doubt does no harm if the other side spells it alike, or has it under neither reading."""
    if not any(any(map(part.column.is_in_doubt, part.column.values)) for part in ours):
        return
    their_spellings = {_spelling(record) for record in _records(theirs)}
    their_keys = {key for record in _records(theirs) for key in _possible_keys(record)}
    for record in _records(ours):
        doubtful = [(part.column, cell) for part, cell in record if part.column.is_in_doubt(cell)]
        if not doubtful or _spelling(record) in their_spellings:
            continue
        if any("" not in key and key in their_keys for key in _possible_keys(record)):
            column, cell = doubtful[0]
            raise column.doubt_about(cell)


def _records(parts: Sequence[_KeyPart]) -> Iterator[list[tuple[_KeyPart, str]]]:
    return (list(zip(parts, cells)) for cells in zip(*(part.column.cells for part in parts)))


def _spelling(record: Sequence[tuple[_KeyPart, str]]) -> Key:
    return tuple(part.spelling(cell) for part, cell in record)


def _possible_keys(record: Sequence[tuple[_KeyPart, str]]) -> Iterator[Key]:
    return product(*(part.possible(cell) for part, cell in record))
