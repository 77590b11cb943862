"""Another program as a player, over the engine protocol."""

import json
import os
import queue
import signal
import subprocess
import threading
from contextlib import suppress
from dataclasses import asdict
from typing import IO, Any

from chouine.game.position import Position
from chouine.search.limit import Limit
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

_LONGEST_REPLY = 1_000_000
_SECONDS_TO_EXIT = 0.5


class ForfeitError(Exception):
    """A player loses the deal by its conduct: `illegal_move`, `bad_reply`, `crash` or `timeout`."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(kind, message)
        self.kind = kind
        self.message = message


class OutsideEngine:
    """Started when first asked for a move, and again after `close`."""

    def __init__(self, command: tuple[str, ...], timeout: float) -> None:
        self._command = command
        self._timeout = timeout
        self._process: subprocess.Popen[bytes] | None = None
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._asked = 0

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def turn(self, view: Position, limit: Limit) -> tuple[str, ...]:
        if not self.is_running:
            self._start()
        self._asked += 1
        limits = {name: value for name, value in asdict(limit).items() if value is not None}
        request = {"id": self._asked, "op": "play", "position": view.to_json(), "limit": limits}
        self._requests.put(json.dumps(request).encode() + b"\n")
        try:
            return self._read_moves(self._await_reply(self._timeout + (limit.ms or 0) / 1000))
        except BaseException:
            self.close(patience=0)
            raise

    def close(self, patience: float = _SECONDS_TO_EXIT) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        self._requests.put(None)
        with suppress(subprocess.TimeoutExpired):
            process.wait(patience)
        if hasattr(os, "killpg"):  # the command may be a script that started the real engine
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()

    def _start(self) -> None:
        try:
            self._process = process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError as error:
            message = _("cannot run {command}: {cause}").format(command=quote(self._command[0]), cause=error.strerror)
            raise InvalidInputError("bad_player", message, "player") from error
        self._requests, self._replies = queue.SimpleQueue(), queue.SimpleQueue()
        pipes = (process.stdin, process.stdout, self._requests, self._replies)
        threading.Thread(target=_converse, args=pipes, daemon=True).start()

    def _await_reply(self, seconds: float) -> bytes:
        try:
            line = self._replies.get(timeout=seconds)
        except queue.Empty:
            raise ForfeitError("timeout", _("no reply within {seconds:g} s").format(seconds=seconds)) from None
        if not line:
            raise ForfeitError("crash", _("the program ended without replying"))
        return line

    def _read_moves(self, line: bytes) -> tuple[str, ...]:
        match _decode(line):
            case {"id": self._asked, "result": {"moves": [*moves]}} if all(isinstance(move, str) for move in moves):
                return tuple(moves)
            case {"error": {"message": message}}:
                raise ForfeitError("bad_reply", _("the reply is an error: {reply}").format(reply=quote(message)))
        text = line.decode(errors="replace").strip()
        raise ForfeitError("bad_reply", _("not a reply to the request: {reply}").format(reply=quote(text)))


def _converse(
    stdin: IO[bytes], stdout: IO[bytes], requests: queue.SimpleQueue[bytes | None], replies: queue.SimpleQueue[bytes]
) -> None:
    """In a thread, since either pipe can block for ever. An empty reply means that the program has gone."""
    with suppress(OSError), stdout, stdin:
        while request := requests.get():
            stdin.write(request)
            stdin.flush()
            while _is_interim(line := stdout.readline(_LONGEST_REPLY)):
                pass
            replies.put(line)
    replies.put(b"")


def _is_interim(line: bytes) -> bool:
    """Blank lines and progress reports may come before the final reply."""
    reply = _decode(line)
    return line.isspace() or (isinstance(reply, dict) and "progress" in reply and "result" not in reply)


def _decode(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
