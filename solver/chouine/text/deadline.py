"""One deadline for all the work of a request. Searches keep to their own limit; work in Python looks here."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event
from typing import NamedTuple

GRACE_SECONDS = 0.5  # work that takes less is always finished, so that a short limit still gets its answer


class OutOfTime(BaseException):
    """Not an Exception: readers catch those to try another reading, and must let this one through."""


class _Deadline(NamedTuple):
    began: float
    seconds: float
    stop: Event | None


_deadline: ContextVar[_Deadline | None] = ContextVar("deadline", default=None)


@contextmanager
def within(ms: int | None, stop: Event | None) -> Iterator[None]:
    token = _deadline.set(_Deadline(time.monotonic(), float("inf") if ms is None else ms / 1000, stop))
    try:
        yield
    finally:
        _deadline.reset(token)


def check_time() -> None:
    """For each turn of a loop whose length the input decides, where half of the work would be of no use."""
    if (deadline := _deadline.get()) is None or (spent := time.monotonic() - deadline.began) < GRACE_SECONDS:
        return
    if spent > deadline.seconds or (deadline.stop is not None and deadline.stop.is_set()):
        raise OutOfTime
