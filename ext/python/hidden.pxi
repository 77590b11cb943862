# Play with hidden cards as Python sees it.

STYLE_NAMES = ("network", "quirky", "counter", "mimic", "thumb", "hoarder", "taker")
RULE_STYLE_NAMES = STYLE_NAMES[COUNTER:]
globals().update(STYLE_SHARES=STYLE_SHARES)


cdef void check_turn(const State* start, turn) except *:
    cdef State state = start[0]
    if len(turn) != 1 and (len(turn) != 2 or kind_of(turn[0]) != EXCHANGE):
        raise ValueError("not a turn")
    for move in turn[:len(turn) - 1]:
        check_legal(&state, move)
        play(&state, move)
    check_legal(&state, turn[len(turn) - 1])


@cython.final
cdef class Worlds:
    """Worlds are drawn from a stock of hands for the other seat: all of them, or `most_hands` at random.

    If there are no more worlds than `most_listed` they are listed instead, each once. Call `settle` before use.
    """
    cdef WorldSet set
    cdef readonly int64_t hand_count, listed
    cdef readonly double stock_noise, unevenness

    def __cinit__(self, board, uint64_t seed, int most_hands, int64_t most_listed, holds=0, lacks=0, brisques=0):
        self.set.state, self.set.seed = read_turn(board), seed
        self.set.holds, self.set.lacks, self.set.brisques = holds, lacks, brisques
        if most_hands < 1 or not count_worlds(&self.set, most_hands, most_listed):
            raise ValueError("the hidden cards do not fill the gaps")
        if not self.set.hand_count:
            raise LookupError("no hand fits")
        self.set.hands = <Cards*>malloc(self.set.hand_count * sizeof(Cards))
        self.set.weights = <double*>malloc(self.set.hand_count * sizeof(double))
        self.set.styles = <float*>malloc(self.set.hand_count * STYLES * sizeof(float))
        if self.set.hands == NULL or self.set.weights == NULL or self.set.styles == NULL:
            raise MemoryError("no memory for the worlds")
        stock_hands(&self.set)
        self.hand_count, self.listed, self.stock_noise = self.set.hand_count, self.set.listed, self.set.stock_noise

    def __dealloc__(self):
        free(self.set.hands)
        free(self.set.weights)
        free(self.set.styles)

    def recall(self, bytes moves not None, bytes seats not None):
        """Before any weighing: each move that played a card, in order, and who played it."""
        cdef Past past
        cdef int place
        past.length = len(moves)
        if len(seats) != len(moves) or len(moves) >= MOST_TO_DRAW:
            raise ValueError("not the cards of the first tricks")
        if any([seats[place] + seats[place + 1] != 1 for place in range(0, past.length - 1, 2)]):
            raise ValueError("each seat plays once in a trick")
        for place in range(past.length):
            past.cards[place], past.seats[place] = card_of(moves[place]), seats[place]
        recall_past(&self.set.state, &past, &self.set.memories)

    def weigh(self, Weights weights not None, int first, int count):
        """Favour the hands and the styles that fit the play. Threads may weigh different parts at once."""
        with nogil:
            weigh_hands(&self.set, weights.brain, first, count)

    def settle(self, bint is_equal=False):
        self.set.is_equal = is_equal
        settle_weights(&self.set)
        self.stock_noise, self.unevenness = self.set.stock_noise, self.set.unevenness

    def styles(self):
        """The chance that the opponent is of each style."""
        return dict(zip(STYLE_NAMES, [self.set.style_shares[style] for style in range(STYLES)]))

    def chance_of(self, Cards cards, int least):
        """That the other hand holds so many of these cards, or more."""
        return chance_of_holding(&self.set, cards, least)

    def world(self, int64_t number):
        """Its board and its weight."""
        cdef State world
        weight = build_world(&self.set, max(number, 0), &world)
        return write_state(&world), weight


