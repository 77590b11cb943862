"""Runs an inquiry on its threads, until it is finished, its time is up, or the caller says so."""

import sys
import time
from collections.abc import Callable
from threading import Event, Thread

from chouine.game.native import kernel
from chouine.jobs.cores import available_cores

_ALONE_SECONDS = 0.001  # work that takes less is not worth starting threads for
_POLL_SECONDS = 0.01
_REPORT_SECONDS = 0.2


def thread_count(wanted: int | None) -> int:
    if wanted == 1 or sys.platform == "emscripten":
        return 1
    cores = available_cores()
    return min(wanted or cores, 4 * cores)


def run(inquiry: kernel.Inquiry, stop: Event | None = None, report: Callable[[], None] | None = None) -> None:
    """The calling thread is the first worker. Between its spells it is free to see Ctrl-C and `stop`."""
    helpers: list[Thread] = []
    reported = time.monotonic()
    try:
        is_finished = inquiry.run(0, _ALONE_SECONDS)
        while not is_finished and not (stop and stop.is_set()):
            while len(helpers) + 1 < inquiry.threads:
                helpers.append(_started(Thread(target=inquiry.run, args=(len(helpers) + 1,), daemon=True)))
            if report and time.monotonic() - reported > _REPORT_SECONDS:
                reported = time.monotonic()
                report()
            is_finished = inquiry.run(0, _POLL_SECONDS)
    finally:
        inquiry.halt()
        for helper in helpers:
            helper.join()
    inquiry.conclude()


def _started(thread: Thread) -> Thread:
    try:
        thread.start()
    except RuntimeError as error:
        raise MemoryError("no memory for another thread") from error
    return thread
