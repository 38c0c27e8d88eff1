#!/usr/bin/env python3
"""Replays a busy quarter of an hour at ten times its speed, a burst and a flood on a release build."""

import http.client
import json
import math
import os
import queue
import random
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path

from model import Json, Model, Reply
from team import MAJLIS, Figures

TOKEN = "stand-in-token-0123456789"
THINKING = 0.25
JOBS, CANCELLED, MESSAGES = 20, 4, 300
# A message is its kind, its job and its own number, as in "follow-up 3 117".
LINE = re.compile(r"^(?:> )?(job|chatter|follow-up|ci|cancel|done|stopped) (\d+) (\d+)$", re.MULTILINE)
STEERING = {"follow-up", "ci", "cancel"}
Call = tuple[str, Json]
Send = Callable[[str, str], None]


def news_in(messages: list[Json]) -> list[tuple[str, int, int]]:
    unanswered = list(takewhile(lambda message: message["role"] != "assistant", reversed(messages)))
    found = LINE.findall("\n".join(message["content"] for message in reversed(unanswered)))
    return [(kind, int(job), int(number)) for kind, job, number in found]


def connect(address: str) -> Send:
    connection = http.client.HTTPConnection(address)

    def send(thread: str, text: str) -> None:
        event = json.dumps({"id": text, "thread": thread, "sender": "ana", "text": text}).encode()
        connection.request("POST", "/hooks/team", event, {"Authorization": f"Bearer {TOKEN}"})
        with connection.getresponse() as answer:
            assert answer.status == 202, answer.read()
            answer.read()

    return send


@contextmanager
def home(script: Callable[[list[Json]], Reply]) -> Iterator[tuple[Model, Callable[..., subprocess.Popen[str]]]]:
    with tempfile.TemporaryDirectory() as scratch, Model(script) as model:
        data, work = Path(scratch, "data"), Path(scratch, "work")
        data.mkdir()
        work.mkdir()
        source = f"name = 'team'\nkind = 'webhook'\nallow = ['ana']\nreply_url = '{model.url}/replies'"
        (data / "config.toml").write_text(f"[[source]]\n{source}\n")
        environment = {**os.environ, "MAJLIS_HOME": str(data), "MAJLIS_TOKEN": TOKEN}
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        yield model, lambda *args: subprocess.Popen([MAJLIS, *args], cwd=work, env=environment, text=True, **streams)
        model.shutdown()


@contextmanager
def served(model: Model, start: Callable[..., subprocess.Popen[str]]) -> Iterator[str]:
    with start("serve", "--listen", "127.0.0.1:0", "--base-url", model.url, "--model", "scripted") as process:
        try:
            yield process.stdout.readline().split("//")[1].strip()
        finally:
            process.terminate()


class Replay:
    """The messages, the scripted model that answers them, and what became of each."""

    def __init__(self) -> None:
        pick = random.Random(8)
        self.lengths = [pick.randint(15, 30) for _ in range(JOBS)]
        starts = sorted(pick.uniform(0, 60) for _ in range(JOBS))
        self.messages = [(start, "job", job) for job, start in enumerate(starts)]
        cancelled = pick.sample(range(JOBS), CANCELLED)
        self.messages += [(starts[job] + self.lengths[job] * 0.7, "cancel", job) for job in cancelled]
        while len(self.messages) < MESSAGES:
            kind, job = pick.choice(["chatter", "chatter", "follow-up", "ci"]), pick.randrange(JOBS)
            self.messages.append((starts[job] + pick.uniform(2, self.lengths[job] * 0.65), kind, job))
        self.messages.sort()
        self.sent: dict[int, float] = {}
        self.reached: dict[int, float] = {}
        self.heard: Counter[str] = Counter()
        self.workers: dict[int, str] = {}
        self.requests = self.uncaused = 0

    def play(self, send: Send) -> None:
        began = time.monotonic()
        for number, (at, kind, job) in enumerate(self.messages):
            time.sleep(max(0, began + at - time.monotonic()))
            self.sent[number] = time.monotonic()
            send({"chatter": "general", "ci": f"ci-{job}"}.get(kind, f"job-{job}"), f"{kind} {job} {number}")

    def script(self, act: Callable[[str, int, int], Call | None], messages: list[Json]) -> Reply:
        news = news_in(messages)
        if not messages[0]["content"].startswith(("You are the router", "You are the commander")):
            return self.work(messages, news)
        self.requests += 1
        self.uncaused += not news and messages[-1]["role"] != "tool"
        self.heard.update(kind for kind, _, _ in news)
        calls = [call for item in news if (call := act(*item))]
        return Reply("" if calls else "<pass />", calls, THINKING)

    def work(self, messages: list[Json], news: list[tuple[str, int, int]]) -> Reply:
        """A job is so many steps of a second each."""
        _, job, number = news_in(messages[:2])[0]
        self.reached.update((number, time.monotonic()) for kind, _, number in news if kind in STEERING)
        step = sum(message["role"] == "assistant" for message in messages) + 1
        if any(kind == "cancel" for kind, _, _ in news):
            return Reply(f"stopped {job} {number}")
        if step >= self.lengths[job]:
            return Reply(f"done {job} {number}", delay=1)
        return Reply(calls=[("bash", {"command": f"echo step {step}"})], delay=1)

    def figures(self, results: list[tuple[float, str]]) -> Figures:
        ends = [(at, *LINE.findall(text)[0]) for at, text in results]
        ratios = [(at - self.sent[int(n)]) / self.lengths[int(job)] for at, kind, job, n in ends if kind == "done"]
        waits = [at - self.sent[number] for number, at in self.reached.items()]
        return {
            "time to finish over the job's own, median": statistics.median(ratios),
            "the same, 95th percentile": sorted(ratios)[math.ceil(len(ratios) * 0.95) - 1],
            "jobs that were cancelled in time": len(ends) - len(ratios),
            "follow-ups, CI results and cancellations": sum(kind in STEERING for _, kind, _ in self.messages),
            "  that reached their job": len(waits),
            "  their mean wait, s": statistics.mean(waits) if waits else math.nan,
            "  that the router or agent had to read": sum(self.heard[kind] for kind in STEERING),
            "its requests": self.requests,
            "  with neither a message nor a result": self.uncaused,
        }


