# The networks' first layer over a batch, forwards and backwards, for chouine.training.model.


cdef bint has_known_rows(const Example* examples, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t index, word
    for index in range(count):
        for word in range(SUITS * SUIT_FEATURES + DEAL_FEATURES):
            if not 0 <= (<const int*>&examples[index].inputs)[word] < POSITION_ROWS:
                return False
    return True


cdef void pool_batch(const float* table, const Example* examples, Py_ssize_t count, float* pooled) noexcept nogil:
    cdef Py_ssize_t index
    for index in range(count):
        pool_suits(table, &examples[index].inputs, pooled + index * 2 * WIDTH)


cdef inline void add_to_row(float* table, size_t row, float factor, const float* values) noexcept nogil:
    cdef Py_ssize_t part
    for part in range(WIDTH // LANES):
        (<Lanes*>(table + row * WIDTH))[part] += factor * (<const Lanes*>values)[part]


cdef void add_gradient(const float* table, const Inputs* inputs, const float* pooled, float* gradient) noexcept nogil:
    cdef float[WIDTH] context, levels, shared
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


cdef void add_gradients(
    const float* table, const Example* examples, Py_ssize_t count, const float* pooled, float* gradient
) noexcept nogil:
    cdef Py_ssize_t index
    for index in range(count):
        add_gradient(table, &examples[index].inputs, pooled + index * 2 * WIDTH, gradient)
