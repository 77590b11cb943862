# Turns the totals of the passes over the worlds into ranked turns, each with its error.
# The prior and each pass in turn are what the next pass has to overturn.

cdef enum:
    NO_TURN = -1
    MOST_PASSES = 2
    DECIDING_WORLDS = 500  # if more than these agree on the winner, only points are left to play for

cdef const double Z95 = 1.96, TAU = 6.283185307179586
cdef const double CONTRARY_WORLD = 0.25  # the variance of an imagined world, so that a few unanimous ones leave doubt
cdef const double PRIOR_ERROR_GROWTH = 0.2  # of the gap: the network is vaguer about bad moves
cdef const double CAUTION = 2  # the networks' worst errors far exceed their usual ones, and a dropped turn is gone
cdef const double NEGLIGIBLE_REGRET = 3e-5  # in winning chance
# With more than two seats a searched move beats the network's by nearly a point in a hundred. Equals would search too,
# and in a playout they do not. This is what that is worth, as log-odds.
cdef const double RIVALS_SEARCH = 0.055
cdef const double TIE = 1e-3  # of a playout's winning chance: points rank the turns that this leaves level

cdef struct Sums:  # whole numbers, which are the same in any order
    int64_t samples, weight
    int64_t wins[MOST_TURNS]
    int64_t products[MOST_TURNS][MOST_TURNS]
    int64_t margins[MOST_TURNS]
    int64_t margin_weights[MOST_TURNS]  # of the worlds that end on points
    double bias

cdef struct Prior:
    uint32_t judged  # a bit for each turn on which the network has an opinion
    double chances[MOST_TURNS]
    double gap_error, level_error
    int outdone_by[MOST_TURNS]  # a turn that this one may not outrank, or NO_TURN

cdef struct Tally:
    Contest contest
    bint has_prior
    Prior prior
    Sums passes[MOST_PASSES]

cdef struct Guess:
    double mean, variance

cdef struct Score:
    int turn
    double win, margin  # the margin is NAN if the turn ends in a chouine in every world


cdef inline int whole_win(const Tally* tally) noexcept nogil:
    """A winning chance of 1 in the sums, which a void deal splits evenly."""
    return 4096 - 4096 % tally.contest.worlds.state.seats


cdef void add_world(const Tally* tally, Sums* sums, const Verdict* verdicts, int64_t weight) noexcept nogil:
    cdef int64_t wins[MOST_TURNS]
    cdef int one, other, count = tally.contest.turns.count
    sums.samples, sums.weight = sums.samples + 1, sums.weight + weight
    for one in range(count):
        wins[one] = <int64_t>(whole_win(tally) * verdicts[one].prospect.win + 0.5)
        sums.wins[one] += weight * wins[one]
        if not verdicts[one].lacks_margin:
            sums.margins[one] += weight * lroundf(verdicts[one].prospect.margin)
            sums.margin_weights[one] += weight
        for other in range(one + 1):
            sums.products[one][other] += weight * wins[one] * wins[other]


cdef inline bint has_bit(uint32_t turns, int turn) noexcept nogil:
    return turn != NO_TURN and turns >> turn & 1


cdef inline int better_of(const Tally* tally, int turn) noexcept nogil:
    cdef int better = tally.prior.outdone_by[turn] if tally.has_prior else NO_TURN
    return better if has_bit(tally.contest.alive, turn) and has_bit(tally.contest.alive, better) else NO_TURN


cdef inline double rounded(double value, double scale) noexcept nogil:
    return nearbyint(value * scale) / scale


cdef inline bint is_whole_list(const Tally* tally, const Sums* sums) noexcept nogil:
    return sums.samples != 0 and sums.samples == tally.contest.worlds.listed


cdef int passes_read(const Tally* tally, const Sums** read) noexcept nogil:
    """Part of a list adds nothing to the whole of it: the worlds that it lacks may weigh most."""
    cdef bint has_whole = is_whole_list(tally, &tally.passes[0]) or is_whole_list(tally, &tally.passes[1])
    cdef int index, count = 0
    for index in range(MOST_PASSES):
        read[count] = &tally.passes[index]
        count += is_whole_list(tally, read[count]) if has_whole else read[count].samples != 0
    return count


cdef inline double mean_win(const Tally* tally, const Sums* sums, int turn) noexcept nogil:
    return sums.wins[turn] / <double>max(sums.weight, 1) / whole_win(tally)


cdef inline double covariance(const Tally* tally, const Sums* sums, int one, int other) noexcept nogil:
    cdef double scale = <double>max(sums.weight, 1) * whole_win(tally) * whole_win(tally)
    cdef double mean_product = sums.products[max(one, other)][min(one, other)] / scale
    return mean_product - mean_win(tally, sums, one) * mean_win(tally, sums, other)


