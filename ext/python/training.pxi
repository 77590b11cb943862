# Self-play and the first layer's gradients as Python sees them.


@cython.final
cdef class Lessons:
    """The examples from a run of deals, for `learner` against itself or against a fixed `opponent`."""
    cdef SelfPlay run

    def __cinit__(self, Weights learner not None, Weights opponent, int deals, uint64_t seed, float temperature):
        cdef size_t decisions = <size_t>max(deals, 1) * MOST_DECISIONS
        self.run.player = <Example*>malloc(decisions * sizeof(Example))
        self.run.critic = <Example*>malloc(decisions * sizeof(Example))
        self.run.belief = <Example*>malloc(decisions * CANDIDATE_HANDS * sizeof(Example))
        self.run.move_examples = <MoveExample*>malloc(decisions * MOST_MOVES * sizeof(MoveExample))
        if not (self.run.player and self.run.critic and self.run.belief and self.run.move_examples):
            raise MemoryError("no memory for the examples")
        self.run.learner, self.run.opponent = learner.brain, opponent.brain if opponent is not None else NULL
        self.run.temperature = temperature
        with nogil:
            play_deals(&self.run, deals, seed)

    def __dealloc__(self):
        free(self.run.player)
        free(self.run.critic)
        free(self.run.belief)
        free(self.run.move_examples)

    def tables(self):
        """The player's, the critic's and the belief's examples, then the moves', as rows of 32-bit numbers."""
        return (
            bytearray((<char*>self.run.player)[:self.run.player_count * sizeof(Example)]),
            bytearray((<char*>self.run.critic)[:self.run.critic_count * sizeof(Example)]),
            bytearray((<char*>self.run.belief)[:self.run.belief_count * sizeof(Example)]),
            bytearray((<char*>self.run.move_examples)[:self.run.move_count * sizeof(MoveExample)]),
        )


cdef const Example* check_batch(
    const float[:, ::1] table, const int[:, ::1] words, const float[:, ::1] pooled
) except NULL:
    if not (
        table.shape[0] == POSITION_ROWS + SCALARS and table.shape[1] == WIDTH and pooled.shape[1] == 2 * WIDTH
        and words.shape[1] == sizeof(Example) // sizeof(int) and 0 < words.shape[0] == pooled.shape[0]
    ):
        raise ValueError("arrays of the wrong shape")
    if not has_known_rows(<const Example*>&words[0, 0], words.shape[0]):
        raise ValueError("no such row")
    return <const Example*>&words[0, 0]


def pool_forward(const float[:, ::1] table, const int[:, ::1] words, float[:, ::1] pooled):
    cdef const Example* examples = check_batch(table, words, pooled)
    with nogil:
        pool_batch(&table[0, 0], examples, words.shape[0], &pooled[0, 0])


def pool_backward(
    const float[:, ::1] table, const int[:, ::1] words, const float[:, ::1] pooled, float[:, ::1] gradient
):
    """Given the gradient at the layer's output, add the table's to `gradient`."""
    cdef const Example* examples = check_batch(table, words, pooled)
    check_batch(gradient, words, pooled)
    with nogil:
        add_gradients(&table[0, 0], examples, words.shape[0], &pooled[0, 0], &gradient[0, 0])


def describe_decision(board):
    """The player's example and its moves' for one position, without targets, to check inference against PyTorch."""
    cdef State state = read_turn(board)
    cdef Example example
    cdef MoveExample lessons[MOST_MOVES]
    cdef int moves[MOST_MOVES]
    cdef int index, count = list_moves(&state, moves)
    memset(&example, 0, sizeof(example))
    memset(lessons, 0, sizeof(lessons))
    describe_view(&state, &example.inputs)
    for index in range(kind_of(moves[0]) == CHOUINE, count):
        describe_move(&state, moves[index], lessons[index].rows)
    return bytearray((<char*>&example)[:sizeof(example)]), bytearray((<char*>lessons)[:count * sizeof(MoveExample)])
