/* export-text.c: numbers and JSON, as exports spell them. */
#include "formats/export/export.h"

#include <math.h>
#include <string.h>

enum {
  LINE_WIDTH = 160
};

ExportNumber export_number(double value) {
  ExportNumber number;
  /* A double has some 15 digits, and more would be noise. */
  int decimals = CLAMP(14 - (int)log10(MAX(fabs(value), 1)), 1, 9);
  char format[8];

  g_snprintf(format, sizeof format, "%%.%df", decimals);
  g_ascii_formatd(number.text, sizeof number.text, format, value);

  char *end = number.text + strlen(number.text);

  while (end[-1] == '0')
    end--;
  end[end[-1] == '.' ? -1 : 0] = '\0';
  return g_str_equal(number.text, "-0") ? (ExportNumber){"0"} : number;
}

json_t *export_json_number(double value) {
  double rounded = g_ascii_strtod(export_number(value).text, NULL);

  return rounded == trunc(rounded) && fabs(rounded) < 1e15 ? json_integer((json_int_t)rounded)
                                                           : json_real(rounded);
}

void export_append_json_string(GString *out, const char *text) {
  g_string_append_c(out, '"');
  for (const char *at = text; *at != '\0'; at++) {
    if (*at == '"' || *at == '\\')
      g_string_append_c(g_string_append_c(out, '\\'), *at);
    else if (*at == '\n')
      g_string_append(out, "\\n");
    else if ((guchar)*at < ' ')
      g_string_append_printf(out, "\\u%04x", (guint)*at);
    else
      g_string_append_c(out, *at);
  }
  g_string_append_c(out, '"');
}

/* The fewest digits that read back the same, and never a whole number's spelling. */
static void append_real(GString *out, double value) {
  static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
    if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], value), NULL) == value)
      break;
  g_string_append(g_string_append(out, text), strpbrk(text, ".e") != NULL ? "" : ".0");
}

static void append_scalar(GString *out, const json_t *value) {
  if (json_is_string(value))
    export_append_json_string(out, json_string_value(value));
  else if (json_is_integer(value))
    g_string_append_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
  else if (json_is_real(value))
    append_real(out, json_real_value(value));
  else
    g_string_append(out, json_is_null(value) ? "null" : json_is_true(value) ? "true" : "false");
}

typedef struct {
  GString *out;
  gsize limit; /* of the text's length while all is on one line, and otherwise 0 */
  int depth;
} Layout;

static gboolean append_value(Layout layout, const json_t *value);

static void begin_line(GString *out, int depth) {
  g_string_append_c(out, '\n');
  for (int i = 0; i < depth; i++)
    g_string_append(out, "  ");
}

static gboolean append_member(Layout layout, gsize index, const char *key, const json_t *value) {
  if (index > 0)
    g_string_append(layout.out, layout.limit > 0 ? ", " : ",");
  layout.depth++;
  if (layout.limit == 0)
    begin_line(layout.out, layout.depth);
  if (key != NULL) {
    export_append_json_string(layout.out, key);
    g_string_append(layout.out, ": ");
  }
  return append_value(layout, value);
}

/* False once the line is too long. */
static gboolean append_members(Layout layout, const json_t *value) {
  gboolean fits = TRUE;
  gsize index = 0;

  g_string_append_c(layout.out, json_is_array(value) ? '[' : '{');
  for (; fits && index < json_array_size(value); index++)
    fits = append_member(layout, index, NULL, json_array_get(value, index));
  for (void *at = json_object_iter((json_t *)value); fits && at != NULL;
       at = json_object_iter_next((json_t *)value, at))
    fits = append_member(layout, index++, json_object_iter_key(at), json_object_iter_value(at));
  if (layout.limit == 0 && index > 0)
    begin_line(layout.out, layout.depth);
  g_string_append_c(layout.out, json_is_array(value) ? ']' : '}');
  return fits;
}

static gboolean append_value(Layout layout, const json_t *value) {
  gsize start = layout.out->len;

  if (!json_is_array(value) && !json_is_object(value)) {
    append_scalar(layout.out, value);
    return layout.limit == 0 || layout.out->len <= layout.limit;
  }
  if (layout.limit > 0 || layout.depth == 0)
    return append_members(layout, value);
  if (append_members((Layout){layout.out, start + LINE_WIDTH, layout.depth}, value))
    return TRUE;
  g_string_truncate(layout.out, start);
  return append_members(layout, value);
}

GString *export_json_text(const json_t *value) {
  GString *out = g_string_new(NULL);

  append_value((Layout){out}, value);
  return g_string_append_c(out, '\n');
}
