# Between the library's positions, whose cards and moves are strings, and the kernel's.

RANK_NAMES = ("7", "8", "9", "J", "Q", "K", "10", "A")
SUIT_NAMES = ("S", "H", "D", "C")
KIND_NAMES = (None, "mariage", "tierce", "quarteron", "quinte", "exchange", "chouine", "trente")
FAULT_NAMES = (
    None, "no_memory", "no_weights", "malformed", "no_room_for_brisques", "no_layout", "no_chouine_held", "deal_over",
    "not_at_table", "not_held", "not_on_offer", "must_beat", "must_follow", "must_trump", "hidden_hand", "hidden_cards",
    "no_allowed_move", "half_a_turn", "held_elsewhere", "held_there", "no_hand_fits", "too_few_worlds", "match_over",
    "unfinished_deal", "wrong_dealer", "not_weights", "wrong_length", "not_numbers",
)

cdef enum:
    ADDRESS_BITS = 10

cdef tuple card_names = (*[rank + suit for suit in SUIT_NAMES for rank in RANK_NAMES], "?")
cdef dict card_numbers = {name: number for number, name in enumerate(card_names)}
cdef uint8_t[1 << ADDRESS_BITS] cards_by_address
cdef dict suit_numbers = {name: number for number, name in enumerate((*SUIT_NAMES, None))}
cdef tuple suit_names = tuple(suit_numbers)
cdef dict move_names = {
    move: KIND_NAMES[kind_of(move)] if not has_card(move)
    else "+".join(filter(None, (card_names[card_of(move)], KIND_NAMES[kind_of(move)])))
    for move in range(KINDS * DECK_SIZE) if has_card(move) or not card_of(move)
}
cdef dict move_numbers = {name: number for number, name in move_names.items()}
cdef tuple announced_kinds = (MARIAGE, TIERCE, QUARTERON, QUINTE, TRENTE)
cdef dict announcement_names = {  # by a move that makes it with the seven of its suit
    make_move(kind, RANKS * suit): KIND_NAMES[kind] + ("" if is_suitless(kind) else ":" + SUIT_NAMES[suit])
    for kind in announced_kinds for suit in range(SUITS - 1, -1, -1)
}
cdef dict announcement_numbers = {name: number for number, name in announcement_names.items()}
MOVE_NAMES = dict(move_names)


cdef inline int address_slot(name) noexcept:
    return spread_out(<size_t><void*>name) >> (64 - ADDRESS_BITS)


for _name in card_names:
    cards_by_address[address_slot(_name)] = card_numbers[_name]
del _name


class Refusal(Exception):
    """The name of a fault, and the cards or the figure that it is about."""


cdef void refuse_if(Fault fault, about=()) except *:
    if fault == NO_MEMORY:
        raise MemoryError
    if fault:
        raise Refusal(FAULT_NAMES[fault], about)


cdef inline int read_card(name) except -1:
    """Most cards are the kernel's own strings, which are known by their address."""
    cdef int card = cards_by_address[address_slot(name)]
    return card if card_names[card] is name else card_numbers[name]


cdef Cards read_cards(cards) except? 0:
    cdef Cards bits = 0
    for card in cards:
        bits |= only(read_card(card))
    return bits


cdef tuple write_cards(Cards cards, int unknown=0):
    """As a player holds them: by suit, high to low, unknown cards last."""
    cdef list names = []
    cdef int card
    while cards:
        card = highest_bit(cards & in_suit(WHOLE_SUIT, suit_of(lowest_bit(cards))))
        names.append(card_names[card])
        cards ^= only(card)
    for _ in range(unknown):
        names.append(card_names[NO_CARD])
    return tuple(names)


cdef inline tuple write_row(const uint8_t* cards, int count, int step=1):
    return tuple([card_names[cards[place * step]] for place in range(count)])


cdef Rules read_rules(rules) except *:
    return Rules(rules.quinte, rules.overtake == "always", rules.repeat, rules.reply_fixes_trumps)


