/* Syncing a document with the folder that it was opened from. */
#include "art/art-image.h"
#include "base/base-file.h"
#include "doc/doc-query.h"
#include "doc/doc-save.h"
#include "doc/edit-fit.h"
#include "doc/edit-frames.h"
#include "formats/formats.h"
#include "formats/images/format-image-folder.h"
#include "formats/images/format-image-set.h"
#include "support/test-paths.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
  SIDE = 16
};

/* A bar of this size, in a folder of the scratch one. */
static void draw(const char *name, int width, int height) {
  g_autofree char *path = test_scratch_path(name);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(BasePicture) picture = base_picture_new(SIDE, SIDE);

  for (int y = 0; y < height; y++)
    memset(base_picture_at(picture, 0, y), 255, (gsize)4 * width);

  g_autoptr(GBytes) png = art_image_encode_png(picture, NULL);

  g_mkdir_with_parents(folder, 0700);
  g_assert_true(base_file_write(path, png, NULL));
}

static void erase(const char *name) {
  g_autofree char *path = test_scratch_path(name);

  g_assert_cmpint(g_remove(path), ==, 0);
}

/* Each frame gets a box around its art. */
static Doc *open_folder(const char *name) {
  g_autofree char *path = test_scratch_path(name);
  g_auto(FormatImageSet) set = {0};

  g_assert_true(format_image_set_open((const char *[]){path, NULL}, NULL, &set, NULL, NULL));
  for (guint i = 0; i < set.doc->frames->len; i++)
    edit_fit_bounds(set.doc, i, "body", NULL);
  return g_steal_pointer(&set.doc);
}

/* Syncs, saves elsewhere and opens again. Returns whether anything changed. */
static gboolean follow(Doc **doc) {
  g_auto(FormatsSyncReport) report = {0};
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(Doc) synced = format_image_folder_sync(*doc, &report, &error);
  g_autofree char *path = test_scratch_path("saved.hitloom.json");

  g_assert_no_error(error);
  doc_save(synced, path, &error);
  g_assert_no_error(error);
  doc_unref(*doc);
  *doc = formats_open(path, warnings, &error);
  g_assert_no_error(error);
  return !report.unchanged;
}

/* Frames as NAME:ART'S WIDTH:BOXES, with no width when unmatched, and then the animations. */
static void check(const Doc *doc, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, i);

    g_string_append_printf(text, "%s:%.0d:%u ", frame->desc.name,
                           doc_frame_is_unmatched(frame) ? 0 : frame->desc.bounds.w,
                           frame->boxes->len);
  }
  for (guint i = 0; i < doc->animations->len; i++) {
    const GArray *steps = doc_animation(doc, i)->steps;

    g_string_append_printf(text, "[%s", doc_animation(doc, i)->desc.name);
    for (guint j = 0; j < steps->len; j++)
      g_string_append_printf(text, " %s", g_array_index(steps, HitloomStepDesc, j).frame);
    g_string_append_c(text, ']');
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_added_images(void) {
  draw("added/walk2.png", 2, 16);
  draw("added/walk10.png", 10, 3);

  g_autoptr(Doc) doc = open_folder("added");

  g_assert_false(follow(&doc));
  draw("added/walk1.png", 1, 5);
  draw("added/walk3.png", 3, 9);
  draw("added/zap/0.png", 7, 7);
  draw("added/zap/1.png", 8, 12);
  g_assert_true(follow(&doc));
  check(doc, "walk1:1:0 walk2:2:1 walk3:3:0 walk10:10:1 zap_0:7:0 zap_1:8:0 "
             "[walk walk1 walk2 walk3 walk10][zap zap_0 zap_1]");
  g_assert_false(follow(&doc));
}

static void test_removed_images(void) {
  draw("removed/run1.png", 1, 16);
  draw("removed/run2.png", 12, 2);
  draw("removed/run3.png", 9, 9);

  g_autoptr(Doc) doc = open_folder("removed");

  erase("removed/run1.png");
  g_assert_true(follow(&doc));
  check(doc, "run1::1 run2:12:1 run3:9:1 [run run1 run2 run3]");
  g_assert_false(follow(&doc));

  draw("removed/run1.png", 1, 16);
  g_assert_true(follow(&doc));
  check(doc, "run1:1:1 run2:12:1 run3:9:1 [run run1 run2 run3]");

  erase("removed/run3.png");
  draw("removed/run4.png", 9, 9);
  g_assert_true(follow(&doc));
  check(doc, "run1:1:1 run2:12:1 run3:9:1 [run run1 run2 run3]");
  g_assert_cmpstr(doc_frame(doc, 2)->desc.image, ==, "removed/run4.png");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/image-folder/added-images", test_added_images);
  g_test_add_func("/image-folder/removed-images", test_removed_images);
  return g_test_run();
}
