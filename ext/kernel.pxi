# The kernel is one translation unit, so that the rules inline into the searches.
# Each part uses only those above it.

from math import comb, gcd

cimport cython
from libc.math cimport INFINITY, NAN, expf, ldexpf, lroundf
from libc.stdint cimport UINT64_MAX, int16_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memset

from machine cimport (
    LANES, Lanes, clock_seconds, count_bits, gather_bits, highest_bit, load_shared, load_short, lowest_bit, prefetch,
    release_pages, reserve_pages, store_shared, store_short,
)

include "cards.pxi"
include "rules.pxi"
include "board.pxi"

include "table.pxi"
include "node.pxi"
include "pruning.pxi"
include "ordering.pxi"
include "sharing.pxi"
include "trick.pxi"
include "endgame.pxi"
include "exact.pxi"
include "solver.pxi"

include "chance.pxi"
include "features.pxi"
include "network.pxi"
include "judgement.pxi"
include "heuristic.pxi"
include "worlds.pxi"
include "last_draw.pxi"
include "playout.pxi"

include "selfplay.pxi"
include "gradients.pxi"
