/* level.h: tile maps from text, and a cast of sprites to move in them. */
#pragma once

#include "lib/fixture.h"

#include <math.h>

#define VEC(x, y) ((HitloomVec2){(x), (y)})

#define assert_vec(vec, want_x, want_y)     \
  G_STMT_START {                            \
    HitloomVec2 got = (vec);                \
    g_assert_cmpfloat(got.x, ==, (want_x)); \
    g_assert_cmpfloat(got.y, ==, (want_y)); \
  }                                         \
  G_STMT_END

#define assert_near(vec, want_x, want_y)                   \
  G_STMT_START {                                           \
    HitloomVec2 got = (vec);                               \
    g_assert_cmpfloat_with_epsilon(got.x, (want_x), 1e-4); \
    g_assert_cmpfloat_with_epsilon(got.y, (want_y), 1e-4); \
  }                                                        \
  G_STMT_END

enum {
  TILE_SQUARE = 1,
  TILE_SLOPE,
  TILE_WATER,
  TILE_STUD,
  TILE_COUNT
};

typedef struct {
  HitloomTileMap map;
  uint32_t *cells;
  HitloomTile tiles[TILE_COUNT];
  HitloomSheet *cast;
} Level;

/* Tiles of 16 px, in rows that are split by spaces: # is a square, / and \ are slopes, ~ is not
 * solid, and o is a rect [1, 2, 3, 4]. */
Level *level_new(const char *rows);
void level_free(Level *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Level, level_free)

/* Frames whose origin is under their feet: "box" (8 by 12), "crate" (16 by 16), "odd", "ball"
 * (radius 4), "pill", "arch", "dot", and "boxer", which is a "box" of kind push with a fist. */
HitloomSprite level_sprite(const Level *level, const char *frame, double x, double y);

/* Moves the sprite itself. */
HitloomMoveResult level_move(const Level *level, HitloomSprite *sprite, HitloomVec2 velocity,
                             HitloomResponse response);

/* The deepest overlap with a tile; 0 for none. */
double level_depth(const Level *level, const HitloomSprite *sprite);
