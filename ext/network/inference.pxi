# Inference. The networks have one shape, mirrored by chouine.training.model:
#
#     rows -> 128 for each suit -> trumps beside the sum of the plain suits -> 128 -> 64 -> 2
#
# It is all in 16-bit whole numbers: twice as many fit a register and the cache, and no two machines differ.

cdef enum:
    WIDTH = 128
    SUMMARY = 64
    OUTPUTS = 2
    STYLES = 7  # of opponent
    REGISTERS = 8  # running sums that are kept at once

cdef enum:  # the binary places of each kind of number
    LEVEL_BITS = 10
    SCALAR_BITS = 12
    OUTPUT_BITS = 12
    PRODUCT_BITS = 15  # those that a product loses

cdef struct Network:
    int16_t rows[POSITION_ROWS + SCALARS][WIDTH]
    int16_t hidden[2 * WIDTH][WIDTH]
    int16_t hidden_bias[WIDTH]
    int16_t summary[WIDTH][SUMMARY]
    int16_t summary_bias[SUMMARY]
    int16_t outputs[OUTPUTS][SUMMARY]
    int32_t hidden_shift, summary_shift  # the places that a layer's sums give up, so that its largest weight fits
    int32_t padding[14]  # to the end of a cache line

cdef struct Mind:
    Network player  # sees one hand: the winning chance, and with the next two fields each move's advantage
    int16_t move_rows[MOVE_ROWS][SUMMARY]
    int16_t move_output[SUMMARY]
    Network critic  # sees every hand: the winning chance, and the points to come

cdef struct League:  # what play against other styles has taught
    Mind mind  # for opponents who follow rules
    int16_t past_rows[PAST_ROWS][WIDTH]  # more inputs of the belief
    int16_t style_outputs[STYLES][SUMMARY]  # and more outputs, each added to its first

cdef struct Brain:  # for two seats it has the first two fields, or three; for more, only the first
    Mind own  # from self-play
    Network belief  # sees both hands: the log-odds that the other hand is this one
    League league
    bint is_for_two, has_league

cdef struct Recollection:  # the sums of the past's rows, which are the same for every hand
    int16_t levels[SUITS][WIDTH]


cdef inline float logistic(float value) noexcept nogil:
    return 1 / (1 + expf(-value))


cdef inline Lanes plus_row(Lanes lanes, const int16_t* row) noexcept nogil:
    return saturated_sum(lanes, load_lanes(row))


cdef inline Lanes rectified(Lanes lanes) noexcept nogil:
    return larger_lanes(lanes, broadcast(0))


