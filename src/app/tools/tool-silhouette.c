#include "app/tools/tool-silhouette.h"

#include "doc/doc-shape.h"

#include <math.h>

/* Whole numbers from `first` to `last`; there may be none. */
typedef struct {
  int first, last;
} Range;

/* Those from `low` to `high` that are also from `start` to `start + size`. */
static Range range_within(double low, double high, double start, double size) {
  return (Range){(int)ceil(CLAMP(low, start, start + size + 1)),
                 (int)floor(CLAMP(high, start - 1, start + size))};
}

static gboolean line_is_solid(const HitloomMask *mask, gboolean along_y, int level, Range span) {
  for (int i = span.first; i <= span.last; i++)
    if (hitloom_mask_get(mask, along_y ? i : level, along_y ? level : i))
      return TRUE;
  return FALSE;
}

gboolean silhouette_find_edge(const DocFrame *frame, gboolean along_y, double level, double from,
                              double to, double reach, double *edge) {
  const HitloomMask *mask = frame->desc.mask;
  HitloomRect bounds = doc_rect_transpose(doc_rect_from_area(frame->desc.bounds), along_y);
  Range levels = range_within(level - reach, level + reach, bounds.x, bounds.w);
  Range span = range_within(from - 0.5, to - 0.5, bounds.y, bounds.h); /* by pixel centres */
  gboolean found = FALSE;

  if (mask == NULL)
    return FALSE;

  gboolean before = line_is_solid(mask, along_y, levels.first - 1, span);

  for (int at = levels.first; at <= levels.last; at++) {
    gboolean after = line_is_solid(mask, along_y, at, span);

    if (before != after && fabs(at - level) <= reach) {
      reach = fabs(at - level);
      *edge = at;
      found = TRUE;
    }
    before = after;
  }
  return found;
}

static gboolean is_on_outline(const HitloomMask *mask, int x, int y) {
  int solid = hitloom_mask_get(mask, x - 1, y - 1) + hitloom_mask_get(mask, x, y - 1) +
              hitloom_mask_get(mask, x - 1, y) + hitloom_mask_get(mask, x, y);

  return solid > 0 && solid < 4;
}

gboolean silhouette_find_point(const DocFrame *frame, HitloomVec2 near, double reach,
                               HitloomVec2 *point) {
  HitloomArea bounds = frame->desc.bounds;
  Range columns = range_within(near.x - reach, near.x + reach, bounds.x, bounds.w);
  Range rows = range_within(near.y - reach, near.y + reach, bounds.y, bounds.h);
  gboolean found = FALSE;

  if (frame->desc.mask == NULL)
    return FALSE;
  for (int y = rows.first; y <= rows.last; y++)
    for (int x = columns.first; x <= columns.last; x++)
      if (is_on_outline(frame->desc.mask, x, y) && hypot(x - near.x, y - near.y) <= reach) {
        reach = hypot(x - near.x, y - near.y);
        *point = (HitloomVec2){x, y};
        found = TRUE;
      }
  return found;
}
