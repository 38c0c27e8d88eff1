#!/usr/bin/env python3
"""Times each feature at a usual size and at ten times that, through the command line and the server."""

import json
import math
import random
import sqlite3
import statistics
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from desk import Cost, Desk, desk, processes_in, processor_seconds, wait_until
from hooks import add_source, chatter, connect, news_in
from model import Json, Reply
from workbook import write_workbook

Costs = Iterator[tuple[str, Cost]]
ENGLISH = ["budget", "meeting", "draft", "supplier", "quarter", "review", "contract", "invoice", "summary", "figure"]
WORDS = [*ENGLISH, "ميزانية", "اجتماع", "عقد", "فاتورة", "تقرير", "预算", "会议", "合同", "发票", "报告"]
dice = random.Random(10)


def prose(words: int, vocabulary: list[str] = WORDS) -> str:
    return " ".join(dice.choices(vocabulary, k=words))


def holding(cost: Cost, text: str) -> Cost:
    assert text in cost.output, cost.output[-600:]
    return cost


def fill_rooms(at: Desk, count: int) -> None:
    """Rooms of 21 messages: copies of a real one, each with words of its own."""
    (at.work / "note.txt").write_text(prose(150))
    reads = [Reply("PROSE", [("read_file", {"path": "note.txt", "start": start})]) for start in range(9)]
    report = json.loads(at.task([*reads, Reply("PROSE")]).output.splitlines()[-1])
    with closing(sqlite3.connect(at.home / "majlis.db")) as database, database:
        for table in ["rooms", "messages", "usage"]:
            rows = [json.dumps(row) for row in database.execute(f"SELECT * FROM {table}")]
            insert = f"INSERT INTO {table} VALUES ({','.join('?' * len(json.loads(rows[0])))})"
            for number in range(1, count):
                for row in rows:
                    for name in ["room", "run"]:
                        row = row.replace(report[name], f"{report[name][:-12]}{number:012}")
                    words = f"{prose(60)} mark{number}."
                    values = json.loads(row.replace("PROSE", words).replace("prose", words))
                    if table == "messages":
                        values[2] = str(uuid.uuid4())
                    database.execute(insert, values)


def rooms(at: Desk, count: int) -> Costs:
    fill_rooms(at, count)
    at.time("model", "set", *at.model_options)
    yield "one answer", at.task([])
    yield "list", at.time("rooms", "list")
    yield "search", holding(at.time("rooms", "list", "mark77."), "mark77")
    yield "usage by room", at.time("usage", "--by", "room")
    yield "checkup", at.time("doctor")
    yield "export", at.time("export", str(at.scratch / "export"))
    at.time("library", "meaning", "off")
    yield "first library search", holding(at.time("library", "search", "--json", "mark77"), "mark77")
    yield "next library search", holding(at.time("library", "search", "--json", "mark78"), "mark78")
    # The first code turns the link on.
    at.time("pair", "phone", "phone")
    member, began = at.beside("member"), time.monotonic()
    with at.served() as (address, _):
        yield "server's start", Cost(time.monotonic() - began)
        at.time("devices", "set", "--address", f"ws://{address}")
        member.time("team", "join", json.loads(at.time("pair", "--json", "member", "ana").output)["code"])
        yield "search through the server", holding(member.time("team", "rooms", "mark77."), "mark77")
        yield "one answer through the server", member.time("team", "say", "Hello.")


def sync(at: Desk, messages: int) -> Costs:
    fill_rooms(at, math.ceil(messages / 21))
    other, target = at.beside("other"), ["--folder", str(at.scratch / "drive")]
    (at.scratch / "drive").mkdir()
    began = time.monotonic()
    at.time("sync", "setup", *target)
    first = at.time("sync")
    yield "the first", Cost(time.monotonic() - began, first.processor, first.mib)
    phrase = at.time("sync", "phrase").output
    yield "restore on a new computer", other.time("sync", "join", *target, typed=phrase)
    holding(other.time("rooms", "list", "mark77."), "mark77")
    yield "with nothing new", at.time("sync")
    at.task([])
    yield "send one more run", at.time("sync")
    yield "take it in", other.time("sync")


