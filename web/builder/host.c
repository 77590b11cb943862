/* The C library for WebAssembly, with a way to keep what an engine knows of each of several opponents. */
#define CHOUINE_CLOCK seconds
__attribute__((import_module("env"), import_name("seconds"))) double seconds(void);

#include "chouine.c"

void *acquaintance_of(chouine_engine *engine) { return &((struct ch_Engine *)engine)->known; }

size_t acquaintance_size(void) { return sizeof(struct ch_Acquaintance); }
