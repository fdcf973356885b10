#include "doc/doc-shape.h"

#include "base/base-text.h"

#include <math.h>
#include <string.h>

void doc_shape_init(DocShape *copy, const HitloomShape *shape) {
  copy->shape = *shape;
  if (shape->type == HITLOOM_POLYGON)
    copy->shape.polygon.corners =
        memcpy(copy->corners, shape->polygon.corners, shape->polygon.count * sizeof(HitloomVec2));
}

double doc_tidy(double value) {
  double rounded = round(value * 1e6) / 1e6;

  return fabs(rounded - value) < 1e-9 ? rounded + 0.0 : value;
}

/* Points `slots` at the shape's numbers, in the file's order, and returns how many. */
static guint find_numbers(DocShape *owner, double *slots[DOC_SHAPE_MAX_NUMBERS]) {
  HitloomShape *shape = &owner->shape;
  guint count = 0;

  if (shape->type == HITLOOM_RECT) {
    slots[count++] = &shape->rect.x;
    slots[count++] = &shape->rect.y;
    slots[count++] = &shape->rect.w;
    slots[count++] = &shape->rect.h;
  } else if (shape->type == HITLOOM_CIRCLE) {
    slots[count++] = &shape->circle.center.x;
    slots[count++] = &shape->circle.center.y;
    slots[count++] = &shape->circle.radius;
  } else if (shape->type == HITLOOM_CAPSULE) {
    slots[count++] = &shape->capsule.a.x;
    slots[count++] = &shape->capsule.a.y;
    slots[count++] = &shape->capsule.b.x;
    slots[count++] = &shape->capsule.b.y;
    slots[count++] = &shape->capsule.radius;
  } else if (shape->type == HITLOOM_POLYGON) {
    for (gsize i = 0; i < shape->polygon.count; i++) {
      slots[count++] = &owner->corners[i].x;
      slots[count++] = &owner->corners[i].y;
    }
  } else {
    slots[count++] = &shape->point.x;
    slots[count++] = &shape->point.y;
  }
  return count;
}

void doc_shape_translate(DocShape *shape, HitloomVec2 offset) {
  double *slots[DOC_SHAPE_MAX_NUMBERS];
  guint count = find_numbers(shape, slots);

  /* Positions come first, in pairs; a rect's second pair is its size. */
  for (guint i = 0; i + 1 < (shape->shape.type == HITLOOM_RECT ? MIN(count, 2) : count); i += 2) {
    *slots[i] = doc_tidy(*slots[i] + offset.x);
    *slots[i + 1] = doc_tidy(*slots[i + 1] + offset.y);
  }
}

guint doc_shape_numbers(const HitloomShape *shape, double numbers[DOC_SHAPE_MAX_NUMBERS]) {
  double *slots[DOC_SHAPE_MAX_NUMBERS];
  DocShape copy;

  doc_shape_init(&copy, shape);

  guint count = find_numbers(&copy, slots);

  for (guint i = 0; i < count; i++)
    numbers[i] = *slots[i];
  return count;
}

void doc_shape_set_number(DocShape *shape, guint index, double value) {
  double *slots[DOC_SHAPE_MAX_NUMBERS];

  if (index < find_numbers(shape, slots))
    *slots[index] = value;
}

gboolean doc_shape_equal(const HitloomShape *a, const HitloomShape *b) {
  double ours[DOC_SHAPE_MAX_NUMBERS];
  double theirs[DOC_SHAPE_MAX_NUMBERS];
  guint count = doc_shape_numbers(a, ours);

  if (a->type != b->type || count != doc_shape_numbers(b, theirs))
    return FALSE;
  for (guint i = 0; i < count; i++)
    if (ours[i] != theirs[i])
      return FALSE;
  return TRUE;
}

gboolean doc_shape_check(const HitloomShape *shape, GError **error) {
  HitloomOptions options = base_library_options();
  HitloomError reason;

  return hitloom_shape_check(shape, &options, &reason) == HITLOOM_OK ||
         base_fail(error, _("That shape is not possible: %s"), reason.message);
}

HitloomRect doc_rect_union(HitloomRect a, HitloomRect b) {
  return doc_rect_from_edges(MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x + a.w, b.x + b.w),
                             MAX(a.y + a.h, b.y + b.h));
}

HitloomRect doc_rect_inflate(HitloomRect rect, double by) {
  return (HitloomRect){rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
}