@cython.final
cdef class Trial:
    """Scores turns over worlds and keeps the totals. Several threads may run different worlds at once."""
    cdef object lenders  # of the memory that the contest points to
    cdef Contest contest
    cdef Sums sums
    cdef readonly int64_t samples, nodes

    def __cinit__(self, Worlds worlds not None, turns, Weights weights, int horizon, int depth):
        if not 0 < len(turns) <= MOST_TURNS or (weights is None and horizon < to_draw(&worlds.set.state)):
            raise ValueError("a trial needs moves, and a network to reach its horizon")
        if weights is not None and horizon > LAST_DRAW:
            raise ValueError("a network plays at least to the last draw")
        self.lenders = worlds, weights
        self.contest.worlds, self.contest.brain = &worlds.set, weights.brain if weights is not None else NULL
        self.contest.horizon, self.contest.depth, self.contest.count = horizon, depth, len(turns)
        for index, turn in enumerate(turns):
            check_turn(&worlds.set.state, turn)
            self.contest.moves[index], self.contest.after_exchange[index] = turn[len(turn) - 1], len(turn) == 2

    def run(self, int64_t first, int count, Memory memory, Signal signal not None):
        """Add these worlds to the totals, less any that the signal cuts short."""
        cdef Table* table = &memory.table if memory is not None else NULL
        cdef Sums sums
        with nogil:
            score_worlds(&self.contest, max(first, 0), count, table, &signal.alarm, &sums)
        add_sums(&self.sums, &sums)  # one thread at a time, under the GIL
        self.samples, self.nodes = self.sums.samples, self.sums.nodes

    def drop(self, int index):
        """Stop scoring a turn. Its totals mean nothing from then on."""
        self.contest.dropped[index % <unsigned>MOST_TURNS] = True

    def means(self):
        """Each turn's winning chance and margin, then the covariances of the chances."""
        cdef double weight = max(self.sums.weight, 1)
        cdef int one, other, count = self.contest.count
        wins = [self.sums.wins[one] / weight / WHOLE for one in range(count)]
        margins = [
            self.sums.margins[one] / <double>self.sums.margin_weights[one] if self.sums.margin_weights[one] else None
            for one in range(count)
        ]
        weight *= <double>WHOLE * WHOLE
        return wins, margins, [
            [self.sums.products[one][other] / weight - wins[one] * wins[other] for other in range(count)]
            for one in range(count)
        ]


def play_to_end(Worlds worlds not None, int64_t number, turn, Weights weights not None):
    """One world after a turn, by the network and then exactly: each seat and move, and the last board."""
    cdef State world
    cdef int[LONGEST_LINE] seats, moves
    cdef Match match
    match.brain, match.seat = weights.brain, mover(&worlds.set.state)
    meet_opponent(&worlds.set, max(number, 0), 0, 1, &match.opponent)
    build_world(&worlds.set, max(number, 0), &world)
    check_turn(&world, turn)
    moves[0], moves[1] = turn[0], turn[len(turn) - 1]
    cdef int index, length = finish_world(&worlds.set, &match, &world, len(turn), seats, moves)
    return [(seats[index], moves[index]) for index in range(length)], write_state(&world)


def rule_of_thumb(board):
    """Each legal move's merit."""
    cdef State state = read_turn(board)
    return {move: thumb_merit(&state, move) for move in legal_moves(board)}


def style_merits(board, style, Weights weights not None, seed=None):
    """Each legal move's merit to the typical player of a style, or with a seed to one of its cousins."""
    cdef State state = read_turn(board)
    cdef Persona persona
    cdef Dice dice = dice_for(seed or 0, 0)
    if seed is None and style in RULE_STYLE_NAMES:
        typical_persona(STYLE_NAMES.index(style), &persona)
    else:
        draw_persona(STYLE_NAMES.index(style), &dice, &persona)
    cdef Opinion opinion = persona_opinion(&persona, &weights.brain.own, &state)
    return {opinion.moves[index]: opinion.advantages[index] for index in range(opinion.count)}
