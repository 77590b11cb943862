# The turns worth trying in a position.

cdef struct Choice:  # a whole turn
    int card
    int kind
    Cards exchanged


cdef inline int add_choices(
    const Search* search, const Node* node, Cards playable, Cards exchanged, Choice* choices, int count
) noexcept nogil:
    """Of the announcements that a card allows, a smaller one does all that the largest does, for fewer points."""
    cdef Cards hand = node.hand ^ exchanged
    cdef int card, kind
    cdef bint may_announce = (couples(hand & OPEN_HONOURS[node.closed]) != 0) | has_five_brisques(hand)
    while playable:
        card = lowest_bit(playable)
        playable = without_lowest(playable)
        kind = largest_announcement(hand, card, node.closed, 2, 0) if may_announce else SILENT
        choices[count] = Choice(card, kind, exchanged)
        count += 1
        if kind != SILENT and not (uses(search, PROMPT_ANNOUNCEMENT) and announces_promptly(node)):
            choices[count] = Choice(card, SILENT, exchanged)
            count += 1
    return count


cdef inline int list_choices(const Search* search, const Node* node, int led, Choice* choices) noexcept nogil:
    cdef Cards playable = node.hand, exchanged = exchanged_cards(node.hand, node.turn_up, node.trump)
    cdef Cards needless = needless_cards(search, node, led) if uses(search, NEIGHBOURS) else 0
    cdef int count
    if led != NO_CARD and not node.draws:
        playable = endgame_replies(node.hand, led, node.trump, &search.rules)
    count = add_choices(search, node, playable & ~needless, 0, choices, 0)
    if exchanged:
        playable = node.hand ^ exchanged
        if uses(search, LATE_EXCHANGE):
            playable = cards_that_need_exchange(node, playable)
        count = add_choices(search, node, playable & ~needless, exchanged, choices, count)
    return count


cdef inline int make_choice(const Search* search, Node* node, const Choice* choice, bint leading) noexcept nogil:
    """Play the turn, hand the node to the other seat, and return the points announced."""
    cdef int suit = suit_of(choice.card), trump = node.trump
    node.hand, node.other = node.other, node.hand ^ choice.exchanged ^ only(choice.card)
    if choice.exchanged:
        node.turn_up = lowest_bit(choice.exchanged)
    if choice.kind == SILENT:
        return 0
    node.closed |= closed_by(choice.kind, suit, 0, &search.rules)
    node.trump = trump_after(choice.kind, suit, trump, leading, &search.rules)
    return announcement_points(choice.kind, suit, trump, &search.rules)
