/* mask-kernels.h: the inner loops over masks, in one version for each kind of processor. */
#ifndef HITLOOM_MASK_KERNELS_H
#define HITLOOM_MASK_KERNELS_H

#include "mask-chains.h"

#if !defined(HITLOOM_NO_SIMD) && (defined(__x86_64__) || defined(_M_X64)) && \
    !defined(_M_ARM64EC) && !defined(__TINYC__)
#define HITLOOM_SSE2
/* Windows is left out for GCC, which cannot align its stack for these registers. */
#if defined(__GNUC__) && !defined(_MSC_VER) && (defined(__clang__) || !defined(_WIN32))
#define HITLOOM_AVX2
#endif
#endif

#ifdef __GNUC__
#define MASK_INLINE static inline __attribute__((always_inline))
#define MASK_APART static __attribute__((noinline))
#else
#define MASK_INLINE static inline
#define MASK_APART static
#endif

/* These three count shared pixels. With `any`, they tell only whether there is one. */

/* `b` is moved right by `x`, which is within 16 either way. */
typedef uint32_t (*TinyKernel)(const uint16_t *a, const uint16_t *b, int32_t x, bool any);
typedef uint32_t (*StripeKernel)(const uint64_t *a, MaskWindow b, int32_t rows, bool any);
/* `b` is moved right by `x`. */
typedef uint32_t (*RunsKernel)(MaskRuns a, MaskRuns b, int32_t x, int32_t rows, bool any);

/* A bit for each of the boxes that overlaps `box`, which lies within the mask's bounds. */
typedef uint32_t (*BoxesKernel)(const MaskBoxes *boxes, MaskChain box);

/* The least of a.first - b.end and the most of a.end - b.first, over some rows. */
typedef struct {
  int16_t least[CHAIN_LANES], most[CHAIN_LANES];
} MaskSweep;

struct MaskKernels {
  /* For the public calls; neither mask is NULL. */
  uint32_t (*hit)(const HitloomMask *a, const HitloomMask *b, int32_t x, int32_t y);
  uint32_t (*count)(const HitloomMask *a, const HitloomMask *b, int32_t x, int32_t y);
  StripeKernel stripe;
  RunsKernel runs;
  BoxesKernel boxes;
  /* Adds a window's pixels to a stripe. */
  void (*draw)(uint64_t *stripe, MaskWindow window, int32_t rows);
  /* In lane i, row j of `b` goes with row i + j of `a`. */
  void (*sweep)(MaskRuns a, MaskRuns b, int32_t rows, MaskSweep *sweep);
};

const MaskKernels *hitloom_portable_kernels(void);

/* NULL where the compiler or the processor lacks them. */
const MaskKernels *hitloom_sse2_kernels(void);
const MaskKernels *hitloom_avx2_kernels(void);

/* 32 bytes, of which the first `count` are all ones and the rest are zero. */
static inline const void *leading_bytes(size_t count) {
  static const uint64_t EDGE[8] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};

  return (const char *)EDGE + 32 - count;
}

#endif
