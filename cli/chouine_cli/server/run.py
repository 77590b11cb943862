"""Listens on a port, and runs the application until a signal ends it."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import cast

import uvicorn

from chouine.protocol.hosting import warm_up
from chouine.text.errors import ChouineError, quote
from chouine.text.languages import _
from chouine_cli.server.access import Access
from chouine_cli.server.api import SECONDS_TO_SEND, Api
from chouine_cli.server.app import create_app
from chouine_cli.server.caps import Caps
from chouine_cli.server.connections import (
    ACCEPTED_AT_ONCE,
    SECONDS_KEPT_ALIVE,
    Connection,
    Room,
    connections_that_fit,
    timed,
)

# The event loop gives up the interpreter at every read and write, and by default waits 5 ms to get it back.
_SECONDS_BETWEEN_THREADS = 0.0005
_BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_kind, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = _("port {port} is already in use; choose another with --port").format(port=port)
        else:
            message = _("cannot listen on {host}, port {port}: {reason}").format(
                host=quote(host), port=port, reason=getattr(error, "strerror", error)
            )
        raise ChouineError("cannot_listen", message) from None


def address_of(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


class _Server(uvicorn.Server):
    """SIGTERM lets the requests in hand finish. Ctrl-C has them answer at once with what they have."""

    def __init__(self, config: uvicorn.Config, api: Api, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._api = api
        self._on_ready = on_ready
        self.interrupted = False

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(_BACKLOG)  # asyncio takes one number for this and for how many it accepts at once
        self._on_ready()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.force_exit = self.interrupted
        self.should_exit = True
        if sig == signal.SIGINT:
            self.interrupted = True
            asyncio.get_running_loop().call_soon_threadsafe(self._api.stop_searches)


def run_server(listener: socket.socket, caps: Caps, access: Access, on_ready: Callable[[], None], *, log: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    logging.getLogger("uvicorn.access").setLevel(logging.INFO)
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    warm_up()
    api = Api(caps, access)
    config = uvicorn.Config(
        timed(create_app(api, caps, access)),
        lifespan="off",
        loop="asyncio",
        workers=1,  # or it reads WEB_CONCURRENCY
        http=cast(type[Connection], partial(Connection, Room(connections_that_fit(caps.connections)))),
        backlog=ACCEPTED_AT_ONCE,
        ws="none",
        log_config=None,
        access_log=log,
        server_header=False,
        timeout_keep_alive=SECONDS_KEPT_ALIVE,
        timeout_graceful_shutdown=SECONDS_TO_SEND + 2 * caps.ms // 1000 + 1,  # to send, to wait, then to run
    )
    server = _Server(config, api, on_ready)
    try:
        server.run([listener])
    finally:
        api.close()
    if server.interrupted:
        raise KeyboardInterrupt
