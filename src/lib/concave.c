/* concave.c: the way out of an overlap with a concave polygon.
 *
 * Pushing B clear of A's hull always works, but would throw a ball out of a cup whose wall it
 * grazes. So the way is sought among the moves of B that leave it touching A.
 *
 * The moves that put one corner on one edge form a straight wall; with a radius, those that put
 * two corners in touch form a round one. (Together they are the convolution of the outlines.)
 * The shortest free move is the nearest point of one wall, or a nook where two meet. */
#include "core.h"

#include <float.h>

enum {
  MAX_WALLS = 32,
  RING_DIRECTIONS = 16,
  MAX_HALVINGS = 64
};

#define SLACK 1e-7           /* pixels of overlap that count as rounding */
#define PARALLEL_SINE 1e-9   /* below this, two directions are the same */
#define PARTING 1e-4         /* a move that shows whether a normal parts two touching shapes */
#define NOOK_MARGIN 0.015625 /* pixels kept from a wall that the way out runs towards */

typedef struct {
  bool round;
  HitloomVec2 point;   /* on a straight wall; the centre of a round one */
  HitloomVec2 nearest; /* to no move at all */
  HitloomVec2 normal;  /* at `nearest`, to the free side */
  double distance;     /* of `nearest` */
} Wall;

typedef struct {
  const Core *a, *b; /* a concave one is inset by the slack */
  double radius, slack;
  Wall walls[MAX_WALLS]; /* nearest first */
  size_t wall_count;
  double horizon; /* no wall that was left out is nearer than this */
  HitloomMeasure *measure;
  HitloomVec2 nook[2]; /* the normals of the walls at the best move; the same twice for one wall */
} Search;

static HitloomVec2 vec_turn(HitloomVec2 a) {
  return (HitloomVec2){-a.y, a.x};
}

static size_t corner_before(const Core *core, size_t corner) {
  return (corner > 0 ? corner : core->count) - 1;
}

static void keep_wall(Search *search, Wall wall) {
  wall.distance = vec_length(wall.nearest);
  if (!(wall.distance < search->horizon))
    return;

  size_t hole = search->wall_count;

  if (hole < MAX_WALLS) {
    search->wall_count++;
  } else {
    search->horizon = greater(wall.distance, search->walls[--hole].distance);
    if (wall.distance == search->horizon)
      return;
  }
  for (; hole > 0 && search->walls[hole - 1].distance > wall.distance; hole--)
    search->walls[hole] = search->walls[hole - 1];
  search->walls[hole] = wall;
}

static bool sticks_out(const Core *core, size_t corner) {
  return core->convex ||
         edge_side(core_edge(core, corner_before(core, corner)), core_edge(core, corner).to) *
                 core->winding >=
             0;
}

/* Whether `corner` can rest on an edge with this outward normal, its neighbours clear of it. */
static bool can_rest(const Core *core, size_t corner, HitloomVec2 normal) {
  HitloomVec2 at = core->points[corner];

  return vec_dot(vec_sub(core->points[corner_before(core, corner)], at), normal) >= -SLACK &&
         vec_dot(vec_sub(core_edge(core, corner).to, at), normal) >= -SLACK &&
         sticks_out(core, corner);
}

/* `sign` is 1 for the edges of A, and -1 for those of B. A segment has an edge on each side. */
static void add_straight_walls(Search *search, const Core *edges, const Core *corners,
                               double sign) {
  for (size_t i = 0; i < edges->count && edges->count > 1; i++) {
    Edge edge = core_edge(edges, i);
    HitloomVec2 outward = core_outward_normal(edges, i);
    HitloomVec2 along = vec_unit(vec_sub(edge.to, edge.from));
    double length = vec_length(vec_sub(edge.to, edge.from));

    for (size_t j = 0; j < corners->count; j++) {
      if (!can_rest(corners, j, outward))
        continue;

      HitloomVec2 start =
          vec_add(vec_sub(edge.from, corners->points[j]), vec_scale(outward, search->radius));
      double reach = lesser(greater(-vec_dot(start, along), 0), length);

      keep_wall(search, (Wall){.point = vec_scale(start, sign),
                               .nearest = vec_scale(vec_add(start, vec_scale(along, reach)), sign),
                               .normal = vec_scale(outward, sign)});
    }
  }
}

