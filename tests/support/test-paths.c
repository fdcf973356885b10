#include "support/test-paths.h"

#include <glib/gstdio.h>

static char *scratch_folder; /* of the running test, once it has asked for one */

char *test_source_path(const char *path) {
  const char *source_tree = g_getenv("HITLOOM_SOURCE_DIR");

  return g_canonicalize_filename(path, source_tree);
}

char *test_shared_path(const char *relative) {
  g_autofree char *shared = test_source_path("../shared");

  if (!g_file_test(shared, G_FILE_TEST_IS_DIR)) {
    g_test_skip("the reference data is not beside the checkout");
    return NULL;
  }
  return g_build_filename(shared, relative, NULL);
}

/* Removes a link, never what it leads to. */
static void remove_tree(const char *path) {
  g_autoptr(GDir) folder =
      g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
  const char *name = NULL;

  while (folder != NULL && (name = g_dir_read_name(folder)) != NULL) {
    g_autofree char *child = g_build_filename(path, name, NULL);

    remove_tree(child);
  }
  g_assert_no_errno(g_remove(path));
}

static void remove_scratch_folder(gpointer unused) {
  remove_tree(scratch_folder);
  g_clear_pointer(&scratch_folder, g_free);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks in GLib 2.74. */
static const char *require_scratch_folder(void) {
  g_autoptr(GError) error = NULL;

  if (scratch_folder == NULL) {
    scratch_folder = g_dir_make_tmp("hitloom-test-XXXXXX", &error);
    g_assert_no_error(error);
    g_test_queue_destroy(remove_scratch_folder, NULL);
  }
  return scratch_folder;
}

char *test_scratch_path(const char *name) {
  char *path = g_build_filename(require_scratch_folder(), name, NULL);
  g_autofree char *folder = g_path_get_dirname(path);

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  return path;
}

char *test_scratch_file(const char *name, const void *contents, gssize length) {
  char *path = test_scratch_path(name);
  g_autoptr(GError) error = NULL;

  /* These flags spare the wait for the disk, but GLib 2.74 then leaves a longer file's tail. */
  g_unlink(path);
  g_file_set_contents_full(path, contents, length, G_FILE_SET_CONTENTS_NONE, 0666, &error);
  g_assert_no_error(error);
  return path;
}
