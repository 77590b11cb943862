# The ways in which the hidden cards of a party may lie. World number n is always the same one.

cdef enum:
    MOST_STOCKINGS = 1 << 24  # tries at drawing a layout, where nearly all fail

cdef float CASUAL_SHARE = 0.5  # of strangers, before their cards tell

cdef struct Clue:  # what is known of one seat's `?`
    Cards allowed
    int count
    int brisques  # at least so many, after a trente

cdef struct Holding:  # the `?` of every hand
    Cards hands[MOST_SEATS]
    float casual[MOST_SEATS]  # the chance that each seat plays by the rule of thumb, and not by the habits
    double weight  # a running total that ends at 1, once settled

cdef struct PartyWorlds:
    Party party
    Cards pool  # the cards that it does not place
    Clue clues[MOST_SEATS]
    uint64_t seed
    bint is_equal  # whether the rivals play on as the engine would
    Holding* stock
    int count, capacity
    bint is_complete  # the stock has every holding, once
    double stock_noise  # what drawing the stock adds to a mean's variance, as 1 / samples


cdef inline bint meets(const Clue* clue, Cards hand) noexcept nogil:
    return count_bits(hand & in_every_suit(BRISQUES)) >= clue.brisques


cdef inline bint leaves_enough(const PartyWorlds* worlds, int seat, Cards pool) noexcept nogil:
    """For the seats after this one. Without it, a listing may try millions of hands that leave a trente short."""
    cdef Cards brisques = pool & in_every_suit(BRISQUES)
    cdef const Clue* clue
    cdef int later, due = 0
    for later in range(seat + 1, worlds.party.seats):
        clue = &worlds.clues[later]
        due += clue.brisques
        if count_bits(pool & clue.allowed) < clue.count or count_bits(brisques & clue.allowed) < clue.brisques:
            return False
    return due <= count_bits(brisques)


cdef bint list_holdings(PartyWorlds* worlds, Holding* holding, int seat, Cards pool, Cards choices) noexcept nogil:
    """Stock every way to complete this seat from `choices`, and the next ones. False if there are too many."""
    cdef const Clue* clue = &worlds.clues[seat]
    cdef Cards card
    if not leaves_enough(worlds, seat, pool):
        return True
    if count_bits(holding.hands[seat]) < clue.count:
        while choices:
            card, choices = only(lowest_bit(choices)), without_lowest(choices)
            holding.hands[seat] ^= card
            if not list_holdings(worlds, holding, seat, pool ^ card, choices):
                return False
            holding.hands[seat] ^= card
        return True
    if not meets(clue, holding.hands[seat]):
        return True
    if seat + 1 < worlds.party.seats:
        return list_holdings(worlds, holding, seat + 1, pool, pool & worlds.clues[seat + 1].allowed)
    if worlds.count == worlds.capacity:
        return False
    worlds.stock[worlds.count] = holding[0]
    worlds.count += 1
    return True


cdef inline int draw_for_clue(const Clue* clue, Cards* pool, Cards* hand, Dice* dice) noexcept nogil:
    """Take any of the hands that fit, and return how many there were."""
    cdef Cards choices = pool[0] & clue.allowed
    cdef Cards brisques = choices & in_every_suit(BRISQUES if clue.brisques else 0), rest = choices ^ brisques
    cdef int ways[SMALL_HAND + 1]
    cdef int held, point, total = 0
    for held in range(clue.brisques, clue.count + 1):
        total += hand_count(brisques, held) * hand_count(rest, clue.count - held)
        ways[held] = total
    if total:
        held, point = clue.brisques, roll_below(dice, total)
        while ways[held] <= point:
            held += 1
        hand[0] = take_any(&brisques, held, dice)
        hand[0] |= take_any(&rest, clue.count - held, dice)
        pool[0] ^= hand[0]
    return total


cdef void stock_holdings(PartyWorlds* worlds) noexcept nogil:
    """All of them if they fit, or some at random. A seat's choice narrows the next one's: the weight mends that."""
    cdef Dice dice = dice_for(~worlds.seed, 0)
    cdef Holding holding
    cdef Cards pool
    cdef int seat
    memset(&holding, 0, sizeof(Holding))
    holding.weight, worlds.count = 1, 0
    for seat in range(MOST_SEATS):
        holding.casual[seat] = CASUAL_SHARE
    worlds.is_complete = list_holdings(worlds, &holding, 0, worlds.pool, worlds.pool & worlds.clues[0].allowed)
    if worlds.is_complete:
        return
    worlds.count = 0
    for _ in range(MOST_STOCKINGS):
        pool, holding.weight = worlds.pool, 1
        for seat in range(worlds.party.seats):
            holding.weight *= draw_for_clue(&worlds.clues[seat], &pool, &holding.hands[seat], &dice)
        if holding.weight:
            worlds.stock[worlds.count] = holding
            worlds.count += 1
        if worlds.count == worlds.capacity:
            return


