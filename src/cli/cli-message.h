/* cli-message.h: errors and warnings. They go to standard error, always as valid UTF-8. */
#pragma once

#include "base/base-text.h"

/* As base_fail(), for a mistake in the arguments: the message will point to --help. */
gboolean cli_fail_usage(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Puts the file's name before an error that lacks it, and returns FALSE. */
gboolean cli_blame_file(GError **error, const char *path);

void cli_print_error(const GError *error);
void cli_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
