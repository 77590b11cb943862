# With three and four seats, the players who follow rules: the rule of thumb, each with leanings of their own.

cdef enum:
    SPARES_POINTS, SPARES_RANK, SPARES_TRUMPS, SPARES_COURT, GRABS, GRABS_POT, CASHES, TAKES_EARLY, LEADS_HIGH, WHIM
    LEANINGS

cdef float[LEANINGS] FARTHEST_LEANINGS  # in the rule's own points, either way


cdef void tabulate_casuals() noexcept nogil:
    cdef float[10] farthest = [1.5, 0.5, 12, 6, 6, 1.5, 1.5, 1, 1.5, 6]
    memcpy(FARTHEST_LEANINGS, farthest, sizeof(farthest))


cdef int casual_move(const State* state, uint64_t person) noexcept nogil:
    """Each `person` is another. A whim depends on the card and the trick alone, as in `appeal_of`."""
    cdef int moves[MOST_MOVES]
    cdef float[LEANINGS] leanings
    cdef float[MOST_MOVES] merits
    cdef Dice whim, dice = Dice(person)
    cdef int index, card, points, count = list_moves(state, moves), pot = total_points(on_table(state))
    cdef float distance = roll_fraction(&dice)
    if count == 1:
        return moves[0]
    for index in range(LEANINGS):
        leanings[index] = distance * FARTHEST_LEANINGS[index] * (2 * roll_fraction(&dice) - 1)
    for index in range(count):
        card, points = card_of(moves[index]), card_points(card_of(moves[index]))
        whim = Dice(dice.state + DECK_SIZE * tricks_left(state) + card)
        merits[index] = small_hand_merit(state, moves[index]) + leanings[WHIM] * roll_fraction(&whim)
        merits[index] -= leanings[SPARES_POINTS] * points + leanings[SPARES_RANK] * rank_of(card)
        merits[index] -= leanings[SPARES_TRUMPS] * (suit_of(card) == state.trump)
        merits[index] -= leanings[SPARES_COURT] * (JACK <= rank_of(card) <= KING and to_draw(state) != 0)
        if not state.laid:
            merits[index] += leanings[LEADS_HIGH] * points
        elif would_take(state, card):
            merits[index] += leanings[GRABS] + leanings[GRABS_POT] * pot + leanings[CASHES] * points
            merits[index] += leanings[TAKES_EARLY] * (pot + points) * (state.laid + 1 < state.seats)
    return moves[index_of_best(merits, count)]
