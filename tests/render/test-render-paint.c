/* What is painted, pixel by pixel. */
#include "doc/doc-shape.h"
#include "render/render-frame.h"
#include "render/render-label.h"
#include "render/render-pixels.h"
#include "render/render-shape.h"
#include "render/render-stage.h"
#include "support/test-doc.h"

#include <math.h>

#define FIGURE ".abc...|.d.e...|fghijkl|..mn...|.o..p..|qr..stu"

static cairo_t *begin(const RenderView *view) {
  g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, view->width * view->density, view->height * view->density);

  cairo_surface_set_device_scale(surface, view->density, view->density);
  return cairo_create(surface);
}

/* Of a device pixel. */
static guint32 argb_at(cairo_t *cr, int x, int y) {
  cairo_surface_t *surface = cairo_get_target(cr);
  gsize row = (gsize)y * cairo_image_surface_get_stride(surface);

  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush(surface);
  return ((guint32 *)(void *)(cairo_image_surface_get_data(surface) + row))[x];
}

/* Counts the pixels whose `bits` are `wanted`. */
static guint count_pixels(cairo_t *cr, guint32 bits, guint32 wanted) {
  guint count = 0;

  for (int y = 0; y < cairo_image_surface_get_height(cairo_get_target(cr)); y++)
    for (int x = 0; x < cairo_image_surface_get_width(cairo_get_target(cr)); x++)
      count += (argb_at(cr, x, y) & bits) == wanted;
  return count;
}

static void assert_art_is_exact(const BasePicture *picture, int zoom, int density, int first) {
  RenderView view = {zoom, {-first * zoom + 1, 2}, 40, 20, density};
  g_autoptr(cairo_t) cr = begin(&view);

  render_picture(cr, &view, picture);
  for (int y = 0; y < view.height * density; y++)
    for (int x = 0; x < view.width * density; x++) {
      int art_x = (x / density + zoom - 1) / zoom - 1 + first;
      int art_y = (y / density + 2 * zoom - 2) / zoom - 2;
      gboolean inside =
          art_x >= 0 && art_y >= 0 && art_x < picture->width && art_y < picture->height;

      g_assert_cmphex(argb_at(cr, x, y), ==, inside ? 0xFF000000 | art_y << 16 | art_x : 0);
    }
}

static void test_art_is_pixel_exact(void) {
  static const int zooms[] = {1, 2, 3, 7, 64};
  g_autoptr(BasePicture) picture = base_picture_new(HITLOOM_MAX_SIDE, 4);

  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      *(guint32 *)(void *)base_picture_at(picture, x, y) = GUINT32_TO_BE(y << 24 | x << 8 | 255);
  for (gsize i = 0; i < G_N_ELEMENTS(zooms); i++)
    for (int density = 1; density <= 2; density++) {
      assert_art_is_exact(picture, zooms[i], density, 0);
      assert_art_is_exact(picture, zooms[i], density, HITLOOM_MAX_SIDE - 9);
    }
}

static StageActor cast(const char *shapes, HitloomPose pose) {
  g_autoptr(Doc) doc = test_doc_new(shapes);
  StageActor actor = {.sprite.pose = pose};

  test_doc_set_art(doc, FIGURE);
  doc_modify_frame(doc, 0)->desc.origin = (HitloomVec2){3, 2.5};
  g_assert_true(stage_actor_show(&actor, doc, 0, NULL));
  return actor;
}

static HitloomPose random_pose(GRand *random) {
  static const double scales[] = {1, 1, 0.5, 2, 3.3};
  static const double angles[] = {0, 0, 90, 180, 30, -135};

  return (HitloomPose){g_rand_double_range(random, -3, 3), g_rand_double_range(random, -3, 3),
                       scales[g_rand_int_range(random, 0, G_N_ELEMENTS(scales))],
                       angles[g_rand_int_range(random, 0, G_N_ELEMENTS(angles))],
                       g_rand_int_range(random, 0, 4)};
}

static guint64 count_shared(const StageActor *a, const StageActor *b) {
  uint64_t count = 0;

  g_assert_cmpint(hitloom_count_pixels(&a->sprite, &b->sprite, &count), ==, HITLOOM_OK);
  return count;
}

