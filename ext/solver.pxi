# The exact search as Python sees it.

CHOUINE_SCORE = CHOUINE_VALUE


@cython.final
cdef class Signal:
    """Tells running searches to stop: when it is set, or once its seconds have passed."""
    cdef uint64_t flag
    cdef double deadline

    def __cinit__(self, double seconds=INFINITY):
        self.deadline = clock_seconds() + seconds

    def set(self):
        store_shared(&self.flag, 1)

    def is_set(self):
        return self.has_come()

    cdef bint has_come(self) noexcept nogil:
        return load_shared(&self.flag) != 0 or clock_seconds() > self.deadline


def goal_between(int low, int high, int guess):
    return next_goal(low, high, guess)


def search_open(
    board, int seat, int alpha, int beta, Memory memory, Signal signal not None,
    int disabled=0, uint64_t most_nodes=UINT64_MAX, bint shared=False,
):
    """A fail-soft score on the seat's final margin, or None if stopped, and the nodes visited.

    Since it was last cleared, the memory must have served only positions of the same deal.
    """
    cdef State state = read_open_state(board)
    cdef Search search
    cdef int score
    if not (-CHOUINE_VALUE <= alpha < beta <= CHOUINE_VALUE and 0 <= seat <= 1):
        raise ValueError("not a search window")
    begin_search(&search, &state, &memory.table if memory is not None else NULL)
    search.stop, search.deadline, search.most_nodes = &signal.flag, signal.deadline, most_nodes
    search.disabled, search.shared = disabled, shared and memory is not None
    with nogil:
        score = search_state(&search, &state, seat, alpha, beta)
    return None if search.aborted else score, search.nodes