def steps(at: Desk, count: int) -> Costs:
    def call(step: int) -> tuple[str, Json]:
        path = f"notes/{step // 2}.txt"
        return ("read_file", {"path": path}) if step % 2 else ("write_file", {"path": path, "content": prose(100)})

    run = at.task(map(call, range(count)), "--max-steps", str(2 * count))
    yield "writing and reading files", run
    yield "the last 50 rounds, each", Cost(statistics.mean(at.rounds()[-50:]))
    room = json.loads(run.output.splitlines()[-1])["room"]
    yield "report", at.time("report")
    yield "show the room", at.time("rooms", "show", room)
    yield "its diffs", at.time("rooms", "diff", room)
    yield "undo", at.time("undo", "--yes")
    assert not list(at.work.iterdir())
    yield "one more answer in the room", at.task([], "--room", room)


def files(at: Desk, count: int) -> Costs:
    texts = [prose(200) for _ in range(100)]
    for number in range(count):
        folder = at.work / f"client-{number // 2000}" / f"case-{number // 50}"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"letter-{number}.txt").write_text(f"{texts[number % 100]}\nmark{number}.\n")
    yield "one answer", at.task([])
    yield "find by name", at.task([("search_files", {"pattern": "letter-777.txt"})], expect="case-15")
    yield "search contents", at.task([("grep_files", {"pattern": "mark777\\."})], expect="letter-777")
    yield "search for a common word", at.task([("grep_files", {"pattern": "budget"})], expect="budget")
    commands = [("bash", {"command": f"echo {number} > new-{number}.txt"}) for number in range(40)]
    yield "first run that writes, by 40 commands", at.task(commands)
    yield "each command after its first", Cost(statistics.median(at.rounds()))
    yield "a later run, of one command", at.task([("bash", {"command": "touch later.txt"})])
    yield "move them all", at.task([("bash", {"command": "mkdir old && mv client-* old"})])
    yield "undo that", at.time("undo", "--yes")
    assert (at.work / "client-0/case-15/letter-777.txt").exists()
    at.time("library", "meaning", "off")
    yield "add to the library, by keywords", at.time("library", "add", str(at.work))
    yield "search it", holding(at.time("library", "search", "mark777"), "letter-777")


def pdf(at: Desk, pages: int) -> Costs:
    sections = (f"## Clause {n}\n\n" + "\n\n".join(prose(110, ENGLISH) for _ in range(5)) for n in range(pages))
    yield "write", at.task([("write_document", {"path": "book.pdf", "markdown": "\n\n".join(sections)})])
    yield "read", holding(at.time("read", "book.pdf"), f"[Page {pages}]")
    yield "read again", at.time("read", "book.pdf")
    yield "search", at.task([("grep_files", {"pattern": "Clause 77$"})], expect="Clause 77")
    at.time("library", "meaning", "off")
    yield "add to the library, by keywords", at.time("library", "add", "book.pdf")


