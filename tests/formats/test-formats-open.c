/* Starting documents from images, and opening files whose art may have gone or changed. */
#include "art/art-image.h"
#include "base/base-file.h"
#include "doc/doc-save.h"
#include "formats/formats.h"
#include "support/test-doc.h"
#include "support/test-paths.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

/* Five cells of 3×4: two that stand 1 px up, an empty one, one that jumps and one that sinks. */
#define SHEET "..........#....|.#..#..........|.#.###.......#.|.............#."

static const FormatSlicing CELLS = {FORMAT_CELLS_GRID, {3, 4}};

static char *write_png(const char *name, const char *rows) {
  g_autoptr(BasePicture) picture = test_picture_new(rows);
  g_autoptr(GBytes) png = art_image_encode_png(picture, NULL);

  return test_scratch_file(name, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png));
}

static Doc *import(const char *rows, FormatSlicing slicing, GError **error) {
  g_autofree char *path = write_png("hero.png", rows);
  g_autoptr(BasePicture) picture = test_picture_new(rows);

  return format_image_import(&(FormatImage){path, picture}, 1, &slicing, error);
}

/* Each frame as "name x origin", where x is that of its region. */
static void assert_frames(const Doc *doc, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < doc->frames->len; i++) {
    const HitloomFrameDesc *desc = &doc_frame(doc, i)->desc;

    g_string_append_printf(text, "%s%s %d %g,%g", i > 0 ? "; " : "", desc->name, desc->cut.region.x,
                           desc->origin.x, desc->origin.y);
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_feet_stand_on_the_commonest_ground_line(void) {
  g_autoptr(Doc) doc = import(SHEET, CELLS, NULL);

  assert_frames(doc, "hero_0 0 1,3; hero_1 3 1,3; hero_2 9 1,3; hero_3 12 1,3");
  test_assert_shapes(doc, "");
  g_assert_true(g_pattern_match_simple(
      "[{\"file\": \"hero.png\", \"grid\": [3, 4], \"margin\": 0, \"spacing\": 0, "
      "\"digest\": \"*x*+*+*:????????????????\"}]",
      doc->settings.source));
}

static void test_other_origins(void) {
  static const char *const expected[] = {[FORMAT_ORIGIN_FEET] = "hero 0 2,1",
                                         [FORMAT_ORIGIN_TOP_LEFT] = "hero 0 0,0",
                                         [FORMAT_ORIGIN_CENTER] = "hero 0 2,2",
                                         [FORMAT_ORIGIN_BOTTOM] = "hero 0 2,4",
                                         [FORMAT_ORIGIN_POINT] = "hero 0 -1,0.5"};

  for (FormatOrigin origin = 0; origin < G_N_ELEMENTS(expected); origin++) {
    g_autoptr(Doc) doc = import("#....|.....|.....|.....",
                                (FormatSlicing){FORMAT_CELLS_SINGLE, {0}, origin, {-1, 0.5}}, NULL);

    assert_frames(doc, expected[origin]);
  }
}

static void test_margin_spacing_and_islands(void) {
  const char *rows = ".......|.##.##.|.##.##.";
  g_autoptr(Doc) grid = import(rows, (FormatSlicing){FORMAT_CELLS_GRID, {2, 2, 1, 1}}, NULL);
  g_autoptr(Doc) islands = import(rows, (FormatSlicing){FORMAT_CELLS_ISLANDS}, NULL);

  assert_frames(grid, "hero_0 1 1,2; hero_1 4 1,2");
  assert_frames(islands, "hero_0 1 1,2; hero_1 4 1,2");
}

static Doc *reopen(const char *path, guint warning_count, const char *words) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  Doc *doc = formats_open(path, warnings, &error);

  g_assert_no_error(error);
  g_assert_cmpuint(warnings->len, ==, warning_count);
  if (words != NULL && strstr(warnings->pdata[0], words) == NULL)
    g_error("\"%s\" is not in \"%s\"", words, (char *)warnings->pdata[0]);
  return doc;
}

static char *save(const Doc *doc, const char *name) {
  char *path = test_scratch_path(name);
  g_autoptr(GError) error = NULL;

  doc_save(doc, path, &error);
  g_assert_no_error(error);
  return path;
}

