# The determinised search: every turn is scored on the same worlds.
#
# The seats play a world, each from its own view, until `horizon` cards are left to draw, and the exact search solves
# the rest. If that is more than `depth` cards away, the critic values the world at that depth. With a network and the
# last draw as horizon, that trick is played with hidden cards too.

cdef enum:
    MOST_TURNS = 2 * MOST_MOVES  # every move, without an exchange and after one
    LONGEST_LINE = DECK_SIZE + 1  # with an exchange
    TO_THE_END = -1  # as a horizon
    WORLDS_A_MARGIN = 8  # in a careful last draw, where proving the margin costs several times what the winner does
    LAST_MEETINGS = 4  # with strangers, for each world at the last draw

cdef struct Turn:
    bint exchanges  # first
    int move  # which is an exchange that any move may follow, for a solver

cdef struct Turns:
    int count
    Turn at[MOST_TURNS]

cdef struct Contest:  # between the turns of one position
    const Worlds* worlds
    const Brain* brain  # or NULL, where the horizon is already reached
    Turns turns
    uint32_t alive  # a bit for each turn that is still scored
    int horizon, depth
    bint is_equal
    const Finisher* finisher  # or NULL

cdef struct Verdict:
    Prospect prospect
    bint lacks_margin  # after a chouine, or where it was not worked out

cdef struct Trails:  # of the turns tried in one world: two cards played in either order often lead to the same place
    int turn  # the one being tried
    uint64_t places[MOST_TURNS][DECK_SIZE >> 1]  # by the tricks left


cdef inline int joined_trail(Trails* trails, const State* state) noexcept nogil:
    """Before a trick: the earlier turn that came here too, or -1."""
    cdef uint64_t place = ((state.closed * 8 + state.trump) * MOST_SEATS + state.leader) * 64 + state.turn_up
    cdef int index, tricks = tricks_left(state)
    place = spread_out(place << DECK_SIZE | state.shown)
    for index in range(state.seats):
        place = spread_out(place ^ place >> 29) + (<uint64_t>state.hands[index] << DECK_SIZE | state.points[index])
    trails.places[trails.turn][tricks] = place
    for index in range(trails.turn):
        if trails.places[index][tricks] == place:
            return index
    return -1


cdef inline int first_move(Turn turn) noexcept nogil:
    return make_move(EXCHANGE, 0) if turn.exchanges else turn.move


cdef inline Verdict verdict_of(int value, int seats) noexcept nogil:
    cdef Verdict verdict = Verdict(prospect_of(value), is_chouine(value))
    verdict.prospect.win = verdict.prospect.win if value else <float>1 / seats
    return verdict


cdef Verdict play_out(
    const Contest* contest, const Cast* cast, Prover* prover, const State* world, Turn turn, int guess,
    bint wants_margin, Trails* trails, const Verdict* earlier,
) noexcept nogil:
    """The league's critic, and that for more seats, know only what follows a move of their own player."""
    cdef State state = world[0]
    cdef int seat = mover(world), joined, move = turn.move, cards_left = contest.depth
    cdef Verdict verdict = Verdict(Prospect(0, 0), True)
    if turn.exchanges:
        play(&state, make_move(EXCHANGE, 0))
    while True:
        if cards_left <= 0 and kind_of(move) != CHOUINE and to_draw(&state) > contest.horizon and (
            mover(&state) == seat or (state.seats == 2 and not follows_rules(cast.opponent.style))
        ):
            verdict.prospect = judge_move(mind_against(cast.brain, cast.opponent.style), &state, move, cast.casual)
            if mover(&state) != seat:
                verdict.prospect = for_other_seat(verdict.prospect)
            verdict.lacks_margin = state.seats == 2 and chouine_marks(state.hands[1 - mover(&state)], 2) != 0
            return verdict
        play_in(&contest.worlds.state, &state, move)
        cards_left -= kind_of(move) != EXCHANGE
        if is_over(&state):
            verdict = verdict_of(final_value(&state, seat), state.seats)
            if contest.horizon == TO_THE_END:
                verdict.prospect.win = share_of_deal(&state, seat)
            return verdict
        joined = -1 if state.laid or not has_card(move) else joined_trail(trails, &state)
        if joined >= 0:
            return earlier[joined]
        if to_draw(&state) <= contest.horizon:
            verdict.lacks_margin = cast.brain != NULL and to_draw(&state) and not wants_margin
            if not verdict.lacks_margin:
                verdict = verdict_of(solve_state(prover, &state, seat, guess), state.seats)
            if cast.brain != NULL and to_draw(&state):
                verdict.prospect.win = last_draw_chance(cast, &state)
            return verdict
        move = move_in(cast, &state)


