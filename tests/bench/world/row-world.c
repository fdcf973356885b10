/* A tick of a world, against the fastest setting of the fastest peer. */
#include "bench/world/row-world.h"

#include "base/base-text.h"
#include "bench/world/swarm.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
  MAX_RUNNERS = 13,
  TINY_BOXES = 400,
  TICKS_A_ROUND = 10,
  HEATS = 2,       /* rounds that every peer runs; after them, those far behind drop out */
  WARM_ROUNDS = 8, /* not counted: until boxes outgrow its margins, Box2D has no tree to mend */
  FULL_ROUNDS = 30,
  LARGE_ROUNDS = 6,
  LARGE_BOXES = 100000
};

#define FAR_BEHIND 1.5

static const SwarmPlan PLANS[] = {
    [BENCH_WORLD_1K] = {1000, 16, 48, 1, 100},
    [BENCH_WORLD_10K] = {10000, 16, 48, 1, 100},
    [BENCH_WORLD_100K] = {100000, 16, 48, 1, 100},
    [BENCH_WORLD_MIXED] = {10000, 8, 256, 1, 100},
    [BENCH_WORLD_CLUSTERED] = {10000, 16, 48, 16, 100},
    [BENCH_WORLD_STATIC] = {10000, 16, 48, 1, 10},
};

typedef struct {
  Racer racer;
  const HitloomVec2 *script; /* a round's positions, tick after tick */
  gsize moving;
  double best; /* seconds a tick */
  gboolean dropped;
} Runner;

static gboolean wants_box2d(const BenchRow *row) {
  return row->variant >= BENCH_WORLD_MIXED;
}

static const char *missing_peer(const BenchRow *row) {
  if (!HAVE_CHIPMUNK)
    return "needs libchipmunk-dev";
  return wants_box2d(row) && !HAVE_BOX2D ? "needs libbox2d-dev and a C++ compiler" : NULL;
}

/* Ours comes first. Returns how many there are. */
static int enter_racers(const BenchRow *row, const Swarm *swarm, Runner *runners) {
  int count = 0;

  runners[count++].racer = racer_hitloom(swarm);
#if HAVE_CHIPMUNK
  runners[count++].racer = racer_chipmunk_tree(swarm);
  for (int cell = 32; cell <= 128; cell *= 2) {
    runners[count++].racer = racer_chipmunk_hash(swarm, cell, 2);
    runners[count++].racer = racer_chipmunk_hash(swarm, cell, 10);
  }
#endif
#if HAVE_BOX2D
  for (int scale = 64; scale <= 1024 && wants_box2d(row); scale *= 2)
    runners[count++].racer = racer_box2d(swarm, scale);
#endif
  return count;
}

static void run_round(gpointer data) {
  const Runner *runner = data;

  for (gsize tick = 0; tick < TICKS_A_ROUND; tick++)
    runner->racer.tick(runner->racer.state, runner->script + tick * runner->moving);
}

static int compare_pairs(const void *one, const void *other) {
  guint64 a = *(const guint64 *)one;
  guint64 b = *(const guint64 *)other;

  return (a > b) - (a < b);
}

static SwarmPairs sorted_pairs(const Racer *racer) {
  SwarmPairs pairs = {NULL};

  swarm_pairs_grow(&pairs);
  racer->list(racer->state, &pairs);
  qsort(pairs.items, pairs.count, sizeof *pairs.items, compare_pairs);
  return pairs;
}

static gboolean check_pairs(const Runner *runners, int count, gsize *pair_count, GError **error) {
  SwarmPairs ours = sorted_pairs(&runners[0].racer);
  gboolean same = TRUE;

  for (int i = 1; i < count && same; i++) {
    if (runners[i].dropped)
      continue;

    SwarmPairs theirs = sorted_pairs(&runners[i].racer);

    same = ours.count > 0 && theirs.count == ours.count &&
           memcmp(ours.items, theirs.items, ours.count * sizeof *ours.items) == 0;
    if (!same)
      g_set_error(error, BASE_ERROR, BASE_ERROR_FAILED, "our %zu pairs are not the %zu of %s",
                  ours.count, theirs.count, runners[i].racer.name);
    g_free(theirs.items);
  }
  *pair_count = ours.count;
  g_free(ours.items);
  return same;
}

static const Runner *fastest_peer(const Runner *runners, int count) {
  const Runner *fastest = &runners[1];

  for (int i = 2; i < count; i++)
    if (runners[i].best < fastest->best)
      fastest = &runners[i];
  return fastest;
}

/* Rounds below zero are for warming up. */
static void race_round(Swarm *swarm, Runner *runners, int count, int round) {
  gsize moving = swarm->moving;
  g_autofree HitloomVec2 *script = g_new(HitloomVec2, TICKS_A_ROUND * moving);
  double to_beat = round >= HEATS ? FAR_BEHIND * fastest_peer(runners, count)->best : INFINITY;

  for (gsize tick = 0; tick < TICKS_A_ROUND; tick++) {
    swarm_advance(swarm);
    memcpy(script + tick * moving, swarm->positions, moving * sizeof *script);
  }
  for (Runner *runner = runners; runner < runners + count; runner++) {
    runner->dropped |= runner != runners && runner->best > to_beat;
    if (runner->dropped)
      continue;
    runner->script = script;
    runner->moving = moving;

    double seconds = bench_time((BenchJob){run_round, runner}) / TICKS_A_ROUND;

    runner->best = round <= 0 ? seconds : fmin(runner->best, seconds);
  }
}

gboolean bench_world(const BenchRow *row, BenchSize size, BenchResult *result, GError **error) {
  SwarmPlan plan = PLANS[row->variant];
  int rounds = plan.count >= LARGE_BOXES ? LARGE_ROUNDS : FULL_ROUNDS;

  result->skipped = missing_peer(row);
  if (result->skipped != NULL)
    return TRUE;
  if (size == BENCH_TINY) {
    plan.count = TINY_BOXES + plan.count / 100;
    rounds = HEATS;
  }

  g_autoptr(Swarm) swarm = swarm_new(plan);
  Runner runners[MAX_RUNNERS] = {0};
  int count = enter_racers(row, swarm, runners);
  gboolean right = TRUE;
  gsize pairs = 0;

  for (int round = size == BENCH_FULL && wants_box2d(row) ? -WARM_ROUNDS : 0;
       round < rounds && right; round++) {
    race_round(swarm, runners, count, round);
    right = check_pairs(runners, count, &pairs, error);
  }

  const Runner *peer = fastest_peer(runners, count);

  result->times = (BenchTimes){runners[0].best, peer->best};
  g_snprintf(result->note, sizeof result->note, "%zu pairs; the fastest peer is %s", pairs,
             peer->racer.name);
  for (int i = 0; i < count; i++)
    runners[i].racer.destroy(runners[i].racer.state);
  return right;
}
