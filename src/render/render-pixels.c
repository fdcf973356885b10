/* Cairo's own scaling picks wrong pixels far into large images, and fails on the largest. So
 * each device pixel in sight looks up its own world pixel, and the work never exceeds the size
 * of the view. */
#include "render/render-pixels.h"

#include "doc/doc-query.h"
#include "doc/doc-shape.h"
#include "render/render-blend.h"
#include "render/render-paper.h"

#include <math.h>
#include <string.h>

enum {
  SAMPLING_SLACK = 2,      /* world pixels: a pose is floored, and then whole pixels are painted */
  LEAST_REDUCED_SIDE = 512 /* smaller art stays in the cache, and is quick to sample whole */
};

void render_checkerboard(cairo_t *cr, const RenderView *view, HitloomRect world) {
  g_autoptr(RenderLayer) layer = render_layer_new(cr, view);

  render_layer_add_checkerboard(layer, world);
}

/* The world pixel under each of `count` device pixels, along one axis. */
static gint32 *world_pixels(const RenderView *view, int first, int count, double offset) {
  gint32 *pixels = g_new(gint32, count);

  for (int i = 0; i < count; i++) {
    double world = floor(((first + i + 0.5) / view->density - offset) / view->zoom);

    pixels[i] = (gint32)CLAMP(world, G_MININT32, G_MAXINT32);
  }
  return pixels;
}

/* One screen unit wider all round, since a rect on screen is rounded to those. */
static HitloomArea sampled_area(const RenderView *view, HitloomRect world) {
  HitloomRect screen = render_rect_to_screen(view, doc_rect_inflate(world, SAMPLING_SLACK));

  return render_device_area(view, doc_rect_inflate(screen, 1));
}

/* Drops the device pixels at either end whose world pixels are not from 0 to below `limit`. */
static void trim(gint32 *pixels, gint32 *first, gint32 *count, int limit) {
  int skipped = 0;

  while (*count > 0 && pixels[*count - 1] >= limit)
    --*count;
  while (skipped < *count && pixels[skipped] < 0)
    skipped++;
  *first += skipped;
  *count -= skipped;
  if (*count > 0)
    memmove(pixels, pixels + skipped, *count * sizeof *pixels);
}

typedef struct {
  const BasePicture *picture;
  int spacing;       /* of the rows that are sampled */
  gint32 *xs;        /* of each device column */
  guint32 *gathered; /* NULL when the picture's rows will do as they are */
} PictureSampler;

static void free_picture_sampler(gpointer data) {
  PictureSampler *sampler = data;

  g_free(sampler->xs);
  g_free(sampler->gathered);
  g_free(sampler);
}

/* Of the picture's last row, when `y` is beyond that. */
static const guint32 *picture_row(const BasePicture *picture, int y) {
  return (const void *)base_picture_at(picture, 0, MIN(y, picture->height - 1));
}

static void blend_picture(gpointer data, gint32 y, guint32 *line, int count) {
  const PictureSampler *sampler = data;
  const guint32 *row = picture_row(sampler->picture, y);
  const guint32 *next = picture_row(sampler->picture, y + sampler->spacing);
  const gint32 *xs = sampler->xs;
  guint32 *gathered = sampler->gathered;

  if (gathered == NULL) {
    render_blend_straight(line, row + xs[0], count, next + xs[0]);
    return;
  }
  for (int x = 0; x < count; x++) {
    __builtin_prefetch(next + xs[x]);
    gathered[x] = GUINT32_FROM_LE(row[xs[x]]);
  }
  render_blend_straight(line, gathered, count, gathered);
}

/* `view` is the layer's, but for its zoom. */
static void add_picture(RenderLayer *layer, const RenderView *view, const BasePicture *picture) {
  HitloomArea area = sampled_area(view, (HitloomRect){0, 0, picture->width, picture->height});
  gint32 *xs = world_pixels(view, area.x, area.w, view->offset.x);
  gint32 *ys = world_pixels(view, area.y, area.h, view->offset.y);
  gboolean one_to_one = G_BYTE_ORDER == G_LITTLE_ENDIAN && view->zoom * view->density == 1;
  PictureSampler *sampler = g_new(PictureSampler, 1);

  trim(xs, &area.x, &area.w, picture->width);
  trim(ys, &area.y, &area.h, picture->height);
  *sampler = (PictureSampler){picture, area.h > 1 ? MAX(ys[1] - ys[0], 1) : 1, xs,
                              one_to_one ? NULL : g_new(guint32, area.w)};
  render_layer_add_lines(
      layer, &(RenderLines){area, ys, FALSE, blend_picture, sampler, free_picture_sampler});
}

