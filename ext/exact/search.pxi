# Alpha-beta with open cards. A score is the points still to come, the mover's less the other's.
#
# The contract, for alpha < beta: a score at or below alpha is an upper bound on the true one, a score
# at or above beta is a lower bound, and a score between them is true. After an abort it means nothing.
# A chouine scores CHOUINE_VALUE give or take the points on the way, so windows stay within WIDEST_WINDOW.

cdef enum:
    WIDEST_WINDOW = CHOUINE_ZONE
    FIRST_STRIDE = 8
    ENDGAME_SLACK = 4  # points
    WIDER_FROM = 7  # draws: near the root a sketch tries one more turn, which costs little and spares the proof more


cdef inline int turns_to_try(const Search* search, const Node* node, const Queue* queue) noexcept nogil:
    return min(queue.count, search.width + (node.draws >= WIDER_FROM)) if is_sketched(search, node) else queue.count


cdef inline bint is_bare(const Search* search, const Node* node) noexcept nogil:
    return uses(search, SETTLED_ENDGAME) and node.draws == 0 and node.closed == ALL_CLOSED


cdef inline int search_trick(
    Search* search, const Node* node, Bounds known, Slot slot, int alpha, int beta
) noexcept nogil:
    """The start of a trick: the table first, then the points at stake, and only then a search."""
    cdef int score
    if search.parked:
        known = unpark(search).known
    else:
        known = look_up(node.hand | node.other, slot, known)
        if not is_enough(known, alpha, beta) and uses(search, POINT_BOUNDS):
            known.low = max(known.low, -point_ceiling(search, node, node.other, node.hand))
            known.high = min(known.high, point_ceiling(search, node, node.hand, node.other))
    if is_enough(known, alpha, beta):
        return known.low if known.low >= beta else known.high
    if is_bare(search, node) and without_lowest(node.hand):
        if slot.bucket:  # a bound with points to spare serves more of its pattern
            alpha, beta = alpha - ENDGAME_SLACK, beta + ENDGAME_SLACK
        score = search_endgame(search, node.hand, node.other, node.trump, node.stake, alpha, beta)
    else:
        score = search_lead(search, node, alpha, beta)
    if search.aborted:
        if search.is_paused:
            park(search).known = known
    elif slot.bucket != NULL:
        remember(slot, Proof(node.hand | node.other, narrowed(known, score, alpha, beta)), search.shared)
    return score


cdef int search_lead(Search* search, const Node* node, int alpha, int beta) noexcept nogil:
    cdef Queue queue
    cdef const Choice* choice
    cdef Node child
    cdef uint64_t* claim
    cdef const Frame* frame
    cdef int index, gain, score, first = 0, best = -2 * CHOUINE_VALUE
    if search.parked:
        frame = unpark(search)
        queue, first, best, alpha = frame.queue, frame.index, frame.best, frame.alpha
    elif must_stop(search):
        return 0
    else:
        queue.count = list_choices(search, node, NO_CARD, queue.choices)
        for index in range(MOST_CHOICES):
            queue.tickets[index] = index
        rank_choices(search, node, NO_CARD, &queue)
    for index in range(first, turns_to_try(search, node, &queue)):
        claim = claim_in_duel(search, node, NO_CARD, &queue, index)
        choice, child = &queue.choices[place_of(queue.tickets[index])], node[0]
        gain = make_choice(search, &child, choice, True)
        score = gain - search_reply(search, &child, choice.card, gain - beta, gain - alpha)
        release(claim)
        if search.aborted:
            if search.is_paused:
                park_turns(search, &queue, index, best, alpha)
            break
        best = max(best, score)
        if best >= beta:
            learn_order(search, node, NO_CARD, &queue, index)
            break
        alpha = max(alpha, best)
    return best


cdef inline int sift_replies(
    const Search* search, const Node* node, int led, Sequel* sequels, Queue* queue, int alpha, int beta
) noexcept nogil:
    """Give tickets to the replies that the table does not settle, and return the best score of those that it does."""
    cdef Bounds known
    cdef int index, opened = 0, best = -2 * CHOUINE_VALUE
    queue.count = list_choices(search, node, led, queue.choices)
    prepare_sequels(search, node, led, queue, sequels)
    for index in range(queue.count):
        known = probe_reply(search, &sequels[index])
        if known.low >= beta:
            return known.low
        best = max(best, known.high if known.high <= alpha else best)
        queue.tickets[opened] = index
        opened += known.high > alpha
    queue.count = opened
    return best


