# Deals between three or four, where each seat is the learner or a casual player. A learner's seat learns from its own
# moves: the others are part of the luck of the deal. Where one learner explores, the others play their best
# and teach the critic nothing, or each seat would expect gifts and the chances would add up to more than 1.

cdef enum:
    MOST_TRICKS = DECK_SIZE // 3

cdef const float EQUAL_TABLES = 0.3, CASUAL_TABLES = 0.4  # shares of deals; the rest have mixed company
cdef const float EXPLORED_SHARE = 0.4  # of deals between several learners
cdef const float TABLE_STUDIED_SHARE = 0.7  # of decisions, for the player


cdef int draw_company(Dice* dice, int seats) noexcept nogil:
    """A bit for each casual seat."""
    cdef float lot = roll_fraction(dice)
    cdef int others = (1 << seats) - 1 ^ 1 << roll_below(dice, seats)
    return 0 if lot < EQUAL_TABLES else others if lot < EQUAL_TABLES + CASUAL_TABLES else others & roll(dice)


cdef void play_table(SelfPlay* run, int seats) noexcept nogil:
    cdef Step steps[MOST_SEATS][MOST_TRICKS + 1]
    cdef Example examples[MOST_SEATS][MOST_TRICKS]
    cdef int lengths[MOST_SEATS]
    cdef State state, child
    cdef Opinion opinion
    cdef Step* step
    cdef int seat, move, casual = draw_company(&run.dice, seats)
    cdef uint64_t luck = roll(&run.dice)
    cdef Cards learners = ~casual & (1 << seats) - 1
    cdef int explorer = NOBODY
    if not without_lowest(learners) or roll_fraction(&run.dice) < EXPLORED_SHARE:
        explorer = nth_bit(learners, roll_below(&run.dice, count_bits(learners)))
    start_deal(run, &state, seats)
    memset(steps, 0, sizeof(steps))
    memset(lengths, 0, sizeof(lengths))
    while not is_over(&state) and tricks_left(&state) > 1:
        seat = mover(&state)
        if casual >> seat & 1 or chouine_marks(state.hands[seat], seats):
            play(&state, casual_move(&state, luck + seat))
            continue
        opinion, step = weigh_among(run.learner, &state, casual), &steps[seat][lengths[seat]]
        if roll_fraction(&run.dice) < TABLE_STUDIED_SHARE:
            teach_player(run, &state, &opinion, casual)
        if not step.strayed:
            step.before = judge_move(run.learner, &state, opinion.moves[opinion.best], casual)
        child, move = state, opinion.moves[explore(run, &opinion, step) if seat == explorer else opinion.best]
        if has_card(move) and describe_aftermath(&child, move, casual, &examples[seat][lengths[seat]].inputs) != NOBODY:
            step.margin = margin_of(&child, seat)
            lengths[seat] += 1
        play(&state, move)
    for seat in range(seats):
        if explorer in (seat, NOBODY):
            memcpy(run.critic + run.critic_count, examples[seat], lengths[seat] * sizeof(Example))
            assign_credit(run, steps[seat], lengths[seat], final_prospect(&state, seat))


cdef void play_tables(SelfPlay* run, int deals, uint64_t seed) noexcept nogil:
    cdef int deal
    run.variant_share = VARIANT_SHARE
    for deal in range(deals):
        run.dice = dice_for(seed, deal)
        play_table(run, 3 + deal % 2)
