# What earlier deals teach of one opponent: the tastes that best explain the cards that it played.
#
# Only the moves are read, which both seats saw. By the end of a deal they show all of the opponent's cards, though not
# when each was drawn. What is known is kept as a normal distribution, so a deal is read once and then forgotten.

cdef enum:
    MOST_DECISIONS_READ = MOST_TO_DRAW >> 1
    MOST_STUDIED_SETS = 4368  # over all of a deal's moves: five of the opponent's sixteen cards
    DRAW_ORDERS = 24  # that are sampled for a step
    FITTING_STEPS = 2

cdef const double SEEN_SHARE = 0.5  # of what the moves would tell if the hands were open
cdef const double MEMORY = 0.97  # of what was known, the share that outlasts one more deal
cdef const double CONSTANCY = 4  # the log-odds that the player of a deal is the player of the last

cdef struct Acquaintance:
    double deals  # that it rests on, less what has been forgotten
    double tastes[PORTRAIT_TRAITS]
    float precision[PORTRAIT_TRAITS][PORTRAIT_TRAITS]
    Finisher finisher

cdef struct Study:
    const Mind* mind
    Cards last_hand  # less a turn-up
    int count
    Recital recitals[MOST_DECISIONS_READ]  # before each of the opponent's moves
    Reading readings[MOST_DECISIONS_READ + 1]
    double room[MOST_STUDIED_SETS]
    float tastes[PORTRAIT_TRAITS]
    double slopes[PORTRAIT_TRAITS]
    double information[PORTRAIT_TRAITS][PORTRAIT_TRAITS]
    double doubt[PORTRAIT_TRAITS][PORTRAIT_TRAITS]  # of the tastes, with this deal
    Acquaintance stranger


cdef void invert(double (*matrix)[PORTRAIT_TRAITS]) noexcept nogil:
    """In place, by elimination. It is positive definite, so it needs no pivoting."""
    cdef double factor
    cdef int pivot, row, column
    for pivot in range(PORTRAIT_TRAITS):
        factor, matrix[pivot][pivot] = 1 / matrix[pivot][pivot], 1
        for column in range(PORTRAIT_TRAITS):
            matrix[pivot][column] *= factor
        for row in range(PORTRAIT_TRAITS):
            if row != pivot:
                factor, matrix[row][pivot] = matrix[row][pivot], 0
                for column in range(PORTRAIT_TRAITS):
                    matrix[row][column] -= factor * matrix[pivot][column]


cdef void meet_stranger(Acquaintance* known) noexcept nogil:
    cdef Taste tastes[PORTRAIT_TRAITS]
    cdef double doubt[PORTRAIT_TRAITS][PORTRAIT_TRAITS]
    cdef int one, other, trend
    describe_strangers(tastes)
    memset(known, 0, sizeof(Acquaintance))
    for one in range(PORTRAIT_TRAITS):
        for other in range(PORTRAIT_TRAITS):
            doubt[one][other] = <double>tastes[one].spread * tastes[one].spread if one == other else 0
            for trend in range(TRENDS):
                doubt[one][other] += <double>tastes[one].trends[trend] * tastes[other].trends[trend]
    invert(doubt)
    for one in range(PORTRAIT_TRAITS):
        known.tastes[one] = tastes[one].usual
        for other in range(PORTRAIT_TRAITS):
            known.precision[one][other] = <float>doubt[one][other]
    meet_finisher(&known.finisher)


cdef void begin_study(Study* study, const State* end, const History* history, int opponent) noexcept nogil:
    cdef Recital recital
    cdef Reading* reading = &study.readings[0]
    cdef double* room = &study.room[0]
    cdef int place
    begin_recital(&recital, end, history)
    study.count, study.last_hand, reading.size = 0, 0, -1
    while to_draw(&recital.state):
        if mover(&recital.state) == opponent:
            reading += 1
            prepare_reading(&recital, 0, reading)
            reading.kept, study.recitals[study.count] = room, recital
            room, study.count = room + sets_in(reading), study.count + 1
        recite_move(&recital)
    for place in range(recital.place, history.length):
        study.last_hand |= only(card_of(history.moves[place])) & reading.pool


