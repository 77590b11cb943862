# The rules of Chouine, for two, three and four seats. Nothing else in the product states one.

# A move is DECK_SIZE * kind + card; an exchange and a chouine have no card.
cdef enum:
    SILENT, MARIAGE, TIERCE, QUARTERON, QUINTE, EXCHANGE, CHOUINE, TRENTE, KINDS

cdef enum:
    CARD_BITS = 5
    NO_MOVE = -1
    MOST_MOVES = 16
    MOST_SEATS = 4
    SMALL_HAND = 3  # with more than two seats
    MOST_TO_DRAW = DECK_SIZE - 2 * HAND_SIZE
    MOST_FACE_DOWN = DECK_SIZE - 3 * SMALL_HAND
    LAST_DRAW = 2  # cards to draw, with two seats
    NOBODY = -1
    LAST_TRICK = 10
    LOW_QUINTE = 50
    HIGH_QUINTE = 100
    TRENTE_POINTS = 30
    COURT = 1 << JACK | 1 << QUEEN | 1 << KING
    QUINTE_CLOSED = 1 << SUITS  # the bits below it are the suits that can no longer be announced
    ALL_CLOSED = 2 * QUINTE_CLOSED - 1  # with two seats
    TRENTE_CLOSED = 2 * QUINTE_CLOSED  # for seat 0; the others' bits follow
    CHOUINE_VALUE = 4000  # above every margin

cdef int[RANKS] RANK_POINTS
cdef int[QUINTE] COMBINATION_POINTS, COMBINATION_RANKS

cdef struct Rules:
    int quinte
    bint always_overtake
    bint repeat
    bint reply_fixes_trumps

cdef struct State:  # an unknown card is left out of a hand, and is NO_CARD in the talon
    int seats
    Cards hands[MOST_SEATS]
    Cards shown  # held cards that the other seats have seen
    Cards played  # cards of finished tricks
    int points[MOST_SEATS]
    uint8_t talon[MOST_FACE_DOWN + 1]  # the next draw is the last of the face_down cards
    uint8_t trick[MOST_SEATS]  # NO_CARD beyond those laid
    int laid
    int face_down
    int turn_up
    int trump  # NO_SUIT in Mondoubleau, until an announcement fixes it
    int leader
    int closed
    int chouine_winner
    Rules rules


cdef void tabulate_rules() noexcept nogil:
    cdef int[8] rank_points = [0, 0, 0, 2, 3, 4, 10, 11]
    cdef int[4] points = [0, 20, 30, 40]
    cdef int[4] ranks = [0, 1 << KING | 1 << QUEEN, COURT, COURT | 1 << ACE]
    memcpy(RANK_POINTS, rank_points, sizeof(RANK_POINTS))
    memcpy(COMBINATION_POINTS, points, sizeof(COMBINATION_POINTS))
    memcpy(COMBINATION_RANKS, ranks, sizeof(COMBINATION_RANKS))


cdef inline int make_move(int kind, int card) noexcept nogil:
    return kind << CARD_BITS | card


cdef inline int kind_of(int move) noexcept nogil:
    return move >> CARD_BITS


cdef inline int card_of(int move) noexcept nogil:
    return move & (DECK_SIZE - 1)


cdef inline bint has_card(int move) noexcept nogil:
    return kind_of(move) != EXCHANGE and kind_of(move) != CHOUINE


cdef inline int card_points(int card) noexcept nogil:
    return RANK_POINTS[rank_of(card)]


cdef inline int total_points(Cards cards) noexcept nogil:
    cdef int rank, total = 0
    for rank in range(JACK, RANKS):
        total += RANK_POINTS[rank] * count_bits(cards & in_every_suit(1 << rank))
    return total


cdef inline int full_hand(int seats) noexcept nogil:
    return HAND_SIZE if seats == 2 else SMALL_HAND


cdef inline int never_drawn(int seats) noexcept nogil:
    """Draws go on while there is a card for everyone."""
    return DECK_SIZE % 3 if seats == 3 else 0


