/* render-blend.h: laying colours over a line of premultiplied ARGB pixels, rounded as Cairo does. */
#pragma once

#include <glib.h>

/* Each function may read, and write back unchanged, this many pixels past the end of `line`. */
#define RENDER_BLEND_SLACK 8

/* One premultiplied ARGB colour. */
void render_blend_color(guint32 *line, guint32 color, int count);

/* Premultiplied ARGB pixels. */
void render_blend_premultiplied(guint32 *line, const guint32 *pixels, int count);

/* Words of 0xAABBGGRR with straight alpha, at any alignment. */
void render_blend_straight(guint32 *line, const void *pixels, int count);
