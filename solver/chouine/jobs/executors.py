"""Where many independent jobs run: here, on this machine's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from chouine.jobs.cores import available_cores
from chouine.text.errors import ChouineError, InvalidInputError, quote
from chouine.text.languages import _, current_language, speaking

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_JOBS = 256
_AHEAD_PER_WORKER = 3
_CONNECT_SECONDS = 10
_SECONDS_TO_STOP = 1

_workers: WeakKeyDictionary[Executor, int] = WeakKeyDictionary()


@contextmanager
def open_executor(jobs: int | None = None, scheduler: str | None = None) -> Iterator[Executor]:
    """`jobs` processes, by default one a core, or the Dask cluster at `scheduler`. Leaving it drops unfinished work."""
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        message = _("{value} is not a whole number from {least} to {most}")
        raise InvalidInputError("out_of_range", message.format(value=quote(jobs), least=1, most=MOST_JOBS), "jobs")
    jobs = jobs or available_cores()
    if scheduler is not None:
        with _dask_cluster(scheduler) as executor:
            yield executor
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
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor as error:
        raise ChouineError("worker_lost", _("a worker process died, perhaps for lack of memory")) from error
    finally:
        for future in pending:
            future.cancel()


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
def _dask_cluster(address: str) -> Iterator[Executor]:
    try:
        import distributed
        from distributed.comm.addressing import resolve_address
    except ImportError as error:
        message = _("a scheduler needs Dask: pip install 'chouine[dask]'")
        raise ChouineError("missing_extra", message, "scheduler") from error
    connect: Callable[..., Any] = distributed.Client
    try:
        resolve_address(address)  # a client that fails on a malformed address hangs at exit
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        message = _("no Dask scheduler answers at {address}").format(address=quote(address))
        raise InvalidInputError("no_scheduler", message, "scheduler") from error
    with client:
        executor = client.get_executor(pure=False)
        _workers[executor] = sum(client.nthreads().values())
        yield executor


@contextmanager
def _process_pool(jobs: int) -> Iterator[Executor]:
    # Workers watch a pipe that closes when the pool is left, and also when this process is killed.
    watched, lifeline = multiprocessing.Pipe(duplex=False)
    # Spawned, because a fork would copy locks held by the threads of a progress bar or a search.
    pool = _StoppablePool(jobs, multiprocessing.get_context("spawn"), _Worker.start, (watched,))
    _workers[pool] = jobs
    try:
        yield pool
    finally:
        lifeline.close()
        pool.shutdown(cancel_futures=True)
        watched.close()


class _StoppablePool(ProcessPoolExecutor):
    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        # A worker starts here and inherits the mask, so Ctrl-C cannot strike it before it is ready.
        with _interrupts_blocked():
            return super().submit(_Worker.run, fn, args, kwargs)


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Worker:
    """The state of a pool's process. It is interrupted only inside a job, never while it writes a result."""

    busy = False
    stopping = False

    @classmethod
    def start(cls, watched: Any) -> None:
        signal.signal(signal.SIGINT, cls._interrupt)
        threading.Thread(target=cls._watch, args=(watched,), daemon=True).start()
        if hasattr(signal, "pthread_sigmask"):
            signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})

    @classmethod
    def run(cls, function: Callable[..., Result], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Result:
        cls.busy = True
        try:
            if cls.stopping:
                raise KeyboardInterrupt
            return function(*args, **kwargs)
        finally:
            cls.busy = False

    @classmethod
    def _interrupt(cls, _signal: int, _frame: object) -> None:
        if cls.busy and cls.stopping:
            cls.busy = False
            raise KeyboardInterrupt

    @classmethod
    def _watch(cls, watched: Any) -> None:
        watched.poll(None)
        cls.stopping = True
        os.kill(os.getpid(), signal.SIGINT)
        time.sleep(_SECONDS_TO_STOP)
        os._exit(1)
