# The rules for three and four players, where they differ from those for two.

cdef enum:
    MOST_SEATS = 4
    SMALL_HAND = 3
    MOST_TRICKS = DECK_SIZE // 3
    MOST_FACE_DOWN = DECK_SIZE - 3 * SMALL_HAND
    MOST_PARTY_MOVES = 2 * SMALL_HAND + 2
    TRENTE = CHOUINE + 1  # a kind of move
    TRENTE_POINTS = 30
    SMALL_CHOUINE = 1 << JACK | 1 << QUEEN | 1 << KING

cdef struct Party:  # the state of a deal with more than two seats
    int seats
    Cards hands[MOST_SEATS]
    Cards shown
    Cards played
    int points[MOST_SEATS]
    uint8_t talon[MOST_FACE_DOWN]  # the next draw is the last of the face_down cards
    uint8_t trick[MOST_SEATS]
    int laid  # the cards on the table
    int tricks  # those finished
    int face_down
    int turn_up
    int trump
    int leader
    int trentes  # a bit for each seat that has announced one
    int chouine_winner
    Rules rules


cdef inline int seat_at(const Party* party, int place) noexcept nogil:
    """The seat that plays, or draws, after so many others."""
    cdef int seat = party.leader + place
    return seat - party.seats if seat >= party.seats else seat


cdef inline int party_mover(const Party* party) noexcept nogil:
    return seat_at(party, party.laid)


