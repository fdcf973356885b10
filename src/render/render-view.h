/* render-view.h: what part of the world a surface shows, and in which colours. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <hitloom.h>

typedef struct {
  double zoom;        /* screen units to a world pixel */
  HitloomVec2 offset; /* where the world's 0, 0 is on screen */
  int width, height;  /* screen units */
  int density;        /* device pixels to a screen unit */
  gboolean dark;
} RenderView;

static inline HitloomVec2 render_to_screen(const RenderView *view, HitloomVec2 world) {
  return (HitloomVec2){world.x * view->zoom + view->offset.x,
                       world.y * view->zoom + view->offset.y};
}

static inline HitloomVec2 render_to_world(const RenderView *view, HitloomVec2 screen) {
  return (HitloomVec2){(screen.x - view->offset.x) / view->zoom,
                       (screen.y - view->offset.y) / view->zoom};
}

/* On whole screen units, so that its edges are sharp. */
HitloomRect render_rect_to_screen(const RenderView *view, HitloomRect world);

/* The device pixels in sight of a rect on whole screen units. There may be none. */
HitloomArea render_device_area(const RenderView *view, HitloomRect screen);

/* Centres `world` at the largest zoom step that leaves `margin` screen units around it. */
void render_view_fit(RenderView *view, HitloomRect world, double margin);

/* Goes some steps in (above zero) or out, keeping the world still under the point `screen`. */
void render_view_zoom(RenderView *view, int steps, HitloomVec2 screen);

typedef struct {
  double red, green, blue;
} RenderColor;

/* From 0xRRGGBB. */
static inline RenderColor render_rgb(guint32 rgb) {
  return (RenderColor){(rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0};
}

/* One colour for a light view and one for a dark. */
static inline RenderColor render_themed(const RenderView *view, guint32 light, guint32 dark) {
  return render_rgb(view->dark ? dark : light);
}

static inline void render_set_color(cairo_t *cr, RenderColor color, double alpha) {
  cairo_set_source_rgba(cr, color.red, color.green, color.blue, alpha);
}

/* For lines and text that must read against the backdrop. */
static inline RenderColor render_ink(const RenderView *view) {
  return render_themed(view, 0x2E3038, 0xF2F2F5);
}

static inline RenderColor render_backdrop(const RenderView *view) {
  return render_themed(view, 0xE4E5E9, 0x1B1B1F);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_pattern_t, cairo_pattern_destroy)
