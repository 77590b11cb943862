# What one seat can force with open cards, if all the others play against it: alpha-beta on its final margin.
#
# For alpha < beta: a score at or below alpha is an upper bound on the true one, a score at or above beta is a lower
# bound, and a score between them is true. A chouine is exactly CHOUINE_VALUE. After an abort a score means nothing.
#
# The margin is taken over the best rival, so unlike with two seats it is no sum of what each trick brings: the gaps
# between the rivals are part of a position. An entry holds its whole key, and a table serves one seat of one deal.

cdef enum:
    GAP_BITS = 11

cdef struct PartyKey:
    Cards hands[MOST_SEATS]
    uint64_t story  # never 0

cdef struct PartyEntry:
    PartyKey key
    int16_t low, high  # less the margin so far, unless a chouine
    int16_t hint
    int16_t tricks_left

cdef struct PartySearch:
    PartyEntry* entries  # in pairs: the deepest, and the latest. NULL for a search without shortcuts
    int index_bits
    int seat
    Cards parted[MOST_TRICKS + 1]  # by draws left: cards that are drawn on the same trick as the next of their suit
    Cards never_drawn
    uint64_t nodes
    const Alarm* alarm
    bint aborted


cdef void begin_party_search(PartySearch* search, const Party* party, int seat, const Alarm* alarm) noexcept nogil:
    """Ready to search this party, or any that follows from it. The entries are left as they are."""
    cdef int draws, place, count = draws_left(party)
    cdef Cards drawn
    search.seat, search.alarm, search.nodes, search.aborted = seat, alarm, 0, False
    search.parted[0] = search.never_drawn = 0
    for place in range(party.seats * count, party.face_down):
        search.never_drawn |= only(party_next_draw(party, place))
    for draws in range(1, count + 1):
        drawn = 0
        for place in range(party.seats):
            drawn |= only(party_next_draw(party, party.seats * (count - draws) + place))
        drawn &= ~only(party.turn_up)
        search.parted[draws] = search.parted[draws - 1] | drawn & drawn >> 1


cdef inline int most_to_come(const Party* party, Cards live, Cards couples, int trentes) noexcept nogil:
    """The most that one seat can still score. `couples` has the queen of each mariage that may yet be made."""
    cdef int points = total_points(live) + LAST_TRICK + COMBINATION_POINTS[MARIAGE] * count_bits(couples)
    if couples & (~0U if party.trump == NO_SUIT else in_suit(WHOLE_SUIT, party.trump)):
        points += COMBINATION_POINTS[MARIAGE]
    if trentes and tricks_left(party) >= SMALL_HAND and count_bits(live & in_every_suit(BRISQUES)) >= SMALL_HAND:
        points += TRENTE_POINTS
    return points


cdef inline void bound_party(const PartySearch* search, const Party* party, int* low, int* high) noexcept nogil:
    """At the start of a trick, what the points and announcements that are left allow."""
    cdef int seat, margin = party_margin(party, search.seat)
    cdef Cards live = ~(party.played | search.never_drawn | (0 if draws_left(party) else only(party.turn_up)))
    cdef Cards held = 0, reach, mine = 0, theirs = 0, my_chouines = 0, their_chouines = 0
    cdef Cards together = ~search.parted[draws_left(party)]
    for seat in range(party.seats):
        held |= party.hands[seat]
    for seat in range(party.seats):
        reach = party.hands[seat] | live & ~held
        if seat == search.seat:
            mine, my_chouines = reach & reach >> 1, small_chouine_marks(reach)
        else:
            theirs, their_chouines = theirs | reach & reach >> 1, their_chouines | small_chouine_marks(reach)
    mine, theirs = mine & together & in_every_suit(1 << QUEEN), theirs & together & in_every_suit(1 << QUEEN)
    together &= together >> 1
    low[0] = margin - most_to_come(party, live, theirs, True)
    high[0] = margin + most_to_come(party, live, mine, not party.trentes >> search.seat & 1)
    if their_chouines & together:
        low[0] = -CHOUINE_VALUE
    if my_chouines & together:
        high[0] = CHOUINE_VALUE


cdef inline PartyKey party_key(const Party* party, int seat) noexcept nogil:
    """Within one deal the talon follows from the tricks left, and the turn-up is the first one or the seven."""
    cdef PartyKey key
    cdef int other, top = party.points[best_rival(party, seat)]
    key.story = ((tricks_left(party) + 1) * (NO_CARD + 1) + party.turn_up) * (NO_SUIT + 1) + party.trump
    key.story = (key.story * MOST_SEATS + party.leader) << MOST_SEATS | party.trentes
    for other in range(MOST_SEATS):
        key.hands[other] = party.hands[other]
        if other != seat and other < party.seats:
            key.story = key.story << GAP_BITS | <uint64_t>min(top - party.points[other], (1 << GAP_BITS) - 1)
    return key


