# The networks as Python sees them.

SHAPE = {
    "suit_features": SUIT_FEATURES, "deal_features": DEAL_FEATURES, "scalars": SCALARS,
    "move_features": MOVE_FEATURES, "position_rows": POSITION_ROWS, "move_rows": MOVE_ROWS,
    "width": WIDTH, "summary": SUMMARY, "outputs": OUTPUTS, "candidate_hands": CANDIDATE_HANDS,
    "past_rows": PAST_ROWS, "memories": MOST_MEMORIES, "styles": STYLES,
}


cdef bint all_finite(const uint8_t* source, size_t count, bint full_precision) noexcept nogil:
    """Infinity and NaN have every bit of their exponent set."""
    cdef uint32_t exponent = 0x7F800000 if full_precision else 0x7C00, bits
    cdef size_t index
    for index in range(count):
        if full_precision:
            memcpy(&bits, source + index * sizeof(float), sizeof(float))
        else:
            bits = source[2 * index + 1] << 8
        if bits & exponent == exponent:
            return False
    return True


@cython.final
cdef class Weights:
    """The fields of Brain in order, as little-endian 16-bit floats or as this machine's 32-bit ones.

    Without the league's fields, those are zero and every opponent is taken for the network itself.
    """
    cdef Brain* brain

    def __cinit__(self, bytes data not None):
        cdef const uint8_t* source = data
        cdef size_t fewest = (sizeof(Mind) + sizeof(Network)) // sizeof(float), size = len(data)
        cdef size_t most = fewest + sizeof(League) // sizeof(float)
        cdef bint is_full = size in (4 * fewest, 4 * most)
        cdef size_t count = size // (4 if is_full else 2)
        if not is_full and size not in (2 * fewest, 2 * most):
            raise ValueError("these weights are not for this network")
        if not all_finite(source, count, is_full):
            raise FloatingPointError("some of these weights are not numbers")
        self.brain = <Brain*>reserve_pages(sizeof(Brain))
        if not self.brain:
            raise MemoryError("no memory for the network")
        self.brain.has_league = count == most
        if is_full:
            memcpy(self.brain, source, size)
        else:
            read_halves(source, <float*>self.brain, count)

    def __dealloc__(self):
        release_pages(self.brain, sizeof(Brain))


def first_impression(board, Weights weights not None, bint against_rules=False):
    """The network's winning chance for the mover, and each legal move's advantage, with no search."""
    cdef const Brain* brain = weights.brain
    cdef State state = read_turn(board)
    cdef Opinion opinion = weigh_moves(&brain.league.mind if against_rules and brain.has_league else &brain.own, &state)
    return logistic(opinion.odds), {opinion.moves[index]: opinion.advantages[index] for index in range(opinion.count)}


def onlooker_chance(board, Weights weights not None):
    cdef State state = read_open_state(board)
    return judge_state(&weights.brain.own, &state)
