"""Starts an engine or a server of the benchmark's own, on loopback and a free port, and talks to it."""

import http.client
import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

SCRIPTS = Path(sys.executable).parent
COMMAND = SCRIPTS / "chouine-solve"


@contextmanager
def running_server(*options, log=subprocess.DEVNULL):
    """Yields the process and its port. The access log is written, as in real use, and by default thrown away."""
    environment = {name: value for name, value in os.environ.items() if name != "CHOUINE_TOKEN"}
    command = [COMMAND, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, env=environment) as process:
        try:
            yield process, int(re.search(rb"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
        finally:
            process.terminate()


@contextmanager
def running_engine():
    """Yields a function that asks it one thing."""
    with subprocess.Popen([COMMAND, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def ask(op, **request):
            process.stdin.write(json.dumps({"id": 1, "op": op, **request}).encode() + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())["result"]

        ask("version")
        yield ask


class RefusedError(Exception):
    def __init__(self, status, retry_after, body):
        super().__init__(status, body)
        self.status, self.retry_after = status, retry_after


class Client:
    """One connection, kept alive."""

    def __init__(self, port):
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)

    def ask(self, op, **request):
        return self.fetch("POST", f"/v1/{op}", json.dumps(request).encode())

    def fetch(self, method, path, body=None):
        self.connection.request(method, path, body, {"Content-Type": "application/json"})
        response = self.connection.getresponse()
        reply = response.read()
        if response.status != 200:
            raise RefusedError(response.status, response.headers["Retry-After"], reply)
        return json.loads(reply)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def verdict(holds):
    return "ok" if holds else "MISSED"
