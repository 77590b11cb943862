"""Keeps connections that ask for nothing from using up the server."""

import asyncio
import socket
import sys
from contextlib import suppress
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from chouine.text.errors import ChouineError
from chouine.text.languages import _
from chouine_cli.server.api import SECONDS_TO_SEND, incomplete
from chouine_cli.server.replies import raw_error_reply

SECONDS_KEPT_ALIVE = 75  # longer than load balancers keep theirs, so that they never reuse a closing connection
ACCEPTED_AT_ONCE = 8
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


class Connection(H11Protocol):
    """Uvicorn times neither a request's headers nor a reply that nobody takes. h11 bounds the size of headers."""

    def __init__(self, room: Room, **settings: Any) -> None:
        super().__init__(**settings)
        self._room = room
        self._timer: asyncio.TimerHandle | None = None
        self._stall: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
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
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self in self._room.admitted:
            super().data_received(data)
            self._keep_time()

    def on_response_complete(self) -> None:
        super().on_response_complete()  # type: ignore[no-untyped-call, unused-ignore]
        self._keep_time()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(SECONDS_KEPT_ALIVE, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()

    @property
    def _is_half_sent(self) -> bool:
        return self.conn.their_state is h11.SEND_BODY or bool(self.conn.trailing_data[0])

    def _keep_time(self) -> None:
        if self not in self._room.admitted:
            return
        if self.cycle and not self.cycle.response_complete:
            self._room.waiting.pop(self, None)
            if self._timer:
                self._timer.cancel()
        else:
            self._wait(SECONDS_TO_SEND if self._is_half_sent else SECONDS_KEPT_ALIVE)

    def _wait(self, seconds: float) -> None:
        """A deadline is never put back, or a byte now and then would hold the connection for ever."""
        deadline = self.loop.time() + seconds
        if self in self._room.waiting and self._timer:
            deadline = min(deadline, self._timer.when())
            self._timer.cancel()
        self._room.waiting[self] = None
        self._timer = self.loop.call_at(deadline, self._time_out)

    def _time_out(self) -> None:
        self._end(incomplete() if self._is_half_sent else None)

    def _make_way(self) -> None:
        """Between two requests, a client expects that its connection may close, and opens another."""
        self._end(_full() if self.cycle is None or self._is_half_sent else None)

    def _end(self, error: ChouineError | None) -> None:
        self._room.forget(self)
        if self.transport.get_write_buffer_size():  # closing would wait for it to be read
            self.transport.abort()
            return
        if error and self.conn.our_state is h11.IDLE and not self.transport.is_closing():
            self.transport.write(raw_error_reply(error))
        self.transport.close()

    def _turn_away(self) -> None:
        """It stays open a moment, since closing on an unread request resets it, and the refusal would be lost."""
        self.transport.write(raw_error_reply(_full()))
        seconds = _SECONDS_LINGERING if len(self._room.lingering) < _MOST_LINGERING else 0
        self._room.lingering.add(self)
        self._timer = self.loop.call_later(seconds, self.transport.close)


def _full() -> ChouineError:
    return ChouineError("busy", _("the server has too many connections; try again in a moment"))
