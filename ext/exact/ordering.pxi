# The turns worth trying in a position, likeliest first. The order changes the speed, never the value.
#
# A fixed guess is corrected by habits that are learned during the solve: whenever a turn cuts off after others
# have failed, its traits gain weight and theirs lose some. The talon is fixed, so what worked once works again.

cdef enum:
    TRAITS = 4
    HABIT_STEP = 6
    STRONGEST_HABIT = 30000
    KEEP_TRUMP = 40, KEEP_COUPLE = 30, KEEP_HALF_COUPLE = 18  # the fixed guess, in about half points
    TRY_EXCHANGE = 20, TRY_SURE_LEAD = 8


cdef inline int add_choices(
    const Search* search, const Node* node, Cards playable, Cards exchanged, Choice* choices, int count
) noexcept nogil:
    cdef Cards hand = node.hand ^ exchanged
    cdef int card, kind
    cdef bint may_announce = (couples(hand) != 0) | has_five_brisques(hand)
    while playable:
        card = lowest_bit(playable)
        playable = without_lowest(playable)
        kind = largest_announcement(hand, card, node.closed) if may_announce else SILENT
        choices[count] = Choice(card, kind, exchanged, 0, 0)
        count += 1
        if kind != SILENT and not (uses(search, PROMPT_ANNOUNCEMENT) and announces_promptly(node)):
            choices[count] = Choice(card, SILENT, exchanged, 0, 0)
            count += 1
    return count


cdef inline int list_choices(const Search* search, const Node* node, int led, Choice* choices) noexcept nogil:
    """Of the announcements that a card allows, a smaller one does all that the largest does, for fewer points."""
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


cdef inline bint wins_trick(const Node* node, int led, int card) noexcept nogil:
    if led == NO_CARD:
        return not takers(card, node.trump) & node.other
    return takers(led, node.trump) >> card & 1


cdef inline void list_traits(const Node* node, int led, int card, int* traits) noexcept nogil:
    """At this stage, this card: on this lead; with these honours beside it; against these; with these lengths."""
    cdef Cards mine = ranks_held(node.hand, suit_of(card)), theirs = ranks_held(node.other, suit_of(card))
    cdef Cards their_trumps = ranks_held(node.other, node.trump)
    cdef int base = (node.draws * DECK_SIZE + card) * HABITS_A_CARD
    traits[0] = base + led
    base += NO_CARD + 1 + HABITS_A_ROLE * (2 * (led != NO_CARD) + wins_trick(node, led, card))
    traits[1] = base + (mine >> JACK)
    traits[2] = base + HONOUR_SETS + (theirs >> JACK)
    traits[3] = base + 2 * HONOUR_SETS + 16 * at_most(mine, 3) + 4 * at_most(theirs, 3) + at_most(their_trumps, 3)


cdef inline void learn_order(
    Search* search, const Node* node, int led, const Choice* choices, int winner
) noexcept nogil:
    cdef int traits[TRAITS]
    cdef int16_t* habit
    cdef int index, trait, step
    if winner == 0 or search.table == NULL:
        return
    for index in range(winner + 1):
        list_traits(node, led, choices[index].card, traits)
        step = HABIT_STEP * (winner if index == winner else -1)
        for trait in range(TRAITS):
            habit = &search.table.habits[traits[trait]]
            store_short(habit, min(max(load_short(habit) + step, -STRONGEST_HABIT), <int>STRONGEST_HABIT))


cdef inline int keeping_worth(const Node* node, Cards hand, int card) noexcept nogil:
    cdef Cards couple = combination(MARIAGE, suit_of(card))
    cdef int worth = 2 * card_points(card) + rank_of(card) + KEEP_TRUMP * (suit_of(card) == node.trump)
    if couple & only(card) and not node.closed >> suit_of(card) & 1:
        worth += KEEP_COUPLE if hand & (couple ^ only(card)) else KEEP_HALF_COUPLE
    return worth


cdef inline int first_draw_worth(const Search* search, const Node* node) noexcept nogil:
    """What winning this trick is worth for the draw alone."""
    cdef const Stage* stage = &search.stages[node.draws]
    if not node.draws:
        return 0
    cdef int first = lowest_bit(stage.winner_draws)
    cdef int second = lowest_bit(stage.loser_draws) if stage.loser_draws else node.turn_up
    cdef Cards held = node.hand | node.other
    return 3 * (keeping_worth(node, held, first) - keeping_worth(node, held, second))


cdef inline void rank_choices(
    const Search* search, const Node* node, int led, Choice* choices, int count
) noexcept nogil:
    cdef int traits[TRAITS]
    cdef int index, card, points, promise, trait, draw
    if count < 2:
        return
    draw = first_draw_worth(search, node)
    for index in range(count):
        card = choices[index].card
        points = card_points(card)
        promise = TRY_EXCHANGE * (choices[index].exchanged != 0) - keeping_worth(node, node.hand, card)
        if choices[index].kind != SILENT:
            promise += 3 * announcement_points(choices[index].kind, suit_of(card), node.trump, &search.rules)
        if not wins_trick(node, led, card):
            promise -= 2 * points if led == NO_CARD else 2 * (points + card_points(led))
        elif led == NO_CARD:
            promise += 3 * points + TRY_SURE_LEAD + draw // 2
        else:
            promise += 4 * points + 2 * card_points(led) + draw
        if search.table:
            list_traits(node, led, card, traits)
            for trait in range(TRAITS):
                promise += load_short(&search.table.habits[traits[trait]])
        choices[index].promise = promise


cdef inline void bring_forward(Choice* choices, int first, int count) noexcept nogil:
    """One step of a selection sort: most nodes are decided by their first turn."""
    cdef int index, best = first
    for index in range(first + 1, count):
        best = index if choices[index].promise > choices[best].promise else best
    choices[first], choices[best] = choices[best], choices[first]
