"""Tells the number of a clause from an amount or a reference that happens to begin a line."""

from __future__ import annotations

import re
from typing import NamedTuple

from typed_text import fold

CHINESE_NUMERAL = "[一二三四五六七八九十百零〇两]+"
_ARABIC_ORDINAL = (
    "ال(?:[أا]ول[ىي]?|(?:حادي|ثاني|ثالث|رابع|خامس|سادس|سابع|ثامن|تاسع|عاشر)ة?|(?:عشر|ثلاث|[أا]ربع|خمس)ون)"
    r"(?: عشرة?| وال\w+ون)?"
)
_DOTTED = r"\d{1,3}(?:\.\d{1,3})*"
_NAMED = (
    rf"(?i:article|section|clause|schedule|annex|appendix|exhibit|part) (?:{_DOTTED}|[IVXL]+|[A-Z])\b"
    rf"|(?:ال)?(?:مادة|بند|فصل|ملحق) ?(?:رقم )?(?:\(\d+\)|{_DOTTED}|{_ARABIC_ORDINAL})"
    rf"|第 ?(?:{CHINESE_NUMERAL}|\d+) ?[条條章节節]"
)
_NUMBERED = rf"\d{{1,3}}(?:\.\d{{1,3}})+(?![\d%,])|\d{{1,3}}(?=[.)、．](?!\d)|- )|{CHINESE_NUMERAL}(?=、)|[IVX]+(?=\. )"
_ITEM = rf"[(（](?:[a-zA-Zء-ي]|[ivx]+|\d\d?|{CHINESE_NUMERAL})[)）]|(?:[a-zء-ي]|[ivx]+)[.)](?= )"
_LABEL = re.compile(
    rf"(?:(?P<number>{_NAMED}|{_NUMBERED}|(?P<bare>\d\d?)(?= [^\W\d]))|(?P<item>{_ITEM}))"
    r"(?P<stop>[.)、．:：]| ?[-–—] )?\s*"
)
_ENDS_BEFORE_REFERENCE = re.compile(r"(?i:\b(?:clause|section|article|paragraph)s?|مادة|بند|[第照据见])$")
_ENDS_BEFORE_ITEM = re.compile(r"(?:[,،，—]|\b(?:and|or|و|أو))$")
_GOES_ON_AFTER_REFERENCE = re.compile("[a-z,;，。的之所第款项万亿元倍]|规定|约定|من ")


class Label(NamedTuple):
    # Such as "4.2" or "(a)".
    text: str = ""
    with_stop: str = ""
    is_item: bool = False
    # The line after it.
    rest: str = ""


class LabelReader:
    """Reads a document's lines in order. In doubt it leaves a number among the words, where a change to it shows."""

    def __init__(self) -> None:
        self._last_number: tuple[int, ...] = ()
        self._last_item = 0

    def read(self, line: str, previous: str, is_heading: bool, after_break: bool) -> Label | None:
        match = _LABEL.match(line)
        if not match or (_ENDS_BEFORE_REFERENCE.search(previous) and not is_heading):
            return None
        label = Label(match["number"] or match["item"], match[0].strip(), bool(match["item"]), line[match.end() :])
        levels = tuple(map(int, re.findall(r"\d+", label.text)))
        after_break = after_break or previous.isupper()
        if label.is_item:
            if not (after_break or is_heading or _ENDS_BEFORE_ITEM.search(previous) or _LABEL.match(previous)):
                return None
            # As in "thirty (30) days".
            if levels and levels[0] not in (1, self._last_item + 1):
                return None
            self._last_item = levels[0] if levels else self._last_item
        elif is_heading or self._is_number(match, label, levels, after_break):
            self._last_number = levels or self._last_number
        else:
            return None
        return label

    def _is_number(self, match: re.Match[str], label: Label, levels: tuple[int, ...], after_break: bool) -> bool:
        if match["bare"]:
            return after_break and self._comes_next(levels)
        if not match["stop"] and _GOES_ON_AFTER_REFERENCE.match(label.rest):
            return after_break and (self._comes_next(levels) if levels else match[0].endswith(" "))
        return after_break or not levels or self._comes_next(levels)

    def _comes_next(self, levels: tuple[int, ...]) -> bool:
        last = (*self._last_number, 0)
        steps = [(*last[:depth], last[depth] + 1) for depth in range(len(last))]
        return any(levels[: len(step)] == step and set(levels[len(step) :]) <= {1} for step in steps)


def looks_numbered(line: str) -> bool:
    return line.startswith("#") or bool((match := _LABEL.match(line)) and not match["bare"])


def bare_number(label: str) -> str:
    """Both "Article 5" and "5." are 5."""
    found = re.search(rf"\d+(?:\.\d+)*|{CHINESE_NUMERAL}", fold(label))
    return found[0] if found else fold(label)
