# The ways in which the hidden cards may lie, each with its weight. World number n is always the same one.
#
# Worlds come from a stock of holdings: all that fit, or some at random. Where the worlds are few they are listed
# instead, each once. The steps are open_worlds, stock_worlds, any weighing, and settle_worlds.

cdef enum:
    MEAN_WEIGHT = 1 << 14  # of a listed world
    MOST_LISTED = 1 << 24  # beyond this the sums of a pass could overflow
    MOST_HOLDINGS = 200000
    MOST_STOCKINGS = 1 << 24  # tries at drawing a holding, where nearly all fail
    GOLDEN_THOUSANDTHS = 618
    LIKELIHOOD = MOST_SEATS  # see `styles`

cdef const uint64_t ROOT_OF_TWO = 0x6A09E667F3BCC909ULL  # its fraction: steps out of time with the golden ratio's
cdef const float LEAST_ODDS = -60  # as a logarithm, so that a weight is never zero
cdef const double NO_LIKELIHOOD = 1e-70  # likewise
cdef const float LEAST_WEIGHT = 0.002  # of the mean: no hand that fits the known cards is ruled out
cdef const float READING_TRUST = 0.85  # the most that a portrait counts for, beside the belief network
cdef const float SOUND_ENOUGH = 1.2, LEANING = 3  # a portrait's soundness tells whether its player follows rules
cdef const float CASUAL_SHARE = 0.6  # with more than two seats: of strangers, before their cards tell
cdef const float LIKE_COMPANY = 0.7  # the share of tables where they are all of one kind

cdef struct Worlds:
    State state
    Portrait portrait
    Clues clues
    uint64_t seed
    int64_t listed  # the number of worlds, or 0 if they are drawn
    int64_t stride  # through the list, so that a run cut short is still a fair sample
    int count, wanted, tries
    Dice dice  # for the stock
    Holding* holdings
    double* weights  # once settled: running totals that end at 1
    # STYLES for each holding. With two seats, log-odds, and once settled running totals that end at 1. With more, the
    # chance that each seat is casual, and then the logarithm of the holding's likelihood.
    float* styles
    float style_shares[STYLES]  # over all holdings
    double stock_noise  # what drawing the stock adds to a mean's variance, as 1 / samples
    double unevenness  # what the weights of listed worlds multiply that variance by


cdef int64_t common_divisor(int64_t one, int64_t other) noexcept nogil:
    return common_divisor(other, one % other) if other else one


cdef inline int talon_index(const State* state, int step) noexcept nogil:
    """From the bottom up, but those that are never drawn last."""
    return (step + max(0, state.face_down - to_draw(state))) % state.face_down


cdef double talon_orders(const State* state) noexcept nogil:
    cdef double orders = 1
    cdef int step, gaps = hidden_in_talon(state)
    for step in range(min(state.face_down, to_draw(state))):
        if state.talon[talon_index(state, step)] == NO_CARD:
            orders, gaps = orders * gaps, gaps - 1
    return orders


cdef Fault open_worlds(
    Worlds* worlds, const Position* position, uint64_t seed, int most_holdings, int64_t most_listed
) noexcept nogil:
    """Whatever the fault, `close_worlds` must follow."""
    cdef double orders = talon_orders(&position.state)
    cdef int listable = <int>min(min(most_listed, <int64_t>MOST_LISTED) / orders, <double>MOST_HOLDINGS)
    cdef int index, capacity = max(most_holdings, listable)
    memset(worlds, 0, sizeof(Worlds))
    worlds.state, worlds.seed, worlds.dice = position.state, seed, dice_for(~seed, 0)
    gather_clues(position, &worlds.clues)
    worlds.holdings = <Holding*>malloc(capacity * sizeof(Holding))
    worlds.weights = <double*>malloc(capacity * sizeof(double))
    worlds.styles = <float*>malloc(capacity * STYLES * sizeof(float))
    if worlds.holdings == NULL or worlds.weights == NULL or worlds.styles == NULL:
        return NO_MEMORY
    worlds.wanted = worlds.count = list_holdings(&worlds.clues, worlds.holdings, capacity)
    if not worlds.count:
        return NO_HAND_FITS
    worlds.listed = <int64_t>(worlds.count * orders) if worlds.count <= listable else 0
    worlds.stride = worlds.listed * GOLDEN_THOUSANDTHS // 1000 + 1
    while worlds.listed and common_divisor(worlds.stride, worlds.listed) > 1:
        worlds.stride += 1
    if worlds.count > capacity:
        worlds.count, worlds.wanted, worlds.stock_noise = 0, most_holdings, 1
    for index in range(max(worlds.count, 1)):
        worlds.weights[index] = 1
    return NO_FAULT


cdef void close_worlds(Worlds* worlds) noexcept nogil:
    free(worlds.holdings)
    free(worlds.weights)
    free(worlds.styles)
    memset(worlds, 0, sizeof(Worlds))


