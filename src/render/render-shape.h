/* render-shape.h: shapes, in the colour of their part and the line of its kind. */
#pragma once

#include "render/render-layer.h"

/* Of the ring that stands for a point, in screen units. */
#define RENDER_POINT_RADIUS 5

typedef enum {
  RENDER_QUIET, /* a thin outline, to be seen past */
  RENDER_PLAIN,
  RENDER_STRONG /* selected, or in contact */
} RenderEmphasis;

RenderColor render_kind_color(const RenderView *view, const char *kind);

/* Its own, or else its kind's. */
RenderColor render_part_color(const RenderView *view, const HitloomPartDesc *part);

/* Starts a new path around `shape`, which is in world coordinates. A point is a small ring. */
void render_shape_path(cairo_t *cr, const RenderView *view, const HitloomShape *shape);

typedef void (*RenderShapeFunc)(cairo_t *cr, const RenderView *view, const HitloomShape *shape,
                                const HitloomPartDesc *part, RenderEmphasis emphasis);

/* The shape's colour, to go behind the art: it shows the empty space that a box takes in, and
 * leaves the art's own colours clean. */
void render_shape_tint(cairo_t *cr, const RenderView *view, const HitloomShape *shape,
                       const HitloomPartDesc *part, RenderEmphasis emphasis);

/* The outline lies inside the shape, so that its outer edge is the true one. */
void render_shape(cairo_t *cr, const RenderView *view, const HitloomShape *shape,
                  const HitloomPartDesc *part, RenderEmphasis emphasis);

/* The same two for a rectangle, gathered in a layer. */
void render_layer_add_rect_tint(RenderLayer *layer, const HitloomShape *rect,
                                const HitloomPartDesc *part, RenderEmphasis emphasis);
void render_layer_add_rect(RenderLayer *layer, const HitloomShape *rect,
                           const HitloomPartDesc *part, RenderEmphasis emphasis);

/* False when neither the shape's tint nor its outline would paint anything. */
gboolean render_shape_is_in_sight(const RenderView *view, const HitloomShape *shape);

/* Strokes the current path so that it reads over any art, and ends the path. */
void render_haloed_stroke(cairo_t *cr, const RenderView *view, RenderColor color, double width);

/* A dashed box that is no hitbox, such as the bounds or a selection band. */
void render_guide(cairo_t *cr, const RenderView *view, const HitloomShape *shape);

/* The crosshair on a frame's origin. */
void render_origin(cairo_t *cr, const RenderView *view, HitloomVec2 world, gboolean strong);
