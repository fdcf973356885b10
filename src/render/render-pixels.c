/* Cairo's own scaling picks wrong pixels far into large images, and fails on the largest. So
 * each device pixel in sight looks up its own world pixel, and the work never exceeds the size
 * of the view. */
#include "render/render-pixels.h"

#include "doc/doc-query.h"
#include "doc/doc-shape.h"

#include <math.h>
#include <string.h>

enum {
  CHECKER_SIDE = 10,  /* the least, in screen units */
  SAMPLING_SLACK = 2, /* world pixels: a pose is floored, and then whole pixels are painted */
  LEAST_GRID_ZOOM = 5,
  BAND_HEIGHT = 16 /* screen units painted at a time, so that they stay in the cache */
};

/* The part of a world rect that is in sight, on screen. It may be empty. */
static HitloomRect visible_part(const RenderView *view, HitloomRect world) {
  HitloomRect screen = render_rect_to_screen(view, world);
  double left = CLAMP(screen.x, 0, view->width);
  double top = CLAMP(screen.y, 0, view->height);

  return (HitloomRect){left, top, CLAMP(screen.x + screen.w, left, view->width) - left,
                       CLAMP(screen.y + screen.h, top, view->height) - top};
}

void render_checkerboard(cairo_t *cr, const RenderView *view, HitloomRect world) {
  /* Whole pixels of the art, or the squares would beat against the pixel grid. */
  int side = view->zoom < 1 ? CHECKER_SIDE : (int)(view->zoom * ceil(CHECKER_SIDE / view->zoom));
  g_autoptr(cairo_surface_t) tile =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2 * side, 2 * side);
  g_autoptr(cairo_t) painter = cairo_create(tile);
  g_autoptr(cairo_pattern_t) pattern = cairo_pattern_create_for_surface(tile);
  HitloomRect area = visible_part(view, world);
  cairo_matrix_t follow_view;

  render_set_color(painter, render_themed(view, 0xFAFAFB, 0x484A52), 1);
  cairo_paint(painter);
  render_set_color(painter, render_themed(view, 0xF3F4F6, 0x44464D), 1);
  cairo_rectangle(painter, 0, 0, side, side);
  cairo_rectangle(painter, side, side, side, side);
  cairo_fill(painter);
  cairo_matrix_init_translate(&follow_view, -fmod(round(view->offset.x), 2 * side),
                              -fmod(round(view->offset.y), 2 * side));
  cairo_pattern_set_matrix(pattern, &follow_view);
  cairo_pattern_set_extend(pattern, CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
  cairo_set_source(cr, pattern);
  cairo_rectangle(cr, area.x, area.y, area.w, area.h);
  cairo_fill(cr);
}