static void test_the_stage_paints_the_pixels_that_are_counted(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  const RenderView view = {2, {48, 48}, 96, 96, 1};

  for (int i = 0; i < 200; i++) {
    g_auto(StageActor) a = cast("", random_pose(random));
    g_auto(StageActor) b = cast("", random_pose(random));
    g_autoptr(cairo_t) art = begin(&view);
    g_autoptr(cairo_t) shared = begin(&view);

    render_actor_art(art, &view, &a);
    render_shared_pixels(shared, &view, &a, &b, render_rgb(0x00FF00));
    g_assert_cmpuint(count_pixels(art, 0xFF000000, 0xFF000000), ==, 4 * count_shared(&a, &a));
    g_assert_cmpuint(count_pixels(shared, 0xFFFFFFFF, 0xFF00FF00), ==, 4 * count_shared(&a, &b));
    render_actor_art(shared, &view, &b);
    g_assert_cmpuint(count_pixels(shared, 0xFFFFFFFF, 0xFF00FF00), ==, 0);
  }
}

static void assert_outline_is_inside(const HitloomShape *shape, const char *kind) {
  const RenderView view = {4, {8, 8}, 64, 64, 1};
  g_autoptr(cairo_t) cr = begin(&view);

  render_shape(cr, &view, shape, &(HitloomPartDesc){.kind = kind}, RENDER_STRONG);
  g_assert_cmpuint(count_pixels(cr, 0xFF000000, 0xFF000000), >, 10);
  for (int y = 0; y < view.height; y++)
    for (int x = 0; x < view.width; x++) {
      HitloomVec2 corner = render_to_world(&view, (HitloomVec2){x, y});
      HitloomShape pixel = doc_shape_from_rect((HitloomRect){corner.x, corner.y, 0.25, 0.25});
      HitloomRelation least = shape->type == HITLOOM_RECT ? HITLOOM_OVERLAPPING : HITLOOM_TOUCHING;

      if (argb_at(cr, x, y) >> 24 > 16) /* fainter is Cairo's antialiasing */
        g_assert_cmpint(hitloom_shapes_relate(shape, &pixel), >=, least);
    }
}

static void test_outlines_stay_inside_their_shapes(void) {
  static const char *const kinds[] = {"hurt", "hit", "push", "sensor", "other"};
  g_autoptr(Doc) doc = test_doc_new("a rect 1 1 9 7; a circle 6 6 5; a capsule 3 3 9 8 2; "
                                    "a polygon 0 0 12 1 5 5 11 12 1 10");

  for (gsize kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
    for (guint i = 0; i < doc_frame(doc, 0)->boxes->len; i++)
      assert_outline_is_inside(&doc_frame_box(doc_frame(doc, 0), i)->desc.shape, kinds[kind]);
}

/* Leader lines may cross a part, but they are never opaque, as a label is. */
static void test_labels_cover_no_other_part(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  const RenderView view = {1, {0, 0}, 220, 140, 1};
  guint painted = 0;

  for (int round = 0; round < 40; round++) {
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(RenderLabel));
    g_autoptr(cairo_t) cr = begin(&view);

    for (int i = 0; i < 5; i++) {
      RenderLabel label = {i == round % 5 ? "head" : NULL,
                           {g_rand_int_range(random, 0, 150), g_rand_int_range(random, 0, 90),
                            g_rand_int_range(random, 4, 70), g_rand_int_range(random, 4, 50)}};

      g_array_append_val(labels, label);
    }
    render_labels(cr, &view, labels, NULL);

    guint opaque = count_pixels(cr, 0xFF000000, 0xFF000000);

    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    for (guint i = 0; i < labels->len; i++) {
      RenderLabel label = g_array_index(labels, RenderLabel, i);

      if (label.text == NULL)
        cairo_rectangle(cr, label.world.x, label.world.y, label.world.w, label.world.h);
    }
    cairo_fill(cr);
    g_assert_cmpuint(count_pixels(cr, 0xFF000000, 0xFF000000), ==, opaque);
    painted += opaque > 0;
  }
  g_assert_cmpuint(painted, >, 30);
}

