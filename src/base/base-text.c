#include "base/base-text.h"

#include <math.h>
#include <string.h>

G_DEFINE_QUARK(hitloom - error, base_error)

gboolean base_fail(GError **error, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(BASE_ERROR, BASE_ERROR_FAILED, format, arguments));
  va_end(arguments);
  return FALSE;
}

void base_warn(GPtrArray *warnings, const char *format, ...) {
  va_list arguments;

  if (warnings == NULL)
    return;
  va_start(arguments, format);
  g_ptr_array_add(warnings, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

static const char *translate(void *user, const char *format) {
  return g_dgettext(GETTEXT_PACKAGE, format);
}

HitloomOptions base_library_options(void) {
  return (HitloomOptions){.struct_size = sizeof(HitloomOptions), .translate = translate};
}

BaseNumber base_number(double value) {
  BaseNumber number;
  gboolean tiny = value != 0 && fabs(value) < 0.01;

  g_ascii_formatd(number.text, sizeof number.text, tiny ? "%.1g" : "%.2f", value + 0.0);
  if (!tiny && strchr(number.text, '.') != NULL) {
    char *end = number.text + strlen(number.text);

    while (end[-1] == '0')
      end--;
    end[end[-1] == '.' ? -1 : 0] = '\0';
  }
  return number;
}

gboolean base_parse_number(const char *text, double *value) {
  g_autofree char *trimmed = g_strstrip(g_strdup(text));
  char *end = NULL;
  double parsed = g_ascii_strtod(trimmed, &end);

  if (end == trimmed || *end != '\0' || !isfinite(parsed) || strpbrk(trimmed, "xX") != NULL)
    return FALSE;
  *value = parsed;
  return TRUE;
}

gboolean base_parse_typed_number(const char *text, double *value) {
  g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');

  return base_parse_number(pointed, value);
}

GStrv base_split_list(const char *text) {
  g_autofree char *trimmed = g_strstrip(g_strdup(text));
  GStrv items = g_strsplit(trimmed, ",", -1);

  for (char **item = items; *item != NULL; item++)
    g_strstrip(*item);
  return items;
}
