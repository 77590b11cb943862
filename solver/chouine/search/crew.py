"""Runs a search on several threads, and ends it when time is up or the caller says so."""

import signal as signals
import sys
import time
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, Future, ThreadPoolExecutor, wait
from threading import Event

from chouine.game.native import kernel
from chouine.jobs.cores import available_cores
from chouine.search.limit import Limit

_HAS_THREADS = sys.platform != "emscripten"
_POLL_SECONDS = 0.01
_REPORT_SECONDS = 0.2


class Crew:
    """The kernel watches `signal`; the calling thread stays free to see Ctrl-C and `stop`."""

    def __init__(self, limit: Limit, stop: Event | None = None) -> None:
        self.threads = min(limit.threads or available_cores(), 4 * available_cores()) if _HAS_THREADS else 1
        self.signal = kernel.Signal() if limit.ms is None else kernel.Signal(limit.ms / 1000)
        self.report: Callable[[], None] | None = None
        self._stop = stop
        self._started = self._reported = time.perf_counter()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    @property
    def was_stopped(self) -> bool:
        return self._stop is not None and self._stop.is_set()

    def run(self, work: Callable[[], None], signal: kernel.Signal | None = None) -> None:
        """Call `work` once on each thread. `signal`, if given, is set whenever the crew's own is."""
        (self._run_on_threads if _HAS_THREADS else self._run_here)(work, signal or self.signal)

    def _run_on_threads(self, work: Callable[[], None], signal: kernel.Signal) -> None:
        with ThreadPoolExecutor(self.threads) as pool:
            try:
                self._watch(signal)
                running = {_start(pool, work) for _ in range(self.threads)}
                while running:
                    finished, running = wait(running, _POLL_SECONDS, FIRST_EXCEPTION)
                    for task in finished:
                        task.result()
                    self._watch(signal)
            except BaseException:
                self.signal.set()
                signal.set()
                raise

    def _run_here(self, work: Callable[[], None], signal: kernel.Signal) -> None:
        """In a browser the kernel keeps the only thread, and lends it back now and then: see `pulse` in machine.h."""
        failures: list[BaseException] = []

        def watch(*_alarm: object) -> None:
            try:
                self._watch(signal)
            except BaseException as error:  # it cannot pass through the kernel
                failures.append(error)
                self.signal.set()
                signal.set()

        self._watch(signal)
        previous = signals.signal(signals.SIGALRM, watch)
        try:
            work()
        finally:
            signals.signal(signals.SIGALRM, previous)
        if failures:
            raise failures[0]

    def share(self, task: Callable[[int], None], numbers: range) -> bool:
        """Do a task of a few milliseconds at most for each number, and tell whether time allowed them all."""
        waiting = iter(numbers)

        def work(after_each: Callable[[], None] = lambda: None) -> None:
            while not self.signal.is_set() and (number := next(waiting, None)) is not None:
                task(number)
                after_each()

        if self.threads == 1:  # waking a thread would take much of a short limit
            self.watch()
            work(self.watch)
        else:
            self.run(work)
        return next(waiting, None) is None

    def watch(self) -> None:
        """For a caller that does short work by itself: heed `stop`, and report progress when it is due."""
        self._watch(self.signal)

    def _watch(self, signal: kernel.Signal) -> None:
        if self.signal.is_set() or self.was_stopped:
            self.signal.set()
            signal.set()
        elif self.report and time.perf_counter() - self._reported > _REPORT_SECONDS:
            self._reported = time.perf_counter()
            self.report()


def _start(pool: ThreadPoolExecutor, work: Callable[[], None]) -> Future[None]:
    try:
        return pool.submit(work)
    except RuntimeError as error:
        raise MemoryError("no memory for another thread") from error
