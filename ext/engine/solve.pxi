# The root of the exact search: the bounds proved for each turn, the questions that narrow them, and the best line.
# Where the prover has to wait, every loop here ends, and the analysis holds what had been proved.

cdef enum:
    SKETCHED_FROM = 12  # cards to draw
    LARGEST_UNTABLED = 2  # cards to draw
    SKETCH_WIDTH = 2
    SKETCH_PRECISION = 10  # points
    USUAL_COST = -4  # of a card to draw, in the margin that one of several seats can force
    LONG_GLANCE = 5000  # nodes

cdef struct Branch:
    Turn turn
    State state
    int low, high

cdef struct Root:
    Prover* prover
    int seat, width


cdef inline Branch branch_for(const State* state, Turn turn) noexcept nogil:
    cdef Branch branch = Branch(turn, state[0], -CHOUINE_VALUE, CHOUINE_VALUE)
    if turn.exchanges:
        play(&branch.state, first_move(turn))
    play(&branch.state, turn.move)
    return branch


cdef bint reaches(Root root, Branch* branch, int goal) noexcept nogil:
    cdef int score
    if branch.low < goal <= branch.high:
        score = ask(root.prover, &branch.state, root.seat, goal - 1, goal, UINT64_MAX, root.width)
        if root.prover.is_waiting:
            return False
        if score >= goal:
            branch.low = min(score, branch.high)  # a sketch may contradict itself
        else:
            branch.high = max(score, branch.low)
    return branch.low >= goal


cdef void rank_branches(const Branch* branches, int count, int* order) noexcept nogil:
    cdef int index, place
    cdef const Branch* before
    for index in range(count):
        place = index
        while place:
            before = &branches[order[place - 1]]
            if (before.low - branches[index].low or before.high - branches[index].high) >= 0:
                break
            order[place], place = order[place - 1], place - 1
        order[place] = index


cdef bint any_reaches(Root root, Branch* branches, int count, int goal) noexcept nogil:
    cdef int order[MOST_TURNS]
    cdef int index
    rank_branches(branches, count, order)
    for index in range(count):
        if reaches(root, &branches[order[index]], goal):
            return True
    return False


cdef int close_in(Root root, Branch* branches, int count, int guess, int within) noexcept nogil:
    """The score of the best of these turns."""
    cdef int index, low, high
    while True:
        low = high = -CHOUINE_VALUE
        for index in range(count):
            low, high = max(low, branches[index].low), max(high, branches[index].high)
        if low + within >= high or root.prover.is_waiting:
            return (low + high) >> 1
        any_reaches(root, branches, count, next_goal(low, high, guess))


cdef int first_guess(Root root, const State* state, Branch* branches, int count) noexcept nogil:
    """Early in a deal, the score by a sketch, whose favourite turn is put first."""
    cdef Branch whole = Branch(Turn(False, NO_MOVE), state[0], -CHOUINE_VALUE, CHOUINE_VALUE)
    cdef int index, guess
    if state.seats > 2 or to_draw(state) < SKETCHED_FROM:
        return USUAL_COST * to_draw(state) if state.seats > 2 else 0
    root.width = SKETCH_WIDTH
    guess = close_in(root, &whole, 1, 0, SKETCH_PRECISION)
    if is_chouine(guess):
        return 0
    for index in range(count):
        whole = branches[index]
        if reaches(root, &whole, guess):
            whole = branches[index]
            memmove(branches + 1, branches, index * sizeof(Branch))
            branches[0] = whole
            break
    return guess


cdef int move_that_holds(Root root, const State* state, int score) noexcept nogil:
    """The proof for some move is usually still in the table, so glance at them all before searching any."""
    cdef int moves[MOST_MOVES]
    cdef bint is_own = mover(state) == root.seat
    cdef int look, index, bound, goal = score + (not is_own)
    cdef uint32_t left = (1U << list_moves(state, moves)) - 1, untried
    cdef State child
    for look in range(0 if root.prover.answers else 2, 3 if -CHOUINE_VALUE < goal <= CHOUINE_VALUE else 0):
        untried = left
        while untried and without_lowest(left) and not root.prover.is_waiting:
            index, untried, child = lowest_bit(untried), without_lowest(untried), state[0]
            play(&child, moves[index])
            bound = ask(
                root.prover, &child, root.seat, goal - 1, goal,
                1 if look == 0 else LONG_GLANCE if look == 1 else UINT64_MAX, 0,
            )
            if bound != NO_ANSWER and (bound >= goal) == is_own:
                return moves[index]
            left ^= <uint32_t>(bound != NO_ANSWER) << index
    return moves[lowest_bit(left)]


cdef int best_line(Root root, const Branch* best, int* line) noexcept nogil:
    cdef State state = best.state
    cdef int length = 1 + best.turn.exchanges
    line[0], line[length - 1] = first_move(best.turn), best.turn.move
    while not is_over(&state) and not root.prover.is_waiting:
        line[length] = move_that_holds(root, &state, best.low)
        play(&state, line[length])
        length += 1
    return length


