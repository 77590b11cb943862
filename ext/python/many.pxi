# Three and four players as Python sees them. A board is the tuple that the library's PartyBoard names.

globals().update(
    SMALL_HAND=SMALL_HAND, MOST_SEATS=MOST_SEATS, TRENTE_POINTS=TRENTE_POINTS, MOST_FACE_DOWN=MOST_FACE_DOWN
)


cdef Party read_party(board) except *:
    cdef Party party
    cdef bytes talon, trick
    cdef int index
    memset(&party, 0, sizeof(Party))
    (
        hands, party.shown, party.played, points, talon, party.turn_up, party.trump, party.leader, trick,
        party.trentes, party.chouine_winner, party.rules.always_overtake, party.rules.reply_fixes_trumps,
    ) = board
    if not 2 < len(hands) == len(points) <= MOST_SEATS:
        raise ValueError("not three or four seats")
    party.seats, party.face_down, party.laid = len(hands), len(talon), len(trick)
    party.tricks = count_bits(party.played) // party.seats
    for index in range(party.seats):
        party.hands[index], party.points[index] = hands[index], points[index]
    if not party_is_within_bounds(&party) or max(talon, default=0) > NO_CARD or max(trick, default=0) >= NO_CARD:
        raise ValueError("not a Chouine position")
    memcpy(party.trick, <const char*>trick, party.laid)
    for index in range(party.face_down):
        party.talon[party.face_down - 1 - index] = talon[index]
    return party


cdef Party read_open_party(board) except *:
    cdef Party party = read_party(board)
    if party_unplaced(&party) or any([party_gaps(&party, seat) for seat in range(party.seats)]):
        raise ValueError("not a position with open cards")
    return party


cdef Party read_party_turn(board) except *:
    cdef Party party = read_party(board)
    if party_is_over(&party) or party_gaps(&party, party_mover(&party)):
        raise ValueError("not the turn of a known hand")
    return party


cdef tuple write_party(const Party* party):
    return (
        tuple([party.hands[seat] for seat in range(party.seats)]), party.shown, party.played,
        tuple([party.points[seat] for seat in range(party.seats)]), party.talon[:party.face_down][::-1], party.turn_up,
        party.trump, party.leader, party.trick[:party.laid], party.trentes, party.chouine_winner,
        party.rules.always_overtake, party.rules.reply_fixes_trumps,
    )


cdef void check_party_move(const Party* party, int move) except *:
    if not is_party_move(party, move):
        raise ValueError("not a legal move")


def party_moves(board):
    cdef Party party = read_party(board)
    cdef int moves[MOST_PARTY_MOVES]
    return [moves[index] for index in range(list_party_moves(&party, moves))]


def party_after(board, int move):
    cdef Party party = read_party(board)
    check_party_move(&party, move)
    party_play(&party, move)
    return write_party(&party)


def party_perft(board, int depth):
    cdef Party party = read_open_party(board)
    cdef uint64_t count
    with nogil:
        count = count_party_sequences(&party, depth)
    return count


def party_drawn_cards(board, int winner):
    """By seat, the next card if `winner` took the trick: NO_CARD where it is unknown."""
    cdef Party party = read_party(board)
    order = drawing_order(winner, party.seats)
    return tuple([party_next_draw(&party, order.index(seat)) for seat in range(party.seats)])


def party_ruled_out(board, int card):
    cdef Party party = read_party(board)
    return ruled_out_by(&party, card_of(card))


def small_chouine_cards(int suit):
    return in_suit(SMALL_CHOUINE, suit & (SUITS - 1))


def trick_taker(bytes cards not None, int trump):
    return taking_place(cards, len(cards), trump) if max(cards) < NO_CARD and 0 <= trump <= NO_SUIT else 0


def party_thumb(board):
    """Each legal move's merit."""
    cdef Party party = read_party_turn(board)
    return {move: party_thumb_merit(&party, move) for move in party_moves(board)}


@cython.final
cdef class PartySolver:
    """Owns the table of one thread. With no megabytes it searches without any shortcut, for tests."""
    cdef PartySearch search
    cdef size_t size
    cdef readonly uint64_t nodes

    def __cinit__(self, double megabytes):
        if megabytes > 0:
            self.search.index_bits = max(4, int(megabytes * (1 << 20) / (2 * sizeof(PartyEntry))).bit_length() - 1)
            self.size = 2 * sizeof(PartyEntry) << self.search.index_bits
            self.search.entries = <PartyEntry*>reserve_pages(self.size)
            if not self.search.entries:
                raise MemoryError("no memory for the transposition table")

    def __dealloc__(self):
        release_pages(self.search.entries, self.size)

    def test(self, board, int seat, int goal, Signal signal not None):
        """A lower bound on the seat's margin that reaches the goal, an upper one that does not, or None if stopped.

        A solver serves one seat of one deal.
        """
        cdef Party party = read_open_party(board)
        cdef int score
        if not (-CHOUINE_VALUE < goal <= CHOUINE_VALUE and 0 <= seat < party.seats):
            raise ValueError("not a search window")
        begin_party_search(&self.search, &party, seat, &signal.alarm)
        with nogil:
            score = search_party(&self.search, &party, goal - 1, goal)
        self.nodes += self.search.nodes
        return None if self.search.aborted else score


