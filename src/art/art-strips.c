#include "art/art-strips.h"

/* The least share of strips, up to the last with art, that hold some. Halving a true cell whose
 * art keeps to one side gives at most two in three. */
#define MIN_FILLED 0.7

/* Multiples of the true pitch repeat about as well as it does, so a finer pitch wins when its
 * likeness is at least this share of a coarser one's. */
#define FINER_LIKENESS 0.75

/* The share of gutters that art may spill into, along a run of at least so many cells. */
#define MAX_STRAY (2.0 / 3)
#define MIN_STRAY_RUN 16

static gboolean borders_are_clear(const ArtProfile *profile, ArtGutters gutters) {
  return gutters.margin + gutters.tail < profile->length &&
         art_profile_sum(profile, 0, gutters.margin) == 0 &&
         art_profile_sum(profile, profile->length - gutters.tail, gutters.tail) == 0;
}

/* Of the gutters that follow a strip with art, the share that hold art themselves. */
static double measure_stray(const ArtProfile *profile, ArtGutters gutters, int cell, int count) {
  int checked = 0, soiled = 0;

  for (int i = 0; i < count - 1; i++) {
    int start = gutters.margin + i * (cell + gutters.spacing);

    checked += art_profile_sum(profile, start, cell + gutters.spacing) > 0;
    soiled += art_profile_sum(profile, start + cell, gutters.spacing) > 0;
  }
  return (double)soiled / MAX(checked, 1);
}

/* The share of all joins that a cut before `line` severs. Dithered art has no joins, and
 * loses the line itself. */
static double severed_at(const ArtProfile *profile, int line) {
  if (profile->joined == 0)
    return (double)profile->lines[line].art / art_profile_sum(profile, 0, profile->length);
  return (double)profile->lines[line].joined / profile->joined;
}

ArtStrips art_strips_measure(const ArtProfile *profile, ArtGutters gutters, int cell, int count) {
  ArtStrips strips = {cell, count, .pitch = cell + gutters.spacing};
  double severed = 0, rims[2] = {0};

  for (int i = 0; i < count; i++) {
    int start = gutters.margin + i * strips.pitch;
    guint32 ends[2] = {profile->lines[start].art, profile->lines[start + cell - 1].art};

    if (art_profile_sum(profile, start, cell) == 0)
      continue;
    strips.filled++;
    strips.used = i + 1;
    severed += i > 0 && gutters.spacing == 0 ? severed_at(profile, start) : 0;
    for (int side = 0; side < 2; side++) {
      strips.reach[side] += ends[side] > 0;
      rims[side] += ends[side];
    }
  }

  double line = (double)art_profile_sum(profile, 0, profile->length) / strips.filled / cell;

  strips.severed = severed / MAX(strips.filled - 1, 1) * strips.filled * cell;
  strips.rim = MIN(rims[0], rims[1]) / strips.filled / line;
  strips.reach[0] /= strips.filled;
  strips.reach[1] /= strips.filled;
  strips.likeness = count > 1 ? art_profile_likeness(profile, strips.pitch) : 0;
  return strips;
}

static gboolean mostly_filled(const ArtStrips *strips) {
  return strips->filled > 1 && strips->filled >= MIN_FILLED * strips->used;
}

/* A sprite may sway within its cell, and a lone pair has no others to average that out. */
static double likeness_of_pair(const ArtProfile *profile, const ArtStrips *strips) {
  double best = 0;

  for (int sway = -strips->cell / 8; sway <= strips->cell / 8; sway++)
    best = MAX(best, art_profile_likeness(profile, strips->pitch + sway));
  return best;
}

gboolean art_strips_stand_apart(const ArtProfile *profile, const ArtStrips *strips) {
  if (!mostly_filled(strips) || strips->severed > ART_SEVERED_WHEN_APART)
    return FALSE;
  if (strips->severed > ART_SEVERED_NOTHING)
    return strips->likeness >= 0.65;
  if (strips->filled == 2)
    return likeness_of_pair(profile, strips) >= 0.6;
  return strips->likeness >= (strips->filled == 3 ? 0.45 : 0.3);
}

gboolean art_strips_resemble(const ArtProfile *profile, const ArtStrips *strips) {
  if (!mostly_filled(strips) || strips->severed > ART_SEVERED_WHEN_TOUCHING)
    return FALSE;
  return strips->likeness >= ART_CLOSE_LIKENESS ||
         (strips->severed <= ART_SEVERED_WHEN_APART &&
          art_profile_shape_likeness(profile, strips->cell) >= 0.6);
}

ArtStrips art_strips_divide(const ArtProfile *profile, ArtGutters gutters, ArtStripsTest suit) {
  int room = profile->length - gutters.margin - gutters.tail + gutters.spacing;
  ArtStrips best = {0};
  double best_likeness = 0;

  if (!borders_are_clear(profile, gutters))
    return best;
  for (int count = 1; count == 1 || room / count - gutters.spacing >= ART_MIN_CELL; count++) {
    if (room % count != 0)
      continue;

    int cell = room / count - gutters.spacing;
    double stray = measure_stray(profile, gutters, cell, count);

    if (stray > (count >= MIN_STRAY_RUN ? MAX_STRAY : 0))
      continue;

    ArtStrips strips = art_strips_measure(profile, gutters, cell, count);
    /* Soiled gutters may be the middles of the coarser cells. */
    double needed = stray > 0 ? best_likeness : FINER_LIKENESS * best_likeness;

    if (count == 1 || (strips.likeness >= needed && suit(profile, &strips))) {
      best = strips;
      best.stray = stray;
      best_likeness = MAX(best_likeness, strips.likeness);
    }
  }
  return best;
}
