"""Files of network weights: one for two players, and one for three and four."""

import os
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from chouine.game.native import kernel
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

HALVES, COMPACT = 2, 3  # the versions that are written
ARCHITECTURE = f"{zlib.crc32(repr(sorted(kernel.SHAPE.items())).encode()):08x}"
SHIPPED = Path(__file__).with_name("network.bin")
SHIPPED_FOR_MORE = SHIPPED.with_name("network-3-4.bin")
WeightsFile = str | os.PathLike[str]

_ANY_HEADER = re.compile(rb"chouine weights (\d{1,9})(?: (\w{1,32}))?\n")
_Read = TypeVar("_Read")


def header(version: int) -> bytes:
    return f"chouine weights {version} {ARCHITECTURE}\n".encode()


def load_weights(path: Path = SHIPPED) -> kernel.Weights:
    """A training rewrites its file, so one that has changed is read again."""
    changed = 0
    if path is not SHIPPED and path is not SHIPPED_FOR_MORE:
        with suppress(OSError, ValueError):  # reading reports these
            changed = path.stat().st_mtime_ns
    return _cached(path, changed)


def weights_for(seats: int, file: WeightsFile | None = None) -> kernel.Weights:
    if file is None:
        return load_weights(SHIPPED if seats == 2 else SHIPPED_FOR_MORE)
    weights = load_weights(Path(file))
    if weights.is_for_two != (seats == 2):
        raise _refusal(_("{path} holds weights for another number of players than {seats}"), Path(file), seats=seats)
    return weights


def read_numbers(path: Path) -> bytearray:
    """As this machine's 32-bit floats."""
    return _read(path, kernel.decoded_weights)


@lru_cache(maxsize=4)
def _cached(path: Path, _changed: int) -> kernel.Weights:
    return _read(path, kernel.Weights)


def _read(path: Path, decode: Callable[[bytes], _Read]) -> _Read:
    try:
        data = path.read_bytes()
    except (OSError, ValueError) as error:
        raise _refusal(_("{path} is not a readable file of weights for this version"), path) from error
    try:
        return decode(data)
    except kernel.Refusal as refusal:
        raise _diagnosis(refusal.args[0], _ANY_HEADER.match(data), path) from None


def _diagnosis(fault: str, found: re.Match[bytes] | None, path: Path) -> InvalidInputError:
    if fault == "not_numbers":
        return _refusal(_("{path} is damaged: some of its weights are not numbers"), path)
    if fault == "wrong_length":
        return _refusal(_("{path} is damaged: it is too short or too long for its weights"), path)
    if not found:
        return _refusal(_("{path} is not a readable file of weights for this version"), path)
    if int(found[1]) not in (HALVES, COMPACT):
        message = _("{path} holds weights of version {found}, and this engine reads versions up to {known}")
        return _refusal(message, path, found=int(found[1]), known=COMPACT)
    message = _("{path} holds weights for the architecture {found}, and this engine's is {known}")
    return _refusal(message, path, found=(found[2] or b"?").decode(), known=ARCHITECTURE)


def _refusal(message: str, path: Path, **details: object) -> InvalidInputError:
    return InvalidInputError("bad_weights", message.format(path=quote(str(path)), **details))
