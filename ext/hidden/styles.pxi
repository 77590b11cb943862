# The opponents of the league, in training and in playouts. A style is a family; a persona is one of its members.

cdef enum:
    LIKE_US, QUIRKY  # the network; and the network with habits of its own
    COUNTER, MIMIC, THUMB, HOARDER, TAKER  # those who follow rules
    RULE_STYLES = STYLES - COUNTER

cdef float[RULE_STYLES][MOVE_TRAITS] TASTES  # what each trait is worth, in points
cdef float[STYLES] STYLE_SHARES  # before any card is played
cdef const float BORROWED_SHARE = 0.2  # of a persona's tastes, which come from any style
cdef const float TASTE_SPREAD = 1.2  # each taste is scaled by up to e to this power, or down
cdef const float RULE_TEMPERATURE = 1.5  # in points: a move that looks worse by so much is e times rarer
cdef const float HABIT_TEMPERATURE = 0.02  # the same for a network, in winning chance
cdef const float PORTRAIT_WHIM = 3  # as log-odds
cdef const float MOST_WHIM = 6  # points, added at random to each card
cdef const float QUIRK_WORTH = 0.005  # in winning chance: the most that a point of taste or whim is worth to a network

cdef struct Persona:
    int style
    float tastes[MOVE_TRAITS]
    float whim
    uint64_t seed
    const Portrait* portrait  # which then takes the place of the tastes; or NULL

cdef struct Cast:  # who plays a world out
    const Brain* brain
    int seat  # the searching one
    bint is_equal  # whether the others play as that seat does
    bint is_at_last_draw  # from the start
    Persona opponent  # with two seats
    const Finisher* finisher  # or NULL, for one whose endgames are taken to be exact
    int casual  # with more: a bit for each seat that plays by the rule of thumb
    uint64_t luck  # says who they are, the same for every turn tried in a world


cdef void tabulate_styles() noexcept nogil:
    """A line for each group of traits. The mimic's were fitted to the network."""
    cdef float[7] shares = [0.2, 0.3, 0.1, 0.1, 0.1, 0.1, 0.1]
    cdef float[5][28] tastes = [
        [
            -0.5, -0.2, -5, -2, -0.5, -1, 0,
            -15, -4, -1.5, -2, -2,
            0, 0.5, -2,
            -0.5, 0.3, -2, -2, 0.3, -0.5,
            -1, 1.2, 1.2, 0, -0.7, -0.7, 0,
        ],
        [
            -0.4, 0.2, -4.5, -3.7, 0.1, -4.5, 0.7,
            -3.5, -4.5, -1, -3.2, -5,
            3, 0, -1.4,
            -0.7, 0.2, 0.3, -0.8, 1.5, 2.1,
            -2.3, 1.3, 0.9, -0.7, -0.8, -2, 0.6,
        ],
        [
            -1, -0.5, -7.5, 0, 0, 0, -1.5,
            -12, -1.5, 0, 0, 0,
            30, 0.5, 0,
            0, 0, 0, 0, 0, 0,
            0, 1.5, 2, 0, -0.5, 0, 0,
        ],
        [
            -0.6, -0.2, -4, 0, -0.4, 0, -2,
            -20, -7, -6, -10, -4,
            5, 0.5, -25,
            -0.3, 0, -2, 0, 0, 0,
            0, 1.3, 1.2, 0, -0.5, -0.3, 3,
        ],
        [
            -0.5, -0.3, -3, 0, -0.3, 0, -1,
            -12, -2, 0, 0, 0,
            30, 0.5, 0,
            -0.2, 1, -3, 0, 0, 0,
            8, 1.2, 1, -1, -0.5, 0, 5,
        ],
    ]
    memcpy(STYLE_SHARES, shares, sizeof(STYLE_SHARES))
    memcpy(TASTES, tastes, sizeof(TASTES))


cdef inline bint follows_rules(int style) noexcept nogil:
    return style >= COUNTER


cdef inline const Mind* mind_against(const Brain* brain, int style) noexcept nogil:
    return &brain.league.mind if follows_rules(style) else &brain.own


cdef void typical_persona(int style, Persona* persona) noexcept nogil:
    persona.style, persona.whim, persona.seed, persona.portrait = style, 0, 0, NULL
    memcpy(persona.tastes, TASTES[max(style - COUNTER, 0)], sizeof(persona.tastes))


