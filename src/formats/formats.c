#include "formats/formats.h"

#include "art/art-image.h"
#include "base/base-file.h"
#include "doc/edit-fit.h"

enum {
  SNIFF_BYTES = 4096
};

FormatsKind formats_sniff(const char *path, GError **error) {
  g_autoptr(GBytes) start = base_file_read_start(path, SNIFF_BYTES, error);

  if (start == NULL)
    return FORMATS_UNREADABLE;
  return art_image_sniff(start) ? FORMATS_IMAGE : FORMATS_HITLOOM;
}

static Doc *open_bare_image(const char *path, GError **error) {
  g_autoptr(BasePicture) picture = art_image_load(path, BASE_MAX_PICTURE_BYTES, error);
  FormatSlicing whole = {.cells = FORMAT_CELLS_SINGLE, .origin = FORMAT_ORIGIN_TOP_LEFT};
  Doc *doc =
      picture != NULL ? format_image_import(&(FormatImage){path, picture}, 1, &whole, error) : NULL;

  if (doc != NULL)
    edit_fit_bounds(doc, 0, "body", NULL); /* with no solid pixels, it has no shape */
  return doc;
}

Doc *formats_open(const char *path, GPtrArray *warnings, GError **error) {
  switch (formats_sniff(path, error)) {
  case FORMATS_HITLOOM:
    return format_hitloom_open(path, warnings, error);
  case FORMATS_IMAGE:
    return open_bare_image(path, error);
  default:
    return NULL;
  }
}
