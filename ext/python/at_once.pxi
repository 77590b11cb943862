# Positions so small that they are solved on the spot, one or many, with no job, clock or table.

cdef extern from "Python.h":
    void PyObject_GC_UnTrack(void* tracked)

cdef struct Errand:
    Question question
    Analysis analysis
    double seconds
    bint is_solved


cdef void read_errand(source, only, bint fair, Errand* errand) except *:
    cdef Question* question = &errand.question
    read_position(source, &question.position)
    read_allowed(None, question.allowed)
    question.task, question.is_fair, question.disabled = TO_ANALYSE, fair, 0
    question.scope = EVERY_MOVE if only is None else <Scope><int>scopes.index(only)


cdef void run_errands(Errand* errands, Py_ssize_t count) noexcept nogil:
    cdef double began, now = clock_seconds()
    cdef Position* position
    cdef Py_ssize_t index
    for index in range(count):
        position = &errands[index].question.position
        if errands[index].question.is_fair:
            see_fairly(position)
        else:
            deduce_cards(position)
        errands[index].is_solved = not (
            needs_table(&position.state) or unplaced_cards(&position.state) or is_over(&position.state)
        )
        if errands[index].is_solved:
            solve_untabled(&errands[index].question, &errands[index].analysis)
        began, now = now, clock_seconds()
        errands[index].seconds = now - began


cdef inline object write_errand(const Errand* errand, source, kind, value_kind):
    if not errand.is_solved:
        return None
    analysis = write_analysis(&errand.analysis, source, errand.seconds, kind, value_kind)
    # It holds no cycle, and cannot come to. In a long list, looking for one would take longer than the search.
    for part in (analysis, analysis.moves, analysis.line):
        PyObject_GC_UnTrack(<void*>part)
    return analysis


def solve_at_once(source, only, bint fair, kind, value_kind):
    """None if the position needs an `Inquiry`."""
    cdef Errand errand
    read_errand(source, only, fair, &errand)
    run_errands(&errand, 1)
    return write_errand(&errand, source, kind, value_kind)


def solve_each_at_once(tuple sources not None, only, bint fair, kind, value_kind):
    """The same for many, while other threads run."""
    cdef Py_ssize_t index, count = len(sources)
    cdef Errand* errands = <Errand*>malloc(max(count, 1) * sizeof(Errand))
    refuse_if(NO_FAULT if errands else NO_MEMORY)
    try:
        for index in range(count):
            read_errand(sources[index], only, fair, &errands[index])
        with nogil:
            run_errands(errands, count)
        return [write_errand(&errands[index], sources[index], kind, value_kind) for index in range(count)]
    finally:
        free(errands)
