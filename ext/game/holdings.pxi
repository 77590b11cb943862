# The ways in which unknown cards may fill the hands.

cdef struct Clue:  # what is known of one seat's unknown cards
    Cards allowed
    int count
    int brisques  # at least so many, after a quinte or a trente

cdef struct Clues:
    int seats
    Cards pool  # the cards that lie in no known place
    Clue of_seat[MOST_SEATS]

cdef struct Holding:  # the unknown cards of every hand
    Cards hands[MOST_SEATS]

cdef struct Listing:
    Holding* holdings
    int count, capacity
    Holding holding  # the one being built


cdef inline bint leaves_enough(const Clues* clues, int seat, Cards pool) noexcept nogil:
    """For the seats after this one. Without it, a listing may try millions of hands that leave a trente short."""
    cdef Cards brisques = pool & in_every_suit(BRISQUES)
    cdef const Clue* clue
    cdef int later, due = 0
    for later in range(seat + 1, clues.seats):
        clue = &clues.of_seat[later]
        due += clue.brisques
        if count_bits(pool & clue.allowed) < clue.count or count_bits(brisques & clue.allowed) < clue.brisques:
            return False
    return due <= count_bits(brisques)


cdef bint list_from(const Clues* clues, Listing* listing, int seat, Cards pool, Cards choices) noexcept nogil:
    """Every way to complete this seat from `choices`, and then the next seats."""
    cdef const Clue* clue = &clues.of_seat[seat]
    cdef Cards card, hand = listing.holding.hands[seat]
    cdef int gaps = clue.count - count_bits(hand)
    if count_bits(hand & in_every_suit(BRISQUES)) + gaps < clue.brisques or not leaves_enough(clues, seat, pool):
        return True
    if gaps:
        while count_bits(choices) >= gaps:
            card, choices = only(lowest_bit(choices)), without_lowest(choices)
            listing.holding.hands[seat] = hand | card
            if not list_from(clues, listing, seat, pool ^ card, choices):
                return False
        listing.holding.hands[seat] = hand
        return True
    if seat + 1 < clues.seats:
        return list_from(clues, listing, seat + 1, pool, pool & clues.of_seat[seat + 1].allowed)
    if listing.count == listing.capacity:
        return False
    listing.holdings[listing.count] = listing.holding
    listing.count += 1
    return True


cdef int list_holdings(const Clues* clues, Holding* holdings, int capacity) noexcept nogil:
    """Write them and return their number, or the first ones and one more than the capacity."""
    cdef Listing listing
    memset(&listing, 0, sizeof(Listing))
    listing.holdings, listing.capacity = holdings, capacity
    cdef bint is_whole = list_from(clues, &listing, 0, clues.pool, clues.pool & clues.of_seat[0].allowed)
    return listing.count + (not is_whole)


cdef inline int draw_for_clue(const Clue* clue, Cards* pool, Cards* hand, Dice* dice) noexcept nogil:
    """Take any of the hands that fit, and return how many there were."""
    cdef Cards choices = pool[0] & clue.allowed
    cdef Cards brisques = choices & in_every_suit(BRISQUES if clue.brisques else 0), rest = choices ^ brisques
    cdef int ways[HAND_SIZE + 1]
    cdef int held, point, total = 0
    for held in range(clue.brisques, clue.count + 1 if clue.brisques else 1):
        total += sets_among(count_bits(brisques), held) * sets_among(count_bits(rest), clue.count - held)
        ways[held] = total
    if total:
        held, point = clue.brisques, roll_below(dice, total) if clue.brisques else 0
        while ways[held] <= point:
            held += 1
        hand[0] = take_any(&brisques, held, dice)
        hand[0] |= take_any(&rest, clue.count - held, dice)
        pool[0] ^= hand[0]
    return total


cdef double draw_holding(const Clues* clues, Holding* holding, Dice* dice) noexcept nogil:
    """A seat's choice narrows the next one's. The weight returned mends that, and is 0 at a dead end."""
    cdef Cards pool = clues.pool
    cdef double weight = 1
    cdef int seat
    memset(holding, 0, sizeof(Holding))
    for seat in range(clues.seats):
        weight *= draw_for_clue(&clues.of_seat[seat], &pool, &holding.hands[seat], dice)
    return weight


cdef inline void give_holding(State* state, const Holding* holding) noexcept nogil:
    cdef int seat
    for seat in range(MOST_SEATS):
        state.hands[seat] |= holding.hands[seat]
