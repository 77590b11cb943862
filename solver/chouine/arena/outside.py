"""Another program as a player, over the engine protocol."""

import json
import queue
import shutil
import subprocess
import threading
import time
from collections import deque
from contextlib import ExitStack, suppress
from dataclasses import asdict
from typing import IO, Any, NamedTuple

from chouine.advice.playing import Earlier
from chouine.arena.lifetimes import running
from chouine.game.position import Position
from chouine.search.limit import Limit
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

_LONGEST_REPLY = 1_000_000
_SECONDS_TO_EXIT = 0.5
_SECONDS_BETWEEN_LOOKS = 0.1
_ERROR_LINES_KEPT = 20
_LONGEST_ERROR_LINE = 500


class ForfeitError(Exception):
    """A player loses the deal by its conduct: `illegal_move`, `bad_reply`, `crash` or `timeout`."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(kind, message)
        self.kind = kind
        self.message = message


class Silence(NamedTuple):
    """Why a program has not given one reply yet."""

    cause: str
    has_ended: bool
    last_words: tuple[str, ...]  # from its standard error


class OutsideEngine:
    """Started when first asked for a move, and again after `close`."""

    def __init__(self, command: tuple[str, ...], timeout: float) -> None:
        self._command = command
        self._timeout = timeout
        self._process: subprocess.Popen[bytes] | None = None
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._asked = 0
        self._lifetime = ExitStack()
        self._errors: deque[bytes] = deque(maxlen=_ERROR_LINES_KEPT)
        self._listener = threading.Thread()
        self._has_replied = False
        self._silence: Silence | None = None

    @property
    def silence(self) -> Silence | None:
        return None if self._has_replied else self._silence

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def turn(self, view: Position, limit: Limit, earlier: Earlier = ()) -> tuple[str, ...]:
        if not self.is_running:
            self._start()
        self._asked += 1
        limits = {name: value for name, value in asdict(limit).items() if value is not None}
        request = {"id": self._asked, "op": "play", "position": view.to_json(), "limit": limits}
        if records := list(earlier):
            request["earlier"] = records
        self._requests.put(json.dumps(request).encode() + b"\n")
        try:
            return self._read_moves(self._await_reply(self._timeout + (limit.ms or 0) / 1000))
        except ForfeitError as error:
            if not self._has_replied:
                self._note_silence(error)
            self.close(patience=0)
            raise
        except BaseException:
            self.close(patience=0)
            raise

    def close(self, patience: float = _SECONDS_TO_EXIT) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        self._requests.put(None)
        with self._lifetime, suppress(subprocess.TimeoutExpired):
            process.wait(patience)

    def _note_silence(self, error: ForfeitError) -> None:
        """A program that prints its usage, say, is about to end: its standard error ends with it."""
        self._listener.join(_SECONDS_TO_EXIT)
        has_ended = error.kind == "crash" or not self._listener.is_alive()
        lines = (line.decode(errors="replace").rstrip() for line in self._errors.copy())
        self._silence = Silence(error.message, has_ended, tuple(filter(None, lines)))

    def _start(self) -> None:
        program, *arguments = self._command
        try:
            # Windows itself would find only a .exe.
            self._process = process = self._lifetime.enter_context(
                running([shutil.which(program) or program, *arguments])
            )
        except OSError as error:
            message = _("cannot run {command}: {cause}").format(command=quote(program), cause=error.strerror)
            raise InvalidInputError("bad_player", message, "player") from error
        self._requests, self._replies = queue.SimpleQueue(), queue.SimpleQueue()
        pipes = (process.stdin, process.stdout, self._requests, self._replies)
        threading.Thread(target=_converse, args=pipes, daemon=True).start()
        self._errors = deque(maxlen=_ERROR_LINES_KEPT)
        self._listener = threading.Thread(target=_listen, args=(process.stderr, self._errors), daemon=True)
        self._listener.start()

    def _await_reply(self, seconds: float) -> bytes:
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            with suppress(queue.Empty):  # in short spells: on Windows, Ctrl-C cannot end a wait
                if line := self._replies.get(timeout=min(left, _SECONDS_BETWEEN_LOOKS)):
                    return line
                raise ForfeitError("crash", _("the program ended without replying"))
        raise ForfeitError("timeout", _("no reply within {seconds:g} s").format(seconds=seconds))

    def _read_moves(self, line: bytes) -> tuple[str, ...]:
        reply = _decode(line)
        self._has_replied |= isinstance(reply, dict) and ("result" in reply or "error" in reply)
        match reply:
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


def _listen(stderr: IO[bytes], lines: deque[bytes]) -> None:
    with suppress(OSError), stderr:
        while line := stderr.readline(_LONGEST_ERROR_LINE):
            lines.append(line)


def _is_interim(line: bytes) -> bool:
    """Blank lines and progress reports may come before the final reply."""
    reply = _decode(line)
    return line.isspace() or (isinstance(reply, dict) and "progress" in reply and "result" not in reply)


def _decode(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
