# The transposition table: proved bounds on the points to come, for the positions of one deal.
#
# An entry holds a whole key, so a hit is never a coincidence. The key is a pattern (see patterns.pxi), and beside it
# are the very cards for which the bounds were proved:
#
#     | held cards 32 | lower bound 16 | upper bound 16 |
#
# Threads share the table. A bucket's version is odd while one of them writes to it, and moves on with each write,
# so a reader knows when its two words may not belong together, and then finds nothing. Nobody ever waits.

cdef enum:
    MEGABYTE_BITS = 14  # of the index, in a table of that size
    WAYS = 3
    BOUND_BITS = 16
    NO_BOUND = 4 * CHOUINE_VALUE  # a bound is kept as its distance from this, so an empty entry proves nothing
    STAGES = MOST_TO_DRAW // 2 + 1
    ROLES = 4  # see list_traits
    HABITS_A_CARD = NO_CARD + 1 + ROLES * HONOUR_SETS
    HABITS_A_STAGE = ROLES + DECK_SIZE * HABITS_A_CARD
    CLAIM_COUNT = 256
    OUTLOOKS_KEPT_BITS = 13

cdef struct Bucket:  # one cache line
    uint64_t version
    uint64_t keys[WAYS]
    uint64_t proofs[WAYS]
    uint64_t padding

cdef struct Table:
    Bucket* buckets
    int reserved_bits, index_bits
    uint64_t used
    int16_t habits[STAGES * HABITS_A_STAGE]  # see ordering.pxi
    uint64_t claims[CLAIM_COUNT]  # see sharing.pxi
    uint64_t outlooks[1 << OUTLOOKS_KEPT_BITS]  # see outlook.pxi

cdef struct Slot:
    Bucket* bucket
    uint64_t key  # never zero

cdef struct Bounds:
    int low, high

cdef struct Proof:
    Cards held  # none, if nothing is proved
    Bounds bounds


cdef inline Slot locate(const Table* table, uint64_t key) noexcept nogil:
    return Slot(table.buckets + (spread_out(key) >> (64 - table.index_bits)), key)


cdef inline Proof recall(Slot slot) noexcept nogil:
    cdef uint64_t version = begin_reading(&slot.bucket.version), proof, word = 0
    cdef int way
    for way in range(WAYS):  # with no branch, since none could be predicted
        proof = load_shared(&slot.bucket.proofs[way])
        word = proof if load_shared(&slot.bucket.keys[way]) == slot.key else word
    if not has_read_whole(&slot.bucket.version, version):
        word = 0
    return Proof(
        <Cards>(word >> 2 * BOUND_BITS), Bounds(<uint16_t>(word >> BOUND_BITS) - NO_BOUND, NO_BOUND - <uint16_t>word)
    )


cdef inline void remember(Slot slot, Proof proof, bint shared) noexcept nogil:
    """Replace this key's entry, or else the lowest key: that is the nearest to the end, and the cheapest to prove."""
    cdef uint64_t key, least = UINT64_MAX
    cdef uint64_t word = <uint64_t>proof.held << BOUND_BITS | <uint16_t>(NO_BOUND + proof.bounds.low)
    cdef int way, victim = 0
    if shared and not begin_writing(&slot.bucket.version):
        return
    for way in range(WAYS):
        key = load_shared(&slot.bucket.keys[way])
        key = 0 if key == slot.key else key + 1
        victim, least = way if key < least else victim, min(key, least)
    store_shared(&slot.bucket.keys[victim], slot.key)
    store_shared(&slot.bucket.proofs[victim], word << BOUND_BITS | <uint16_t>(NO_BOUND - proof.bounds.high))
    if shared:
        end_writing(&slot.bucket.version)


cdef inline void clear_table(Table* table) noexcept nogil:
    if table.used:
        memset(table.buckets, 0, sizeof(Bucket) << table.index_bits)
        memset(table.habits, 0, sizeof(table.habits))
        memset(table.outlooks, 0, sizeof(table.outlooks))
        table.used = False


cdef void release_table(Table* table) noexcept nogil:
    release_pages(table.buckets, sizeof(Bucket) << table.reserved_bits)
    table.buckets = NULL


cdef bint prepare_table(Table* table, int index_bits) noexcept nogil:
    """Empty, from a zeroed struct or a used one. Smaller than was asked, if the system has no more."""
    if table.buckets and table.reserved_bits >= index_bits:
        clear_table(table)
        table.index_bits = index_bits
        return True
    release_table(table)
    memset(table, 0, sizeof(Table))
    while True:
        table.reserved_bits = table.index_bits = index_bits
        table.buckets = <Bucket*>reserve_pages(sizeof(Bucket) << index_bits)
        if table.buckets or index_bits <= MEGABYTE_BITS:
            return table.buckets != NULL
        index_bits -= 1
