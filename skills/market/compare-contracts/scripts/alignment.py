"""Finds which clause of the old version became which of the new."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from clauses import Clause
from words import split_pieces, word_of

# The share of wording that two clauses must have in common: anywhere, and between the same neighbours.
_ALIKE = 0.5
_ALIKE_IN_PLACE = 0.35
_CANDIDATES = 5


def rejoin(ours: Sequence[Clause], theirs: Sequence[Clause]) -> list[Clause]:
    """Joins the clauses that the other version has as one, word for word, since only the layout parted them."""
    whole = {clause.words for clause in theirs} - {clause.words for clause in ours}
    joined, start = [], 0
    while start < len(ours):
        first = ours[start]
        text, words, end = first.text, first.words, start + 1
        longer = [other for other in whole if other[: len(words)] == words]
        while longer and end < len(ours) and words not in whole:
            following = ours[end]
            text = f"{text} {following.label.with_stop} {following.text}"
            words += (*map(word_of, split_pieces(following.label.with_stop)), *following.words)
            longer = [other for other in longer if other[: len(words)] == words]
            end += 1
        is_whole = words in whole
        joined.append(Clause(first.label, first.number, text) if is_whole else first)
        start = end if is_whole else start + 1
    return joined


def pair_clauses(old: Sequence[Clause], new: Sequence[Clause]) -> dict[int, int]:
    """The place of each new clause that has an old one, with the place of that."""
    same = SequenceMatcher(None, [clause.words for clause in old], [clause.words for clause in new], autojunk=False)
    pairs = {block.b + step: block.a + step for block in same.get_matching_blocks() for step in range(block.size)}
    _pair_alike(old, new, pairs)
    _pair_in_place(old, new, pairs)
    return dict(sorted(pairs.items()))


def moved_clauses(pairs: dict[int, int]) -> set[int]:
    """The fewest new clauses without which both versions are in one order."""
    ends: list[int] = []
    before: dict[int, int | None] = {}
    for _, origin in sorted(pairs.items()):
        length = bisect_left(ends, origin)
        before[origin] = ends[length - 1] if length else None
        ends[length : length + 1] = [origin]
    in_order, origin = set(), ends[-1] if ends else None
    while origin is not None:
        in_order.add(origin)
        origin = before[origin]
    return {place for place, origin in pairs.items() if origin not in in_order}


def _pair_alike(old: Sequence[Clause], new: Sequence[Clause], pairs: dict[int, int]) -> None:
    taken = set(pairs.values())
    holders = defaultdict(list)
    phrase_counts = {}
    for origin, clause in enumerate(old):
        if origin not in taken:
            phrases = _phrases(clause)
            phrase_counts[origin] = len(phrases)
            for phrase in phrases:
                holders[phrase].append(origin)
    scored = []
    for place, clause in enumerate(new):
        if place not in pairs:
            phrases = _phrases(clause)
            # Sorted, so that ties fall the same way in every run.
            shared = Counter(origin for phrase in sorted(phrases) for origin in holders.get(phrase, ()))
            overlaps = Counter({at: count / (len(phrases) + phrase_counts[at]) for at, count in shared.items()})
            best = overlaps.most_common(_CANDIDATES)
            # Comparing word by word is slow, so it is kept for those that come near the best.
            near = [at for at, overlap in best if overlap >= best[0][1] / 2]
            scored += [(-_likeness(old[at], clause), abs(at - place), place, at) for at in near]
    for score, _, place, origin in sorted(scored):
        if -score >= _ALIKE and place not in pairs and origin not in taken:
            pairs[place] = origin
            taken.add(origin)


def _pair_in_place(old: Sequence[Clause], new: Sequence[Clause], pairs: dict[int, int]) -> None:
    """Takes a clause for a rewriting of the one that stood there, if it keeps some of its words or all of them."""
    taken = set(pairs.values())
    for place, clause in enumerate(new):
        origin = pairs.get(place - 1, -2) + 1 if place else 0
        if place in pairs or origin in taken or not 0 <= origin < len(old):
            continue
        shorter, longer = sorted((old[origin].words, clause.words), key=len)
        if _likeness(old[origin], clause) >= _ALIKE_IN_PLACE or len(set(shorter) - set(longer)) <= len(shorter) / 5:
            pairs[place] = origin
            taken.add(origin)


def _phrases(clause: Clause) -> set[tuple[str, str]]:
    words = ["", *_without_signs(clause), ""]
    return {(words[at], words[at + 1]) for at in range(len(words) - 1)}


def _likeness(one: Clause, other: Clause) -> float:
    return SequenceMatcher(None, _without_signs(one), _without_signs(other), autojunk=False).ratio()


def _without_signs(clause: Clause) -> list[str]:
    return [word.casefold() for word in clause.words if word[0].isalnum()]
