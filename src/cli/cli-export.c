/* cli-export.c: `hitloom export`. */
#include "base/base-file.h"
#include "cli/cli-command.h"
#include "cli/cli-document.h"
#include "cli/cli-json.h"
#include "cli/cli-message.h"
#include "cli/cli-values.h"
#include "doc/doc-save.h"
#include "formats/export/formats-export.h"
#include "formats/formats.h"

#include <stdio.h>

static struct {
  char *to, *output, *pixels_per_unit;
  gboolean y_up, convex, on_save, once, check, force, json;
} flags;

static const GOptionEntry options[] = {
    {"to", 0, 0, G_OPTION_ARG_STRING, &flags.to,
     "json|c|tiled|godot3|godot4|love|phaser|aseprite|air", N_("FORMAT")},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &flags.output,
     N_("The file or folder to write to (default: beside FILE)"), N_("PATH")},
    {"y-up", 0, 0, G_OPTION_ARG_NONE, &flags.y_up, N_("For json: y grows upward")},
    {"pixels-per-unit", 0, 0, G_OPTION_ARG_STRING, &flags.pixels_per_unit,
     N_("For json: divide lengths by this (default: 1)"), "N"},
    {"convex", 0, 0, G_OPTION_ARG_NONE, &flags.convex,
     N_("For json: cut concave polygons into convex pieces")},
    {"on-save", 0, 0, G_OPTION_ARG_NONE, &flags.on_save,
     N_("Have the editor export this again at each save")},
    {"once", 0, 0, G_OPTION_ARG_NONE, &flags.once, N_("Do not remember this export")},
    {"check", 0, 0, G_OPTION_ARG_NONE, &flags.check,
     N_("Write nothing; exit with 1 if an export is out of date")},
    {"force", 0, 0, G_OPTION_ARG_NONE, &flags.force,
     N_("Also write outside the project, and over others’ files")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print the summary as JSON")},
    {NULL},
};

static gboolean read_options(DocExportOptions *chosen, GError **error) {
  *chosen = (DocExportOptions){flags.y_up, 1, flags.convex};
  if (!cli_read_number("--pixels-per-unit", flags.pixels_per_unit, &chosen->pixels_per_unit, error))
    return FALSE;
  return (chosen->pixels_per_unit >= DOC_EXPORT_LEAST_UNIT &&
          chosen->pixels_per_unit <= DOC_EXPORT_GREATEST_UNIT) ||
         cli_fail_usage(error, _("--pixels-per-unit must be from 0.001 to 1,000,000"));
}

static char *choose_path(const Exporter *exporter, const Doc *doc, const char *file) {
  if (flags.output != NULL && !g_str_has_suffix(flags.output, "/") &&
      !g_file_test(flags.output, G_FILE_TEST_IS_DIR))
    return base_path_absolute(flags.output);

  g_autofree char *folder = base_path_real(flags.output != NULL ? flags.output : doc->folder);

  return formats_export_default_path(exporter, file, folder);
}

/* The one export that the flags describe. */
static GArray *chosen_export(const Doc *doc, const char *file, GError **error) {
  const Exporter *exporter = formats_find_exporter(flags.to, error);
  DocExport export = {.on_save = flags.on_save};

  if (exporter == NULL || !read_options(&export.options, error))
    return NULL;

  g_autofree char *path = choose_path(exporter, doc, file);
  g_autoptr(GArray) known = doc_exports(doc, NULL);

  export.to = exporter->id;
  export.path = doc_intern(doc, path);
  for (guint i = 0; known != NULL && i < known->len; i++)
    if (g_array_index(known, DocExport, i).path == export.path)
      export.on_save |= g_array_index(known, DocExport, i).on_save;
  return g_array_append_val(g_array_new(FALSE, FALSE, sizeof export), export);
}

static GArray *remembered_exports(const Doc *doc, const char *file, GError **error) {
  g_autoptr(GArray) exports = doc_exports(doc, error);

  if (exports != NULL && exports->len > 0)
    return g_steal_pointer(&exports);
  if (exports != NULL)
    cli_fail_usage(error, _("It remembers no exports; name one with --to FORMAT -o PATH"));
  cli_blame_file(error, file);
  return NULL;
}

static gboolean check_doubts(const GPtrArray *plans, GError **error) {
  for (guint i = 0; i < plans->len && !flags.force; i++) {
    gboolean named = flags.output != NULL && !g_file_test(flags.output, G_FILE_TEST_IS_DIR);
    const FormatsExportPlan *plan = plans->pdata[i];
    g_autofree char *doubt = formats_export_doubt(
        plan, named || (flags.to != NULL && !formats_export_file(plan, 0)->foreign));

    if (doubt != NULL)
      return base_fail(error, _("%s. Nothing was written; --force exports anyway"), doubt);
  }
  return TRUE;
}

/* The export itself has been written, so a failure in these two is only a warning. The first
 * returns whether it saved. */
static gboolean save_synced(const Doc *doc, const char *file, FormatsExportSync *sync) {
  g_autofree char *name = g_filename_display_name(file);

  if ((sync->doc == NULL && sync->error == NULL) || formats_sniff(file, NULL) != FORMATS_HITLOOM)
    return FALSE;
  if (doc->had_comments)
    cli_warn(_("%s is not synced with its changed source, since saving would drop its comments; "
               "run “hitloom sync” before the next edit"),
             name);
  else if (sync->doc == NULL || !doc_save(sync->doc, file, &sync->error))
    cli_warn(_("%1$s is not synced with its changed source: %2$s"), name, sync->error->message);
  else
    return TRUE;
  return FALSE;
}

