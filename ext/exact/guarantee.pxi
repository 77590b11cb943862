# With more than two seats: what one seat can force with open cards, if all the others play against it.
#
# Its margin is its least lead over a rival, so it is no sum of what each trick brings. A search only asks whether the
# margin can reach a goal, and its proof is a lead over each rival: if it can, the seat is sure of all of those leads at
# once; if not, the rivals can hold it to one of them or less. Such a proof holds whatever the points were before, so
# the table needs none in its keys. Keys are patterns, as with two seats.

cdef enum:
    SURE = 4 * CHOUINE_VALUE  # the leads of a chouine; also for a rival that a proof does not speak of
    LEAD_BITS = 10, FARTHEST_LEAD = (1 << (LEAD_BITS - 1)) - 1  # which stands for SURE in the table
    LEADS_BITS = LEAD_BITS * (MOST_SEATS - 1)
    GUARANTEE_WAYS = 2

cdef struct Entry:  # two of them fill a bucket's keys and proofs
    uint64_t cards  # the pattern, and who holds each card
    uint64_t story  # the rest of the key, then the very cards for which the leads were proved
    uint64_t leads  # those that can be reached, then those that cannot be passed


cdef void begin_guarantee(Search* search, const State* state, int seat) noexcept nogil:
    cdef int draws, place, count = to_draw(state) // state.seats
    cdef Cards drawn
    search.seat = seat
    search.stages[0] = Stage(0, 0, 0, 0, 0, 0)
    for draws in range(1, count + 1):
        drawn = 0
        for place in range(state.seats):
            drawn |= only(next_draw(state, state.seats * (count - draws) + place)) & ~only(state.turn_up)
        search.stages[draws] = search.stages[draws - 1]
        search.stages[draws].face_down |= drawn
        search.stages[draws].parted_suits |= suits_holding(drawn & drawn >> 1, QUEEN)
        search.stages[draws].parted_honours |= (drawn & (drawn >> 1 | drawn >> 2) | drawn >> 1 & drawn >> 2)


cdef inline int rival_at(const Search* search, const State* state, int place) noexcept nogil:
    return seat_after(search.seat, place + 1, state.seats)


cdef inline Leads leads_now(const Search* search, const State* state) noexcept nogil:
    cdef Leads leads
    cdef int place
    for place in range(MOST_SEATS - 1):
        leads.over[place] = state.points[search.seat] - state.points[rival_at(search, state, place)]
    if state.seats < MOST_SEATS:
        leads.over[MOST_SEATS - 2] = leads.over[0]
    return leads


cdef inline int least_of(Leads leads) noexcept nogil:
    return min(leads.over[0], leads.over[1], leads.over[2])


cdef inline int most_of(Leads leads) noexcept nogil:
    return max(leads.over[0], leads.over[1], leads.over[2])


cdef inline Leads all_at(int lead) noexcept nogil:
    cdef Leads leads
    leads.over[0] = leads.over[1] = leads.over[2] = lead
    return leads


cdef inline Leads as_proof(Leads leads, int goal) noexcept nogil:
    """Of leads that cannot be passed, one short of the goal is enough. So a proof's first lead tells its kind."""
    cdef Leads proof = all_at(-SURE)
    cdef int least = least_of(leads)
    if least >= goal:
        return leads
    proof.over[0 if leads.over[0] == least else 1 if leads.over[1] == least else 2] = least
    return proof


cdef struct Outlook:  # what a seat may yet score, beside the cards
    int announcements, sure_points
    bint chouine


cdef inline Outlook outlook_of(
    const Search* search, const State* state, int seat, Cards coming, int suits, bint has_trente
) noexcept nogil:
    """`suits` are those whose king and queen may still meet."""
    cdef Cards hand = state.hands[seat], reach = hand | coming
    cdef int mariages = suits_holding(couples(reach), QUEEN) & suits
    cdef int doubled = mariages != 0 if state.trump == NO_SUIT else mariages >> state.trump & 1
    cdef Outlook outlook
    outlook.announcements = COMBINATION_POINTS[MARIAGE] * (count_bits(mariages) + doubled) + TRENTE_POINTS * has_trente
    outlook.sure_points = master_trump_points(hand, all_held(state) & ~hand | coming, state.trump)
    outlook.chouine = chouine_marks(reach, state.seats) & ~stage_of(search, state).parted_honours != 0
    return outlook


cdef inline const Stage* stage_of(const Search* search, const State* state) noexcept nogil:
    return &search.stages[max(0, tricks_left(state) - SMALL_HAND)]


