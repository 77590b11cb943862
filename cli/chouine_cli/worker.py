"""The pipe inside a JavaScript worker. There is one thread, so the package keeps the queue and sends single lines."""

import io
import json
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from typing import Any

from chouine.protocol import Json, Request
from chouine.protocol.errands import Errands
from chouine.protocol.hosting import read_request
from chouine.review.decisions import estimating_by
from chouine_cli.pipe import SECONDS_BETWEEN_UPDATES, Pipe, _Search


class _AskedStop(threading.Event):
    """No other thread can set it, so it asks."""

    def __init__(self, is_stopped: Callable[[], bool]) -> None:
        super().__init__()
        self._is_stopped = is_stopped

    def is_set(self) -> bool:
        return super().is_set() or self._is_stopped()


class WorkerPipe(Pipe):
    """`post` is given the kind of each line to send back, `progress` or `reply`, and the line."""

    def __init__(self, post: Callable[[str, str], None], is_stopped: Callable[[], bool]) -> None:
        super().__init__(io.BytesIO(), 1)
        self._post, self._is_stopped = post, is_stopped
        self._errands: Errands | None = None
        self._review: Mapping[str, Any] = {}
        self._last_update = 0.0

    def plan(self, line: bytes) -> int:
        """Before a review's `answer`: how many of its decisions may have errands for other workers."""
        with suppress(ValueError):  # which the answer will name
            self._review = read_request(line)
            json.dumps(self._review.get("id"), allow_nan=False)
            if self._review.get("position") is not None:
                self._errands = Errands(Request(self._review))
        return len(self._errands or ())

    def errand(self, number: int, reply: str | None = None) -> str | None:
        """The next line for a decision, given the reply to its last one."""
        assert self._errands is not None
        result = reply and json.loads(reply).get("result")
        if reply and not result:
            return None
        request = self._errands.next_for(number, result or None)
        if self._review.get("progress") is True and time.monotonic() - self._last_update >= SECONDS_BETWEEN_UPDATES:
            self._last_update = time.monotonic()
            self._write({"id": self._review.get("id"), "progress": {}})
        return None if request is None else json.dumps(request | {"op": "analyse"})

    def answer(self, line: bytes) -> None:
        with estimating_by(self._errands.estimate) if self._errands else nullcontext():
            self._take(line)
        self._errands = None

    def _admit(self, search: _Search, *, in_order: bool) -> None:
        search.stop = _AskedStop(self._is_stopped)
        self._run(search)

    def _write(self, reply: Json) -> None:
        if "progress" in reply and self._errands:
            reply = reply | {"progress": self._errands.progress(reply["progress"])}
        self._post("progress" if "progress" in reply else "reply", json.dumps(reply, allow_nan=False))