void render_pixel_grid(cairo_t *cr, const RenderView *view, HitloomRect world) {
  HitloomRect area = visible_part(view, world);
  HitloomVec2 first = render_to_world(view, (HitloomVec2){area.x, area.y});
  HitloomVec2 start = render_to_screen(view, (HitloomVec2){MAX(ceil(first.x), floor(world.x) + 1),
                                                           MAX(ceil(first.y), floor(world.y) + 1)});
  double thickness = 1.0 / view->density;

  if (view->zoom < LEAST_GRID_ZOOM)
    return;
  render_set_color(cr, render_themed(view, 0x30343F, 0x9094A0), view->dark ? 0.1 : 0.06);
  for (int i = 0; start.x + i * view->zoom < area.x + area.w; i++)
    cairo_rectangle(cr, round(start.x + i * view->zoom), area.y, thickness, area.h);
  cairo_fill(cr);
  for (int i = 0; start.y + i * view->zoom < area.y + area.h; i++)
    cairo_rectangle(cr, area.x, round(start.y + i * view->zoom), area.w, thickness);
  cairo_fill(cr);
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

static gint32 world_pixel(const RenderView *view, double start, int device_pixel, double offset) {
  double world = floor((start + (device_pixel + 0.5) / view->density - offset) / view->zoom);

  return (gint32)CLAMP(world, G_MININT32, G_MAXINT32);
}

/* Turns the rows of a source into the device pixels of an area of the screen. */
typedef struct {
  const RenderView *view;
  HitloomRect area;
  RowFunc fill;
  gconstpointer source;
  guint width;  /* device pixels */
  guint *slots; /* of each device column, in `row` */
  Row row;
} Sampler;

static void sample_line(const Sampler *sampler, gint32 world_y, guint32 *line) {
  Row row = sampler->row;
  gboolean enlarged = row.count < sampler->width;

  row.y = world_y;
  row.colors = enlarged ? row.colors : line;
  sampler->fill(sampler->source, &row);
  for (guint x = 0, width = sampler->width; enlarged && x < width; x++)
    line[x] = row.colors[sampler->slots[x]];
}

/* `top` and `height` are in screen units, within the area. */
static void paint_band(cairo_t *cr, const Sampler *sampler, int top, int height) {
  const RenderView *view = sampler->view;
  int width = (int)sampler->width;
  int lines = height * view->density;
  g_autoptr(cairo_surface_t) surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, lines);
  guint32 *line = (guint32 *)(void *)cairo_image_surface_get_data(surface);
  int stride = cairo_image_surface_get_stride(surface) / (int)sizeof *line;
  gint32 last_y = 0;

  if (line == NULL)
    return;
  for (int y = 0; y < lines; y++, line += stride) {
    gint32 world_y = world_pixel(view, sampler->area.y + top, y, view->offset.y);

    if (y > 0 && world_y == last_y)
      memcpy(line, line - stride, width * sizeof *line);
    else
      sample_line(sampler, world_y, line);
    last_y = world_y;
  }
  cairo_surface_mark_dirty(surface);
  cairo_surface_set_device_scale(surface, view->density, view->density);
  cairo_set_source_surface(cr, surface, sampler->area.x, sampler->area.y + top);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
}

static void paint_rows(cairo_t *cr, const RenderView *view, HitloomRect world, RowFunc fill,
                       gconstpointer source) {
  HitloomRect area = visible_part(view, doc_rect_inflate(world, SAMPLING_SLACK));
  int width = (int)area.w * view->density;

  if (width == 0)
    return;

  g_autofree guint *slots = g_new0(guint, width);
  g_autofree gint32 *xs = g_new(gint32, width);
  g_autofree guint32 *colors = g_new0(guint32, width);
  g_autofree HitloomVec2 *scratch = g_new(HitloomVec2, width);
  Row row = {0, xs, 0, colors, scratch};

  for (int x = 0; x < width; x++) {
    xs[row.count] = world_pixel(view, area.x, x, view->offset.x);
    row.count += x == 0 || xs[row.count] != xs[row.count - 1];
    slots[x] = row.count - 1;
  }
  for (int top = 0; top < area.h; top += BAND_HEIGHT)
    paint_band(cr, &(Sampler){view, area, fill, source, width, slots, row}, top,
               MIN(BAND_HEIGHT, (int)area.h - top));
}

static guint32 premultiply(guint32 red, guint32 green, guint32 blue, guint32 alpha) {
  if (alpha == 255)
    return 0xFF000000 | red << 16 | green << 8 | blue;
  return alpha << 24 | (red * alpha + 127) / 255 << 16 | (green * alpha + 127) / 255 << 8 |
         (blue * alpha + 127) / 255;
}

static guint32 pack_color(RenderColor color, double alpha) {
  return premultiply(lround(color.red * 255), lround(color.green * 255), lround(color.blue * 255),
                     lround(alpha * 255));
}

static guint32 picture_color(const BasePicture *picture, double x, double y) {
  if (x < 0 || y < 0 || x >= picture->width || y >= picture->height)
    return 0;

  const guint8 *pixel = base_picture_at(picture, (int)x, (int)y);

  return premultiply(pixel[0], pixel[1], pixel[2], pixel[3]);
}

typedef guint32 FourPixels __attribute__((vector_size(16)));
typedef guint16 EightChannels __attribute__((vector_size(16)));

/* Rounded just as premultiply() rounds. */
static FourPixels scale_channels(FourPixels channels, FourPixels alphas) {
  EightChannels product = (EightChannels)channels * (EightChannels)alphas + 128;

  return (FourPixels)((product + (product >> 8)) >> 8);
}

