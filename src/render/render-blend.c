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

/* Channels are worked on two to a pixel, as 0x00XX00YY. This divides their products by 255,
 * rounding to the nearest, and joins them into pixels. */
HELPER void join(Pixels *pixels, const Channels *alpha_green, const Channels *red_blue) {
  Channels high = *alpha_green + 128;
  Channels low = *red_blue + 128;

  *pixels = (Pixels)(((high + (high >> 8)) & 0xFF00) | (low + (low >> 8)) >> 8);
}

HELPER void lay_over(guint32 *line, const Pixels *over) {
  Pixels *under = (Pixels *)line;
  Channels showing = (Channels)(~*over >> 24 | ~*over >> 24 << 16);
  Channels alpha_green = ((Channels)*under >> 8) * showing;
  Channels red_blue = ((Channels)*under & 0xFF) * showing;

  join(under, &alpha_green, &red_blue);
  *under += *over;
}

HELPER void lay_straight_over(guint32 *line, const Pixels *straight) {
  Pixels *under = (Pixels *)line;
  Channels alphas = (Channels)(*straight >> 24 | *straight >> 24 << 16);
  Channels showing = alphas ^ 0xFF;
  Channels alpha_green =
      ((Channels)(*straight | 0xFF000000) >> 8) * alphas + ((Channels)*under >> 8) * showing;
  Channels red_blue = ((Channels)(*straight << 16 | *straight >> 16) & 0xFF) * alphas +
                      ((Channels)*under & 0xFF) * showing;

  join(under, &alpha_green, &red_blue);
}

KERNEL void render_blend_color(guint32 *line, gsize stride, guint32 which, guint32 color,
                               int count) {
  static const gint32 first_lanes[2 * LANES] = {-1, -1, -1, -1, -1, -1, -1, -1};
  int whole = (count - 1) / LANES * LANES; /* pixels before the last vector, which may be short */
  Pixels in_last = *(const Pixels *)(first_lanes + LANES - (count - whole));
  Pixels over = (Pixels){0} + color;
  Pixels last = over & in_last;

  for (; which != 0; which &= which - 1) {
    guint32 *start = line + __builtin_ctz(which) * stride;
    Pixels *end = (Pixels *)(start + whole);

    if (color >> 24 == 255) {
      for (int x = 0; x < whole; x += LANES)
        *(Pixels *)(start + x) = over;
      *end = (*end & ~in_last) | last;
    } else {
      for (int x = 0; x < whole; x += LANES)
        lay_over(start + x, &over);
      lay_over(start + whole, &last);
    }
  }
}

KERNEL void render_blend_premultiplied(guint32 *line, const guint32 *pixels, int count) {
  Pixels last = {0};

  for (; count > LANES; count -= LANES, line += LANES, pixels += LANES)
    lay_over(line, (const Pixels *)pixels);
  memcpy(&last, pixels, count * sizeof *line);
  lay_over(line, &last);
}

KERNEL void render_blend_straight(guint32 *line, const guint32 *pixels, int count,
                                  const guint32 *upcoming) {
  Pixels last = {0};

  for (; count > LANES; count -= LANES, line += LANES, pixels += LANES, upcoming += LANES) {
    __builtin_prefetch(upcoming);
    lay_straight_over(line, (const Pixels *)pixels);
  }
  memcpy(&last, pixels, count * sizeof *line);
  lay_straight_over(line, &last);
}
