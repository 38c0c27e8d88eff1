"""Proposes how to tidy a folder, or carries out an approved proposal."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path, PurePath

from csv_tables import read_table, write_table
from left_alone import is_repository
from moving import Move, approved_moves, carry_out
from proposal import LANGUAGES, SCHEMES, propose
from skill_script import BadInput, choose, first_few, run

_HEADERS = ("from", "to", "status", "note")


def tidy(arguments: Namespace) -> str:
    scheme = choose("by", arguments.by or "type", SCHEMES)
    language = choose("language", arguments.language or "en", LANGUAGES)
    folder, record = _folder_to_tidy(arguments.folder), Path(arguments.moves).resolve()
    if arguments.approved:
        pairs = approved_moves(folder, read_table(arguments.approved, "approved list"))
        if any(folder / path == record for pair in pairs for path in pair):
            raise BadInput("moves names a file that is in the approved list, so give it another name.")
        # No file moves unless the record of it can be written.
        write_table(arguments.moves, _HEADERS, [])
        moves = [carry_out(folder, source, target) for source, target in pairs]
        summary = _summary_of_work(moves)
    else:
        moves = list(propose(folder, scheme, language, record))
        summary = _summary_of_proposal(moves)
    write_table(arguments.moves, _HEADERS, moves)
    return summary


def _folder_to_tidy(given: str) -> Path:
    folder = Path(given).resolve()
    if not folder.is_dir():
        raise BadInput(f'"{given}" is not a folder.')
    workspace = Path.cwd().resolve()
    # A repository above the workspace, such as one of settings in the home folder, says nothing about these files.
    enclosing = [parent for parent in folder.parents if parent.is_relative_to(workspace)]
    if any(map(is_repository, (folder, *enclosing))):
        raise BadInput(f'"{given}" is a repository or part of one, where moving files could break a project.')
    return folder


def _summary_of_proposal(moves: Sequence[Move]) -> str:
    lines = [f"Nothing has been moved. Proposed: {_by_destination(moves, 'proposed')}."]
    if staying := [f"{move.source} ({move.note})" for move in moves if move.status == "stays"]:
        lines.append(f"Staying: {first_few(staying)}.")
    lines.append(f"Exact duplicates: {sum('duplicate of ' in move.note for move in moves)}.")
    return "\n".join(lines)


def _summary_of_work(moves: Sequence[Move]) -> str:
    skipped = [f"{move.source} ({move.note})" for move in moves if move.status == "skipped"]
    return f"Moved: {_by_destination(moves, 'moved')}.\nSkipped: {first_few(skipped) or 'none'}."


def _by_destination(moves: Sequence[Move], status: str) -> str:
    counts = Counter(PurePath(move.target).parent.as_posix() for move in moves if move.status == status)
    return first_few([f"{count} to {place}" for place, count in counts.most_common()], 20) or "none"


if __name__ == "__main__":
    run(tidy, ["folder", "moves"], ["by", "language", "approved"])
