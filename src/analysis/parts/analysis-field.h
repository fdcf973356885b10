/* analysis-field.h: a number for each pixel of an area, and distances across it. */
#pragma once

#include <glib.h>
#include <hitloom.h>

typedef struct {
  HitloomArea area; /* in the frame's coordinates */
  guint16 cells[];
} AnalysisField;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AnalysisField, g_free)

/* 1 at each solid pixel of `mask` moved by `dx`, `dy`, and 0 elsewhere. `mask` may be NULL. */
AnalysisField *analysis_field_new(HitloomArea area, const HitloomMask *mask, int dx, int dy);

/* For each cell, the steps, diagonal ones too, to the nearest that is above `level`. With
 * `inward` they are to the nearest that is not, or to the outside. */
AnalysisField *analysis_field_distances(const AnalysisField *field, int level, gboolean inward);

/* The whole pixels of `area` that `rect` reaches into; of zero size with none. */
HitloomArea analysis_area_within(HitloomArea area, HitloomRect rect);

static inline gsize analysis_field_size(const AnalysisField *field) {
  return (gsize)field->area.w * field->area.h;
}

static inline gsize analysis_field_index(const AnalysisField *field, int x, int y) {
  return (gsize)(y - field->area.y) * field->area.w + (x - field->area.x);
}

static inline gboolean analysis_area_has(HitloomArea area, int x, int y) {
  return x >= area.x && y >= area.y && x < area.x + area.w && y < area.y + area.h;
}

/* 0 outside. */
static inline int analysis_field_get(const AnalysisField *field, int x, int y) {
  return analysis_area_has(field->area, x, y) ? field->cells[analysis_field_index(field, x, y)] : 0;
}
