/* Comparing masks and mapping their offsets: every set of kernels against single pixels. */
#include "fixture.h"
#include "mask-kernels.h"

#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HitloomOffsetMap, hitloom_offset_map_free)

typedef struct {
  const char *name;
  const MaskKernels *(*find)(void);
} KernelSet;

/* Sizes are up to these. */
typedef struct {
  int width, height;
  int blobs;    /* ellipses, each of which inverts what it covers */
  double noise; /* the chance that a pixel is inverted */
} Recipe;

static const Recipe RECIPES[] = {{16, 16, 1, 0.3}, {16, 16, 0, 0.02},  {20, 18, 2, 0},
                                 {70, 70, 3, 0},   {200, 40, 0, 0.01}, {150, 30, 2, 0.2},
                                 {130, 90, 2, 0},  {1, 40, 1, 0.1}};
static const Recipe LARGE = {900, 330, 3, 0};

static HitloomMask *random_mask(GRand *random, Recipe recipe, const MaskKernels *kernels) {
  int width = random_between(random, (3 * recipe.width + 3) / 4, recipe.width);
  int height = random_between(random, (3 * recipe.height + 3) / 4, recipe.height);
  g_autofree guint8 *rgba = g_malloc0((gsize)4 * width * height);
  HitloomMask *mask = NULL;

  for (int i = 0; i < recipe.blobs; i++) {
    double across = g_rand_double_range(random, 0.3, 0.7);
    double down = g_rand_double_range(random, 0.3, 0.7);
    double radius = 0.55 / (i + 1);

    for (int y = 0; y < height; y++)
      for (int x = 0; x < width; x++)
        rgba[4 * (y * width + x) + 3] ^=
            pow((double)x / width - across, 2) + pow((double)y / height - down, 2) <
            radius * radius;
  }
  for (int i = 0; recipe.noise > 0 && i < width * height; i++)
    rgba[4 * i + 3] ^= g_rand_double(random) < recipe.noise;
  assert_ok(hitloom_mask_new(&(HitloomPixels){rgba, width, height}, NULL, 1, NULL, &mask));
  mask->kernels = kernels;
  return mask;
}

static HitloomMask *small_mask(GRand *random, const MaskKernels *kernels) {
  return random_mask(random, RECIPES[random_between(random, 0, G_N_ELEMENTS(RECIPES) - 1)],
                     kernels);
}

/* B is flipped about its frame's top-left. */
static guint64 count_by_pixels(const HitloomMask *a, const HitloomMask *b, int dx, int dy,
                               HitloomFlip flip) {
  HitloomArea area = hitloom_mask_bounds(a);
  guint64 count = 0;

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++)
      count += hitloom_mask_get(b, flip & HITLOOM_FLIP_X ? dx - x - 1 : x - dx,
                                flip & HITLOOM_FLIP_Y ? dy - y - 1 : y - dy) &&
               hitloom_mask_get(a, x, y);
  return count;
}

static HitloomSheet *sheet_of(const HitloomMask *mask) {
  HitloomSheet *sheet = fixture_mask_sheet(mask, (HitloomVec2){0, 0});

  ((HitloomMask *)hitloom_frame_desc(hitloom_sheet_frame(sheet, 0))->mask)->kernels = mask->kernels;
  return sheet;
}

