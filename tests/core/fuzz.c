/* A target for libFuzzer: plays into a deal, damages the position and a request, and calls everything. From dist/c:

   clang -O1 -g -fsanitize=fuzzer,address,undefined -I. ../../tests/core/fuzz.c chouine.c && ./a.out */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "chouine.h"

static const uint8_t *input, *input_end;
static chouine_engine *engine;

static int next(void) { return input < input_end ? *input++ : 0; }

static void damage(void *fields, size_t size) {
    for (int changes = next() % 4; changes; changes--) {
        uint32_t *field = (uint32_t *)fields + (size_t)next() % (size / sizeof *field), value = (uint32_t)next();
        int manner = next() % 4;
        *field = manner == 0 ? value % 34 : manner == 1 ? *field ^ 1u << value % 32 : manner == 2 ? 0 - value : value << 24;
    }
}

int LLVMFuzzerInitialize(int *count, char ***arguments) {
    static char bytes[4 << 20];
    static const char *const names[] = {"network.bin", "network-3-4.bin"};
    (void)count, (void)arguments;
    engine = chouine_new();
    for (int index = 0; index < 2; index++) {
        FILE *file = fopen(names[index], "rb");
        if (!file || chouine_load_weights(engine, bytes, fread(bytes, 1, sizeof bytes, file))) abort();
        fclose(file);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input = data, input_end = data + size;
    int options = next(), seats = 2 + next() % 3;
    chouine_rules rules = {options & 1, options & 2, options & 4, options & 8, options & 16};
    chouine_position start, position, copy;
    chouine_moves legal;
    chouine_status status;
    int32_t moves[33], count = 0;
    chouine_deal(&start, seats, &rules, 0, (uint64_t)next());
    position = start;
    for (int left = next() % 34; left && !chouine_legal(&position, &legal) && legal.count; left--)
        if (chouine_apply(&position, moves[count++] = legal.moves[next() % legal.count])) abort();
    if (options & 32 && !chouine_get_status(&position, &status)) chouine_view(&position, status.player);
    damage(&position, sizeof position);

    uint64_t sequences;
    copy = position, chouine_reveal(&copy, next() % 5, next() % 33), chouine_deduce(&copy);
    for (int left = 3; left; left--) chouine_apply(&copy, next());
    chouine_perft(&position, next() % 4, &sequences);
    chouine_doubts doubts;
    uint32_t key = (uint32_t)next();
    chouine_get_doubts(&position, &doubts);
    copy = position, chouine_play_at_random(&copy, next() % 24 - 1, &key, next() % 2);

    chouine_request request;
    chouine_turn turn;
    chouine_analysis analysis;
    chouine_beliefs beliefs;
    memset(&request, 0, sizeof request);
    request.samples = 3, request.memory_mb = 3, request.method = next() % 5, request.only = next() % 3;
    damage(&request, sizeof request);
    request.memory_mb %= 8, request.samples %= 1000;
    if (!chouine_begin(engine, next() % 3, &position, &request)) {
        for (int left = next() % 12; left; left--) chouine_advance(engine, 0);
        chouine_peek_analysis(engine, &analysis);
        chouine_read_analysis(engine, &analysis), chouine_read_beliefs(engine, &beliefs);
        if (!chouine_read_turn(engine, &turn) && !chouine_deduce(&position) && chouine_apply(&position, turn.moves[0]))
            abort();
    }

    chouine_result deals[4] = {{0, 1, 0}, {-1, 1, 1}, {-1, 1, -1}, {-1, 0, 0}};
    chouine_match match;
    damage(deals, sizeof deals);
    chouine_score_match(seats, next() - 2, next() % 4, deals, next() % 5, &match);
    chouine_load_weights(engine, data, size);
    if (next() == 1) {
        damage(&start, sizeof start), damage(moves, sizeof moves);
        chouine_remember(engine, &start, moves, count, next() % 3);
    } else if (options & 64) {
        chouine_forget(engine);
    }
    return 0;
}