def sheet(at: Desk, count: int) -> Costs:
    header = ["Invoice", "Date", "Client", "Amount", "Note"]
    rows = [
        [f"INV-{n}", f"2026-{n % 12 + 1:02}-{n % 28 + 1:02}", prose(1), f"{dice.uniform(1, 9999):.2f}", prose(2)]
        for n in range(count)
    ]
    (at.work / "bank.csv").write_text("\n".join(map(",".join, [header, *rows])))
    write_workbook(at.work / "ledger.xlsx", [header, *rows])
    yield "read an XLSX", holding(at.time("read", "ledger.xlsx"), rows[-1][0])
    yield "read a CSV", holding(at.time("read", "bank.csv"), rows[-1][0])
    read = ("read_file", {"path": "ledger.xlsx"})
    yield "a page of it, in a task", at.task([read], expect="INV-1")
    yield "search both", at.task([("grep_files", {"pattern": "INV-777 "})], expect="ledger.xlsx")
    yield "change a cell", at.task([read, ("edit_cells", {"path": "ledger.xlsx", "cells": "D7: 120"})], expect="120")
    tables = {"left": "ledger.xlsx", "right": "bank.csv", "key": "Invoice", "result": "result.csv"}
    reconcile = ("run_skill", {"name": "reconcile-tables", "arguments": tables})
    yield "reconcile the two, in Python", with_its_commands(at, lambda: at.task([reconcile], expect="conflict: 1,"))
    reference = at.scratch / "reference.csv"
    reference.write_text("\n".join(map(";".join, [header, *rows])))
    yield "check against a reference", at.task([], "--expect", f"bank.csv={reference}")


def triggers(at: Desk, count: int) -> Costs:
    heard: set[int] = set()

    def script(messages: list[Json]) -> Reply:
        heard.update(number for _, _, number in news_in(messages))
        return Reply("<pass />", delay=0.01)

    def until_heard(address: str, number: int) -> None:
        connect(address)("thread-1", f"chatter 0 {number}")
        wait_until(lambda: number in heard)

    add_source(at)
    at.model.script = script
    with at.served() as (address, server):
        began = time.monotonic()
        chatter(address, count, 16)
        wait_until(lambda: len(heard) == count, 600)
        yield "take them in, and route them", cost_since(began, server.pid)
    began = time.monotonic()
    with at.served() as (address, server):
        until_heard(address, count)
        yield "start, until the router has one more", cost_since(began, server.pid)
        began = time.monotonic()
        until_heard(address, count + 1)
        yield "the next", Cost(time.monotonic() - began)
    yield "the log", holding(at.time("always", "log"), f"chatter 0 {count}")
    yield "status", at.time("always", "status")


def peak_mib(process: int) -> float:
    return int(Path(f"/proc/{process}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def cost_since(began: float, process: int) -> Cost:
    return Cost(time.monotonic() - began, processor_seconds(process), peak_mib(process))


def with_its_commands(at: Desk, work: Callable[[], Cost]) -> Cost:
    """The memory is that of the largest process in the workspace."""
    peak = 0.0
    with ThreadPoolExecutor() as pool:
        task = pool.submit(work)
        while not task.done():
            with suppress(OSError, IndexError):
                peak = max([peak, *map(peak_mib, processes_in(at.work))])
            time.sleep(0.1)
    return Cost(task.result().seconds, mib=peak)


CASES: dict[Callable[[Desk, int], Costs], tuple[int, str]] = {
    rooms: (500, "rooms"),
    sync: (10_000, "messages to sync"),
    steps: (200, "steps in a run"),
    files: (20_000, "files"),
    pdf: (100, "pages of PDF"),
    sheet: (50_000, "rows"),
    triggers: (4_000, "triggers"),
}


def measure(case: Callable[[Desk, int], Costs], size: int) -> list[tuple[str, Cost]]:
    with desk() as at:
        return list(case(at, size))


def cells(cost: Cost) -> str:
    processor, mib = (f"{cost.processor:.2f}" if cost.processor is not None else ""), f"{cost.mib:.0f}" if cost.mib else ""
    return f"{cost.seconds:.3g} | {processor} | {mib}"


if __name__ == "__main__":
    print("| input | work | s | processor, s | MiB | at ten times: s | processor, s | MiB |\n|---|---" + "|--:" * 6 + "|")
    for case, (size, unit) in CASES.items():
        if case.__name__ in sys.argv[1:] or not sys.argv[1:]:
            name = f"{size:,} {unit}"
            for (work, usual), (_, large) in zip(measure(case, size), measure(case, 10 * size)):
                print(f"| {name} | {work} | {cells(usual)} | {cells(large)} |", flush=True)
                name = ""
