"""Says what must not be moved, entered or moved into."""

from __future__ import annotations

import os
import stat
from pathlib import Path

_REPOSITORY_MARKS = (".git", ".hg", ".svn", ".jj")
_SYSTEM_FILES = ("desktop.ini", "thumbs.db", "icon\r")
_UNFINISHED = (".crdownload", ".part", ".partial", ".download")
# Folders that macOS shows as one file.
_BUNDLES = (".app", ".pages", ".numbers", ".key", ".rtfd", ".photoslibrary")


def is_repository(folder: Path) -> bool:
    return any((folder / mark).exists() for mark in _REPOSITORY_MARKS)


def reason_to_leave(path: Path) -> str:
    """Empty if there is none. The path need not exist."""
    name = path.name
    if name.startswith((".", "~$")) or name.lower() in _SYSTEM_FILES or _is_marked_hidden(path):
        return "hidden"
    if path.is_symlink():
        return "a link"
    if path.suffix.lower() in _UNFINISHED:
        return "an unfinished download"
    if any("\ud800" <= letter <= "\udfff" for letter in name):
        return "named in an unknown encoding"
    try:
        return _reason_to_leave_folder(path) if path.is_dir() else _reason_to_leave_file(path)
    except OSError:
        return "unreadable"


def _reason_to_leave_folder(path: Path) -> str:
    if is_repository(path):
        return "a repository"
    return "an application's own folder" if path.suffix.lower() in _BUNDLES else ""


def _reason_to_leave_file(path: Path) -> str:
    if not path.exists():
        return ""
    if not path.is_file():
        return "not an ordinary file"
    # Word's lock takes the place of up to two letters of the name.
    locks = (*(f"~${path.name[cut:]}" for cut in range(3)), f".~lock.{path.name}#")
    if any(os.path.exists(path.parent / lock) for lock in locks):
        return "open in another program"
    return "a web page with its own folder" if os.path.isdir(path.parent / f"{path.stem}_files") else ""


def _is_marked_hidden(path: Path) -> bool:
    try:
        status = path.lstat()
    except OSError:
        return False
    on_windows = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    return bool(on_windows or getattr(status, "st_flags", 0) & stat.UF_HIDDEN)