cdef void stock_worlds(Worlds* worlds, int tries) noexcept nogil:
    """Call it until `count` is `wanted`. If every try fails, the first holding of the list is still there."""
    cdef Holding holding
    cdef double weight
    cdef int last = worlds.tries + tries
    while worlds.count < worlds.wanted and worlds.tries < last:
        weight = draw_holding(&worlds.clues, &holding, &worlds.dice)
        worlds.tries += 1
        if weight:
            worlds.holdings[worlds.count], worlds.weights[worlds.count] = holding, weight
            worlds.count += 1
    if worlds.tries >= MOST_STOCKINGS:
        worlds.count = worlds.wanted = max(worlds.count, 1)


cdef void weigh_alike(Worlds* worlds) noexcept nogil:
    cdef int index, style
    worlds.count = worlds.wanted = max(worlds.count, 1)
    for index in range(worlds.count):
        for style in range(STYLES):
            worlds.styles[index * STYLES + style] = (
                (0 if style == LIKE_US else -INFINITY) if worlds.state.seats == 2
                else CASUAL_SHARE if style < LIKELIHOOD else 0
            )


cdef void weigh_by_network(
    Worlds* worlds, const Brain* brain, const Recollection* past, int first, int end
) noexcept nogil:
    cdef int index, style, other = 1 - mover(&worlds.state)
    cdef float* odds
    for index in range(first, end):
        odds = worlds.styles + index * STYLES
        judge_hand(brain, &worlds.state, past, worlds.state.hands[other] | worlds.holdings[index].hands[other], odds)
        for style in range(STYLES if brain.has_league else 1, STYLES):
            odds[style] = -INFINITY


cdef void weigh_by_readings(Worlds* worlds, const Readers* readers) noexcept nogil:
    """One seat's few cards say little of its kind, so each also speaks for its company."""
    cdef double casual, sound, either, mixed, all_casual, all_sound, total
    cdef double[MOST_SEATS] casual_if_mixed
    cdef int index, seat
    cdef Cards hand
    for index in range(worlds.count):
        mixed, all_casual, all_sound = 1 - LIKE_COMPANY, LIKE_COMPANY * CASUAL_SHARE, LIKE_COMPANY * (1 - CASUAL_SHARE)
        for seat in range(worlds.state.seats):
            hand = worlds.state.hands[seat] | worlds.holdings[index].hands[seat]
            casual = hand_likelihood(&readers.latest[seat][1], hand) + NO_LIKELIHOOD
            sound = hand_likelihood(&readers.latest[seat][0], hand) + NO_LIKELIHOOD
            either = CASUAL_SHARE * casual + (1 - CASUAL_SHARE) * sound
            casual_if_mixed[seat] = CASUAL_SHARE * casual / either
            mixed, all_casual, all_sound = mixed * either, all_casual * casual, all_sound * sound
        total = mixed + all_casual + all_sound
        for seat in range(worlds.state.seats):
            worlds.styles[index * STYLES + seat] = <float>((mixed * casual_if_mixed[seat] + all_casual) / total)
        worlds.styles[index * STYLES + LIKELIHOOD] = <float>log(total)


cdef void weigh_by_portrait(Worlds* worlds, const Reading* reading) noexcept nogil:
    """Moves what the network thinks of any opponent towards what is known of this one. `reading` may be NULL."""
    cdef const Portrait* portrait = &worlds.portrait
    cdef float lean = portrait.trust * min(max(LEANING * (SOUND_ENOUGH - soundness_of(portrait)), -3), 3)
    cdef int index, style, other = 1 - mover(&worlds.state)
    cdef double total, shift
    cdef float* odds
    for index in range(worlds.count):
        odds, total, shift = worlds.styles + index * STYLES, NO_LIKELIHOOD, 0
        for style in range(STYLES):
            odds[style] += lean * follows_rules(style)
            total += STYLE_SHARES[style] * exp(odds[style])
        if reading:
            shift = hand_likelihood(reading, worlds.state.hands[other] | worlds.holdings[index].hands[other])
            shift = READING_TRUST * portrait.trust * log((shift + NO_LIKELIHOOD) / total)
        for style in range(STYLES):
            odds[style] += <float>shift


cdef double settle_styles(float* styles, float top) noexcept nogil:
    """Turn one hand's log-odds into running totals, and return the hand's weight."""
    cdef float total = 0
    cdef int style
    for style in range(STYLES):
        total += STYLE_SHARES[style] * expf(max(styles[style] - top, LEAST_ODDS if style == LIKE_US else -INFINITY))
        styles[style] = total
    for style in range(STYLES):
        styles[style] /= total
    return total


