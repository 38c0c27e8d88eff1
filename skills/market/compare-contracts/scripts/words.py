"""Splits text into the pieces that are compared: words, whole numbers, signs, and single Chinese characters."""

from __future__ import annotations

import re
from collections.abc import Sequence

from typed_text import CHINESE, plain_forms

# Shown, but not compared, since a PDF has the same table without it.
ROW_START = "¦"

_MARKS = "\u0300-\u036f\u064b-\u065f\u0670\u00ad"
_LETTERS = rf"(?:(?![{CHINESE}])[^\W\d_]|[{_MARKS}])+"
_PIECE = re.compile(rf"[\s{ROW_START}]*(?:\d+(?:[.,٫٬]\d+)*|{_LETTERS}(?:[-‐‑]{_LETTERS})*|_+|\.{{3,}}|\S)")
_BROKEN_WORD = re.compile(r"\w[-‐\u00ad]")
_WIDE = re.compile(f"[{CHINESE}\u3001-\u303f\uff01-\uff60]")
_BLANK_TO_FILL = re.compile(r"_+|\.{3,}")


def split_pieces(text: str) -> list[str]:
    """Each piece keeps the space before it, so that any run of them joins into the text as it was."""
    return [piece for piece in _PIECE.findall(text) if word_of(piece)]


def word_of(piece: str) -> str:
    """Case counts, since "Services" is a defined term and "services" is not."""
    word = plain_forms(piece).replace(ROW_START, "").strip()
    if _BLANK_TO_FILL.fullmatch(word):
        return "_"
    # Nothing tells a word's own hyphen from one that the end of a line put in.
    return word.replace("-", "") or word


def unwrap(lines: Sequence[str]) -> str:
    parts: list[str] = []
    for line in filter(None, lines):
        if parts and not (_BROKEN_WORD.search(parts[-1][-2:]) or _WIDE.match(parts[-1][-1]) or _WIDE.match(line)):
            parts.append(" ")
        parts.append(line)
    return "".join(parts)
