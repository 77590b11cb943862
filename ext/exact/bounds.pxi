# What can still be announced, and the bounds on a score that need no search.

cdef uint8_t[WHOLE_SUIT + 1] SUIT_POINTS  # by set of ranks
cdef uint8_t[WHOLE_SUIT + 1] OUTRANKING  # the ranks above all of a set
cdef uint8_t[2][NO_SUIT + 1][SUITS][HONOUR_SETS] RICHEST_ANNOUNCEMENTS  # by repeat, trumps, suit and honours
cdef Cards[ALL_CLOSED + 1] OPEN_HONOURS  # by what is closed
cdef Cards[ALL_CLOSED + 1] ANNOUNCEABLE  # the same, with the brisques of a quinte
cdef uint8_t[DECK_SIZE] PARTED_SUIT  # that is closed by playing this card


cdef void tabulate_bounds() noexcept nogil:
    cdef int ranks, kind, trump, suit, points, closed
    cdef Rules rules = Rules(0, False, False, False)
    for ranks in range(WHOLE_SUIT + 1):
        SUIT_POINTS[ranks] = total_points(ranks)
        OUTRANKING[ranks] = above(highest_bit(ranks)) if ranks else WHOLE_SUIT
    for suit in range(SUITS):
        for closed in range(ALL_CLOSED + 1):
            OPEN_HONOURS[closed] |= 0 if closed >> suit & 1 else in_suit(HONOURS, suit)
            ANNOUNCEABLE[closed] = OPEN_HONOURS[closed] | (0 if closed & QUINTE_CLOSED else in_every_suit(BRISQUES))
        PARTED_SUIT[RANKS * suit + QUEEN] = PARTED_SUIT[RANKS * suit + KING] = 1 << suit
        for trump in range(NO_SUIT + 1):
            for ranks in range(HONOUR_SETS):
                for kind in range(MARIAGE, largest_combination(ranks << JACK, 0) + 1):
                    points = announcement_points(kind, suit, trump, &rules)
                    RICHEST_ANNOUNCEMENTS[False][trump][suit][ranks] = points
                    RICHEST_ANNOUNCEMENTS[True][trump][suit][ranks] += points


cdef inline int honours_held(Cards cards, int suit) noexcept nogil:
    return ranks_held(cards, suit) >> JACK


cdef inline Cards couples(Cards cards) noexcept nogil:
    """The queen of each suit whose king is there too."""
    return cards & cards >> 1 & in_every_suit(1 << QUEEN)


cdef inline int spare_brisques(const Search* search, const Node* node, Cards hand) noexcept nogil:
    """Beyond those of a quinte. A seat draws one card after each trick, and may exchange for the turn-up besides."""
    cdef int held = count_bits((hand | only(node.turn_up)) & in_every_suit(BRISQUES))
    return held + search.stages[node.draws].brisque_draws - HAND_SIZE


cdef inline bint may_gather_quinte(const Search* search, const Node* node, Cards hand) noexcept nogil:
    return spare_brisques(search, node, hand) >= 0


cdef inline Cards chouines_in_reach(const Search* search, const Node* node, Cards hand) noexcept nogil:
    return chouine_marks(hand | undrawn(search, node), 2) & ~search.stages[node.draws].parted_honours


cdef inline int dead_suits(const Search* search, const Node* node) noexcept nogil:
    cdef Cards alive = couples(node.hand | undrawn(search, node)) | couples(node.other | undrawn(search, node))
    return suits_holding(~alive, QUEEN) | search.stages[node.draws].parted_suits


cdef inline void close_dead_announcements(const Search* search, Node* node) noexcept nogil:
    """Whether an announcement was made or just became impossible, the future is the same."""
    node.closed |= dead_suits(search, node)
    if not node.closed & QUINTE_CLOSED:
        if not may_gather_quinte(search, node, node.hand) | may_gather_quinte(search, node, node.other):
            node.closed |= QUINTE_CLOSED


cdef inline int suit_announcements(const Node* node, Cards cards, bint repeat) noexcept nogil:
    """The most that these cards could announce in suits, with trumps as they are."""
    cdef int suit, total = 0
    cards &= OPEN_HONOURS[node.closed]
    for suit in range(SUITS):
        total += RICHEST_ANNOUNCEMENTS[repeat][node.trump][suit][honours_held(cards, suit)]
    return total


cdef inline int held_announcements(const Node* node, Cards hand) noexcept nogil:
    """A combination in hand is sure to score: one of its cards has to be played, and no one else can make it."""
    return suit_announcements(node, hand, False)


cdef inline int richest_announcements(const Search* search, const Node* node, Cards hand) noexcept nogil:
    """The most that a seat could announce, whatever it draws. Until there are trumps, any suit may count double."""
    cdef int total = suit_announcements(node, hand | undrawn(search, node), search.rules.repeat)
    cdef bint quinte = (node.closed & QUINTE_CLOSED == 0) & may_gather_quinte(search, node, hand)
    return (total << (node.trump == NO_SUIT)) + quinte * search.rules.quinte


cdef inline int master_trump_points(Cards hand, Cards rivals, int trump) noexcept nogil:
    """A trump above all its rivals wins its own points, whenever it is played."""
    return SUIT_POINTS[ranks_held(hand, trump) & OUTRANKING[ranks_held(rivals, trump)]]


cdef inline int point_ceiling(const Search* search, const Node* node, Cards hand, Cards other) noexcept nogil:
    """At best, short of a chouine, a seat takes every point that the other is not sure of."""
    cdef int ceiling = node.stake - 2 * master_trump_points(other, hand | undrawn(search, node), node.trump)
    if node.chouines and chouines_in_reach(search, node, hand):
        return CHOUINE_VALUE
    if node.closed != ALL_CLOSED:
        ceiling += richest_announcements(search, node, hand) - held_announcements(node, other)
    return ceiling
