# For three and four seats, a learnt rule of thumb. A card's merit is a sum of weights, one for each trait, and a
# trait is a few facts that the mover can see. A softmax of the merits tells how often a sound player picks each card.

cdef enum:
    CARD_TRAITS = 12
    TRAIT_VALUES = 1 << 9  # each trait has at most so many
    PHASES = 6
    STANDINGS = 7

cdef enum:  # the family of a card
    BLANK_CARD, SINGLE_COURT, HOPEFUL_COURT, BRISQUE_CARD, FAMILIES

cdef struct Habits:
    float weights[CARD_TRAITS * TRAIT_VALUES]

cdef struct Options:  # the cards that the mover may play, each with its announcement
    int count
    int moves[SMALL_HAND]
    int16_t traits[SMALL_HAND][CARD_TRAITS]
    float merits[SMALL_HAND]

cdef struct Surroundings:  # what is the same for all of them
    Cards hand, out, winning  # `out` may yet come from another hand, or from the talon
    int phase, place, pot, standing, trumps_out, brisques_out, trumps_held, brisques_held, holder_leads, holder_trumps

cdef const float THUMB_UNIT = 0.7  # puts the merits of the rule of thumb on the same scale
cdef const float CHANCE_A_MERIT = 0.01
cdef const float DECLARING = 100  # more merit than any choice of card is worth


cdef inline int phase_with(int tricks) noexcept nogil:
    return max(tricks - 2, 0) if tricks < 7 else 4 + (tricks > 7)


cdef inline int standing_of(int margin) noexcept nogil:
    return (margin > -45) + (margin > -25) + (margin > -10) + (margin > 0) + (margin > 12) + (margin > 30)


cdef inline Surroundings look_around(const State* state) noexcept nogil:
    cdef Surroundings seen
    cdef int place, holder, seat = mover(state), pot = 0
    cdef Cards trumps = in_suit(WHOLE_SUIT, state.trump)
    seen.hand = state.hands[seat]
    seen.out = ~(seen.hand | state.played | on_table(state) | (only(state.turn_up) if state.seats == 3 else 0))
    seen.winning, seen.holder_leads, seen.holder_trumps = ~0U, False, False
    if state.laid:
        holder = taking_place(state.trick, state.laid, state.trump)
        seen.winning = takers(state.trick[holder], state.trump)
        seen.holder_leads = seat_at(state, holder) == best_rival(state, seat)
        seen.holder_trumps = suit_of(state.trick[holder]) == state.trump
    for place in range(state.laid):
        pot += card_points(state.trick[place])
    seen.phase, seen.place = phase_with(tricks_left(state)), state.laid
    seen.pot = (pot > 0) + (pot > 4) + (pot > 9) + (pot > 12) + (pot > 19)
    seen.standing = standing_of(margin_of(state, seat))
    seen.trumps_out, seen.trumps_held = at_most(seen.out & trumps, 5), count_bits(seen.hand & trumps)
    seen.brisques_out = at_most(seen.out & in_every_suit(BRISQUES), 5)
    seen.brisques_held = 0 if state.closed & TRENTE_CLOSED << seat else count_bits(seen.hand & in_every_suit(BRISQUES))
    return seen