cdef inline bint size_up_trick(
    const Search* search, const State* state, int goal, Entry* key, Leads* proof
) noexcept nogil:
    """True if the points still at stake prove the answer. Otherwise writes the key."""
    cdef const Stage* stage = stage_of(search, state)
    cdef Cards coming = stage.face_down | (only(state.turn_up) if to_draw(state) else 0), held = all_held(state)
    cdef Cards pinned, pattern = 0, brisques = in_every_suit(BRISQUES)
    cdef Outlook outlooks[MOST_SEATS]
    cdef Leads floors = leads_now(search, state), ceilings = floors
    cdef const Outlook* own = &outlooks[search.seat]
    cdef const Outlook* rival
    cdef int seat, place, suit, suits = 0, trentes = 0, stake = total_points(held | coming) + LAST_TRICK
    cdef bint is_threatened = False, has_trente
    for seat in range(state.seats):
        suits |= suits_holding(couples(state.hands[seat] | coming), QUEEN)
    suits &= ~stage.parted_suits
    for seat in range(state.seats):
        has_trente = not state.closed & TRENTE_CLOSED << seat and count_bits(
            (state.hands[seat] | coming) & brisques
        ) >= SMALL_HAND
        trentes |= has_trente << seat
        outlooks[seat] = outlook_of(search, state, seat, coming, suits, has_trente)
        is_threatened |= outlooks[seat].chouine and seat != search.seat
    for place in range(MOST_SEATS - 1):
        rival = &outlooks[rival_at(search, state, place if place + 1 < state.seats else 0)]
        floors.over[place] += 2 * own.sure_points - stake - rival.announcements
        ceilings.over[place] += stake - 2 * rival.sure_points + own.announcements
    if (not is_threatened and least_of(floors) >= goal) or (not own.chouine and least_of(ceilings) < goal):
        proof[0] = as_proof(ceilings if least_of(ceilings) < goal else floors, goal)
        return True
    pinned = coming | (in_suit(1 << SEVEN, state.trump) if to_draw(state) else 0) | (brisques if trentes else 0)
    for seat in range(state.seats):
        pinned |= chouine_marks(state.hands[seat] | coming, state.seats) * (COURT >> JACK)
    for suit in range(SUITS):
        pinned |= combination(MARIAGE, suit) if suits >> suit & 1 else 0
        pattern |= in_suit(SLID[ranks_held(pinned, suit)][ranks_held(held, suit)], suit)
    key.cards = <uint64_t>gather_bits(state.hands[1] | state.hands[3], held) << 44 | <uint64_t>suits << 56 | pattern
    key.cards |= <uint64_t>gather_bits(state.hands[2] | state.hands[3], held) << 32 | <uint64_t>trentes << 60
    key.story = (tricks_left(state) * (NO_CARD + 1) + state.turn_up) * (NO_SUIT + 1) + state.trump
    key.story = ((key.story * MOST_SEATS + state.leader) * MOST_SEATS + search.seat) << DECK_SIZE | held
    return False


cdef inline uint64_t packed(Leads leads, Leads now) noexcept nogil:
    cdef uint64_t word = 0
    cdef int place
    for place in range(MOST_SEATS - 1):
        word |= <uint64_t>(
            min(max(leads.over[place] - now.over[place], -FARTHEST_LEAD), <int>FARTHEST_LEAD) + FARTHEST_LEAD
        ) << LEAD_BITS * place
    return word


cdef inline Leads unpacked(uint64_t word, Leads now, int slack) noexcept nogil:
    cdef int place, lead
    for place in range(MOST_SEATS - 1):
        lead = <int>(word >> LEAD_BITS * place & ((1 << LEAD_BITS) - 1)) - FARTHEST_LEAD
        now.over[place] = (
            SURE if lead == FARTHEST_LEAD else -SURE if lead == -FARTHEST_LEAD else now.over[place] + lead + slack
        )
    return now


cdef inline Entry* entries_for(const Search* search, const Entry* key) noexcept nogil:
    return <Entry*>locate(search.table, key.cards + spread_out(key.story >> DECK_SIZE)).bucket.keys


cdef inline bint is_same_pattern(const Entry* entry, const Entry* key) noexcept nogil:
    return entry.cards == key.cards and (entry.story ^ key.story) >> DECK_SIZE == 0


cdef inline bint recall_leads(const Entry* entries, const Entry* key, Leads now, int goal, Leads* proof) noexcept nogil:
    cdef int way, suit, apart
    cdef Cards proved
    for way in range(GUARANTEE_WAYS):
        if is_same_pattern(&entries[way], key):
            apart, proved = 0, <Cards>entries[way].story
            for suit in range(SUITS):
                apart += POINTS_APART[honours_held(proved, suit)][honours_held(<Cards>key.story, suit)]
            proof[0] = unpacked(entries[way].leads, now, -apart)
            if least_of(proof[0]) >= goal:
                return True
            proof[0] = unpacked(entries[way].leads >> LEADS_BITS, now, apart)
            if most_of(proof[0]) < goal:
                return True
    return False


cdef inline void remember_leads(Entry* entries, const Entry* key, Leads now, int goal, Leads proof) noexcept nogil:
    """Over this pattern's entry, or else the nearest to the end."""
    cdef uint64_t half = (<uint64_t>1 << LEADS_BITS) - 1
    cdef Entry* entry = entries + (
        not is_same_pattern(entries, key) and (is_same_pattern(entries + 1, key) or entries[1].story < entries[0].story)
    )
    if entry.cards != key.cards or entry.story != key.story:
        entry[0] = Entry(key.cards, key.story, packed(all_at(SURE), now) << LEADS_BITS)
    if proof.over[0] >= goal:
        entry.leads = entry.leads & ~half | packed(proof, now)
    else:
        entry.leads = entry.leads & half | packed(proof, now) << LEADS_BITS


