/* The view is painted a band at a time, so that every step finds its pixels in the cache and Cairo
 * copies each only once. A line that is the same as the one above is not painted, but copied when
 * some step first tells the two apart. */
#include "render/render-layer.h"

#include "render/render-blend.h"

#include <string.h>

enum {
  BAND_LINES = 24 /* whole screen units at each density up to 4, and a bit for each in a word */
};

/* What a block or some lines do to one band. */
typedef struct {
  int left, right;
  guint8 top, bottom; /* lines of the band */
  guint32 color;
  const RenderLines *lines; /* NULL for a block */
} Step;

typedef struct {
  Step *steps;
  guint count, room;
  Step extent; /* of all its steps */
} Band;

struct RenderLayer {
  cairo_t *cr;
  const RenderView *view;
  Band *bands;
  int band_count;
  GPtrArray *lines; /* RenderLines */
};

/* The pixels of the band that is being painted. */
typedef struct {
  guint32 *pixels;
  gsize stride; /* pixels */
  int left, width;
  guint32 made; /* a bit for each line that has pixels; any other is like the line above it */
} Strip;

static void free_lines(gpointer data) {
  RenderLines *lines = data;

  lines->free_source(lines->source);
  g_free(lines->keys);
  g_free(lines);
}

RenderLayer *render_layer_new(cairo_t *cr, const RenderView *view) {
  RenderLayer *layer = g_new(RenderLayer, 1);
  int band_count = MAX(view->height, 0) * view->density / BAND_LINES + 1;

  *layer = (RenderLayer){cr, view, g_new0(Band, band_count), band_count,
                         g_ptr_array_new_with_free_func(free_lines)};
  return layer;
}

void render_layer_finish(RenderLayer *layer) {
  render_layer_flush(layer);
  for (int i = 0; i < layer->band_count; i++)
    g_free(layer->bands[i].steps);
  g_free(layer->bands);
  g_ptr_array_unref(layer->lines);
  g_free(layer);
}

const RenderView *render_layer_view(const RenderLayer *layer) {
  return layer->view;
}

static guint32 pack_channel(double value) {
  return (guint32)(value * 65535 + 0.5) >> 8;
}

guint32 render_pack_color(RenderColor color, double alpha) {
  return pack_channel(alpha) << 24 | pack_channel(color.red * alpha) << 16 |
         pack_channel(color.green * alpha) << 8 | pack_channel(color.blue * alpha);
}

static void add_step(Band *band, Step step) {
  Step all = band->count > 0 ? band->extent : step;

  band->extent = (Step){MIN(all.left, step.left), MAX(all.right, step.right),
                        MIN(all.top, step.top), MAX(all.bottom, step.bottom)};
  if (band->count == band->room) {
    band->room = MAX(4 * band->room, 32);
    band->steps = g_renew(Step, band->steps, band->room);
  }
  band->steps[band->count++] = step;
}

static void add_steps(RenderLayer *layer, HitloomArea area, guint32 color,
                      const RenderLines *lines) {
  int bottom = area.y + area.h;

  if (area.w <= 0 || area.h <= 0)
    return;
  for (int top = area.y / BAND_LINES * BAND_LINES; top < bottom; top += BAND_LINES)
    add_step(&layer->bands[top / BAND_LINES], (Step){area.x, area.x + area.w, MAX(area.y - top, 0),
                                                     MIN(bottom - top, BAND_LINES), color, lines});
}

void render_layer_add_block(RenderLayer *layer, HitloomArea area, guint32 color) {
  add_steps(layer, area, color, NULL);
}

void render_layer_add_lines(RenderLayer *layer, const RenderLines *lines) {
  RenderLines *kept = g_memdup2(lines, sizeof *lines);

  g_ptr_array_add(layer->lines, kept);
  add_steps(layer, kept->area, 0, kept);
}

/* A bit for each line from `top` up to, but not including, `bottom`. */
static guint32 line_bits(int top, int bottom) {
  return (1U << bottom) - (1U << top);
}

