# Between the header's positions and the kernel's.

cdef uint64_t tables_lock, has_tables


cdef void init_once() noexcept nogil:
    """So that no caller can forget to."""
    if not load_settled(&has_tables):
        lock(&tables_lock)
        if not load_shared(&has_tables):
            init_kernel()
            store_settled(&has_tables, True)
        unlock(&tables_lock)


cdef inline bint is_move(int32_t move) noexcept nogil:
    return 0 <= move < KINDS * DECK_SIZE and (has_card(move) or not card_of(move))


cdef bint take_cards(const int32_t* cards, int32_t count, int most, int highest, uint8_t* row) noexcept nogil:
    cdef int place
    for place in range(count if count <= most else 0):
        if not 0 <= cards[place] <= highest:
            return False
        row[place] = <uint8_t>cards[place]
    return 0 <= count <= most


cdef void take_rules(const chouine_rules* given, Position* position) noexcept nogil:
    cdef Rules* rules = &position.state.rules
    position.mondoubleau, rules.quinte = given.mondoubleau != 0, HIGH_QUINTE if given.high_quinte else LOW_QUINTE
    rules.always_overtake, rules.repeat = given.always_overtake != 0, given.repeat != 0
    rules.reply_fixes_trumps = given.reply_fixes_trumps != 0


cdef bint take_past(const chouine_position* given, Position* position) noexcept nogil:
    cdef const chouine_announcement* made
    cdef int index, earlier
    for index in range(given.seats):
        position.lacks[index], position.brisques[index] = given.lacks[index], given.brisques[index]
        if not 0 <= given.brisques[index] <= HAND_SIZE or given.lacks[index] & given.hands[index]:
            return False
    for index in range(given.announced_count if given.announced_count <= MOST_ANNOUNCED else 0):
        made = &given.announced[index]
        if not (
            0 <= made.seat < given.seats and 0 <= made.suit < SUITS and SILENT < made.kind < KINDS
            and has_card(make_move(made.kind, 0)) and is_at_table(made.kind, given.seats)
        ):
            return False
        note_announcement(position, made.seat, made.kind, 0 if is_suitless(made.kind) else made.suit)
        for earlier in range(index):
            if cannot_both_be_made(position.announced[earlier], position.announced[index], &position.state.rules):
                return False
    return 0 <= given.announced_count <= MOST_ANNOUNCED


cdef inline bint has_its_trumps(const Position* position) noexcept nogil:
    cdef const State* state = &position.state
    if position.mondoubleau:
        return state.turn_up == NO_CARD
    return state.trump != NO_SUIT and (state.turn_up != NO_CARD or not to_draw(state))


cdef Fault settle_past(Position* position) noexcept nogil:
    """For a position that no moves led to: what is left of an announcement is held and shown, and replies tell."""
    cdef State* state = &position.state
    cdef State before = state[0]
    cdef const Announcement* made
    cdef Cards cards
    cdef int index, seat
    for index in range(position.announcements):
        made = &position.announced[index]
        cards = 0 if is_suitless(made.kind) else combination(made.kind, made.suit) & ~state.played
        cards &= ~only(state.trick[place_of_seat(state, made.seat)])
        state.shown |= cards
        while cards:
            if not reveal_card(position, made.seat, lowest_bit(cards)):
                return NOT_HELD
            cards = without_lowest(cards)
    for index in range(1, state.laid):
        if state.rules.reply_fixes_trumps and suit_of(state.trick[index]) == state.trump:
            before.trump = NO_SUIT  # a reply may have fixed them only since
    for index in range(1, state.laid):
        seat, cards = seat_at(state, index), ruled_out_by(&before, state.trick[index])
        if cards & state.hands[seat]:
            return NO_LAYOUT
        position.lacks[seat] |= cards & ~(state.played | on_table(state) | only(state.turn_up))
    return check_claims(position, &seat)


cdef Fault take_position(const chouine_position* given, Position* position) noexcept nogil:
    cdef State* state = &position.state
    cdef uint8_t talon[MOST_FACE_DOWN]
    cdef int index
    init_once()
    memset(position, 0, sizeof(Position))
    memset(state.trick, NO_CARD, MOST_SEATS)
    if given == NULL or not (
        2 <= given.seats <= MOST_SEATS and 0 <= given.turn_up <= NO_CARD
        and take_cards(given.talon, given.talon_count, MOST_FACE_DOWN, NO_CARD, talon)
        and take_cards(given.played, given.played_count, DECK_SIZE, DECK_SIZE - 1, position.order)
        and take_cards(given.trick, given.trick_count, MOST_SEATS, DECK_SIZE - 1, state.trick)
    ):
        return MALFORMED
    take_rules(&given.rules, position)
    state.seats, state.trump, state.turn_up, state.leader = given.seats, given.trump, given.turn_up, given.leader
    state.face_down, state.laid, state.chouine_winner = given.talon_count, given.trick_count, given.chouine
    for index in range(state.face_down):
        state.talon[state.face_down - 1 - index] = talon[index]
    for index in range(given.played_count):
        state.played |= only(position.order[index])
    for index in range(state.seats):
        state.hands[index], state.points[index] = given.hands[index], given.points[index]
    state.shown = given.shown
    if not (
        is_well_formed(state) and count_bits(state.played) == given.played_count and not given.shown & ~all_held(state)
        and has_its_trumps(position) and take_past(given, position)
    ):
        return MALFORMED
    return settle_past(position)


cdef void give_position(const Position* position, chouine_position* result) noexcept nogil:
    cdef const State* state = &position.state
    cdef int index
    memset(result, 0, sizeof(chouine_position))
    result.rules.mondoubleau, result.rules.high_quinte = position.mondoubleau, state.rules.quinte == HIGH_QUINTE
    result.rules.always_overtake, result.rules.repeat = state.rules.always_overtake, state.rules.repeat
    result.rules.reply_fixes_trumps = state.rules.reply_fixes_trumps
    result.seats, result.trump, result.turn_up, result.leader = state.seats, state.trump, state.turn_up, state.leader
    result.chouine, result.shown = state.chouine_winner, state.shown & all_held(state)
    result.talon_count, result.played_count, result.trick_count = state.face_down, count_bits(state.played), state.laid
    result.announced_count = position.announcements
    for index in range(state.seats):
        result.hands[index], result.points[index] = state.hands[index], state.points[index]
        result.lacks[index] = position.lacks[index] if state.seats > 2 else 0
        result.brisques[index] = position.brisques[index]
    for index in range(state.face_down):
        result.talon[index] = next_draw(state, index)
    for index in range(result.played_count):
        result.played[index] = position.order[index]
    for index in range(state.laid):
        result.trick[index] = state.trick[index]
    for index in range(position.announcements):
        give_announcement(position.announced[index], &result.announced[index])


cdef inline void give_announcement(Announcement made, chouine_announcement* result) noexcept nogil:
    result.seat, result.kind, result.suit = made.seat, made.kind, 0 if is_suitless(made.kind) else made.suit


cdef inline int give_unless(Fault fault, const Position* position, chouine_position* result) noexcept nogil:
    if not fault:
        give_position(position, result)
    return fault
