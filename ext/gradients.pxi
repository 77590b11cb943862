# The networks' first layer over a batch, forwards and backwards, for chouine.training.model.


cdef const Example* check_batch(
    const float[:, ::1] table, const int[:, ::1] words, const float[:, ::1] pooled
) except NULL:
    cdef Py_ssize_t example, word
    if not (
        table.shape[0] == POSITION_ROWS + SCALARS and table.shape[1] == WIDTH and pooled.shape[1] == 2 * WIDTH
        and words.shape[1] == sizeof(Example) // sizeof(int) and 0 < words.shape[0] == pooled.shape[0]
    ):
        raise ValueError("arrays of the wrong shape")
    for example in range(words.shape[0]):
        for word in range(SUITS * SUIT_FEATURES + DEAL_FEATURES):
            if not 0 <= words[example, word] < POSITION_ROWS:
                raise ValueError("no such row")
    return <const Example*>&words[0, 0]


def pool_forward(const float[:, ::1] table, const int[:, ::1] words, float[:, ::1] pooled):
    cdef const Example* examples = check_batch(table, words, pooled)
    cdef Py_ssize_t index
    with nogil:
        for index in range(words.shape[0]):
            pool_suits(&table[0, 0], &examples[index].inputs, &pooled[index, 0])


cdef inline void add_to_row(float* table, size_t row, float factor, const float* values) noexcept nogil:
    cdef Py_ssize_t part
    for part in range(WIDTH // LANES):
        (<Lanes*>(table + row * WIDTH))[part] += factor * (<const Lanes*>values)[part]


cdef void add_gradient(const float* table, const Inputs* inputs, const float* pooled, float* gradient) noexcept nogil:
    cdef float context[WIDTH]
    cdef float levels[WIDTH]
    cdef float shared[WIDTH]
    cdef const float* pool
    cdef float slope
    cdef Py_ssize_t slot, lane, feature
    add_deal_rows(table, inputs, context)
    memset(shared, 0, sizeof(shared))
    for slot in range(SUITS):
        add_suit_rows(table, inputs.suit_rows[slot], context, levels)
        pool = pooled + pool_of(inputs, slot)
        for lane in range(WIDTH):
            slope = pool[lane]
            levels[lane] = slope if levels[lane] > 0 else 0
        add_to_row(shared, 0, 1, levels)
        for feature in range(SUIT_FEATURES):
            add_to_row(gradient, inputs.suit_rows[slot][feature], 1, levels)
    for feature in range(DEAL_FEATURES):
        add_to_row(gradient, inputs.deal_rows[feature], 1, shared)
    for feature in range(SCALARS):
        add_to_row(gradient, POSITION_ROWS + feature, inputs.scalars[feature], shared)


def pool_backward(
    const float[:, ::1] table, const int[:, ::1] words, const float[:, ::1] pooled, float[:, ::1] gradient
):
    """Given the gradient at the layer's output, add the table's to `gradient`."""
    cdef const Example* examples = check_batch(table, words, pooled)
    cdef Py_ssize_t index
    check_batch(gradient, words, pooled)
    with nogil:
        for index in range(words.shape[0]):
            add_gradient(&table[0, 0], &examples[index].inputs, &pooled[index, 0], &gradient[0, 0])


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
