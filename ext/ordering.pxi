# The turns worth trying in a position, likeliest first. The order changes the speed, never the value.

cdef enum:
    HINTED = 1 << 28
    HISTORY_SIZE = (MOST_DRAWS + 1) * (NO_CARD + 1) * DECK_SIZE


cdef inline int add_choices(
    const Search* search, const Node* node, Cards playable, Cards exchanged, Choice* choices, int count
) noexcept nogil:
    cdef Cards hand = node.hand ^ exchanged
    cdef int card, kind
    if uses(search, EQUAL_BLANKS):
        playable &= ~equal_blanks(playable & ~privileged_seven(node))
    while playable:
        card = lowest_bit(playable)
        playable = without_lowest(playable)
        kind = largest_announcement(hand, card, node.closed)
        choices[count] = Choice(card, kind, exchanged, 0)
        count += 1
        if kind != SILENT and not (uses(search, PROMPT_ANNOUNCEMENT) and announces_promptly(node)):
            choices[count] = Choice(card, SILENT, exchanged, 0)
            count += 1
    return count


cdef inline int list_choices(const Search* search, const Node* node, int led, Choice* choices) noexcept nogil:
    """Of the announcements that a card allows, a smaller one does all that the largest does, for fewer points."""
    cdef Cards playable = node.hand, exchanged = exchanged_cards(node.hand, node.turn_up, node.trump)
    cdef int count
    if led != NO_CARD and not node.draws:
        playable = endgame_replies(node.hand, led, node.trump, &search.rules)
    count = add_choices(search, node, playable, 0, choices, 0)
    if exchanged:
        playable = node.hand ^ exchanged
        if uses(search, LATE_EXCHANGE):
            playable = cards_that_need_exchange(node, playable)
        count = add_choices(search, node, playable, exchanged, choices, count)
    return count


cdef inline int hint_of(const Node* node, int card) noexcept nogil:
    """A card's place in the hand, from 1; the turn-up comes after them all."""
    return 1 + (count_bits(node.hand & (only(card) - 1)) if node.hand & only(card) else HAND_SIZE)


cdef inline void rank_choices(
    const Search* search, const Node* node, int led, int hint, Choice* choices, int count
) noexcept nogil:
    cdef int index, card, points, promise
    cdef Cards reach = node.hand | undrawn(search, node)
    for index in range(count):
        card = choices[index].card
        points = card_points(card)
        promise = -(2 * points + rank_of(card) + 24 * (suit_of(card) == node.trump))
        if choices[index].kind:
            promise += 3 * announcement_points(choices[index].kind, suit_of(card), node.trump, &search.rules)
        elif not node.closed >> suit_of(card) & 1 and not combination(MARIAGE, suit_of(card)) & ~reach:
            promise -= 20 * (combination(MARIAGE, suit_of(card)) & only(card) != 0)
        if choices[index].exchanged:
            promise += 20
        if led == NO_CARD:
            promise += -2 * points if takers(card, node.trump) & node.other else 3 * points + 8
        elif takers(led, node.trump) & only(card):
            promise += 4 * points + 2 * card_points(led)
        else:
            promise -= 2 * (points + card_points(led))
        if hint_of(node, card) == hint:
            promise += HINTED
        choices[index].promise = promise


cdef inline void bring_forward(Choice* choices, int first, int count) noexcept nogil:
    """One step of a selection sort: most nodes are decided by their first turn."""
    cdef int index, best = first
    for index in range(first + 1, count):
        best = index if choices[index].promise > choices[best].promise else best
    choices[first], choices[best] = choices[best], choices[first]