cdef void read_position(source, Position* position) except *:
    cdef State* state = &position.state
    cdef tuple hands = tuple(source.hands), talon = tuple(source.talon), played = tuple(source.played)
    cdef tuple trick = tuple(source.trick)
    cdef int seat, place, move
    if len(hands) > MOST_SEATS or len(talon) > MOST_FACE_DOWN or len(played) > DECK_SIZE or len(trick) > MOST_SEATS:
        raise ValueError("not a Chouine position")
    memset(position, 0, sizeof(Position))
    rules, turn_up, chouine, points, shown = source.rules, source.turn_up, source.chouine, source.points, source.shown
    announced, lacks, brisques = source.announced, source.lacks, source.brisques
    state.seats, state.face_down, state.laid, state.leader = len(hands), len(talon), len(trick), source.leader
    state.rules, position.mondoubleau = read_rules(rules), rules.variant == "mondoubleau"
    state.trump, state.turn_up = suit_numbers[source.trump], NO_CARD if turn_up is None else card_numbers[turn_up]
    state.chouine_winner = NOBODY if chouine is None else chouine
    for place in range(MOST_SEATS):
        state.trick[place] = card_numbers[trick[place]] if place < state.laid else NO_CARD
    for place in range(state.face_down):
        state.talon[state.face_down - 1 - place] = read_card(talon[place])
    for place in range(len(played)):
        position.order[place] = read_card(played[place])
        state.played |= only(position.order[place])
    for seat in range(state.seats):
        state.hands[seat], state.points[seat] = read_cards(<tuple>tuple(hands[seat])), points[seat]
        state.shown |= read_cards(shown[seat])
        position.lacks[seat] = read_cards(lacks[seat]) if lacks else 0
        position.brisques[seat] = brisques[seat] if brisques else 0
        for name in announced[seat]:
            move = announcement_numbers[name]
            note_announcement(position, seat, kind_of(move), suit_of(card_of(move)))
    if not is_well_formed(state) or count_bits(state.played) != len(played):
        raise ValueError("not a Chouine position")


cdef inline void put(record, str field, value) except *:
    """Fills a frozen dataclass, several times faster than its own `__init__`."""
    PyObject_GenericSetAttr(record, field, value)


cdef tuple announced_by(const Position* position, int seat):
    cdef const Announcement* made = &position.announced[0]
    return tuple([
        announcement_names[make_move(made[index].kind, RANKS * made[index].suit)]
        for index in range(position.announcements) if made[index].seat == seat
    ])


cdef object write_position(const Position* position, kind, rules, names, warnings):
    cdef const State* state = &position.state
    cdef int seat, seats = state.seats
    cdef bint has_lacks = seats > 2 and position.lacks[0] | position.lacks[1] | position.lacks[2] | position.lacks[3]
    cdef bint has_brisques = position.brisques[0] | position.brisques[1] | position.brisques[2] | position.brisques[3]
    result = object.__new__(kind)
    put(result, "rules", rules)
    put(result, "trump", suit_names[state.trump])
    put(result, "turn_up", None if state.turn_up == NO_CARD else card_names[state.turn_up])
    put(result, "hands", tuple([write_cards(state.hands[seat], hidden_in_hand(state, seat)) for seat in range(seats)]))
    put(result, "talon", write_row(state.talon + max(state.face_down - 1, 0), state.face_down, -1))
    put(result, "played", write_row(position.order, count_bits(state.played)))
    put(result, "points", tuple([state.points[seat] for seat in range(seats)]))
    put(result, "announced", tuple([announced_by(position, seat) for seat in range(seats)]))
    put(result, "shown", tuple([write_cards(state.shown & state.hands[seat]) for seat in range(seats)]))
    put(result, "leader", state.leader)
    put(result, "trick", write_row(state.trick, state.laid))
    put(result, "chouine", None if state.chouine_winner == NOBODY else state.chouine_winner)
    put(result, "names", names)
    put(result, "warnings", warnings)
    put(result, "brisques", tuple([position.brisques[seat] for seat in range(seats)]) if has_brisques else ())
    put(result, "lacks", tuple([write_cards(position.lacks[seat]) for seat in range(seats)]) if has_lacks else ())
    return result


cdef inline object rewritten(const Position* position, source):
    return write_position(position, type(source), source.rules, source.names, source.warnings)


cdef int read_seat_of(const Position* position, int seat) except -1:
    if not 0 <= seat < position.state.seats:
        raise ValueError("not a seat")
    return seat


cdef void read_open(source, Position* position) except *:
    read_position(source, position)
    deduce_cards(position)
    refuse_if(HIDDEN_CARDS if unplaced_cards(&position.state) else NO_FAULT)


cdef void read_turn(source, Position* position) except *:
    read_position(source, position)
    if is_over(&position.state) or hidden_in_hand(&position.state, mover(&position.state)):
        raise ValueError("not the turn of a known hand")
