/* The one-pass painter, against plain arithmetic and against Cairo. */
#include "doc/doc-shape.h"
#include "render/render-blend.h"
#include "render/render-frame.h"
#include "render/render-pixels.h"
#include "render/render-shape.h"

#include <math.h>
#include <string.h>

enum {
  LONGEST_LINE = 27,
  ROUNDING = 4 /* of 255: a dozen translucent steps on a clear ground round in another order */
};

static const HitloomPartDesc PARTS[] = {{.name = "a", .kind = "hurt"},
                                        {.name = "b", .kind = "hit"},
                                        {.name = "c", .kind = "push"},
                                        {.name = "d", .kind = "sensor"}};

static int channel(guint32 pixel, int index) {
  return (int)(pixel >> 8 * index & 255);
}

/* Often clear or solid, as art is. */
static guint32 random_straight(GRand *random) {
  guint32 pixel = g_rand_int(random);

  return pixel % 3 == 0 ? pixel & 0xFFFFFF : pixel % 3 == 1 ? pixel | 0xFF000000 : pixel;
}

/* `pixel` is 0xAABBGGRR with straight alpha. */
static guint32 straight_over(guint32 pixel, guint32 under) {
  const int over[] = {channel(pixel, 2), channel(pixel, 1), channel(pixel, 0), 255};
  double alpha = channel(pixel, 3) / 255.0;
  guint32 result = 0;

  for (int i = 0; i < 4; i++)
    result |= (guint32)lround(over[i] * alpha + channel(under, i) * (1 - alpha)) << 8 * i;
  return result;
}

static guint32 premultiplied_over(guint32 pixel, guint32 under) {
  for (int i = 0, showing = 255 - channel(pixel, 3); i < 4; i++)
    pixel += (guint32)lround(channel(under, i) * showing / 255.0) << 8 * i;
  return pixel;
}

static void test_blends_are_exact_and_keep_to_their_line(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (int round = 0; round < 2000; round++) {
    int count = 1 + round % LONGEST_LINE;
    guint32 under[LONGEST_LINE + RENDER_BLEND_SLACK];
    guint32 lines[3][G_N_ELEMENTS(under)];
    g_autofree guint32 *straight = g_new(guint32, count);
    g_autofree guint32 *premultiplied = g_new(guint32, count);

    for (gsize x = 0; x < G_N_ELEMENTS(under); x++)
      lines[0][x] = lines[1][x] = lines[2][x] = under[x] =
          straight_over(random_straight(random), 0);
    for (int x = 0; x < count; x++) {
      straight[x] = random_straight(random);
      premultiplied[x] = straight_over(straight[x], 0);
    }
    render_blend_straight(lines[0], straight, count, straight);
    render_blend_premultiplied(lines[1], premultiplied, count);
    render_blend_color(lines[0], G_N_ELEMENTS(under), 1 << 2, premultiplied[0], count);
    for (int x = 0; x < count; x++) {
      g_assert_cmphex(lines[0][x], ==, straight_over(straight[x], under[x]));
      g_assert_cmphex(lines[1][x], ==, premultiplied_over(premultiplied[x], under[x]));
      g_assert_cmphex(lines[2][x], ==, premultiplied_over(premultiplied[0], under[x]));
    }
    for (int i = 0; i < 3; i++)
      g_assert_cmpint(memcmp(lines[i] + count, under + count, sizeof under - 4UL * count), ==, 0);
  }
}

static Doc *doc_of_noise(GRand *random, int width, int height) {
  g_autoptr(BasePicture) picture = base_picture_new(width, height);
  Doc *doc = doc_new(G_DIR_SEPARATOR_S);

  for (int i = 0; i < width * height; i++)
    ((guint32 *)(void *)picture->rgba)[i] = GUINT32_TO_LE(random_straight(random));

  g_autoptr(DocArt) art = doc_art_new(picture, &(HitloomCut){0}, doc->settings.alpha);

  doc_frame_set_art(doc_add_frame(doc, &(HitloomFrameDesc){.name = "noise"}), art);
  for (guint i = 0; i < G_N_ELEMENTS(PARTS); i++)
    doc_add_part(doc, &PARTS[i]);
  return doc;
}

