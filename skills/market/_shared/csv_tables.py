"""Reads the clean CSV that a skill is given, finds its columns by name, and writes CSV that is safe to open."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from sys import intern

from skill_script import BadInput
from typed_numbers import read_number
from typed_text import fold

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠].|[\t\r]", re.DOTALL)
# "-USD12" is an amount to us, and a reference to a cell to a spreadsheet.
_SIGN_THEN_DIGIT = re.compile(r"\s*[+\-－][^A-Za-z\d]*\d")


def name_key(name: str) -> str:
    return fold(name).replace(" ", "").replace("_", "")


@dataclass
class Table:
    name: str
    headers: list[str]
    rows: list[list[str]]

    def columns_named(self, name: str) -> list[int]:
        return [column for column, header in enumerate(self.headers) if name_key(header) == name_key(name)]

    def column(self, name: str) -> int:
        found = self.columns_named(name)
        if len(found) > 1:
            found = [column for column in found if self.headers[column] == name.strip()]
            if not found:
                raise BadInput(f'"{name}" fits several columns of {self.name}, so spell it exactly as its header is.')
        if not found:
            headers = ", ".join(f'"{header}"' for header in self.headers)
            raise BadInput(f'There is no column "{name.strip()}" in {self.name}, whose headers are {headers}.')
        return found[0]

    def split_names(self, names: str) -> list[str]:
        """Splits at commas, except those that are part of a header."""
        pieces = re.split("([,،，、])", names)
        found = []
        start = 0
        while start < len(pieces):
            spans = ((end, "".join(pieces[start:end])) for end in range(len(pieces), start, -2))
            fitting = (
                span
                for span in spans
                if self.columns_named(span[1].partition("=")[0]) and "=" not in "".join(pieces[start : span[0] - 1])
            )
            end, name = next(fitting, (start + 1, pieces[start]))
            found.append(name.strip())
            start = end + 1
        return [name for name in found if name]

    def columns(self, names: str) -> list[int]:
        return list(dict.fromkeys(self.column(name) for name in self.split_names(names)))

    def cells(self, column: int) -> list[str]:
        return [row[column] for row in self.rows]


def read_table(path: str, role: str = "table") -> Table:
    name = f"the {role} ({Path(path).stem})"
    csv.field_size_limit(2**31 - 1)
    with open(path, encoding="utf-8-sig", newline="") as file:
        # Most cells repeat, within a table or between two, so each is kept once.
        rows = [[intern(_unguarded(cell) if cell[:1] == "'" else cell) for cell in row] for row in csv.reader(file) if row]
    if not rows:
        raise BadInput(f"There is no header and no data in {name}.")
    width = max(map(len, rows))
    for row in rows:
        row.extend([""] * (width - len(row)))
    headers = distinct_names(header.strip() or f"column {number}" for number, header in enumerate(rows[0], 1))
    return Table(name, headers, rows[1:])


def distinct_names(names: Iterable[str]) -> list[str]:
    """A second "Amount" becomes "Amount 2"."""
    distinct: list[str] = []
    for name in names:
        candidate, count = name, 1
        while candidate in distinct:
            count += 1
            candidate = f"{name} {count}"
        distinct.append(candidate)
    return distinct


def write_table(path: str, headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    # Without the BOM, Excel reads Arabic and Chinese in the system's old encoding.
    with open(path, "w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(_guarded, headers))
        writer.writerows(map(_guarded, row) for row in rows)


def _guarded(cell: str) -> str:
    if _FORMULA.match(cell) and not (_SIGN_THEN_DIGIT.match(cell) and read_number(fold(cell))):
        return f"'{cell}"
    return cell


def _unguarded(cell: str) -> str:
    return cell[1:] if _FORMULA.match(cell, 1) else cell