cdef inline bint is_same_key(const PartyKey* one, const PartyKey* other) noexcept nogil:
    return (
        one.story == other.story and one.hands[0] == other.hands[0] and one.hands[1] == other.hands[1]
        and one.hands[2] == other.hands[2] and one.hands[3] == other.hands[3]
    )


cdef inline PartyEntry* entry_pair(const PartySearch* search, const PartyKey* key) noexcept nogil:
    cdef uint64_t mixed = key.story * GOLDEN_RATIO
    cdef int seat
    for seat in range(MOST_SEATS):
        mixed = (mixed ^ mixed >> 32 ^ key.hands[seat]) * GOLDEN_RATIO
    return search.entries + 2 * (mixed >> (64 - search.index_bits))


cdef inline int shifted(int score, int points) noexcept nogil:
    return score if score == CHOUINE_VALUE or score == -CHOUINE_VALUE else score + points


cdef int search_party(PartySearch* search, const Party* party, int alpha, int beta) noexcept nogil:
    """The start of a trick goes to the bounds first, then to the table, and only then to a search."""
    cdef int low, high, way, score, margin, hint = -1
    cdef PartyKey key
    cdef PartyEntry* pair
    if party_is_over(party):
        return party_value(party, search.seat)
    if party.laid or search.entries == NULL or tricks_left(party) == 1:
        return search_party_moves(search, party, &hint, alpha, beta)
    bound_party(search, party, &low, &high)
    if low >= beta or high <= alpha:
        return low if low >= beta else high
    key, margin = party_key(party, search.seat), party_margin(party, search.seat)
    pair = entry_pair(search, &key)
    for way in range(2):
        if is_same_key(&pair[way].key, &key):
            low, high = max(low, shifted(pair[way].low, margin)), min(high, shifted(pair[way].high, margin))
            hint = pair[way].hint
    if low >= beta or low == high or high <= alpha:
        return high if high <= alpha else low
    score = search_party_moves(search, party, &hint, alpha, beta)
    if not search.aborted:
        low, high = max(low, score) if score > alpha else low, min(high, score) if score < beta else high
        way = pair.tricks_left > tricks_left(party)
        pair[way].key, pair[way].hint, pair[way].tricks_left = key, hint, tricks_left(party)
        pair[way].low, pair[way].high = shifted(low, -margin), shifted(high, -margin)
    return score


cdef inline int promise_of(const PartySearch* search, const Party* party, int move) noexcept nogil:
    """The rivals feed whoever of them holds the trick, and starve the seat."""
    cdef int merit = party_thumb_merit(party, move), card = card_of(move), holder, place
    if party_mover(party) == search.seat or not party.laid or would_take(party, card):
        return merit
    holder = seat_at(party, taking_place(party.trick, party.laid, party.trump))
    place = (search.seat - party.leader + party.seats) % party.seats
    return merit + 4 * card_points(card) * (holder == best_rival(party, search.seat) and place < party.laid)


cdef inline int list_party_choices(const PartySearch* search, const Party* party, int hint, int* moves) noexcept nogil:
    """The most promising first. Points never harm their side, so silence is tried only where it leaves trumps open."""
    cdef int legal[MOST_PARTY_MOVES]
    cdef int promises[MOST_PARTY_MOVES]
    cdef int index, place, promise, count = 0, total = list_party_moves(party, legal)
    cdef bint may_skip = search.entries != NULL and party.trump != NO_SUIT
    if total == 1:
        moves[0] = legal[0]
        return 1
    for index in range(total):
        if may_skip and index and kind_of(legal[index - 1]) in (MARIAGE, TRENTE):  # its silent twin
            continue
        promise = CARDLESS_MERIT * TRENTE if legal[index] == hint else promise_of(search, party, legal[index])
        place, count = count, count + 1
        while place and promises[place - 1] < promise:
            moves[place], promises[place] = moves[place - 1], promises[place - 1]
            place -= 1
        moves[place], promises[place] = legal[index], promise
    return count


cdef int search_party_moves(PartySearch* search, const Party* party, int* hint, int alpha, int beta) noexcept nogil:
    cdef int moves[MOST_PARTY_MOVES]
    cdef Party child
    cdef bint is_own = party_mover(party) == search.seat
    cdef int index, score, best = -CHOUINE_VALUE - 1 if is_own else CHOUINE_VALUE + 1
    search.nodes += 1
    if not search.nodes % NODES_BETWEEN_POLLS and is_ringing(search.alarm):
        search.aborted = True
    for index in range(list_party_choices(search, party, hint[0], moves)):
        child = party[0]
        party_play(&child, moves[index])
        score = search_party(search, &child, alpha, beta)
        if search.aborted:
            return 0
        best = max(best, score) if is_own else min(best, score)
        if is_own and score > alpha:
            alpha, hint[0] = score, moves[index]
        if not is_own and score < beta:
            beta, hint[0] = score, moves[index]
        if alpha >= beta:
            break
    return best
