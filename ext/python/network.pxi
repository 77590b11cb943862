# The networks as Python sees them.

SHAPE = {
    "suit_features": SUIT_FEATURES, "deal_features": DEAL_FEATURES, "scalars": SCALARS,
    "move_features": MOVE_FEATURES, "position_rows": POSITION_ROWS, "move_rows": MOVE_ROWS,
    "width": WIDTH, "summary": SUMMARY, "outputs": OUTPUTS, "candidate_hands": CANDIDATE_HANDS,
}


@cython.final
cdef class Weights:
    """The fields of Brain in order, as little-endian 16-bit floats or as this machine's 32-bit ones."""
    cdef Brain* brain

    def __cinit__(self, bytes data not None):
        cdef const uint8_t* source = data
        cdef size_t count = sizeof(Brain) // sizeof(float), size = len(data)
        if size not in (2 * count, 4 * count):
            raise ValueError("these weights are not for this network")
        self.brain = <Brain*>reserve_pages(sizeof(Brain))
        if not self.brain:
            raise MemoryError("no memory for the network")
        if size == sizeof(Brain):
            memcpy(self.brain, source, size)
        else:
            read_halves(source, <float*>self.brain, count)

    def __dealloc__(self):
        release_pages(self.brain, sizeof(Brain))


def first_impression(board, Weights weights not None):
    """The network's winning chance for the mover, and each legal move's advantage, with no search."""
    cdef State state = read_turn(board)
    cdef Opinion opinion = weigh_moves(weights.brain, &state)
    return logistic(opinion.odds), {opinion.moves[index]: opinion.advantages[index] for index in range(opinion.count)}


def onlooker_chance(board, Weights weights not None):
    cdef State state = read_open_state(board)
    return judge_state(weights.brain, &state)
