/* render-paper.h: the checkerboard behind art, and the grid over it. */
#pragma once

#include "render/render-layer.h"

/* The quiet checkerboard that stands for clear pixels. */
void render_layer_add_checkerboard(RenderLayer *layer, HitloomRect world);

/* Lines between pixels, once they are large enough to have room. */
void render_layer_add_pixel_grid(RenderLayer *layer, HitloomRect world);
