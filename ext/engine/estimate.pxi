# An estimate over hidden cards, as rounds of small tasks. Any thread may take a task, and the one that finds a round
# finished plans the next. No answer depends on who did what.

cdef enum Chore:
    STOCKING, WEIGHING, READING, SETTLING, SCORING, ENDED

cdef enum Progress:
    WORKING, WAITING, FINISHED  # WAITING for the tasks of other threads

cdef enum:
    TRIES_A_TASK = 2048
    HOLDINGS_A_TASK = 128
    FIRST_WORLDS = 2  # however short the time, there is an answer
    FIRST_ROUND = 32  # worlds
    FEWEST_PIMC_WORLDS = 8
    TRAP_WORK = 150  # for a turn in one world, where endgames are searched for slips

cdef struct Worker:  # what one thread needs
    Prover prover
    Answers answers  # about the world that it is solving
    int64_t world  # that one, or -1
    Frame frames[MOST_FRAMES]

cdef struct Estimate:
    const Question* question
    Worlds worlds
    Tally tally
    Plan plan
    History history
    bint has_history
    Recollection past  # with two seats
    Readers readers  # with more, or with a portrait. Without `room` there are none
    uint64_t lock  # over the tally's sums, and all below
    Chore chore
    int passed, busy
    int64_t next, end  # the tasks of this round that nobody has taken


cdef Fault begin_estimate(
    Estimate* estimate, const Question* question, const Brain* brain, const Turns* turns
) noexcept nogil:
    """Whatever the fault, `end_estimate` must follow."""
    cdef const Position* position = &question.position
    cdef const Finisher* finisher = NULL
    cdef Memories memories
    cdef Pass solved = Pass(NO_CRITIC, to_draw(&position.state), 0)
    cdef int holdings = holdings_for(question)
    cdef Fault fault = open_worlds(&estimate.worlds, position, question.seed, holdings, listed_for(question))
    memset(&estimate.tally, 0, sizeof(Tally))
    if question.method == PIMC:
        brain = NULL
    estimate.question, estimate.lock = question, 0
    estimate.readers.room = NULL
    estimate.chore, estimate.passed, estimate.busy, estimate.next, estimate.end = STOCKING, 0, 0, 0, 0
    estimate.plan = Plan(0, 0, 1, solved, solved) if question.method == PIMC else plan_for(&position.state)
    if sets_traps(question):  # only the thorough pass knows of them
        estimate.plan.passes, estimate.plan.quick, finisher = 1, estimate.plan.thorough, &question.portrait.finisher
    estimate.tally.passes[0].bias = estimate.plan.quick.bias
    estimate.tally.contest = Contest(
        &estimate.worlds, brain, turns[0],
        <uint32_t>((<uint64_t>1 << turns.count) - 1), estimate.plan.quick.horizon, estimate.plan.quick.depth,
        question.is_equal, finisher,
    )
    estimate.has_history = question.method != PIMC and retrace(position, &estimate.history)
    if brain and brain.is_for_two:
        recall_history(
            &position.state, &estimate.history if estimate.has_history and to_draw(&position.state) else NULL, &memories
        )
        recollect(&brain.league, &memories, &estimate.past)
        estimate.worlds.portrait = question.portrait
    if estimate.has_history and is_worth_reading(question, &estimate.history) and not open_readers(
        &estimate.readers, &brain.own, question.portrait.tastes, &position.state, &estimate.history
    ):
        return NO_MEMORY
    return fault


cdef void end_estimate(Estimate* estimate) noexcept nogil:
    close_worlds(&estimate.worlds)
    free(estimate.readers.room)


cdef inline bint has_belief(const Estimate* estimate) noexcept nogil:
    return estimate.tally.contest.brain != NULL and estimate.worlds.state.seats == 2