static void check_pair(GRand *random, const HitloomMask *a, const HitloomMask *b, int tries) {
  g_autoptr(HitloomSheet) sheet_a = sheet_of(a);
  g_autoptr(HitloomSheet) sheet_b = sheet_of(b);

  for (int i = 0; i < tries; i++) {
    HitloomFlip flip = i % 2 == 0 ? 0 : random_between(random, 1, 3);
    HitloomArea still = a->bounds;
    HitloomArea moved = b->bounds;
    int x = still.x + random_between(random, -moved.w - 1, still.w + 1) +
            (flip & HITLOOM_FLIP_X ? moved.x + moved.w : -moved.x);
    int y = still.y + random_between(random, -moved.h - 1, still.h + 1) +
            (flip & HITLOOM_FLIP_Y ? moved.y + moved.h : -moved.y);
    guint64 expected = count_by_pixels(a, b, x, y, flip);
    HitloomSprite sprites[] = {fixture_sprite(sheet_a, NULL, 0, 0),
                               fixture_sprite(sheet_b, NULL, x, y)};
    guint64 count = 0;

    sprites[1].pose.flip = flip;
    for (int first = 0; first < 2; first++) {
      assert_ok(hitloom_count_pixels(&sprites[first], &sprites[1 - first], &count));
      g_assert_cmpuint(count, ==, expected);
      g_assert_cmpint(
          fixture_hit(sprites[first], sprites[1 - first], RULES(.test = HITLOOM_TEST_PIXELS)), ==,
          expected > 0);
    }
    if (flip == 0) {
      g_assert_cmpuint(hitloom_masks_count(a, b, x, y), ==, expected);
      g_assert_cmpint(hitloom_masks_hit(a, b, x, y), ==, expected > 0);
    }
  }
}

static void check_map(const HitloomMask *a, const HitloomMask *b, int row_step) {
  g_autoptr(HitloomOffsetMap) map = NULL;

  assert_ok(hitloom_offset_map_new(a, b, NULL, &map));

  HitloomArea area = hitloom_offset_map_area(map);
  g_autofree HitloomSpan *spans = g_new(HitloomSpan, area.w / 2 + 1);

  for (int y = area.y - 1; y <= area.y + area.h; y += row_step) {
    size_t count = hitloom_offset_map_spans(map, y, spans, (area.w + 1) / 2);
    size_t next = 0;

    g_assert_cmpuint(hitloom_offset_map_spans(map, y, NULL, 0), ==, count);
    for (int x = area.x - 1; x <= area.x + area.w; x++) {
      bool hit = hitloom_masks_hit(a, b, x, y);

      if (next < count && x == spans[next].x + spans[next].w) {
        g_assert_false(hit);
        next++;
      }
      g_assert_cmpint(hitloom_offset_map_get(map, x, y), ==, hit);
      g_assert_cmpint(next < count && x >= spans[next].x, ==, hit);
    }
    g_assert_cmpuint(next, ==, count);
  }
}

static void test_kernels(gconstpointer data) {
  const MaskKernels *kernels = ((const KernelSet *)data)->find();
  g_autoptr(GRand) random = fixture_random();

  if (kernels == NULL) {
    g_test_skip("this processor or compiler lacks them");
    return;
  }
  for (int i = 0; i < 120; i++) {
    g_autoptr(HitloomMask) a = small_mask(random, kernels);
    g_autoptr(HitloomMask) b = small_mask(random, kernels);

    check_pair(random, a, b, 30);
    check_map(a, b, 1);
  }
  for (int i = 0; i < 3; i++) {
    g_autoptr(HitloomMask) a = random_mask(random, LARGE, kernels);
    g_autoptr(HitloomMask) b = random_mask(random, LARGE, kernels);

    g_assert_true(a->chains != NULL && b->chains != NULL);
    check_pair(random, a, b, 30);
    check_map(a, b, 23);
  }
}

/* Columns this far apart are at the edge of what 16 bits hold. */
static void test_widest(gconstpointer data) {
  const MaskKernels *kernels = ((const KernelSet *)data)->find();
  g_autofree guint8 *rgba = g_malloc0((gsize)4 * HITLOOM_MAX_SIDE * 20);
  g_autoptr(HitloomMask) mask = NULL;
  g_autoptr(GRand) random = fixture_random();

  if (kernels == NULL) {
    g_test_skip("this processor or compiler lacks them");
    return;
  }
  for (int y = 0; y < 20; y++)
    for (int x = 0; x < HITLOOM_MAX_SIDE; x++)
      rgba[4 * (y * HITLOOM_MAX_SIDE + x) + 3] = y == 3 || x == 0 || x == HITLOOM_MAX_SIDE - 1;
  assert_ok(hitloom_mask_new(&(HitloomPixels){rgba, HITLOOM_MAX_SIDE, 20}, NULL, 1, NULL, &mask));
  mask->kernels = kernels;
  check_pair(random, mask, mask, 8);
  check_map(mask, mask, 19);
}

