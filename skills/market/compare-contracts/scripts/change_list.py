"""Lists what happened to each clause, in the order of the new version."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from alignment import moved_clauses, pair_clauses
from clauses import Clause
from labels import bare_number
from redline import redline
from references import Renumbering
from typed_text import as_markdown

_OPENING_PIECES = 8


class ChangeList:
    def __init__(self, old: Sequence[Clause], new: Sequence[Clause]) -> None:
        self.counts = Counter(
            dict.fromkeys(("changed", "added", "removed", "moved", "renumbered only", "unchanged"), 0)
        )
        self.entries: list[str] = []
        self.renumbered: list[str] = []
        self.stale_references: list[str] = []
        pairs = pair_clauses(old, new)
        moved = moved_clauses(pairs)
        self._renumbering = Renumbering(old, new, pairs)
        for origin, place in _in_reading_order(len(old), len(new), pairs, moved):
            if place is None:
                self._add(["removed"], _name(old[origin]), f"~~{as_markdown(old[origin].text)}~~")
            elif origin is None:
                self._add(["added"], _name(new[place]), f"**{as_markdown(new[place].text)}**")
            else:
                self._add_pair(old[origin], new[place], place in moved)

    def _add_pair(self, old: Clause, new: Clause, is_moved: bool) -> None:
        is_reworded = old.words != new.words
        follows_numbers = is_reworded and self._renumbering.explains(old, new)
        is_changed = is_reworded and not follows_numbers
        is_renumbered = _number_parts(old) != _number_parts(new)
        name = f"{as_markdown(old.number) or '(no number)'} → {_name(new)}" if is_renumbered else _name(new)
        self.stale_references += [f"{_name(new)} {note}." for note in self._renumbering.stale_references(old, new)]
        if is_changed or is_moved:
            self._add(["moved"] * is_moved + ["changed"] * is_changed, name, redline(old, new))
        elif is_renumbered or follows_numbers:
            self.counts["renumbered only"] += 1
            self.renumbered.append(f"{name} (its references follow the new numbers)" if follows_numbers else name)
        else:
            self.counts["unchanged"] += 1

    def _add(self, kinds: Sequence[str], name: str, text: str) -> None:
        self.counts.update(kinds)
        self.entries.append(f"### {' and '.join(kinds).capitalize()}: {name}\n\n{text}")


def _in_reading_order(
    old_count: int, new_count: int, pairs: dict[int, int], moved: set[int]
) -> Iterator[tuple[int | None, int | None]]:
    removed = sorted(set(range(old_count)) - set(pairs.values()), reverse=True)
    for place in range(new_count):
        while place in pairs and place not in moved and removed and removed[-1] < pairs[place]:
            yield removed.pop(), None
        yield pairs.get(place), place
    yield from ((origin, None) for origin in reversed(removed))


def _number_parts(clause: Clause) -> tuple[str, str]:
    return bare_number(clause.number), bare_number(clause.label.text)


def _name(clause: Clause) -> str:
    opening = "".join(clause.pieces[:_OPENING_PIECES]) + ("…" if len(clause.pieces) > _OPENING_PIECES else "")
    return as_markdown(clause.number or f"“{opening}”")
