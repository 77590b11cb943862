"""Where many independent jobs run: here, on this machine's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from chouine.jobs.cluster import Cluster, open_cluster, worker_lost
from chouine.jobs.cores import available_cores, available_processes, share_memory
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _, current_language, speaking

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_JOBS = 256
_MOST_JOBS_ON_WINDOWS = 60  # a process there can wait on only so many others
_SECONDS_BETWEEN_LOOKS = 0.1
_AHEAD_PER_WORKER = 3

_workers: WeakKeyDictionary[Executor, int] = WeakKeyDictionary()


@contextmanager
def open_executor(jobs: int | None = None, scheduler: str | None = None) -> Iterator[Executor]:
    """`jobs` processes, by default one a core, or the Dask cluster at `scheduler`. Leaving it drops unfinished work."""
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        message = _("{value} is not a whole number from {least} to {most}")
        raise InvalidInputError("out_of_range", message.format(value=quote(jobs), least=1, most=MOST_JOBS), "jobs")
    jobs = jobs or available_processes()
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    if scheduler is not None:
        with open_cluster(scheduler) as cluster:
            _workers[cluster] = cluster.workers
            yield cluster
    elif jobs == 1:
        yield InlineExecutor()
    else:
        with _process_pool(jobs) as executor:
            yield executor


def count_workers(executor: Executor) -> int:
    """How many jobs run at once. An executor made elsewhere is taken to have one worker a core."""
    return 1 if isinstance(executor, InlineExecutor) else _workers.get(executor) or available_cores()


def map_in_order(
    executor: Executor, function: Callable[[Item], Result], items: Iterable[Item], *, ahead: int | None = None
) -> Generator[Result, None, None]:
    """Like `executor.map`, in the caller's language, but reads at most `ahead` items beyond the results given."""
    ahead = ahead or _AHEAD_PER_WORKER * count_workers(executor)
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(executor.submit(_call_speaking, current_language(), function, item))
            while pending and (len(pending) >= ahead or pending[0].done()):
                yield _result(executor, pending.popleft())
        while pending:
            yield _result(executor, pending.popleft())
    except BrokenExecutor as error:
        raise worker_lost() from error
    finally:
        if executor not in _workers:  # ours drop their work when they are left, and loky trips over a cancelled job
            for future in pending:
                future.cancel()


def _result(executor: Executor, future: Future[Result]) -> Result:
    """It waits in short spells: on Windows, Ctrl-C cannot end a wait."""
    while not future.done():
        if isinstance(executor, Cluster):
            executor.check_waiting()
        wait([future], _SECONDS_BETWEEN_LOOKS)
    if isinstance(executor, Cluster) and (future.cancelled() or future.exception()):
        executor.check_failed(future)
    return future.result()


def _call_speaking(language: str, function: Callable[[Item], Result], item: Item) -> Result:
    with speaking(language):
        return function(item)


class InlineExecutor(Executor):
    """Runs each job as it is submitted, in the caller's thread."""

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        future: Future[Result] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


@contextmanager
def _process_pool(jobs: int) -> Iterator[Executor]:
    import loky

    # The pipe closes even when this process is killed, which loky's workers would outlive.
    watched, lifeline = multiprocessing.Pipe(duplex=False)
    pool = loky.ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(watched, jobs))
    _workers[pool] = jobs
    with watched, lifeline:
        try:
            with _interrupts_blocked():
                pool.submit(int)  # starts the workers
            yield pool
        finally:
            pool.shutdown(kill_workers=True)


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A process inherits the mask, so Ctrl-C cannot strike it before it is ready."""
    if sys.platform == "win32":
        import ctypes

        ignore_ctrl_c = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None)
        ignore_ctrl_c(True)
        try:
            yield
        finally:
            ignore_ctrl_c(False)
        return
    resource_tracker.ensure_running()  # its start would lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(watched: Any, jobs: int) -> None:
    def die_with_parent() -> None:
        with suppress(OSError):  # on Windows, a closed pipe is an error
            watched.poll(None)
        os._exit(1)

    share_memory(jobs + 1)  # the parent needs some too
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    threading.Thread(target=die_with_parent, daemon=True).start()
