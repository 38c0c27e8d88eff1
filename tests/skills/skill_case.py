"""Runs a bundled skill's script as the runner does, in a folder of the test's own."""

from __future__ import annotations

import csv
import os
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Sequence
from pathlib import Path

MARKET = Path(__file__).resolve().parents[2] / "skills" / "market"

Rows = Sequence[Sequence[str]]


class SkillCase(unittest.TestCase):
    def setUp(self) -> None:
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)

    def write(self, name: str, text: str) -> str:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return name

    def write_table(self, name: str, rows: Rows) -> str:
        with open(self.folder / name, "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return name

    def read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def read_table(self, name: str) -> list[dict[str, str]]:
        with open(self.folder / name, encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def succeed(self, script: str, **arguments: str) -> str:
        done = self._run(script, arguments)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def refuse(self, script: str, **arguments: str) -> str:
        """Gives the one line of the refusal, having checked that no file came or went."""
        before = sorted(self.folder.rglob("*"))
        done = self._run(script, arguments)
        self.assertNotEqual(done.returncode, 0, done.stdout)
        self.assertEqual(len(done.stderr.splitlines()), 1, done.stderr)
        self.assertEqual(sorted(self.folder.rglob("*")), before)
        return done.stderr

    def _run(self, script: str, arguments: dict[str, str]) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [sys.executable, str(MARKET / script), *(f"--{name}={value}" for name, value in arguments.items())],
            cwd=self.folder,
            env={**os.environ, "PYTHONPATH": str(MARKET / "_shared"), "PYTHONDONTWRITEBYTECODE": "1"},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
