"""Splits a document into clauses, and keeps their numbers apart from their words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from labels import Label, LabelReader, looks_numbered
from words import split_pieces, unwrap, word_of

_ENDS_SENTENCE = re.compile(r"[.:;!?。：；！？؛؟][\"”’)）]?$")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?؟]) (?![a-z\d])|(?<=[。！？])")
_BACK_MATTER = re.compile("ADDENDUM|ANNEX|APPENDIX|EXHIBIT|SCHEDULE|(?i:in witness)|附件")
_FEWEST_NUMBERS = 2


@dataclass(eq=False)
class Clause:
    label: Label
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
    return sum(map(looks_numbered, lines)) >= _FEWEST_NUMBERS


def split_clauses(lines: Sequence[str], by_sentence: bool) -> list[Clause]:
    """Where there are no numbers to go by, sentences are the only parts that survive any wrapping."""
    clauses = []
    for label, number, body in _blocks(lines):
        text = unwrap(body)
        first, *others = _BETWEEN_SENTENCES.split(text) if by_sentence else [text]
        clauses += [Clause(label, number, first), *(Clause(Label(), "", sentence) for sentence in others)]
    return [clause for clause in clauses if clause.words]


def _blocks(lines: Sequence[str]) -> Iterator[tuple[Label, str, list[str]]]:
    reader = LabelReader()
    label, number, body = Label(), "", []
    parent, previous, after_break = "", "", True
    for marked_line in lines:
        line = re.sub("^#+ ", "", marked_line)
        if not line:
            after_break = True
            continue
        is_heading = line != marked_line
        found = reader.read(line, previous, is_heading, after_break)
        if found or is_heading or (after_break and _BACK_MATTER.match(line)):
            yield label, number, body
            label, body = (found, [found.rest]) if found else (Label(), [line])
            if label.is_item:
                number = f"{parent} {label.text}".strip()
            else:
                number = parent = label.text
        else:
            body.append(line)
        previous, after_break = line, is_heading or bool(_ENDS_SENTENCE.search(line))
    yield label, number, body
