# What is known of an opponent, as Python sees it.


@cython.final
cdef class Opponent:
    """A stranger, until deals are added. It never changes, so threads and requests may share it."""

    cdef Acquaintance known

    def __cinit__(self):
        meet_stranger(&self.known)

    def after(self, start, moves, int seat, Weights weights not None):
        """With one more deal, in which the opponent had this seat."""
        cdef Opponent wiser = Opponent()
        cdef Position position
        cdef int numbers[LONGEST_LINE]
        cdef int index, count = min(len(moves), <int>LONGEST_LINE)
        cdef Fault fault
        read_position(start, &position)
        wiser.known = self.known
        for index in range(count):
            numbers[index] = move_numbers[moves[index]]
        with nogil:
            fault = study_deal(&wiser.known, weights.brain, &position, numbers, count, seat)
        refuse_if(fault)
        return wiser

    @property
    def deals(self):
        return self.known.deals

    @property
    def tastes(self):
        return [self.known.tastes[trait] for trait in range(PORTRAIT_TRAITS)]