cdef void settle_estimate(Estimate* estimate, bint is_weighed) noexcept nogil:
    cdef Worlds* worlds = &estimate.worlds
    cdef bint is_read = estimate.readers.room != NULL and estimate.readers.is_whole
    if is_read and worlds.state.seats > 2:
        weigh_by_readings(worlds, &estimate.readers)
    elif not (is_weighed and has_belief(estimate)):
        weigh_alike(worlds)
    elif worlds.portrait.trust:
        weigh_by_portrait(worlds, &estimate.readers.latest[1 - mover(&worlds.state)][0] if is_read else NULL)
    settle_worlds(worlds)
    if estimate.question.method == PLAYOUT:
        form_prior(&estimate.tally, &estimate.question.position, &estimate.plan)


cdef inline int64_t worlds_wanted(const Estimate* estimate) noexcept nogil:
    return estimate.worlds.listed if estimate.worlds.listed else most_samples(estimate.question)


cdef bint plan_scoring(Estimate* estimate) noexcept nogil:
    """False if nothing is left to score. Each pass draws worlds of its own, or goes through the list from its start.

    A race drops turns as it goes, and ends once the choice is clear.
    """
    cdef Tally* tally = &estimate.tally
    cdef bint is_narrowed = estimate.question.scope != EVERY_MOVE and estimate.question.method == PLAYOUT
    cdef bint is_race = is_narrowed and not estimate.worlds.listed
    cdef int64_t done, step, first = 0, last = worlds_wanted(estimate), quick_worlds = last
    if estimate.plan.passes > 1:
        quick_worlds = min(last, <int64_t>nearbyint(BIAS_OVER_NOISE / square(estimate.plan.quick.bias)))
    if is_narrowed and tally.passes[0].samples > FIRST_WORLDS and not narrow_down(tally) and is_race:
        return False
    if tally.passes[0].samples < quick_worlds:
        last = quick_worlds
    elif estimate.plan.passes > 1:
        estimate.passed, first = 1, 0 if estimate.worlds.listed else quick_worlds
        tally.contest.horizon, tally.contest.depth = estimate.plan.thorough.horizon, estimate.plan.thorough.depth
    done = tally.passes[estimate.passed].samples
    estimate.next, estimate.end = first + done, last
    if is_race:
        step = max(done // 2, <int64_t>FIRST_ROUND) if estimate.next else FIRST_WORLDS
        estimate.end = min(last, estimate.next + step)
    return estimate.next < estimate.end


cdef void plan_round(Estimate* estimate) noexcept nogil:
    """It may have no task, and is then followed by another."""
    cdef const Worlds* worlds = &estimate.worlds
    estimate.next, estimate.end = 0, 1
    if estimate.chore == STOCKING and worlds.count < worlds.wanted:
        return
    if estimate.chore != READING or estimate.readers.room == NULL or estimate.readers.is_whole:
        estimate.chore = <Chore>min(estimate.chore + 1, <int>SCORING)
    if estimate.chore == READING:
        estimate.end = next_round(&estimate.readers) if estimate.readers.room else 0
    elif estimate.chore == WEIGHING:
        estimate.end = (worlds.count + HOLDINGS_A_TASK - 1) // HOLDINGS_A_TASK * has_belief(estimate)
    elif estimate.chore == SCORING and (estimate.question.task >= TO_GUESS or not plan_scoring(estimate)):
        estimate.chore = ENDED


cdef int64_t prepare_worlds(Estimate* estimate, Chore chore, int task) noexcept nogil:
    """Returns about how much work that was."""
    cdef Worlds* worlds = &estimate.worlds
    cdef int first = task * HOLDINGS_A_TASK
    if chore == STOCKING:
        stock_worlds(worlds, TRIES_A_TASK)
        return TRIES_A_TASK // 8
    if chore == READING:
        read_sets(&estimate.readers, task)
        return SETS_A_TASK
    if chore == SETTLING:
        settle_estimate(estimate, True)
        return 100 + worlds.count // 8
    weigh_by_network(
        worlds, estimate.tally.contest.brain, &estimate.past, first, min(first + HOLDINGS_A_TASK, worlds.count)
    )
    return HOLDINGS_A_TASK


cdef int64_t score_world(Estimate* estimate, Worker* worker, int64_t work) noexcept nogil:
    """If its solver has to pause, the worker keeps that world. Returns about how much work it did."""
    cdef Verdict verdicts[MOST_TURNS]
    cdef const Contest* contest = &estimate.tally.contest
    run_again(&worker.prover, work)
    cdef int64_t weight = judge_world(contest, worker.world, &worker.prover, verdicts)
    if worker.prover.is_waiting:
        return work
    lock(&estimate.lock)
    add_world(&estimate.tally, &estimate.tally.passes[estimate.passed], verdicts, weight)
    unlock(&estimate.lock)
    worker.world, worker.answers.count = -1, 0
    if worker.prover.table:
        clear_table(worker.prover.table)
    cdef int cards = min(contest.depth, to_draw(&contest.worlds.state)) if contest.brain else 0
    return work - worker.prover.work + count_bits(contest.alive) * (TRAP_WORK if contest.finisher else 2 + cards)


cdef Progress advance_estimate(Estimate* estimate, Worker* worker, int64_t work) noexcept nogil:
    cdef Chore chore = SCORING
    cdef int64_t task
    while work > 0:
        task = worker.world
        if task < 0:
            lock(&estimate.lock)
            while estimate.next >= estimate.end and not estimate.busy and estimate.chore != ENDED:
                plan_round(estimate)
            chore = estimate.chore
            task = estimate.next if estimate.next < estimate.end and chore != ENDED else -1
            estimate.next, estimate.busy = estimate.next + (task >= 0), estimate.busy + (task >= 0)
            unlock(&estimate.lock)
        if task < 0:
            return FINISHED if chore == ENDED else WAITING
        if chore == SCORING:
            worker.world = task
            work -= score_world(estimate, worker, work)
        else:
            work -= prepare_worlds(estimate, chore, task)
        if worker.world < 0:
            lock(&estimate.lock)
            estimate.busy -= 1
            unlock(&estimate.lock)
    return WORKING


cdef void conclude_estimate(Estimate* estimate, Worker* worker) noexcept nogil:
    """Once no thread advances it. Weighed and unweighed hands cannot be compared, so half a weighing is undone."""
    cdef Sums* first = &estimate.tally.passes[0]
    if estimate.chore == STOCKING:
        stock_worlds(&estimate.worlds, TRIES_A_TASK)
    if estimate.chore < SETTLING or (estimate.chore == SETTLING and not estimate.next):
        settle_estimate(estimate, estimate.chore > WEIGHING or (
            estimate.chore == WEIGHING and estimate.next == estimate.end
        ))
    estimate.chore = ENDED
    while estimate.question.method == PLAYOUT and first.samples < min(worlds_wanted(estimate), <int64_t>FIRST_WORLDS):
        worker.world = first.samples
        score_world(estimate, worker, 1)


cdef Fault read_estimate(Estimate* estimate, bint was_stopped, Analysis* analysis) noexcept nogil:
    """Other threads may be at work. Too few worlds for pimc are refused, unless the caller has stopped it."""
    cdef const Question* question = estimate.question
    cdef Tally tally
    cdef int64_t fewest = 1
    begin_analysis(analysis, &question.position.state, question.method)
    lock(&estimate.lock)
    if estimate.chore >= SCORING:
        tally = estimate.tally
        analysis.samples = (
            max(tally.passes[0].samples, tally.passes[1].samples) if estimate.worlds.listed
            else tally.passes[0].samples + tally.passes[1].samples
        )
    unlock(&estimate.lock)
    if question.method == PIMC:
        analysis.samples_wanted = estimate.worlds.listed if estimate.worlds.listed else question.samples
        fewest = 1 if was_stopped else min(worlds_wanted(estimate), <int64_t>FEWEST_PIMC_WORLDS)
    if analysis.samples < fewest:
        return TOO_FEW_WORLDS
    if question.task == TO_PLAY:
        analysis.count, analysis.moves[0] = 1, blank_value(best_turn(&tally))
    else:
        value_turns(&tally, &question.position, analysis)
        analysis.count = analysis.count if question.scope == EVERY_MOVE else 1
    return NO_FAULT
