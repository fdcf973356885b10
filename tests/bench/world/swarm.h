/* swarm.h: moving boxes, and the libraries that race to list those that overlap. */
#pragma once

#include <glib.h>
#include <hitloom.h>

G_BEGIN_DECLS

typedef struct {
  int count;
  int least_side, greatest_side; /* pixels */
  int clumps;
  int moving_percent;
} SwarmPlan;

/* Top-left corners are on quarter pixels, which floats and doubles alike hold exactly. */
typedef struct {
  int count;
  int moving; /* the first so many; the rest stand still */
  HitloomVec2 *sizes, *positions, *velocities;
  HitloomVec2 *homes; /* the corner of the square that each stays in */
  double home_side;
} Swarm;

/* The same boxes on every run. They cover a quarter of each clump's square. */
Swarm *swarm_new(SwarmPlan plan);
void swarm_free(Swarm *swarm);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Swarm, swarm_free)

void swarm_advance(Swarm *swarm);

/* Two boxes by number, whichever comes first. */
static inline guint64 swarm_pair(guint64 a, guint64 b) {
  return MIN(a, b) << 32 | MAX(a, b);
}

/* A list of swarm_pair() values that grows, without a call for each. */
typedef struct {
  guint64 *items;
  gsize count, capacity;
} SwarmPairs;

void swarm_pairs_grow(SwarmPairs *pairs);

static inline void swarm_pairs_add(SwarmPairs *pairs, guint64 pair) {
  if (pairs->count == pairs->capacity)
    swarm_pairs_grow(pairs);
  pairs->items[pairs->count++] = pair;
}

void swarm_pairs_add_all(SwarmPairs *pairs, const SwarmPairs *more);

/* One library, in one setting. Only `tick` is timed. */
typedef struct {
  char name[40];
  gpointer state;
  /* Takes the new positions of the boxes that move, and finds the pairs that overlap. */
  void (*tick)(gpointer state, const HitloomVec2 *positions);
  /* Appends the last tick's pairs. */
  void (*list)(gpointer state, SwarmPairs *pairs);
  GDestroyNotify destroy;
} Racer;

/* Each borrows `swarm`, and starts from where its boxes are now. */
Racer racer_hitloom(const Swarm *swarm);
Racer racer_chipmunk_tree(const Swarm *swarm);
Racer racer_chipmunk_hash(const Swarm *swarm, int cell_pixels, int cells_per_box);
Racer racer_box2d(const Swarm *swarm, int pixels_per_metre);

G_END_DECLS
