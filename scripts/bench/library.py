#!/usr/bin/env python3
"""Measures the library through the command line.

FOLDER holds en.jsonl, ar.jsonl and zh.jsonl, whose lines have a "passage" and a "question", aligned across the files.
"""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from desk import MAJLIS
from model import Json, Model, Reply

LANGUAGES = ["en", "ar", "zh"]
PASSAGES_A_FILE = 20


class Library:
    def __init__(self, scratch: Path, name: str) -> None:
        self.folder, self.home = scratch / name, scratch / f"{name}-data"
        self.folder.mkdir()
        self.home.mkdir()
        (scratch / "embedder").mkdir(exist_ok=True)
        (self.home / "embedder").symlink_to(scratch / "embedder")
        self.environment = {**os.environ, "MAJLIS_HOME": str(self.home)}

    def run(self, *args: str) -> tuple[Json, float]:
        began = time.monotonic()
        output = subprocess.check_output([MAJLIS, "library", "--json", *args], env=self.environment)
        return json.loads(output), time.monotonic() - began

    def ask(self, questions: list[str]) -> tuple[list[list[str]], float]:
        """The files that each question finds, and the median time of a warm search in ms."""
        command, pipe = [MAJLIS, "library", "search", "--json", "--limit", "5"], subprocess.PIPE
        with subprocess.Popen(command, env=self.environment, stdin=pipe, stdout=pipe, text=True, bufsize=1) as search:
            assert search.stdin and search.stdout
            found, times = [], []
            for question in questions * 2:
                began = time.monotonic()
                search.stdin.write(question.replace("\n", " ") + "\n")
                line = search.stdout.readline()
                times.append(time.monotonic() - began)
                found.append([Path(hit["path"]).stem for hit in json.loads(line)["hits"]])
        return found[len(questions) :], 1000 * statistics.median(times[len(questions) :])


def quality(data: dict[str, list[Json]], scratch: Path) -> None:
    for language in LANGUAGES:
        library = Library(scratch, language)
        for number, row in enumerate(data[language]):
            (library.folder / f"p{number}.txt").write_text(row["passage"])
        library.run("add", str(library.folder))
        for meaning in ["on", "off"]:
            library.run("meaning", meaning)
            for asked_in in LANGUAGES:
                found, took = library.ask([row["question"] for row in data[asked_in]])
                first, five = (statistics.mean(f"p{n}" in hits[:k] for n, hits in enumerate(found)) for k in (1, 5))
                print(f"{asked_in} on {language}, meaning {meaning:3}: first {first:.3f}, five {five:.3f}, {took:.1f} ms")


def scale(data: dict[str, list[Json]], scratch: Path) -> None:
    """Passages are words drawn from the English ones. Their vectors come from a provider that answers at once."""
    words = " ".join(row["passage"] for row in data["en"]).split()
    questions, dice = [row["question"] for row in data["en"]], random.Random(1)
    with Model(lambda _: Reply()) as model:
        for size in [10_000, 100_000]:
            library = Library(scratch, str(size))
            for number in range(size // PASSAGES_A_FILE):
                passages = (" ".join(dice.choices(words, k=120)).replace(".", "") for _ in range(PASSAGES_A_FILE))
                (library.folder / f"{number}.txt").write_text("\n\n".join(passages))
            library.run("meaning", "off")
            added, indexing = library.run("add", str(library.folder))
            keywords = library.ask(questions)[1]
            with (library.home / "config.toml").open("a") as config:
                config.write(f"\n[models.embedding]\nbase_url = '{model.url}'\nname = 'random'\n")
            embedded, embedding = library.run("meaning", "on")
            assert embedded["embedded"] == added["passages"], embedded
            hybrid = library.ask(questions)[1]
            (library.folder / "0.txt").write_text("Changed.")
            changed, updating = library.run("update")
            print(
                f"{added['passages']} passages: read in {indexing:.1f} s, vectors stored in {embedding:.0f} s; "
                f"keywords {keywords:.2f} ms, hybrid {hybrid:.1f} ms; "
                f"{changed['read']} changed file in {updating:.2f} s"
            )
            shutil.rmtree(library.home)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["quality", "scale"])
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    rows = {name: [*map(json.loads, (options.folder / f"{name}.jsonl").open())] for name in LANGUAGES}
    with tempfile.TemporaryDirectory() as folder:
        {"quality": quality, "scale": scale}[options.measure](rows, Path(folder))
