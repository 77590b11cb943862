"""The file of results that a bulk run appends to, and resumes from."""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from chouine.protocol import Json
from chouine.text.errors import ChouineError, InvalidInputError
from chouine.text.languages import _
from chouine_cli.bulk.entry import Entry
from chouine_cli.terminal.files import reporting_file_errors

_CHECKSUM_BYTES = 8


def start_of_line(stamp: bytes, content: bytes | ChouineError) -> str:
    checksum = hashlib.blake2b(stamp + content if isinstance(content, bytes) else stamp, digest_size=_CHECKSUM_BYTES)
    return f'{{"checksum": "{checksum.hexdigest()}", '


class Journal:
    """Each line starts with a checksum of its input and settings, so a resumed run cannot mix two jobs."""

    def __init__(self, path: str, stream: BinaryIO, settings: str) -> None:
        self._path = path
        self._stream = stream
        # The checksums of stored results were made with this option left out where it is off.
        self.stamp = settings.replace(", reply_fixes_trumps=False", "").encode() + b"\0"

    def resume(self, entries: Iterator[Entry], recall: Callable[[Entry, Json], None]) -> Iterator[Entry]:
        """Passes the results already written to `recall`, and returns the entries still to do."""
        self._stream.seek(0)
        for number, line in enumerate(self._stream, 1):
            entry = next(entries, None)
            start = b"" if entry is None else start_of_line(self.stamp, entry.content).encode()
            if entry is None or not (line.startswith(start) or start.startswith(line)):
                raise self._foreign(number)
            if not line.endswith(b"\n"):
                self._stream.truncate(self._stream.tell() - len(line))
                return chain([entry], entries)
            try:
                result = json.loads(line)
            except ValueError:
                raise self._foreign(number) from None
            del result["checksum"]
            recall(entry, result)
        return entries

    def append(self, lines: bytes) -> None:
        with reporting_file_errors(self._path):
            self._stream.write(lines)
            self._stream.flush()

    def _foreign(self, number: int) -> InvalidInputError:
        message = _(
            "line {number} was not written for this input and these options, so the run cannot resume; "
            "delete this file or choose another"
        )
        return InvalidInputError("file", message.format(number=number), self._path)


@contextmanager
def open_journal(path: str, settings: str) -> Iterator[Journal]:
    with open_results(path) as stream:
        yield Journal(path, stream, settings)


@contextmanager
def open_results(path: str) -> Iterator[BinaryIO]:
    """To read and to append to, by one run at a time."""
    with reporting_file_errors(path):
        if Path(path).exists() and not Path(path).is_file():
            raise InvalidInputError("file", _("results can only be kept in an ordinary file"), path)
    with _locked(path):
        with reporting_file_errors(path):
            stream = Path(path).open("a+b")  # noqa: SIM115 (the caller's errors are not this file's)
        try:
            yield stream
        finally:
            with reporting_file_errors(path):
                stream.close()


@contextmanager
def _locked(path: str) -> Iterator[None]:
    """The lock is a file of its own: on Windows, one on the results would keep others from reading them."""
    import filelock

    results = Path(path).resolve()
    marker = results.with_name(f".{results.name}.lock")
    lock = filelock.FileLock(marker, timeout=0)
    with reporting_file_errors(path):
        try:
            lock.acquire()
        except filelock.Timeout:
            raise InvalidInputError("file", _("another run is writing to this file"), path) from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows refuses, and there the library does it
            marker.unlink()
        lock.release()
