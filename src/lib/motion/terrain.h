/* terrain.h: a sprite that is about to move, and all that can block it. */
#ifndef HITLOOM_TERRAIN_H
#define HITLOOM_TERRAIN_H

#include "tiles.h"

typedef struct {
  const HitloomSprite *sprite;
  HitloomMove move;
  HitloomTileMap map; /* with no columns when there is none */
  HitloomTest solid_test;
  Body against_tiles, against_solids;
  bool has_shapes;
  HitloomRect box; /* around both bodies, measured from the sprite's position */
  double slack;    /* in pixels: an overlap this slight is rounding */
} Terrain;

/* Checks all that hitloom_move() is given. */
HitloomStatus hitloom_terrain_init(Terrain *terrain, const HitloomSprite *sprite,
                                   const HitloomMove *move);

/* Goes through the pairs of a shape of the sprite and a solid shape near its path. */
typedef struct Survey Survey;
struct Survey {
  HitloomVec2 position, move;
  /* `hit` says what `theirs` belongs to. */
  void (*visit)(Survey *survey, const Limb *ours, const Limb *theirs, const HitloomMoveHit *hit);
  void *user;
  double until; /* the time after which nothing matters; `visit` lowers it, below 0 to stop */
};

/* A pair may come more than once. */
void hitloom_terrain_survey(const Terrain *terrain, Survey *survey);

/* The deepest overlap with the sprite at `position`; its depth is 0 when there is none. */
HitloomMeasure hitloom_terrain_deepest(const Terrain *terrain, HitloomVec2 position);

/* Whether no overlap there is deeper than rounding. */
bool hitloom_terrain_is_clear(const Terrain *terrain, HitloomVec2 position);

/* Takes out the rounding from a position that should be a whole or simple fraction of a pixel. */
HitloomVec2 hitloom_terrain_snap(const Terrain *terrain, HitloomVec2 position);

#endif
