/* Every row of the reference tables, which come from shapely and pygame. */
#include "art/art-image.h"
#include "lib/fixture.h"
#include "support/test-paths.h"

enum {
  ORACLE_ROWS = 2000
};

/* The rows after the header, each a vector of fields; or NULL after marking the test skipped. */
static GPtrArray *read_table(const char *name) {
  g_autofree char *path = test_shared_path(name);
  g_autofree char *text = NULL;

  if (path == NULL)
    return NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));

  g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);

  for (char **line = lines + 1; *line != NULL; line++)
    g_ptr_array_add(rows, g_strsplit(*line, "\t", -1));
  g_assert_cmpuint(rows->len, ==, ORACLE_ROWS);
  return rows;
}

/* From words such as "rect 1 2 3 4". */
static HitloomSheet *load_shape(const char *words) {
  g_auto(GStrv) split = g_strsplit(words, " ", -1);
  g_autofree char *numbers = g_strjoinv(", ", split + 1);
  g_autofree char *keys =
      g_strdup_printf("'frames': [{'shapes': [{'%s': [%s]}]}]", split[0], numbers);

  return fixture_sheet(keys);
}

static void check_shapes(const HitloomSheet *sheet_a, const HitloomSheet *sheet_b,
                         const char *relation, double gap) {
  static const char *const names[] = {"apart", "touching", "overlapping"};
  HitloomSprite a = fixture_sprite(sheet_a, NULL, 0, 0);
  HitloomSprite b = fixture_sprite(sheet_b, NULL, 0, 0);
  HitloomNearest nearest;

  assert_ok(hitloom_nearest(&a, &b, NULL, &nearest));
  g_assert_cmpstr(names[nearest.measure.relation], ==, relation);
  g_assert_cmpfloat_with_epsilon(nearest.measure.gap, gap, 1e-8);
  g_assert_cmpint(fixture_hit(a, b, RULES(.touching = false)), ==,
                  g_str_equal(relation, "overlapping"));
  g_assert_cmpint(fixture_hit(a, b, RULES(.touching = true)), ==, !g_str_equal(relation, "apart"));
}

static void test_shapes(void) {
  g_autoptr(GPtrArray) rows = read_table("oracle/shapes.tsv");

  for (guint i = 0; rows != NULL && i < rows->len; i++) {
    char **row = rows->pdata[i];
    g_autoptr(HitloomSheet) one = load_shape(row[0]);
    g_autoptr(HitloomSheet) other = load_shape(row[1]);

    check_shapes(one, other, row[2], g_ascii_strtod(row[3], NULL));
    check_shapes(other, one, row[2], g_ascii_strtod(row[3], NULL));
  }
}

/* The sheet has been through its text. Its origin is halfway across, so that a flip stays
 * within the image's width. */
static HitloomSheet *load_sprite(const char *name) {
  g_autofree char *folder = test_shared_path("oracle/sprites");
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autoptr(BasePicture) picture = art_image_load(path, BASE_MAX_PICTURE_BYTES, NULL);
  g_autoptr(HitloomMask) mask = NULL;

  g_assert_nonnull(picture);

  HitloomPixels pixels = base_picture_pixels(picture);

  assert_ok(hitloom_mask_new(&pixels, NULL, 128, NULL, &mask));

  g_autoptr(HitloomSheet) sheet = fixture_mask_sheet(mask, (HitloomVec2){pixels.width / 2.0, 0});
  g_autofree char *text = fixture_write(sheet);

  return fixture_load(text);
}

static HitloomSprite place(GHashTable *sheets, const char *name, const char *left, const char *top,
                           const char *flip) {
  if (!g_hash_table_contains(sheets, name))
    g_hash_table_insert(sheets, g_strdup(name), load_sprite(name));

  HitloomSprite sprite = fixture_sprite(g_hash_table_lookup(sheets, name), NULL,
                                        g_ascii_strtod(left, NULL), g_ascii_strtod(top, NULL));

  sprite.pose.x += hitloom_frame_desc(sprite.frame)->origin.x;
  sprite.pose.flip = *flip == '1' ? HITLOOM_FLIP_X : 0;
  return sprite;
}

static void check_masks(HitloomSprite a, HitloomSprite b, const char *overlap, const char *count) {
  uint64_t counted = 0;

  assert_ok(hitloom_count_pixels(&a, &b, &counted));
  g_assert_cmpuint(counted, ==, g_ascii_strtoull(count, NULL, 10));
  g_assert_cmpint(fixture_hit(a, b, RULES(.test = HITLOOM_TEST_PIXELS)), ==, *overlap == '1');
}

static void test_masks(void) {
  g_autoptr(GPtrArray) rows = read_table("oracle/masks.tsv");
  g_autoptr(GHashTable) sheets =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)hitloom_sheet_free);

  for (guint i = 0; rows != NULL && i < rows->len; i++) {
    char **row = rows->pdata[i];
    HitloomSprite one = place(sheets, row[0], "0", "0", row[4]);
    HitloomSprite other = place(sheets, row[1], row[2], row[3], row[5]);

    g_assert_cmpstr(row[6], ==, "alpha>=128");
    check_masks(one, other, row[7], row[8]);
    check_masks(other, one, row[7], row[8]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/oracle/shapes", test_shapes);
  g_test_add_func("/oracle/masks", test_masks);
  return g_test_run();
}