static void test_several_images_with_one_stem(void) {
  g_autofree char *first = write_png("a/hero.png", "#");
  g_autofree char *second = write_png("b/hero.png", "##|##");
  g_autoptr(BasePicture) small = test_picture_new("#");
  g_autoptr(BasePicture) large = test_picture_new("##|##");
  const FormatImage images[] = {{first, small}, {second, large}, {first, small}};
  FormatSlicing slicing = {0};
  g_autoptr(Doc) doc = format_image_import(images, 2, &slicing, NULL);
  g_autofree char *path = save(doc, "out/all.hitloom.json");
  g_autoptr(Doc) opened = reopen(path, 0, NULL);
  GError *error = NULL;

  assert_frames(opened, "hero 0 0,1; hero-2 0 1,2");
  g_assert_cmpint(doc_art_picture(doc_frame(opened, 1)->art)->width, ==, 2);
  g_assert_null(format_image_import(images, 3, &slicing, &error));
  test_assert_refused(&error, "is given twice");
}

static void test_a_blank_document_keeps_its_size(void) {
  g_autoptr(Doc) doc = format_image_blank(9, 20, &CELLS, NULL);
  g_autofree char *path = save(doc, "blank.hitloom.json");
  g_autoptr(Doc) opened = reopen(path, 0, NULL);

  assert_frames(opened, "frame_0 0 4,20");
  g_assert_cmpfloat(doc_frame_rect(doc_frame(opened, 0)).w, ==, 9);
}

static void test_limits(void) {
  g_autoptr(BasePicture) solid = base_picture_new(400, 251);
  GError *error = NULL;

  memset(solid->rgba, 255, (gsize)4 * solid->width * solid->height);
  g_assert_null(format_image_import(&(FormatImage){"a.png", solid}, 1,
                                    &(FormatSlicing){FORMAT_CELLS_GRID, {1, 1}}, &error));
  test_assert_refused(&error, "limit of 100,000");
  g_assert_null(import("#", CELLS, &error));
  test_assert_refused(&error, "No whole cell");
  g_assert_null(format_image_blank(0, 9, &CELLS, &error));
  test_assert_refused(&error, "from 1 px");
  g_assert_null(format_image_blank(9, HITLOOM_MAX_SIDE + 1, &CELLS, &error));
  test_assert_refused(&error, "limit of 16,384");
}

static void test_too_many_decoded_pixels(void) {
  g_autofree char *image = write_png("hero.png", "#");
  g_autofree char *path = test_scratch_file(
      "big.json",
      "{\"hitloom\": 1, \"images\": [{\"file\": \"hero.png\"}], \"frames\": [{\"name\": "
      "\"f\"}, {\"name\": \"g\", \"size\": [16384, 16384]}]}",
      -1);
  GError *error = NULL;

  g_assert_true(g_file_test(image, G_FILE_TEST_EXISTS));
  g_assert_null(formats_open(path, NULL, &error));
  test_assert_refused(&error, "limit of 1 GiB");
}

/* Saves SHEET with a box and with masks, and returns the file's path. */
static char *save_hero(void) {
  g_autoptr(Doc) doc = import(SHEET, CELLS, NULL);

  doc->settings.masks = true;
  doc_add_part(doc, &(HitloomPartDesc){.name = "a"});
  doc_insert_box(doc, doc_modify_frame(doc, 0), 0,
                 &(HitloomBoxDesc){.part = "a", .shape.rect = {0, 0, 2, 2}});
  return save(doc, "hero.hitloom.json");
}

static void assert_survives_without_art(const char *path, const char *words) {
  g_autoptr(Doc) doc = reopen(path, 1, words);
  g_autoptr(GBytes) stored = base_file_read(path, HITLOOM_MAX_FILE_BYTES, NULL);
  g_autoptr(GBytes) written = doc_serialize(doc, path, NULL);

  test_assert_shapes(doc, "a rect 0 0 2 2");
  g_assert_null(doc_art_picture(doc_frame(doc, 0)->art));
  g_assert_true(hitloom_mask_get(doc_frame(doc, 0)->desc.mask, 1, 2));
  g_assert_true(g_bytes_equal(stored, written));
}

