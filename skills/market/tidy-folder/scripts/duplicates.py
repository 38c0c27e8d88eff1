"""Finds the files that are equal byte for byte."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from pathlib import Path

from left_alone import reason_to_leave


def find_duplicates(folder: Path) -> dict[Path, Path]:
    """Each copy with its original, which is taken to be the one with the shortest name."""
    originals = {}
    for same_size in _groups(_files_under(folder), lambda file: file.stat().st_size):
        for equal in _groups(same_size, _digest):
            original, *copies = sorted(equal, key=lambda file: (len(file.name), file))
            originals.update(dict.fromkeys(copies, original))
    return dict(sorted(originals.items()))


def _files_under(folder: Path) -> Iterator[Path]:
    try:
        entries = [path for path in folder.iterdir() if not reason_to_leave(path)]
    except OSError:
        return
    for path in entries:
        yield from _files_under(path) if path.is_dir() else [path]


def _groups(files: Iterable[Path], feature: Callable[[Path], Hashable]) -> list[list[Path]]:
    """Empty and unreadable files are copies of nothing."""
    groups = defaultdict(list)
    for file in files:
        try:
            groups[feature(file)].append(file)
        except OSError:
            continue
    return [group for shared, group in groups.items() if shared and len(group) > 1]


def _digest(file: Path) -> bytes:
    digest = hashlib.sha256()
    with file.open("rb") as content:
        while block := content.read(1 << 20):
            digest.update(block)
    return digest.digest()
