#include "doc/doc-save.h"

#include "base/base-file.h"
#include "base/base-text.h"
#include "base/base-work.h"
#include "doc/doc-exports.h"
#include "doc/doc-newer.h"
#include "doc/doc-packed.h"
#include "doc/doc-sheet.h"
#include "doc/doc-source.h"

char *doc_resolve_path(const Doc *doc, const char *file) {
  return g_canonicalize_filename(file, doc->folder);
}

/* How a document's paths are to change. */
typedef struct {
  const char *folder;     /* that they will be relative to */
  const char *moved, *to; /* one of its files, and where that is now; or NULL */
} Rebasing;

static const char *rebase_path(const Doc *doc, const char *file, const Rebasing *rebasing) {
  if (rebasing->moved != NULL && !g_str_equal(file, rebasing->moved))
    return doc_intern(doc, file);

  g_autofree char *absolute =
      rebasing->moved != NULL ? base_path_absolute(rebasing->to) : doc_resolve_path(doc, file);
  g_autofree char *relative = base_path_relative(absolute, rebasing->folder);

  return doc_intern(doc, relative);
}

/* A `source` that is not a list of ours is left as it is. */
static const char *rebase_source(const Doc *doc, const Rebasing *rebasing) {
  g_autoptr(json_t) entries = doc_source_entries(doc);
  g_autoptr(GPtrArray) paths = doc_source_paths(entries);

  for (guint i = 0; i < paths->len; i++)
    json_string_set_nocheck(paths->pdata[i],
                            rebase_path(doc, json_string_value(paths->pdata[i]), rebasing));
  return paths->len > 0 ? doc_source_text(doc, entries) : doc->settings.source;
}

static Doc *rebase(const Doc *doc, const Rebasing *rebasing) {
  Doc *draft = doc_draft(doc);

  if (rebasing->moved == NULL && g_str_equal(doc->folder, rebasing->folder))
    return draft;
  for (guint i = 0; i < draft->images->len; i++) {
    HitloomImageDesc *image = &g_array_index(draft->images, HitloomImageDesc, i);

    image->file = rebase_path(doc, image->file, rebasing);
  }
  for (guint i = 0; i < draft->frames->len; i++) {
    const char *image = doc_frame(doc, i)->desc.image;

    if (image != NULL)
      doc_modify_frame(draft, i)->desc.image = rebase_path(doc, image, rebasing);
  }
  draft->settings.source = rebase_source(doc, rebasing);
  if (rebasing->moved == NULL)
    draft->settings.unknown = doc_exports_rebased(doc, rebasing->folder);
  draft->folder = doc_intern(doc, rebasing->folder);
  return draft;
}

Doc *doc_in_folder(const Doc *doc, const char *folder) {
  return rebase(doc, &(Rebasing){folder});
}

Doc *doc_with_image_at(const Doc *doc, const char *file, const char *path) {
  Rebasing moving = {doc->folder, file, path};
  Doc *draft = rebase(doc, &moving);
  g_autoptr(json_t) entries = doc_source_entries(draft);
  json_t *imported = doc_source_imported(entries);

  /* The importer's own file still names the old place. */
  if (imported != NULL) {
    if (!json_is_array(json_object_get(imported, "located")))
      json_object_set_new(imported, "located", json_array());
    json_array_append_new(json_object_get(imported, "located"),
                          json_string(rebase_path(doc, file, &moving)));
    draft->settings.source = doc_source_text(draft, entries);
  }
  return draft;
}

const char *doc_missing_image(const Doc *doc) {
  int packed = doc_find_packed_image(doc);

  for (guint i = 0; i < doc->images->len; i++) {
    const char *file = g_array_index(doc->images, HitloomImageDesc, i).file;
    g_autofree char *path = doc_resolve_path(doc, file);

    if ((int)i != packed && !g_file_test(path, G_FILE_TEST_EXISTS))
      return file;
  }
  return NULL;
}