@cython.final
cdef class PartyHabits:
    """The weights for one number of seats, as this machine's 32-bit floats. With no data they are all zero."""
    cdef Habits habits, squares

    def __cinit__(self, bytes data=None):
        if data is not None:
            if <size_t>len(data) != sizeof(Habits):
                raise ValueError("these weights are not for these habits")
            memcpy(&self.habits, <const char*>data, sizeof(Habits))

    def data(self):
        return (<const char*>&self.habits)[:sizeof(Habits)]

    def merits(self, board):
        """Of each card that the mover may play, with its announcement."""
        cdef Party party = read_party_turn(board)
        cdef Options options
        weigh_options(&self.habits, &party, &options)
        return {options.moves[index]: options.merits[index] for index in range(options.count)}

    def learn(self, int seats, int deals, float rate, uint64_t seed):
        cdef Dice dice = dice_for(seed, 0)
        if not 2 < seats <= MOST_SEATS:
            raise ValueError("not three or four seats")
        with nogil:
            for _ in range(deals):
                learn_deal(&self.habits, &self.squares, seats, rate, &dice)


@cython.final
cdef class PartyDeck:
    """Worlds are drawn from a stock of holdings: all that fit, or `most` at random. It is empty if none fits.

    A seat's `?` are not among its `lacks`, and include its `brisques` at least. With habits, the holdings are weighed
    by the `past`: the first leader, whether there were trumps from the start, and every card played since.
    """
    cdef PartyWorlds worlds
    cdef readonly int holdings
    cdef readonly double stock_noise, count

    def __cinit__(self, board, lacks, brisques, uint64_t seed, int most, PartyHabits habits=None, past=None):
        cdef Party party = read_party(board)
        cdef int seat, gaps = board[4].count(NO_CARD)
        self.worlds.party, self.worlds.pool, self.worlds.seed = party, party_unplaced(&party), seed
        for seat in range(party.seats):
            self.worlds.clues[seat] = Clue(~<Cards>lacks[seat], party_gaps(&party, seat), max(0, brisques[seat]))
            gaps += party_gaps(&party, seat)
        if most < 1 or gaps != count_bits(self.worlds.pool):
            raise ValueError("the hidden cards do not fill the gaps")
        self.worlds.capacity, self.worlds.stock = most, <Holding*>malloc(most * sizeof(Holding))
        if self.worlds.stock == NULL:
            raise MemoryError("no memory for the worlds")
        with nogil:
            stock_holdings(&self.worlds)
        if habits is not None and past is not None:
            self.weigh(habits, past[0], past[1], past[2])
        settle_holdings(&self.worlds)
        self.holdings, self.stock_noise = self.worlds.count, self.worlds.stock_noise
        self.count = count_party_worlds(&self.worlds) if self.worlds.is_complete else INFINITY

    def __dealloc__(self):
        free(self.worlds.stock)

    cdef void weigh(self, PartyHabits habits, int leader, bint had_trumps, bytes moves) except *:
        cdef const Party* party = &self.worlds.party
        cdef const uint8_t* numbers = moves
        cdef int count = len(moves)
        cards = {card_of(move) for move in moves if kind_of(move) <= MARIAGE}
        if not (0 <= leader < party.seats and count == len(cards) == count_bits(party.played | on_table(party))):
            raise ValueError("not the past of this position")
        with nogil:
            weigh_holdings(&self.worlds, &habits.habits, leader, had_trumps, numbers, count)

    def meet_equals(self):
        self.worlds.is_equal = True

    cdef int draw(self, int64_t number, Party* world) except -1:
        if not self.holdings:
            raise ValueError("no world fits")
        return draw_party_world(&self.worlds, number, world)

    def world(self, int64_t number):
        cdef Party world
        self.draw(number, &world)
        return write_party(&world)

    def listed_world(self, int64_t number):
        """Each of `count` worlds once, with its weight."""
        cdef Party world
        if not 0 <= number < self.count < INFINITY:
            raise ValueError("no such world")
        nth_party_world(&self.worlds, number, &world)
        return write_party(&world), holding_share(&self.worlds, number % self.holdings)

    def hands(self, int seat):
        """The chance of each hand that the seat may hold."""
        cdef int index
        chances, seat = {}, seat % <unsigned>MOST_SEATS
        for index in range(self.holdings):
            hand = self.worlds.stock[index].hands[seat] | self.worlds.party.hands[seat]
            chances[hand] = chances.get(hand, 0.0) + holding_share(&self.worlds, index)
        return chances

    def chances(self, PartyHabits habits not None, int count):
        """Each seat's share of so many playouts, in which all play alike."""
        cdef Party world
        cdef Cast cast
        cdef int number, seat
        shares = [0] * self.worlds.party.seats
        for number in range(count):
            self.draw(number, &world)
            cast = cast_for(&self.worlds, &habits.habits, NOBODY, number)
            play_party_out(&cast, &world)
            for seat in range(world.seats):
                shares[seat] += deal_share(party_value(&world, seat), &world)
        return [share / (WHOLE_DEAL * count) for share in shares]

    def line(self, PartyHabits habits not None, int64_t number, turn):
        """One playout of a turn: each seat and move, and the last board."""
        cdef Party world
        cdef Cast cast = cast_for(&self.worlds, &habits.habits, party_mover(&self.worlds.party), number)
        cast.casual = self.draw(number, &world)
        line = []
        while not party_is_over(&world):
            move = turn[len(line)] if len(line) < len(turn) else cast_move(&cast, &world)
            check_party_move(&world, move)
            line.append((party_mover(&world), move))
            play_in_world(&cast, &world, move)
        return line, write_party(&world)


