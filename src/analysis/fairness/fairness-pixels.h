/* fairness-pixels.h: the offsets at which two sprites' pixels coincide, and how many do. */
#pragma once

#include "analysis/fairness/fairness-bits.h"

/* Solid pixels in the world, with their sprite at 0, 0. */
typedef struct {
  HitloomMask *mask;
  int x, y; /* where the mask's pixel 0, 0 is */
} FairnessArt;

void fairness_art_clear(FairnessArt *art);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FairnessArt, fairness_art_clear)

/* In the world. */
HitloomArea fairness_art_bounds(const FairnessArt *art);

/* Those of the art's pixels that are in `kept`, whose area is the art's bounds. */
FairnessArt fairness_art_within(const FairnessArt *art, const FairnessBits *kept);

/* Adds the offsets at which the two share a pixel. The area holds them all. */
void fairness_meet_pixels(const FairnessArt *a, const FairnessArt *b, FairnessBits *hits);

/* Counts shared pixels, one row of offsets at a time. */
typedef struct FairnessCounter FairnessCounter;

/* `area` holds every pixel hit. */
FairnessCounter *fairness_counter_new(const FairnessArt *a, const FairnessArt *b, HitloomArea area);
void fairness_counter_free(FairnessCounter *counter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FairnessCounter, fairness_counter_free)

/* The count for each column of the area, until the next call. */
const gint32 *fairness_counter_row(FairnessCounter *counter, int y);
