#include "render/render-blend.h"

#include <string.h>

/* Compiled twice, and chosen when the program loads. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define KERNEL __attribute__((target_clones("avx2", "default")))
#else
#define KERNEL
#endif

/* Helpers become part of each kernel. They take vectors by address, as the two builds would pass
 * them by value in different ways. */
#define HELPER static inline __attribute__((always_inline))

enum {
  LANES = RENDER_BLEND_SLACK
};

typedef guint32 Pixels __attribute__((vector_size(4 * LANES), aligned(1), may_alias));
typedef guint16 Channels __attribute__((vector_size(4 * LANES)));

/* Multiplies two channels of each pixel, held as 0x00XX00YY, by a factor out of 255. */
HELPER void scale(Pixels *channels, const Pixels *factors) {
  Channels product = (Channels)*channels * (Channels)(*factors | *factors << 16) + 128;

  *channels = (Pixels)((product + (product >> 8)) >> 8);
}

HELPER void lay_over(guint32 *line, const Pixels *over) {
  Pixels *under = (Pixels *)line;
  Pixels showing = ~*over >> 24;
  Pixels red_blue = *under & 0xFF00FF;
  Pixels alpha_green = (Pixels)((Channels)*under >> 8);

  scale(&red_blue, &showing);
  scale(&alpha_green, &showing);
  *under = *over + (alpha_green << 8 | red_blue);
}

HELPER void lay_straight_over(guint32 *line, const Pixels *straight) {
  Pixels alphas = *straight >> 24;
  Pixels blue_red = *straight & 0xFF00FF;
  Pixels alpha_green = (Pixels)((Channels)*straight >> 8) | 0xFF0000;

  scale(&blue_red, &alphas);
  scale(&alpha_green, &alphas);

  Pixels over = alpha_green << 8 | blue_red << 16 | blue_red >> 16;

  lay_over(line, &over);
}

KERNEL void render_blend_color(guint32 *line, guint32 color, int count) {
  static const gint32 first_lanes[2 * LANES] = {-1, -1, -1, -1, -1, -1, -1, -1};
  Pixels over = (Pixels){0} + color;

  for (; count > LANES; count -= LANES, line += LANES)
    lay_over(line, &over);
  over &= *(const Pixels *)(first_lanes + LANES - count);
  lay_over(line, &over);
}

KERNEL void render_blend_premultiplied(guint32 *line, const guint32 *pixels, int count) {
  Pixels last = {0};

  for (; count > LANES; count -= LANES, line += LANES, pixels += LANES)
    lay_over(line, (const Pixels *)pixels);
  memcpy(&last, pixels, count * sizeof *line);
  lay_over(line, &last);
}

KERNEL void render_blend_straight(guint32 *line, const void *pixels, int count) {
  const Pixels *next = pixels;
  Pixels last = {0};

  for (; count > LANES; count -= LANES, line += LANES)
    lay_straight_over(line, next++);
  memcpy(&last, next, count * sizeof *line);
  lay_straight_over(line, &last);
}
