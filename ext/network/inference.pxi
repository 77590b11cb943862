# Inference. The networks have one shape, mirrored by chouine.training.model:
#
#     rows -> 128 for each suit -> trumps beside the sum of the plain suits -> 128 -> 64 -> 2
#
# Loops have fixed lengths and independent lanes, so that they compile to vector instructions.

cdef enum:
    WIDTH = 128
    SUMMARY = 64
    OUTPUTS = 2
    STYLES = 7  # of opponent
    REGISTERS = 8  # running sums that are kept at once

cdef struct Network:
    float rows[POSITION_ROWS + SCALARS][WIDTH]
    float hidden[2 * WIDTH][WIDTH]
    float hidden_bias[WIDTH]
    float summary[WIDTH][SUMMARY]
    float summary_bias[SUMMARY]
    float outputs[OUTPUTS][SUMMARY]

cdef struct Mind:
    Network player  # sees one hand: the winning chance, and with the next two fields each move's advantage
    float move_rows[MOVE_ROWS][SUMMARY]
    float move_output[SUMMARY]
    Network critic  # sees both hands: the winning chance, and the points to come

cdef struct League:  # what play against other styles has taught
    Mind mind  # for opponents who follow rules
    float past_rows[PAST_ROWS][WIDTH]  # more inputs of the belief
    float style_outputs[STYLES][SUMMARY]  # and more outputs, each added to its first

cdef struct Brain:  # a file of weights holds the first two fields, or the first three
    Mind own  # from self-play
    Network belief  # sees both hands: the log-odds that the other hand is this one
    League league
    bint has_league

cdef struct Recollection:  # the sums of the past's rows, which are the same for every hand
    float levels[SUITS][WIDTH]


cdef inline float rectified(float value) noexcept nogil:
    return value if value > 0 else 0


cdef inline float logistic(float value) noexcept nogil:
    return 1 / (1 + expf(-value))


cdef inline void dense_layer(
    const float* inputs, int input_count, const float* weights, const float* bias, float* outputs, int output_count
) noexcept nogil:
    """Inputs at or below zero are skipped, which both rectifies them and saves most of the work."""
    cdef int active[2 * WIDTH]
    cdef Lanes sums[REGISTERS]
    cdef int index, part, block, count = 0
    cdef const Lanes* row
    cdef float level
    for index in range(input_count):
        active[count] = index
        count += inputs[index] > 0
    for block in range(output_count // (REGISTERS * LANES)):
        for part in range(REGISTERS):
            sums[part] = (<const Lanes*>bias)[block * REGISTERS + part]
        for index in range(count):
            level = inputs[active[index]]
            row = <const Lanes*>(weights + <Py_ssize_t>active[index] * output_count) + block * REGISTERS
            for part in range(REGISTERS):
                sums[part] += level * row[part]
        for part in range(REGISTERS):
            (<Lanes*>outputs)[block * REGISTERS + part] = sums[part]


cdef inline float read_out(const float* summary, const float* weights) noexcept nogil:
    cdef float terms[SUMMARY]
    cdef float total = 0
    cdef int lane
    for lane in range(SUMMARY):
        terms[lane] = rectified(summary[lane])
    for lane in range(SUMMARY):
        terms[lane] *= weights[lane]
    for lane in range(SUMMARY // 4):
        terms[lane] += terms[lane + SUMMARY // 4] + terms[lane + SUMMARY // 2] + terms[lane + 3 * SUMMARY // 4]
    for lane in range(SUMMARY // 4):
        total += terms[lane]
    return total


cdef inline void add_to_row(float* table, size_t row, float factor, const float* values) noexcept nogil:
    cdef Py_ssize_t part
    for part in range(WIDTH // LANES):
        (<Lanes*>(table + row * WIDTH))[part] += factor * (<const Lanes*>values)[part]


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
        levels[lane] = rectified(level)


cdef inline size_t pool_of(const Inputs* inputs, int slot) noexcept nogil:
    return 0 if slot == 0 and inputs.scalars[0] else WIDTH


cdef void add_past_rows(const float* table, const Memories* memories, Recollection* past) noexcept nogil:
    cdef float sums[SUITS + 1][WIDTH]
    cdef Py_ssize_t index, lane
    memset(sums, 0, sizeof(sums))
    for index in range(memories.count):
        add_to_row(sums[0], memories.slots[index], 1, table + <Py_ssize_t>memories.rows[index] * WIDTH)
    for index in range(SUITS):
        for lane in range(WIDTH):
            past.levels[index][lane] = sums[index][lane] + sums[EVERY_SLOT][lane]


cdef inline const float* with_past(
    const float* context, const Recollection* past, int slot, float* room
) noexcept nogil:
    cdef Py_ssize_t lane
    if past == NULL:
        return context
    for lane in range(WIDTH):
        room[lane] = context[lane] + past.levels[slot][lane]
    return room


cdef inline void pool_suits(
    const float* table, const Inputs* inputs, const Recollection* past, float* pooled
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


cdef void summarise(
    const Network* network, const Inputs* inputs, const Recollection* past, float* summary
) noexcept nogil:
    cdef float pooled[2 * WIDTH]
    cdef float hidden[WIDTH]
    pool_suits(&network.rows[0][0], inputs, past, pooled)
    dense_layer(pooled, 2 * WIDTH, &network.hidden[0][0], network.hidden_bias, hidden, WIDTH)
    dense_layer(hidden, WIDTH, &network.summary[0][0], network.summary_bias, summary, SUMMARY)


cdef inline float move_output(const Mind* mind, const float* summary, const int* rows) noexcept nogil:
    cdef float levels[SUMMARY]
    cdef float level
    cdef int feature, lane
    for lane in range(SUMMARY):
        level = summary[lane]
        for feature in range(MOVE_FEATURES):
            level += mind.move_rows[rows[feature]][lane]
        levels[lane] = level
    return read_out(levels, mind.move_output)


cdef inline float from_half(int bits) noexcept nogil:
    """Without a branch, so that a whole file is read in a millisecond."""
    cdef int exponent = bits >> 10 & 31, fraction = bits & 1023
    cdef uint32_t scale_bits = <uint32_t>(bits >> 15) << 31 | (max(exponent, 1) + 127 - 25) << 23
    cdef float scale
    memcpy(&scale, &scale_bits, sizeof(float))
    return scale * (fraction + 1024 * (exponent != 0))


cdef void read_halves(const uint8_t* source, float* values, size_t count) noexcept nogil:
    cdef size_t index
    for index in range(count):
        values[index] = from_half(source[2 * index] | source[2 * index + 1] << 8)
