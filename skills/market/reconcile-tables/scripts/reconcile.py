"""Reconciles two tables by key into one that keeps every record of both."""

from __future__ import annotations

import gc
import re
from argparse import Namespace
from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal, InvalidOperation
from typing import NamedTuple

from csv_tables import Table, name_key, read_table
from matching import STATUSES, WITHIN_TOLERANCE, ColumnPairs, Outcome, match_records
from result_table import SIDES, write_result
from skill_script import BadInput, choose, run
from two_way_values import DATE_ORDERS, DECIMAL_SIGNS
from typed_column import Column, Conventions


class Pair(NamedTuple):
    ours: int
    theirs: int
    # The right table counts it with the opposite sign, as a bank does a payment.
    is_reversed: bool = False


IndexPairs = list[Pair]


def reconcile(arguments: Namespace) -> str:
    tolerance = _tolerance(arguments.tolerance)
    signs = _for_each_side("decimal_sign", arguments.decimal_sign, DECIMAL_SIGNS)
    orders = _for_each_side("date_order", arguments.date_order, DATE_ORDERS)
    on_left, on_right = map(Conventions, signs, orders)
    left, right = read_table(arguments.left, "left table"), read_table(arguments.right, "right table")

    def columns(pairs: IndexPairs) -> ColumnPairs:
        return [(Column(left, ours, on_left), Column(right, theirs, on_right, sign)) for ours, theirs, sign in pairs]

    key_pairs = _key_pairs(left, right, arguments.key, arguments.right_key)
    compared_pairs = _named_pairs(left, right, arguments.compare) or _common_pairs(left, right, key_pairs)
    keys, compared = columns(key_pairs), columns(compared_pairs)
    if arguments.key_pattern:
        for column in keys[0]:
            column.narrow(_pattern(arguments.key_pattern))
    # Every outcome is known before the file is opened, so that a refusal leaves nothing behind.
    outcomes = list(match_records(keys, compared, tolerance))
    write_result(arguments.result, outcomes, keys, compared)
    return _summary(outcomes, keys, compared)


def _tolerance(given: str) -> Decimal:
    try:
        tolerance = Decimal(given or 0)
        if tolerance.is_finite() and tolerance >= 0:
            return tolerance
    except InvalidOperation:
        pass
    raise BadInput(f'tolerance must be a number that is 0 or more, such as 0.01, not "{given}".')


def _pattern(given: str) -> re.Pattern[str]:
    try:
        return re.compile(given, re.IGNORECASE)
    except re.error as error:
        raise BadInput(f"key_pattern is not a regular expression: {error}.") from None


def _for_each_side(name: str, given: str, choices: Mapping[str, int]) -> tuple[int | None, int | None]:
    if not given:
        return None, None
    words = given.split(",", 1)
    return choose(name, words[0], choices), choose(name, words[-1], choices)


def _key_pairs(left: Table, right: Table, key: str, right_key: str) -> IndexPairs:
    if right_key:
        ours, theirs = left.columns(key), right.columns(right_key)
        if len(ours) != len(theirs):
            raise BadInput(f"key and right_key must name equally many columns, not {len(ours)} and {len(theirs)}.")
        pairs = list(map(Pair, ours, theirs))
    else:
        pairs = _named_pairs(left, right, key)
    if not pairs:
        raise BadInput(f"key names no column, and the headers of {left.name} are {', '.join(left.headers)}.")
    return pairs


def _named_pairs(left: Table, right: Table, names: str) -> IndexPairs:
    pairs = []
    for name in left.split_names(names):
        sides = [name] if left.columns_named(name) else name.split("=", 1)
        theirs = sides[-1].strip()
        is_reversed = theirs.startswith("-") and not right.columns_named(theirs)
        pairs.append(Pair(left.column(sides[0]), right.column(theirs[1:] if is_reversed else theirs), is_reversed))
    return list(dict.fromkeys(pairs))


def _common_pairs(left: Table, right: Table, keys: IndexPairs) -> IndexPairs:
    left_keys, right_keys, _ = zip(*keys)
    free = [index for index in range(len(right.headers)) if index not in right_keys]
    pairs = []
    for ours, header in enumerate(left.headers):
        theirs = next((index for index in free if name_key(right.headers[index]) == name_key(header)), None)
        if ours not in left_keys and theirs is not None:
            pairs.append(Pair(ours, theirs))
            free.remove(theirs)
    return pairs


def _summary(outcomes: Sequence[Outcome], keys: ColumnPairs, compared: ColumnPairs) -> str:
    left, right = (column.table for column in keys[0])
    counts = Counter(outcome.status for outcome in outcomes)
    lines = [
        f"{len(left.rows)} left and {len(right.rows)} right records, in {len(outcomes)} rows.",
        ", ".join(f"{status}: {counts[status]}" for status in STATUSES),
        f"Key: {_names(keys)}.",
        f"Compared: {_names(compared) or 'nothing, so matched means only that the key is on both sides'}.",
    ]
    for side, table in enumerate((left, right)):
        used = {pair[side].index for pair in (*keys, *compared)}
        if others := [header for index, header in enumerate(table.headers) if index not in used]:
            lines.append(f"Not compared, on the {SIDES[side]}: {', '.join(others)}.")
    if conflicts := Counter(header for outcome in outcomes for header in outcome.differs):
        lines.append(f"Conflicts by column: {', '.join(f'{name} {count}' for name, count in conflicts.most_common())}.")
    if close := sum(outcome.status == "matched" and WITHIN_TOLERANCE in outcome.note for outcome in outcomes):
        lines.append(f"Matched only within the tolerance: {close}.")
    if left.rows and right.rows and not counts["matched"] + counts["conflict"]:
        lines.append("No record was paired, so check the key. If it stands within longer text, give key_pattern.")
    return "\n".join(lines)


def _names(pairs: ColumnPairs) -> str:
    return ", ".join(
        ours.header
        if name_key(ours.header) == name_key(theirs.header) and not theirs.is_reversed
        else f"{ours.header}={'-' * theirs.is_reversed}{theirs.header}"
        for ours, theirs in pairs
    )


if __name__ == "__main__":
    # Millions of cells live to the end and form no cycles, so collecting would only walk them again and again.
    gc.disable()
    run(
        reconcile,
        ["left", "right", "key", "result"],
        ["right_key", "key_pattern", "compare", "tolerance", "decimal_sign", "date_order"],
    )
