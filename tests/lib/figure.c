/* figure.c: making figures. */
#include "lib/figure.h"

enum {
  LATTICE_CELLS = 6,
  LARGEST_SIDE = 4 * 1024
};

typedef struct {
  Spot across, down;
  int cell; /* no step is longer than this along an axis */
} Lattice;

static Lattice random_lattice(GRand *random) {
  int most = g_rand_boolean(random) ? 8 : LARGEST_SIDE / LATTICE_CELLS / 2;
  int cell = random_between(random, 1, 2 * most);
  Spot across = {random_between(random, 1, most), random_between(random, 0, most)};

  switch (random_between(random, 0, 3)) {
  case 0:
    return (Lattice){across, {-across.y, across.x}, most};
  case 1: /* steps of a whole length, so that round shapes can touch on a slant */
    cell = cell / 10 + 1;
    return (Lattice){{4L * cell, 3L * cell}, {-3L * cell, 4L * cell}, 5 * cell};
  default:
    return (Lattice){{cell, 0}, {0, cell}, cell};
  }
}

static Spot random_spot(GRand *random, const Lattice *lattice, int cells) {
  int across = random_between(random, 0, cells);
  int down = random_between(random, 0, cells);

  return (Spot){across * lattice->across.x + down * lattice->down.x,
                across * lattice->across.y + down * lattice->down.y};
}

static Figure random_outline(GRand *random, const Lattice *lattice, int count) {
  Figure figure = {HITLOOM_POLYGON, count, {random_spot(random, lattice, LATTICE_CELLS / 2)}};

  for (int i = 1; i < count; i++)
    figure.points[i] = random_spot(random, lattice, LATTICE_CELLS - 2);
  return figure;
}

static Figure random_rect(GRand *random, const Lattice *lattice) {
  Spot low = random_spot(random, lattice, 3);
  Spot high = {low.x + (gint64)lattice->cell * random_between(random, 1, 4),
               low.y + (gint64)lattice->cell * random_between(random, 1, 4)};

  return (Figure){HITLOOM_RECT, 4, {low, {high.x, low.y}, high, {low.x, high.y}}};
}

static Figure random_figure(GRand *random, const Lattice *lattice) {
  HitloomShapeType type = random_between(random, HITLOOM_RECT, HITLOOM_POINT + 3);
  int count = random_between(random, 3, 8);
  Figure figure;

  if (type == HITLOOM_RECT)
    return random_rect(random, lattice);
  if (type == HITLOOM_POLYGON || type > HITLOOM_POINT) {
    do
      figure = random_outline(random, lattice, count);
    while (!figure_is_simple(&figure));
    return figure;
  }
  figure = random_outline(random, lattice, type == HITLOOM_CAPSULE ? 2 : 1);
  figure.type = type;
  if (type != HITLOOM_POINT)
    figure.radius = (gint64)lattice->cell * random_between(random, 1, 3 - figure.count);
  return figure;
}

FigurePair figure_random_pair(GRand *random) {
  Lattice lattice = random_lattice(random);
  FigurePair pair;

  pair.a = random_figure(random, &lattice);
  pair.b = random_between(random, 0, 7) == 0 ? pair.a : random_figure(random, &lattice);
  figure_move(&pair.a, random_spot(random, &lattice, 2));
  figure_move(&pair.b, random_spot(random, &lattice, 2));
  if (random_between(random, 0, 3) == 0)
    figure_move(&pair.b, (Spot){random_between(random, -1, 1), random_between(random, -1, 1)});
  return pair;
}

Figure figure_random_outline(GRand *random) {
  return random_outline(random, &(Lattice){{4, 0}, {0, 4}, 4}, random_between(random, 3, 7));
}

void figure_move(Figure *figure, Spot by) {
  for (int i = 0; i < figure->count; i++)
    figure->points[i] = (Spot){figure->points[i].x + by.x, figure->points[i].y + by.y};
}

HitloomShape figure_shape(const Figure *figure, HitloomVec2 corners[FIGURE_MAX_POINTS]) {
  HitloomShape shape = {.type = figure->type};
  double radius = (double)figure->radius / 4;

  for (int i = 0; i < FIGURE_MAX_POINTS; i++)
    corners[i] = (HitloomVec2){(double)figure->points[i].x / 4, (double)figure->points[i].y / 4};
  if (figure->type == HITLOOM_RECT)
    shape.rect = (HitloomRect){corners[0].x, corners[0].y, corners[2].x - corners[0].x,
                               corners[2].y - corners[0].y};
  else if (figure->type == HITLOOM_CIRCLE)
    shape.circle = (HitloomCircle){corners[0], radius};
  else if (figure->type == HITLOOM_CAPSULE)
    shape.capsule = (HitloomCapsule){corners[0], corners[1], radius};
  else if (figure->type == HITLOOM_POLYGON)
    shape.polygon = (HitloomPolygon){corners, (size_t)figure->count};
  else
    shape.point = corners[0];
  return shape;
}

static void print_figure(const Figure *figure) {
  g_printerr("%s", hitloom_shape_type_name(figure->type));
  for (int i = 0; i < figure->count; i++)
    g_printerr(" %.2f,%.2f", (double)figure->points[i].x / 4, (double)figure->points[i].y / 4);
  g_printerr(", radius %.2f\n", (double)figure->radius / 4);
}

void figure_fail(const FigurePair *pair, const char *claim) {
  print_figure(&pair->a);
  print_figure(&pair->b);
  g_error("%s", claim);
}
