# The networks' first layer over a batch, forwards and backwards, for chouine.training.model.

cdef struct PastSums:
    float levels[SUITS][WIDTH]


cdef inline void add_to_row(float* table, size_t row, float factor, const float* values) noexcept nogil:
    cdef Py_ssize_t lane
    for lane in range(WIDTH):
        table[row * WIDTH + lane] += factor * values[lane]


cdef inline void add_deal_rows(const float* table, const Inputs* inputs, float* context) noexcept nogil:
    cdef float level
    cdef Py_ssize_t feature, lane
    for lane in range(WIDTH):
        level = 0
        for feature in range(DEAL_FEATURES):
            level += table[<Py_ssize_t>inputs.deal_rows[feature] * WIDTH + lane]
        for feature in range(SCALARS):
            level += inputs.scalars[feature] * table[(POSITION_ROWS + feature) * WIDTH + lane]
        context[lane] = level


cdef inline void add_suit_rows(const float* table, const int* rows, const float* context, float* levels) noexcept nogil:
    cdef float level
    cdef Py_ssize_t feature, lane
    for lane in range(WIDTH):
        level = context[lane]
        for feature in range(SUIT_FEATURES):
            level += table[<Py_ssize_t>rows[feature] * WIDTH + lane]
        levels[lane] = level if level > 0 else 0


cdef void add_past_rows(const float* table, const Memories* memories, PastSums* past) noexcept nogil:
    cdef float sums[SUITS + 1][WIDTH]
    cdef Py_ssize_t index, lane
    memset(sums, 0, sizeof(sums))
    for index in range(memories.count):
        add_to_row(sums[0], memories.slots[index], 1, table + <Py_ssize_t>memories.rows[index] * WIDTH)
    for index in range(SUITS):
        for lane in range(WIDTH):
            past.levels[index][lane] = sums[index][lane] + sums[EVERY_SLOT][lane]


cdef inline const float* with_past(
    const float* context, const PastSums* past, int slot, float* room
) noexcept nogil:
    cdef Py_ssize_t lane
    if past == NULL:
        return context
    for lane in range(WIDTH):
        room[lane] = context[lane] + past.levels[slot][lane]
    return room


cdef inline void pool_floats(
    const float* table, const Inputs* inputs, const PastSums* past, float* pooled
) noexcept nogil:
    cdef float[WIDTH] context, levels, room
    cdef float* pool
    cdef Py_ssize_t slot, lane
    add_deal_rows(table, inputs, context)
    memset(pooled, 0, 2 * WIDTH * sizeof(float))
    for slot in range(SUITS):
        add_suit_rows(table, inputs.suit_rows[slot], with_past(context, past, slot, room), levels)
        pool = pooled + pool_of(inputs, slot)
        for lane in range(WIDTH):
            pool[lane] += levels[lane]


cdef bint has_known_rows(const Example* examples, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t index, word
    for index in range(count):
        for word in range(SUITS * SUIT_FEATURES + DEAL_FEATURES):
            if not 0 <= (<const int*>&examples[index].inputs)[word] < POSITION_ROWS:
                return False
    return True


cdef bint has_known_memories(const Memories* memories, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t index, place
    for index in range(count):
        if not 0 <= memories[index].count <= MOST_MEMORIES:
            return False
        for place in range(memories[index].count):
            if <unsigned>memories[index].rows[place] >= PAST_ROWS or <unsigned>memories[index].slots[place] > SUITS:
                return False
    return True


cdef void pool_batch(
    const float* table, const Example* examples, Py_ssize_t count, const PastSums* pasts, float* pooled
) noexcept nogil:
    """`pasts` is NULL, or has one entry for each group of candidate hands."""
    cdef Py_ssize_t index
    for index in range(count):
        pool_floats(table, &examples[index].inputs, past_of(pasts, index), pooled + index * 2 * WIDTH)


cdef inline PastSums* past_of(const PastSums* pasts, Py_ssize_t index) noexcept nogil:
    return <PastSums*>pasts + index // CANDIDATE_HANDS if pasts else NULL


cdef void add_gradient(
    const float* table, const Inputs* inputs, const PastSums* past, const float* pooled,
    float* gradient, PastSums* past_gradient,
) noexcept nogil:
    cdef float[WIDTH] context, levels, shared, room
    cdef const float* pool
    cdef float slope
    cdef Py_ssize_t slot, lane, feature
    add_deal_rows(table, inputs, context)
    memset(shared, 0, sizeof(shared))
    for slot in range(SUITS):
        add_suit_rows(table, inputs.suit_rows[slot], with_past(context, past, slot, room), levels)
        pool = pooled + pool_of(inputs, slot)
        for lane in range(WIDTH):
            slope = pool[lane]
            levels[lane] = slope if levels[lane] > 0 else 0
        add_to_row(shared, 0, 1, levels)
        if past_gradient:
            add_to_row(past_gradient.levels[0], slot, 1, levels)
        for feature in range(SUIT_FEATURES):
            add_to_row(gradient, inputs.suit_rows[slot][feature], 1, levels)
    for feature in range(DEAL_FEATURES):
        add_to_row(gradient, inputs.deal_rows[feature], 1, shared)
    for feature in range(SCALARS):
        add_to_row(gradient, POSITION_ROWS + feature, inputs.scalars[feature], shared)


cdef void add_gradients(
    const float* table, const Example* examples, Py_ssize_t count, const PastSums* pasts, const float* pooled,
    float* gradient, PastSums* past_gradients,
) noexcept nogil:
    cdef Py_ssize_t index
    for index in range(count):
        add_gradient(
            table, &examples[index].inputs, past_of(pasts, index), pooled + index * 2 * WIDTH,
            gradient, past_of(past_gradients, index),
        )


cdef void add_past_gradient(const Memories* memories, const PastSums* slopes, float* gradient) noexcept nogil:
    cdef float sums[SUITS + 1][WIDTH]
    cdef Py_ssize_t index
    memcpy(sums, slopes, sizeof(PastSums))
    memset(sums[EVERY_SLOT], 0, sizeof(sums[EVERY_SLOT]))
    for index in range(SUITS):
        add_to_row(sums[0], EVERY_SLOT, 1, slopes.levels[index])
    for index in range(memories.count):
        add_to_row(gradient, memories.rows[index], 1, sums[memories.slots[index]])
