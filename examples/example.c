/* Plays a deal between level 5 and level 2, and prints it as a record that `chouine-solve review` reads.

   cc -O2 example.c chouine.c -lm && ./a.out [SEED [WEIGHTS]] */
#include <stdio.h>
#include <stdlib.h>

#include "chouine.h"

static void check(int error) {
    if (error == CHOUINE_OK) return;
    fprintf(stderr, "chouine: %s\n", chouine_error_name(error));
    exit(1);
}

/* The library reads no file: an app takes these bytes from its own assets. */
static void load_weights(chouine_engine *engine, const char *path) {
    static unsigned char bytes[4 << 20];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(1);
    }
    check(chouine_load_weights(engine, bytes, fread(bytes, 1, sizeof bytes, file)));
    fclose(file);
}

static void print_move(int32_t move, int is_first) {
    char name[CHOUINE_NAME_SIZE];
    check(chouine_move_name(move, name));
    printf("%s\"%s\"", is_first ? "" : ", ", name);
}

static void print_start(const chouine_position *position) {
    printf("{\"names\": [\"Level 5\", \"Level 2\"], \"turn_up\": ");
    print_move(position->turn_up, 1);
    printf(", \"hands\": [");
    for (int seat = 0; seat < position->seats; seat++) {
        printf(seat ? ", [" : "[");
        for (int card = 0, printed = 0; card < CHOUINE_NO_CARD; card++)
            if (position->hands[seat] & CHOUINE_SET(card)) print_move(card, printed++ == 0);
        printf("]");
    }
    printf("], \"talon\": [");
    for (int place = 0; place < position->talon_count; place++) print_move(position->talon[place], place == 0);
    printf("]");
}

int main(int count, char **arguments) {
    static chouine_request requests[2]; /* zero is the default of every field */
    requests[0].level = 5, requests[0].samples = 500;
    requests[1].level = 2;

    chouine_engine *engine = chouine_new();
    check(engine ? CHOUINE_OK : CHOUINE_NO_MEMORY);
    load_weights(engine, count > 2 ? arguments[2] : "network.bin");

    chouine_position position;
    chouine_status status;
    check(chouine_deal(&position, 2, NULL, 0, count > 1 ? strtoull(arguments[1], NULL, 10) : 2026));
    print_start(&position);
    printf(", \"moves\": [");
    int printed = 0;
    for (check(chouine_get_status(&position, &status)); !status.is_over; check(chouine_get_status(&position, &status))) {
        chouine_turn turn;
        check(chouine_play(engine, &position, &requests[status.player], &turn));
        for (int place = 0; place < turn.count; place++) {
            check(chouine_apply(&position, turn.moves[place]));
            print_move(turn.moves[place], printed++ == 0);
        }
    }
    printf("]}\n");
    chouine_free(engine);
    return 0;
}