/* Solid squares on the first and last block that a mask notes, and on the first that it does not.
 */
static void test_solid_blocks(void) {
  enum {
    SIDE = 17 * 64
  };
  g_autofree guint8 *rgba = g_malloc0((gsize)4 * SIDE * SIDE);
  g_autoptr(HitloomMask) mask = NULL;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      rgba[4 * (y * SIDE + x) + 3] = x / 64 % 15 < 2 && y / 64 % 15 == x / 64 % 15;
  assert_ok(hitloom_mask_new(&(HitloomPixels){rgba, SIDE, SIDE}, NULL, 1, NULL, &mask));
  g_assert_nonnull(mask->chains);
  check_map(mask, mask, 16);
}

/* Two slivers meet at one pixel, at the far corners of the largest masks that have slants. */
static void test_longest_slants(void) {
  for (int side = MASK_SLANT_SIDE; side <= MASK_SLANT_SIDE + 1; side++) {
    g_autofree guint8 *rgba = g_malloc0((gsize)4 * side * side);
    g_autoptr(HitloomMask) mask = NULL;

    for (int i = 0; i < side; i++)
      rgba[4 * (i * side + i) + 3] = 1;
    assert_ok(hitloom_mask_new(&(HitloomPixels){rgba, side, side}, NULL, 1, NULL, &mask));
    g_assert_true((mask->slants != NULL) == (side == MASK_SLANT_SIDE));
    for (int far = 1 - side; far < side; far += side - 1) {
      g_assert_cmpuint(hitloom_masks_count(mask, mask, far, far), ==, side - ABS(far));
      g_assert_true(hitloom_masks_hit(mask, mask, far, far));
      g_assert_false(hitloom_masks_hit(mask, mask, far, far + 1));
    }
  }
}

static void test_sprite_mask(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 60; i++) {
    g_autoptr(HitloomMask) art = small_mask(random, hitloom_portable_kernels());
    g_autoptr(HitloomSheet) sheet = fixture_mask_sheet(art, (HitloomVec2){2.5, 0.25});
    g_autoptr(HitloomMask) posed = NULL;
    HitloomSprite sprite = {hitloom_sheet_frame(sheet, 0),
                            {-7.5, 30, i % 3 == 0 ? 0.75 : 1, i % 5 < 3 ? 0 : 15 * i, i % 4}};
    HitloomVec2 corner;
    guint64 count = 0;

    assert_ok(hitloom_sprite_mask(&sprite, NULL, &posed, &corner));

    g_autoptr(HitloomSheet) upright = fixture_mask_sheet(posed, (HitloomVec2){0, 0});
    HitloomSprite twin = fixture_sprite(upright, NULL, corner.x, corner.y);
    guint64 solid = hitloom_masks_count(posed, posed, 0, 0);
    HitloomArea bounds = hitloom_mask_bounds(posed);

    assert_ok(hitloom_count_pixels(&sprite, &sprite, &count));
    g_assert_cmpuint(count, ==, solid);
    assert_ok(hitloom_count_pixels(&sprite, &twin, &count));
    g_assert_cmpuint(count, ==, solid);

    g_autoptr(HitloomOffsetMap) map = NULL;

    assert_ok(hitloom_offset_map_new(posed, posed, NULL, &map));
    g_assert_cmpint(hitloom_offset_map_spans(map, bounds.h - 1, NULL, 0) > 0, ==, solid > 0);
  }
}

static void *allocate_some(void *remaining, size_t bytes) {
  return (*(int *)remaining)-- > 0 ? g_malloc(bytes) : NULL;
}

static void release_block(void *remaining, void *block) {
  g_free(block);
}