cdef inline Cards takers(int holder, int trump) noexcept nogil:
    """The cards that win the trick from the one that holds it."""
    return above(holder) | (in_suit(WHOLE_SUIT, trump) if suit_of(holder) != trump else 0)


cdef inline int taking_place(const uint8_t* trick, int laid, int trump) noexcept nogil:
    """Which of these cards holds the trick."""
    cdef int place, best = 0
    for place in range(1, laid):
        if takers(trick[best], trump) & only(trick[place]):
            best = place
    return best


cdef inline Cards endgame_replies(Cards hand, int led, int trump, const Rules* rules) noexcept nogil:
    cdef Cards following = hand & in_suit(WHOLE_SUIT, suit_of(led))
    cdef Cards beating = following & ~1U << led & -<Cards>((suit_of(led) == trump) | (rules.always_overtake != 0))
    return or_else(or_else(beating, following), or_else(hand & in_suit(WHOLE_SUIT, trump), hand))


cdef inline bint is_suitless(int kind) noexcept nogil:
    """A whole hand of brisques."""
    return kind == QUINTE or kind == TRENTE


cdef inline bint is_at_table(int kind, int seats) noexcept nogil:
    return kind != TRENTE if seats == 2 else kind <= MARIAGE or kind >= EXCHANGE


cdef inline Cards combination(int kind, int suit) noexcept nogil:
    return in_suit(COMBINATION_RANKS[kind], suit)


cdef inline Cards made_from(int kind, int suit) noexcept nogil:
    return in_every_suit(BRISQUES) if is_suitless(kind) else combination(kind, suit)


cdef inline int largest_combination(Cards cards, int suit) noexcept nogil:
    """Each combination contains the smaller ones. SILENT if there is none."""
    cdef int kind = SILENT
    while kind < QUARTERON and not combination(kind + 1, suit) & ~cards:
        kind += 1
    return kind


cdef inline int largest_announcement(Cards hand, int card, int closed, int seats, int seat) noexcept nogil:
    cdef int kind = QUINTE if seats == 2 else TRENTE
    if count_bits(hand & in_every_suit(BRISQUES)) >= full_hand(seats) and not closed & closing_bit(kind, 0, seat):
        return kind
    if closed >> suit_of(card) & 1 or combination(MARIAGE, suit_of(card)) & ~hand:
        return SILENT
    kind = min(largest_combination(hand, suit_of(card)), QUARTERON if seats == 2 else MARIAGE)
    return kind if combination(kind, suit_of(card)) & only(card) else SILENT


cdef inline bint has_announcement(Cards hand, int seats) noexcept nogil:
    """Open or closed. Most hands have none, which this tells at once."""
    cdef Cards queens = hand & hand >> (KING - QUEEN) & in_every_suit(1 << QUEEN)
    return queens != 0 or count_bits(hand & in_every_suit(BRISQUES)) >= full_hand(seats)


cdef inline bint has_five_brisques(Cards cards) noexcept nogil:
    return count_bits(cards & in_every_suit(BRISQUES)) >= HAND_SIZE


cdef inline int announcement_points(int kind, int suit, int trump, const Rules* rules) noexcept nogil:
    if is_suitless(kind):
        return rules.quinte if kind == QUINTE else TRENTE_POINTS
    return COMBINATION_POINTS[kind] * (2 if suit == trump else 1)


cdef inline int closing_bit(int kind, int suit, int seat) noexcept nogil:
    """One announcement in each suit, one quinte in a deal, and one trente for each seat."""
    return QUINTE_CLOSED if kind == QUINTE else TRENTE_CLOSED << seat if kind == TRENTE else 1 << suit


cdef inline int closed_by(int kind, int suit, int seat, const Rules* rules) noexcept nogil:
    return 0 if kind == SILENT or (rules.repeat and not is_suitless(kind)) else closing_bit(kind, suit, seat)


