# From one trick to the next in the exact search, and what is known of the new position before searching it.

cdef enum:
    UNDECIDED = 0

cdef struct Sequel:  # the start of a trick
    Node node
    Bounds known
    Slot slot
    int gain  # on the way to it, for the seat that replied
    int sign  # 1 if that seat won the trick, and -1 if not


cdef inline bint can_claim(const Node* node, Cards hand) noexcept nogil:
    return chouine_marks(hand, 2) or chouine_marks(hand ^ exchanged_cards(hand, node.turn_up, node.trump), 2)


cdef inline void draw_cards(const Search* search, Node* node) noexcept nogil:
    """The winner is the seat to move."""
    cdef const Stage* stage = &search.stages[node.draws]
    if node.draws:
        node.hand |= stage.winner_draws
        node.other |= stage.loser_draws if stage.loser_draws else only(node.turn_up)
        node.turn_up = node.turn_up if stage.loser_draws else NO_CARD
        node.draws -= 1


cdef inline int simplify(const Search* search, Node* node) noexcept nogil:
    """Give positions with the same future the same key. Return the points that this takes out of the game."""
    cdef int settled = 0
    if node.closed != ALL_CLOSED and uses(search, DEAD_ANNOUNCEMENTS):
        close_dead_announcements(search, node)
    if node.closed != ALL_CLOSED and uses(search, SETTLED_ENDGAME) and is_settled(search, node):
        settled = settled_announcements(search, node, node.hand) - settled_announcements(search, node, node.other)
        node.closed = ALL_CLOSED
    if node.chouines:
        node.chouines = chouines_in_reach(search, node, node.hand) | chouines_in_reach(search, node, node.other)
    node.pinned = pinned_cards(search, node)
    return settled


cdef inline int chouine_score(const Node* node) noexcept nogil:
    """At the start of a trick. A chouine that the leader does not win by, the other claims in reply."""
    if can_claim(node, node.hand) and not defeats_claim(node.other, node.trump, 2):
        return CHOUINE_VALUE
    return -CHOUINE_VALUE if can_claim(node, node.other) else UNDECIDED


cdef inline void size_up(const Search* search, const Node* node, Bounds* known, Slot* slot) noexcept nogil:
    """Whether the deal ends here, and if not where its entry is."""
    cdef int score = chouine_score(node) if node.chouines else UNDECIDED if node.hand else node.stake
    known[0] = Bounds(-CHOUINE_VALUE, CHOUINE_VALUE)
    slot.bucket = NULL
    if score != UNDECIDED:
        known[0] = Bounds(score, score)
    elif search.table != NULL and uses(search, TRANSPOSITIONS) and count_bits(node.hand) == HAND_SIZE:
        slot[0] = locate(search.table, key_of(search, node))
        prefetch(slot.bucket)


cdef void prepare_sequel(
    const Search* search, const Node* before, int led, const Choice* choice, Sequel* sequel
) noexcept nogil:
    cdef Node node = before[0]
    cdef int trick = CARD_POINTS[led] + CARD_POINTS[choice.card], announced = make_choice(search, &node, choice, False)
    cdef bint won = TAKERS[node.trump][led] >> choice.card & 1
    cdef Cards swapped = (node.hand ^ node.other) & -<Cards>won  # with no branch
    node.hand, node.other, node.stake = node.hand ^ swapped, node.other ^ swapped, node.stake - trick
    draw_cards(search, &node)
    sequel.sign, sequel.gain = 2 * won - 1, announced + (2 * won - 1) * (trick + simplify(search, &node))
    size_up(search, &node, &sequel.known, &sequel.slot)
    sequel.node = node


cdef inline Bounds probe_reply(const Search* search, Sequel* sequel) noexcept nogil:
    """What is known of the reply that leads there."""
    if uses(search, CHILD_PROBES):
        sequel.known = look_up(sequel.node.hand | sequel.node.other, sequel.slot, sequel.known)
    cdef int one = sequel.sign * sequel.known.low, other = sequel.sign * sequel.known.high
    return Bounds(sequel.gain + min(one, other), sequel.gain + max(one, other))
