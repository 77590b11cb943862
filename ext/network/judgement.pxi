# What the networks say of a state, in the units of the game.

cdef const float ADVANTAGE_UNIT = 0.1  # of winning chance, for one unit of the player's move output
cdef const float POINTS_UNIT = 50  # for one unit of the critic's second output
cdef const float POINT_WORTH = 0.0003  # in winning chance: enough to play a decided deal sensibly
cdef const float CHOUINE_MARGIN = 130  # what a chouine counts for, where only a margin will do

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


cdef Opinion weigh_moves(const Mind* mind, const State* state) noexcept nogil:
    cdef Opinion opinion
    cdef Inputs inputs
    cdef float summary[SUMMARY]
    cdef int rows[MOVE_FEATURES]
    cdef int index
    describe_view(state, &inputs)
    summarise(&mind.player, &inputs, NULL, summary)
    opinion.odds, opinion.count = read_out(summary, mind.player.outputs[0]), list_moves(state, opinion.moves)
    for index in range(opinion.count):
        if kind_of(opinion.moves[index]) == CHOUINE:
            opinion.advantages[index] = 1
        else:
            describe_move(state, opinion.moves[index], rows)
            opinion.advantages[index] = ADVANTAGE_UNIT * move_output(mind, summary, rows)
    opinion.best = index_of_best(opinion.advantages, opinion.count)
    return opinion


cdef inline int network_move(const Mind* mind, const State* state) noexcept nogil:
    cdef Opinion opinion = weigh_moves(mind, state)
    return opinion.moves[opinion.best]


cdef bint describe_aftermath(State* state, int move, Inputs* inputs) noexcept nogil:
    """Make a move and describe the result before any draw, whose luck the critic then averages away.

    Returns False instead, with the draw made, where the result can be solved exactly.
    """
    cdef int seat = mover(state)
    cdef bint draw_due = play_before_draw(state, move)
    cdef Phase phase = TO_REPLY
    if draw_due and to_draw(state) == LAST_DRAW:
        draw(state)
    if is_over(state) or not to_draw(state):
        return False
    if draw_due:
        phase = TO_DRAW_HAVING_REPLIED if mover(state) == seat else TO_DRAW_HAVING_LED
    describe(state, state.hands[1 - mover(state)], phase, inputs)
    return True


cdef Prospect judge_move(const Mind* mind, const State* state, int move) noexcept nogil:
    """The mover's prospects after a move, with both hands open. The player network ends a turn that it begins."""
    cdef State child = state[0]
    cdef Inputs inputs
    cdef float summary[SUMMARY]
    cdef Prospect prospect
    if kind_of(move) == EXCHANGE:
        play(&child, move)
        move = network_move(mind, &child)
    if not describe_aftermath(&child, move, &inputs):
        return prospect_of(endgame_value(&child, mover(state), CHOUINE_VALUE))
    summarise(&mind.critic, &inputs, NULL, summary)
    prospect = Prospect(
        logistic(read_out(summary, mind.critic.outputs[0])),
        margin_of(&child, mover(&child)) + POINTS_UNIT * read_out(summary, mind.critic.outputs[1]),
    )
    return prospect if mover(&child) == mover(state) else for_other_seat(prospect)


cdef float judge_state(const Mind* mind, const State* state) noexcept nogil:
    """The mover's winning chance with both hands open. The talon's order is read only at the last draw."""
    if is_over(state) or not to_draw(state):
        return prospect_of(endgame_value(state, mover(state), CHOUINE_VALUE)).win
    return judge_move(mind, state, network_move(mind, state)).win


cdef void judge_hand(
    const Brain* brain, const State* state, const Recollection* past, Cards other_hand, float* odds
) noexcept nogil:
    """For each style, the log-odds, up to one constant, that such an opponent came here with this hand."""
    cdef Inputs inputs
    cdef float summary[SUMMARY]
    cdef int style
    describe(state, other_hand, phase_of(state), &inputs)
    summarise(&brain.belief, &inputs, past, summary)
    cdef float shared = read_out(summary, brain.belief.outputs[0])
    for style in range(STYLES):
        odds[style] = shared + read_out(summary, brain.league.style_outputs[style])