cdef int search_reply(Search* search, const Node* node, int led, int alpha, int beta) noexcept nogil:
    cdef Queue queue
    cdef Sequel sequels[MOST_CHOICES]
    cdef Sequel* sequel
    cdef uint64_t* claim
    cdef const Frame* frame
    cdef int index, score, best, first = 0
    if search.parked:
        frame = unpark(search)
        queue, first, best, alpha = frame.queue, frame.index, frame.best, frame.alpha
        memcpy(sequels, frame.sequels, sizeof(sequels))
    else:
        best = sift_replies(search, node, led, sequels, &queue, alpha, beta)
        if best >= beta:
            return best
        if queue.count > 1:
            rank_choices(search, node, led, &queue)
    for index in range(first, turns_to_try(search, node, &queue)):
        claim = claim_in_duel(search, node, led, &queue, index)
        sequel = &sequels[place_of(queue.tickets[index])]
        score = sequel.gain + sequel.sign * search_trick(
            search, &sequel.node, sequel.known, sequel.slot,
            min(sequel.sign * (alpha - sequel.gain), sequel.sign * (beta - sequel.gain)),
            max(sequel.sign * (alpha - sequel.gain), sequel.sign * (beta - sequel.gain)),
        )
        release(claim)
        if search.aborted:
            if search.is_paused:
                memcpy(park_turns(search, &queue, index, best, alpha).sequels, sequels, sizeof(sequels))
            break
        best = max(best, score)
        if best >= beta:
            learn_order(search, node, led, &queue, index)
            break
        alpha = max(alpha, best)
    return best


cdef int search_state(Search* search, const State* state, int seat, int alpha, int beta) noexcept nogil:
    """The same contract for any state, on the seat's final margin. A chouine is exactly CHOUINE_VALUE."""
    cdef Node node = node_of(state)
    cdef Bounds known
    cdef Slot slot
    cdef int score, margin = margin_of(state, seat)
    if is_over(state):
        return final_value(state, seat)
    if seat != mover(state):
        return -search_state(search, state, 1 - seat, -beta, -alpha)
    margin += simplify(search, &node)
    alpha, beta = max(alpha - margin, -WIDEST_WINDOW), min(beta - margin, WIDEST_WINDOW)
    alpha, beta = min(alpha, WIDEST_WINDOW - 1), max(beta, 1 - WIDEST_WINDOW)
    if not state.laid:
        size_up(search, &node, &known, &slot)
        score = search_trick(search, &node, known, slot, alpha, beta)
    elif can_claim(&node, node.hand):
        score = CHOUINE_VALUE
    elif is_bare(search, &node) and count_bits(node.hand) > 2:
        score = -search_endgame_reply(
            search, node.other | on_table(state), node.hand, led_card(state), node.trump, node.stake, -beta, -alpha
        )
    else:
        score = search_reply(search, &node, led_card(state), alpha, beta)
    return CHOUINE_VALUE if score > CHOUINE_ZONE else -CHOUINE_VALUE if score < -CHOUINE_ZONE else margin + score


cdef inline int next_goal(int low, int high, int guess) noexcept nogil:
    """Where to put the next null window: ever further from the guess until the value is caught, then halfway."""
    cdef int goal = (low + high + 1) >> 1
    if low == -CHOUINE_VALUE and high == CHOUINE_VALUE:
        goal = guess
    elif high == CHOUINE_VALUE:
        goal = low + FIRST_STRIDE + max(0, low - guess) // 2
    elif low == -CHOUINE_VALUE:
        goal = high + 1 - FIRST_STRIDE - max(0, guess - high) // 2
    return min(max(goal, low + 1), high)


cdef inline int endgame_value(const State* state, int seat, int reach) noexcept nogil:
    """The final value, true within `reach` of zero, for a state late enough to need no table and no pause."""
    cdef Search search
    begin_search(&search, state, NULL)
    return search_state(&search, state, seat, -reach, reach)
