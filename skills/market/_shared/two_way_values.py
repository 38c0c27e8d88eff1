"""Values such as 1,234 and 03/04/2026, whose meaning depends on the convention of their column."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple, Union

Meaning = Union[Decimal, datetime]  # noqa: UP007 (Python 3.9 has no | for types)

# A convention is an index into `Value.readings`.
DECIMAL_SIGNS = {"point": 0, "comma": 1}
DATE_ORDERS = {"dmy": 0, "mdy": 1}


class Value(NamedTuple):
    # None under a convention that could not have written it.
    readings: tuple[Meaning | None, Meaning | None]
    # "%", the codes of the currencies that its sign can stand for, or nothing.
    unit: str = ""

    @property
    def is_number(self) -> bool:
        return isinstance(self.under(0), Decimal)

    @property
    def is_ambiguous(self) -> bool:
        first, second = self.readings
        return first is not None and second is not None and first != second

    def under(self, convention: int) -> Meaning:
        """A value that can be read in only one way keeps that meaning in any column."""
        reading = self.readings[convention]
        return self.readings[1 - convention] if reading is None else reading


def convention_shown_by(values: Iterable[Value]) -> int | None:
    """None if the values show neither convention, or both."""
    shown = {
        1 - value.readings.index(None) for value in values if value.readings[0] is None or value.readings[1] is None
    }
    return shown.pop() if len(shown) == 1 else None