void render_picture(cairo_t *cr, const RenderView *view, const BasePicture *picture) {
  g_autoptr(RenderLayer) layer = render_layer_new(cr, view);

  add_picture(layer, view, picture);
}

/* The reduced picture that holds just the pixels that this view samples; or else 0. */
static int reduction_for(const RenderView *view, const BasePicture *picture) {
  if (MIN(picture->width, picture->height) < LEAST_REDUCED_SIDE ||
      view->offset.x != round(view->offset.x) || view->offset.y != round(view->offset.y))
    return 0;
  for (int halvings = 1; halvings <= DOC_ART_MAX_HALVINGS; halvings++)
    if (view->zoom * view->density * (1 << halvings) == 1)
      return halvings;
  return 0;
}

void render_layer_add_art(RenderLayer *layer, DocArt *art) {
  RenderView view = *render_layer_view(layer);
  int halvings = reduction_for(&view, doc_art_picture(art));
  const BasePicture *reduced = halvings > 0 ? doc_art_reduced(art, halvings) : NULL;

  if (reduced != NULL)
    view.zoom *= 1 << halvings;
  add_picture(layer, &view, reduced != NULL ? reduced : doc_art_picture(art));
}

/* Some world pixels of one row, whose premultiplied ARGB colours are wanted. */
typedef struct {
  gint32 y;
  gint32 *xs;
  guint count;
  guint32 *colors;
  HitloomVec2 *scratch; /* room for `count` */
} Row;

typedef void (*RowFunc)(gconstpointer source, const Row *row);

/* Turns the rows of a source into lines of device pixels, asking once for each world pixel. */
typedef struct {
  RowFunc fill;
  gpointer source;
  guint *slots; /* of each device column, in `row` */
  guint32 *enlarged;
  Row row;
} Sampler;

static void free_sampler(gpointer data) {
  Sampler *sampler = data;

  g_free(sampler->source);
  g_free(sampler->slots);
  g_free(sampler->enlarged);
  g_free(sampler->row.xs);
  g_free(sampler->row.colors);
  g_free(sampler->row.scratch);
  g_free(sampler);
}

static void blend_samples(gpointer data, gint32 y, guint32 *line, int count) {
  Sampler *sampler = data;

  sampler->row.y = y;
  sampler->fill(sampler->source, &sampler->row);
  for (int x = 0; x < count; x++)
    sampler->enlarged[x] = sampler->row.colors[sampler->slots[x]];
  render_blend_premultiplied(line, sampler->enlarged, count);
}

/* Keeps a copy of the `size` bytes of `source`. */
static void add_rows(RenderLayer *layer, HitloomRect world, RowFunc fill, gconstpointer source,
                     gsize size) {
  const RenderView *view = render_layer_view(layer);
  HitloomArea area = sampled_area(view, world);
  gint32 *xs = world_pixels(view, area.x, area.w, view->offset.x);
  Row row = {0, xs, 0, g_new0(guint32, area.w), g_new(HitloomVec2, area.w)};
  guint *slots = g_new(guint, area.w);
  Sampler *sampler = g_new(Sampler, 1);

  for (int x = 0; x < area.w; x++) {
    if (x == 0 || xs[x] != xs[row.count - 1])
      xs[row.count++] = xs[x];
    slots[x] = row.count - 1;
  }
  *sampler = (Sampler){fill, g_memdup2(source, size), slots, g_new(guint32, area.w), row};
  render_layer_add_lines(layer,
                         &(RenderLines){area, world_pixels(view, area.y, area.h, view->offset.y),
                                        FALSE, blend_samples, sampler, free_sampler});
}

static guint32 premultiply(guint32 red, guint32 green, guint32 blue, guint32 alpha) {
  if (alpha == 255)
    return 0xFF000000 | red << 16 | green << 8 | blue;
  return alpha << 24 | (red * alpha + 127) / 255 << 16 | (green * alpha + 127) / 255 << 8 |
         (blue * alpha + 127) / 255;
}

