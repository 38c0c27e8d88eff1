#!/usr/bin/env python3
"""Times a team of one, two and three servers on 200 rooms, and the death of one. It needs Debian's PostgreSQL."""

import os
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from desk import Figures, desk, processor_seconds, show, wait_until
from hooks import add_source, connect, news_in
from model import Json, Reply

ROOMS, STEPS = 200, 40
PROGRAMS = max(Path("/usr/lib/postgresql").glob("*/bin"))


@contextmanager
def postgres() -> Iterator[tuple[str, int]]:
    with tempfile.TemporaryDirectory() as folder, socket.socket() as free:
        user = 65534 if os.getuid() == 0 else os.getuid()
        os.chown(folder, user, -1)
        options = {"cwd": folder, "user": user, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run([PROGRAMS / "initdb", *["-D", "data", "-U", "majlis", "-A", "trust", "-E", "UTF8"]], check=True, **options)
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
        free.close()
        url = f"postgres://majlis@127.0.0.1:{port}/postgres"
        with subprocess.Popen([PROGRAMS / "postgres", "-D", "data", "-k", "", "-p", str(port)], **options) as server:
            wait_until(lambda: subprocess.call([PROGRAMS / "pg_isready", "-d", url], **options) == 0)
            try:
                yield url, server.pid
            finally:
                server.send_signal(3)


class Rooms:
    """Each is a job whose first request is held until all have begun."""

    def __init__(self) -> None:
        self.go = threading.Event()
        self.held: list[int] = []
        self.done: list[int] = []

    def script(self, messages: list[Json]) -> Reply:
        if messages[0]["content"].startswith("You are the router"):
            jobs = [{"task": f"job {job} 0"} for kind, job, _ in news_in(messages) if kind == "job"]
            return Reply("" if jobs else "<pass />", [("run_worker", job) for job in jobs])
        job, step = news_in(messages[:2])[0][1], len(messages) // 2
        if not self.go.is_set():
            self.held.append(job)
            self.go.wait()
        if step < STEPS:
            return Reply(calls=[("search_files", {"pattern": f"step-{step}"})])
        self.done.append(job)
        return Reply("Done.")


@contextmanager
def team(count: int) -> Iterator[tuple[Rooms, tuple[subprocess.Popen[str], ...], int]]:
    rooms = Rooms()
    with ExitStack() as stack:
        url, database = stack.enter_context(postgres())
        at = stack.enter_context(desk(rooms.script))
        add_source(at)
        addresses, servers = zip(*(stack.enter_context(at.served("--database", url)) for _ in range(count)))
        senders = [connect(address) for address in addresses]
        for job in range(ROOMS):
            senders[job % count]("jobs", f"job {job} 0")
        wait_until(lambda: len(set(rooms.held)) == ROOMS)
        yield rooms, servers, database


def steps(count: int) -> Figures:
    with team(count) as (rooms, servers, database):

        def spent() -> list[float]:
            own = sum(processor_seconds(server.pid) for server in servers)
            return [time.monotonic(), own, processor_seconds(database), time.process_time()]

        before = spent()
        rooms.go.set()
        wait_until(lambda: len(set(rooms.done)) == ROOMS)
        took, *shares = ((now - then) / (ROOMS * STEPS) for now, then in zip(spent(), before))
        names = [f"processor ms a step, {name}" for name in ["Majlis", "PostgreSQL", "the scripted model"]]
        return {"steps a second": 1 / took, **{name: share * 1000 for name, share in zip(names, shares)}}


def death() -> Figures:
    with team(3) as (rooms, servers, _):
        servers[0].kill()
        killed = last = time.monotonic()
        seen = ROOMS
        while time.monotonic() < last + 15:
            if len(rooms.held) > seen:
                seen, last = len(rooms.held), time.monotonic()
            time.sleep(0.02)
        rooms.go.set()
        wait_until(lambda: len(set(rooms.done)) == ROOMS)
        return {"rooms that moved": seen - ROOMS, "until the last went on, s": last - killed}


if __name__ == "__main__":
    show((f"servers: {count}", steps(count)) for count in (1, 2, 3))
    show([("one killed", death())])