cdef Guess read_pass(const Tally* tally, const Sums* sums, int one, int other) noexcept nogil:
    """A turn's winning chance, less the other's if there is one, and its variance between worlds."""
    cdef double mean = mean_win(tally, sums, one), spread = covariance(tally, sums, one, one)
    if other != NO_TURN:
        mean -= mean_win(tally, sums, other)
        spread += covariance(tally, sums, other, other) - 2 * covariance(tally, sums, one, other)
    return Guess(mean, max(spread, 0) + CONTRARY_WORLD * tally.contest.worlds.unevenness / sums.samples)


cdef Guess prior_guess(const Tally* tally, int one, int other, double caution) noexcept nogil:
    cdef const Prior* prior = &tally.prior
    cdef double gap
    if tally.has_prior and has_bit(prior.judged, one) and has_bit(prior.judged, other):
        gap = prior.chances[one] - prior.chances[other]
        return Guess(gap, caution * caution * (square(prior.gap_error) + square(PRIOR_ERROR_GROWTH * gap)))
    if tally.has_prior and other == NO_TURN and count_bits(prior.judged) == tally.contest.turns.count:
        return Guess(prior.chances[one], square(prior.level_error))  # the network knows of no chouine
    return Guess(0, INFINITY)


cdef inline double square(double value) noexcept nogil:
    return value * value


cdef Guess guess_at(const Tally* tally, int one, int other, double caution) noexcept nogil:
    """The prior and the passes each count in inverse proportion to their variance."""
    cdef const Worlds* worlds = tally.contest.worlds
    cdef const Sums* read[MOST_PASSES]
    cdef Guess found, guess = prior_guess(tally, one, other, caution)
    cdef double unseen, noise, trust, stock_noise = 0
    cdef int index
    if one == other:
        return Guess(0, 0)
    for index in range(passes_read(tally, read)):
        found = read_pass(tally, read[index], one, other)
        # All passes draw on one stock. The first has the least other noise, so it shows best what that costs.
        stock_noise = stock_noise if index else worlds.stock_noise * found.variance
        unseen = 1 - <double>read[index].samples / worlds.listed if worlds.listed else 1
        noise = found.variance * unseen * worlds.unevenness / read[index].samples + stock_noise
        trust = 1 / (1 + noise / guess.variance) if guess.variance else not noise
        guess.mean += trust * (found.mean - guess.mean)
        guess.variance = trust * noise + found.variance * square(caution * read[index].bias)
    return guess


cdef double half_width(const Tally* tally, int one, int other) noexcept nogil:
    """Never 0 for a playout, which is never exact."""
    cdef const Sums* read[MOST_PASSES]
    cdef double variance = guess_at(tally, one, other, 1).variance
    cdef const Sums* last = read[passes_read(tally, read) - 1]
    if tally.has_prior and is_whole_list(tally, last):
        variance = max(variance, square(LISTED_BIAS) * read_pass(tally, last, one, other).variance)
    return rounded(clamped(Z95 * sqrt(variance), TIE if tally.has_prior else 0, 1), 1e4)


cdef void guess_wins(const Tally* tally, double* wins) noexcept nogil:
    """Gaps are known far better than chances, so each turn is placed by its gap to the network's favourite."""
    cdef uint32_t judged = tally.prior.judged & tally.contest.alive if tally.has_prior else 0
    cdef const double* chances = &tally.prior.chances[0]
    cdef int turn, favourite = NO_TURN
    for turn in range(tally.contest.turns.count):
        wins[turn] = guess_at(tally, turn, NO_TURN, 1).mean
        if has_bit(judged, turn) and (favourite == NO_TURN or chances[turn] > chances[favourite]):
            favourite = turn
    for turn in range(tally.contest.turns.count):
        if has_bit(judged, turn):
            wins[turn] = wins[favourite] + guess_at(tally, turn, favourite, 1).mean
    for turn in range(tally.contest.turns.count):
        if better_of(tally, turn) != NO_TURN:
            wins[turn] = min(wins[turn], wins[better_of(tally, turn)])


cdef double regret(double gap, double variance) noexcept nogil:
    """What knowing the truth would gain on average, for a turn that seems worse by this gap."""
    if not variance:
        return 0
    return sqrt(variance / TAU) * exp(-gap * gap / (2 * variance)) - gap * erfc(gap / sqrt(2 * variance)) / 2


