# With more than two seats: what one seat can force with open cards, if all the others play against it.
#
# Its margin is its least lead over a rival, so it is no sum of what each trick brings. A search only asks whether the
# margin can reach a goal, and its proof is a lead over each rival: if it can, the seat is sure of all of those leads at
# once; if not, the rivals can hold it to one of them or less. Such a proof holds whatever the points were before, so
# the table needs none in its keys.

cdef enum:
    MOST_CHILDREN = 4 * SMALL_HAND  # announced or silent, exchanged or not


cdef Leads search_turns(Search* search, const Child* start) noexcept nogil:
    """After a pause the turns are made again, and only their order comes from the frame."""
    cdef const Scene* scene = &start.scene
    cdef Queue queue
    cdef Child children[MOST_CHILDREN]
    cdef Child* child
    cdef uint64_t* claim
    cdef const Frame* frame
    cdef bint is_own = scene.mover == 0, resumes = search.parked != 0
    cdef Leads proof, so_far = 0 if is_own else over_all(search, 2 * PAR - 1)
    cdef int index, first = 0
    if not resumes and must_stop(search):
        return so_far
    cdef int count = list_turns_in(search, scene, queue.choices)
    for index in range(count):  # all first, so that their entries come from memory together
        child = &children[index]
        child.scene, child.card = scene[0], queue.choices[index].card
        take_turn(search, &child.scene, &queue.choices[index])
        size_up_child(search, child, not child.scene.laid)
        if child.proof and is_success(child.proof) == is_own:
            return child.proof
    queue.count = 0
    if resumes:
        frame = unpark(search)
        queue, first, so_far = frame.queue, frame.index, frame.leads
    for index in range(0 if resumes else count):
        child = &children[index]
        proof = recall_leads(search, &child.scene, child.label) if child.label.shelf else child.proof
        if not proof:
            queue.tickets[queue.count] = index + PLACES * promise_of(search, start, child)
            queue.count += 1
        elif is_success(proof) == is_own:
            return proof
        else:
            so_far = weaker_proof(so_far, proof, is_own)
    for index in range(first, queue.count):
        claim = claim_next_choice(search, scene.draws >= SHARED_FROM // 2, mark_of(scene), &queue, index)
        proof = search_child(search, &children[place_of(queue.tickets[index])])
        release(claim)
        if search.aborted:
            if search.is_paused:
                park_turns(search, &queue, index, 0, 0).leads = so_far
            break
        if is_success(proof) == is_own:
            if index and search.table:
                learn_children(search, start, children, &queue, index)
            return proof
        so_far = weaker_proof(so_far, proof, is_own)
    return so_far


cdef inline uint64_t mark_of(const Scene* scene) noexcept nogil:
    cdef uint64_t mark = spread_out(<uint64_t>scene.hands[0] << DECK_SIZE | scene.hands[1])
    return spread_out(mark ^ mark >> DECK_SIZE ^ (<uint64_t>scene.hands[2] << DECK_SIZE | scene.hands[3]))


cdef inline Leads search_child(Search* search, const Child* child) noexcept nogil:
    cdef Leads proof = search_turns(search, child)
    if child.label.shelf and not search.aborted:
        remember_leads(search, &child.scene, child.label, proof)
    return proof


cdef int test_guarantee(Search* search, const State* state, int goal) noexcept nogil:
    """A lower bound on the margin that reaches the goal, or an upper one that falls short of it."""
    cdef Child child
    cdef int seat, bound
    if is_over(state):
        return final_value(state, search.seat)
    goal = min(max(goal, -FARTHEST_GOAL), <int>FARTHEST_GOAL)
    child.scene = scene_of(search, state, goal)
    size_up_child(search, &child, True)
    if child.label.shelf and not search.parked:
        child.proof = recall_leads(search, &child.scene, child.label)
    cdef Leads proof = child.proof if child.proof else search_child(search, &child)
    bound = lead_over(proof, 1)
    for seat in range(2, state.seats):
        bound = min(bound, lead_over(proof, seat)) if is_success(proof) else max(bound, lead_over(proof, seat))
    bound += goal
    return CHOUINE_VALUE if bound > FARTHEST_GOAL else -CHOUINE_VALUE if bound < -FARTHEST_GOAL else bound
