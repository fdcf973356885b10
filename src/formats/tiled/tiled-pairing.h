/* tiled-pairing.h: which of a tile's objects stands for which of its frame's boxes. */
#pragma once

#include "formats/tiled/tiled-objects.h"

typedef enum {
  TILED_FIT_SAME,
  TILED_FIT_RENAMED, /* the same shapes, of another part */
  TILED_FIT_MOVED,
  TILED_FIT_RESHAPED /* only the part is the same */
} TiledFit;

typedef struct {
  TiledObject object;
  xmlNode *element;
  gboolean ours; /* the export may change or remove it */
  guint boxes;   /* how many it stands for: 0 for none, and several for a line */
  TiledFit fit;
  HitloomVec2 move;
} TiledPair;

/* Fills `paired`, which begins as NULLs, with the TiledPair of each box; one that has none is new.
 * The closest fits are taken first. */
void tiled_pair_boxes(GArray *pairs, const GPtrArray *boxes, TiledPair **paired);