static void test_short_of_memory(void) {
  g_autoptr(GRand) random = fixture_random();
  g_autoptr(HitloomMask) smooth = random_mask(random, LARGE, hitloom_portable_kernels());
  g_autoptr(HitloomMask) noise = random_mask(random, (Recipe){90, 90, 0, 0.1}, smooth->kernels);
  int remaining = 0;
  HitloomOptions options = {sizeof options, .allocate = allocate_some, .release = release_block,
                            .user = &remaining};

  for (int allowed = 0; allowed < 24; allowed++) {
    const HitloomMask *mask = allowed % 3 == 0 ? noise : smooth;
    g_autoptr(HitloomOffsetMap) map = NULL;
    g_autoptr(HitloomMask) copy = NULL;

    remaining = allowed / 3;

    HitloomStatus status = allowed % 3 == 2 ? hitloom_mask_copy(mask, &options, &copy)
                                            : hitloom_offset_map_new(mask, mask, &options, &map);

    g_assert_cmpint(status, ==, remaining < 0 ? HITLOOM_ERROR_MEMORY : HITLOOM_OK);
    g_assert_cmpint(map == NULL && copy == NULL, ==, remaining < 0);
  }
}

static void test_bad_arguments(void) {
  g_autoptr(GRand) random = fixture_random();
  g_autoptr(HitloomMask) mask =
      random_mask(random, (Recipe){40, 40, 1}, hitloom_portable_kernels());
  g_autoptr(HitloomMask) empty = random_mask(random, (Recipe){4, 4}, mask->kernels);
  g_autoptr(HitloomSheet) sheet = sheet_of(mask);
  g_autoptr(HitloomOffsetMap) map = NULL;
  HitloomSprite giant = {hitloom_sheet_frame(sheet, 0), {.scale = 1024}};
  HitloomMask *posed = mask;

  g_assert_false(hitloom_masks_hit(NULL, mask, 0, 0));
  g_assert_false(hitloom_masks_hit(mask, mask, INT32_MAX, INT32_MIN));
  g_assert_false(hitloom_masks_hit(mask, empty, 20, 20));
  g_assert_cmpuint(hitloom_masks_count(empty, mask, -20, -20), ==, 0);
  g_assert_cmpuint(hitloom_masks_count(mask, NULL, 0, 0), ==, 0);
  g_assert_cmpint(hitloom_offset_map_new(mask, NULL, NULL, &map), ==, HITLOOM_ERROR_INVALID);
  g_assert_false(hitloom_offset_map_get(NULL, 0, 0));
  g_assert_cmpuint(hitloom_offset_map_spans(NULL, 0, NULL, 0), ==, 0);
  assert_ok(hitloom_offset_map_new(mask, empty, NULL, &map));
  g_assert_cmpint(hitloom_offset_map_area(map).w, ==, 0);
  g_assert_cmpint(hitloom_sprite_mask(&giant, NULL, &posed, &(HitloomVec2){0}), ==,
                  HITLOOM_ERROR_LIMIT);
  g_assert_null(posed);
}

int main(int argc, char **argv) {
  static const KernelSet SETS[] = {{"portable", hitloom_portable_kernels},
                                   {"sse2", hitloom_sse2_kernels},
                                   {"avx2", hitloom_avx2_kernels}};

  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(SETS); i++) {
    g_autofree char *random = g_strconcat("/masks/random/", SETS[i].name, NULL);
    g_autofree char *widest = g_strconcat("/masks/widest/", SETS[i].name, NULL);

    g_test_add_data_func(random, &SETS[i], test_kernels);
    g_test_add_data_func(widest, &SETS[i], test_widest);
  }
  g_test_add_func("/masks/sprite-mask", test_sprite_mask);
  g_test_add_func("/masks/short-of-memory", test_short_of_memory);
  g_test_add_func("/masks/bad-arguments", test_bad_arguments);
  g_test_add_func("/masks/longest-slants", test_longest_slants);
  g_test_add_func("/masks/solid-blocks", test_solid_blocks);
  return g_test_run();
}
