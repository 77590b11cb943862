/* Uses every function of chouine.h, well and badly, and prints a digest of its seeded answers. From dist/c:

   cc -I. ../../tests/core/checks.c chouine.c -lm -pthread && ./a.out */
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "chouine.h"

#define EXPECT(truth) ((truth) ? (void)0 : (printf("line %d: %s\n", __LINE__, #truth), exit(1)))
#define WORKS(call) EXPECT((call) == CHOUINE_OK)

static chouine_engine *loaded_engine(void) {
    static const char *const names[] = {"network.bin", "network-3-4.bin"};
    chouine_engine *engine = chouine_new();
    char *bytes = (char *)malloc(4 << 20);
    for (int index = 0; index < 2; index++) {
        FILE *file = fopen(names[index], "rb");
        EXPECT(file && bytes);
        size_t size = fread(bytes, 1, 4 << 20, file);
        EXPECT(chouine_load_weights(engine, bytes, size - 1) == CHOUINE_WRONG_LENGTH);
        EXPECT(chouine_load_weights(engine, bytes + 1, size - 1) == CHOUINE_NOT_WEIGHTS);
        WORKS(chouine_load_weights(engine, bytes, size));
        fclose(file);
    }
    free(bytes);
    return engine;
}

static void mix(uint64_t *digest, double figure) { *digest = *digest * 1000003 + (uint64_t)llround(figure * 1e4); }

static void play_deal(chouine_engine *engine, int seats, int number, uint64_t *digest) {
    chouine_rules rules = {number % 2, number % 3 == 1, number % 3 == 2, number % 4 == 1, number % 4 == 3};
    chouine_position start, position;
    chouine_status status;
    chouine_request request;
    int32_t moves[33], count = 0;
    memset(&request, 0, sizeof request);
    request.samples = 12, request.fair = 1;
    WORKS(chouine_deal(&start, seats, &rules, number % seats, (uint64_t)number));
    for (position = start; chouine_get_status(&position, &status) == CHOUINE_OK && !status.is_over; request.seed++) {
        chouine_analysis analysis;
        chouine_beliefs beliefs;
        chouine_turn turn;
        request.level = status.player ? 1 + count % 5 : 5;
        if (count % 5 == 0) {
            WORKS(chouine_analyse(engine, &position, &request, &analysis));
            WORKS(chouine_guess(engine, &position, &request, &beliefs));
            mix(digest, analysis.moves[0].win), mix(digest, beliefs.holds[!status.player][count]);
        }
        WORKS(chouine_play(engine, &position, &request, &turn));
        for (int place = 0; place < turn.count; place++) {
            WORKS(chouine_apply(&position, moves[count++] = turn.moves[place]));
            mix(digest, turn.moves[place]);
        }
    }
    EXPECT(status.is_over);
    EXPECT(chouine_remember(engine, &start, moves, count, 1) == (seats == 2 ? CHOUINE_OK : CHOUINE_MALFORMED));
}

static void *play_deals(void *digest) {
    chouine_engine *engine = loaded_engine();
    for (int number = 0; number < 4; number++) play_deal(engine, 2 + number % 3, number, (uint64_t *)digest);
    chouine_free(engine);
    return NULL;
}

static void check_refusals(chouine_engine *engine) {
    chouine_position position, before;
    chouine_engine *bare = chouine_new();
    chouine_request request;
    chouine_turn turn;
    chouine_beliefs beliefs;
    uint64_t count;
    memset(&request, 0, sizeof request);
    EXPECT(chouine_deal(&position, 5, NULL, 0, 1) == CHOUINE_MALFORMED);
    WORKS(chouine_deal(&position, 2, NULL, 0, 1));
    before = position;
    EXPECT(chouine_apply(&position, position.turn_up) == CHOUINE_NOT_HELD);
    EXPECT(chouine_apply(&position, CHOUINE_MOVE(CHOUINE_TRENTE, 0)) == CHOUINE_NOT_AT_TABLE);
    EXPECT(chouine_apply(&position, -1) == CHOUINE_MALFORMED && !memcmp(&position, &before, sizeof before));
    EXPECT(chouine_play(bare, &position, NULL, &turn) == CHOUINE_NO_WEIGHTS);
    request.level = 2;
    WORKS(chouine_play(bare, &position, &request, &turn));
    EXPECT(chouine_read_beliefs(bare, &beliefs) == CHOUINE_NO_SEARCH);
    request.allow_count = 1, request.allow[0] = position.turn_up;
    EXPECT(chouine_play(engine, &position, &request, &turn) == CHOUINE_NO_ALLOWED_MOVE);
    EXPECT(chouine_play(NULL, &position, NULL, &turn) && chouine_play(engine, NULL, NULL, &turn));
    EXPECT(chouine_play(engine, &position, NULL, NULL) && chouine_legal(&position, NULL) && chouine_check(NULL));
    WORKS(chouine_view(&position, 1));
    EXPECT(chouine_play(engine, &position, NULL, &turn) == CHOUINE_HIDDEN_HAND);
    EXPECT(chouine_perft(&position, 2, &count) == CHOUINE_HIDDEN_CARDS);
    position.hands[0] = position.hands[1];
    EXPECT(chouine_check(&position) == CHOUINE_MALFORMED);
    EXPECT(!strcmp(chouine_error_name(CHOUINE_MUST_FOLLOW), "must_follow") && chouine_error_name(-7));
    chouine_free(bare);
    chouine_free(NULL);
}

