# The replies to one lead differ by a card, and by who wins. All else is worked out once.
# With any shortcut switched off, each sequel is prepared by itself, and the tests compare the two.

cdef struct Fork:
    Node node  # what the sequels have in common
    Cards held, takes, pinned
    Cards leaders[2]  # if the reply loses, and if it wins: the winner's hand, with that card still in it
    Cards quinte_enders[2]  # the replies after which no seat can gather one
    int closed[2]
    int led_points
    uint32_t progress  # its key's


cdef inline bint is_forked(const Search* search, const Node* node) noexcept nogil:
    return search.table != NULL and node.draws != 0 and not search.disabled | node.chouines


cdef inline void open_fork(const Search* search, const Node* node, int led, Fork* fork) noexcept nogil:
    cdef Node after
    cdef Cards replier, other
    cdef int won, spare
    for won in range(2):
        after = node[0]
        after.hand, after.other = node.hand if won else node.other, node.other if won else node.hand
        draw_cards(search, &after)
        fork.leaders[won], fork.closed[won], fork.quinte_enders[won] = after.hand, node.closed, 0
        if node.closed != ALL_CLOSED:
            replier, other = after.hand if won else after.other, after.other if won else after.hand
            fork.closed[won] |= dead_suits(search, &after)
            if not node.closed & QUINTE_CLOSED and spare_brisques(search, &after, other) < 0:
                spare = spare_brisques(search, &after, replier)
                fork.quinte_enders[won] = ~0U if spare < 0 else 0 if spare else in_every_suit(BRISQUES)
    after.closed = 0
    fork.node, fork.held, fork.progress = after, after.hand | after.other, progress_of(search, &after)
    fork.takes, fork.led_points = TAKERS[node.trump][led], CARD_POINTS[led]
    fork.pinned = undrawn(search, &after) | privileged_seven(&after)


cdef inline bint follow_fork(const Search* search, const Fork* fork, int card, Sequel* sequel) noexcept nogil:
    """As `prepare_sequel`, for a silent reply with no exchange. False if there are announcements to settle."""
    cdef int won = fork.takes >> card & 1, trick = fork.led_points + CARD_POINTS[card]
    cdef int closed = fork.closed[won] | PARTED_SUIT[card] | QUINTE_CLOSED * (fork.quinte_enders[won] >> card & 1)
    cdef Cards held = fork.held & ~only(card), hand = fork.leaders[won] & held
    cdef Cards pinned = fork.pinned | ANNOUNCEABLE[closed]
    if (fork.node.draws == 0) & (closed != ALL_CLOSED):
        return False
    sequel.slot = locate(search.table, key_from(hand, held, pinned, fork.progress | closed << CLOSED_SHIFT))
    prefetch(sequel.slot.bucket)
    sequel.node = Node(
        hand, held ^ hand, pinned, 0, fork.node.draws, fork.node.stake - trick, closed, fork.node.turn_up,
        fork.node.trump,
    )
    sequel.sign, sequel.gain, sequel.known = 2 * won - 1, (2 * won - 1) * trick, Bounds(-CHOUINE_VALUE, CHOUINE_VALUE)
    return True


cdef inline void prepare_sequels(
    const Search* search, const Node* node, int led, const Queue* queue, Sequel* sequels
) noexcept nogil:
    """All before any is looked up, so that their entries come from memory together."""
    cdef Fork fork
    cdef const Choice* choice
    cdef int index
    if not is_forked(search, node):
        for index in range(queue.count):
            prepare_sequel(search, node, led, &queue.choices[index], &sequels[index])
        return
    open_fork(search, node, led, &fork)
    for index in range(queue.count):
        choice = &queue.choices[index]
        if choice.kind | choice.exchanged or not follow_fork(search, &fork, choice.card, &sequels[index]):
            prepare_sequel(search, node, led, choice, &sequels[index])
