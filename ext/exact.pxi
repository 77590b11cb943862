# Alpha-beta with open cards. A score is the points still to come, the mover's less the other's.
#
# The contract, for alpha < beta: a score at or below alpha is an upper bound on the true one, a score
# at or above beta is a lower bound, and a score between them is true. After an abort it means nothing.
# A chouine scores CHOUINE_VALUE give or take the points on the way, so windows stay within WIDEST_WINDOW.

cdef enum:
    WIDEST_WINDOW = CHOUINE_ZONE
    UNDECIDED = 0
    FIRST_STRIDE = 8


cdef inline bint can_claim(const Node* node, Cards hand) noexcept nogil:
    return chouine_marks(hand) or chouine_marks(hand ^ exchanged_cards(hand, node.turn_up, node.trump))


cdef inline int chouine_score(const Node* node) noexcept nogil:
    """At the start of a trick. A chouine that the leader does not win by, the other claims in reply."""
    if can_claim(node, node.hand) and not defeats_claim(node.other, node.trump):
        return CHOUINE_VALUE
    return -CHOUINE_VALUE if can_claim(node, node.other) else UNDECIDED


cdef inline int make_choice(const Search* search, Node* node, const Choice* choice) noexcept nogil:
    """Play the turn, hand the node to the other seat, and return the points announced."""
    cdef int suit = suit_of(choice.card)
    node.hand, node.other = node.other, node.hand ^ choice.exchanged ^ only(choice.card)
    if choice.exchanged:
        node.turn_up = lowest_bit(choice.exchanged)
    if choice.kind == SILENT:
        return 0
    node.closed |= closed_by(choice.kind, suit, &search.rules)
    return announcement_points(choice.kind, suit, node.trump, &search.rules)


cdef inline void start_trick(const Search* search, Node* node) noexcept nogil:
    """Draw, the winner being the seat to move, and put the node in the form that the table knows."""
    cdef const Stage* stage = &search.stages[node.draws]
    if node.draws:
        node.hand |= stage.winner_draws
        node.other |= stage.loser_draws if stage.loser_draws else only(node.turn_up)
        node.turn_up = node.turn_up if stage.loser_draws else NO_CARD
        node.draws -= 1
    if uses(search, DEAD_ANNOUNCEMENTS):
        close_dead_announcements(search, node)
    if uses(search, MERGED_BLANKS):
        merge_blanks(search, node)


cdef inline bint is_tabled(const Search* search, const Node* node) noexcept nogil:
    return node.draws > 0 and search.table != NULL and uses(search, TRANSPOSITIONS)


cdef int search_lead(Search* search, const Node* node, int alpha, int beta) noexcept nogil:
    cdef Choice choices[MOST_CHOICES]
    cdef Knowledge known = Knowledge(-CHOUINE_VALUE, CHOUINE_VALUE, NO_HINT)
    cdef Slot slot = Slot(NULL, 0)
    cdef Node child
    cdef int index, count, gain, score, best = -2 * CHOUINE_VALUE, best_card = NO_CARD
    cdef uint64_t nodes_before = search.nodes

    if not node.hand:
        return node.stake
    score = chouine_score(node)
    if score != UNDECIDED:
        return score
    if uses(search, SETTLED_ENDGAME) and is_settled(search, node):
        gain = settled_announcements(search, node, node.hand) - settled_announcements(search, node, node.other)
        return gain + search_endgame(search, node.hand, node.other, node.trump, node.stake, alpha - gain, beta - gain)
    search.nodes += 1
    if uses(search, POINT_BOUNDS):
        score = point_ceiling(search, node, node.hand, node.other)
        if score <= alpha:
            return score
        score = -point_ceiling(search, node, node.other, node.hand)
        if score >= beta:
            return score
    if is_tabled(search, node):
        slot = locate(search.table, key_of(node))
        known = recall(slot)
        if known.low >= beta or known.low == known.high:
            return known.low
        if known.high <= alpha:
            return known.high

    count = list_choices(search, node, NO_CARD, choices)
    rank_choices(search, node, NO_CARD, known.hint, choices, count)
    for index in range(count):
        bring_forward(choices, index, count)
        child = node[0]
        gain = make_choice(search, &child, &choices[index])
        child.trump = trump_after_lead(choices[index].kind, suit_of(choices[index].card), node.trump)
        score = gain - search_reply(search, &child, choices[index].card, gain - beta, gain - max(alpha, best))
        if must_stop(search):
            return 0
        if score > best:
            best, best_card = score, choices[index].card
            if best >= beta:
                break

    if slot.bucket:
        if best > alpha:
            known.low, known.hint = max(known.low, best), hint_of(node, best_card)
        if best < beta:
            known.high = min(known.high, best)
        remember(slot, known, search.nodes - nodes_before)
    return best


cdef int search_reply(Search* search, const Node* node, int led, int alpha, int beta) noexcept nogil:
    cdef Choice choices[MOST_CHOICES]
    cdef Node child
    cdef Cards winners = takers(led, node.trump)
    cdef int index, gain, trick, score, best = -2 * CHOUINE_VALUE
    cdef int count = list_choices(search, node, led, choices)

    rank_choices(search, node, led, NO_HINT, choices, count)
    for index in range(count):
        bring_forward(choices, index, count)
        child = node[0]
        gain = make_choice(search, &child, &choices[index])
        trick = card_points(led) + card_points(choices[index].card)
        child.stake -= trick
        if winners & only(choices[index].card):
            child.hand, child.other = child.other, child.hand
            start_trick(search, &child)
            gain += trick
            score = gain + search_lead(search, &child, alpha - gain, beta - gain)
        else:
            start_trick(search, &child)
            gain -= trick
            score = gain - search_lead(search, &child, gain - beta, gain - alpha)
        best = max(best, score)
        if best >= beta or search.aborted:
            break
        alpha = max(alpha, best)
    return best


cdef int search_state(Search* search, const State* state, int seat, int alpha, int beta) noexcept nogil:
    """The same contract for any state, on the seat's final margin. A chouine is exactly CHOUINE_VALUE."""
    cdef Node node = node_of(state)
    cdef int score, margin = margin_of(state, seat)
    if is_over(state):
        return final_value(state, seat)
    if seat != mover(state):
        return -search_state(search, state, 1 - seat, -beta, -alpha)
    alpha, beta = max(alpha - margin, -WIDEST_WINDOW), min(beta - margin, WIDEST_WINDOW)
    alpha, beta = min(alpha, WIDEST_WINDOW - 1), max(beta, 1 - WIDEST_WINDOW)
    if state.led == NO_CARD:
        score = search_lead(search, &node, alpha, beta)
    elif can_claim(&node, node.hand):
        score = CHOUINE_VALUE
    else:
        score = search_reply(search, &node, state.led, alpha, beta)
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


cdef inline int endgame_value(const State* state, int seat) noexcept nogil:
    """The true final value, for a state late enough to need no table and no time limit."""
    cdef Search search
    begin_search(&search, state, NULL)
    return search_state(&search, state, seat, -CHOUINE_VALUE, CHOUINE_VALUE)
