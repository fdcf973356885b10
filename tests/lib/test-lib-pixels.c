/* Pixel tests and sampling, against painting each sprite one pixel at a time. */
#include "lib/fixture.h"

#include <math.h>

enum {
  WIDEST = 150, /* over two words of a mask */
  TALLEST = 6,
  REACH = 200 /* from 0,0 to beyond every sprite */
};

typedef struct {
  int width, height;
  guint8 rgba[TALLEST][WIDEST][4];
  HitloomVec2 origin;
  HitloomPose pose;
} Art;

static void random_art(GRand *random, Art *art, int widest) {
  int percent_solid = random_between(random, 2, 100);

  *art = (Art){.width = random_between(random, 1, widest)};
  art->height = random_between(random, 1, TALLEST);
  for (int y = 0; y < art->height; y++)
    for (int x = 0; x < art->width; x++)
      art->rgba[y][x][3] = random_between(random, 1, 100) <= percent_solid ? 128 : 127;
  art->origin.x = random_between(random, 0, 4 * art->width) / 4.0;
  art->origin.y = random_between(random, -4, 4 * art->height) / 4.0;
  art->pose.x = random_between(random, -2 * widest, 2 * widest) / 8.0;
  art->pose.y = random_between(random, -16, 16) / 8.0;
  art->pose.flip = (HitloomFlip)random_between(random, 0, 3);
  art->pose.scale = 1;
}

static HitloomSheet *art_sheet(const Art *art) {
  HitloomPixels pixels = {art->rgba[0][0], art->width, art->height, sizeof art->rgba[0]};
  g_autoptr(HitloomMask) mask = NULL;

  assert_ok(hitloom_mask_new(&pixels, NULL, 128, NULL, &mask));
  return fixture_mask_sheet(mask, art->origin);
}

static bool art_is_solid(const Art *art, HitloomVec2 pixel) {
  return pixel.x >= 0 && pixel.y >= 0 && pixel.x < art->width && pixel.y < art->height &&
         art->rgba[(int)pixel.y][(int)pixel.x][3] >= 128;
}

/* Flips, scales and turns a step in the frame. */
static HitloomVec2 pose_step(HitloomPose pose, double x, double y) {
  double cosine = cos(pose.angle * G_PI / 180);
  double sine = sin(pose.angle * G_PI / 180);

  if (fmod(pose.angle, 90) == 0) {
    cosine = round(cosine);
    sine = round(sine);
  }
  x *= pose.flip & HITLOOM_FLIP_X ? -pose.scale : pose.scale;
  y *= pose.flip & HITLOOM_FLIP_Y ? -pose.scale : pose.scale;
  return (HitloomVec2){x * cosine - y * sine, x * sine + y * cosine};
}

/* As a game draws: the top-left of the posed picture goes on the floor of where it falls, and
 * each pixel is a square of whole pixels. For whole scales and right angles. */
static void blit(const Art *art, GHashTable *canvas) {
  HitloomVec2 corner = pose_step(art->pose, -art->origin.x, -art->origin.y);
  int scale = (int)art->pose.scale;

  for (int y = 0; y < art->height; y++)
    for (int x = 0; x < art->width; x++) {
      HitloomVec2 centre = pose_step(art->pose, x + 0.5, y + 0.5);
      int left = (int)(floor(art->pose.x + corner.x) + centre.x - scale / 2.0);
      int top = (int)(floor(art->pose.y + corner.y) + centre.y - scale / 2.0);

      for (int i = 0; i < scale * scale && art_is_solid(art, (HitloomVec2){x, y}); i++)
        g_hash_table_add(canvas, GINT_TO_POINTER((top + i / scale) * 4096 + left + i % scale));
    }
}

static uint64_t count_by_blitting(const Art *a, const Art *b) {
  g_autoptr(GHashTable) only_a = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) only_b = g_hash_table_new(NULL, NULL);
  guint apart = 0;

  blit(a, only_a);
  blit(b, only_b);
  apart = g_hash_table_size(only_a) + g_hash_table_size(only_b);
  blit(b, only_a);
  return apart - g_hash_table_size(only_a);
}

static void check_count(const Art *art_a, const Art *art_b, uint64_t expected) {
  g_autoptr(HitloomSheet) sheet_a = art_sheet(art_a);
  g_autoptr(HitloomSheet) sheet_b = art_sheet(art_b);
  HitloomSprite a = {hitloom_sheet_frame(sheet_a, 0), art_a->pose};
  HitloomSprite b = {hitloom_sheet_frame(sheet_b, 0), art_b->pose};
  uint64_t count = 0;

  assert_ok(hitloom_count_pixels(&a, &b, &count));
  g_assert_cmpuint(count, ==, expected);
  g_assert_cmpint(fixture_hit(b, a, RULES(.test = HITLOOM_TEST_PIXELS)), ==, expected > 0);
}

