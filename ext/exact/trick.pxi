# From one trick to the next in the exact search, and what is known of the new position before searching it.

cdef enum:
    UNDECIDED = 0

cdef struct Sequel:  # what a reply leads to
    Node node
    Knowledge known
    Slot slot
    int gain
    bint won


cdef inline bint can_claim(const Node* node, Cards hand) noexcept nogil:
    return chouine_marks(hand) or chouine_marks(hand ^ exchanged_cards(hand, node.turn_up, node.trump))


cdef inline int chouine_score(const Node* node) noexcept nogil:
    """At the start of a trick. A chouine that the leader does not win by, the other claims in reply."""
    if can_claim(node, node.hand) and not defeats_claim(node.other, node.trump):
        return CHOUINE_VALUE
    return -CHOUINE_VALUE if can_claim(node, node.other) else UNDECIDED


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


cdef inline void start_trick(const Search* search, Node* node) noexcept nogil:
    """Draw, the winner being the seat to move."""
    cdef const Stage* stage = &search.stages[node.draws]
    if node.draws:
        node.hand |= stage.winner_draws
        node.other |= stage.loser_draws if stage.loser_draws else only(node.turn_up)
        node.turn_up = node.turn_up if stage.loser_draws else NO_CARD
        node.draws -= 1
    simplify(search, node)


cdef inline void simplify(const Search* search, Node* node) noexcept nogil:
    """Give positions with the same future the same key."""
    if uses(search, DEAD_ANNOUNCEMENTS):
        close_dead_announcements(search, node)
    if uses(search, MERGED_BLANKS):
        merge_blanks(search, node)


cdef inline bint is_tabled(const Search* search, const Node* node) noexcept nogil:
    return count_bits(node.hand) == HAND_SIZE and search.table != NULL and uses(search, TRANSPOSITIONS)


cdef inline void size_up(Search* search, const Node* node, Knowledge* known, Slot* slot) noexcept nogil:
    """The bounds that need neither search nor table. The table's entry is fetched meanwhile."""
    cdef int score = node.stake if not node.hand else chouine_score(node)
    known[0], slot.bucket = Knowledge(-CHOUINE_VALUE, CHOUINE_VALUE, NO_HINT), NULL
    if score != UNDECIDED:
        known.low = known.high = score
        return
    if is_tabled(search, node):
        slot[0] = locate(search.table, key_of(node))
        prefetch(slot.bucket)
    if uses(search, POINT_BOUNDS):
        known.high = point_ceiling(search, node, node.hand, node.other)
        known.low = -point_ceiling(search, node, node.other, node.hand)


cdef inline void look_up(Knowledge* known, Slot slot) noexcept nogil:
    cdef Knowledge stored
    if slot.bucket:
        stored = recall(slot)
        known[0] = Knowledge(max(known.low, stored.low), min(known.high, stored.high), stored.hint)


cdef inline void prepare_sequel(
    Search* search, const Node* node, int led, const Choice* choice, Sequel* sequel
) noexcept nogil:
    cdef int trick = card_points(led) + card_points(choice.card)
    sequel.node = node[0]
    sequel.gain = make_choice(search, &sequel.node, choice, False)
    sequel.won = takers(led, sequel.node.trump) & only(choice.card) != 0
    sequel.gain += trick if sequel.won else -trick
    sequel.node.stake -= trick
    if sequel.won:
        sequel.node.hand, sequel.node.other = sequel.node.other, sequel.node.hand
    start_trick(search, &sequel.node)
    size_up(search, &sequel.node, &sequel.known, &sequel.slot)
