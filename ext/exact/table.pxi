# The transposition table: proved bounds on the points to come, for the positions of one deal.
#
# An entry is one 64-bit word, so threads share the table without locks and never see half of one:
#
#     | check 38 | cost 3 | hint 3 | lower bound 10 | upper bound 10 |
#
# A key has 54 bits and is scrambled one-to-one. Its top bits, at least 16, pick the bucket and its
# low 38 are the check, so a hit is the very same position. A zero word says nothing of any position.

cdef enum:
    KEY_BITS = 54
    FEWEST_INDEX_BITS = 16
    MEGABYTE = 1 << 20, MOST_MEGABYTES = 1 << 16
    CHECK_SHIFT = 64 - (KEY_BITS - FEWEST_INDEX_BITS)
    COST_SHIFT = 23
    HINT_SHIFT = 20
    FIELD_MASK = 7
    BOUND_BITS = 10
    BOUND_MASK = (1 << BOUND_BITS) - 1
    BOUND_BIAS = 1 << (BOUND_BITS - 1)
    BUCKET_SIZE = 4
    BUCKET_BYTES = 8 * BUCKET_SIZE
    NO_HINT = 0
    STAGES = MOST_TO_DRAW // 2 + 1
    HABITS_A_ROLE = 2 * HONOUR_SETS + 4 * 4 * 4  # see list_traits
    HABITS_A_CARD = NO_CARD + 1 + 4 * HABITS_A_ROLE
    CLAIM_COUNT = 256
    CHOUINE_ZONE = CHOUINE_VALUE // 2  # a score beyond this, either way, is a chouine

cdef struct Table:
    uint64_t* entries
    int index_bits
    uint64_t used
    int16_t habits[STAGES * DECK_SIZE * HABITS_A_CARD]  # see ordering.pxi
    uint64_t claims[CLAIM_COUNT]  # see sharing.pxi

cdef struct Slot:
    uint64_t* bucket
    uint64_t check

cdef struct Knowledge:
    int low, high
    int hint


cdef inline Slot locate(const Table* table, uint64_t key) noexcept nogil:
    cdef uint64_t scrambled = key * GOLDEN_RATIO << (64 - KEY_BITS)  # an odd factor loses nothing
    return Slot(
        table.entries + BUCKET_SIZE * (scrambled >> (64 - table.index_bits)),
        scrambled << FEWEST_INDEX_BITS >> CHECK_SHIFT,
    )


cdef inline uint64_t pack_floor(int low) noexcept nogil:
    """A bound too wide for its field is weakened, never strengthened."""
    return BOUND_MASK if low > CHOUINE_ZONE else min(max(low + BOUND_BIAS, 0), BOUND_MASK - 1)


cdef inline int unpack_floor(uint64_t field) noexcept nogil:
    return -CHOUINE_VALUE if field == 0 else CHOUINE_VALUE if field == BOUND_MASK else <int>field - BOUND_BIAS


cdef inline Knowledge recall(Slot slot) noexcept nogil:
    cdef uint64_t word, entry = 0
    cdef int way
    for way in range(BUCKET_SIZE):
        word = load_shared(slot.bucket + way)
        entry = word if word >> CHECK_SHIFT == slot.check else entry
    return Knowledge(
        unpack_floor(entry >> BOUND_BITS & BOUND_MASK),
        -unpack_floor(entry & BOUND_MASK),
        entry >> HINT_SHIFT & FIELD_MASK,
    )


cdef inline void remember(Slot slot, Knowledge known, uint64_t nodes) noexcept nogil:
    """Replace this position's entry, or else the one that was cheapest to prove."""
    cdef uint64_t word, cost = min(<int>FIELD_MASK, highest_bit(<uint32_t>nodes | 1) // 2)
    cdef int way, victim = 0, word_cost, least = FIELD_MASK + 1
    for way in range(BUCKET_SIZE):
        word = load_shared(slot.bucket + way)
        word_cost = word >> COST_SHIFT & FIELD_MASK if word else -1
        if word >> CHECK_SHIFT == slot.check:
            victim, cost = way, max(<int>cost, word_cost)
            break
        if word_cost < least:
            victim, least = way, word_cost
    store_shared(
        slot.bucket + victim,
        slot.check << CHECK_SHIFT | cost << COST_SHIFT | <uint64_t>known.hint << HINT_SHIFT
        | pack_floor(known.low) << BOUND_BITS | pack_floor(-known.high),
    )


cdef inline size_t table_bytes(const Table* table) noexcept nogil:
    return <size_t>BUCKET_BYTES << table.index_bits


cdef bint reserve_table(Table* table, int megabytes) noexcept nogil:
    """At most so many megabytes: fewer, if the system has no more."""
    table.index_bits = FEWEST_INDEX_BITS
    while <int>(2 * table_bytes(table) // MEGABYTE) <= min(megabytes, <int>MOST_MEGABYTES):
        table.index_bits += 1
    while True:
        table.entries = <uint64_t*>reserve_pages(table_bytes(table))
        if table.entries or table.index_bits == FEWEST_INDEX_BITS:
            return table.entries != NULL
        table.index_bits -= 1


cdef inline void clear_table(Table* table) noexcept nogil:
    if table.used:
        memset(table.entries, 0, table_bytes(table))
        memset(table.habits, 0, sizeof(table.habits))
        table.used = False
