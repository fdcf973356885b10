/* Chipmunk's two spatial indexes. Boxes that stand still go in a static index, as in a cpSpace,
 * and their pairs with each other are found once, off the clock. */
#include "bench/world/swarm.h"

#include <chipmunk/chipmunk.h>

/* The tree stretches a leaf by a tenth of its velocity; this makes that four ticks. */
#define LOOK_AHEAD 40

typedef struct {
  cpBB box;
  cpVect velocity;
} Body;

typedef struct {
  const Swarm *swarm;
  Body *bodies;
  cpSpatialIndex *moving, *still;
  SwarmPairs pairs, still_pairs;
} Chipmunk;

static cpBB body_box(void *body) {
  return ((Body *)body)->box;
}

static cpVect body_velocity(void *body) {
  return cpvmult(((Body *)body)->velocity, LOOK_AHEAD);
}

static cpBB box_at(HitloomVec2 position, HitloomVec2 size) {
  return cpBBNew(position.x, position.y, position.x + size.x, position.y + size.y);
}

static cpCollisionID note_pair(void *one, void *other, cpCollisionID id, void *state) {
  Chipmunk *chipmunk = state;
  const Body *a = one;
  const Body *b = other;

  if ((a->box.l < b->box.r) & (b->box.l < a->box.r) & (a->box.b < b->box.t) & (b->box.b < a->box.t))
    swarm_pairs_add(&chipmunk->pairs, swarm_pair(a - chipmunk->bodies, b - chipmunk->bodies));
  return id;
}

static cpCollisionID note_pair_once(void *one, void *other, cpCollisionID id, void *state) {
  return one < other ? note_pair(one, other, id, state) : id;
}

static void tick_chipmunk(gpointer state, const HitloomVec2 *positions) {
  Chipmunk *chipmunk = state;

  for (int i = 0; i < chipmunk->swarm->moving; i++) {
    Body *body = &chipmunk->bodies[i];

    body->velocity = cpv(positions[i].x - body->box.l, positions[i].y - body->box.b);
    body->box = box_at(positions[i], chipmunk->swarm->sizes[i]);
  }
  chipmunk->pairs.count = 0;
  cpSpatialIndexReindexQuery(chipmunk->moving, note_pair, chipmunk);
}

static void list_chipmunk(gpointer state, SwarmPairs *pairs) {
  swarm_pairs_add_all(pairs, &((Chipmunk *)state)->pairs);
  swarm_pairs_add_all(pairs, &((Chipmunk *)state)->still_pairs);
}

static void free_chipmunk(gpointer state) {
  Chipmunk *chipmunk = state;

  cpSpatialIndexFree(chipmunk->moving);
  cpSpatialIndexFree(chipmunk->still);
  g_free(chipmunk->pairs.items);
  g_free(chipmunk->still_pairs.items);
  g_free(chipmunk->bodies);
  g_free(chipmunk);
}

/* Takes both indexes, and fills them. */
static Racer make_racer(const Swarm *swarm, cpSpatialIndex *moving, cpSpatialIndex *still) {
  Chipmunk *chipmunk = g_new(Chipmunk, 1);
  Body *bodies = g_new0(Body, swarm->count);

  *chipmunk = (Chipmunk){swarm, bodies, moving, still};
  for (int i = 0; i < swarm->count; i++) {
    bodies[i] = (Body){box_at(swarm->positions[i], swarm->sizes[i]),
                       cpv(swarm->velocities[i].x, swarm->velocities[i].y)};
    cpSpatialIndexInsert(i < swarm->moving ? moving : still, &bodies[i], i);
  }
  for (int i = swarm->moving; i < swarm->count; i++)
    cpSpatialIndexQuery(still, &bodies[i], bodies[i].box, note_pair_once, chipmunk);
  swarm_pairs_add_all(&chipmunk->still_pairs, &chipmunk->pairs);
  return (Racer){"cpBBTree", chipmunk, tick_chipmunk, list_chipmunk, free_chipmunk};
}

Racer racer_chipmunk_tree(const Swarm *swarm) {
  cpSpatialIndex *still = cpBBTreeNew(body_box, NULL);
  cpSpatialIndex *moving = cpBBTreeNew(body_box, still);

  cpBBTreeSetVelocityFunc(moving, body_velocity);

  Racer racer = make_racer(swarm, moving, still);

  cpBBTreeOptimize(still);
  cpBBTreeOptimize(moving);
  return racer;
}

Racer racer_chipmunk_hash(const Swarm *swarm, int cell_pixels, int cells_per_box) {
  int still_cells = cells_per_box * (swarm->count - swarm->moving);
  cpSpatialIndex *still = cpSpaceHashNew(cell_pixels, still_cells, body_box, NULL);
  cpSpatialIndex *moving =
      cpSpaceHashNew(cell_pixels, cells_per_box * swarm->moving, body_box, still);
  Racer racer = make_racer(swarm, moving, still);

  g_snprintf(racer.name, sizeof racer.name, "cpSpaceHash, %d px, %d cells a box", cell_pixels,
             cells_per_box);
  return racer;
}
