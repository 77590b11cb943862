"""Real engines and servers for the tests: child processes, on loopback, on a free port."""

import http.client
import json
import os
import queue
import re
import subprocess
import sysconfig
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

from chouine.protocol import dispatch
from tests.interrupts import INTERRUPTIBLE

SCRIPTS = Path(sysconfig.get_path("scripts"))
COMMAND = str(SCRIPTS / "chouine-solve")
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "CHOUINE_TOKEN"}
ENVIRONMENT |= {"LC_ALL": "C.UTF-8", "LANGUAGE": "en", "PATH": f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"}
ENVIRONMENT |= {"no_proxy": "127.0.0.1"}
PATIENCE = 60  # seconds before a test gives up on a hung process; nothing is judged by its speed

ENDGAME = {"trump": "H", "hands": ["AS KH 7D", "10S QH AD"], "points": [40, 41]}
HIDDEN = {"turn_up": "9H", "hands": ["KS QS 10H 7H 8C", "? ? ? ? ?"], "played": []}
OPENING = dispatch("deal", {"seed": 7})["position"]
# The slowest of 300 deals, with the smallest table.
LONG_SOLVE = {"position": dispatch("deal", {"seed": 227})["position"], "limit": {"memory_mb": 3, "threads": 1}}
LONG_COUNT = {"position": OPENING, "depth": 14}
LONG_THOUGHT = {"position": HIDDEN, "limit": {"samples": 10_000_000, "threads": 1}}


def whole_deal(seed):
    record = dispatch("deal", {"seed": seed})["position"] | {"moves": []}
    while moves := [move for move in dispatch("legal", {"position": record})["moves"] if move != "chouine"]:
        record["moves"].append(moves[0])
    return record


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


class Child:
    def __init__(self, *arguments, environment=None, command=(COMMAND,)):
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._folder.name, "log").open("ab")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*command, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=ENVIRONMENT | (environment or {}),
            **INTERRUPTIBLE,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        self.process.stdout.close()
        self._log.close()
        self._folder.cleanup()

    @property
    def log(self):
        return Path(self._log.name).read_text(encoding="utf-8")


class Engine(Child):
    def __init__(self, *options):
        super().__init__("engine", *options)
        self._lines = queue.Queue()
        threading.Thread(target=self._collect, daemon=True).start()

    def _collect(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put(b"null")

    def send(self, *requests):
        for request in requests:
            self.process.stdin.write((request if isinstance(request, bytes) else json.dumps(request).encode()) + b"\n")
        self.process.stdin.flush()

    def read(self):
        """The next line; None at the end of the output."""
        return json.loads(self._lines.get(timeout=PATIENCE))

    def ask(self, request):
        self.send(request)
        return self.read()


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        return self.status, self.json["error"]["code"]


class Server(Child):
    def __init__(self, *options, **settings):
        super().__init__("serve", "--port", "0", *options, **settings)
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline().decode())
        assert found, self.log
        self.address, self.port = found[0], int(found[1])

    def begin(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers or {})
        return connection

    def get(self, path, headers=None):
        return finish(self.begin("GET", path, None, headers))

    def post(self, op, body=None, headers=None):
        return finish(self.begin("POST", f"/v1/{op}", body, headers))

    def wait_for_searches(self, count):
        wait_until(lambda: self.get("/healthz").json["searches"] == count)


def finish(connection):
    try:
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())
    finally:
        connection.close()
