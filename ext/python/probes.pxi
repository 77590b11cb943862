# Single parts of the kernel, for the tests and the benchmarks.


def try_goal(source, int seat, int goal, Memory memory=None, int width=0):
    """A bound on the seat's value, on the side of the goal where the value lies, and the nodes that it took."""
    cdef Position position
    cdef Prover prover
    read_open(source, &position)
    begin_prover(&prover, &memory.table if memory is not None else NULL, NULL, NULL)
    return ask(&prover, &position.state, read_seat_of(&position, seat), goal - 1, goal, UINT64_MAX, width), prover.nodes


def passes_for(source):
    """The depth and the horizon of each."""
    cdef Position position
    read_position(source, &position)
    cdef Plan plan = plan_for(&position.state)
    return [(plan.quick.depth, plan.quick.horizon), (plan.thorough.depth, plan.thorough.horizon)][:plan.passes]


def score_worlds(Inquiry inquiry not None, turns, int depth, int horizon, numbers):
    """For each of these worlds: its weight, and each turn's winning chance and margin."""
    cdef Verdict verdicts[MOST_TURNS]
    cdef Prover prover
    cdef State world = inquiry.worlds().state
    cdef Contest contest = inquiry.job.estimate.tally.contest
    contest.turns.count, contest.alive, contest.depth, contest.horizon = 0, ~0U, depth, horizon
    for moves in turns[:MOST_TURNS]:
        add_turn(&contest.turns, len(moves) == 2, legal_turn(&world, moves).move)
    begin_prover(&prover, NULL, NULL, NULL)
    return [
        (
            judge_world(&contest, number, &prover, verdicts),
            [(verdict.prospect.win, verdict.prospect.margin) for verdict in verdicts[:contest.turns.count]],
        )
        for number in numbers
    ]


def score_bounds(source, int seat):
    """The least and the most of the seat's winning chance, then of its margin."""
    cdef Position position
    read_position(source, &position)
    cdef ScoreBounds bounds = bound_score(&position, read_seat_of(&position, seat))
    return bounds.least_win, bounds.most_win, bounds.least_margin, bounds.most_margin


def who_played(source):
    """The seat of each card so far, or None if their order does not tell."""
    cdef Position position
    cdef History history
    read_position(source, &position)
    return list(history.seats[:history.length]) if retrace(&position, &history) else None


def unknown_brisques(source, int seat):
    """The fewest among the seat's unknown cards."""
    cdef Position position
    read_position(source, &position)
    return brisques_due(&position, read_seat_of(&position, seat))


def portrait_traits(source, Weights weights not None):
    """Of each move that plays a card."""
    cdef Position position
    cdef Menu menu
    read_turn(source, &position)
    if position.state.seats > 2 or not to_draw(&position.state):
        raise ValueError("portraits are for two seats, with cards to draw")
    describe_menu(&brain_for(weights, &position.state).own, &position.state, &menu)
    return {move_names[menu.cards.moves[index]]: menu.traits[index] for index in range(menu.cards.count)}
