#include "analysis/fit/analysis-thin.h"

/* Writes, for each pixel of `area`, the side of the largest solid square whose bottom right corner
 * it is. Rows have a clear cell before them, and a clear row lies above. Returns the largest. */
static int measure_squares(const HitloomMask *mask, HitloomArea area, guint16 *sides) {
  gsize stride = (gsize)area.w + 1;
  int largest = 0;

  for (int y = 0; y < area.h; y++) {
    const guint16 *above = sides + y * stride;
    guint16 *row = sides + (y + 1) * stride;

    for (int x = 0; x < area.w; x++)
      if (hitloom_mask_get(mask, area.x + x, area.y + y)) {
        row[x + 1] = 1 + MIN(row[x], MIN(above[x], above[x + 1]));
        largest = MAX(largest, row[x + 1]);
      }
  }
  return largest;
}

/* Makes opaque each square of this side, by carrying its corner leftward and upward. */
static void paint_squares(const guint16 *sides, HitloomArea area, int side, guint8 *rgba) {
  g_autofree int *rows_left = g_new0(int, area.w);

  for (int y = area.h - 1; y >= 0; y--) {
    const guint16 *row = sides + (y + 1) * ((gsize)area.w + 1) + 1;
    int columns_left = 0;

    for (int x = area.w - 1; x >= 0; x--) {
      columns_left = row[x] >= side ? side : columns_left - 1;
      rows_left[x] = columns_left > 0 ? side : rows_left[x] - 1;
      rgba[4 * ((gsize)y * area.w + x) + 3] = rows_left[x] > 0 ? 255 : 0;
    }
  }
}

HitloomMask *analysis_without_thin(const HitloomMask *mask, guint thin) {
  HitloomArea area = hitloom_mask_bounds(mask);
  HitloomMask *thick = NULL;
  HitloomStatus status = HITLOOM_OK;

  if (thin == 0 || area.w == 0) {
    status = hitloom_mask_copy(mask, NULL, &thick);
  } else {
    g_autofree guint16 *sides = g_new0(guint16, ((gsize)area.w + 1) * (area.h + 1));
    g_autofree guint8 *rgba = g_new0(guint8, (gsize)4 * area.w * area.h);
    guint largest = measure_squares(mask, area, sides);
    HitloomPixels pixels = {rgba, area.w, area.h};
    HitloomCut cut = {.width = area.x + area.w,
                      .height = area.y + area.h,
                      .offset_x = area.x,
                      .offset_y = area.y};

    paint_squares(sides, area, (int)(thin < largest ? thin + 1 : largest), rgba);
    status = hitloom_mask_new(&pixels, &cut, 1, NULL, &thick);
  }
  if (status != HITLOOM_OK)
    g_error("%s", hitloom_status_text(status)); /* out of memory, as in g_malloc() */
  return thick;
}
