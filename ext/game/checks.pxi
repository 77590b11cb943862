# What a state from outside is asked before it is used, and the count that pins the rules.

cdef enum:
    MOST_POINTS = CHOUINE_VALUE // 2 - 1  # so that no margin is taken for a chouine


cdef inline int hidden_in_hand(const State* state, int seat) noexcept nogil:
    cdef int size = min(tricks_left(state), full_hand(state.seats)) - (place_of_seat(state, seat) < state.laid)
    return size - count_bits(state.hands[seat])


cdef inline Cards named_in_talon(const State* state) noexcept nogil:
    cdef Cards cards = 0
    cdef int index
    for index in range(state.face_down):
        cards |= only(state.talon[index])
    return cards


cdef inline int hidden_in_talon(const State* state) noexcept nogil:
    return state.face_down - count_bits(named_in_talon(state))


cdef inline Cards unplaced_cards(const State* state) noexcept nogil:
    return ~(all_held(state) | state.played | only(state.turn_up) | on_table(state) | named_in_talon(state))


cdef bint is_well_formed(const State* state) noexcept nogil:
    """Given cards from 0 to NO_CARD, whatever the other numbers are, they lead the kernel outside no array."""
    cdef int seat, index, gaps = 0, seats = state.seats
    if not (
        2 <= seats <= MOST_SEATS and 0 <= state.laid < seats and count_bits(on_table(state)) == state.laid
        and 0 <= state.leader < seats and NOBODY <= state.chouine_winner < seats and 0 <= state.trump <= NO_SUIT
        and (state.turn_up == NO_CARD or (suit_of(state.turn_up) == state.trump and state.face_down))
        and count_bits(state.played) % seats == 0 and 0 <= state.rules.quinte <= HIGH_QUINTE
        and to_draw(state) == seats * max(0, tricks_left(state) - full_hand(seats))
    ):
        return False
    for seat in range(seats):
        if hidden_in_hand(state, seat) < 0 or not 0 <= state.points[seat] <= MOST_POINTS:
            return False
        gaps += hidden_in_hand(state, seat)
    for index in range(state.face_down):
        gaps += state.talon[index] == NO_CARD
    return gaps == count_bits(unplaced_cards(state))  # so no card lies in two places


cdef bint is_legal(const State* state, int move) noexcept nogil:
    cdef int moves[MOST_MOVES]
    cdef int index
    for index in range(list_moves(state, moves)):
        if moves[index] == move:
            return True
    return False


cdef uint64_t count_sequences(const State* state, int depth) noexcept nogil:
    cdef int moves[MOST_MOVES]
    cdef int index, count = list_moves(state, moves)
    cdef uint64_t total = 0
    cdef State child
    if depth <= 1:
        return count if depth else 1
    for index in range(count):
        child = state[0]
        play(&child, moves[index])
        total += count_sequences(&child, depth - 1)
    return total
