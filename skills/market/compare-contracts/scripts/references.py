"""Follows references to clauses through a renumbering."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from clauses import Clause
from labels import CHINESE_NUMERAL, bare_number
from typed_text import fold

_NUMBER = rf"\d+(?:\.\d+)*|{CHINESE_NUMERAL}"
_REFERENCE = re.compile(
    rf"(?:\b(?:clause|section|article|paragraph)s? |(?:مادة|بند) (?:رقم )?\(?)(?:{_NUMBER})(?:(?:,| and| or| to) (?:{_NUMBER}))*"
    rf"|第(?:{_NUMBER})[条條]"
)
_NOT_A_CLAUSE = re.compile("(?i:schedule|annex|appendix|exhibit|part)|ملحق|فصل|[章节節]")


class Renumbering:
    def __init__(self, old: Sequence[Clause], new: Sequence[Clause], pairs: dict[int, int]) -> None:
        targets = {at: bare_number(clause.label.text) for at, clause in enumerate(old) if _can_be_referred_to(clause)}
        uses = Counter(targets.values())
        successors = {origin: bare_number(new[place].label.text) for place, origin in pairs.items()}
        # A number that is used twice, as by a schedule that starts again from 1, names no clause for certain.
        self._new_numbers = {
            number: successors.get(at)
            for at, number in targets.items()
            if uses[number] == 1 and successors.get(at) != ""
        }

    def explains(self, old: Clause, new: Clause) -> bool:
        """Whether the two differ only in references that still point to the same clauses."""

        def follow(reference: re.Match[str]) -> str:
            return re.sub(_NUMBER, lambda number: self._new_numbers.get(number[0]) or number[0], reference[0])

        changed_words = set(old.words) ^ set(new.words)
        only_numbers = all(re.fullmatch(_NUMBER, word) for word in changed_words)
        return only_numbers and fold(old.text) != fold(new.text) == _REFERENCE.sub(follow, fold(old.text))

    def stale_references(self, old: Clause, new: Clause) -> list[str]:
        notes = []
        before = _references(old)
        updated = {self._new_numbers.get(number) for number in before}
        for number in _references(new):
            successor = self._new_numbers.get(number, number)
            if number in before and successor != number and number not in updated:
                notes.append(f"still refers to {number}, which {f'is now {successor}' if successor else 'was removed'}")
        return notes


def _can_be_referred_to(clause: Clause) -> bool:
    return bool(clause.number) and not clause.label.is_item and not _NOT_A_CLAUSE.search(clause.number)


def _references(clause: Clause) -> list[str]:
    return list(dict.fromkeys(re.findall(_NUMBER, " ".join(_REFERENCE.findall(fold(clause.text))))))
