/* base-file-write.c: replacing files in one step. */
#include "base/base-file.h"

#include "base/base-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

/* Then the writer's process id, a dash and six random characters. */
#define TEMPORARY ".hitloom-saving-"

enum {
  ABANDONED_SECONDS = 24 * 3600 /* by when a process with that id is surely another */
};

static gboolean fail_writing(GError **error, const char *path, const char *cause) {
  g_autofree char *name = g_filename_display_name(path);

  return base_fail(error, _("Cannot write “%s”: %s"), name, cause);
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

/* Whether `name` is that of a temporary file whose writer was killed. */
static gboolean is_litter(const char *name, const char *path) {
  char *end = NULL;
  gint64 writer = g_ascii_strtoll(name + strlen(TEMPORARY), &end, 10);
  GStatBuf status;

  if (writer <= 0 || writer > G_MAXINT || *end != '-' || strlen(end) != strlen("-XXXXXX") ||
      g_lstat(path, &status) != 0)
    return FALSE;
  return (kill((pid_t)writer, 0) != 0 && errno == ESRCH) ||
         time(NULL) - status.st_mtime > ABANDONED_SECONDS;
}

static void sweep(const char *folder) {
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

  for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *path =
        g_str_has_prefix(name, TEMPORARY) ? g_build_filename(folder, name, NULL) : NULL;

    if (path != NULL && is_litter(name, path))
      g_unlink(path);
  }
}

/* Makes a rename outlast a power cut. The file is in place even if this fails. */
static void sync_folder(const char *folder) {
  int fd = g_open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0) {
    fsync(fd);
    close(fd);
  }
}

static void copy_access_list(int fd, const char *from) {
#ifdef __linux__
  static const char key[] = "system.posix_acl_access";
  char list[4096];
  ssize_t length = getxattr(from, key, list, sizeof list);

  if (length > 0)
    fsetxattr(fd, key, list, length, 0);
  else
    fremovexattr(fd, key); /* one that the folder gave it */
#endif
}

/* As far as the user may and the file system can. Only root may give a file away. */
static void copy_permissions(int fd, const char *from, const GStatBuf *old) {
  gboolean has_group =
      fchown(fd, old->st_uid, old->st_gid) == 0 || fchown(fd, (uid_t)-1, old->st_gid) == 0;

  copy_access_list(fd, from);
  fchmod(fd, old->st_mode & (has_group ? 02777 : 0777));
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
  g_autofree char *temporary = g_strdup_printf("%s/" TEMPORARY "%d-XXXXXX", folder, (int)getpid());
  GStatBuf old;
  gboolean exists = g_stat(staged->target, &old) == 0;

  if (!exists && errno != ENOENT)
    return fail_writing(error, path, g_strerror(errno));
  if (exists && !S_ISREG(old.st_mode))
    return fail_writing(error, path,
                        S_ISDIR(old.st_mode) ? _("it is a folder") : _("it is not a regular file"));
  if (exists && g_access(staged->target, W_OK) != 0)
    return fail_writing(error, path, errno == EACCES ? _("it is read-only") : g_strerror(errno));

  int fd = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);

  if (fd < 0)
    return fail_writing(error, path,
                        errno == EACCES ? _("its folder is read-only") : g_strerror(errno));
  staged->temporary = g_steal_pointer(&temporary);
  if (exists)
    copy_permissions(fd, staged->target, &old);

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
  return base_file_write_all(&(BaseFileChange){path, contents}, 1, error);
}

/* Once for each folder, however many of the files are in it. */
static void visit_folders(const BaseFileChange *changes, guint count,
                          void (*visit)(const char *folder)) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < count; i++) {
    char *folder = base_path_folder(changes[i].path);

    if (g_hash_table_add(seen, folder))
      visit(folder);
  }
}

static void undo_change(const BaseFileChange *change, const Staged *staged) {
  g_auto(Staged) old = {0};

  if (change->old == NULL)
    g_unlink(staged->target);
  else if (stage(&old, change->path, change->old, NULL))
    put_in_place(&old, change->path, NULL);
}

gboolean base_file_write_all(const BaseFileChange *changes, guint count, GError **error) {
  g_autoptr(GArray) all = g_array_new(FALSE, TRUE, sizeof(Staged));

  g_array_set_clear_func(all, staged_clear);
  g_array_set_size(all, count);
  visit_folders(changes, count, sweep);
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
  visit_folders(changes, count, sync_folder);
  return TRUE;
}

gboolean base_file_make_folder_for(const char *path, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);

  return g_mkdir_with_parents(folder, 0777) == 0 || fail_writing(error, path, g_strerror(errno));
}
