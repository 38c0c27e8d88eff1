"""Decides whether two cells say the same."""

from __future__ import annotations

from decimal import Decimal
from enum import Enum, auto

from currencies import shared_currency
from two_way_values import Meaning, Value
from typed_column import Column


class Verdict(Enum):
    EQUAL = auto()
    WITHIN_TOLERANCE = auto()
    DIFFERENT = auto()
    OTHER_CURRENCY = auto()


def compare_cells(left: Column, left_cell: str, right: Column, right_cell: str, tolerance: Decimal) -> Verdict:
    ours, theirs = left.values[left_cell], right.values[right_cell]
    if isinstance(ours, str) or isinstance(theirs, str):
        return Verdict.EQUAL if ours == theirs else Verdict.DIFFERENT
    if ours.is_number != theirs.is_number:
        return Verdict.DIFFERENT
    units = ours.unit or left.currency, theirs.unit or right.currency
    if units[0] != units[1] and all(units) and not shared_currency(*units):
        return Verdict.DIFFERENT if "%" in units else Verdict.OTHER_CURRENCY
    if "%" in units:
        # Otherwise a tolerance of a cent would pass 5% for 6%.
        tolerance /= 100
    verdicts = {_judge(one, other, tolerance) for one in left.meanings(ours) for other in right.meanings(theirs)}
    if len(verdicts) == 1:
        return verdicts.pop()
    if _are_spelled_alike(ours, theirs):
        return Verdict.EQUAL
    if Verdict.DIFFERENT not in verdicts:
        return Verdict.WITHIN_TOLERANCE
    raise left.doubt_about(left_cell) if left.is_in_doubt(left_cell) else right.doubt_about(right_cell)


def _are_spelled_alike(ours: Value, theirs: Value) -> bool:
    """3/4/2026 and 03/04/2026 are one day, whichever it is, unless their columns show opposite conventions."""
    return ours.readings == theirs.readings


def _judge(one: Meaning, other: Meaning, tolerance: Decimal) -> Verdict:
    if one == other:
        return Verdict.EQUAL
    if isinstance(one, Decimal) and abs(one - other) <= tolerance:
        return Verdict.WITHIN_TOLERANCE
    return Verdict.DIFFERENT
