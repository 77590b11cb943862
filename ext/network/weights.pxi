# A file of weights, and how its numbers become a Brain. docs/training.md describes the file.

cdef enum:  # how many numbers a file holds for each part
    NETWORK_NUMBERS = (POSITION_ROWS + SCALARS + 2 * WIDTH + 1) * WIDTH + (WIDTH + 1 + OUTPUTS) * SUMMARY
    MIND_NUMBERS = 2 * NETWORK_NUMBERS + (MOVE_ROWS + 1) * SUMMARY
    OWN_NUMBERS = MIND_NUMBERS + NETWORK_NUMBERS
    ALL_NUMBERS = OWN_NUMBERS + MIND_NUMBERS + PAST_ROWS * WIDTH + STYLES * SUMMARY
    NUMBERS_A_STEP = 64
    LARGEST_SHIFT = 6

cdef struct WeightsFile:
    const uint8_t* body
    size_t count  # of numbers
    bint is_compact


cdef inline float from_half(int bits) noexcept nogil:
    """Without a branch, so that a whole file is read in a millisecond."""
    cdef int exponent = bits >> 10 & 31, fraction = bits & 1023
    cdef uint32_t scale_bits = <uint32_t>(bits >> 15) << 31 | <uint32_t>(max(exponent, 1) + 127 - 25) << 23
    cdef float scale
    memcpy(&scale, &scale_bits, sizeof(float))
    return scale * (fraction + 1024 * (exponent != 0))


cdef inline bint skip_text(const uint8_t** data, size_t* size, const char* text, size_t length) noexcept nogil:
    cdef bint is_there = size[0] >= length and memcmp(data[0], text, length) == 0
    data[0] += length * is_there
    size[0] -= length * is_there
    return is_there


