# With more than two seats: the most that one hand could yet announce, if every trick went as it wished.
#
# That is a game of patience, in which the hand plays any card and chooses its place in each draw. Only the first place
# wins the trick, so any other costs the points of the card played. It is solved once for each hand.
#
#     | what may serve 9 | at best if it loses this trick 8 | if it wins it 8 |

ctypedef uint32_t Outlook

cdef enum:
    EVERY_SUIT = (1 << SUITS) - 1
    HOPE_BITS = 8
    NO_HOPE = 16  # stands for no points, since a hope may be a small loss
    BEST_HOPE = (1 << HOPE_BITS) - 1  # a chouine
    MARIAGES_SHIFT = 2 * HOPE_BITS  # a bit for each suit
    CHOUINES_SHIFT = MARIAGES_SHIFT + SUITS
    MAY_TRENTE = 1 << (CHOUINES_SHIFT + SUITS)
    OUTLOOK_BITS = CHOUINES_SHIFT + SUITS + 1
    ANY_OUTLOOK = (1 << OUTLOOK_BITS) - 1
    HOPES = (1 << MARIAGES_SHIFT) - 1

cdef struct Patience:
    Cards hand
    int draws, turn_up, trump
    bint has_laid, may_trente


cdef inline int hope_if_won(Outlook outlook) noexcept nogil:
    return outlook & BEST_HOPE


cdef inline int hope_if_lost(Outlook outlook) noexcept nogil:
    return outlook >> HOPE_BITS & BEST_HOPE


cdef inline int best_hope(Outlook outlook) noexcept nogil:
    return max(hope_if_won(outlook), hope_if_lost(outlook))


cdef inline int hope_after(int hope, int points) noexcept nogil:
    return hope if hope == BEST_HOPE else hope + points


cdef inline int hoped_points(int hope) noexcept nogil:
    return SURE if hope == BEST_HOPE else hope - NO_HOPE


cdef inline Outlook widened(Outlook outlook, Outlook sequel, int if_won, int if_lost) noexcept nogil:
    if_won, if_lost = max(if_won, hope_if_won(outlook)), max(if_lost, hope_if_lost(outlook))
    return (outlook | sequel) & ~HOPES | if_lost << HOPE_BITS | if_won


cdef inline Outlook serving_in(int kind, int suit) noexcept nogil:
    return 0 if kind == SILENT else MAY_TRENTE if kind == TRENTE else 1 << (MARIAGES_SHIFT + suit)


cdef inline int held_announcement(Cards hand, bint may_trente, int* suit) noexcept nogil:
    """A small hand has room for only one."""
    cdef int card = highest_bit((couples(hand) if couples(hand) else hand) | 1)
    suit[0] = suit_of(card)
    return largest_announcement(hand, card, 0 if may_trente else TRENTE_CLOSED, MOST_SEATS, 0)


cdef inline Outlook outlook_of(const Search* search, Patience game) noexcept nogil:
    cdef Cards seven = game.hand & in_suit(1 << SEVEN, game.trump) if game.turn_up != NO_CARD else 0
    cdef uint64_t key = (game.hand & in_every_suit(HONOURS)) >> JACK, word
    cdef uint64_t* kept
    if search.table == NULL:
        return ANY_OUTLOOK
    key = ((key << 3 | game.draws) << 3 | game.trump) << 4 | (
        game.has_laid << 3 | game.may_trente << 2 | (seven != 0) << 1 | (rank_of(game.turn_up) == SEVEN)
    )
    kept = &search.table.outlooks[spread_out(key) >> (64 - OUTLOOKS_KEPT_BITS)]
    word = load_shared(kept)
    if word >> OUTLOOK_BITS != key:
        game.hand = game.hand & in_every_suit(HONOURS) | seven
        word = key << OUTLOOK_BITS | solve_patience(search, game)
        store_shared(kept, word)
    return word & ANY_OUTLOOK


cdef Outlook solve_patience(const Search* search, Patience game) noexcept nogil:
    """Blanks are left out of the hand."""
    cdef Outlook sequel, outlook = 0
    cdef Cards swap = 0 if game.has_laid else exchanged_cards(game.hand, game.turn_up, game.trump), drawn
    cdef Cards chouine = chouine_marks(game.hand, MOST_SEATS) | chouine_marks(game.hand ^ swap, MOST_SEATS)
    cdef Patience after = game
    cdef int place, suit, kind, hope
    if chouine:
        return HOPES | 1 << (CHOUINES_SHIFT + suit_of(lowest_bit(chouine)))
    if not game.draws:
        kind = held_announcement(game.hand, game.may_trente, &suit)
        hope = NO_HOPE + announcement_points(kind, suit, game.trump, &search.rules)
        return widened(0, serving_in(kind, suit), hope, hope)
    if not game.has_laid:
        outlook = patience_turns(search, game, 0)
        after.hand, after.turn_up = game.hand ^ swap, lowest_bit(swap) if swap else game.turn_up
        return patience_turns(search, after, outlook) if swap else outlook
    after.draws, after.has_laid, after.turn_up = game.draws - 1, False, game.turn_up if game.draws > 1 else NO_CARD
    for place in range(search.seats):
        drawn = search.drawn[game.draws][place]
        after.hand = game.hand | (drawn if drawn else only(game.turn_up))
        sequel = outlook_of(search, after)
        outlook = widened(outlook, sequel, 0 if place else best_hope(sequel), best_hope(sequel) if place else 0)
    return outlook


cdef Outlook patience_turns(const Search* search, Patience game, Outlook outlook) noexcept nogil:
    cdef Patience after = game
    cdef Outlook sequel
    cdef int card, kind, points
    cdef Cards cards = game.hand
    if count_bits(cards) < SMALL_HAND:
        cards |= only(EIGHT)  # for a blank
    while cards:
        card, cards = lowest_bit(cards), without_lowest(cards)
        kind = largest_announcement(game.hand, card, 0 if game.may_trente else TRENTE_CLOSED, MOST_SEATS, 0)
        points = announcement_points(kind, suit_of(card), game.trump, &search.rules)
        after.hand, after.has_laid, after.may_trente = game.hand & ~only(card), True, game.may_trente and kind != TRENTE
        sequel = outlook_of(search, after)
        outlook = widened(
            outlook, sequel | serving_in(kind, suit_of(card)), hope_after(hope_if_won(sequel), points),
            hope_after(hope_if_lost(sequel), points - CARD_POINTS[card]),
        )
    return outlook
