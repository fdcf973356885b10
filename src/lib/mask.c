#include "mask.h"

#include "cut.h"
#include "mask-kernels.h"

#include <string.h>

enum {
  TINY_BYTES = 3 * MASK_TINY_SIDE * 2,
  LEAST_WORDS_FOR_CHAINS = 2048, /* smaller masks compare faster by stripes */
  LEAST_WORDS_FOR_A_RUN = 3      /* so that chains take under a quarter as much room */
};

/* The words follow, aligned on any processor. */
typedef union {
  HitloomMask mask;
  uint64_t word;
} MaskHead;

bool hitloom_bounds_are_valid(HitloomArea bounds) {
  return bounds.x >= 0 && bounds.y >= 0 && bounds.w >= 0 && bounds.h >= 0 &&
         bounds.w <= HITLOOM_MAX_SIDE - bounds.x && bounds.h <= HITLOOM_MAX_SIDE - bounds.y &&
         (bounds.w > 0) == (bounds.h > 0);
}

static size_t count_words(HitloomArea bounds) {
  return ((size_t)bounds.w + 63) / 64 * (size_t)bounds.h;
}

static bool is_tiny(HitloomArea bounds) {
  return bounds.w <= MASK_TINY_SIDE && bounds.h <= MASK_TINY_SIDE;
}

static size_t hull_bytes(HitloomArea bounds) {
  return bounds.w > 64 ? (2 * (size_t)bounds.h + CHAIN_LANES) * sizeof(int16_t) + sizeof(MaskSlants)
                       : 0;
}

size_t hitloom_mask_bytes(HitloomArea bounds) {
  return sizeof(MaskHead) + count_words(bounds) * sizeof(uint64_t) +
         (is_tiny(bounds) ? TINY_BYTES : MASK_SPARE_WORDS * sizeof(uint64_t) + hull_bytes(bounds));
}

static const MaskKernels *best_kernels(void) {
  const MaskKernels *kernels = hitloom_avx2_kernels();

  kernels = kernels != NULL ? kernels : hitloom_sse2_kernels();
  return kernels != NULL ? kernels : hitloom_portable_kernels();
}

HitloomMask *hitloom_mask_allocate(const HitloomOptions *options, HitloomArea bounds) {
  MaskHead *head = hitloom_allocate(options, hitloom_mask_bytes(bounds));

  if (head == NULL)
    return NULL;
  head->mask = (HitloomMask){bounds, best_kernels(), (uint64_t *)(head + 1),
                             .release = options->release, .user = options->user};
  return &head->mask;
}

static void find_hull(HitloomMask *mask) {
  int16_t *first = (int16_t *)(mask->words + count_words(mask->bounds) + MASK_SPARE_WORDS);
  int16_t *end = first + mask->bounds.h;

  mask->hull = (MaskRuns){first, end};
  for (int32_t stripe = 0; stripe < mask_stripe_count(mask); stripe++)
    for (int32_t row = 0; row < mask->bounds.h; row++) {
      uint64_t word = mask_stripe(mask, (size_t)stripe)[row];

      if (word == 0)
        continue;
      if (end[row] == 0)
        first[row] = (int16_t)(64 * stripe + bits_lowest(word));
      end[row] = (int16_t)(64 * stripe + bits_highest(word) + 1);
    }
}

/* They follow the hull, from which they are found. */
static void find_slants(HitloomMask *mask) {
  MaskSlants *slants = (MaskSlants *)(mask->hull.end + mask->bounds.h + CHAIN_LANES);
  MaskSlants found;

  for (int i = 0; i < MASK_SLANTS; i++) {
    found.least[i] = INT16_MAX;
    found.most[i] = INT16_MIN;
  }
  for (int32_t row = 0; row < mask->bounds.h; row++) {
    int32_t ends[] = {mask->hull.first[row], mask->hull.end[row] - 1};

    for (int side = 0; side < 2 && ends[1] >= 0; side++)
      for (int i = 0; i < MASK_SLANTS; i++) {
        int16_t reach = slant_reach(i, ends[side], row);

        found.least[i] = (int16_t)(reach < found.least[i] ? reach : found.least[i]);
        found.most[i] = (int16_t)(reach > found.most[i] ? reach : found.most[i]);
      }
  }
  *slants = found;
  mask->slants = slants;
}

/* Blocks beyond the first 16 each way are left out. */
static void find_solid_blocks(const HitloomMask *mask, uint16_t *rows) {
  for (int32_t x = 0; x < MASK_TINY_SIDE && x < mask->bounds.w / MASK_BLOCK_SIDE; x++)
    for (int32_t y = 0; y < MASK_TINY_SIDE && y < mask->bounds.h / MASK_BLOCK_SIDE; y++) {
      const uint64_t *words = mask_stripe(mask, (size_t)x) + (ptrdiff_t)y * MASK_BLOCK_SIDE;
      uint64_t solid = UINT64_MAX;

      for (int32_t row = 0; row < MASK_BLOCK_SIDE; row++)
        solid &= words[row];
      rows[y] |= (uint16_t)((solid == UINT64_MAX) << x);
    }
}

