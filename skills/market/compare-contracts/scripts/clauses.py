"""Splits a document into clauses, and keeps their numbers apart from their words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from typed_text import fold
from words import split_pieces, unwrap, word_of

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
    rf"(?:(?P<number>{_NAMED}|{_NUMBERED}|\d\d?(?= [A-Z]))|(?P<item>{_ITEM}))[.)、．:：]?\s*(?:[-–—] )?"
)
_ENDS_SENTENCE = re.compile(r"(?:[.:;!?。：；！？؛؟][\"”’)）]?|[;,] (?:and|or))$")
_ENDS_BEFORE_REFERENCE = re.compile(
    r"(?i:\b(?:clauses?|sections?|articles?|paragraphs?|in|of|to|under|and|or|see|with|by|في|من)|مادة|بند|[第照据见,])$"
)
_FEWEST_NUMBERS = 2


@dataclass(eq=False)
class Clause:
    # As typed, such as "4.2" or "(a)". Empty if it has none.
    label: str
    # With the clause that an item belongs to, such as "4.2 (a)".
    number: str
    text: str

    @cached_property
    def pieces(self) -> list[str]:
        return split_pieces(self.text)

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(map(word_of, self.pieces))


def is_numbered(lines: Sequence[str]) -> bool:
    return sum(line.startswith("#") or bool(_LABEL.match(line)) for line in lines) >= _FEWEST_NUMBERS


def split_clauses(lines: Sequence[str], vocabulary: set[str], by_paragraph: bool) -> list[Clause]:
    blocks: list[tuple[str, str, list[str]]] = [("", "", [])]
    parent, previous, after_gap = "", "", True
    for marked_line in lines:
        line = re.sub("^#+ ", "", marked_line)
        if not line:
            after_gap = True
            continue
        is_heading = line != marked_line
        label = _LABEL.match(line)
        if label and (is_heading or _starts_clause(label, line, previous, after_gap)):
            parent = label["number"] or parent
            number = label["number"] or f"{parent} {label['item']}".strip()
            blocks.append((label["number"] or label["item"], number, [line[label.end() :]]))
        elif is_heading or (by_paragraph and _ENDS_SENTENCE.search(previous)):
            blocks.append(("", "", [line]))
        else:
            blocks[-1][2].append(line)
        previous, after_gap = line, is_heading
    clauses = (Clause(label, number, unwrap(body, vocabulary)) for label, number, body in blocks)
    return [clause for clause in clauses if clause.words]


def _starts_clause(label: re.Match[str], line: str, previous: str, after_gap: bool) -> bool:
    """A wrapped line can begin with a reference or an amount, which must stay among the words."""
    goes_on = label["number"] and line[label.end() :][:1].islower() and label[0].rstrip() == label["number"]
    if goes_on:
        return False
    return after_gap or bool(_ENDS_SENTENCE.search(previous)) or not _ENDS_BEFORE_REFERENCE.search(previous)


def bare_number(label: str) -> str:
    """ "Article 5" and "5." are both 5."""
    found = re.search(rf"\d+(?:\.\d+)*|{CHINESE_NUMERAL}", fold(label))
    return found[0] if found else fold(label)
