#include "analysis/parts/analysis-field.h"

#include <math.h>

AnalysisField *analysis_field_new(HitloomArea area, const HitloomMask *mask, int dx, int dy) {
  AnalysisField *field = g_malloc0(sizeof *field + sizeof(guint16) * area.w * area.h);

  field->area = area;
  for (int y = area.y; y < area.y + area.h && mask != NULL; y++)
    for (int x = area.x; x < area.x + area.w; x++)
      field->cells[analysis_field_index(field, x, y)] = hitloom_mask_get(mask, x - dx, y - dy);
  return field;
}

/* One pass over the cells, down and right if `way` is 1, and up and left if it is -1. */
static void spread(AnalysisField *field, int way, int outside) {
  int w = field->area.w;
  int h = field->area.h;

  for (int j = 0; j < h; j++) {
    guint16 *row = field->cells + (gsize)(way > 0 ? j : h - 1 - j) * w;
    const guint16 *last = j > 0 ? row - (gssize)way * w : NULL;

    for (int i = 0; i < w; i++) {
      int x = way > 0 ? i : w - 1 - i;
      int near = i > 0 ? row[x - way] : outside;

      near = MIN(near, last != NULL ? last[x] : outside);
      near = MIN(near, last != NULL && x > 0 ? last[x - 1] : outside);
      near = MIN(near, last != NULL && x + 1 < w ? last[x + 1] : outside);
      row[x] = (guint16)MIN(row[x], near + 1);
    }
  }
}

AnalysisField *analysis_field_distances(const AnalysisField *field, int level, gboolean inward) {
  AnalysisField *distances = analysis_field_new(field->area, NULL, 0, 0);

  for (gsize i = 0; i < analysis_field_size(field); i++)
    distances->cells[i] = (field->cells[i] > level) == inward ? G_MAXUINT16 : 0;
  spread(distances, 1, inward ? 0 : G_MAXUINT16);
  spread(distances, -1, inward ? 0 : G_MAXUINT16);
  return distances;
}

HitloomArea analysis_area_within(HitloomArea area, HitloomRect rect) {
  int left = (int)MAX(area.x, floor(rect.x));
  int top = (int)MAX(area.y, floor(rect.y));
  int right = (int)MIN(area.x + area.w, ceil(rect.x + rect.w));
  int bottom = (int)MIN(area.y + area.h, ceil(rect.y + rect.h));

  if (right <= left || bottom <= top)
    return (HitloomArea){0};
  return (HitloomArea){left, top, right - left, bottom - top};
}