cdef MoveValue proved_value(int move, int low, int high, int seats) noexcept nogil:
    cdef MoveValue value = blank_value(Turn(False, move))
    value.outcome = WIN if low > 0 else LOSS if high < 0 else DRAW if low == high else UNPROVED
    value.win = NAN if value.outcome == UNPROVED else result_of(value.outcome - DRAW, seats)
    if low == high:
        value.ends_in_chouine, value.margin = is_chouine(low), NAN if is_chouine(low) else low
    else:
        value.ends_in_chouine = -1 if is_chouine(low) or is_chouine(high) else 0
        value.margin_min, value.margin_max = NAN if is_chouine(low) else low, NAN if is_chouine(high) else high
    return value


cdef void report_branches(const Branch* branches, int count, int first, Analysis* analysis) noexcept nogil:
    """`first` is the best turn, or NO_TURN. An exchange is worth what its best turn is."""
    cdef int[MOST_TURNS + 1] order
    cdef Bounds bounds[MOST_MOVES]
    cdef const Branch* branch
    cdef int index, place
    order[0] = first
    rank_branches(branches, count, order + 1)
    for index in range(first == NO_TURN, count + 1):
        branch = &branches[order[index]]
        place = place_in(analysis, first_move(branch.turn))
        if place == analysis.count:
            analysis.count, bounds[place] = place + 1, Bounds(branch.low, branch.high)
        bounds[place] = Bounds(max(bounds[place].low, branch.low), max(bounds[place].high, branch.high))
        analysis.moves[place] = proved_value(
            first_move(branch.turn), bounds[place].low, bounds[place].high, branch.state.seats
        )


cdef void solve_turns(
    Prover* prover, const State* state, const Cards* allowed, Scope scope, Analysis* analysis
) noexcept nogil:
    cdef Root root = Root(prover, mover(state), 0)
    cdef Branch branches[MOST_TURNS]
    cdef Turns turns
    cdef int index, length = 0, best = 0
    list_turns(state, allowed, False, &turns)
    for index in range(turns.count):
        branches[index] = branch_for(state, turns.at[index])
        if prover.answers == NULL:
            branches[index].low = branches[index].high = solve_state(prover, &branches[index].state, root.seat, 0)
    if scope != OUTCOME_ONLY:
        close_in(root, branches, turns.count, first_guess(root, state, branches, turns.count), 0)
    elif not any_reaches(root, branches, turns.count, 1):
        any_reaches(root, branches, turns.count, 0)
    for index in range(turns.count):
        best = index if branches[index].low > branches[best].low else best
    if scope != OUTCOME_ONLY:
        length = best_line(root, &branches[best], analysis.line)
    for index in range(turns.count if scope == EVERY_MOVE else 0):
        close_in(root, branches + index, 1, branches[best].low, 0)
    begin_analysis(analysis, state, BOUNDED if prover.is_waiting else EXACT)
    analysis.line_length = 0 if prover.is_waiting else length
    if prover.is_waiting or (scope == OUTCOME_ONLY and branches[best].low < 0):
        best = NO_TURN
    report_branches(branches, turns.count, best, analysis)
    analysis.count = analysis.count if scope == EVERY_MOVE else 1


cdef void judge_played(Prover* prover, const State* state, int move, Analysis* analysis) noexcept nogil:
    """The table may come from a later position of the same deal, and then already holds the value of the move played.

    Of equal moves the best is the one played, or else the first, so that threads do not change the answer.
    """
    cdef Root root = Root(prover, mover(state), 0)
    cdef Branch branches[MOST_MOVES]
    cdef Branch* played = branches
    cdef int moves[MOST_MOVES]
    cdef int index, count = list_moves(state, moves)
    for index in range(count):
        branches[index] = branch_for(state, Turn(False, moves[index]))
        if moves[index] == move:
            played = &branches[index]
    cdef int score = close_in(root, played, 1, 0, 0)
    if any_reaches(root, branches, count, score + 1):
        score = close_in(root, branches, count, score, 0)
    cdef Branch* best = played
    for index in range(count):
        if not reaches(root, best, score):
            best = &branches[index]
    reaches(root, best, score)
    begin_analysis(analysis, state, BOUNDED if prover.is_waiting else EXACT)
    analysis.count, analysis.moves[0] = 2, proved_value(best.turn.move, best.low, score, state.seats)
    analysis.moves[1] = proved_value(move, played.low, played.high, state.seats)


cdef void solve_question(Prover* prover, const Question* question, Analysis* analysis) noexcept nogil:
    cdef const State* state = &question.position.state
    cdef Analysis sequel
    cdef State after
    if question.task == TO_JUDGE:
        judge_played(prover, state, question.played, analysis)
        return
    solve_turns(prover, state, question.allowed, question.scope, analysis)
    if kind_of(analysis.moves[0].move) == EXCHANGE and analysis.line_length:
        analysis.moves[0].then = analysis.line[1]
    elif kind_of(analysis.moves[0].move) == EXCHANGE:
        after = after_exchange(state)
        solve_turns(prover, &after, question.allowed, OUTCOME_ONLY, &sequel)
        analysis.moves[0].then = sequel.moves[0].move


cdef inline bint needs_table(const State* state) noexcept nogil:
    return to_draw(state) > LARGEST_UNTABLED or state.seats > 2


cdef void solve_untabled(const Question* question, Analysis* analysis) noexcept nogil:
    cdef Prover prover
    begin_prover(&prover, NULL, NULL, NULL)
    prover.disabled = question.disabled
    solve_question(&prover, question, analysis)
    analysis.nodes = prover.nodes
