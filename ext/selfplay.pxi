# Plays deals and writes down what the three networks should learn from them. See docs/training.md.

cdef enum:
    CANDIDATE_HANDS = 8  # the true one, then others that fit the view
    MOST_DECISIONS = MOST_TO_DRAW + 1  # with an exchange

cdef float STUDIED_SHARE = 0.4  # of decisions, for the player
cdef float GUESSED_SHARE = 0.025  # of decisions, for the belief
cdef float VARIANT_SHARE = 0.25  # of deals, whose options are drawn at random
cdef float STRAY_SHARE = 0.04  # of moves, played at random so that the critic knows bad moves too
cdef float TRACE_DECAY = 0.6  # the lambda of TD(lambda)
cdef float STUDY_TEMPERATURE = 0.02
cdef float STUDY_FLOOR = 0.1  # of the weight, spread over all moves alike

cdef struct Example:
    Inputs inputs
    float targets[OUTPUTS]

cdef struct MoveExample:
    int rows[MOVE_FEATURES]
    int decision  # its place among the player's examples
    float advantage
    float weight

cdef struct Step:
    int seat  # whose side the critic's example takes
    int margin
    Prospect before  # for seat 0, if the best move had been played
    bint strayed


cdef int sample_move(const float* advantages, int count, float temperature, Dice* dice) noexcept nogil:
    cdef float shares[MOST_MOVES]
    cdef float left = roll_fraction(dice)
    cdef int index
    soften(advantages, count, temperature, shares)
    for index in range(count):
        left -= shares[index]
        if left < 0:
            return index
    return count - 1


