# One entry of the table stands for all the positions of a pattern.
#
# A card is *pinned* if more than its order and its points may count: it is still to be drawn, or it is the seven that
# may be exchanged, or it may serve in an announcement or a chouine. Let every other held card slide down its suit,
# as far as the cards and pinned places below it allow. That is the position's pattern. Sliding keeps the order of all
# live cards, and brings no card to an honour that could be announced, nor five honours together.
#
# So two positions of one pattern are the same game, card for card: the same moves are legal, take the same tricks
# and announce the same. Only the points of matching cards differ, and each card goes to one seat or the other.
# Their scores are therefore at most those differences apart, added up.

cdef enum:  # the fields of a key's upper half, above the owners of the held cards
    CLOSED_SHIFT = 2 * HAND_SIZE
    TRUMP_SHIFT = CLOSED_SHIFT + SUITS + 1
    DRAWS_SHIFT = TRUMP_SHIFT + 3
    PROVED = 1 << (DRAWS_SHIFT + 4)  # what a sketch finds is kept under other keys

cdef uint8_t[WHOLE_SUIT + 1][WHOLE_SUIT + 1] SLID  # by pinned ranks and held ranks
cdef uint8_t[HONOUR_SETS][HONOUR_SETS] POINTS_APART


cdef int points_apart(Cards some, Cards others) noexcept nogil:
    """Of two holdings of one length, matched from the top. Blanks need not be given."""
    cdef int one = highest_bit(some | 1), another = highest_bit(others | 1)
    if not some | others:
        return 0
    return (
        max(card_points(one), card_points(another)) - min(card_points(one), card_points(another))
        + points_apart(some & ~only(one), others & ~only(another))
    )


cdef void tabulate_patterns() noexcept nogil:
    cdef int some, others, top
    cdef Cards below
    for some in range(WHOLE_SUIT + 1):
        for others in range(1, WHOLE_SUIT + 1):
            top = highest_bit(others)
            below = SLID[some][others ^ only(top)]
            SLID[some][others] = below | only(
                top if some & only(top) else highest_bit((below | some & (only(top) - 1)) << 1 | 1)
            )
    for some in range(HONOUR_SETS):
        for others in range(HONOUR_SETS):
            POINTS_APART[some][others] = points_apart(some << JACK, others << JACK)


cdef inline Cards privileged_seven(const Node* node) noexcept nogil:
    return in_suit(1 << SEVEN, node.trump) if node.turn_up != NO_CARD else 0


cdef inline Cards pinned_cards(const Search* search, const Node* node) noexcept nogil:
    return (
        undrawn(search, node) | privileged_seven(node) | OPEN_HONOURS[node.closed] | node.chouines * (HONOURS >> JACK)
        | (0 if node.closed & QUINTE_CLOSED else in_every_suit(BRISQUES))
    )


cdef inline Cards pattern_of(Cards held, Cards pinned) noexcept nogil:
    cdef Cards pattern = 0
    cdef int suit
    for suit in range(SUITS):
        pattern |= in_suit(SLID[ranks_held(pinned, suit)][ranks_held(held, suit)], suit)
    return pattern


cdef inline int points_between(Cards some, Cards others) noexcept nogil:
    """Of two positions of one pattern."""
    cdef int suit, apart = 0
    for suit in range(SUITS):
        apart += POINTS_APART[honours_held(some, suit)][honours_held(others, suit)]
    return apart


cdef inline uint64_t key_of(const Search* search, const Node* node) noexcept nogil:
    """Within one deal the talon follows from `draws`, and the turn-up is the first one or the seven."""
    cdef Cards held = node.hand | node.other, pinned = node.pinned if uses(search, PATTERNS) else ~0U
    cdef uint64_t trump_story = (
        node.trump if node.turn_up == NO_CARD else NO_SUIT + 1 + (rank_of(node.turn_up) == SEVEN)
    )
    cdef uint64_t progress = node.draws << DRAWS_SHIFT | node.closed << CLOSED_SHIFT | trump_story << TRUMP_SHIFT
    progress |= PROVED * (not is_sketched(search, node))
    return pattern_of(held, pinned) | (gather_bits(node.hand, held) | progress) << DECK_SIZE


cdef inline void look_up(const Node* node, Slot slot, Bounds* known) noexcept nogil:
    """Narrow the bounds by what was proved for any position of this pattern."""
    cdef Proof proof
    cdef int apart
    if slot.bucket == NULL:
        return
    proof = recall(slot)
    if proof.held:
        apart = points_between(proof.held, node.hand | node.other)
        known.low, known.high = max(known.low, proof.bounds.low - apart), min(known.high, proof.bounds.high + apart)
