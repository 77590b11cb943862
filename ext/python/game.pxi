# The rules as Python sees them. What they refuse raises Refusal.

globals().update(
    HAND_SIZE=HAND_SIZE, MOST_SEATS=MOST_SEATS, LAST_DRAW=LAST_DRAW, MOST_TO_DRAW=MOST_TO_DRAW, BELLE=BELLE,
    CHOUINE_SCORE=CHOUINE_VALUE, LAST_TRICK_POINTS=LAST_TRICK,
)


def deal(kind, rules, int seats, int leader, bytes key not None):
    """`key` is the seed, in 32-bit words of this machine, the lowest first."""
    cdef Position position
    if not (2 <= seats <= MOST_SEATS and 0 <= leader < seats and len(key) >= 4):
        raise ValueError("not a deal")
    memset(&position, 0, sizeof(Position))
    cdef const uint32_t* words = <const uint32_t*><const char*>key
    deal_by_seed(&position.state, seats, rules.variant == "mondoubleau", words, len(key) // 4)
    position.state.leader = leader
    return write_position(&position, kind, rules, None, ())


def after_random_play(source, int until, bytes key not None):
    """`key` is as for `deal`."""
    cdef Position position
    read_position(source, &position)
    refuse_if(play_at_random(&position, until, <const uint32_t*><const char*>key, len(key) // 4))
    return rewritten(&position, source)


def accounts(source):
    """The least and the most of each seat's bonus, and whether trumps are unexplained, or forgotten."""
    cdef Position position
    cdef Bonus bonus
    read_position(source, &position)
    bonuses = []
    for seat in range(position.state.seats):
        bonus = bonus_of(&position, seat)
        bonuses.append((bonus.least, bonus.most))
    return bonuses, are_trumps_unexplained(&position), are_trumps_forgotten(&position)


cdef Announcement read_announcement(int seat, name) except *:
    return Announcement(seat, kind_of(announcement_numbers[name]), suit_of(card_of(announcement_numbers[name])))


def announcements_clash(int seat, name, int other_seat, other, rules):
    cdef Rules options = read_rules(rules)
    return cannot_both_be_made(read_announcement(seat, name), read_announcement(other_seat, other), &options)


def seven_is_called(source):
    cdef Position position
    read_position(source, &position)
    return is_seven_called(&position.state)


def legal_moves(source):
    cdef Position position
    cdef int moves[MOST_MOVES]
    read_position(source, &position)
    deduce_cards(&position)
    if hidden_in_hand(&position.state, mover(&position.state)) and not is_over(&position.state):
        refuse_if(HIDDEN_HAND)
    return tuple([move_names[moves[index]] for index in range(list_moves(&position.state, moves))])


def after(source, move):
    cdef Position position
    cdef Cards culprits
    read_position(source, &position)
    cdef Fault fault = try_move(&position, move_numbers[move], &culprits)
    if fault:
        refuse_if(fault, write_cards(culprits))
    return rewritten(&position, source)


def view(source, int seat):
    cdef Position position
    read_position(source, &position)
    hide_cards(&position, read_seat_of(&position, seat))
    return rewritten(&position, source)


def fair_view(source):
    cdef Position position
    read_position(source, &position)
    see_fairly(&position)
    return rewritten(&position, source)


def deduced(source):
    cdef Position position
    read_position(source, &position)
    return rewritten(&position, source) if deduce_cards(&position) else source


def revealed(source, int seat, card):
    cdef Position position
    read_position(source, &position)
    if not reveal_card(&position, read_seat_of(&position, seat), card_of(card_numbers[card])):
        refuse_if(NOT_HELD)
    return rewritten(&position, source)


def dealt_out(source, uint64_t seed):
    """Each way of filling in the unknown cards that fits what the seats have shown is as likely as another."""
    cdef Position position
    cdef Worlds worlds
    read_position(source, &position)
    cdef Fault fault = open_even_worlds(&worlds, &position, seed, ONLOOKER_HOLDINGS, 0)
    if not fault:
        build_world(&worlds, 0, &position.state)
    close_worlds(&worlds)
    refuse_if(fault)
    memset(position.brisques, 0, sizeof(position.brisques))
    return rewritten(&position, source)


def check_position(source):
    """A refusal is about a seat."""
    cdef Position position
    cdef int seat
    read_position(source, &position)
    cdef Fault fault = check_claims(&position, &seat)
    refuse_if(fault, seat)


def chouines_in_hand(source, int seat):
    """The suits of those that the seat's hand may be."""
    cdef Position position
    read_position(source, &position)
    cdef int suits = possible_chouines(&position, read_seat_of(&position, seat))
    return [name for suit, name in enumerate(SUIT_NAMES) if suits >> suit & 1]


def next_draws(source):
    cdef Position position
    read_position(source, &position)
    return [card_names[next_draw(&position.state, ahead)] for ahead in range(position.state.seats)]


def ruled_out(rules, trump, led, card):
    """In the endgame, the cards that would have forbidden this reply."""
    cdef State state
    memset(&state, 0, sizeof(State))
    state.seats, state.laid, state.turn_up, state.rules = 2, 1, NO_CARD, read_rules(rules)
    state.trump = suit_numbers[trump]
    state.trick[0] = card_of(card_numbers[led])
    return write_cards(ruled_out_by(&state, card_numbers[card]))


def perft(source, int depth):
    cdef Position position
    cdef uint64_t count
    read_open(source, &position)
    with nogil:
        count = count_sequences(&position.state, depth)
    return count


def points_in(cards):
    return total_points(read_cards(cards))


def trick_taker(cards, trump):
    cdef bytes trick = bytes([card_of(card_numbers[card]) for card in cards])
    return taking_place(trick, len(trick), suit_numbers[trump])


def announcement(name, trump, rules):
    """Its points, the cards it is made from, and what it closes for every seat."""
    cdef Rules options = read_rules(rules)
    cdef int kind = kind_of(announcement_numbers[name]), suit = suit_of(card_of(announcement_numbers[name]))
    closes = 0 if kind == TRENTE else closed_by(kind, suit, 0, &options)
    return announcement_points(kind, suit, suit_numbers[trump], &options), write_cards(made_from(kind, suit)), closes


def seating(int seats):
    """The cards in a hand, those never drawn, the announcements, the most manches, and each suit's chouine."""
    kinds = tuple([KIND_NAMES[kind] for kind in announced_kinds if is_at_table(kind, seats)])
    chouines = {name: write_cards(chouine_cards(suit, seats)) for suit, name in enumerate(SUIT_NAMES)}
    return full_hand(seats), never_drawn(seats), kinds, most_manches(seats), chouines


def drawing_order(int winner, int seats):
    return tuple([seat_after(winner, ahead, seats) for ahead in range(seats)])


def score_match(int seats, int parties, int manches, deals):
    """From each deal's dealer, whether it is over, and its winner: the scores, manches won, winner and next dealer."""
    cdef Match match
    if not begin_match(&match, seats, parties, manches):
        raise ValueError("not a match")
    for dealer, is_finished, winner in deals:
        dealer, winner = NOBODY if dealer is None else dealer, NOBODY if winner is None else winner
        refuse_if(add_deal(&match, dealer, is_finished, winner))
    return (
        tuple([tuple([match.scores[manche][seat] for seat in range(seats)]) for manche in range(match.manche)]),
        tuple([match.manches_won[seat] for seat in range(seats)]),
        None if match.winner == NOBODY else match.winner, None if match.next_dealer == NOBODY else match.next_dealer,
    )
