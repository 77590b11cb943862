# How well each hand that a seat may hold explains the cards that it has played.
#
# A seat keeps at most two cards after playing, and the next hand is those and a draw. So one pass over the moves,
# with a likelihood for each set that it may have kept, sums over all the orders in which it may have drawn.

cdef enum:
    KEPT_SETS = DECK_SIZE * DECK_SIZE

cdef const float READING_TEMPERATURE = 2.0  # strangers do not share our habits
cdef const float WHIM_SHARE = 0.1  # of moves, which follow no habit at all
cdef const float OVERSIGHT = 0.05  # the chance of passing over an announcement, an exchange or a chouine
cdef const float MISREADING = 1e-6  # the chance of an illegal card: the past is only read from the order of `played`

cdef struct Reading:
    double kept[KEPT_SETS]
    int size  # of those sets, or -1 before the seat's first card


cdef inline int kept_index(Cards kept) noexcept nogil:
    return lowest_bit(kept) * DECK_SIZE + highest_bit(kept) if kept else 0


cdef inline double hand_likelihood(const Reading* reading, Cards hand) noexcept nogil:
    cdef Cards rest = hand
    cdef double total = 0
    if reading.size <= 0:
        return 1
    if count_bits(hand) <= reading.size:
        return reading.kept[kept_index(hand)]
    while rest:
        total += reading.kept[kept_index(hand ^ only(lowest_bit(rest)))]
        rest = without_lowest(rest)
    return total


cdef float move_likelihood(const Habits* habits, const State* state, int move) noexcept nogil:
    cdef Options options
    cdef float chances[SMALL_HAND]
    cdef float chance
    cdef int index
    weigh_options(habits, state, &options)
    option_chances(&options, READING_TEMPERATURE, chances)
    for index in range(options.count):
        if card_of(options.moves[index]) == card_of(move):
            chance = (1 - WHIM_SHARE) * chances[index] + WHIM_SHARE / options.count
            if kind_of(move) != SILENT and options.moves[index] != move:
                return MISREADING
            return chance * OVERSIGHT if options.moves[index] != move or cardless_move(state) != SILENT else chance
    return MISREADING


cdef void read_move(const Habits* habits, State* state, int move, Cards pool, Reading* reading) noexcept nogil:
    """Bring the mover's reading past this move, for every set of the pool. The hands of the state are overwritten."""
    cdef Reading before = reading[0]
    cdef int seat = mover(state)
    cdef Cards firsts = pool, seconds, kept
    reading.size = min(tricks_left(state), <int>SMALL_HAND) - 1
    while firsts and reading.size:
        seconds = without_lowest(firsts) if reading.size == 2 else only(lowest_bit(firsts))
        while seconds:
            kept = only(lowest_bit(firsts)) | only(lowest_bit(seconds))
            state.hands[seat] = kept | only(card_of(move))
            reading.kept[kept_index(kept)] = (
                hand_likelihood(&before, state.hands[seat]) * move_likelihood(habits, state, move)
            )
            seconds = without_lowest(seconds)
        firsts = without_lowest(firsts)


cdef void read_seat(
    const Habits* habits, const State* now, const History* history, int seat, Cards pool, Reading* reading
) noexcept nogil:
    """`pool` is what the seat may hold now. When a trente was made is not known, so none is read."""
    cdef State state = now[0]
    cdef int place
    state.leader, state.trump = history.first_leader, now.trump if history.had_trumps else NO_SUIT
    state.played, state.laid, state.closed, reading.size = 0, 0, now.closed & ~ALL_CLOSED, -1
    state.turn_up = NO_CARD if rank_of(now.turn_up) == SEVEN else now.turn_up
    memset(state.points, 0, sizeof(state.points))
    memset(state.trick, NO_CARD, MOST_SEATS)
    for place in range(history.length):
        pool |= only(card_of(history.moves[place])) if history.seats[place] == seat else 0
    for place in range(history.length):
        state.face_down = state.seats * max(0, tricks_left(&state) - SMALL_HAND) + never_drawn(state.seats)
        state.face_down -= state.turn_up != NO_CARD
        if mover(&state) == seat:
            pool &= ~only(card_of(history.moves[place]))
            read_move(habits, &state, history.moves[place], pool, reading)
        play_before_draw(&state, history.moves[place])
