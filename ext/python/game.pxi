# The rules as Python sees them. A board is the tuple that the library's Board names.

globals().update(HAND_SIZE=HAND_SIZE, LAST_DRAW=LAST_DRAW, MOST_TO_DRAW=MOST_TO_DRAW, CHOUINE_SCORE=CHOUINE_VALUE)


cdef State read_state(board) except *:
    cdef State state
    cdef bytes talon
    cdef int index
    if not isinstance(board, tuple):
        raise TypeError("not a board")
    (
        state.hands[0], state.hands[1], state.shown, state.played, state.points[0], state.points[1], talon,
        state.turn_up, state.trump, state.leader, state.led, state.closed, state.chouine_winner,
        state.rules.quinte, state.rules.always_overtake, state.rules.repeat, state.rules.reply_fixes_trumps,
    ) = <tuple>board  # a Board too is then unpacked without an iterator
    state.face_down = len(talon)
    if not is_within_bounds(&state):
        raise ValueError("not a Chouine position")
    for index in range(state.face_down):
        if talon[index] > NO_CARD:
            raise ValueError("not a card")
        state.talon[state.face_down - 1 - index] = talon[index]
    return state


cdef State read_open_state(board) except *:
    cdef State state = read_state(board)
    if unplaced_cards(&state) or hidden_in_hand(&state, 0) or hidden_in_hand(&state, 1):
        raise ValueError("not a position with open cards")
    return state


cdef State read_turn(board) except *:
    cdef State state = read_state(board)
    if is_over(&state) or hidden_in_hand(&state, mover(&state)) or not state.hands[mover(&state)]:
        raise ValueError("not the turn of a known hand")
    return state


cdef tuple write_state(const State* state):
    return (
        state.hands[0], state.hands[1], state.shown, state.played, state.points[0], state.points[1],
        state.talon[:state.face_down][::-1], state.turn_up, state.trump, state.leader, state.led, state.closed,
        state.chouine_winner, state.rules.quinte, state.rules.always_overtake, state.rules.repeat,
        state.rules.reply_fixes_trumps,
    )


cdef void check_legal(const State* state, int move) except *:
    if not is_legal(state, move):
        raise ValueError("not a legal move")


def legal_moves(board):
    cdef State state = read_state(board)
    cdef int moves[MOST_MOVES]
    return [moves[index] for index in range(list_moves(&state, moves))]


def after(board, int move):
    cdef State state = read_state(board)
    check_legal(&state, move)
    play(&state, move)
    return write_state(&state)


def perft(board, int depth):
    cdef State state = read_open_state(board)
    cdef uint64_t count
    with nogil:
        count = count_sequences(&state, depth)
    return count


def points_in(Cards cards):
    return total_points(cards)


def last_trick_points():
    return LAST_TRICK


def reply_wins(int led, int reply, int trump):
    return takers(card_of(led), trump) & only(card_of(reply)) != 0


def announcement(int kind, int suit, int trump, int quinte, bint repeat):
    """Its points, the cards it is made from, and what it closes."""
    cdef Rules rules = Rules(quinte, False, repeat, False)
    if not (MARIAGE <= kind <= QUINTE and 0 <= suit < SUITS):
        raise ValueError("not an announcement")
    cards = in_every_suit(BRISQUES) if kind == QUINTE else combination(kind, suit)
    return announcement_points(kind, suit, trump, &rules), cards, closed_by(kind, suit, &rules)


def chouine_cards(int suit):
    return in_suit(HONOURS, suit & (SUITS - 1))


def drawing_order(int winner, int seats=2):
    if not 0 <= winner < seats:
        raise ValueError("not a seat")
    return tuple([(winner + ahead) % seats for ahead in range(seats)])


def drawn_cards(board, int winner):
    """By seat, the next card if `winner` took the trick: NO_CARD where it is unknown, or none is left."""
    cdef State state = read_state(board)
    order = drawing_order(winner)
    return next_draw(&state, order.index(0)), next_draw(&state, order.index(1))
