#!/usr/bin/env python3
"""Rewrites crates/cli/startup.ld from the functions that a short task runs. It needs Linux and valgrind.

    cargo rustc --release -p majlis --bin majlis -- -C strip=none -C link-arg=-Wl,-Map=$PWD/target/majlis.map
    scripts/bench/order.py target/release/majlis target/majlis.map
"""

import os
import re
import subprocess
import sys
import tempfile
import textwrap
from collections import defaultdict
from pathlib import Path

from model import Json, Model, Reply

SCRIPT = Path(__file__).resolve().parents[2] / "crates/cli/startup.ld"
# Names lose their hashes and are cut to this, so that the script outlasts changes to the code.
PREFIX = 60
HASH = re.compile(r"(?<=17h)[0-9a-f]{16}E.*|\.llvm\.\d+")
SECTION = re.compile(r"\s(\S+):\((\.text\.(?:unlikely\.|startup\.)?)([^)]+)\)")
OWNER = re.compile(r"(?:/lib|/majlis-\w+\.)(\w+)[-.][^/]*$")


def functions_run(binary: Path) -> set[str]:
    def script(messages: list[Json]) -> Reply:
        return Reply("Done.") if len(messages) > 2 else Reply(calls=[("read_file", {"path": "a.txt"})])

    with tempfile.TemporaryDirectory() as scratch, Model(script) as model:
        work, calls = Path(scratch, "work"), Path(scratch, "calls")
        work.mkdir()
        (work / "a.txt").write_text("Words.")
        trace = ["valgrind", "-q", "--tool=callgrind", "--demangle=no", "--compress-strings=no"]
        task = ["run", "--json", "--base-url", model.url, "--model", "scripted", "Read it."]
        environment = {**os.environ, "MAJLIS_HOME": f"{scratch}/data"}
        command, run = [*trace, f"--callgrind-out-file={calls}", binary, *task], set()
        # The first start makes the data folder, and later ones find it.
        for _ in range(2):
            subprocess.check_output(command, cwd=work, env=environment)
            run.update(re.findall(r"^c?fn=([^'\n]+)", calls.read_text(), re.MULTILINE))
        return run


def main(binary: Path, link_map: Path) -> None:
    run, patterns = functions_run(binary.resolve()), defaultdict(set)
    for file, kind, name in SECTION.findall(link_map.read_text()):
        if name in run and (owner := OWNER.search(file)):
            patterns[owner[1]].add(f"{kind}{HASH.sub('', name)[:PREFIX]}*")
    lines = ["/* Written by scripts/bench/order.py. See build.rs. */", "SECTIONS { .text.start : {"]
    for crate, names in sorted(patterns.items()):
        wrapped = textwrap.wrap(" ".join(sorted(names)), 118, break_on_hyphens=False)
        # The program has its name in every object of its own link, so it is told apart by the dots around it.
        lines += [f"*.{crate}.*(" if crate == "majlis" else f"*{crate}-*(", *(f"  {line}" for line in wrapped), ")"]
    SCRIPT.write_text("\n".join([*lines, "} } INSERT BEFORE .text;", ""]))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
