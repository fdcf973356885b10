#include "app/recovery/app-unsaved.h"

#include "base/base-file.h"
#include "base/base-text.h"
#include "doc/doc-save.h"
#include "formats/format-hitloom.h"
#include "formats/scene/format-scene.h"

#include <glib/gstdio.h>

#define GROUP "Recovery"

/* Every later release must open the records of this version. */
enum {
  VERSION = 1
};

AppUnsaved *app_unsaved_boxes(const AppEditor *editor) {
  const Doc *doc = doc_history_current(editor->history);
  AppUnsaved *unsaved = g_new(AppUnsaved, 1);

  *unsaved = (AppUnsaved){.had_comments = doc->had_comments,
                          .title = g_strdup(editor->title),
                          .path = g_strdup(editor->path),
                          .stamp = g_strdup(editor->stamp),
                          .origin = g_strdup(doc->path),
                          .folder = g_strdup(doc->folder),
                          .packed_checksum = g_strdup(doc->packed_checksum),
                          .doc = doc_ref(doc)};
  return unsaved;
}

AppUnsaved *app_unsaved_scene(const AppReplay *replay) {
  const AppReel *reel = replay->reel;
  AppUnsaved *unsaved = g_new(AppUnsaved, 1);

  *unsaved =
      (AppUnsaved){.is_scene = TRUE,
                   .is_sample = replay->is_sample && reel->path == NULL,
                   .had_comments = replay->saved_scene != NULL && replay->saved_scene->had_comments,
                   .title = g_strdup(reel->title),
                   .path = g_strdup(reel->path),
                   .stamp = g_strdup(reel->stamp),
                   .origin = g_strdup(app_editor_doc(replay->editor)->path),
                   .scene = stage_scene_ref(reel->scene)};
  return unsaved;
}

void app_unsaved_free(AppUnsaved *unsaved) {
  g_free(unsaved->title);
  g_free(unsaved->path);
  g_free(unsaved->stamp);
  g_free(unsaved->origin);
  g_free(unsaved->folder);
  g_free(unsaved->packed_checksum);
  g_clear_pointer(&unsaved->doc, doc_unref);
  g_clear_pointer(&unsaved->scene, stage_scene_unref);
  g_free(unsaved->id);
  g_free(unsaved);
}

static char *work_path(const AppUnsaved *unsaved, const char *id) {
  return app_record_path(id, unsaved->is_scene ? "work.scene.json" : "work.hitloom.json");
}

/* ---- Writing ---- */

static void set_text(GKeyFile *about, const char *key, const char *text) {
  if (text != NULL)
    g_key_file_set_string(about, GROUP, key, text);
}

/* As a URI, since a key file holds only UTF-8. */
static void set_path(GKeyFile *about, const char *key, const char *path) {
  g_autofree char *uri = path != NULL ? g_filename_to_uri(path, NULL, NULL) : NULL;

  set_text(about, key, uri);
}

static GBytes *describe(const AppUnsaved *unsaved) {
  g_autoptr(GKeyFile) about = g_key_file_new();
  gsize length = 0;

  g_key_file_set_integer(about, GROUP, "version", VERSION);
  set_text(about, "kind", unsaved->is_scene ? "scene" : "boxes");
  set_text(about, "title", unsaved->title);
  set_path(about, "file", unsaved->path);
  set_text(about, "stamp", unsaved->stamp);
  set_path(about, "origin", unsaved->origin);
  set_path(about, "folder", unsaved->folder);
  set_text(about, "packed-checksum", unsaved->packed_checksum);
  g_key_file_set_boolean(about, GROUP, "sample", unsaved->is_sample);
  g_key_file_set_boolean(about, GROUP, "comments", unsaved->had_comments);

  char *text = g_key_file_to_data(about, &length, NULL);

  return g_bytes_new_take(text, length);
}

gboolean app_unsaved_continues(const AppUnsaved *later, const AppUnsaved *earlier) {
  g_autoptr(GBytes) now = describe(later);
  g_autoptr(GBytes) before = describe(earlier);

  return g_bytes_equal(now, before) &&
         (later->is_scene || later->doc->packed == earlier->doc->packed);
}

gboolean app_unsaved_write(const AppUnsaved *unsaved, const AppRecord *record, GError **error) {
  g_autofree char *work = work_path(unsaved, app_record_id(record));
  g_autofree char *about = app_record_path(app_record_id(record), APP_RECORD_ABOUT);
  g_autoptr(GBytes) description = describe(unsaved);

  if (unsaved->is_scene ? !format_scene_save(unsaved->scene, work, error)
                        : !doc_save(unsaved->doc, work, error))
    return FALSE;
  return g_file_test(about, G_FILE_TEST_EXISTS) || base_file_write(about, description, error);
}

