# The kernel is one translation unit, so that the rules inline into the searches.
# Each part uses only those above it.

from libc.stdint cimport int16_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from machine cimport (
    clock_seconds, count_bits, gather_bits, load_shared, lowest_bit, prefetch, release_pages, reserve_pages,
    store_shared,
)

include "cards.pxi"
include "rules.pxi"
include "board.pxi"
