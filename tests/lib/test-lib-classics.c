/* The classic cases of 2D collision, staged as data/samples/samples.json stages them. */
#include "art/art-image.h"
#include "lib/fixture.h"
#include "support/test-paths.h"

#include <jansson.h>

typedef struct {
  HitloomSheet *sheets[2];
  HitloomSprite a, b;
} Stage;

static char *sample_path(const char *name) {
  g_autofree char *folder = test_source_path("data/samples");

  return g_build_filename(folder, name, NULL);
}

static HitloomSheet *load_sample(const char *file) {
  g_autofree char *path = sample_path(file);
  HitloomSheet *sheet = NULL;

  assert_ok(hitloom_sheet_load_file(path, NULL, &sheet, NULL));

  g_autofree char *image = sample_path(hitloom_sheet_image(sheet, 0)->file);
  g_autoptr(BasePicture) picture = art_image_load(image, BASE_MAX_PICTURE_BYTES, NULL);

  g_assert_nonnull(picture);

  HitloomPixels pixels = base_picture_pixels(picture);

  assert_ok(hitloom_sheet_set_pixels(sheet, 0, &pixels, NULL));
  return sheet;
}

static HitloomSprite load_sprite(json_t *side, HitloomSheet **sheet) {
  const char *file = NULL;
  const char *frame = NULL;
  const char *flip = NULL;
  HitloomVec2 at = {0, 0};

  g_assert_cmpint(json_unpack(side, "{s:s, s:s, s:[FF], s:s}", "file", &file, "frame", &frame, "at",
                              &at.x, &at.y, "flip", &flip),
                  ==, 0);
  *sheet = load_sample(file);

  HitloomSprite sprite = fixture_sprite(*sheet, frame, at.x, at.y);

  sprite.pose.flip = g_strcmp0(flip, "x") == 0 ? HITLOOM_FLIP_X : 0;
  return sprite;
}

static void set_stage(Stage *stage, gconstpointer id) {
  g_autofree char *path = sample_path("samples.json");
  json_t *samples = json_load_file(path, 0, NULL);

  for (size_t i = 0; i < json_array_size(samples); i++) {
    json_t *sample = json_array_get(samples, i);

    if (g_strcmp0(json_string_value(json_object_get(sample, "id")), id) == 0) {
      stage->a = load_sprite(json_object_get(sample, "a"), &stage->sheets[0]);
      stage->b = load_sprite(json_object_get(sample, "b"), &stage->sheets[1]);
    }
  }
  json_decref(samples);
  g_assert_nonnull(stage->a.frame);
}

static void clear_stage(Stage *stage, gconstpointer id) {
  hitloom_sheet_free(stage->sheets[0]);
  hitloom_sheet_free(stage->sheets[1]);
}

static bool hits(const Stage *stage, HitloomTest test) {
  return fixture_hit(stage->a, stage->b, RULES(.test = test));
}

static uint64_t shared_pixels(const Stage *stage) {
  uint64_t count = 0;

  assert_ok(hitloom_count_pixels(&stage->a, &stage->b, &count));
  return count;
}

/* The dot is in the ring's hole, or between the islands; there is art to each side of it. */
static void test_only_the_bounds_hit(Stage *stage, gconstpointer id) {
  g_assert_true(hits(stage, HITLOOM_TEST_BOUNDS));
  g_assert_false(hits(stage, HITLOOM_TEST_PIXELS));
  g_assert_false(hits(stage, HITLOOM_TEST_SHAPES));
  for (int way = -1; way <= 1; way += 2) {
    Stage moved = *stage;

    for (int step = 0; step < 64 && shared_pixels(&moved) == 0; step++)
      moved.b.pose.x += way;
    g_assert_true(hits(&moved, HITLOOM_TEST_PIXELS));
  }
}

static void test_edge_to_edge(Stage *stage, gconstpointer id) {
  for (HitloomTest test = HITLOOM_TEST_SHAPES; test <= HITLOOM_TEST_BOUNDS; test++) {
    g_assert_false(hits(stage, test));
    g_assert_true(fixture_hit(stage->a, stage->b, RULES(.test = test, .touching = true)));
  }
  g_assert_cmpuint(shared_pixels(stage), ==, 0);
}

/* The frame again, with its one rect moved in on every side. */
static HitloomSheet *shrink(const HitloomFrame *frame, double by) {
  HitloomBuilder *builder = hitloom_builder_new(NULL);
  HitloomBoxDesc box = *hitloom_box_desc(hitloom_frame_box(frame, 0));
  HitloomRect rect = box.shape.rect;

  box.shape.rect = (HitloomRect){rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by};
  hitloom_builder_add_frame(builder, hitloom_frame_desc(frame));
  hitloom_builder_add_box(builder, &box);
  return fixture_finish(builder);
}

static void test_graze(Stage *stage, gconstpointer id) {
  g_autoptr(HitloomSheet) shrunk = shrink(stage->a.frame, 2);

  g_assert_cmpuint(shared_pixels(stage), ==, 1);
  g_assert_true(hits(stage, HITLOOM_TEST_SHAPES_THEN_PIXELS));
  stage->a.frame = hitloom_sheet_frame(shrunk, 0);
  g_assert_true(hits(stage, HITLOOM_TEST_PIXELS));
  g_assert_false(hits(stage, HITLOOM_TEST_SHAPES_THEN_PIXELS));
}

static void test_landing(Stage *stage, gconstpointer id) {
  g_assert_true(hits(stage, HITLOOM_TEST_SHAPES));
  g_assert_true(hits(stage, HITLOOM_TEST_PIXELS));
  g_assert_false(hits(stage, HITLOOM_TEST_LEADING_EDGE));
  stage->b.pose.x = -stage->b.pose.x;
  g_assert_true(hits(stage, HITLOOM_TEST_LEADING_EDGE));
}

static const char *part_struck(const Stage *stage) {
  HitloomVerdict verdict;
  HitloomContact first;

  assert_ok(hitloom_collide(&stage->a, &stage->b, NULL, &verdict, &first, 1));
  return verdict.hit ? first.part_a : NULL;
}

static void test_bullet(Stage *stage, gconstpointer id) {
  g_assert_cmpstr(part_struck(stage), ==, "head");
  stage->b.pose.y = -8;
  g_assert_cmpstr(part_struck(stage), ==, "legs");
  stage->b.pose.y = -80;
  g_assert_null(part_struck(stage));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add("/classics/ring", Stage, "ring", set_stage, test_only_the_bounds_hit, clear_stage);
  g_test_add("/classics/islands", Stage, "islands", set_stage, test_only_the_bounds_hit,
             clear_stage);
  g_test_add("/classics/edges", Stage, "edges", set_stage, test_edge_to_edge, clear_stage);
  g_test_add("/classics/graze", Stage, "graze", set_stage, test_graze, clear_stage);
  g_test_add("/classics/landing", Stage, "landing", set_stage, test_landing, clear_stage);
  g_test_add("/classics/bullet", Stage, "bullet", set_stage, test_bullet, clear_stage);
  return g_test_run();
}
