"""A server on loopback that plays a model provider."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

OPINION = {
    "verdict": "CONFLICT_HOLDBACK",
    "axis": "HOLDBACK",
    "blocked_days": 46,
    "blocking_clause": "A-4.2",
    "escalate": "YES",
    "rationale": "B opens inside the tail.",
}
CLEARED = OPINION | {"verdict": "PERMITTED_DISJOINT", "axis": "WINDOW", "blocked_days": 0, "escalate": "NO"}
HANG_UP = object()


class Reply(NamedTuple):
    body: object
    status: int = 200
    headers: tuple = ()


class Call(NamedTuple):
    path: str
    headers: dict
    body: dict

    @property
    def asked(self):
        return self.body["messages"][-1]["content"]


def completion(content=OPINION, finish="stop", usage=None, **message):
    text = content if isinstance(content, str | None) else json.dumps(content)
    choice = {"message": {"role": "assistant", "content": text, **message}, "finish_reason": finish}
    return Reply({"choices": [choice], "usage": usage or {"prompt_tokens": 900, "completion_tokens": 60}})


def message(content=OPINION, stop="end_turn", usage=None):
    blocks = [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": json.dumps(content)}]
    return Reply({"content": blocks, "stop_reason": stop, "usage": usage or {"input_tokens": 9, "output_tokens": 6}})


def error(status, text="Something went wrong", kind="error", **headers):
    headers = tuple((name.replace("_", "-"), value) for name, value in headers.items())
    return Reply({"error": {"type": kind, "message": text}}, status, headers)


def term(kind, quote, **fields):
    lists = {name: [] for name in ("territories", "platforms", "languages", "excepted")}
    rest = {"defines": "", "period": "none", "amount": 0, "unit": "days", "until": ""}
    return {"kind": kind, "quote": quote, **lists, **rest, **fields}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        call = Call(self.path, dict(self.headers), json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.calls.append(call)
        script = self.server.script
        reply = script.pop(0) if len(script) > 1 else script[0]
        reply = reply(call) if callable(reply) else reply
        if reply is HANG_UP:
            return
        body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        with suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in (("Content-Length", str(len(body))), *reply.headers):
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def stand_in():
    """It answers from `script` in order, repeating the last. An entry may be a function of the call."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.script = [], [completion()]
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