cdef inline void list_card_traits(
    const State* state, const Surroundings* seen, int move, int16_t* traits
) noexcept nogil:
    cdef int card = card_of(move), rank = rank_of(card), suit = suit_of(card), phase = seen.phase, place = seen.place
    cdef int trump = suit == state.trump, takes = seen.winning >> card & 1, endgame = phase < 2
    cdef int higher = at_most(seen.out & above(card), 3), brisque = rank >= TEN, family = BRISQUE_CARD * brisque
    cdef int length = count_bits(ranks_held(seen.hand, suit)) - 1, court = 0, other, role = 2 * trump + takes
    cdef int trumping = 2 if state.trump == NO_SUIT else trump
    if JACK <= rank <= KING:  # where the two others of the chouine are: gone, out or held
        for other in range(card - rank + JACK, card - rank + KING + 1):
            if other != card:
                court = 3 * court + (seen.out >> other & 1) + 2 * (seen.hand >> other & 1)
        family = HOPEFUL_COURT if rank != JACK and court % 3 else SINGLE_COURT
        court += 1 + 9 * (rank == JACK)
    traits[0] = (phase * 3 + trumping) * RANKS + rank
    traits[1] = ((place * 4 + role) * 2 + endgame) * RANKS + rank
    traits[2] = ((place * 2 + takes) * 6 + seen.pot) * PHASES + phase
    traits[3] = (((place * 4 + role) * 4 + higher) * 2 + brisque) * 3 + phase // 2
    traits[4] = (court * 3 + trumping) * PHASES + phase
    traits[5] = (((seen.brisques_held * 6 + seen.brisques_out) * 2 + brisque) * PHASES + phase)
    traits[6] = (((seen.standing * FAMILIES + family) * 2 + trump) * PHASES + phase)
    traits[7] = (((seen.standing * 3 + seen.pot // 2) * 2 + seen.holder_leads) * 4 + role) * 3 + phase // 2
    traits[8] = (((seen.trumps_held * 6 + seen.trumps_out) * 2 + trump) * 2 + (place == 0)) * 4 + min(phase, 3)
    traits[9] = (((at_most(ranks_held(seen.out, suit), 4) * 3 + length) * 4 + role) * 2 + brisque) * 4 + (
        2 * endgame + (place == 0)
    )
    traits[10] = ((((place * 4 + role) * 2 + brisque) * 6 + seen.trumps_out) * 2 + endgame)
    traits[11] = ((((place * 2 + takes) * FAMILIES + family) * 2 + seen.holder_leads) * 2 + seen.holder_trumps) * 3 + (
        0 if kind_of(move) == SILENT else 1 + (kind_of(move) == TRENTE)
    )


cdef inline void weigh_options(const Habits* habits, const State* state, Options* options) noexcept nogil:
    """With no habits, as a casual player would: by the rule of thumb."""
    cdef Cards hand = state.hands[mover(state)], playable = playable_cards(state, hand)
    cdef Surroundings seen
    cdef int index, trait, card
    cdef float merit
    options.count, options.merits[0] = 0, 0
    while playable:
        card, playable = lowest_bit(playable), without_lowest(playable)
        options.moves[options.count] = make_move(announcement_with(state, card), card)
        options.count += 1
    if options.count == 1:
        return
    if habits == NULL:
        for index in range(options.count):
            options.merits[index] = THUMB_UNIT * small_hand_merit(state, options.moves[index])
        return
    seen = look_around(state)
    for index in range(options.count):
        list_card_traits(state, &seen, options.moves[index], options.traits[index])
        merit = 0
        for trait in range(CARD_TRAITS):
            merit += habits.weights[trait * TRAIT_VALUES + options.traits[index][trait]]
        options.merits[index] = merit


cdef inline int best_option(const Options* options) noexcept nogil:
    cdef int index, best = 0
    for index in range(1, options.count):
        if options.merits[index] > options.merits[best]:
            best = index
    return best


cdef inline void option_chances(const Options* options, float temperature, float* chances) noexcept nogil:
    cdef int index, best = best_option(options)
    cdef float total = 0
    memset(chances, 0, SMALL_HAND * sizeof(float))
    for index in range(options.count):
        chances[index] = 1 if index == best else expf((options.merits[index] - options.merits[best]) / temperature)
        total += chances[index]
    for index in range(options.count):
        chances[index] /= total


cdef inline int cardless_move(const State* state) noexcept nogil:
    """A chouine or an exchange, which a sound player makes at once, or else SILENT."""
    cdef Cards hand = state.hands[mover(state)]
    if chouine_marks(hand, state.seats):
        return make_move(CHOUINE, 0)
    return make_move(EXCHANGE, 0) if exchange_of(state, hand) else SILENT


cdef int habitual_move(const Habits* habits, const State* state, float temperature, float luck) noexcept nogil:
    """At a temperature of 0, the card of most merit. Otherwise `luck`, from 0 to 1, picks one."""
    cdef Options options
    cdef float chances[SMALL_HAND]
    cdef int index, move = cardless_move(state)
    if move != SILENT:
        return move
    weigh_options(habits, state, &options)
    if not temperature or options.count == 1:
        return options.moves[best_option(&options)]
    option_chances(&options, temperature, chances)
    for index in range(options.count - 1):
        luck -= chances[index]
        if luck < 0:
            return options.moves[index]
    return options.moves[options.count - 1]


cdef Opinion habit_opinion(const Habits* habits, const State* state) noexcept nogil:
    """Roughly in winning chance, beside the best card. The habits always claim, exchange and announce."""
    cdef Opinion opinion
    cdef Options options
    cdef int index, option, move
    cdef float merit
    weigh_options(habits, state, &options)
    opinion.odds, opinion.count = 0, list_moves(state, opinion.moves)
    for index in range(opinion.count):
        move = opinion.moves[index]
        merit = DECLARING * (1 + (kind_of(move) == CHOUINE))
        for option in range(options.count if has_card(move) else 0):
            if card_of(options.moves[option]) == card_of(move):
                merit = options.merits[option] - options.merits[best_option(&options)]
                merit -= DECLARING * (options.moves[option] != move)
        opinion.advantages[index] = CHANCE_A_MERIT * merit
    opinion.best = index_of_best(opinion.advantages, opinion.count)
    return opinion
