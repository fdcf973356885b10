/* fit-field.h: what the ways of fitting share: counting the solid pixels under a shape quickly,
 * and scoring the counts. Places are in the frame's coordinates, and a `bias` is as in AnalysisFit.
 */
#pragma once

#include "analysis/fit/analysis-cover.h"

/* A summed-area table. */
typedef struct {
  HitloomArea area;
  gint64 solid;
  gint32 *sums; /* w + 1 by h + 1 */
} FitField;

FitField *fit_field_new(const HitloomMask *mask);

/* `cells` has a byte for each pixel of `area`, which is 1 where solid and else 0. */
FitField *fit_field_from_cells(const guint8 *cells, HitloomArea area);
guint8 *fit_cells_new(const HitloomMask *mask);
void fit_field_free(FitField *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FitField, fit_field_free)

/* The solid pixels left of x and above y. */
static inline int fit_field_sum(const FitField *field, int x, int y) {
  HitloomArea area = field->area;

  return field
      ->sums[(gsize)CLAMP(y - area.y, 0, area.h) * (area.w + 1) + CLAMP(x - area.x, 0, area.w)];
}

static inline int fit_field_count(const FitField *field, int left, int top, int right, int bottom) {
  return fit_field_sum(field, right, bottom) - fit_field_sum(field, left, bottom) -
         fit_field_sum(field, right, top) + fit_field_sum(field, left, top);
}

static inline gboolean fit_field_get(const FitField *field, int x, int y) {
  return fit_field_count(field, x, y, x + 1, y + 1);
}

/* Pixels `from` to `to` - 1 of one row. */
typedef struct {
  int from, to;
} FitSpan;

/* The pixels whose centres lie from `left` to `right`. */
FitSpan fit_span(double left, double right);
void fit_count_span(AnalysisCover *cover, const FitField *field, int y, FitSpan span);

typedef struct {
  HitloomCapsule shape;
  HitloomVec2 side; /* from its axis to one straight side */
} FitCapsule;

FitCapsule fit_capsule(HitloomCapsule shape);
FitSpan fit_capsule_span(const FitCapsule *capsule, double y);

/* What a fit makes as large as it can: the IoU, with spilled pixels weighted by the bias. It is
 * negative for a fit that breaks the promise of a bias of -1 or 1. */
double fit_score(AnalysisCover cover, double bias);

/* What one spilled pixel costs a fit of about this score, where a covered one gains 1. The score
 * is a ratio, and by Dinkelbach's method whatever gains at this price raises it. */
double fit_spill_price(const FitField *field, double bias, double score);
