# The determinised search: every move is scored on the same worlds.
#
# The network and an opponent play a world, each from its own view, until `horizon` cards are left to draw, and
# alpha-beta solves the rest. If that is more than `depth` cards away, the critic values the world at that depth.
# With a network and the last draw as horizon, that trick is played with hidden cards too.

cdef enum:
    MOST_TURNS = 2 * MOST_MOVES  # every move, without an exchange and after one
    LONGEST_LINE = DECK_SIZE + 1  # with an exchange
    WHOLE = 1 << 12  # a winning chance of 1 in the tallies, whose integer sums are the same in any order
    LAST_MEETINGS = 4  # with strangers, for each world at the last draw
    TABLED_FROM = 6  # cards to draw: a smaller solve takes less time than clearing a table

cdef struct Contest:  # between the turns of one position
    const WorldSet* worlds
    const Brain* brain  # or NULL, where the horizon is already reached
    int horizon, depth, count
    int moves[MOST_TURNS]  # the last of each turn
    bint after_exchange[MOST_TURNS]
    bint dropped[MOST_TURNS]

cdef struct Sums:
    int64_t samples, nodes, weight
    int64_t wins[MOST_TURNS]
    int64_t products[MOST_TURNS][MOST_TURNS]
    int64_t margins[MOST_TURNS]
    int64_t margin_weights[MOST_TURNS]  # of the worlds that end on points

cdef struct Verdict:
    Prospect prospect
    bint chouine


cdef int solve_world(Search* search, const State* state, int seat, int guess) noexcept nogil:
    """With a table, null windows that close in on the value cost less than one wide window."""
    cdef int low = -CHOUINE_VALUE, high = CHOUINE_VALUE, score, goal = guess
    if search.table == NULL:
        return search_state(search, state, seat, low, high)
    while low < high and not search.aborted:
        score = search_state(search, state, seat, goal - 1, goal)
        if score >= goal:
            low = score
        else:
            high = score
        goal = next_goal(low, high, guess)
    return low


cdef Verdict play_out(
    const Contest* contest, const Match* match, Search* search, const State* world, int turn, int guess
) noexcept nogil:
    """The league's critic knows only what follows a move of its own player."""
    cdef State state = world[0]
    cdef int seat = mover(world), move = contest.moves[turn], cards_left = contest.depth, value
    cdef Prospect prospect
    cdef bint can_judge
    if contest.after_exchange[turn]:
        play(&state, make_move(EXCHANGE, 0))
    while True:
        can_judge = kind_of(move) != CHOUINE and (mover(&state) == seat or not follows_rules(match.opponent.style))
        if cards_left <= 0 and can_judge and to_draw(&state) > contest.horizon:
            prospect = judge_move(mind_against(contest.brain, match.opponent.style), &state, move)
            if mover(&state) != seat:
                prospect = for_other_seat(prospect)
            return Verdict(prospect, chouine_marks(state.hands[1 - mover(&state)]) != 0)
        play_in(contest.worlds, &state, move)
        cards_left -= kind_of(move) != EXCHANGE
        if is_over(&state) or to_draw(&state) <= contest.horizon:
            value = solve_world(search, &state, seat, guess)
            prospect = prospect_of(value)
            if contest.brain != NULL and to_draw(&state):
                prospect.win = last_draw_chance(match, &state, prospect.win)
            return Verdict(prospect, is_chouine(value))
        move = move_in(match, &state)


cdef void judge_turns(
    const Contest* contest, int64_t number, Search* search, const State* world, Verdict* verdicts
) noexcept nogil:
    """At the last draw nearly all the doubt is about the opponent, so each world meets several."""
    cdef Match match
    cdef Verdict verdict
    cdef int counts[MOST_TURNS]  # of the meetings that end on points
    cdef int meetings = 1, meeting, turn, guess = 0
    match.brain, match.seat = contest.brain, mover(world)
    match.is_equal, match.is_at_last_draw = contest.worlds.is_equal, to_draw(world) == LAST_DRAW
    if match.is_at_last_draw and contest.brain != NULL and not match.is_equal:
        meetings = LAST_MEETINGS
    for turn in range(contest.count):
        verdicts[turn], counts[turn] = Verdict(Prospect(0, 0), True), 0
    for meeting in range(meetings):
        meet_opponent(contest.worlds, number, meeting, meetings, &match.opponent)
        for turn in range(contest.count):
            if not contest.dropped[turn]:
                verdict = play_out(contest, &match, search, world, turn, guess)
                guess = <int>verdict.prospect.margin
                verdicts[turn].prospect.win += verdict.prospect.win / meetings
                if not verdict.chouine:
                    verdicts[turn].prospect.margin += verdict.prospect.margin
                    verdicts[turn].chouine, counts[turn] = False, counts[turn] + 1
    for turn in range(contest.count):
        verdicts[turn].prospect.margin /= max(counts[turn], 1)


cdef bint score_world(
    const Contest* contest, int64_t number, Table* table, const Alarm* alarm, Sums* sums
) noexcept nogil:
    cdef State world
    cdef Search search
    cdef Verdict verdicts[MOST_TURNS]
    cdef int64_t wins[MOST_TURNS]
    cdef int64_t weight = build_world(contest.worlds, number, &world)
    cdef int one, other
    if is_ringing(alarm):
        return False
    if table:
        clear_table(table)
    begin_search(&search, &world, table)
    search.alarm = alarm
    judge_turns(contest, number, &search, &world, verdicts)
    for one in range(contest.count):
        wins[one] = <int64_t>(WHOLE * verdicts[one].prospect.win + 0.5)
    sums.nodes += search.nodes
    if search.aborted:
        return False
    sums.samples += 1
    sums.weight += weight
    for one in range(contest.count):
        sums.wins[one] += weight * wins[one]
        if not verdicts[one].chouine:
            sums.margins[one] += weight * lroundf(verdicts[one].prospect.margin)
            sums.margin_weights[one] += weight
        for other in range(contest.count):
            sums.products[one][other] += weight * wins[one] * wins[other]
    return True


cdef void score_worlds(
    const Contest* contest, int64_t first, int count, Table* table, const Alarm* alarm, Sums* sums
) noexcept nogil:
    """Write the sums of these worlds, less any that the alarm cuts short."""
    cdef int64_t number
    memset(sums, 0, sizeof(Sums))
    for number in range(first, first + count):
        if not score_world(contest, number, table if contest.horizon >= TABLED_FROM else NULL, alarm, sums):
            break


cdef void add_sums(Sums* total, const Sums* part) noexcept nogil:
    cdef size_t word
    for word in range(sizeof(Sums) // sizeof(int64_t)):
        (<int64_t*>total)[word] += (<const int64_t*>part)[word]


cdef int best_open_move(const State* state) noexcept nogil:
    cdef int moves[MOST_MOVES]
    cdef float values[MOST_MOVES]
    cdef int index, count = list_moves(state, moves)
    cdef State child
    for index in range(count):
        child = state[0]
        play(&child, moves[index])
        values[index] = endgame_value(&child, mover(state), CHOUINE_VALUE)
    return moves[index_of_best(values, count)]


cdef int finish_world(
    const WorldSet* worlds, const Match* match, State* world, int given, int* seats, int* moves
) noexcept nogil:
    """Play the moves given, go on as the match does and then exactly, and return the length of the line."""
    cdef int length = 0
    while not is_over(world) and length < LONGEST_LINE:
        if length >= given:
            moves[length] = move_in(match, world) if to_draw(world) else best_open_move(world)
        seats[length] = mover(world)
        play_in(worlds, world, moves[length])
        length += 1
    return length
