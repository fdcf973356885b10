/* Cutting upright frames from an image: regions, trimming, rotation, flips and colour keys. */
#include "lib/fixture.h"

enum {
  SIDE = 12, /* of the image, and the most for a frame */
  STRIDE = 4 * SIDE + 8
};

/* A letter stands for a pixel with that red byte. The region holds "abc/def". */
static void check_letters(HitloomCut cut, const char *expected) {
  guint8 image[8][4] = {{0}};
  guint8 frame[SIDE * SIDE][4];
  g_autoptr(GString) letters = g_string_new(NULL);

  for (int i = 0; i < 8; i++)
    image[i][0] = (guint8) "-abc-def"[i];
  cut.region = (HitloomArea){1, 0, 3, 2};
  assert_ok(hitloom_cut_pixels(&cut, &(HitloomPixels){image[0], 4, 2}, frame[0]));
  assert_ok(hitloom_cut_resolve(&cut, 4, 2, &cut));
  for (int i = 0; i < cut.width * cut.height; i++)
    g_string_append_printf(letters, "%s%c", i > 0 && i % cut.width == 0 ? "/" : "",
                           frame[i][0] != 0 ? frame[i][0] : '.');
  g_assert_cmpstr(letters->str, ==, expected);
}

static void test_by_eye(void) {
  check_letters((HitloomCut){.rotated = HITLOOM_UPRIGHT}, "abc/def");
  check_letters((HitloomCut){.rotated = HITLOOM_ROTATED_CW}, "cf/be/ad");
  check_letters((HitloomCut){.rotated = HITLOOM_ROTATED_CCW}, "da/eb/fc");
  check_letters((HitloomCut){.art_flip = HITLOOM_FLIP_Y}, "def/abc");
  check_letters((HitloomCut){.width = 4, .height = 3, .offset_x = 1}, ".abc/.def/....");
  check_letters((HitloomCut){.width = 4, .height = 2, .offset_x = 1, .art_flip = HITLOOM_FLIP_X},
                "cba./fed.");
  check_letters((HitloomCut){.width = 3, .height = 2, .offset_x = -1, .offset_y = 1}, ".../bc.");
}

static HitloomCut random_cut(GRand *random) {
  HitloomCut cut = {.rotated = random_between(random, 0, 2)};

  cut.region.x = random_between(random, 0, SIDE - 1);
  cut.region.y = random_between(random, 0, SIDE - 1);
  cut.region.w = random_between(random, 1, SIDE - cut.region.x);
  cut.region.h = random_between(random, 1, SIDE - cut.region.y);
  cut.width = random_between(random, 1, SIDE);
  cut.height = random_between(random, 1, SIDE);
  cut.offset_x = random_between(random, -3, 5);
  cut.offset_y = random_between(random, -3, 5);
  cut.art_flip = (HitloomFlip)random_between(random, 0, 3);
  return cut;
}

/* Carries each stored pixel forward to its place in the frame. */
static void scatter(HitloomCut cut, const guint8 *image, guint8 frame[][4]) {
  for (int row = 0; row < cut.region.h; row++)
    for (int column = 0; column < cut.region.w; column++) {
      int across[] = {column, row, cut.region.h - 1 - row};
      int down[] = {row, cut.region.w - 1 - column, column};
      int x = across[cut.rotated] + cut.offset_x;
      int y = down[cut.rotated] + cut.offset_y;
      int stored = (cut.region.y + row) * STRIDE + 4 * (cut.region.x + column);

      x = cut.art_flip & HITLOOM_FLIP_X ? cut.width - 1 - x : x;
      y = cut.art_flip & HITLOOM_FLIP_Y ? cut.height - 1 - y : y;
      if (x >= 0 && y >= 0 && x < cut.width && y < cut.height)
        memcpy(frame[y * cut.width + x], image + stored, 4);
    }
}

static void check_mask(const HitloomMask *mask, HitloomCut cut, guint8 frame[][4], int alpha) {
  HitloomArea bounds = hitloom_mask_bounds(mask);
  HitloomArea low_high = {SIDE, SIDE, 0, 0};

  for (int y = 0; y < cut.height; y++)
    for (int x = 0; x < cut.width; x++) {
      g_assert_cmpint(hitloom_mask_get(mask, x, y), ==, frame[y * cut.width + x][3] >= alpha);
      if (hitloom_mask_get(mask, x, y))
        low_high = (HitloomArea){MIN(low_high.x, x), MIN(low_high.y, y), MAX(low_high.w, x + 1),
                                 MAX(low_high.h, y + 1)};
    }
  g_assert_cmpint(bounds.x, ==, low_high.x % SIDE);
  g_assert_cmpint(bounds.y, ==, low_high.y % SIDE);
  g_assert_cmpint(bounds.x + bounds.w, ==, low_high.w);
  g_assert_cmpint(bounds.y + bounds.h, ==, low_high.h);
}

