#include "render/render-paper.h"

#include "render/render-blend.h"

#include <math.h>
#include <string.h>

enum {
  CHECKER_SIDE = 10, /* the least, in screen units */
  LEAST_GRID_ZOOM = 5
};

/* Each line is a stretch of one long line of pixels, and its key is where that begins. */
static void copy_stretch(gpointer pixels, gint32 key, guint32 *line, int count) {
  memcpy(line, (guint32 *)pixels + key, count * sizeof *line);
}

static void blend_stretch(gpointer pixels, gint32 key, guint32 *line, int count) {
  render_blend_premultiplied(line, (guint32 *)pixels + key, count);
}

/* How far a device pixel is into a pair of squares, each `side` device pixels long. */
static int checker_phase(const RenderView *view, int device_pixel, double offset, int side) {
  return (device_pixel + 2 * side - (int)fmod(round(offset) * view->density, 2 * side)) %
         (2 * side);
}

void render_layer_add_checkerboard(RenderLayer *layer, HitloomRect world) {
  const RenderView *view = render_layer_view(layer);
  HitloomArea area = render_device_area(view, render_rect_to_screen(view, world));
  /* Whole pixels of the art, or the squares would beat against the pixel grid. */
  int side = view->density *
             (view->zoom < 1 ? CHECKER_SIDE : (int)(view->zoom * ceil(CHECKER_SIDE / view->zoom)));
  guint32 shaded = render_pack_color(render_themed(view, 0xF3F4F6, 0x44464D), 1);
  guint32 plain = render_pack_color(render_themed(view, 0xFAFAFB, 0x484A52), 1);
  guint32 *pixels = g_new(guint32, area.w + side);
  gint32 *keys = g_new(gint32, area.h);
  int across = checker_phase(view, area.x, view->offset.x, side);
  int down = checker_phase(view, area.y, view->offset.y, side);

  for (int x = 0; x < area.w + side; x++)
    pixels[x] = (across + x) % (2 * side) < side ? shaded : plain;
  for (int y = 0; y < area.h; y++)
    keys[y] = (down + y) % (2 * side) < side ? 0 : side;
  render_layer_add_lines(layer, &(RenderLines){area, keys, TRUE, copy_stretch, pixels, g_free});
}

/* The device pixel of the grid line that is `index` lines on from `start`, in screen units. */
static int grid_line(const RenderView *view, double start, int index) {
  return (int)round(start + index * view->zoom) * view->density;
}

void render_layer_add_pixel_grid(RenderLayer *layer, HitloomRect world) {
  const RenderView *view = render_layer_view(layer);
  HitloomArea area = render_device_area(view, render_rect_to_screen(view, world));

  if (view->zoom < LEAST_GRID_ZOOM || area.w == 0 || area.h == 0)
    return;

  HitloomVec2 first = render_to_world(
      view, (HitloomVec2){(double)area.x / view->density, (double)area.y / view->density});
  HitloomVec2 start = render_to_screen(view, (HitloomVec2){MAX(ceil(first.x), floor(world.x) + 1),
                                                           MAX(ceil(first.y), floor(world.y) + 1)});
  guint32 color =
      render_pack_color(render_themed(view, 0x30343F, 0x9094A0), view->dark ? 0.1 : 0.06);
  guint32 *uprights = g_new0(guint32, area.w);

  for (int i = 0; grid_line(view, start.x, i) < area.x + area.w; i++)
    uprights[grid_line(view, start.x, i) - area.x] = color;
  render_layer_add_lines(
      layer, &(RenderLines){area, g_new0(gint32, area.h), FALSE, blend_stretch, uprights, g_free});
  for (int i = 0; grid_line(view, start.y, i) < area.y + area.h; i++)
    render_layer_add_block(layer, (HitloomArea){area.x, grid_line(view, start.y, i), area.w, 1},
                           color);
}
