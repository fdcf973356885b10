/* The fingerprint's permanent format, and what does and does not change it. */
#include "art/art-fingerprint.h"
#include "drawing.h"

#include <string.h>

static BasePicture *draw_figure(int width, int height, int x, int y) {
  BasePicture *picture = base_picture_new(width, height);

  draw_rect(picture, (HitloomArea){x + 8, y, 9, 10}, 0xf0c090ff);
  draw_rect(picture, (HitloomArea){x + 5, y + 10, 14, 21}, 0x203080ff);
  draw_rect(picture, (HitloomArea){x, y + 12, 25, 4}, 0xffffff80);
  return picture;
}

static void check_fingerprint(const BasePicture *picture, const char *expected) {
  g_autofree char *found = art_fingerprint(picture);

  g_assert_cmpstr(found, ==, expected);
}

/* These follow from the header's description alone. Saved files depend on them. */
static void test_golden_values(void) {
  g_autoptr(BasePicture) dot = base_picture_new(3, 3);
  g_autoptr(BasePicture) arch = draw_text("###\n#.#\n");
  g_autoptr(BasePicture) figure = draw_figure(32, 32, 3, 1);

  check_fingerprint(dot, "0x0");
  draw_rect(dot, (HitloomArea){1, 1, 1, 1}, 0xffffffff);
  check_fingerprint(dot, "1x1+1+1:994f76653e2a3951:____________________________________");
  check_fingerprint(arch, "3x2+0+0:87d2c02e7652f6f8:66666666666666666666AA6666AA6666AA66");
  check_fingerprint(figure, "25x31+3+1:88cb4a6a72b54e35:AW--WAAc99UAftsslfPy66qPAx55pAAx55pA");
}

static void test_ignores_padding_and_hidden_color(void) {
  g_autoptr(BasePicture) tight = draw_figure(25, 31, 0, 0);
  g_autoptr(BasePicture) padded = draw_figure(90, 50, 41, 7);
  g_autofree char *unpadded = art_fingerprint(tight);
  g_autofree char *expected = g_strconcat("25x31+41+7", strchr(unpadded, ':'), NULL);

  check_fingerprint(padded, expected);
  for (int i = 0; i < 90 * 50; i++)
    if (padded->rgba[4 * i + 3] == 0)
      memset(padded->rgba + (gsize)4 * i, i, 3);
  check_fingerprint(padded, expected);
}

static int count_changed_patches(const char *a, const char *b) {
  int changed = 0;

  for (a = strrchr(a, ':'), b = strrchr(b, ':'); *a != '\0'; a++, b++)
    changed += *a != *b;
  return changed;
}

static void test_tells_retouched_from_different(void) {
  g_autoptr(BasePicture) picture = draw_figure(25, 31, 0, 0);
  g_autofree char *original = art_fingerprint(picture);

  for (int channel = 0; channel < 4; channel++) {
    base_picture_at(picture, 10, 20)[channel] ^= 1;

    g_autofree char *retouched = art_fingerprint(picture);

    g_assert_cmpstr(retouched, !=, original);
    g_assert_cmpint(count_changed_patches(original, retouched), <=, 1);
    base_picture_at(picture, 10, 20)[channel] ^= 1;
  }
  draw_ellipse(picture, (HitloomArea){0, 0, 25, 31}, 0x80ff80ff);

  g_autofree char *different = art_fingerprint(picture);

  g_assert_cmpint(count_changed_patches(original, different), >, 24);
}

static void test_needs_no_escapes(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (int round = 0; round < 200; round++) {
    int width = g_rand_int_range(random, 1, 12), height = g_rand_int_range(random, 1, 12);
    g_autoptr(BasePicture) picture = base_picture_new(width, height);

    for (int i = 0; i < 4 * width * height; i++)
      picture->rgba[i] = g_rand_int_range(random, 1, 256);

    g_autofree char *text = art_fingerprint(picture);
    g_autofree char *pattern =
        g_strdup_printf("^%dx%d[+]0[+]0:[0-9a-f]{16}:[\\w-]{36}$", width, height);

    g_assert_true(g_regex_match_simple(pattern, text, 0, 0));
  }
}

static void test_reads_its_own_text_only(void) {
  g_autoptr(BasePicture) figure = draw_figure(32, 32, 3, 1);
  g_autofree char *text = art_fingerprint(figure);
  ArtPrint print = art_print_parse(text);
  g_autofree char *again = art_print_text(&print);

  g_assert_cmpstr(again, ==, text);
  for (gsize length = strlen(text); length-- > 0;) {
    text[length] = '\0';
    g_assert_cmpint(art_print_parse(text).box.w, ==, 0);
  }
  g_assert_cmpint(art_print_parse("99999x1+0+0:1:____________________________________").box.w, ==,
                  0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fingerprint/golden-values", test_golden_values);
  g_test_add_func("/fingerprint/ignores-padding-and-hidden-color",
                  test_ignores_padding_and_hidden_color);
  g_test_add_func("/fingerprint/tells-retouched-from-different",
                  test_tells_retouched_from_different);
  g_test_add_func("/fingerprint/needs-no-escapes", test_needs_no_escapes);
  g_test_add_func("/fingerprint/reads-its-own-text-only", test_reads_its_own_text_only);
  return g_test_run();
}