/* Rectangles, some beyond the art, and then perhaps a circle. */
static void strew_boxes(Doc *doc, GRand *random) {
  for (guint i = 0; i < G_N_ELEMENTS(PARTS); i++) {
    HitloomRect rect = {g_rand_double_range(random, -6, 20), g_rand_double_range(random, -6, 20),
                        g_rand_double_range(random, 0.25, 20),
                        g_rand_double_range(random, 0.25, 20)};
    HitloomBoxDesc box = {.part = PARTS[i].name, .shape = doc_shape_from_rect(rect)};

    if (i + 1 == G_N_ELEMENTS(PARTS) && g_rand_boolean(random))
      box.shape = (HitloomShape){.type = HITLOOM_CIRCLE, .circle = {{rect.x, rect.y}, rect.w}};
    doc_insert_box(doc, doc_modify_frame(doc, 0), i, &box);
  }
}

/* Over the backdrop, as in the window. */
static cairo_t *begin(const RenderView *view) {
  g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, view->width * view->density, view->height * view->density);

  cairo_surface_set_device_scale(surface, view->density, view->density);

  cairo_t *cr = cairo_create(surface);

  render_set_color(cr, render_backdrop(view), 1);
  cairo_paint(cr);
  return cr;
}

static void assert_alike(cairo_t *a, cairo_t *b, int tolerance) {
  cairo_surface_t *first = cairo_get_target(a);
  const guint8 *ours = cairo_image_surface_get_data(first);
  const guint8 *theirs = cairo_image_surface_get_data(cairo_get_target(b));
  int size = cairo_image_surface_get_stride(first) * cairo_image_surface_get_height(first);
  int worst = 0;

  g_assert_cmpint(cairo_status(a), ==, CAIRO_STATUS_SUCCESS);
  for (int i = 0; i < size; i++)
    worst = MAX(worst, ABS(ours[i] - theirs[i]));
  g_assert_cmpint(worst, <=, tolerance);
}

static void fill_with_cairo(cairo_t *cr, HitloomRect rect, RenderColor color, double alpha) {
  cairo_rectangle(cr, rect.x, rect.y, rect.w, rect.h);
  render_set_color(cr, color, alpha);
  cairo_fill(cr);
}

static void checker_with_cairo(cairo_t *cr, const RenderView *view, HitloomRect paper) {
  double side = view->zoom < 1 ? 10 : view->zoom * ceil(10 / view->zoom);

  for (int y = 0; y * side < paper.h; y++)
    for (int x = 0; x * side < paper.w; x++)
      fill_with_cairo(cr,
                      (HitloomRect){paper.x + x * side, paper.y + y * side,
                                    MIN(side, paper.w - x * side), MIN(side, paper.h - y * side)},
                      (x + y) % 2 == 0 ? render_themed(view, 0xF3F4F6, 0x44464D)
                                       : render_themed(view, 0xFAFAFB, 0x484A52),
                      1);
}

static void grid_with_cairo(cairo_t *cr, const RenderView *view, HitloomRect paper) {
  RenderColor color = render_themed(view, 0x30343F, 0x9094A0);
  double alpha = view->dark ? 0.1 : 0.06;
  double thin = 1.0 / view->density;

  for (int i = 1; i * view->zoom < paper.w; i++)
    fill_with_cairo(cr, (HitloomRect){paper.x + i * view->zoom, paper.y, thin, paper.h}, color,
                    alpha);
  for (int i = 1; i * view->zoom < paper.h; i++)
    fill_with_cairo(cr, (HitloomRect){paper.x, paper.y + i * view->zoom, paper.w, thin}, color,
                    alpha);
}

static void boxes_with_cairo(cairo_t *cr, const RenderView *view, const DocFrame *frame,
                             RenderShapeFunc paint) {
  for (guint i = 0; i < frame->boxes->len; i++)
    paint(cr, view, &doc_frame_box(frame, i)->desc.shape, &PARTS[i], RENDER_PLAIN);
}