cdef inline void dense_layer(
    const int16_t* inputs, int input_count, const int16_t* weights, const int16_t* bias, int16_t* outputs,
    int output_count, int registers,
) noexcept nogil:
    """Inputs at or below zero are skipped, which both rectifies them and saves most of the work."""
    cdef uint32_t active[2 * WIDTH >> 5]
    cdef Lanes sums[REGISTERS]
    cdef Lanes level
    cdef uint32_t left
    cdef const int16_t* row
    cdef Py_ssize_t word, part, block, index
    for word in range(input_count // 32):
        active[word] = 0
        for part in range(32 // (2 * LANES)):
            active[word] |= positive_lanes(inputs + 32 * word + 2 * LANES * part) << (2 * LANES * part)
    for block in range(output_count // (registers * LANES)):
        for part in range(registers):
            sums[part] = load_lanes(bias + (block * registers + part) * LANES)
        for word in range(input_count // 32):
            left = active[word]
            while left:
                index, left = 32 * word + lowest_bit(left), without_lowest(left)
                level, row = broadcast(inputs[index]), weights + index * output_count + block * registers * LANES
                for part in range(registers):
                    sums[part] = saturated_sum(sums[part], rounded_product(level, load_lanes(row + part * LANES)))
        for part in range(registers):
            store_lanes(outputs + (block * registers + part) * LANES, sums[part])


cdef inline float read_out(const Network* network, const int16_t* summary, const int16_t* weights) noexcept nogil:
    cdef uint32_t total = 0  # which may wrap on the way
    cdef int16_t level
    cdef Py_ssize_t lane
    for lane in range(SUMMARY):
        level = summary[lane] if summary[lane] > 0 else 0
        total += <uint32_t>(level * weights[lane])
    return <float><int32_t>total * <float>(1 << network.summary_shift) / <float>(1 << (LEVEL_BITS + OUTPUT_BITS))


cdef inline size_t pool_of(const Inputs* inputs, int slot) noexcept nogil:
    return 0 if slot == 0 and inputs.scalars[0] else WIDTH


cdef void recollect(const League* league, const Memories* memories, Recollection* past) noexcept nogil:
    cdef Py_ssize_t index, slot, part
    cdef int16_t* levels
    memset(past, 0, sizeof(Recollection))
    for index in range(memories.count):
        for slot in range(SUITS):
            for part in range(WIDTH // LANES if memories.slots[index] in (slot, EVERY_SLOT) else 0):
                levels = past.levels[slot] + part * LANES
                store_lanes(levels, plus_row(load_lanes(levels), league.past_rows[memories.rows[index]] + part * LANES))


cdef inline void pool_suits(
    const Network* network, const Inputs* inputs, const Recollection* past, int16_t* pooled
) noexcept nogil:
    cdef Lanes scalars[SCALARS]
    cdef Lanes context, levels, plain, first
    cdef const int16_t* table
    cdef Py_ssize_t part, slot, feature
    for feature in range(SCALARS):
        scalars[feature] = broadcast(<int16_t>(inputs.scalars[feature] * (1 << SCALAR_BITS)))
    for part in range(WIDTH // LANES):
        table = network.rows[0] + part * LANES
        context = plain = first = broadcast(0)
        for feature in range(DEAL_FEATURES):
            context = plus_row(context, table + <Py_ssize_t>inputs.deal_rows[feature] * WIDTH)
        for feature in range(SCALARS):
            levels = load_lanes(table + (POSITION_ROWS + feature) * WIDTH)
            context = saturated_sum(context, rounded_product(scalars[feature], levels))
        for slot in range(SUITS):
            levels = context if past == NULL else plus_row(context, past.levels[slot] + part * LANES)
            for feature in range(SUIT_FEATURES):
                levels = plus_row(levels, table + <Py_ssize_t>inputs.suit_rows[slot][feature] * WIDTH)
            if pool_of(inputs, slot):
                plain = saturated_sum(plain, rectified(levels))
            else:
                first = rectified(levels)
        store_lanes(pooled + part * LANES, first)
        store_lanes(pooled + WIDTH + part * LANES, plain)


cdef void summarise(
    const Network* network, const Inputs* inputs, const Recollection* past, int16_t* summary
) noexcept nogil:
    cdef int16_t pooled[2 * WIDTH]
    cdef int16_t hidden[WIDTH]
    cdef Py_ssize_t part
    pool_suits(network, inputs, past, pooled)
    dense_layer(pooled, 2 * WIDTH, network.hidden[0], network.hidden_bias, hidden, WIDTH, REGISTERS)
    for _ in range(network.hidden_shift):
        for part in range(WIDTH // LANES):
            store_lanes(hidden + part * LANES, plus_row(load_lanes(hidden + part * LANES), hidden + part * LANES))
    dense_layer(
        hidden, WIDTH, network.summary[0], network.summary_bias, summary, SUMMARY, min(REGISTERS, SUMMARY // LANES)
    )


cdef inline float move_output(const Mind* mind, const int16_t* summary, const int* rows) noexcept nogil:
    cdef int16_t levels[SUMMARY]
    cdef Lanes lanes
    cdef Py_ssize_t feature, part
    for part in range(SUMMARY // LANES):
        lanes = load_lanes(summary + part * LANES)
        for feature in range(MOVE_FEATURES):
            lanes = plus_row(lanes, mind.move_rows[rows[feature]] + part * LANES)
        store_lanes(levels + part * LANES, lanes)
    return read_out(&mind.player, levels, mind.move_output)
