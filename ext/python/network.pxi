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


cdef WeightsFile opened(bytes data) except *:
    cdef WeightsFile file
    refuse_if(open_weights(data, len(data), &file))
    return file


def decoded_weights(bytes data not None):
    """A file's numbers, as this machine's 32-bit floats."""
    cdef WeightsFile file = opened(data)
    cdef bytearray numbers = bytearray(file.count * sizeof(float))
    decode_weights(&file, 0, file.count, <float*><char*>numbers)
    return numbers


@cython.final
cdef class Weights:
    """From the bytes of a file, or from the numbers of a training."""
    cdef Brain* brain

    def __cinit__(self, bytes data=None, const float[::1] numbers=None):
        cdef WeightsFile file
        if data is not None:
            file = opened(data)
            self.brain = new_brain(&file, NULL, file.count)
        else:
            refuse_if(NO_FAULT if numbers is not None and is_size_of_brain(numbers.shape[0]) else WRONG_LENGTH)
            with nogil:
                self.brain = new_brain(NULL, &numbers[0], numbers.shape[0])
        refuse_if(NO_FAULT if self.brain else NO_MEMORY)

    def __dealloc__(self):
        free_brain(self.brain)

    @property
    def is_for_two(self):
        return self.brain.is_for_two


cdef const Brain* brain_for(Weights weights, const State* state) except NULL:
    refuse_if(NO_FAULT if weights is not None and is_for(weights.brain, state) else NO_WEIGHTS)
    return weights.brain


cdef dict write_opinion(const Opinion* opinion):
    return {move_names[opinion.moves[index]]: opinion.advantages[index] for index in range(opinion.count)}


def first_impression(source, Weights weights, bint against_rules=False, hand=None):
    """With no search: the mover's winning chance, and each legal move's advantage. `hand` stands for its own."""
    cdef Position position
    cdef State* state = &position.state
    cdef Opinion opinion
    read_position(source, &position)
    cdef const Brain* brain = brain_for(weights, state)
    if hand is not None:
        state.hands[mover(state)] = read_cards(hand)
    if is_over(state) or hidden_in_hand(state, mover(state)):
        raise ValueError("not the turn of a known hand")
    opinion = weigh_moves(&brain.league.mind if against_rules and brain.has_league else &brain.own, state)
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
    cdef Opinion opinion = persona_opinion(&persona, &brain_for(weights, &position.state).own, &position.state)
    return write_opinion(&opinion)


def seat_chances(source, Weights weights, int samples, uint64_t seed):
    cdef Position position
    cdef double chances[MOST_SEATS]
    cdef Fault fault
    read_position(source, &position)
    cdef const Brain* brain = brain_for(weights, &position.state)
    with nogil:
        fault = onlooker_chances(brain, &position, max(samples, 1), seed, chances)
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
        chances.append(open_chance(brain_for(weights, &world), &world, seat))
    return chances
