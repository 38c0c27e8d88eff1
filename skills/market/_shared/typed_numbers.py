"""Reads numbers as people type them, exactly."""

from __future__ import annotations

import decimal
import re
from decimal import Decimal

from currencies import CURRENCIES, shared_currency
from two_way_values import Value

_LONGEST_NUMBER = 60
# The default of 28 digits would round a sum of long numbers without a word.
decimal.getcontext().prec = 3 * _LONGEST_NUMBER

_PARTS = re.compile(r"([^0-9]*?)([.,٫]?[0-9](?:[0-9.,٫٬' ]*[0-9])?)([^0-9]*)")
_WHOLE = r"[0-9]*|[1-9][0-9]{0,2}(?P<gap>[%s '٬])[0-9]{3}(?:(?P=gap)[0-9]{3})*"
_LAKHS = r"[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"
_WITH_POINT = re.compile(rf"(?P<whole>{_WHOLE % ','}|{_LAKHS})(?:[.٫](?P<fraction>[0-9]+))?")
_WITH_COMMA = re.compile(rf"(?P<whole>{_WHOLE % '.'})(?:[,٫](?P<fraction>[0-9]+))?")
_POWERS_OF_TEN = {"万": 4, "萬": 4, "亿": 8, "億": 8}
_NEVER_WITH_DECIMAL_COMMA = {"CNY", "JPY", "CNY JPY", "INR"}


def read_number(folded: str) -> Value | None:
    """None for anything else, and for an id such as 007, whose zeros count."""
    if len(folded) > _LONGEST_NUMBER:
        return None
    if folded.isascii() and folded.isdigit():
        if folded[0] == "0" and len(folded) > 1:
            return None
        number = Decimal(folded)
        return Value((number, number))
    parts = _PARTS.fullmatch(folded)
    if not parts:
        return None
    before, digits, after = parts.groups()
    if digits[0] == "." and before[-1:].isalpha():
        # The dot of "Dhs.50" ends the abbreviation.
        digits = digits[1:]
    surroundings = _read_surroundings(before.replace(" ", ""), after.replace(" ", ""))
    if not surroundings or (digits[0] == "0" and len(digits) > 1 and digits.isdigit()):
        return None
    sign, power, unit = surroundings
    by_point = _read_digits(_WITH_POINT, digits, sign, power)
    by_comma = _read_digits(_WITH_COMMA, digits, sign, power)
    if by_point is None and by_comma is None:
        return None
    if by_point is not None and by_point != by_comma and (power > 0 or unit in _NEVER_WITH_DECIMAL_COMMA):
        by_comma = None
    return Value((by_point, by_comma), unit)


def _read_surroundings(before: str, after: str) -> tuple[str, int, str] | None:
    """The sign, the power of ten and the unit."""
    if not before and not after:
        return "", 0, ""
    sign = ""
    if "(" in before and ")" in after:
        sign, before, after = "-", before.replace("(", "", 1), after.replace(")", "", 1)
    elif "-" in (before[:1], before[-1:]):
        sign, before = "-", before.replace("-", "", 1)
    elif "-" in (after[:1], after[-1:]):
        sign, after = "-", after.replace("-", "", 1)
    else:
        before = before.removeprefix("+")
    if before + after == "%":
        return sign, -2, "%"
    power = _POWERS_OF_TEN.get(after[:1], 0)
    units = [CURRENCIES.get(word.removesuffix(".")) for word in (before, after[1:] if power else after) if word]
    if not units:
        return sign, power, ""
    unit = all(units) and shared_currency(units[0], units[-1])
    return (sign, power, unit) if unit else None


def _read_digits(spelling: re.Pattern[str], digits: str, sign: str, power: int) -> Decimal | None:
    match = spelling.fullmatch(digits)
    if not match:
        return None
    whole = match["whole"] if match["whole"].isdigit() else re.sub("[^0-9]", "", match["whole"])
    return Decimal(f"{sign}{whole}.{match['fraction'] or ''}e{power}")
