"""Runs requests on threads, behind a queue of bounded length, so that the event loop is always free."""

import asyncio
import contextvars
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from chouine.errors import ChouineError
from chouine.i18n import _


class Lane:
    """`jobs` requests at once and `queue` more in waiting. None waits, and none runs, for over `seconds`."""

    def __init__(self, name: str, jobs: int, queue: int, seconds: float) -> None:
        self._workers = ThreadPoolExecutor(jobs, name)
        self._room = jobs + queue
        self._seconds = seconds
        self._stops: set[threading.Event] = set()

    def __len__(self) -> int:
        return len(self._stops)

    async def run(self, work: Callable[[threading.Event], bytes], departure: Callable[[], Awaitable[None]]) -> bytes:
        """`work` is told to stop when its time is up, or when `departure` ends because its client has left."""
        if len(self) >= self._room:
            raise _busy()
        loop, stop = asyncio.get_running_loop(), threading.Event()
        started: float | None = None

        def start() -> bytes:
            nonlocal started
            started = loop.time()
            return work(stop)

        self._stops.add(stop)
        job = self._workers.submit(contextvars.copy_context().run, start)
        outcome = asyncio.wrap_future(job)
        left = asyncio.ensure_future(departure())
        try:
            await _first_of(outcome, left, self._seconds)
            if job.cancel():
                raise _busy()
            if not outcome.done() and not left.done():
                ran = 0.0 if started is None else loop.time() - started
                await _first_of(outcome, left, self._seconds - ran)
            if not outcome.done():
                stop.set()
            return await outcome
        finally:
            stop.set()
            left.cancel()
            self._stops.discard(stop)

    def stop_all(self) -> None:
        for stop in self._stops:
            stop.set()

    def close(self) -> None:
        self.stop_all()
        self._workers.shutdown(cancel_futures=True)


async def _first_of(outcome: asyncio.Future[bytes], left: asyncio.Future[None], seconds: float) -> None:
    await asyncio.wait((outcome, left), timeout=seconds, return_when=asyncio.FIRST_COMPLETED)


def _busy() -> ChouineError:
    return ChouineError("busy", _("the server is busy; try again in a moment"))
