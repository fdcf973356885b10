/* base-path.c: relating paths. */
#include "base/base-file.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  MAX_LINK_HOPS = 40
};

char *base_path_target(const char *path) {
  char *target = g_strdup(path);

  for (int hop = 0; hop < MAX_LINK_HOPS; hop++) {
    g_autofree char *link = g_file_read_link(target, NULL);

    if (link == NULL)
      break;

    g_autofree char *folder = g_path_get_dirname(target);

    g_free(target);
    target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
  }
  return target;
}

char *base_path_relative(const char *path, const char *folder) {
  g_auto(GStrv) to = g_strsplit(g_path_skip_root(path), G_DIR_SEPARATOR_S, -1);
  g_auto(GStrv) from = g_strsplit(g_path_skip_root(folder), G_DIR_SEPARATOR_S, -1);
  GString *relative = g_string_new(NULL);
  guint shared = 0;

  while (from[shared] != NULL && g_strcmp0(from[shared], to[shared]) == 0)
    shared++;
  for (guint i = shared; from[i] != NULL; i++)
    g_string_append(relative, "../");

  g_autofree char *rest = g_strjoinv("/", to + shared);

  g_string_append(relative, rest);
  if (relative->len == 0)
    g_string_append_c(relative, '.');
  return g_string_free(relative, FALSE);
}

/* Unlike g_path_get_dirname(), this takes "a/b/" to be in "a". */
static char *folder_above(const char *path) {
  g_autofree char *trimmed = g_strdup(path);

  for (gsize end = strlen(trimmed); end > 1 && trimmed[end - 1] == '/'; end--)
    trimmed[end - 1] = '\0';
  return g_path_get_dirname(trimmed);
}

char *base_path_absolute(const char *path) {
  g_autofree char *folder = folder_above(path);
  g_autofree char *rest = g_path_get_basename(path);
  g_autofree char *real = realpath(folder, NULL);

  /* Folders that are not there yet are taken as they are spelt. */
  while (real == NULL && !g_str_equal(folder, ".") && !g_str_equal(folder, "/")) {
    g_autofree char *absent = g_steal_pointer(&folder);
    g_autofree char *name = g_path_get_basename(absent);
    g_autofree char *below = g_steal_pointer(&rest);

    folder = g_path_get_dirname(absent);
    rest = g_build_filename(name, below, NULL);
    real = realpath(folder, NULL);
  }
  return g_canonicalize_filename(real != NULL ? rest : path, real);
}

char *base_path_folder(const char *path) {
  g_autofree char *target = base_path_target(path);
  g_autofree char *absolute = base_path_absolute(target);

  return g_path_get_dirname(absolute);
}

char *base_path_stem(const char *path) {
  char *stem = g_filename_display_basename(path);
  char *dot = strrchr(stem, '.');

  if (dot != NULL && dot != stem)
    *dot = '\0';
  dot = strrchr(stem, '.');
  if (dot != NULL && dot != stem && g_ascii_strcasecmp(dot, ".hitloom") == 0)
    *dot = '\0';
  return stem;
}

gboolean base_path_same_file(const char *a, const char *b) {
  GStatBuf first;
  GStatBuf second;

  return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

char *base_path_real(const char *path) {
  g_autofree char *target = base_path_target(path);
  char *real = realpath(target, NULL);

  return real != NULL ? real : base_path_absolute(target);
}

gboolean base_path_is_within(const char *path, const char *folder) {
  gsize length = strlen(folder);

  return g_str_has_prefix(path, folder) &&
         (path[length] == '\0' || path[length] == '/' || folder[length - 1] == '/');
}
