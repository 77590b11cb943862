/* Chouine: the rules and the engine, for two to four players. This header is the manual.

   Add chouine.c to your build, as C11 or as C++, and link libm. On x86, -mssse3 or -mavx2 makes it faster. With
   -ffp-contract=off, and without -ffast-math, a seeded answer is the same on every machine and in every language.

       chouine_position position;
       chouine_deal(&position, 2, NULL, 0, 2026);
       chouine_engine *engine = chouine_new();
       chouine_load_weights(engine, bytes, size);            // of network.bin
       chouine_request request = {.level = 5, .ms = 200};
       chouine_turn turn;
       if (chouine_play(engine, &position, &request, &turn) == CHOUINE_OK)
           for (int i = 0; i < turn.count; i++) chouine_apply(&position, turn.moves[i]);
       chouine_free(engine);

   The library never prints, exits, reads a file or starts a thread. A function that fails returns an error, and leaves
   what it was given as it was. An engine serves one thread at a time, but for chouine_stop; engines share nothing, and
   the functions that take none may be called from any thread. A search needs about 128 KB of stack. */
#ifndef CHOUINE_H
#define CHOUINE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors: every function that returns an int returns one of these. */

enum {
    CHOUINE_OK,
    CHOUINE_NO_MEMORY,
    CHOUINE_NO_WEIGHTS,           /* none are loaded for this number of seats */
    CHOUINE_MALFORMED,            /* a null pointer, a number out of range, or cards that do not add up to a deal */
    CHOUINE_NO_ROOM_FOR_BRISQUES, /* a hand cannot hold the quinte or trente that it announced */
    CHOUINE_NO_LAYOUT,            /* the unknown cards fit the hands in no way */
    CHOUINE_NO_CHOUINE_HELD,      /* the seat that won by chouine cannot hold one */
    CHOUINE_DEAL_OVER,
    CHOUINE_NOT_AT_TABLE, /* no such announcement with this number of seats */
    CHOUINE_NOT_HELD,     /* a card of the move, or of an earlier announcement */
    CHOUINE_NOT_ON_OFFER, /* an announcement, exchange or chouine that cannot be made now */
    CHOUINE_MUST_BEAT,    /* the three duties of the endgame */
    CHOUINE_MUST_FOLLOW,
    CHOUINE_MUST_TRUMP,
    CHOUINE_HIDDEN_HAND,     /* the seat to move has unknown cards */
    CHOUINE_HIDDEN_CARDS,    /* this needs every card to be known */
    CHOUINE_NO_ALLOWED_MOVE, /* no legal move is in `allow` */
    CHOUINE_HALF_A_TURN,     /* `allow` has the exchange, and no move to follow it */
    CHOUINE_HELD_ELSEWHERE,  /* a card of `holds` is known to be elsewhere */
    CHOUINE_HELD_THERE,      /* a card of `lacks` is known to be in that hand */
    CHOUINE_NO_HAND_FITS,    /* `holds` and `lacks` leave no hand */
    CHOUINE_TOO_FEW_WORLDS,  /* CHOUINE_PIMC had too little time */
    CHOUINE_MATCH_OVER,      /* a deal follows the end of the match */
    CHOUINE_UNFINISHED_DEAL, /* a deal follows one that is unfinished */
    CHOUINE_WRONG_DEALER,
    CHOUINE_NOT_WEIGHTS, /* these bytes are no file of weights that this version reads */
    CHOUINE_WRONG_LENGTH,
    CHOUINE_NOT_NUMBERS,
    CHOUINE_NO_SEARCH /* no search of that task has been begun */
};

/* Such as "must_follow". Never null. */
const char *chouine_error_name(int error);

/* ---- Cards and moves */

enum { CHOUINE_SEVEN, CHOUINE_EIGHT, CHOUINE_NINE, CHOUINE_JACK, CHOUINE_QUEEN, CHOUINE_KING, CHOUINE_TEN, CHOUINE_ACE };
enum { CHOUINE_SPADES, CHOUINE_HEARTS, CHOUINE_DIAMONDS, CHOUINE_CLUBS, CHOUINE_NO_SUIT };
enum { /* the kind of a move: a card alone, a card with an announcement, or one of the two moves with no card */
    CHOUINE_SILENT, CHOUINE_MARIAGE, CHOUINE_TIERCE, CHOUINE_QUARTERON, CHOUINE_QUINTE,
    CHOUINE_EXCHANGE, CHOUINE_CHOUINE, CHOUINE_TRENTE
};
enum {
    CHOUINE_NO_CARD = 32, /* also an unknown card */
    CHOUINE_NOBODY = -1,
    CHOUINE_MOST_SEATS = 4,
    CHOUINE_MOST_MOVES = 16,
    CHOUINE_NAME_SIZE = 16
};

