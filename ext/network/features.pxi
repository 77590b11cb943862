# How a position and a move are described to the networks: as rows of a table, which are added up.
# Plain suits share their rows, so no answer depends on which is which.

cdef enum:
    SUIT_FEATURES = 5
    DEAL_FEATURES = 6
    SCALARS = 5  # the first tells whether there are trumps
    MOVE_FEATURES = 5

# The rows of each feature, in the order of the table: of a suit, of the deal, of a card, of a move.
cdef enum:
    TOP_ROWS = 256, COURT_ROWS = 320, BLANK_ROWS = 64, COUNT_ROWS = 162, FOLLOWING_ROWS = 25
    STAGE_ROWS = 48, LED_ROWS = 17, TURN_UP_ROWS = 36, MARGIN_ROWS = 41, BRISQUE_ROWS = 72, OPTION_ROWS = 8
    FATE_ROWS = 45, RISK_ROWS = 8, KIND_ROWS = 25
    ROWS_A_SUIT = TOP_ROWS + COURT_ROWS + BLANK_ROWS + COUNT_ROWS + FOLLOWING_ROWS
    POSITION_ROWS = 2 * ROWS_A_SUIT + STAGE_ROWS + LED_ROWS + TURN_UP_ROWS + MARGIN_ROWS + BRISQUE_ROWS + OPTION_ROWS
    ROWS_A_CARD = 2 * HONOUR_SETS + FATE_ROWS + RISK_ROWS
    MOVE_ROWS = 2 * RANKS * ROWS_A_CARD + 2 * KIND_ROWS + RANKS
    POINTS_A_ROW = 6  # of the margin

cdef enum Phase:
    TO_LEAD, TO_REPLY, TO_DRAW_HAVING_LED, TO_DRAW_HAVING_REPLIED

cdef struct Inputs:
    int suit_rows[SUITS][SUIT_FEATURES]  # trumps first
    int deal_rows[DEAL_FEATURES]
    float scalars[SCALARS]


cdef inline int next_row(int* base, int size, int value) noexcept nogil:
    base[0] += size
    return base[0] - size + value


cdef inline int places(Cards mine, Cards theirs, Cards loose, int lowest, int count) noexcept nogil:
    """Two bits for each of some neighbouring ranks: gone, mine, theirs or loose."""
    cdef Cards mask = (1 << count) - 1
    return (mine | loose) >> lowest & mask | ((theirs | loose) >> lowest & mask) << count


cdef inline void describe_suit(const State* state, Cards my_hand, Cards their_hand, int suit, int* rows) noexcept nogil:
    cdef Cards mine = ranks_held(my_hand, suit), theirs = ranks_held(their_hand, suit)
    cdef Cards loose = ranks_held(~(my_hand | their_hand | state.played | only(led_card(state))), suit)
    cdef Cards shown = ranks_held(state.shown, suit)
    cdef int base = ROWS_A_SUIT * (suit == state.trump)
    cdef int ace = 0 if state.closed >> suit & 1 else 1 + places(mine, theirs, loose, ACE, 1)
    cdef int masters = at_most(mine & OUTRANKING[theirs | loose], 2)
    cdef int lengths = 4 * at_most(mine, 3) + at_most(theirs, 3), led = 0
    cdef int seen = 3 * at_most(mine & shown, 2) + at_most(theirs & shown, 2)
    if suit_of(led_card(state)) == suit:
        led = 1 + 3 * rank_of(led_card(state)) + at_most(my_hand & above(led_card(state)), 2)
    rows[0] = next_row(&base, TOP_ROWS, 16 * places(mine, theirs, loose, TEN, 2) + lengths)
    rows[1] = next_row(&base, COURT_ROWS, 5 * places(mine, theirs, loose, JACK, 3) + ace)
    rows[2] = next_row(&base, BLANK_ROWS, places(mine, theirs, loose, SEVEN, 3))
    rows[3] = next_row(&base, COUNT_ROWS, 27 * at_most(loose, 5) + 3 * seen + masters)
    rows[4] = next_row(&base, FOLLOWING_ROWS, led)


