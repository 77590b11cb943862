"""The file of network weights: a line with its version and architecture, then little-endian 16-bit floats."""

import os
import re
import zlib
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from chouine.game.native import kernel
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

VERSION = 2
ARCHITECTURE = f"{zlib.crc32(repr(sorted(kernel.SHAPE.items())).encode()):08x}"
HEADER = f"chouine weights {VERSION} {ARCHITECTURE}\n".encode()
SHIPPED = Path(__file__).with_name("network.bin")
SHIPPED_HABITS = SHIPPED.with_name("habits.bin")  # for three seats, then for four: little-endian 32-bit floats
WeightsFile = str | os.PathLike[str]

_FIRST_HEADER = b"chouine weights 1\n"  # the same networks, without the league's
_ANY_HEADER = re.compile(rb"chouine weights (\d{1,9})(?: (\w{1,32}))?\n")


def load_weights(path: Path = SHIPPED) -> kernel.Weights:
    """A training rewrites its file, so one that has changed is read again."""
    changed = 0
    if path is not SHIPPED:
        with suppress(OSError, ValueError):  # reading reports these
            changed = path.stat().st_mtime_ns
    return _read_weights(path, changed)


def learnt_for(seats: int, file: WeightsFile | None = None) -> kernel.Weights | kernel.LearntHabits:
    return _habits(seats) if seats > 2 else load_weights() if file is None else load_weights(Path(file))


@cache
def _habits(seats: int) -> kernel.LearntHabits:
    data = SHIPPED_HABITS.read_bytes()
    return kernel.LearntHabits(data[: len(data) // 2] if seats == 3 else data[len(data) // 2 :])


def read_numbers(path: Path) -> bytes:
    """What follows the header."""
    try:
        data = path.read_bytes()
    except (OSError, ValueError) as error:
        raise _refusal(_("{path} is not a readable file of weights for this version"), path) from error
    header = _ANY_HEADER.match(data)
    if not header:
        raise _refusal(_("{path} is not a readable file of weights for this version"), path)
    if header[0] in (HEADER, _FIRST_HEADER):
        return data[header.end() :]
    if int(header[1]) != VERSION:
        message = _("{path} holds weights of version {found}, and this engine reads versions up to {known}")
        raise _refusal(message, path, found=int(header[1]), known=VERSION)
    message = _("{path} holds weights for the architecture {found}, and this engine's is {known}")
    raise _refusal(message, path, found=(header[2] or b"?").decode(), known=ARCHITECTURE)


@lru_cache(maxsize=4)
def _read_weights(path: Path, _changed: int) -> kernel.Weights:
    numbers = read_numbers(path)
    try:
        return kernel.Weights(numbers)
    except FloatingPointError as error:
        raise _refusal(_("{path} is damaged: some of its weights are not numbers"), path) from error
    except ValueError as error:
        raise _refusal(_("{path} is damaged: it is too short or too long for its weights"), path) from error


def _refusal(message: str, path: Path, **details: object) -> InvalidInputError:
    return InvalidInputError("bad_weights", message.format(path=quote(str(path)), **details))
