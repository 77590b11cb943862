# The same for three and four seats, in the same table. Other seats are told by where they sit: next, opposite, before.

cdef enum Place:  # of a card. Those in the other hands follow
    GONE, LOOSE, MINE
    CARD_PLACES = MINE + MOST_SEATS

cdef enum:
    BRISQUE_PLACE_ROWS = CARD_PLACES * CARD_PLACES * 4, TRIO_ROWS = CARD_PLACES * CARD_PLACES * CARD_PLACES
    TRICK_ROWS = (2 + RANKS * MOST_SEATS) * 5, MASTER_ROWS = CARD_PLACES * 8
    TABLE_ROWS_A_SUIT = BRISQUE_PLACE_ROWS + 2 * TRIO_ROWS + TRICK_ROWS + MASTER_ROWS
    TURN_ROWS = 2 * 10 * MOST_SEATS, POT_ROWS = 7 * MOST_SEATS, SEVEN_ROWS = (1 + RANKS) * CARD_PLACES
    LEAD_ROWS = 25, TRENTE_ROWS = 32

cdef struct Whereabouts:
    int seat
    uint8_t places[DECK_SIZE]
    Cards held[MOST_SEATS]  # by where they sit, as far as is seen
    Cards loose


cdef inline int sitting(const State* state, int seat, int other) noexcept nogil:
    """With three seats, nobody sits opposite."""
    cdef int steps = seat_after(other, state.seats - seat, state.seats)
    return MOST_SEATS - 1 if steps == state.seats - 1 else steps


cdef inline void look_round(const State* state, int seat, bint is_open, Whereabouts* seen) noexcept nogil:
    cdef Cards cards, gone = state.played | on_table(state) | (only(state.turn_up) if never_drawn(state.seats) else 0)
    cdef int other, card, where
    memset(seen.held, 0, sizeof(seen.held))
    seen.seat, seen.loose = seat, ~gone
    for card in range(DECK_SIZE):
        seen.places[card] = GONE if gone >> card & 1 else LOOSE
    for other in range(state.seats):
        where, cards = sitting(state, seat, other), state.hands[other]
        cards &= ~0U if is_open or other == seat else state.shown
        seen.held[where], seen.loose = cards, seen.loose & ~cards
        while cards:
            seen.places[lowest_bit(cards)], cards = MINE + where, without_lowest(cards)


cdef inline void describe_table_suit(const State* state, const Whereabouts* seen, int suit, int* rows) noexcept nogil:
    cdef const uint8_t* at = seen.places + RANKS * suit
    cdef const Cards* held = &seen.held[0]
    cdef Cards live = ranks_held(held[0] | held[1] | held[2] | held[3], suit)
    cdef int base = TABLE_ROWS_A_SUIT * (suit == state.trump), trick = suit_of(led_card(state)) == suit, place
    cdef int holders = (ranks_held(held[1], suit) != 0) + 2 * (ranks_held(held[2], suit) != 0)
    holders += 4 * (ranks_held(held[3], suit) != 0)
    if state.laid:
        place = taking_place(state.trick, state.laid, state.trump)
        if suit_of(state.trick[place]) == suit:
            trick = 2 + MOST_SEATS * rank_of(state.trick[place]) + sitting(state, seen.seat, seat_at(state, place))
    rows[0] = next_row(
        &base, BRISQUE_PLACE_ROWS, 4 * (CARD_PLACES * at[TEN] + at[ACE]) + count_bits(ranks_held(held[0], suit))
    )
    rows[1] = next_row(&base, TRIO_ROWS, CARD_PLACES * (CARD_PLACES * at[JACK] + at[QUEEN]) + at[KING])
    rows[2] = next_row(&base, TRIO_ROWS, CARD_PLACES * (CARD_PLACES * at[SEVEN] + at[EIGHT]) + at[NINE])
    rows[3] = next_row(&base, TRICK_ROWS, 5 * trick + at_most(ranks_held(seen.loose, suit), 4))
    rows[4] = next_row(&base, MASTER_ROWS, 8 * (at[highest_bit(live)] if live else 0) + holders)


cdef void describe_table(const State* state, int seat, bint is_open, int casual, Inputs* inputs) noexcept nogil:
    """For any seat. `casual` has a bit for each that follows rules of thumb. Of the talon only its length is read."""
    cdef Whereabouts seen
    cdef Cards brisques = in_every_suit(BRISQUES)
    cdef int slot, other, where, most = 0, company = 0, turn_up = 0, base = 2 * TABLE_ROWS_A_SUIT
    cdef int pot = total_points(on_table(state)), lead = max(margin_of(state, seat) + LEAD_ROWS * POINTS_A_ROW // 2, 0)
    look_round(state, seat, is_open, &seen)
    for slot in range(SUITS):
        describe_table_suit(state, &seen, (state.trump + slot) % SUITS, inputs.suit_rows[slot])

    inputs.scalars[0], inputs.scalars[2], inputs.scalars[4] = state.trump != NO_SUIT, 0, pot / <float>15
    for other in range(state.seats):
        where = sitting(state, seat, other)
        if where:
            inputs.scalars[where] = min(max(state.points[seat] - state.points[other], -150), 150) / <float>25
            most = max(most, count_bits(seen.held[where] & brisques))
            company |= (casual >> other & 1) << where
    if state.turn_up != NO_CARD:
        turn_up = CARD_PLACES * (1 + rank_of(state.turn_up)) + seen.places[RANKS * state.trump + SEVEN]
    inputs.deal_rows[0] = next_row(
        &base, TURN_ROWS, MOST_SEATS * (2 * (tricks_left(state) - 1) + state.seats - 3) + state.laid
    )
    pot = (pot > 0) + (pot > 4) + (pot > 9) + (pot > 12) + (pot > 19) + (pot > 24)
    inputs.deal_rows[1] = next_row(&base, POT_ROWS, MOST_SEATS * pot + sitting(state, seat, state.leader))
    inputs.deal_rows[2] = next_row(&base, SEVEN_ROWS, turn_up)
    inputs.deal_rows[3] = next_row(&base, LEAD_ROWS, min(lead // POINTS_A_ROW, LEAD_ROWS - 1))
    most = 4 * count_bits(seen.held[0] & brisques) + most
    inputs.deal_rows[4] = next_row(&base, TRENTE_ROWS, 2 * most + (state.closed & TRENTE_CLOSED << seat != 0))
    where = sitting(state, seat, best_rival(state, seat))
    inputs.deal_rows[5] = base + 3 * (company | state.rules.always_overtake) + where - 1


cdef inline void describe_view(const State* state, int casual, Inputs* inputs) noexcept nogil:
    if state.seats == 2:
        describe(state, state.hands[1 - mover(state)] & state.shown, phase_of(state), inputs)
    else:
        describe_table(state, mover(state), False, casual, inputs)
