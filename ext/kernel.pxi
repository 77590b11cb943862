# The kernel is one translation unit, so that the rules inline into the searches. A host includes it, and adds its own.
# Each folder is a layer, which uses only those included before it. All are plain structs and `noexcept nogil`
# functions, and no statement stands outside a function. .ci/kernel_layers.py holds them to that.

from libc.math cimport INFINITY, NAN, erfc, exp, expf, fabs, isnan, log, lroundf, nearbyint, sqrt, sqrtf
from libc.stdint cimport UINT64_MAX, int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcmp, memcpy, memmove, memset, strlen
from machine cimport (
    begin_reading, begin_writing, count_bits, end_writing, gather_bits, has_read_whole, highest_bit,
    load_settled, load_shared, load_short, lock, lowest_bit, nth_bit, prefetch, release_pages, reserve_pages,
    store_settled, store_shared, store_short, unlock,
)
from vectors cimport (
    LANES, Lanes, broadcast, larger_lanes, load_lanes, positive_lanes, rounded_product, saturated_sum, store_lanes,
)

include "game/cards.pxi"
include "game/rules.pxi"
include "game/faults.pxi"
include "game/checks.pxi"
include "game/dice.pxi"
include "game/dealing.pxi"
include "game/holdings.pxi"
include "game/positions.pxi"
include "game/moves.pxi"
include "game/accounts.pxi"
include "game/rambling.pxi"
include "game/matches.pxi"
include "game/thumb.pxi"

include "exact/table.pxi"
include "exact/node.pxi"
include "exact/bounds.pxi"
include "exact/patterns.pxi"
include "exact/pruning.pxi"
include "exact/choices.pxi"
include "exact/ordering.pxi"
include "exact/sharing.pxi"
include "exact/trick.pxi"
include "exact/fork.pxi"
include "exact/pausing.pxi"
include "exact/endgame.pxi"
include "exact/search.pxi"
include "exact/leads.pxi"
include "exact/outlook.pxi"
include "exact/scene.pxi"
include "exact/shelves.pxi"
include "exact/children.pxi"
include "exact/guarantee.pxi"
include "exact/prover.pxi"

include "network/features.pxi"
include "network/table_features.pxi"
include "network/history.pxi"
include "network/inference.pxi"
include "network/weights.pxi"
include "network/judgement.pxi"

include "hidden/traits.pxi"
include "hidden/traps.pxi"
include "hidden/portrait.pxi"
include "hidden/casuals.pxi"
include "hidden/styles.pxi"
include "hidden/choices.pxi"
include "hidden/likelihood.pxi"
include "hidden/readers.pxi"
include "hidden/strangers.pxi"
include "hidden/acquaintance.pxi"
include "hidden/worlds.pxi"
include "hidden/last_draw.pxi"
include "hidden/playout.pxi"

include "engine/questions.pxi"
include "engine/turns.pxi"
include "engine/levels.pxi"
include "engine/history.pxi"
include "engine/score_bounds.pxi"
include "engine/stages.pxi"
include "engine/tally.pxi"
include "engine/priors.pxi"
include "engine/estimate.pxi"
include "engine/solve.pxi"
include "engine/jobs.pxi"
include "engine/beliefs.pxi"
include "engine/onlooker.pxi"
