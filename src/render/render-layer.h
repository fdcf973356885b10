/* render-layer.h: painting in whole device pixels, gathered and then done in one pass. */
#pragma once

#include "render/render-view.h"

typedef struct RenderLayer RenderLayer;

/* `cr` and `view` must outlive it. */
RenderLayer *render_layer_new(cairo_t *cr, const RenderView *view);

/* Paints what is left, and frees it. */
void render_layer_finish(RenderLayer *layer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RenderLayer, render_layer_finish)

const RenderView *render_layer_view(const RenderLayer *layer);

/* Paints what has been gathered, and returns the context, for drawing on top of that. */
cairo_t *render_layer_flush(RenderLayer *layer);

/* Premultiplied ARGB, rounded as Cairo rounds a source colour. */
guint32 render_pack_color(RenderColor color, double alpha);

/* `area` is in device pixels, within the view. `color` is packed. */
void render_layer_add_block(RenderLayer *layer, HitloomArea area, guint32 color);

/* Lines of pixels, made on demand. */
typedef struct {
  HitloomArea area; /* device pixels, within the view */
  gint32 *keys;     /* one for each line of the area; lines with equal keys are alike */
  gboolean opaque;
  /* Blends `area.w` pixels onto `line`, with a function of render-blend.h. */
  void (*blend)(gpointer source, gint32 key, guint32 *line, int count);
  gpointer source;
  GDestroyNotify free_source;
} RenderLines;

/* Takes over `keys` and `source`. */
void render_layer_add_lines(RenderLayer *layer, const RenderLines *lines);
