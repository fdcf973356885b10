#include "formats/format-hitloom.h"

#include "base/base-file.h"
#include "base/base-text.h"
#include "doc/doc-packed.h"
#include "doc/doc-sheet.h"
#include "formats/format-art.h"

typedef struct {
  GPtrArray *warnings;
  gboolean has_comments;
} Notes;

static void note_warning(void *user, HitloomWarning warning, const char *message) {
  Notes *notes = user;

  notes->has_comments |= warning == HITLOOM_WARNING_COMMENTS;
  base_warn(notes->warnings, "%s", message);
}

static HitloomSheet *read_sheet(const char *path, const char *name, Notes *notes, GError **error) {
  g_autoptr(GBytes) bytes = base_file_read(path, HITLOOM_MAX_FILE_BYTES, error);
  HitloomOptions options = base_library_options();
  HitloomSheet *sheet = NULL;
  HitloomError reason;

  options.name = name;
  options.warn = note_warning;
  options.user = notes;
  if (bytes != NULL && hitloom_sheet_load(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                          &options, &sheet, &reason) != HITLOOM_OK)
    base_fail(error, "%s", reason.message);
  return sheet;
}

static void unref_picture(gpointer picture) {
  if (picture != NULL)
    base_picture_unref(picture);
}

static GPtrArray *load_pictures(const Doc *doc, const char *name, GPtrArray *warnings) {
  GPtrArray *pictures = g_ptr_array_new_with_free_func(unref_picture);
  gsize budget = BASE_MAX_PICTURE_BYTES;

  for (guint i = 0; i < doc->images->len; i++) {
    g_autoptr(GError) error = NULL;
    BasePicture *picture = format_art_load(doc, i, &budget, &error);

    if (picture == NULL)
      base_warn(warnings, _("%s: its art is left out. %s"), name, error->message);
    g_ptr_array_add(pictures, picture);
  }
  return pictures;
}

Doc *format_hitloom_read(const char *path, GPtrArray *warnings, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  Notes notes = {warnings, FALSE};
  g_autoptr(HitloomSheet) sheet = read_sheet(path, name, &notes, error);

  if (sheet == NULL)
    return NULL;

  g_autofree char *folder = base_path_folder(path);
  Doc *doc = doc_from_sheet(sheet, folder);

  doc->had_comments = notes.has_comments;
  return doc;
}

Doc *format_hitloom_open(const char *path, GPtrArray *warnings, GError **error) {
  g_autoptr(Doc) doc = format_hitloom_read(path, warnings, error);

  if (doc == NULL)
    return NULL;

  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(GPtrArray) pictures = load_pictures(doc, name, warnings);
  int packed = doc_find_packed_image(doc);

  if (packed >= 0 && pictures->pdata[packed] != NULL)
    doc_keep_packed(doc, pictures->pdata[packed]);
  if (!format_art_attach(doc, (BasePicture **)pictures->pdata, name, warnings, error))
    return NULL;
  return g_steal_pointer(&doc);
}
