/* render-blend.h: laying colours over a line of premultiplied ARGB pixels. */
#pragma once

#include <glib.h>

/* Each function may read, and write back unchanged, this many pixels past the end of `line`. */
#define RENDER_BLEND_SLACK 8

/* One premultiplied ARGB colour, on each line whose bit is set in `which`. Line 0 is `line`, and
 * the others follow every `stride` pixels. */
void render_blend_color(guint32 *line, gsize stride, guint32 which, guint32 color, int count);

/* Premultiplied ARGB pixels. */
void render_blend_premultiplied(guint32 *line, const guint32 *pixels, int count);

/* Words of 0xAABBGGRR with straight alpha. As many at `upcoming` are fetched into the cache
 * meanwhile, for a later call. */
void render_blend_straight(guint32 *line, const guint32 *pixels, int count,
                           const guint32 *upcoming);