cdef double read_deal(Study* study, const double* tastes) noexcept nogil:
    """Returns the logarithm of its likelihood."""
    cdef int index
    for index in range(PORTRAIT_TRAITS):
        study.tastes[index] = <float>tastes[index]
    for index in range(study.count):
        read_move(
            study.mind, study.tastes, &study.recitals[index], &study.readings[index], &study.readings[index + 1],
            0, MOST_STUDIED_SETS,
        )
    return log(hand_likelihood(&study.readings[study.count], study.last_hand) + 1e-300)


cdef Cards draw_kept(const Reading* reading, Cards hand, Dice* dice) noexcept nogil:
    """The cards of this hand that were there before the draw."""
    cdef double left = roll_fraction(dice) * hand_likelihood(reading, hand)
    cdef Cards kept = hand, rest = hand if count_bits(hand) > reading.size else 0
    while rest and left >= 0:
        kept, rest = hand ^ only(lowest_bit(rest)), without_lowest(rest)
        left -= kept_likelihood(reading, kept)
    return kept


cdef void learn_choice(Study* study, const Menu* menu, int place) noexcept nogil:
    """A choice that was probably a whim counts for little."""
    cdef double means[PORTRAIT_TRAITS]
    cdef double gap, weight = (1 - KNOWN_WHIM_SHARE) * menu.shares[place] / chance_of_choice(menu, place) / DRAW_ORDERS
    cdef int move, one, other
    for one in range(PORTRAIT_TRAITS):
        means[one] = 0
        for move in range(menu.cards.count):
            means[one] += menu.shares[move] * menu.traits[move][one]
        study.slopes[one] += weight * (menu.traits[place][one] - means[one])
    for move in range(menu.cards.count):
        for one in range(PORTRAIT_TRAITS):
            gap = weight * menu.shares[move] * (menu.traits[move][one] - means[one])
            for other in range(PORTRAIT_TRAITS if gap else 0):
                study.information[one][other] += gap * (menu.traits[move][other] - means[other])


cdef void sample_orders(Study* study, Dice* dice) noexcept nogil:
    """Of a deal that has been read: the slope of its likelihood, and how sharply that bends."""
    cdef State state
    cdef Menu menu
    cdef Cards hand
    cdef int index, move
    memset(study.slopes, 0, sizeof(study.slopes))
    memset(study.information, 0, sizeof(study.information))
    for _ in range(DRAW_ORDERS):
        hand = study.last_hand
        for index in range(study.count - 1, -1, -1):
            state, move = study.recitals[index].state, study.recitals[index].history.moves[study.recitals[index].place]
            hand = draw_kept(&study.readings[index + 1], hand, dice) | only(card_of(move))
            state.hands[mover(&state)] = hand
            read_menu(study.mind, study.tastes, &state, &menu)
            if place_on(&menu, move) >= 0:
                learn_choice(study, &menu, place_on(&menu, move))


cdef void step_tastes(Study* study, const Acquaintance* before, double* tastes) noexcept nogil:
    """Newton's step, cut short where it would change the odds of the deal's choices too much to be trusted."""
    cdef double[PORTRAIT_TRAITS] slopes, step
    cdef double change = 0
    cdef int one, other
    for one in range(PORTRAIT_TRAITS):
        slopes[one], step[one] = study.slopes[one], 0
        for other in range(PORTRAIT_TRAITS):
            study.doubt[one][other] = before.precision[one][other] + study.information[one][other]
            slopes[one] -= before.precision[one][other] * (tastes[other] - before.tastes[other])
    invert(study.doubt)
    for one in range(PORTRAIT_TRAITS):
        for other in range(PORTRAIT_TRAITS):
            step[one] += study.doubt[one][other] * slopes[other]
    for one in range(PORTRAIT_TRAITS):
        for other in range(PORTRAIT_TRAITS):
            change += step[one] * study.information[one][other] * step[other] / study.count
    for one in range(PORTRAIT_TRAITS):
        tastes[one] += step[one] / sqrt(1 + change)


