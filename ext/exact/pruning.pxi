# The shortcuts of the exact search. Each holds with open cards, for the reason it gives.

cdef uint8_t[WHOLE_SUIT + 1] SUIT_POINTS  # by set of ranks
cdef uint8_t[WHOLE_SUIT + 1] OUTRANKING  # the ranks above all of a set
cdef uint8_t[2][2][WHOLE_SUIT + 1] RICHEST_ANNOUNCEMENTS  # by repeat, trumps and set of ranks


cdef void tabulate_suits() noexcept nogil:
    cdef int ranks, kind, trumps, points
    cdef Rules rules = Rules(0, False, False, False)
    for ranks in range(WHOLE_SUIT + 1):
        SUIT_POINTS[ranks] = total_points(ranks)
        OUTRANKING[ranks] = above(highest_bit(ranks)) if ranks else WHOLE_SUIT
        for trumps in range(2):
            for kind in range(MARIAGE, largest_combination(ranks, 0) + 1):
                points = announcement_points(kind, 0, 0 if trumps else NO_SUIT, &rules)
                RICHEST_ANNOUNCEMENTS[False][trumps][ranks] = points
                RICHEST_ANNOUNCEMENTS[True][trumps][ranks] += points


tabulate_suits()


cdef inline int master_trump_points(Cards hand, Cards rivals, int trump) noexcept nogil:
    """A trump above all its rivals wins its own points, whenever it is played."""
    return SUIT_POINTS[ranks_held(hand, trump) & OUTRANKING[ranks_held(rivals, trump)]]


cdef inline int richest_announcements(const Search* search, const Node* node, Cards reach) noexcept nogil:
    """The most that could be announced from the cards within a seat's reach."""
    cdef int suit, total = 0
    for suit in range(SUITS):
        total += RICHEST_ANNOUNCEMENTS[search.rules.repeat][suit == node.trump or node.trump == NO_SUIT][
            ranks_held(reach, suit)
        ] * (~node.closed >> suit & 1)
    if not node.closed & QUINTE_CLOSED and has_five_brisques(reach):
        total += search.rules.quinte
    return total


cdef inline int held_announcements(const Search* search, const Node* node, Cards hand) noexcept nogil:
    """A combination in hand is sure to score: one of its cards has to be played, and no one else can make it."""
    cdef int suit, total = 0
    if hand & hand >> 1 & in_every_suit(1 << QUEEN):
        for suit in range(SUITS):
            total += RICHEST_ANNOUNCEMENTS[False][suit == node.trump][ranks_held(hand, suit)] * (
                ~node.closed >> suit & 1
            )
    return total


cdef inline int point_ceiling(const Search* search, const Node* node, Cards hand, Cards other) noexcept nogil:
    """At best, short of a chouine, a seat takes every point that the other is not sure of."""
    cdef Cards reach = hand | undrawn(search, node)
    if chouine_marks(reach) & ~search.stages[node.draws].parted_honours:
        return CHOUINE_VALUE
    return (
        node.stake + richest_announcements(search, node, reach)
        - 2 * master_trump_points(other, reach, node.trump) - held_announcements(search, node, other)
    )


cdef inline void close_dead_announcements(const Search* search, Node* node) noexcept nogil:
    """Whether an announcement was made or just became impossible, the future is the same."""
    cdef Cards mine = node.hand | undrawn(search, node), theirs = node.other | undrawn(search, node)
    cdef Cards couples = mine & mine >> 1 | theirs & theirs >> 1
    node.closed |= gather_bits(~couples, in_every_suit(1 << QUEEN)) | search.stages[node.draws].parted_suits
    if not (has_five_brisques(mine) or has_five_brisques(theirs)):
        node.closed |= QUINTE_CLOSED


cdef inline Cards privileged_seven(const Node* node) noexcept nogil:
    return in_suit(1 << SEVEN, node.trump) if node.turn_up != NO_CARD else 0


cdef inline void merge_blanks(const Search* search, Node* node) noexcept nogil:
    """Only the order of the 7, 8 and 9 matters, so held ones slide down into the places of those played."""
    cdef Cards fixed = undrawn(search, node) | privileged_seven(node), sliding
    for _ in range(2):
        sliding = (~(node.hand | node.other | fixed) & in_every_suit(1 << SEVEN | 1 << EIGHT)) << 1
        node.hand = node.hand & ~sliding | (node.hand & sliding) >> 1
        node.other = node.other & ~sliding | (node.other & sliding) >> 1


cdef inline Cards equal_blanks(Cards cards) noexcept nogil:
    """Of two neighbouring blanks in one hand, the higher does nothing that the lower cannot."""
    return cards & cards << 1 & in_every_suit(1 << EIGHT | 1 << NINE)


cdef inline bint announces_promptly(const Node* node) noexcept nogil:
    """Once trumps are fixed, silence gains nothing: what is left of a combination is worth less later."""
    return node.trump != NO_SUIT


cdef inline Cards cards_that_need_exchange(const Node* node, Cards hand) noexcept nogil:
    """The seven keeps its right, so an exchange can wait unless the turn-up is of use on this very turn.

    `hand` holds the turn-up. It may serve in an announcement, or complete a chouine at the next draw.
    """
    if node.draws == 1 or has_five_brisques(hand) or count_bits(hand & in_suit(HONOURS, node.trump)) >= HAND_SIZE - 1:
        return hand
    return only(node.turn_up) | combination(largest_combination(hand, node.trump), node.trump)


cdef inline bint is_settled(const Search* search, const Node* node) noexcept nogil:
    """With nothing to draw, announcements do not depend on the play, unless they can repeat or fix trumps."""
    return node.draws == 0 and (
        node.closed | QUINTE_CLOSED == ALL_CLOSED or (node.trump != NO_SUIT and not search.rules.repeat)
    )
