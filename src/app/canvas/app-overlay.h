/* app-overlay.h: what the tools paint over the frame: handles, cuts and bands. */
#pragma once

#include "app/tools/tools.h"
#include "render/render-view.h"

void app_overlay_paint(cairo_t *cr, const RenderView *view, const Tools *tools);
