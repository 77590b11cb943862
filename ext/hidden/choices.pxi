# How likely a player is to choose a move, given a hand. Strangers are no copies of our players, so none is ruled out.

cdef const float SOUND_TEMPERATURE = 0.012, CASUAL_TEMPERATURE = 1.2  # a card worse by so much is e times rarer
cdef const float WHIM_SHARE = 0.04, KNOWN_WHIM_SHARE = 0.02  # of moves, which follow no habit at all
cdef const float OVERSIGHT = 0.05  # the chance of passing over an announcement, an exchange or a chouine
cdef const float MISREADING = 1e-6  # the chance of an illegal card: the past is only read from the order of `played`


cdef inline bint overlooks_claim(const State* state) noexcept nogil:
    cdef Cards hand = state.hands[mover(state)]
    return chouine_marks(hand, state.seats) or exchange_of(state, hand)


cdef float likelihood_at_table(const Mind* mind, const State* state, int move) noexcept nogil:
    """For a sound player, or with no `mind` for a casual one. Each card counts once, with its best announcement."""
    cdef Cards playable = playable_cards(state, state.hands[mover(state)])
    cdef int index, card, place = -1, offered = announcement_with(state, card_of(move))
    cdef float shares[MOST_MOVES]
    cdef Opinion opinion, cards
    if not playable & only(card_of(move)) or (kind_of(move) != SILENT and offered == SILENT):
        return MISREADING
    cdef bint overlooks = offered != kind_of(move) or overlooks_claim(state)
    if not without_lowest(playable):
        return OVERSIGHT if overlooks else 1
    if mind:
        opinion = weigh_moves(mind, state)
    else:
        opinion.count = list_moves(state, opinion.moves)
    cards.count, card = 0, NO_CARD
    for index in range(opinion.count):
        if has_card(opinion.moves[index]) and card_of(opinion.moves[index]) != card:
            card = card_of(opinion.moves[index])
            place = cards.count if card == card_of(move) else place
            cards.advantages[cards.count] = (
                opinion.advantages[index] if mind else small_hand_merit(state, opinion.moves[index])
            )
            cards.count += 1
    cards.best = index_of_best(cards.advantages, cards.count)
    soften(&cards, SOUND_TEMPERATURE if mind else CASUAL_TEMPERATURE, shares)
    return ((1 - WHIM_SHARE) * shares[place] + WHIM_SHARE / cards.count) * (OVERSIGHT if overlooks else 1)


cdef inline float chance_of_choice(const Menu* menu, int place) noexcept nogil:
    return (1 - KNOWN_WHIM_SHARE) * menu.shares[place] + KNOWN_WHIM_SHARE / menu.cards.count


cdef float move_likelihood(const Mind* mind, const float* tastes, const State* state, int move) noexcept nogil:
    """Between two, for the player of these `tastes`."""
    cdef Menu menu
    if state.seats > 2:
        return likelihood_at_table(mind, state, move)
    if announcement_with(state, card_of(move)) < kind_of(move):
        return MISREADING
    read_menu(mind, tastes, state, &menu)
    cdef int place = place_on(&menu, move)
    return MISREADING if place < 0 else chance_of_choice(&menu, place) * (OVERSIGHT if overlooks_claim(state) else 1)
