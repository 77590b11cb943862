"""Keeps connections that ask for nothing from using up the server."""

import asyncio
import socket
import sys
from contextlib import suppress
from typing import Any, cast

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.config import HTTP_PROTOCOLS
from uvicorn.importer import import_from_string

from chouine.text.errors import ChouineError
from chouine.text.languages import _
from chouine_cli.server.api import SECONDS_TO_SEND, incomplete
from chouine_cli.server.replies import raw_error_reply

SECONDS_KEPT_ALIVE = 75  # longer than load balancers keep theirs, so that they never reuse a closing connection
ACCEPTED_AT_ONCE = 8
_OWN_KEY = "connection"  # in the state that uvicorn gives each request
_BODY_HEADERS = (b"content-length", b"transfer-encoding")
_MOST_LINGERING = 8
_SECONDS_LINGERING = 1
_OTHER_DESCRIPTORS = 64  # the process's own, and those of connections just accepted or lingering


def connections_that_fit(wanted: int) -> int:
    """Each may need a second descriptor, for a file of the page."""
    if sys.platform != "win32":
        import resource

        descriptors = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        if descriptors != resource.RLIM_INFINITY:
            return max(1, min(wanted, (descriptors - _OTHER_DESCRIPTORS) // 2))
    return wanted


class Room:
    """The connections of one server. When it is full, the one that has gone longest without a request makes way."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.admitted: set[Connection] = set()
        self.waiting: dict[Connection, None] = {}  # oldest first
        self.lingering: set[Connection] = set()

    def forget(self, connection: "Connection") -> None:
        self.admitted.discard(connection)
        self.waiting.pop(connection, None)
        self.lingering.discard(connection)


class Connection(asyncio.Protocol):
    """Stands before uvicorn's protocol, which times neither a request's headers nor a reply that nobody takes."""

    def __init__(self, room: Room, *, app_state: dict[str, Any], **settings: Any) -> None:
        speak_http = import_from_string(HTTP_PROTOCOLS["h11"])  # which bounds the size of headers
        self._http: asyncio.Protocol = speak_http(app_state=app_state | {_OWN_KEY: self}, **settings)
        self._room = room
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._stall: asyncio.TimerHandle | None = None
        self._in_hand = 0  # requests
        self._has_asked = self._is_half_sent = self._is_body_due = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._http.connection_made(transport)
        with suppress(OSError):  # it may have gone already
            # Asyncio lifts Nagle's delay only where a socket names its protocol, which those of Windows do not.
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        room = self._room
        if len(room.admitted) >= room.size:
            if not room.waiting:
                self._turn_away()
                return
            next(iter(room.waiting))._make_way()
        room.admitted.add(self)
        self._wait(SECONDS_TO_SEND)

    def connection_lost(self, exc: Exception | None) -> None:
        self._room.forget(self)
        for timer in filter(None, (self._timer, self._stall)):
            timer.cancel()
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self in self._room.admitted:
            self._is_half_sent = True
            self._http.data_received(data)
            self._keep_time()

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()
        self._stall = self._loop.call_later(SECONDS_KEPT_ALIVE, self._transport.abort)

    def resume_writing(self) -> None:
        self._http.resume_writing()
        if self._stall:
            self._stall.cancel()

    async def answer(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_body() -> Message:
            message = await receive()
            if message["type"] == "http.request":
                self._is_half_sent = self._is_body_due = message.get("more_body", False)
            return message

        self._in_hand, self._has_asked = self._in_hand + 1, True
        self._is_half_sent = self._is_body_due = any(name in _BODY_HEADERS for name, _value in scope["headers"])
        self._keep_time()
        try:
            await app(scope, receive_body, send)
        finally:
            self._in_hand -= 1
            self._is_half_sent &= not self._is_body_due
            self._keep_time()

    def _keep_time(self) -> None:
        if self not in self._room.admitted:
            return
        if self._in_hand:
            self._room.waiting.pop(self, None)
            if self._timer:
                self._timer.cancel()
        else:
            self._wait(SECONDS_TO_SEND if self._is_half_sent else SECONDS_KEPT_ALIVE)

    def _wait(self, seconds: float) -> None:
        """A deadline is never put back, or a byte now and then would hold the connection for ever."""
        deadline = self._loop.time() + seconds
        if self in self._room.waiting and self._timer:
            deadline = min(deadline, self._timer.when())
            self._timer.cancel()
        self._room.waiting[self] = None
        self._timer = self._loop.call_at(deadline, self._time_out)

    def _time_out(self) -> None:
        self._end(incomplete() if self._is_half_sent else None)

    def _make_way(self) -> None:
        """Between two requests, a client expects that its connection may close, and opens another."""
        self._end(_full() if not self._has_asked or self._is_half_sent else None)

    def _end(self, error: ChouineError | None) -> None:
        self._room.forget(self)
        if self._transport.get_write_buffer_size():  # closing would wait for it to be read
            self._transport.abort()
            return
        if error and not self._is_body_due and not self._transport.is_closing():
            self._transport.write(raw_error_reply(error))
        self._transport.close()

    def _turn_away(self) -> None:
        """It stays open a moment, since closing on an unread request resets it, and the refusal would be lost."""
        self._transport.write(raw_error_reply(_full()))
        seconds = _SECONDS_LINGERING if len(self._room.lingering) < _MOST_LINGERING else 0
        self._room.lingering.add(self)
        self._timer = self._loop.call_later(seconds, self._transport.close)


def timed(app: ASGIApp) -> ASGIApp:
    """Tells each connection when it has a request in hand."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        await scope["state"][_OWN_KEY].answer(app, scope, receive, send)

    return answer


def _full() -> ChouineError:
    return ChouineError("busy", _("the server has too many connections; try again in a moment"))