def routed(passes_through: bool) -> Figures:
    replay = Replay()

    def act(kind: str, job: int, number: int) -> Call | None:
        text, thread = f"{kind} {job} {number}", f"team/job-{job}"
        if kind == "job":
            replay.workers[job] = f"worker-{len(replay.workers) + 1}"
            threads = [thread, f"team/ci-{job}"] if passes_through else []
            return "run_worker", {"task": text, "for": thread, "subscribe": threads}
        if kind in STEERING:
            return "tell_worker", {"job": replay.workers[job], "text": text}
        return None if kind == "chatter" else ("reply", {"thread": thread, "text": text})

    with home(partial(replay.script, act)) as (model, start), served(model, start) as address:
        replay.play(connect(address))
        while len(model.replies) < JOBS:
            time.sleep(0.1)
        return replay.figures(model.replies)


def waiting() -> Figures:
    """An ordinary room. Each run takes all that came during the last, and starts its jobs together."""
    replay, inbox, results, room = Replay(), queue.SimpleQueue[str](), [], []

    def act(kind: str, job: int, number: int) -> Call | None:
        text = f"{kind} {job} {number}"
        if kind in {"done", "stopped"}:
            results.append((time.monotonic() + THINKING, text))
        return ("run_worker", {"task": text}) if kind == "job" else None

    with home(partial(replay.script, act)) as (model, start):
        threading.Thread(target=replay.play, args=[lambda _, text: inbox.put(text)], daemon=True).start()
        while replay.heard.total() < MESSAGES + JOBS:
            texts = "\n".join(inbox.get() for _ in range(max(1, inbox.qsize())))
            run = start("run", "--json", *room, "--base-url", model.url, "--model", "scripted", texts)
            room = ["--room", json.loads(run.communicate()[0].splitlines()[-1])["room"]]
    return replay.figures(results)


def burst() -> Figures:
    heard: Counter[int] = Counter()

    def script(messages: list[Json]) -> Reply:
        heard.update(number for _, _, number in news_in(messages))
        return Reply("<pass />", delay=1)

    with home(script) as (model, start), served(model, start) as address:
        send, began = connect(address), time.monotonic()
        for number in range(400):
            time.sleep(max(0, began + number / 40 - time.monotonic()))
            send(f"thread-{number % 9}", f"chatter 0 {number}")
        time.sleep(5)
        return {"heard exactly once": list(heard.values()).count(1), "requests": len(model.arrivals)}


def flood(senders: int) -> Figures:
    count = 20_000

    def send_share(address: str, first: int) -> None:
        send = connect(address)
        for number in range(first, count, senders):
            send(f"thread-{number % 50}", f"chatter 0 {number}")

    with home(lambda _: Reply("<pass />", delay=1)) as (model, start), served(model, start) as address:
        began = time.monotonic()
        with ThreadPoolExecutor(senders) as pool:
            list(pool.map(partial(send_share, address), range(senders)))
        took = time.monotonic() - began
        assert json.loads(start("always", "log", "--json").communicate()[0])[0]["number"] == count
        return {"stored a second": count / took}


CASES: dict[str, Callable[[], Figures]] = {
    "router": partial(routed, True),
    "no-pass-through": partial(routed, False),
    "one-agent": waiting,
    "burst": burst,
    "flood-1": partial(flood, 1),
    "flood-16": partial(flood, 16),
}

if __name__ == "__main__":
    for name in sys.argv[1:] or CASES:
        for figure, value in CASES[name]().items():
            print(f"{name:18}{figure:46}{value:10.5g}", flush=True)
