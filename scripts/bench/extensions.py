#!/usr/bin/env python3
"""Times one answer with 500 skills and 10 connectors of 50 tools, beside one with none. It needs a release build."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from model import Model, Reply
from team import MAJLIS

RUNS = 41
ABOUT = "Prepares, checks and files the {} return for one region. Use it when the user names that return. " * 3


def serve_tools() -> None:
    fields = {f"field_{number}": {"type": "string", "description": "What to look for. " * 4} for number in range(6)}
    schema = {"type": "object", "properties": fields}
    tools = [{"name": f"tool_{n}", "description": ABOUT.format(n, n, n), "inputSchema": schema} for n in range(50)]
    about = {"name": "tools", "version": "1"}
    hello = {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": about}
    results = {"initialize": {"result": hello}, "tools/list": {"result": {"tools": tools}}}
    for request in map(json.loads, sys.stdin):
        if "id" in request:
            answer = results.get(request["method"], {"error": {"code": -32601, "message": "No such method"}})
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)


def majlis(home: Path, *args: str) -> float:
    environment = {**os.environ, "HOME": str(home), "MAJLIS_HOME": str(home / "data")}
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    began = time.monotonic()
    subprocess.run([MAJLIS, *args], cwd=home / "work", env=environment, check=True, **quiet)
    return time.monotonic() - began


def fill(home: Path) -> None:
    for number in range(500):
        folder = home / ("data/skills" if number % 2 else ".agents/skills") / f"return-{number}"
        folder.mkdir(parents=True)
        header = f"---\nname: return-{number}\ndescription: {ABOUT.format(number, number, number)}\n---\n"
        (folder / "SKILL.md").write_text(header + "Do the next step.\n" * 200)
    for number in range(10):
        majlis(home, "mcp", "add", f"server{number}", "--", sys.executable, str(Path(__file__).resolve()), "serve")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, Model(lambda _: Reply("Hello.")) as model:
        homes = [Path(scratch, name) for name in ["none", "many"]]
        for home in homes:
            (home / "work").mkdir(parents=True)
        fill(homes[1])
        task = ["run", "--base-url", model.url, "--model", "scripted", "Hello."]
        rounds = [[majlis(home, *task) for home in homes] for _ in range(RUNS)]
        for home, times, size in zip(homes, zip(*rounds), model.sizes):
            print(f"{home.name}: {statistics.median(times) * 1000:.1f} ms, first request {size / 1024:.1f} KiB")
        model.shutdown()


if __name__ == "__main__":
    serve_tools() if sys.argv[1:] == ["serve"] else main()
