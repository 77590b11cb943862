# Learning the habits by self-play. At each choice every card is played out in the same world, and the habits move
# towards those that did better: a policy gradient, with a bonus for doubt that keeps the softmax meaningful.

cdef enum:
    MONDOUBLEAU_ONE_IN = 8  # deals

cdef float DOUBT_BONUS = 0.004  # so a unit of merit is worth about this much winning chance
cdef float MARGIN_WORTH = 0.001  # beside a win's 1: points teach where the winner does not change


cdef void learn_choice(
    Habits* habits, Habits* squares, const Party* party, int casual, float rate, Dice* dice
) noexcept nogil:
    cdef Options options
    cdef Party end
    cdef float chances[SMALL_HAND]
    cdef float worths[SMALL_HAND]
    cdef float mean = 0, push
    cdef int index, trait, row, seat = party_mover(party)
    cdef Party hidden = party[0]
    cdef Cast cast = Cast(habits, seat, casual, &hidden, roll(dice), False)
    memset(hidden.talon, NO_CARD, sizeof(hidden.talon))
    weigh_options(habits, party, &options)
    if options.count == 1:
        return
    option_chances(&options, 1, chances)
    for index in range(options.count):
        end = party[0]
        play_in_world(&cast, &end, options.moves[index])
        play_party_out(&cast, &end)
        worths[index] = deal_share(party_value(&end, seat), &end) / <float>WHOLE_DEAL
        worths[index] += MARGIN_WORTH * min(max(party_value(&end, seat), -100), 100)
        worths[index] -= DOUBT_BONUS * options.merits[index]
        mean += chances[index] * worths[index]
    for index in range(options.count):
        push = chances[index] * (worths[index] - mean)
        for trait in range(CARD_TRAITS):
            row = trait * TRAIT_VALUES + options.traits[index][trait]
            squares.weights[row] += push * push
            habits.weights[row] += rate * push / sqrtf(squares.weights[row] + 1)


cdef void learn_deal(Habits* habits, Habits* squares, int seats, float rate, Dice* dice) noexcept nogil:
    """`squares` are AdaGrad's sums, which slow the weights that have learnt most."""
    cdef Party party
    cdef int seat, casual = 0
    deal_party(&party, seats, not roll_below(dice, MONDOUBLEAU_ONE_IN), dice)
    for seat in range(1, seats):
        casual |= (roll_fraction(dice) < CASUAL_SHARE) << seat
    party.leader = roll_below(dice, seats)
    while not party_is_over(&party):
        if casual >> party_mover(&party) & 1:
            party_play(&party, habitual_move(NULL, &party, RIVAL_TEMPERATURE, roll_fraction(dice)))
            continue
        if cardless_move(&party) == SILENT:
            learn_choice(habits, squares, &party, casual, rate, dice)
        party_play(&party, habitual_move(habits, &party, 2, roll_fraction(dice)))
