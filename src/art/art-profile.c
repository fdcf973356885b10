#include "art/art-profile.h"

#include <stdlib.h>

static ArtProfile profile_new(int length) {
  return (ArtProfile){.length = length,
                      .lines = g_new0(ArtLine, length),
                      .art_before = g_new0(gint64, length + 1),
                      .likeness = g_new(double, length)};
}

static void profile_finish(ArtProfile *profile) {
  for (int i = 0; i < profile->length; i++) {
    profile->art_before[i + 1] = profile->art_before[i] + profile->lines[i].art;
    profile->joined += profile->lines[i].joined;
    profile->likeness[i] = -1;
    if (profile->art_before[i + 1] == 0)
      profile->art_start = i + 1;
    if (profile->lines[i].art > 0)
      profile->art_end = i + 1;
  }
}

static void profile_clear(ArtProfile *profile) {
  g_free(profile->lines);
  g_free(profile->art_before);
  g_free(profile->likeness);
}

/* Colour counts as far as both pixels show it, so that of clear pixels not at all. */
static inline void compare_pixels(ArtLine *line, const guint8 *a, const guint8 *b) {
  int shared = MIN(a[3], b[3]);
  int color = abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]);

  line->joined += shared;
  line->contrast += abs(a[3] - b[3]) + (color * shared + 255) / 256;
}

ArtProfiles art_profiles_measure(const BasePicture *picture) {
  ArtProfiles profiles = {profile_new(picture->width), profile_new(picture->height)};
  int width = picture->width;

  for (int y = 0; y < picture->height; y++) {
    const guint8 *pixel = base_picture_at(picture, 0, y);
    const guint8 *above = base_picture_at(picture, 0, MAX(y - 1, 0));
    ArtLine row = {0};

    for (int x = 0; x < width; x++, pixel += 4, above += 4) {
      const guint8 *left = x > 0 ? pixel - 4 : pixel;

      if ((pixel[3] | left[3] | above[3]) == 0)
        continue;
      profiles.x.lines[x].art += pixel[3];
      row.art += pixel[3];
      if (x > 0)
        compare_pixels(&profiles.x.lines[x], pixel, left);
      if (y > 0)
        compare_pixels(&row, pixel, above);
    }
    profiles.y.lines[y] = row;
  }
  profile_finish(&profiles.x);
  profile_finish(&profiles.y);
  return profiles;
}

void art_profiles_clear(ArtProfiles *profiles) {
  profile_clear(&profiles->x);
  profile_clear(&profiles->y);
}

/* The weighted Jaccard index of the profile and its shifted self. Only the span of the art
 * counts, so empty cells at the end cost nothing. */
static double measure_likeness(const ArtProfile *profile, int pitch) {
  const ArtLine *lines = profile->lines;
  gint64 shared = 0, either = 0;
  int start = profile->art_start, end = profile->art_end;

  for (int i = start; i + pitch < end; i++) {
    shared += MIN(lines[i].art, lines[i + pitch].art);
    either += MAX(lines[i].art, lines[i + pitch].art);
  }
  /* Lines that had no partner either way. */
  for (int i = MAX(end - pitch, start); i < MIN(start + pitch, end); i++)
    either += lines[i].art;
  return either > 0 ? (double)shared / either : 0;
}

double art_profile_likeness(const ArtProfile *profile, int pitch) {
  if (profile->likeness[pitch] < 0)
    profile->likeness[pitch] = measure_likeness(profile, pitch);
  return profile->likeness[pitch];
}

double art_profile_shape_likeness(const ArtProfile *profile, int cell) {
  double shared = 0, either = 0;

  for (int start = 0; start + 2 * cell <= profile->length; start += cell) {
    double first = art_profile_sum(profile, start, cell);
    double second = art_profile_sum(profile, start + cell, cell);

    for (int i = start; first > 0 && second > 0 && i < start + cell; i++) {
      double a = profile->lines[i].art / first, b = profile->lines[i + cell].art / second;

      shared += MIN(a, b);
      either += MAX(a, b);
    }
  }
  return either > 0 ? shared / either : 0;
}
