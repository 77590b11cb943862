# The turns that need no search, because another does at least as well with open cards.


cdef inline Cards upper_neighbours(Cards free, Cards live) noexcept nogil:
    """Those of the free cards that come just above another, with no live card between. A carry crosses the gap."""
    cdef Cards gaps = ~(live | in_every_suit(1 << ACE))
    return (((free & ~in_every_suit(1 << ACE)) << 1) + gaps) & free


cdef inline Cards lower_neighbours(Cards uppers, Cards live) noexcept nogil:
    """The live card just below each of these, which all have one in their suit."""
    cdef Cards gaps = ~live, reach = uppers >> 1
    reach |= (reach & gaps) >> 1
    gaps &= gaps << 1
    reach |= (reach & gaps) >> 2
    gaps &= gaps << 2
    return (reach | (reach & gaps) >> 4) & live


cdef inline Cards lesser_neighbours(Cards free, Cards live, Cards winners, Cards losers) noexcept nogil:
    """Playing either of two neighbours leaves the same pattern, in which their difference in points is still at stake.

    So a sure winner is better high, which takes that difference now, and a sure loser is better low, which does not
    give it away. Two blanks do not differ at all.
    """
    cdef Cards uppers = upper_neighbours(free, live), lesser = uppers & (losers | in_every_suit(BLANKS)) & ~winners
    return lesser | lower_neighbours(uppers & winners, live | free)


cdef inline Cards sure_leads(Cards hand, Cards rivals, int trump) noexcept nogil:
    """The cards that none of the rivals can take."""
    return hand & ~at_or_below(rivals) & (in_suit(WHOLE_SUIT, trump) if ranks_held(rivals, trump) else ~0U)


cdef inline Cards needless_cards(const Search* search, const Node* node, int led) noexcept nogil:
    cdef Cards winners, losers = 0, live = node.hand | node.other | node.pinned | only(led)
    if led != NO_CARD:
        winners = TAKERS[node.trump][led]
        losers = ~winners
    elif node.trump == NO_SUIT and search.rules.reply_fixes_trumps:
        winners = 0
    else:
        winners = sure_leads(node.hand, node.other | exchanged_cards(node.other, node.turn_up, node.trump), node.trump)
    return lesser_neighbours(node.hand & ~node.pinned, live, winners, losers)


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


cdef inline int settled_announcements(const Search* search, const Node* node, Cards hand) noexcept nogil:
    if not node.closed & QUINTE_CLOSED and has_five_brisques(hand):
        return search.rules.quinte
    return held_announcements(node, hand)
