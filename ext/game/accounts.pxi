# What a position's announcements say of its totals, for readers that check or work them out.

cdef struct Bonus:  # what a seat can have scored beside its cards
    int least, most


cdef int announced_in(const Position* position, int suit) noexcept nogil:
    cdef int index, count = 0
    for index in range(position.announcements):
        count += position.announced[index].suit == suit and not is_suitless(position.announced[index].kind)
    return count


cdef Bonus bonus_of(const Position* position, int seat) noexcept nogil:
    cdef const State* state = &position.state
    cdef const Announcement* made
    cdef int index, alone, largest = 0
    cdef int full = LAST_TRICK if seat == state.leader and not tricks_left(state) else 0, plain = full
    for index in range(position.announcements):
        made = &position.announced[index]
        if made.seat == seat:
            alone = announcement_points(made.kind, made.suit, NO_SUIT, &state.rules)
            plain, full = plain + alone, full + announcement_points(made.kind, made.suit, state.trump, &state.rules)
            if made.suit == state.trump and not is_suitless(made.kind):
                largest = max(largest, alone)
    if not position.mondoubleau:
        return Bonus(full, full)
    # The announcement that fixed trumps scored plain. Any other in that suit may have come before it or after,
    # unless a reply fixes trumps too: then it was the first, which is the largest.
    if state.rules.reply_fixes_trumps:
        return Bonus(full - largest, full - largest)
    return Bonus(plain, full if announced_in(position, state.trump) > 1 else plain)


cdef inline bint are_trumps_unexplained(const Position* position) noexcept nogil:
    return position.mondoubleau and position.state.trump != NO_SUIT and not announced_in(position, position.state.trump)


cdef bint are_trumps_forgotten(const Position* position) noexcept nogil:
    cdef int suit
    for suit in range(SUITS if position.state.rules.reply_fixes_trumps and position.state.trump == NO_SUIT else 0):
        if announced_in(position, suit):
            return True
    return False


cdef bint cannot_both_be_made(Announcement one, Announcement other, const Rules* rules) noexcept nogil:
    """Whatever the options, an announcement spends one of its cards, and cards never change hands."""
    if closed_by(one.kind, one.suit, one.seat, rules) & closed_by(other.kind, other.suit, other.seat, rules):
        return True
    if is_suitless(one.kind) or is_suitless(other.kind) or one.suit != other.suit:
        return False
    return one.kind == other.kind or one.seat != other.seat


cdef bint is_seven_called(const State* state) noexcept nogil:
    """The custom of warning, before the lead to the last trick with a draw, that the exchange is about to close."""
    if state.turn_up == NO_CARD or to_draw(state) != state.seats or state.laid or is_over(state):
        return False
    return exchanged_cards(~(state.played | only(state.turn_up)), state.turn_up, state.trump) != 0
