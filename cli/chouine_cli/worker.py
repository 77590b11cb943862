"""The pipe inside a JavaScript worker. There is one thread, so the package keeps the queue and sends single lines."""

import io
import json
import threading
from collections.abc import Callable

from chouine.protocol import Json
from chouine_cli.pipe import Pipe, _Search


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

    def answer(self, line: bytes) -> None:
        self._take(line)

    def _admit(self, search: _Search, *, in_order: bool) -> None:
        search.stop = _AskedStop(self._is_stopped)
        self._run(search)

    def _write(self, reply: Json) -> None:
        self._post("progress" if "progress" in reply else "reply", json.dumps(reply, allow_nan=False))
