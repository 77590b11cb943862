# Learning the habits by self-play. At each choice every card is played out in the same world, and the habits move
# towards those that did better: a policy gradient, with a bonus for doubt that keeps the softmax meaningful.

cdef enum:
    MONDOUBLEAU_ONE_IN = 8  # deals

cdef const float DOUBT_BONUS = 0.004  # so a unit of merit is worth about this much winning chance
cdef const float MARGIN_WORTH = 0.001  # beside a win's 1: points teach where the winner does not change


cdef void learn_choice(
    Habits* habits, Habits* squares, const State* state, int casual, float rate, Dice* dice
) noexcept nogil:
    cdef Options options
    cdef State end
    cdef float chances[SMALL_HAND]
    cdef float worths[SMALL_HAND]
    cdef float mean = 0, push
    cdef int index, trait, row, seat = mover(state)
    cdef State hidden = state[0]
    cdef Cast cast
    memset(&cast, 0, sizeof(Cast))
    cast.habits, cast.seat, cast.casual, cast.luck = habits, seat, casual, roll(dice)
    memset(hidden.talon, NO_CARD, sizeof(hidden.talon))
    weigh_options(habits, state, &options)
    if options.count == 1:
        return
    option_chances(&options, 1, chances)
    for index in range(options.count):
        end = state[0]
        play_in(&hidden, &end, options.moves[index])
        while not is_over(&end):
            play_in(&hidden, &end, move_in(&cast, &end))
        worths[index] = share_of_deal(&end, seat)
        worths[index] += MARGIN_WORTH * min(max(final_value(&end, seat), -100), 100)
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
    cdef State state
    cdef int seat, casual = 0
    memset(&state.rules, 0, sizeof(Rules))
    deal_cards(&state, seats, not roll_below(dice, MONDOUBLEAU_ONE_IN), dice)
    for seat in range(1, seats):
        casual |= (roll_fraction(dice) < CASUAL_SHARE) << seat
    state.leader = roll_below(dice, seats)
    while not is_over(&state):
        if casual >> mover(&state) & 1:
            play(&state, habitual_move(NULL, &state, RIVAL_TEMPERATURE, roll_fraction(dice)))
            continue
        if cardless_move(&state) == SILENT:
            learn_choice(habits, squares, &state, casual, rate, dice)
        play(&state, habitual_move(habits, &state, 2, roll_fraction(dice)))
