# Winning chances for an onlooker, who sees the hands but not the order of the talon.

cdef enum:
    ONLOOKER_HOLDINGS = 2000


cdef inline double open_chance(const Brain* brain, const State* state, int seat) noexcept nogil:
    """With two seats, and every card named."""
    cdef double chance = judge_state(&brain.own, state)
    return chance if seat == mover(state) else 1 - chance


cdef Fault onlooker_chances(
    const Brain* brain, const Position* given, int samples, uint64_t seed, double* chances
) noexcept nogil:
    """Averaged over what the unknown cards may be. With more than two seats, all play the deal out alike."""
    cdef Position position = given[0]
    cdef State* state = &position.state
    cdef State world
    cdef Worlds worlds
    cdef Cast cast
    cdef ScoreBounds bounds
    cdef int seat, number
    cdef double weight, total = 0
    deduce_cards(&position)
    if state.seats > 2 and to_draw(state):
        memset(state.talon, NO_CARD, state.face_down)
    elif state.seats == 2 and to_draw(state) > LAST_DRAW and not hidden_in_hand(state, 0) + hidden_in_hand(state, 1):
        samples = 1  # the critic does not read the talon
    cdef Fault fault = open_even_worlds(&worlds, &position, seed, min(samples, <int>ONLOOKER_HOLDINGS), samples)
    memset(&cast, 0, sizeof(Cast))
    cast.brain, cast.is_equal = brain, True
    memset(chances, 0, MOST_SEATS * sizeof(double))
    for number in range(0 if fault else worlds.listed if worlds.listed else samples):
        weight = build_world(&worlds, number, &world)
        total += weight
        while state.seats > 2 and not is_over(&world):
            play(&world, move_in(&cast, &world))
        for seat in range(state.seats if state.seats > 2 else 1):
            chances[seat] += weight * (
                share_of_deal(&world, seat) if state.seats > 2 else open_chance(brain, &world, 0)
            )
    close_worlds(&worlds)
    if state.seats == 2:
        chances[1] = total - chances[0]
    for seat in range(state.seats):
        bounds = bound_score(&position, seat)
        chances[seat] = clamped(chances[seat] / max(total, 1), bounds.least_win, bounds.most_win)
        chances[seat] = share_of_deal(state, seat) if is_over(state) else chances[seat]
    return fault
