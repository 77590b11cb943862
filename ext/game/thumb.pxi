# Rules of thumb that count no cards: a weak level, the arena's baseline, and an order for the exact search.

cdef enum:
    TRUMP_WISH = 15, COUPLE_WISH = 30, HALF_COUPLE_WISH = 6
    ANNOUNCEMENT_MERIT = 100, CARDLESS_MERIT = 1000


cdef inline int wish_to_keep(const State* state, Cards hand, int card) noexcept nogil:
    cdef Cards couple = combination(MARIAGE, suit_of(card))
    cdef int wish = 2 * card_points(card) + rank_of(card) + TRUMP_WISH * (suit_of(card) == state.trump)
    if couple & only(card) and to_draw(state) and not couple & state.played and not state.closed >> suit_of(card) & 1:
        wish += COUPLE_WISH if hand & couple == couple else HALF_COUPLE_WISH
    return wish


cdef int large_hand_merit(const State* state, int move) noexcept nogil:
    """Claim, exchange and announce at once; take what is worth taking; otherwise part with the least."""
    cdef int card = card_of(move), kind = kind_of(move), trick
    cdef int merit = -wish_to_keep(state, state.hands[mover(state)], card)
    if kind >= EXCHANGE:
        return CARDLESS_MERIT * kind
    if kind != SILENT:
        merit += ANNOUNCEMENT_MERIT + announcement_points(kind, suit_of(card), state.trump, &state.rules)
    if not state.laid:
        return merit
    trick = card_points(led_card(state)) + card_points(card)
    if takers(led_card(state), state.trump) & only(card):
        return merit + 2 * trick + 2 * card_points(card) * (suit_of(card) != state.trump)
    return merit - trick


cdef inline bint would_take(const State* state, int card) noexcept nogil:
    """Whether the card would hold the trick so far."""
    cdef int holder = state.trick[taking_place(state.trick, state.laid, state.trump)]
    return not state.laid or takers(holder, state.trump) & only(card) != 0


cdef int small_hand_merit(const State* state, int move) noexcept nogil:
    """Claim, exchange and announce at once; take a trick for what is in it; otherwise part with the least."""
    cdef int card = card_of(move), kind = kind_of(move), merit, waiting = state.seats - 1 - state.laid
    cdef Cards couple = combination(MARIAGE, suit_of(card)), table = on_table(state)
    if kind == EXCHANGE or kind == CHOUINE:
        return CARDLESS_MERIT * kind
    merit = ANNOUNCEMENT_MERIT * (kind != SILENT) - 2 * card_points(card) - rank_of(card) // 2
    merit -= TRUMP_WISH * (suit_of(card) == state.trump)
    if couple & only(card) and to_draw(state) and not couple & (state.played | table):
        merit -= HALF_COUPLE_WISH
    if state.laid and would_take(state, card):
        merit += (2 if waiting else 3) * (total_points(table) + card_points(card))
    return merit


cdef inline int thumb_merit(const State* state, int move) noexcept nogil:
    return large_hand_merit(state, move) if state.seats == 2 else small_hand_merit(state, move)