static void paint_step_by_step(cairo_t *cr, const RenderView *view, const DocFrame *frame,
                               const RenderFrameStyle *style) {
  HitloomRect paper = render_rect_to_screen(view, doc_frame_rect(frame));

  if (style->checkerboard)
    checker_with_cairo(cr, view, paper);
  boxes_with_cairo(cr, view, frame, render_shape_tint);
  render_picture(cr, view, doc_art_picture(frame->art));
  if (view->zoom >= 5)
    grid_with_cairo(cr, view, paper);
  boxes_with_cairo(cr, view, frame, render_shape);
}

/* GTK records a widget's drawing, and plays it back at the screen's density. */
static void paint_as_gtk_does(cairo_t *cr, const RenderView *view, const Doc *doc,
                              const RenderFrameStyle *style) {
  g_autoptr(cairo_surface_t) recording = cairo_recording_surface_create(
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, view->width, view->height});
  g_autoptr(cairo_t) recorder = cairo_create(recording);

  render_set_color(recorder, render_backdrop(view), 1);
  cairo_paint(recorder);
  render_frame(recorder, view, doc, doc_frame(doc, 0), style);
  cairo_set_source_surface(cr, recording, 0, 0);
  cairo_paint(cr);
}

static void test_one_pass_paints_what_separate_steps_do(void) {
  static const double zooms[] = {1 / 3.0, 0.5, 2 / 3.0, 1, 2, 3, 5, 12, 64};
  g_autoptr(GRand) random = g_rand_new_with_seed(5);

  for (int round = 0; round < 270; round++) {
    g_autoptr(Doc) doc = doc_of_noise(random, 23, 19);
    RenderView view = {zooms[round % G_N_ELEMENTS(zooms)],
                       {g_rand_int_range(random, -25, 25), g_rand_int_range(random, -25, 25)},
                       g_rand_int_range(random, 1, 90),
                       g_rand_int_range(random, 1, 90),
                       g_rand_int_range(random, 1, 3),
                       g_rand_boolean(random)};
    RenderFrameStyle style = {.checkerboard = g_rand_boolean(random), .grid = TRUE};
    g_autoptr(cairo_t) direct = begin(&view);
    g_autoptr(cairo_t) recorded = begin(&view);
    g_autoptr(cairo_t) stepwise = begin(&view);

    strew_boxes(doc, random);
    render_frame(direct, &view, doc, doc_frame(doc, 0), &style);
    paint_as_gtk_does(recorded, &view, doc, &style);
    paint_step_by_step(stepwise, &view, doc_frame(doc, 0), &style);
    assert_alike(direct, stepwise, ROUNDING);
    if (doc_frame_box(doc_frame(doc, 0), 3)->desc.shape.type == HITLOOM_RECT)
      assert_alike(recorded, direct, 0); /* Cairo rounds recorded curves more coarsely */
  }
}

static void test_reduced_art_shows_the_same_pixels(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  g_autoptr(Doc) doc = doc_of_noise(random, 546, 515);
  const DocFrame *frame = doc_frame(doc, 0);

  for (int halvings = 1; halvings <= DOC_ART_MAX_HALVINGS + 1; halvings++)
    for (int variant = 0; variant < 4; variant++) {
      RenderView view = {
          1.0 / (1 << halvings), {variant < 2 ? -3 : 2.5, 2}, 280, 270, 1 + variant % 2};
      g_autoptr(cairo_t) reduced = begin(&view);
      g_autoptr(cairo_t) whole = begin(&view);

      render_frame(reduced, &view, doc, frame, &(RenderFrameStyle){0});
      render_picture(whole, &view, doc_art_picture(frame->art));
      assert_alike(reduced, whole, 0);
    }
  g_assert_cmpint(doc_art_reduced(frame->art, 2)->width, ==, 136);
  g_assert_cmpint(doc_art_reduced(frame->art, 2)->height, ==, 129);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layer/blends-are-exact-and-keep-to-their-line",
                  test_blends_are_exact_and_keep_to_their_line);
  g_test_add_func("/layer/one-pass-paints-what-separate-steps-do",
                  test_one_pass_paints_what_separate_steps_do);
  g_test_add_func("/layer/reduced-art-shows-the-same-pixels",
                  test_reduced_art_shows_the_same_pixels);
  return g_test_run();
}
