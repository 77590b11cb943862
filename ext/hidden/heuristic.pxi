# A rule of thumb that counts no cards: a weak level, and a baseline for the rest.

cdef enum:
    TRUMP_WISH = 15, COUPLE_WISH = 30, HALF_COUPLE_WISH = 6
    ANNOUNCEMENT_MERIT = 100, CARDLESS_MERIT = 1000


cdef inline int wish_to_keep(const State* state, Cards hand, int card) noexcept nogil:
    cdef Cards couple = combination(MARIAGE, suit_of(card))
    cdef int wish = 2 * card_points(card) + rank_of(card) + TRUMP_WISH * (suit_of(card) == state.trump)
    if couple & only(card) and to_draw(state) and not couple & state.played and not state.closed >> suit_of(card) & 1:
        wish += COUPLE_WISH if hand & couple == couple else HALF_COUPLE_WISH
    return wish


cdef int thumb_merit(const State* state, int move) noexcept nogil:
    """Claim, exchange and announce at once; take what is worth taking; otherwise part with the least."""
    cdef int card = card_of(move), kind = kind_of(move), trick
    cdef int merit = -wish_to_keep(state, state.hands[mover(state)], card)
    if kind >= EXCHANGE:
        return CARDLESS_MERIT * kind
    if kind != SILENT:
        merit += ANNOUNCEMENT_MERIT + announcement_points(kind, suit_of(card), state.trump, &state.rules)
    if state.led == NO_CARD:
        return merit
    trick = card_points(state.led) + card_points(card)
    if takers(state.led, state.trump) & only(card):
        return merit + 2 * trick + 2 * card_points(card) * (suit_of(card) != state.trump)
    return merit - trick
