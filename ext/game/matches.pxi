# The score of a match: deals, manches and the belle, and whose turn it is to deal.

cdef enum:
    BELLE = 3

cdef struct Match:
    int seats
    int parties  # deals that win a manche
    int manches  # manches that win the match
    int manche  # the one in play, or the last, from 1
    int deals
    int scores[BELLE][MOST_SEATS]
    int manches_won[MOST_SEATS]
    int winner, first_dealer
    int next_dealer  # NOBODY where the players draw for the deal, or where nothing tells
    bint is_unfinished  # its last deal


cdef inline int most_manches(int seats) noexcept nogil:
    return 2 if seats == 2 else 1


cdef bint begin_match(Match* match, int seats, int parties, int manches) noexcept nogil:
    memset(match, 0, sizeof(Match))
    match.seats, match.parties, match.manches, match.manche = seats, parties, manches, 1
    match.winner = match.first_dealer = match.next_dealer = NOBODY
    return 2 <= seats <= MOST_SEATS and parties > 0 and 0 < manches <= most_manches(seats)


cdef inline int dealer_after(const Match* match, int dealer) noexcept nogil:
    return NOBODY if dealer == NOBODY else seat_after(dealer, 1, match.seats)


cdef Fault add_deal(Match* match, int dealer, bint is_finished, int winner) noexcept nogil:
    """A finished deal that NOBODY wins is void. With NOBODY as `dealer`, it is whoever was due to deal."""
    if not (NOBODY <= dealer < match.seats and NOBODY <= winner < match.seats):
        return MALFORMED
    if match.winner != NOBODY or match.is_unfinished:
        return UNFINISHED_DEAL if match.is_unfinished else MATCH_OVER
    if dealer != NOBODY and match.next_dealer != NOBODY and dealer != match.next_dealer:
        return WRONG_DEALER
    dealer = max(dealer, match.next_dealer)
    match.first_dealer = match.first_dealer if match.deals else dealer
    match.deals, match.is_unfinished, match.next_dealer = match.deals + 1, not is_finished, dealer
    if winner == NOBODY or not is_finished:
        return NO_FAULT
    match.scores[match.manche - 1][winner] += 1
    match.next_dealer = dealer_after(match, dealer)
    if match.scores[match.manche - 1][winner] == match.parties:
        match.manches_won[winner] += 1
        if match.manches_won[winner] == match.manches:
            match.winner, match.next_dealer = winner, NOBODY
        else:
            match.manche += 1
            match.next_dealer = NOBODY if match.manche == BELLE else dealer_after(match, match.first_dealer)
    return NO_FAULT
