/* The canvas's picture as one would first write it: a Cairo call for each square, line and box.
 * It shares only the kinds' colours and the view's arithmetic with src/render. */
#include "bench/scene.h"
#include "doc/doc-query.h"
#include "render/render-shape.h"

#include <math.h>

static void add_rect(cairo_t *cr, HitloomRect rect) {
  cairo_rectangle(cr, rect.x, rect.y, rect.w, rect.h);
}

/* Only the squares in sight. */
static void paint_checkerboard(cairo_t *cr, const RenderView *view, HitloomRect sheet) {
  double side = view->zoom < 1 ? 10 : view->zoom * ceil(10 / view->zoom);
  int first_column = (int)(MAX(-sheet.x, 0) / side);
  int first_row = (int)(MAX(-sheet.y, 0) / side);
  double right = MIN(sheet.x + sheet.w, view->width);
  double bottom = MIN(sheet.y + sheet.h, view->height);

  for (int row = first_row; sheet.y + row * side < bottom; row++)
    for (int column = first_column; sheet.x + column * side < right; column++) {
      double x = sheet.x + column * side;
      double y = sheet.y + row * side;

      render_set_color(cr, render_rgb((row + column) % 2 == 0 ? 0xF3F4F6 : 0xFAFAFB), 1);
      cairo_rectangle(cr, x, y, MIN(side, right - x), MIN(side, bottom - y));
      cairo_fill(cr);
    }
}

static void paint_art(cairo_t *cr, const RenderView *view, cairo_surface_t *art) {
  /* Zoomed out, samples fall between two pixels. Cairo takes the first, and we the second. */
  double tie_break = view->zoom < 1 ? -0.25 : 0;

  cairo_save(cr);
  cairo_translate(cr, view->offset.x, view->offset.y);
  cairo_scale(cr, view->zoom, view->zoom);
  cairo_set_source_surface(cr, art, tie_break, tie_break);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
  cairo_restore(cr);
}

static void paint_grid(cairo_t *cr, const RenderView *view, HitloomRect sheet) {
  render_set_color(cr, render_rgb(0x30343F), 0.06);
  cairo_set_line_width(cr, 1);
  for (int i = 1; i * view->zoom < sheet.w; i++) {
    cairo_move_to(cr, sheet.x + i * view->zoom + 0.5, sheet.y);
    cairo_rel_line_to(cr, 0, sheet.h);
    cairo_stroke(cr);
  }
  for (int i = 1; i * view->zoom < sheet.h; i++) {
    cairo_move_to(cr, sheet.x, sheet.y + i * view->zoom + 0.5);
    cairo_rel_line_to(cr, sheet.w, 0);
    cairo_stroke(cr);
  }
}

static void paint_tint(cairo_t *cr, const RenderView *view, HitloomRect box, const char *kind) {
  add_rect(cr, box);
  render_set_color(cr, render_kind_color(view, kind), 0.13);
  cairo_fill(cr);
}

static void paint_outline(cairo_t *cr, const RenderView *view, HitloomRect box, const char *kind) {
  cairo_save(cr);
  add_rect(cr, box);
  cairo_clip_preserve(cr);
  render_set_color(cr, render_kind_color(view, kind), 0.03);
  cairo_fill_preserve(cr);
  cairo_set_source_rgba(cr, 1, 1, 1, 0.6);
  cairo_set_line_width(cr, 6);
  cairo_stroke_preserve(cr);
  if (g_str_equal(kind, "hit"))
    cairo_set_dash(cr, (double[]){7, 3}, 2, 0);
  else if (g_str_equal(kind, "push"))
    cairo_set_dash(cr, (double[]){2, 2}, 2, 0);
  render_set_color(cr, render_kind_color(view, kind), 1);
  cairo_set_line_width(cr, 4);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static void paint_boxes(cairo_t *cr, const Scene *scene,
                        void (*paint)(cairo_t *, const RenderView *, HitloomRect, const char *)) {
  const DocFrame *frame = doc_frame(scene->doc, 0);

  for (guint i = 0; i < frame->boxes->len; i++) {
    const HitloomBoxDesc *box = &doc_frame_box(frame, i)->desc;

    paint(cr, &scene->view, render_rect_to_screen(&scene->view, box->shape.rect),
          doc_part_kind(scene->doc, box->part));
  }
}

void scene_paint_naively(gpointer data) {
  const Scene *scene = data;
  const RenderView *view = &scene->view;
  HitloomRect sheet = render_rect_to_screen(view, doc_frame_rect(doc_frame(scene->doc, 0)));
  g_autoptr(cairo_t) cr = cairo_create(scene->naive);

  paint_checkerboard(cr, view, sheet);
  paint_boxes(cr, scene, paint_tint);
  paint_art(cr, view, scene->art);
  if (view->zoom >= 5)
    paint_grid(cr, view, sheet);
  paint_boxes(cr, scene, paint_outline);
}