cdef void forget_some(Study* study, Acquaintance* known) noexcept nogil:
    """The more so, the better a stranger explains this deal: people change their style."""
    cdef const Acquaintance* stranger = &study.stranger
    cdef int one, other
    meet_stranger(&study.stranger)
    cdef double evidence = read_deal(study, known.tastes) - read_deal(study, stranger.tastes)
    cdef double is_same = logistic(<float>(CONSTANCY + evidence))
    known.deals *= MEMORY * is_same
    forget_finisher(&known.finisher, <float>(MEMORY * is_same))
    for one in range(PORTRAIT_TRAITS):
        known.tastes[one] += (1 - is_same) * (stranger.tastes[one] - known.tastes[one])
        for other in range(PORTRAIT_TRAITS):
            known.precision[one][other] += <float>(1 - MEMORY * is_same) * (
                stranger.precision[one][other] - known.precision[one][other]
            )


cdef void learn_from_deal(Study* study, Acquaintance* known) noexcept nogil:
    cdef Dice dice = dice_for(study.last_hand, 0)
    cdef double tastes[PORTRAIT_TRAITS]
    cdef int one, other
    if known.deals:
        forget_some(study, known)
    memcpy(tastes, known.tastes, sizeof(tastes))
    for _ in range(FITTING_STEPS):
        read_deal(study, tastes)
        sample_orders(study, &dice)
        step_tastes(study, known, tastes)
    memcpy(known.tastes, tastes, sizeof(tastes))
    known.deals += 1
    for one in range(PORTRAIT_TRAITS):
        for other in range(PORTRAIT_TRAITS):
            known.precision[one][other] += <float>(SEEN_SHARE * study.information[one][other])


cdef void learn_from_endgame(Finisher* finisher, const State* end, const History* history, int opponent) noexcept nogil:
    cdef Recital recital
    cdef int place
    begin_recital(&recital, end, history)
    while to_draw(&recital.state):
        recite_move(&recital)
    for place in range(recital.place, history.length):
        recital.state.hands[history.seats[place]] |= only(card_of(history.moves[place]))
    while recital.place < history.length:
        if mover(&recital.state) == opponent:
            watch_finisher(finisher, &recital.state, history.moves[recital.place])
        recite_move(&recital)


cdef Fault study_deal(
    Acquaintance* known, const Brain* brain, const Position* start, const int* moves, int count, int opponent
) noexcept nogil:
    """Only a deal that is played from its first trick to its last teaches anything."""
    cdef Position position = start[0]
    cdef History history
    cdef Cards culprits
    cdef Fault fault = NO_FAULT if start.state.seats == 2 and 0 <= opponent < 2 else MALFORMED
    cdef int index
    begin_history(&history, &position.state)
    for index in range(0 if fault else count):
        if not is_over(&position.state):
            note_move(&history, &position.state, moves[index])
        fault = try_move(&position, moves[index], &culprits)
        if fault:
            return fault
    if fault or history.length < DECK_SIZE:
        return fault
    if not is_for(brain, &position.state):
        return NO_WEIGHTS
    cdef Study* study = <Study*>malloc(sizeof(Study))
    if study == NULL:
        return NO_MEMORY
    study.mind = &brain.own
    begin_study(study, &position.state, &history, opponent)
    learn_from_deal(study, known)
    free(study)
    learn_from_endgame(&known.finisher, &position.state, &history, opponent)
    return NO_FAULT


cdef void draw_portrait(const Acquaintance* known, Portrait* portrait) noexcept nogil:
    cdef int trait
    portrait.trust, portrait.finisher = <float>(known.deals / (known.deals + 1.5)), known.finisher
    for trait in range(PORTRAIT_TRAITS):
        portrait.tastes[trait] = <float>known.tastes[trait]
