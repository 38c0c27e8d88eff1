"""Takes page marks, running headers and Markdown's signs out of a document's lines."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from typed_text import fold
from words import ROW_START

_PAGE_MARK = re.compile(r"^[ \t]*\[Page \d+\][ \t]*$|\f", re.MULTILINE)
_NAMED_PAGE_NUMBER = re.compile(r"(?:page|(?:ال)?صفحة) ?\d+(?: ?(?:of|/|من) ?\d+)?|第\d+页(?:[ ,/]*共\d+页)?")
_BARE_PAGE_NUMBER = re.compile(r"[-— ]*(\d{1,3})(?: ?(?:of|/) ?\d+)?[-— ]*")
_RULE = re.compile(r"[-|:=* ]{3,}")
_MARKUP = re.compile(r"\\([^\w\s]|_)|\*+(?=\S)|(?<=\S)\*+|<br ?/?>|\|")
# What the reader of documents puts in the place of a scanned or damaged page.
_UNREAD = re.compile(r"^\[.*was not read.*\]$", re.MULTILINE)
_EDGE_LINES = 2


class PageText(NamedTuple):
    lines: list[str]
    running_lines: list[str]
    unread_parts: int


def read_pages(markdown: str) -> PageText:
    markdown, unread_parts = _UNREAD.subn("", markdown)
    pages = [[_plain(line) for line in page.splitlines()] for page in _PAGE_MARK.split(markdown)]
    pages = [page for page in pages if any(page)]
    counts = Counter(text for page in pages for text in {_unnumbered(page[at]) for at in _edges(page, _EDGE_LINES)})
    repeated = {text for text, count in counts.items() if count > max(1, len(pages) / 2)}
    lines, running = [], {}
    for page in pages:
        dropped = {at for at in _edges(page, _EDGE_LINES) if _unnumbered(page[at]) in repeated}
        for at in sorted(dropped):
            if not _is_page_number(page[at], len(pages)):
                running.setdefault(_unnumbered(page[at]), page[at])
        kept = [line for at, line in enumerate(page) if at not in dropped]
        numbers = {at for at in _edges(kept, 1) if len(pages) > 1 and _is_page_number(kept[at], len(pages))}
        kept = [
            line for at, line in enumerate(kept) if at not in numbers and not _NAMED_PAGE_NUMBER.fullmatch(fold(line))
        ]
        # A sentence goes on over the page, so the gap there ends no paragraph.
        lines += "\n".join(kept).strip("\n").split("\n")
    return PageText(lines, list(running.values()), unread_parts)


def _plain(line: str) -> str:
    if _RULE.fullmatch(line):
        return ""
    is_table_row = line.startswith("|")
    line = re.sub(r"^\s*(?:>\s*)*(?:[-*+•]\s+)?", "", line)
    line = " ".join(_MARKUP.sub(lambda sign: sign[1] or ("" if sign[0][0] == "*" else " "), line).split())
    # The figure in a row's first cell may be a quantity, so it must not pass for a clause's number.
    return f"{ROW_START} {line}" if is_table_row and line else line


def _edges(page: Sequence[str], depth: int) -> set[int]:
    filled = [at for at, line in enumerate(page) if line]
    return {*filled[:depth], *filled[-depth:]}


def _unnumbered(line: str) -> str:
    return _NAMED_PAGE_NUMBER.sub("", fold(line))


def _is_page_number(line: str, page_count: int) -> bool:
    """A larger number alone on a line is an amount or a term."""
    text = fold(line)
    bare = _BARE_PAGE_NUMBER.fullmatch(text)
    return int(bare[1]) <= page_count if bare else bool(_NAMED_PAGE_NUMBER.fullmatch(text))
