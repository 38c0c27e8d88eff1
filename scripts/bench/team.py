#!/usr/bin/env python3
"""Times many workers at once, and Stop."""

import signal
import statistics
import time
from collections.abc import Callable
from functools import partial

from desk import Call, Figures, desk, processes_in, show, wait_until
from model import Json, Reply

RUNS = 5


def room(call: Call, count: int, worker: Reply) -> Callable[[list[Json]], Reply]:
    """The commander makes the call `count` times in one reply."""

    def script(messages: list[Json]) -> Reply:
        if not messages[0]["content"].startswith("You are the commander"):
            return worker
        return Reply("Done.") if len(messages) > 2 else Reply(calls=[call] * count)

    return script


def dispatch(call: Call, count: int) -> Figures:
    with desk(room(call, count, Reply("A result. " * 100, delay=1))) as at:
        cost = at.time("run", *at.model_options, "Go.")
        ended = time.monotonic()
        assert len(at.model.arrivals) == count + 2
        return {"first request to exit, s": ended - at.model.arrivals[0], "peak memory, MiB": cost.mib}


def stop() -> Figures:
    command = Reply(calls=[("bash", {"command": "touch $RANDOM; sleep 300; true"})])
    script = room(("run_worker", {"task": "Wait."}), 32, command)
    with desk(script) as at, at.start("run", *at.model_options, "Go.") as process:
        wait_until(lambda: list(processes_in(at.work).values()).count("sleep") == 32)
        asked, pressed = len(at.model.arrivals), time.monotonic()
        process.send_signal(signal.SIGINT)
        wait_until(lambda: not processes_in(at.work).keys() - {process.pid})
        gone = time.monotonic()
        process.wait()
        return {
            "until no child is left, s": gone - pressed,
            "until exit, s": time.monotonic() - pressed,
            "later requests": len(at.model.arrivals) - asked,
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
        show([(name, {figure: statistics.median(run[figure] for run in runs) for figure in runs[0]})])
