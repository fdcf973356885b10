/* cast.h: the characters of the mask and fairness rows, as our masks and as pygame's. */
#pragma once

#include "bench/bench.h"
#include "bench/pygame.h"

enum {
  CAST_MOST = 30,
  CAST_NOISE = 0 /* in place of a side: 256×256, with 1% of the pixels solid */
};

/* All are cropped tight. */
typedef struct {
  Pygame pygame;
  int count;
  HitloomMask *ours[CAST_MOST];
  PygameMask *theirs[CAST_MOST];
  PygameMask *maps[CAST_MOST]; /* of each against its rival, after cast_convolve() */
} Cast;

/* Rescaled so that each one's longest side is `side`. Without pygame, marks the row skipped and
 * returns NULL. */
Cast *cast_new(BenchSize size, int side, BenchResult *result);
void cast_free(Cast *cast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cast, cast_free)

/* Each character is B once. */
static inline int cast_rival(const Cast *cast, int index) {
  return (index + 7) % cast->count;
}

/* A BenchJob for a Cast. Its first run also makes room for the maps. */
void cast_convolve(gpointer data);

/* Whether pygame found a hit with the rival at this offset. */
gboolean cast_map_get(const Cast *cast, int index, int x, int y);
