# The header's engine: weights, what is known of the opponent, and one job with one worker.

cdef extern from "clock.h" nogil:
    double clock_seconds()

cdef enum:
    NO_TASK = -1
    USUAL_MEMORY_MB = 32, LEAST_MEMORY_MB = 3
    WORK_A_SLICE = 100  # between two looks at the clock
    A_MILLION = 1000000

cdef struct Engine:
    Brain* brains[2]  # for more seats, and for two
    Acquaintance known
    Table table
    Job job
    Worker worker
    int task
    bint is_ended
    double seconds_left
    uint64_t is_stopped


cdef void drop_job(Engine* engine) noexcept nogil:
    end_job(&engine.job)
    engine.task = NO_TASK


cdef public chouine_engine* chouine_new() noexcept nogil:
    cdef Engine* engine = <Engine*>reserve_pages(sizeof(Engine))
    init_once()
    if engine:
        engine.task = NO_TASK
        meet_stranger(&engine.known)
    return <chouine_engine*>engine


cdef public void chouine_free(chouine_engine* handle) noexcept nogil:
    cdef Engine* engine = <Engine*>handle
    if engine:
        drop_job(engine)
        release_table(&engine.table)
        free_brain(engine.brains[0])
        free_brain(engine.brains[1])
        release_pages(engine, sizeof(Engine))


cdef public int chouine_load_weights(chouine_engine* handle, const void* data, size_t size) noexcept nogil:
    cdef Engine* engine = <Engine*>handle
    cdef WeightsFile file
    cdef Fault fault = open_weights(<const uint8_t*>data, size, &file) if engine and data else MALFORMED
    if fault:
        return fault
    cdef Brain* brain = new_brain(&file, NULL, file.count)
    if brain == NULL:
        return NO_MEMORY
    drop_job(engine)
    free_brain(engine.brains[brain.is_for_two])
    engine.brains[brain.is_for_two] = brain
    return NO_FAULT


cdef public int chouine_remember(
    chouine_engine* handle, const chouine_position* start, const int32_t* moves, int32_t count, int32_t opponent
) noexcept nogil:
    cdef Engine* engine = <Engine*>handle
    cdef Position position
    cdef int line[LONGEST_LINE]
    cdef int index
    if engine == NULL or not 0 <= count <= LONGEST_LINE or (count and moves == NULL):
        return MALFORMED
    for index in range(count):
        if not is_move(moves[index]):
            return MALFORMED
        line[index] = moves[index]
    cdef Fault fault = take_position(start, &position)
    return fault if fault else study_deal(&engine.known, engine.brains[1], &position, line, count, opponent)


cdef public void chouine_forget(chouine_engine* handle) noexcept nogil:
    if handle:
        meet_stranger(&(<Engine*>handle).known)


cdef bint take_request(const chouine_request* request, int task, Question* question) noexcept nogil:
    cdef int index
    if not (
        request.ms >= 0 and 0 <= request.samples <= MOST_SAMPLES and 0 <= request.level <= CHAMPION
        and (request.memory_mb == 0 or request.memory_mb >= LEAST_MEMORY_MB) and 0 <= request.allow_count <= MOST_TURNS
        and 0 <= request.method <= PLAYOUT and request.method != BOUNDED and 0 <= request.only <= OUTCOME_ONLY
        and 0 <= request.opponent <= CHOUINE_UNKNOWN and CHOUINE_PLAY <= task <= CHOUINE_GUESS
    ):
        return False
    question.task = TO_PLAY if task == CHOUINE_PLAY else TO_ANALYSE if task == CHOUINE_ANALYSE else TO_GUESS
    question.method, question.scope = <Method>request.method, <Scope>request.only
    question.level, question.played = request.level if request.level else CHAMPION, NO_MOVE
    question.is_fair = request.fair != 0 or task == CHOUINE_GUESS
    question.is_equal = request.opponent == CHOUINE_EQUAL if request.opponent else task != CHOUINE_PLAY
    question.ms, question.samples, question.seed, question.threads = request.ms, request.samples, request.seed, 1
    question.memory_mb = request.memory_mb if request.memory_mb else USUAL_MEMORY_MB
    memset(question.allowed, 0 if request.allow_count else 0xFF, sizeof(question.allowed))
    for index in range(request.allow_count):
        if not is_move(request.allow[index]):
            return False
        question.allowed[kind_of(request.allow[index])] |= only(card_of(request.allow[index]))
    for index in range(MOST_SEATS):
        question.holds[index], question.lacks[index] = request.holds[index], request.lacks[index]
    return True


