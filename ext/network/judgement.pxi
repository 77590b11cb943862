# What the networks say of a state, in the units of the game.

cdef const float ADVANTAGE_UNIT = 0.1  # of winning chance, for one unit of the player's move output
cdef const float POINTS_UNIT = 50  # for one unit of the critic's second output
cdef const float POINT_WORTH = 0.0003  # in winning chance: enough to play a decided deal sensibly
cdef const float CHOUINE_MARGIN = 130.25  # what a chouine counts for where only a margin will do, and no deal's margin

cdef struct Prospect:
    float win
    float margin

cdef struct Opinion:  # the player network's, from the mover's view
    float odds  # of winning, as a logarithm
    int count, best
    int moves[MOST_MOVES]
    float advantages[MOST_MOVES]


cdef inline float worth(Prospect prospect) noexcept nogil:
    return prospect.win + POINT_WORTH * prospect.margin


cdef inline Prospect for_other_seat(Prospect prospect) noexcept nogil:
    return Prospect(1 - prospect.win, -prospect.margin)


cdef inline bint is_chouine(int value) noexcept nogil:
    return value == CHOUINE_VALUE or value == -CHOUINE_VALUE


cdef inline Prospect prospect_of(int value) noexcept nogil:
    if is_chouine(value):
        return Prospect(value > 0, CHOUINE_MARGIN if value > 0 else -CHOUINE_MARGIN)
    return Prospect(0.5 if value == 0 else value > 0, value)


cdef inline int index_of_best(const float* values, int count) noexcept nogil:
    cdef int index, best = 0
    for index in range(1, count):
        best = index if values[index] > values[best] else best
    return best


cdef inline void soften(const Opinion* opinion, float temperature, float* shares) noexcept nogil:
    cdef float total = 0, best = opinion.advantages[opinion.best]
    cdef int index
    for index in range(opinion.count):
        shares[index] = expf((opinion.advantages[index] - best) / temperature)
        total += shares[index]
    for index in range(opinion.count):
        shares[index] /= total


cdef Opinion weigh_among(const Mind* mind, const State* state, int casual) noexcept nogil:
    """With more than two seats, `casual` has a bit for each that follows rules of thumb."""
    cdef Opinion opinion
    cdef Inputs inputs
    cdef int16_t summary[SUMMARY]
    cdef int rows[MOVE_FEATURES]
    cdef int index
    describe_view(state, casual, &inputs)
    summarise(&mind.player, &inputs, NULL, summary)
    opinion.odds = read_out(&mind.player, summary, mind.player.outputs[0])
    opinion.count = list_moves(state, opinion.moves)
    for index in range(opinion.count):
        if kind_of(opinion.moves[index]) == CHOUINE:
            opinion.advantages[index] = 1
        else:
            describe_move(state, opinion.moves[index], rows)
            opinion.advantages[index] = ADVANTAGE_UNIT * move_output(mind, summary, rows)
    opinion.best = index_of_best(opinion.advantages, opinion.count)
    return opinion


cdef inline Opinion weigh_moves(const Mind* mind, const State* state) noexcept nogil:
    return weigh_among(mind, state, 0)


cdef inline int network_move(const Mind* mind, const State* state, int casual) noexcept nogil:
    cdef Opinion opinion
    if state.seats > 2 and not to_draw(state) and list_moves(state, opinion.moves) == 1:
        return opinion.moves[0]
    opinion = weigh_among(mind, state, casual)
    return opinion.moves[opinion.best]


cdef void rate_exactly(const State* state, Opinion* opinion) noexcept nogil:
    """Of two seats' endgame: each move's advantage is its final value."""
    cdef State child
    cdef int index
    opinion.count = list_moves(state, opinion.moves)
    for index in range(opinion.count):
        child = state[0]
        play(&child, opinion.moves[index])
        opinion.advantages[index] = endgame_value(&child, mover(state), CHOUINE_VALUE)
    opinion.best = index_of_best(opinion.advantages, opinion.count)


cdef inline float share_of_deal(const State* end, int seat) noexcept nogil:
    """A void deal is shared by all."""
    return winner_of(end) == seat if winner_of(end) != NOBODY else <float>1 / end.seats


cdef Prospect final_prospect(const State* state, int seat) noexcept nogil:
    """Of an endgame between two, or of a deal between more that has only its last trick to come."""
    cdef State end = state[0]
    cdef int moves[MOST_MOVES]
    if state.seats == 2:
        return prospect_of(endgame_value(state, seat, CHOUINE_VALUE))
    while list_moves(&end, moves):
        play(&end, moves[0])
    return Prospect(share_of_deal(&end, seat), prospect_of(final_value(&end, seat)).margin)


cdef int describe_aftermath(State* state, int move, int casual, Inputs* inputs) noexcept nogil:
    """Make a move and describe the result before any draw, whose luck the critic then averages away.

    Returns the seat whose side that takes. NOBODY instead, with the draw made, where the result can be worked out.
    """
    cdef int seat = mover(state)
    cdef bint draw_due = play_before_draw(state, move)
    cdef Phase phase = TO_REPLY
    if state.seats > 2:
        if is_over(state) or tricks_left(state) == 1:
            return NOBODY
        describe_table(state, seat, True, casual, inputs)
        return seat
    if draw_due and to_draw(state) == LAST_DRAW:
        draw(state)
    if is_over(state) or not to_draw(state):
        return NOBODY
    if draw_due:
        phase = TO_DRAW_HAVING_REPLIED if mover(state) == seat else TO_DRAW_HAVING_LED
    describe(state, state.hands[1 - mover(state)], phase, inputs)
    return mover(state)


cdef Prospect judge_move(const Mind* mind, const State* state, int move, int casual) noexcept nogil:
    """The mover's prospects after a move, with all hands open. The player network ends a turn that it begins."""
    cdef const Network* critic = &mind.critic
    cdef State child = state[0]
    cdef Inputs inputs
    cdef int16_t summary[SUMMARY]
    cdef Prospect prospect
    if kind_of(move) == EXCHANGE:
        play(&child, move)
        move = network_move(mind, &child, casual)
    cdef int side = describe_aftermath(&child, move, casual, &inputs)
    if side == NOBODY:
        return final_prospect(&child, mover(state))
    summarise(critic, &inputs, NULL, summary)
    prospect.win = logistic(read_out(critic, summary, critic.outputs[0]))
    prospect.margin = margin_of(&child, side) + POINTS_UNIT * read_out(critic, summary, critic.outputs[1])
    return prospect if side == mover(state) else for_other_seat(prospect)


cdef float judge_state(const Mind* mind, const State* state) noexcept nogil:
    """The mover's winning chance with both hands open. The talon's order is read only at the last draw."""
    if is_over(state) or not to_draw(state):
        return prospect_of(endgame_value(state, mover(state), CHOUINE_VALUE)).win
    return judge_move(mind, state, network_move(mind, state, 0), 0).win


cdef void judge_hand(
    const Brain* brain, const State* state, const Recollection* past, Cards other_hand, float* odds
) noexcept nogil:
    """For each style, the log-odds, up to one constant, that such an opponent came here with this hand."""
    cdef Inputs inputs
    cdef int16_t summary[SUMMARY]
    cdef int style
    describe(state, other_hand, phase_of(state), &inputs)
    summarise(&brain.belief, &inputs, past, summary)
    cdef float shared = read_out(&brain.belief, summary, brain.belief.outputs[0])
    for style in range(STYLES):
        odds[style] = shared + read_out(&brain.belief, summary, brain.league.style_outputs[style])
