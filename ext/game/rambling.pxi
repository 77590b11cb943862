# Random play, for a deal that starts part of the way through. It is promised for ever, so no player is used.


cdef int alphabetical_place(int move) noexcept nogil:
    """Of the move's name, such as `10H` or `KS+mariage`."""
    cdef int[8] ranks = [1, 2, 3, 5, 7, 6, 0, 4]
    cdef int[8] kinds = [0, 1, 4, 2, 3, 0, 0, 5]
    cdef int rank = ranks[rank_of(card_of(move))] if has_card(move) else RANKS
    return (rank * SUITS + SUITS - 1 - suit_of(card_of(move))) * KINDS + kinds[kind_of(move)]


cdef int random_move(const State* state, Twister* twister) noexcept nogil:
    """An exchange or an announcement where there is one, and never a chouine."""
    cdef int[MOST_MOVES] moves, kept
    cdef int index, place, count = 0, legal = list_moves(state, moves)
    cdef bint has_call = False
    for index in range(legal):
        has_call |= kind_of(moves[index]) != SILENT and kind_of(moves[index]) != CHOUINE
    for index in range(legal):
        if kind_of(moves[index]) != CHOUINE and (kind_of(moves[index]) != SILENT) == has_call:
            place = count
            while place and alphabetical_place(kept[place - 1]) > alphabetical_place(moves[index]):
                kept[place] = kept[place - 1]
                place -= 1
            kept[place], count = moves[index], count + 1
    return kept[<int>(twisted_fraction(twister) * count)]


cdef Fault play_at_random(Position* position, int until, const uint32_t* key, int length) noexcept nogil:
    """Until so many cards are left to draw."""
    cdef Twister twister
    if until < 0 or until % position.state.seats or length < 1:
        return MALFORMED
    if is_over(&position.state) or unplaced_cards(&position.state):
        return DEAL_OVER if is_over(&position.state) else HIDDEN_CARDS
    seed_twister(&twister, key, length)
    while to_draw(&position.state) > until:
        record_move(position, random_move(&position.state, &twister))
    return NO_FAULT
