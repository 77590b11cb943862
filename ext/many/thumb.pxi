# A rule of thumb that counts no cards: a weak level, the baseline of the arena, and the order of the exact search.


cdef inline bint would_take(const Party* party, int card) noexcept nogil:
    """Whether the card would hold the trick so far."""
    cdef int holder = party.trick[taking_place(party.trick, party.laid, party.trump)]
    return not party.laid or takers(holder, party.trump) & only(card) != 0


cdef int party_thumb_merit(const Party* party, int move) noexcept nogil:
    """Claim, exchange and announce at once; take a trick for what is in it; otherwise part with the least."""
    cdef int card = card_of(move), kind = kind_of(move), merit, waiting = party.seats - 1 - party.laid
    cdef Cards couple = combination(MARIAGE, suit_of(card)), table = on_table(party)
    if kind == EXCHANGE or kind == CHOUINE:
        return CARDLESS_MERIT * kind
    merit = ANNOUNCEMENT_MERIT * (kind != SILENT) - 2 * card_points(card) - rank_of(card) // 2
    merit -= TRUMP_WISH * (suit_of(card) == party.trump)
    if couple & only(card) and draws_left(party) and not couple & (party.played | table):
        merit -= HALF_COUPLE_WISH
    if party.laid and would_take(party, card):
        merit += (2 if waiting else 3) * (total_points(table) + card_points(card))
    return merit
