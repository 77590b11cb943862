# The structs of chouine.h. Its numbers for cards, moves, errors, methods and outcomes are the kernel's own.

cdef extern from "chouine.h" nogil:
    enum:
        CHOUINE_NO_SEARCH, CHOUINE_NAME_SIZE, CHOUINE_PLAY, CHOUINE_ANALYSE, CHOUINE_GUESS
        CHOUINE_USUAL_OPPONENT, CHOUINE_EQUAL, CHOUINE_UNKNOWN

    ctypedef struct chouine_engine

    ctypedef struct chouine_rules:
        int32_t mondoubleau, high_quinte, always_overtake, repeat, reply_fixes_trumps

    ctypedef struct chouine_announcement:
        int32_t seat, kind, suit

    ctypedef struct chouine_position:
        chouine_rules rules
        int32_t seats, trump, turn_up, leader, chouine, talon_count, played_count, trick_count, announced_count
        uint32_t shown
        uint32_t[MOST_SEATS] hands, lacks
        int32_t[MOST_SEATS] points, trick, brisques
        int32_t talon[MOST_FACE_DOWN]
        int32_t played[DECK_SIZE]
        chouine_announcement announced[MOST_ANNOUNCED]

    ctypedef struct chouine_status:
        int32_t player, is_over, winner, to_draw, dealer, au_sept
        int32_t unknown[MOST_SEATS]

    ctypedef struct chouine_effect:
        int32_t announced, taken, last_trick
        int32_t drawn[MOST_SEATS]

    ctypedef struct chouine_doubts:
        int32_t least, most, trumps_unexplained, trumps_forgotten
        uint32_t unplayed

    ctypedef struct chouine_moves:
        int32_t count
        int32_t moves[MOST_MOVES]

    ctypedef struct chouine_result:
        int32_t dealer, is_over, winner

    ctypedef struct chouine_match:
        int32_t manche, winner, next_dealer
        int32_t scores[BELLE][MOST_SEATS]
        int32_t manches_won[MOST_SEATS]

    ctypedef struct chouine_request:
        uint64_t seed
        int32_t ms, samples, memory_mb, level, method, only, fair, opponent, allow_count
        int32_t allow[MOST_TURNS]
        uint32_t[MOST_SEATS] holds, lacks

    ctypedef struct chouine_turn:
        int32_t count
        int32_t moves[2]

    ctypedef struct chouine_value:
        int32_t move, then, outcome, chouine, is_decided
        double win, win_error, gap_error, margin, margin_min, margin_max

    ctypedef struct chouine_analysis:
        int32_t player, method, is_guarantee, count, line_count
        chouine_value moves[MOST_MOVES]
        int32_t line[LONGEST_LINE]
        int64_t nodes, samples, samples_wanted

    ctypedef struct chouine_threat:
        chouine_announcement announcement
        double chance

    ctypedef struct chouine_beliefs:
        double holds[MOST_SEATS][DECK_SIZE]
        int32_t count
        chouine_threat threats[MOST_THREATS]
