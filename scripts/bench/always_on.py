#!/usr/bin/env python3
"""Replays a busy quarter of an hour at ten times its speed, a burst and a flood on a release build."""

import json
import math
import queue
import random
import statistics
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from desk import Call, Desk, Figures, desk, show, wait_until
from hooks import LINE, Send, add_source, chatter, connect, news_in
from model import Json, Reply

THINKING = 0.25
JOBS, CANCELLED, MESSAGES = 20, 4, 300
STEERING = {"follow-up", "ci", "cancel"}


@contextmanager
def served(script: Callable[[list[Json]], Reply]) -> Iterator[tuple[Desk, str]]:
    with desk(script) as at:
        add_source(at)
        with at.served() as (address, _):
            yield at, address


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

    with served(partial(replay.script, act)) as (at, address):
        replay.play(connect(address))
        wait_until(lambda: len(at.model.replies) >= JOBS)
        return replay.figures(at.model.replies)


def waiting() -> Figures:
    """An ordinary room. Each run takes all that came during the last, and starts its jobs together."""
    replay, inbox, results, room = Replay(), queue.SimpleQueue[str](), [], []

    def act(kind: str, job: int, number: int) -> Call | None:
        text = f"{kind} {job} {number}"
        if kind in {"done", "stopped"}:
            results.append((time.monotonic() + THINKING, text))
        return ("run_worker", {"task": text}) if kind == "job" else None

    with desk(partial(replay.script, act)) as at:
        threading.Thread(target=replay.play, args=[lambda _, text: inbox.put(text)], daemon=True).start()
        while replay.heard.total() < MESSAGES + JOBS:
            texts = "\n".join(inbox.get() for _ in range(max(1, inbox.qsize())))
            run = at.start("run", "--json", *room, *at.model_options, texts)
            room = ["--room", json.loads(run.communicate()[0].splitlines()[-1])["room"]]
    return replay.figures(results)


def burst() -> Figures:
    heard: Counter[int] = Counter()

    def script(messages: list[Json]) -> Reply:
        heard.update(number for _, _, number in news_in(messages))
        return Reply("<pass />", delay=1)

    with served(script) as (at, address):
        send, began = connect(address), time.monotonic()
        for number in range(400):
            time.sleep(max(0, began + number / 40 - time.monotonic()))
            send(f"thread-{number % 9}", f"chatter 0 {number}")
        time.sleep(5)
        return {"heard exactly once": list(heard.values()).count(1), "requests": len(at.model.arrivals)}


def flood(senders: int) -> Figures:
    count = 20_000
    with served(lambda _: Reply("<pass />", delay=1)) as (at, address):
        began = time.monotonic()
        chatter(address, count, senders)
        took = time.monotonic() - began
        assert json.loads(at.time("always", "log", "--json").output)[0]["number"] == count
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
    show((name, CASES[name]()) for name in sys.argv[1:] or CASES)
