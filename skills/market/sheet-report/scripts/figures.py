"""Sets the totals as Markdown tables."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Decimal

from amount_columns import Amounts
from csv_tables import Table
from typed_text import as_markdown, fold

_MOST_GROUPS = 100


def figure(number: Decimal, is_percentage: bool = False) -> str:
    return f"{number.scaleb(2):,f}%" if is_percentage else f"{number:,f}"


def totals_table(amounts: Sequence[Amounts], rows: Sequence[int]) -> str:
    lines = []
    for column in amounts:
        if numbers := column.among(rows):
            total = sum(numbers)
            places = max(4 if column.is_percentage else 2, -total.as_tuple().exponent)
            mean = (total / len(numbers)).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
            spread = [figure(number, column.is_percentage) for number in (mean, min(numbers), max(numbers))]
            lines.append([column.label, str(len(numbers)), "" if column.is_percentage else figure(total), *spread])
    return _markdown_table(["Column", "Numbers", "Total", "Mean (rounded)", "Least", "Greatest"], lines)


def groups_table(table: Table, group_by: Sequence[int], amounts: Sequence[Amounts], rows: Sequence[int]) -> str:
    """In the order of the data, which keeps months in theirs. With too many groups, the largest."""
    summed = [column for column in amounts if not column.is_percentage]
    by_name: dict[tuple[str, ...], list[int]] = {}
    for row in rows:
        by_name.setdefault(tuple(fold(table.rows[row][column]) for column in group_by), []).append(row)
    groups, rest = list(by_name.values()), []
    if len(groups) > _MOST_GROUPS:
        groups.sort(key=lambda group: abs(sum(summed[0].among(group))) if summed else len(group), reverse=True)
        groups, rest = groups[:_MOST_GROUPS], groups[_MOST_GROUPS:]

    def line(names: list[str], members: Sequence[int]) -> list[str]:
        totals = (figure(sum(numbers)) if (numbers := column.among(members)) else "" for column in summed)
        return [*names, *[""] * (len(group_by) - len(names)), str(len(members)), *totals]

    lines = [
        line([table.rows[group[0]][column].strip() or "(empty)" for column in group_by], group) for group in groups
    ]
    if rest:
        lines.append(line([f"({len(rest)} smaller groups)"], [row for group in rest for row in group]))
    lines.append(line(["(all)"], rows))
    headers = [*(table.headers[column] for column in group_by), "Rows", *(column.label for column in summed)]
    return _markdown_table(headers, lines, len(group_by))


def _markdown_table(headers: Sequence[str], lines: Iterable[Sequence[str]], text_columns: int = 1) -> str:
    rule = ["---"] * text_columns + ["---:"] * (len(headers) - text_columns)
    return "\n".join(f"| {' | '.join(map(as_markdown, cells))} |" for cells in (headers, rule, *lines))
