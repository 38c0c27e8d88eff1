"""Takes out of text the differences that come only from the keyboard it was typed on."""

from __future__ import annotations

import re
import unicodedata

CHINESE = "\u3400-\u9fff\uf900-\ufaff"

_INVISIBLE = "\u00ad\u061c\u0640\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
# NFKC is kept to these ranges, since on all text it would turn 10² into 102.
_SHAPED_FORMS = (*range(0xFB00, 0xFE00), *range(0xFE70, 0xFEFD), *range(0xFF01, 0xFFE7), *range(0x2F00, 0x2FD6))
_PLAIN_FORMS = {
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in _SHAPED_FORMS},
    **{zero + digit: str(digit) for zero in (0x660, 0x6F0) for digit in range(10)},
    **str.maketrans("−–‐‑’‘“”٪", "----''\"\"%", _INVISIBLE),
}
_SPACE_IN_CHINESE = re.compile(f"(?<=[{CHINESE}]) | (?=[{CHINESE}])")
_MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]<>|~]")


def plain_forms(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_PLAIN_FORMS))


def fold(text: str) -> str:
    """Equal for texts that differ only in case, spacing, width or the script of their digits."""
    folded = " ".join(plain_forms(text).casefold().split())
    return folded if folded.isascii() else _SPACE_IN_CHINESE.sub("", folded)


def as_markdown(text: str) -> str:
    """One line that shows as it stands, in a table's cell too."""
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", " ".join(text.split()))
