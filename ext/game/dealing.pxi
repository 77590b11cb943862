# New deals. A seed's deal is promised for ever, so its shuffle has a generator of its own: the Mersenne Twister.

cdef enum:
    TWISTER_WORDS = 624
    TWISTER_STEP = 397

cdef struct Twister:
    uint32_t words[TWISTER_WORDS]
    int place


cdef void seed_twister(Twister* twister, const uint32_t* key, int length) noexcept nogil:
    """From the words of a whole number, the lowest first, as Python's `random.Random` does."""
    cdef uint32_t* words = twister.words
    cdef uint32_t mixed
    cdef int step, place = 1, keyed = max(length, <int>TWISTER_WORDS)
    words[0] = 19650218
    for step in range(1, TWISTER_WORDS):
        words[step] = 1812433253U * (words[step - 1] ^ words[step - 1] >> 30) + step
    for step in range(keyed + TWISTER_WORDS - 1):
        mixed = words[place - 1] ^ words[place - 1] >> 30
        if step < keyed:
            words[place] = (words[place] ^ mixed * 1664525U) + key[step % length] + step % length
        else:
            words[place] = (words[place] ^ mixed * 1566083941U) - place
        place += 1
        if place == TWISTER_WORDS:
            words[0], place = words[place - 1], 1
    words[0], twister.place = 0x80000000U, 0


cdef uint32_t twisted_word(Twister* twister) noexcept nogil:
    cdef int place = twister.place
    twister.place = (place + 1) % TWISTER_WORDS
    cdef uint32_t word = twister.words[place] & 0x80000000U | twister.words[twister.place] & 0x7FFFFFFFU
    word = twister.words[(place + TWISTER_STEP) % TWISTER_WORDS] ^ word >> 1 ^ (0x9908B0DFU if word & 1 else 0)
    twister.words[place] = word
    word ^= word >> 11
    word ^= word << 7 & 0x9D2C5680U
    word ^= word << 15 & 0xEFC60000U
    return word ^ word >> 18


cdef double twisted_fraction(Twister* twister) noexcept nogil:
    cdef uint64_t high = twisted_word(twister) >> 5
    return (high << 26 | twisted_word(twister) >> 6) / <double>(<uint64_t>1 << 53)


cdef void lay_out(State* state, int seats, bint mondoubleau, const uint8_t* cards) noexcept nogil:
    """The hands, the turn-up and then the talon. The rules are left as they are."""
    cdef Rules rules = state.rules
    cdef int place, held = seats * full_hand(seats)
    memset(state, 0, sizeof(State))
    memset(state.trick, NO_CARD, MOST_SEATS)
    state.seats, state.rules, state.chouine_winner = seats, rules, NOBODY
    for place in range(held):
        state.hands[place // full_hand(seats)] |= only(cards[place])
    state.turn_up = NO_CARD if mondoubleau else cards[held]
    state.trump, state.face_down = suit_of(state.turn_up), DECK_SIZE - held - (not mondoubleau)
    for place in range(state.face_down):
        state.talon[place] = cards[DECK_SIZE - 1 - place]


cdef void deal_by_seed(State* state, int seats, bint mondoubleau, const uint32_t* key, int length) noexcept nogil:
    cdef Twister twister
    cdef double lots[DECK_SIZE]
    cdef uint8_t cards[DECK_SIZE]
    cdef int card, place
    seed_twister(&twister, key, length)
    for card in range(DECK_SIZE):
        lots[card], place = twisted_fraction(&twister), card
        while place and lots[cards[place - 1]] > lots[card]:
            cards[place] = cards[place - 1]
            place -= 1
        cards[place] = card
    lay_out(state, seats, mondoubleau, cards)


cdef void deal_cards(State* state, int seats, bint mondoubleau, Dice* dice) noexcept nogil:
    cdef uint8_t cards[DECK_SIZE]
    cdef Cards pool = ~0U
    cdef int place
    for place in range(DECK_SIZE):
        cards[place] = take_nth(&pool, roll_below(dice, DECK_SIZE - place))
    lay_out(state, seats, mondoubleau, cards)
