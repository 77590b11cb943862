# The determinised search: every move is scored on the same worlds.
#
# The network plays a world, each seat from its own view, until `horizon` cards are left to draw, and alpha-beta
# solves the rest. If that is more than `depth` cards away, the critic values the world at that depth instead.
# With a network and the last draw as horizon, that trick is played with hidden cards too.

cdef enum:
    MOST_TURNS = 2 * MOST_MOVES  # every move, without an exchange and after one
    WHOLE = 1 << 12  # a winning chance of 1 in the tallies, whose integer sums are the same in any order
    TABLED_FROM = 6  # cards to draw: a smaller solve takes less time than clearing a table

cdef struct Sums:
    int64_t weight
    int64_t wins[MOST_TURNS]
    int64_t products[MOST_TURNS][MOST_TURNS]
    int64_t margins[MOST_TURNS]
    int64_t margin_weights[MOST_TURNS]  # of the worlds that end on points

cdef struct Verdict:
    Prospect prospect
    bint chouine


cdef int solve_world(Search* search, const State* state, int seat, int guess) noexcept nogil:
    """With a table, null windows that close in on the value cost less than one wide window."""
    cdef int low = -CHOUINE_VALUE, high = CHOUINE_VALUE, score, goal = guess
    if search.table == NULL:
        return search_state(search, state, seat, low, high)
    while low < high and not search.aborted:
        score = search_state(search, state, seat, goal - 1, goal)
        if score >= goal:
            low = score
        else:
            high = score
        goal = next_goal(low, high, guess)
    return low


