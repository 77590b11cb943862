"""How much a search may spend."""

import os
from dataclasses import dataclass, replace

from chouine.errors import InvalidInputError, quote
from chouine.i18n import _

RANGES = {
    "ms": (1, 7 * 24 * 3_600_000),
    "samples": (1, 10_000_000),
    "seed": (0, 2**64 - 1),
    "threads": (1, 256),
    "memory_mb": (3, 65_536),
}
DEFAULT_ESTIMATE_MS = 1000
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


def for_estimate(limit: Limit) -> Limit:
    """Unlike a proof, an estimate has no end of its own."""
    return limit if limit.ms or limit.samples else replace(limit, ms=DEFAULT_ESTIMATE_MS)


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
