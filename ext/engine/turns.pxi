# The turns that a search may choose from. A turn is one move, or an exchange and its sequel.


cdef inline bint is_allowed(const Cards* allowed, int move) noexcept nogil:
    return allowed[kind_of(move)] >> card_of(move) & 1


cdef int allowed_moves(const State* state, const Cards* allowed, int* moves) noexcept nogil:
    """The legal moves that the caller permits too. An exchange needs a permitted move to follow it."""
    cdef int sequels[MOST_MOVES]
    cdef int index, count = 0
    cdef State after
    for index in range(list_moves(state, moves)):
        if kind_of(moves[index]) == EXCHANGE:
            after = after_exchange(state)
            if not allowed_moves(&after, allowed, sequels):
                continue
        moves[count] = moves[index]
        count += is_allowed(allowed, moves[index])
    return count


cdef inline State after_exchange(const State* state) noexcept nogil:
    cdef State after = state[0]
    play(&after, make_move(EXCHANGE, 0))
    return after


cdef inline void add_turn(Turns* turns, bint exchanges, int move) noexcept nogil:
    turns.at[turns.count] = Turn(exchanges, move)
    turns.count += 1


cdef Fault list_turns(const State* state, const Cards* allowed, bint is_whole, Turns* turns) noexcept nogil:
    """Unless whole turns are wanted, an exchange that any move may follow stands alone, for a solver."""
    cdef int[MOST_MOVES] moves, sequels, legal
    cdef int index, sequel, count
    cdef State after
    if is_over(state) or hidden_in_hand(state, mover(state)):
        return DEAL_OVER if is_over(state) else HIDDEN_HAND
    turns.count = 0
    for index in range(allowed_moves(state, allowed, moves)):
        if kind_of(moves[index]) == EXCHANGE:
            after = after_exchange(state)
            count = allowed_moves(&after, allowed, sequels)
            if is_whole or count != list_moves(&after, legal):
                for sequel in range(count):
                    add_turn(turns, True, sequels[sequel])
                continue
        add_turn(turns, False, moves[index])
    if turns.count:
        return NO_FAULT
    return HALF_A_TURN if allowed[EXCHANGE] & 1 and exchange_of(state, state.hands[mover(state)]) else NO_ALLOWED_MOVE


cdef inline int index_of_turn(const Turns* turns, bint exchanges, int move) noexcept nogil:
    """Or -1."""
    cdef int index
    for index in range(turns.count):
        if turns.at[index].exchanges == exchanges and turns.at[index].move == move:
            return index
    return -1


cdef inline int claiming_turn(const Turns* turns) noexcept nogil:
    """A chouine is always claimed, also where it takes an exchange to complete it. -1 if there is none."""
    cdef int index = index_of_turn(turns, True, make_move(CHOUINE, 0))
    return index if index >= 0 else index_of_turn(turns, False, make_move(CHOUINE, 0))
