#include "core.h"

/* Turning a polygon leaves its straight corners bent by rounding. This is well below the
 * slightest true bend between quarter-pixel corners. */
#define STRAIGHT_SINE 1e-9

static void find_winding(Core *core) {
  double area = 0;

  for (size_t i = 0; i < core->count; i++)
    area += edge_side(core_edge(core, i), core->points[0]);
  core->winding = area < 0 ? -1 : 1;

  Edge last = core_edge(core, core->count - 1);
  HitloomVec2 before = vec_sub(last.to, last.from);

  for (size_t i = 0; i < core->count && core->convex; i++) {
    Edge edge = core_edge(core, i);
    HitloomVec2 after = vec_sub(edge.to, edge.from);
    double bend = vec_cross(before, after) * core->winding;

    core->convex = bend >= 0 || bend * bend < STRAIGHT_SINE * STRAIGHT_SINE *
                                                  vec_dot(before, before) * vec_dot(after, after);
    before = after;
  }
}

bool hitloom_core_init(Core *core, const HitloomShape *shape) {
  *core = (Core){.points = core->own, .count = 1, .winding = 1, .convex = true};
  switch (shape->type) {
  case HITLOOM_RECT:
    core->count = 4;
    core->own[0] = (HitloomVec2){shape->rect.x + shape->rect.w, shape->rect.y};
    core->own[1] = (HitloomVec2){core->own[0].x, shape->rect.y + shape->rect.h};
    core->own[2] = (HitloomVec2){shape->rect.x, core->own[1].y};
    core->own[3] = (HitloomVec2){shape->rect.x, shape->rect.y};
    return true;
  case HITLOOM_CIRCLE:
    core->own[0] = shape->circle.center;
    core->radius = shape->circle.radius;
    return true;
  case HITLOOM_CAPSULE:
    core->own[0] = shape->capsule.a;
    core->own[1] = shape->capsule.b;
    core->count = vec_equal(shape->capsule.a, shape->capsule.b) ? 1 : 2;
    core->radius = shape->capsule.radius;
    return true;
  case HITLOOM_POLYGON:
    if (shape->polygon.corners == NULL || shape->polygon.count < 3 ||
        shape->polygon.count > HITLOOM_MAX_CORNERS)
      return false;
    core->points = shape->polygon.corners;
    core->count = shape->polygon.count;
    find_winding(core);
    return true;
  case HITLOOM_POINT:
    core->own[0] = shape->point;
    return true;
  default:
    return false;
  }
}

Edge hitloom_core_diagonal(const Core *core) {
  HitloomVec2 low = core->points[0];
  HitloomVec2 high = low;

  for (size_t i = 1; i < core->count; i++) {
    low = (HitloomVec2){lesser(low.x, core->points[i].x), lesser(low.y, core->points[i].y)};
    high = (HitloomVec2){greater(high.x, core->points[i].x), greater(high.y, core->points[i].y)};
  }
  return (Edge){low, high};
}

bool hitloom_edge_holds(Edge edge, HitloomVec2 point) {
  return edge_boxes_meet(edge, (Edge){point, point}) && edge_side(edge, point) == 0;
}

bool hitloom_edges_cross(Edge a, Edge b) {
  return edge_boxes_meet(a, b) && edge_side(a, b.from) * edge_side(a, b.to) < 0 &&
         edge_side(b, a.from) * edge_side(b, a.to) < 0;
}

HitloomRelation hitloom_polygon_locate(const Core *polygon, HitloomVec2 point) {
  bool inside = false;

  for (size_t i = 0; i < polygon->count; i++) {
    Edge edge = core_edge(polygon, i);
    bool goes_down = edge.to.y > point.y;

    if (hitloom_edge_holds(edge, point))
      return HITLOOM_TOUCHING;
    if ((edge.from.y > point.y) != goes_down && (edge_side(edge, point) > 0) == goes_down)
      inside = !inside;
  }
  return inside ? HITLOOM_OVERLAPPING : HITLOOM_APART;
}

bool hitloom_cores_nest(const Core *a, const Core *b) {
  return (a->count > 2 && hitloom_polygon_locate(a, b->points[0]) != HITLOOM_APART) ||
         (b->count > 2 && hitloom_polygon_locate(b, a->points[0]) != HITLOOM_APART);
}

/* From the nearest point of `edge` to `point`. Built from the cross product, so that it is
 * exactly zero for a point on the edge, and square to it however short. */
static HitloomVec2 offset_from_edge(Edge edge, HitloomVec2 point) {
  HitloomVec2 along = vec_sub(edge.to, edge.from);
  double reach = vec_dot(vec_sub(point, edge.from), along);
  double length_squared = vec_dot(along, along);

  if (reach <= 0)
    return vec_sub(point, edge.from);
  if (reach >= length_squared)
    return vec_sub(point, edge.to);

  double side = edge_side(edge, point);

  return (HitloomVec2){-along.y * side / length_squared, along.x * side / length_squared};
}

static void keep_nearer(Approach *nearest, HitloomVec2 on_a, HitloomVec2 to_b) {
  if (vec_dot(to_b, to_b) < nearest->distance_squared)
    *nearest = (Approach){on_a, to_b, vec_dot(to_b, to_b)};
}

static Approach edge_approach(Edge a, const Core *b) {
  Approach nearest = {.distance_squared = INFINITY};

  for (size_t i = 0; i < core_edge_count(b); i++) {
    Edge edge = core_edge(b, i);

    if (hitloom_edges_cross(a, edge))
      return (Approach){.on_a = a.from};
    keep_nearer(&nearest, a.from, vec_scale(offset_from_edge(edge, a.from), -1));
    keep_nearer(&nearest, a.to, vec_scale(offset_from_edge(edge, a.to), -1));
  }
  for (size_t i = 0; i < b->count; i++) {
    HitloomVec2 to_b = offset_from_edge(a, b->points[i]);

    keep_nearer(&nearest, vec_sub(b->points[i], to_b), to_b);
  }
  return nearest;
}

Approach hitloom_cores_approach(const Core *a, const Core *b) {
  Approach nearest = {.distance_squared = INFINITY};

  for (size_t i = 0; i < core_edge_count(a) && nearest.distance_squared > 0; i++) {
    Approach approach = edge_approach(core_edge(a, i), b);

    keep_nearer(&nearest, approach.on_a, approach.to_b);
  }
  return nearest;
}
