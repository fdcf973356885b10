#include "support/test-paths.h"

char *test_source_path(const char *relative) {
  const char *root = g_getenv("HITLOOM_SOURCE_DIR");

  return g_canonicalize_filename(relative, root);
}

char *test_shared_path(const char *relative) {
  g_autofree char *shared = test_source_path("../shared");

  if (!g_file_test(shared, G_FILE_TEST_IS_DIR)) {
    g_test_skip("the reference data is not beside the checkout");
    return NULL;
  }
  return g_build_filename(shared, relative, NULL);
}

char *test_scratch_path(const char *name) {
  char *path = g_build_filename(g_get_user_cache_dir(), name, NULL);
  g_autofree char *folder = g_path_get_dirname(path);

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  return path;
}

char *test_scratch_file(const char *name, const void *contents, gssize length) {
  char *path = test_scratch_path(name);
  g_autoptr(GError) error = NULL;

  g_file_set_contents(path, contents, length, &error);
  g_assert_no_error(error);
  return path;
}