#define CHOUINE_CARD(rank, suit) (8 * (suit) + (rank))
#define CHOUINE_SET(card) ((uint32_t)1 << (card))   /* a set of cards has a bit for each */
#define CHOUINE_MOVE(kind, card) (32 * (kind) + (card)) /* so a card is a move. Give 0 where there is no card */
#define CHOUINE_KIND_OF(move) ((move) / 32)
#define CHOUINE_CARD_OF(move) ((move) % 32)

/* Writes a card or a move as the engine's JSON does, such as "10H", "KS+mariage" or "exchange".
   `name` has room for CHOUINE_NAME_SIZE characters. */
int chouine_move_name(int32_t move, char *name);

/* ---- Positions. Seats count from 0, in the order of play. */

typedef struct chouine_rules { /* all zero: the championship's at Lavardin */
    int32_t mondoubleau;        /* no turn-up: the first announcement in a suit fixes trumps */
    int32_t high_quinte;        /* five brisques score 100, and not 50 */
    int32_t always_overtake;    /* in the endgame the card led must be beaten in any suit, not only in trumps */
    int32_t repeat;             /* a suit may be announced again */
    int32_t reply_fixes_trumps; /* in Mondoubleau */
} chouine_rules;

typedef struct chouine_announcement {
    int32_t seat, kind, suit; /* a quinte and a trente have suit 0 */
} chouine_announcement;

/* A moment of a deal. Leave out of `hands` the cards that you do not know: the sizes follow from `played`.
   What is left of an announcement is added to its hand, and counts as shown. */
typedef struct chouine_position {
    chouine_rules rules;
    int32_t seats;
    int32_t trump;   /* CHOUINE_NO_SUIT in Mondoubleau, until it is fixed */
    int32_t turn_up; /* CHOUINE_NO_CARD once it is drawn, and in Mondoubleau */
    int32_t leader;  /* of this trick */
    int32_t chouine; /* the seat that has won by chouine, or CHOUINE_NOBODY */
    uint32_t hands[CHOUINE_MOST_SEATS];
    uint32_t shown;                     /* the cards in hand that the other seats have seen */
    int32_t points[CHOUINE_MOST_SEATS]; /* with announcements */
    int32_t talon_count, talon[23];     /* face down, the next draw first; CHOUINE_NO_CARD where unknown */
    int32_t played_count, played[32];   /* in finished tricks. In their true order they make the engine stronger */
    int32_t trick_count, trick[CHOUINE_MOST_SEATS];
    int32_t announced_count;
    chouine_announcement announced[16];
    /* What chouine_apply has worked out about unknown cards. They may be left at zero. */
    uint32_t lacks[CHOUINE_MOST_SEATS];   /* the cards that a seat's replies rule out */
    int32_t brisques[CHOUINE_MOST_SEATS]; /* the fewest among them, after a quinte or a trente */
} chouine_position;

typedef struct chouine_status {
    int32_t player; /* the seat to move */
    int32_t is_over;
    int32_t winner;  /* CHOUINE_NOBODY until it is over, and after a tie for first place */
    int32_t to_draw; /* the cards still to be drawn, with the turn-up */
    int32_t unknown[CHOUINE_MOST_SEATS]; /* the cards of each hand that are not in `hands` */
    int32_t dealer;  /* CHOUINE_NOBODY after the first trick */
    int32_t au_sept; /* the leader now warns that the exchange is about to close */
} chouine_status;

typedef struct chouine_effect { /* of one move */
    int32_t announced;          /* the points that the mover scores at once */
    int32_t taken, last_trick;  /* the points that go to the winner of the trick, if this move ends it */
    int32_t drawn[CHOUINE_MOST_SEATS]; /* by each seat after it; CHOUINE_NO_CARD for none, or an unknown card */
} chouine_effect;

typedef struct chouine_doubts { /* a puzzle may be set with any of these, so none is an error */
    int32_t least, most;        /* what the points of all seats should add up to */
    int32_t trumps_unexplained; /* in Mondoubleau: no announcement has fixed the trumps that are given */
    int32_t trumps_forgotten;   /* or one has, and none are given */
    uint32_t unplayed;          /* a bit for each entry of `announced` of which no card has been played */
} chouine_doubts;

typedef struct chouine_moves {
    int32_t count, moves[CHOUINE_MOST_MOVES];
} chouine_moves;

