#include "bench/scene.h"

#include "base/base-text.h"
#include "bench/sheet.h"
#include "render/render-frame.h"

#include <math.h>

enum {
  ROUNDING = 2 /* of 255, in any channel */
};

static const double ZOOMS[SCENE_ZOOMS] = {0.25, 1, 8, 32};

static guint32 *row_of(cairo_surface_t *surface, int y) {
  return (guint32 *)(void *)(cairo_image_surface_get_data(surface) +
                             (gsize)y * cairo_image_surface_get_stride(surface));
}

static cairo_surface_t *convert(const BasePicture *picture) {
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, picture->width, picture->height);

  for (int y = 0; y < picture->height; y++) {
    guint32 *row = row_of(surface, y);

    for (int x = 0; x < picture->width; x++) {
      const guint8 *pixel = base_picture_at(picture, x, y);

      row[x] = pixel[3];
      for (int channel = 0; channel < 3; channel++)
        row[x] = row[x] << 8 | (pixel[channel] * pixel[3] + 127) / 255;
    }
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}

Scene *scene_new(BenchSize size) {
  Scene *scene = g_new0(Scene, 1);
  int width = size == BENCH_FULL ? 1600 : 320;
  int height = size == BENCH_FULL ? 1000 : 200;

  scene->doc = size == BENCH_FULL ? sheet_new_whole(4096, 500) : sheet_new_whole(256, 24);
  scene->view = (RenderView){.zoom = 1, .width = width, .height = height, .density = 1};
  scene->art = convert(doc_art_picture(doc_frame(scene->doc, 0)->art));
  scene->ours = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  scene->naive = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  return scene;
}

void scene_free(Scene *scene) {
  doc_unref(scene->doc);
  cairo_surface_destroy(scene->art);
  cairo_surface_destroy(scene->ours);
  cairo_surface_destroy(scene->naive);
  g_free(scene);
}

static void wipe(cairo_surface_t *surface, const RenderView *view) {
  g_autoptr(cairo_t) cr = cairo_create(surface);

  render_set_color(cr, render_backdrop(view), 1);
  cairo_paint(cr);
}

/* The top-left corner of the box that begins nearest to `point`. */
static HitloomVec2 nearest_corner(const DocFrame *frame, HitloomVec2 point) {
  HitloomVec2 best = {INFINITY, INFINITY};

  for (guint i = 0; i < frame->boxes->len; i++) {
    HitloomRect rect = doc_frame_box(frame, i)->desc.shape.rect;

    if (hypot(rect.x - point.x, rect.y - point.y) < hypot(best.x - point.x, best.y - point.y))
      best = (HitloomVec2){rect.x, rect.y};
  }
  return best;
}

void scene_look(Scene *scene, int zoom_index) {
  const DocFrame *frame = doc_frame(scene->doc, 0);
  HitloomRect sheet = doc_frame_rect(frame);
  HitloomVec2 centre = nearest_corner(frame, (HitloomVec2){sheet.w / 2, sheet.h / 2});
  RenderView *view = &scene->view;

  view->zoom = ZOOMS[zoom_index];
  view->offset = (HitloomVec2){round(view->width / 2.0 - centre.x * view->zoom),
                               round(view->height / 2.0 - centre.y * view->zoom)};
  wipe(scene->ours, view);
  wipe(scene->naive, view);
}

void scene_paint_ours(gpointer data) {
  const Scene *scene = data;
  g_autoptr(cairo_t) cr = cairo_create(scene->ours);

  render_frame(cr, &scene->view, scene->doc, doc_frame(scene->doc, 0),
               &(RenderFrameStyle){.checkerboard = TRUE, .grid = TRUE});
}

static gboolean look_alike(guint32 a, guint32 b) {
  for (int shift = 0; shift < 32; shift += 8)
    if (ABS((int)(a >> shift & 255) - (int)(b >> shift & 255)) > ROUNDING)
      return FALSE;
  return TRUE;
}

gboolean scene_compare(const Scene *scene, GError **error) {
  cairo_surface_flush(scene->ours);
  cairo_surface_flush(scene->naive);
  for (int y = 0; y < scene->view.height; y++) {
    const guint32 *ours = row_of(scene->ours, y);
    const guint32 *naive = row_of(scene->naive, y);

    for (int x = 0; x < scene->view.width; x++)
      if (!look_alike(ours[x], naive[x]))
        return base_fail(error, "At zoom %g, pixel %d, %d is %08X and should be %08X",
                         scene->view.zoom, x, y, ours[x], naive[x]);
  }
  return TRUE;
}
