# The most that each seat can still score, wherever the hidden cards lie and however the deal is played.

cdef struct ScoreBounds:  # on a seat's chance of winning, and on its margin where the deal ends on points
    double least_win, most_win, least_margin, most_margin


cdef inline double clamped(double value, double least, double most) noexcept nogil:
    return min(max(value, least), most)


cdef inline double result_of(int margin, int seats) noexcept nogil:
    return margin > 0 if margin else 1.0 / seats


cdef Cards within_reach(const Position* position, int seat) noexcept nogil:
    """The cards that the seat holds, or may come to hold."""
    cdef const State* state = &position.state
    cdef Cards cards = state.hands[seat] | (named_in_talon(state) | only(state.turn_up) if to_draw(state) else 0)
    if hidden_in_hand(state, seat) or (to_draw(state) and hidden_in_talon(state)):
        cards |= unplaced_cards(state)
    return cards & ~position.lacks[seat]


cdef int most_announced(const State* state, int seat, Cards cards) noexcept nogil:
    """Where a suit may be announced again, each of its announcements counts, and it may yet become trumps."""
    cdef int suit, kind, points, trump, total = 0, whole_hand = QUINTE if state.seats == 2 else TRENTE
    if count_bits(cards & in_every_suit(BRISQUES)) >= full_hand(state.seats):
        if not state.closed & closing_bit(whole_hand, 0, seat):
            total = announcement_points(whole_hand, 0, state.trump, &state.rules)
    for suit in range(SUITS):
        points, trump = 0, suit if state.trump == NO_SUIT and state.rules.repeat else state.trump
        for kind in range(MARIAGE, 1 + (SILENT if state.closed >> suit & 1 else largest_combination(cards, suit))):
            if is_at_table(kind, state.seats):
                points = points * state.rules.repeat + announcement_points(kind, suit, trump, &state.rules)
        total += points
    return total


cdef ScoreBounds bounds_after_claim(const State* state, int seat) noexcept nogil:
    """A hidden hand may hold the chouine in trumps, against the one claimed."""
    cdef int other, margin = margin_of(state, seat)
    cdef Cards reach
    for other in range(state.seats):
        reach = state.hands[other] | (unplaced_cards(state) if hidden_in_hand(state, other) else 0)
        if other != state.chouine_winner and defeats_claim(reach, state.trump, state.seats):
            return ScoreBounds(0, 1, margin, margin)
    return ScoreBounds(state.chouine_winner == seat, state.chouine_winner == seat, margin, margin)


cdef ScoreBounds bound_score(const Position* position, int seat) noexcept nogil:
    cdef const State* state = &position.state
    cdef Cards[MOST_SEATS] reach
    cdef int[MOST_SEATS] floors, tops, leads
    cdef Cards rivals
    cdef int one, other, most = CHOUINE_VALUE, stake = 0 if is_over(state) else total_points(~state.played) + LAST_TRICK
    cdef bint is_threatened = False, may_be_void = state.seats > 2  # by a tie between two others
    if state.chouine_winner != NOBODY:
        return bounds_after_claim(state, seat)
    for one in range(state.seats):
        reach[one] = within_reach(position, one)
        tops[one] = state.points[one] + stake + most_announced(state, one, reach[one])
        is_threatened |= one != seat and chouine_marks(reach[one], state.seats) != 0
    for one in range(state.seats):
        rivals, leads[one] = on_table(state), CHOUINE_VALUE
        for other in range(state.seats):
            rivals |= reach[other] if other != one else 0
        # A seat's sure points are also taken from the stake that another could win.
        floors[one] = state.points[one] + 2 * master_trump_points(state.hands[one], rivals, state.trump)
        for other in range(state.seats):
            leads[one] = min(leads[one], floors[one] - tops[other]) if other != one else leads[one]
        most = min(most, tops[seat] - floors[one]) if one != seat else most
        may_be_void &= leads[one] <= 0
    return ScoreBounds(
        0 if is_threatened else result_of(leads[seat], state.seats),
        1 if chouine_marks(reach[seat], state.seats) else result_of(max(most, 0) if may_be_void else most, state.seats),
        leads[seat], most,
    )
