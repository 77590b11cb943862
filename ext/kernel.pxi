# The kernel is one translation unit, so that the rules inline into the searches.
# Each folder is a layer, which uses only those included before it. All but python/ are plain structs and
# `noexcept nogil` functions; python/ converts and owns memory. .ci/kernel_layers.py holds them to that.

cimport cython
from libc.math cimport INFINITY, NAN, expf, ldexpf, lroundf, sqrtf
from libc.stdint cimport UINT64_MAX, int16_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memset

from machine cimport (
    LANES, Lanes, begin_reading, begin_writing, clock_seconds, count_bits, end_writing, gather_bits, has_read_whole,
    highest_bit, load_shared, load_short, lowest_bit, prefetch, release_pages, reserve_pages, store_shared, store_short,
)

include "game/cards.pxi"
include "game/rules.pxi"
include "game/checks.pxi"
include "game/chance.pxi"

include "exact/table.pxi"
include "exact/node.pxi"
include "exact/bounds.pxi"
include "exact/patterns.pxi"
include "exact/pruning.pxi"
include "exact/choices.pxi"
include "exact/ordering.pxi"
include "exact/sharing.pxi"
include "exact/trick.pxi"
include "exact/endgame.pxi"
include "exact/search.pxi"

include "network/features.pxi"
include "network/past.pxi"
include "network/inference.pxi"
include "network/judgement.pxi"

include "hidden/heuristic.pxi"
include "hidden/traits.pxi"
include "hidden/styles.pxi"
include "hidden/worlds.pxi"
include "hidden/last_draw.pxi"
include "hidden/playout.pxi"

include "many/rules.pxi"
include "many/checks.pxi"
include "many/thumb.pxi"
include "many/exact.pxi"
include "many/habits.pxi"
include "many/inference.pxi"
include "many/worlds.pxi"
include "many/playout.pxi"
include "many/learning.pxi"

include "training/selfplay.pxi"
include "training/league.pxi"
include "training/gradients.pxi"

include "python/game.pxi"
include "python/exact.pxi"
include "python/network.pxi"
include "python/hidden.pxi"
include "python/many.pxi"
include "python/training.pxi"