static void test_random_cuts(void) {
  g_autoptr(GRand) random = fixture_random();
  guint8 image[SIDE * STRIDE];
  HitloomPixels pixels = {image, SIDE, SIDE, STRIDE};

  for (size_t i = 0; i < sizeof image; i++)
    image[i] = (guint8)g_rand_int(random);
  for (int i = 0; i < 2000; i++) {
    HitloomCut cut = random_cut(random);
    gsize bytes = 4 * (gsize)cut.width * cut.height;
    guint8 expected[SIDE * SIDE][4] = {{0}};
    g_autofree guint8 *frame = g_malloc(bytes);
    g_autoptr(HitloomMask) mask = NULL;

    scatter(cut, image, expected);
    assert_ok(hitloom_cut_pixels(&cut, &pixels, frame));
    g_assert_cmpint(memcmp(frame, expected, bytes), ==, 0);
    assert_ok(hitloom_mask_new(&pixels, &cut, 1 + i % 255, NULL, &mask));
    check_mask(mask, cut, expected, 1 + i % 255);
  }
}

static void test_bad_cuts(void) {
  static const HitloomCut bad[] = {{.region = {9, 0, 2, 1}}, {.region = {-1, 0, 2, 1}},
                                   {.region = {0, 0, 2, 0}}, {.width = 4},
                                   {.rotated = 3},           {.art_flip = 4}};
  HitloomCut resolved;

  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_cmpint(hitloom_cut_resolve(&bad[i], 10, 10, &resolved), ==, HITLOOM_ERROR_INVALID);
  g_assert_cmpint(hitloom_cut_resolve(&(HitloomCut){.offset_x = INT32_MAX}, 10, 10, &resolved), ==,
                  HITLOOM_ERROR_LIMIT);
}

static const HitloomFrameDesc *frame_desc(const HitloomSheet *sheet, size_t index) {
  return hitloom_frame_desc(hitloom_sheet_frame(sheet, index));
}

static void test_sheet_pixels(void) {
  static const guint8 rgba[] = {255, 0, 255, 255, 255, 0, 254, 10, 0, 0, 0, 9};
  g_autoptr(HitloomSheet) sheet =
      fixture_sheet("'alpha': 10, 'images': [{'file': 'a', 'color_key': 'ff00ff'}, {'file': 'b'}],"
                    "'frames': [{}, {'image': 'b'}, {'region': [1, 0, 2, 1]}]");
  HitloomError error;

  assert_ok(hitloom_sheet_set_pixels(sheet, 0, &(HitloomPixels){rgba, 3, 1}, NULL));
  g_assert_true(frame_desc(sheet, 0)->bounds.x == 1 && frame_desc(sheet, 0)->bounds.w == 1);
  g_assert_null(frame_desc(sheet, 1)->mask);
  assert_ok(hitloom_sheet_set_pixels(sheet, 1, &(HitloomPixels){rgba, 3, 1}, NULL));
  g_assert_true(frame_desc(sheet, 1)->bounds.x == 0 && frame_desc(sheet, 1)->bounds.w == 2);

  /* Too small for the last frame, so the first keeps its mask too. */
  g_assert_cmpint(hitloom_sheet_set_pixels(sheet, 0, &(HitloomPixels){rgba, 1, 1}, &error), ==,
                  HITLOOM_ERROR_INVALID);
  g_assert_nonnull(strstr(error.message, "frame_2"));
  g_assert_true(hitloom_mask_get(frame_desc(sheet, 0)->mask, 1, 0));
  g_assert_cmpint(hitloom_sheet_set_pixels(sheet, 2, &(HitloomPixels){rgba, 3, 1}, NULL), ==,
                  HITLOOM_ERROR_INVALID);
  g_assert_cmpint(hitloom_sheet_set_pixels(sheet, 0, &(HitloomPixels){rgba, 16385, 1}, NULL), ==,
                  HITLOOM_ERROR_LIMIT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cut/by-eye", test_by_eye);
  g_test_add_func("/cut/random-cuts", test_random_cuts);
  g_test_add_func("/cut/bad-cuts", test_bad_cuts);
  g_test_add_func("/cut/sheet-pixels", test_sheet_pixels);
  return g_test_run();
}
