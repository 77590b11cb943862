# From one trick to the next in the exact search, and what is known of the new position before searching it.

cdef struct Sequel:  # the start of a trick
    Node node
    Bounds known
    Slot slot
    int gain  # on the way to it, for the seat that replied
    bint won


cdef inline bint can_claim(const Node* node, Cards hand) noexcept nogil:
    return chouine_marks(hand) or chouine_marks(hand ^ exchanged_cards(hand, node.turn_up, node.trump))


cdef inline int make_choice(const Search* search, Node* node, const Choice* choice, bint leading) noexcept nogil:
    """Play the turn, hand the node to the other seat, and return the points announced."""
    cdef int suit = suit_of(choice.card), trump = node.trump
    node.hand, node.other = node.other, node.hand ^ choice.exchanged ^ only(choice.card)
    if choice.exchanged:
        node.turn_up = lowest_bit(choice.exchanged)
    if choice.kind == SILENT:
        return 0
    node.closed |= closed_by(choice.kind, suit, &search.rules)
    node.trump = trump_after(choice.kind, suit, trump, leading, &search.rules)
    return announcement_points(choice.kind, suit, trump, &search.rules)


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
    if uses(search, DEAD_ANNOUNCEMENTS):
        close_dead_announcements(search, node)
    if uses(search, SETTLED_ENDGAME) and is_settled(search, node) and node.closed != ALL_CLOSED:
        settled = settled_announcements(search, node, node.hand) - settled_announcements(search, node, node.other)
        node.closed = ALL_CLOSED
    return settled


cdef inline void size_up(const Search* search, Node* node, Bounds* known, Slot* slot) noexcept nogil:
    """The bounds that need neither search nor table. The table's entry is fetched meanwhile."""
    cdef Cards mine = chouines_in_reach(search, node, node.hand), theirs = chouines_in_reach(search, node, node.other)
    known[0], slot.bucket = Bounds(-CHOUINE_VALUE, CHOUINE_VALUE), NULL
    node.pinned = pinned_cards(search, node, mine | theirs)
    if search.table != NULL and uses(search, TRANSPOSITIONS) and count_bits(node.hand) == HAND_SIZE:
        slot[0] = locate(search.table, key_of(search, node))
        prefetch(slot.bucket)
    if uses(search, POINT_BOUNDS):
        known.high = CHOUINE_VALUE if mine else point_ceiling(search, node, node.hand, node.other)
        known.low = -CHOUINE_VALUE if theirs else -point_ceiling(search, node, node.other, node.hand)
    if not node.hand:
        known.low = known.high = node.stake
    elif mine | theirs:  # a chouine that the leader does not win by, the other claims in reply
        if can_claim(node, node.hand) and not defeats_claim(node.other, node.trump):
            known.low = known.high = CHOUINE_VALUE
        elif can_claim(node, node.other):
            known.low = known.high = -CHOUINE_VALUE


cdef inline void prepare_sequel(
    const Search* search, const Node* before, int led, const Choice* choice, Sequel* sequel
) noexcept nogil:
    cdef Node node = before[0]
    cdef int trick = card_points(led) + card_points(choice.card), announced = make_choice(search, &node, choice, False)
    cdef bint won = takers(led, node.trump) >> choice.card & 1
    cdef Cards swapped = (node.hand ^ node.other) & -<Cards>won  # with no branch
    node.hand, node.other, node.stake = node.hand ^ swapped, node.other ^ swapped, node.stake - trick
    draw_cards(search, &node)
    sequel.won, sequel.gain = won, announced + (2 * won - 1) * (trick + simplify(search, &node))
    size_up(search, &node, &sequel.known, &sequel.slot)
    sequel.node = node


cdef inline Bounds reply_bounds(const Sequel* sequel) noexcept nogil:
    """What is known of the reply that leads there."""
    cdef int low = sequel.known.low, high = sequel.known.high
    return Bounds(sequel.gain + (low if sequel.won else -high), sequel.gain + (high if sequel.won else -low))
