# Plays deals and writes down what the three networks should learn from them. See docs/training.md.

cdef enum:
    CANDIDATE_HANDS = 8  # the true one, then others that fit the view
    MOST_DECISIONS = MOST_TO_DRAW + 1  # with an exchange
    HIGH_QUINTE_OPTION = 1, OVERTAKE_OPTION = 2, REPEAT_OPTION = 4, MONDOUBLEAU_OPTION = 8, OPTION_SETS = 16

cdef const float STUDIED_SHARE = 0.4  # of decisions, for the player
cdef const float GUESSED_SHARE = 0.025  # of decisions, for the belief
cdef const float VARIANT_SHARE = 0.25  # of deals, whose options are drawn at random
cdef const float STRAY_SHARE = 0.04  # of moves, played at random so that the critic knows bad moves too
cdef const float TRACE_DECAY = 0.6  # the lambda of TD(lambda)
cdef const float STUDY_TEMPERATURE = 0.02
cdef const float STUDY_FLOOR = 0.1  # of the weight, spread over all moves alike

cdef struct Example:
    Inputs inputs
    float targets[OUTPUTS]

cdef struct MoveExample:
    int rows[MOVE_FEATURES]
    int decision  # its place among the player's examples
    float advantage
    float weight

cdef struct Step:
    bint is_reversed  # the critic's example takes the other side
    int margin
    Prospect before  # for the learner, or seat 0 of two, if the best move had been played
    bint strayed

cdef struct SelfPlay:
    const Mind* learner
    const Mind* opponent  # or NULL
    Persona persona  # the opponent's
    float studied_share, variant_share
    float temperature
    Dice dice
    Example* player
    Example* critic
    Example* belief
    MoveExample* move_examples
    Memories* memories  # in a league: one for each group of the belief's examples
    int player_count, critic_count, belief_count, move_count


cdef int sample_move(const Opinion* opinion, float temperature, Dice* dice) noexcept nogil:
    cdef float shares[MOST_MOVES]
    cdef float left = roll_fraction(dice)
    cdef int index
    soften(opinion, temperature, shares)
    for index in range(opinion.count):
        left -= shares[index]
        if left < 0:
            return index
    return opinion.count - 1


cdef int explore(SelfPlay* run, const Opinion* opinion, Step* step) noexcept nogil:
    cdef bint is_random = roll_fraction(&run.dice) < STRAY_SHARE
    cdef int chosen = roll_below(&run.dice, opinion.count) if is_random else sample_move(
        opinion, run.temperature, &run.dice
    )
    step.strayed |= opinion.advantages[opinion.best] - opinion.advantages[chosen] > run.temperature
    return chosen


cdef void start_deal(SelfPlay* run, State* state, int seats) noexcept nogil:
    cdef int options = roll_below(&run.dice, OPTION_SETS)
    if roll_fraction(&run.dice) >= run.variant_share:
        options = 0
    state.rules.quinte = HIGH_QUINTE if options & HIGH_QUINTE_OPTION else LOW_QUINTE
    state.rules.always_overtake, state.rules.repeat = options & OVERTAKE_OPTION != 0, options & REPEAT_OPTION != 0
    state.rules.reply_fixes_trumps = False
    deal_cards(state, seats, options & MONDOUBLEAU_OPTION, &run.dice)


