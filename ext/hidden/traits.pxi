# What a player who follows rules of thumb looks at in a move. All of it is in the mover's view.

cdef enum:
    # Of the card given up. A suit's hopes count only while its other cards may still come.
    POINTS_SPENT, RANK_SPENT, TRUMP_SPENT, LATE_TRUMP_SPENT, TRUMP_POINTS_SPENT, MASTER_SPENT, COURT_SPENT
    COUPLE_BROKEN, COUPLE_HOPE, RUN_HOPE, CHOUINE_HOPE, QUINTE_HOPE
    # Of an announcement. It is hasty if the suit may yet give a larger one.
    ANNOUNCES, POINTS_ANNOUNCED, HASTY
    # Of a lead.
    LEADS_POINTS, LEADS_MASTER_POINTS, LEADS_TRUMP, LEADS_UNDER_BRISQUES, LEADS_LENGTH, LEADS_POINTS_TO_TRUMP
    # Of a reply.
    TAKES, TAKES_POINTS, SAVES_POINTS, TRUMPS_IN, GIVES_POINTS, FORGOES_TURN_UP, TAKES_TO_ANNOUNCE
    MOVE_TRAITS

cdef enum:
    LATE = 6  # cards to draw
    CHOUINE_IN_SIGHT = 3  # of its five cards


cdef inline void note_hopes(const State* state, Cards hand, Cards coming, int card, float* traits) noexcept nogil:
    cdef int suit = suit_of(card), honours = count_bits(hand & in_suit(HONOURS, suit))
    cdef Cards couple = combination(MARIAGE, suit), brisques = in_every_suit(BRISQUES), within_reach = hand | coming
    cdef float time_left = min(to_draw(state), 2 * LATE) / <float>(2 * LATE), doubled = 1 + (suit == state.trump)
    if not state.closed >> suit & 1 and not couple & ~within_reach:
        if couple & only(card):
            traits[COUPLE_HOPE if couple & ~hand else COUPLE_BROKEN] = doubled * (time_left if couple & ~hand else 1)
        elif combination(largest_combination(within_reach, suit), suit) & only(card):
            traits[RUN_HOPE] = doubled * time_left * count_bits(couple & hand)
    if rank_of(card) >= JACK and honours >= CHOUINE_IN_SIGHT and not in_suit(HONOURS, suit) & ~within_reach:
        traits[CHOUINE_HOPE] = time_left * (1 + 2 * (honours - CHOUINE_IN_SIGHT))
    if only(card) & brisques and not state.closed & QUINTE_CLOSED and has_five_brisques(within_reach):
        traits[QUINTE_HOPE] = time_left * max(count_bits(hand & brisques) - 2, 0)


cdef inline void note_reply(const State* state, Cards hand, int card, float* traits) noexcept nogil:
    cdef int suit
    if not takers(led_card(state), state.trump) & only(card):
        traits[GIVES_POINTS] = card_points(card)
        return
    traits[TAKES], traits[TAKES_POINTS] = 1, card_points(led_card(state))
    traits[SAVES_POINTS] = card_points(card) * (suit_of(card) != state.trump)
    traits[TRUMPS_IN] = suit_of(card) != suit_of(led_card(state))
    if to_draw(state) == LAST_DRAW and state.turn_up != NO_CARD:
        traits[FORGOES_TURN_UP] = 4 + card_points(state.turn_up)
    for suit in range(SUITS):
        if not state.closed >> suit & 1 and largest_combination(hand ^ only(card), suit) != SILENT:
            traits[TAKES_TO_ANNOUNCE] = 1


cdef void note_traits(const State* state, int move, float* traits) noexcept nogil:
    """Of a move that plays a card."""
    cdef int card = card_of(move), kind = kind_of(move), suit = suit_of(card), points = card_points(card)
    cdef Cards hand = state.hands[mover(state)], rivals = ~(hand | state.played | only(led_card(state)))
    cdef Cards coming = rivals & ~state.shown
    cdef bint is_trump = suit == state.trump, is_master = not rivals & above(card)
    memset(traits, 0, MOVE_TRAITS * sizeof(float))
    traits[POINTS_SPENT], traits[RANK_SPENT], traits[MASTER_SPENT] = points, rank_of(card), is_master
    traits[TRUMP_SPENT], traits[TRUMP_POINTS_SPENT] = is_trump, is_trump * points
    traits[LATE_TRUMP_SPENT] = is_trump and to_draw(state) <= LATE
    traits[COURT_SPENT] = kind == SILENT and combination(MARIAGE, suit) & only(card) != 0
    note_hopes(state, hand, coming, card, traits)
    if kind != SILENT:
        traits[ANNOUNCES], traits[COUPLE_BROKEN] = 1, 0
        traits[POINTS_ANNOUNCED] = announcement_points(kind, suit, state.trump, &state.rules)
        traits[HASTY] = to_draw(state) >= LATE and largest_combination(hand | coming, suit) > kind
    if state.laid:
        note_reply(state, hand, card, traits)
    elif is_trump:
        traits[LEADS_TRUMP] = 1
    else:
        traits[LEADS_POINTS], traits[LEADS_MASTER_POINTS] = points, is_master * points
        traits[LEADS_UNDER_BRISQUES] = count_bits(rivals & above(card) & in_every_suit(BRISQUES))
        traits[LEADS_LENGTH] = count_bits(ranks_held(hand, suit))
        traits[LEADS_POINTS_TO_TRUMP] = points * count_bits(ranks_held(rivals, state.trump)) / <float>count_bits(rivals)
