# Several threads on one question. Each runs the whole search and all share the table, so any one's answer is proved.
# To divide the work, a thread marks the turn that it is searching, and the others leave that turn until last.

cdef enum:
    SHARED_FROM = 4  # draws: below this a search is over before a mark could help
    PUT_OFF = -(1 << 28)


cdef inline uint64_t* claim_next_choice(
    Search* search, const Node* node, int led, Choice* choices, int first, int count
) noexcept nogil:
    """Bring the next turn to place `first`. The likeliest turn is never put off: it usually decides the node."""
    cdef uint64_t mark
    cdef uint64_t* claim
    while True:
        bring_forward(choices, first, count)
        if not search.shared or node.draws < SHARED_FROM:
            return NULL
        mark = ((<uint64_t>node.hand << DECK_SIZE | node.other) * GOLDEN_RATIO + led) * DECK_SIZE + choices[first].card
        claim = &search.table.claims[(mark * GOLDEN_RATIO >> 32) % CLAIM_COUNT]
        if first == 0 or choices[first].promise == PUT_OFF or load_shared(claim) != mark:
            store_shared(claim, mark)
            return claim
        choices[first].promise = PUT_OFF


cdef inline void release(uint64_t* claim) noexcept nogil:
    if claim:
        store_shared(claim, 0)
