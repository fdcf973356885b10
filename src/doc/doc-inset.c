/* Each corner runs along its bisector until an edge vanishes, as in a straight skeleton
 * (Aichholzer and others, 1995). A polygon is never split in two: the inset stops before. */
#include "doc/doc-inset.h"

#include <math.h>
#include <string.h>

enum {
  SEARCH_STEPS = 28 /* halvings that take the largest distance below a hundredth */
};

#define SAME_POINT 1e-6
#define LEAST_SPREAD 1e-9

typedef struct {
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  gsize count;
} Outline;

static HitloomVec2 edge_of(const Outline *outline, gsize index) {
  HitloomVec2 from = outline->corners[index % outline->count];
  HitloomVec2 to = outline->corners[(index + 1) % outline->count];

  return (HitloomVec2){to.x - from.x, to.y - from.y};
}

/* Twice the area; above zero when clockwise on screen. */
static double signed_area(const Outline *outline) {
  double area = 0;

  for (gsize i = 0; i < outline->count; i++)
    area += (outline->corners[i].x - outline->corners[0].x) * edge_of(outline, i).y -
            (outline->corners[i].y - outline->corners[0].y) * edge_of(outline, i).x;
  return area;
}

/* One plus the cosine of the turn at a corner: 2 straight on, and 0 right back. */
static double spread_at(const Outline *outline, gsize index) {
  HitloomVec2 before = edge_of(outline, index + outline->count - 1);
  HitloomVec2 after = edge_of(outline, index);

  return 1 + (before.x * after.x + before.y * after.y) /
                 (hypot(before.x, before.y) * hypot(after.x, after.y));
}

/* How each corner moves when both its edges move 1 px to their right (`side` 1) or left. */
static gboolean find_velocities(const Outline *outline, double side, HitloomVec2 *velocities) {
  for (gsize i = 0; i < outline->count; i++) {
    HitloomVec2 before = edge_of(outline, i + outline->count - 1);
    HitloomVec2 after = edge_of(outline, i);
    double before_length = hypot(before.x, before.y);
    double after_length = hypot(after.x, after.y);
    double spread = spread_at(outline, i);

    if (!(spread > LEAST_SPREAD))
      return FALSE;
    velocities[i] =
        (HitloomVec2){-side * (before.y / before_length + after.y / after_length) / spread,
                      side * (before.x / before_length + after.x / after_length) / spread};
  }
  return TRUE;
}

static double distance_to_collapse(const Outline *outline, const HitloomVec2 *velocities) {
  double nearest = INFINITY;

  for (gsize i = 0; i < outline->count; i++) {
    HitloomVec2 edge = edge_of(outline, i);
    HitloomVec2 next = velocities[(i + 1) % outline->count];
    double closing = (velocities[i].x - next.x) * edge.x + (velocities[i].y - next.y) * edge.y;

    if (closing > 0)
      nearest = MIN(nearest, (edge.x * edge.x + edge.y * edge.y) / closing);
  }
  return nearest;
}

static void drop_corner(Outline *outline, gsize index) {
  outline->count--;
  memmove(&outline->corners[index], &outline->corners[index + 1],
          (outline->count - index) * sizeof(HitloomVec2));
}

static void drop_vanished_edges(Outline *outline) {
  for (gsize i = outline->count; i-- > 0 && outline->count > 1;)
    if (hypot(edge_of(outline, i).x, edge_of(outline, i).y) < SAME_POINT)
      drop_corner(outline, i);
}

/* Growth closes a slot with parallel walls all at once, and leaves a crack of no width. */
static void drop_cracks(Outline *outline) {
  for (gsize i = outline->count; i-- > 0 && outline->count > 3;)
    if (spread_at(outline, i) <= LEAST_SPREAD) {
      drop_corner(outline, i);
      drop_vanished_edges(outline);
      i = outline->count;
    }
}

static gboolean is_simple(const Outline *outline) {
  HitloomShape shape = {.type = HITLOOM_POLYGON, .polygon = {outline->corners, outline->count}};

  return hitloom_shape_check(&shape, NULL, NULL) == HITLOOM_OK;
}

/* False when the polygon does not survive. */
static gboolean offset_outline(Outline *outline, double distance) {
  double winding = signed_area(outline) < 0 ? -1 : 1;
  HitloomVec2 velocities[HITLOOM_MAX_CORNERS];
  double left = fabs(distance);

  for (int event = 0; left > 0; event++) {
    if (event > HITLOOM_MAX_CORNERS || outline->count < 3 ||
        !find_velocities(outline, distance > 0 ? winding : -winding, velocities))
      return FALSE;

    double step = MIN(left, distance_to_collapse(outline, velocities));

    for (gsize i = 0; i < outline->count; i++) {
      outline->corners[i].x += velocities[i].x * step;
      outline->corners[i].y += velocities[i].y * step;
    }
    drop_vanished_edges(outline);
    if (distance < 0)
      drop_cracks(outline);
    left -= step;
  }
  for (gsize i = 0; i < outline->count; i++)
    outline->corners[i] = (HitloomVec2){round(outline->corners[i].x * 1e4) / 1e4 + 0.0,
                                        round(outline->corners[i].y * 1e4) / 1e4 + 0.0};
  return is_simple(outline) && signed_area(outline) * winding > 0;
}

/* A polygon is 1 px thick if it survives almost half a pixel more. */
static gboolean try_inset(const Outline *start, double distance, Outline *result) {
  Outline further = *start;

  *result = *start;
  return offset_outline(result, distance) &&
         (distance < 0 || offset_outline(&further, distance + 0.4999));
}

void doc_inset_polygon(DocShape *polygon, double distance) {
  Outline start = {.count = polygon->shape.polygon.count};
  Outline result;

  memcpy(start.corners, polygon->corners, start.count * sizeof(HitloomVec2));
  if (distance == 0)
    return;
  if (!try_inset(&start, distance, &result)) {
    HitloomRect bounds = hitloom_shape_bounds(&polygon->shape);
    double works = 0;
    double fails = MIN(distance, MIN(bounds.w, bounds.h));

    for (int i = 0; i < SEARCH_STEPS; i++) {
      double middle = (works + fails) / 2;

      if (try_inset(&start, middle, &result))
        works = middle;
      else
        fails = middle;
    }
    /* Settle on a round hundredth, which the search may have stopped just short of. */
    works = trunc(works * 100 + (distance > 0 ? 0.5 : -0.5)) / 100;
    if (!try_inset(&start, works, &result))
      works -= distance > 0 ? 0.01 : -0.01;
    if (works * distance <= 0 || !try_inset(&start, works, &result))
      return;
  }
  memcpy(polygon->corners, result.corners, result.count * sizeof(HitloomVec2));
  polygon->shape.polygon.count = result.count;
}
