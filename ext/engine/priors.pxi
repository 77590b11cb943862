# What is thought of each turn before any world is scored.

cdef enum:
    MOST_LAST_LAYOUTS = 42  # at the last draw


cdef uint32_t first_chances(
    const Mind* mind, const State* state, int casual, const Turns* turns, double* chances
) noexcept nogil:
    """The network values an exchange with its best sequel. Returns the turns that it judges: all but a chouine."""
    cdef Opinion opinions[2]  # without an exchange, and after one
    cdef double advantages[2][KINDS << CARD_BITS]
    cdef double[2] best
    cdef State after
    cdef Turn turn
    cdef uint32_t judged = 0
    cdef int step, index
    for step in range(1 + (exchange_of(state, state.hands[mover(state)]) != 0)):
        after = after_exchange(state) if step else state[0]
        opinions[step], best[step] = weigh_among(mind, &after, casual), -INFINITY
        for index in range(kind_of(opinions[step].moves[0]) == CHOUINE, opinions[step].count):
            advantages[step][opinions[step].moves[index]] = opinions[step].advantages[index]
            best[step] = max(best[step], opinions[step].advantages[index])
    for index in range(turns.count):
        turn, chances[index] = turns.at[index], 0
        if kind_of(turn.move) != CHOUINE:
            judged |= 1U << index
            chances[index] = logistic(opinions[0].odds) - best[0] + advantages[0][first_move(turn)]
            chances[index] += advantages[1][turn.move] - best[1] if turn.exchanges else 0
    return judged


cdef void outdo_at_last_draw(const Position* position, const Turns* turns, int* outdone_by) noexcept nogil:
    """With open cards, a turn with the exchange does better in some layout, and worse in none."""
    cdef Worlds worlds
    cdef Contest contest = Contest(&worlds, NULL, turns[0], ~0U, LAST_DRAW, NO_CRITIC, True, NULL)
    cdef Prover prover
    cdef Verdict verdicts[MOST_TURNS]
    cdef float totals[MOST_TURNS]
    cdef uint32_t ever_worse[MOST_TURNS]  # than each other turn
    cdef int number, one, other, better
    open_even_worlds(&worlds, position, 0, 1, MOST_LAST_LAYOUTS)
    memset(totals, 0, sizeof(totals))
    memset(ever_worse, 0, sizeof(ever_worse))
    begin_prover(&prover, NULL, NULL, NULL)
    for number in range(worlds.listed):
        judge_world(&contest, number, &prover, verdicts)
        for one in range(turns.count):
            totals[one] += verdicts[one].prospect.win
            for other in range(turns.count):
                ever_worse[one] |= <uint32_t>(verdicts[one].prospect.win < verdicts[other].prospect.win) << other
    close_worlds(&worlds)
    for one in range(turns.count):
        better = NO_TURN
        for other in range(0 if turns.at[one].exchanges else turns.count):
            if turns.at[other].exchanges and has_bit(ever_worse[one], other) and not has_bit(ever_worse[other], one):
                better = other if better == NO_TURN or totals[other] >= totals[better] else better
        outdone_by[one] = outdone_by[one] if better == NO_TURN else better


cdef void find_outdone(const Position* position, const Turns* turns, int* outdone_by) noexcept nogil:
    """The turns that give up the exchange for nothing. Playouts may favour one by noise, or by hoping for a slip."""
    cdef const State* state = &position.state
    cdef int turn, seven = index_of_turn(turns, False, RANKS * state.trump + SEVEN)
    for turn in range(turns.count):
        outdone_by[turn] = NO_TURN
    if exchange_of(state, state.hands[mover(state)]):
        if seven != NO_TURN and not card_points(state.turn_up):
            outdone_by[seven] = index_of_turn(turns, True, state.turn_up)
        if to_draw(state) == LAST_DRAW:
            outdo_at_last_draw(position, turns, outdone_by)


cdef bint is_all_told(const Position* position) noexcept nogil:
    """The network is told neither what is assumed, nor of a hidden quinte, nor of cards that the mover has not seen."""
    cdef const State* state = &position.state
    cdef int other, seat = mover(state)
    for other in range(state.seats):
        if other != seat and (
            state.hands[other] & ~state.shown or position.lacks[other] or brisques_due(position, other)
        ):
            return False
    return not named_in_talon(state)


cdef void form_prior(Tally* tally, const Position* position, const Plan* plan) noexcept nogil:
    """The network that has learned to meet rules of thumb counts for the share of opponents who follow them."""
    cdef const Contest* contest = &tally.contest
    cdef const Brain* brain = contest.brain
    cdef Prior* prior = &tally.prior
    cdef double against_rules[MOST_TURNS]
    cdef double share = 0
    cdef int index, casual = 0
    tally.has_prior, prior.gap_error, prior.level_error = True, plan.gap_error, plan.level_error
    find_outdone(position, &contest.turns, prior.outdone_by)
    for index in range(position.state.seats if position.state.seats > 2 and not contest.is_equal else 0):
        casual |= (contest.worlds.style_shares[index] > 0.5) << index
    if not is_all_told(position):
        prior.gap_error, prior.level_error = 0.12, 0.25
    prior.judged = first_chances(&brain.own, &position.state, casual, &contest.turns, prior.chances)
    if brain.has_league and not contest.is_equal:
        first_chances(&brain.league.mind, &position.state, 0, &contest.turns, against_rules)
        for index in range(COUNTER, STYLES):
            share += contest.worlds.style_shares[index]
        for index in range(contest.turns.count):
            prior.chances[index] += share * (against_rules[index] - prior.chances[index])