cdef inline void cast_seats(const Contest* contest, Cast* cast) noexcept nogil:
    cast.brain, cast.is_equal, cast.opponent.style = contest.brain, contest.is_equal, LIKE_US
    cast.opponent.portrait, cast.finisher = NULL, contest.finisher
    cast.seat, cast.is_at_last_draw = mover(&contest.worlds.state), to_draw(&contest.worlds.state) == LAST_DRAW


cdef int64_t judge_world(const Contest* contest, int64_t number, Prover* prover, Verdict* verdicts) noexcept nogil:
    """Returns its weight. At the last draw nearly all the doubt is about the opponent, so a world meets several."""
    cdef State world
    cdef Cast cast
    cdef Trails trails
    cdef Verdict verdict
    cdef Verdict met[MOST_TURNS]
    cdef int counts[MOST_TURNS]  # of the meetings that end on points
    cdef int meeting, turn, guess = 0
    cdef int64_t weight = build_world(contest.worlds, number, &world)
    cast_seats(contest, &cast)
    cdef int meetings = LAST_MEETINGS if cast.is_at_last_draw and cast.brain != NULL and not cast.is_equal else 1
    cdef bint wants_margin = contest.worlds.listed or number % WORLDS_A_MARGIN == 0
    for turn in range(contest.turns.count):
        verdicts[turn], counts[turn] = Verdict(Prospect(0, 0), True), 0
    for meeting in range(meetings):
        meet_rivals(contest.worlds, number, meeting, meetings, &cast)
        memset(trails.places, 0, contest.turns.count * sizeof(trails.places[0]))
        for turn in range(contest.turns.count):
            if contest.alive >> turn & 1:
                trails.turn = turn
                verdict = play_out(
                    contest, &cast, prover, &world, contest.turns.at[turn], guess, wants_margin, &trails, met
                )
                met[turn], guess = verdict, <int>verdict.prospect.margin
                verdicts[turn].prospect.win += verdict.prospect.win / meetings
                if not verdict.lacks_margin:
                    verdicts[turn].prospect.margin += verdict.prospect.margin
                    verdicts[turn].lacks_margin, counts[turn] = False, counts[turn] + 1
    for turn in range(contest.turns.count):
        verdicts[turn].prospect.margin /= max(counts[turn], 1)
    return weight


cdef inline bint is_open_endgame(const State* state) noexcept nogil:
    """With more seats the endgame still hides cards, and a guarantee is no way to play against rivals."""
    return state.seats == 2 and not to_draw(state)


cdef int finish_world(
    const Contest* contest, int64_t number, Turn turn, State* world, int* seats, int* moves
) noexcept nogil:
    """Play the turn, and go on as in a playout and then exactly. Returns the length of the line."""
    cdef Cast cast
    cdef Opinion opinion
    cdef int length = 0
    build_world(contest.worlds, number, world)
    cast_seats(contest, &cast)
    meet_rivals(contest.worlds, number, 0, 1, &cast)
    while not is_over(world) and length < LONGEST_LINE:
        if length <= turn.exchanges:
            moves[length] = turn.move if length else first_move(turn)
        elif is_open_endgame(world):
            rate_exactly(world, &opinion)
            moves[length] = opinion.moves[opinion.best]
        else:
            moves[length] = move_in(&cast, world)
        seats[length] = mover(world)
        play_in(&contest.worlds.state, world, moves[length])
        length += 1
    return length