static void test_drawn_on_whole_pixels(void) {
  g_autoptr(GRand) random = fixture_random();
  int hits = 0;

  for (int i = 0; i < 1000; i++) {
    Art art[2];

    for (int j = 0; j < 2; j++) {
      random_art(random, &art[j], i % 2 == 0 ? WIDEST : 12);
      if (i % 2 != 0) {
        art[j].pose.scale = random_between(random, 1, 3);
        art[j].pose.angle = 90 * random_between(random, -1, 2);
      }
    }

    uint64_t expected = count_by_blitting(&art[0], &art[1]);

    check_count(&art[0], &art[1], expected);
    hits += expected > 0;
  }
  g_assert_cmpint(hits, >, 300);
}

/* Solves for the frame pixel under a world pixel's centre. The origin is whole. */
static HitloomVec2 map_back(const Art *art, int column, int row) {
  HitloomVec2 across = pose_step(art->pose, 1, 0);
  HitloomVec2 down = pose_step(art->pose, 0, 1);
  double area = across.x * down.y - across.y * down.x;
  double x = column + 0.5 - floor(art->pose.x);
  double y = row + 0.5 - floor(art->pose.y);

  return (HitloomVec2){floor((x * down.y - y * down.x) / area + art->origin.x),
                       floor((y * across.x - x * across.y) / area + art->origin.y)};
}

static void check_sample(const Art *art, int32_t row) {
  static const int32_t columns[] = {-REACH, -7, -1, 0, 1, 2, 13, REACH};
  g_autoptr(HitloomSheet) sheet = art_sheet(art);
  HitloomSprite sprite = {hitloom_sheet_frame(sheet, 0), art->pose};
  HitloomVec2 pixels[G_N_ELEMENTS(columns)];

  assert_ok(hitloom_sprite_sample(&sprite, row, columns, G_N_ELEMENTS(columns), pixels));
  for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
    g_assert_cmpfloat(pixels[i].x, ==, map_back(art, columns[i], row).x);
    g_assert_cmpfloat(pixels[i].y, ==, map_back(art, columns[i], row).y);
  }
}

static void test_any_scale_and_angle(void) {
  g_autoptr(GRand) random = fixture_random();
  int hits = 0;

  for (int i = 0; i < 250; i++) {
    Art art[2];
    uint64_t expected = 0;

    for (int j = 0; j < 2; j++) {
      random_art(random, &art[j], 8);
      art[j].origin = (HitloomVec2){floor(art[j].origin.x), floor(art[j].origin.y)};
      if (j == 0 || i % 2 == 0) {
        art[j].pose.scale = g_rand_double_range(random, 0.3, 2);
        art[j].pose.angle = i % 3 == 0 ? 0 : g_rand_double_range(random, -360, 360);
      }
      check_sample(&art[j], i - 125);
    }
    for (int y = -25; y < 25; y++)
      for (int x = -25; x < 25; x++)
        expected += art_is_solid(&art[0], map_back(&art[0], x, y)) &&
                    art_is_solid(&art[1], map_back(&art[1], x, y));
    check_count(&art[0], &art[1], expected);
    hits += expected > 0;
  }
  g_assert_cmpint(hits, >, 30);
}

static void test_extreme_poses(void) {
  g_autoptr(HitloomSheet) sheet = fixture_sheet("'images': [{'file': 'a.png'}], 'frames': [{}]");
  HitloomSprite far = fixture_sprite(sheet, NULL, 1e9, -1e9);
  HitloomSprite tiny = {far.frame, {1e9, -1e9, 1e-320, 45}};
  HitloomSprite huge = {far.frame, {.scale = 1024, .angle = 45}};
  uint64_t count = 0;

  fixture_paint(sheet, "##############################/#............................#");
  assert_ok(hitloom_count_pixels(&far, &far, &count));
  g_assert_cmpuint(count, ==, 32);
  assert_ok(hitloom_count_pixels(&far, &tiny, &count));
  g_assert_cmpuint(count, ==, 0);
  g_assert_cmpint(hitloom_count_pixels(&huge, &huge, &count), ==, HITLOOM_ERROR_LIMIT);
}

static void test_masks_survive_the_file(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 200; i++) {
    Art art;

    random_art(random, &art, WIDEST);

    g_autoptr(HitloomSheet) built = art_sheet(&art);
    g_autofree char *text = fixture_write(built);
    g_autoptr(HitloomSheet) loaded = fixture_load(text);
    const HitloomMask *mask = hitloom_frame_desc(hitloom_sheet_frame(loaded, 0))->mask;

    g_assert_nonnull(mask);
    for (int y = -1; y <= art.height; y++)
      for (int x = -1; x <= art.width; x++)
        g_assert_cmpint(hitloom_mask_get(mask, x, y), ==, art_is_solid(&art, (HitloomVec2){x, y}));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pixels/drawn-on-whole-pixels", test_drawn_on_whole_pixels);
  g_test_add_func("/pixels/any-scale-and-angle", test_any_scale_and_angle);
  g_test_add_func("/pixels/extreme-poses", test_extreme_poses);
  g_test_add_func("/pixels/masks-survive-the-file", test_masks_survive_the_file);
  return g_test_run();
}