cdef inline int trump_after(int kind, int suit, int trump, bint leading, const Rules* rules) noexcept nogil:
    """Trumps for this very trick, once the announcement has been scored."""
    cdef bint fixes = trump == NO_SUIT and MARIAGE <= kind <= QUARTERON and (leading or rules.reply_fixes_trumps)
    return suit if fixes else trump


cdef inline Cards chouine_cards(int suit, int seats) noexcept nogil:
    return in_suit(HONOURS if seats == 2 else COURT, suit)


cdef inline Cards chouine_marks(Cards cards, int seats) noexcept nogil:
    """The jack of each suit whose whole chouine is among the cards."""
    cdef Cards courts = cards & cards >> 1 & cards >> 2 & in_every_suit(1 << JACK)
    return courts & cards >> 3 & cards >> 4 if seats == 2 else courts


cdef inline bint defeats_claim(Cards hand, int trump, int seats) noexcept nogil:
    return chouine_marks(hand, seats) & in_suit(WHOLE_SUIT, trump) != 0


cdef inline Cards exchanged_cards(Cards hand, int turn_up, int trump) noexcept nogil:
    """While a draw remains: the two cards that an exchange swaps, or none if this hand cannot make one."""
    cdef Cards seven = hand & in_suit(1 << SEVEN, trump)
    return seven | only(turn_up) if seven and turn_up != NO_CARD else 0


cdef inline int seat_after(int seat, int steps, int seats) noexcept nogil:
    """Play goes round in seat order, and so do the draws, from the winner of the trick."""
    return seat + steps - seats if seat + steps >= seats else seat + steps


cdef inline int seat_at(const State* state, int place) noexcept nogil:
    """The seat that plays, or draws, after so many others."""
    return seat_after(state.leader, place, state.seats)


cdef inline int place_of_seat(const State* state, int seat) noexcept nogil:
    return seat_after(seat, state.seats - state.leader, state.seats)


cdef inline int mover(const State* state) noexcept nogil:
    return seat_at(state, state.laid)


cdef inline int led_card(const State* state) noexcept nogil:
    return state.trick[0]


cdef inline Cards on_table(const State* state) noexcept nogil:
    return only(state.trick[0]) | only(state.trick[1]) | only(state.trick[2]) | only(state.trick[3])


cdef inline Cards all_held(const State* state) noexcept nogil:
    return state.hands[0] | state.hands[1] | state.hands[2] | state.hands[3]


cdef inline int to_draw(const State* state) noexcept nogil:
    return state.face_down + (state.turn_up != NO_CARD) - never_drawn(state.seats)


cdef inline int tricks_left(const State* state) noexcept nogil:
    cdef int cards = count_bits(~state.played)
    return cards // 3 if state.seats == 3 else cards >> (state.seats >> 1)


cdef inline bint is_over(const State* state) noexcept nogil:
    return state.chouine_winner != NOBODY or count_bits(~state.played) < state.seats


cdef inline int best_rival(const State* state, int seat) noexcept nogil:
    cdef int other, best = seat == 0
    for other in range(best + 1, state.seats):
        if other != seat and state.points[other] > state.points[best]:
            best = other
    return best


cdef inline int margin_of(const State* state, int seat) noexcept nogil:
    return state.points[seat] - state.points[best_rival(state, seat)]


cdef inline int final_value(const State* state, int seat) noexcept nogil:
    if state.chouine_winner != NOBODY:
        return CHOUINE_VALUE if state.chouine_winner == seat else -CHOUINE_VALUE
    return margin_of(state, seat)


cdef inline int winner_of(const State* state) noexcept nogil:
    """NOBODY until the deal is over, and after a tie for first place."""
    cdef int seat
    for seat in range(state.seats if is_over(state) else 0):
        if final_value(state, seat) > 0:
            return seat
    return NOBODY


cdef inline Cards playable_cards(const State* state, Cards hand) noexcept nogil:
    if state.laid and not to_draw(state):
        return endgame_replies(hand, led_card(state), state.trump, &state.rules)
    return hand


