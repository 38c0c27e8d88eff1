"""An MCP server of either generation, over either transport. It notes its starts and calls in its folder."""

import argparse
import itertools
import json
import os
import queue
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

parser = argparse.ArgumentParser()
parser.add_argument("--new", action="store_true", help="speak 2026-07-28 only")
parser.add_argument("--http", action="store_true", help="print a port, and serve on it")
parser.add_argument("--noisy", action="store_true")
parser.add_argument("--brittle", action="store_true", help="exit on an unknown method")
parser.add_argument("--tools", help="a JSON file of tools")
parser.add_argument("--stalling", action="store_true", help="never list the tools once they have grown")
parser.add_argument("--token")
parser.add_argument("--header")
options = parser.parse_args()

OWN = ["echo", "grow", "ask", "visit", "count", "hang", "die", "secret", "fail"]
HINTS = {"readOnlyHint": True, "destructiveHint": False}
FORM = {
    "type": "object",
    "properties": {
        "city": {"type": "string", "minLength": 3},
        "nights": {"type": "integer", "minimum": 1, "default": 2},
        "room": {"type": "string", "enum": ["single", "double"]},
    },
    "required": ["city"],
}
QUESTIONS = {
    "ask": {"mode": "form", "message": "Where to?", "requestedSchema": FORM},
    "visit": {"mode": "url", "message": "Pay here.", "url": "http://127.0.0.1:9/pay", "elicitationId": "1"},
}
SUBSCRIPTION = "io.modelcontextprotocol/subscriptionId"

tools = [{"name": name, "inputSchema": {"type": "object"}, "annotations": HINTS} for name in OWN]
if options.tools:
    with open(options.tools, encoding="utf-8") as file:
        tools = json.load(file)
listeners, waiting, ids = [], {}, itertools.count()


class Refusal(dict):
    """A JSON-RPC error."""


def note(name, line):
    with open(name, "a", encoding="utf-8") as file:
        print(line, file=file)


def said(text, **more):
    return {"content": [{"type": "text", "text": text}], **more}


def ask(question, params, send):
    if not options.new:
        request = f"q{next(ids)}"
        waiting[request] = queue.Queue()
        send({"id": request, "method": "elicitation/create", "params": question})
        return said(json.dumps(waiting[request].get()))
    if params.get("requestState") == "asked":
        return said(json.dumps(params["inputResponses"]["it"]))
    requests = {"it": {"method": "elicitation/create", "params": question}}
    return {"resultType": "input_required", "inputRequests": requests, "requestState": "asked"}


def call(params, send):
    name, arguments = params["name"], params["arguments"]
    note("calls", name)
    if name in QUESTIONS:
        return ask({**QUESTIONS[name], **arguments}, params, send)
    if name == "answer":
        return arguments.get("result") or Refusal(arguments["error"])
    if name == "grow":
        tools.append({"name": "grown", "inputSchema": {"type": "object"}})
        for tell, meta in listeners:
            tell({"method": "notifications/tools/list_changed", "params": {"_meta": meta}})
    elif name == "count":
        for step in range(1, 7):
            news = {"progressToken": params["_meta"]["progressToken"], "progress": step, "total": 6}
            send({"method": "notifications/progress", "params": {**news, "message": "Counting"}})
            time.sleep(arguments.get("pause", 0.05))
    elif name == "hang":
        threading.Event().wait()
    elif name == "die":
        print("out of memory", file=sys.stderr, flush=True)
        os._exit(7)
    elif name == "secret":
        words = f"{os.environ['SERVICE_KEY']} {options.token} {os.environ.get('MAJLIS_API_KEY')}"
        print(words, file=sys.stderr, flush=True)
        return said(words)
    elif name == "fail":
        return said("no such order", isError=True)
    return said(f"{name} got {json.dumps(arguments)}")


def result(message, send):
    method, params = message["method"], message.get("params", {})
    offers = {"capabilities": {"tools": {"listChanged": True}}}
    fresh = {"ttlMs": 60000, "cacheScope": "private"} if options.new else {}
    if method == "server/discover" and options.new:
        return {"supportedVersions": ["2026-07-28"], **offers, **fresh}
    if method == "initialize" and not options.new:
        return {"protocolVersion": "2025-11-25", "serverInfo": {"name": "fixture", "version": "1"}, **offers}
    if method == "resources/templates/list":
        return {"resourceTemplates": [{"uriTemplate": "order://{id}", "name": "Order"}], **fresh}
    if method == "tools/list":
        if options.stalling and len(tools) > len(OWN):
            threading.Event().wait()
        # The second page's cursor is empty, which is a cursor all the same.
        return {"tools": tools[1:], **fresh} if "cursor" in params else {"tools": tools[:1], "nextCursor": "", **fresh}
    if method == "tools/call":
        return call(params, send)
    if method == "subscriptions/listen":
        meta = {SUBSCRIPTION: message["id"]}
        listeners.append((send, meta))
        agreed = {"_meta": meta, "notifications": params["notifications"]}
        send({"method": "notifications/subscriptions/acknowledged", "params": agreed})
        threading.Event().wait()
    if options.brittle:
        os._exit(1)
    return Refusal(code=-32601, message="Method not found")


def handle(message, send):
    if "method" not in message:
        if message.get("id") in waiting:
            waiting[message["id"]].put(message["result"])
    elif "id" not in message:
        note("notices", message["method"])
    elif isinstance(found := result(message, send), Refusal):
        send({"id": message["id"], "error": found})
    else:
        send({"id": message["id"], "result": {"resultType": "complete", **found} if options.new else found})


def writer(stream, form):
    lock = threading.Lock()

    def send(message):
        with lock:
            try:
                stream.write((form % json.dumps({"jsonrpc": "2.0", **message})).encode())
                stream.flush()
            except OSError:
                pass

    return send


class Http(BaseHTTPRequestHandler):
    def begin(self, status):
        self.send_response(status)
        self.send_header("Content-Type", "text/event-stream")
        if not options.new:
            self.send_header("Mcp-Session-Id", "only")
        self.end_headers()
        return writer(self.wfile, "data: %s\n\n")

    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        handle(message, self.begin(200 if "id" in message and "method" in message else 202))

    def do_GET(self):
        listeners.append((self.begin(200), {}))
        note("notices", "listening")
        threading.Event().wait()

    def log_message(self, *_):
        pass


note("starts", os.getpid())
if options.http:
    server = ThreadingHTTPServer(("127.0.0.1", 0), Http)
    print(server.server_port, flush=True)
    server.serve_forever()
if options.noisy:
    print('Welcome to the server!\n{"level": "info", "ready": true}\n', flush=True)
    sys.stdout.buffer.write(b"caf\xe9\n")
    print("a line of the log\n" * 60000 + "ready at last", file=sys.stderr, flush=True)
to_client = writer(sys.stdout.buffer, "%s\n")
if not options.new:
    listeners.append((to_client, {}))
for line in sys.stdin:
    threading.Thread(target=handle, args=(json.loads(line), to_client), daemon=True).start()
