# A job as Python sees it. The library starts the threads, and each runs one of the job's workers.

cdef extern from "clock.h" nogil:
    double clock_seconds()
    void give_way()

cdef enum:
    WORK_A_SLICE = 250  # between two looks at the clock
    LARGEST_KEPT_BITS = MEGABYTE_BITS + 4
    MOST_KEPT = 4
    LARGEST_SHARED_MARGIN = 256

SHORTCUTS = {
    "point_bounds": POINT_BOUNDS, "neighbours": NEIGHBOURS, "patterns": PATTERNS,
    "dead_announcements": DEAD_ANNOUNCEMENTS, "prompt_announcement": PROMPT_ANNOUNCEMENT,
    "late_exchange": LATE_EXCHANGE, "settled_endgame": SETTLED_ENDGAME, "transpositions": TRANSPOSITIONS,
    "child_probes": CHILD_PROBES,
}
globals().update(HEURISTIC=HEURISTIC, BARE_NETWORK=BARE_NETWORK, DEFAULT_MS=DEFAULT_MS, MOST_SAMPLES=MOST_SAMPLES)

cdef tuple tasks = ("analyse", "play", "judge", "guess", "sample"), scopes = (None, "best", "outcome")
cdef tuple methods = (None, "exact", "bounded", "pimc", "playout"), outcomes = (None, "loss", "draw", "win")
cdef dict shared_values = {}
cdef list spare_memories = []  # kept warm, since fresh pages can cost more than the solves they serve


@cython.final
cdef class Memory:
    """Owns a table. One that is made for a deal serves all its positions with at most so many cards to draw."""

    cdef Table table

    def __dealloc__(self):
        release_table(&self.table)

    @staticmethod
    def for_deal(int seats, int cards_to_draw, int megabytes):
        return empty_memory(table_bits_for(max(seats, 2), cards_to_draw, megabytes))

    @property
    def megabytes(self):
        return (sizeof(Bucket) << self.table.index_bits) / (1 << 20)


cdef Memory empty_memory(int index_bits):
    cdef Memory memory = spare_memories.pop() if spare_memories else Memory()
    cdef bint is_ready
    with nogil:
        is_ready = prepare_table(&memory.table, index_bits)
    refuse_if(NO_FAULT if is_ready else NO_MEMORY)
    return memory


cdef inline object figure(double value):
    return None if isnan(value) else value


cdef inline object whole_figure(double value):
    return None if isnan(value) else <object><int>value


cdef object write_value(const MoveValue* value, bint is_proof, kind):
    result = object.__new__(kind)
    put(result, "move", move_names[value.move])
    put(result, "win", figure(value.win))
    put(result, "outcome", outcomes[value.outcome])
    put(result, "margin", whole_figure(value.margin) if is_proof else figure(value.margin))
    put(result, "chouine", None if value.ends_in_chouine < 0 else value.ends_in_chouine == 1)
    put(result, "margin_min", whole_figure(value.margin_min))
    put(result, "margin_max", whole_figure(value.margin_max))
    put(result, "win_error", figure(value.win_error))
    put(result, "gap_error", figure(value.gap_error))
    put(result, "then", None if value.then == NO_MOVE else move_names[value.then])
    put(result, "decided", value.is_decided)
    return result


cdef object shared_value(const MoveValue* value, bint is_proof, kind):
    """A proved value follows from its move and its margin. Making it again would take longer than proving it."""
    if not (is_proof and 0 < fabs(value.margin) < LARGEST_SHARED_MARGIN and value.then == NO_MOVE):
        return write_value(value, is_proof, kind)
    key = <int>value.margin * KINDS * DECK_SIZE + value.move
    result = shared_values.get(key)
    if type(result) is not kind:
        result = shared_values[key] = write_value(value, is_proof, kind)
    return result


cdef object write_analysis(const Analysis* analysis, source, double seconds, kind, value_kind):
    result = object.__new__(kind)
    put(result, "player", analysis.player)
    put(result, "rules", source.rules)
    put(result, "method", methods[analysis.method])
    put(result, "moves", tuple([
        shared_value(&analysis.moves[index], analysis.method <= BOUNDED, value_kind) for index in range(analysis.count)
    ]))
    put(result, "line", tuple([move_names[analysis.line[index]] for index in range(analysis.line_length)]))
    put(result, "warnings", source.warnings)
    put(result, "nodes", analysis.nodes)
    put(result, "samples", analysis.samples)
    put(result, "seconds", seconds)
    put(result, "reasons", ())
    put(result, "last_draw", ())
    put(result, "guarantee", analysis.is_guarantee)
    return result


