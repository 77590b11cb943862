# The ways in which the hidden cards may lie, each with its weight. World number n is always the same one.

cdef enum:
    MEAN_WEIGHT = 1 << 14  # of a listed world
    MOST_LISTED = 1 << 24  # beyond this the sums of a trial could overflow
    GOLDEN_THOUSANDTHS = 618

cdef uint64_t ROOT_OF_TWO = 0x6A09E667F3BCC909ULL  # its fraction: steps that keep out of time with the golden ratio's
cdef float LEAST_ODDS = -60  # as a logarithm, so that a weight is never zero
cdef float LEAST_WEIGHT = 0.002  # of the mean: no hand that fits the known cards is ruled out

cdef struct WorldSet:
    State state
    Cards pool  # the cards that it does not place
    int hidden  # how many of them the other seat holds
    Cards holds, lacks  # of the pool: surely among those, and surely not
    int brisques  # the fewest among those
    uint64_t seed
    bint is_equal  # whether the opponent plays on as the engine would, whatever its style so far
    int64_t listed  # the number of worlds, or 0 if they are drawn
    int64_t stride  # through the list, so that a run cut short is still a fair sample
    int hand_count
    Cards* hands
    double* weights  # once settled: running totals that end at 1
    float* styles  # STYLES for each hand: log-odds until settled, then running totals that end at 1
    float style_shares[STYLES]  # over all hands
    Memories memories
    double stock_noise  # what drawing the stock adds to a mean's variance, as 1 / samples
    double unevenness  # what the weights of listed worlds multiply that variance by


cdef int64_t common_divisor(int64_t one, int64_t other) noexcept nogil:
    return common_divisor(other, one % other) if other else one


cdef int fitting_hands(const WorldSet* worlds) noexcept nogil:
    cdef Cards rest = worlds.pool & ~worlds.holds & ~worlds.lacks, brisques = in_every_suit(BRISQUES)
    cdef int gaps = worlds.hidden - count_bits(worlds.holds), taken, count = 0
    if worlds.holds & (worlds.lacks | ~worlds.pool):
        return 0
    for taken in range(max(worlds.brisques - count_bits(worlds.holds & brisques), 0), gaps + 1):
        count += hand_count(rest & brisques, taken) * hand_count(rest & ~brisques, gaps - taken)
    return count


cdef bint count_worlds(WorldSet* worlds, int most_hands, int64_t most_listed) noexcept nogil:
    """Given the state, size the stock of hands. Returns whether the hidden cards fill the gaps."""
    cdef const State* state = &worlds.state
    cdef int index, gaps = 0
    worlds.pool, worlds.hidden = unplaced_cards(state), hidden_in_hand(state, 1 - mover(state))
    if not 0 <= worlds.hidden <= HAND_SIZE:
        return False
    cdef double hands = fitting_hands(worlds), count = hands
    for index in range(state.face_down):
        if state.talon[index] == NO_CARD:
            gaps += 1
            count *= gaps
    worlds.listed = <int64_t>count if count <= min(most_listed, <int64_t>MOST_LISTED) else 0
    worlds.stride = worlds.listed * GOLDEN_THOUSANDTHS // 1000 + 1
    while common_divisor(worlds.stride, worlds.listed) > 1:
        worlds.stride += 1
    worlds.hand_count = <int>hands if worlds.listed or hands <= most_hands else most_hands
    worlds.stock_noise = worlds.hand_count < hands
    return count_bits(worlds.pool) == worlds.hidden + gaps


cdef void stock_hands(WorldSet* worlds) noexcept nogil:
    cdef Dice dice = dice_for(~worlds.seed, 0)
    cdef Cards pool, hand
    cdef int gaps = worlds.hidden - count_bits(worlds.holds), index = 0, tried = 0, style
    while index < worlds.hand_count:
        pool = worlds.pool & ~worlds.holds & ~worlds.lacks
        hand = worlds.holds | (take_any(&pool, gaps, &dice) if worlds.stock_noise else nth_hand(pool, gaps, tried))
        tried += 1
        if count_bits(hand & in_every_suit(BRISQUES)) >= worlds.brisques:
            worlds.hands[index] = hand
            for style in range(STYLES):
                worlds.styles[index * STYLES + style] = 0 if style == LIKE_US else -INFINITY
            index += 1


cdef void weigh_hands(WorldSet* worlds, const Brain* brain, int first, int count) noexcept nogil:
    cdef Cards known = worlds.state.hands[1 - mover(&worlds.state)]
    cdef Recollection past
    cdef float odds[STYLES]
    cdef int index
    add_past_rows(brain.league.past_rows[0], &worlds.memories, &past)
    for index in range(max(first, 0), min(first + count, worlds.hand_count)):
        judge_hand(brain, &worlds.state, &past, known | worlds.hands[index], odds)
        memcpy(worlds.styles + index * STYLES, odds, sizeof(float) * (STYLES if brain.has_league else 1))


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


