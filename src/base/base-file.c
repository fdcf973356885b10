#include "base/base-file.h"

#include "base/base-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
  if (data == NULL || failure != 0) {
    fail_reading(error, path, g_strerror(failure));
    return NULL;
  }
  data[filled] = '\0';
  if (g_str_has_prefix(data, "version https://git-lfs")) {
    fail_reading(error, path,
                 _("it is a Git LFS pointer, not the file itself; run “git lfs pull”"));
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

/* New contents, complete on disk beside the file that they are to replace. */
typedef struct {
  char *target;
  char *temporary; /* NULL unless it is there */
} Staged;

static void staged_clear(gpointer data) {
  Staged *staged = data;

  if (staged->temporary != NULL)
    g_unlink(staged->temporary);
  g_free(staged->temporary);
  g_free(staged->target);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Staged, staged_clear)

/* g_file_set_contents() would replace a link, lose the permissions, and name its temporary
 * file in errors. */
static gboolean stage(Staged *staged, const char *path, GBytes *contents, GError **error) {
  staged->target = base_path_target(path);

  g_autofree char *folder = g_path_get_dirname(staged->target);
  g_autofree char *temporary = g_build_filename(folder, ".hitloom-XXXXXX", NULL);
  GStatBuf old;
  gboolean exists = g_stat(staged->target, &old) == 0;

  if (!exists && errno != ENOENT)
    return fail_writing(error, path, g_strerror(errno));
  if (exists && !S_ISREG(old.st_mode))
    return fail_writing(error, path,
                        S_ISDIR(old.st_mode) ? _("it is a folder") : _("it is not a regular file"));
  if (exists && g_access(staged->target, W_OK) != 0)
    return fail_writing(error, path, g_strerror(errno));

  int fd = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);

  if (fd < 0)
    return fail_writing(error, path, g_strerror(errno));
  staged->temporary = g_steal_pointer(&temporary);
  if (exists)
    fchmod(fd, old.st_mode & 0777); /* some file systems have no permissions to keep */

  int failure = write_and_sync(fd, contents);

  if (close(fd) != 0 && failure == 0)
    failure = errno;
  return failure == 0 || fail_writing(error, path, g_strerror(failure));
}

static gboolean put_in_place(Staged *staged, const char *path, GError **error) {
  if (g_rename(staged->temporary, staged->target) != 0)
    return fail_writing(error, path, g_strerror(errno));
  g_clear_pointer(&staged->temporary, g_free);
  return TRUE;
}

gboolean base_file_write(const char *path, GBytes *contents, GError **error) {
  g_auto(Staged) staged = {0};

  return stage(&staged, path, contents, error) && put_in_place(&staged, path, error);
}

static void undo_change(const BaseFileChange *change, const Staged *staged) {
  if (change->old != NULL)
    base_file_write(change->path, change->old, NULL);
  else
    g_unlink(staged->target);
}

gboolean base_file_write_all(const BaseFileChange *changes, guint count, GError **error) {
  g_autoptr(GArray) all = g_array_new(FALSE, TRUE, sizeof(Staged));

  g_array_set_clear_func(all, staged_clear);
  g_array_set_size(all, count);
  for (guint i = 0; i < count; i++)
    if (!stage(&g_array_index(all, Staged, i), changes[i].path, changes[i].contents, error))
      return FALSE;
  for (guint i = 0; i < count; i++) {
    if (put_in_place(&g_array_index(all, Staged, i), changes[i].path, error))
      continue;
    while (i-- > 0)
      undo_change(&changes[i], &g_array_index(all, Staged, i));
    return FALSE;
  }
  return TRUE;
}

gboolean base_file_make_folder_for(const char *path, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);

  return g_mkdir_with_parents(folder, 0777) == 0 || fail_writing(error, path, g_strerror(errno));
}

char *base_file_stamp(const char *path) {
  GStatBuf status;

  if (path == NULL || g_stat(path, &status) != 0 || !S_ISREG(status.st_mode))
    return NULL;
  return g_strdup_printf("%ju %jd %jd.%ld", (uintmax_t)status.st_ino, (intmax_t)status.st_size,
                         (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}
