/* render-label.h: short texts in pills, and placing them where they hide no shape. */
#pragma once

#include "render/render-view.h"

/* The pill's size on screen. */
HitloomVec2 render_label_size(cairo_t *cr, const char *text);

/* `corner` is its top-left on screen. */
void render_label(cairo_t *cr, const RenderView *view, const char *text, HitloomVec2 corner,
                  RenderColor color);

/* One plain line, cut short to `width`. */
void render_text(cairo_t *cr, const char *text, HitloomVec2 corner, double width,
                 RenderColor color);

typedef struct {
  const char *text; /* NULL: not labelled, but not to be covered either */
  HitloomRect world;
  RenderColor color;
} RenderLabel;

/* Labels each of an array of RenderLabel, clear of `art` (or NULL) where there is room. One with no
 * free place is left out. */
void render_labels(cairo_t *cr, const RenderView *view, const GArray *labels,
                   const HitloomMask *art);
