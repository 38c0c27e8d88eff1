#!/usr/bin/env python3
"""Times one answer with 500 skills and 10 connectors of 50 tools, beside one with none."""

import json
import statistics
import sys
from pathlib import Path

from desk import Desk, desk, show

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


def fill(at: Desk) -> None:
    for number in range(500):
        folder = at.scratch / ("data/skills" if number % 2 else ".agents/skills") / f"return-{number}"
        folder.mkdir(parents=True)
        header = f"---\nname: return-{number}\ndescription: {ABOUT.format(number, number, number)}\n---\n"
        (folder / "SKILL.md").write_text(header + "Do the next step.\n" * 200)
    for number in range(10):
        at.time("mcp", "add", f"server{number}", "--", sys.executable, str(Path(__file__).resolve()), "serve")


def main() -> None:
    with desk() as none, desk() as many:
        fill(many)
        rounds = [[at.time("run", *at.model_options, "Hello.").seconds for at in (none, many)] for _ in range(RUNS)]
        for name, at, times in zip(["none", "many"], [none, many], zip(*rounds)):
            show([(name, {"one answer, ms": statistics.median(times) * 1000, "first request, KiB": at.model.sizes[0] / 1024})])


if __name__ == "__main__":
    serve_tools() if sys.argv[1:] == ["serve"] else main()
