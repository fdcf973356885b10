#include "formats/tiled/tiled-cells.h"

#include "formats/tiled/tiled-fields.h"

#include <math.h>
#include <string.h>
#include <zstd.h>

#define SPACES " \t\r\n"
#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="

static gboolean check_count(gsize found, gsize count, GError **error) {
  return found == count ||
         base_fail(error, _("its size calls for %zu cells, but it has %zu"), count, found);
}

static gboolean refuse_cell(gsize index, GError **error) {
  return base_fail(error, _("cell %zu is not a tile’s number"), index + 1);
}

static gboolean read_array(const json_t *data, guint32 *cells, gsize count, GError **error) {
  if (!check_count(json_array_size(data), count, error))
    return FALSE;
  for (gsize i = 0; i < count; i++) {
    double cell;

    if (!tiled_as_number(json_array_get(data, i), &cell) || cell < 0 || cell > G_MAXUINT32 ||
        cell != floor(cell))
      return refuse_cell(i, error);
    cells[i] = (guint32)cell;
  }
  return TRUE;
}

static gboolean read_csv(const char *text, guint32 *cells, gsize count, GError **error) {
  gsize found = 0;

  for (text += strspn(text, SPACES); *text != '\0'; text += strspn(text, SPACES)) {
    char *end;
    guint64 cell = g_ascii_strtoull(text, &end, 10);

    if (!g_ascii_isdigit(*text) || cell > G_MAXUINT32)
      return refuse_cell(found, error);
    if (found < count)
      cells[found] = (guint32)cell;
    found++;
    text = end + strspn(end, SPACES);
    text += *text == ',';
  }
  return check_count(found, count, error);
}

static gboolean unpack(const char *compression, const guint8 *bytes, gsize size, guint32 *cells,
                       gsize count, GError **error) {
  gsize length = count * sizeof *cells;

  if (compression == NULL) {
    memcpy(cells, bytes, MIN(size, length));
  } else if (g_str_equal(compression, "zlib") || g_str_equal(compression, "gzip")) {
    return import_inflate(bytes, size, (guint8 *)cells, length, error);
  } else if (g_str_equal(compression, "zstd")) {
    size = ZSTD_decompress(cells, length, bytes, size);
    if (ZSTD_isError(size))
      return base_fail(error, _("its zstd data is damaged, or too long: %s"),
                       ZSTD_getErrorName(size));
  } else {
    return base_fail(error, _("the compression “%s” is unknown"), compression);
  }
  return size == length ||
         base_fail(error, _("its size calls for %zu bytes, but it has %zu"), length, size);
}

static gboolean read_base64(const char *text, const char *compression, guint32 *cells, gsize count,
                            GError **error) {
  gsize size;

  if (text[strspn(text, BASE64_DIGITS SPACES)] != '\0')
    return base_fail(error, _("its data is not base64"));

  g_autofree guint8 *bytes = g_base64_decode(text, &size);

  if (!unpack(compression, bytes, size, cells, count, error))
    return FALSE;
  for (gsize i = 0; i < count; i++)
    cells[i] = GUINT32_FROM_LE(cells[i]);
  return TRUE;
}

gboolean tiled_read_cells(const json_t *layer, const json_t *data, guint32 *cells, gsize count,
                          GError **error) {
  const char *encoding = tiled_text(layer, "encoding"), *text = json_string_value(data);

  if (text == NULL)
    return read_array(data, cells, count, error);
  if (encoding == NULL || g_str_equal(encoding, "csv"))
    return read_csv(text, cells, count, error);
  if (g_str_equal(encoding, "base64"))
    return read_base64(text, tiled_text(layer, "compression"), cells, count, error);
  return base_fail(error, _("the encoding “%s” is unknown"), encoding);
}
