/* Whether the tuned build can run: the processor must have its instructions, and the system must save its registers.
   The processor is asked directly, since __builtin_cpu_supports is missing from MSVC and needs a library under clang. */
#ifndef CHOUINE_PROCESSOR_H
#define CHOUINE_PROCESSOR_H

#if (defined(__x86_64__) || defined(_M_X64)) && !defined(_M_ARM64EC)

typedef struct {
    unsigned eax, ebx, ecx, edx;
} Registers;

#if defined(__GNUC__) || defined(__clang__)
#include <cpuid.h>

static Registers identify(unsigned leaf) {
    Registers found;
    __cpuid_count(leaf, 0, found.eax, found.ebx, found.ecx, found.edx);
    return found;
}

static unsigned saved_registers(void) {
    unsigned low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#else
#include <intrin.h>

static Registers identify(unsigned leaf) {
    int words[4];
    __cpuidex(words, (int)leaf, 0);
    Registers found = {words[0], words[1], words[2], words[3]};
    return found;
}

static unsigned saved_registers(void) { return (unsigned)_xgetbv(0); }
#endif

static int has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

/* The level x86-64-v3, any of which MSVC may use once it is allowed AVX2. */
static int has_tuned_instructions(void) {
    enum { FMA = 1 << 12, MOVBE = 1 << 22, POPCNT = 1 << 23, OSXSAVE = 1 << 27, AVX = 1 << 28, F16C = 1 << 29 };
    enum { BMI1 = 1 << 3, AVX2 = 1 << 5, BMI2 = 1 << 8 };
    enum { LZCNT = 1 << 5 };
    enum { XMM = 1 << 1, YMM = 1 << 2 };
    /* The order matters: without OSXSAVE, asking which registers are saved is itself an illegal instruction. */
    return identify(0).eax >= 7 && has_all(identify(1).ecx, FMA | MOVBE | POPCNT | OSXSAVE | AVX | F16C) &&
           has_all(identify(7).ebx, BMI1 | AVX2 | BMI2) && has_all(identify(0x80000001).ecx, LZCNT) &&
           has_all(saved_registers(), XMM | YMM);
}

#else
static int has_tuned_instructions(void) { return 0; }
#endif

#endif
