# The trick before the last draw, where the bare network errs most and few cards are hidden.
#
# The searching seat plays it as the engine would. The other is not taken for a copy of the network, whose every
# slip could be counted on: an equal plays it likewise, a stranger picks among the moves that look good,
# and sometimes both seats see everything.

cdef const float RAREST_HABIT = 0.1  # moves with a smaller share are not followed
cdef const float OPEN_SHARE = 0.3  # of the winning chance, taken from best play with open cards

cdef enum:
    ENDGAME_BITS = 7

cdef struct Endgame:
    uint64_t hands  # or 0
    int setting
    float outcome  # for seat 0

cdef struct Endgames:  # whoever draws the hidden card gets the same hand, wherever that card lay
    Endgame solved[1 << ENDGAME_BITS]
    Cards winners  # the cards that have won in other layouts
    Cards hard[2]  # for each seat: the hidden cards with which another move has lost


cdef inline float endgame_outcome(Endgames* endgames, const State* state) noexcept nogil:
    cdef uint64_t hands = <uint64_t>state.hands[0] << DECK_SIZE | state.hands[1]
    cdef int setting = ((margin_of(state, 0) * 2 + state.leader) * 8 + state.trump) * 2 * QUINTE_CLOSED + state.closed
    cdef Endgame* endgame = &endgames.solved[spread_out(hands + setting) >> (64 - ENDGAME_BITS)]
    if endgame.hands != hands or endgame.setting != setting:
        endgame.hands, endgame.setting, endgame.outcome = hands, setting, prospect_of(endgame_value(state, 0, 1)).win
    return endgame.outcome


cdef inline int last_promise(const Endgames* endgames, const State* state, int move) noexcept nogil:
    """Of winning, or of an endgame that recurs, as that of a reply that takes the trick does."""
    cdef int card = card_of(move), takes = state.laid and would_take(state, card)
    return (
        ANNOUNCEMENT_MERIT * (kind_of(move) != SILENT) + 50 * (endgames.winners >> card & 1) + 25 * takes
        - (0 if takes else card_points(card)) - TRUMP_WISH * (suit_of(card) == state.trump)
    )


cdef float open_outcome(Endgames* endgames, const State* state, int seat) noexcept nogil:
    cdef int moves[MOST_MOVES]
    cdef float promises[MOST_MOVES]
    cdef int index, count
    cdef float best = 0
    cdef State child
    if is_over(state):
        return prospect_of(final_value(state, seat)).win
    if not to_draw(state):
        return 1 - endgame_outcome(endgames, state) if seat else endgame_outcome(endgames, state)
    count = list_moves(state, moves)
    for index in range(count):
        promises[index] = last_promise(endgames, state, moves[index])
    for _ in range(count):
        index, child = index_of_best(promises, count), state[0]
        promises[index] = -INFINITY
        play(&child, moves[index])
        best = max(best, open_outcome(endgames, &child, mover(state)))
        if best == 1:
            endgames.winners = endgames.winners & ~state.hands[mover(state)] | only(card_of(moves[index]))
            break
    return best if seat == mover(state) else 1 - best


cdef float losses_after(Endgames* endgames, const State* state, int move, float enough) noexcept nogil:
    """The layouts of the cards hidden from the mover in which a move loses, counted until there are enough."""
    cdef int seat = mover(state), top = state.face_down - 1
    cdef Cards talon = only(state.talon[0]) | only(state.talon[top])
    cdef Cards hidden = state.hands[1 - seat] & ~state.shown | talon, bottoms = hidden, tops
    cdef State world
    cdef float loss, losses = 0
    cdef int bottom
    while bottoms and losses < enough:
        bottom = lowest_bit(bottoms & endgames.hard[seat] if bottoms & endgames.hard[seat] else bottoms)
        tops, bottoms = hidden ^ only(bottom) if top else only(bottom), bottoms ^ only(bottom)
        while tops and losses < enough:
            world = state[0]
            world.talon[0], world.talon[top] = bottom, lowest_bit(tops)
            world.hands[1 - seat] ^= talon ^ (only(world.talon[0]) | only(world.talon[top]))
            play(&world, move)
            loss = 1 - open_outcome(endgames, &world, seat)
            losses += loss
            endgames.hard[seat] |= only(bottom) if loss else 0
            tops = without_lowest(tops)
    return losses


cdef int safest_move(Endgames* endgames, const State* state, Opinion* opinion) noexcept nogil:
    """The move that loses in the fewest layouts; of several, the network's choice. Uses up the advantages."""
    cdef float losses, fewest = INFINITY
    cdef int index, best = 0
    for _ in range(opinion.count):
        index = index_of_best(opinion.advantages, opinion.count)
        opinion.advantages[index] = -INFINITY
        losses = losses_after(endgames, state, opinion.moves[index], fewest)
        if losses < fewest:
            best, fewest = index, losses
    return opinion.moves[best]


cdef void keep_safest(Endgames* endgames, const State* state, Opinion* opinion) noexcept nogil:
    """Leaves an advantage only to the moves that lose in the fewest layouts."""
    cdef float losses[MOST_MOVES]
    cdef float fewest = INFINITY
    cdef int index
    for index in range(opinion.count):
        losses[index] = losses_after(endgames, state, opinion.moves[index], INFINITY)
        fewest = min(fewest, losses[index])
    for index in range(opinion.count):
        if losses[index] > fewest:
            opinion.advantages[index] = -INFINITY
    opinion.best = index_of_best(opinion.advantages, opinion.count)


cdef float chance_against_habits(Endgames* endgames, const Cast* cast, const State* state) noexcept nogil:
    cdef float shares[MOST_MOVES]
    cdef float total = 0, followed = 0, least, proved
    cdef State child = state[0]
    cdef int index
    if is_over(state) or not to_draw(state):
        proved = open_outcome(endgames, state, cast.seat)
        return hope_against(cast.finisher, state, cast.seat) if cast.finisher and proved < 1 else proved
    cdef Opinion opinion = opinion_in(cast, state)
    if mover(state) == cast.seat or (cast.is_equal and not cast.is_at_last_draw):
        play(&child, safest_move(endgames, state, &opinion))
        return chance_against_habits(endgames, cast, &child)
    if cast.is_equal:
        keep_safest(endgames, state, &opinion)
    soften(&opinion, wavering_of(&cast.opponent), shares)
    least = min(RAREST_HABIT, shares[index_of_best(shares, opinion.count)])
    for index in range(opinion.count):
        if shares[index] >= least:
            child = state[0]
            play(&child, opinion.moves[index])
            total += shares[index] * chance_against_habits(endgames, cast, &child)
            followed += shares[index]
    return total / followed


cdef inline float last_draw_chance(const Cast* cast, const State* state) noexcept nogil:
    cdef Endgames endgames
    memset(&endgames, 0, sizeof(Endgames))
    cdef float open_chance = open_outcome(&endgames, state, cast.seat)
    return OPEN_SHARE * open_chance + (1 - OPEN_SHARE) * chance_against_habits(&endgames, cast, state)
