# With more than two seats: what the table keeps of a pattern (see patterns.pxi). A bucket holds two entries, each with
# the leads to come that can be reached and those that cannot be passed. The rest of the key is in their empty lanes.

cdef enum:
    SHELF_WAYS = 2

cdef struct Shelf:  # a bucket
    uint64_t version
    uint64_t cards[SHELF_WAYS]  # the pattern, who holds each card, and the draws left
    uint64_t floors[SHELF_WAYS]
    uint64_t ceilings[SHELF_WAYS]
    uint64_t held  # for each entry, the very cards for which its leads were proved

cdef struct Label:
    Shelf* shelf  # or NULL
    uint64_t cards
    uint32_t story


cdef inline Label label_of(const Search* search, const Scene* scene) noexcept nogil:
    """At the start of a trick. An announcement that was made and one that became impossible leave the same future."""
    cdef Cards held = held_in(scene), pinned = pinned_in(search, scene) if uses(search, PATTERNS) else ~0U
    cdef uint64_t cards = scene.draws << 3 | scene.trump
    cdef uint32_t story = (any_outlook(scene) & ~MAY_TRENTE) >> MARIAGES_SHIFT & ~(scene.closed & EVERY_SUIT)
    cdef int seat
    for seat in range(MOST_SEATS):
        story = story << 1 | (scene.outlooks[seat] & MAY_TRENTE != 0)
    story = (story << 2 | search.seat) << 1 | (rank_of(scene.turn_up) == SEVEN)
    cards = (cards << 2 | scene.leader) << MOST_SEATS * SMALL_HAND | gather_bits(scene.hands[1] | scene.hands[3], held)
    cards = cards << MOST_SEATS * SMALL_HAND | gather_bits(scene.hands[2] | scene.hands[3], held)
    cards = cards << DECK_SIZE | pattern_of(held, pinned)
    return Label(<Shelf*>locate(search.table, cards + spread_out(story)).bucket, cards, story)


cdef inline bint is_labelled(Label label, int way) noexcept nogil:
    return load_shared(&label.shelf.cards[way]) == label.cards and (
        load_shared(&label.shelf.floors[way]) & LANE == label.story
    )


cdef inline Leads recall_leads(const Search* search, const Scene* scene, Label label) noexcept nogil:
    cdef uint64_t version = begin_reading(&label.shelf.version)
    cdef int way = is_labelled(label, 1)
    if not is_labelled(label, way):
        return NO_PROOF
    cdef Cards proved = <Cards>(load_shared(&label.shelf.held) >> DECK_SIZE * way)
    cdef Leads apart = over_all(search, points_between(proved, held_in(scene)))
    cdef Leads now = scene.leads - over_all(search, PAR)
    cdef Leads floors = now + load_shared(&label.shelf.floors[way]) - label.story - apart
    cdef Leads ceilings = now + load_shared(&label.shelf.ceilings[way]) + apart
    if not has_read_whole(&label.shelf.version, version):
        return NO_PROOF
    if not short_lanes(search, floors):
        return floors
    return ceilings if short_lanes(search, ceilings) == search.rivals else NO_PROOF


cdef inline void remember_leads(const Search* search, const Scene* scene, Label label, Leads proof) noexcept nogil:
    """Over this pattern's entry, or else the nearest to the end."""
    cdef Shelf* shelf = label.shelf
    cdef Leads to_come = proof - scene.leads + over_all(search, PAR)
    if search.shared and not begin_writing(&shelf.version):
        return
    cdef int way = is_labelled(label, 1) or (
        not is_labelled(label, 0) and load_shared(&shelf.cards[1]) < load_shared(&shelf.cards[0])
    )
    cdef uint64_t held = load_shared(&shelf.held), changed = <Cards>(held >> DECK_SIZE * way) ^ held_in(scene)
    if changed or not is_labelled(label, way):
        store_shared(&shelf.cards[way], label.cards)
        store_shared(&shelf.floors[way], over_all(search, PAR - SURE) + label.story)
        store_shared(&shelf.ceilings[way], over_all(search, PAR + SURE))
        store_shared(&shelf.held, held ^ changed << DECK_SIZE * way)
    if is_success(proof):
        store_shared(&shelf.floors[way], to_come + label.story)
    else:
        store_shared(&shelf.ceilings[way], to_come)
    if search.shared:
        end_writing(&shelf.version)
