"""Lends transposition tables, each no larger than its position needs."""

from collections.abc import Iterator
from contextlib import contextmanager

from chouine.native import kernel
from chouine.search.limit import DEFAULT_MEMORY_MB

SMALLEST_MB = 2
_LARGEST_KEPT_MB = 8
_MOST_KEPT = 4
_spare: dict[int, list[kernel.Memory]] = {}


def megabytes_for(to_draw: int, most: int | None) -> int:
    """The work grows about threefold with each draw, from what 2 MB holds at 12 cards to draw."""
    wanted = SMALLEST_MB * 3 ** max(0, to_draw // 2 - 6)
    return max(SMALLEST_MB, 1 << min(wanted, most or DEFAULT_MEMORY_MB).bit_length() - 1)


@contextmanager
def empty_table(megabytes: int) -> Iterator[kernel.Memory]:
    """Small tables are kept warm, since fresh pages cost more than the solves they serve."""
    spare = _spare.setdefault(megabytes, [])
    try:
        memory = spare.pop()
        memory.clear()
    except IndexError:
        memory = kernel.Memory(megabytes)
    yield memory
    if megabytes <= _LARGEST_KEPT_MB and len(spare) < _MOST_KEPT:
        spare.append(memory)
