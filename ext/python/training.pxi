# Self-play and the first layer's gradients as Python sees them.


@cython.final
cdef class Lessons:
    """The examples from a run of deals, for `learner` against itself or against a fixed `opponent`.

    Weights for three and four seats play at tables of both sizes, among themselves and casual players.

    With deals to be `watched` by the belief, it plays the league instead, of which `opponent` is then a member.
    """
    cdef SelfPlay run
    cdef size_t memory_count

    def __cinit__(
        self, Weights learner not None, Weights opponent, int deals, uint64_t seed, float temperature, int watched=0
    ):
        cdef size_t decisions = <size_t>max(deals, watched, 1) * LONGEST_LINE
        cdef const Brain* rival = opponent.brain if opponent is not None else NULL
        self.run.memories = <Memories*>malloc(decisions * sizeof(Memories))
        self.run.player = <Example*>malloc(decisions * sizeof(Example))
        self.run.critic = <Example*>malloc(decisions * sizeof(Example))
        self.run.belief = <Example*>malloc(decisions * CANDIDATE_HANDS * sizeof(Example))
        self.run.move_examples = <MoveExample*>malloc(decisions * MOST_MOVES * sizeof(MoveExample))
        if not (
            self.run.player and self.run.critic and self.run.belief and self.run.move_examples and self.run.memories
        ):
            raise MemoryError("no memory for the examples")
        self.run.learner, self.run.opponent = &learner.brain.own, &rival.own if rival else NULL
        self.run.temperature = temperature
        with nogil:
            if not learner.brain.is_for_two:
                play_tables(&self.run, deals, seed)
            elif watched:
                play_league(&self.run, learner.brain, rival, deals, watched, seed)
            else:
                play_deals(&self.run, deals, seed)
        self.memory_count = self.run.belief_count // CANDIDATE_HANDS if watched else 0

    def __dealloc__(self):
        free(self.run.player)
        free(self.run.critic)
        free(self.run.belief)
        free(self.run.move_examples)
        free(self.run.memories)

    def tables(self):
        """The player's, the critic's and the belief's examples, the moves' and the memories, as rows of 32 bits."""
        return (
            bytearray((<char*>self.run.player)[:self.run.player_count * sizeof(Example)]),
            bytearray((<char*>self.run.critic)[:self.run.critic_count * sizeof(Example)]),
            bytearray((<char*>self.run.belief)[:self.run.belief_count * sizeof(Example)]),
            bytearray((<char*>self.run.move_examples)[:self.run.move_count * sizeof(MoveExample)]),
            bytearray((<char*>self.run.memories)[:self.memory_count * sizeof(Memories)]),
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


cdef PastSums* check_pasts(const float[:, ::1] pasts, Py_ssize_t examples) except? NULL:
    if pasts is None:
        return NULL
    if pasts.shape[0] * CANDIDATE_HANDS != examples or pasts.shape[1] != SUITS * WIDTH:
        raise ValueError("arrays of the wrong shape")
    return <PastSums*>&pasts[0, 0]


def pool_forward(const float[:, ::1] table, const int[:, ::1] words, pasts, float[:, ::1] pooled):
    cdef const Example* examples = check_batch(table, words, pooled)
    cdef const PastSums* levels = check_pasts(pasts, words.shape[0])
    with nogil:
        pool_batch(&table[0, 0], examples, words.shape[0], levels, &pooled[0, 0])


def pool_backward(
    const float[:, ::1] table, const int[:, ::1] words, pasts, const float[:, ::1] pooled,
    float[:, ::1] gradient, float[:, ::1] past_gradient,
):
    """Given the gradient at the layer's output, add the table's to `gradient`, and likewise for any pasts."""
    cdef const Example* examples = check_batch(table, words, pooled)
    cdef const PastSums* levels = check_pasts(pasts, words.shape[0])
    cdef PastSums* slopes = check_pasts(past_gradient, words.shape[0])
    check_batch(gradient, words, pooled)
    with nogil:
        add_gradients(&table[0, 0], examples, words.shape[0], levels, &pooled[0, 0], &gradient[0, 0], slopes)


cdef const Memories* check_memories(const float[:, ::1] table, const int[:, ::1] words) except NULL:
    if not (table.shape[0] == PAST_ROWS and table.shape[1] == WIDTH and words.shape[0]):
        raise ValueError("arrays of the wrong shape")
    if words.shape[1] != sizeof(Memories) // sizeof(int) or not has_known_memories(
        <const Memories*>&words[0, 0], words.shape[0]
    ):
        raise ValueError("no such row")
    return <const Memories*>&words[0, 0]


def past_forward(const float[:, ::1] table, const int[:, ::1] words, float[:, ::1] pasts not None):
    cdef const Memories* memories = check_memories(table, words)
    cdef PastSums* levels = check_pasts(pasts, words.shape[0] * CANDIDATE_HANDS)
    cdef Py_ssize_t index
    for index in range(words.shape[0]):
        add_past_rows(&table[0, 0], memories + index, levels + index)


def past_backward(const int[:, ::1] words, const float[:, ::1] pasts not None, float[:, ::1] gradient):
    cdef const Memories* memories = check_memories(gradient, words)
    cdef const PastSums* slopes = check_pasts(pasts, words.shape[0] * CANDIDATE_HANDS)
    cdef Py_ssize_t index
    for index in range(words.shape[0]):
        add_past_gradient(memories + index, slopes + index, &gradient[0, 0])


def describe_decision(source):
    """The player's example and its moves' for one position, without targets, to check inference against PyTorch."""
    cdef Position position
    read_turn(source, &position)
    cdef State state = position.state
    cdef Example example
    cdef MoveExample lessons[MOST_MOVES]
    cdef int moves[MOST_MOVES]
    cdef int index, count = list_moves(&state, moves)
    memset(&example, 0, sizeof(example))
    memset(lessons, 0, sizeof(lessons))
    describe_view(&state, 0, &example.inputs)
    for index in range(kind_of(moves[0]) == CHOUINE, count):
        describe_move(&state, moves[index], lessons[index].rows)
    return bytearray((<char*>&example)[:sizeof(example)]), bytearray((<char*>lessons)[:count * sizeof(MoveExample)])
