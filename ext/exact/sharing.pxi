# Several threads on one question. Each runs the whole search and all share the table, so any one's answer is proved.
# To divide the work, a thread marks the turn that it is searching, and the others leave that turn until last.

cdef enum:
    SHARED_FROM = 4  # draws: below this a search is over before a mark could help
    PUT_OFF = -(1 << 28)


cdef inline uint64_t* claim_next_choice(
    Search* search, bint is_large, uint64_t position, Queue* queue, int first
) noexcept nogil:
    """Bring the next ticket to place `first`. The likeliest turn is never put off: it usually decides the node."""
    cdef uint64_t mark
    cdef uint64_t* claim
    cdef int place
    while True:
        bring_forward(queue, first)
        if not search.shared or not is_large:
            return NULL
        place = place_of(queue.tickets[first])
        mark = position * PLACES + place
        claim = &search.table.claims[(spread_out(mark) >> 32) % CLAIM_COUNT]
        if first == 0 or search.parked or queue.tickets[first] == PUT_OFF + place or load_shared(claim) != mark:
            store_shared(claim, mark)
            return claim
        queue.tickets[first] = PUT_OFF + place


cdef inline uint64_t* claim_in_duel(Search* search, const Node* node, int led, Queue* queue, int first) noexcept nogil:
    cdef uint64_t position = spread_out(<uint64_t>node.hand << DECK_SIZE | node.other) + led
    return claim_next_choice(search, node.draws >= SHARED_FROM, position, queue, first)


cdef inline void release(uint64_t* claim) noexcept nogil:
    if claim:
        store_shared(claim, 0)