cdef void settle_weights(WorldSet* worlds) noexcept nogil:
    cdef double top = -INFINITY, total = 0, running = 0, squares = 0, share
    cdef const float* styles
    cdef int index, style
    for index in range(worlds.hand_count * STYLES):
        top = max(top, worlds.styles[index])
    for index in range(worlds.hand_count):
        worlds.weights[index] = settle_styles(worlds.styles + index * STYLES, top)
        total += worlds.weights[index]
    for index in range(worlds.hand_count):
        share = (1 - LEAST_WEIGHT) * worlds.weights[index] / total + LEAST_WEIGHT / worlds.hand_count
        running, squares = running + share, squares + share * share
        worlds.weights[index], styles = running, worlds.styles + index * STYLES
        for style in range(STYLES):
            worlds.style_shares[style] += share * (styles[style] - (styles[style - 1] if style else 0))
    worlds.stock_noise *= squares
    worlds.unevenness = squares * worlds.hand_count if worlds.listed else 1


cdef inline double share_of(const WorldSet* worlds, int index) noexcept nogil:
    return worlds.weights[index] - (worlds.weights[index - 1] if index else 0)


cdef double chance_of_holding(const WorldSet* worlds, Cards cards, int least) noexcept nogil:
    cdef Cards known = worlds.state.hands[1 - mover(&worlds.state)]
    cdef double chance = 0
    cdef int index
    for index in range(worlds.hand_count):
        if count_bits((known | worlds.hands[index]) & cards) >= least:
            chance += share_of(worlds, index)
    return chance


cdef inline int64_t entry_of(const WorldSet* worlds, int64_t number) noexcept nogil:
    return number % worlds.listed * worlds.stride % worlds.listed if worlds.listed else 0


cdef inline int hand_of(const WorldSet* worlds, int64_t number) noexcept nogil:
    return entry_of(worlds, number) % worlds.hand_count if worlds.listed else draw_hand(worlds, number)


cdef void meet_opponent(
    const WorldSet* worlds, int64_t number, int meeting, int meetings, Persona* persona
) noexcept nogil:
    """One of several opponents for a world, spread evenly over the styles that fit its hand."""
    cdef const float* styles = worlds.styles + hand_of(worlds, number) * STYLES
    cdef Dice dice = dice_for(worlds.seed + 1, number * meetings + meeting)
    cdef Dice start = dice_for(~worlds.seed, 2)
    cdef float point = (meeting + ((roll(&start) + number * ROOT_OF_TWO) >> 40) / <float>(1 << 24)) / meetings
    cdef int style = 0
    while not worlds.is_equal and styles[style] < 1 and styles[style] <= point:
        style += 1
    draw_persona(style, &dice, persona)


cdef int64_t build_world(const WorldSet* worlds, int64_t number, State* world) noexcept nogil:
    """Write a world and return its weight."""
    cdef Dice dice = dice_for(worlds.seed, number)
    cdef int index = hand_of(worlds, number), place
    cdef int64_t order = entry_of(worlds, number) // worlds.hand_count
    cdef Cards pool = worlds.pool ^ worlds.hands[index]
    world[0] = worlds.state
    world.hands[1 - mover(world)] |= worlds.hands[index]
    if not worlds.listed:
        fill_talon(world, pool, &dice)
        return 1
    for place in range(world.face_down):
        if world.talon[place] == NO_CARD:
            world.talon[place] = take_nth(&pool, order % count_bits(pool))
            order //= count_bits(pool) + 1
    return lroundf(share_of(worlds, index) * worlds.hand_count * MEAN_WEIGHT)


cdef void play_in(const WorldSet* worlds, State* world, int move) noexcept nogil:
    """Of two unknown cards, a seat draws the same one whoever won the trick.

    Both orders are equally likely, so no mean changes. But two moves now meet the same luck, and the gap
    between them needs several times fewer worlds.
    """
    cdef const State* view = &worlds.state
    cdef int top = world.face_down - 1
    if not play_before_draw(world, move):
        return
    if world.leader != mover(view) and top and view.talon[top] == view.talon[top - 1] == NO_CARD:
        world.talon[top], world.talon[top - 1] = world.talon[top - 1], world.talon[top]
    draw(world)


cdef int draw_hand(const WorldSet* worlds, int64_t number) noexcept nogil:
    """Steps of the golden ratio cover the stock more evenly than chance would."""
    cdef Dice dice = dice_for(~worlds.seed, 1)
    cdef double point = ((roll(&dice) + <uint64_t>number * GOLDEN_RATIO) >> 11) / <double>(<uint64_t>1 << 53)
    cdef int low = 0, high = worlds.hand_count - 1, middle
    while low < high:
        middle = (low + high) // 2
        if worlds.weights[middle] <= point:
            low = middle + 1
        else:
            high = middle
    return low
