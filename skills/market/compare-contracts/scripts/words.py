"""Splits text into the pieces that are compared: words, whole numbers, signs, and single Chinese characters."""

from __future__ import annotations

import re
from collections.abc import Sequence

from typed_text import CHINESE, plain_forms

_MARKS = "\u0300-\u036f\u064b-\u065f\u0670\u00ad"
_PIECE = re.compile(rf"\s*(?:\d+(?:[.,٫٬]\d+)*|[{CHINESE}]|(?:(?![{CHINESE}])[^\W\d_]|[{_MARKS}])+|_+|\.{{3,}}|\S)")
_WIDE = re.compile(f"[{CHINESE}\u3001-\u303f\uff01-\uff60]")
_BLANK_TO_FILL = re.compile(r"_+|\.{3,}")


def split_pieces(text: str) -> list[str]:
    """Each piece keeps the space before it, so that any run of them joins into the text as it was."""
    return [piece for piece in _PIECE.findall(text) if word_of(piece)]


def word_of(piece: str) -> str:
    """Case counts, since "Services" is a defined term and "services" is not."""
    word = plain_forms(piece).strip()
    return "_" if _BLANK_TO_FILL.fullmatch(word) else word


def vocabulary_of(lines: Sequence[str]) -> set[str]:
    return set(re.findall(r"\w+(?:-\w+)*", "\n".join(lines).lower()))


def unwrap(lines: Sequence[str], vocabulary: set[str]) -> str:
    """A hyphen at the end of a line is dropped if either document has the word without it."""
    parts: list[str] = []
    for line in filter(None, lines):
        if parts and (broken := re.search(r"(\w+)[-\u00ad]$", parts[-1][-40:])):
            rest = re.match(r"\w*", line)[0]
            if f"{broken[1]}{rest}".lower() in vocabulary and f"{broken[1]}-{rest}".lower() not in vocabulary:
                parts[-1] = parts[-1][:-1]
        elif parts and not (_WIDE.match(parts[-1][-1]) or _WIDE.match(line)):
            parts.append(" ")
        parts.append(line)
    return "".join(parts)
