# Cards and sets of cards. A card is 8 * suit + rank, and a set has one bit a card.

ctypedef uint32_t Cards

cdef enum:
    SEVEN, EIGHT, NINE, JACK, QUEEN, KING, TEN, ACE

cdef enum:
    RANKS = 8
    SUITS = 4
    DECK_SIZE = 32
    HAND_SIZE = 5
    NO_CARD = 32  # also an unknown card of the talon
    NO_SUIT = 4

# Sets of ranks, within one suit.
cdef enum:
    WHOLE_SUIT = 0xFF
    BLANKS = 1 << SEVEN | 1 << EIGHT | 1 << NINE  # worth no points
    HONOURS = WHOLE_SUIT ^ BLANKS
    BRISQUES = 1 << TEN | 1 << ACE


cdef inline int suit_of(int card) noexcept nogil:
    return card >> 3


cdef inline int rank_of(int card) noexcept nogil:
    return card & 7


cdef inline Cards only(int card) noexcept nogil:
    """The set of one card, empty for NO_CARD."""
    return <Cards>(<uint64_t>1 << card)


cdef inline Cards in_suit(Cards ranks, int suit) noexcept nogil:
    """These ranks of one suit, or nothing for NO_SUIT."""
    return <Cards>(<uint64_t>ranks << (RANKS * suit))


cdef inline Cards in_every_suit(Cards ranks) noexcept nogil:
    return ranks * 0x01010101U


cdef inline Cards ranks_held(Cards cards, int suit) noexcept nogil:
    return <Cards>(<uint64_t>cards >> (RANKS * suit)) & WHOLE_SUIT


cdef inline Cards above(int card) noexcept nogil:
    """The higher cards of the same suit."""
    return (~1U << card) & in_suit(WHOLE_SUIT, suit_of(card))


cdef inline Cards without_lowest(Cards cards) noexcept nogil:
    return cards & (cards - 1)


cdef inline int at_most(Cards cards, int most) noexcept nogil:
    return min(count_bits(cards), most)
