/* 16-bit numbers side by side in one register. Every processor gives the same answers, to the last bit. */
#ifndef CHOUINE_VECTORS_H
#define CHOUINE_VECTORS_H

#include <stdint.h>

/* saturated_sum: the sum, or the nearest value that fits.
   rounded_product: the product over 32768, to the nearest. Its factors are never both -32768.
   positive_lanes: a bit for each value above zero, among the 2 * LANES that lie there. */

#if defined(__AVX2__)
#include <immintrin.h>
#define LANES 16
typedef __m256i Lanes;
#define load_lanes(place) _mm256_loadu_si256((const Lanes *)(place))
#define store_lanes(place, lanes) _mm256_storeu_si256((Lanes *)(place), lanes)
#define broadcast _mm256_set1_epi16
#define saturated_sum _mm256_adds_epi16
#define rounded_product _mm256_mulhrs_epi16
#define larger_lanes _mm256_max_epi16

static inline uint32_t positive_lanes(const int16_t *values) {
    Lanes bytes = _mm256_permute4x64_epi64(_mm256_packs_epi16(load_lanes(values), load_lanes(values + LANES)), 0xD8);
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi8(bytes, broadcast(0)));
}

#elif defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define LANES 8
typedef __m128i Lanes;
#define load_lanes(place) _mm_loadu_si128((const Lanes *)(place))
#define store_lanes(place, lanes) _mm_storeu_si128((Lanes *)(place), lanes)
#define broadcast _mm_set1_epi16
#define saturated_sum _mm_adds_epi16
#define larger_lanes _mm_max_epi16

#if defined(__SSSE3__)
#include <tmmintrin.h>
#define rounded_product _mm_mulhrs_epi16
#else
static inline Lanes rounded_product(Lanes one, Lanes other) {
    Lanes high = _mm_mulhi_epi16(one, other), quarters = _mm_srli_epi16(_mm_mullo_epi16(one, other), 14);
    return _mm_add_epi16(_mm_add_epi16(high, high), _mm_avg_epu16(quarters, broadcast(0)));
}
#endif

static inline uint32_t positive_lanes(const int16_t *values) {
    Lanes bytes = _mm_packs_epi16(load_lanes(values), load_lanes(values + LANES));
    return (uint32_t)_mm_movemask_epi8(_mm_cmpgt_epi8(bytes, broadcast(0)));
}

#elif defined(__aarch64__)
#include <arm_neon.h>
#define LANES 8
typedef int16x8_t Lanes;
#define load_lanes vld1q_s16
#define store_lanes vst1q_s16
#define broadcast vdupq_n_s16
#define saturated_sum vqaddq_s16
#define rounded_product vqrdmulhq_s16
#define larger_lanes vmaxq_s16

static inline uint32_t positive_lanes(const int16_t *values) {
    static const uint16_t bits[LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
    uint16x8_t low = vandq_u16(vcgtzq_s16(load_lanes(values)), vld1q_u16(bits));
    uint16x8_t high = vandq_u16(vcgtzq_s16(load_lanes(values + LANES)), vld1q_u16(bits));
    return vaddvq_u16(vsliq_n_u16(low, high, LANES));
}

#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define LANES 8
typedef v128_t Lanes;
#define load_lanes wasm_v128_load
#define store_lanes wasm_v128_store
#define broadcast wasm_i16x8_splat
#define saturated_sum wasm_i16x8_add_sat
#define rounded_product wasm_i16x8_q15mulr_sat
#define larger_lanes wasm_i16x8_max

static inline uint32_t positive_lanes(const int16_t *values) {
    Lanes bytes = wasm_i8x16_narrow_i16x8(load_lanes(values), load_lanes(values + LANES));
    return wasm_i8x16_bitmask(wasm_i8x16_gt(bytes, broadcast(0)));
}

#else
#define LANES 1
typedef int16_t Lanes;
#define load_lanes(place) (*(place))
#define store_lanes(place, lanes) (*(place) = (lanes))
#define broadcast(value) ((Lanes)(value))

static inline Lanes saturated_sum(Lanes one, Lanes other) {
    int32_t sum = (int32_t)one + other;
    return (Lanes)(sum > INT16_MAX ? INT16_MAX : sum < INT16_MIN ? INT16_MIN : sum);
}

static inline Lanes rounded_product(Lanes one, Lanes other) { return (Lanes)(((int32_t)one * other + 16384) >> 15); }

static inline Lanes larger_lanes(Lanes one, Lanes other) { return one > other ? one : other; }

static inline uint32_t positive_lanes(const int16_t *values) {
    return (values[0] > 0 ? 1u : 0u) | (values[1] > 0 ? 2u : 0u);
}
#endif

#endif
