/* relate.c: whether two cores are apart, touching or overlapping, with no rounding. */
#include "core.h"

static HitloomRelation relate_point_to_edge(HitloomVec2 point, Edge edge, double radius) {
  HitloomVec2 along = vec_sub(edge.to, edge.from);
  HitloomVec2 offset = vec_sub(point, edge.from);
  double reach = vec_dot(offset, along);
  double length_squared = vec_dot(along, along);

  if (reach > 0 && reach < length_squared) {
    double side = vec_cross(along, offset);

    return compare_reach(side * side, radius * radius * length_squared);
  }
  if (reach > 0)
    offset = vec_sub(point, edge.to);
  return compare_reach(vec_dot(offset, offset), radius * radius);
}

static HitloomRelation relate_points_to_edges(const Core *points, const Core *edges,
                                              double radius) {
  HitloomRelation relation = HITLOOM_APART;

  for (size_t i = 0; i < points->count; i++)
    for (size_t j = 0; j < core_edge_count(edges) && relation != HITLOOM_OVERLAPPING; j++)
      relation =
          closer_of(relation, relate_point_to_edge(points->points[i], core_edge(edges, j), radius));
  return relation;
}

static bool outlines_cross(const Core *a, const Core *b) {
  Edge box = hitloom_core_diagonal(b);

  for (size_t i = 0; i < core_edge_count(a); i++) {
    if (!edge_boxes_meet(core_edge(a, i), box))
      continue;
    for (size_t j = 0; j < core_edge_count(b); j++)
      if (hitloom_edges_cross(core_edge(a, i), core_edge(b, j)))
        return true;
  }
  return false;
}

static HitloomRelation relate_round(const Core *a, const Core *b) {
  double radius = a->radius + b->radius;

  if (hitloom_cores_nest(a, b) || outlines_cross(a, b))
    return HITLOOM_OVERLAPPING;
  return closer_of(relate_points_to_edges(a, b, radius), relate_points_to_edges(b, a, radius));
}

/* The most that any edge of the convex `a` keeps `b` out: the separating axis test. */
static HitloomRelation relate_by_axes(const Core *a, const Core *b) {
  HitloomRelation relation = HITLOOM_OVERLAPPING;

  for (size_t i = 0; i < a->count; i++) {
    Edge edge = core_edge(a, i);
    double deepest = -INFINITY;

    if (vec_equal(edge.from, edge.to))
      continue;
    for (size_t j = 0; j < b->count && deepest <= 0; j++)
      deepest = greater(deepest, edge_side(edge, b->points[j]) * a->winding);
    if (deepest < 0)
      return HITLOOM_APART;
    if (deepest == 0)
      relation = HITLOOM_TOUCHING;
  }
  return relation;
}

/* The directions, clockwise from `start` to `end`, that lead from a point into a polygon. */
typedef struct {
  HitloomVec2 start, end;
} Wedge;

static Wedge make_wedge(const Core *polygon, HitloomVec2 before, HitloomVec2 at,
                        HitloomVec2 after) {
  return polygon->winding > 0 ? (Wedge){vec_sub(after, at), vec_sub(before, at)}
                              : (Wedge){vec_sub(before, at), vec_sub(after, at)};
}

static Wedge wedge_at_corner(const Core *polygon, size_t corner) {
  Edge leaving = core_edge(polygon, corner);

  return make_wedge(polygon, polygon->points[(corner > 0 ? corner : polygon->count) - 1],
                    leaving.from, leaving.to);
}

/* `point` is on the outline. */
static Wedge wedge_on_outline(const Core *polygon, HitloomVec2 point) {
  size_t i = 0;

  while (i + 1 < polygon->count && (!hitloom_edge_holds(core_edge(polygon, i), point) ||
                                    vec_equal(core_edge(polygon, i).to, point)))
    i++;

  Edge edge = core_edge(polygon, i);

  return vec_equal(edge.from, point) ? wedge_at_corner(polygon, i)
                                     : make_wedge(polygon, edge.from, point, edge.to);
}

/* 0 within half a turn clockwise of `start`, itself included; otherwise 1. */
static int half_turn(HitloomVec2 start, HitloomVec2 direction) {
  double side = vec_cross(start, direction);

  return !(side > 0 || (side == 0 && vec_dot(start, direction) > 0));
}

/* Includes the start and not the end. */
static bool wedge_holds(Wedge wedge, HitloomVec2 direction) {
  int half = half_turn(wedge.start, direction);
  int end_half = half_turn(wedge.start, wedge.end);

  return half != end_half ? half < end_half : vec_cross(direction, wedge.end) > 0;
}

/* A corner on the other's outline overlaps only if both interiors lie the same way from it. */
static HitloomRelation relate_corners(const Core *a, const Core *b) {
  HitloomRelation relation = HITLOOM_APART;
  Edge box = hitloom_core_diagonal(b);

  for (size_t i = 0; i < a->count && relation != HITLOOM_OVERLAPPING; i++) {
    if (!edge_boxes_meet((Edge){a->points[i], a->points[i]}, box))
      continue;

    HitloomRelation place = hitloom_polygon_locate(b, a->points[i]);

    if (place == HITLOOM_TOUCHING) {
      Wedge ours = wedge_at_corner(a, i);
      Wedge theirs = wedge_on_outline(b, a->points[i]);

      if (wedge_holds(ours, theirs.start) || wedge_holds(theirs, ours.start))
        place = HITLOOM_OVERLAPPING;
    }
    relation = closer_of(relation, place);
  }
  return relation;
}

static HitloomRelation relate_polygons(const Core *a, const Core *b) {
  if (a->convex && b->convex) {
    HitloomRelation by_a = relate_by_axes(a, b);
    HitloomRelation by_b = by_a == HITLOOM_APART ? by_a : relate_by_axes(b, a);

    return by_a < by_b ? by_a : by_b;
  }
  if (outlines_cross(a, b))
    return HITLOOM_OVERLAPPING;
  return closer_of(relate_corners(a, b), relate_corners(b, a));
}

HitloomRelation hitloom_cores_relate(const Core *a, const Core *b) {
  if (a->radius + b->radius > 0)
    return relate_round(a, b);
  if (a->count > 2 && b->count > 2)
    return relate_polygons(a, b);
  if (a->count > 2)
    return hitloom_polygon_locate(a, b->points[0]);
  if (b->count > 2)
    return hitloom_polygon_locate(b, a->points[0]);
  return vec_equal(a->points[0], b->points[0]) ? HITLOOM_TOUCHING : HITLOOM_APART;
}
