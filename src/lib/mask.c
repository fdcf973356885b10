#include "mask.h"

#include "cut.h"

#include <string.h>

bool hitloom_bounds_are_valid(HitloomArea bounds) {
  return bounds.x >= 0 && bounds.y >= 0 && bounds.w >= 0 && bounds.h >= 0 &&
         bounds.w <= HITLOOM_MAX_SIDE - bounds.x && bounds.h <= HITLOOM_MAX_SIDE - bounds.y &&
         (bounds.w > 0) == (bounds.h > 0);
}

static size_t words_in_row(HitloomArea bounds) {
  return ((size_t)bounds.w + 63) / 64;
}

size_t hitloom_mask_bytes(HitloomArea bounds) {
  return sizeof(HitloomMask) + words_in_row(bounds) * (size_t)bounds.h * sizeof(uint64_t);
}

HitloomMask *hitloom_mask_allocate(const HitloomOptions *options, HitloomArea bounds) {
  HitloomMask *mask = hitloom_allocate(options, hitloom_mask_bytes(bounds));

  if (mask != NULL) {
    mask->release = options->release;
    mask->user = options->user;
    mask->bounds = bounds;
    mask->row_words = words_in_row(bounds);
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
      if (is_solid(row, x, solidity))
        mask_set_bit(mask, (size_t)x, (size_t)y);
  }
  return mask;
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
  *mask = hitloom_mask_allocate(&ours, source->bounds);
  if (*mask == NULL)
    return HITLOOM_ERROR_MEMORY;
  memcpy((*mask)->words, source->words, hitloom_mask_bytes(source->bounds) - sizeof *source);
  return HITLOOM_OK;
}

void hitloom_mask_free(HitloomMask *mask) {
  if (mask != NULL)
    hitloom_release(&(HitloomOptions){.release = mask->release, .user = mask->user}, mask);
}

HitloomArea hitloom_mask_bounds(const HitloomMask *mask) {
  return mask != NULL ? mask->bounds : (HitloomArea){0};
}

bool hitloom_mask_get(const HitloomMask *mask, int32_t x, int32_t y) {
  HitloomArea bounds = hitloom_mask_bounds(mask);

  return mask != NULL && x >= bounds.x && y >= bounds.y && x < bounds.x + bounds.w &&
         y < bounds.y + bounds.h && mask_bit(mask, (size_t)(x - bounds.x), (size_t)(y - bounds.y));
}
