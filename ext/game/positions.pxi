# A position is a state with all that is known of its past. What a seat may see of it, and what follows from that.

cdef enum:
    MOST_ANNOUNCED = 16

cdef struct Announcement:
    int seat, kind, suit

cdef struct Position:
    State state
    bint mondoubleau
    uint8_t order[DECK_SIZE]  # of the cards played
    int announcements
    Announcement announced[MOST_ANNOUNCED]
    Cards lacks[MOST_SEATS]  # the cards that a seat's replies rule out
    int brisques[MOST_SEATS]  # the fewest among its unknown cards, as the moves since its quinte or trente prove


cdef inline void note_announcement(Position* position, int seat, int kind, int suit) noexcept nogil:
    if position.announcements < MOST_ANNOUNCED:
        position.announced[position.announcements] = Announcement(seat, kind, suit)
        position.announcements += 1
    position.state.closed |= closed_by(kind, suit, seat, &position.state.rules)


cdef int brisques_due(const Position* position, int seat) noexcept nogil:
    """The fewest among the hand's unknown cards. Without the moves, any brisque played may have been one shown."""
    cdef const State* state = &position.state
    cdef const Announcement* made
    cdef Cards brisques = in_every_suit(BRISQUES), maybe_its = state.played & brisques
    cdef int index, played, named
    cdef bint showed_brisques = False
    for index in range(position.announcements):
        made = &position.announced[index]
        if is_suitless(made.kind):
            showed_brisques |= made.seat == seat
        elif made.seat != seat:
            maybe_its &= ~combination(made.kind, made.suit)
    if not showed_brisques:
        return 0
    played = at_most(maybe_its, count_bits(state.played) // state.seats)
    named = count_bits((state.hands[seat] | only(state.trick[place_of_seat(state, seat)])) & brisques)
    return max(0, full_hand(state.seats) - played - named, position.brisques[seat])


cdef void gather_clues(const Position* position, Clues* clues) noexcept nogil:
    cdef int seat, gaps
    clues.seats, clues.pool = position.state.seats, unplaced_cards(&position.state)
    for seat in range(clues.seats):
        gaps = hidden_in_hand(&position.state, seat)
        clues.of_seat[seat] = Clue(~position.lacks[seat], gaps, brisques_due(position, seat) if gaps else 0)


cdef int count_holdings(const Position* position, Holding* first) noexcept nogil:
    """0, 1, or 2 for more."""
    cdef Clues clues
    gather_clues(position, &clues)
    return list_holdings(&clues, first, 1)


cdef int possible_chouines(const Position* position, int seat) noexcept nogil:
    """A bit for each suit whose chouine the seat's hand may be."""
    cdef const State* state = &position.state
    cdef Cards cards, hand = state.hands[seat], reach = hand | unplaced_cards(state) & ~position.lacks[seat]
    cdef int suit, suits = 0
    for suit in range(SUITS if count_bits(hand) + hidden_in_hand(state, seat) == full_hand(state.seats) else 0):
        cards = chouine_cards(suit, state.seats)
        suits |= (not hand & ~cards and not cards & ~reach) << suit
    return suits


cdef Fault check_claims(const Position* position, int* claimer) noexcept nogil:
    """Whether the cards can lie in a way that fits what each seat has shown."""
    cdef const State* state = &position.state
    cdef Holding holding
    cdef int seat, spare = count_bits(unplaced_cards(state) & in_every_suit(BRISQUES))
    for seat in range(state.seats):
        claimer[0] = seat
        if brisques_due(position, seat) > min(hidden_in_hand(state, seat), spare):
            return NO_ROOM_FOR_BRISQUES
    if state.seats > 2 and not count_holdings(position, &holding):  # with two, only the brisques are a clue
        return NO_LAYOUT
    claimer[0] = state.chouine_winner
    return NO_CHOUINE_HELD if claimer[0] != NOBODY and not possible_chouines(position, claimer[0]) else NO_FAULT


cdef void hide_cards(Position* position, int seat) noexcept nogil:
    """Leave only what this seat can see."""
    cdef int other
    for other in range(position.state.seats):
        if other != seat:
            position.state.hands[other] &= position.state.shown
    memset(position.state.talon, NO_CARD, position.state.face_down)


cdef bint deduce_cards(Position* position) noexcept nogil:
    """Fill in the unknown cards if only one way fits. Those that are never drawn have no order worth knowing."""
    cdef State* state = &position.state
    cdef Cards pool = unplaced_cards(state)
    cdef Holding holding
    cdef int index, gaps = hidden_in_talon(state)
    cdef bint has_unknown_draw = False
    for index in range(min(to_draw(state), state.face_down)):
        has_unknown_draw |= next_draw(state, index) == NO_CARD
    if not pool or (has_unknown_draw and count_bits(pool) > 1):
        return False
    if gaps < count_bits(pool):
        if count_holdings(position, &holding) != 1:
            return False
        give_holding(state, &holding)
        memset(position.brisques, 0, sizeof(position.brisques))
        pool = unplaced_cards(state)
    for index in range(state.face_down - 1, -1, -1):
        if state.talon[index] == NO_CARD:
            state.talon[index] = take_nth(&pool, 0)
    return True


cdef void see_fairly(Position* position) noexcept nogil:
    """What the mover sees, and what it can work out."""
    deduce_cards(position)
    hide_cards(position, mover(&position.state))
    deduce_cards(position)


cdef bint reveal_card(Position* position, int seat, int card) noexcept nogil:
    """Make it one of the seat's named cards, if it can be."""
    cdef State* state = &position.state
    if only(card) & unplaced_cards(state) & ~position.lacks[seat] and hidden_in_hand(state, seat):
        state.hands[seat] |= only(card)
    return state.hands[seat] & only(card) != 0
