# The rules of Chouine. Nothing else in the product states one.

# A move is DECK_SIZE * kind + card; an exchange and a chouine have no card.
cdef enum:
    SILENT, MARIAGE, TIERCE, QUARTERON, QUINTE, EXCHANGE, CHOUINE

cdef enum:
    CARD_BITS = 5
    MOST_MOVES = 16
    MOST_TO_DRAW = DECK_SIZE - 2 * HAND_SIZE
    LAST_DRAW = 2  # cards to draw
    NOBODY = -1
    LAST_TRICK = 10
    LOW_QUINTE = 50
    HIGH_QUINTE = 100
    QUINTE_CLOSED = 1 << SUITS  # the bits below it are the suits that can no longer be announced
    ALL_CLOSED = 2 * QUINTE_CLOSED - 1
    CHOUINE_VALUE = 4000  # above every margin

cdef int[RANKS] RANK_POINTS = [0, 0, 0, 2, 3, 4, 10, 11]
cdef int[QUINTE] COMBINATION_POINTS = [0, 20, 30, 40]
cdef Cards[QUINTE] COMBINATION_RANKS = [
    0,
    1 << KING | 1 << QUEEN,
    1 << KING | 1 << QUEEN | 1 << JACK,
    1 << KING | 1 << QUEEN | 1 << JACK | 1 << ACE,
]

cdef struct Rules:
    int quinte
    bint always_overtake
    bint repeat
    bint reply_fixes_trumps

cdef struct State:
    Cards hands[2]
    Cards shown  # held cards that the other seat has seen
    Cards played  # cards of finished tricks
    int points[2]
    uint8_t talon[MOST_TO_DRAW]  # the next draw is the last of the face_down cards
    int face_down
    int turn_up
    int trump  # NO_SUIT in Mondoubleau, until an announcement fixes it
    int leader
    int led
    int closed
    int chouine_winner
    Rules rules


cdef inline int make_move(int kind, int card) noexcept nogil:
    return kind << CARD_BITS | card


cdef inline int kind_of(int move) noexcept nogil:
    return move >> CARD_BITS


cdef inline int card_of(int move) noexcept nogil:
    return move & (DECK_SIZE - 1)


cdef inline int card_points(int card) noexcept nogil:
    return RANK_POINTS[rank_of(card)]


cdef inline int total_points(Cards cards) noexcept nogil:
    cdef int rank, total = 0
    for rank in range(JACK, RANKS):
        total += RANK_POINTS[rank] * count_bits(cards & in_every_suit(1 << rank))
    return total


cdef inline Cards takers(int led, int trump) noexcept nogil:
    """The replies that win the trick."""
    return above(led) | (in_suit(WHOLE_SUIT, trump) if suit_of(led) != trump else 0)


cdef inline Cards endgame_replies(Cards hand, int led, int trump, const Rules* rules) noexcept nogil:
    cdef Cards following = hand & in_suit(WHOLE_SUIT, suit_of(led))
    cdef Cards trumps = hand & in_suit(WHOLE_SUIT, trump)
    if not following:
        return trumps if trumps else hand
    if (suit_of(led) == trump or rules.always_overtake) and following & above(led):
        return following & above(led)
    return following


cdef inline Cards combination(int kind, int suit) noexcept nogil:
    return in_suit(COMBINATION_RANKS[kind], suit)


cdef inline int largest_combination(Cards cards, int suit) noexcept nogil:
    """Each combination contains the smaller ones. SILENT if there is none."""
    cdef int kind = SILENT
    while kind < QUARTERON and not combination(kind + 1, suit) & ~cards:
        kind += 1
    return kind


cdef inline int largest_announcement(Cards hand, int card, int closed) noexcept nogil:
    cdef int kind
    if not closed & QUINTE_CLOSED and has_five_brisques(hand):
        return QUINTE
    if closed >> suit_of(card) & 1:
        return SILENT
    kind = largest_combination(hand, suit_of(card))
    return kind if combination(kind, suit_of(card)) & only(card) else SILENT


cdef inline bint has_five_brisques(Cards cards) noexcept nogil:
    return count_bits(cards & in_every_suit(BRISQUES)) >= HAND_SIZE


cdef inline int announcement_points(int kind, int suit, int trump, const Rules* rules) noexcept nogil:
    if kind == QUINTE:
        return rules.quinte
    return COMBINATION_POINTS[kind] * (2 if suit == trump else 1)


cdef inline int closed_by(int kind, int suit, const Rules* rules) noexcept nogil:
    if kind == QUINTE:
        return QUINTE_CLOSED
    return 0 if kind == SILENT or rules.repeat else 1 << suit


cdef inline int trump_after(int kind, int suit, int trump, bint leading, const Rules* rules) noexcept nogil:
    """Trumps for this very trick, once the announcement has been scored."""
    cdef bint fixes = trump == NO_SUIT and MARIAGE <= kind <= QUARTERON and (leading or rules.reply_fixes_trumps)
    return suit if fixes else trump


cdef inline Cards chouine_marks(Cards cards) noexcept nogil:
    """The jack of each suit whose five honours are all among the cards."""
    return cards & cards >> 1 & cards >> 2 & cards >> 3 & cards >> 4 & in_every_suit(1 << JACK)


