/* The hosts' clock, and a way to let other threads run. */
#ifndef CHOUINE_CLOCK_H
#define CHOUINE_CLOCK_H

#include <stdint.h>

#if defined(_WIN32)
/* Declared here, since windows.h would turn names such as `near` and `small` into macros. */
union _LARGE_INTEGER;
__declspec(dllimport) int __stdcall QueryPerformanceCounter(union _LARGE_INTEGER *ticks);
__declspec(dllimport) int __stdcall QueryPerformanceFrequency(union _LARGE_INTEGER *ticks_a_second);
__declspec(dllimport) int __stdcall SwitchToThread(void);
#define give_way SwitchToThread

static inline double clock_seconds(void) {
    int64_t ticks, ticks_a_second;
    QueryPerformanceCounter((union _LARGE_INTEGER *)&ticks);
    QueryPerformanceFrequency((union _LARGE_INTEGER *)&ticks_a_second);
    return (double)ticks / (double)ticks_a_second;
}
#elif defined(CHOUINE_CLOCK) /* a function that gives seconds, for a host with no system beneath it */
double CHOUINE_CLOCK(void);
#define clock_seconds CHOUINE_CLOCK
#else
#include <sched.h>
#include <time.h>
#define give_way sched_yield

static inline double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}
#endif

#endif
