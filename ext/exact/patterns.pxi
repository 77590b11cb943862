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

cdef enum:
    EVEN_SUITS = WHOLE_SUIT | WHOLE_SUIT << 2 * RANKS

cdef uint8_t[(WHOLE_SUIT + 1) << RANKS] SLID  # by pinned ranks, then held ranks
cdef uint8_t[HONOUR_SETS * HONOUR_SETS] POINTS_APART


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
            below = SLID[some << RANKS | others ^ only(top)]
            SLID[some << RANKS | others] = below | only(
                top if some & only(top) else highest_bit((below | some & (only(top) - 1)) << 1 | 1)
            )
    for some in range(HONOUR_SETS):
        for others in range(HONOUR_SETS):
            POINTS_APART[some * HONOUR_SETS + others] = points_apart(some << JACK, others << JACK)


cdef inline Cards privileged_seven(const Node* node) noexcept nogil:
    return in_suit(1 << SEVEN, node.trump) if node.turn_up != NO_CARD else 0


cdef inline Cards pinned_cards(const Search* search, const Node* node) noexcept nogil:
    return (
        undrawn(search, node) | privileged_seven(node) | ANNOUNCEABLE[node.closed] | node.chouines * (HONOURS >> JACK)
    )


cdef inline Cards pattern_of(Cards held, Cards pinned) noexcept nogil:
    """The indices of two suits are made side by side."""
    cdef uint32_t even = (pinned & EVEN_SUITS) << RANKS | held & EVEN_SUITS
    cdef uint32_t odd = pinned & ~<Cards>EVEN_SUITS | held >> RANKS & EVEN_SUITS
    return (
        SLID[<uint16_t>even] | SLID[<uint16_t>odd] << RANKS | SLID[even >> 2 * RANKS] << 2 * RANKS
        | <Cards>SLID[odd >> 2 * RANKS] << 3 * RANKS
    )


cdef inline int points_between(Cards some, Cards others) noexcept nogil:
    """Of two positions of one pattern."""
    cdef Cards rows = (some & in_every_suit(HONOURS)) >> JACK, columns = (others & in_every_suit(HONOURS)) >> JACK
    cdef uint32_t even = (rows & EVEN_SUITS) * HONOUR_SETS + (columns & EVEN_SUITS)
    cdef uint32_t odd = (rows >> RANKS & EVEN_SUITS) * HONOUR_SETS + (columns >> RANKS & EVEN_SUITS)
    return (
        POINTS_APART[<uint16_t>even] + POINTS_APART[<uint16_t>odd]
        + POINTS_APART[even >> 2 * RANKS] + POINTS_APART[odd >> 2 * RANKS]
    )


cdef inline uint32_t progress_of(const Search* search, const Node* node) noexcept nogil:
    """Within one deal the talon follows from `draws`, and the turn-up is the first one or the seven."""
    cdef uint32_t trump_story = (
        node.trump if node.turn_up == NO_CARD else NO_SUIT + 1 + (rank_of(node.turn_up) == SEVEN)
    )
    cdef uint32_t progress = node.draws << DRAWS_SHIFT | node.closed << CLOSED_SHIFT | trump_story << TRUMP_SHIFT
    return progress | PROVED * (not is_sketched(search, node))


cdef inline uint64_t key_from(Cards hand, Cards held, Cards pinned, uint32_t progress) noexcept nogil:
    return pattern_of(held, pinned) | <uint64_t>(gather_bits(hand, held) | progress) << DECK_SIZE


cdef inline uint64_t key_of(const Search* search, const Node* node) noexcept nogil:
    cdef Cards pinned = node.pinned if uses(search, PATTERNS) else ~0U
    return key_from(node.hand, node.hand | node.other, pinned, progress_of(search, node))


cdef inline Bounds look_up(Cards held, Slot slot, Bounds known) noexcept nogil:
    """Narrowed by what was proved for any position of this pattern."""
    if slot.bucket == NULL:
        return known
    cdef Proof proof = recall(slot)
    cdef int apart = points_between(proof.held, held)
    return Bounds(max(known.low, proof.bounds.low - apart), min(known.high, proof.bounds.high + apart))


cdef inline bint is_enough(Bounds known, int alpha, int beta) noexcept nogil:
    return (known.low >= beta) | (known.high <= alpha) | (known.low == known.high)


cdef inline Bounds narrowed(Bounds known, int score, int alpha, int beta) noexcept nogil:
    """By the score of a search in this window."""
    return Bounds(
        max(known.low, score if score > alpha else known.low), min(known.high, score if score < beta else known.high)
    )
