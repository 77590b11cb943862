# With more than two seats: one seat's lead over each rival, side by side in one word.
#
# Seats count from that seat, and each has a lane of the word. A lane holds the lead less the goal, plus PAR, so one
# bit tells whether the goal is reached. The seat's own lane is empty.

cdef enum:
    LANE_BITS = 16
    LANE = (1 << LANE_BITS) - 1
    PAR = 1 << (LANE_BITS - 2)
    SURE = 2 * CHOUINE_VALUE  # what a chouine adds to the leads, or takes from them
    FARTHEST_GOAL = SURE // 3  # beyond every margin, and short of every chouine
    NO_PROOF = 0


cdef inline Leads over_one(int points, int seat) noexcept nogil:
    return <Leads><int64_t>points << (LANE_BITS * seat)


cdef inline Leads over_all(const Search* search, int points) noexcept nogil:
    return search.rivals * <Leads><int64_t>points


cdef inline int lead_over(Leads leads, int seat) noexcept nogil:
    return <int>(leads >> (LANE_BITS * seat) & LANE) - PAR


cdef inline Leads scored_by(const Search* search, int seat, int points) noexcept nogil:
    """What to add to the leads."""
    return search.gains[seat] * <Leads><int64_t>points


cdef inline Leads short_lanes(const Search* search, Leads leads) noexcept nogil:
    """The lowest bit of each lane that falls short of the goal."""
    return ~leads // PAR & search.rivals


cdef inline bint is_success(Leads proof) noexcept nogil:
    """A proof's lanes all reach the goal, or all fall short of it."""
    return proof >> LANE_BITS & PAR != 0


cdef inline Leads as_failure(const Search* search, Leads ceilings) noexcept nogil:
    """Of leads that cannot be passed, one short of the goal is enough. The proof does not speak of the others."""
    return ceilings - over_all(search, SURE) + over_one(SURE, nearest_rival(search, ceilings))


cdef inline Leads as_proof(const Search* search, Leads leads) noexcept nogil:
    return as_failure(search, leads) if short_lanes(search, leads) else leads


cdef inline int nearest_rival(const Search* search, Leads leads) noexcept nogil:
    cdef int least = min(lead_over(leads, 1) * MOST_SEATS + 1, lead_over(leads, 2) * MOST_SEATS + 2)
    return min(least, lead_over(leads, search.seats - 1) * MOST_SEATS + search.seats - 1) & (MOST_SEATS - 1)


cdef inline Leads weaker_proof(Leads one, Leads other, bint are_failures) noexcept nogil:
    """What both prove: in each lane the higher of two failures, or the lower of two successes."""
    cdef Leads guards = UINT64_MAX // LANE << (LANE_BITS - 1), higher = ((one | guards) - other) & guards
    cdef Leads swapped = (one ^ other) & (higher - (higher >> (LANE_BITS - 1)))
    return (other if are_failures else one) ^ swapped
