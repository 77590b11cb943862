"""One deadline for all the work of a request. Searches keep to their own limit; work in Python looks here."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event
from typing import NamedTuple

GRACE_SECONDS = 0.5  # work that takes less is always finished, so that a short limit still gets its answer
# Waiting for other threads is no work. A browser has no other thread, and no such clock.
_work_clock = time.monotonic if sys.platform == "emscripten" else time.thread_time


class OutOfTime(BaseException):
    """Not an Exception: readers catch those to try another reading, and must let this one through."""


class _Deadline(NamedTuple):
    end: float
    end_of_grace: float
    stop: Event | None


_deadline: ContextVar[_Deadline | None] = ContextVar("deadline", default=None)


@contextmanager
def within(ms: int | None, stop: Event | None) -> Iterator[None]:
    end = float("inf") if ms is None else time.monotonic() + ms / 1000
    token = _deadline.set(_Deadline(end, _work_clock() + GRACE_SECONDS, stop))
    try:
        yield
    finally:
        _deadline.reset(token)


def check_time() -> None:
    """For each turn of a loop whose length the input decides, where half of the work would be of no use."""
    if (deadline := _deadline.get()) is None:
        return
    is_due = time.monotonic() > deadline.end or (deadline.stop is not None and deadline.stop.is_set())
    if is_due and _work_clock() >= deadline.end_of_grace:
        raise OutOfTime