@cython.final
cdef class Lessons:
    """The examples from a run of deals, for `learner` against itself or against a fixed `opponent`."""
    cdef Example* examples[3]
    cdef MoveExample* move_examples
    cdef int player_count, critic_count, belief_count, move_count
    cdef const Brain* learner
    cdef const Brain* opponent
    cdef float temperature
    cdef Dice dice

    def __cinit__(self, Weights learner not None, Weights opponent, int deals, uint64_t seed, float temperature):
        cdef size_t decisions = <size_t>max(deals, 1) * MOST_DECISIONS
        cdef int deal
        self.examples[0] = <Example*>malloc(decisions * sizeof(Example))
        self.examples[1] = <Example*>malloc(decisions * sizeof(Example))
        self.examples[2] = <Example*>malloc(decisions * CANDIDATE_HANDS * sizeof(Example))
        self.move_examples = <MoveExample*>malloc(decisions * MOST_MOVES * sizeof(MoveExample))
        if not (self.examples[0] and self.examples[1] and self.examples[2] and self.move_examples):
            raise MemoryError("no memory for the examples")
        self.learner, self.opponent = learner.brain, opponent.brain if opponent is not None else NULL
        self.temperature = temperature
        with nogil:
            for deal in range(deals):
                self.dice = dice_for(seed, deal)
                self.play_deal(deal % 2 if self.opponent else NOBODY)

    def __dealloc__(self):
        for index in range(3):
            free(self.examples[index])
        free(self.move_examples)

    def tables(self):
        """The player's, the critic's and the belief's examples, then the moves', as rows of 32-bit numbers."""
        return (
            bytearray((<char*>self.examples[0])[:self.player_count * sizeof(Example)]),
            bytearray((<char*>self.examples[1])[:self.critic_count * sizeof(Example)]),
            bytearray((<char*>self.examples[2])[:self.belief_count * sizeof(Example)]),
            bytearray((<char*>self.move_examples)[:self.move_count * sizeof(MoveExample)]),
        )

    cdef void start_deal(self, State* state) noexcept nogil:
        cdef int options = roll_below(&self.dice, 16)
        if self.opponent != NULL or roll_fraction(&self.dice) > VARIANT_SHARE:
            options = 0
        state.rules = Rules(100 if options & 1 else 50, options >> 1 & 1, options >> 2 & 1)
        deal_cards(state, options >> 3, &self.dice)

    cdef void play_deal(self, int opponent_seat) noexcept nogil:
        cdef State state, child
        cdef Step steps[MOST_DECISIONS + 1]
        cdef int moves[MOST_MOVES]
        cdef float advantages[MOST_MOVES]
        cdef int count, best, chosen, move, length = 0
        cdef Example* examples = self.examples[1] + self.critic_count
        cdef Prospect prospect
        self.start_deal(&state)
        steps[0].strayed = False
        while to_draw(&state) and not is_over(&state):
            if mover(&state) == opponent_seat or chouine_marks(state.hands[mover(&state)]):
                play(&state, network_move(self.opponent if self.opponent else self.learner, &state))
                continue
            count = list_moves(&state, moves)
            weigh_moves(self.learner, &state, moves, count, advantages)
            best = index_of_best(advantages, count)
            if roll_fraction(&self.dice) < STUDIED_SHARE:
                self.study(&state, moves, advantages, count)
            if not self.opponent and roll_fraction(&self.dice) < GUESSED_SHARE:
                self.guess(&state)
            if not steps[length].strayed:
                prospect = judge_move(self.learner, &state, moves[best])
                steps[length].before = for_other_seat(prospect) if mover(&state) else prospect
            if roll_fraction(&self.dice) < STRAY_SHARE:
                chosen = roll_below(&self.dice, count)
            else:
                chosen = sample_move(advantages, count, self.temperature, &self.dice)
            steps[length].strayed |= advantages[best] - advantages[chosen] > self.temperature
            child = state
            move = moves[chosen]
            if kind_of(move) != EXCHANGE and describe_aftermath(&child, move, &examples[length].inputs):
                steps[length].seat, steps[length].margin = mover(&child), margin_of(&child, mover(&child))
                length += 1
                steps[length].strayed = False
            play(&state, move)
        self.assign_credit(steps, length, endgame_value(&state, 0))

    cdef void assign_credit(self, const Step* steps, int length, int value) noexcept nogil:
        """Carry seat 0's result back along the deal, but not across a move that was known to be worse.

        A deal that ends in a chouine has no margin to learn from.
        """
        cdef Example* examples = self.examples[1] + self.critic_count
        cdef Prospect result = steps[length].before if steps[length].strayed else prospect_of(value)
        cdef Prospect target
        cdef float kept
        cdef int index
        for index in range(length - 1, -1, -1):
            target = for_other_seat(result) if steps[index].seat else result
            examples[index].targets[0] = target.win
            examples[index].targets[1] = (target.margin - steps[index].margin) / POINTS_UNIT
            if is_chouine(value):
                examples[index].targets[1] = NAN
            kept = 0 if steps[index].strayed else TRACE_DECAY
            result.win = kept * result.win + (1 - kept) * steps[index].before.win
            result.margin = kept * result.margin + (1 - kept) * steps[index].before.margin
        self.critic_count += length

    cdef void study(self, const State* state, const int* moves, const float* advantages, int count) noexcept nogil:
        """The critic values every move, so the player learns from all of them at once."""
        cdef Example* example = self.examples[0] + self.player_count
        cdef MoveExample* lesson
        cdef Prospect prospect
        cdef float shares[MOST_MOVES]
        cdef int index, best = index_of_best(advantages, count)
        describe_view(state, &example.inputs)
        soften(advantages, count, STUDY_TEMPERATURE, shares)
        for index in range(count):
            prospect = judge_move(self.learner, state, moves[index])
            lesson = self.move_examples + self.move_count + index
            describe_move(state, moves[index], lesson.rows)
            lesson.decision, lesson.advantage = self.player_count, worth(prospect) / ADVANTAGE_UNIT
            lesson.weight = (1 - STUDY_FLOOR) * shares[index] + STUDY_FLOOR / count
            if index == best:
                example.targets[0], example.targets[1] = prospect.win, 0
        self.player_count += 1
        self.move_count += count

    cdef void guess(self, const State* state) noexcept nogil:
        cdef Cards hand = state.hands[1 - mover(state)], known = hand & state.shown, pool
        cdef Cards unseen = ~(state.hands[mover(state)] | known | state.played | only(state.led) | only(state.turn_up))
        cdef Example* example
        cdef int index, hidden = count_bits(hand ^ known)
        for index in range(CANDIDATE_HANDS):
            example = self.examples[2] + self.belief_count + index
            describe(state, hand, phase_of(state), &example.inputs)
            example.targets[0], example.targets[1] = index == 0, 0
            pool = unseen
            hand = known | take_any(&pool, hidden, &self.dice)
        self.belief_count += CANDIDATE_HANDS


SHAPE["candidate_hands"] = CANDIDATE_HANDS