cdef Fault open_weights(const uint8_t* data, size_t size, WeightsFile* file) noexcept nogil:
    cdef size_t index, stride
    file.is_compact = skip_text(&data, &size, b"chouine weights 3 ae6ea215\n", 27)
    if not (
        file.is_compact or skip_text(&data, &size, b"chouine weights 2 ae6ea215\n", 27)
        or skip_text(&data, &size, b"chouine weights 1\n", 18)
    ):
        return NOT_WEIGHTS
    stride = NUMBERS_A_STEP + 1 if file.is_compact else 2 * NUMBERS_A_STEP
    file.body, file.count = data, size // stride * NUMBERS_A_STEP
    if size % stride or not is_size_of_brain(file.count):
        return WRONG_LENGTH
    for index in range(file.count // NUMBERS_A_STEP if file.is_compact else file.count):
        if data[index if file.is_compact else 2 * index + 1] & 0x7C == 0x7C:  # an infinity, or NaN
            return NOT_NUMBERS
    return NO_FAULT


cdef inline bint is_size_of_brain(size_t count) noexcept nogil:
    return count in (<size_t>MIND_NUMBERS, <size_t>OWN_NUMBERS, <size_t>ALL_NUMBERS)


cdef void decode_weights(const WeightsFile* file, size_t first, size_t count, float* numbers) noexcept nogil:
    """Whole steps. In a compact file, the league's mind is given as its difference from the first."""
    cdef const int8_t* codes = <const int8_t*>file.body + file.count // NUMBERS_A_STEP
    cdef size_t group, index, place
    cdef int lane
    cdef float step
    for index in range(0 if file.is_compact else count):
        numbers[index] = from_half(file.body[2 * (first + index)] | file.body[2 * (first + index) + 1] << 8)
    for group in range(count // NUMBERS_A_STEP if file.is_compact else 0):
        place = first + group * NUMBERS_A_STEP
        step = from_half(file.body[place // NUMBERS_A_STEP] << 8)
        for lane in range(NUMBERS_A_STEP):
            numbers[lane] = step * codes[place + lane]
        if OWN_NUMBERS <= place < OWN_NUMBERS + MIND_NUMBERS:
            place -= OWN_NUMBERS
            step = from_half(file.body[place // NUMBERS_A_STEP] << 8)
            for lane in range(NUMBERS_A_STEP):
                numbers[lane] += step * codes[place + lane]
        numbers += NUMBERS_A_STEP


cdef struct Source:  # a file's numbers, or else a training's
    const WeightsFile* file
    const float* numbers
    size_t place


cdef inline const float* next_step(Source* source, float* room) noexcept nogil:
    source.place += NUMBERS_A_STEP
    if source.file == NULL:
        return source.numbers + source.place - NUMBERS_A_STEP
    decode_weights(source.file, source.place - NUMBERS_A_STEP, NUMBERS_A_STEP, room)
    return room


cdef void take_numbers(Source* source, int16_t* values, size_t count, int bits) noexcept nogil:
    """With so many binary places."""
    cdef float room[NUMBERS_A_STEP]
    cdef const float* numbers
    cdef float value, scale = <float>(1 << bits)
    cdef int index
    for _ in range(count // NUMBERS_A_STEP):
        numbers = next_step(source, room)
        for index in range(NUMBERS_A_STEP):
            value = numbers[index] * scale + <float>32768.5  # above zero, so that a cast rounds it
            value = value if value > 1 else 1
            values[index] = <int16_t>(<int32_t>(value if value < 65535 else 65535) - 32768)
        values += NUMBERS_A_STEP


cdef int take_layer(Source* source, int16_t* weights, int16_t* bias, size_t inputs, size_t outputs) noexcept nogil:
    """Returns its shift."""
    cdef Source ahead = source[0]
    cdef int shift = 1, largest = 0
    cdef size_t index
    take_numbers(&ahead, weights, inputs * outputs, PRODUCT_BITS - LARGEST_SHIFT)
    for index in range(inputs * outputs):
        largest = max(largest, <int>weights[index], -<int>weights[index])
    while largest >> (PRODUCT_BITS - LARGEST_SHIFT + shift):
        shift += 1
    take_numbers(source, weights, inputs * outputs, PRODUCT_BITS - shift)
    take_numbers(source, bias, outputs, LEVEL_BITS - shift)
    return shift


cdef void take_network(Source* source, Network* network) noexcept nogil:
    take_numbers(source, <int16_t*>network.rows, POSITION_ROWS * WIDTH, LEVEL_BITS)
    take_numbers(
        source, <int16_t*>(network.rows + POSITION_ROWS), SCALARS * WIDTH, LEVEL_BITS + PRODUCT_BITS - SCALAR_BITS
    )
    network.hidden_shift = take_layer(source, <int16_t*>network.hidden, network.hidden_bias, 2 * WIDTH, WIDTH)
    network.summary_shift = take_layer(source, <int16_t*>network.summary, network.summary_bias, WIDTH, SUMMARY)
    take_numbers(source, <int16_t*>network.outputs, OUTPUTS * SUMMARY, OUTPUT_BITS)


cdef void take_mind(Source* source, Mind* mind) noexcept nogil:
    take_network(source, &mind.player)
    take_numbers(source, <int16_t*>mind.move_rows, MOVE_ROWS * SUMMARY, LEVEL_BITS - mind.player.summary_shift)
    take_numbers(source, mind.move_output, SUMMARY, OUTPUT_BITS)
    take_network(source, &mind.critic)


cdef Brain* new_brain(const WeightsFile* file, const float* numbers, size_t count) noexcept nogil:
    """From one or the other. NULL if there is no memory."""
    cdef Source source = Source(file, numbers, 0)
    cdef Brain* brain = <Brain*>reserve_pages(sizeof(Brain))
    if brain == NULL:
        return NULL
    brain.is_for_two, brain.has_league = count >= OWN_NUMBERS, count == ALL_NUMBERS
    take_mind(&source, &brain.own)
    if brain.is_for_two:
        take_network(&source, &brain.belief)
    if brain.has_league:
        take_mind(&source, &brain.league.mind)
        take_numbers(&source, <int16_t*>brain.league.past_rows, PAST_ROWS * WIDTH, LEVEL_BITS)
        take_numbers(&source, <int16_t*>brain.league.style_outputs, STYLES * SUMMARY, OUTPUT_BITS)
    return brain


cdef inline void free_brain(Brain* brain) noexcept nogil:
    release_pages(brain, sizeof(Brain))


cdef inline bint is_for(const Brain* brain, const State* state) noexcept nogil:
    return brain != NULL and brain.is_for_two == (state.seats == 2)