cdef public int chouine_begin(
    chouine_engine* handle, int32_t task, const chouine_position* position, const chouine_request* request
) noexcept nogil:
    cdef Engine* engine = <Engine*>handle
    cdef chouine_request usual
    cdef double began = clock_seconds()
    if engine == NULL:
        return MALFORMED
    cdef Job* job = &engine.job
    drop_job(engine)
    memset(&usual, 0, sizeof(chouine_request))
    memset(&job.question, 0, sizeof(Question))
    cdef Fault fault = take_position(position, &job.question.position)
    if fault or not take_request(request if request else &usual, task, &job.question):
        return fault if fault else MALFORMED
    if task == CHOUINE_PLAY:
        draw_portrait(&engine.known, &job.question.portrait)
    fault = begin_job(job, engine.brains[job.question.position.state.seats == 2])
    if fault or (job.table_bits and not prepare_table(&engine.table, job.table_bits)):
        return fault if fault else NO_MEMORY
    begin_worker(&engine.worker, job, &engine.table if job.table_bits else NULL)
    store_shared(&engine.is_stopped, False)
    engine.task, engine.is_ended = task, False
    engine.seconds_left = job.question.ms / 1000.0 + began - clock_seconds() if job.question.ms else INFINITY
    return NO_FAULT


cdef inline bint has_work(Engine* engine) noexcept nogil:
    return engine.task != NO_TASK and engine.seconds_left > 0 and not (
        engine.is_ended or engine.job.is_finished or load_shared(&engine.is_stopped)
    )


cdef public int32_t chouine_advance(chouine_engine* handle, int32_t microseconds) noexcept nogil:
    cdef Engine* engine = <Engine*>handle
    cdef double before, now = clock_seconds(), until = now + microseconds / <double>A_MILLION
    while engine and has_work(engine):
        advance_job(&engine.job, &engine.worker, WORK_A_SLICE)
        before, now = now, clock_seconds()
        engine.seconds_left -= now - before
        if now >= until:
            return not has_work(engine)
    return True


cdef public void chouine_stop(chouine_engine* handle) noexcept nogil:
    if handle:
        store_shared(&(<Engine*>handle).is_stopped, True)


cdef inline int check_reader(const Engine* engine, int task, const void* result) noexcept nogil:
    return MALFORMED if engine == NULL or result == NULL else NO_FAULT if engine.task == task else CHOUINE_NO_SEARCH


cdef int end_search(Engine* engine, int task, const void* result) noexcept nogil:
    cdef int error = check_reader(engine, task, result)
    if not error and not engine.is_ended:
        if has_work(engine):
            store_shared(&engine.is_stopped, True)
        engine.is_ended = True
        conclude_job(&engine.job, &engine.worker)
    return error


cdef public int chouine_read_turn(chouine_engine* handle, chouine_turn* turn) noexcept nogil:
    cdef Analysis analysis
    cdef int error = end_search(<Engine*>handle, CHOUINE_PLAY, turn)
    error = error if error else read_job(&(<Engine*>handle).job, True, &analysis)
    if not error:
        turn.moves[0], turn.moves[1] = analysis.moves[0].move, analysis.moves[0].then
        turn.count = 1 + (turn.moves[1] != NO_MOVE)
    return error