cdef void play_deal(SelfPlay* run, int opponent_seat) noexcept nogil:
    cdef State state, child
    cdef Step steps[MOST_DECISIONS + 1]
    cdef Opinion opinion
    cdef int chosen, move, length = 0
    cdef Example* examples = run.critic + run.critic_count
    cdef Prospect prospect
    start_deal(run, &state, 2)
    steps[0].strayed = False
    while to_draw(&state) and not is_over(&state):
        if chouine_marks(state.hands[mover(&state)], 2):
            play(&state, make_move(CHOUINE, 0))
            continue
        if mover(&state) == opponent_seat:
            play(&state, persona_move(&run.persona, run.opponent, &state))
            continue
        opinion = weigh_moves(run.learner, &state)
        if roll_fraction(&run.dice) < run.studied_share:
            teach_player(run, &state, &opinion, 0)
        if not run.opponent and roll_fraction(&run.dice) < GUESSED_SHARE:
            teach_belief(run, &state, LIKE_US)
        if not steps[length].strayed:
            prospect = judge_move(run.learner, &state, opinion.moves[opinion.best], 0)
            steps[length].before = for_other_seat(prospect) if mover(&state) else prospect
        chosen = explore(run, &opinion, &steps[length])
        child, move = state, opinion.moves[chosen]
        if kind_of(move) != EXCHANGE and describe_aftermath(&child, move, 0, &examples[length].inputs) != NOBODY:
            steps[length].is_reversed, steps[length].margin = mover(&child), margin_of(&child, mover(&child))
            length += 1
            steps[length].strayed = False
        play(&state, move)
    assign_credit(run, steps, length, final_prospect(&state, 0))


cdef void assign_credit(SelfPlay* run, const Step* steps, int length, Prospect end) noexcept nogil:
    """Carry a seat's result back along the deal, but not across a move that was known to be worse.

    A deal that ends in a chouine has no margin to learn from.
    """
    cdef Example* examples = run.critic + run.critic_count
    cdef Prospect result = steps[length].before if steps[length].strayed else end
    cdef Prospect target
    cdef float kept
    cdef int index
    for index in range(length - 1, -1, -1):
        target = for_other_seat(result) if steps[index].is_reversed else result
        examples[index].targets[0] = target.win
        examples[index].targets[1] = (target.margin - steps[index].margin) / POINTS_UNIT
        if end.margin in (CHOUINE_MARGIN, -CHOUINE_MARGIN):
            examples[index].targets[1] = NAN
        kept = 0 if steps[index].strayed else TRACE_DECAY
        result.win = kept * result.win + (1 - kept) * steps[index].before.win
        result.margin = kept * result.margin + (1 - kept) * steps[index].before.margin
    run.critic_count += length


cdef void teach_player(SelfPlay* run, const State* state, const Opinion* opinion, int casual) noexcept nogil:
    """The critic values every move, so the player learns from all of them at once."""
    cdef Example* example = run.player + run.player_count
    cdef MoveExample* lesson
    cdef Prospect prospect
    cdef float shares[MOST_MOVES]
    cdef int index
    describe_view(state, casual, &example.inputs)
    soften(opinion, STUDY_TEMPERATURE, shares)
    for index in range(opinion.count):
        prospect = judge_move(run.learner, state, opinion.moves[index], casual)
        lesson = run.move_examples + run.move_count + index
        describe_move(state, opinion.moves[index], lesson.rows)
        lesson.decision, lesson.advantage = run.player_count, worth(prospect) / ADVANTAGE_UNIT
        lesson.weight = (1 - STUDY_FLOOR) * shares[index] + STUDY_FLOOR / opinion.count
        if index == opinion.best:
            example.targets[0], example.targets[1] = prospect.win, 0
    run.player_count += 1
    run.move_count += opinion.count


cdef void teach_belief(SelfPlay* run, const State* state, int style) noexcept nogil:
    cdef Cards hand = state.hands[1 - mover(state)], known = hand & state.shown, pool
    cdef Cards unseen = ~(state.hands[mover(state)] | known | state.played | on_table(state) | only(state.turn_up))
    cdef Example* example
    cdef int index, hidden = count_bits(hand ^ known)
    for index in range(CANDIDATE_HANDS):
        example = run.belief + run.belief_count + index
        describe(state, hand, phase_of(state), &example.inputs)
        example.targets[0], example.targets[1] = index == 0, style
        pool = unseen
        hand = known | take_any(&pool, hidden, &run.dice)
    run.belief_count += CANDIDATE_HANDS


cdef void play_deals(SelfPlay* run, int deals, uint64_t seed) noexcept nogil:
    cdef int deal
    run.persona.style, run.studied_share = LIKE_US, STUDIED_SHARE
    run.variant_share = 0 if run.opponent else VARIANT_SHARE
    for deal in range(deals):
        run.dice = dice_for(seed, deal)
        play_deal(run, deal % 2 if run.opponent else NOBODY)
