# The one driver. A job is begun, advanced by a bounded amount of work on any number of threads, concluded and read.
# The host owns the threads, the clock and the tables: `ms`, `threads` and `table_bits` tell it what the job wants.

cdef struct Job:
    Question question  # whose method is settled, and whose position is the one searched
    bint is_estimate
    int table_bits  # or 0. The workers of a proof share one table, and those of an estimate each have their own
    Cards culprits  # of a fault
    uint64_t lock, is_finished
    int64_t nodes
    Analysis analysis  # once finished, unless it is an estimate
    Answers answers
    Estimate estimate


cdef void init_kernel() noexcept nogil:
    """Once, before anything else. These tables are all the kernel's global state."""
    tabulate_rules()
    tabulate_cards()
    tabulate_bounds()
    tabulate_patterns()
    tabulate_history()
    tabulate_styles()
    tabulate_casuals()


cdef Fault pose(Question* question, Cards* culprits) noexcept nogil:
    """Settle what is seen, and by which method it is searched."""
    cdef Position* position = &question.position
    cdef Position assumed
    cdef Fault fault
    if question.is_fair or question.task == TO_PLAY:
        see_fairly(position)
    else:
        deduce_cards(position)
    if question.task >= TO_GUESS:
        question.method, question.samples = ANY_METHOD, question.samples if question.samples else GUESSING_SAMPLES
    elif question.task == TO_PLAY:
        question.method, question.scope = PLAYOUT, BEST_ONLY
    elif not unplaced_cards(&position.state):
        question.method = EXACT
    elif question.method == EXACT or question.task == TO_JUDGE:
        return HIDDEN_CARDS
    elif question.method != PIMC:
        question.method = PLAYOUT
    assumed = position[0]
    fault = assume_hands(question, &assumed, culprits)
    position[0] = assumed
    return fault


cdef Fault begin_job(Job* job, const Brain* brain) noexcept nogil:
    """Given its question. Small work is done at once. Whatever the fault, `end_job` must follow."""
    cdef Question* question = &job.question
    cdef const State* state = &question.position.state
    cdef Turns turns, whole
    cdef int index
    job.is_estimate = job.table_bits = job.culprits = job.lock = job.is_finished = job.nodes = 0
    job.answers.lock = job.answers.count = 0
    cdef Fault fault = pose(question, &job.culprits)
    cdef Fault refusal = list_turns(state, question.allowed, question.method == PLAYOUT, &turns)
    if fault or refusal:
        return refusal if refusal else fault
    if question.method == EXACT:
        if needs_table(state):
            job.table_bits = table_bits_for(state.seats, to_draw(state), question.memory_mb)
            return NO_FAULT
        solve_untabled(question, &job.analysis)
        job.nodes, job.is_finished = job.analysis.nodes, True
        return NO_FAULT
    if question.method != PIMC and not is_for(brain, state) and not (
        question.task == TO_PLAY and (question.level <= CASUAL or question.level == HEURISTIC or is_open_endgame(state))
    ):
        return NO_WEIGHTS
    index = 0 if turns.count == 1 else claiming_turn(&turns)
    if question.task == TO_PLAY and (index != NO_TURN or question.level != CHAMPION or is_open_endgame(state)):
        begin_analysis(&job.analysis, state, PLAYOUT)
        job.analysis.moves[0] = blank_value(turns.at[index] if index != NO_TURN else turn_at_level(brain, question))
        job.analysis.count, job.is_finished = 1, True
        return NO_FAULT
    if question.method == PIMC:
        if index_of_turn(&turns, False, make_move(EXCHANGE, 0)) != NO_TURN:
            # Its value is that of each world's best sequel, but the advice must name one.
            list_turns(state, question.allowed, True, &whole)
            for index in range(whole.count):
                if whole.at[index].exchanges:
                    add_turn(&turns, True, whole.at[index].move)
        question.threads = max(1, min(question.threads, question.memory_mb // 2))
        if state.seats > 2 or to_draw(state) >= TABLED_WORLDS_FROM:
            job.table_bits = table_bits_for(state.seats, to_draw(state), question.memory_mb // question.threads)
    question.ms = question.ms if question.ms or question.samples else DEFAULT_MS
    job.is_estimate = True
    return begin_estimate(&job.estimate, question, brain, &turns)


cdef void begin_worker(Worker* worker, Job* job, Table* table) noexcept nogil:
    """The table is empty, or has served only this deal."""
    worker.world, worker.answers.lock, worker.answers.count = -1, 0, 0
    cdef Answers* answers = &worker.answers if job.is_estimate else &job.answers
    begin_prover(&worker.prover, table, answers if table else NULL, worker.frames)
    worker.prover.disabled = job.question.disabled
    worker.prover.shared = job.question.threads > 1 and not job.is_estimate


cdef Progress advance_job(Job* job, Worker* worker, int64_t work) noexcept nogil:
    """A unit of work takes about a microsecond. A worker that quits before the others may keep them waiting."""
    cdef Analysis analysis
    cdef Progress progress
    if load_settled(&job.is_finished):
        return FINISHED
    if job.is_estimate:
        progress = advance_estimate(&job.estimate, worker, work)
    else:
        run_again(&worker.prover, work)
        solve_question(&worker.prover, &job.question, &analysis)
        progress = WORKING if worker.prover.is_waiting else FINISHED
    lock(&job.lock)
    job.nodes, worker.prover.nodes = job.nodes + worker.prover.nodes, 0
    if progress == FINISHED and not job.is_finished:
        if not job.is_estimate:
            job.analysis = analysis
        store_settled(&job.is_finished, True)
    unlock(&job.lock)
    return progress


cdef void conclude_job(Job* job, Worker* worker) noexcept nogil:
    """Once no thread advances it, finished or not."""
    if job.is_estimate:
        conclude_estimate(&job.estimate, worker)


cdef Fault read_job(Job* job, bint was_stopped, Analysis* analysis) noexcept nogil:
    """At any time. A turn played is the analysis's first move, and its `then`."""
    cdef Prover prover
    cdef Fault fault = NO_FAULT
    if job.is_estimate:
        fault = read_estimate(&job.estimate, was_stopped, analysis)
    elif load_settled(&job.is_finished):
        analysis[0] = job.analysis
    else:
        begin_prover(&prover, NULL, &job.answers, NULL)  # with no work to do, it only reads the log
        solve_question(&prover, &job.question, analysis)
    lock(&job.lock)
    analysis.nodes = job.nodes
    unlock(&job.lock)
    return fault


cdef void end_job(Job* job) noexcept nogil:
    if job.is_estimate:
        end_estimate(&job.estimate)
    job.is_estimate = False
