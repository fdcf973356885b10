#include "analysis/fit/fit-field.h"

#include <math.h>

/* Keeps rounding from moving a pixel's centre off an edge that it lies on. */
#define ON_EDGE 1e-9

guint8 *fit_cells_new(const HitloomMask *mask) {
  HitloomArea area = hitloom_mask_bounds(mask);
  guint8 *cells = g_new0(guint8, (gsize)area.w * area.h + 1);

  for (int y = 0; y < area.h; y++)
    for (int x = 0; x < area.w; x++)
      cells[(gsize)y * area.w + x] = hitloom_mask_get(mask, area.x + x, area.y + y);
  return cells;
}

FitField *fit_field_from_cells(const guint8 *cells, HitloomArea area) {
  FitField *field = g_new0(FitField, 1);
  gsize stride = (gsize)area.w + 1;

  field->area = area;
  field->sums = g_new0(gint32, stride * (area.h + 1));
  for (int y = 0; y < area.h; y++) {
    gint32 *row = field->sums + (y + 1) * stride;
    int in_row = 0;

    for (int x = 0; x < area.w; x++) {
      in_row += cells[(gsize)y * area.w + x];
      row[x + 1] = (row - stride)[x + 1] + in_row;
    }
    field->solid += in_row;
  }
  return field;
}

FitField *fit_field_new(const HitloomMask *mask) {
  g_autofree guint8 *cells = fit_cells_new(mask);

  return fit_field_from_cells(cells, hitloom_mask_bounds(mask));
}

void fit_field_free(FitField *field) {
  g_free(field->sums);
  g_free(field);
}

FitSpan fit_span(double left, double right) {
  return (FitSpan){(int)ceil(left - 0.5 - ON_EDGE), (int)floor(right + 0.5 + ON_EDGE)};
}

void fit_count_span(AnalysisCover *cover, const FitField *field, int y, FitSpan span) {
  if (span.from >= span.to)
    return;

  int solid = fit_field_count(field, span.from, y, span.to, y + 1);

  cover->covered += solid;
  cover->spilled += span.to - span.from - solid;
}

FitCapsule fit_capsule(HitloomCapsule shape) {
  HitloomVec2 axis = {shape.b.x - shape.a.x, shape.b.y - shape.a.y};
  double length = hypot(axis.x, axis.y);
  double scale = length > 0 ? shape.radius / length : 0;

  return (FitCapsule){shape, {-axis.y * scale, axis.x * scale}};
}

FitSpan fit_capsule_span(const FitCapsule *capsule, double y) {
  const HitloomCapsule *shape = &capsule->shape;
  double left = INFINITY;
  double right = -INFINITY;

  /* It is convex, so its row runs between the outermost crossings of its ends and its sides. */
  for (int sign = -1; sign <= 1; sign += 2) {
    HitloomVec2 end = sign < 0 ? shape->a : shape->b;
    double squared = shape->radius * shape->radius - (y - end.y) * (y - end.y);
    double rise = shape->b.y - shape->a.y;
    double along = rise != 0 ? (y - shape->a.y - sign * capsule->side.y) / rise : -1;

    if (squared >= 0) {
      double reach = sqrt(squared);

      left = MIN(left, end.x - reach);
      right = MAX(right, end.x + reach);
    }
    if (along >= 0 && along <= 1) {
      double x = shape->a.x + sign * capsule->side.x + along * (shape->b.x - shape->a.x);

      left = MIN(left, x);
      right = MAX(right, x);
    }
  }
  return left <= right ? fit_span(left, right) : (FitSpan){0, 0};
}

static double spill_weight(double bias) {
  return fabs(bias) < 1 ? (1 - bias) / (1 + bias) : 1;
}

double fit_score(AnalysisCover cover, double bias) {
  if (bias <= -1 && cover.spilled > 0)
    return (double)-cover.spilled;
  if (bias >= 1 && cover.covered < cover.solid)
    return (double)(cover.covered - cover.solid);
  return (double)cover.covered / ((double)cover.solid + spill_weight(bias) * (double)cover.spilled);
}

double fit_spill_price(const FitField *field, double bias, double score) {
  double outweighs_all = (double)field->area.w * field->area.h + 1;

  if (fabs(bias) >= 1)
    return bias < 0 ? outweighs_all : 1 / outweighs_all;
  return score * spill_weight(bias);
}