cdef void settle_worlds(Worlds* worlds) noexcept nogil:
    cdef double top = -INFINITY, total = 0, running = 0, squares = 0, share
    cdef bint is_duel = worlds.state.seats == 2
    cdef float* styles
    cdef int index, style
    for index in range(worlds.count * STYLES):
        top = max(top, worlds.styles[index]) if is_duel or index % STYLES == LIKELIHOOD else top
    for index in range(worlds.count):
        styles = worlds.styles + index * STYLES
        worlds.weights[index] *= settle_styles(styles, top) if is_duel else expf(styles[LIKELIHOOD] - top)
        total += worlds.weights[index]
    for index in range(worlds.count):
        share = (1 - LEAST_WEIGHT) * worlds.weights[index] / total + LEAST_WEIGHT / worlds.count
        running, squares = running + share, squares + share * share
        worlds.weights[index], styles = running, worlds.styles + index * STYLES
        for style in range(STYLES if is_duel else worlds.state.seats):
            worlds.style_shares[style] += share * (styles[style] - (styles[style - 1] if style and is_duel else 0))
    worlds.stock_noise *= squares
    worlds.unevenness = squares * worlds.count if worlds.listed else 1


cdef inline double share_of(const Worlds* worlds, int index) noexcept nogil:
    return worlds.weights[index] - (worlds.weights[index - 1] if index else 0)


cdef inline int64_t entry_of(const Worlds* worlds, int64_t number) noexcept nogil:
    return number % worlds.listed * worlds.stride % worlds.listed if worlds.listed else 0


cdef int holding_of(const Worlds* worlds, int64_t number) noexcept nogil:
    """Steps of the golden ratio cover the stock more evenly than chance would."""
    cdef Dice dice = dice_for(~worlds.seed, 1)
    cdef double point = ((roll(&dice) + spread_out(number)) >> 11) / <double>(<uint64_t>1 << 53)
    cdef int low = 0, high = worlds.count - 1, middle
    while low < high and not worlds.listed:
        middle = (low + high) // 2
        if worlds.weights[middle] <= point:
            low = middle + 1
        else:
            high = middle
    return entry_of(worlds, number) % worlds.count if worlds.listed else low


cdef void meet_rivals(const Worlds* worlds, int64_t number, int meeting, int meetings, Cast* cast) noexcept nogil:
    """For one of a world's meetings, spread evenly over the styles that fit its holding."""
    cdef const float* styles = worlds.styles + holding_of(worlds, number) * STYLES
    cdef Dice dice = dice_for(worlds.seed + 1, number * meetings + meeting), start = dice_for(~worlds.seed, 2)
    cdef float point = (meeting + ((roll(&start) + number * ROOT_OF_TWO) >> 40) / <float>(1 << 24)) / meetings
    cdef int seat, style = 0
    cast.luck = cast.casual = 0
    if worlds.state.seats > 2:
        for seat in range(worlds.state.seats):
            cast.casual |= (roll_fraction(&dice) < styles[seat] and not cast.is_equal and seat != cast.seat) << seat
        cast.luck = roll(&dice)
        return
    while not cast.is_equal and styles[style] < 1 and styles[style] <= point:
        style += 1
    draw_persona(style, &dice, &cast.opponent)
    if not cast.is_equal and roll_fraction(&dice) < worlds.portrait.trust:
        cast.opponent.portrait, cast.opponent.seed = &worlds.portrait, roll(&dice)


cdef int64_t build_world(const Worlds* worlds, int64_t number, State* world) noexcept nogil:
    """Write a world and return its weight."""
    cdef Dice dice = dice_for(worlds.seed, number)
    cdef int step, place, index = holding_of(worlds, number)
    cdef int64_t order = entry_of(worlds, number) // worlds.count
    world[0] = worlds.state
    give_holding(world, &worlds.holdings[index])
    cdef Cards pool = worlds.clues.pool & ~all_held(world)
    if not worlds.listed:
        fill_talon(world, pool, &dice)
        return 1
    for step in range(world.face_down):
        place = talon_index(world, step)
        if world.talon[place] == NO_CARD:
            world.talon[place] = take_nth(&pool, order % count_bits(pool))
            order //= count_bits(pool) + 1
    return lroundf(share_of(worlds, index) * worlds.count * MEAN_WEIGHT)


cdef inline void play_in(const State* view, State* world, int move) noexcept nogil:
    """Of the cards unknown in the view, a seat draws the same one whoever won the trick.

    All orders are equally likely, so no mean changes. But two moves now meet the same luck, and the gap
    between them needs several times fewer worlds.
    """
    cdef uint8_t drawn[MOST_SEATS]
    cdef int place, top = world.face_down - 1, count = world.seats
    if not play_before_draw(world, move):
        return
    for place in range(world.seats):
        if place > top or view.talon[top - place] != NO_CARD:
            count = 0
            break
        drawn[seat_after(mover(view), place, world.seats)] = world.talon[top - place]
    for place in range(count):
        world.talon[top - place] = drawn[seat_at(world, place)]
    draw(world)


cdef Fault open_even_worlds(
    Worlds* worlds, const Position* position, uint64_t seed, int most_holdings, int64_t most_listed
) noexcept nogil:
    """All the steps at once, where no holding is likelier than another."""
    cdef Fault fault = open_worlds(worlds, position, seed, most_holdings, most_listed)
    if not fault:
        stock_worlds(worlds, MOST_STOCKINGS)
        weigh_alike(worlds)
        settle_worlds(worlds)
    return fault