static guint32 *line_of(const Strip *strip, int y) {
  return strip->pixels + y * strip->stride;
}

static void make_lines(Strip *strip, guint32 wanted) {
  for (guint32 rest = wanted & ~strip->made; rest != 0; rest &= rest - 1) {
    int y = __builtin_ctz(rest);
    int model = 31 - __builtin_clz(strip->made & line_bits(0, y));

    memcpy(line_of(strip, y), line_of(strip, model), strip->width * sizeof *strip->pixels);
  }
  strip->made |= wanted;
}

/* `band_y` is the band's first line in the view. */
static void run_step(Strip *strip, const Band *band, int band_y, const Step *step) {
  const RenderLines *lines = step->lines;
  int key_offset = lines != NULL ? band_y - lines->area.y : 0;
  guint32 changes = 1U << step->top | (step->bottom < band->extent.bottom ? 1U << step->bottom : 0);

  for (int y = step->top + 1; lines != NULL && y < step->bottom; y++)
    changes |= (guint32)(lines->keys[key_offset + y] != lines->keys[key_offset + y - 1]) << y;
  make_lines(strip, changes);

  guint32 *first = strip->pixels + (step->left - strip->left);
  guint32 which = strip->made & line_bits(step->top, step->bottom);

  if (lines == NULL)
    render_blend_color(first, strip->stride, which, step->color, step->right - step->left);
  for (; lines != NULL && which != 0; which &= which - 1) {
    int y = __builtin_ctz(which);

    lines->blend(lines->source, lines->keys[key_offset + y], first + y * strip->stride,
                 step->right - step->left);
  }
}

static gboolean is_opaque(const Band *band) {
  const Step *first = &band->steps[0];
  const Step *all = &band->extent;

  return first->lines != NULL && first->lines->opaque && first->left == all->left &&
         first->right == all->right && first->top == all->top && first->bottom == all->bottom;
}

/* A surface that records, as GTK's does, takes its own copy when ours is finished. */
static void show_strip(const RenderLayer *layer, const Strip *strip, const Band *band, int band_y) {
  int top = band->extent.top;
  double density = layer->view->density;
  g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
      (guint8 *)line_of(strip, top), is_opaque(band) ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
      strip->width, band->extent.bottom - top, (int)(strip->stride * sizeof *strip->pixels));

  cairo_surface_set_device_scale(surface, density, density);
  cairo_save(layer->cr);
  cairo_set_source_surface(layer->cr, surface, strip->left / density, (band_y + top) / density);
  cairo_pattern_set_filter(cairo_get_source(layer->cr), CAIRO_FILTER_NEAREST);
  cairo_paint(layer->cr);
  cairo_restore(layer->cr);
  cairo_surface_finish(surface);
}

static void paint_band(const RenderLayer *layer, const Band *band, int band_y) {
  const Step *all = &band->extent;
  int width = all->right - all->left;
  gsize stride = (gsize)(width / RENDER_BLEND_SLACK + 2) * RENDER_BLEND_SLACK;
  Strip strip = {g_aligned_alloc(stride * BAND_LINES, sizeof *strip.pixels, 32), stride, all->left,
                 width, 1U << all->top};

  memset(line_of(&strip, all->top), 0, width * sizeof *strip.pixels);
  for (guint i = 0; i < band->count; i++)
    run_step(&strip, band, band_y, &band->steps[i]);
  make_lines(&strip, line_bits(all->top, all->bottom));
  show_strip(layer, &strip, band, band_y);
  g_aligned_free(strip.pixels);
}

cairo_t *render_layer_flush(RenderLayer *layer) {
  for (int i = 0; i < layer->band_count; i++) {
    if (layer->bands[i].count > 0)
      paint_band(layer, &layer->bands[i], i * BAND_LINES);
    layer->bands[i].count = 0;
  }
  g_ptr_array_set_size(layer->lines, 0);
  return layer->cr;
}