static void add_round_walls(Search *search, const Core *a, const Core *b) {
  for (size_t i = 0; i < a->count; i++)
    for (size_t j = 0; j < b->count; j++) {
      HitloomVec2 center = vec_sub(a->points[i], b->points[j]);
      HitloomVec2 normal = vec_unit(vec_scale(center, -1));

      if (sticks_out(a, i) && sticks_out(b, j))
        keep_wall(search,
                  (Wall){true, center, vec_add(center, vec_scale(normal, search->radius)), normal});
    }
}

static bool is_free(const Search *search, HitloomVec2 move) {
  HitloomVec2 points[HITLOOM_MAX_CORNERS];
  Core moved = *search->b;

  for (size_t i = 0; i < moved.count; i++)
    points[i] = vec_add(moved.points[i], move);
  moved.points = points;
  return hitloom_cores_relate(search->a, &moved) != HITLOOM_OVERLAPPING;
}

static HitloomVec2 normal_at(const Wall *wall, HitloomVec2 move) {
  return wall->round ? vec_unit(vec_sub(move, wall->point)) : wall->normal;
}

static void try_move(Search *search, HitloomVec2 move, const Wall *one, const Wall *other) {
  if (vec_length(move) < search->measure->depth - search->slack && is_free(search, move)) {
    search->measure->depth = vec_length(move);
    search->measure->normal = vec_unit(move);
    search->nook[0] = normal_at(one, move);
    search->nook[1] = normal_at(other, move);
  }
}

static void try_nooks(Search *search, const Wall *one, const Wall *other) {
  const Wall *line = one->round ? other : one;
  const Wall *crosser = one->round ? one : other;
  /* Two round walls have one radius, so they meet on the line midway between them. */
  HitloomVec2 point = line->round ? vec_scale(vec_add(one->point, other->point), 0.5) : line->point;
  HitloomVec2 along =
      vec_turn(line->round ? vec_unit(vec_sub(one->point, other->point)) : line->normal);
  HitloomVec2 to_crosser = vec_sub(crosser->point, point);

  if (crosser->round) {
    double aside = fabs(vec_cross(along, to_crosser));
    double half_chord = sqrt(greater(search->radius * search->radius - aside * aside, 0));

    for (int way = -1; way <= 1 && aside <= search->radius + search->slack; way += 2)
      try_move(search,
               vec_add(point, vec_scale(along, vec_dot(along, to_crosser) + way * half_chord)), one,
               other);
  } else if (fabs(vec_dot(along, crosser->normal)) > PARALLEL_SINE) {
    double reach = vec_dot(to_crosser, crosser->normal) / vec_dot(along, crosser->normal);

    try_move(search, vec_add(point, vec_scale(along, reach)), one, other);
  }
}

/* Games push a little further than the depth. Where that would drive B into one wall of a nook,
 * this stops short of that wall, a little way back along the other. */
static void leave_margin(Search *search, double longest) {
  HitloomMeasure *measure = search->measure;

  for (int ahead = 0; ahead < 2; ahead++) {
    HitloomVec2 along = vec_turn(search->nook[!ahead]);
    double sine = vec_dot(along, search->nook[ahead]);

    if (vec_dot(measure->normal, search->nook[ahead]) > -PARALLEL_SINE || sine == 0)
      continue;

    double back = copysign(lesser(measure->depth / 8, NOOK_MARGIN / fabs(sine)), sine);
    HitloomVec2 move = vec_add(vec_scale(measure->normal, measure->depth), vec_scale(along, back));
    bool still_touches =
        !is_free(search, vec_sub(move, vec_scale(search->nook[!ahead], PARTING / 2)));

    if (vec_length(move) < longest && still_touches && is_free(search, move)) {
      measure->depth = vec_length(move);
      measure->normal = vec_unit(move);
    }
  }
}

/* A slide along `direction` that just ends the overlap, between one that does not and one that
 * does. */
