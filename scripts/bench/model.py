"""A Chat Completions server on loopback, whose replies come from a function. Its embeddings are random.

It also keeps what a webhook source sends to `/replies`.
"""

import json
import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]
VECTOR_LENGTH = 384
NUMBERS = [str(number) for number in range(-99, 100)]


@dataclass
class Reply:
    text: str = ""
    calls: list[tuple[str, Json]] = field(default_factory=list)
    delay: float = 0


class Model(ThreadingHTTPServer):
    request_queue_size = 256
    daemon_threads = True

    def __init__(self, script: Callable[[list[Json]], Reply]) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.script = script
        self.arrivals: list[float] = []
        self.sizes: list[int] = []
        self.replies: list[tuple[float, str]] = []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Model

    def log_message(self, *_: object) -> None:
        pass

    def do_GET(self) -> None:
        self.answer("application/json", json.dumps({"data": [{"id": "scripted"}]}))

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path.endswith("/embeddings"):
            vectors = (",".join(random.choices(NUMBERS, k=VECTOR_LENGTH)) for _ in request["input"])
            entries = ",".join(f'{{"embedding":[{vector}]}}' for vector in vectors)
            return self.answer("application/json", f'{{"data":[{entries}]}}')
        if self.path.endswith("/replies"):
            self.server.replies.append((time.monotonic(), request["text"]))
            return self.answer("application/json", "{}")
        reply = Reply("A title")
        if request.get("tools"):
            self.server.arrivals.append(time.monotonic())
            self.server.sizes.append(int(self.headers["Content-Length"]))
            reply = self.server.script(request["messages"])
        time.sleep(reply.delay)
        calls = [
            {"index": index, "function": {"name": name, "arguments": json.dumps(arguments)}}
            for index, (name, arguments) in enumerate(reply.calls)
        ]
        choice = {"index": 0, "delta": {"content": reply.text, "tool_calls": calls}, "finish_reason": "stop"}
        self.answer("text/event-stream", f"data: {json.dumps({'choices': [choice]})}\n\ndata: [DONE]\n\n")

    def answer(self, kind: str, body: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body.encode())))
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(body.encode())
