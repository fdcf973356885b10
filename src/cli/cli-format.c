/* cli-format.c: `hitloom format`. */
#include "cli/cli-command.h"
#include "cli/cli-document.h"
#include "cli/cli-json.h"
#include "cli/cli-message.h"

#include <stdio.h>

static struct {
  char *output;
  gboolean json;
} flags;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &flags.output,
     N_("Write here, and leave FILE as it is"), N_("OUT")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print a line of JSON for each file")},
    {NULL},
};

static gboolean report_failure(const char *path, const GError *error) {
  g_autofree char *name = g_filename_display_name(path);

  if (flags.json)
    cli_json_print(json_pack("{ss sb so}", "file", name, "written", FALSE, "error",
                             cli_json_text(error->message)));
  return FALSE;
}

static gboolean format_file(const char *path, GError **error) {
  const char *output = flags.output != NULL ? flags.output : path;
  g_autofree char *name = g_filename_display_name(output);
  g_autoptr(Doc) doc = cli_document_open_for_writing(path, error);
  gboolean written = FALSE;

  if (doc == NULL || !cli_document_save(doc, output, &written, error))
    return report_failure(path, *error);
  if (flags.json)
    cli_json_print(json_pack("{ss sb}", "file", name, "written", written));
  else
    printf(written ? _("Wrote %s\n") : _("%s is unchanged\n"), name);
  return TRUE;
}

static gboolean run(char **files, GError **error) {
  guint count = g_strv_length(files);
  guint failures = 0;

  if (count == 1)
    return format_file(files[0], error);
  if (flags.output != NULL)
    return cli_fail_usage(error, _("-o takes the result of one file only"));
  for (guint i = 0; i < count; i++) {
    g_autoptr(GError) failure = NULL;

    if (!format_file(files[i], &failure)) {
      cli_print_error(failure);
      failures++;
    }
  }
  if (failures == 0)
    return TRUE;
  return base_fail(error,
                   ngettext("%u of the %u files was left as it was",
                            "%u of the %u files were left as they were", failures),
                   failures, count);
}

const CliCommand cli_format_command = {
    .name = "format",
    .usage = N_("FILE…"),
    .summary = N_("Rewrite hitbox files in their canonical form"),
    .details = N_("Also brings each frame’s bounds and mask up to date with its art.\n"
                  "A file that is canonical already is not touched."),
    .example = "hitloom format sprites/*.hitloom.json",
    .options = options,
    .min_files = 1,
    .max_files = G_MAXUINT,
    .run = run,
};
