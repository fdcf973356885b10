/* export-project.c: how far a remembered export may reach without asking. */
#include "base/base-file.h"
#include "formats/export/formats-export.h"

static gboolean holds_any(const char *folder, const char *const *names) {
  for (; *names != NULL; names++) {
    g_autofree char *path = g_build_filename(folder, *names, NULL);

    if (g_file_test(path, G_FILE_TEST_EXISTS))
      return TRUE;
  }
  return FALSE;
}

static char *nearest_with(const char *start, const char *const *names) {
  g_autofree char *home = base_path_real(g_get_home_dir());
  char *folder = g_strdup(start);

  while (!base_path_is_within(home, folder)) {
    if (holds_any(folder, names))
      return folder;

    char *parent = g_path_get_dirname(folder);

    g_free(folder);
    folder = parent;
  }
  g_free(folder);
  return NULL;
}

char *formats_export_project(const char *folder) {
  static const char *const repositories[] = {".git", ".hg", ".svn", ".plastic", NULL};
  static const char *const engines[] = {"project.godot", "main.lua", "package.json",
                                        "ProjectSettings", NULL};
  g_autofree char *real = base_path_real(folder);
  char *project = nearest_with(real, repositories);

  if (project == NULL)
    project = nearest_with(real, engines);
  return project != NULL ? project : g_steal_pointer(&real);
}