cdef inline Cards exchange_of(const State* state, Cards hand) noexcept nogil:
    return exchanged_cards(hand, state.turn_up, state.trump) if to_draw(state) else 0


cdef inline int announcement_with(const State* state, int card) noexcept nogil:
    """The largest that the mover can make with this card."""
    return largest_announcement(state.hands[mover(state)], card, state.closed, state.seats, mover(state))


cdef int list_moves(const State* state, int* moves) noexcept nogil:
    """Write the legal moves and return their number. A chouine comes first."""
    cdef Cards hand = state.hands[mover(state)], playable = playable_cards(state, hand)
    cdef int count = 0, card, kind, largest
    cdef bint may_announce = has_announcement(hand, state.seats)
    if is_over(state):
        return 0
    if chouine_marks(hand, state.seats):
        moves[count] = make_move(CHOUINE, 0)
        count += 1
    if exchange_of(state, hand):
        moves[count] = make_move(EXCHANGE, 0)
        count += 1
    while playable:
        card, playable = lowest_bit(playable), without_lowest(playable)
        largest = announcement_with(state, card) if may_announce else SILENT
        for kind in range(largest, largest - 1 if is_suitless(largest) else SILENT, -1):
            if made_from(kind, suit_of(card)) & only(card):
                moves[count] = make_move(kind, card)
                count += 1
        moves[count] = make_move(SILENT, card)
        count += 1
    return count


cdef inline void play(State* state, int move) noexcept nogil:
    if play_before_draw(state, move):
        draw(state)


cdef inline bint play_before_draw(State* state, int move) noexcept nogil:
    """Make a legal move, and return whether a draw is now due."""
    cdef int seat = mover(state), kind = kind_of(move), card = card_of(move), other
    cdef Cards exchanged
    if kind == CHOUINE:
        state.chouine_winner = seat
        for other in range(state.seats):
            if defeats_claim(state.hands[other], state.trump, state.seats):
                state.chouine_winner = other
        return False
    if kind == EXCHANGE:
        exchanged = exchange_of(state, state.hands[seat])
        state.hands[seat] ^= exchanged
        state.shown = state.shown & ~exchanged | only(state.turn_up)
        state.turn_up = RANKS * state.trump + SEVEN
        return False
    if kind != SILENT:
        announce(state, seat, kind, suit_of(card))
    state.hands[seat] &= ~only(card)
    state.shown &= ~only(card)
    state.trick[state.laid] = card
    state.laid += 1
    if state.laid < state.seats:
        return False
    finish_trick(state)
    return to_draw(state) != 0


cdef inline void announce(State* state, int seat, int kind, int suit) noexcept nogil:
    state.points[seat] += announcement_points(kind, suit, state.trump, &state.rules)
    state.closed |= closed_by(kind, suit, seat, &state.rules)
    state.shown |= state.hands[seat] & made_from(kind, suit)
    state.trump = trump_after(kind, suit, state.trump, not state.laid, &state.rules)


cdef inline void finish_trick(State* state) noexcept nogil:
    cdef int place
    state.leader = seat_at(state, taking_place(state.trick, state.laid, state.trump))
    for place in range(state.laid):
        state.points[state.leader] += card_points(state.trick[place])
    state.played |= on_table(state)
    state.laid = 0
    memset(state.trick, NO_CARD, MOST_SEATS)
    if is_over(state):
        state.points[state.leader] += LAST_TRICK


cdef inline int next_draw(const State* state, int ahead) noexcept nogil:
    """The card that comes after so many others. The turn-up comes last."""
    return state.talon[state.face_down - 1 - ahead] if ahead < state.face_down else state.turn_up


cdef inline void draw(State* state) noexcept nogil:
    cdef int place
    for place in range(state.seats):
        state.hands[seat_at(state, place)] |= only(next_draw(state, place))
    if state.face_down < state.seats:
        state.shown |= only(state.turn_up)
        state.turn_up = NO_CARD
    state.face_down = max(0, state.face_down - state.seats)
