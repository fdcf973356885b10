/* measure.c: the gap between two shapes, or their depth and normal. */
#include "core.h"

#include <string.h>

/* Stands in for a gap or a depth that rounding has cancelled, to agree with the relation. */
#define LEAST_DISTANCE 1e-12

static void project(const Core *core, HitloomVec2 from, HitloomVec2 axis, double *low,
                    double *high) {
  *low = INFINITY;
  *high = -INFINITY;
  for (size_t i = 0; i < core->count; i++) {
    double along = vec_dot(vec_sub(core->points[i], from), axis);

    *low = lesser(*low, along);
    *high = greater(*high, along);
  }
}

static void keep_shorter(HitloomMeasure *measure, double depth, HitloomVec2 normal) {
  if (depth < measure->depth) {
    measure->depth = depth;
    measure->normal = normal;
  }
}

/* Tries moving B clear of A along each edge normal of `axes`. For convex cores that meet, one
 * of these is the shortest way out. */
static void try_axes(const Core *a, const Core *b, const Core *axes, HitloomMeasure *measure) {
  double radius = a->radius + b->radius;

  for (size_t i = 0; i < core_edge_count(axes); i++) {
    HitloomVec2 axis = core_outward_normal(axes, i);
    double a_low, a_high, b_low, b_high;

    project(a, a->points[0], axis, &a_low, &a_high);
    project(b, a->points[0], axis, &b_low, &b_high);
    keep_shorter(measure, a_high - b_low + radius, axis);
    keep_shorter(measure, b_high - a_low + radius, vec_scale(axis, -1));
  }
}

static void measure_contact(const Core *a, const Core *b, HitloomMeasure *measure) {
  double radius = a->radius + b->radius;
  bool convex = a->convex && b->convex;
  Approach approach = {.distance_squared = 0};

  if (convex && radius > 0 && !hitloom_cores_nest(a, b))
    approach = hitloom_cores_approach(a, b);
  if (approach.distance_squared > 0) {
    measure->depth = radius - sqrt(approach.distance_squared);
    measure->normal = vec_unit(approach.to_b);
    return;
  }
  measure->depth = INFINITY;
  try_axes(a, b, a, measure);
  try_axes(a, b, b, measure);
  if (!convex)
    hitloom_concave_escape(a, b, measure);
}

static void measure_cores(const Core *a, const Core *b, HitloomMeasure *measure) {
  if (measure->relation == HITLOOM_APART) {
    Approach approach = hitloom_cores_approach(a, b);

    measure->gap =
        greater(sqrt(approach.distance_squared) - (a->radius + b->radius), LEAST_DISTANCE);
    measure->normal = vec_unit(approach.to_b);
    measure->point = vec_add(approach.on_a, vec_scale(measure->normal, a->radius));
  } else {
    measure_contact(a, b, measure);
    measure->depth =
        measure->relation == HITLOOM_TOUCHING ? 0 : greater(measure->depth, LEAST_DISTANCE);
  }
}

/* Any strict order will do. Measuring in this order makes ties fall the same way whichever
 * shape is called A. */
static bool core_precedes(const Core *a, const Core *b) {
  if (a->count != b->count)
    return a->count > b->count;
  for (size_t i = 0; i < a->count; i++) {
    if (a->points[i].x != b->points[i].x)
      return a->points[i].x < b->points[i].x;
    if (a->points[i].y != b->points[i].y)
      return a->points[i].y < b->points[i].y;
  }
  return a->radius > b->radius;
}

static bool core_is_finite(const Core *core) {
  double sum = core->radius;

  for (size_t i = 0; i < core->count; i++)
    sum += core->points[i].x + core->points[i].y;
  return isfinite(sum);
}

HitloomStatus hitloom_measure_in_order(const HitloomShape *a, const HitloomShape *b, bool b_leads,
                                       HitloomMeasure *measure) {
  Core core_a;
  Core core_b;

  if (measure == NULL)
    return HITLOOM_ERROR_INVALID;
  memset(measure, 0, sizeof *measure);
  if (a == NULL || b == NULL || !hitloom_core_init(&core_a, a) || !hitloom_core_init(&core_b, b) ||
      !core_is_finite(&core_a) || !core_is_finite(&core_b))
    return HITLOOM_ERROR_INVALID;
  measure->relation = hitloom_shapes_relate(a, b);
  if (b_leads ? !core_precedes(&core_a, &core_b) : core_precedes(&core_b, &core_a)) {
    measure_cores(&core_b, &core_a, measure);
    measure->point = vec_add(measure->point, vec_scale(measure->normal, measure->gap));
    measure->normal = vec_scale(measure->normal, -1);
  } else {
    measure_cores(&core_a, &core_b, measure);
  }
  measure->normal = vec_add(measure->normal, (HitloomVec2){0, 0}); /* no negative zeros */
  return HITLOOM_OK;
}

HitloomStatus hitloom_shapes_measure(const HitloomShape *a, const HitloomShape *b,
                                     HitloomMeasure *measure) {
  return hitloom_measure_in_order(a, b, false, measure);
}
