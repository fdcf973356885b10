#include "doc/doc-save.h"

#include "base/base-file.h"
#include "base/base-text.h"
#include "base/base-work.h"
#include "doc/doc-sheet.h"

#include <jansson.h>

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
  const char *source = doc->settings.source;
  json_t *entries = source != NULL ? json_loads(source, 0, NULL) : NULL;
  gboolean has_paths = FALSE;

  for (gsize i = 0; i < json_array_size(entries); i++) {
    json_t *file = json_object_get(json_array_get(entries, i), "file");

    if (!json_is_string(file))
      continue;
    json_string_set_nocheck(file, rebase_path(doc, json_string_value(file), rebasing));
    has_paths = TRUE;
  }

  g_autofree char *text = has_paths ? json_dumps(entries, JSON_REAL_PRECISION(15)) : NULL;

  json_decref(entries);
  return text != NULL ? doc_intern(doc, text) : source;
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
  draft->folder = doc_intern(doc, rebasing->folder);
  return draft;
}

Doc *doc_with_image_at(const Doc *doc, const char *file, const char *path) {
  return rebase(doc, &(Rebasing){doc->folder, file, path});
}

const char *doc_missing_image(const Doc *doc) {
  for (guint i = 0; i < doc->images->len; i++) {
    const char *file = g_array_index(doc->images, HitloomImageDesc, i).file;
    g_autofree char *path = doc_resolve_path(doc, file);

    if (!g_file_test(path, G_FILE_TEST_EXISTS))
      return file;
  }
  return NULL;
}

static bool keep_bytes(void *bytes, const char *text, size_t length) {
  *(GBytes **)bytes = g_bytes_new(text, length);
  return true;
}

GBytes *doc_serialize(const Doc *doc, const char *path, GError **error) {
  g_autofree char *folder = base_path_folder(path);
  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(Doc) rebased = rebase(doc, &(Rebasing){folder});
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

typedef struct {
  const Doc *doc;
  const char *path;
  GBytes *text;
} Serializing;

static gboolean serialize(gpointer data, GError **error) {
  Serializing *job = data;

  job->text = doc_serialize(job->doc, job->path, error);
  return job->text != NULL;
}

gboolean doc_save(const Doc *doc, const char *path, GError **error) {
  if (doc_uses_image_file(doc, path)) {
    g_autofree char *name = g_filename_display_name(path);

    return base_fail(error, _("Cannot write “%s”: it is the art itself"), name);
  }

  Serializing job = {doc, path};
  gboolean saved =
      base_work_run(_("Save"), serialize, &job, error) && base_file_write(path, job.text, error);

  g_clear_pointer(&job.text, g_bytes_unref);
  return saved;
}
