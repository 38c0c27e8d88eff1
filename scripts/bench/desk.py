"""A data folder, a workspace and a scripted model, in which `majlis` is timed.

Processor time and memory are those of Majlis and its parsers. The commands of its agents are not its children.
"""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from model import Json, Model, Reply

MAJLIS = os.environ.get("MAJLIS_BIN", Path(__file__).resolve().parents[2] / "target/release/majlis")
Call = tuple[str, Json]
Figures = dict[str, float]


@dataclass
class Cost:
    seconds: float
    processor: float | None = None
    mib: float | None = None
    output: str = ""


def wait_until(condition: Callable[[], object], limit: float = 120) -> None:
    deadline = time.monotonic() + limit
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting after {limit} s")
        time.sleep(0.005)


def processor_seconds(process: int) -> float:
    """Its living children's too."""
    total = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields = stat.read_text().rsplit(")", 1)[1].split()
            if process in (int(stat.parent.name), int(fields[1])):
                total += int(fields[11]) + int(fields[12])
    return total / os.sysconf("SC_CLK_TCK")


def processes_in(folder: Path) -> dict[int, str]:
    found = {}
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (entry / "cwd").readlink() == folder:
                found[int(entry.name)] = (entry / "comm").read_text().strip()
    return found


class Desk:
    def __init__(self, scratch: Path, model: Model, home: str = "data") -> None:
        self.scratch, self.model = scratch, model
        self.home, self.work = scratch / home, scratch / "work"
        self.home.mkdir()
        self.work.mkdir(exist_ok=True)
        self.environment = {**os.environ, "HOME": str(scratch), "MAJLIS_HOME": str(self.home)}
        self.model_options = ["--base-url", model.url, "--model", "scripted"]

    def beside(self, home: str) -> "Desk":
        """Another computer."""
        return Desk(self.scratch, self.model, home)

    def time(self, *args: str, typed: str = "") -> Cost:
        # GNU time stands between, or the peak would include this interpreter's.
        figures = self.scratch / "figures"
        command = ["/usr/bin/time", "--format", "%U %S %M", "--output", figures, MAJLIS, *args]
        with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
            began = time.monotonic()
            streams = {"input": typed, "stdout": output, "stderr": errors}
            status = subprocess.run(command, cwd=self.work, env=self.environment, text=True, check=False, **streams)
            took = time.monotonic() - began
            output.seek(0)
            errors.seek(0)
            assert status.returncode == 0, f"majlis {args[0]} gave {status.returncode}: {errors.read()[-600:]}"
            user, system, peak = map(float, figures.read_text().split())
            return Cost(took, user + system, peak / 1024, output.read())

    def task(self, replies: Iterable[Reply | Call], *options: str, expect: str = "") -> Cost:
        """The model gives these replies and then answers. `expect` must be in the last tool's result."""
        remaining, last = iter(replies), [""]

        def script(messages: list[Json]) -> Reply:
            last[0] = str(messages[-1]["content"])
            reply = next(remaining, Reply("Done."))
            return reply if isinstance(reply, Reply) else Reply(calls=[reply])

        self.model.script = script
        self.model.arrivals.clear()
        cost = self.time("run", "--json", *self.model_options, *options, "Go on.")
        states = {operation["state"] for operation in json.loads(cost.output.splitlines()[-1])["operations"]}
        assert states <= {"done"} and expect in last[0], last[0][:600]
        return cost

    def rounds(self) -> list[float]:
        """The seconds between the last task's requests."""
        return [later - earlier for earlier, later in zip(self.model.arrivals, self.model.arrivals[1:])]

    def start(self, *args: str) -> subprocess.Popen[str]:
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        return subprocess.Popen([MAJLIS, *args], cwd=self.work, env=self.environment, text=True, **streams)

    @contextmanager
    def served(self, *options: str) -> Iterator[tuple[str, subprocess.Popen[str]]]:
        """A running `majlis serve`, and its address."""
        with self.start("serve", "--listen", "127.0.0.1:0", *self.model_options, *options) as process:
            try:
                yield process.stdout.readline().split("//")[1].strip(), process
            finally:
                process.terminate()
                try:
                    process.wait(30)
                finally:
                    process.kill()


@contextmanager
def desk(script: Callable[[list[Json]], Reply] = lambda _: Reply("Done.")) -> Iterator[Desk]:
    with tempfile.TemporaryDirectory() as scratch, Model(script) as model:
        try:
            yield Desk(Path(scratch), model)
        finally:
            model.shutdown()


def show(cases: Iterable[tuple[str, Figures]]) -> None:
    for name, figures in cases:
        for figure, value in figures.items():
            print(f"{name:28}{figure:46}{value:10.5g}", flush=True)
