# What the other hands may hold, and what they could announce, over weighed worlds.

cdef enum:
    MOST_THREATS = (MOST_SEATS - 1) * (2 + SUITS * QUARTERON)

cdef struct Threat:
    int seat, kind, suit
    double chance

cdef struct Beliefs:
    double holds[MOST_SEATS][DECK_SIZE]
    int count
    Threat threats[MOST_THREATS]  # the likeliest first


cdef void add_threat(Beliefs* beliefs, Threat threat) noexcept nogil:
    cdef int place = beliefs.count
    threat.chance = rounded(threat.chance, 1e6)
    if threat.chance:
        while place and beliefs.threats[place - 1].chance < threat.chance:
            beliefs.threats[place] = beliefs.threats[place - 1]
            place -= 1
        beliefs.threats[place], beliefs.count = threat, beliefs.count + 1


cdef void read_beliefs(const Worlds* worlds, Beliefs* beliefs) noexcept nogil:
    """To six digits, so that the chances still add up. A tierce counts as a mariage too."""
    cdef const State* state = &worlds.state
    cdef double chances[KINDS][SUITS]
    cdef double share
    cdef Cards hand, cards
    cdef int seat, index, kind, suit, card, largest, whole_hand = QUINTE if state.seats == 2 else TRENTE
    memset(beliefs, 0, sizeof(Beliefs))
    for seat in range(state.seats):
        memset(chances, 0, sizeof(chances))
        for index in range(worlds.count):
            share, hand = share_of(worlds, index), state.hands[seat] | worlds.holdings[index].hands[seat]
            chances[CHOUINE][0] += share * (chouine_marks(hand, state.seats) != 0)
            chances[whole_hand][0] += share * (count_bits(hand & in_every_suit(BRISQUES)) == full_hand(state.seats))
            cards = hand
            while cards:
                card, cards = lowest_bit(cards), without_lowest(cards)
                beliefs.holds[seat][card] += share
                largest = largest_combination(hand, suit_of(card)) if rank_of(card) == KING else SILENT
                for kind in range(MARIAGE, largest + 1):
                    chances[kind][suit_of(card)] += share
        for card in range(DECK_SIZE):
            beliefs.holds[seat][card] = rounded(beliefs.holds[seat][card], 1e6)
        if seat != mover(state):
            add_threat(beliefs, Threat(seat, CHOUINE, 0, chances[CHOUINE][0]))
            for kind in range(MARIAGE, KINDS):
                for suit in range(SUITS if kind != CHOUINE and is_at_table(kind, state.seats) else 0):
                    if not state.closed & closing_bit(kind, suit, seat):
                        add_threat(beliefs, Threat(seat, kind, suit, chances[kind][suit]))
