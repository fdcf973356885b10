/* figure-reference.c: how two figures lie. */
#include "lib/figure.h"

#include <math.h>

/* A point, a segment, or a triangle with area. */
typedef struct {
  int count;
  Spot points[3];
} Piece;

/* A squared distance. */
typedef struct {
  gint64 over, under;
} Fraction;

static gint64 turn(Spot a, Spot b, Spot c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static gint64 dot(Spot from, Spot a, Spot b) {
  return (a.x - from.x) * (b.x - from.x) + (a.y - from.y) * (b.y - from.y);
}

static int sign(gint64 value) {
  return (value > 0) - (value < 0);
}

static Spot corner(const Figure *figure, int index) {
  return figure->points[index % figure->count];
}

static bool on_segment(Spot a, Spot b, Spot point) {
  return turn(a, b, point) == 0 && dot(point, a, b) <= 0;
}

static bool segments_meet(Spot a, Spot b, Spot c, Spot d) {
  return on_segment(a, b, c) || on_segment(a, b, d) || on_segment(c, d, a) || on_segment(c, d, b) ||
         (sign(turn(a, b, c)) * sign(turn(a, b, d)) < 0 &&
          sign(turn(c, d, a)) * sign(turn(c, d, b)) < 0);
}

bool figure_is_simple(const Figure *polygon) {
  for (int i = 0; i < polygon->count; i++) {
    Spot a = corner(polygon, i);
    Spot b = corner(polygon, i + 1);

    if (turn(a, b, corner(polygon, i + 2)) == 0 && dot(b, a, corner(polygon, i + 2)) >= 0)
      return false;
    for (int j = i + 2; j < i + polygon->count - 1; j++)
      if (segments_meet(a, b, corner(polygon, j), corner(polygon, j + 1)))
        return false;
  }
  return true;
}

static int winding(const Figure *polygon) {
  gint64 area = 0;

  for (int i = 0; i < polygon->count; i++)
    area += turn(corner(polygon, 0), corner(polygon, i), corner(polygon, i + 1));
  return sign(area);
}

bool figure_is_convex(const Figure *figure) {
  for (int i = 0; i < figure->count; i++)
    if (turn(corner(figure, i), corner(figure, i + 1), corner(figure, i + 2)) * winding(figure) < 0)
      return false;
  return true;
}

static bool triangle_holds(const Piece *piece, Spot point) {
  const Spot *p = piece->points;

  return piece->count == 3 && turn(p[0], p[1], point) >= 0 && turn(p[1], p[2], point) >= 0 &&
         turn(p[2], p[0], point) >= 0;
}

/* Cuts off ears, each clockwise. Returns how many pieces there are. */
static int cut_up(const Figure *figure, Piece *pieces) {
  Figure rest = *figure;
  int count = 0;
  bool clockwise = winding(figure) > 0;

  if (figure->count < 3) {
    pieces[0] = (Piece){figure->count, {figure->points[0], figure->points[1]}};
    return 1;
  }
  for (int i = 0; rest.count > 2; i++) {
    Piece ear = {3,
                 {corner(&rest, clockwise ? i : i + 2), corner(&rest, i + 1),
                  corner(&rest, clockwise ? i + 2 : i)}};
    gint64 area = turn(ear.points[0], ear.points[1], ear.points[2]);
    bool is_ear = area >= 0;

    for (int j = 3; j < rest.count && area > 0; j++)
      is_ear = is_ear && !triangle_holds(&ear, corner(&rest, i + j));
    if (!is_ear)
      continue;
    if (area > 0)
      pieces[count++] = ear;
    for (int j = (i + 1) % rest.count; j + 1 < rest.count; j++)
      rest.points[j] = rest.points[j + 1];
    rest.count--;
  }
  return count;
}

static bool pieces_meet(const Piece *a, const Piece *b) {
  for (int i = 0; i < a->count; i++)
    for (int j = 0; j < b->count; j++)
      if (segments_meet(a->points[i], a->points[(i + 1) % a->count], b->points[j],
                        b->points[(j + 1) % b->count]))
        return true;
  return triangle_holds(a, b->points[0]) || triangle_holds(b, a->points[0]);
}

static bool a_side_keeps_out(const Piece *a, const Piece *b) {
  for (int i = 0; i < 3; i++) {
    int within = 0;

    for (int j = 0; j < 3; j++)
      within += turn(a->points[i], a->points[(i + 1) % 3], b->points[j]) > 0;
    if (within == 0)
      return true;
  }
  return false;
}

static Fraction segment_distance(Spot a, Spot b, Spot point) {
  if (dot(a, b, point) <= 0)
    return (Fraction){dot(a, point, point), 1};
  if (dot(b, a, point) <= 0)
    return (Fraction){dot(b, point, point), 1};
  return (Fraction){turn(a, b, point) * turn(a, b, point), dot(a, b, b)};
}

/* Compares each corner of `a` with each edge of `b`. Lowers `*gap`, and returns the closest
 * relation. */
static HitloomRelation reach(const Figure *a, const Figure *b, double *gap) {
  gint64 radius = a->radius + b->radius;
  HitloomRelation relation = HITLOOM_APART;

  for (int i = 0; i < a->count; i++)
    for (int j = 0; j < b->count; j++) {
      Fraction distance = segment_distance(corner(b, j), corner(b, j + 1), a->points[i]);

      relation = MAX(relation, 1 + sign(radius * radius * distance.under - distance.over));
      *gap = fmin(*gap, sqrt((double)distance.over / (double)distance.under) - (double)radius);
    }
  return relation;
}

HitloomRelation figure_relate(const Figure *a, const Figure *b) {
  Piece of_a[FIGURE_MAX_POINTS];
  Piece of_b[FIGURE_MAX_POINTS];
  int count_a = cut_up(a, of_a);
  int count_b = cut_up(b, of_b);
  double gap = INFINITY;
  HitloomRelation a_to_b = reach(a, b, &gap);
  HitloomRelation b_to_a = reach(b, a, &gap);
  HitloomRelation outlines = MAX(a_to_b, b_to_a);

  for (int i = 0; i < count_a; i++)
    for (int j = 0; j < count_b; j++) {
      if (!pieces_meet(&of_a[i], &of_b[j]))
        continue;
      if (a->radius + b->radius > 0 || outlines == HITLOOM_APART)
        return HITLOOM_OVERLAPPING;
      if (of_a[i].count == 3 && of_b[j].count == 3 && !a_side_keeps_out(&of_a[i], &of_b[j]) &&
          !a_side_keeps_out(&of_b[j], &of_a[i]))
        return HITLOOM_OVERLAPPING;
    }
  return outlines;
}

double figure_gap(const Figure *a, const Figure *b) {
  double gap = INFINITY;

  reach(a, b, &gap);
  reach(b, a, &gap);
  return gap / 4;
}

/* How far B must move along x, y to be wholly past A. */
static double clearance(const Figure *a, const Figure *b, gint64 x, gint64 y) {
  gint64 most = G_MININT64;

  for (int i = 0; i < a->count; i++)
    for (int j = 0; j < b->count; j++)
      most =
          MAX(most, (a->points[i].x - b->points[j].x) * x + (a->points[i].y - b->points[j].y) * y);
  return (double)most / hypot((double)x, (double)y) + (double)(a->radius + b->radius);
}

/* The best way is along, or square to, a line through two of the points. */
double figure_hull_depth(const Figure *a, const Figure *b) {
  double depth = clearance(a, b, 1, 0);

  for (int i = 0; i < a->count + b->count; i++)
    for (int j = 0; j < a->count + b->count; j++) {
      Spot from = i < a->count ? a->points[i] : b->points[i - a->count];
      Spot to = j < a->count ? a->points[j] : b->points[j - a->count];

      if (dot(from, to, to) > 0)
        depth = fmin(depth, fmin(clearance(a, b, to.x - from.x, to.y - from.y),
                                 clearance(a, b, from.y - to.y, to.x - from.x)));
    }
  return depth / 4;
}