static void remember(const Doc *doc, const char *file, const DocExport *export) {
  g_autofree char *name = g_filename_display_name(file);
  g_autoptr(Doc) draft = doc_draft(doc);
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) known = doc_exports(doc, &error);

  doc_remember_export(draft, export);
  if (draft->settings.unknown == doc->settings.unknown ||
      formats_sniff(file, NULL) != FORMATS_HITLOOM)
    return;
  if (doc->had_comments)
    cli_warn(_("%s does not remember this export, since saving would drop its comments"), name);
  else if (known == NULL || !doc_save(draft, file, &error))
    cli_warn(_("%1$s does not remember this export: %2$s"), name, error->message);
}

static char *shown_path(const char *path) {
  g_autofree char *here = base_path_real(".");
  g_autofree char *relative = base_path_relative(path, here);

  return g_filename_display_name(g_str_has_prefix(relative, "../../") ? path : relative);
}

static json_t *describe(const FormatsExportPlan *plan) {
  json_t *files = json_array();
  json_t *losses = json_array();

  for (guint i = 0; i < plan->files->len; i++) {
    const FormatsExportFile *file = formats_export_file(plan, i);
    g_autofree char *name = shown_path(file->path);

    json_array_append_new(files, json_pack("{ss sb sb}", "file", name, "was_current", file->current,
                                           "written", !file->current && !flags.check));
  }
  for (guint i = 0; i < plan->losses->len; i++)
    json_array_append_new(losses, cli_json_text(plan->losses->pdata[i]));
  return json_pack("{ss so so}", "to", plan->exporter->id, "files", files, "losses", losses);
}

static void print_plan(const FormatsExportPlan *plan) {
  for (guint i = 0; i < plan->files->len; i++) {
    const FormatsExportFile *file = formats_export_file(plan, i);
    g_autofree char *name = shown_path(file->path);

    printf(file->current            ? _("%s is up to date\n")
           : !flags.check           ? _("Wrote %s\n")
           : file->existing != NULL ? _("%s is out of date\n")
                                    : _("%s is missing\n"),
           name);
  }
}

/* Returns whether all were up to date. */
static gboolean report(const GPtrArray *plans, const char *file, gboolean synced) {
  g_autofree char *name = g_filename_display_name(file);
  g_autoptr(json_t) exports = json_array();
  gboolean current = TRUE;

  for (guint i = 0; i < plans->len; i++) {
    current &= formats_export_is_current(plans->pdata[i]);
    if (flags.json)
      json_array_append_new(exports, describe(plans->pdata[i]));
    else
      print_plan(plans->pdata[i]);
  }
  if (flags.json)
    cli_json_print(json_pack("{so sO so*}", "file", cli_json_text(file), "exports", exports,
                             "synced", synced ? json_true() : NULL));
  else if (synced)
    printf(_("Synced %s with its source\n"), name);
  return current;
}

static void warn_of_losses(const GPtrArray *plans) {
  for (guint i = 0; i < plans->len; i++) {
    const FormatsExportPlan *plan = plans->pdata[i];
    g_autofree char *name = shown_path(formats_export_file(plan, 0)->path);

    for (guint k = 0; k < plan->losses->len; k++)
      cli_warn("%s: %s", name, (const char *)plan->losses->pdata[k]);
  }
}

static gboolean export_document(const char *file, gboolean *current, GError **error) {
  g_autoptr(Doc) doc = cli_document_open(file, error);
  g_autoptr(GArray) exports =
      doc != NULL ? (flags.to != NULL ? chosen_export : remembered_exports)(doc, file, error)
                  : NULL;

  if (exports == NULL)
    return FALSE;

  g_autoptr(GPtrArray) plans = formats_export_plan_all(doc, file, exports, error);

  if (plans == NULL)
    return cli_blame_file(error, file);
  if (flags.check) {
    *current &= report(plans, file, FALSE);
    return TRUE;
  }
  if (!check_doubts(plans, error))
    return cli_blame_file(error, file);
  warn_of_losses(plans);

  g_auto(FormatsExportSync) sync = {0};

  if (!formats_export_write_and_sync(doc, (FormatsExportPlan **)plans->pdata, plans->len, &sync,
                                     error))
    return FALSE;

  gboolean synced = save_synced(doc, file, &sync);

  if (flags.to != NULL && !flags.once)
    remember(synced ? sync.doc : doc, file, &g_array_index(exports, DocExport, 0));
  report(plans, file, synced);
  return TRUE;
}

static gboolean run(char **files, GError **error) {
  gboolean describes = flags.output != NULL || flags.pixels_per_unit != NULL || flags.y_up ||
                       flags.convex || flags.on_save || flags.once;
  gboolean current = TRUE;

  if (flags.to == NULL && describes)
    return cli_fail_usage(error, _("Say which format to write, such as --to json"));
  if (flags.once && flags.on_save)
    return cli_fail_usage(error, _("--on-save needs the export remembered, and --once forbids it"));
  if (files[1] != NULL && flags.output != NULL && !g_str_has_suffix(flags.output, "/") &&
      !g_file_test(flags.output, G_FILE_TEST_IS_DIR))
    return cli_fail_usage(error, _("With several files, -o must name a folder"));
  for (; *files != NULL; files++)
    if (!export_document(*files, &current, error))
      return FALSE;
  return current;
}

const CliCommand cli_export_command = {
    .name = "export",
    .usage = N_("FILE... [--to FORMAT -o PATH]"),
    .summary = N_("Write the boxes in an engine’s or another tool’s format"),
    .details = N_("FILE remembers each export, and without --to they are all done again. What a\n"
                  "format cannot hold is reported as a warning. A remembered export that leads\n"
                  "outside the project, or to a file from elsewhere, needs --force."),
    .example = "hitloom export hero.hitloom.json --to godot4 -o game/hero.tscn",
    .options = options,
    .min_files = 1,
    .max_files = G_MAXUINT,
    .run = run,
};
