# Worlds played to their end by the habits, each seat for itself and from its own view.

cdef enum:
    MOST_PARTY_TURNS = 2 * MOST_PARTY_MOVES
    WHOLE_DEAL = 12  # a win in the tallies, which a void deal splits evenly between three or four

cdef float RIVAL_TEMPERATURE = 1.0

cdef struct Cast:  # how the seats of a playout play
    const Habits* habits
    int seat  # it follows its habits strictly; the others stray a little
    int casual  # a bit for each of those that plays by the rule of thumb
    const Party* view  # where the playout began: the cards of its talon that are named keep their order
    uint64_t luck  # the same for every move tried in a world
    bint is_equal  # whether the others play just as it does

cdef struct PartySums:
    int64_t samples, nodes
    int64_t wins[MOST_PARTY_TURNS]
    int64_t products[MOST_PARTY_TURNS][MOST_PARTY_TURNS]
    int64_t margins[MOST_PARTY_TURNS]
    int64_t on_points[MOST_PARTY_TURNS]  # the worlds that no chouine ends


cdef inline int deal_share(int value, const Party* end) noexcept nogil:
    """What a playout is worth to the seat with this final value."""
    return WHOLE_DEAL if value > 0 else WHOLE_DEAL // end.seats if party_winner(end) == NOBODY else 0


cdef inline void play_in_world(const Cast* cast, Party* world, int move) noexcept nogil:
    """Of unknown cards, a seat draws the same one whoever won the trick.

    All orders are equally likely, so no mean changes, but two moves now meet the same luck.
    """
    cdef uint8_t drawn[MOST_SEATS]
    cdef int place, top = world.face_down - 1, count = world.seats
    if not party_play_before_draw(world, move):
        return
    for place in range(count):
        if place > top or cast.view.talon[top - place] != NO_CARD:
            count = 0
            break
        drawn[place] = world.talon[top - place]
    for place in range(count):
        world.talon[top - place] = drawn[seat_at(world, place)]
    party_draw(world)


cdef inline int cast_move(const Cast* cast, const Party* world) noexcept nogil:
    cdef int seat = party_mover(world)
    cdef Dice dice = Dice(cast.luck + MOST_SEATS * world.tricks + seat)
    if seat == cast.seat or cast.is_equal:
        return habitual_move(cast.habits, world, 0, 0)
    if cast.casual >> seat & 1:
        return habitual_move(NULL, world, RIVAL_TEMPERATURE, roll_fraction(&dice))
    return habitual_move(cast.habits, world, RIVAL_TEMPERATURE, roll_fraction(&dice))


cdef void play_party_out(const Cast* cast, Party* world) noexcept nogil:
    while not party_is_over(world):
        play_in_world(cast, world, cast_move(cast, world))


cdef inline Cast cast_for(const PartyWorlds* worlds, const Habits* habits, int seat, int64_t number) noexcept nogil:
    return Cast(habits, seat, 0, &worlds.party, dice_for(worlds.seed + 1, number).state, worlds.is_equal)


cdef struct PartyContest:  # between the turns of one position
    const PartyWorlds* worlds
    const Habits* habits  # or NULL, to solve each world with open cards
    bint is_listed
    int count
    int moves[MOST_PARTY_TURNS]  # the last of each turn, or an exchange that any move may follow
    bint after_exchange[MOST_PARTY_TURNS]
    bint dropped[MOST_PARTY_TURNS]


cdef int solve_party(PartySearch* search, const Party* party, int guess) noexcept nogil:
    """Null windows that close in on the value."""
    cdef int low = -CHOUINE_VALUE, high = CHOUINE_VALUE, score, goal
    while low < high and not search.aborted:
        goal = next_goal(low, high, guess)
        score = search_party(search, party, goal - 1, goal)
        low, high = score if score >= goal else low, score if score < goal else high
    return low


cdef bint score_party_world(
    const PartyContest* contest, int64_t number, PartySearch* search, const Alarm* alarm, PartySums* sums
) noexcept nogil:
    cdef Party world, end
    cdef int values[MOST_PARTY_TURNS]
    cdef int wins[MOST_PARTY_TURNS]
    cdef int one, other, seat = party_mover(&contest.worlds.party)
    cdef Cast cast = cast_for(contest.worlds, contest.habits, seat, number)
    if contest.is_listed:
        nth_party_world(contest.worlds, number, &world)
    else:
        cast.casual = draw_party_world(contest.worlds, number, &world)
    if contest.habits == NULL:
        memset(search.entries, 0, 2 * sizeof(PartyEntry) << search.index_bits)
        begin_party_search(search, &world, seat, alarm)
    for one in range(contest.count):
        wins[one], values[one], end = 0, CHOUINE_VALUE, world
        if contest.dropped[one]:
            continue
        if contest.after_exchange[one]:
            party_play(&end, make_move(EXCHANGE, 0))
        if contest.habits == NULL:
            party_play(&end, contest.moves[one])
            values[one] = solve_party(search, &end, 0)
            wins[one] = WHOLE_DEAL * (values[one] > 0) + WHOLE_DEAL // end.seats * (values[one] == 0)
        else:
            play_in_world(&cast, &end, contest.moves[one])
            play_party_out(&cast, &end)
            values[one] = party_value(&end, seat)
            wins[one] = deal_share(values[one], &end)
    if contest.habits == NULL:
        sums.nodes += search.nodes
        if search.aborted:
            return False
    sums.samples += 1
    for one in range(contest.count):
        sums.wins[one] += wins[one]
        if -CHOUINE_VALUE < values[one] < CHOUINE_VALUE:
            sums.margins[one] += values[one]
            sums.on_points[one] += 1
        for other in range(contest.count):
            sums.products[one][other] += wins[one] * wins[other]
    return True
