# How well each hand that a seat may hold explains the cards that it has played.
#
# A seat keeps all its cards but one, and the next hand is those and a draw. So one pass over the moves, with a
# likelihood for each set that it may have kept, sums over all the orders in which it may have drawn.

cdef struct Reading:  # after one of the seat's moves
    double* kept  # for each set, in the order of `rank_of_set`
    Cards pool  # of which the sets are made
    int size  # of the sets, or -1 before the seat's first card

cdef struct Recital:  # a deal told again from its start, with every hand left empty
    const History* history
    State state
    int place  # of the next move


cdef inline int rank_of_set(Cards pool, Cards cards) noexcept nogil:
    cdef int size = 0, rank = 0
    while cards:
        size += 1
        rank += sets_among(count_bits(pool & (only(lowest_bit(cards)) - 1)), size)
        cards = without_lowest(cards)
    return rank


cdef inline Cards set_of_rank(Cards pool, int size, int rank) noexcept nogil:
    cdef Cards cards = 0
    cdef int place = count_bits(pool) - 1
    while size:
        while sets_among(place, size) > rank:
            place -= 1
        cards, rank, size = cards | only(nth_bit(pool, place)), rank - sets_among(place, size), size - 1
    return cards


cdef inline int sets_in(const Reading* reading) noexcept nogil:
    return sets_among(count_bits(reading.pool), reading.size) if reading.size > 0 else 0


cdef inline double kept_likelihood(const Reading* reading, Cards kept) noexcept nogil:
    return 0 if kept & ~reading.pool else reading.kept[rank_of_set(reading.pool, kept)]


cdef inline double hand_likelihood(const Reading* reading, Cards hand) noexcept nogil:
    cdef Cards rest = hand
    cdef double total = 0
    if reading.size <= 0:
        return 1
    if count_bits(hand) <= reading.size:
        return kept_likelihood(reading, hand)
    while rest:
        total += kept_likelihood(reading, hand ^ only(lowest_bit(rest)))
        rest = without_lowest(rest)
    return total


cdef inline void set_the_talon(Recital* recital) noexcept nogil:
    cdef State* state = &recital.state
    cdef int left = state.seats * max(0, tricks_left(state) - full_hand(state.seats)) + never_drawn(state.seats)
    if recital.place == recital.history.exchanged_at:
        state.turn_up = RANKS * state.trump + SEVEN
    state.turn_up = state.turn_up if left else NO_CARD
    state.face_down, state.shown = left - (state.turn_up != NO_CARD), 0


cdef void begin_recital(Recital* recital, const State* now, const History* history) noexcept nogil:
    cdef State* state = &recital.state
    memset(recital, 0, sizeof(Recital))
    memset(state.trick, NO_CARD, MOST_SEATS)
    recital.history, state.seats, state.rules, state.chouine_winner = history, now.seats, now.rules, NOBODY
    state.leader, state.trump = history.first_leader, now.trump if history.had_trumps else NO_SUIT
    state.turn_up, state.closed = history.first_turn_up, history.closed_throughout
    set_the_talon(recital)


cdef inline void recite_move(Recital* recital) noexcept nogil:
    play_before_draw(&recital.state, recital.history.moves[recital.place])
    recital.place += 1
    set_the_talon(recital)


cdef void prepare_reading(const Recital* recital, Cards held_now, Reading* reading) noexcept nogil:
    """For the next move, whose seat may hold these cards at the end of the history."""
    cdef const History* history = recital.history
    cdef int place
    reading.size = min(tricks_left(&recital.state), full_hand(recital.state.seats)) - 1
    for place in range(recital.place + 1, history.length):
        held_now |= only(card_of(history.moves[place])) if history.seats[place] == mover(&recital.state) else 0
    reading.pool = held_now & ~only(recital.state.turn_up)


cdef void read_move(
    const Mind* mind, const float* tastes, const Recital* recital, const Reading* before, Reading* after, int first,
    int end,
) noexcept nogil:
    """Fill in these sets of the prepared reading."""
    cdef State state = recital.state
    cdef int rank, seat = mover(&state), move = recital.history.moves[recital.place]
    for rank in range(first, min(end, sets_in(after))):
        state.hands[seat] = set_of_rank(after.pool, after.size, rank) | only(card_of(move))
        after.kept[rank] = hand_likelihood(before, state.hands[seat])
        after.kept[rank] *= move_likelihood(mind, tastes, &state, move) if after.kept[rank] else 0
