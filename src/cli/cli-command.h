/* cli-command.h: what a command tells main() about itself. */
#pragma once

#include <glib.h>

/* The texts are marked with N_(), and translated when shown. */
typedef struct {
  const char *name;
  const char *usage;   /* what follows the name and the options */
  const char *summary; /* one line, for the list of commands */
  const char *details;
  const char *example; /* not translated */
  /* Parsed into the command's own variables before `run`. Either may be NULL. A path is a
   * G_OPTION_ARG_FILENAME, which may hold any bytes. */
  const GOptionEntry *options, *shared_options;
  guint min_files, max_files;
  /* `files` ends with NULL. FALSE with no error means that a check or a test failed. */
  gboolean (*run)(char **files, GError **error);
} CliCommand;

extern const CliCommand cli_check_command;
extern const CliCommand cli_collide_command;
extern const CliCommand cli_edit_command;
extern const CliCommand cli_export_command;
extern const CliCommand cli_fairness_command;
extern const CliCommand cli_fit_command;
extern const CliCommand cli_format_command;
extern const CliCommand cli_info_command;
extern const CliCommand cli_new_command;
extern const CliCommand cli_render_command;
extern const CliCommand cli_shrink_command;
extern const CliCommand cli_split_command;
extern const CliCommand cli_sync_command;
extern const CliCommand cli_test_command;
extern const CliCommand cli_trace_command;
