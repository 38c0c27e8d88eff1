"""Shows a clause with its removed words struck out and its new words in bold."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher

from clauses import Clause
from typed_text import as_markdown

_CONTEXT_PIECES = 40


def redline(old: Clause, new: Clause) -> str:
    parts = []
    for action, old_start, old_end, start, end in SequenceMatcher(
        None, old.words, new.words, autojunk=False
    ).get_opcodes():
        if action == "equal":
            parts.append(_context(new.pieces[start:end]))
        else:
            parts += [_marked("~~", old.pieces[old_start:old_end]), _marked("**", new.pieces[start:end])]
    # Markdown sees a mark beside punctuation only if a space is on its other side.
    return " ".join(filter(None, parts))


def _context(pieces: Sequence[str]) -> str:
    if len(pieces) > 3 * _CONTEXT_PIECES:
        pieces = [*pieces[:_CONTEXT_PIECES], " … ", *pieces[-_CONTEXT_PIECES:]]
    return as_markdown("".join(pieces))


def _marked(mark: str, pieces: Sequence[str]) -> str:
    return f"{mark}{as_markdown(''.join(pieces))}{mark}" if pieces else ""