HitloomMask *hitloom_mask_finish(const HitloomOptions *options, HitloomMask *mask) {
  if (mask == NULL)
    return NULL;

  size_t words = count_words(mask->bounds);

  if (hull_bytes(mask->bounds) > 0)
    find_hull(mask);
  if (mask->hull.first != NULL && mask->bounds.w <= MASK_SLANT_SIDE &&
      mask->bounds.h <= MASK_SLANT_SIDE)
    find_slants(mask);
  if (is_tiny(mask->bounds)) {
    /* The clear rows above these serve as the spare words. */
    mask->tiny = (uint16_t *)(mask->words + words) + MASK_TINY_SIDE;
    for (size_t row = 0; row < words; row++)
      mask->tiny[row] = (uint16_t)mask->words[row];
  } else if (words >= LEAST_WORDS_FOR_CHAINS) {
    size_t runs = hitloom_mask_count_runs(mask);

    if (runs * LEAST_WORDS_FOR_A_RUN <= words &&
        !hitloom_mask_link_chains(options, mask, runs, MAX_KEPT_CHAINS, &mask->chains)) {
      hitloom_mask_free(mask);
      return NULL;
    }
    if (mask->chains != NULL)
      find_solid_blocks(mask, mask->chains->blocks + MASK_TINY_SIDE);
  }
  return mask;
}

static bool is_solid(CutRow row, ptrdiff_t index, Solidity solidity) {
  const uint8_t *pixel = row.first + index * row.step;

  return pixel[3] >= solidity.alpha &&
         !(solidity.has_color_key &&
           (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == solidity.color_key);
}

static HitloomArea find_bounds(const HitloomPixels *image, const HitloomCut *cut,
                               Solidity solidity) {
  HitloomArea art = hitloom_cut_art_area(cut);
  int32_t left = art.w;
  int32_t right = 0;
  int32_t top = -1;
  int32_t bottom = 0;

  for (int32_t y = art.y; y < art.y + art.h; y++) {
    CutRow row = hitloom_cut_row(cut, image, art.x, y);
    int32_t first = 0;
    int32_t end = art.w;

    while (first < end && !is_solid(row, first, solidity))
      first++;
    if (first == end)
      continue;
    while (!is_solid(row, end - 1, solidity))
      end--;
    left = first < left ? first : left;
    right = end > right ? end : right;
    top = top < 0 ? y : top;
    bottom = y + 1;
  }
  return top < 0 ? (HitloomArea){0} : (HitloomArea){art.x + left, top, right - left, bottom - top};
}

HitloomMask *hitloom_mask_from_pixels(const HitloomOptions *options, const HitloomPixels *image,
                                      const HitloomCut *cut, Solidity solidity) {
  HitloomArea bounds = find_bounds(image, cut, solidity);
  HitloomMask *mask = hitloom_mask_allocate(options, bounds);

  for (int32_t y = 0; mask != NULL && y < bounds.h; y++) {
    CutRow row = hitloom_cut_row(cut, image, bounds.x, bounds.y + y);

    for (int32_t x = 0; x < bounds.w; x++)
      mask_stripe(mask, (size_t)x / 64)[y] |= (uint64_t)is_solid(row, x, solidity) << x % 64;
  }
  return hitloom_mask_finish(options, mask);
}

HitloomStatus hitloom_mask_new(const HitloomPixels *image, const HitloomCut *cut, int32_t alpha,
                               const HitloomOptions *options, HitloomMask **mask) {
  HitloomOptions ours;
  HitloomCut resolved;

  if (mask == NULL)
    return HITLOOM_ERROR_INVALID;
  *mask = NULL;
  if (!hitloom_adopt_options(&ours, options) || alpha < 1 || alpha > 255)
    return HITLOOM_ERROR_INVALID;

  HitloomStatus status = hitloom_cut_from_image(cut, image, &resolved);

  if (status != HITLOOM_OK)
    return status;
  *mask = hitloom_mask_from_pixels(&ours, image, &resolved, (Solidity){.alpha = alpha});
  return *mask != NULL ? HITLOOM_OK : HITLOOM_ERROR_MEMORY;
}

HitloomStatus hitloom_mask_copy(const HitloomMask *source, const HitloomOptions *options,
                                HitloomMask **mask) {
  HitloomOptions ours;

  if (mask == NULL)
    return HITLOOM_ERROR_INVALID;
  *mask = NULL;
  if (!hitloom_adopt_options(&ours, options) || source == NULL)
    return HITLOOM_ERROR_INVALID;

  HitloomMask *copy = hitloom_mask_allocate(&ours, source->bounds);

  if (copy != NULL)
    memcpy(copy->words, source->words, count_words(source->bounds) * sizeof(uint64_t));
  *mask = hitloom_mask_finish(&ours, copy);
  return *mask != NULL ? HITLOOM_OK : HITLOOM_ERROR_MEMORY;
}

void hitloom_mask_free(HitloomMask *mask) {
  if (mask == NULL)
    return;

  HitloomOptions options = {.release = mask->release, .user = mask->user};

  hitloom_release(&options, mask->chains);
  hitloom_release(&options, mask);
}

HitloomArea hitloom_mask_bounds(const HitloomMask *mask) {
  return mask != NULL ? mask->bounds : (HitloomArea){0};
}

bool hitloom_mask_get(const HitloomMask *mask, int32_t x, int32_t y) {
  HitloomArea bounds = hitloom_mask_bounds(mask);

  return mask != NULL && x >= bounds.x && y >= bounds.y && x < bounds.x + bounds.w &&
         y < bounds.y + bounds.h && mask_bit(mask, (size_t)(x - bounds.x), (size_t)(y - bounds.y));
}
