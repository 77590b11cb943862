# Deals against the league. The league's mind learns to beat those who follow rules, and the belief to read everybody.

cdef const float LEAGUE_STUDIED_SHARE = 0.8  # of the learner's decisions
cdef const float LEAGUE_VARIANT_SHARE = 0.15
cdef const float SPARRING_SHARE = 0.12  # of the mind's deals, played against a network so that it keeps its guard up
cdef const float READ_SHARE = 0.3  # of decisions, for the belief; twice that in the last draws, which matter most
cdef const float FORGOTTEN_SHARE = 0.12  # of those, without who played what
cdef const float WATCHED_TEMPERATURE = 0.003
cdef const float SLIP_SHARE = 0.01  # of moves, played at random so that no hand is ever ruled out


cdef inline const Mind* any_network(const Brain* brain, const Brain* rival, Dice* dice) noexcept nogil:
    cdef int choice = roll_below(dice, 4)
    return &brain.league.mind if choice == 0 else &rival.own if rival and choice % 2 else &brain.own


cdef int any_style(Dice* dice) noexcept nogil:
    cdef float left = roll_fraction(dice)
    cdef int style = 0
    while style < STYLES - 1 and left >= STYLE_SHARES[style]:
        left -= STYLE_SHARES[style]
        style += 1
    return style


cdef void watch_deal(SelfPlay* run, const Brain* brain, const Brain* rival) noexcept nogil:
    """Any two styles meet, and each seat guesses at the other's style and hand."""
    cdef State state
    cdef History history
    cdef Persona personas[2]
    cdef const Mind* minds[2]
    cdef Opinion opinion
    cdef int seat, chosen
    for seat in range(2):
        draw_persona(any_style(&run.dice), &run.dice, &personas[seat])
        minds[seat] = any_network(brain, rival, &run.dice) if personas[seat].style == QUIRKY else &brain.own
    start_deal(run, &state, 2)
    begin_history(&history, &state)
    while to_draw(&state) and not chouine_marks(state.hands[mover(&state)], 2):
        seat = mover(&state)
        if roll_fraction(&run.dice) < READ_SHARE * (1 + (to_draw(&state) <= LATE)):
            recall_history(
                &state, NULL if roll_fraction(&run.dice) < FORGOTTEN_SHARE else &history,
                run.memories + run.belief_count // CANDIDATE_HANDS,
            )
            teach_belief(run, &state, personas[1 - seat].style)
        opinion = persona_opinion(&personas[seat], minds[seat], &state)
        chosen = sample_move(&opinion, run.temperature, &run.dice)
        if roll_fraction(&run.dice) < SLIP_SHARE:
            chosen = roll_below(&run.dice, opinion.count)
        note_move(&history, &state, opinion.moves[chosen])
        play(&state, opinion.moves[chosen])


cdef void play_league(
    SelfPlay* run, const Brain* brain, const Brain* rival, int deals, int watched, uint64_t seed
) noexcept nogil:
    """`rival` is another network for the league, or NULL."""
    cdef int deal
    cdef bint spars
    run.learner = &brain.league.mind
    run.studied_share, run.variant_share = LEAGUE_STUDIED_SHARE, LEAGUE_VARIANT_SHARE
    for deal in range(deals):
        run.dice = dice_for(seed, deal)
        spars = roll_fraction(&run.dice) < SPARRING_SHARE
        draw_persona(QUIRKY if spars else COUNTER + roll_below(&run.dice, RULE_STYLES), &run.dice, &run.persona)
        run.opponent = any_network(brain, rival, &run.dice)
        play_deal(run, deal % 2)
    run.temperature = WATCHED_TEMPERATURE
    for deal in range(watched):
        run.dice = dice_for(seed, deals + deal)
        watch_deal(run, brain, rival)
