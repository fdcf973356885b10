#include "cli/cli-message.h"

#include <stdio.h>

gboolean cli_fail_usage(GError **error, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(error,
                    g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end(arguments);
  return FALSE;
}

gboolean cli_blame_file(GError **error, const char *path) {
  g_autofree char *name = g_filename_display_name(path);

  g_prefix_error(error, "%s: ", name);
  return FALSE;
}

static void print_message(const char *label, const char *message) {
  g_autofree char *valid = g_utf8_make_valid(message, -1);

  fprintf(stderr, "hitloom: %s%s\n", label, valid);
}

void cli_print_error(const GError *error) {
  print_message("", error->message);
}

void cli_warn(const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);

  g_autofree char *message = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  print_message(_("warning: "), message);
}
