# Who played what, as rows that the belief network adds to its first layer. Only the other seat's cards are told.

cdef enum:
    CARD_CLASSES = 5, AGES = 5, RECENT_AGES = 4, DEAL_PARTS = 3, LED_CLASSES = 4
    LEADING = 0, CARD_ROLES = 5  # the others are replies: whether in the suit led, and whether they took the trick
    OWN_SUIT_ROWS = 2 * RANKS * CARD_ROLES * AGES
    LED_SUIT_ROWS = 2 * RANKS * 2 * AGES
    MANNER_ROWS = DEAL_PARTS * 2 * CARD_CLASSES * (1 + (CARD_ROLES - 1) * LED_CLASSES)
    RECENT_ROWS = RECENT_AGES * 2 * CARD_CLASSES * (1 + 2 * LED_CLASSES)
    PAST_ROWS = 1 + OWN_SUIT_ROWS + LED_SUIT_ROWS + MANNER_ROWS + RECENT_ROWS  # the first says that the past is known
    MOST_MEMORIES = 1 + 4 * (MOST_TO_DRAW >> 1)
    EVERY_SLOT = SUITS
    OLDEST = MOST_TO_DRAW >> 1

cdef int[RANKS] CARD_CLASS, LED_CLASS  # a trump led has the last class
cdef int[OLDEST + 1] AGE  # by the draws made since

cdef struct History:  # every card so far
    int length, first_leader
    bint had_trumps
    int first_turn_up, exchanged_at  # the cards played before that, or -1
    int closed_throughout  # by announcements whose moment is not known
    uint8_t moves[DECK_SIZE]
    uint8_t seats[DECK_SIZE]

cdef struct Memories:
    int count
    int rows[MOST_MEMORIES]
    int slots[MOST_MEMORIES]  # the suit's place among the inputs, or EVERY_SLOT


cdef void tabulate_history() noexcept nogil:
    cdef int[8] card_classes = [0, 0, 0, 1, 2, 2, 3, 4]
    cdef int[8] led_classes = [0, 0, 0, 1, 1, 1, 2, 2]
    cdef int[12] ages = [0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4]
    memcpy(CARD_CLASS, card_classes, sizeof(CARD_CLASS))
    memcpy(LED_CLASS, led_classes, sizeof(LED_CLASS))
    memcpy(AGE, ages, sizeof(AGE))


cdef inline void begin_history(History* history, const State* state) noexcept nogil:
    history.length, history.first_leader, history.had_trumps = 0, state.leader, state.trump != NO_SUIT
    history.first_turn_up, history.exchanged_at, history.closed_throughout = state.turn_up, -1, 0


cdef inline void note_move(History* history, const State* state, int move) noexcept nogil:
    if has_card(move):
        history.moves[history.length], history.seats[history.length] = move, mover(state)
        history.length += 1
    elif kind_of(move) == EXCHANGE:
        history.exchanged_at = history.length


cdef inline void add_memory(Memories* memories, int slot, int row) noexcept nogil:
    memories.rows[memories.count], memories.slots[memories.count] = row, slot
    memories.count += 1


cdef inline int slot_of(const State* state, int card) noexcept nogil:
    return (suit_of(card) + SUITS - state.trump) % SUITS


cdef void recall_card(const State* state, const History* history, int place, Memories* memories) noexcept nogil:
    cdef int card = card_of(history.moves[place]), led = card_of(history.moves[place & ~1])
    cdef int age = AGE[history.length // 2 - place // 2]
    cdef int is_trump = suit_of(card) == state.trump, is_trump_led = suit_of(led) == state.trump
    cdef int kind = CARD_CLASSES * is_trump + CARD_CLASS[rank_of(card)], part = DEAL_PARTS * place // MOST_TO_DRAW
    cdef int led_class = LED_CLASSES - 1 if is_trump_led else LED_CLASS[rank_of(led)]
    cdef int role = LEADING, manner = 0, outcome = 0, took = 0, base = 1, row
    if place % 2:
        took = (history.seats[place + 1] if place + 1 < history.length else state.leader) == history.seats[place]
        role = 1 + 2 * (suit_of(card) == suit_of(led)) + took
        manner, outcome = 1 + LED_CLASSES * (role - 1) + led_class, 1 + LED_CLASSES * took + led_class
    row = next_row(&base, OWN_SUIT_ROWS, ((RANKS * is_trump + rank_of(card)) * CARD_ROLES + role) * AGES + age)
    add_memory(memories, slot_of(state, card), row)
    row = next_row(&base, LED_SUIT_ROWS, ((RANKS * is_trump_led + rank_of(led)) * 2 + took) * AGES + age)
    if place % 2 and not (took and suit_of(card) == suit_of(led)):
        add_memory(memories, slot_of(state, led), row)
    row = next_row(&base, MANNER_ROWS, (manner * DEAL_PARTS + part) * 2 * CARD_CLASSES + kind)
    add_memory(memories, EVERY_SLOT, row)
    if age < RECENT_AGES:
        add_memory(memories, EVERY_SLOT, base + (outcome * RECENT_AGES + age) * 2 * CARD_CLASSES + kind)


cdef void recall_history(const State* state, const History* history, Memories* memories) noexcept nogil:
    """For the mover, until the last draw. `history` is NULL where nobody knows who played what."""
    cdef int place
    memories.count = 0
    if history == NULL:
        return
    add_memory(memories, EVERY_SLOT, 0)
    for place in range(history.length):
        if history.seats[place] != mover(state):
            recall_card(state, history, place, memories)
