/* render-picture.h: painting into a picture, for a file. */
#pragma once

#include "base/base-picture.h"
#include "render/render-view.h"

typedef void (*RenderPaintFunc)(cairo_t *cr, gconstpointer data);

/* What `paint` draws on a clear ground of so many whole pixels. Fails over the limit. */
BasePicture *render_to_picture(double width, double height, RenderPaintFunc paint,
                               gconstpointer data, GError **error);
