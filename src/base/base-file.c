#include "base/base-file.h"

#include "base/base-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

static gboolean fail_reading(GError **error, const char *path, const char *cause) {
  g_autofree char *name = g_filename_display_name(path);

  return base_fail(error, _("Cannot read “%s”: %s"), name, cause);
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

char *base_file_stamp(const char *path) {
  GStatBuf status;

  if (path == NULL || g_stat(path, &status) != 0 || !S_ISREG(status.st_mode))
    return NULL;
  return g_strdup_printf("%ju %jd %jd.%ld", (uintmax_t)status.st_ino, (intmax_t)status.st_size,
                         (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

gboolean base_file_check_stamp(const char *path, const char *stamp, GError **error) {
  g_autofree char *now = base_file_stamp(path);
  g_autofree char *name = g_filename_display_name(path);

  if (now == NULL || g_strcmp0(now, stamp) == 0)
    return TRUE;
  g_set_error(error, BASE_ERROR, BASE_ERROR_CHANGED,
              _("“%s” was not saved: another program has changed it since it was read."), name);
  return FALSE;
}
