# A move on a position, where a hand with unknown cards may play any that it could be holding.


cdef Cards ruled_out_by(const State* state, int card) noexcept nogil:
    """The cards that would have forbidden the mover to play this one."""
    cdef Cards cards = 0
    cdef int other
    for other in range(DECK_SIZE if state.laid and not to_draw(state) else 0):
        if not playable_cards(state, only(card) | only(other)) & only(card):
            cards |= only(other)
    return cards


cdef Cards missing_card(Position* position, int move) noexcept nogil:
    """Reveal the cards that the move proves, and return the first that the hand cannot hold."""
    cdef const State* state = &position.state
    cdef Cards proved = combination(kind_of(move), suit_of(card_of(move))) if kind_of(move) < QUINTE else 0
    cdef int card = card_of(move)
    if not has_card(move):
        card = RANKS * state.trump + SEVEN if kind_of(move) == EXCHANGE and state.turn_up != NO_CARD else NO_CARD
    while card != NO_CARD and reveal_card(position, mover(state), card):
        proved &= ~only(card)
        card = highest_bit(proved) if proved else NO_CARD
    return only(card)


cdef inline Cards first_cards(Cards cards, int count) noexcept nogil:
    while count_bits(cards) > count:
        cards ^= only(highest_bit(cards))
    return cards


cdef Cards stand_ins(Position* position, int move) noexcept nogil:
    """Cards for the rest of the hand that make the move legal, if any do. If no others would, it has them."""
    cdef State* state = &position.state
    cdef int suit, seat = mover(state), gaps = hidden_in_hand(state, seat)
    cdef Cards choices = 0, unseen = unplaced_cards(state), harmless
    if kind_of(move) == CHOUINE:
        for suit in range(SUITS):
            if possible_chouines(position, seat) >> suit & 1:
                choices |= chouine_cards(suit, state.seats) & unseen
    elif is_suitless(kind_of(move)):
        choices = unseen & in_every_suit(BRISQUES)
    elif has_card(move) and state.seats == 2 and state.laid and not to_draw(state):
        harmless = first_cards(unseen & ~ruled_out_by(state, card_of(move)), gaps)
        return harmless | first_cards(unseen & ~harmless, gaps - count_bits(harmless))
    if count_bits(choices) != gaps or choices & position.lacks[seat]:
        return first_cards(choices, gaps)
    state.hands[seat] |= choices
    return 0


cdef Fault broken_rule(const State* state, int move, Cards* culprits) noexcept nogil:
    cdef Cards hand = state.hands[mover(state)], forced = playable_cards(state, hand)
    cdef int led_suit = suit_of(led_card(state))
    if not has_card(move) or forced & only(card_of(move)):
        return NOT_ON_OFFER
    culprits[0] = forced if hand & only(card_of(move)) else only(card_of(move))
    if not hand & only(card_of(move)):
        return NOT_HELD
    if suit_of(card_of(move)) == led_suit:
        return MUST_BEAT
    return MUST_FOLLOW if ranks_held(forced, led_suit) else MUST_TRUMP


cdef void record_move(Position* position, int move) noexcept nogil:
    """Make a legal move, and keep what it tells."""
    cdef State* state = &position.state
    cdef int other, seat = mover(state), played = count_bits(state.played)
    if has_card(move):
        memcpy(position.order + played, state.trick, state.laid)
        position.order[played + state.laid] = card_of(move)
        position.lacks[seat] |= ruled_out_by(state, card_of(move))
        for other in range(state.seats):
            position.lacks[other] &= ~(state.played | on_table(state) | only(state.turn_up) | only(card_of(move)))
        if kind_of(move) != SILENT:
            note_announcement(position, seat, kind_of(move), suit_of(card_of(move)))
    play(state, move)


cdef Fault try_move(Position* position, int move, Cards* culprits) noexcept nogil:
    """After a fault the position is of no use, and `culprits` are the cards that the fault is about."""
    cdef State* state = &position.state
    cdef int seat = mover(state), due = 0
    cdef Cards fillers = 0, named, unseen
    cdef Fault fault
    culprits[0] = 0
    if is_over(state) or not is_at_table(kind_of(move), state.seats):
        return DEAL_OVER if is_over(state) else NOT_AT_TABLE
    if kind_of(move) == CHOUINE:  # another hand may defeat the claim
        deduce_cards(position)
    cdef bint is_hidden = hidden_in_hand(state, seat) != 0
    if is_hidden:
        named, due = state.hands[seat], brisques_due(position, seat)
        culprits[0] = missing_card(position, move)
        if culprits[0]:
            return NOT_HELD
        fillers, unseen = stand_ins(position, move), unplaced_cards(state)
        due -= count_bits(state.hands[seat] & ~named & in_every_suit(BRISQUES))
        position.brisques[seat] = hidden_in_hand(state, seat) if is_suitless(kind_of(move)) else max(due, 0)
        state.hands[seat] |= fillers
    if not is_legal(state, move):
        fault = broken_rule(state, move, culprits)
        if fillers and fillers != unseen:
            culprits[0] &= ~fillers
        return fault
    record_move(position, move)
    state.hands[seat] &= ~fillers
    state.shown &= ~fillers
    fault = check_claims(position, &seat) if is_hidden else NO_FAULT
    return NO_FAULT if fault == NO_CHOUINE_HELD else fault