static void test_the_edge_of_a_huge_shape_is_in_place(void) {
  g_autoptr(Doc) doc = test_doc_new("a rect -900000 0 1000000 900000; a circle 0 400000 400000; "
                                    "a circle 1000 400001.25 400002.5; "
                                    "a capsule -900000 500 900000 500 500; "
                                    "a polygon -900000 0 900000 0 0 900000");
  const RenderView view = {64, {20, 20}, 40, 40, 1};

  for (guint i = 0; i < doc_frame(doc, 0)->boxes->len; i++) {
    g_autoptr(cairo_t) cr = begin(&view);

    render_shape(cr, &view, &doc_frame_box(doc_frame(doc, 0), i)->desc.shape,
                 &(HitloomPartDesc){.kind = "hurt"}, RENDER_PLAIN);
    g_assert_cmphex(argb_at(cr, 20, 18), ==, 0);
    g_assert_cmphex(argb_at(cr, 20, 21) >> 24, >, 0x80);
  }
}

static void test_far_away_actors_leave_cairo_sound(void) {
  static const HitloomPose poses[] = {{1e9, -1e9}, {0, 0, 1024, 30}, {0, 0, 1e-6}, {NAN}, {2e9}};
  const RenderView view = {64, {20, 20}, 80, 60, 2};
  g_auto(StageActor) a =
      cast("a rect -900000 -900000 1000000 900000; b point 999999 0", (HitloomPose){0});

  for (gsize i = 0; i < G_N_ELEMENTS(poses); i++)
    for (HitloomTest test = 0; hitloom_test_name(test) != NULL; test++) {
      g_auto(StageActor) b = cast("a circle 0 0 900000; fist capsule 0 0 9 9 1", poses[i]);
      g_autoptr(StageVerdict) verdict =
          stage_judge(&a.sprite, &b.sprite, &(HitloomRules){sizeof(HitloomRules), test}, NULL);
      g_autoptr(cairo_t) cr = begin(&view);

      render_stage(cr, &view, &a, &b, verdict, &b);
      render_frame(cr, &view, a.doc, stage_actor_frame(&a),
                   &(RenderFrameStyle){TRUE, TRUE, TRUE, TRUE, TRUE});
      g_assert_cmpuint(count_pixels(cr, 0xFF000000, 0xFF000000), ==, 160 * 120UL);
    }
}

static void test_a_frame_as_a_picture(void) {
  g_autoptr(Doc) doc = test_doc_new("a rect -2.5 0 2 2");
  GError *error = NULL;

  test_doc_set_art(doc, FIGURE);

  g_autoptr(BasePicture) picture = render_frame_to_picture(doc, doc_frame(doc, 0), 2, NULL);

  g_assert_true(picture->width == 20 && picture->height == 12);
  g_assert_cmpmem(base_picture_at(picture, 19, 11), 4, "u\0\0\xff", 4);
  g_assert_cmpuint(base_picture_at(picture, 19, 0)[3], ==, 0);
  g_assert_null(render_frame_to_picture(doc, doc_frame(doc, 0), 2000, &error));
  test_assert_refused(&error, "20000×12000 px, over the limit");
}

static void test_views_fit_and_zoom_at_the_pointer(void) {
  RenderView view = {.width = 400, .height = 300, .density = 1};

  render_view_fit(&view, (HitloomRect){10, 10, 40, 50}, 10);
  g_assert_true(view.zoom == 5 && view.offset.x == 50 && view.offset.y == -25);
  render_view_zoom(&view, 3, (HitloomVec2){100, 25});
  g_assert_true(view.zoom == 8 && view.offset.x == 20 && view.offset.y == -55);
  render_view_zoom(&view, 99, (HitloomVec2){0, 0});
  g_assert_cmpfloat(view.zoom, ==, 64);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/paint/art-is-pixel-exact", test_art_is_pixel_exact);
  g_test_add_func("/paint/the-stage-paints-the-pixels-that-are-counted",
                  test_the_stage_paints_the_pixels_that_are_counted);
  g_test_add_func("/paint/outlines-stay-inside-their-shapes",
                  test_outlines_stay_inside_their_shapes);
  g_test_add_func("/paint/labels-cover-no-other-part", test_labels_cover_no_other_part);
  g_test_add_func("/paint/the-edge-of-a-huge-shape-is-in-place",
                  test_the_edge_of_a_huge_shape_is_in_place);
  g_test_add_func("/paint/far-away-actors-leave-cairo-sound",
                  test_far_away_actors_leave_cairo_sound);
  g_test_add_func("/paint/a-frame-as-a-picture", test_a_frame_as_a_picture);
  g_test_add_func("/paint/views-fit-and-zoom-at-the-pointer",
                  test_views_fit_and_zoom_at_the_pointer);
  return g_test_run();
}