/* A fresh deal with every card known. `rules` may be null. A seed gives the same deal for ever, in every language. */
int chouine_deal(chouine_position *position, int32_t seats, const chouine_rules *rules, int32_t leader, uint64_t seed);

/* Random moves from a position with every card known, until `to_draw` cards are left. `key` seeds a Mersenne Twister. */
int chouine_play_at_random(chouine_position *position, int32_t to_draw, const uint32_t *key, int32_t key_count);

/* Checks a position that you filled in, as every function does, and completes `hands`, `shown` and `lacks`. */
int chouine_check(chouine_position *position);

int chouine_get_status(const chouine_position *position, chouine_status *status);
int chouine_get_doubts(const chouine_position *position, chouine_doubts *doubts);

/* There are none once the deal is over. */
int chouine_legal(const chouine_position *position, chouine_moves *moves);

/* Makes a move, and any draw that follows. A hand with unknown cards may play any card that it could be holding. */
int chouine_apply(chouine_position *position, int32_t move);

/* The same, and tells what the move brought. */
int chouine_apply_and_tell(chouine_position *position, int32_t move, chouine_effect *effect);

/* Names one of a seat's unknown cards, such as the one that it has just drawn from an unknown talon. */
int chouine_reveal(chouine_position *position, int32_t seat, int32_t card);

/* Leaves only what this seat can see. */
int chouine_view(chouine_position *position, int32_t seat);

/* Fills in the unknown cards, if they can lie in only one way. */
int chouine_deduce(chouine_position *position);

/* The number of sequences of exactly `depth` moves, from 0 to 14, to check your own rules against. It cannot be stopped,
   and each move more takes about four times as long. */
int chouine_perft(const chouine_position *position, int32_t depth, uint64_t *count);

/* ---- Matches */

typedef struct chouine_result { /* of one deal */
    int32_t dealer;             /* or CHOUINE_NOBODY for whoever was due to deal. The next seat leads */
    int32_t is_over;
    int32_t winner; /* CHOUINE_NOBODY for a void deal */
} chouine_result;

typedef struct chouine_match {
    int32_t manche;                        /* the one in play, or the last, from 1. The third is the belle */
    int32_t scores[3][CHOUINE_MOST_SEATS]; /* deals won in each manche */
    int32_t manches_won[CHOUINE_MOST_SEATS];
    int32_t winner;      /* or CHOUINE_NOBODY */
    int32_t next_dealer; /* CHOUINE_NOBODY where the players draw for the deal, and once the match is over */
} chouine_match;

/* `parties` deals win a manche, and `manches` manches the match: 1, or with two seats 2. */
int chouine_score_match(
    int32_t seats, int32_t parties, int32_t manches, const chouine_result *deals, int32_t count, chouine_match *match);

/* ---- The engine */

typedef struct chouine_engine chouine_engine;

/* Null if there is no memory. */
chouine_engine *chouine_new(void);
void chouine_free(chouine_engine *engine);

/* The bytes of network.bin, for two seats, or of network-3-4.bin; call it twice for both. They are not kept. Levels 1
   and 2 and exact analysis need no weights. This ends any search. */
int chouine_load_weights(chouine_engine *engine, const void *bytes, size_t size);

/* With two seats: tells the engine of one more deal against its present opponent, who had this seat. Call it after
   each deal of a match, and level 5 learns how that person plays. Only the moves and the turn-up are read, so `start`
   may hide every card. A deal teaches nothing unless it runs from the first trick to the last. It takes about 30 ms. */
int chouine_remember(
    chouine_engine *engine, const chouine_position *start, const int32_t *moves, int32_t count, int32_t opponent);

/* The next opponent is a stranger. */
void chouine_forget(chouine_engine *engine);

enum { CHOUINE_ANY_METHOD, CHOUINE_EXACT, CHOUINE_BOUNDED, CHOUINE_PIMC, CHOUINE_PLAYOUT };
enum { CHOUINE_EVERY_MOVE, CHOUINE_BEST_ONLY, CHOUINE_OUTCOME_ONLY };
enum { CHOUINE_USUAL_OPPONENT, CHOUINE_EQUAL, CHOUINE_UNKNOWN };

