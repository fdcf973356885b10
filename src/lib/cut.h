/* cut.h: finding an upright frame's pixels in its image. */
#ifndef HITLOOM_CUT_H
#define HITLOOM_CUT_H

#include "report.h"

/* Checks all that can be checked without the image. */
bool hitloom_check_cut(Report *report, const HitloomCut *cut);

/* Checks `image`, and resolves `cut` (NULL: all zero) against it. */
HitloomStatus hitloom_cut_from_image(const HitloomCut *cut, const HitloomPixels *image,
                                     HitloomCut *resolved);

/* Where a resolved cut's art lies in the untrimmed frame. It may be empty. */
HitloomArea hitloom_cut_art_area(const HitloomCut *cut);

/* One row of that area, in the image. */
typedef struct {
  const uint8_t *first;
  ptrdiff_t step; /* bytes from one pixel to the next on its right */
} CutRow;

CutRow hitloom_cut_row(const HitloomCut *cut, const HitloomPixels *image, int32_t x, int32_t y);

#endif
