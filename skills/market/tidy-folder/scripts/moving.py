"""Carries out an approved list of moves, without ever replacing a file."""

from __future__ import annotations

import os
from pathlib import Path, PurePath
from typing import NamedTuple

from csv_tables import Table
from left_alone import reason_to_leave
from skill_script import BadInput


class Move(NamedTuple):
    """Paths are relative to the folder. A file that stays has no `target`."""

    source: str
    target: str
    status: str
    note: str = ""


def approved_moves(folder: Path, table: Table) -> list[tuple[str, str]]:
    """Checks the whole list, so that a bad one moves nothing."""
    pairs = []
    for source, target in zip(table.cells(table.column("from")), table.cells(table.column("to"))):
        if not target.strip():
            continue
        _check(folder, source)
        _check(folder, target)
        if target.endswith("/") or (folder / target).is_dir():
            target = (PurePath(target) / PurePath(source).name).as_posix()
        pairs.append((source, target))
    return pairs


def carry_out(folder: Path, source: str, target: str) -> Move:
    old, new = folder / source, folder / target
    try:
        if reason := reason_to_leave(old) or reason_to_leave(new):
            return Move(source, target, "skipped", reason)
        if not old.is_file():
            return Move(source, target, "skipped", "a folder, not a file" if old.is_dir() else "no such file")
        if os.path.lexists(new):
            return Move(source, target, "skipped", "the place is taken")
        new.parent.mkdir(parents=True, exist_ok=True)
        old.rename(new)
    except OSError as error:
        return Move(source, target, "skipped", error.strerror or "it could not be moved")
    return Move(source, target, "moved")


def _check(folder: Path, listed: str) -> None:
    path = PurePath(listed)
    if path.anchor or ".." in path.parts or not path.parts or "\0" in listed:
        raise BadInput(f'"{listed}" is not a path inside the folder and relative to it, so nothing was moved.')
    for parent in list(path.parents)[:-1]:
        if reason := reason_to_leave(folder / parent):
            raise BadInput(f'"{listed}" is in "{parent.as_posix()}", which is {reason}, so nothing was moved.')
