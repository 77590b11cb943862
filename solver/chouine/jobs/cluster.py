"""A Dask cluster as an executor that notices when its scheduler has gone."""

import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from chouine.text.errors import ChouineError, InvalidInputError, quote
from chouine.text.languages import _

Result = TypeVar("Result")

_CONNECT_SECONDS = 10
_SECONDS_BETWEEN_CALLS = 2
_SECONDS_TO_ANSWER = 20
_SECONDS_TO_CLOSE = 2


class Cluster(Executor):
    def __init__(self, client: Any, address: str) -> None:
        self._client = client
        self._address = address
        self._stream = client.scheduler_comm
        self._last_call = time.monotonic()
        self.workers: int = sum(client.nthreads().values())

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        """Dask's own executor mistakes a result for an error if its worker leaves just after handing it in."""
        import asyncio

        self._check_connection()
        try:
            job: Awaitable[Result] = self._client.submit(fn, *args, pure=False, **kwargs)
        except Exception:
            self._check_connection()
            raise
        return asyncio.run_coroutine_threadsafe(_outcome(job), self._client.loop.asyncio_loop)

    def check_waiting(self) -> None:
        """Dask waits for ever on a scheduler that has shut down or is frozen, so we call it now and then."""
        self._check_connection()
        if time.monotonic() - self._last_call > _SECONDS_BETWEEN_CALLS:
            try:
                self._client.sync(self._client.scheduler.ncores, callback_timeout=_SECONDS_TO_ANSWER)
            except Exception as error:
                raise self._lost() from error
            self._last_call = time.monotonic()

    def check_failed(self, future: Future[Any]) -> None:
        """Raises if it is the cluster that failed, and not the job."""
        from distributed import KilledWorker

        self._check_connection()
        if future.cancelled() or isinstance(future.exception(), CancelledError):
            raise self._lost()
        if isinstance(future.exception(), KilledWorker):
            raise worker_lost()

    def _check_connection(self) -> None:
        # A client that has connected again has forgotten its jobs.
        if self._client.status != "running" or self._client.scheduler_comm is not self._stream or self._stream.closed():
            raise self._lost()

    def _lost(self) -> ChouineError:
        message = _("the Dask scheduler at {address} was lost").format(address=quote(self._address))
        return ChouineError("scheduler_lost", message)


async def _outcome(job: Awaitable[Result]) -> Result:
    return await job


def worker_lost() -> ChouineError:
    return ChouineError("worker_lost", _("a worker process died, perhaps for lack of memory"))


@contextmanager
def open_cluster(address: str) -> Iterator[Cluster]:
    try:
        import distributed
        from distributed.comm.addressing import resolve_address
    except ImportError as error:
        message = _("a scheduler needs Dask: pip install distributed")
        raise ChouineError("missing_extra", message, "scheduler") from error
    for name in ("distributed", "distributed.client", "tornado.application", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # they tell of a loss in pages of tracebacks
    connect: Callable[..., Any] = distributed.Client
    try:
        resolve_address(address)  # a client that fails on a malformed address hangs at exit
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        cluster = Cluster(client, address)
    except (OSError, ValueError) as error:
        message = _("no Dask scheduler answers at {address}").format(address=quote(address))
        raise InvalidInputError("no_scheduler", message, "scheduler") from error
    try:
        yield cluster
    finally:
        with suppress(OSError):
            client.close(timeout=_SECONDS_TO_CLOSE)
