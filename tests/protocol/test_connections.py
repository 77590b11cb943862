"""Connections that ask for nothing, against servers of the tests' own on loopback."""

import http.client
import json
import os
import socket
import sys
from contextlib import ExitStack

import pytest

from tests.protocol.harness import LONG_THOUGHT, PATIENCE, Server

HALF = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n"
WHOLE = HALF + b"\r\n"


def amended(statements):
    """A server that first runs these."""
    return Server(command=[sys.executable, "-c", f"{statements}; import chouine_cli.main as m; m.main()"])


@pytest.fixture(scope="module")
def impatient():
    with amended("from chouine_cli.server import api; api.SECONDS_TO_SEND = 1") as running:
        yield running


def connect(server, sent=b""):
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    connection.sendall(sent)
    return connection


def read_reply(connection):
    reply = http.client.HTTPResponse(connection)
    reply.begin()
    return reply.status, json.loads(reply.read()).get("error", {}).get("code")


def begin_search(server):
    """Returns once the server has taken it up, which it tells by asking for the body."""
    body = json.dumps(LONG_THOUGHT).encode()
    head = b"POST /v1/analyse HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n"
    connection = connect(server, head % len(body))
    assert b"100 Continue" in connection.recv(4096)
    connection.sendall(body)
    return connection


def test_silence_and_half_a_request_are_timed_but_a_search_or_a_pause_between_requests_is_not(impatient):
    with ExitStack() as stack:
        stack.enter_context(begin_search(impatient))
        resting, second, unfinished, silent, half = (
            stack.enter_context(connect(impatient, sent))
            for sent in (WHOLE, WHOLE, HALF + b"Content-Length: 9\r\n\r\n", b"", HALF)
        )
        assert [read_reply(connection) for connection in (resting, second, unfinished)] == [(200, None)] * 3
        second.sendall(HALF)
        unfinished.sendall(b"{")
        assert [read_reply(connection) for connection in (half, second)] == [(408, "incomplete")] * 2
        assert [connection.recv(1) for connection in (silent, half, second, unfinished)] == [b""] * 4
        resting.sendall(WHOLE)
        assert read_reply(resting) == (200, None)
        assert impatient.get("/healthz").json["searches"] == 1


def test_a_byte_now_and_then_does_not_hold_a_connection(impatient):
    with connect(impatient, HALF + b"X-Slow: ") as connection, pytest.raises(ConnectionError):
        connection.settimeout(0.1)
        for _tenth in range(10 * PATIENCE):
            connection.sendall(b"a")
            try:
                connection.recv(4096)
            except TimeoutError:
                continue


def test_a_full_server_drops_the_silent_first_and_then_refuses_clearly():
    server = Server("--max-connections", "2", "--max-ms", "3600000")
    with server, connect(server) as silent, begin_search(server), begin_search(server):
        assert read_reply(silent) == (503, "busy")
        reply = server.post("version", b"{}")
        assert (*reply.refusal, reply.headers["Retry-After"]) == (503, "busy", "1")


@pytest.mark.skipif(os.name != "posix", reason="only POSIX limits descriptors")
def test_more_silent_connections_than_descriptors():
    with amended("import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (96, 96))") as server, ExitStack() as stack:
        for number in range(200):
            stack.enter_context(connect(server, HALF * (number % 2)))
        assert [server.get(path).status for path in ("/healthz", "/")] == [200, 200]
        assert len(server.log) < 1000