cdef void describe(const State* state, Cards theirs, Phase phase, Inputs* inputs) noexcept nogil:
    """The state for its mover. Of the other hand only `theirs` is read, and of the talon only its length."""
    cdef int seat = mover(state), margin = margin_of(state, seat), slot, base = 2 * ROWS_A_SUIT
    cdef Cards mine = state.hands[seat], brisques = in_every_suit(BRISQUES)
    cdef Cards loose = ~(mine | theirs | state.played | only(led_card(state)))
    cdef float stake = total_points(~state.played) + LAST_TRICK
    cdef int led = 0, turn_up = 0, margin_row = max(margin + MARGIN_ROWS * POINTS_A_ROW // 2, 0) // POINTS_A_ROW
    cdef const Rules* rules = &state.rules
    cdef bint quinte_open = not state.closed & QUINTE_CLOSED and has_five_brisques(~state.played)
    for slot in range(SUITS):
        describe_suit(state, mine, theirs, (state.trump + slot) % SUITS, inputs.suit_rows[slot])

    if state.laid:
        led = 1 + rank_of(led_card(state)) + RANKS * (suit_of(led_card(state)) == state.trump)
    if state.turn_up != NO_CARD:
        turn_up = 4 * (1 + rank_of(state.turn_up)) + places(mine, theirs, loose, RANKS * state.trump, 1)
    inputs.deal_rows[0] = next_row(&base, STAGE_ROWS, 2 * to_draw(state) + phase)
    inputs.deal_rows[1] = next_row(&base, LED_ROWS, led)
    inputs.deal_rows[2] = next_row(&base, TURN_UP_ROWS, turn_up)
    inputs.deal_rows[3] = next_row(&base, MARGIN_ROWS, min(margin_row, MARGIN_ROWS - 1))
    inputs.deal_rows[4] = next_row(
        &base, BRISQUE_ROWS, 12 * at_most(mine & brisques, 5) + 2 * at_most(theirs & brisques, 5) + quinte_open
    )
    inputs.deal_rows[5] = base + (rules.quinte > LOW_QUINTE) + 2 * rules.always_overtake + 4 * rules.repeat

    inputs.scalars[0] = state.trump != NO_SUIT
    inputs.scalars[1] = min(max(margin, -250), 250) / <float>40
    inputs.scalars[2] = min(max(2 * margin / stake, <float>-4), <float>4)
    inputs.scalars[3] = stake / 65 - 1
    inputs.scalars[4] = (total_points(mine) - total_points(theirs)) / <float>20


cdef inline Phase phase_of(const State* state) noexcept nogil:
    return TO_LEAD if not state.laid else TO_REPLY


cdef inline void describe_move(const State* state, int move, int* rows) noexcept nogil:
    """From the mover's view alone. A chouine needs no description: it is always claimed."""
    cdef int card = card_of(move), suit = suit_of(card), index, fate = 0
    cdef Cards hand = state.hands[mover(state)]
    cdef Cards mine = ranks_held(hand, suit), rivals = ~(hand | state.played | on_table(state))
    cdef bint is_trump = suit == state.trump
    cdef bint exposed = ranks_held(state.shown & ~hand, suit) != 0 if state.seats == 2 else state.laid + 1 < state.seats
    cdef int base = (RANKS * is_trump + rank_of(card)) * ROWS_A_CARD
    if kind_of(move) == EXCHANGE:
        for index in range(MOVE_FEATURES):
            rows[index] = MOVE_ROWS - 1 - rank_of(state.turn_up)
        return
    if state.laid:
        fate = 1 + would_take(state, card)
    rows[0] = next_row(&base, HONOUR_SETS, mine >> JACK)
    rows[1] = next_row(&base, HONOUR_SETS, ranks_held(rivals, suit) >> JACK)
    rows[2] = next_row(&base, FATE_ROWS, 15 * fate + 5 * (at_most(mine, 3) - 1) + at_most(ranks_held(rivals, suit), 4))
    rows[3] = next_row(&base, RISK_ROWS, 4 * exposed + at_most(rivals & above(card), 3))
    base = 2 * RANKS * ROWS_A_CARD + KIND_ROWS * is_trump
    rows[4] = base + 5 * min(kind_of(move), <int>QUINTE)
    if has_announcement(hand, state.seats):
        rows[4] += min(announcement_with(state, card), <int>QUINTE)
