#include "bench/world/swarm.h"

#include <math.h>

enum {
  QUARTERS_A_TICK = 12,
  CLUMP_SPACING = 20, /* in sides of a clump */
  CLUMPS_A_ROW = 4
};

static double quarters(GRand *random, double least, double most) {
  return g_rand_int_range(random, (int)(4 * least), (int)(4 * most) + 1) / 4.0;
}

/* Over a wide range, each doubling is as common as the next, so small boxes are not rare. */
static double random_side(GRand *random, SwarmPlan plan) {
  if (plan.greatest_side < 4 * plan.least_side)
    return g_rand_int_range(random, plan.least_side, plan.greatest_side + 1);
  return round(exp(g_rand_double_range(random, log(plan.least_side), log(plan.greatest_side))));
}

static HitloomVec2 random_velocity(GRand *random) {
  const double fastest = QUARTERS_A_TICK / 4.0;
  double x = quarters(random, -fastest, fastest);

  return (HitloomVec2){x, quarters(random, -fastest, fastest)};
}

static void place_boxes(Swarm *swarm, int clumps, GRand *random) {
  double side = swarm->home_side;

  for (int clump = 0; clump < clumps; clump++) {
    int row = clump / CLUMPS_A_ROW;
    HitloomVec2 home = {clump % CLUMPS_A_ROW * CLUMP_SPACING * side, row * CLUMP_SPACING * side};

    home.x += quarters(random, 0, CLUMP_SPACING * side / 2);
    home.y += quarters(random, 0, CLUMP_SPACING * side / 2);
    for (int i = clump; i < swarm->count; i += clumps) {
      swarm->homes[i] = home;
      swarm->positions[i].x = home.x + quarters(random, 0, side);
      swarm->positions[i].y = home.y + quarters(random, 0, side);
    }
  }
}

Swarm *swarm_new(SwarmPlan plan) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  Swarm *swarm = g_new(Swarm, 1);
  double area = 0;

  *swarm = (Swarm){plan.count, plan.count * plan.moving_percent / 100};
  swarm->sizes = g_new0(HitloomVec2, plan.count);
  swarm->positions = g_new0(HitloomVec2, plan.count);
  swarm->velocities = g_new0(HitloomVec2, plan.count);
  swarm->homes = g_new0(HitloomVec2, plan.count);
  for (int i = 0; i < plan.count; i++) {
    swarm->sizes[i].x = random_side(random, plan);
    swarm->sizes[i].y = random_side(random, plan);
    area += swarm->sizes[i].x * swarm->sizes[i].y;
    if (i < swarm->moving)
      swarm->velocities[i] = random_velocity(random);
  }
  swarm->home_side = round(sqrt(4 * area / plan.clumps));
  place_boxes(swarm, plan.clumps, random);
  return swarm;
}

void swarm_free(Swarm *swarm) {
  g_free(swarm->sizes);
  g_free(swarm->positions);
  g_free(swarm->velocities);
  g_free(swarm->homes);
  g_free(swarm);
}

static void bounce_along(double *position, double *velocity, double home, double side) {
  if (*position + *velocity < home || *position + *velocity > home + side)
    *velocity = -*velocity;
  *position += *velocity;
}

void swarm_advance(Swarm *swarm) {
  for (int i = 0; i < swarm->moving; i++) {
    HitloomVec2 *position = &swarm->positions[i];

    bounce_along(&position->x, &swarm->velocities[i].x, swarm->homes[i].x, swarm->home_side);
    bounce_along(&position->y, &swarm->velocities[i].y, swarm->homes[i].y, swarm->home_side);
  }
}

void swarm_pairs_grow(SwarmPairs *pairs) {
  pairs->capacity = 2 * pairs->capacity + 1024;
  pairs->items = g_renew(guint64, pairs->items, pairs->capacity);
}

void swarm_pairs_add_all(SwarmPairs *pairs, const SwarmPairs *more) {
  for (gsize i = 0; i < more->count; i++)
    swarm_pairs_add(pairs, more->items[i]);
}