cdef bint narrow_down(Tally* tally) noexcept nogil:
    """Drop the turns that can hardly gain anything over the best, and tell whether a choice is left."""
    cdef double wins[MOST_TURNS]
    cdef uint32_t dropped = 0, alive = tally.contest.alive
    cdef int turn, best = lowest_bit(alive), count = tally.contest.turns.count
    cdef bint has_rivals = False
    guess_wins(tally, wins)
    for turn in range(count):
        best = turn if has_bit(alive, turn) and wins[turn] > wins[best] else best
    for turn in range(count):
        if has_bit(alive, turn) and turn != best and better_of(tally, turn) == NO_TURN:
            if regret(wins[best] - wins[turn], guess_at(tally, turn, best, CAUTION).variance) > NEGLIGIBLE_REGRET:
                has_rivals = True
            elif wins[best] - wins[turn] > TIE:  # closer turns stay, for points to rank them
                dropped |= 1U << turn
    for turn in range(count):
        dropped |= <uint32_t>has_bit(dropped, better_of(tally, turn)) << turn
    tally.contest.alive &= ~dropped
    cdef bint is_decided = fabs(wins[best] - 0.5) > 0.5 - TIE
    return has_rivals and not (is_decided and tally.passes[0].samples + tally.passes[1].samples > DECIDING_WORLDS)


cdef inline double ranking_margin(Score score) noexcept nogil:
    return score.margin if not isnan(score.margin) else INFINITY if score.win >= 0.5 else -INFINITY


cdef inline bint outranks(Score one, Score other) noexcept nogil:
    return one.win > other.win or (one.win == other.win and ranking_margin(one) > ranking_margin(other))


cdef int rank_turns(const Tally* tally, const ScoreBounds* bounds, Score* ranked) noexcept nogil:
    """Those still alive, the best first, within their bounds. An outdone turn comes after its better."""
    cdef const Sums* read[MOST_PASSES]
    cdef double wins[MOST_TURNS]
    cdef Score scores[MOST_TURNS]
    cdef Score score
    cdef int step, turn, better, place, count = 0, turns = tally.contest.turns.count
    cdef const Sums* longest = read[passes_read(tally, read) - 1]
    longest = read[0] if read[0].samples > longest.samples else longest
    guess_wins(tally, wins)
    for turn in range(turns):
        if tally.has_prior and tally.contest.is_equal and tally.contest.worlds.state.seats > 2:
            wins[turn] -= RIVALS_SEARCH * wins[turn] * (1 - wins[turn])
        score.win = clamped(wins[turn], bounds[turn].least_win, bounds[turn].most_win)
        score.win = rounded(score.win, 1e3 if tally.has_prior else 1e6)
        score.margin = NAN if not longest.margin_weights[turn] else clamped(
            longest.margins[turn] / <double>longest.margin_weights[turn],
            bounds[turn].least_margin, bounds[turn].most_margin,
        )
        scores[turn] = score
    for step in range(2 * turns):
        turn, better = step % turns, better_of(tally, step % turns)
        if has_bit(tally.contest.alive, turn) and (better != NO_TURN) == (step >= turns):
            score = scores[better] if better != NO_TURN and outranks(scores[turn], scores[better]) else scores[turn]
            score.turn, place, count = turn, count, count + 1
            while place and outranks(score, ranked[place - 1]):
                ranked[place] = ranked[place - 1]
                place -= 1
            ranked[place] = score
    return count


cdef Turn best_turn(const Tally* tally) noexcept nogil:
    cdef ScoreBounds bounds[MOST_TURNS]
    cdef Score ranked[MOST_TURNS]
    cdef int turn
    for turn in range(tally.contest.turns.count):
        bounds[turn] = ScoreBounds(0, 1, -INFINITY, INFINITY)
    rank_turns(tally, bounds, ranked)
    return tally.contest.turns.at[ranked[0].turn]


cdef void value_turns(const Tally* tally, const Position* position, Analysis* analysis) noexcept nogil:
    """Within what the points allow. An exchange is worth what its best turn is."""
    cdef const Turns* turns = &tally.contest.turns
    cdef ScoreBounds bounds[MOST_TURNS]
    cdef Score ranked[MOST_TURNS]
    cdef Position after
    cdef MoveValue* value
    cdef uint32_t decided = 0
    cdef int index, turn, place
    for turn in range(turns.count):
        after = position[0]
        if turns.at[turn].exchanges:
            record_move(&after, make_move(EXCHANGE, 0))
        record_move(&after, turns.at[turn].move)
        bounds[turn] = bound_score(&after, analysis.player)
        decided |= <uint32_t>(bounds[turn].least_win == bounds[turn].most_win) << turn
    for index in range(rank_turns(tally, bounds, ranked)):
        turn = ranked[index].turn
        place = place_in(analysis, first_move(turns.at[turn]))
        value = &analysis.moves[place]
        if place == analysis.count:
            analysis.count, value[0] = place + 1, blank_value(turns.at[turn])
            value.win, value.margin = ranked[index].win, rounded(ranked[index].margin, 100)
            value.is_decided = has_bit(decided, turn)
            value.win_error = 0 if value.is_decided else half_width(tally, turn, NO_TURN)
            value.gap_error = 0 if not place or (value.is_decided and analysis.moves[0].is_decided) else half_width(
                tally, turn, ranked[0].turn
            )
        elif value.then == NO_MOVE and turns.at[turn].exchanges:
            value.then = turns.at[turn].move
