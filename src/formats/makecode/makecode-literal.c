/* makecode-literal.c: one img literal: where it lies, and its pixels. */
#include "formats/makecode/import-makecode.h"
#include "formats/makecode/makecode.h"

#include <string.h>

#define BLANKS " \t\r\n"

/* Or -1. */
static int color_of(char letter) {
  static const char aliases[] = ".#TtNnGgRPpOYW";
  static const guint8 colors[] = {0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12, 13, 14, 15};
  const char *alias = letter != '\0' ? strchr(aliases, letter) : NULL;

  return alias != NULL ? colors[alias - aliases] : g_ascii_xdigit_value(letter);
}

/* Web pages indent code with no-break spaces. */
static gsize blank_at(const char *at) {
  return at[0] == '\xC2' && at[1] == '\xA0' ? 2 : g_ascii_isspace(*at) ? 1 : 0;
}

/* Just past the opening quote, or NULL. */
static const char *find_rows(const char *at, const char **quote) {
  if (strncmp(at, "img", strlen("img")) != 0)
    return NULL;
  at += strlen("img");
  at += strspn(at, " \t");
  *quote = *at == '(' ? "\"\"\"" : "`";
  if (*at == '(')
    at += 1 + strspn(at + 1, BLANKS);
  return strncmp(at, *quote, strlen(*quote)) == 0 ? at + strlen(*quote) : NULL;
}

gboolean makecode_literal_at(const char *at, MakecodeLiteral *literal) {
  const char *quote = NULL, *rows = find_rows(at, &quote);

  if (rows == NULL)
    return FALSE;
  *literal = (MakecodeLiteral){rows, strstr(rows, quote)};
  if (literal->rows_end == NULL)
    return TRUE;
  literal->end = literal->rows_end + strlen(quote);

  const char *next = literal->end + strspn(literal->end, BLANKS);

  if (*quote == '"' && *next == ')')
    literal->end = next + 1;
  return TRUE;
}

gboolean import_makecode_has_literal(const char *text) {
  for (const char *at = text; *at != '\0'; at++) {
    const char *quote = NULL, *rows = *at == 'i' ? find_rows(at, &quote) : NULL;

    /* Markdown has `img` too. */
    if (rows == NULL || (at > text && (g_ascii_isalnum(at[-1]) || strchr("_`", at[-1]) != NULL)))
      continue;
    while (blank_at(rows) > 0)
      rows += blank_at(rows);
    if (color_of(*rows) >= 0)
      return TRUE;
  }
  return FALSE;
}

/* Measures the rows, and paints them if there is a picture. */
static gboolean walk(const Makecode *makecode, const MakecodeLiteral *literal, guint line,
                     BasePicture *picture, HitloomArea *size, GError **error) {
  int x = 0, y = 0;

  for (const char *at = literal->rows; at < literal->rows_end; at += MAX(1, blank_at(at))) {
    if (*at == '\n') {
      line++;
      y += x > 0;
      x = 0;
    }
    if (blank_at(at) > 0)
      continue;

    int color = color_of(*at);

    if (color < 0)
      return base_fail(error, _("line %u: “%.*s” is not a colour of an img literal"), line,
                       (int)(g_utf8_next_char(at) - at), at);
    if (picture != NULL)
      makecode_paint(makecode, picture, x, y, color);
    x++;
    size->w = MAX(size->w, x);
    size->h = y + 1;
  }
  return TRUE;
}

gboolean makecode_read_literal(const Makecode *makecode, const MakecodeLiteral *literal, guint line,
                               BasePicture **picture, GError **error) {
  HitloomArea size = {0};

  *picture = NULL;
  if (!walk(makecode, literal, line, NULL, &size, error))
    return FALSE;
  if (size.w == 0)
    return TRUE;
  *picture = import_picture(makecode->import, size.w, size.h, error);
  return *picture != NULL && walk(makecode, literal, line, *picture, &size, error);
}
