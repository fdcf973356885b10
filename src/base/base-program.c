#include "base/base-program.h"

#include "base/base-file.h"
#include "base/base-text.h"

#include <locale.h>
#include <signal.h>
#include <string.h>

static char *program_folder(void) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);

  return program != NULL ? g_path_get_dirname(program) : g_strdup(HITLOOM_BINDIR);
}

/* Programs are built two folders down. A prefix may lie in a build folder too. */
static char *find_build_root(const char *folder) {
  g_autofree char *parent = g_path_get_dirname(folder);
  g_autofree char *root = g_path_get_dirname(parent);
  g_autofree char *marker = g_build_filename(root, "meson-info", NULL);
  gboolean installed = g_str_has_suffix(folder, strrchr(HITLOOM_BINDIR, '/'));
  gboolean built = !installed && g_file_test(marker, G_FILE_TEST_IS_DIR);

  return built ? g_steal_pointer(&root) : NULL;
}

/* Looks for `built`, relative to the top of a build folder, and then for `installed`, moved
 * along with the program if its prefix has moved. */
static char *find_beside_program(const char *built, const char *installed) {
  g_autofree char *folder = program_folder();
  g_autofree char *build_root = find_build_root(folder);
  g_autofree char *from_bindir = base_path_relative(installed, HITLOOM_BINDIR);
  g_autofree char *path = build_root != NULL ? g_build_filename(build_root, built, NULL)
                                             : g_canonicalize_filename(from_bindir, folder);

  return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
}

void base_program_init(void) {
  g_autofree char *translations = find_beside_program("po", HITLOOM_LOCALEDIR);

  signal(SIGXFSZ, SIG_IGN); /* a write past a limit on size then fails, and can be reported */
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, translations != NULL ? translations : HITLOOM_LOCALEDIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}

char *base_program_samples_folder(void) {
  const char *installed = HITLOOM_DATADIR "/hitloom/samples";
  char *folder = find_beside_program("data/samples", installed);

  /* The prefix's bin may be a link to a folder elsewhere. */
  return folder == NULL && g_file_test(installed, G_FILE_TEST_IS_DIR) ? g_strdup(installed)
                                                                      : folder;
}

char *base_program_find_editor(void) {
  char *editor = find_beside_program("src/app/hitloom-editor", HITLOOM_BINDIR "/hitloom-editor");

  return editor != NULL ? editor : g_find_program_in_path("hitloom-editor");
}
