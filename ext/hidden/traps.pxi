# An endgame that best play loses is still won if the opponent slips. Its hand is open there, so its habits are learned
# from plain sight.

cdef enum:
    GIVES_AWAY, THROWS_AWAY  # against best play: points, and the outcome
    BY_THUMB
    SAFE_LEAD, TRUMP_LEAD, SAFE_TRUMP_LEAD, HIGH_LEAD, HIGH_SAFE_LEAD
    TAKING_REPLY, HIGH_TAKER, HIGH_TRUMP_TAKER, HIGH_LOSER
    ENDGAME_TRAITS

cdef const float ENDGAME_DOUBT = 2  # of a stranger's tastes, as a variance
cdef const float RAREST_FINISH = 0.05  # moves with a smaller share are not followed

cdef struct Finisher:  # how one opponent plays the endgame
    float slips  # that have been seen, less what has been forgotten
    float tastes[ENDGAME_TRAITS]  # as log-odds
    float certainties[ENDGAME_TRAITS]  # one over the variance

cdef struct Finish:  # one of its choices
    Opinion exact
    float traits[MOST_MOVES][ENDGAME_TRAITS]
    float shares[MOST_MOVES]


cdef void meet_finisher(Finisher* finisher) noexcept nogil:
    cdef float[12] usual = [-1, 0, 0.3, 0.5, 0, 0, 0, 0.3, 1, 0.3, -0.3, -0.5]
    cdef int trait
    finisher.slips = 0
    for trait in range(ENDGAME_TRAITS):
        finisher.tastes[trait], finisher.certainties[trait] = usual[trait], 1 / ENDGAME_DOUBT


cdef void forget_finisher(Finisher* finisher, float kept) noexcept nogil:
    cdef Finisher stranger
    cdef int trait
    meet_finisher(&stranger)
    finisher.slips *= kept
    for trait in range(ENDGAME_TRAITS):
        finisher.tastes[trait] += (1 - kept) * (stranger.tastes[trait] - finisher.tastes[trait])
        finisher.certainties[trait] += (1 - kept) * (stranger.certainties[trait] - finisher.certainties[trait])


cdef inline bint is_known_to_slip(const Finisher* finisher) noexcept nogil:
    return finisher.slips > 0.5


cdef void note_endgame_traits(const State* state, const Opinion* exact, int index, float* traits) noexcept nogil:
    cdef int card = card_of(exact.moves[index])
    cdef int value = <int>exact.advantages[index], best = <int>exact.advantages[exact.best]
    cdef float height = rank_of(card) / <float>2
    cdef bint is_trump = suit_of(card) == state.trump, is_safe
    memset(traits, 0, ENDGAME_TRAITS * sizeof(float))
    traits[GIVES_AWAY], traits[THROWS_AWAY] = value < best, prospect_of(value).win < prospect_of(best).win
    traits[BY_THUMB] = thumb_merit(state, exact.moves[index]) / <float>10
    if not state.laid:
        is_safe = not takers(card, state.trump) & endgame_replies(
            state.hands[1 - mover(state)], card, state.trump, &state.rules
        )
        traits[SAFE_LEAD], traits[TRUMP_LEAD], traits[SAFE_TRUMP_LEAD] = is_safe, is_trump, is_safe and is_trump
        traits[HIGH_LEAD], traits[HIGH_SAFE_LEAD] = height, is_safe * height
    elif would_take(state, card):
        traits[TAKING_REPLY], traits[HIGH_TRUMP_TAKER if is_trump else HIGH_TAKER] = 1, height
    else:
        traits[HIGH_LOSER] = height


cdef bint foresee_finisher(const Finisher* finisher, const State* state, Finish* finish) noexcept nogil:
    """False if it has no choice to make, and then only the first move is written."""
    cdef Opinion liking
    cdef int index, trait
    if list_moves(state, finish.exact.moves) == 1 or kind_of(finish.exact.moves[0]) == CHOUINE:
        return False
    rate_exactly(state, &finish.exact)
    for index in range(finish.exact.count):
        note_endgame_traits(state, &finish.exact, index, finish.traits[index])
        liking.advantages[index] = 0
        for trait in range(ENDGAME_TRAITS):
            liking.advantages[index] += finisher.tastes[trait] * finish.traits[index][trait]
    liking.count, liking.best = finish.exact.count, index_of_best(liking.advantages, finish.exact.count)
    soften(&liking, 1, finish.shares)
    return True


cdef inline float hope_with(const Finisher* finisher, const State* state, int move, int seat) noexcept nogil:
    cdef State child = state[0]
    play(&child, move)
    return hope_against(finisher, &child, seat)


cdef float hope_against(const Finisher* finisher, const State* state, int seat) noexcept nogil:
    """The seat's winning chance."""
    cdef Finish finish
    cdef float proved, hope = 0
    cdef int index
    if is_over(state):
        return prospect_of(final_value(state, seat)).win
    if mover(state) == seat:
        for index in range(list_moves(state, finish.exact.moves)):
            hope = max(hope, hope_with(finisher, state, finish.exact.moves[index], seat))
        return hope
    if not foresee_finisher(finisher, state, &finish):
        return hope_with(finisher, state, finish.exact.moves[0], seat)
    for index in range(finish.exact.count):
        proved = 1 - prospect_of(<int>finish.exact.advantages[index]).win
        hope += finish.shares[index] * (
            proved if proved == 1 or finish.shares[index] < RAREST_FINISH
            else hope_with(finisher, state, finish.exact.moves[index], seat)
        )
    return hope


cdef Opinion rate_traps(const Finisher* finisher, const State* state) noexcept nogil:
    """By the proved outcome, so that a trap never costs one; then by the hope of a better, with a little for points."""
    cdef Opinion opinion
    cdef Prospect proved
    cdef float hope
    cdef int index
    rate_exactly(state, &opinion)
    for index in range(opinion.count):
        proved = prospect_of(<int>opinion.advantages[index])
        hope = 1 if proved.win == 1 else hope_with(finisher, state, opinion.moves[index], mover(state))
        opinion.advantages[index] = 4 * proved.win + worth(Prospect(hope, proved.margin))
    opinion.best = index_of_best(opinion.advantages, opinion.count)
    return opinion


cdef void watch_finisher(Finisher* finisher, const State* state, int move) noexcept nogil:
    """Learn from one of its moves. Each taste takes its share of the surprise, by how doubtful it is."""
    cdef Finish finish
    cdef float[ENDGAME_TRAITS] surprises, variances
    cdef float mean, gap, doubt = 1
    cdef int index, trait, made = 0
    if not foresee_finisher(finisher, state, &finish):
        return
    for index in range(finish.exact.count):
        made = index if finish.exact.moves[index] == move else made
    finisher.slips += finish.traits[made][GIVES_AWAY]
    for trait in range(ENDGAME_TRAITS):
        mean = variances[trait] = 0
        for index in range(finish.exact.count):
            mean += finish.shares[index] * finish.traits[index][trait]
        for index in range(finish.exact.count):
            gap = finish.traits[index][trait] - mean
            variances[trait] += finish.shares[index] * gap * gap
        surprises[trait] = finish.traits[made][trait] - mean
        doubt += (variances[trait] + surprises[trait] * surprises[trait]) / (2 * finisher.certainties[trait])
    for trait in range(ENDGAME_TRAITS):
        finisher.tastes[trait] += surprises[trait] / (finisher.certainties[trait] * doubt)
        finisher.certainties[trait] += variances[trait] / doubt
