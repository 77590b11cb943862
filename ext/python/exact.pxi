# The exact search as Python sees it.

SHORTCUTS = {
    "point_bounds": POINT_BOUNDS, "neighbours": NEIGHBOURS, "patterns": PATTERNS,
    "dead_announcements": DEAD_ANNOUNCEMENTS, "prompt_announcement": PROMPT_ANNOUNCEMENT,
    "late_exchange": LATE_EXCHANGE, "settled_endgame": SETTLED_ENDGAME, "transpositions": TRANSPOSITIONS,
    "child_probes": CHILD_PROBES,
}


@cython.final
cdef class Memory:
    """Owns a table of at most so many megabytes: a smaller one, if the system has no more."""
    cdef Table table

    def __cinit__(self, int megabytes):
        if not reserve_table(&self.table, megabytes):
            raise MemoryError("no memory for the transposition table")

    def __dealloc__(self):
        release_pages(self.table.buckets, table_bytes(&self.table))

    @property
    def megabytes(self):
        return table_bytes(&self.table) // MEGABYTE

    def clear(self):
        with nogil:
            clear_table(&self.table)


@cython.final
cdef class Signal:
    """Tells running searches to stop: when it is set, or once its seconds have passed."""
    cdef Alarm alarm

    def __cinit__(self, double seconds=INFINITY):
        self.alarm = Alarm(False, clock_seconds() + seconds)

    def set(self):
        store_shared(&self.alarm.raised, True)

    def is_set(self):
        return is_ringing(&self.alarm)


def goal_between(int low, int high, int guess):
    return next_goal(low, high, guess)


def search_open(
    board, int seat, int alpha, int beta, Memory memory, Signal signal not None,
    int disabled=0, uint64_t most_nodes=UINT64_MAX, bint shared=False, int width=0,
):
    """A fail-soft score on the seat's final margin, or None if stopped, and the nodes visited.

    Since it was last cleared, the memory must have served only positions of the same deal.
    With a `width`, only so many turns are tried at each node, and the score is a guess.
    """
    cdef State state = read_open_state(board)
    cdef Search search
    cdef int score
    if not (-CHOUINE_VALUE <= alpha < beta <= CHOUINE_VALUE and 0 <= seat <= 1 and 0 <= width):
        raise ValueError("not a search window")
    begin_search(&search, &state, &memory.table if memory is not None else NULL)
    search.alarm, search.most_nodes, search.width = &signal.alarm, most_nodes, width
    search.disabled, search.shared = disabled, shared and memory is not None
    with nogil:
        score = search_state(&search, &state, seat, alpha, beta)
    return None if search.aborted else score, search.nodes
