"""The protocol over a pair of streams: one JSON request a line, and exactly one final reply to each."""

import contextvars
import errno
import json
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any, BinaryIO

from chouine.errors import ChouineError, InvalidInputError, unknown_value
from chouine.i18n import _, current_language, speaking
from chouine.protocol import OPS, Json, Request, dispatch
from chouine.protocol.hosting import describe_failure, read_request
from chouine.protocol.request import check_request, missing_key, requested_language
from chouine.reading import MOST_BYTES

_ENVELOPE = ("id", "op", "progress")
_MOST_UNANSWERED = 10_000  # beyond this, reading pauses until a search ends
_SECONDS_BETWEEN_UPDATES = 0.1


@dataclass(eq=False, slots=True)
class _Search:
    id: Any
    op: str
    fields: Mapping[str, Any]
    reports_progress: bool
    context: contextvars.Context = field(default_factory=contextvars.copy_context)
    stop: threading.Event = field(default_factory=threading.Event)
    future: Future[None] | None = None
    last_update: float = 0.0


class Pipe:
    """Searches run on threads and may overlap. Other requests are answered as they are read, so in order."""

    def __init__(self, output: BinaryIO, jobs: int) -> None:
        self._output = output
        self._writing = threading.Lock()
        self._nobody_listens = False
        self._workers = ThreadPoolExecutor(jobs, "search")
        self._searches: set[_Search] = set()
        self._room = threading.Semaphore(_MOST_UNANSWERED)

    def serve(self, source: BinaryIO) -> None:
        """Answer all that `source` asks. Raises BrokenPipeError if the replies could not be delivered."""
        try:
            for line in _lines(source):
                self._take(line)
                if self._nobody_listens:
                    break
            self._workers.shutdown()
        finally:
            self._abandon_searches()
            self._workers.shutdown()
        if self._nobody_listens:
            raise BrokenPipeError(errno.EPIPE, "nobody reads the replies")

    def _take(self, line: bytes) -> None:
        identifier, language = None, current_language()
        try:
            try:
                request = read_request(line)
            except ChouineError:
                identifier = _salvaged_id(line)
                raise
            identifier = _checked_id(request.get("id"), "id")
            language = requested_language(request) or language
            with speaking(language):
                self._start(identifier, request)
        except Exception as error:
            with speaking(language):
                self._write({"id": identifier, "error": describe_failure(error)})

    def _start(self, identifier: Any, request: Mapping[str, Any]) -> None:
        op, reports_progress = request.get("op"), Request(request).flag("progress")
        fields = {key: value for key, value in request.items() if key not in _ENVELOPE}
        if op is None:
            raise missing_key("op")
        if op == "cancel":
            self._cancel(identifier, fields)
        elif not isinstance(op, str) or op not in OPS:
            raise unknown_value(op, (*OPS, "cancel"), "op")
        elif OPS[op].searches:
            search = _Search(identifier, op, fields, reports_progress)
            self._room.acquire()
            self._searches.add(search)
            search.future = self._workers.submit(search.context.run, self._run, search)
        else:
            self._answer(identifier, partial(dispatch, op, fields))

    def _run(self, search: _Search) -> None:
        def work() -> Json:
            progress = partial(self._update, search) if search.reports_progress else None
            try:
                return dispatch(search.op, search.fields, stop=search.stop, progress=progress)
            finally:
                self._searches.discard(search)
                self._room.release()

        self._answer(search.id, work)

    def _cancel(self, identifier: Any, fields: Mapping[str, Any]) -> None:
        check_request(fields, ("target",), ())
        target = _checked_id(fields["target"], "target")
        searches = [search for search in self._searches.copy() if search.id == target]
        for search in searches:
            search.stop.set()
        self._write({"id": identifier, "result": {"cancelled": bool(searches)}})
        for search in searches:
            # One that has no thread yet must not wait for it. Stopped as it is, it takes no time.
            if search.future is not None and search.future.cancel():
                search.context.run(self._run, search)

    def _abandon_searches(self) -> None:
        self._workers.shutdown(wait=False, cancel_futures=True)
        for search in self._searches.copy():
            search.stop.set()

    def _update(self, search: _Search, so_far: Json) -> None:
        now = time.monotonic()
        if now - search.last_update >= _SECONDS_BETWEEN_UPDATES:
            search.last_update = now
            self._write({"id": search.id, "progress": so_far})

    def _answer(self, identifier: Any, work: Callable[[], Json]) -> None:
        try:
            self._write({"id": identifier, "result": work()})
        except Exception as error:
            self._write({"id": identifier, "error": describe_failure(error)})

    def _write(self, reply: Json) -> None:
        # ASCII alone, so that a client may read it in any encoding and split it on any kind of line break.
        line = json.dumps(reply, allow_nan=False).encode() + b"\n"
        with self._writing:
            try:
                self._output.write(line)
                self._output.flush()
            except OSError:
                self._nobody_listens = True
                self._abandon_searches()


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """The lines that are not blank. Of one that is too long, only enough is kept to show that it is."""
    while line := source.readline(MOST_BYTES + 1):
        rest = line
        while len(rest) > MOST_BYTES and not rest.endswith(b"\n"):
            rest = source.readline(MOST_BYTES + 1)
        if not line.isspace() or len(line) > MOST_BYTES:
            yield line.removesuffix(b"\n")


def _checked_id(value: object, key: str) -> object:
    try:
        json.dumps(value, allow_nan=False)
    except ValueError:
        raise InvalidInputError("wrong_type", _("an id must be a string or a finite number"), key) from None
    return value


def _salvaged_id(line: bytes) -> object:
    """A line refused for a repeated key or the like still has an id, on which its sender is waiting."""
    try:
        return _checked_id(json.loads(line).get("id"), "id")
    except (ValueError, AttributeError, RecursionError):
        return None
