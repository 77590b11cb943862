# The players that answer at once. Each is given a fair view.

cdef const float CLUB_FORGETS = 0.3, EXPERT_FORGETS = 0.07  # the share of the played cards


cdef inline float blur_for(int level, int seats) noexcept nogil:
    """With more than two seats, on each card's advantage. It spaces the levels evenly at each table."""
    if seats == 3:
        return 0.054 if level == CLUB else 0.027
    return 0.085 if level == CLUB else 0.042


cdef inline int beginner_merit(const State* state, int move) noexcept nogil:
    """Takes every trick it can and otherwise plays low, with no thought of keeping trumps or a king for its queen."""
    if not has_card(move):
        return 3 * ANNOUNCEMENT_MERIT
    cdef bint takes = state.laid and would_take(state, card_of(move))
    return ANNOUNCEMENT_MERIT * (2 * (kind_of(move) != SILENT) + takes) - card_points(card_of(move))


cdef Opinion first_opinion(const Brain* brain, const State* state) noexcept nogil:
    """With no search but that of an open endgame."""
    cdef Opinion opinion
    if not is_open_endgame(state):
        return weigh_moves(&brain.own, state)
    rate_exactly(state, &opinion)
    return opinion


cdef Opinion forgetful_opinion(const Brain* brain, const State* state, int level, Dice* dice) noexcept nogil:
    """Summed over a few guesses at where the forgotten cards went."""
    cdef State hidden = state[0], imagined
    cdef Opinion total, opinion
    cdef Cards forgotten = 0, pool, cards = state.played
    cdef int thought, index, other = 1 - mover(state)
    while cards:
        if roll_fraction(dice) < (CLUB_FORGETS if level == CLUB else EXPERT_FORGETS):
            forgotten |= only(lowest_bit(cards))
        cards = without_lowest(cards)
    hidden.hands[other] &= state.shown
    memset(hidden.talon, NO_CARD, hidden.face_down)
    for thought in range(2 if level == CLUB else 3):
        imagined, pool = hidden, unplaced_cards(&hidden) | forgotten
        imagined.played = state.played & ~forgotten | take_any(&pool, count_bits(forgotten), dice)
        imagined.hands[other] |= 0 if to_draw(state) else pool
        opinion = first_opinion(brain, &imagined)
        for index in range(opinion.count if thought else 0):
            opinion.advantages[index] += total.advantages[index]
        total = opinion
    return total


cdef Opinion opinion_at_level(const Brain* brain, const State* state, int level, uint64_t seed) noexcept nogil:
    cdef Dice dice = dice_for(seed, state.played), blur
    cdef Opinion opinion
    cdef int index, move
    if state.seats == 2 and (level == CLUB or level == EXPERT):
        return forgetful_opinion(brain, state, level, &dice)
    if level > CASUAL and (level != HEURISTIC or is_open_endgame(state)):
        opinion = first_opinion(brain, state)
        for index in range(opinion.count if level <= EXPERT else 0):
            blur = Dice(dice.state + card_of(opinion.moves[index]))
            move = opinion.moves[index]
            opinion.advantages[index] += blur_for(level, state.seats) * roll_bell(&blur)
            opinion.advantages[index] += not has_card(move)  # nobody wavers over an exchange
        return opinion
    opinion.count = list_moves(state, opinion.moves)
    for index in range(opinion.count):
        move = opinion.moves[index]
        opinion.advantages[index] = beginner_merit(state, move) if level == BEGINNER else thumb_merit(state, move)
    return opinion


cdef int move_at_level(const Brain* brain, const State* state, const Question* question) noexcept nogil:
    cdef int moves[MOST_MOVES]
    cdef int index, place = 0, best = -1, count = allowed_moves(state, question.allowed, moves)
    if count == 1:
        return moves[0]
    cdef Opinion opinion = (
        rate_traps(&question.portrait.finisher, state) if sets_traps(question) and is_open_endgame(state)
        else opinion_at_level(brain, state, question.level, question.seed)
    )
    for index in range(opinion.count):
        if place < count and opinion.moves[index] == moves[place]:
            place += 1
            best = index if best < 0 or opinion.advantages[index] > opinion.advantages[best] else best
    return opinion.moves[best]


cdef Turn turn_at_level(const Brain* brain, const Question* question) noexcept nogil:
    cdef const State* state = &question.position.state
    cdef int move = move_at_level(brain, state, question)
    if kind_of(move) != EXCHANGE:
        return Turn(False, move)
    cdef State after = after_exchange(state)
    return Turn(True, move_at_level(brain, &after, question))
