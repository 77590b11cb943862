# With more than two seats: a compact position, the turns worth trying in it, and its bounds. Seats count from the
# one that all the others play against.

cdef struct Scene:
    Cards hands[MOST_SEATS]
    Outlook outlooks[MOST_SEATS]
    Leads leads
    uint8_t trick[MOST_SEATS]
    int draws, stake, closed, trump
    int turn_up  # NO_CARD once no draw remains
    int leader, laid, mover
    int holder, top, pot  # the seat that holds the trick, its card, and the points on the table


cdef void begin_guarantee(Search* search, const State* state, int seat) noexcept nogil:
    cdef int draws, place, count = to_draw(state) // state.seats
    search.seat, search.seats, search.rivals = seat, state.seats, 0
    for place in range(1, state.seats):
        search.rivals, search.gains[place] = search.rivals | over_one(1, place), over_one(-1, place)
    search.gains[0] = search.rivals
    for draws in range(1, count + 1):
        search.stages[draws] = search.stages[draws - 1]
        for place in range(state.seats):
            search.drawn[draws][place] = only(next_draw(state, state.seats * (count - draws) + place))
            search.drawn[draws][place] &= ~only(state.turn_up)
            search.stages[draws].face_down |= search.drawn[draws][place]


cdef inline Cards held_in(const Scene* scene) noexcept nogil:
    return scene.hands[0] | scene.hands[1] | scene.hands[2] | scene.hands[3]


cdef inline Cards coming_in(const Search* search, const Scene* scene) noexcept nogil:
    return search.stages[scene.draws].face_down | only(scene.turn_up)


cdef inline bint has_laid(const Search* search, const Scene* scene, int seat) noexcept nogil:
    return seat_after(seat, search.seats - scene.leader, search.seats) < scene.laid


cdef inline void look_ahead(const Search* search, Scene* scene, int seat, bint laid) noexcept nogil:
    scene.outlooks[seat] = outlook_of(search, Patience(
        scene.hands[seat], scene.draws, scene.turn_up, scene.trump, laid, not scene.closed & TRENTE_CLOSED << seat
    ))


cdef Scene scene_of(const Search* search, const State* state, int goal) noexcept nogil:
    cdef Scene scene
    cdef int seat, real, place
    memset(&scene, 0, sizeof(Scene))
    scene.draws, scene.trump, scene.closed = to_draw(state) // state.seats, state.trump, state.closed & ALL_CLOSED
    scene.turn_up = state.turn_up if scene.draws else NO_CARD
    scene.leader = scene.mover = seat_after(state.leader, state.seats - search.seat, state.seats)
    scene.leads, scene.top = over_all(search, PAR - goal), NO_CARD
    for place in range(state.laid):
        lay_card(search, &scene, state.trick[place])
    for seat in range(state.seats):
        real = seat_after(search.seat, seat, state.seats)
        scene.hands[seat] = state.hands[real]
        scene.leads += scored_by(search, seat, state.points[real])
        scene.closed |= TRENTE_CLOSED << seat if state.closed & TRENTE_CLOSED << real else 0
        look_ahead(search, &scene, seat, has_laid(search, &scene, seat))
    scene.stake = total_points(held_in(&scene) | on_table(state) | coming_in(search, &scene)) + LAST_TRICK
    if never_drawn(state.seats):
        scene.stake -= total_points(only(scene.turn_up))
    return scene


cdef inline void lay_card(const Search* search, Scene* scene, int card) noexcept nogil:
    if not scene.laid or TAKERS[scene.trump][scene.top] >> card & 1:
        scene.holder, scene.top = scene.mover, card
    scene.trick[scene.laid] = card
    scene.laid, scene.pot = scene.laid + 1, scene.pot + CARD_POINTS[card]
    scene.mover = seat_after(scene.mover, 1, search.seats)


