/* core.h: every shape as a core (a point, a segment or a polygon) swollen by a radius.
 *
 * Relations use only sums and products of coordinates. For quarter pixels in shapes of up to
 * 1,024 px, each product that decides one fits in a double's 53 bits, so they are exact. */
#ifndef HITLOOM_CORE_H
#define HITLOOM_CORE_H

#include "hitloom.h"

#include <math.h>

static inline HitloomVec2 vec_add(HitloomVec2 a, HitloomVec2 b) {
  return (HitloomVec2){a.x + b.x, a.y + b.y};
}

static inline HitloomVec2 vec_sub(HitloomVec2 a, HitloomVec2 b) {
  return (HitloomVec2){a.x - b.x, a.y - b.y};
}

static inline HitloomVec2 vec_scale(HitloomVec2 a, double factor) {
  return (HitloomVec2){a.x * factor, a.y * factor};
}

static inline double vec_dot(HitloomVec2 a, HitloomVec2 b) {
  return a.x * b.x + a.y * b.y;
}

static inline double vec_length(HitloomVec2 a) {
  return sqrt(vec_dot(a, a));
}

/* Above zero when b is clockwise of a on screen. */
static inline double vec_cross(HitloomVec2 a, HitloomVec2 b) {
  return a.x * b.y - a.y * b.x;
}

static inline bool vec_equal(HitloomVec2 a, HitloomVec2 b) {
  return a.x == b.x && a.y == b.y;
}

static inline HitloomVec2 vec_floor(HitloomVec2 a) {
  return (HitloomVec2){floor(a.x), floor(a.y)};
}

/* Rightwards for a vector with no length. */
static inline HitloomVec2 vec_unit(HitloomVec2 a) {
  double length = sqrt(vec_dot(a, a));

  return length > 0 ? (HitloomVec2){a.x / length, a.y / length} : (HitloomVec2){1, 0};
}

/* fmin() and fmax() are calls into libm, for the sake of NaN. */
static inline double lesser(double a, double b) {
  return a < b ? a : b;
}

static inline double greater(double a, double b) {
  return a > b ? a : b;
}

typedef struct {
  HitloomVec2 from, to;
} Edge;

/* Points into itself or into its shape, so it is not copied. */
typedef struct {
  const HitloomVec2 *points;
  size_t count; /* 1, 2, or a polygon's corners */
  double radius;
  double winding; /* of a polygon: 1 when clockwise on screen, else -1 */
  bool convex;
  HitloomVec2 own[4];
} Core;

/* False when the shape has no type, or no usable list of corners. */
bool hitloom_core_init(Core *core, const HitloomShape *shape);

/* A point has one edge, of no length. */
static inline size_t core_edge_count(const Core *core) {
  return core->count > 2 ? core->count : 1;
}

static inline Edge core_edge(const Core *core, size_t index) {
  return (Edge){core->points[index], core->points[index + 1 < core->count ? index + 1 : 0]};
}

static inline double edge_side(Edge edge, HitloomVec2 point) {
  return vec_cross(vec_sub(edge.to, edge.from), vec_sub(point, edge.from));
}

static inline HitloomVec2 core_outward_normal(const Core *core, size_t index) {
  Edge edge = core_edge(core, index);
  HitloomVec2 along = vec_sub(edge.to, edge.from);

  return vec_unit((HitloomVec2){along.y * core->winding, -along.x * core->winding});
}

static inline bool edge_boxes_meet(Edge a, Edge b) {
  return lesser(a.from.x, a.to.x) <= greater(b.from.x, b.to.x) &&
         lesser(b.from.x, b.to.x) <= greater(a.from.x, a.to.x) &&
         lesser(a.from.y, a.to.y) <= greater(b.from.y, b.to.y) &&
         lesser(b.from.y, b.to.y) <= greater(a.from.y, a.to.y);
}

/* From the top-left to the bottom-right of the box around the points. */
Edge hitloom_core_diagonal(const Core *core);

/* Whether `point` lies on `edge`, ends included. */
bool hitloom_edge_holds(Edge edge, HitloomVec2 point);

/* Whether the edges cross at one point that is the end of neither. */
bool hitloom_edges_cross(Edge a, Edge b);

/* Apart, on the outline, or inside. */
HitloomRelation hitloom_polygon_locate(const Core *polygon, HitloomVec2 point);

/* Whether either is a polygon that holds the other's first point. */
bool hitloom_cores_nest(const Core *a, const Core *b);

HitloomRelation hitloom_cores_relate(const Core *a, const Core *b);

/* The nearest points of two outlines, radii left out. */
typedef struct {
  HitloomVec2 on_a, to_b; /* `to_b` leads from A's point to B's */
  double distance_squared;
} Approach;

Approach hitloom_cores_approach(const Core *a, const Core *b);

/* hitloom_shapes_measure() for shapes of two sprites. Between twins it is `b_leads` that turns
 * the normal round, so that swapping the sprites reverses even that one. */
HitloomStatus hitloom_measure_in_order(const HitloomShape *a, const HitloomShape *b, bool b_leads,
                                       HitloomMeasure *measure);

/* Shortens `measure`, which holds a way out that is known to work, for cores that meet and
 * are not both convex. */
void hitloom_concave_escape(const Core *a, const Core *b, HitloomMeasure *measure);

static inline HitloomRelation closer_of(HitloomRelation a, HitloomRelation b) {
  return a > b ? a : b;
}

static inline HitloomRelation compare_reach(double distance_squared, double reach_squared) {
  return (distance_squared <= reach_squared) + (distance_squared < reach_squared);
}

static inline HitloomRelation rects_relate(HitloomRect a, HitloomRect b) {
  double shared =
      lesser(lesser(a.x + a.w - b.x, b.x + b.w - a.x), lesser(a.y + a.h - b.y, b.y + b.h - a.y));

  return (shared >= 0) + (shared > 0);
}

#endif
