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


cdef inline int quick_points(Cards winners, Cards other, int trump) noexcept nogil:
    """Of the plain brisques that the leader can cash. Only the first round of a suit is sure to be followed."""
    cdef Cards brisques = winners & in_every_suit(BRISQUES) & ~in_suit(WHOLE_SUIT, trump)
    return RANK_POINTS[TEN] * count_bits(brisques & ~(brisques >> 1 if ranks_held(other, trump) else 0))


cdef inline int likeliest_lead(Cards leads, Cards winners, int trump) noexcept nogil:
    """Cash a plain winner, or else give the lead away cheaply."""
    cdef Cards plain = leads & ~in_suit(WHOLE_SUIT, trump)
    return highest_bit(or_else(or_else(plain & winners, plain & ~in_every_suit(BRISQUES)), leads))


cdef inline int search_endgame(
    Search* search, Cards hand, Cards other, int trump, int stake, int alpha, int beta
) noexcept nogil:
    """The leader's points to come less the other's, under the contract of search_lead. Two tricks remain, or more."""
    if count_bits(hand) == 2:
        return max(
            two_tricks(search, lowest_bit(hand), highest_bit(hand), other, trump, stake),
            two_tricks(search, highest_bit(hand), lowest_bit(hand), other, trump, stake),
        )
    if count_bits(hand) == HAND_SIZE - 1 and search.table and uses(search, TRANSPOSITIONS):
        return search_kept_endgame(search, hand, other, trump, stake, alpha, beta)
    return search_long_endgame(search, hand, other, trump, stake, alpha, beta)


cdef int search_kept_endgame(
    Search* search, Cards hand, Cards other, int trump, int stake, int alpha, int beta
) noexcept nogil:
    """Endgames that differ often meet again after a trick."""
    cdef Cards pinned = 0 if uses(search, PATTERNS) else ~0U
    cdef Slot slot = locate(search.table, key_from(hand, hand | other, pinned, trump << TRUMP_SHIFT))
    cdef Bounds known = look_up(hand | other, slot, Bounds(-stake, stake))
    if is_enough(known, alpha, beta):
        return known.low if known.low >= beta else known.high
    cdef int score = search_long_endgame(search, hand, other, trump, stake, alpha, beta)
    remember(slot, Proof(hand | other, narrowed(known, score, alpha, beta)), search.shared)
    return score


cdef inline int search_endgame_reply(
    Search* search, Cards hand, Cards other, int led, int trump, int stake, int alpha, int beta
) noexcept nogil:
    """From the leader's side, whose `hand` still has the card led."""
    cdef Cards swapped, replies = endgame_replies(other, led, trump, &search.rules), takes = TAKERS[trump][led]
    cdef int reply, trick, sign, low, high, worst = CHOUINE_VALUE
    if uses(search, NEIGHBOURS):
        replies &= ~lesser_neighbours(replies, hand | other, takes, ~takes)
    hand ^= only(led)
    while replies and worst > alpha:
        reply = highest_bit(or_else(replies & takes, replies & -replies))
        replies ^= only(reply)
        trick, sign = CARD_POINTS[led] + CARD_POINTS[reply], 1 - 2 * <int>(takes >> reply & 1)
        swapped = (hand ^ other ^ only(reply)) & <Cards>(sign >> 1)
        low, high = sign * alpha - trick, sign * min(beta, worst) - trick
        worst = min(worst, sign * (trick + search_endgame(
            search, hand ^ swapped, other ^ only(reply) ^ swapped, trump, stake - trick, min(low, high), max(low, high)
        )))
    return worst


cdef int search_long_endgame(
    Search* search, Cards hand, Cards other, int trump, int stake, int alpha, int beta
) noexcept nogil:
    cdef int led, score, best = -CHOUINE_VALUE
    cdef Cards leads = hand, beaten = at_or_below(other), tops = hand & ~beaten
    cdef Cards winners = tops & (whole_suits(beaten) | -<Cards>(ranks_held(other, trump) == 0))  # a suit is followed
    search.nodes += 1
    if uses(search, POINT_BOUNDS):
        if takes_every_trick(hand, other, tops, trump):
            return stake
        score = stake - 2 * master_trump_points(other, hand, trump)
        if score <= alpha:
            return score
        score = 2 * (master_trump_points(hand, other, trump) + quick_points(winners, other, trump)) - stake
        if score >= beta:
            return score
    if uses(search, NEIGHBOURS):
        leads &= ~lesser_neighbours(hand, hand | other, winners, 0)

    while leads:
        led = likeliest_lead(leads, winners, trump)
        leads ^= only(led)
        best = max(best, search_endgame_reply(search, hand, other, led, trump, stake, alpha, beta))
        if best >= beta:
            break
        alpha = max(alpha, best)
    return best
