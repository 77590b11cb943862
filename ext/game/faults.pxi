# Why the kernel refuses something. The hosts put these into codes and words.

cdef enum Fault:
    NO_FAULT
    NO_MEMORY
    NO_WEIGHTS
    # Of a position.
    MALFORMED, NO_ROOM_FOR_BRISQUES, NO_LAYOUT, NO_CHOUINE_HELD
    # Of a move. The last three are the duties of the endgame.
    DEAL_OVER, NOT_AT_TABLE, NOT_HELD, NOT_ON_OFFER, MUST_BEAT, MUST_FOLLOW, MUST_TRUMP
    # Of a question.
    HIDDEN_HAND, HIDDEN_CARDS, NO_ALLOWED_MOVE, HALF_A_TURN, HELD_ELSEWHERE, HELD_THERE, NO_HAND_FITS, TOO_FEW_WORLDS
    # Of a match.
    MATCH_OVER, UNFINISHED_DEAL, WRONG_DEALER
    # Of a file of weights.
    NOT_WEIGHTS, WRONG_LENGTH, NOT_NUMBERS
