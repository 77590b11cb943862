# How much a search takes on: its table, its stock of worlds, and how far playouts go at each stage of a deal.
#
# Errors are those of the gap between two close moves, as benchmarks/playout_errors.py measures them. That is noisy, so
# the biases are rounded up.

cdef enum:
    DEFAULT_MS = 1000  # unlike a proof, an estimate has no end of its own
    MOST_SAMPLES = 10000000
    GUESSING_SAMPLES = 4096
    NO_CRITIC = 2 * DECK_SIZE  # as a depth
    BIAS_OVER_NOISE = 8  # in variance: past this, more worlds teach a pass little
    HOLDINGS_A_SAMPLE = 4
    MOST_READ_HOLDINGS = 30000  # with more than two seats, where one task weighs them all
    SETS_READ_A_MS = 250
    MOST_WEIGHTED_LISTED = 336  # worlds, as at four cards to draw: on a clock, more are better drawn by their weights
    TABLED_WORLDS_FROM = 6  # cards to draw: a smaller solve takes less time than clearing a table

# With every world listed no noise is left, but playouts still guess at how the opponent plays. Two such guesses, the
# passes of the last stage, differ by this much.
cdef const double LISTED_BIAS = 0.1

cdef struct Pass:
    int depth  # cards played before the one whose result the critic values
    int horizon  # cards to draw when the solver takes over
    double bias  # what the later pass would add, as a share of this one's deviation between worlds

cdef struct Plan:  # short playouts first, and longer ones as the limit allows
    double gap_error, level_error  # of the network's first impression
    int passes
    Pass quick, thorough


cdef Plan plan_for(const State* state) noexcept nogil:
    cdef Pass careful = Pass(NO_CRITIC, LAST_DRAW, 0), whole = Pass(NO_CRITIC, TO_THE_END, 0)
    cdef int left = to_draw(state)
    if state.seats > 2:
        if left <= state.seats:
            return Plan(0.04, 0.06, 1, whole, whole)
        return Plan(0.02, 0.03, 2, Pass(1, TO_THE_END, 0.15), Pass(2 * state.seats, TO_THE_END, 0))
    if left <= 4:
        return Plan(0.12, 0.15, 2, Pass(NO_CRITIC, 0, LISTED_BIAS), careful)
    if left <= 6:
        return Plan(0.03, 0.08, 2, Pass(2, 0, 0.2), careful)
    if left <= 8:
        return Plan(0.02, 0.06, 2, Pass(3, 0, 0.1), careful)
    if left <= 14:
        return Plan(0.014, 0.04, 2, Pass(3, 0, 0.07), careful)
    return Plan(0.006, 0.025, 2, Pass(2, 0, 0.05), Pass(7, 0, 0))


cdef inline int most_samples(const Question* question) noexcept nogil:
    return question.samples if question.samples else MOST_SAMPLES


cdef int holdings_for(const Question* question) noexcept nogil:
    """Weighing them takes about a tenth of the time. With more seats, there is room for all those of any endgame."""
    cdef bint is_duel = question.position.state.seats == 2
    cdef int64_t wanted = HOLDINGS_A_SAMPLE * most_samples(question)
    if question.ms:
        wanted = min(wanted, <int64_t>question.ms * (40 if is_duel else 250))
    if is_duel and question.method == PIMC:
        wanted = MOST_HOLDINGS
    return <int>min(max(wanted, 128 if is_duel else 2000), <int64_t>(MOST_HOLDINGS if is_duel else MOST_READ_HOLDINGS))


cdef bint is_worth_reading(const Question* question, const History* history) noexcept nogil:
    """Between two, reading a portrait's moves may take a third of the time."""
    cdef const State* state = &question.position.state
    if state.seats > 2:
        return True
    return question.portrait.trust and to_draw(state) and (
        not question.ms or sets_to_read(state, history) < SETS_READ_A_MS * <int64_t>question.ms
    )


cdef int64_t listed_for(const Question* question) noexcept nogil:
    """The most worlds that are listed. No list holds every way in which a stranger plays."""
    cdef const State* state = &question.position.state
    if question.task == TO_GUESS or not (question.is_equal or question.method == PIMC):
        return 0
    if question.samples or question.method != PIMC:
        return question.samples if question.samples else MOST_WEIGHTED_LISTED
    if state.seats > 2:  # as many as are surely solved in time
        return 0 if to_draw(state) else 20 * <int64_t>question.ms
    return min(6 * <int64_t>question.ms // max(1, to_draw(state) // 2 - 1), <int64_t>MOST_SAMPLES)


cdef int table_bits_for(int seats, int cards_to_draw, int megabytes) noexcept nogil:
    """No larger than the position needs, with room for the move ordering beside it."""
    cdef int bits = MEGABYTE_BITS + max(0, cards_to_draw // 2 - 9)
    if seats > 2:  # a fourth seat widens the tree as much as two more tricks
        bits = 4 + 2 * (cards_to_draw // seats + 2 * (seats - 3))
    return min(bits, MEGABYTE_BITS + highest_bit(max(1, megabytes - 1)))
