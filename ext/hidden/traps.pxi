# An endgame that best play loses is still won if the opponent slips. Its hand is open there, so its habits are learned
# from plain sight. They choose between moves of the same proved outcome, so a trap never costs a deal.

cdef enum:
    GIVES_AWAY, BY_THUMB  # points, against best play; and the rule of thumb's liking
    SAFE_LEAD, TRUMP_LEAD, SAFE_TRUMP_LEAD, HIGH_LEAD, HIGH_SAFE_LEAD
    TAKING_REPLY, HIGH_TAKER, HIGH_TRUMP_TAKER, HIGH_LOSER
    ENDGAME_TRAITS

cdef const float ENDGAME_DOUBT = 2  # of a stranger's tastes, as a variance

cdef struct Finisher:  # how one opponent plays the endgame
    float slips  # that have been seen, less what has been forgotten
    float tastes[ENDGAME_TRAITS]  # as log-odds
    float certainties[ENDGAME_TRAITS]  # one over the variance

cdef struct Branches:  # an endgame's moves, with their values to the seat that sets the traps
    int count
    int moves[MOST_MOVES]
    int values[MOST_MOVES]  # with best play
    float hopes[MOST_MOVES]  # of winning, against the finisher


cdef void meet_finisher(Finisher* finisher) noexcept nogil:
    cdef float[11] usual = [-1, 0.3, 0.5, 0, 0, 0, 0.3, 1, 0.3, -0.3, -0.5]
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


cdef void note_endgame_traits(const State* state, int move, bint gives_away, float* traits) noexcept nogil:
    cdef int card = card_of(move)
    cdef float height = rank_of(card) / <float>2
    cdef bint is_trump = suit_of(card) == state.trump, is_safe
    memset(traits, 0, ENDGAME_TRAITS * sizeof(float))
    traits[GIVES_AWAY], traits[BY_THUMB] = gives_away, thumb_merit(state, move) / <float>10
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


cdef int foresee_finisher(
    const Finisher* finisher, const State* state, const Branches* branches, float (*traits)[ENDGAME_TRAITS], float* shares
) noexcept nogil:
    """The traits of its moves, and how often it makes each. Returns the value that best play would leave."""
    cdef Opinion opinion
    cdef int index, trait, least = branches.values[0]
    for index in range(branches.count):
        least = min(least, branches.values[index])
    for index in range(branches.count):
        note_endgame_traits(state, branches.moves[index], branches.values[index] > least, traits[index])
        opinion.advantages[index] = 0
        for trait in range(ENDGAME_TRAITS):
            opinion.advantages[index] += finisher.tastes[trait] * traits[index][trait]
    opinion.count, opinion.best = branches.count, index_of_best(opinion.advantages, branches.count)
    soften(&opinion, 1, shares)
    return least


cdef inline float trap_merit(const Branches* branches, int index) noexcept nogil:
    """The proved outcome, then the hope of a better one, with a little for points."""
    cdef Prospect proved = prospect_of(branches.values[index])
    return 4 * proved.win + worth(Prospect(branches.hopes[index], proved.margin))


cdef void explore_moves(const Finisher* finisher, const State* state, int seat, Branches* branches) noexcept nogil:
    cdef State child
    cdef int index
    branches.count = list_moves(state, branches.moves)
    branches.count = 1 if kind_of(branches.moves[0]) == CHOUINE else branches.count
    for index in range(branches.count):
        child = state[0]
        play(&child, branches.moves[index])
        branches.hopes[index] = hope_against(finisher, &child, seat, &branches.values[index])


cdef float hope_against(const Finisher* finisher, const State* state, int seat, int* value) noexcept nogil:
    """The seat's winning chance, and in `value` what best play would give it."""
    cdef Branches branches
    cdef float traits[MOST_MOVES][ENDGAME_TRAITS]
    cdef float shares[MOST_MOVES]
    cdef float hope = 0
    cdef int index, best = 0
    if is_over(state):
        value[0] = final_value(state, seat)
        return prospect_of(value[0]).win
    explore_moves(finisher, state, seat, &branches)
    value[0] = branches.values[0]
    if mover(state) == seat or branches.count == 1:
        for index in range(1, branches.count):
            value[0] = max(value[0], branches.values[index])
            best = index if trap_merit(&branches, index) > trap_merit(&branches, best) else best
        return branches.hopes[best]
    value[0] = foresee_finisher(finisher, state, &branches, traits, shares)
    for index in range(branches.count):
        hope += shares[index] * branches.hopes[index]
    return hope


cdef Opinion rate_traps(const Finisher* finisher, const State* state) noexcept nogil:
    """Of two seats' endgame, where the mover has no chouine to claim."""
    cdef Opinion opinion
    cdef Branches branches
    cdef int index
    explore_moves(finisher, state, mover(state), &branches)
    for index in range(branches.count):
        opinion.moves[index], opinion.advantages[index] = branches.moves[index], trap_merit(&branches, index)
    opinion.odds, opinion.count, opinion.best = 0, branches.count, index_of_best(opinion.advantages, branches.count)
    return opinion


cdef void watch_finisher(Finisher* finisher, const State* state, int move) noexcept nogil:
    """Learn from one of its moves. Each taste takes its share of the surprise, by how doubtful it is."""
    cdef Branches branches
    cdef float traits[MOST_MOVES][ENDGAME_TRAITS]
    cdef float shares[MOST_MOVES]
    cdef float[ENDGAME_TRAITS] surprises, variances
    cdef float mean, doubt = 1
    cdef int index, trait, made = 0
    explore_moves(finisher, state, 1 - mover(state), &branches)
    while made < branches.count and branches.moves[made] != move:
        made += 1
    if made == branches.count:  # it overlooked a chouine
        return
    foresee_finisher(finisher, state, &branches, traits, shares)
    finisher.slips += traits[made][GIVES_AWAY]
    for trait in range(ENDGAME_TRAITS):
        mean = variances[trait] = 0
        for index in range(branches.count):
            mean += shares[index] * traits[index][trait]
        for index in range(branches.count):
            variances[trait] += shares[index] * (traits[index][trait] - mean) * (traits[index][trait] - mean)
        surprises[trait] = traits[made][trait] - mean
        doubt += (variances[trait] + surprises[trait] * surprises[trait]) / (2 * finisher.certainties[trait])
    for trait in range(ENDGAME_TRAITS):
        finisher.tastes[trait] += surprises[trait] / (finisher.certainties[trait] * doubt)
        finisher.certainties[trait] += variances[trait] / doubt
