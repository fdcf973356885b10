/* import-text.c: text in the encodings that people save. */
#include "formats/import/import.h"

#include <string.h>

enum {
  TEXT_BYTES = 64, /* every binary format has a control byte this early */
  UTF16_BYTES = 8,
  REPLACEMENT = 0xFFFD
};

static gboolean is_text_byte(guint8 byte) {
  return byte >= ' ' || g_ascii_isspace(byte);
}

static gboolean has_utf16_mark(const guint8 *data, gsize length) {
  return length >= 2 && MIN(data[0], data[1]) == 0xFE && MAX(data[0], data[1]) == 0xFF;
}

/* By its byte-order mark, or else by text bytes that alternate with zeros. */
static gboolean is_utf16(const guint8 *data, gsize length) {
  if (has_utf16_mark(data, length))
    return TRUE;

  gboolean big_endian = length > 0 && data[0] == 0;

  for (gsize i = 0; i + 1 < MIN(length, UTF16_BYTES); i += 2)
    if (!is_text_byte(data[i + big_endian]) || data[i + !big_endian] != 0)
      return FALSE;
  return length >= 2;
}

gboolean import_starts_as_text(GBytes *start) {
  gsize length = 0;
  const guint8 *data = g_bytes_get_data(start, &length);

  for (gsize i = 0; i < MIN(length, TEXT_BYTES); i++)
    if (!is_text_byte(data[i]))
      return is_utf16(data, length);
  return TRUE;
}

static gboolean is_big_endian(const guint8 *utf16) {
  return utf16[0] == 0 || utf16[0] == 0xFE;
}

const char *import_wide_encoding(GBytes *bytes) {
  gsize length = 0;
  const guint8 *data = g_bytes_get_data(bytes, &length);

  if (!is_utf16(data, length))
    return NULL;
  return is_big_endian(data) ? "UTF-16BE" : "UTF-16LE";
}

static char *from_utf16(const guint8 *data, gsize length) {
  gboolean big = is_big_endian(data);
  GString *text = g_string_sized_new(length / 2);
  gunichar high = 0;

  for (gsize i = has_utf16_mark(data, length) ? 2 : 0; i + 1 < length; i += 2) {
    gunichar unit = (gunichar)data[i + !big] << 8 | data[i + big];
    gboolean is_low = unit >= 0xDC00 && unit < 0xE000;

    if (high != 0 && !is_low)
      g_string_append_unichar(text, REPLACEMENT);
    if (is_low)
      g_string_append_unichar(text, high != 0 ? 0x10000 + ((high & 0x3FF) << 10 | (unit & 0x3FF))
                                              : REPLACEMENT);
    high = unit >= 0xD800 && unit < 0xDC00 ? unit : 0;
    if (!is_low && high == 0)
      g_string_append_unichar(text, unit != 0 ? unit : REPLACEMENT);
  }
  return g_string_free(text, FALSE);
}

/* An accented letter and the one after it pass for a kanji, but not for kana or for a run. */
static gboolean looks_japanese(const char *text) {
  gboolean after_kanji = FALSE;

  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    gunichar letter = g_utf8_get_char(text);
    gboolean kanji = letter >= 0x4E00 && letter <= 0x9FFF;

    if ((letter >= 0x3000 && letter <= 0x30FF) || (kanji && after_kanji))
      return TRUE;
    after_kanji = kanji;
  }
  return FALSE;
}

static char *from_bytes(const guint8 *data, gsize length) {
  gsize first = length >= 3 && memcmp(data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  g_autofree char *raw = g_malloc0(length - first + 1);
  const char *end = NULL;
  gsize used = 0;

  for (gsize i = first; i < length; i++)
    raw[i - first] = (char)(data[i] != 0 ? data[i] : ' ');
  if (g_utf8_validate(raw, -1, &end))
    return g_steal_pointer(&raw);
  if (first > 0 || g_utf8_get_char_validated(end, -1) == (gunichar)-2)
    return g_utf8_make_valid(raw, -1);

  g_autofree char *japanese = g_convert(raw, -1, "UTF-8", "CP932", &used, NULL, NULL);

  if (japanese != NULL && looks_japanese(japanese))
    return g_steal_pointer(&japanese);

  char *western = g_convert(raw, -1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);

  return western != NULL ? western : g_utf8_make_valid(raw, -1);
}

char *import_text(GBytes *bytes) {
  gsize length = 0;
  const guint8 *data = g_bytes_get_data(bytes, &length);
  char *text = is_utf16(data, length) ? from_utf16(data, length) : from_bytes(data, length);
  char *out = text;

  for (const char *in = text; *in != '\0'; in++)
    if (*in != '\r')
      *out++ = *in;
    else if (in[1] != '\n')
      *out++ = '\n';
  *out = '\0';
  return text;
}
