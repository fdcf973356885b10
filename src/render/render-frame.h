/* render-frame.h: one frame with its boxes, for the canvas, thumbnails and the command. */
#pragma once

#include "doc/doc-query.h"
#include "render/render-view.h"

typedef struct {
  gboolean checkerboard, grid, solid_pixels, origin, labels;
  gboolean quiet;          /* thin outlines, for a thumbnail */
  const DocIds *selection; /* or NULL */
  const DocFrame *ghost;   /* the frame before a preview, whose outlines show beneath; or NULL */
} RenderFrameStyle;

/* The world's coordinates are the frame's. */
void render_frame(cairo_t *cr, const RenderView *view, const Doc *doc, const DocFrame *frame,
                  const RenderFrameStyle *style);

/* The frame with its boxes and origin on a clear ground, `zoom` times its size. Shapes that lie
 * outside the frame make the picture larger. Fails when that is over the limit. */
BasePicture *render_frame_to_picture(const Doc *doc, const DocFrame *frame, int zoom,
                                     GError **error);
