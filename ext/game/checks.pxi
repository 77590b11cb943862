# What a state from outside is asked before it is used, and the count that pins the rules.

cdef enum:
    MOST_POINTS = CHOUINE_VALUE // 2 - 1  # so that no margin is taken for a chouine


cdef bint is_within_bounds(const State* state) noexcept nogil:
    """Whatever the numbers are, they must not lead the kernel outside its arrays. The talon is not read."""
    return (
        to_draw(state) <= MOST_TO_DRAW and to_draw(state) % 2 == 0
        and 0 <= state.turn_up <= NO_CARD and 0 <= state.led <= NO_CARD and 0 <= state.trump <= NO_SUIT
        and 0 <= state.leader <= 1 and NOBODY <= state.chouine_winner <= 1 and 0 <= state.closed <= ALL_CLOSED
        and count_bits(state.hands[0]) <= HAND_SIZE and count_bits(state.hands[1]) <= HAND_SIZE
        and 0 <= state.points[0] <= MOST_POINTS and 0 <= state.points[1] <= MOST_POINTS
        and 0 <= state.rules.quinte <= HIGH_QUINTE
    )


cdef Cards unplaced_cards(const State* state) noexcept nogil:
    cdef Cards placed = state.hands[0] | state.hands[1] | state.played | only(state.turn_up) | only(state.led)
    cdef int index
    for index in range(state.face_down):
        placed |= only(state.talon[index])
    return ~placed


cdef int hidden_in_hand(const State* state, int seat) noexcept nogil:
    cdef int size = (DECK_SIZE - count_bits(state.played) - to_draw(state)) // 2
    return size - (seat == state.leader and state.led != NO_CARD) - count_bits(state.hands[seat])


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
