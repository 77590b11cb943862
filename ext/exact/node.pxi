# What the exact search works on: a compact position, and all that stays fixed along one deal.

cdef enum:
    MOST_CHOICES = 20  # five cards, announced or silent, exchanged or not
    MOST_SMALL_DRAWS = MOST_FACE_DOWN // 3  # with more than two seats
    NODES_BETWEEN_POLLS = 256
    CHOUINE_ZONE = CHOUINE_VALUE // 2  # a score beyond this, either way, is a chouine

# Each shortcut can be switched off, so that tests can show that it changes no value.
cdef enum:
    POINT_BOUNDS = 1 << 0
    NEIGHBOURS = 1 << 1
    PATTERNS = 1 << 2
    DEAD_ANNOUNCEMENTS = 1 << 3
    PROMPT_ANNOUNCEMENT = 1 << 4
    LATE_EXCHANGE = 1 << 5
    SETTLED_ENDGAME = 1 << 6
    TRANSPOSITIONS = 1 << 7
    CHILD_PROBES = 1 << 8

cdef struct Node:
    Cards hand  # of the seat to move
    Cards other
    Cards pinned  # see patterns.pxi
    Cards chouines  # the jack of each suit in which a seat may yet gather one
    int draws  # tricks that are still followed by a draw
    int stake  # card points and last trick still to be won
    int closed
    int turn_up
    int trump

cdef struct Stage:  # the talon with so many draws left
    Cards winner_draws
    Cards loser_draws  # empty where it is the turn-up
    Cards face_down
    int parted_suits  # a king and queen drawn on the same trick never meet
    Cards parted_honours  # likewise for any two honours: the jack of their suit
    int brisque_draws  # tricks after which a brisque is drawn face down

ctypedef uint64_t Leads  # see leads.pxi

cdef struct Search:
    Rules rules
    Stage stages[STAGES]
    Table* table
    int disabled
    int width  # if not zero the search is a sketch, which tries only so many turns at a node and proves nothing
    int seats, seat  # with more than two, and the one that all the others play against
    Leads rivals  # a one in each of their lanes
    Leads gains[MOST_SEATS]  # what a point scored by each seat does to the leads
    Cards drawn[MOST_SMALL_DRAWS + 1][MOST_SEATS]  # by draws left and place. Empty where it is the turn-up
    uint64_t nodes, next_poll, most_nodes, pause_at
    const uint64_t* answered  # or NULL. Once it passes `question`, another thread has the answer
    uint64_t question
    bint aborted, is_paused
    void* frames  # see pausing.pxi
    int parked
    bint shared  # with other threads, which have been asked the same question

cdef Cards[NO_SUIT + 1][DECK_SIZE] TAKERS  # by trumps and card led
cdef uint8_t[DECK_SIZE] CARD_POINTS


cdef void tabulate_cards() noexcept nogil:
    cdef int card, trump
    for card in range(DECK_SIZE):
        CARD_POINTS[card] = card_points(card)
        for trump in range(NO_SUIT + 1):
            TAKERS[trump][card] = takers(card, trump)


cdef void begin_search(Search* search, const State* state, Table* table) noexcept nogil:
    """Ready to search this state, or any that follows from it, with no limit."""
    cdef int draws, suit, count = to_draw(state) // 2 if state.seats == 2 else 0
    cdef Stage* stage
    cdef Cards pair
    search.rules, search.table, search.disabled, search.shared = state.rules, table, 0, False
    search.nodes, search.next_poll, search.aborted = 0, 0, False
    search.answered = NULL
    search.most_nodes, search.pause_at, search.width = UINT64_MAX, UINT64_MAX, 0
    search.is_paused, search.parked = False, 0
    if table:
        store_shared(&table.used, True)
    search.stages[0] = Stage(0, 0, 0, 0, 0, 0)
    for draws in range(1, count + 1):
        stage = &search.stages[draws]
        stage[0] = search.stages[draws - 1]
        stage.winner_draws = only(next_draw(state, 2 * (count - draws)))
        stage.loser_draws = only(next_draw(state, 2 * (count - draws) + 1)) & ~only(state.turn_up)
        pair = stage.winner_draws | stage.loser_draws
        stage.face_down |= pair
        stage.brisque_draws += pair & in_every_suit(BRISQUES) != 0
        for suit in range(SUITS):
            if pair == combination(MARIAGE, suit):
                stage.parted_suits |= 1 << suit
            if count_bits(pair & in_suit(HONOURS, suit)) == 2:
                stage.parted_honours |= in_suit(1 << JACK, suit)


cdef inline Node node_of(const State* state) noexcept nogil:
    cdef int seat = mover(state)
    return Node(
        state.hands[seat], state.hands[1 - seat], ~0U, ~0U, to_draw(state) // 2,
        total_points(~state.played) + LAST_TRICK, state.closed, state.turn_up, state.trump,
    )


cdef inline Cards undrawn(const Search* search, const Node* node) noexcept nogil:
    return search.stages[node.draws].face_down | only(node.turn_up)


cdef inline bint uses(const Search* search, int shortcut) noexcept nogil:
    return not search.disabled & shortcut


cdef inline bint is_sketched(const Search* search, const Node* node) noexcept nogil:
    """Even a sketch solves the last draw and the endgame, and so shares them with the proof."""
    return (search.width != 0) & (node.draws > 1)


cdef inline bint must_stop(Search* search) noexcept nogil:
    """Counts a node, unless the search pauses before it."""
    search.nodes += 1
    if search.nodes >= search.next_poll:
        if search.nodes > search.pause_at:
            search.nodes, search.aborted, search.is_paused = search.nodes - 1, True, True
            return True
        search.next_poll = search.nodes + NODES_BETWEEN_POLLS
        if search.nodes > search.most_nodes or (search.answered and load_shared(search.answered) > search.question):
            search.aborted = True
    return search.aborted