@cython.final
cdef class PartyTrial:
    """Scores turns over worlds, by playouts or else by solving. Several threads may run different worlds at once."""
    cdef object lenders  # of the memory that the contest points to
    cdef PartyContest contest
    cdef PartySums sums
    cdef readonly int64_t samples, nodes

    def __cinit__(self, PartyDeck deck not None, turns, PartyHabits habits, bint is_listed=False):
        cdef Party party
        if not (0 < len(turns) <= MOST_PARTY_TURNS and deck.holdings) or (is_listed and deck.count == INFINITY):
            raise ValueError("a trial needs moves and worlds")
        self.lenders = deck, habits
        self.contest.worlds, self.contest.habits = &deck.worlds, &habits.habits if habits is not None else NULL
        self.contest.count, self.contest.is_listed = len(turns), is_listed
        for index, (*first, last) in enumerate(turns):
            party = deck.worlds.party
            if first not in ([], [make_move(EXCHANGE, 0)]):
                raise ValueError("not a turn")
            for move in (*first, last):
                check_party_move(&party, move)
                party_play(&party, move)
            self.contest.moves[index], self.contest.after_exchange[index] = last, bool(first)

    def run(self, int64_t first, int count, PartySolver solver, Signal signal not None):
        """Add these worlds to the totals. The signal stops only a solver, whose world is then left out."""
        cdef PartySearch* search = &solver.search if solver is not None else NULL
        cdef PartySums sums
        cdef int64_t number
        cdef size_t word
        if first < 0 or (self.contest.habits == NULL and (search == NULL or search.entries == NULL)):
            raise ValueError("a trial needs habits or a table")
        with nogil:
            memset(&sums, 0, sizeof(PartySums))
            for number in range(first, first + count):
                if not score_party_world(&self.contest, number, search, &signal.alarm, &sums):
                    break
        for word in range(sizeof(PartySums) // sizeof(int64_t)):  # one thread at a time, under the GIL
            (<int64_t*>&self.sums)[word] += (<int64_t*>&sums)[word]
        self.samples, self.nodes = self.sums.samples, self.sums.nodes

    def drop(self, int index):
        """Stop scoring a turn. Its totals mean nothing from then on."""
        self.contest.dropped[index % <unsigned>MOST_PARTY_TURNS] = True

    def means(self):
        """Each turn's winning chance and margin, then the means of the products of the chances."""
        cdef double whole = WHOLE_DEAL * max(self.sums.samples, 1)
        cdef const int64_t* margins = self.sums.margins
        cdef const int64_t* counts = self.sums.on_points
        turns = range(self.contest.count)
        return (
            [self.sums.wins[one] / whole for one in turns],
            [margins[one] / <double>counts[one] if counts[one] else None for one in turns],
            [[self.sums.products[one][other] / (whole * WHOLE_DEAL) for other in turns] for one in turns],
        )
