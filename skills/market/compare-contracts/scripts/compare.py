"""Compares two versions of a contract, and writes the changes as Markdown."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from alignment import rejoin
from change_list import ChangeList
from clauses import is_numbered, split_clauses
from page_text import PageText, read_pages
from skill_script import BadInput, run
from typed_text import as_markdown


def compare(arguments: Namespace) -> str:
    old_path, new_path = Path(arguments.old), Path(arguments.new)
    old_text, new_text = _read(old_path, "old"), _read(new_path, "new")
    by_sentence = not (is_numbered(old_text.lines) and is_numbered(new_text.lines))
    old, new = (split_clauses(text.lines, by_sentence) for text in (old_text, new_text))
    old = rejoin(old, new)
    new = rejoin(new, old)
    changes = ChangeList(old, new)

    summary = f"Clauses: {', '.join(f'{count} {kind}' for kind, count in changes.counts.items())}."
    if changes.counts["removed"] > 0.8 * len(old) and changes.counts["added"] > 0.8 * len(new):
        summary += " The two have little in common, and may not be versions of one document."
    if set(old_text.running_lines) != set(new_text.running_lines):
        summary += " The page headers or footers differ."
    for version, text in (("old", old_text), ("new", new_text)):
        if text.unread_parts:
            summary += f" Pages or parts of the {version} version that could not be read: {text.unread_parts}."
    parts = [f"# {as_markdown(old_path.stem)} → {as_markdown(new_path.stem)}", summary]
    if changes.entries:
        parts += ["## Changes", "Removed words are ~~struck out~~, and new words are **bold**.", *changes.entries]
    lists = {
        "References that may be stale": changes.stale_references,
        "Renumbered only": changes.renumbered,
        "Page headers and footers, left out of the comparison": [
            f"{version}: {as_markdown(line)}"
            for version, text in (("Old", old_text), ("New", new_text))
            for line in text.running_lines
        ],
    }
    for heading, items in lists.items():
        if items:
            parts += [f"## {heading}", "\n".join(f"- {item}" for item in items)]
    Path(arguments.changes).write_bytes(("\n\n".join(parts) + "\n").encode())
    return f"{summary}\nReferences that may be stale: {len(changes.stale_references)}."


def _read(path: Path, version: str) -> PageText:
    text = read_pages(path.read_text(encoding="utf-8-sig"))
    if not any(letter.isalnum() for line in text.lines for letter in line):
        raise BadInput(f"The {version} version ({path.stem}) has no text to compare, so it is empty or a scan.")
    return text


if __name__ == "__main__":
    run(compare, ["old", "new", "changes"])
