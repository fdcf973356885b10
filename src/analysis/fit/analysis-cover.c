#include "analysis/fit/analysis-cover.h"

#include "analysis/fit/fit-field.h"

#include <math.h>
#include <stdlib.h>

static void add_span(GArray *spans, FitSpan span) {
  if (span.from < span.to)
    g_array_append_val(spans, span);
}

static int compare_numbers(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static int compare_spans(const void *a, const void *b) {
  return ((const FitSpan *)a)->from - ((const FitSpan *)b)->from;
}

static void add_polygon_spans(GArray *spans, HitloomPolygon polygon, double y) {
  double crossings[HITLOOM_MAX_CORNERS];
  size_t count = 0;

  for (size_t i = 0; i < polygon.count; i++) {
    HitloomVec2 a = polygon.corners[i];
    HitloomVec2 b = polygon.corners[(i + 1) % polygon.count];
    double end = b.y == y ? b.x : a.x;

    if (a.y == y) /* a corner or a level edge on this very line */
      add_span(spans, fit_span(MIN(a.x, end), MAX(a.x, end)));
    if ((a.y <= y) != (b.y <= y))
      crossings[count++] = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
  }
  qsort(crossings, count, sizeof *crossings, compare_numbers);
  for (size_t i = 0; i + 1 < count; i += 2)
    add_span(spans, fit_span(crossings[i], crossings[i + 1]));
}

static void add_spans(GArray *spans, const HitloomShape *shape, double y) {
  if (shape->type == HITLOOM_RECT && y >= shape->rect.y && y <= shape->rect.y + shape->rect.h) {
    add_span(spans, fit_span(shape->rect.x, shape->rect.x + shape->rect.w));
  } else if (shape->type == HITLOOM_POLYGON) {
    add_polygon_spans(spans, shape->polygon, y);
  } else if (shape->type == HITLOOM_CIRCLE || shape->type == HITLOOM_CAPSULE) {
    FitCapsule capsule = fit_capsule(
        shape->type == HITLOOM_CAPSULE
            ? shape->capsule
            : (HitloomCapsule){shape->circle.center, shape->circle.center, shape->circle.radius});

    add_span(spans, fit_capsule_span(&capsule, y));
  }
}

static void count_row(AnalysisCover *cover, const FitField *field, int y, GArray *spans) {
  int done = G_MININT;

  g_array_sort(spans, compare_spans);
  for (guint i = 0; i < spans->len; i++) {
    FitSpan span = g_array_index(spans, FitSpan, i);

    span.from = MAX(span.from, done);
    done = MAX(done, span.to);
    fit_count_span(cover, field, y, span);
  }
}

AnalysisCover analysis_cover(const HitloomMask *mask, const HitloomShape *shapes, guint count) {
  g_autoptr(FitField) field = fit_field_new(mask);
  g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(FitSpan));
  AnalysisCover cover = {.solid = field->solid};
  int top = G_MAXINT;
  int bottom = G_MININT;

  for (guint i = 0; i < count; i++) {
    HitloomRect bounds = hitloom_shape_bounds(&shapes[i]);

    top = MIN(top, (int)floor(bounds.y));
    bottom = MAX(bottom, (int)ceil(bounds.y + bounds.h));
  }
  for (int y = top; y < bottom; y++) {
    g_array_set_size(spans, 0);
    for (guint i = 0; i < count; i++)
      add_spans(spans, &shapes[i], y + 0.5);
    count_row(&cover, field, y, spans);
  }
  return cover;
}

static double share(gint64 part, gint64 whole) {
  return whole > 0 ? (double)part / (double)whole : 0;
}

double analysis_coverage(AnalysisCover cover) {
  return share(cover.covered, cover.solid);
}

double analysis_spill(AnalysisCover cover) {
  return share(cover.spilled, cover.covered + cover.spilled);
}

double analysis_iou(AnalysisCover cover) {
  return share(cover.covered, cover.solid + cover.spilled);
}
