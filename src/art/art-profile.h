/* art-profile.h: a picture summed along each column and each row, which is all that grid
 * detection needs of it. Private to this folder. */
#pragma once

#include "base/base-picture.h"

/* One column or row. "Before" is the column to its left, or the row above. */
typedef struct {
  guint32 art;      /* summed alpha */
  guint32 joined;   /* summed alpha shared with the line before: what a cut there would sever */
  guint32 contrast; /* summed difference in colour and alpha from the line before */
} ArtLine;

typedef struct {
  int length;
  int art_start, art_end; /* the first line with art, and one past the last */
  ArtLine *lines;
  gint64 joined;      /* over all lines */
  gint64 *art_before; /* running totals; length + 1 of them */
  double *likeness;   /* art_profile_likeness() by pitch; negative until asked for */
} ArtProfile;

typedef struct {
  ArtProfile x, y; /* of the columns, and of the rows */
} ArtProfiles;

/* One pass over the pixels. */
ArtProfiles art_profiles_measure(const BasePicture *picture);
void art_profiles_clear(ArtProfiles *profiles);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ArtProfiles, art_profiles_clear)

/* The summed alpha of `count` lines from `start`. */
static inline gint64 art_profile_sum(const ArtProfile *profile, int start, int count) {
  return profile->art_before[start + count] - profile->art_before[start];
}

/* How well the art repeats every `pitch` lines, from 0 (not at all) to 1 (exactly). */
double art_profile_likeness(const ArtProfile *profile, int pitch);

/* The same for neighbouring strips of `cell` lines, each scaled to the same amount of art. */
double art_profile_shape_likeness(const ArtProfile *profile, int cell);
