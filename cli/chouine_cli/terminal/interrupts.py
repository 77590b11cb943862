"""Lets Ctrl-C ask a search to stop, so that what it has found can still be shown."""

import contextvars
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")
_TICK_SECONDS = 0.1


def run_until_interrupted(
    search: Callable[[threading.Event], Result], waiting: Callable[[], None] = lambda: None
) -> tuple[Result, bool]:
    """The search's result, and whether Ctrl-C cut it short. A second Ctrl-C is raised as usual.

    `waiting` is called ten times a second while the search runs.
    """
    stop = threading.Event()
    results: list[Result] = []
    errors: list[BaseException] = []
    running = threading.Lock()  # unlike an Event, it cannot be caught halfway by the second Ctrl-C
    running.acquire()

    def work() -> None:
        try:
            results.append(search(stop))
        except BaseException as error:
            errors.append(error)
        running.release()

    with first_ctrl_c_sets(stop):
        # Python handles signals only in the main thread, and not while that thread is inside the kernel.
        threading.Thread(target=contextvars.copy_context().run, args=(work,), daemon=True).start()
        while not running.acquire(timeout=_TICK_SECONDS):  # on Windows, Ctrl-C cannot end a wait
            waiting()
    if errors:
        raise errors[0]
    return results[0], stop.is_set()


@contextmanager
def first_ctrl_c_sets(stop: threading.Event) -> Iterator[None]:
    """KeyboardInterrupt can strike inside a lock's bookkeeping and leave it held, so none is raised."""
    usual = signal.default_int_handler
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGINT) is not usual:
        yield  # Ctrl-C is not ours to answer, as in a background job
        return

    def note(*_signal: object) -> None:
        signal.signal(signal.SIGINT, usual)
        stop.set()

    signal.signal(signal.SIGINT, note)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
