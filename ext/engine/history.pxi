# Who played what, read back from the order of the cards played.
#
# A position does not promise that order. But the leader won the last trick, which tells who led it, and so on back to
# the first; and a list in any other order hardly ever gives every seat its points.


cdef bint retrace(const Position* position, History* history) noexcept nogil:
    """False unless the reading accounts for all the points."""
    cdef const State* state = &position.state
    cdef const Announcement* made
    cdef int[DECK_SIZE] announcers
    cdef int[MOST_SEATS] points
    cdef int index, place, start, seats = state.seats, played = count_bits(state.played), leader = state.leader
    cdef int fixed_at = played + state.laid if position.mondoubleau else 0
    cdef int trump = NO_SUIT if position.mondoubleau else state.trump  # the announcement that fixed it scored plain
    begin_history(history, state)
    history.closed_throughout = state.closed & -QUINTE_CLOSED
    history.length, history.had_trumps = played + state.laid, not position.mondoubleau
    memcpy(history.moves, position.order, played)
    memcpy(history.moves + played, state.trick, state.laid)
    memcpy(points, state.points, sizeof(points))
    for place in range(history.length):
        announcers[place] = NOBODY
    for index in range(position.announcements):
        made = &position.announced[index]
        points[made.seat] -= announcement_points(made.kind, made.suit, trump, &state.rules)
        for place in range(0 if is_suitless(made.kind) else history.length):
            if combination(made.kind, made.suit) & only(card_of(history.moves[place])):
                history.moves[place] = make_move(made.kind, card_of(history.moves[place]))
                announcers[place] = made.seat
                fixed_at = min(fixed_at, place) if made.suit == state.trump else fixed_at
                break
    for index in range(played // seats, -1, -1):
        start = index * seats
        if start < played:
            for place in range(seats):
                points[leader] -= card_points(position.order[start + place])
            place = taking_place(position.order + start, seats, state.trump if fixed_at < start + seats else NO_SUIT)
            leader = seat_after(leader, seats - place, seats)
        for place in range(start, min(start + seats, history.length)):
            history.seats[place] = seat_after(leader, place - start, seats)
            if announcers[place] != NOBODY and announcers[place] != history.seats[place]:
                return False
    history.first_leader = leader
    for index in range(seats):
        if points[index]:
            return False
    return True
