"""A webhook source, and messages for it that a scripted model can recognise."""

import http.client
import json
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile

from desk import Desk
from model import Json

TOKEN = "stand-in-token-0123456789"
# A message is its kind, its job and its own number, as in "follow-up 3 117".
LINE = re.compile(r"^(?:> )?(job|chatter|follow-up|ci|cancel|done|stopped) (\d+) (\d+)$", re.MULTILINE)
Send = Callable[[str, str], None]


def add_source(at: Desk) -> None:
    source = f"name = 'team'\nkind = 'webhook'\nallow = ['ana']\nreply_url = '{at.model.url}/replies'"
    (at.home / "config.toml").write_text(f"[[source]]\n{source}\ndaily_tokens = 1_000_000_000\n")
    at.environment["MAJLIS_TOKEN"] = TOKEN


def news_in(messages: list[Json]) -> list[tuple[str, int, int]]:
    unanswered = list(takewhile(lambda message: message["role"] != "assistant", reversed(messages)))
    found = LINE.findall("\n".join(message["content"] for message in reversed(unanswered)))
    return [(kind, int(job), int(number)) for kind, job, number in found]


def connect(address: str) -> Send:
    connection = http.client.HTTPConnection(address, timeout=60)

    def send(thread: str, text: str) -> None:
        event = json.dumps({"id": text, "thread": thread, "sender": "ana", "text": text}).encode()
        connection.request("POST", "/hooks/team", event, {"Authorization": f"Bearer {TOKEN}"})
        with connection.getresponse() as answer:
            assert answer.status == 202, answer.read()
            answer.read()

    return send


def chatter(address: str, count: int, senders: int) -> None:
    def send_share(first: int) -> None:
        send = connect(address)
        for number in range(first, count, senders):
            send(f"thread-{number % 50}", f"chatter 0 {number}")

    with ThreadPoolExecutor(senders) as pool:
        list(pool.map(send_share, range(senders)))
