# Puts questions about one open deal to the search for its number of seats, a bounded amount of work at a time.
#
# Whoever asks is written as if it never had to wait, and is simply run again from its start: the answers so far come
# from a log. Threads may share a log and a table. They then ask the same questions, and the first answer counts.

cdef enum:
    NO_ANSWER = CHOUINE_VALUE + 1
    MOST_ANSWERS = 4096  # far more than any position asks
    NODES_A_WORK = 8  # a unit of work takes about a microsecond

cdef struct Answers:
    uint64_t lock, count
    int16_t scores[MOST_ANSWERS]

cdef struct Prover:
    Search search
    Table* table
    Answers* answers  # or NULL, like the table, for a position so small that it needs no pause
    Frame* frames
    int disabled
    bint shared
    bint is_waiting  # the work is used up, so this run gets no more answers
    int asked, paused_question
    int64_t work, nodes


cdef inline void begin_prover(Prover* prover, Table* table, Answers* answers, Frame* frames) noexcept nogil:
    prover.table, prover.answers, prover.frames, prover.disabled, prover.shared = table, answers, frames, 0, False
    prover.paused_question, prover.nodes = -1, 0
    run_again(prover, 0)


cdef inline void run_again(Prover* prover, int64_t work) noexcept nogil:
    prover.asked, prover.is_waiting, prover.work = 0, False, work


cdef int ask(
    Prover* prover, const State* state, int seat, int alpha, int beta, uint64_t most_nodes, int width
) noexcept nogil:
    """As `search_state`, or NO_ANSWER past `most_nodes`. With more than two seats the window must be a null one."""
    cdef Search* search = &prover.search
    cdef Answers* answers = prover.answers
    cdef int score, question = prover.asked
    cdef bint is_logged = answers != NULL and question < MOST_ANSWERS
    cdef uint64_t before
    prover.asked += not prover.is_waiting
    if is_logged and not prover.is_waiting and <uint64_t>question < load_settled(&answers.count):
        return answers.scores[question]
    if is_logged and (prover.is_waiting or prover.work <= 0):
        prover.is_waiting = True
        return NO_ANSWER
    if question != prover.paused_question:
        begin_search(search, state, prover.table)
        search.most_nodes, search.width, search.disabled = most_nodes, width, prover.disabled
        if state.seats > 2:
            begin_guarantee(search, state, seat)
    before, search.aborted, search.is_paused, search.shared = search.nodes, False, False, prover.shared
    if is_logged:
        search.frames, search.pause_at = prover.frames, before + NODES_A_WORK * prover.work
        search.answered, search.question = &answers.count, question
    score = search_state(search, state, seat, alpha, beta) if state.seats == 2 else test_guarantee(search, state, beta)
    prover.nodes += search.nodes - before
    prover.work -= (search.nodes - before) // NODES_A_WORK + 1
    prover.paused_question, prover.is_waiting = question if search.is_paused else -1, search.is_paused
    score = NO_ANSWER if search.aborted else score
    if is_logged and not search.is_paused:
        lock(&answers.lock)
        if answers.count == <uint64_t>question:
            answers.scores[question] = score
            store_settled(&answers.count, question + 1)
        score = answers.scores[question]
        unlock(&answers.lock)
    return score


cdef inline int test_goal(Prover* prover, const State* state, int seat, int goal) noexcept nogil:
    """A lower bound that reaches the goal, or an upper bound that falls short of it."""
    return ask(prover, state, seat, goal - 1, goal, UINT64_MAX, 0)


cdef int solve_state(Prover* prover, const State* state, int seat, int guess) noexcept nogil:
    """With a table, null windows that close in on the value cost less than one wide window."""
    cdef int low = -CHOUINE_VALUE, high = CHOUINE_VALUE, score, goal
    if prover.answers == NULL and state.seats == 2:
        return ask(prover, state, seat, low, high, UINT64_MAX, 0)
    while low < high:
        goal = next_goal(low, high, guess)
        score = test_goal(prover, state, seat, goal)
        if prover.is_waiting:
            break
        low, high = score if score >= goal else low, score if score < goal else high
    return low
