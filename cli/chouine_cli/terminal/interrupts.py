"""Lets Ctrl-C ask a search to stop, so that what it has found can still be shown."""

import contextvars
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

Result = TypeVar("Result")
_TICK_SECONDS = 0.1


def run_until_interrupted(
    search: Callable[[threading.Event], Result], waiting: Callable[[], None] = lambda: None
) -> tuple[Result, bool]:
    """The search's result, and whether Ctrl-C cut it short. A second Ctrl-C is raised as usual.

    `waiting` is called ten times a second while the search runs.
    """
    stop, done = threading.Event(), threading.Event()
    outcome: Future[Result] = Future()

    def work() -> None:
        try:
            outcome.set_result(search(stop))
        except BaseException as error:
            outcome.set_exception(error)
        done.set()

    # Python handles signals only in the main thread, and not while that thread is inside the kernel.
    threading.Thread(target=contextvars.copy_context().run, args=(work,), daemon=True).start()
    try:
        while not done.wait(_TICK_SECONDS):
            waiting()
    except KeyboardInterrupt:
        stop.set()
        while not done.wait(_TICK_SECONDS):  # on Windows, Ctrl-C cannot end a wait
            pass
    return outcome.result(), stop.is_set()
