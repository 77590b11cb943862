# A short way in for positions as programs write them: two seats, trumps fixed by a turn-up, and every card named.
# It takes only what the library's reader would take without a word, and leaves all else to it.

cdef frozenset plain_keys = frozenset((
    "format", "rules", "trump", "turn_up", "hands", "talon", "played", "points", "announced", "shown",
    "leader", "trick",
))


cdef inline int plain_number(value, int most) except -2:
    """From 0 to `most`, or -1."""
    return value if type(value) is int and 0 <= value <= most else -1


cdef int read_plain_row(value, uint8_t* row, int most, Cards* cards) except -2:
    """Adds them to `cards`, and returns their number: -1 for too many, for another spelling, or for one given twice."""
    cdef int count = 0, card
    if value is None:
        return 0
    if type(value) is str:
        value = (<str>value).split()
    if type(value) is not list or len(<list>value) > most:
        return -1
    for name in <list>value:
        card = card_numbers.get(name, NO_CARD) if type(name) is str else NO_CARD
        if card == NO_CARD or cards[0] & only(card):
            return -1
        row[count], cards[0] = card, cards[0] | only(card)
        count += 1
    return count


cdef inline bint is_pair(value):
    return type(value) is list and len(<list>value) == 2


cdef bint read_plain_cards(dict document, Position* position) except -1:
    cdef State* state = &position.state
    cdef uint8_t row[DECK_SIZE]
    cdef Cards before, named = 0, rest
    cdef int seat, place
    hands, turn_up = document.get("hands"), document.get("turn_up")
    trump, played = document.get("trump"), document.get("played")
    memset(state.trick, NO_CARD, MOST_SEATS)
    row[0] = NO_CARD
    if not is_pair(hands) or read_plain_row(None if turn_up is None else [turn_up], row, 1, &named) < 0:
        return False
    state.turn_up = row[0]
    state.trump = suit_of(row[0]) if trump is None else suit_numbers.get(trump, NO_SUIT) if type(trump) is str else -1
    for seat in range(2):
        before = named
        if read_plain_row(hands[seat], row, HAND_SIZE, &named) < 0:
            return False
        state.hands[seat] = named ^ before
    state.laid = read_plain_row(document.get("trick"), state.trick, 1, &named)
    state.face_down = read_plain_row(document.get("talon"), row, MOST_TO_DRAW, &named)
    for place in range(state.face_down):
        state.talon[state.face_down - 1 - place] = row[place]
    state.played = rest = ~named
    for place in range(count_bits(rest) if played is None else 0):
        position.order[place], rest = lowest_bit(rest), without_lowest(rest)
    if played is not None and (read_plain_row(played, position.order, DECK_SIZE, &named) < 0 or ~named):
        return False
    return (
        state.laid >= 0 and state.face_down >= 0 and 0 <= state.trump < NO_SUIT
        and (state.turn_up != NO_CARD) == (state.face_down != 0)
    )


cdef bint read_plain_past(dict document, Position* position) except -1:
    """The announcements must fit the cards, and the points must add up."""
    cdef State* state = &position.state
    cdef uint8_t row[HAND_SIZE]
    cdef Cards shown, gone
    cdef int seat, move, kind, suit, closed = 0, total = total_points(state.played)
    points, announced, given = document.get("points"), document.get("announced"), document.get("shown")
    if not is_pair(points) or not (announced is None or is_pair(announced)) or not (given is None or is_pair(given)):
        return False
    for seat in range(2):
        shown, gone = 0, state.played | (on_table(state) if seat == state.leader else 0)
        names = [] if announced is None else announced[seat]
        if type(names) is not list or (given is not None and read_plain_row(given[seat], row, HAND_SIZE, &shown) < 0):
            return False
        for name in <list>names:
            move = announcement_numbers.get(name, NO_MOVE) if type(name) is str else NO_MOVE
            kind, suit = kind_of(move), suit_of(card_of(move))
            if move == NO_MOVE or not is_at_table(kind, 2) or closed & closing_bit(kind, suit, seat):
                return False
            if not made_from(kind, suit) & gone:
                return False
            note_announcement(position, seat, kind, suit)
            closed |= closing_bit(kind, suit, seat)
            shown |= 0 if is_suitless(kind) else combination(kind, suit) & ~gone
            total += announcement_points(kind, suit, state.trump, &state.rules)
        if shown & ~state.hands[seat]:
            return False
        state.shown |= shown
        state.points[seat] = plain_number(points[seat], MOST_POINTS)
    return state.points[0] + state.points[1] == total


def is_plain(document):
    """Whether its keys are, so that its rules are worth reading."""
    return type(document) is dict and plain_keys.issuperset(document)


def plain_position(dict document not None, rules, kind):
    """Or None."""
    cdef Position position
    cdef State* state = &position.state
    cdef int seat
    memset(&position, 0, sizeof(Position))
    state.seats, state.chouine_winner, state.rules = 2, NOBODY, read_rules(rules)
    state.leader = plain_number(document.get("leader", 0), 1)
    if (
        rules.variant != "classic" or plain_number(document.get("format", 1), 1) != 1
        or not read_plain_cards(document, &position) or not read_plain_past(document, &position)
        or not is_well_formed(state) or is_over(state) or check_claims(&position, &seat)
    ):
        return None
    return write_position(&position, kind, rules, None, ())
