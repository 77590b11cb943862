# The header's functions that need no engine.

cdef enum:
    DEEPEST_PERFT = 14


cdef const char* nth_word(const char* words, int place) noexcept nogil:
    for _ in range(place):
        words += strlen(words) + 1
    return words


cdef public const char* chouine_error_name(int error) noexcept nogil:
    return nth_word(
        b"ok\0no_memory\0no_weights\0malformed\0no_room_for_brisques\0no_layout\0no_chouine_held\0deal_over\0"
        b"not_at_table\0not_held\0not_on_offer\0must_beat\0must_follow\0must_trump\0hidden_hand\0hidden_cards\0"
        b"no_allowed_move\0half_a_turn\0held_elsewhere\0held_there\0no_hand_fits\0too_few_worlds\0match_over\0"
        b"unfinished_deal\0wrong_dealer\0not_weights\0wrong_length\0not_numbers\0no_search\0unknown",
        error if 0 <= error <= CHOUINE_NO_SEARCH else CHOUINE_NO_SEARCH + 1,
    )


cdef inline char* add_word(char* text, const char* word) noexcept nogil:
    memcpy(text, word, strlen(word) + 1)
    return text + strlen(word)


cdef public int chouine_move_name(int32_t move, char* name) noexcept nogil:
    if name == NULL or not is_move(move):
        return MALFORMED
    if has_card(move):
        name = add_word(name, nth_word(b"7\0008\0009\0J\0Q\0K\00010\0A", rank_of(card_of(move))))
        name = add_word(name, nth_word(b"S\0H\0D\0C", suit_of(card_of(move))))
    add_word(name, nth_word(b"\0+mariage\0+tierce\0+quarteron\0+quinte\0exchange\0chouine\0+trente", kind_of(move)))
    return NO_FAULT


cdef public int chouine_deal(
    chouine_position* result, int32_t seats, const chouine_rules* rules, int32_t leader, uint64_t seed
) noexcept nogil:
    cdef Position position
    cdef uint32_t key[2]
    if result == NULL or not (2 <= seats <= MOST_SEATS and 0 <= leader < seats):
        return MALFORMED
    init_once()
    memset(&position, 0, sizeof(Position))
    if rules:
        take_rules(rules, &position)
    key[0], key[1] = <uint32_t>seed, <uint32_t>(seed >> 32)
    deal_by_seed(&position.state, seats, position.mondoubleau, key, 1 + (key[1] != 0))
    position.state.leader = leader
    return give_unless(NO_FAULT, &position, result)


cdef public int chouine_play_at_random(
    chouine_position* given, int32_t until, const uint32_t* key, int32_t length
) noexcept nogil:
    cdef Position position
    cdef Fault fault = take_position(given, &position) if key else MALFORMED
    return give_unless(fault if fault else play_at_random(&position, until, key, length), &position, given)


cdef public int chouine_check(chouine_position* given) noexcept nogil:
    cdef Position position
    return give_unless(take_position(given, &position), &position, given)


cdef public int chouine_get_status(const chouine_position* given, chouine_status* status) noexcept nogil:
    cdef Position position
    cdef const State* state = &position.state
    cdef Fault fault = take_position(given, &position)
    cdef int seat
    if fault or status == NULL:
        return fault if fault else MALFORMED
    status.player, status.is_over, status.to_draw = mover(state), is_over(state), to_draw(state)
    status.winner, status.au_sept = winner_of(state), is_seven_called(state)
    status.dealer = NOBODY if state.played else seat_at(state, state.seats - 1)
    for seat in range(MOST_SEATS):
        status.unknown[seat] = hidden_in_hand(state, seat) if seat < state.seats else 0
    return NO_FAULT


cdef public int chouine_get_doubts(const chouine_position* given, chouine_doubts* doubts) noexcept nogil:
    cdef Position position
    cdef const State* state = &position.state
    cdef const Announcement* made
    cdef Fault fault = take_position(given, &position) if doubts else MALFORMED
    cdef Bonus bonus
    cdef Cards gone
    cdef int index
    if fault:
        return fault
    doubts.least = doubts.most = total_points(state.played)
    for index in range(state.seats):
        bonus = bonus_of(&position, index)
        doubts.least, doubts.most = doubts.least + bonus.least, doubts.most + bonus.most
    doubts.trumps_unexplained = are_trumps_unexplained(&position)
    doubts.trumps_forgotten, doubts.unplayed = are_trumps_forgotten(&position), 0
    for index in range(position.announcements):
        made = &position.announced[index]
        gone = state.played | only(state.trick[place_of_seat(state, made.seat)])
        doubts.unplayed |= (not made_from(made.kind, made.suit) & gone) << index
    return NO_FAULT


