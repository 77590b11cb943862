"""Reading a file or standard input, and naming the file in any error."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from chouine.text.decoding import MOST_BYTES, decode_text, too_large
from chouine.text.errors import ChouineError, InvalidInputError
from chouine.text.languages import _

STANDARD_STREAM = "-"
StrPath = str | os.PathLike[str]


@contextmanager
def open_input(path: StrPath) -> Iterator[BinaryIO]:
    """The file, or standard input for `-`."""
    if os.fspath(path) == STANDARD_STREAM:
        yield sys.stdin.buffer if sys.stdin else io.BytesIO()
        return
    with reporting_file_errors(path):
        stream = Path(path).open("rb")  # noqa: SIM115 (the caller's errors are not this file's)
    with stream:
        yield stream


def read_bytes(path: StrPath, most: int = MOST_BYTES) -> bytes:
    with open_input(path) as stream, reporting_file_errors(path):
        data = stream.read(most + 1)
    if len(data) > most:
        raise too_large(most)
    return data


def read_text(path: StrPath, most: int = MOST_BYTES) -> str:
    return decode_text(read_bytes(path, most))


def read_lines(stream: BinaryIO) -> Iterator[bytes]:
    """UTF-16 and UTF-32 become UTF-8; other bytes stay as they are. A line over the limit is cut just beyond it."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(io.RawIOBase, stream))
    encoding = json.detect_encoding(buffered.peek(4)[:4])
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    text = io.TextIOWrapper(buffered, encoding, errors)
    while line := text.readline(MOST_BYTES + 1):
        yield line.encode(errors="surrogateescape")
        while line and not line.endswith("\n"):
            line = text.readline(MOST_BYTES)


@contextmanager
def reporting_file_errors(path: StrPath) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        causes = {
            FileNotFoundError: _("no such file or folder"),
            IsADirectoryError: _("this is a folder, not a file"),
            PermissionError: _("permission denied"),
        }
        cause = causes.get(_kind_of_error(error, path)) or error.strerror or str(error)
        raise InvalidInputError("file", cause, os.fspath(path)) from None


def _kind_of_error(error: OSError, path: StrPath) -> type[OSError]:
    """Windows denies permission to read a folder, and calls a pattern that matched nothing an invalid argument."""
    if isinstance(error, PermissionError) and os.path.isdir(path):  # noqa: PTH112 (Path's own may raise)
        return IsADirectoryError
    return FileNotFoundError if error.errno == errno.EINVAL and error.filename else type(error)


@contextmanager
def naming_file(path: StrPath) -> Iterator[None]:
    """Puts the file's name before the field of any error about its content."""
    try:
        yield
    except ChouineError as error:
        if error.code == "file" or os.fspath(path) == STANDARD_STREAM:
            raise
        error.field = f"{os.fspath(path)}: {error.field}" if error.field else os.fspath(path)
        raise
