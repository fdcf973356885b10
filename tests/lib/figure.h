/* figure.h: random shapes on whole quarter pixels, and slow references for how two of them
 * lie. The references share no code with the library, and work another way: they cut polygons
 * into triangles, and count in integers. */
#pragma once

#include "lib/fixture.h"

enum {
  FIGURE_MAX_POINTS = 10
};

/* In quarter pixels. */
typedef struct {
  gint64 x, y;
} Spot;

typedef struct {
  HitloomShapeType type;
  int count; /* a rect has four points, clockwise from its top-left */
  Spot points[FIGURE_MAX_POINTS];
  gint64 radius;
} Figure;

typedef struct {
  Figure a, b;
} FigurePair;

/* Two figures of up to 1,024 px on one coarse lattice, which may be slanted. Shared edges,
 * straight corners, tangents and twins are common, as is missing one by a quarter pixel. */
FigurePair figure_random_pair(GRand *random);

/* A polygon on a small grid, which may cross or touch itself. */
Figure figure_random_outline(GRand *random);

void figure_move(Figure *figure, Spot by);

/* A polygon points into `corners`. */
HitloomShape figure_shape(const Figure *figure, HitloomVec2 corners[FIGURE_MAX_POINTS]);

bool figure_is_simple(const Figure *polygon);
bool figure_is_convex(const Figure *figure);
HitloomRelation figure_relate(const Figure *a, const Figure *b);

/* In pixels, of figures that are apart. */
double figure_gap(const Figure *a, const Figure *b);

/* In pixels: the shortest move that parts the convex hulls of figures that overlap. */
double figure_hull_depth(const Figure *a, const Figure *b);

/* Fails the test, and prints the pair, unless `claim` holds. */
#define assert_of_pair(pair, claim) ((claim) ? (void)0 : figure_fail((pair), G_STRLOC ": " #claim))
G_NORETURN void figure_fail(const FigurePair *pair, const char *claim);
