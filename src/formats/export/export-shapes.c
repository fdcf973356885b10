/* export-shapes.c: outlines and convex pieces, for targets with fewer kinds of shape. */
#include "formats/export/export.h"

#include <math.h>

enum {
  LEAST_HALF_TURN_SIDES = 4,
  MOST_HALF_TURN_SIDES = HITLOOM_MAX_CORNERS / 2 - 2
};

static GArray *corners_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(HitloomVec2));
}

static HitloomVec2 corner(const GArray *corners, guint index) {
  return g_array_index(corners, HitloomVec2, index % corners->len);
}

/* Above zero where a, b and c turn clockwise on the screen. */
static double turn(HitloomVec2 a, HitloomVec2 b, HitloomVec2 c) {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

static double turn_at(const GArray *corners, guint index) {
  return turn(corner(corners, index + corners->len - 1), corner(corners, index),
              corner(corners, index + 1));
}

static gboolean same_place(HitloomVec2 a, HitloomVec2 b) {
  return a.x == b.x && a.y == b.y;
}

static void add_capsule(GArray *corners, HitloomCapsule capsule, double tolerance) {
  double widest = 2 * acos(MAX(1 - tolerance / capsule.radius, 0));
  /* An even number puts a corner on each of the four extremes. */
  int sides = 2 * (int)ceil(CLAMP(G_PI / widest, LEAST_HALF_TURN_SIDES, MOST_HALF_TURN_SIDES) / 2);
  double heading = atan2(capsule.b.y - capsule.a.y, capsule.b.x - capsule.a.x);
  int last = same_place(capsule.a, capsule.b) ? sides - 1 : sides;

  for (int end = 0; end < 2; end++) {
    HitloomVec2 center = end == 0 ? capsule.b : capsule.a;

    for (int i = 0; i <= last; i++) {
      double angle = heading + G_PI * (end - 0.5 + (double)i / sides);
      /* Rounding hides the last digits, in which processors differ. */
      HitloomVec2 at = {round((center.x + capsule.radius * cos(angle)) * 1e4) / 1e4,
                        round((center.y + capsule.radius * sin(angle)) * 1e4) / 1e4};

      g_array_append_val(corners, at);
    }
  }
}

static void add_polygon(GArray *corners, HitloomPolygon polygon) {
  double area = 0;

  for (gsize i = 2; i < polygon.count; i++)
    area += turn(polygon.corners[0], polygon.corners[i - 1], polygon.corners[i]);
  for (gsize i = 0; i < polygon.count; i++)
    g_array_append_vals(corners,
                        &polygon.corners[area >= 0 ? i : (polygon.count - i) % polygon.count], 1);
}

static void add_rect(GArray *corners, HitloomRect rect) {
  HitloomVec2 four[] = {{rect.x, rect.y},
                        {rect.x + rect.w, rect.y},
                        {rect.x + rect.w, rect.y + rect.h},
                        {rect.x, rect.y + rect.h}};

  g_array_append_vals(corners, four, G_N_ELEMENTS(four));
}

GArray *export_outline(const HitloomShape *shape, double tolerance) {
  GArray *corners = corners_new();
  const HitloomCircle *circle = &shape->circle;

  switch (shape->type) {
  case HITLOOM_RECT:
    add_rect(corners, shape->rect);
    break;
  case HITLOOM_CIRCLE:
    add_capsule(corners, (HitloomCapsule){circle->center, circle->center, circle->radius},
                tolerance);
    break;
  case HITLOOM_CAPSULE:
    add_capsule(corners, shape->capsule, tolerance);
    break;
  case HITLOOM_POLYGON:
    add_polygon(corners, shape->polygon);
    break;
  default:
    g_array_append_vals(corners, &shape->point, 1);
  }
  return corners;
}

static void drop_straight_corners(GArray *corners) {
  for (guint i = corners->len; i-- > 0 && corners->len > 3;)
    if (turn_at(corners, i) == 0)
      g_array_remove_index(corners, i);
}

static gboolean is_convex(const GArray *corners) {
  for (guint i = 0; i < corners->len; i++)
    if (turn_at(corners, i) < 0)
      return FALSE;
  return TRUE;
}

/* Whether corners `first` to `first + count - 1` make a convex piece that holds no other corner,
 * not even on its new side. */
static gboolean can_cut_off(const GArray *rest, guint first, guint count) {
  HitloomVec2 start = corner(rest, first);
  HitloomVec2 end = corner(rest, first + count - 1);

  if (turn_at(rest, first + count - 2) <= 0 ||
      turn(corner(rest, first + count - 2), end, start) <= 0 ||
      turn(end, start, corner(rest, first + 1)) <= 0)
    return FALSE;
  for (guint i = count; i < rest->len; i++) {
    HitloomVec2 other = corner(rest, first + i);
    gboolean inside = turn(end, start, other) >= 0;

    for (guint side = 0; inside && side + 1 < count; side++)
      inside = turn(corner(rest, first + side), corner(rest, first + side + 1), other) >= 0;
    if (inside)
      return FALSE;
  }
  return TRUE;
}

/* How many corners from `first` on can go as one piece; under 3 for none. */
static guint longest_cut(const GArray *rest, guint first, guint max_corners) {
  guint count = 2;

  while (count < MIN(max_corners, rest->len - 1) && can_cut_off(rest, first, count + 1))
    count++;
  return count;
}

/* Clips the ear with the most corners. NULL when rounding has left none. */
static GArray *cut_off_piece(GArray *rest, guint max_corners) {
  guint first = 0, count = 2;

  for (guint i = 0; i < rest->len && count < max_corners; i++) {
    guint length = longest_cut(rest, i, max_corners);

    if (length > count) {
      first = i;
      count = length;
    }
  }
  if (count < 3)
    return NULL;

  GArray *piece = corners_new();
  g_autoptr(GArray) before = g_array_copy(rest);

  g_array_set_size(rest, 0);
  for (guint i = 0; i < before->len; i++) {
    HitloomVec2 at = corner(before, first + i);

    if (i < count)
      g_array_append_val(piece, at);
    if (i == 0 || i >= count - 1)
      g_array_append_val(rest, at);
  }
  return piece;
}

GPtrArray *export_convex_pieces(const GArray *outline, guint max_corners) {
  GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  GArray *rest = g_array_append_vals(corners_new(), outline->data, outline->len);

  drop_straight_corners(rest);
  while (rest->len > 3 && (rest->len > max_corners || !is_convex(rest))) {
    GArray *piece = cut_off_piece(rest, max_corners);

    if (piece == NULL)
      break;
    g_ptr_array_add(pieces, piece);
    drop_straight_corners(rest);
  }
  g_ptr_array_add(pieces, rest);
  return pieces;
}
