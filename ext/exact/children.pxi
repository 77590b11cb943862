# With more than two seats: where a turn leads, what is known of it without a search, and how soon it is tried.
# As in ordering.pxi, a fixed guess is corrected by habits.

cdef enum:
    KEEP_SMALL_TRUMP = 15, TRY_HIGH_RANK = 3, TRY_RIGHT_HOLDER = 50  # in points of the nearest rival's floor
    LOWEST_FLOOR = -300  # for the order, a chouine in reach is no worse than this
    TURNS_IN_A_DEAL = (MOST_SMALL_DRAWS + 1) * MOST_SEATS  # by draws left and mover
    HOLDER_HABITS = TURNS_IN_A_DEAL * DECK_SIZE * (NO_CARD + 1)  # where each kind of habit starts
    PLACE_HABITS = HOLDER_HABITS + TURNS_IN_A_DEAL * DECK_SIZE * 2 * MOST_SEATS * (MOST_SEATS - 1)

cdef struct Child:
    Scene scene
    Label label
    Leads floors, proof
    int card  # that was played
    int rival  # the nearest, by the floors


cdef inline int last_taker(const Scene* scene) noexcept nogil:
    """With one card in each hand, or none."""
    cdef Cards led = scene.hands[scene.leader]
    if not led:
        return scene.leader
    cdef Cards higher = held_in(scene) & TAKERS[scene.trump][lowest_bit(led)]
    cdef Cards trumps = higher & in_suit(WHOLE_SUIT, scene.trump)
    cdef Cards best = only(highest_bit(trumps if trumps else higher | led))
    return (best & (scene.hands[1] | scene.hands[3]) != 0) + 2 * (best & (scene.hands[2] | scene.hands[3]) != 0)


cdef inline Leads proof_at_sight(const Search* search, Child* child, bint may_claim) noexcept nogil:
    """Or NO_PROOF. Claims are looked at once in a trick."""
    cdef const Scene* scene = &child.scene
    cdef Leads ceilings
    cdef int winner = NOBODY
    if may_claim and any_outlook(scene) >> CHOUINES_SHIFT & EVERY_SUIT:
        winner = chouine_winner(search, scene)
    if winner != NOBODY:
        return scene.leads + over_all(search, -SURE if winner else SURE)
    if not scene.laid and not without_lowest(scene.hands[0]):
        return as_proof(search, scene.leads + scored_by(search, last_taker(scene), scene.stake))
    child.floors = floors_of(search, scene)
    if not uses(search, POINT_BOUNDS):
        return NO_PROOF
    if not short_lanes(search, child.floors):
        return child.floors
    ceilings = ceilings_of(search, scene) if short_lanes(search, scene.leads) else scene.leads
    return as_failure(search, ceilings) if short_lanes(search, ceilings) else NO_PROOF


cdef inline void size_up_child(const Search* search, Child* child, bint may_claim) noexcept nogil:
    cdef const Scene* scene = &child.scene
    child.label.shelf, child.proof = NULL, proof_at_sight(search, child, may_claim)
    if child.proof:
        return
    child.rival = nearest_rival(search, child.floors)
    if not scene.laid and count_bits(scene.hands[0]) == SMALL_HAND and search.table and uses(search, TRANSPOSITIONS):
        child.label = label_of(search, scene)
        prefetch(child.label.shelf)


cdef inline void list_habits(const Search* search, const Child* start, const Child* child, int* traits) noexcept nogil:
    """This card on the one that holds the trick; this card, and this place, to leave the trick with that seat."""
    cdef const Scene* scene = &start.scene
    cdef int turn = scene.draws * MOST_SEATS + scene.mover, played = turn * DECK_SIZE + child.card
    cdef int holding = (start.rival - 1) * MOST_SEATS + child.scene.holder, holdings = MOST_SEATS * (MOST_SEATS - 1)
    traits[0] = played * (NO_CARD + 1) + scene.top
    traits[1] = HOLDER_HABITS + (2 * played + (child.scene.laid == 0)) * holdings + holding
    traits[2] = PLACE_HABITS + (turn * MOST_SEATS + scene.laid) * holdings + holding


cdef inline int promise_of(const Search* search, const Child* start, const Child* child) noexcept nogil:
    """The seat wants the trick, and the rivals want it for the nearest of them."""
    cdef int traits[TRAITS]
    cdef bint is_own = start.scene.mover == 0
    cdef int trait, least = max(lead_over(child.floors, child.rival), <int>LOWEST_FLOOR)
    cdef int promise = (least if is_own else -least) + TRY_HIGH_RANK * rank_of(child.card)
    promise -= KEEP_SMALL_TRUMP * (suit_of(child.card) == start.scene.trump)
    promise += TRY_RIGHT_HOLDER * (child.scene.holder == (0 if is_own else start.rival))
    if search.table:
        list_habits(search, start, child, traits)
        for trait in range(TRAITS):
            promise += load_short(&search.table.habits[traits[trait]])
    return promise


cdef void learn_children(
    Search* search, const Child* start, const Child* children, const Queue* queue, int winner
) noexcept nogil:
    cdef int traits[TRAITS]
    cdef int index
    for index in range(winner + 1):
        list_habits(search, start, &children[place_of(queue.tickets[index])], traits)
        strengthen(search, traits, winner if index == winner else -1)
