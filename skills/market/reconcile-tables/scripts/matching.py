"""Pairs the records of two tables, and gives each its status."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from comparison import Verdict, compare_cells
from record_keys import Key, record_keys
from typed_column import Column

STATUSES = ("matched", "conflict", "only_left", "only_right", "duplicate_key", "empty_key")
WITHIN_TOLERANCE = "within tolerance"
_NOTES = {Verdict.WITHIN_TOLERANCE: WITHIN_TOLERANCE, Verdict.OTHER_CURRENCY: "different currencies"}

ColumnPairs = Sequence[tuple[Column, Column]]


class Outcome(NamedTuple):
    status: str
    left: int | None
    right: int | None
    differs: tuple[str, ...] = ()
    note: str = ""


def match_records(keys: ColumnPairs, compared: ColumnPairs, tolerance: Decimal) -> Iterator[Outcome]:
    """In the left table's order, then the right's. Records that share a key stand together."""
    left_keys, right_keys = record_keys(keys)
    on_left, on_right = _records_by_key(left_keys), _records_by_key(right_keys)
    # A key leaves out the currency of an amount, so its cells are compared as well.
    checked = [*(pair for pair in keys if len(keys) > 1), *compared]

    def outcomes_of(key: Key) -> Iterator[Outcome]:
        lefts, rights = on_left.get(key, ()), on_right.get(key, ())
        if len(lefts) > 1 or len(rights) > 1:
            note = f"{len(lefts)} on the left, {len(rights)} on the right"
            yield from (Outcome("duplicate_key", record, None, note=note) for record in lefts)
            yield from (Outcome("duplicate_key", None, record, note=note) for record in rights)
        elif lefts and rights:
            yield _compare_records(lefts[0], rights[0], checked, tolerance)
        else:
            yield Outcome("only_left", lefts[0], None) if lefts else Outcome("only_right", None, rights[0])

    for record, key in enumerate(left_keys):
        if "" in key:
            yield Outcome("empty_key", record, None)
        elif on_left[key][0] == record:
            yield from outcomes_of(key)
    for record, key in enumerate(right_keys):
        if "" in key:
            yield Outcome("empty_key", None, record)
        elif key not in on_left and on_right[key][0] == record:
            yield from outcomes_of(key)


def _records_by_key(keys: Sequence[Key]) -> dict[Key, list[int]]:
    records = defaultdict(list)
    for record, key in enumerate(keys):
        records[key].append(record)
    return records


def _compare_records(left: int, right: int, pairs: ColumnPairs, tolerance: Decimal) -> Outcome:
    differs, notes = [], []
    for ours, theirs in pairs:
        verdict = compare_cells(ours, ours.cells[left], theirs, theirs.cells[right], tolerance)
        if verdict is Verdict.EQUAL:
            continue
        if verdict is not Verdict.WITHIN_TOLERANCE:
            differs.append(ours.header)
        if verdict in _NOTES:
            notes.append(f"{ours.header}: {_NOTES[verdict]}")
    return Outcome("conflict" if differs else "matched", left, right, tuple(differs), "; ".join(notes))