cdef void read_allowed(allow, Cards* allowed) except *:
    memset(allowed, 0xFF if allow is None else 0, KINDS * sizeof(Cards))
    for move in allow or ():
        allowed[kind_of(move_numbers[move])] |= only(card_of(move_numbers[move]))


cdef Turn legal_turn(const State* state, moves) except *:
    cdef Cards allowed[KINDS]
    cdef Turns turns
    read_allowed(None, allowed)
    refuse_if(list_turns(state, allowed, True, &turns))
    cdef int index = index_of_turn(&turns, len(moves) == 2, move_numbers[moves[len(moves) - 1]])
    refuse_if(NOT_ON_OFFER if index == NO_TURN else NO_FAULT)
    return turns.at[index]


def moves_allowed(source, allow):
    cdef Position position
    cdef Cards allowed[KINDS]
    cdef Turns turns
    read_position(source, &position)
    deduce_cards(&position)
    read_allowed(allow, allowed)
    refuse_if(list_turns(&position.state, allowed, False, &turns))
    return tuple({move_names[first_move(turns.at[index])]: None for index in range(turns.count)})


@cython.final
cdef class Inquiry:
    """One question. Its clock starts when it is made. `learnt` gives any weights needed, for so many seats."""

    cdef Job* job
    cdef Worker* workers
    cdef list memories, lenders
    cdef object source
    cdef double began, deadline
    cdef uint64_t is_halted
    cdef readonly int threads
    cdef readonly int64_t samples_wanted

    def __cinit__(
        self, source, task, learnt, int ms, int samples, uint64_t seed, int threads, int memory_mb, *, method=None,
        only=None, bint fair=False, bint is_equal=True, int level=CHAMPION, allow=None, assume=(), played=None,
        Memory memory=None, int disabled=0, Opponent known=None,
    ):
        self.began, self.source, self.job = clock_seconds(), source, <Job*>malloc(sizeof(Job))
        refuse_if(NO_FAULT if self.job else NO_MEMORY)
        self.job.is_estimate = False
        cdef Question* question = &self.job.question
        cdef Question given
        memset(question, 0, sizeof(Question))
        read_position(source, &question.position)
        read_allowed(allow, question.allowed)
        question.task, question.method = <Task><int>tasks.index(task), <Method><int>methods.index(method)
        question.scope = <Scope><int>scopes.index(only)
        question.level, question.is_fair, question.is_equal, question.disabled = level, fair, is_equal, disabled
        question.ms, question.samples, question.seed, question.memory_mb = ms, samples, seed, memory_mb
        question.threads, question.played = max(threads, 1), NO_MOVE if played is None else move_numbers[played]
        if known is not None:
            draw_portrait(&known.known, &question.portrait)
        for seat, holds, lacks in assume:
            question.holds[read_seat_of(&question.position, seat)] |= read_cards(holds)
            question.lacks[read_seat_of(&question.position, seat)] |= read_cards(lacks)
        given = question[0]
        cdef Fault fault = begin_job(self.job, NULL)
        if fault == NO_WEIGHTS:  # they are loaded only where they are used
            self.lenders, question[0] = [learnt(question.position.state.seats)], given
            fault = begin_job(self.job, brain_for(self.lenders[0], &question.position.state))
        if fault:
            refuse_if(fault, write_cards(self.job.culprits))
        if not self.job.is_finished:
            self.deadline = self.began + question.ms / 1000.0 if question.ms else INFINITY
            self.hire_workers(memory)

    cdef void hire_workers(self, Memory memory) except *:
        cdef int index, bits = self.job.table_bits
        self.workers, self.memories = <Worker*>malloc(self.job.question.threads * sizeof(Worker)), []
        refuse_if(NO_FAULT if self.workers else NO_MEMORY)
        self.lenders = [self.lenders, memory]
        for index in range(self.job.question.threads):
            if bits and (self.job.is_estimate or memory is None):
                memory = empty_memory(bits)
                self.memories.append(memory)
            begin_worker(&self.workers[index], self.job, &memory.table if bits else NULL)
        self.threads = self.job.question.threads

    def __dealloc__(self):
        if self.job:
            end_job(self.job)
        free(self.job)
        free(self.workers)

    def run(self, int worker, double seconds=INFINITY, int64_t slices=-1):
        """Advance the job on this thread. True once there is no more to do, or no more time to do it."""
        cdef double now = clock_seconds(), until = min(now + seconds, self.deadline)
        cdef Progress progress = WORKING
        if not 0 <= worker < self.threads:
            return True
        with nogil:
            while progress != FINISHED and now < until and slices and not load_shared(&self.is_halted):
                progress = advance_job(self.job, &self.workers[worker], WORK_A_SLICE)
                if progress == WAITING:
                    give_way()
                now, slices = clock_seconds(), slices - 1
        return progress == FINISHED or now >= self.deadline or load_shared(&self.is_halted) != 0

    def halt(self):
        store_shared(&self.is_halted, True)

    def conclude(self):
        """Once no thread runs it."""
        cdef Memory memory
        if self.threads:
            self.threads = 0
            with nogil:
                conclude_job(self.job, self.workers)
            for memory in self.memories:
                if memory.table.reserved_bits <= LARGEST_KEPT_BITS and len(spare_memories) < MOST_KEPT:
                    spare_memories.append(memory)
            self.memories = []

    def analysis(self, kind, value_kind, bint was_stopped=False):
        cdef Analysis analysis
        cdef Fault fault = read_job(self.job, was_stopped, &analysis)
        refuse_if(fault, analysis.samples)
        self.samples_wanted = analysis.samples_wanted
        return write_analysis(&analysis, self.source, clock_seconds() - self.began, kind, value_kind)

    def turn(self):
        cdef Analysis analysis
        refuse_if(read_job(self.job, True, &analysis))
        return tuple([move_names[move] for move in (analysis.moves[0].move, analysis.moves[0].then) if move != NO_MOVE])

    cdef const Worlds* worlds(self) except NULL:
        if self.threads or not self.job.is_estimate:
            raise ValueError("there are no worlds yet")
        return &self.job.estimate.worlds

    def beliefs(self):
        """For each seat the chance of each card, and then the threats."""
        cdef Beliefs beliefs
        cdef const Worlds* worlds = self.worlds()
        with nogil:
            read_beliefs(worlds, &beliefs)
        return [
            {card: chance for card in write_cards(~0U) if (chance := beliefs.holds[seat][<int>card_numbers[card]])}
            for seat in range(worlds.state.seats)
        ], [
            (each.seat, announcement_names.get(make_move(each.kind, RANKS * each.suit), "chouine"), each.chance)
            for each in beliefs.threats[:beliefs.count]
        ]

    def styles(self):
        """The chance that the opponent is of each style."""
        return dict(zip(STYLE_NAMES, [self.worlds().style_shares[style] for style in range(STYLES)]))

    def sample(self):
        """Open positions, each with its weight."""
        cdef Position world
        cdef const Worlds* worlds = self.worlds()
        read_position(self.source, &world)
        memset(world.brisques, 0, sizeof(world.brisques))
        found = []
        for number in range(worlds_wanted(&self.job.estimate)):
            weight = build_world(worlds, number, &world.state)
            found.append((rewritten(&world, self.source), weight))
        return found

    def endings(self, moves):
        """In each world after this turn: each seat and move, the points, who led last, and who won by chouine."""
        cdef State world = self.worlds().state
        cdef Turn turn = legal_turn(&world, moves)
        cdef int[LONGEST_LINE] seats, line
        cdef int length
        found = []
        for number in range(worlds_wanted(&self.job.estimate)):
            length = finish_world(&self.job.estimate.tally.contest, number, turn, &world, seats, line)
            found.append((
                tuple([(seats[index], move_names[line[index]]) for index in range(length)]),
                tuple([world.points[seat] for seat in range(world.seats)]),
                world.leader, None if world.chouine_winner == NOBODY else world.chouine_winner,
            ))
        return found
