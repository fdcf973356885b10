/* art-strips.h: cutting one axis of a picture into equal strips, and judging how well they
 * suit the art. Private to this folder. */
#pragma once

#include "art/art-profile.h"

#define ART_MIN_CELL 8 /* px; anything finer is taken for texture */

/* The most that cuts may sever, as a share of what a cut through the art does on average. */
#define ART_SEVERED_NOTHING 0.02
#define ART_SEVERED_WHEN_APART 0.2
#define ART_SEVERED_WHEN_TOUCHING 0.8
#define ART_SEVERED_WHEN_PACKED 0.88

/* The likeness that makes up for cuts that sever much. */
#define ART_CLOSE_LIKENESS 0.8

/* Clear lines before the first cell, between cells, and after the last. */
typedef struct {
  int margin, spacing, tail;
} ArtGutters;

/* One axis cut into equal strips, and how well that suits the art. */
typedef struct {
  int cell, count; /* both zero: the gutters do not suit this axis */
  int filled;      /* strips with art */
  int used;        /* strips up to the last with art */
  int pitch;       /* a cell and its spacing */
  double severed;  /* see ART_SEVERED_NOTHING */
  double likeness; /* see art_profile_likeness() */
  double stray;    /* the share of gutters that hold art */
  double reach[2]; /* the share of filled strips whose art reaches their first, and last, line */
  double rim;      /* art on the barer of those two lines, as a share of an average line */
} ArtStrips;

/* The picture has art, and `count` cells fill the axis exactly. */
ArtStrips art_strips_measure(const ArtProfile *profile, ArtGutters gutters, int cell, int count);

typedef gboolean (*ArtStripsTest)(const ArtProfile *profile, const ArtStrips *strips);

/* The fewer the cuts, the likelier that they miss the art by chance, and so the more alike the
 * strips must be: two unequal islands are one sprite. */
gboolean art_strips_stand_apart(const ArtProfile *profile, const ArtStrips *strips);

/* Weaker evidence, for strips without gutters: they touch, or they are unequal as they are when
 * a sheet's last line is short of frames. */
gboolean art_strips_resemble(const ArtProfile *profile, const ArtStrips *strips);

/* The finest strips that `suit` accepts, or else one strip. */
ArtStrips art_strips_divide(const ArtProfile *profile, ArtGutters gutters, ArtStripsTest suit);
