/* All that depends on the compiler, the processor or the system, each with a plain fallback. */
#ifndef CHOUINE_MACHINE_H
#define CHOUINE_MACHINE_H

#include <stdint.h>
#include <stdlib.h>
#if defined(__BMI2__) || (defined(_MSC_VER) && defined(__AVX2__)) /* MSVC names only AVX2, which implies the rest */
#define BIT_INSTRUCTIONS
#include <immintrin.h>
#endif
#if defined(__linux__)
#include <sys/mman.h>
#endif
#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ /* as gcc says it */
#endif
#endif
#if defined(MADV_HUGEPAGE) && !defined(__SANITIZE_ADDRESS__) /* the sanitizer guards only what calloc gives */
#define MAPS_PAGES
#endif

static inline int count_bits(uint32_t bits) {
#if defined(__GNUC__) && (defined(__POPCNT__) || defined(__aarch64__) || defined(__wasm__))
    return __builtin_popcount(bits);
#elif defined(BIT_INSTRUCTIONS)
    return (int)_mm_popcnt_u32(bits);
#else
    bits -= bits >> 1 & 0x55555555u;
    bits = (bits & 0x33333333u) + (bits >> 2 & 0x33333333u);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0Fu) * 0x01010101u >> 24);
#endif
}

/* bits must not be zero. */
static inline int lowest_bit(uint32_t bits) {
#if defined(__GNUC__)
    return __builtin_ctz(bits);
#elif defined(BIT_INSTRUCTIONS)
    return (int)_tzcnt_u32(bits);
#else
    return count_bits(~bits & (bits - 1));
#endif
}

/* bits must not be zero. */
static inline int highest_bit(uint32_t bits) {
#if defined(__GNUC__)
    return 31 - __builtin_clz(bits);
#elif defined(BIT_INSTRUCTIONS)
    return 31 - (int)_lzcnt_u32(bits);
#else
    int place = 0;
    while (bits >>= 1) place++;
    return place;
#endif
}

/* The place of a set bit that has so many below it. There must be one. */
static inline int nth_bit(uint32_t bits, int below) {
#if defined(BIT_INSTRUCTIONS)
    return lowest_bit(_pdep_u32(1u << below, bits));
#else
    while (below--) bits &= bits - 1;
    return lowest_bit(bits);
#endif
}

/* The bits that mask selects, packed side by side. */
static inline uint32_t gather_bits(uint32_t bits, uint32_t mask) {
#if defined(BIT_INSTRUCTIONS)
    return _pext_u32(bits, mask);
#else
    uint32_t packed = 0;
    for (bits &= mask; bits; bits &= bits - 1) packed |= 1u << count_bits(mask & ~bits & (bits - 1));
    return packed;
#endif
}

/* Words that threads share are read and written whole, so none is ever seen half written. */
#if defined(__GNUC__)
#define load_shared(word) __atomic_load_n(word, __ATOMIC_RELAXED)
#define store_shared(word, value) __atomic_store_n(word, value, __ATOMIC_RELAXED)
#define load_short load_shared
#define store_short store_shared
#define prefetch(address) __builtin_prefetch(address)
#else
#define load_shared(word) (*(volatile uint64_t *)(word))
#define store_shared(word, value) (*(volatile uint64_t *)(word) = (value))
#define load_short(word) (*(volatile int16_t *)(word))
#define store_short(word, value) (*(volatile int16_t *)(word) = (value))
#define prefetch(address) ((void)0)
#endif

/* A sequence lock, which ties several shared words together. Its version is odd while they are being written. */
#if defined(__GNUC__)
#define order_reads() __atomic_thread_fence(__ATOMIC_ACQUIRE)
#define order_writes() __atomic_thread_fence(__ATOMIC_RELEASE)
#define replace_shared(word, old, value) __sync_bool_compare_and_swap(word, old, value)
#else
#include <intrin.h>
#if defined(_M_X64) || defined(_M_IX86) /* these processors keep the order themselves */
#define order_reads() _ReadWriteBarrier()
#else
#define order_reads() __dmb(_ARM64_BARRIER_ISH)
#endif
#define order_writes order_reads
#define replace_shared(word, old, value) \
    (_InterlockedCompareExchange64((volatile __int64 *)(word), (__int64)(value), (__int64)(old)) == (__int64)(old))
#endif

static inline uint64_t begin_reading(const uint64_t *version) {
    uint64_t before = load_shared(version);
    order_reads();
    return before & ~(uint64_t)1; /* an odd version never goes back to this */
}

static inline int has_read_whole(const uint64_t *version, uint64_t before) {
    order_reads();
    return load_shared(version) == before;
}

/* False if another thread is writing. */
static inline int begin_writing(uint64_t *version) {
    uint64_t before = load_shared(version) & ~(uint64_t)1;
    int is_mine = replace_shared(version, before, before + 1);
    order_writes();
    return is_mine;
}

static inline void end_writing(uint64_t *version) {
    order_writes();
    store_shared(version, load_shared(version) + 1);
}

/* A word that says that other memory is ready, and a lock that is held for a few instructions. */
#if defined(__GNUC__)
#define load_settled(word) __atomic_load_n(word, __ATOMIC_ACQUIRE)
#define store_settled(word, value) __atomic_store_n(word, value, __ATOMIC_RELEASE)
#else
static inline uint64_t load_settled(const uint64_t *word) {
    uint64_t value = load_shared(word);
    order_reads();
    return value;
}

static inline void store_settled(uint64_t *word, uint64_t value) {
    order_writes();
    store_shared(word, value);
}
#endif

static inline void lock(uint64_t *word) {
    while (load_shared(word) || !replace_shared(word, 0, 1)) {}
}

static inline void unlock(uint64_t *word) { store_settled(word, 0); }

#define CACHE_LINE 64

/* Zeroed memory that starts on a cache line and costs nothing until touched, or NULL.
   Huge pages spare a large table most TLB misses. */
static inline void *reserve_pages(size_t bytes) {
#if defined(MAPS_PAGES)
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) return NULL;
    madvise(pages, bytes, MADV_HUGEPAGE);
    return pages;
#else
    unsigned char *block = (unsigned char *)calloc(bytes + CACHE_LINE, 1);
    if (!block) return NULL;
    unsigned char skipped = (unsigned char)(CACHE_LINE - (uintptr_t)block % CACHE_LINE);
    block[skipped - 1] = skipped; /* for release_pages */
    return block + skipped;
#endif
}

static inline void release_pages(void *pages, size_t bytes) {
#if defined(MAPS_PAGES)
    if (pages) munmap(pages, bytes);
#else
    (void)bytes;
    if (pages) free((unsigned char *)pages - ((unsigned char *)pages)[-1]);
#endif
}

#endif