/* From straight 0xAABBGGRR to premultiplied ARGB. */
static FourPixels premultiply_four(FourPixels pixels) {
  FourPixels alphas = pixels >> 24 | pixels >> 24 << 16;
  FourPixels blue_red = scale_channels(pixels & 0xFF00FF, alphas);
  FourPixels alpha_green = scale_channels((pixels >> 8 & 0xFF) | 0xFF0000, alphas);

  return alpha_green << 8 | blue_red << 16 | blue_red >> 16;
}

static guint32 read_pixel(const guint8 *line, gint32 x) {
  guint32 pixel = 0;

  memcpy(&pixel, line + 4 * (gsize)x, sizeof pixel);
  return GUINT32_FROM_LE(pixel);
}

static FourPixels read_four(const guint8 *line, const gint32 *xs) {
  FourPixels four;

  if (G_BYTE_ORDER != G_LITTLE_ENDIAN || xs[3] - xs[0] != 3)
    return (FourPixels){read_pixel(line, xs[0]), read_pixel(line, xs[1]), read_pixel(line, xs[2]),
                        read_pixel(line, xs[3])};
  memcpy(&four, line + 4 * (gsize)xs[0], sizeof four);
  return four;
}

/* A row's columns only rise, so all between the first and last in the picture are in it too. */
static void fill_from_picture(gconstpointer source, const Row *row) {
  const BasePicture *picture = source;
  const gint32 *xs = row->xs;
  guint32 *colors = row->colors;
  gsize i = 0;
  gsize end = row->count;

  if (row->y < 0 || row->y >= picture->height) {
    memset(colors, 0, end * sizeof *colors);
    return;
  }
  while (i < end && xs[i] < 0)
    colors[i++] = 0;
  while (i < end && xs[end - 1] >= picture->width)
    colors[--end] = 0;

  const guint8 *line = base_picture_at(picture, 0, row->y);
  int spacing = i + 1 < end ? xs[i + 1] - xs[i] : 1; /* of the rows, as of the columns */
  const guint8 *next = base_picture_at(picture, 0, MIN(row->y + spacing, picture->height - 1));

  for (; i + 4 <= end; i += 4) {
    FourPixels four = premultiply_four(read_four(line, xs + i));

    __builtin_prefetch(next + 4 * (gsize)xs[i]);
    memcpy(colors + i, &four, sizeof four);
  }
  for (; i < end; i++)
    colors[i] = picture_color(picture, xs[i], row->y);
}

void render_picture(cairo_t *cr, const RenderView *view, const BasePicture *picture) {
  paint_rows(cr, view, (HitloomRect){0, 0, picture->width, picture->height}, fill_from_picture,
             picture);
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

void render_mask(cairo_t *cr, const RenderView *view, const HitloomMask *mask, RenderColor color,
                 double alpha) {
  paint_rows(cr, view, doc_rect_from_area(hitloom_mask_bounds(mask)), fill_from_mask,
             &(TintedMask){mask, pack_color(color, alpha)});
}

/* Fills `scratch` with the frame pixels under the row. A pose out of range has none. */
static void sample_actor(const StageActor *actor, const Row *row) {
  if (hitloom_sprite_sample(&actor->sprite, row->y, row->xs, row->count, row->scratch) !=
      HITLOOM_OK)
    for (guint i = 0; i < row->count; i++)
      row->scratch[i] = (HitloomVec2){-1, -1};
}

static void fill_from_actor(gconstpointer source, const Row *row) {
  const StageActor *actor = source;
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

  if (doc_art_picture(frame->art) != NULL)
    paint_rows(cr, view, posed_frame_box(actor), fill_from_actor, actor);
  else if (frame->desc.mask != NULL)
    paint_rows(cr, view, stage_actor_extent(actor), fill_from_silhouette,
               &(Silhouette){{actor, NULL}, pack_color(render_ink(view), 0.35)});
}

void render_shared_pixels(cairo_t *cr, const RenderView *view, const StageActor *a,
                          const StageActor *b, RenderColor color) {
  paint_rows(cr, view, stage_actor_extent(a), fill_from_silhouette,
             &(Silhouette){{a, b}, pack_color(color, 1)});
}
