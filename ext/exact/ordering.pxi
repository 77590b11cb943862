# The order in which turns are tried, likeliest first. It changes the speed, never the value.
#
# A fixed guess is corrected by habits that are learned during the solve: whenever a turn cuts off after others
# have failed, its traits gain weight and theirs lose some. The talon is fixed, so what worked once works again.

cdef enum:
    TRAITS = 3
    HABIT_STEP = 8
    STRONGEST_HABIT = 30000
    KEEP_TRUMP = 50, KEEP_HALF_COUPLE = 18, KEEP_COUPLE = 30  # the fixed guess, in about half points
    TRY_EXCHANGE = 20, TRY_SURE_LEAD = 8
    PLACES = 32  # a power of two above MOST_CHOICES

cdef struct Queue:
    Choice choices[MOST_CHOICES]
    int tickets[MOST_CHOICES]  # one for each choice to be tried: PLACES * its promise + its place
    int count


cdef inline int place_of(int ticket) noexcept nogil:
    return ticket & (PLACES - 1)


cdef inline Cards winning_cards(const Node* node, int led) noexcept nogil:
    return sure_leads(node.hand, node.other, node.trump) if led == NO_CARD else TAKERS[node.trump][led]


cdef inline void list_traits(const Node* node, int led, int card, bint wins, int* traits) noexcept nogil:
    """At this stage: to win or lose the trick; this card on this lead; this card with these honours beside it."""
    cdef int role = 2 * (led != NO_CARD) + wins, stage = node.draws * HABITS_A_STAGE
    cdef int base = stage + ROLES + card * HABITS_A_CARD
    traits[0] = stage + role
    traits[1] = base + led
    traits[2] = base + NO_CARD + 1 + role * HONOUR_SETS + honours_held(node.hand, suit_of(card))


cdef inline void strengthen(Search* search, const int* traits, int steps) noexcept nogil:
    cdef int16_t* habit
    cdef int trait
    for trait in range(TRAITS):
        habit = &search.table.habits[traits[trait]]
        store_short(habit, min(max(load_short(habit) + HABIT_STEP * steps, -STRONGEST_HABIT), <int>STRONGEST_HABIT))


cdef void learn_order(Search* search, const Node* node, int led, const Queue* queue, int winner) noexcept nogil:
    cdef int traits[TRAITS]
    cdef int index, card
    if winner == 0 or search.table == NULL:
        return
    for index in range(winner + 1):
        card = queue.choices[place_of(queue.tickets[index])].card
        list_traits(node, led, card, winning_cards(node, led) >> card & 1, traits)
        strengthen(search, traits, winner if index == winner else -1)


cdef struct Keepers:  # the cards that are worth more than their rank
    Cards trumps, halves, partnered


cdef inline Keepers keepers_in(const Node* node, Cards hand) noexcept nogil:
    cdef Cards halves = OPEN_HONOURS[node.closed] & in_every_suit(COMBINATION_RANKS[MARIAGE])
    cdef Cards partnered = halves & (hand >> 1 & in_every_suit(1 << QUEEN) | hand << 1 & in_every_suit(1 << KING))
    return Keepers(in_suit(WHOLE_SUIT, node.trump), halves, partnered)


cdef inline int keeping_worth(Keepers keepers, int card) noexcept nogil:
    return (
        2 * CARD_POINTS[card] + rank_of(card) + KEEP_TRUMP * (keepers.trumps >> card & 1)
        + KEEP_HALF_COUPLE * (keepers.halves >> card & 1)
        + (KEEP_COUPLE - KEEP_HALF_COUPLE) * (keepers.partnered >> card & 1)
    )


cdef inline int winning_worth(const Search* search, const Node* node, int led) noexcept nogil:
    """What winning this trick is worth, beside the mover's own card: chiefly the first draw."""
    cdef const Stage* stage = &search.stages[node.draws]
    cdef Keepers keepers = keepers_in(node, node.hand | node.other)
    cdef int draw = 0
    if node.draws:
        draw = 3 * (
            keeping_worth(keepers, lowest_bit(stage.winner_draws))
            - keeping_worth(keepers, lowest_bit(stage.loser_draws) if stage.loser_draws else node.turn_up)
        )
    return TRY_SURE_LEAD + draw // 2 if led == NO_CARD else 4 * CARD_POINTS[led] + draw


cdef inline void rank_choices(const Search* search, const Node* given, int led, Queue* queue) noexcept nogil:
    """Add its promise to each ticket."""
    cdef int traits[TRAITS]
    cdef const Choice* choice
    cdef Node node = given[0]  # which no store can change
    cdef int index, card, wins, promise, trait, winning = winning_worth(search, &node, led)
    cdef Cards winners = winning_cards(&node, led)
    cdef Keepers keepers = keepers_in(&node, node.hand)
    cdef const int16_t* habits = &search.table.habits[0] if search.table else NULL
    for index in range(queue.count):
        choice = &queue.choices[queue.tickets[index]]
        card = choice.card
        wins = winners >> card & 1
        promise = ((winning + 6 * CARD_POINTS[card]) & -wins) - 2 * CARD_POINTS[card] - keeping_worth(keepers, card)
        if choice.kind | choice.exchanged:
            promise += TRY_EXCHANGE * (choice.exchanged != 0)
            promise += 2 * announcement_points(choice.kind, suit_of(card), node.trump, &search.rules)
        if habits:
            list_traits(&node, led, card, wins, traits)
            for trait in range(TRAITS):
                promise += load_short(&habits[traits[trait]])
        queue.tickets[index] += PLACES * promise


cdef inline void bring_forward(Queue* queue, int first) noexcept nogil:
    """One step of a selection sort: most nodes are decided by their first turn."""
    cdef int index, best = queue.tickets[first]
    for index in range(first + 1, queue.count):
        best, queue.tickets[index] = max(best, queue.tickets[index]), min(best, queue.tickets[index])
    queue.tickets[first] = best
