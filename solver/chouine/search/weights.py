"""The file of network weights: a header line, then little-endian 16-bit floats."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from chouine.game.native import kernel
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

HEADER = b"chouine weights 1\n"
SHIPPED = Path(__file__).with_name("network.bin")
WeightsFile = str | os.PathLike[str]


def load_weights(path: Path = SHIPPED) -> kernel.Weights:
    """A training rewrites its file, so one that has changed is read again."""
    changed = 0
    if path is not SHIPPED:
        with suppress(OSError, ValueError):  # reading reports these
            changed = path.stat().st_mtime_ns
    return _read_weights(path, changed)


@lru_cache(maxsize=4)
def _read_weights(path: Path, _changed: int) -> kernel.Weights:
    try:
        data = path.read_bytes()
        return kernel.Weights(data[len(HEADER) :] if data.startswith(HEADER) else b"")
    except FloatingPointError as error:
        message = _("{path} is damaged: some of its weights are not numbers").format(path=quote(str(path)))
        raise InvalidInputError("bad_weights", message) from error
    except (OSError, ValueError) as error:
        message = _("{path} is not a readable file of weights for this version").format(path=quote(str(path)))
        raise InvalidInputError("bad_weights", message) from error


def open_weights(file: WeightsFile | None) -> kernel.Weights:
    return load_weights() if file is None else load_weights(Path(file))
