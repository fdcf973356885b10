/* pixels-mask.c: a posed sprite's solid pixels as a mask of their own. */
#include "mask-compare.h"
#include "pixels.h"

/* A mask of the whole box, which may be loose. */
static HitloomMask *draw_placed(const HitloomOptions *options, const PlacedMask *placed) {
  PixelBox box = placed->box;
  HitloomMask *mask =
      hitloom_mask_allocate(options, (HitloomArea){0, 0, (int32_t)(box.right - box.left),
                                                   (int32_t)(box.bottom - box.top)});

  for (int64_t x = box.left; mask != NULL && x < box.right; x += 64) {
    uint64_t *stripe = mask_stripe(mask, (size_t)(x - box.left) / 64);

    for (int64_t y = box.top; y < box.bottom; y++)
      *stripe++ = hitloom_solid_among(placed, x, y, first_columns(box.right - x));
  }
  return mask;
}

static HitloomArea tight_bounds(const HitloomMask *mask) {
  MaskChain box = {mask->bounds.w, mask->bounds.h, 0, 0};

  for (int32_t row = 0; row < mask->bounds.h; row++)
    for (RunWalk run = {mask, row}; run_walk_next(&run);)
      box = (MaskChain){int_least(box.left, run.first), int_least(box.top, row),
                        int_most(box.right, run.end), row + 1};
  return box.bottom > 0
             ? (HitloomArea){box.left, box.top, box.right - box.left, box.bottom - box.top}
             : (HitloomArea){0};
}

/* Frees `loose`. */
static HitloomMask *crop_mask(const HitloomOptions *options, HitloomMask *loose) {
  HitloomArea bounds = tight_bounds(loose);
  HitloomMask *mask = hitloom_mask_allocate(options, bounds);

  for (int32_t column = 0; mask != NULL && column < bounds.w; column += 64)
    mask->kernels->draw(mask_stripe(mask, (size_t)column / 64),
                        mask_window(loose, bounds.x + column, bounds.y), bounds.h);
  hitloom_mask_free(loose);
  return mask;
}

HitloomStatus hitloom_sprite_mask(const HitloomSprite *sprite, const HitloomOptions *options,
                                  HitloomMask **mask, HitloomVec2 *corner) {
  HitloomOptions ours;
  PlacedMask placed;

  if (mask == NULL)
    return HITLOOM_ERROR_INVALID;
  *mask = NULL;
  if (corner == NULL || !hitloom_adopt_options(&ours, options))
    return HITLOOM_ERROR_INVALID;

  HitloomStatus status = hitloom_place_mask(sprite, &placed);

  if (status != HITLOOM_OK)
    return status;
  if (placed.box.right - placed.box.left > HITLOOM_MAX_SIDE ||
      placed.box.bottom - placed.box.top > HITLOOM_MAX_SIDE)
    return HITLOOM_ERROR_LIMIT;

  if (placed.aligned && sprite->pose.flip == 0) {
    HitloomArea bounds = placed.mask->bounds;

    *corner =
        (HitloomVec2){(double)(placed.box.left - bounds.x), (double)(placed.box.top - bounds.y)};
    return hitloom_mask_copy(placed.mask, &ours, mask);
  }

  HitloomMask *drawn = draw_placed(&ours, &placed);

  *corner = (HitloomVec2){(double)placed.box.left, (double)placed.box.top};
  *mask =
      hitloom_mask_finish(&ours, drawn == NULL || placed.aligned ? drawn : crop_mask(&ours, drawn));
  return *mask != NULL ? HITLOOM_OK : HITLOOM_ERROR_MEMORY;
}
