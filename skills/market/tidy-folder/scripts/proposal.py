"""Proposes a place for each loose file of a folder."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import count
from pathlib import Path

from duplicates import find_duplicates
from left_alone import reason_to_leave
from moving import Move

LANGUAGES = {"en": 0, "ar": 1, "zh": 2}
_KINDS = {
    ("Documents", "مستندات", "文档"): "pdf doc docx odt rtf txt md epub pages wps html htm",
    ("Spreadsheets", "جداول", "表格"): "xls xlsx xlsm xlsb ods csv tsv numbers et",
    ("Presentations", "عروض", "演示文稿"): "ppt pptx odp key dps",
    ("Pictures", "صور", "图片"): "jpg jpeg png gif webp heic bmp tif tiff svg",
    ("Audio", "صوتيات", "音频"): "mp3 m4a wav ogg opus flac aac",
    ("Video", "فيديو", "视频"): "mp4 mov mkv avi webm wmv",
    ("Mail", "بريد", "邮件"): "eml msg mbox ics vcf",
    ("Archives", "ملفات مضغوطة", "压缩包"): "zip rar 7z tar gz tgz bz2 xz",
    ("Installers", "برامج", "安装包"): "dmg pkg msi deb rpm apk",
}
_NAMES_BY_SUFFIX = {f".{suffix}": names for names, suffixes in _KINDS.items() for suffix in suffixes.split()}

# The subfolder for a file, in a language. Empty if it has none.
Scheme = Callable[[Path, int], str]


def _by_type(file: Path, language: int) -> str:
    names = _NAMES_BY_SUFFIX.get(file.suffix.lower())
    return names[language] if names else ""


def _by_date(pattern: str) -> Scheme:
    return lambda file, _language: datetime.fromtimestamp(file.stat().st_mtime).astimezone().strftime(pattern)


SCHEMES = {"type": _by_type, "year": _by_date("%Y"), "month": _by_date("%Y-%m")}


def propose(folder: Path, scheme: Scheme, language: int, own_list: Path) -> Iterator[Move]:
    copies = {
        copy: f"duplicate of {original.relative_to(folder).as_posix()}"
        for copy, original in find_duplicates(folder).items()
    }
    entries = sorted(folder.iterdir())
    existing = {path.name.casefold(): path.name for path in entries}
    taken: set[str] = set()
    for path in entries:
        reason = reason_to_leave(path)
        if path == own_list or reason == "hidden" or (not reason and path.is_dir()):
            continue
        subfolder = "" if reason else scheme(path, language)
        subfolder = existing.get(subfolder.casefold(), subfolder)
        reason = reason or _reason_not_to_use(folder, subfolder)
        note = "; ".join(filter(None, (reason, copies.pop(path, ""))))
        if reason:
            yield Move(path.name.encode(errors="replace").decode(), "", "stays", note)
        else:
            yield Move(path.name, _free_place(folder, subfolder, path, taken), "proposed", note)
    for copy, note in copies.items():
        yield Move(copy.relative_to(folder).as_posix(), "", "stays", note)


def _reason_not_to_use(folder: Path, subfolder: str) -> str:
    if not subfolder:
        return "of no known type"
    place = folder / subfolder
    reason = "a file" if place.is_file() else reason_to_leave(place)
    return reason and f"{subfolder} is {reason}"


def _free_place(folder: Path, subfolder: str, file: Path, taken: set[str]) -> str:
    names = (file.name if number == 1 else f"{file.stem} ({number}){file.suffix}" for number in count(1))
    places = (f"{subfolder}/{name}" for name in names)
    # Names that differ only in case are one file on most disks.
    place = next(place for place in places if place.casefold() not in taken and not os.path.lexists(folder / place))
    taken.add(place.casefold())
    return place
