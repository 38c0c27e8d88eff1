"""Reads Gregorian dates, with or without a time, as people type them."""

from __future__ import annotations

import re
from datetime import datetime

from two_way_values import Value

_MONTH_NAMES = (
    "january|jan|يناير|كانون الثاني|جانفي",
    "february|feb|فبراير|شباط|فيفري",
    "march|mar|مارس|آذار|اذار",
    "april|apr|أبريل|ابريل|إبريل|نيسان|أفريل",
    "may|مايو|أيار|ايار|ماي",
    "june|jun|يونيو|حزيران|جوان",
    "july|jul|يوليو|تموز|جويلية",
    "august|aug|أغسطس|اغسطس|آب|أوت",
    "september|sep|sept|سبتمبر|أيلول|ايلول",
    "october|oct|أكتوبر|اكتوبر|تشرين الأول|تشرين الاول",
    "november|nov|نوفمبر|تشرين الثاني",
    "december|dec|ديسمبر|كانون الأول|كانون الاول",
)
_MONTHS = {name: number for number, names in enumerate(_MONTH_NAMES, 1) for name in names.split("|")}

_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = r"(?P<month>\d\d?)"
_NAME = rf"(?P<month>{'|'.join(_MONTHS)})\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_TIME = (
    r"(?: ?م)?(?:,?[ t]?(?<!\d)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.0+)?)? ?(?P<half>am|pm|ص|م)?)?"
)
_EITHER_ORDER = re.compile(rf"{_DAY}(?P<gap>[/-]){_MONTH}(?P=gap){_YEAR}{_TIME}")
_ONE_ORDER = [
    re.compile(spelling + _TIME)
    for spelling in (
        rf"(?P<year>\d{{4}})[-/.年]{_MONTH}[-/.月]{_DAY}[日号]?",
        # With dots the day comes first everywhere, and 1.2.10 is a version or a clause.
        rf"(?=\d\d\.\d\d\.|.*\d{{4}}){_DAY}\.{_MONTH}\.{_YEAR}",
        rf"{_DAY}[ /-]?{_NAME}[,،]?[ /-]?{_YEAR}",
        rf"{_NAME}[ /-]{_DAY}(?:, ?|[ /-]){_YEAR}",
    )
]
# As Excel reads a year of two digits.
_LAST_SHORT_YEAR_OF_THIS_CENTURY = 29


def read_date(folded: str) -> Value | None:
    if match := _EITHER_ORDER.fullmatch(folded):
        readings = _moment(match, match["day"], match["month"]), _moment(match, match["month"], match["day"])
        return Value(readings) if any(readings) else None
    for spelling in _ONE_ORDER:
        if match := spelling.fullmatch(folded):
            moment = _moment(match, match["day"], match["month"])
            return Value((moment, moment)) if moment else None
    return None


def _moment(match: re.Match[str], day: str, month: str) -> datetime | None:
    year, hour, minute, second = (int(match[part] or 0) for part in ("year", "hour", "minute", "second"))
    if len(match["year"]) == 2:
        year += 2000 if year <= _LAST_SHORT_YEAR_OF_THIS_CENTURY else 1900
    if match["half"]:
        hour = hour % 12 + (12 if match["half"] in ("pm", "م") else 0)
    try:
        return datetime(year, _MONTHS.get(month) or int(month), int(day), hour, minute, second)
    except ValueError:
        return None
