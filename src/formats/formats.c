#include "formats/formats.h"

#include "art/art-image.h"
#include "base/base-file.h"
#include "doc/edit-fit.h"

enum {
  SNIFF_BYTES = 4096,
  TEXT_BYTES = 64, /* every binary format has a control byte this early */
  UTF16_BYTES = 8
};

static gboolean is_text_byte(guint8 byte) {
  return byte >= ' ' || g_ascii_isspace(byte);
}

/* Whether, after any byte-order mark, text bytes alternate with zeros. */
static gboolean starts_as_utf16(const guint8 *data, gsize length) {
  gsize first = length >= 2 && MIN(data[0], data[1]) >= 0xFE ? 2 : 0;
  gboolean big_endian = first < length && data[first] == 0;

  for (gsize i = first; i + 1 < MIN(length, first + UTF16_BYTES); i += 2)
    if (!is_text_byte(data[i + big_endian]) || data[i + !big_endian] != 0)
      return FALSE;
  return TRUE;
}

/* In any encoding, and even if damaged further on: the hitbox reader explains those best. */
static gboolean starts_as_text(GBytes *start) {
  gsize length = 0;
  const guint8 *data = g_bytes_get_data(start, &length);

  for (gsize i = 0; i < MIN(length, TEXT_BYTES); i++)
    if (!is_text_byte(data[i]))
      return starts_as_utf16(data, length);
  return TRUE;
}

FormatsKind formats_sniff(const char *path, GError **error) {
  g_autoptr(GBytes) start = base_file_read_start(path, SNIFF_BYTES, error);

  if (start == NULL)
    return FORMATS_UNREADABLE;
  return art_image_sniff(start) || !starts_as_text(start) ? FORMATS_IMAGE : FORMATS_HITLOOM;
}

static Doc *open_bare_image(const char *path, GError **error) {
  g_autoptr(BasePicture) picture = art_image_load(path, BASE_MAX_PICTURE_BYTES, error);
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

static Doc *open_by_content(const char *path, GPtrArray *warnings, GError **error) {
  switch (formats_sniff(path, error)) {
  case FORMATS_HITLOOM:
    return format_hitloom_open(path, warnings, error);
  case FORMATS_IMAGE:
    return open_bare_image(path, error);
  default:
    return NULL;
  }
}

Doc *formats_open(const char *path, GPtrArray *warnings, GError **error) {
  Doc *doc = open_by_content(path, warnings, error);
  g_autofree char *absolute = base_path_absolute(path);

  if (doc != NULL)
    doc->path = doc_intern(doc, absolute);
  return doc;
}