typedef struct chouine_request { /* zero is the default of every field, and a null request is all zero */
    /* With neither `ms` nor `samples`, an estimate takes a second, and an exact search as long as it needs.
       With `samples` and no `ms`, the same seed gives the same answer. */
    uint64_t seed;
    int32_t ms;        /* of thinking: the time between two calls of chouine_advance does not count */
    int32_t samples;   /* layouts of the hidden cards, up to 10,000,000 */
    int32_t memory_mb; /* for an exact search, from 3; by default 32 */
    int32_t level;     /* of play, from 1 to 5; by default 5. Only level 5 takes time */
    int32_t method;    /* of analysis: exact where all cards are known or deducible, else CHOUINE_PLAYOUT */
    int32_t only;      /* of analysis */
    int32_t fair;      /* of analysis: first hide what the mover cannot see. Play and beliefs always do */
    int32_t opponent;  /* as strong as the engine, usual in analysis; or of unknown style, usual in play */
    int32_t allow_count, allow[2 * CHOUINE_MOST_MOVES]; /* if any: what your own rules permit, after an exchange too */
    uint32_t holds[CHOUINE_MOST_SEATS], lacks[CHOUINE_MOST_SEATS]; /* what to suppose of unknown cards */
} chouine_request;

typedef struct chouine_turn { /* one move, or an exchange and then a move */
    int32_t count, moves[2];
} chouine_turn;

enum { CHOUINE_UNPROVED, CHOUINE_LOSS, CHOUINE_DRAW, CHOUINE_WIN };

typedef struct chouine_value { /* from the mover's side. A figure that is not known is NaN */
    int32_t move;
    int32_t then;    /* the best move after an exchange, or -1 */
    int32_t outcome; /* under best play. An estimate proves none */
    int32_t chouine; /* whether best play ends in one, or -1 if that is not proved */
    int32_t is_decided; /* in an estimate: the points alone prove `win` */
    double win;         /* a void deal counts 1 / seats */
    double win_error, gap_error;   /* in an estimate: 95% half-widths, of `win` and of its gap to the best move's */
    double margin;                 /* the final total less the best of the others */
    double margin_min, margin_max; /* what is proved, where `margin` is not */
} chouine_value;

typedef struct chouine_analysis {
    int32_t player;
    int32_t method;       /* only CHOUINE_EXACT is proved whole; CHOUINE_BOUNDED is a proof that was cut short */
    int32_t is_guarantee; /* with more than two seats: the values suppose that all the others play against the mover */
    int32_t count;
    chouine_value moves[CHOUINE_MOST_MOVES]; /* the best first */
    int32_t line_count, line[33];            /* of an exact analysis: best play to the end */
    int64_t nodes, samples;
    int64_t samples_wanted; /* by CHOUINE_PIMC. If `samples` is less, the limit cut it short */
} chouine_analysis;

typedef struct chouine_threat { /* an announcement, or a chouine, that another seat could make now */
    chouine_announcement announcement;
    double chance;
} chouine_threat;

typedef struct chouine_beliefs {
    double holds[CHOUINE_MOST_SEATS][32]; /* the chance that each seat holds each card */
    int32_t count;
    chouine_threat threats[42]; /* the likeliest first */
} chouine_beliefs;

/* Each of these three blocks until it has its answer. chouine_play never looks at a card that the mover cannot see. */
int chouine_play(
    chouine_engine *engine, const chouine_position *position, const chouine_request *request, chouine_turn *turn);
int chouine_analyse(
    chouine_engine *engine, const chouine_position *position, const chouine_request *request,
    chouine_analysis *analysis);
int chouine_guess(
    chouine_engine *engine, const chouine_position *position, const chouine_request *request, chouine_beliefs *beliefs);

/* From any thread: makes the search in progress answer at once, with what it has. */
void chouine_stop(chouine_engine *engine);

/* ---- The same, a slice at a time, for a game's frame loop:

       chouine_begin(engine, CHOUINE_PLAY, &position, &request);
       if (chouine_advance(engine, 4000)) chouine_read_turn(engine, &turn);   // in each frame */

enum { CHOUINE_PLAY, CHOUINE_ANALYSE, CHOUINE_GUESS };

/* Copies the position and the request, and drops any earlier search. */
int chouine_begin(chouine_engine *engine, int32_t task, const chouine_position *position, const chouine_request *request);

/* Thinks for about so many microseconds. True, and no error code, once there is nothing left to do. */
int32_t chouine_advance(chouine_engine *engine, int32_t microseconds);

/* Each ends the search, finished or not, and gives the best that is known. */
int chouine_read_turn(chouine_engine *engine, chouine_turn *turn);
int chouine_read_analysis(chouine_engine *engine, chouine_analysis *analysis);
int chouine_read_beliefs(chouine_engine *engine, chouine_beliefs *beliefs);

/* The analysis so far, of a search that goes on. CHOUINE_TOO_FEW_WORLDS if there is none yet. */
int chouine_peek_analysis(chouine_engine *engine, chouine_analysis *analysis);

#ifdef __cplusplus
}
#endif
#endif