cdef inline int16_t* habit_of(const Search* search, const State* state, int move) noexcept nogil:
    """At this trick: this card, at this place, on the card that holds the trick."""
    cdef int holder = state.trick[taking_place(state.trick, state.laid, state.trump)]
    cdef int role = 2 if mover(state) == search.seat else state.laid == state.seats - 1
    return &search.table.habits[((tricks_left(state) * DECK_SIZE + card_of(move)) * 3 + role) * (NO_CARD + 1) + holder]


cdef inline int promise_of(const Search* search, const State* state, int move) noexcept nogil:
    """The rivals feed whoever of them holds the trick, and starve the seat."""
    cdef int merit = small_hand_merit(state, move) + habit_of(search, state, move)[0], card = card_of(move)
    if mover(state) == search.seat or not state.laid or would_take(state, card):
        return merit
    cdef int holder = seat_at(state, taking_place(state.trick, state.laid, state.trump))
    cdef bint feeds = holder == best_rival(state, search.seat)
    return merit + 4 * card_points(card) * (feeds and place_of_seat(state, search.seat) < state.laid)


cdef inline void queue_moves(const Search* search, const State* state, Queue* queue) noexcept nogil:
    """Points never harm their side, so silence is tried only to leave trumps open. Blanks side by side are alike."""
    cdef int moves[MOST_MOVES]
    cdef Cards hand = state.hands[mover(state)], kept = in_suit(1 << SEVEN, state.trump) if to_draw(state) else 0
    cdef Cards needless = upper_neighbours(hand & in_every_suit(BLANKS) & ~kept, ~state.played)
    cdef int index, count = list_moves(state, moves)
    queue.count = 0
    for index in range(count):
        if search.table == NULL or count == 1:
            queue.tickets[queue.count] = queue.count
        elif kind_of(moves[index]) == SILENT and (needless & only(moves[index]) or (
            state.trump != NO_SUIT and index and has_card(moves[index - 1])
            and card_of(moves[index - 1]) == moves[index]
        )):
            continue
        else:
            queue.tickets[queue.count] = PLACES * promise_of(search, state, moves[index]) + queue.count
        queue.choices[queue.count].card = moves[index]
        queue.count += 1


cdef Leads search_moves(Search* search, const State* state, int goal) noexcept nogil:
    cdef Queue queue
    cdef State child
    cdef const Frame* frame
    cdef bint is_own = mover(state) == search.seat
    cdef Leads proof, so_far = all_at(-SURE if is_own else SURE)
    cdef int index, place, first = 0
    cdef int16_t* habit
    if search.parked:
        frame = unpark(search)
        queue, first, so_far = frame.queue, frame.index, frame.leads
    elif must_stop(search):
        return so_far
    else:
        queue_moves(search, state, &queue)
    for index in range(first, queue.count):
        bring_forward(&queue, index)
        child = state[0]
        play(&child, queue.choices[place_of(queue.tickets[index])].card)
        proof = search_guarantee(search, &child, goal)
        if search.aborted:
            if search.is_paused:
                park_turns(search, &queue, index, 0, 0).leads = so_far
            break
        if (proof.over[0] >= goal) == is_own:
            for place in range(index + 1 if index and search.table else 0):
                habit = habit_of(search, state, queue.choices[place_of(queue.tickets[place])].card)
                habit[0] = strengthened(habit[0], index if place == index else -1)
            return proof
        for place in range(MOST_SEATS - 1):
            if (proof.over[place] > so_far.over[place]) == is_own:
                so_far.over[place] = proof.over[place]
    return so_far


cdef inline Leads search_guarantee(Search* search, const State* state, int goal) noexcept nogil:
    """The start of a trick goes to the points at stake, then to the table, and only then to a search."""
    cdef Entry key
    cdef Leads proof
    if state.chouine_winner != NOBODY:
        return all_at(SURE if state.chouine_winner == search.seat else -SURE)
    if is_over(state):
        return as_proof(leads_now(search, state), goal)
    if state.laid or search.table == NULL or tricks_left(state) == 1:
        return search_moves(search, state, goal)
    if size_up_trick(search, state, goal, &key, &proof):
        return proof
    if not search.parked and recall_leads(entries_for(search, &key), &key, leads_now(search, state), goal, &proof):
        return proof
    proof = search_moves(search, state, goal)
    if not search.aborted:
        remember_leads(entries_for(search, &key), &key, leads_now(search, state), goal, proof)
    return proof


cdef int test_guarantee(Search* search, const State* state, int goal) noexcept nogil:
    """A lower bound on the margin that reaches the goal, or an upper one that falls short of it."""
    cdef Leads proof = search_guarantee(search, state, goal)
    return min(max(least_of(proof) if proof.over[0] >= goal else most_of(proof), -CHOUINE_VALUE), <int>CHOUINE_VALUE)
