# What the networks say of a state, in the units of the game.

cdef float ADVANTAGE_UNIT = 0.1  # of winning chance, for one unit of the player's move output
cdef float POINTS_UNIT = 50  # for one unit of the critic's second output
cdef float POINT_WORTH = 0.0003  # in winning chance: enough to play a decided deal sensibly
cdef float CHOUINE_MARGIN = 130  # what a chouine counts for, where only a margin will do

cdef struct Prospect:
    float win
    float margin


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


cdef inline void soften(const float* advantages, int count, float temperature, float* shares) noexcept nogil:
    cdef float total = 0, best = advantages[index_of_best(advantages, count)]
    cdef int index
    for index in range(count):
        shares[index] = expf((advantages[index] - best) / temperature)
        total += shares[index]
    for index in range(count):
        shares[index] /= total


cdef float weigh_moves(
    const Brain* brain, const State* state, const int* moves, int count, float* advantages
) noexcept nogil:
    """Write each move's advantage from the mover's view, and return the log-odds of winning."""
    cdef Inputs inputs
    cdef float summary[SUMMARY]
    cdef int rows[MOVE_FEATURES]
    cdef int index
    describe_view(state, &inputs)
    summarise(&brain.player, &inputs, summary)
    for index in range(count):
        if kind_of(moves[index]) == CHOUINE:
            advantages[index] = 1
        else:
            describe_move(state, moves[index], rows)
            advantages[index] = ADVANTAGE_UNIT * move_output(brain, summary, rows)
    return read_out(summary, brain.player.outputs[0])


cdef int network_move(const Brain* brain, const State* state) noexcept nogil:
    cdef int moves[MOST_MOVES]
    cdef float advantages[MOST_MOVES]
    cdef int count = list_moves(state, moves)
    weigh_moves(brain, state, moves, count, advantages)
    return moves[index_of_best(advantages, count)]


cdef bint describe_aftermath(State* state, int move, Inputs* inputs) noexcept nogil:
    """Make a move and describe the result before any draw, whose luck the critic then averages away.

    Returns False instead, with the draw made, where the result can be solved exactly.
    """
    cdef int seat = mover(state)
    cdef bint draw_due = play_before_draw(state, move)
    cdef Phase phase = TO_REPLY
    if draw_due and to_draw(state) == 2:
        draw(state)
    if is_over(state) or not to_draw(state):
        return False
    if draw_due:
        phase = TO_DRAW_HAVING_REPLIED if mover(state) == seat else TO_DRAW_HAVING_LED
    describe(state, state.hands[1 - mover(state)], phase, inputs)
    return True


cdef Prospect judge_move(const Brain* brain, const State* state, int move) noexcept nogil:
    """The mover's prospects after a move, with both hands open. The player network ends a turn that it begins."""
    cdef State child = state[0]
    cdef Inputs inputs
    cdef float summary[SUMMARY]
    cdef Prospect prospect
    if kind_of(move) == EXCHANGE:
        play(&child, move)
        move = network_move(brain, &child)
    if not describe_aftermath(&child, move, &inputs):
        return prospect_of(endgame_value(&child, mover(state)))
    summarise(&brain.critic, &inputs, summary)
    prospect = Prospect(
        logistic(read_out(summary, brain.critic.outputs[0])),
        margin_of(&child, mover(&child)) + POINTS_UNIT * read_out(summary, brain.critic.outputs[1]),
    )
    return prospect if mover(&child) == mover(state) else for_other_seat(prospect)


cdef float plausibility(const Brain* brain, const State* state, Cards other_hand) noexcept nogil:
    """The log-odds, up to a constant, that good play has left the other seat with this hand."""
    cdef Inputs inputs
    cdef float summary[SUMMARY]
    describe(state, other_hand, phase_of(state), &inputs)
    summarise(&brain.belief, &inputs, summary)
    return read_out(summary, brain.belief.outputs[0])
