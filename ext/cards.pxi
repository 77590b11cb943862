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


cdef int[DECK_SIZE + 1][HAND_SIZE + 1] CHOICES = [
    [comb(cards, size) for size in range(HAND_SIZE + 1)] for cards in range(DECK_SIZE + 1)
]


cdef inline int hand_count(Cards pool, int size) noexcept nogil:
    return CHOICES[count_bits(pool)][size] if 0 <= size <= HAND_SIZE else 0


cdef Cards nth_hand(Cards pool, int size, int number) noexcept nogil:
    cdef Cards hand = 0
    cdef int with_lowest
    while size:
        with_lowest = hand_count(without_lowest(pool), size - 1)
        if number < with_lowest:
            hand |= only(lowest_bit(pool))
            size -= 1
        else:
            number -= with_lowest
        pool = without_lowest(pool)
    return hand