static guint32 picture_color(const BasePicture *picture, double x, double y) {
  if (x < 0 || y < 0 || x >= picture->width || y >= picture->height)
    return 0;

  const guint8 *pixel = base_picture_at(picture, (int)x, (int)y);

  return premultiply(pixel[0], pixel[1], pixel[2], pixel[3]);
}

typedef struct {
  const HitloomMask *mask;
  guint32 color;
} TintedMask;

static void fill_from_mask(gconstpointer source, const Row *row) {
  const TintedMask *tinted = source;

  for (guint i = 0; i < row->count; i++)
    row->colors[i] = hitloom_mask_get(tinted->mask, row->xs[i], row->y) ? tinted->color : 0;
}

void render_layer_add_mask(RenderLayer *layer, const HitloomMask *mask, RenderColor color,
                           double alpha) {
  TintedMask tinted = {mask, render_pack_color(color, alpha)};

  add_rows(layer, doc_rect_from_area(hitloom_mask_bounds(mask)), fill_from_mask, &tinted,
           sizeof tinted);
}

void render_mask(cairo_t *cr, const RenderView *view, const HitloomMask *mask, RenderColor color,
                 double alpha) {
  g_autoptr(RenderLayer) layer = render_layer_new(cr, view);

  render_layer_add_mask(layer, mask, color, alpha);
}

/* Fills `scratch` with the frame pixels under the row. A pose out of range has none. */
static void sample_actor(const StageActor *actor, const Row *row) {
  if (hitloom_sprite_sample(&actor->sprite, row->y, row->xs, row->count, row->scratch) !=
      HITLOOM_OK)
    for (guint i = 0; i < row->count; i++)
      row->scratch[i] = (HitloomVec2){-1, -1};
}

static void fill_from_actor(gconstpointer source, const Row *row) {
  const StageActor *actor = *(const StageActor *const *)source;
  const BasePicture *picture = doc_art_picture(stage_actor_frame(actor)->art);

  sample_actor(actor, row);
  for (guint i = 0; i < row->count; i++)
    row->colors[i] = picture_color(picture, row->scratch[i].x, row->scratch[i].y);
}

/* The pixels that are solid in each of one or two actors. */
typedef struct {
  const StageActor *actors[2];
  guint32 color;
} Silhouette;

static void fill_from_silhouette(gconstpointer source, const Row *row) {
  const Silhouette *silhouette = source;

  for (guint i = 0; i < row->count; i++)
    row->colors[i] = silhouette->color;
  for (int which = 0; which < 2 && silhouette->actors[which] != NULL; which++) {
    const StageActor *actor = silhouette->actors[which];

    sample_actor(actor, row);
    for (guint i = 0; i < row->count; i++)
      if (!hitloom_mask_get(stage_actor_frame(actor)->desc.mask,
                            (gint32)CLAMP(row->scratch[i].x, -1, HITLOOM_MAX_SIDE),
                            (gint32)CLAMP(row->scratch[i].y, -1, HITLOOM_MAX_SIDE)))
        row->colors[i] = 0;
  }
}

static HitloomRect posed_frame_box(const StageActor *actor) {
  HitloomShape whole = doc_shape_from_rect(doc_frame_extent(stage_actor_frame(actor)));
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomShape posed = stage_actor_pose_shape(actor, &whole, corners);

  return hitloom_shape_bounds(&posed);
}

void render_actor_art(cairo_t *cr, const RenderView *view, const StageActor *actor) {
  const DocFrame *frame = stage_actor_frame(actor);
  Silhouette alone = {{actor, NULL}, render_pack_color(render_ink(view), 0.35)};
  g_autoptr(RenderLayer) layer = render_layer_new(cr, view);

  if (doc_art_picture(frame->art) != NULL)
    add_rows(layer, posed_frame_box(actor), fill_from_actor, &actor, sizeof(const StageActor *));
  else if (frame->desc.mask != NULL)
    add_rows(layer, stage_actor_extent(actor), fill_from_silhouette, &alone, sizeof alone);
}

void render_shared_pixels(cairo_t *cr, const RenderView *view, const StageActor *a,
                          const StageActor *b, RenderColor color) {
  Silhouette both = {{a, b}, render_pack_color(color, 1)};
  g_autoptr(RenderLayer) layer = render_layer_new(cr, view);

  add_rows(layer, stage_actor_extent(a), fill_from_silhouette, &both, sizeof both);
}
