# The readings of the deal in play, as rounds of small tasks: a round for each move of another seat.

cdef enum:
    SETS_A_TASK = 128
    KINDS_OF_READER = 2  # with more than two seats: as a sound player, and as a casual one

cdef struct Readers:
    Recital recital
    const Mind* mind
    const float* tastes
    Cards held_now[MOST_SEATS]
    int reader, kinds
    bint is_in_round, is_whole
    Reading latest[MOST_SEATS][KINDS_OF_READER]
    Reading next[KINDS_OF_READER]
    double* room


cdef int sets_to_read(const State* now, const History* history) noexcept nogil:
    """Between two: about how many hands the network is asked about."""
    cdef int unseen = count_bits(unplaced_cards(now) | now.hands[1 - mover(now)]), moves = (history.length + 1) // 2
    return sets_among(min(unseen + moves, DECK_SIZE), HAND_SIZE) - sets_among(unseen, HAND_SIZE)


cdef bint open_readers(
    Readers* readers, const Mind* mind, const float* tastes, const State* now, const History* history
) noexcept nogil:
    """False if there is no memory. `room` is to be freed."""
    cdef size_t sets = sets_among(DECK_SIZE - count_bits(now.hands[mover(now)]), full_hand(now.seats) - 1)
    cdef int seat, kind
    memset(readers, 0, sizeof(Readers))
    readers.mind, readers.tastes, readers.reader = mind, tastes, mover(now)
    readers.kinds = 1 if now.seats == 2 else KINDS_OF_READER
    readers.room = <double*>malloc((now.seats + 1) * readers.kinds * sets * sizeof(double))
    if readers.room == NULL:
        return False
    begin_recital(&readers.recital, now, history)
    for kind in range(readers.kinds):
        readers.next[kind].kept = readers.room + kind * sets
        for seat in range(now.seats):
            readers.held_now[seat] = unplaced_cards(now) | now.hands[seat]
            readers.latest[seat][kind].kept = readers.room + ((1 + seat) * readers.kinds + kind) * sets
            readers.latest[seat][kind].size = -1
    return True


cdef int next_round(Readers* readers) noexcept nogil:
    """Once the tasks of the last are done. Returns how many it has, and may say that the readings are whole."""
    cdef Recital* recital = &readers.recital
    cdef Reading done
    cdef int kind
    for kind in range(readers.kinds if readers.is_in_round else 0):
        done, readers.next[kind] = readers.next[kind], readers.latest[mover(&recital.state)][kind]
        readers.latest[mover(&recital.state)][kind] = done
    if readers.is_in_round:
        recite_move(recital)
    while recital.place < recital.history.length and mover(&recital.state) == readers.reader:
        recite_move(recital)
    readers.is_whole = recital.place == recital.history.length
    readers.is_in_round = not readers.is_whole
    for kind in range(readers.kinds if readers.is_in_round else 0):
        prepare_reading(recital, readers.held_now[mover(&recital.state)], &readers.next[kind])
    return (sets_in(&readers.next[0]) + SETS_A_TASK - 1) // SETS_A_TASK if readers.is_in_round else 0


cdef void read_sets(Readers* readers, int task) noexcept nogil:
    cdef int kind
    for kind in range(readers.kinds):
        read_move(
            <const Mind*>NULL if kind else readers.mind, readers.tastes, &readers.recital,
            &readers.latest[mover(&readers.recital.state)][kind], &readers.next[kind],
            task * SETS_A_TASK, (task + 1) * SETS_A_TASK,
        )
