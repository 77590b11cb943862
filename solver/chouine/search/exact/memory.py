"""Lends transposition tables, each no larger than its position needs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from chouine.game.native import kernel
from chouine.search.limit import default_memory_mb

SMALLEST_MB = 1
LARGEST_IN_BROWSER_MB = 32  # WebAssembly never gives memory back, and a phone closes a page that holds much
_WANTED_MB = {16: 2, 18: 4, 20: 8, 22: 16}  # by cards to draw
_MOST_KEPT = 2
_spare: dict[int, list[kernel.Memory]] = {}


def megabytes_for(to_draw: int, most: int | None) -> int:
    """A power of two that leaves room for the move ordering beside it."""
    room = max(SMALLEST_MB, (most or default_memory_mb()) - 1)
    if sys.platform == "emscripten":
        room = min(room, LARGEST_IN_BROWSER_MB)
    return min(_WANTED_MB.get(to_draw, SMALLEST_MB), 1 << room.bit_length() - 1)


@contextmanager
def empty_table(megabytes: int) -> Iterator[kernel.Memory]:
    """Tables are kept warm, since fresh pages can cost more than the solves they serve."""
    spare = _spare.setdefault(megabytes, [])
    try:
        memory = spare.pop()
        memory.clear()
    except IndexError:
        memory = kernel.Memory(megabytes)
    yield memory
    if len(spare) < _MOST_KEPT:
        spare.append(memory)