cdef inline void take_turn(const Search* search, Scene* scene, const Choice* choice) noexcept nogil:
    cdef int place, seat = scene.mover, suit = suit_of(choice.card)
    scene.hands[seat] ^= choice.exchanged ^ only(choice.card)
    if choice.exchanged:
        if never_drawn(search.seats):
            scene.stake += CARD_POINTS[scene.turn_up]
        scene.turn_up = lowest_bit(choice.exchanged)
    if choice.kind != SILENT:
        scene.leads += scored_by(search, seat, announcement_points(choice.kind, suit, scene.trump, &search.rules))
        scene.closed |= closing_bit(choice.kind, suit, seat)
        scene.trump = trump_after(choice.kind, suit, scene.trump, not scene.laid, &search.rules)
        if scene.laid:  # trumps may have changed
            place = taking_place(scene.trick, scene.laid, scene.trump)
            scene.holder, scene.top = seat_after(scene.leader, place, search.seats), scene.trick[place]
    lay_card(search, scene, choice.card)
    if scene.laid < search.seats:
        look_ahead(search, scene, seat, True)
    else:
        gather_trick(search, scene)


cdef inline void gather_trick(const Search* search, Scene* scene) noexcept nogil:
    cdef int place, seat, turn_up = scene.turn_up
    cdef const Cards* drawn = search.drawn[scene.draws]
    scene.leads, scene.stake = scene.leads + scored_by(search, scene.holder, scene.pot), scene.stake - scene.pot
    scene.leader = scene.mover = scene.holder
    scene.laid, scene.pot, scene.top = 0, 0, NO_CARD
    if scene.draws:
        scene.draws, scene.turn_up = scene.draws - 1, turn_up if scene.draws > 1 else NO_CARD
        for place in range(search.seats):
            seat = seat_after(scene.leader, place, search.seats)
            scene.hands[seat] |= drawn[place] if drawn[place] else only(turn_up)
    for seat in range(search.seats):
        look_ahead(search, scene, seat, False)


cdef inline Outlook any_outlook(const Scene* scene) noexcept nogil:
    return scene.outlooks[0] | scene.outlooks[1] | scene.outlooks[2] | scene.outlooks[3]


cdef int chouine_winner(const Search* search, const Scene* scene) noexcept nogil:
    """In this trick, or NOBODY. A side does not put off a claim that wins, nor escape one that defeats its own."""
    cdef Cards hand
    cdef int place, seat, winner = NOBODY
    for place in range(search.seats - 1, scene.laid - 1, -1):
        seat = seat_after(scene.leader, place, search.seats)
        hand = scene.hands[seat]
        if defeats_claim(hand, scene.trump, search.seats):
            return seat
        if chouine_marks(hand, search.seats) | chouine_marks(
            hand ^ exchanged_cards(hand, scene.turn_up, scene.trump), search.seats
        ):
            winner = seat
    return winner


cdef inline bint trumps_may_change(const Search* search, const Scene* scene) noexcept nogil:
    return scene.trump == NO_SUIT and (search.rules.reply_fixes_trumps or not scene.laid)


cdef inline int most_gained(const Search* search, const Scene* scene, int seat) noexcept nogil:
    """At best a seat takes all the stake but the trumps above its own, and a trick that it can no longer win."""
    cdef Cards hand = scene.hands[seat], reach = hand | coming_in(search, scene)
    cdef Outlook outlook = scene.outlooks[seat]
    cdef int most = hoped_points(hope_if_lost(outlook)) - scene.pot
    cdef bint may_win = not scene.laid or scene.holder == seat or trumps_may_change(search, scene) or (
        not has_laid(search, scene, seat)
        and (hand | exchanged_cards(hand, scene.turn_up, scene.trump)) & TAKERS[scene.trump][scene.top] != 0
    )
    if may_win:
        most = max(most, hoped_points(hope_if_won(outlook)))
        reach |= only(scene.top) if scene.holder == seat else 0
    if never_drawn(search.seats) and scene.turn_up != NO_CARD:  # an exchange would bring it into play
        most += CARD_POINTS[scene.turn_up]
    return most + scene.stake - master_trump_points(held_in(scene) ^ hand, reach, scene.trump)


