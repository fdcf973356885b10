/* concave.c: a short way out of an overlap with a concave polygon.
 *
 * Pushing B clear of A's hull always works, but would throw a ball out of a cup whose wall it
 * grazes. So B is slid along the normals of the nearest edges, each time to the first place
 * where the overlap ends, and the shortest slide wins. */
#include "core.h"

enum {
  NEAREST_EDGES = 12, /* tried on each polygon */
  MAX_STRIDES = 24    /* along one direction, before giving it up */
};

/* Pixels past a stop, at which the overlap is tested again. */
#define PROBE 1e-6

typedef struct {
  double low, high;
} Span;

static void span_include(Span *span, double value) {
  span->low = lesser(span->low, value);
  span->high = greater(span->high, value);
}

/* In turned coordinates, x runs along the slide. */
static Edge turn_edge(Edge edge, HitloomVec2 from, HitloomVec2 direction) {
  HitloomVec2 a = vec_sub(edge.from, from);
  HitloomVec2 b = vec_sub(edge.to, from);

  return (Edge){{vec_dot(direction, a), vec_cross(direction, a)},
                {vec_dot(direction, b), vec_cross(direction, b)}};
}

/* Includes each slide, times `sign`, that puts `point` on the rim of the swollen edge. */
static void include_rim(Span *span, HitloomVec2 point, Edge edge, double radius, double sign) {
  HitloomVec2 along = vec_sub(edge.to, edge.from);
  HitloomVec2 aside = vec_scale(vec_unit((HitloomVec2){-along.y, along.x}), radius);

  for (int side = -1; side <= 1; side += 2) {
    HitloomVec2 end = vec_sub(side < 0 ? edge.from : edge.to, point);
    HitloomVec2 start = vec_sub(vec_add(edge.from, vec_scale(aside, side)), point);
    double share = along.y != 0 ? -start.y / along.y : -1;

    if (fabs(end.y) <= radius) {
      double half_chord = sqrt(radius * radius - end.y * end.y);

      span_include(span, sign * (end.x - half_chord));
      span_include(span, sign * (end.x + half_chord));
    }
    if (share >= 0 && share <= 1)
      span_include(span, sign * (start.x + share * along.x));
  }
}

/* The next slide beyond `after` at which the overlap could end: past every pair of edges that
 * cross at `after`, or else at the next meeting of outlines. */
static double next_stop(const Core *a, const Core *b, HitloomVec2 direction, double after) {
  double radius = a->radius + b->radius;
  double crossing_until = -INFINITY;
  double next_meeting = INFINITY;

  for (size_t i = 0; i < core_edge_count(a); i++) {
    Edge still = turn_edge(core_edge(a, i), a->points[0], direction);

    for (size_t j = 0; j < core_edge_count(b); j++) {
      Edge moving = turn_edge(core_edge(b, j), a->points[0], direction);
      double shared_width =
          radius + lesser(greater(still.from.y, still.to.y), greater(moving.from.y, moving.to.y)) -
          greater(lesser(still.from.y, still.to.y), lesser(moving.from.y, moving.to.y));
      Span span = {INFINITY, -INFINITY};

      if (shared_width < 0)
        continue;
      include_rim(&span, moving.from, still, radius, 1);
      include_rim(&span, moving.to, still, radius, 1);
      include_rim(&span, still.from, moving, radius, -1);
      include_rim(&span, still.to, moving, radius, -1);
      if (span.high <= after)
        continue;
      if (span.low < after && shared_width > PROBE)
        crossing_until = greater(crossing_until, span.high);
      next_meeting = lesser(next_meeting, span.low > after ? span.low : span.high);
    }
  }
  return crossing_until > after ? crossing_until : next_meeting;
}

static HitloomRelation relate_after_slide(const Core *a, const Core *b, HitloomVec2 slide) {
  HitloomVec2 points[HITLOOM_MAX_CORNERS];
  Core moved = *b;

  for (size_t i = 0; i < b->count; i++)
    points[i] = vec_add(b->points[i], slide);
  moved.points = points;
  return hitloom_cores_relate(a, &moved);
}

static void try_direction(const Core *a, const Core *b, HitloomVec2 direction,
                          HitloomMeasure *measure) {
  double slide = 0;

  for (int stride = 0; stride < MAX_STRIDES && slide < measure->depth; stride++) {
    HitloomRelation relation = relate_after_slide(a, b, vec_scale(direction, slide + PROBE));

    /* Shapes that only touch want a normal that parts them, not one that slides along. */
    if (relation == HITLOOM_APART || (relation == HITLOOM_TOUCHING && slide > 0)) {
      measure->depth = slide;
      measure->normal = direction;
      return;
    }
    slide = next_stop(a, b, direction, slide + PROBE);
  }
}

/* `sign` is 1 to try the edges of A, and -1 for those of B. */
static void try_nearest_edges(const Core *a, const Core *b, double sign, HitloomMeasure *measure) {
  const Core *edges = sign > 0 ? a : b;
  double distances[HITLOOM_MAX_CORNERS] = {0};
  size_t count = core_edge_count(edges);

  for (size_t i = 0; i < count; i++)
    distances[i] = hitloom_edge_approach(core_edge(edges, i), sign > 0 ? b : a).distance_squared;
  for (size_t tried = 0; tried < NEAREST_EDGES && tried < count; tried++) {
    size_t nearest = 0;

    for (size_t i = 1; i < count; i++)
      if (distances[i] < distances[nearest])
        nearest = i;
    distances[nearest] = INFINITY;
    try_direction(a, b, vec_scale(core_outward_normal(edges, nearest), sign), measure);
    if (edges->count == 2)
      try_direction(a, b, vec_scale(core_outward_normal(edges, nearest), -sign), measure);
  }
}

void hitloom_concave_escape(const Core *a, const Core *b, HitloomMeasure *measure) {
  Approach approach = hitloom_cores_approach(a, b);

  if (approach.distance_squared > 0)
    try_direction(a, b, vec_scale(vec_unit(approach.to_b), hitloom_cores_nest(a, b) ? -1 : 1),
                  measure);
  try_nearest_edges(a, b, 1, measure);
  try_nearest_edges(a, b, -1, measure);
}
