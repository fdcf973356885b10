/* render-pixels.h: art and masks as crisp pixels, and what lies behind them. */
#pragma once

#include "base/base-picture.h"
#include "doc/doc-art.h"
#include "render/render-layer.h"
#include "stage/stage-actor.h"

/* The quiet checkerboard that stands for clear pixels. */
void render_checkerboard(cairo_t *cr, const RenderView *view, HitloomRect world);

/* With its top-left at the world's 0, 0. */
void render_picture(cairo_t *cr, const RenderView *view, const BasePicture *picture);
void render_mask(cairo_t *cr, const RenderView *view, const HitloomMask *mask, RenderColor color,
                 double alpha);

/* The same, gathered in a layer, which must be flushed while they live. `art` has pixels. */
void render_layer_add_art(RenderLayer *layer, DocArt *art);
void render_layer_add_mask(RenderLayer *layer, const HitloomMask *mask, RenderColor color,
                           double alpha);

/* The actor's art, sampled just as the pixel tests sample it. Without art, its mask. */
void render_actor_art(cairo_t *cr, const RenderView *view, const StageActor *actor);

/* The world pixels that are solid in both. */
void render_shared_pixels(cairo_t *cr, const RenderView *view, const StageActor *a,
                          const StageActor *b, RenderColor color);
