"""How much a search may spend."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass

from chouine.game.native import kernel
from chouine.jobs.cores import memory_share_mb
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _
from chouine.text.values import check_keys, read_integer, wrong_type

RANGES = {
    "ms": (1, 7 * 24 * 3_600_000),
    "samples": (1, kernel.MOST_SAMPLES),
    "seed": (0, 2**64 - 1),
    "threads": (1, 256),
    "memory_mb": (3, 65_536),
}
LARGEST_IN_BROWSER_MB = 32  # of a table: WebAssembly never gives memory back, and a phone closes a page that holds much
DEFAULT_MEMORY_MB = 256


@dataclass(frozen=True, slots=True, kw_only=True)
class Limit:
    """With `samples` and `seed` and no `ms`, an estimate repeats exactly, on any number of threads."""

    ms: int | None = None
    samples: int | None = None
    seed: int | None = None
    threads: int | None = None
    memory_mb: int | None = None

    def __post_init__(self) -> None:
        for name, (least, most) in RANGES.items():
            value = getattr(self, name)
            if value is not None and (type(value) is not int or not least <= value <= most):
                message = _("{value} is not a whole number from {least} to {most}")
                raise InvalidInputError(
                    "out_of_range", message.format(value=quote(value), least=least, most=most), f"limit.{name}"
                )


def read_limit(value: object) -> Limit:
    if value is None:
        return Limit()
    if isinstance(value, Limit):
        return value
    if not isinstance(value, Mapping):
        raise wrong_type(value, _("an object with any of the keys {keys}").format(keys=", ".join(RANGES)), "limit")
    check_keys(value, RANGES, "limit")
    given = [name for name in RANGES if value.get(name) is not None]
    return Limit(**{name: read_integer(value[name], *RANGES[name], f"limit.{name}") for name in given})


def default_memory_mb() -> int:
    """Less than usual in a small container, which would kill the process rather than refuse it memory."""
    share = memory_share_mb()
    return DEFAULT_MEMORY_MB if share is None else max(RANGES["memory_mb"][0], min(DEFAULT_MEMORY_MB, share))


def memory_for(limit: Limit) -> int:
    megabytes = limit.memory_mb or default_memory_mb()
    return min(megabytes, LARGEST_IN_BROWSER_MB + 1) if sys.platform == "emscripten" else megabytes