static double bisect(const Search *search, HitloomVec2 direction, double blocked, double clear) {
  for (int i = 0; i < MAX_HALVINGS && clear - blocked > PARTING / 4; i++) {
    double middle = (blocked + clear) / 2;

    if (is_free(search, vec_scale(direction, middle)))
      clear = middle;
    else
      blocked = middle;
  }
  return clear;
}

/* Deep in an intricate outline there are too many walls to pair. This looks for room on ever
 * wider rings instead, which finds a short way, if not the shortest. */
static void search_rings(Search *search) {
  static const HitloomVec2 quadrant[] = {{1, 0}, {2, 1}, {1, 1}, {1, 2}};
  HitloomMeasure *measure = search->measure;
  double inner = 0;
  double outer = greater(search->horizon, measure->depth / 64) + PARTING;

  while (inner < measure->depth) {
    for (int i = 0; i < RING_DIRECTIONS; i++) {
      HitloomVec2 direction = vec_unit(quadrant[i % 4]);
      double reach = lesser(outer, measure->depth - PARTING);

      for (int turns = i / 4; turns > 0; turns--)
        direction = vec_turn(direction);
      if (reach > inner && is_free(search, vec_scale(direction, reach))) {
        measure->depth = bisect(search, direction, inner, reach);
        measure->normal = direction;
      }
    }
    inner = outer;
    outer *= 1.5;
  }
}

/* For shapes that only touch: the normal of one wall, or else of two, that parts them. Shapes
 * that are wedged get the first wall's. */
static void find_parting_normal(Search *search) {
  const Wall *walls = search->walls;
  size_t count = 0;

  while (count < search->wall_count && walls[count].distance < PARTING)
    count++;
  search->measure->depth = 0;
  for (size_t apart = 0; apart < count; apart++)
    for (size_t i = 0; i + apart < count; i++) {
      search->measure->normal = vec_unit(vec_add(walls[i].normal, walls[i + apart].normal));
      if (is_free(search, vec_scale(search->measure->normal, PARTING)))
        return;
    }
  if (count > 0)
    search->measure->normal = walls[0].normal;
}

/* Moves each edge inward, so that an exact fit is still one after rounding. */
static Core inset_polygon(const Core *polygon, double by, HitloomVec2 *points) {
  HitloomVec2 before = core_outward_normal(polygon, polygon->count - 1);
  Core inset = *polygon;

  for (size_t i = 0; i < polygon->count; i++) {
    HitloomVec2 after = core_outward_normal(polygon, i);
    double mitre = by / greater(1 + vec_dot(before, after), PARALLEL_SINE);

    points[i] = vec_sub(polygon->points[i], vec_scale(vec_add(before, after), mitre));
    before = after;
  }
  inset.points = points;
  return inset;
}

void hitloom_concave_escape(const Core *a, const Core *b, HitloomMeasure *measure) {
  double longest = measure->depth;
  double slack = SLACK + 4 * DBL_EPSILON * (fabs(a->points[0].x) + fabs(a->points[0].y));
  HitloomVec2 points[HITLOOM_MAX_CORNERS];
  Core inset = inset_polygon(a->convex ? b : a, slack, points);
  Search search = {.a = a->convex ? a : &inset,
                   .b = a->convex ? &inset : b,
                   .radius = a->radius + b->radius,
                   .slack = slack,
                   .horizon = longest + PARTING,
                   .measure = measure};

  add_straight_walls(&search, a, b, 1);
  add_straight_walls(&search, b, a, -1);
  if (search.radius > 0)
    add_round_walls(&search, a, b);
  if (is_free(&search, (HitloomVec2){0, 0})) {
    find_parting_normal(&search);
    return;
  }
  for (size_t i = 0; i < search.wall_count && search.walls[i].distance < measure->depth; i++) {
    try_move(&search, search.walls[i].nearest, &search.walls[i], &search.walls[i]);
    for (size_t j = 0; j < i; j++)
      try_nooks(&search, &search.walls[j], &search.walls[i]);
  }
  if (measure->depth <= search.horizon)
    leave_margin(&search, longest);
  else
    search_rings(&search);
}
