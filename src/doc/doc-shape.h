/* doc-shape.h: shapes as values to change, and arithmetic on rects. Whether shapes meet is the
 * library's to say. */
#pragma once

#include <glib.h>
#include <hitloom.h>

/* A shape with room for its own corners. It points into itself, so it is not copied. */
typedef struct {
  HitloomShape shape;
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
} DocShape;

void doc_shape_init(DocShape *copy, const HitloomShape *shape);
void doc_shape_translate(DocShape *shape, HitloomVec2 offset);

/* Rounds away the noise that arithmetic leaves, so that files hold 0.3 and not
 * 0.30000000000000004. */
double doc_tidy(double value);

#define DOC_SHAPE_MAX_NUMBERS (2 * HITLOOM_MAX_CORNERS)

/* The shape's numbers in the file's order. Returns how many. */
guint doc_shape_numbers(const HitloomShape *shape, double numbers[DOC_SHAPE_MAX_NUMBERS]);
void doc_shape_set_number(DocShape *shape, guint index, double value);

gboolean doc_shape_equal(const HitloomShape *a, const HitloomShape *b);

/* Fails with the library's reason when a file could not hold the shape. */
gboolean doc_shape_check(const HitloomShape *shape, GError **error);

static inline HitloomShape doc_shape_from_rect(HitloomRect rect) {
  return (HitloomShape){.type = HITLOOM_RECT, .rect = rect};
}

static inline HitloomRect doc_rect_from_area(HitloomArea area) {
  return (HitloomRect){area.x, area.y, area.w, area.h};
}

static inline HitloomRect doc_rect_from_edges(double left, double top, double right,
                                              double bottom) {
  return (HitloomRect){doc_tidy(left), doc_tidy(top), doc_tidy(right - left),
                       doc_tidy(bottom - top)};
}

HitloomRect doc_rect_union(HitloomRect a, HitloomRect b);
HitloomRect doc_rect_inflate(HitloomRect rect, double by);

/* Swaps x with y, so that code for one axis serves both. */
static inline HitloomRect doc_rect_transpose(HitloomRect rect, gboolean transpose) {
  return transpose ? (HitloomRect){rect.y, rect.x, rect.h, rect.w} : rect;
}

/* A set of a box's sides. */
typedef enum {
  DOC_SIDE_LEFT = 1,
  DOC_SIDE_TOP = 2,
  DOC_SIDE_RIGHT = 4,
  DOC_SIDE_BOTTOM = 8
} DocSides;