cdef inline bint defeats_claim(Cards other_hand, int trump) noexcept nogil:
    return chouine_marks(other_hand) & in_suit(WHOLE_SUIT, trump) != 0


cdef inline Cards exchanged_cards(Cards hand, int turn_up, int trump) noexcept nogil:
    """The two cards that an exchange swaps, or none if this hand cannot make one."""
    cdef Cards seven = hand & in_suit(1 << SEVEN, trump)
    return seven | only(turn_up) if seven and turn_up != NO_CARD else 0


cdef inline int mover(const State* state) noexcept nogil:
    return state.leader ^ (state.led != NO_CARD)


cdef inline int to_draw(const State* state) noexcept nogil:
    return state.face_down + (state.turn_up != NO_CARD)


cdef inline bint is_over(const State* state) noexcept nogil:
    return state.chouine_winner != NOBODY or count_bits(state.played) == DECK_SIZE


cdef inline int margin_of(const State* state, int seat) noexcept nogil:
    return state.points[seat] - state.points[1 - seat]


cdef inline int final_value(const State* state, int seat) noexcept nogil:
    if state.chouine_winner != NOBODY:
        return CHOUINE_VALUE if state.chouine_winner == seat else -CHOUINE_VALUE
    return margin_of(state, seat)


cdef int list_moves(const State* state, int* moves) noexcept nogil:
    """Write the legal moves and return their number. A chouine comes first."""
    cdef Cards hand = state.hands[mover(state)], playable = hand
    cdef int count = 0, card, kind, largest
    if is_over(state):
        return 0
    if chouine_marks(hand):
        moves[count] = make_move(CHOUINE, 0)
        count += 1
    if exchanged_cards(hand, state.turn_up, state.trump):
        moves[count] = make_move(EXCHANGE, 0)
        count += 1
    if state.led != NO_CARD and not to_draw(state):
        playable = endgame_replies(hand, state.led, state.trump, &state.rules)
    while playable:
        card = lowest_bit(playable)
        playable = without_lowest(playable)
        largest = largest_announcement(hand, card, state.closed)
        if largest == QUINTE:
            moves[count] = make_move(QUINTE, card)
            count += 1
        else:
            for kind in range(largest, SILENT, -1):
                if combination(kind, suit_of(card)) & only(card):
                    moves[count] = make_move(kind, card)
                    count += 1
        moves[count] = make_move(SILENT, card)
        count += 1
    return count


cdef inline void play(State* state, int move) noexcept nogil:
    if play_before_draw(state, move):
        draw(state)


cdef bint play_before_draw(State* state, int move) noexcept nogil:
    """Make a legal move, and return whether a draw is now due."""
    cdef int seat = mover(state), kind = kind_of(move), card = card_of(move)
    if kind == CHOUINE:
        state.chouine_winner = seat ^ defeats_claim(state.hands[1 - seat], state.trump)
        return False
    if kind == EXCHANGE:
        state.hands[seat] ^= exchanged_cards(state.hands[seat], state.turn_up, state.trump)
        state.shown = (state.shown | only(state.turn_up)) & (state.hands[0] | state.hands[1])
        state.turn_up = RANKS * state.trump + SEVEN
        return False
    if kind != SILENT:
        announce(state, seat, kind, suit_of(card))
    state.hands[seat] &= ~only(card)
    state.shown &= ~only(card)
    if state.led == NO_CARD:
        state.led = card
        return False
    finish_trick(state, card)
    return to_draw(state) != 0


cdef inline void announce(State* state, int seat, int kind, int suit) noexcept nogil:
    state.points[seat] += announcement_points(kind, suit, state.trump, &state.rules)
    state.closed |= closed_by(kind, suit, &state.rules)
    state.shown |= state.hands[seat] if kind == QUINTE else combination(kind, suit)
    state.trump = trump_after(kind, suit, state.trump, state.led == NO_CARD, &state.rules)


cdef inline void finish_trick(State* state, int reply) noexcept nogil:
    if takers(state.led, state.trump) & only(reply):
        state.leader ^= 1
    state.points[state.leader] += card_points(state.led) + card_points(reply)
    state.played |= only(state.led) | only(reply)
    state.led = NO_CARD
    if is_over(state):
        state.points[state.leader] += LAST_TRICK


cdef inline int next_draw(const State* state, int ahead) noexcept nogil:
    """The card that comes after so many others. The turn-up comes last."""
    return state.talon[state.face_down - 1 - ahead] if ahead < state.face_down else state.turn_up


cdef inline int seat_to_draw(int winner, int ahead) noexcept nogil:
    """The seat that draws after so many others. The winner of the trick draws first."""
    return winner ^ ahead


cdef inline void draw(State* state) noexcept nogil:
    state.hands[seat_to_draw(state.leader, 0)] |= only(next_draw(state, 0))
    state.hands[seat_to_draw(state.leader, 1)] |= only(next_draw(state, 1))
    if state.face_down == 1:
        state.shown |= only(state.turn_up)
        state.turn_up = NO_CARD
    state.face_down = max(0, state.face_down - 2)
