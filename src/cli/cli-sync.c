/* cli-sync.c: `hitloom sync`. */
#include "cli/cli-command.h"
#include "cli/cli-document.h"
#include "cli/cli-json.h"
#include "cli/cli-message.h"
#include "doc/doc-packed.h"
#include "doc/doc-save.h"
#include "formats/images/format-image-folder.h"

#include <stdio.h>

static struct {
  char *output;
  gboolean json;
} flags;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &flags.output,
     N_("Write here, and leave FILE as it is"), N_("OUT")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print the summary as JSON")},
    {NULL},
};

static json_t *list_of(const GPtrArray *names) {
  json_t *list = json_array();

  for (guint i = 0; i < names->len; i++)
    json_array_append_new(list, cli_json_text(names->pdata[i]));
  return list;
}

static void print_json(const FormatsSyncReport *report, const char *name, gboolean written) {
  static const char *const keys[FORMATS_SYNC_FATES] = {"kept", "moved", "retouched", "new",
                                                       "unmatched"};
  json_t *answer = json_pack("{ss sb}", "file", name, "written", written);

  for (int fate = 0; fate < FORMATS_SYNC_FATES; fate++)
    json_object_set_new(answer, keys[fate], list_of(report->names[fate]));
  json_object_set_new(answer, "reshaped", list_of(report->reshaped));
  json_object_set_new(answer, "animations", list_of(report->animations));
  cli_json_print(answer);
}

static void print_text(const FormatsSyncReport *report, const char *name, gboolean written) {
  g_autofree char *summary = formats_sync_summary(report);
  const char *const labels[FORMATS_SYNC_FATES] = {
      [FORMATS_SYNC_RETOUCHED] = _("retouched"),
      [FORMATS_SYNC_NEW] = report->new_have_shapes ? _("new") : _("unboxed"),
      [FORMATS_SYNC_UNMATCHED] = _("unmatched")};

  printf(written ? _("%s; wrote %s\n") : _("%s; %s is unchanged\n"), summary, name);
  for (int fate = FORMATS_SYNC_RETOUCHED; fate < FORMATS_SYNC_FATES; fate++)
    for (guint i = 0; i < report->names[fate]->len; i++)
      printf("  %s: %s\n", labels[fate], (const char *)report->names[fate]->pdata[i]);
}

static gboolean run(char **files, GError **error) {
  const char *output = flags.output != NULL ? flags.output : files[0];
  g_autofree char *name = g_filename_display_name(output);
  g_autoptr(Doc) before = cli_document_open_without_art(files[0], error);
  g_auto(FormatsSyncReport) report = {0};
  gboolean written = FALSE;

  if (before == NULL)
    return FALSE;

  g_autoptr(Doc) after = format_image_folder_sync(before, &report, error);

  if (after == NULL)
    return cli_blame_file(error, files[0]);
  for (guint i = 0; i < report.warnings->len; i++)
    cli_warn("%s", (const char *)report.warnings->pdata[i]);

  /* A file with nothing to learn keeps even its comments and spacing. */
  g_autoptr(GBytes) old = doc_serialize(before, output, NULL);
  g_autoptr(GBytes) fresh = doc_serialize(after, output, NULL);
  gboolean same = flags.output == NULL && old != NULL && fresh != NULL &&
                  g_bytes_equal(old, fresh) && doc_packed_is_saved(after, output);

  if (!same && !cli_document_save(after, output, &written, error))
    return FALSE;
  (flags.json ? print_json : print_text)(&report, name, written);
  return TRUE;
}

const CliCommand cli_sync_command = {
    .name = "sync",
    .usage = N_("FILE"),
    .summary = N_("Make the boxes follow art that has changed"),
    .details =
        N_("Finds each frame again after frames were inserted, deleted, reordered, repacked,\n"
           "padded or retouched, and keeps its shapes on the same pixels. New art gets\n"
           "frames with no boxes. A frame whose art is gone is listed and kept. Imported\n"
           "shapes, origins and animations follow their source, unless they were edited."),
    .example = "hitloom sync hero.hitloom.json",
    .options = options,
    .min_files = 1,
    .max_files = 1,
    .run = run,
};
