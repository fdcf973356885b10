#include "app/recovery/app-record.h"

#include "base/base-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum {
  ABANDONED_SECONDS = 3600 /* after which an incomplete record is surely not being begun */
};

struct AppRecord {
  char *id;
  int lock; /* a descriptor */
};

/* A NULL `name` gives the record's folder, and a NULL `id` the folder of them all. */
char *app_record_path(const char *id, const char *name) {
  return g_build_filename(g_get_user_state_dir(), "hitloom", "recovery", id, name, NULL);
}

const char *app_record_id(const AppRecord *record) {
  return record->id;
}

/* NULL with errno set. A file system that has no locks counts as giving them. */
static AppRecord *hold(const char *id, int kind) {
  g_autofree char *path = app_record_path(id, "lock");
  int lock = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (lock < 0)
    return NULL;
  if (flock(lock, kind) != 0 && errno == EWOULDBLOCK) {
    close(lock);
    errno = EWOULDBLOCK;
    return NULL;
  }

  AppRecord *record = g_new(AppRecord, 1);

  *record = (AppRecord){g_strdup(id), lock};
  return record;
}

static gboolean is_complete(const char *id) {
  g_autofree char *about = app_record_path(id, APP_RECORD_ABOUT);

  return g_file_test(about, G_FILE_TEST_EXISTS);
}

AppRecord *app_record_new(GError **error) {
  g_autofree char *id = g_uuid_string_random();
  g_autofree char *folder = app_record_path(id, NULL);
  g_autofree char *all = app_record_path(NULL, NULL);
  g_autofree char *name = g_filename_display_name(all);
  AppRecord *record = g_mkdir_with_parents(folder, 0700) == 0 ? hold(id, LOCK_EX) : NULL;

  if (record == NULL) {
    base_fail(error, _("Cannot write “%s”: %s"), name, g_strerror(errno));
    g_rmdir(folder);
  }
  return record;
}

AppRecord *app_record_claim(const char *id, GError **error) {
  g_autoptr(AppRecord) record = hold(id, LOCK_EX | LOCK_NB);

  if (record != NULL && is_complete(id))
    return g_steal_pointer(&record);
  base_fail(error, _("Another window has recovered or discarded this work."));
  return NULL;
}

void app_record_free(AppRecord *record) {
  close(record->lock);
  g_free(record->id);
  g_free(record);
}

void app_record_remove(AppRecord *record) {
  g_autofree char *folder = app_record_path(record->id, NULL);
  g_autofree char *about = app_record_path(record->id, APP_RECORD_ABOUT);
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

  g_unlink(about);
  for (const char *name = NULL; files != NULL && (name = g_dir_read_name(files)) != NULL;) {
    g_autofree char *path = app_record_path(record->id, name);

    g_unlink(path);
  }
  g_rmdir(folder);
  app_record_free(record);
}

static void remove_if_abandoned(const char *id) {
  g_autofree char *folder = app_record_path(id, NULL);
  GStatBuf status;
  gboolean is_old = g_lstat(folder, &status) == 0 && S_ISDIR(status.st_mode) &&
                    time(NULL) - status.st_mtime > ABANDONED_SECONDS;
  AppRecord *record = is_old ? hold(id, LOCK_EX | LOCK_NB) : NULL;

  if (record != NULL)
    app_record_remove(record);
}

static gboolean is_free(const char *id) {
  g_autoptr(AppRecord) record = hold(id, LOCK_SH | LOCK_NB);

  return record != NULL;
}

GStrv app_record_list(void) {
  g_autofree char *all = app_record_path(NULL, NULL);
  g_autoptr(GDir) folders = g_dir_open(all, 0, NULL);
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

  for (const char *id = NULL; folders != NULL && (id = g_dir_read_name(folders)) != NULL;) {
    if (!g_uuid_string_is_valid(id))
      continue;
    if (!is_complete(id))
      remove_if_abandoned(id);
    else if (is_free(id))
      g_strv_builder_add(ids, id);
  }
  return g_strv_builder_end(ids);
}
