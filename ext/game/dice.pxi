# Seeded randomness, and dealing the cards that a state does not place.

cdef struct Dice:
    uint64_t state


cdef inline uint64_t spread_out(uint64_t number) noexcept nogil:
    """Times the golden ratio's fraction, which sends neighbours far apart."""
    return number * 0x9E3779B97F4A7C15ULL


cdef inline uint64_t roll(Dice* dice) noexcept nogil:
    """The SplitMix64 generator."""
    dice.state += spread_out(1)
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
    cdef int card = nth_bit(pool[0], place)
    pool[0] ^= only(card)
    return card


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


cdef inline float roll_bell(Dice* dice) noexcept nogil:
    """Nearly normal, with a deviation of 1."""
    cdef float total = 0
    for _ in range(12):
        total += roll_fraction(dice)
    return total - 6
