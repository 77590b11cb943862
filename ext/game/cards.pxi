# Cards and sets of cards. A card is 8 * suit + rank, and a set has one bit a card.

ctypedef uint32_t Cards

cdef enum:
    SEVEN, EIGHT, NINE, JACK, QUEEN, KING, TEN, ACE

cdef enum:
    RANK_BITS = 3
    RANKS = 1 << RANK_BITS
    SUITS = 4
    DECK_SIZE = SUITS * RANKS
    HAND_SIZE = 5
    NO_CARD = DECK_SIZE  # also an unknown card of the talon
    NO_SUIT = SUITS

# Sets of ranks, within one suit.
cdef enum:
    WHOLE_SUIT = (1 << RANKS) - 1
    BLANKS = 1 << SEVEN | 1 << EIGHT | 1 << NINE  # worth no points
    HONOURS = WHOLE_SUIT ^ BLANKS
    BRISQUES = 1 << TEN | 1 << ACE
    HONOUR_SETS = (HONOURS >> JACK) + 1  # how many there are


cdef inline int suit_of(int card) noexcept nogil:
    return card >> RANK_BITS


cdef inline int rank_of(int card) noexcept nogil:
    return card & (RANKS - 1)


cdef inline Cards only(int card) noexcept nogil:
    """The set of one card, empty for NO_CARD."""
    return <Cards>(<uint64_t>1 << card)


cdef inline Cards in_suit(Cards ranks, int suit) noexcept nogil:
    """These ranks of one suit, or nothing for NO_SUIT."""
    return <Cards>(<uint64_t>ranks << (RANKS * suit))


cdef inline Cards in_every_suit(Cards ranks) noexcept nogil:
    return ranks * (~0U // WHOLE_SUIT)  # the lowest bit of each suit


cdef inline Cards ranks_held(Cards cards, int suit) noexcept nogil:
    return <Cards>(<uint64_t>cards >> (RANKS * suit)) & WHOLE_SUIT


cdef inline int suits_holding(Cards cards, int rank) noexcept nogil:
    """One bit for each suit. The product brings the lowest bit of every byte into the top one."""
    return (cards >> rank & in_every_suit(1)) * 0x01020408U >> (DECK_SIZE - RANKS)


cdef inline Cards above(int card) noexcept nogil:
    """The higher cards of the same suit."""
    return (~1U << card) & in_suit(WHOLE_SUIT, suit_of(card))


cdef inline Cards at_or_below(Cards cards) noexcept nogil:
    """These cards, and all the lower ones of their suits."""
    cards |= cards >> 1 & in_every_suit(WHOLE_SUIT >> 1)
    cards |= cards >> 2 & in_every_suit(WHOLE_SUIT >> 2)
    return cards | cards >> 4 & in_every_suit(WHOLE_SUIT >> 4)


cdef inline Cards whole_suits(Cards cards) noexcept nogil:
    """The suits whose seven is among the cards."""
    return (cards & in_every_suit(1 << SEVEN)) * WHOLE_SUIT


cdef inline Cards or_else(Cards cards, Cards others) noexcept nogil:
    """The others only if there are no cards. Without a branch, which could not be predicted."""
    return cards | others & -<Cards>(cards == 0)


cdef inline Cards without_lowest(Cards cards) noexcept nogil:
    return cards & (cards - 1)


cdef inline int at_most(Cards cards, int most) noexcept nogil:
    return min(count_bits(cards), most)


cdef inline int sets_among(int cards, int size) noexcept nogil:
    """Of up to a hand's size."""
    if size < 2:
        return cards if size else 1
    cdef int pairs = cards * (cards - 1) // 2, triples = pairs * (cards - 2) // 3, fours = triples * (cards - 3) // 4
    return pairs if size == 2 else triples if size == 3 else fours if size == 4 else fours * (cards - 4) // 5
