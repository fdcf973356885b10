#include "cut.h"

#include <string.h>

static bool side_fits(int32_t side) {
  return side >= 0 && side <= HITLOOM_MAX_SIDE;
}

static bool offset_fits(int32_t offset) {
  return offset >= -HITLOOM_MAX_SIDE && offset <= HITLOOM_MAX_SIDE;
}

static bool cut_is_shaped(const HitloomCut *cut) {
  return cut->region.x >= 0 && cut->region.y >= 0 && cut->region.w >= 0 && cut->region.h >= 0 &&
         (cut->region.w > 0) == (cut->region.h > 0) && cut->width >= 0 && cut->height >= 0 &&
         (cut->width > 0) == (cut->height > 0) && cut->rotated >= HITLOOM_UPRIGHT &&
         cut->rotated <= HITLOOM_ROTATED_CCW && cut->art_flip <= (HITLOOM_FLIP_X | HITLOOM_FLIP_Y);
}

static bool cut_is_within_limits(const HitloomCut *cut) {
  return side_fits(cut->region.x) && side_fits(cut->region.y) && side_fits(cut->region.w) &&
         side_fits(cut->region.h) && side_fits(cut->width) && side_fits(cut->height) &&
         offset_fits(cut->offset_x) && offset_fits(cut->offset_y);
}

bool hitloom_check_cut(Report *report, const HitloomCut *cut) {
  if (!cut_is_shaped(cut))
    return hitloom_fail(report, "a frame's region must start at 0 or more, and its sizes must be "
                                "above zero");
  if (!cut_is_within_limits(cut))
    return hitloom_fail_as(report, HITLOOM_ERROR_LIMIT,
                           "a frame's region, size or offset is beyond the limit of 16,384 px");
  return true;
}

static int32_t upright_width(const HitloomCut *cut) {
  return cut->rotated == HITLOOM_UPRIGHT ? cut->region.w : cut->region.h;
}

static int32_t upright_height(const HitloomCut *cut) {
  return cut->rotated == HITLOOM_UPRIGHT ? cut->region.h : cut->region.w;
}

HitloomStatus hitloom_cut_resolve(const HitloomCut *cut, int32_t image_width, int32_t image_height,
                                  HitloomCut *resolved) {
  if (cut == NULL || resolved == NULL || image_width < 1 || image_height < 1 || !cut_is_shaped(cut))
    return HITLOOM_ERROR_INVALID;
  if (!side_fits(image_width) || !side_fits(image_height) || !cut_is_within_limits(cut))
    return HITLOOM_ERROR_LIMIT;
  *resolved = *cut;
  if (resolved->region.w == 0)
    resolved->region = (HitloomArea){0, 0, image_width, image_height};
  if (resolved->width == 0) {
    resolved->width = upright_width(resolved);
    resolved->height = upright_height(resolved);
  }
  return resolved->region.x + resolved->region.w <= image_width &&
                 resolved->region.y + resolved->region.h <= image_height
             ? HITLOOM_OK
             : HITLOOM_ERROR_INVALID;
}

HitloomStatus hitloom_cut_from_image(const HitloomCut *cut, const HitloomPixels *image,
                                     HitloomCut *resolved) {
  static const HitloomCut whole = {.rotated = HITLOOM_UPRIGHT};

  if (image == NULL || image->rgba == NULL ||
      (image->stride != 0 && image->stride < 4 * (size_t)image->width))
    return HITLOOM_ERROR_INVALID;
  return hitloom_cut_resolve(cut != NULL ? cut : &whole, image->width, image->height, resolved);
}

static void clip_axis(int32_t offset, int32_t length, int32_t side, bool mirrored, int32_t *start,
                      int32_t *count) {
  int32_t low = offset > 0 ? offset : 0;
  int32_t high = offset + length < side ? offset + length : side;

  *start = mirrored ? side - high : low;
  *count = high - low;
}

HitloomArea hitloom_cut_art_area(const HitloomCut *cut) {
  HitloomArea area;

  clip_axis(cut->offset_x, upright_width(cut), cut->width, cut->art_flip & HITLOOM_FLIP_X, &area.x,
            &area.w);
  clip_axis(cut->offset_y, upright_height(cut), cut->height, cut->art_flip & HITLOOM_FLIP_Y,
            &area.y, &area.h);
  return area.w > 0 && area.h > 0 ? area : (HitloomArea){0};
}

CutRow hitloom_cut_row(const HitloomCut *cut, const HitloomPixels *image, int32_t x, int32_t y) {
  ptrdiff_t stride = image->stride != 0 ? (ptrdiff_t)image->stride : 4 * (ptrdiff_t)image->width;
  bool mirrored = cut->art_flip & HITLOOM_FLIP_X;
  ptrdiff_t u = (mirrored ? cut->width - 1 - x : x) - cut->offset_x;
  ptrdiff_t v = (cut->art_flip & HITLOOM_FLIP_Y ? cut->height - 1 - y : y) - cut->offset_y;
  const uint8_t *corner = image->rgba + cut->region.y * stride + 4 * (ptrdiff_t)cut->region.x;
  CutRow row;

  if (cut->rotated == HITLOOM_ROTATED_CW)
    row = (CutRow){corner + u * stride + 4 * (cut->region.w - 1 - v), stride};
  else if (cut->rotated == HITLOOM_ROTATED_CCW)
    row = (CutRow){corner + (cut->region.h - 1 - u) * stride + 4 * v, -stride};
  else
    row = (CutRow){corner + v * stride + 4 * u, 4};
  if (mirrored)
    row.step = -row.step;
  return row;
}

HitloomStatus hitloom_cut_pixels(const HitloomCut *cut, const HitloomPixels *image, uint8_t *rgba) {
  HitloomCut resolved;
  HitloomStatus status = hitloom_cut_from_image(cut, image, &resolved);

  if (status != HITLOOM_OK || rgba == NULL)
    return status != HITLOOM_OK ? status : HITLOOM_ERROR_INVALID;

  HitloomArea art = hitloom_cut_art_area(&resolved);

  memset(rgba, 0, 4 * (size_t)resolved.width * (size_t)resolved.height);
  for (int32_t y = art.y; y < art.y + art.h; y++) {
    CutRow row = hitloom_cut_row(&resolved, image, art.x, y);
    uint8_t *out = rgba + 4 * ((size_t)y * (size_t)resolved.width + (size_t)art.x);

    for (ptrdiff_t i = 0; i < art.w; i++)
      memcpy(out + 4 * i, row.first + i * row.step, 4);
  }
  return HITLOOM_OK;
}