cdef public int chouine_legal(const chouine_position* given, chouine_moves* result) noexcept nogil:
    cdef Position position
    cdef int moves[MOST_MOVES]
    cdef Fault fault = take_position(given, &position)
    cdef int index
    if fault or result == NULL:
        return fault if fault else MALFORMED
    deduce_cards(&position)
    if hidden_in_hand(&position.state, mover(&position.state)) and not is_over(&position.state):
        return HIDDEN_HAND
    result.count = list_moves(&position.state, moves)
    for index in range(result.count):
        result.moves[index] = moves[index]
    return NO_FAULT


cdef public int chouine_apply(chouine_position* given, int32_t move) noexcept nogil:
    cdef chouine_effect effect
    return chouine_apply_and_tell(given, move, &effect)


cdef public int chouine_apply_and_tell(chouine_position* given, int32_t move, chouine_effect* effect) noexcept nogil:
    cdef Position position
    cdef const State* after = &position.state
    cdef Cards culprits
    cdef int seat, kind = kind_of(move)
    cdef Fault fault = take_position(given, &position) if is_move(move) and effect else MALFORMED
    if fault:
        return fault
    cdef State before = position.state
    fault = try_move(&position, move, &culprits)
    if fault:
        return fault
    effect.announced = 0
    if has_card(move):
        effect.announced = announcement_points(kind, suit_of(card_of(move)), before.trump, &before.rules)
    effect.taken = total_points(after.played ^ before.played)
    effect.last_trick = 0 if tricks_left(after) else LAST_TRICK
    for seat in range(MOST_SEATS):
        effect.drawn[seat] = NO_CARD
        if seat < after.seats and to_draw(after) < to_draw(&before):
            effect.drawn[seat] = next_draw(&before, place_of_seat(after, seat))
    return give_unless(NO_FAULT, &position, given)


cdef public int chouine_reveal(chouine_position* given, int32_t seat, int32_t card) noexcept nogil:
    cdef Position position
    cdef Fault fault = take_position(given, &position)
    cdef int claimer
    if fault or not (0 <= seat < position.state.seats and 0 <= card < DECK_SIZE):
        return fault if fault else MALFORMED
    fault = check_claims(&position, &claimer) if reveal_card(&position, seat, card) else NOT_HELD
    return give_unless(fault, &position, given)


cdef public int chouine_view(chouine_position* given, int32_t seat) noexcept nogil:
    cdef Position position
    cdef Fault fault = take_position(given, &position)
    if fault or not 0 <= seat < position.state.seats:
        return fault if fault else MALFORMED
    hide_cards(&position, seat)
    return give_unless(NO_FAULT, &position, given)


cdef public int chouine_deduce(chouine_position* given) noexcept nogil:
    cdef Position position
    cdef Fault fault = take_position(given, &position)
    if not fault:
        deduce_cards(&position)
    return give_unless(fault, &position, given)


cdef public int chouine_perft(const chouine_position* given, int32_t depth, uint64_t* count) noexcept nogil:
    cdef Position position
    cdef Fault fault = take_position(given, &position)
    if fault or count == NULL or not 0 <= depth <= DEEPEST_PERFT:
        return fault if fault else MALFORMED
    deduce_cards(&position)
    if unplaced_cards(&position.state):
        return HIDDEN_CARDS
    count[0] = count_sequences(&position.state, depth)
    return NO_FAULT


cdef public int chouine_score_match(
    int32_t seats, int32_t parties, int32_t manches, const chouine_result* deals, int32_t count, chouine_match* result
) noexcept nogil:
    cdef Match match
    cdef Fault fault
    cdef int index, manche
    if result == NULL or count < 0 or (count and deals == NULL) or not begin_match(&match, seats, parties, manches):
        return MALFORMED
    for index in range(count):
        fault = add_deal(&match, deals[index].dealer, deals[index].is_over != 0, deals[index].winner)
        if fault:
            return fault
    result.manche, result.winner, result.next_dealer = match.manche, match.winner, match.next_dealer
    for index in range(MOST_SEATS):
        result.manches_won[index] = match.manches_won[index]
        for manche in range(BELLE):
            result.scores[manche][index] = match.scores[manche][index]
    return NO_FAULT