@cython.final
cdef class Trial:
    """Scores turns over worlds and keeps the totals. Several threads may run different worlds at once."""
    cdef Worlds worlds
    cdef Weights weights
    cdef int horizon, depth, count
    cdef int moves[MOST_TURNS]  # the last of each turn
    cdef bint after_exchange[MOST_TURNS]
    cdef bint dropped[MOST_TURNS]
    cdef Sums sums
    cdef readonly int64_t samples
    cdef readonly uint64_t nodes

    def __cinit__(self, Worlds worlds not None, turns, Weights weights, int horizon, int depth):
        cdef State state
        if not 0 < len(turns) <= MOST_TURNS or (weights is None and horizon < to_draw(&worlds.state)):
            raise ValueError("a trial needs moves, and a network to reach its horizon")
        if weights is not None and horizon > LAST_DRAW:
            raise ValueError("a network plays at least to the last draw")
        self.worlds, self.weights, self.horizon, self.depth, self.count = worlds, weights, horizon, depth, len(turns)
        for index, turn in enumerate(turns):
            state = worlds.state
            if len(turn) != 1 and (len(turn) != 2 or kind_of(turn[0]) != EXCHANGE):
                raise ValueError("not a turn")
            for move in turn[:len(turn) - 1]:
                check_legal(&state, move)
                play(&state, move)
            check_legal(&state, turn[len(turn) - 1])
            self.moves[index], self.after_exchange[index] = turn[len(turn) - 1], len(turn) == 2

    def run(self, int64_t first, int count, Memory memory, Signal signal not None):
        """Add these worlds to the totals, less any that the signal cuts short."""
        cdef Table* table = &memory.table if memory is not None and self.horizon >= TABLED_FROM else NULL
        cdef Sums sums
        cdef int done = 0
        cdef uint64_t nodes = 0
        cdef size_t word
        memset(&sums, 0, sizeof(sums))
        with nogil:
            while done < count and self.score_world(max(first, 0) + done, table, signal, &sums, &nodes):
                done += 1
        for word in range(sizeof(Sums) // sizeof(int64_t)):
            (<int64_t*>&self.sums)[word] += (<int64_t*>&sums)[word]
        self.samples += done
        self.nodes += nodes

    def drop(self, int index):
        """Stop scoring a turn. Its totals mean nothing from then on."""
        self.dropped[index % <unsigned>MOST_TURNS] = True

    def means(self):
        """Each turn's winning chance and margin, then the covariances of the chances."""
        cdef double weight = max(self.sums.weight, 1)
        cdef int one, other
        wins = [self.sums.wins[one] / weight / WHOLE for one in range(self.count)]
        margins = [
            self.sums.margins[one] / <double>self.sums.margin_weights[one] if self.sums.margin_weights[one] else None
            for one in range(self.count)
        ]
        weight *= <double>WHOLE * WHOLE
        return wins, margins, [
            [self.sums.products[one][other] / weight - wins[one] * wins[other] for other in range(self.count)]
            for one in range(self.count)
        ]

    cdef bint score_world(
        self, int64_t number, Table* table, Signal signal, Sums* sums, uint64_t* nodes
    ) noexcept nogil:
        cdef State world
        cdef Search search
        cdef Verdict verdicts[MOST_TURNS]
        cdef int64_t wins[MOST_TURNS]
        cdef int64_t weight = self.worlds.build(number, &world)
        cdef int one, other, guess = 0
        if signal.has_come():
            return False
        if table:
            clear_table(table)
        begin_search(&search, &world, table)
        search.stop, search.deadline = &signal.flag, signal.deadline
        for one in range(self.count):
            verdicts[one] = Verdict(Prospect(0, 0), True)
            if not self.dropped[one]:
                verdicts[one] = self.play_out(&search, &world, one, guess)
                guess = <int>verdicts[one].prospect.margin
            wins[one] = <int64_t>(WHOLE * verdicts[one].prospect.win + 0.5)
        nodes[0] += search.nodes
        if search.aborted:
            return False
        sums.weight += weight
        for one in range(self.count):
            sums.wins[one] += weight * wins[one]
            if not verdicts[one].chouine:
                sums.margins[one] += weight * lroundf(verdicts[one].prospect.margin)
                sums.margin_weights[one] += weight
            for other in range(self.count):
                sums.products[one][other] += weight * wins[one] * wins[other]
        return True

    cdef Verdict play_out(self, Search* search, const State* world, int turn, int guess) noexcept nogil:
        cdef State state = world[0]
        cdef int seat = mover(world), move = self.moves[turn], cards_left = self.depth, value
        cdef Prospect prospect
        if self.after_exchange[turn]:
            play(&state, make_move(EXCHANGE, 0))
        while True:
            if cards_left <= 0 and kind_of(move) != CHOUINE and to_draw(&state) > self.horizon:
                prospect = judge_move(self.weights.brain, &state, move)
                if mover(&state) != seat:
                    prospect = for_other_seat(prospect)
                return Verdict(prospect, chouine_marks(state.hands[1 - mover(&state)]) != 0)
            self.worlds.play_in(&state, move)
            cards_left -= kind_of(move) != EXCHANGE
            if is_over(&state) or to_draw(&state) <= self.horizon:
                value = solve_world(search, &state, seat, guess)
                prospect = prospect_of(value)
                if self.weights is not None and to_draw(&state):
                    prospect.win = last_draw_chance(self.weights.brain, &state, seat, prospect.win)
                return Verdict(prospect, is_chouine(value))
            move = network_move(self.weights.brain, &state)


cdef int best_open_move(const State* state) noexcept nogil:
    cdef int moves[MOST_MOVES]
    cdef float values[MOST_MOVES]
    cdef int index, count = list_moves(state, moves)
    cdef State child
    for index in range(count):
        child = state[0]
        play(&child, moves[index])
        values[index] = endgame_value(&child, mover(state))
    return moves[index_of_best(values, count)]


def play_to_end(Worlds worlds not None, int64_t number, int move, Weights weights not None):
    """One world after a move, by the network and then exactly: each seat and move, and the last board."""
    cdef State state
    worlds.build(max(number, 0), &state)
    check_legal(&state, move)
    line = []
    while True:
        line.append((mover(&state), move))
        worlds.play_in(&state, move)
        if is_over(&state):
            return line, write_state(&state)
        move = network_move(weights.brain, &state) if to_draw(&state) else best_open_move(&state)


def first_impression(board, Weights weights not None):
    """The network's winning chance for the mover, and each legal move's advantage, with no search."""
    cdef State state = read_turn(board)
    cdef int moves[MOST_MOVES]
    cdef float advantages[MOST_MOVES]
    cdef int index, count = list_moves(&state, moves)
    chance = logistic(weigh_moves(weights.brain, &state, moves, count, advantages))
    return chance, {moves[index]: advantages[index] for index in range(count)}


def onlooker_chance(board, Weights weights not None):
    """The mover's winning chance with both hands open. The talon's order is read only at the last draw."""
    cdef State state = read_open_state(board)
    if is_over(&state) or not to_draw(&state):
        return prospect_of(endgame_value(&state, mover(&state))).win
    return judge_move(weights.brain, &state, network_move(weights.brain, &state)).win