static void test_missing_damaged_and_cropped_art(void) {
  g_autofree char *path = save_hero();
  g_autofree char *image = test_scratch_path("hero.png");

  g_assert_no_errno(truncate(image, 40));
  assert_survives_without_art(path, "truncated");
  g_assert_no_errno(g_remove(image));
  assert_survives_without_art(path, "hero.png”: No such file");
  g_free(write_png("hero.png", "#"));
  assert_survives_without_art(path, "4 frames (the first is “hero_0”) lie outside");
}

static void test_changed_art_keeps_the_boxes(void) {
  g_autofree char *path = save_hero();
  char rows[] = SHEET;

  rows[0] = '#';
  g_free(write_png("hero.png", rows));

  g_autoptr(Doc) doc = reopen(path, 1, "the art of 1 frame (“hero_0”) has changed");

  test_assert_shapes(doc, "a rect 0 0 2 2");
  g_assert_true(hitloom_mask_get(doc_frame(doc, 0)->desc.mask, 0, 0));
}

static void test_color_key_and_comments(void) {
  g_autofree char *path = test_scratch_file(
      "key.json",
      "// mine\n{\"hitloom\": 1, \"images\": [{\"file\": \"key.png\", \"color_key\": "
      "\"410000\"}], \"frames\": [{\"name\": \"f\"}]}",
      -1);

  g_free(write_png("key.png", "AAB"));

  g_autoptr(Doc) doc = reopen(path, 1, "comments");

  g_assert_true(doc->had_comments);
  g_assert_cmpint(doc_frame(doc, 0)->desc.bounds.x, ==, 2);
}

static void test_bare_images(void) {
  g_autofree char *solid = write_png("hero.json", "....|.##.|..#.");
  g_autofree char *clear = write_png("clear.png", "..");
  g_autoptr(Doc) doc = reopen(solid, 0, NULL);
  g_autoptr(Doc) empty = reopen(clear, 0, NULL);

  assert_frames(doc, "hero 0 0,0");
  test_assert_shapes(doc, "body rect 1 1 2 2");
  test_assert_shapes(empty, "");
}

#define BYTES(literal) literal, sizeof(literal) - 1

static void test_unreadable_files_get_the_right_explanation(void) {
  static const struct {
    const char *bytes;
    gssize length;
    const char *words;
  } cases[] = {
      {BYTES("RIFF\x24\0\0\0WEBPVP8L"), "the WebP data is truncated"},
      {BYTES("{\0\0\0\xe0\xa5\1\0"), "truncated within its header"},
      {BYTES("PK\3\4\24\0\0\0"), "it is not a PNG"},
      {BYTES("\xff\xfe{\0\n\0 \0 \0"), "UTF-16"},
      {BYTES("\0{\0\n\0 \0 "), "UTF-16"},
      {BYTES("{\"hitloom\": 1,\n\"frames\": [}"), "file:2:12:"},
      {BYTES(""), "the file is empty"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = test_scratch_file("file", cases[i].bytes, cases[i].length);
    GError *error = NULL;

    g_assert_null(formats_open(path, NULL, &error));
    g_assert_nonnull(strstr(error->message, path));
    test_assert_refused(&error, cases[i].words);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/open/feet-stand-on-the-commonest-ground-line",
                  test_feet_stand_on_the_commonest_ground_line);
  g_test_add_func("/open/other-origins", test_other_origins);
  g_test_add_func("/open/margin-spacing-and-islands", test_margin_spacing_and_islands);
  g_test_add_func("/open/several-images-with-one-stem", test_several_images_with_one_stem);
  g_test_add_func("/open/a-blank-document-keeps-its-size", test_a_blank_document_keeps_its_size);
  g_test_add_func("/open/limits", test_limits);
  g_test_add_func("/open/too-many-decoded-pixels", test_too_many_decoded_pixels);
  g_test_add_func("/open/missing-damaged-and-cropped-art", test_missing_damaged_and_cropped_art);
  g_test_add_func("/open/changed-art-keeps-the-boxes", test_changed_art_keeps_the_boxes);
  g_test_add_func("/open/color-key-and-comments", test_color_key_and_comments);
  g_test_add_func("/open/bare-images", test_bare_images);
  g_test_add_func("/open/unreadable-files-get-the-right-explanation",
                  test_unreadable_files_get_the_right_explanation);
  return g_test_run();
}
