# The last five tricks once announcements are settled: bare trick play, where most nodes are.


cdef inline int last_two_tricks(int led, int reply, int kept, int other_kept, int trump, int stake) noexcept nogil:
    """Without a branch, since none here can be predicted."""
    cdef int trick = card_points(led) + card_points(reply)
    cdef int lost = takers(led, trump) >> reply & 1
    cdef int last_won = (takers(other_kept, trump) >> kept & 1) & lost | ~takers(kept, trump) >> other_kept & 1 & ~lost
    return (1 - 2 * lost) * trick + (2 * last_won - 1) * (stake - trick)


cdef inline int two_tricks(const Search* search, int led, int kept, Cards other, int trump, int stake) noexcept nogil:
    cdef Cards replies = endgame_replies(other, led, trump, &search.rules)
    cdef int low = lowest_bit(replies), high = highest_bit(replies)
    return min(
        last_two_tricks(led, low, kept, lowest_bit(other ^ only(low)), trump, stake),
        last_two_tricks(led, high, kept, lowest_bit(other ^ only(high)), trump, stake),
    )


cdef int search_endgame(
    Search* search, Cards hand, Cards other, int trump, int stake, int alpha, int beta
) noexcept nogil:
    """The leader's points to come less the other's, under the contract of search_lead."""
    cdef int led, reply, trick, score, worst, best = -CHOUINE_VALUE
    cdef Cards leads = hand, replies, winners, preferred
    if count_bits(hand) == 2:
        return max(
            two_tricks(search, lowest_bit(hand), highest_bit(hand), other, trump, stake),
            two_tricks(search, highest_bit(hand), lowest_bit(hand), other, trump, stake),
        )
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
    if uses(search, NEIGHBOURS):
        leads &= ~(upper_neighbours(hand, hand | other) & in_every_suit(BLANKS))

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