static void check_match(void) {
    chouine_result deals[] = {{0, 1, 0}, {1, 1, CHOUINE_NOBODY}, {1, 1, 0}, {CHOUINE_NOBODY, 1, 1}};
    chouine_match match;
    WORKS(chouine_score_match(2, 2, 2, deals, 4, &match));
    EXPECT(match.manche == 2 && match.manches_won[0] == 1 && match.scores[1][1] == 1 && match.next_dealer == 0);
    EXPECT(chouine_score_match(2, 2, 1, deals, 4, &match) == CHOUINE_MATCH_OVER);
    deals[2].dealer = 0;
    EXPECT(chouine_score_match(2, 2, 2, deals, 4, &match) == CHOUINE_WRONG_DEALER);
}

static void *advance_to_the_end(void *engine) {
    while (!chouine_advance((chouine_engine *)engine, 1000)) {}
    return NULL;
}

static void check_slices(chouine_engine *engine) {
    chouine_position position;
    chouine_request request;
    chouine_analysis whole, sliced;
    pthread_t thread;
    int slices = 0;
    memset(&request, 0, sizeof request);
    WORKS(chouine_deal(&position, 2, NULL, 0, 7));
    WORKS(chouine_begin(engine, CHOUINE_ANALYSE, &position, NULL));
    EXPECT(!chouine_advance(engine, 0));
    WORKS(chouine_read_analysis(engine, &sliced));
    EXPECT(sliced.method == CHOUINE_BOUNDED && chouine_advance(engine, 0));

    request.fair = 1, request.samples = 100;
    WORKS(chouine_analyse(engine, &position, &request, &whole));
    WORKS(chouine_begin(engine, CHOUINE_ANALYSE, &position, &request));
    while (!chouine_advance(engine, 0)) slices += chouine_peek_analysis(engine, &sliced) == CHOUINE_OK;
    WORKS(chouine_read_analysis(engine, &sliced));
    EXPECT(slices > 5 && sliced.samples == 100 && sliced.moves[1].win == whole.moves[1].win);

    request.samples = 10000000;
    WORKS(chouine_begin(engine, CHOUINE_ANALYSE, &position, &request));
    EXPECT(!pthread_create(&thread, NULL, advance_to_the_end, engine));
    chouine_stop(engine);
    pthread_join(thread, NULL);
    WORKS(chouine_read_analysis(engine, &sliced));
    EXPECT(sliced.count == whole.count && sliced.samples < request.samples);
}

int main(void) {
    uint64_t digests[2] = {0, 0};
    pthread_t threads[2];
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, 256 << 10);
    for (int index = 0; index < 2; index++) /* first, so that both also race to fill the tables */
        EXPECT(!pthread_create(&threads[index], &small_stack, play_deals, &digests[index]));
    for (int index = 0; index < 2; index++) pthread_join(threads[index], NULL);
    EXPECT(digests[0] == digests[1]);
    chouine_engine *engine = loaded_engine();
    check_refusals(engine);
    check_match();
    check_slices(engine);
    chouine_free(engine);
    printf("%08lx%08lx\n", (unsigned long)(digests[0] >> 32), (unsigned long)(digests[0] & 0xFFFFFFFF));
    return 0;
}
