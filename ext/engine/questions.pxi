# What the engine is asked, and what it answers. Every value is from the side of the seat to move.

cdef enum Task:
    TO_ANALYSE
    TO_PLAY
    TO_JUDGE  # with open cards, the best move and then the one `played`
    TO_GUESS  # the hidden cards: worlds are weighed, and none is scored
    TO_SAMPLE  # the same, but few worlds are listed

cdef enum Method:
    ANY_METHOD, EXACT, BOUNDED, PIMC, PLAYOUT

cdef enum Scope:
    EVERY_MOVE, BEST_ONLY, OUTCOME_ONLY

cdef enum Outcome:
    UNPROVED, LOSS, DRAW, WIN

cdef enum:
    BEGINNER = 1, CASUAL, CLUB, EXPERT, CHAMPION
    HEURISTIC, BARE_NETWORK  # the arena's baselines, which solve the endgame

cdef struct Question:
    Position position
    Task task
    Method method
    Scope scope
    int level, played
    bint is_fair, is_equal
    Portrait portrait
    Cards allowed[KINDS]  # the moves that the caller permits
    Cards holds[MOST_SEATS]  # as the caller assumes
    Cards lacks[MOST_SEATS]
    int ms, samples, threads, memory_mb  # the first two are 0 for no limit
    uint64_t seed
    int disabled  # shortcuts of the exact search

cdef struct MoveValue:  # NAN stands for a figure that is not known
    int move, then  # `then` ends the turn after an exchange
    Outcome outcome
    int ends_in_chouine  # or -1, if that is not proved
    bint is_decided  # in an estimate: the points alone prove `win`
    double win, win_error, gap_error
    double margin, margin_min, margin_max

cdef struct Analysis:
    int player
    Method method
    bint is_guarantee
    int count, line_length
    MoveValue moves[MOST_MOVES]  # the best first
    int line[LONGEST_LINE]
    int64_t nodes, samples, samples_wanted


cdef inline bint sets_traps(const Question* question) noexcept nogil:
    """In the endgame, and in the two draws that shape it."""
    cdef const State* state = &question.position.state
    return question.task == TO_PLAY and question.level == CHAMPION and not question.is_equal and state.seats == 2 and (
        is_known_to_slip(&question.portrait.finisher) and to_draw(state) <= 2 * LAST_DRAW
    )


cdef inline MoveValue blank_value(Turn turn) noexcept nogil:
    return MoveValue(
        first_move(turn), turn.move if turn.exchanges else NO_MOVE, UNPROVED, -1, False, NAN, NAN, NAN, NAN, NAN, NAN
    )


cdef inline void begin_analysis(Analysis* analysis, const State* state, Method method) noexcept nogil:
    analysis.player, analysis.method = mover(state), method
    analysis.is_guarantee = state.seats > 2 and method != PLAYOUT
    analysis.count = analysis.line_length = analysis.nodes = analysis.samples = analysis.samples_wanted = 0


cdef inline int place_in(const Analysis* analysis, int move) noexcept nogil:
    """Or the next free place."""
    cdef int place = 0
    while place < analysis.count and analysis.moves[place].move != move:
        place += 1
    return place


cdef Fault assume_hands(const Question* question, Position* position, Cards* culprits) noexcept nogil:
    """Narrow the position to the hands that the question assumes."""
    cdef State* state = &position.state
    cdef Cards cards, doubtful
    cdef int seat, due
    for seat in range(state.seats):
        doubtful = unplaced_cards(&question.position.state) if hidden_in_hand(&question.position.state, seat) else 0
        cards = question.holds[seat] & ~state.hands[seat]
        culprits[0] = cards & ~doubtful if cards & ~doubtful else question.lacks[seat] & state.hands[seat]
        if culprits[0]:
            return HELD_ELSEWHERE if cards & ~doubtful else HELD_THERE
        due = brisques_due(position, seat) - count_bits(cards & in_every_suit(BRISQUES))
        position.lacks[seat] |= question.lacks[seat] & doubtful
        position.brisques[seat] = max(due, 0)
        while cards:
            if not reveal_card(position, seat, lowest_bit(cards)):
                return NO_HAND_FITS
            cards = without_lowest(cards)
        if brisques_due(position, seat) > hidden_in_hand(state, seat):
            return NO_HAND_FITS
    return NO_FAULT
