# A portrait of one opponent: what each trait of a move is worth to it. It looks at more than the styles do, because
# people and programs go by rules such as "the lowest card that takes", and some know what the network knows.

cdef enum:
    # Of the card given up.
    BRISQUE_SPENT = MOVE_TRAITS
    ACE_SPENT, BLANK_SPENT, BLANK_TRUMP_SPENT, BLANK_RANK, BLANK_LENGTH, LONE_COURT_SPENT, ANNOUNCED_RANK
    # Of a lead, and of a reply.
    LEADS_SAFE_BRISQUE, TAKES_BRISQUE, TAKES_COURT, SAVES_TEN, TRUMPS_FOR_LITTLE, DUCKS
    # Of its place in the hand, where trumps are highest.
    LOWEST, LOWEST_TAKER, LOWEST_LOSER, HIGHEST_PLAIN_TAKER
    # Of the network's opinion: its choice; and what the move loses, in points in a hundred, while slight and in all.
    FAVOURITE, SLIGHT_LOSS, WHOLE_LOSS
    PORTRAIT_TRAITS

cdef enum:
    SLIGHT = 2  # points in a hundred
    FEW_TRUMPS = 2

cdef struct Portrait:
    float trust  # from 0 for a stranger, towards 1
    float tastes[PORTRAIT_TRAITS]  # as log-odds
    Finisher finisher

cdef struct Menu:  # the moves with a card, as a portrait sees them
    Opinion cards  # whose advantages are log-odds
    float traits[MOST_MOVES][PORTRAIT_TRAITS]
    float shares[MOST_MOVES]


cdef inline void note_manners(const State* state, int move, float* traits) noexcept nogil:
    """After `note_traits`."""
    cdef int card = card_of(move), suit = suit_of(card), rank = rank_of(card), led = rank_of(led_card(state))
    cdef Cards hand = state.hands[mover(state)], rivals = ~(hand | state.played | on_table(state))
    cdef Cards couple = 0 if state.closed >> suit & 1 else combination(MARIAGE, suit)
    cdef bint is_trump = suit == state.trump, takes = traits[TAKES] != 0
    traits[BRISQUE_SPENT], traits[ACE_SPENT] = rank >= TEN, rank == ACE
    traits[LONE_COURT_SPENT] = couple & only(card) != 0 and couple & rivals != 0
    traits[ANNOUNCED_RANK] = (rank - QUEEN) * (kind_of(move) != SILENT)
    if rank < JACK:
        traits[BLANK_SPENT], traits[BLANK_TRUMP_SPENT], traits[BLANK_RANK] = 1, is_trump, rank
        traits[BLANK_LENGTH] = count_bits(ranks_held(hand, suit))
    if not state.laid:
        traits[LEADS_SAFE_BRISQUE] = rank >= TEN and traits[LEADS_MASTER_POINTS] != 0 and (
            count_bits(ranks_held(rivals, state.trump)) <= FEW_TRUMPS
        )
    elif takes:
        traits[TAKES_BRISQUE], traits[TAKES_COURT] = led >= TEN, JACK <= led < TEN
        traits[SAVES_TEN], traits[TRUMPS_FOR_LITTLE] = rank == TEN and not is_trump, traits[TRUMPS_IN] * (led < TEN)
    else:
        traits[DUCKS] = suit == suit_of(led_card(state))


cdef inline Cards lowest_of(Cards cards, int trump) noexcept nogil:
    """All those of the lowest rank, and trumps only if there is nothing else."""
    cdef Cards pool = or_else(cards & ~in_suit(WHOLE_SUIT, trump), cards)
    cdef Cards ranks = ranks_held(pool, 0) | ranks_held(pool, 1) | ranks_held(pool, 2) | ranks_held(pool, 3)
    return pool & in_every_suit(ranks ^ without_lowest(ranks))


cdef void describe_menu(const Mind* mind, const State* state, Menu* menu) noexcept nogil:
    cdef Opinion opinion = weigh_moves(mind, state)
    cdef Cards card, hand = state.hands[mover(state)]
    cdef Cards taking = hand & takers(led_card(state), state.trump) if state.laid else 0
    cdef Cards plain = taking & ~in_suit(WHOLE_SUIT, state.trump), highest = only(highest_bit(plain)) if plain else 0
    cdef Cards lowest = lowest_of(hand, state.trump), lowest_taker = lowest_of(taking, state.trump)
    cdef Cards lowest_loser = lowest_of(hand ^ taking, state.trump) if state.laid else 0
    cdef int index, first = 0
    cdef float* traits
    while not has_card(opinion.moves[first]):
        first += 1
    menu.cards.odds, menu.cards.count = opinion.odds, opinion.count - first
    cdef int favourite = index_of_best(opinion.advantages + first, menu.cards.count)
    for index in range(menu.cards.count):
        menu.cards.moves[index], traits = opinion.moves[first + index], menu.traits[index]
        card = only(card_of(menu.cards.moves[index]))
        memset(traits, 0, sizeof(menu.traits[index]))
        note_traits(state, menu.cards.moves[index], traits)
        note_manners(state, menu.cards.moves[index], traits)
        traits[LOWEST], traits[LOWEST_TAKER] = card & lowest != 0, card & lowest_taker != 0
        traits[LOWEST_LOSER], traits[HIGHEST_PLAIN_TAKER] = card & lowest_loser != 0, card == highest
        traits[WHOLE_LOSS] = 100 * (opinion.advantages[first + favourite] - opinion.advantages[first + index])
        traits[FAVOURITE], traits[SLIGHT_LOSS] = index == favourite, min(traits[WHOLE_LOSS], <float>SLIGHT)


cdef void read_menu(const Mind* mind, const float* tastes, const State* state, Menu* menu) noexcept nogil:
    """With the share of the time that the player of these tastes makes each move."""
    cdef float[4] odds  # side by side, in a fixed order
    cdef int index, trait
    describe_menu(mind, state, menu)
    for index in range(menu.cards.count):
        memset(odds, 0, sizeof(odds))
        for trait in range(PORTRAIT_TRAITS):
            odds[trait & 3] += tastes[trait] * menu.traits[index][trait]
        menu.cards.advantages[index] = odds[0] + odds[1] + odds[2] + odds[3]
    menu.cards.best = index_of_best(menu.cards.advantages, menu.cards.count)
    soften(&menu.cards, 1, menu.shares)


cdef inline int place_on(const Menu* menu, int move) noexcept nogil:
    """Or -1."""
    cdef int index = menu.cards.count - 1
    while index >= 0 and menu.cards.moves[index] != move:
        index -= 1
    return index


cdef inline float soundness_of(const Portrait* portrait) noexcept nogil:
    """The log-odds against a slightly worse move, beside the network's choice, other things being equal."""
    return portrait.tastes[FAVOURITE] - SLIGHT * (portrait.tastes[SLIGHT_LOSS] + portrait.tastes[WHOLE_LOSS])
