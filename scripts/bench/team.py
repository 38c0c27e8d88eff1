#!/usr/bin/env python3
"""Times many workers at once, and Stop. It needs Linux and `cargo build --release -p majlis`."""

import os
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from model import Json, Model, Reply

MAJLIS = os.environ.get("MAJLIS_BIN", Path(__file__).resolve().parents[2] / "target/release/majlis")
RUNS = 5
Figures = dict[str, float]


@contextmanager
def room(call: tuple[str, Json], count: int, worker: Reply) -> Iterator[tuple[Model, subprocess.Popen[bytes], Path]]:
    """The commander makes the call `count` times in one reply."""

    def script(messages: list[Json]) -> Reply:
        if not messages[0]["content"].startswith("You are the commander"):
            return worker
        return Reply("Done.") if len(messages) > 2 else Reply(calls=[call] * count)

    with tempfile.TemporaryDirectory() as scratch, Model(script) as model:
        work = Path(scratch, "work")
        work.mkdir()
        command = [MAJLIS, "run", "--base-url", model.url, "--model", "scripted", "Go."]
        environment = {**os.environ, "MAJLIS_HOME": f"{scratch}/data"}
        quiet = subprocess.DEVNULL
        with subprocess.Popen(command, cwd=work, env=environment, stdin=quiet, stdout=quiet, stderr=quiet) as process:
            yield model, process, work
        model.shutdown()


def dispatch(call: tuple[str, Json], count: int) -> Figures:
    with room(call, count, Reply("A result. " * 100, delay=1)) as (model, process, _):
        _, status, usage = os.wait4(process.pid, 0)
        ended = time.monotonic()
        assert status == 0 and len(model.arrivals) == count + 2
        return {"first request to exit, s": ended - model.arrivals[0], "peak memory, MiB": usage.ru_maxrss / 1024}


def processes_in(folder: Path) -> dict[int, str]:
    found = {}
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (entry / "cwd").readlink() == folder:
                found[int(entry.name)] = (entry / "comm").read_text().strip()
    return found


def stop() -> Figures:
    command = Reply(calls=[("bash", {"command": "touch $RANDOM; sleep 300; true"})])
    with room(("run_worker", {"task": "Wait."}), 32, command) as (model, process, work):
        while list(processes_in(work).values()).count("sleep") < 32:
            assert process.poll() is None
            time.sleep(0.01)
        asked, pressed = len(model.arrivals), time.monotonic()
        process.send_signal(signal.SIGINT)
        while processes_in(work).keys() - {process.pid}:
            time.sleep(0.002)
        gone = time.monotonic()
        process.wait()
        return {
            "until no child is left, s": gone - pressed,
            "until exit, s": time.monotonic() - pressed,
            "later requests": len(model.arrivals) - asked,
        }


CASES: dict[str, Callable[[], Figures]] = {
    "32 workers, 1 s each": partial(dispatch, ("run_worker", {"task": "Count."}), 32),
    "32 dispatches to one agent": partial(dispatch, ("dispatch_to", {"agent": "analyst", "task": "Count."}), 32),
    "320 workers, in 10 waves": partial(dispatch, ("run_worker", {"task": "Count."}), 320),
    "Stop, with 32 commands": stop,
}

if __name__ == "__main__":
    for name, case in CASES.items():
        runs = [case() for _ in range(RUNS)]
        for figure in runs[0]:
            values = [run[figure] for run in runs]
            print(f"{name:28}{figure:28}median {statistics.median(values):7.3f}   worst {max(values):7.3f}")
