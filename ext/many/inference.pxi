# How well each hand that a seat may hold explains the cards that it has played.
#
# A seat keeps at most two cards after playing, and the next hand is those and a draw. So one pass over the moves,
# with a likelihood for each set that it may have kept, sums over all the orders in which it may have drawn.

cdef enum:
    KEPT_SETS = DECK_SIZE * DECK_SIZE

cdef float READING_TEMPERATURE = 2.0  # strangers do not share our habits
cdef float WHIM_SHARE = 0.1  # of moves, which follow no habit at all
cdef float OVERSIGHT = 0.05  # the chance of passing over an announcement, an exchange or a chouine
cdef float MISREADING = 1e-6  # the chance of an illegal card: the past is only read from the order of `played`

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


cdef float move_likelihood(const Habits* habits, const Party* party, int move) noexcept nogil:
    cdef Options options
    cdef float chances[SMALL_HAND]
    cdef float chance
    cdef int index
    weigh_options(habits, party, &options)
    option_chances(&options, READING_TEMPERATURE, chances)
    for index in range(options.count):
        if card_of(options.moves[index]) == card_of(move):
            chance = (1 - WHIM_SHARE) * chances[index] + WHIM_SHARE / options.count
            if kind_of(move) != SILENT and options.moves[index] != move:
                return MISREADING
            return chance * OVERSIGHT if options.moves[index] != move or cardless_move(party) != SILENT else chance
    return MISREADING


cdef void read_move(const Habits* habits, Party* party, int move, Cards pool, Reading* reading) noexcept nogil:
    """Bring the mover's reading past this move, for every set of the pool. The hands of the party are overwritten."""
    cdef Reading before = reading[0]
    cdef int seat = party_mover(party)
    cdef Cards firsts = pool, seconds, kept
    reading.size = party_hand_size(party, seat) - 1
    while firsts and reading.size:
        seconds = without_lowest(firsts) if reading.size == 2 else only(lowest_bit(firsts))
        while seconds:
            kept = only(lowest_bit(firsts)) | only(lowest_bit(seconds))
            party.hands[seat] = kept | only(card_of(move))
            reading.kept[kept_index(kept)] = (
                hand_likelihood(&before, party.hands[seat]) * move_likelihood(habits, party, move)
            )
            seconds = without_lowest(seconds)
        firsts = without_lowest(firsts)


cdef void read_seat(
    const Habits* habits, Party start, const uint8_t* moves, int count, int seat, Cards pool, Reading* reading
) noexcept nogil:
    """`moves` are all the cards played since the start of the deal, and `pool` what the seat may hold now."""
    cdef Party party = start
    cdef int index
    for index in range(count):
        if party_mover(&party) == seat:
            pool |= only(card_of(moves[index]))
        party_play_before_draw(&party, moves[index])
    party, reading.size = start, -1
    for index in range(count):
        if party_mover(&party) == seat:
            pool &= ~only(card_of(moves[index]))
            read_move(habits, &party, moves[index], pool, reading)
        party_play_before_draw(&party, moves[index])
