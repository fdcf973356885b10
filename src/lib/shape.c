#include "shape.h"

#include "alloc.h"
#include "core.h"

#include <string.h>

const char *hitloom_shape_type_name(HitloomShapeType type) {
  static const char names[][8] = {"rect", "circle", "capsule", "polygon", "point"};

  return type >= HITLOOM_RECT && type <= HITLOOM_POINT ? names[type] : NULL;
}

bool hitloom_check_coordinate(Report *report, double value) {
  if (isnan(value))
    return hitloom_fail(report, "a coordinate is not a number");
  if (fabs(value) > HITLOOM_MAX_COORDINATE)
    return hitloom_fail_as(report, HITLOOM_ERROR_LIMIT,
                           "a coordinate or size is beyond the limit of ±1,000,000");
  return true;
}

static bool check_point(Report *report, HitloomVec2 point) {
  return hitloom_check_coordinate(report, point.x) && hitloom_check_coordinate(report, point.y);
}

static bool check_size(Report *report, double size) {
  return hitloom_check_coordinate(report, size) &&
         (size > 0 || hitloom_fail(report, "a width, height or radius must be above zero; a "
                                           "“point” is the shape with no size"));
}

/* Whether the edges leaving corners i and j meet, other than at a corner that they share. */
static bool edges_tangle(const Core *polygon, size_t i, size_t j) {
  Edge a = core_edge(polygon, i);
  Edge b = core_edge(polygon, j);
  bool a_leads_to_b = i + 1 == j;
  bool b_leads_to_a = i == 0 && j + 1 == polygon->count;

  return hitloom_edges_cross(a, b) ||
         (!a_leads_to_b && (hitloom_edge_holds(a, b.from) || hitloom_edge_holds(b, a.to))) ||
         (!b_leads_to_a && (hitloom_edge_holds(b, a.from) || hitloom_edge_holds(a, b.to)));
}

static bool check_polygon(Report *report, const HitloomShape *shape) {
  size_t count = shape->polygon.count;
  Core polygon;

  if (count > HITLOOM_MAX_CORNERS)
    return hitloom_fail_as(report, HITLOOM_ERROR_LIMIT,
                           "a polygon has more corners than the limit of %d", HITLOOM_MAX_CORNERS);
  if (!hitloom_core_init(&polygon, shape))
    return hitloom_fail(report, "a polygon needs at least three corners");
  for (size_t i = 0; i < count; i++) {
    if (!check_point(report, polygon.points[i]))
      return false;
    if (vec_equal(polygon.points[i], core_edge(&polygon, i).to))
      return hitloom_fail(report, "corners %d and %d of the polygon are the same; remove one",
                          (int)i + 1, (int)((i + 1) % count) + 1);
  }
  for (size_t i = 0; i < count; i++)
    for (size_t j = i + 1; j < count; j++)
      if (edges_tangle(&polygon, i, j))
        return hitloom_fail(report,
                            "the polygon crosses or touches itself, on the edges from corners %d "
                            "and %d",
                            (int)i + 1, (int)j + 1);
  return true;
}

bool hitloom_check_shape(Report *report, const HitloomShape *shape) {
  switch (shape->type) {
  case HITLOOM_RECT:
    return check_point(report, (HitloomVec2){shape->rect.x, shape->rect.y}) &&
           check_size(report, shape->rect.w) && check_size(report, shape->rect.h);
  case HITLOOM_CIRCLE:
    return check_point(report, shape->circle.center) && check_size(report, shape->circle.radius);
  case HITLOOM_CAPSULE:
    return check_point(report, shape->capsule.a) && check_point(report, shape->capsule.b) &&
           check_size(report, shape->capsule.radius);
  case HITLOOM_POLYGON:
    return check_polygon(report, shape);
  case HITLOOM_POINT:
    return check_point(report, shape->point);
  default:
    return hitloom_fail(report, "the shape's type is not known");
  }
}

HitloomStatus hitloom_shape_check(const HitloomShape *shape, const HitloomOptions *options,
                                  HitloomError *error) {
  HitloomOptions ours;
  Report report = {.options = &ours};

  if (!hitloom_adopt_options(&ours, options) || shape == NULL)
    hitloom_fail_argument(&report);
  else
    hitloom_check_shape(&report, shape);
  return hitloom_report_finish(&report, error);
}

HitloomRect hitloom_shape_bounds(const HitloomShape *shape) {
  Core core;

  if (shape != NULL && shape->type == HITLOOM_RECT)
    return shape->rect;
  if (shape == NULL || !hitloom_core_init(&core, shape))
    return (HitloomRect){0};

  Edge box = hitloom_core_diagonal(&core);

  return (HitloomRect){box.from.x - core.radius, box.from.y - core.radius,
                       box.to.x - box.from.x + 2 * core.radius,
                       box.to.y - box.from.y + 2 * core.radius};
}
