# Seeded randomness, and dealing the cards that a state does not place.

cdef uint64_t GOLDEN_RATIO = 0x9E3779B97F4A7C15ULL  # its fraction in 64 bits, which spreads numbers evenly

cdef struct Dice:
    uint64_t state


cdef inline uint64_t roll(Dice* dice) noexcept nogil:
    """The SplitMix64 generator."""
    dice.state += GOLDEN_RATIO
    cdef uint64_t bits = (dice.state ^ dice.state >> 30) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return bits ^ bits >> 31


cdef inline Dice dice_for(uint64_t seed, uint64_t stream) noexcept nogil:
    """Each world or deal has its own stream, so no result depends on which thread took it."""
    cdef Dice dice = Dice(seed)
    dice.state = roll(&dice) ^ stream
    return Dice(roll(&dice))


cdef inline int roll_below(Dice* dice, int bound) noexcept nogil:
    return (roll(dice) >> 32) * bound >> 32


cdef inline float roll_fraction(Dice* dice) noexcept nogil:
    return (roll(dice) >> 40) / <float>(1 << 24)


cdef inline int take_nth(Cards* pool, int place) noexcept nogil:
    cdef Cards rest = pool[0]
    for _ in range(place):
        rest = without_lowest(rest)
    pool[0] ^= only(lowest_bit(rest))
    return lowest_bit(rest)


cdef inline Cards take_any(Cards* pool, int count, Dice* dice) noexcept nogil:
    cdef Cards taken = 0
    for _ in range(count):
        taken |= only(take_nth(pool, roll_below(dice, count_bits(pool[0]))))
    return taken


cdef void fill_talon(State* state, Cards pool, Dice* dice) noexcept nogil:
    cdef int index
    for index in range(state.face_down):
        if state.talon[index] == NO_CARD:
            state.talon[index] = take_nth(&pool, roll_below(dice, count_bits(pool)))


cdef void deal_cards(State* state, bint mondoubleau, Dice* dice) noexcept nogil:
    """A new deal. The rules are left as they are."""
    cdef Cards pool = ~0U
    state.hands[0], state.hands[1] = take_any(&pool, HAND_SIZE, dice), take_any(&pool, HAND_SIZE, dice)
    state.turn_up = NO_CARD if mondoubleau else lowest_bit(take_any(&pool, 1, dice))
    state.trump = suit_of(state.turn_up)
    state.face_down = count_bits(pool)
    memset(state.talon, NO_CARD, state.face_down)
    fill_talon(state, pool, dice)
    state.shown = state.played = state.points[0] = state.points[1] = state.closed = state.leader = 0
    state.led, state.chouine_winner = NO_CARD, NOBODY
