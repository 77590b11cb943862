"""The protocol over a pair of streams: one JSON request a line, and exactly one final reply to each."""

import contextvars
import errno
import json
import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any, BinaryIO

from chouine.protocol import OPS, Json, Request, dispatch
from chouine.protocol.hosting import MOST_QUICK_BYTES, describe_failure, read_request
from chouine.protocol.request import check_request, missing_key, requested_language
from chouine.text.decoding import MOST_BYTES
from chouine.text.errors import ChouineError, InvalidInputError, unknown_value
from chouine.text.languages import _, current_language, speaking

_ENVELOPE = ("id", "op", "progress")
_QUICK_IN_ENDGAMES = ("analyse", "play")  # quicker than handing them to a thread
_MOST_UNANSWERED = 10_000  # beyond this, reading pauses until a search ends
SECONDS_BETWEEN_UPDATES = 0.1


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

    def halt(self) -> bool:
        """Returns whether it was still waiting for a thread, in which case it will never get one."""
        self.stop.set()
        return self.future is not None and self.future.cancel()


class Pipe:
    """Searches run on threads and may overlap. Other requests are answered in order, and mostly as they are read."""

    def __init__(self, output: BinaryIO, jobs: int) -> None:
        self._output = output
        self._writing = threading.Lock()
        self._admitting = threading.Lock()
        self._ended = threading.Event()
        self._failure: OSError | None = None
        self._workers = ThreadPoolExecutor(jobs, "search")
        self._in_order = ThreadPoolExecutor(1, "long")  # so that a long text does not hold up a `cancel`
        self._last_in_order: Future[None] | None = None
        self._searches: set[_Search] = set()
        self._room = threading.Semaphore(_MOST_UNANSWERED)

    def serve(
        self,
        source: BinaryIO,
        is_abandoned: Callable[[], bool] = lambda: False,
        is_stopped: Callable[[], bool] = lambda: False,
    ) -> None:
        """Answer all that `source` asks, unless stopped. Raises BrokenPipeError once nobody reads the replies."""
        # Reading has a thread of its own, because a read can sleep through Ctrl-C and through a broken output.
        reader = threading.Thread(target=contextvars.copy_context().run, args=(self._read, source), daemon=True)
        try:
            reader.start()
            while not is_stopped() and not self._ended.wait(SECONDS_BETWEEN_UPDATES):
                if self._searches and is_abandoned():
                    raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))
        finally:
            with self._admitting:
                self._ended.set()
            for search in self._searches.copy():
                search.halt()
            self._finish()
        if self._failure:
            raise self._failure

    def _read(self, source: BinaryIO) -> None:
        try:
            for line in _lines(source):
                if self._ended.is_set():
                    return
                self._take(line)
            self._finish()
        except OSError as error:
            self._failure = error
        finally:
            self._ended.set()

    def _finish(self) -> None:
        self._in_order.shutdown()
        self._workers.shutdown()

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
                self._start(identifier, request, len(line) > MOST_QUICK_BYTES)
        except Exception as error:
            with speaking(language):
                self._write({"id": identifier, "error": describe_failure(error)})

    def _start(self, identifier: Any, request: Mapping[str, Any], is_long: bool) -> None:
        op, reports_progress = request.get("op"), Request(request).flag("progress")
        fields = {key: value for key, value in request.items() if key not in _ENVELOPE}
        if op is None:
            raise missing_key("op")
        if op == "cancel":
            self._cancel(identifier, fields)
        elif not isinstance(op, str) or op not in OPS:
            raise unknown_value(op, (*OPS, "cancel"), "op")
        else:
            takes_time = OPS[op].searches
            if op in _QUICK_IN_ENDGAMES and fields.get("position") is not None and not {"at", "try"} & fields.keys():
                fields["position"] = Request(fields).position()
                takes_time = fields["position"].to_draw > 0
            if takes_time or is_long or (self._last_in_order and not self._last_in_order.done()):
                self._admit(_Search(identifier, op, fields, reports_progress), in_order=not takes_time)
            else:
                self._answer(identifier, partial(dispatch, op, fields))

    def _admit(self, search: _Search, *, in_order: bool) -> None:
        self._room.acquire()
        with self._admitting:
            if not self._ended.is_set():
                self._searches.add(search)
                search.future = (self._in_order if in_order else self._workers).submit(
                    search.context.run, self._run, search
                )
                if in_order:
                    self._last_in_order = search.future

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
        searches = [search for search in self._searches.copy() if _is_same_id(search.id, target)]
        self._write({"id": identifier, "result": {"cancelled": bool(searches)}})
        for search in [search for search in searches if search.halt()]:
            search.context.run(self._run, search)  # stopped as it is, it takes no time

    def _update(self, search: _Search, so_far: Json) -> None:
        now = time.monotonic()
        if now - search.last_update >= SECONDS_BETWEEN_UPDATES:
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
            except OSError as error:
                self._failure = error
                self._ended.set()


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


def _is_same_id(one: object, other: object) -> bool:
    """To Python, true is 1."""
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def _salvaged_id(line: bytes) -> object:
    """A line refused for a repeated key or the like still has an id, on which its sender is waiting."""
    try:
        return _checked_id(json.loads(line).get("id"), "id")
    except (ValueError, AttributeError, RecursionError):
        return None
