#include "base/base-file.h"

#include "base/base-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
  MAX_LINK_HOPS = 40
};

static gboolean fail_reading(GError **error, const char *path, const char *cause) {
  g_autofree char *name = g_filename_display_name(path);

  return base_fail(error, _("Cannot read “%s”: %s"), name, cause);
}

static gboolean fail_writing(GError **error, const char *path, const char *cause) {
  g_autofree char *name = g_filename_display_name(path);

  return base_fail(error, _("Cannot write “%s”: %s"), name, cause);
}

/* Returns a descriptor and the file's size, or -1. A pipe is refused, not waited for. */
static int open_regular(const char *path, gsize *size, GError **error) {
  int fd = g_open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
  struct stat status;

  if (fd < 0) {
    fail_reading(error, path, g_strerror(errno));
    return -1;
  }
  if (fstat(fd, &status) != 0) {
    fail_reading(error, path, g_strerror(errno));
  } else if (!S_ISREG(status.st_mode)) {
    fail_reading(error, path,
                 S_ISDIR(status.st_mode) ? _("it is a folder") : _("it is not a regular file"));
  } else {
    *size = (gsize)status.st_size;
    return fd;
  }
  close(fd);
  return -1;
}

/* Reads up to `length` bytes, and closes `fd`. */
static GBytes *read_and_close(int fd, gsize length, const char *path, GError **error) {
  g_autofree char *data = g_try_malloc(length + 1);
  int failure = data == NULL ? ENOMEM : 0;
  gsize filled = 0;

  while (failure == 0 && filled < length) {
    ssize_t count = read(fd, data + filled, length - filled);

    if (count == 0)
      break;
    if (count > 0)
      filled += count;
    else if (errno != EINTR)
      failure = errno;
  }
  close(fd);
  if (failure != 0) {
    fail_reading(error, path, g_strerror(failure));
    return NULL;
  }
  return g_bytes_new_take(g_steal_pointer(&data), filled);
}

GBytes *base_file_read(const char *path, gsize max_bytes, GError **error) {
  gsize size = 0;
  int fd = open_regular(path, &size, error);

  if (fd < 0)
    return NULL;
  if (size > max_bytes) {
    g_autofree char *cause =
        g_strdup_printf(_("it is larger than the limit of %u MB"), (guint)(max_bytes >> 20));

    close(fd);
    fail_reading(error, path, cause);
    return NULL;
  }
  return read_and_close(fd, size, path, error);
}

GBytes *base_file_read_start(const char *path, gsize length, GError **error) {
  gsize size = 0;
  int fd = open_regular(path, &size, error);

  return fd < 0 ? NULL : read_and_close(fd, MIN(size, length), path, error);
}

/* Where `path` leads, even through a link to a file that is not there yet. */
static char *follow_links(const char *path) {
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

/* Returns 0, or the errno of the step that failed. */
static int write_and_sync(int fd, GBytes *contents) {
  gsize left = 0;
  const char *data = g_bytes_get_data(contents, &left);

  while (left > 0) {
    ssize_t count = write(fd, data, left);

    if (count < 0 && errno != EINTR)
      return errno;
    if (count > 0) {
      data += count;
      left -= count;
    }
  }
  return fsync(fd) != 0 && errno != EINVAL ? errno : 0;
}

/* g_file_set_contents() would replace a link, lose the permissions, and name its temporary
 * file in errors. */
gboolean base_file_write(const char *path, GBytes *contents, GError **error) {
  g_autofree char *target = follow_links(path);
  g_autofree char *folder = g_path_get_dirname(target);
  g_autofree char *temporary = g_build_filename(folder, ".hitloom-XXXXXX", NULL);
  GStatBuf old;
  gboolean exists = g_stat(target, &old) == 0;

  if (!exists && errno != ENOENT)
    return fail_writing(error, path, g_strerror(errno));
  if (exists && !S_ISREG(old.st_mode))
    return fail_writing(error, path,
                        S_ISDIR(old.st_mode) ? _("it is a folder") : _("it is not a regular file"));
  if (exists && g_access(target, W_OK) != 0)
    return fail_writing(error, path, g_strerror(errno));

  int fd = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);

  if (fd < 0)
    return fail_writing(error, path, g_strerror(errno));
  if (exists)
    fchmod(fd, old.st_mode & 0777); /* some file systems have no permissions to keep */

  int failure = write_and_sync(fd, contents);

  if (close(fd) != 0 && failure == 0)
    failure = errno;
  if (failure == 0 && g_rename(temporary, target) != 0)
    failure = errno;
  if (failure == 0)
    return TRUE;
  g_unlink(temporary);
  return fail_writing(error, path, g_strerror(failure));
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

  return g_string_free(g_string_append(relative, rest), FALSE);
}

char *base_path_absolute(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *real = realpath(folder, NULL);

  return real != NULL ? g_canonicalize_filename(name, real) : g_canonicalize_filename(path, NULL);
}

char *base_path_folder(const char *path) {
  g_autofree char *target = follow_links(path);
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

char *base_file_stamp(const char *path) {
  GStatBuf status;

  if (path == NULL || g_stat(path, &status) != 0 || !S_ISREG(status.st_mode))
    return NULL;
  return g_strdup_printf("%ju %jd %jd.%ld", (uintmax_t)status.st_ino, (intmax_t)status.st_size,
                         (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}
