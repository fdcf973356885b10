/* The readers alone: the AIR's line numbers, and damaged files of every kind. */
#include "base/base-text.h"
#include "formats/mugen/air.h"
#include "formats/mugen/sff.h"

#include <string.h>

enum {
  MUTANTS = 4000,
  MOST_PIXELS = 1 << 16
};

/* As bytes from Windows: CRLF, and a comment in Shift-JIS. */
static const char punch[] = "; \x97\xa7\x82\xbf\r\n"
                            "[Begin Action 7]\r\n"
                            "[Begin Action 200]\r\n"
                            "Clsn2Default: 2\r\n"
                            " Clsn2[0] = 10, 0, -10, -79\r\n"
                            "\r\n"
                            " Clsn2[1] = -4, -92, 6, -79\r\n"
                            "0,0, 0,0, 4, HV, AS12D34, 0.5, 2, 45\r\n"
                            "Loopstart\r\n"
                            "Interpolate Offset\r\n"
                            "Clsn1: 1\r\n"
                            " Clsn1[0] = 10, -70, 48, -58\r\n"
                            "0,1, 0,0, -1\r\n";

static void test_lines(void) {
  g_autoptr(Air) air = air_parse(punch, strlen(punch), NULL, NULL);
  const AirAction *action = air_find_action(air, 200);
  const AirElement *elements = &g_array_index(action->elements, AirElement, 0);
  const AirBoxList *body = elements[0].lists[AIR_CLSN2], *fist = elements[1].lists[AIR_CLSN1];

  g_assert_true(air_find_action(air, 7)->plays == action);
  g_assert_cmpuint(action->line, ==, 3);
  g_assert_cmpuint(elements[0].line, ==, 8);
  g_assert_cmpuint(elements[1].line, ==, 13);
  g_assert_true(body->is_default && elements[1].lists[AIR_CLSN2] == body);
  g_assert_cmpuint(body->line, ==, 4);
  g_assert_cmpuint(g_array_index(body->boxes, AirBox, 1).line, ==, 7);
  g_assert_cmpint(g_array_index(body->boxes, AirBox, 0).x1, ==, 10);
  g_assert_true(!fist->is_default && elements[0].lists[AIR_CLSN1] == NULL);
  g_assert_cmpuint(g_array_index(fist->boxes, AirBox, 0).line, ==, 12);
}

typedef gboolean (*Reader)(GBytes *bytes, GError **error);

static gboolean read_air(GBytes *bytes, GError **error) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(Air) air =
      air_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), warnings, error);

  return air != NULL;
}

static gboolean read_sff(GBytes *bytes, GError **error) {
  g_autoptr(Sff) sff = sff_open(bytes, error);

  for (guint i = 0; sff != NULL && i < sff->sprites->len; i++) {
    const SffSprite *sprite = &g_array_index(sff->sprites, SffSprite, i);
    gint64 pixels = (gint64)sprite->pixels.width * sprite->pixels.height;

    if (pixels == 0 || pixels > MOST_PIXELS)
      continue;

    g_autoptr(BasePicture) picture = base_picture_new(sprite->pixels.width, sprite->pixels.height);

    if (!sff_decode(sff, sprite, picture, error))
      return FALSE;
  }
  return sff != NULL;
}

/* Reads a copy of exactly this length, so that a sanitizer sees any step past it. */
static gboolean accepts(Reader reader, const char *data, gsize length) {
  g_autoptr(GBytes) bytes = g_bytes_new(data, length);
  g_autoptr(GError) error = NULL;
  gboolean accepted = reader(bytes, &error);

  g_assert_true(accepted ? error == NULL : g_error_matches(error, BASE_ERROR, BASE_ERROR_FAILED));
  return accepted;
}

static void mutate(Reader reader, const char *data, gsize length) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  int accepted = 0;

  g_assert_true(accepts(reader, data, length));
  for (int i = 0; i < MUTANTS; i++) {
    g_autofree char *mutant = g_memdup2(data, length);

    for (int left = g_rand_int_range(random, 1, 6); left > 0; left--) {
      int at = g_rand_int_range(random, 0, (int)length);
      int from = g_rand_int_range(random, 0, (int)length);

      mutant[at] = (char)(i % 2 ? data[from] : g_rand_int_range(random, -128, 128));
    }
    accepted += accepts(reader, mutant, length);
  }
  g_assert_cmpint(accepted, >, 0);
  g_assert_cmpint(accepted, <, MUTANTS);
}

static void test_damaged_air(void) {
  for (gsize length = 1; length < strlen(punch); length++)
    accepts(read_air, punch, length);
  mutate(read_air, punch, strlen(punch));
}

static void test_damaged_sff(gconstpointer name) {
  g_autofree char *path =
      g_build_filename(g_getenv("HITLOOM_BUILD_DIR"), "tests/formats/mugen", name, NULL);
  g_autofree char *data = NULL;
  gsize length = 0;

  g_assert_true(g_file_get_contents(path, &data, &length, NULL));
  for (gsize shorter = 0; shorter < length; shorter++)
    g_assert_false(accepts(read_sff, data, shorter));
  mutate(read_sff, data, length);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mugen/air/lines", test_lines);
  g_test_add_func("/mugen/air/damaged", test_damaged_air);
  g_test_add_data_func("/mugen/sff/damaged-v1", "seed-v1.sff", test_damaged_sff);
  g_test_add_data_func("/mugen/sff/damaged-v2", "seed-v2.sff", test_damaged_sff);
  return g_test_run();
}