static bool keep_bytes(void *bytes, const char *text, size_t length) {
  *(GBytes **)bytes = g_bytes_new(text, length);
  return true;
}

Doc *doc_placed_at(const Doc *doc, const char *path) {
  g_autofree char *folder = base_path_folder(path);
  g_autoptr(Doc) rebased = rebase(doc, &(Rebasing){folder});

  if (doc->packed == NULL)
    return g_steal_pointer(&rebased);

  g_autofree char *art = doc_packed_path(path);
  int packed = doc_find_packed_image(doc);
  const char *file = g_array_index(rebased->images, HitloomImageDesc, packed).file;

  return rebase(rebased, &(Rebasing){folder, file, art});
}

GBytes *doc_serialize(const Doc *doc, const char *path, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(Doc) rebased = doc_placed_at(doc, path);
  g_autoptr(HitloomSheet) sheet = doc_to_sheet(rebased, name, error);
  GBytes *bytes = NULL;
  HitloomError reason;

  if (sheet != NULL && hitloom_sheet_write(sheet, keep_bytes, &bytes, &reason) != HITLOOM_OK)
    base_fail(error, "%s", reason.message);
  return bytes;
}

gboolean doc_uses_image_file(const Doc *doc, const char *path) {
  for (guint i = 0; i < doc->images->len; i++) {
    g_autofree char *image =
        doc_resolve_path(doc, g_array_index(doc->images, HitloomImageDesc, i).file);

    if (base_path_same_file(image, path))
      return TRUE;
  }
  return FALSE;
}

static gboolean is_source_file(const Doc *doc, const char *path) {
  g_auto(GStrv) files = doc_source_files(doc);

  for (guint i = 0; files[i] != NULL; i++)
    if (base_path_same_file(files[i], path))
      return TRUE;
  return FALSE;
}

typedef struct {
  const Doc *doc;
  const char *path;
  GBytes *text;
  GBytes *art; /* NULL when there is none to write */
} Serializing;

static gboolean serialize(gpointer data, GError **error) {
  Serializing *job = data;

  if (!doc_check_not_newer(job->path, error))
    return FALSE;
  job->text = doc_serialize(job->doc, job->path, error);
  if (job->text == NULL || doc_packed_is_saved(job->doc, job->path))
    return job->text != NULL;
  if (!doc_packed_check_target(job->path, error))
    return FALSE;
  job->art = doc_packed_encode(job->doc->packed);
  return TRUE;
}

/* The art goes first, since that is the one which can be made again. */
static gboolean write_pair(const Serializing *job, GError **error) {
  g_autofree char *art_path = doc_packed_path(job->path);
  gboolean had_art = g_file_test(art_path, G_FILE_TEST_EXISTS);
  g_autoptr(GBytes) old_art = had_art ? base_file_read(art_path, G_MAXINT, error) : NULL;
  BaseFileChange changes[] = {{art_path, job->art, old_art}, {job->path, job->text}};

  return (!had_art || old_art != NULL) && base_file_write_all(changes, 2, error);
}

static gboolean check_unchanged(const Doc *doc, const char *path, GError **error) {
  return doc->stamp == NULL || doc->path == NULL || !base_path_same_file(doc->path, path) ||
         base_file_check_stamp(path, doc->stamp, error);
}

gboolean doc_save(const Doc *doc, const char *path, GError **error) {
  if (doc_uses_image_file(doc, path) || is_source_file(doc, path)) {
    g_autofree char *name = g_filename_display_name(path);

    return base_fail(error, _("Cannot write “%s”: it is the art itself"), name);
  }

  Serializing job = {doc, path};
  gboolean saved =
      base_work_run(_("Save"), serialize, &job, error) && check_unchanged(doc, path, error) &&
      (job.art != NULL ? write_pair(&job, error) : base_file_write(path, job.text, error));

  g_clear_pointer(&job.text, g_bytes_unref);
  g_clear_pointer(&job.art, g_bytes_unref);
  return saved;
}