cdef int give_analysis(Engine* engine, bint was_stopped, chouine_analysis* result) noexcept nogil:
    cdef Analysis analysis
    cdef const MoveValue* found
    cdef chouine_value* value
    cdef int index
    cdef Fault fault = read_job(&engine.job, was_stopped, &analysis)
    if fault:
        return fault
    memset(result, 0, sizeof(chouine_analysis))
    result.player, result.method, result.is_guarantee = analysis.player, analysis.method, analysis.is_guarantee
    result.count, result.line_count, result.nodes = analysis.count, analysis.line_length, analysis.nodes
    result.samples, result.samples_wanted = analysis.samples, analysis.samples_wanted
    for index in range(analysis.line_length):
        result.line[index] = analysis.line[index]
    for index in range(analysis.count):
        found, value = &analysis.moves[index], &result.moves[index]
        value.move, value.then, value.outcome = found.move, found.then, found.outcome
        value.chouine, value.is_decided = found.ends_in_chouine, found.is_decided
        value.win, value.win_error, value.gap_error = found.win, found.win_error, found.gap_error
        value.margin, value.margin_min, value.margin_max = found.margin, found.margin_min, found.margin_max
    return NO_FAULT


cdef public int chouine_read_analysis(chouine_engine* handle, chouine_analysis* result) noexcept nogil:
    cdef Engine* engine = <Engine*>handle
    cdef int error = end_search(engine, CHOUINE_ANALYSE, result)
    return error if error else give_analysis(engine, load_shared(&engine.is_stopped) != 0, result)


cdef public int chouine_peek_analysis(chouine_engine* handle, chouine_analysis* result) noexcept nogil:
    cdef int error = check_reader(<Engine*>handle, CHOUINE_ANALYSE, result)
    return error if error else give_analysis(<Engine*>handle, True, result)


cdef public int chouine_read_beliefs(chouine_engine* handle, chouine_beliefs* result) noexcept nogil:
    cdef Beliefs beliefs
    cdef const Threat* threat
    cdef int index, error = end_search(<Engine*>handle, CHOUINE_GUESS, result)
    if error:
        return error
    read_beliefs(&(<Engine*>handle).job.estimate.worlds, &beliefs)
    memset(result, 0, sizeof(chouine_beliefs))
    memcpy(result.holds, beliefs.holds, sizeof(beliefs.holds))
    result.count = beliefs.count
    for index in range(beliefs.count):
        threat, result.threats[index].chance = &beliefs.threats[index], beliefs.threats[index].chance
        give_announcement(Announcement(threat.seat, threat.kind, threat.suit), &result.threats[index].announcement)
    return NO_FAULT


cdef int search_whole(
    chouine_engine* handle, int task, const chouine_position* position, const chouine_request* request
) noexcept nogil:
    cdef int error = chouine_begin(handle, task, position, request)
    while not error and not chouine_advance(handle, A_MILLION):
        pass
    return error


cdef public int chouine_play(
    chouine_engine* handle, const chouine_position* position, const chouine_request* request, chouine_turn* turn
) noexcept nogil:
    cdef int error = search_whole(handle, CHOUINE_PLAY, position, request) if turn else MALFORMED
    return error if error else chouine_read_turn(handle, turn)


cdef public int chouine_analyse(
    chouine_engine* handle, const chouine_position* position, const chouine_request* request, chouine_analysis* result
) noexcept nogil:
    cdef int error = search_whole(handle, CHOUINE_ANALYSE, position, request) if result else MALFORMED
    return error if error else chouine_read_analysis(handle, result)


cdef public int chouine_guess(
    chouine_engine* handle, const chouine_position* position, const chouine_request* request, chouine_beliefs* result
) noexcept nogil:
    cdef int error = search_whole(handle, CHOUINE_GUESS, position, request) if result else MALFORMED
    return error if error else chouine_read_beliefs(handle, result)
