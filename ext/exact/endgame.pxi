# The last five tricks once announcements are settled: bare trick play.


cdef inline int last_two_tricks(int led, int reply, int kept, int other_kept, int trump, int stake) noexcept nogil:
    """Without a branch, since none here can be predicted."""
    cdef int trick = CARD_POINTS[led] + CARD_POINTS[reply]
    cdef int lost = TAKERS[trump][led] >> reply & 1
    cdef int last_lost = (~TAKERS[trump][other_kept] >> kept & lost | TAKERS[trump][kept] >> other_kept & ~lost) & 1
    return stake - 2 * ((trick & -lost) + (stake - trick & -last_lost))


cdef inline int two_tricks(const Search* search, int led, int kept, Cards other, int trump, int stake) noexcept nogil:
    cdef Cards replies = endgame_replies(other, led, trump, &search.rules)
    cdef int low = lowest_bit(replies), high = highest_bit(replies)
    return min(
        last_two_tricks(led, low, kept, lowest_bit(other ^ only(low)), trump, stake),
        last_two_tricks(led, high, kept, lowest_bit(other ^ only(high)), trump, stake),
    )


cdef inline bint takes_every_trick(Cards hand, Cards other, Cards tops, int trump) noexcept nogil:
    """The leader's top trumps draw all the other's, and its plain cards are then all the best of their suits."""
    cdef Cards trumps = in_suit(WHOLE_SUIT, trump)
    return (hand & ~(tops | trumps) == 0) & (count_bits(other & trumps) <= count_bits(tops & trumps))


cdef inline int likeliest_lead(Cards leads, Cards winners, int trump) noexcept nogil:
    """Cash a plain winner, or else give the lead away cheaply."""
    cdef Cards plain = leads & ~in_suit(WHOLE_SUIT, trump)
    cdef Cards likely = plain & winners if plain & winners else plain & ~in_every_suit(BRISQUES)
    return highest_bit(likely if likely else leads)


cdef inline int search_endgame(
    Search* search, Cards hand, Cards other, int trump, int stake, int alpha, int beta
) noexcept nogil:
    """The leader's points to come less the other's, under the contract of search_lead. Two tricks remain, or more."""
    if count_bits(hand) == 2:
        return max(
            two_tricks(search, lowest_bit(hand), highest_bit(hand), other, trump, stake),
            two_tricks(search, highest_bit(hand), lowest_bit(hand), other, trump, stake),
        )
    return search_long_endgame(search, hand, other, trump, stake, alpha, beta)


cdef int search_long_endgame(
    Search* search, Cards hand, Cards other, int trump, int stake, int alpha, int beta
) noexcept nogil:
    cdef int led, reply, trick, score, worst, best = -CHOUINE_VALUE
    cdef Cards leads = hand, replies, takes, beaten = at_or_below(other), tops = hand & ~beaten
    cdef Cards winners = tops & (whole_suits(beaten) if ranks_held(other, trump) else ~0U)  # a suit must be followed
    search.nodes += 1
    if uses(search, POINT_BOUNDS):
        if takes_every_trick(hand, other, tops, trump):
            return stake
        score = stake - 2 * master_trump_points(other, hand, trump)
        if score <= alpha:
            return score
        score = 2 * master_trump_points(hand, other, trump) - stake
        if score >= beta:
            return score
    if uses(search, NEIGHBOURS):
        leads &= ~lesser_neighbours(hand, hand | other, winners, 0)

    while leads:
        led = likeliest_lead(leads, winners, trump)
        leads ^= only(led)
        replies, takes = endgame_replies(other, led, trump, &search.rules), TAKERS[trump][led]
        if uses(search, NEIGHBOURS):
            replies &= ~lesser_neighbours(replies, hand | other, takes, ~takes)
        worst = CHOUINE_VALUE
        while replies:
            reply = highest_bit(replies & takes) if replies & takes else lowest_bit(replies)
            replies ^= only(reply)
            trick = CARD_POINTS[led] + CARD_POINTS[reply]
            if takes & only(reply):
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
