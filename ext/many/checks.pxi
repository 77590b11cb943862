# What a party from outside is asked before it is used, the count that pins its rules, and a new deal.


cdef inline int party_hand_size(const Party* party, int seat) noexcept nogil:
    cdef int place = (seat - party.leader + party.seats) % party.seats
    return min(tricks_left(party), <int>SMALL_HAND) - (place < party.laid)


cdef inline int party_gaps(const Party* party, int seat) noexcept nogil:
    return party_hand_size(party, seat) - count_bits(party.hands[seat])


cdef bint party_is_within_bounds(const Party* party) noexcept nogil:
    """Whatever the numbers are, they must not lead the kernel outside its arrays. No array of cards is read."""
    cdef int seat
    if not (
        0 <= party.turn_up <= NO_CARD and 0 <= party.trump <= NO_SUIT and 0 <= party.leader < party.seats
        and NOBODY <= party.chouine_winner < party.seats and 0 <= party.trentes < 1 << party.seats
        and party.laid < party.seats and party.tricks * party.seats == count_bits(party.played)
        and party.face_down <= MOST_FACE_DOWN
        and party.face_down + (party.turn_up != NO_CARD) == party.seats * draws_left(party) + DECK_SIZE % party.seats
    ):
        return False
    for seat in range(party.seats):
        if party_gaps(party, seat) < 0 or not 0 <= party.points[seat] <= MOST_POINTS:
            return False
    return True


cdef Cards party_unplaced(const Party* party) noexcept nogil:
    cdef Cards placed = party.played | only(party.turn_up) | on_table(party)
    cdef int index
    for index in range(party.seats):
        placed |= party.hands[index]
    for index in range(party.face_down):
        placed |= only(party.talon[index])
    return ~placed


cdef bint is_party_move(const Party* party, int move) noexcept nogil:
    cdef int moves[MOST_PARTY_MOVES]
    cdef int index
    for index in range(list_party_moves(party, moves)):
        if moves[index] == move:
            return True
    return False


cdef uint64_t count_party_sequences(const Party* party, int depth) noexcept nogil:
    cdef int moves[MOST_PARTY_MOVES]
    cdef int index, count = list_party_moves(party, moves)
    cdef uint64_t total = 0
    cdef Party child
    if depth <= 1:
        return count if depth else 1
    for index in range(count):
        child = party[0]
        party_play(&child, moves[index])
        total += count_party_sequences(&child, depth - 1)
    return total


cdef void fill_party_talon(Party* party, Cards pool, Dice* dice) noexcept nogil:
    cdef uint8_t cards[DECK_SIZE]
    cdef int index, chosen, count = 0
    while pool:
        cards[count] = lowest_bit(pool)
        pool, count = without_lowest(pool), count + 1
    for index in range(party.face_down):
        if party.talon[index] == NO_CARD:
            chosen, count = roll_below(dice, count), count - 1
            party.talon[index], cards[chosen] = cards[chosen], cards[count]


cdef void deal_party(Party* party, int seats, bint mondoubleau, Dice* dice) noexcept nogil:
    """A new deal under the default options."""
    cdef Cards pool = ~0U
    cdef int seat
    memset(party, 0, sizeof(Party))
    party.seats, party.chouine_winner = seats, NOBODY
    for seat in range(seats):
        party.hands[seat] = take_any(&pool, SMALL_HAND, dice)
    party.turn_up = NO_CARD if mondoubleau else lowest_bit(take_any(&pool, 1, dice))
    party.trump, party.face_down = suit_of(party.turn_up), count_bits(pool)
    memset(party.talon, NO_CARD, party.face_down)
    fill_party_talon(party, pool, dice)
