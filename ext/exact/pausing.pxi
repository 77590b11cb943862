# A search that has used its share of work parks each of its frames as it unwinds. Asked the same question again, it
# takes them back on its way down, and visits the very nodes that it would have visited without the pause.

cdef enum:
    MOST_FRAMES = 3 * DECK_SIZE // 2 + 2

cdef struct Frame:
    Queue queue
    int index, best, alpha
    Bounds known
    Leads leads
    Sequel sequels[MOST_CHOICES]


cdef inline Frame* park(Search* search) noexcept nogil:
    search.parked += 1
    return <Frame*>search.frames + search.parked - 1


cdef inline const Frame* unpark(Search* search) noexcept nogil:
    search.parked -= 1
    return <Frame*>search.frames + search.parked


cdef Frame* park_turns(Search* search, const Queue* queue, int index, int best, int alpha) noexcept nogil:
    cdef Frame* frame = park(search)
    frame.queue, frame.index, frame.best, frame.alpha = queue[0], index, best, alpha
    return frame