/* ---- Reading ---- */

static char *get_path(GKeyFile *about, const char *key) {
  g_autofree char *uri = g_key_file_get_string(about, GROUP, key, NULL);

  return uri != NULL ? g_filename_from_uri(uri, NULL, NULL) : NULL;
}

/* A damaged description still gives an entry, so that the user can try it or discard it. */
static AppUnsaved *read_about(const char *id) {
  g_autofree char *path = app_record_path(id, APP_RECORD_ABOUT);
  g_autoptr(GKeyFile) about = g_key_file_new();
  AppUnsaved *unsaved = g_new(AppUnsaved, 1);
  GStatBuf status;

  g_key_file_load_from_file(about, path, G_KEY_FILE_NONE, NULL);

  g_autofree char *kind = g_key_file_get_string(about, GROUP, "kind", NULL);
  g_autofree char *title = g_key_file_get_string(about, GROUP, "title", NULL);

  *unsaved =
      (AppUnsaved){.is_scene = g_strcmp0(kind, "scene") == 0,
                   .is_sample = g_key_file_get_boolean(about, GROUP, "sample", NULL),
                   .had_comments = g_key_file_get_boolean(about, GROUP, "comments", NULL),
                   .title = g_strdup(title != NULL ? title : _("Untitled")),
                   .path = get_path(about, "file"),
                   .stamp = g_key_file_get_string(about, GROUP, "stamp", NULL),
                   .origin = get_path(about, "origin"),
                   .folder = get_path(about, "folder"),
                   .packed_checksum = g_key_file_get_string(about, GROUP, "packed-checksum", NULL),
                   .id = g_strdup(id),
                   .version = g_key_file_get_integer(about, GROUP, "version", NULL)};

  g_autofree char *work = work_path(unsaved, id);

  if (g_stat(work, &status) == 0 || g_stat(path, &status) == 0)
    unsaved->time = status.st_mtime;
  return unsaved;
}

static int newest_first(gconstpointer left, gconstpointer right) {
  const AppUnsaved *a = *(AppUnsaved *const *)left;
  const AppUnsaved *b = *(AppUnsaved *const *)right;

  return a->time != b->time ? (a->time < b->time ? 1 : -1) : a->is_scene - b->is_scene;
}

GPtrArray *app_unsaved_list(void) {
  g_auto(GStrv) ids = app_record_list();
  GPtrArray *all = g_ptr_array_new_with_free_func((GDestroyNotify)app_unsaved_free);

  for (char **id = ids; *id != NULL; id++)
    g_ptr_array_add(all, read_about(*id));
  g_ptr_array_sort(all, newest_first);
  return all;
}

static gboolean check_version(const AppUnsaved *unsaved, GError **error) {
  return unsaved->version <= VERSION ||
         base_fail(error,
                   _("A newer version of Hitloom kept this work. Recover it with that one."));
}

Doc *app_unsaved_open_boxes(const AppUnsaved *unsaved, GPtrArray *warnings, GError **error) {
  g_autofree char *work = work_path(unsaved, unsaved->id);
  g_autoptr(Doc) kept =
      check_version(unsaved, error) ? format_hitloom_open(work, warnings, error) : NULL;

  if (kept == NULL)
    return NULL;
  if (kept->frames->len == 0) {
    base_fail(error, _("The file has no frames to edit"));
    return NULL;
  }

  g_autofree char *likely =
      g_strdup_printf("%s/%s.hitloom.json",
                      unsaved->folder != NULL ? unsaved->folder : g_get_home_dir(), unsaved->title);
  Doc *doc = doc_placed_at(kept, unsaved->path != NULL ? unsaved->path : likely);

  doc->path = doc_intern(doc, unsaved->path != NULL ? unsaved->path : unsaved->origin);
  doc->stamp = doc_intern(doc, unsaved->stamp != NULL ? unsaved->stamp : BASE_FILE_ABSENT);
  doc->packed_checksum = doc_intern(doc, unsaved->packed_checksum);
  doc->had_comments = unsaved->had_comments;
  return doc;
}

AppReel *app_unsaved_open_scene(const AppUnsaved *unsaved, GPtrArray *warnings, GError **error) {
  g_autofree char *work = work_path(unsaved, unsaved->id);
  AppReel *reel = check_version(unsaved, error) ? app_reel_open(work, warnings, error) : NULL;

  if (reel == NULL)
    return NULL;
  g_free(reel->path);
  g_free(reel->title);
  g_free(reel->stamp);
  reel->path = g_strdup(unsaved->path);
  reel->title = g_strdup(unsaved->title);
  reel->stamp = g_strdup(unsaved->stamp);
  reel->is_recovered = TRUE;
  if (reel->scene != NULL)
    reel->scene->had_comments = unsaved->had_comments;
  return reel;
}
