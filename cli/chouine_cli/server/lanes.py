"""Runs requests on threads, behind a queue of bounded length, so that the event loop is always free."""

import asyncio
import contextvars
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from chouine.text.errors import ChouineError
from chouine.text.languages import _


class Lane:
    """`jobs` requests at once and `queue` more in waiting. None waits, and none runs, for over `seconds`."""

    def __init__(self, name: str, jobs: int, queue: int, seconds: float) -> None:
        self._workers = ThreadPoolExecutor(jobs, name)
        # The loop hands out the turns, not the pool: a backlog then stays in this queue, which /healthz bypasses,
        # instead of moving to the loop as a heap of replies to send.
        self._turns = asyncio.Semaphore(jobs)
        self._room = jobs + queue
        self._seconds = seconds
        self._stops: set[threading.Event] = set()

    def __len__(self) -> int:
        return len(self._stops)

    async def run(self, work: Callable[[threading.Event], bytes], departure: Callable[[], Awaitable[None]]) -> bytes:
        """`work` is told to stop when its time is up, or when `departure` ends because its client has left."""
        if len(self) >= self._room:
            raise _busy()
        stop, left = threading.Event(), asyncio.ensure_future(departure())
        left.add_done_callback(lambda _left: stop.set())
        self._stops.add(stop)
        try:
            await self._wait_for_turn(left)
            return await self._take_turn(work, stop)
        finally:
            left.cancel()
            self._stops.discard(stop)

    async def _wait_for_turn(self, left: asyncio.Future[None]) -> None:
        if not self._turns.locked():
            await self._turns.acquire()
            return
        turn = asyncio.ensure_future(self._turns.acquire())
        await asyncio.wait((turn, left), timeout=self._seconds, return_when=asyncio.FIRST_COMPLETED)
        if turn.cancel():
            raise _busy()

    async def _take_turn(self, work: Callable[[threading.Event], bytes], stop: threading.Event) -> bytes:
        loop = asyncio.get_running_loop()
        timer = loop.call_later(self._seconds, stop.set)
        try:
            return await loop.run_in_executor(self._workers, contextvars.copy_context().run, work, stop)
        finally:
            timer.cancel()
            self._turns.release()

    def stop_all(self) -> None:
        for stop in self._stops:
            stop.set()

    def close(self) -> None:
        self.stop_all()
        self._workers.shutdown()


def _busy() -> ChouineError:
    return ChouineError("busy", _("the server is busy; try again in a moment"))