cdef void weigh_holdings(
    PartyWorlds* worlds, const Habits* habits, int first_leader, bint had_trumps, const uint8_t* moves, int count
) noexcept nogil:
    """Favour the hands that would have played these cards. When a trente was made is not known, so none is read."""
    cdef const Party* now = &worlds.party
    cdef Party start = now[0]
    cdef Reading if_sound, if_casual
    cdef Holding* each
    cdef double casual, either
    cdef int seat, index
    start.leader, start.trump = first_leader, now.trump if had_trumps else NO_SUIT
    start.played = start.laid = start.tricks = 0
    if rank_of(start.turn_up) == SEVEN:
        start.turn_up = NO_CARD
    memset(start.points, 0, sizeof(start.points))
    for seat in range(now.seats):
        if seat == party_mover(now):
            continue
        read_seat(habits, start, moves, count, seat, worlds.pool | now.hands[seat], &if_sound)
        read_seat(NULL, start, moves, count, seat, worlds.pool | now.hands[seat], &if_casual)
        for index in range(worlds.count):
            each = &worlds.stock[index]
            casual = CASUAL_SHARE * hand_likelihood(&if_casual, now.hands[seat] | each.hands[seat])
            either = casual + (1 - CASUAL_SHARE) * hand_likelihood(&if_sound, now.hands[seat] | each.hands[seat])
            each.weight, each.casual[seat] = each.weight * either, casual / either


cdef void settle_holdings(PartyWorlds* worlds) noexcept nogil:
    cdef double total = 0, running = 0, squares = 0, share
    cdef int index
    for index in range(worlds.count):
        total += worlds.stock[index].weight
    for index in range(worlds.count):
        share = worlds.stock[index].weight / total
        running, squares = running + share, squares + share * share
        worlds.stock[index].weight = running
    worlds.stock_noise = 0 if worlds.is_complete else squares


cdef inline double holding_share(const PartyWorlds* worlds, int index) noexcept nogil:
    return worlds.stock[index].weight - (worlds.stock[index - 1].weight if index else 0)


cdef inline Cards give_holding(const PartyWorlds* worlds, int index, Party* world) noexcept nogil:
    """Write a world but for its talon, and return the cards left for that."""
    cdef Cards pool = worlds.pool
    cdef int seat
    world[0] = worlds.party
    for seat in range(world.seats):
        world.hands[seat] |= worlds.stock[index].hands[seat]
        pool ^= worlds.stock[index].hands[seat]
    return pool


cdef int draw_party_world(const PartyWorlds* worlds, int64_t number, Party* world) noexcept nogil:
    """Write a world and return a bit for each casual seat. Steps of the golden ratio cover the stock evenly."""
    cdef Dice dice = dice_for(~worlds.seed, 1)
    cdef double point = ldexpf(1, -53) * <double>((roll(&dice) + <uint64_t>number * GOLDEN_RATIO) >> 11)
    cdef int first = 0, step, seat, casual = 0, count = worlds.count
    while count > 1:
        step = count // 2
        first, count = first + step * (worlds.stock[first + step - 1].weight <= point), count - step
    dice = dice_for(worlds.seed, number)
    fill_party_talon(world, give_holding(worlds, first, world), &dice)
    for seat in range(world.seats):
        casual |= (roll_fraction(&dice) < worlds.stock[first].casual[seat]) << seat
    return casual


cdef double count_party_worlds(const PartyWorlds* worlds) noexcept nogil:
    """Of a complete stock. The cards that are never drawn have no order."""
    cdef const Party* party = &worlds.party
    cdef double count = worlds.count
    cdef int index, gaps = 0
    for index in range(party.face_down):
        if party.talon[index] == NO_CARD:
            gaps += 1
            count *= gaps if party.face_down - index <= party.seats * draws_left(party) else 1
    return count


cdef void nth_party_world(const PartyWorlds* worlds, int64_t number, Party* world) noexcept nogil:
    """Each world of a complete stock once, as the number goes up to their count."""
    cdef Cards pool = give_holding(worlds, number % worlds.count, world)
    cdef int64_t order = number // worlds.count
    cdef int index
    for index in range(world.face_down - 1, -1, -1):
        if world.talon[index] == NO_CARD:
            world.talon[index] = take_nth(&pool, order % count_bits(pool))
            order //= count_bits(pool) + 1
