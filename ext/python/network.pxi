# The networks as Python sees them.

STYLE_NAMES = ("network", "quirky", "counter", "mimic", "thumb", "hoarder", "taker")
RULE_STYLE_NAMES = STYLE_NAMES[COUNTER:]
globals().update(STYLE_SHARES=STYLE_SHARES)
SHAPE = {
    "suit_features": SUIT_FEATURES, "deal_features": DEAL_FEATURES, "scalars": SCALARS,
    "move_features": MOVE_FEATURES, "position_rows": POSITION_ROWS, "move_rows": MOVE_ROWS,
    "width": WIDTH, "summary": SUMMARY, "outputs": OUTPUTS, "candidate_hands": CANDIDATE_HANDS,
    "past_rows": PAST_ROWS, "memories": MOST_MEMORIES, "styles": STYLES,
}


cdef bint all_finite(const uint8_t* source, size_t count, bint full_precision) noexcept nogil:
    """Infinity and NaN have every bit of their exponent set."""
    cdef uint32_t exponent = 0x7F800000 if full_precision else 0x7C00, bits
    cdef size_t index
    for index in range(count):
        if full_precision:
            memcpy(&bits, source + index * sizeof(float), sizeof(float))
        else:
            bits = source[2 * index + 1] << 8
        if bits & exponent == exponent:
            return False
    return True


@cython.final
cdef class Weights:
    """The fields of Brain in order, as little-endian 16-bit floats or as this machine's 32-bit ones.

    Without the league's fields, those are zero and every opponent is taken for the network itself.
    """
    cdef Brain* brain

    def __cinit__(self, bytes data not None):
        cdef const uint8_t* source = data
        cdef size_t fewest = (sizeof(Mind) + sizeof(Network)) // sizeof(float), size = len(data)
        cdef size_t most = fewest + sizeof(League) // sizeof(float)
        cdef bint is_full = size in (4 * fewest, 4 * most)
        cdef size_t count = size // (4 if is_full else 2)
        if not is_full and size not in (2 * fewest, 2 * most):
            raise ValueError("these weights are not for this network")
        if not all_finite(source, count, is_full):
            raise FloatingPointError("some of these weights are not numbers")
        self.brain = <Brain*>reserve_pages(sizeof(Brain))
        if not self.brain:
            raise MemoryError("no memory for the network")
        self.brain.has_league = count == most
        if is_full:
            memcpy(self.brain, source, size)
        else:
            read_halves(source, <float*>self.brain, count)

    def __dealloc__(self):
        release_pages(self.brain, sizeof(Brain))


@cython.final
cdef class LearntHabits:
    """The weights for one number of seats, as this machine's 32-bit floats. With no data they are all zero."""

    cdef Habits habits, squares

    def __cinit__(self, bytes data=None):
        if data is not None:
            if <size_t>len(data) != sizeof(Habits):
                raise ValueError("these weights are not for these habits")
            memcpy(&self.habits, <const char*>data, sizeof(Habits))

    def data(self):
        return (<const char*>&self.habits)[:sizeof(Habits)]

    def learn(self, int seats, int deals, float rate, uint64_t seed):
        cdef Dice dice = dice_for(seed, 0)
        if not 2 < seats <= MOST_SEATS:
            raise ValueError("not three or four seats")
        with nogil:
            for _ in range(deals):
                learn_deal(&self.habits, &self.squares, seats, rate, &dice)


cdef Knowledge knowledge_of(learnt, int seats) except *:
    if learnt is None:
        raise TypeError("no weights")
    return Knowledge((<Weights?>learnt).brain, NULL) if seats == 2 else Knowledge(NULL, &(<LearntHabits?>learnt).habits)


cdef dict write_opinion(const Opinion* opinion):
    return {move_names[opinion.moves[index]]: opinion.advantages[index] for index in range(opinion.count)}


def first_impression(source, learnt, bint against_rules=False, hand=None):
    """With no search: the mover's winning chance, and each legal move's advantage. `hand` stands for its own."""
    cdef Position position
    cdef State* state = &position.state
    cdef Opinion opinion
    read_position(source, &position)
    cdef Knowledge knowledge = knowledge_of(learnt, state.seats)
    if hand is not None:
        state.hands[mover(state)] = read_cards(hand)
    if is_over(state) or hidden_in_hand(state, mover(state)):
        raise ValueError("not the turn of a known hand")
    if state.seats > 2:
        opinion = habit_opinion(knowledge.habits, state)
    else:
        against_rules &= knowledge.brain.has_league
        opinion = weigh_moves(&knowledge.brain.league.mind if against_rules else &knowledge.brain.own, state)
    return logistic(opinion.odds), write_opinion(&opinion)


def style_merits(source, style, Weights weights not None, seed=None):
    """Each legal move's merit to the typical player of a style, or with a seed to one of its cousins."""
    cdef Position position
    cdef Persona persona
    cdef Dice dice = dice_for(seed or 0, 0)
    read_turn(source, &position)
    if position.state.seats > 2:
        raise ValueError("styles are for two seats")
    if seed is None and style in RULE_STYLE_NAMES:
        typical_persona(STYLE_NAMES.index(style), &persona)
    else:
        draw_persona(STYLE_NAMES.index(style), &dice, &persona)
    cdef Opinion opinion = persona_opinion(&persona, &weights.brain.own, &position.state)
    return write_opinion(&opinion)


def seat_chances(source, learnt, int samples, uint64_t seed):
    cdef Position position
    cdef double chances[MOST_SEATS]
    cdef Fault fault
    read_position(source, &position)
    cdef Knowledge knowledge = knowledge_of(learnt, position.state.seats)
    with nogil:
        fault = onlooker_chances(knowledge, &position, max(samples, 1), seed, chances)
    refuse_if(fault)
    return tuple([chances[seat] for seat in range(position.state.seats)])


def chances_by_draw(source, move, int seat, Weights weights not None):
    """With two seats: the seat's chance after the move, for each rotation of the talon. The real order comes first."""
    cdef Position position
    cdef State world
    cdef int shift, place, number = move_numbers[move]
    read_open(source, &position)
    refuse_if(NO_FAULT if position.state.seats == 2 and is_legal(&position.state, number) else NOT_ON_OFFER)
    chances = []
    for shift in range(position.state.face_down):
        world = position.state
        for place in range(world.face_down):
            world.talon[(place + shift) % world.face_down] = position.state.talon[place]
        play(&world, number)
        chances.append(open_chance(weights.brain, &world, seat))
    return chances