cdef inline int tricks_left(const Party* party) noexcept nogil:
    return (MOST_TRICKS if party.seats == 3 else DECK_SIZE // MOST_SEATS) - party.tricks


cdef inline int draws_left(const Party* party) noexcept nogil:
    """For each seat."""
    return max(0, tricks_left(party) - SMALL_HAND)


cdef inline bint party_is_over(const Party* party) noexcept nogil:
    return party.chouine_winner != NOBODY or not tricks_left(party)


cdef inline Cards on_table(const Party* party) noexcept nogil:
    cdef Cards cards = 0
    cdef int place
    for place in range(party.laid):
        cards |= only(party.trick[place])
    return cards


cdef inline int taking_place(const uint8_t* trick, int laid, int trump) noexcept nogil:
    """Which of these cards holds the trick."""
    cdef int place, best = 0
    for place in range(1, laid):
        if takers(trick[best], trump) & only(trick[place]):
            best = place
    return best


cdef inline Cards playable_cards(const Party* party, Cards hand) noexcept nogil:
    if party.laid and not draws_left(party):
        return endgame_replies(hand, party.trick[0], party.trump, &party.rules)
    return hand


cdef inline Cards ruled_out_by(const Party* party, int card) noexcept nogil:
    """The cards that would have forbidden the mover to play this one."""
    cdef Cards cards = 0
    cdef int other
    for other in range(DECK_SIZE):
        if not playable_cards(party, only(card) | only(other)) & only(card):
            cards |= only(other)
    return cards


cdef inline Cards small_chouine_marks(Cards cards) noexcept nogil:
    """The jack of each suit whose king, queen and jack are all among the cards."""
    return cards & cards >> 1 & cards >> 2 & in_every_suit(1 << JACK)


cdef inline Cards party_exchange(const Party* party, Cards hand) noexcept nogil:
    return exchanged_cards(hand, party.turn_up, party.trump) if draws_left(party) else 0


cdef inline int party_announcement(const Party* party, Cards hand, int card) noexcept nogil:
    """A mariage spends its king or its queen, so no suit ever needs closing."""
    cdef Cards couple = in_suit(1 << KING | 1 << QUEEN, suit_of(card))
    if couple & only(card):
        return SILENT if couple & ~hand else MARIAGE
    if count_bits(hand & in_every_suit(BRISQUES)) == SMALL_HAND and not party.trentes >> party_mover(party) & 1:
        return TRENTE
    return SILENT


cdef inline int best_rival(const Party* party, int seat) noexcept nogil:
    cdef int other, best = seat == 0
    for other in range(party.seats):
        if other != seat and party.points[other] > party.points[best]:
            best = other
    return best


cdef inline int party_margin(const Party* party, int seat) noexcept nogil:
    return party.points[seat] - party.points[best_rival(party, seat)]


cdef inline int party_value(const Party* party, int seat) noexcept nogil:
    if party.chouine_winner != NOBODY:
        return CHOUINE_VALUE if party.chouine_winner == seat else -CHOUINE_VALUE
    return party_margin(party, seat)


cdef inline int party_winner(const Party* party) noexcept nogil:
    """Of a finished deal. A tie for first place is void."""
    cdef int seat
    for seat in range(party.seats):
        if party_value(party, seat) > 0:
            return seat
    return NOBODY


cdef int list_party_moves(const Party* party, int* moves) noexcept nogil:
    """Write the legal moves and return their number. A chouine comes first."""
    cdef Cards hand = party.hands[party_mover(party)], playable = playable_cards(party, hand)
    cdef int count = 0, card, kind
    if party_is_over(party):
        return 0
    if small_chouine_marks(hand):
        moves[count] = make_move(CHOUINE, 0)
        count += 1
    if party_exchange(party, hand):
        moves[count] = make_move(EXCHANGE, 0)
        count += 1
    while playable:
        card = lowest_bit(playable)
        playable = without_lowest(playable)
        kind = party_announcement(party, hand, card)
        if kind != SILENT:
            moves[count] = make_move(kind, card)
            count += 1
        moves[count] = make_move(SILENT, card)
        count += 1
    return count


cdef inline void party_play(Party* party, int move) noexcept nogil:
    if party_play_before_draw(party, move):
        party_draw(party)


cdef inline bint party_play_before_draw(Party* party, int move) noexcept nogil:
    """Make a legal move, and return whether a draw is now due."""
    cdef int seat = party_mover(party), kind = kind_of(move), card = card_of(move)
    if kind == CHOUINE:
        party.chouine_winner = chouine_taker(party, seat)
        return False
    if kind == EXCHANGE:
        party.shown = party.shown & ~party_exchange(party, party.hands[seat]) | only(party.turn_up)
        party.hands[seat] ^= party_exchange(party, party.hands[seat])
        party.turn_up = RANKS * party.trump + SEVEN
        return False
    if kind != SILENT:
        party_announce(party, seat, kind, suit_of(card))
    party.hands[seat] &= ~only(card)
    party.shown &= ~only(card)
    party.trick[party.laid] = card
    party.laid += 1
    if party.laid < party.seats:
        return False
    gather_trick(party)
    return tricks_left(party) >= SMALL_HAND


cdef inline int chouine_taker(const Party* party, int claimer) noexcept nogil:
    cdef int seat
    for seat in range(party.seats):
        if small_chouine_marks(party.hands[seat]) & in_suit(WHOLE_SUIT, party.trump):
            return seat
    return claimer


cdef inline void party_announce(Party* party, int seat, int kind, int suit) noexcept nogil:
    if kind == TRENTE:
        party.points[seat] += TRENTE_POINTS
        party.trentes |= 1 << seat
        party.shown |= party.hands[seat]
        return
    party.points[seat] += announcement_points(kind, suit, party.trump, &party.rules)
    party.shown |= combination(kind, suit)
    party.trump = trump_after(kind, suit, party.trump, not party.laid, &party.rules)


cdef inline void gather_trick(Party* party) noexcept nogil:
    cdef int place
    party.leader = seat_at(party, taking_place(party.trick, party.laid, party.trump))
    for place in range(party.laid):
        party.points[party.leader] += card_points(party.trick[place])
    party.played |= on_table(party)
    party.laid, party.tricks = 0, party.tricks + 1
    if not tricks_left(party):
        party.points[party.leader] += LAST_TRICK


cdef inline int party_next_draw(const Party* party, int ahead) noexcept nogil:
    return party.talon[party.face_down - 1 - ahead] if ahead < party.face_down else party.turn_up


cdef inline void party_draw(Party* party) noexcept nogil:
    cdef int place
    for place in range(party.seats):
        party.hands[seat_at(party, place)] |= only(party_next_draw(party, place))
    if party.face_down < party.seats:
        party.shown |= only(party.turn_up)
        party.turn_up = NO_CARD
    party.face_down = max(0, party.face_down - party.seats)