cdef inline Leads floors_of(const Search* search, const Scene* scene) noexcept nogil:
    cdef Cards rivals = held_in(scene) ^ scene.hands[0] | coming_in(search, scene) | only(scene.top)
    cdef Leads floors = scene.leads + over_all(search, master_trump_points(scene.hands[0], rivals, scene.trump))
    cdef int seat
    for seat in range(1, search.seats):
        floors -= over_one(most_gained(search, scene, seat), seat)
    return floors


cdef inline Leads ceilings_of(const Search* search, const Scene* scene) noexcept nogil:
    return scene.leads + over_all(search, most_gained(search, scene, 0))


cdef inline Cards pinned_in(const Search* search, const Scene* scene) noexcept nogil:
    """As with two seats: see patterns.pxi."""
    cdef Outlook outlook = any_outlook(scene)
    cdef Cards pinned = coming_in(search, scene) | (in_every_suit(BRISQUES) if outlook & MAY_TRENTE else 0)
    pinned |= in_suit(1 << SEVEN, scene.trump) if scene.turn_up != NO_CARD else 0
    pinned |= OPEN_HONOURS[~outlook >> MARIAGES_SHIFT & ALL_CLOSED] & in_every_suit(COMBINATION_RANKS[MARIAGE])
    return pinned | OPEN_HONOURS[~outlook >> CHOUINES_SHIFT & ALL_CLOSED] & in_every_suit(COURT)


cdef inline Cards needless_in(const Search* search, const Scene* scene) noexcept nogil:
    """Blanks side by side are alike. A trick that the seat is sure of gets its higher card, and a rival's lower."""
    cdef Cards pinned = pinned_in(search, scene), winners = 0, losers = 0
    cdef Cards live = held_in(scene) | pinned | only(scene.top) | only(scene.trick[0] if scene.laid else NO_CARD)
    if scene.laid == search.seats - 1 and scene.trump != NO_SUIT:
        winners = TAKERS[scene.trump][scene.top] if scene.mover == 0 else 0
        losers = ~TAKERS[scene.trump][scene.top] if scene.holder == 0 else 0
    return lesser_neighbours(scene.hands[scene.mover] & ~pinned, live, winners, losers)


cdef inline int add_turns(
    const Search* search, const Scene* scene, Cards playable, Cards exchanged, Choice* choices, int count
) noexcept nogil:
    """Points never harm their side, so silence is tried only to leave trumps open."""
    cdef Cards hand = scene.hands[scene.mover] ^ exchanged
    cdef int card, kind
    cdef bint may_announce = <int>(couples(hand) != 0) | (hand & ~in_every_suit(BRISQUES) == 0)
    while playable:
        card, playable = lowest_bit(playable), without_lowest(playable)
        kind = largest_announcement(hand, card, scene.closed, MOST_SEATS, scene.mover) if may_announce else SILENT
        choices[count] = Choice(card, kind, exchanged)
        count += 1
        if kind != SILENT and (scene.trump == NO_SUIT or not uses(search, PROMPT_ANNOUNCEMENT)):
            choices[count] = Choice(card, SILENT, exchanged)
            count += 1
    return count


cdef inline int list_turns_in(const Search* search, const Scene* scene, Choice* choices) noexcept nogil:
    cdef Cards playable = scene.hands[scene.mover], exchanged = exchanged_cards(playable, scene.turn_up, scene.trump)
    cdef Cards needless = needless_in(search, scene) if uses(search, NEIGHBOURS) else 0
    if scene.laid and not scene.draws:
        playable = endgame_replies(playable, scene.trick[0], scene.trump, &search.rules)
    cdef int count = add_turns(search, scene, playable & ~needless, 0, choices, 0)
    if not exchanged:
        return count
    playable ^= exchanged
    if uses(search, LATE_EXCHANGE) and scene.draws > 1 and playable & ~in_every_suit(BRISQUES):
        if count_bits(playable & chouine_cards(scene.trump, MOST_SEATS)) < SMALL_HAND - 1:
            playable = only(scene.turn_up)  # as with two seats: see cards_that_need_exchange
    return add_turns(search, scene, playable & ~needless, exchanged, choices, count)
