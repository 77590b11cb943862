# The ways in which the hidden cards may lie, each with its weight. World number n is always the same one.

cdef enum:
    MEAN_WEIGHT = 1 << 14  # of a listed world
    MOST_LISTED = 1 << 24  # beyond this the sums of a trial could overflow

cdef float BELIEF_TRUST = 1.1  # the belief learns from play with stray moves, so it underrates what good play keeps
cdef float LEAST_WEIGHT = 0.002  # of the mean: no hand that fits the known cards is ruled out


@cython.final
cdef class Worlds:
    """Worlds are drawn from a stock of hands for the other seat: all of them, or `most_hands` at random.

    If there are no more worlds than `most_listed` they are listed instead, each once. Call `settle` before use.
    """
    cdef State state
    cdef Cards pool
    cdef int hidden
    cdef uint64_t seed
    cdef int64_t stride  # through the list, so that a run cut short is still a fair sample
    cdef Cards* hands
    cdef double* weights  # log-odds until settled, then running totals that end at 1
    cdef readonly int hand_count
    cdef readonly int64_t listed  # the number of worlds, or 0 if they are drawn
    cdef readonly double stock_noise  # what drawing the stock adds to a mean's variance, as 1 / samples
    cdef readonly double unevenness  # what the weights of listed worlds multiply that variance by

    def __cinit__(self, board, uint64_t seed, int most_hands, int64_t most_listed):
        self.state, self.seed = read_turn(board), seed
        self.pool, self.hidden = unplaced_cards(&self.state), hidden_in_hand(&self.state, 1 - mover(&self.state))
        cdef int index, gaps = self.state.talon[:self.state.face_down].count(NO_CARD)
        cdef double hands = hand_count(self.pool, self.hidden), worlds = hands
        cdef Dice dice = dice_for(~seed, 0)
        cdef Cards pool
        if self.hidden < 0 or count_bits(self.pool) != self.hidden + gaps or most_hands < 1:
            raise ValueError("the hidden cards do not fill the gaps")
        for index in range(gaps):
            worlds *= index + 1
        self.listed = <int64_t>worlds if worlds <= min(most_listed, <int64_t>MOST_LISTED) else 0
        self.stride = self.listed * 618 // 1000 + 1
        while gcd(self.stride, self.listed) > 1:
            self.stride += 1
        self.hand_count = <int>hands if self.listed or hands <= most_hands else most_hands
        self.stock_noise = self.hand_count < hands
        self.hands = <Cards*>malloc(self.hand_count * sizeof(Cards))
        self.weights = <double*>malloc(self.hand_count * sizeof(double))
        if self.hands == NULL or self.weights == NULL:
            raise MemoryError("no memory for the worlds")
        for index in range(self.hand_count):
            pool, self.weights[index] = self.pool, 0
            if self.stock_noise:
                self.hands[index] = take_any(&pool, self.hidden, &dice)
            else:
                self.hands[index] = nth_hand(pool, self.hidden, index)

    def __dealloc__(self):
        free(self.hands)
        free(self.weights)

    def weigh(self, Weights weights not None, int first, int count):
        """Favour the hands that good play would have left. Threads may weigh different parts at once."""
        cdef Cards known = self.state.hands[1 - mover(&self.state)]
        cdef int index
        with nogil:
            for index in range(max(first, 0), min(first + count, self.hand_count)):
                self.weights[index] = plausibility(weights.brain, &self.state, known | self.hands[index])

    def settle(self):
        cdef double top = -INFINITY, total = 0, running = 0, squares = 0, share
        cdef int index
        for index in range(self.hand_count):
            top = max(top, self.weights[index])
        for index in range(self.hand_count):
            self.weights[index] = expf(BELIEF_TRUST * (self.weights[index] - top))
            total += self.weights[index]
        for index in range(self.hand_count):
            share = (1 - LEAST_WEIGHT) * self.weights[index] / total + LEAST_WEIGHT / self.hand_count
            running, squares = running + share, squares + share * share
            self.weights[index] = running
        self.stock_noise *= squares
        self.unevenness = squares * self.hand_count if self.listed else 1

    cdef int64_t build(self, int64_t number, State* world) noexcept nogil:
        """Write a world and return its weight."""
        cdef Dice dice = dice_for(self.seed, number)
        cdef int64_t entry = number % self.listed * self.stride % self.listed if self.listed else 0
        cdef int index = entry % self.hand_count if self.listed else self.draw_hand(number), place
        cdef int64_t order = entry // self.hand_count
        cdef Cards pool = self.pool ^ self.hands[index]
        cdef double share
        world[0] = self.state
        world.hands[1 - mover(world)] |= self.hands[index]
        if not self.listed:
            fill_talon(world, pool, &dice)
            return 1
        for place in range(world.face_down):
            if world.talon[place] == NO_CARD:
                world.talon[place] = take_nth(&pool, order % count_bits(pool))
                order //= count_bits(pool) + 1
        share = self.weights[index] - (self.weights[index - 1] if index else 0)
        return lroundf(share * self.hand_count * MEAN_WEIGHT)

    cdef void play_in(self, State* world, int move) noexcept nogil:
        """Of two unknown cards, a seat draws the same one whoever won the trick.

        Both orders are equally likely, so no mean changes. But two moves now meet the same luck, and the gap
        between them needs several times fewer worlds.
        """
        cdef int top = world.face_down - 1
        if not play_before_draw(world, move):
            return
        if world.leader != mover(&self.state) and top and self.state.talon[top] == self.state.talon[top - 1] == NO_CARD:
            world.talon[top], world.talon[top - 1] = world.talon[top - 1], world.talon[top]
        draw(world)

    cdef int draw_hand(self, int64_t number) noexcept nogil:
        """Steps of the golden ratio cover the stock more evenly than chance would."""
        cdef Dice dice = dice_for(~self.seed, 1)
        cdef double point = ((roll(&dice) + <uint64_t>number * GOLDEN_RATIO) >> 11) / <double>(<uint64_t>1 << 53)
        cdef int low = 0, high = self.hand_count - 1, middle
        while low < high:
            middle = (low + high) // 2
            if self.weights[middle] <= point:
                low = middle + 1
            else:
                high = middle
        return low
