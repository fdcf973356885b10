/* Saving: nothing is lost on the way through a document, and paths follow the file. */
#include "doc/doc-save.h"
#include "support/test-doc.h"
#include "support/test-paths.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static char *read_text(const char *path) {
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static void test_every_key_survives_byte_for_byte(void) {
  g_autofree char *path = test_source_path("tests/lib/every-key.hitloom.json");
  g_autofree char *original = read_text(path);
  g_autoptr(Doc) doc = test_doc_load(original);
  g_autofree char *written = test_doc_text(doc);

  g_assert_cmpstr(written, ==, original);
}

/* A document in the scratch folder "game/art". */
static Doc *open_in_art_folder(const char *source) {
  g_autofree char *image = test_scratch_file("game/art/hero.png", "art", -1);
  g_autofree char *folder = g_path_get_dirname(image);
  g_autofree char *real = realpath(folder, NULL);
  g_autofree char *json = g_strdup_printf(
      "{'hitloom': 1, 'images': [{'file': 'hero.png'}, {'file': '../sword.png'}], 'source': %s, "
      "'frames': [{'name': 'f'}, {'name': 'g', 'image': '../sword.png'}]}",
      source);
  Doc *doc = test_doc_load(json);

  doc->folder = doc_intern(doc, real);
  return doc;
}

static Doc *save_and_reload(const Doc *doc, const char *name) {
  g_autofree char *path = test_scratch_path(name);
  g_autoptr(GError) error = NULL;

  doc_save(doc, path, &error);
  g_assert_no_error(error);

  g_autofree char *text = read_text(path);

  return test_doc_load(text);
}

static const char *first_image(const Doc *doc) {
  return g_array_index(doc->images, HitloomImageDesc, 0).file;
}

static void test_another_folder_rebases_paths(void) {
  g_autoptr(Doc) doc = open_in_art_folder("[{'file': 'hero.png', 'grid': [8, 8]}]");
  g_autoptr(Doc) saved = save_and_reload(doc, "game/data/boxes/hero.hitloom.json");

  g_assert_cmpstr(first_image(saved), ==, "../../art/hero.png");
  g_assert_cmpstr(doc_frame(saved, 1)->desc.image, ==, "../../sword.png");
  g_assert_cmpstr(saved->settings.source, ==,
                  "[{\"file\": \"../../art/hero.png\", \"grid\": [8, 8]}]");
  g_assert_cmpstr(first_image(doc), ==, "hero.png");
  g_assert_cmpstr(doc_frame(doc, 1)->desc.image, ==, "../sword.png");
}

static void test_a_foreign_source_is_left_alone(void) {
  g_autoptr(Doc) doc = open_in_art_folder("[{'scale': 1.50}]");
  g_autoptr(Doc) saved = save_and_reload(doc, "hero.hitloom.json");

  g_assert_cmpstr(saved->settings.source, ==, "[{\"scale\": 1.50}]");
}

static void test_paths_start_where_the_file_really_lies(void) {
  g_autoptr(Doc) doc = open_in_art_folder("[]");
  g_autofree char *deep = test_scratch_path("far/and/deep/file.json");
  g_autofree char *folder_link = test_scratch_path("game/out");
  g_autofree char *file_link = test_scratch_path("game/link.json");

  g_assert_no_errno(symlink("../far/and/deep", folder_link));
  g_assert_no_errno(symlink(deep, file_link));

  g_autoptr(Doc) through_folder = save_and_reload(doc, "game/out/hero.json");
  g_autoptr(Doc) through_file = save_and_reload(doc, "game/link.json");

  g_assert_cmpstr(first_image(through_folder), ==, "../../../game/art/hero.png");
  g_assert_cmpstr(first_image(through_file), ==, "../../../game/art/hero.png");
}

static void test_the_art_is_never_overwritten(void) {
  g_autoptr(Doc) doc = open_in_art_folder("[]");
  g_autofree char *link = test_scratch_path("game/other-name");
  GError *error = NULL;

  g_assert_no_errno(symlink("art/hero.png", link));
  g_assert_false(doc_save(doc, link, &error));
  test_assert_refused(&error, "it is the art itself");

  g_autofree char *text = read_text(link);

  g_assert_cmpstr(text, ==, "art");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/save/every-key-survives-byte-for-byte", test_every_key_survives_byte_for_byte);
  g_test_add_func("/save/another-folder-rebases-paths", test_another_folder_rebases_paths);
  g_test_add_func("/save/a-foreign-source-is-left-alone", test_a_foreign_source_is_left_alone);
  g_test_add_func("/save/paths-start-where-the-file-really-lies",
                  test_paths_start_where_the_file_really_lies);
  g_test_add_func("/save/the-art-is-never-overwritten", test_the_art_is_never_overwritten);
  return g_test_run();
}
