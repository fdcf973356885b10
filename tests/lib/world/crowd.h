/* crowd.h: a world that changes at random, beside a plain record of what it should hold. */
#pragma once

#include "lib/fixture.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HitloomWorld, hitloom_world_free)

enum {
  CROWD_SLOTS = 120
};

typedef struct {
  HitloomHandle handle; /* 0 when the slot is free */
  HitloomMemberDesc desc;
} Person;

typedef struct {
  HitloomWorld *world;
  const HitloomSheet *sheet;
  const HitloomRules *rules;
  GRand *random;
  HitloomRect field; /* where sprites are put */
  Person people[CROWD_SLOTS];
  int ticks;      /* how often it has been stirred */
  GArray *events; /* of the last step */
  int refusals;   /* calls that ran out of memory, and were made again */
} Crowd;

/* Frames with every type of shape and with none, all with masks, and one with no solid pixel. */
HitloomSheet *crowd_sheet(void);

/* Borrows `sheet` and `rules`. */
Crowd *crowd_new(const HitloomSheet *sheet, const HitloomRules *rules,
                 const HitloomOptions *options, HitloomRect field);
void crowd_free(Crowd *crowd);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Crowd, crowd_free)

/* A whole pixel of the field, or now and then a place between. */
HitloomVec2 crowd_place(Crowd *crowd);

/* Adds, removes, moves and changes sprites: most of them for two ticks, then a few for four, and
 * so on. */
void crowd_stir(Crowd *crowd);

/* Steps, and checks the events against every pair through hitloom_collide(). Returns a bit for
 * each phase that came up. */
unsigned crowd_step(Crowd *crowd);
