# The last five tricks once announcements are settled: bare trick play, where most nodes are.


cdef inline int settled_announcements(const Search* search, const Node* node, Cards hand) noexcept nogil:
    if not node.closed & QUINTE_CLOSED and has_five_brisques(hand):
        return search.rules.quinte
    return held_announcements(search, node, hand)


cdef int search_endgame(
    Search* search, Cards hand, Cards other, int trump, int stake, int alpha, int beta
) noexcept nogil:
    """The leader's points to come less the other's, under the contract of search_lead."""
    cdef int led, reply, trick, score, worst, best = -CHOUINE_VALUE
    cdef Cards leads = hand, replies, winners, preferred
    if not without_lowest(hand):
        return -stake if takers(lowest_bit(hand), trump) & other else stake
    search.nodes += 1
    if uses(search, POINT_BOUNDS):
        score = stake - 2 * master_trump_points(other, hand, trump)
        if score <= alpha:
            return score
        score = 2 * master_trump_points(hand, other, trump) - stake
        if score >= beta:
            return score
    if uses(search, EQUAL_BLANKS):
        leads &= ~equal_blanks(hand)

    while leads:
        led = highest_bit(leads)
        leads ^= only(led)
        replies = endgame_replies(other, led, trump, &search.rules)
        winners = takers(led, trump)
        worst = CHOUINE_VALUE
        while replies:
            preferred = replies & winners
            reply = highest_bit(preferred) if preferred else lowest_bit(replies)
            replies ^= only(reply)
            trick = card_points(led) + card_points(reply)
            if preferred:
                score = -trick - search_endgame(
                    search, other ^ only(reply), hand ^ only(led), trump, stake - trick,
                    -trick - min(beta, worst), -trick - alpha,
                )
            else:
                score = trick + search_endgame(
                    search, hand ^ only(led), other ^ only(reply), trump, stake - trick,
                    alpha - trick, min(beta, worst) - trick,
                )
            worst = min(worst, score)
            if worst <= alpha:
                break
        best = max(best, worst)
        if best >= beta:
            break
        alpha = max(alpha, best)
    return best
