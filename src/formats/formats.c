#include "formats/formats.h"

#include "art/art-image.h"
#include "base/base-file.h"
#include "doc/doc-source.h"
#include "doc/edit-fit.h"
#include "formats/import/formats-import.h"

enum {
  SNIFF_BYTES = 4096,
  PALETTE_BYTES = 768 /* an ACT has no signature, only this size */
};

FormatsKind formats_sniff(const char *path, GError **error) {
  g_autoptr(GBytes) start = base_file_read_start(path, SNIFF_BYTES, error);

  if (start == NULL)
    return FORMATS_UNREADABLE;
  if (formats_find_importer(path) != NULL)
    return FORMATS_IMPORTED;
  return art_image_sniff(start) || !import_starts_as_text(start) ? FORMATS_IMAGE : FORMATS_HITLOOM;
}

static BasePicture *load_image(const char *path, GError **error) {
  g_autoptr(GBytes) start = base_file_read_start(path, SNIFF_BYTES, NULL);

  if (start == NULL || g_bytes_get_size(start) != PALETTE_BYTES || art_image_sniff(start))
    return art_image_load(path, BASE_MAX_PICTURE_BYTES, error);

  g_autofree char *name = g_filename_display_name(path);

  base_fail(error,
            _("“%s” looks like a palette, which has no art. Open the AIR or SFF that it colours."),
            name);
  return NULL;
}

static Doc *open_bare_image(const char *path, GError **error) {
  g_autoptr(BasePicture) picture = load_image(path, error);
  FormatSlicing whole = {.cells = FORMAT_CELLS_SINGLE, .origin = FORMAT_ORIGIN_TOP_LEFT};
  /* A document names its images in UTF-8. This one is only looked at, so a likeness serves. */
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *listed = g_build_filename(folder, name, NULL);
  FormatImage image = {g_utf8_validate(path, -1, NULL) ? path : listed, picture};
  Doc *doc = picture != NULL ? format_image_import(&image, 1, &whole, error) : NULL;

  if (doc != NULL)
    edit_fit_bounds(doc, 0, "body", NULL); /* with no solid pixels, it has no shape */
  return doc;
}

static Doc *open_imported(const char *path, GPtrArray *warnings, GError **error) {
  g_auto(FormatsImported) imported = {0};

  formats_import(path, NULL, NULL, &imported, warnings, error);
  return g_steal_pointer(&imported.doc);
}

static Doc *open_by_content(const char *path, GPtrArray *warnings, GError **error) {
  switch (formats_sniff(path, error)) {
  case FORMATS_HITLOOM:
    return format_hitloom_open(path, warnings, error);
  case FORMATS_IMAGE:
    return open_bare_image(path, error);
  case FORMATS_IMPORTED:
    return open_imported(path, warnings, error);
  default:
    return NULL;
  }
}

GStrv formats_watched_files(const Doc *doc) {
  return doc_source_files(doc);
}

Doc *formats_open(const char *path, GPtrArray *warnings, GError **error) {
  Doc *doc = open_by_content(path, warnings, error);
  g_autofree char *absolute = base_path_absolute(path);

  if (doc != NULL)
    doc->path = doc_intern(doc, absolute);
  return doc;
}
