/* Syncing an open document, as the editor does. tests/cli covers the kinds of change. */
#include "art/art-image.h"
#include "base/base-file.h"
#include "doc/edit.h"
#include "formats/formats.h"
#include "formats/sync/formats-sync.h"
#include "support/test-doc.h"
#include "support/test-paths.h"

#include <glib/gstdio.h>

#define POST_AND_BAR "#.......|#...####|#.......|#......."
#define BAR_AND_POST "####..#.|......#.|......#.|......#."
#define BAR_ALONE "####|....|....|...."

static BasePicture *write_art(const char *rows) {
  g_autofree char *path = test_scratch_path("art.png");
  BasePicture *picture = test_picture_new(rows);
  g_autoptr(GBytes) png = art_image_encode_png(picture, NULL);

  g_assert_true(base_file_write(path, png, NULL));
  return picture;
}

static Doc *import_post_and_bar(void) {
  g_autofree char *path = test_scratch_path("art.png");
  g_autoptr(BasePicture) picture = write_art(POST_AND_BAR);
  FormatSlicing slicing = {.cells = FORMAT_CELLS_GRID, .grid = {4, 4}};
  Doc *doc = format_image_import(&(FormatImage){path, picture}, 1, &slicing, NULL);
  HitloomShape post = doc_shape_from_rect((HitloomRect){0, 0, 1, 4});

  edit_add_box(doc, 0, "post", &post, NULL);
  return doc;
}

static Doc *sync_with(const Doc *doc, const char *rows, gboolean unchanged, const char *words) {
  g_autoptr(BasePicture) picture = write_art(rows);
  g_auto(FormatsSyncReport) report = {0};
  Doc *draft = formats_sync(doc, &report, NULL);
  g_autofree char *summary = formats_sync_summary(&report);

  g_assert_cmpstr(summary, ==, words);
  g_assert_cmpint(report.unchanged, ==, unchanged);
  return draft;
}

static void test_keeps_ids_and_the_snapshot(void) {
  g_autoptr(Doc) doc = import_post_and_bar();
  g_autofree char *before = test_doc_text(doc);
  g_autoptr(Doc) same = sync_with(doc, POST_AND_BAR, TRUE, "Every frame matches its art");
  g_autoptr(Doc) draft = sync_with(doc, BAR_AND_POST, FALSE, "2 frames moved");
  g_autofree char *after = test_doc_text(doc);
  const DocBox *box = doc_frame_box(doc_frame(draft, 1), 0);

  g_assert_cmpstr(after, ==, before);
  g_assert_true(doc_frame(draft, 1)->desc.name == doc_frame(doc, 0)->desc.name);
  g_assert_cmpuint(box->id, ==, test_doc_id(doc, 0));
  g_assert_cmpfloat(box->desc.shape.rect.x, ==, 2);
}

static void test_unmatched_frames_keep_their_masks(void) {
  g_autoptr(Doc) doc = import_post_and_bar();
  g_autoptr(Doc) cut = sync_with(doc, BAR_ALONE, FALSE, "1 frame moved, 1 frame kept without art");
  g_autoptr(Doc) again = sync_with(cut, BAR_ALONE, TRUE, "1 frame kept without art");
  const DocFrame *post = doc_frame(again, 1);

  g_assert_null(doc_art_picture(post->art));
  g_assert_true(hitloom_mask_get(post->desc.mask, 0, 3));
  g_assert_false(hitloom_mask_get(post->desc.mask, 3, 0));
}

static void test_missing_art_is_an_error(void) {
  g_autoptr(Doc) doc = import_post_and_bar();
  g_autofree char *path = test_scratch_path("art.png");
  g_auto(FormatsSyncReport) report = {0};
  GError *error = NULL;

  g_assert_no_errno(g_remove(path));
  g_assert_null(formats_sync(doc, &report, &error));
  test_assert_refused(&error, "art.png");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sync/keeps-ids-and-the-snapshot", test_keeps_ids_and_the_snapshot);
  g_test_add_func("/sync/unmatched-frames-keep-their-masks",
                  test_unmatched_frames_keep_their_masks);
  g_test_add_func("/sync/missing-art-is-an-error", test_missing_art_is_an_error);
  return g_test_run();
}
