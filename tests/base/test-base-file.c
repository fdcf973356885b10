/* Reading within limits, atomic writing, and paths. */
#include "base/base-file.h"
#include "support/test-doc.h"
#include "support/test-paths.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  OTHER_ID = 65534 /* of a user and a group */
};

static gboolean write_text(const char *path, const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

  return base_file_write(path, bytes, error);
}

static void assert_holds(const char *path, const char *text) {
  g_autoptr(GBytes) bytes = base_file_read(path, 100, NULL);

  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), text, strlen(text));
}

/* Takes `actual`. */
static void assert_text(char *actual, const char *expected) {
  g_assert_cmpstr(actual, ==, expected);
  g_free(actual);
}

static void test_writing_keeps_links_and_permissions(void) {
  g_autofree char *path = test_scratch_file("real/file", "old", -1);
  g_autofree char *link = test_scratch_path("link");
  gid_t group = geteuid() == 0 ? OTHER_ID : getegid();
  GStatBuf status;

  g_assert_no_errno(chown(path, (uid_t)-1, group));
  g_assert_no_errno(g_chmod(path, 0640));
  g_assert_no_errno(symlink("real/file", link));
  g_assert_true(write_text(link, "new", NULL));
  g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
  g_assert_true(base_path_same_file(link, path));
  assert_holds(path, "new");
  g_assert_no_errno(g_stat(path, &status));
  g_assert_cmpuint(status.st_mode & 0777, ==, 0640);
  g_assert_cmpuint(status.st_gid, ==, group);
}

static void test_writing_through_a_dangling_link(void) {
  g_autofree char *path = test_scratch_path("file");
  g_autofree char *link = test_scratch_path("link");

  g_assert_no_errno(symlink("file", link));
  g_assert_true(write_text(link, "new", NULL));
  assert_holds(path, "new");
}

static void test_a_failed_write_leaves_the_old_file(void) {
  g_autofree char *path = test_scratch_file("file", "old", -1);
  g_autofree char *folder = g_path_get_dirname(path);
  struct rlimit usual;
  GError *error = NULL;

  /* A limit on file size stands in for a full disk. */
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}));

  gboolean written = write_text(path, "much too long", &error);

  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
  g_assert_false(written);
  test_assert_refused(&error, path);
  assert_holds(path, "old");

  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

  g_assert_cmpstr(g_dir_read_name(listing), ==, "file");
  g_assert_null(g_dir_read_name(listing));
}

static guint count_files(const char *folder) {
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  guint count = 0;

  while (g_dir_read_name(listing) != NULL)
    count++;
  return count;
}

static void kill_self(int number) {
  raise(SIGKILL);
}

static void test_kills_leave_the_old_file_and_no_pile(void) {
  g_autofree char *path = test_scratch_file("file", "old", -1);
  g_autofree char *folder = g_path_get_dirname(path);

  for (int i = 0; i < 3; i++) {
    pid_t child = fork();
    int status = 0;

    if (child == 0) {
      signal(SIGXFSZ, kill_self);
      setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
      _exit(write_text(path, "killed in the middle", NULL));
    }
    g_assert_no_errno(waitpid(child, &status, 0));
    g_assert_true(WIFSIGNALED(status));
    assert_holds(path, "old");
    g_assert_cmpuint(count_files(folder), ==, 2);
  }
  g_assert_true(write_text(path, "new", NULL));
  g_assert_cmpuint(count_files(folder), ==, 1);
}

/* Root may write anywhere, so it tries as someone else. */
static void assert_refused_to_a_user(const char *path, const char *words) {
  pid_t child = fork();
  int status = 0;

  if (child == 0) {
    GError *error = NULL;

    g_assert_no_errno(geteuid() == 0 ? setuid(OTHER_ID) : 0);
    g_assert_false(write_text(path, "new", &error));
    test_assert_refused(&error, words);
    _exit(0);
  }
  g_assert_no_errno(waitpid(child, &status, 0));
  g_assert_cmpint(status, ==, 0);
  assert_holds(path, "old");
}