cdef void draw_persona(int style, Dice* dice, Persona* persona) noexcept nogil:
    """From the typical one to a distant cousin, so that nothing learned rests on one program's slips."""
    cdef float distance, scale = 1, taste
    cdef int trait, family = style - COUNTER
    persona.style, persona.portrait = style, NULL
    if style == LIKE_US:
        return
    distance = roll_fraction(dice)
    if style == QUIRKY:
        family, scale = roll_below(dice, RULE_STYLES), QUIRK_WORTH * roll_fraction(dice)
    for trait in range(MOVE_TRAITS):
        taste = TASTES[roll_below(dice, RULE_STYLES) if roll_fraction(dice) < BORROWED_SHARE else family][trait]
        persona.tastes[trait] = scale * taste * expf(distance * TASTE_SPREAD * (2 * roll_fraction(dice) - 1))
    persona.whim = MOST_WHIM * (2 * QUIRK_WORTH if style == QUIRKY else 1) * roll_fraction(dice) * roll_fraction(dice)
    persona.seed = roll(dice)


cdef inline float whim_for(const Persona* persona, const State* state, int move) noexcept nogil:
    """From 0 to 1. It depends on the card and the trick alone, so that two lines of one world meet the same whims."""
    cdef Dice dice = Dice(persona.seed + DECK_SIZE * to_draw(state) + card_of(move))
    return roll_fraction(&dice)


cdef float appeal_of(const Persona* persona, const State* state, int move) noexcept nogil:
    cdef float traits[MOVE_TRAITS]
    cdef float appeal = persona.whim * (2 * whim_for(persona, state, move) - 1)
    cdef int trait
    note_traits(state, move, traits)
    for trait in range(MOVE_TRAITS):
        appeal += persona.tastes[trait] * traits[trait]
    return appeal


cdef Opinion portrayed_opinion(const Persona* persona, const Mind* mind, const State* state) noexcept nogil:
    """As log-odds, blurred by whims. It always claims and exchanges."""
    cdef Menu menu
    cdef int index
    if list_moves(state, menu.cards.moves) and not has_card(menu.cards.moves[0]):
        menu.cards.odds, menu.cards.count, menu.cards.best, menu.cards.advantages[0] = 0, 1, 0, 0
        return menu.cards
    read_menu(mind, persona.portrait.tastes, state, &menu)
    for index in range(menu.cards.count):
        menu.cards.advantages[index] += PORTRAIT_WHIM * whim_for(persona, state, menu.cards.moves[index])
    menu.cards.best = index_of_best(menu.cards.advantages, menu.cards.count)
    return menu.cards


cdef inline float wavering_of(const Persona* persona) noexcept nogil:
    """A move whose advantage is less by so much is e times rarer."""
    return 1 if persona.portrait else RULE_TEMPERATURE if follows_rules(persona.style) else HABIT_TEMPERATURE


cdef Opinion persona_opinion(const Persona* persona, const Mind* mind, const State* state) noexcept nogil:
    """Those who follow rules always claim and exchange."""
    cdef Opinion opinion
    cdef int index
    if persona.portrait:
        return portrayed_opinion(persona, mind, state)
    if follows_rules(persona.style):
        opinion.odds, opinion.count = 0, list_moves(state, opinion.moves)
        for index in range(opinion.count):
            opinion.advantages[index] = CARDLESS_MERIT * max(kind_of(opinion.moves[index]) - QUINTE, 0)
    else:
        opinion = weigh_moves(mind, state)
    if persona.style != LIKE_US:
        for index in range(opinion.count):
            if kind_of(opinion.moves[index]) < EXCHANGE:
                opinion.advantages[index] += appeal_of(persona, state, opinion.moves[index])
        opinion.best = index_of_best(opinion.advantages, opinion.count)
    return opinion


cdef inline int persona_move(const Persona* persona, const Mind* mind, const State* state) noexcept nogil:
    cdef Opinion opinion = persona_opinion(persona, mind, state)
    return opinion.moves[opinion.best]


cdef inline Opinion opinion_in(const Cast* cast, const State* state) noexcept nogil:
    if mover(state) == cast.seat:
        return weigh_moves(mind_against(cast.brain, cast.opponent.style), state)
    return persona_opinion(&cast.opponent, &cast.brain.own, state)


cdef inline int move_in(const Cast* cast, const State* state) noexcept nogil:
    cdef Opinion opinion
    if state.seats == 2:
        opinion = opinion_in(cast, state)
        return opinion.moves[opinion.best]
    if cast.casual >> mover(state) & 1:
        return casual_move(state, cast.luck + mover(state))
    return network_move(&cast.brain.own, state, cast.casual)