/* Not in the scratch folder, which others cannot reach. */
static void test_read_only_places(void) {
  g_autofree char *folder = g_mkdtemp(g_strdup("/tmp/hitloom-test-XXXXXX"));
  g_autofree char *path = g_build_filename(folder, "file", NULL);

  g_assert_true(write_text(path, "old", NULL));
  g_assert_no_errno(g_chmod(folder, 0555));
  g_assert_no_errno(g_chmod(path, 0666));
  assert_refused_to_a_user(path, "its folder is read-only");
  g_assert_no_errno(g_chmod(folder, 0777));
  g_assert_no_errno(g_chmod(path, 0444));
  assert_refused_to_a_user(path, "it is read-only");
  g_assert_no_errno(g_unlink(path));
  g_assert_no_errno(g_rmdir(folder));
}

static void test_refusals_give_the_cause(void) {
  g_autofree char *file = test_scratch_file("file", "12345", -1);
  g_autofree char *folder = g_path_get_dirname(file);
  g_autofree char *missing = g_build_filename(folder, "no", "file", NULL);
  g_autofree char *fifo = test_scratch_path("pipe");
  g_autofree char *loop = test_scratch_path("loop");
  GError *error = NULL;

  g_assert_no_errno(mkfifo(fifo, 0600));
  g_assert_no_errno(symlink("loop", loop));
  g_assert_null(base_file_read(file, 4, &error));
  test_assert_refused(&error, "larger than the limit");
  g_assert_null(base_file_read(folder, 9, &error));
  test_assert_refused(&error, "it is a folder");
  g_assert_null(base_file_read_start(fifo, 9, &error));
  test_assert_refused(&error, "not a regular file");
  g_assert_false(write_text(fifo, "x", &error));
  test_assert_refused(&error, "not a regular file");
  g_assert_false(write_text(missing, "x", &error));
  test_assert_refused(&error, "no/file”: No such file");
  g_assert_false(write_text(loop, "x", &error));
  test_assert_refused(&error, "symbolic links");
}

static void test_relative_paths(void) {
  assert_text(base_path_relative("/a/b/c.png", "/a/b"), "c.png");
  assert_text(base_path_relative("/a/b/c.png", "/"), "a/b/c.png");
  assert_text(base_path_relative("/a/art/c.png", "/a/artist/x"), "../../art/c.png");
  assert_text(base_path_relative("/c.png", "/a/b"), "../../c.png");
  assert_text(base_path_relative("/a/b", "/a/b"), ".");
  assert_text(base_path_relative("/", "/"), ".");
  assert_text(base_path_relative("/a", "/a/b"), "../");
}

static void test_stems(void) {
  assert_text(base_path_stem("art/hero.png"), "hero");
  assert_text(base_path_stem("hero.v2.HITLOOM.json"), "hero.v2");
  assert_text(base_path_stem("a.b/hero"), "hero");
  assert_text(base_path_stem(".png"), ".png");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/file/writing-keeps-links-and-permissions",
                  test_writing_keeps_links_and_permissions);
  g_test_add_func("/file/writing-through-a-dangling-link", test_writing_through_a_dangling_link);
  g_test_add_func("/file/a-failed-write-leaves-the-old-file",
                  test_a_failed_write_leaves_the_old_file);
  g_test_add_func("/file/kills-leave-the-old-file-and-no-pile",
                  test_kills_leave_the_old_file_and_no_pile);
  g_test_add_func("/file/read-only-places", test_read_only_places);
  g_test_add_func("/file/refusals-give-the-cause", test_refusals_give_the_cause);
  g_test_add_func("/file/relative-paths", test_relative_paths);
  g_test_add_func("/file/stems", test_stems);
  return g_test_run();
}
