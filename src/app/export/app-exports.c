#include "app/export/app-exports.h"

#include "app/export/app-export-places.h"
#include "base/base-file.h"
#include "base/base-work.h"
#include "doc/doc-save.h"

AppExports *app_exports_new(AppEditor *editor) {
  AppExports *exports = g_new(AppExports, 1);

  *exports = (AppExports){editor, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                          g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
  return exports;
}

void app_exports_free(AppExports *exports) {
  g_hash_table_unref(exports->allowed);
  g_hash_table_unref(exports->stamps);
  g_free(exports->latest);
  g_clear_error(&exports->sync_error);
  g_free(exports);
}

/* ---- Remembering ---- */

GArray *app_exports_remembered(const AppExports *exports, gboolean only_on_save, GError **error) {
  g_autoptr(GArray) all = doc_exports(app_editor_doc(exports->editor), error);
  GArray *targets = all != NULL ? app_targets_new() : NULL;

  for (guint i = 0; all != NULL && i < all->len; i++)
    if (!only_on_save || g_array_index(all, DocExport, i).on_save)
      app_targets_add(targets, &g_array_index(all, DocExport, i));
  return targets;
}

static gboolean is_among(const GArray *known, const DocExport *target) {
  for (guint i = 0; i < known->len; i++) {
    const DocExport *each = &g_array_index(known, DocExport, i);

    if (g_str_equal(each->path, target->path))
      return g_str_equal(each->to, target->to) && each->on_save == target->on_save &&
             each->options.y_up == target->options.y_up &&
             each->options.convex == target->options.convex &&
             each->options.pixels_per_unit == target->options.pixels_per_unit;
  }
  return FALSE;
}

/* A list that is not well formed is left for the user to mend. */
void app_exports_remember(AppExports *exports, const DocExport *target, const char *replaced) {
  g_autoptr(Doc) draft = app_editor_draft(exports->editor);
  g_autoptr(GArray) known = doc_exports(draft, NULL);

  if (known == NULL)
    return;
  if (replaced != NULL && !g_str_equal(replaced, target->path))
    doc_forget_export(draft, replaced);
  if (!is_among(known, target))
    doc_remember_export(draft, target);
  app_editor_commit(exports->editor, draft, _("Remember the Export"), NULL);
}

void app_exports_forget(AppExports *exports, const char *path) {
  g_autoptr(Doc) draft = app_editor_draft(exports->editor);

  doc_forget_export(draft, path);
  app_editor_commit(exports->editor, draft, _("Forget the Export"), NULL);
}

/* ---- Planning ---- */

typedef struct {
  const Doc *doc;
  const char *home;
  const GArray *targets;
  GPtrArray *plans;
} Planning;

/* An open document keeps its first folder, wherever it has been saved since. */
static gboolean plan_all(gpointer data, GError **error) {
  Planning *job = data;
  g_autofree char *folder = base_path_folder(job->home);
  g_autoptr(Doc) doc = doc_in_folder(job->doc, folder);

  job->plans = formats_export_plan_all(doc, job->home, job->targets, error);
  return job->plans != NULL;
}

GPtrArray *app_exports_plan(const AppExports *exports, const GArray *targets, GError **error) {
  g_autofree char *home = app_export_home(exports->editor);
  Planning job = {doc_history_current(exports->editor->history), home, targets};

  if (!base_work_run(_("Export"), plan_all, &job, error))
    g_clear_pointer(&job.plans, g_ptr_array_unref);
  return job.plans;
}

gboolean app_exports_agree(const FormatsExportPlan *plan, const FormatsExportPlan *other,
                           GError **error) {
  for (guint i = 0; i < plan->files->len * other->files->len; i++) {
    const FormatsExportFile *ours = formats_export_file(plan, i / other->files->len);
    const FormatsExportFile *theirs = formats_export_file(other, i % other->files->len);
    g_autofree char *name = g_filename_display_basename(ours->path);

    if (g_str_equal(ours->path, theirs->path) && !g_bytes_equal(ours->contents, theirs->contents))
      return base_fail(error, _("Two exports would write “%s”; give one of them another name"),
                       name);
  }
  return TRUE;
}

/* ---- Doubts ---- */

/* The name that an unsaved document marks its exports with may be another hitbox file's. */
gboolean app_exports_is_foreign(const AppExports *exports, const FormatsExportFile *file) {
  return (file->foreign ||
          (exports->editor->path == NULL && file->existing != NULL && !file->current)) &&
         !g_hash_table_contains(exports->allowed, file->path);
}

/* Takes the file's name; NULL when there is no doubt. */
static const char *doubt_format(const AppExports *exports, const FormatsExportPlan *plan,
                                guint index, gboolean chosen) {
  const FormatsExportFile *file = formats_export_file(plan, index);

  if (app_exports_is_foreign(exports, file))
    return index == 0 && (plan->exporter->flags & EXPORTER_MERGES)
               ? _("“%s” was not exported from this file. The export merges into it.")
               : _("“%s” was not exported from this file, and will be replaced.");
  if (file->outside && !file->current && !chosen &&
      !g_hash_table_contains(exports->allowed, file->path))
    return _("“%s” is outside the project.");
  return NULL;
}

GPtrArray *app_exports_doubts(const AppExports *exports, const GPtrArray *plans, gboolean chosen) {
  GPtrArray *doubts = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  g_autofree char *home = app_export_home(exports->editor);

  for (guint i = 0; i < plans->len; i++) {
    const FormatsExportPlan *plan = plans->pdata[i];

    for (guint k = 0; k < plan->files->len; k++) {
      const FormatsExportFile *file = formats_export_file(plan, k);
      const char *format = doubt_format(exports, plan, k, chosen);
      g_autofree char *real = base_path_real(file->path);
      g_autofree char *name =
          file->outside ? g_filename_display_name(real) : app_export_shown_path(home, file->path);

      if (format != NULL)
        g_ptr_array_add(doubts, g_strdup_printf(format, name));
    }
  }
  return doubts;
}

void app_exports_allow(AppExports *exports, const GPtrArray *plans) {
  for (guint i = 0; i < plans->len; i++) {
    const FormatsExportPlan *plan = plans->pdata[i];

    for (guint k = 0; k < plan->files->len; k++)
      if (doubt_format(exports, plan, k, FALSE) != NULL)
        g_hash_table_add(exports->allowed, g_strdup(formats_export_file(plan, k)->path));
  }
}

/* ---- Writing ---- */

/* What an unsaved document wrote stays its own, under whatever name it is saved. */
static void note_written(AppExports *exports, const FormatsExportFile *file) {
  if (!file->current)
    g_hash_table_insert(exports->stamps, base_path_real(file->path), base_file_stamp(file->path));
  if (exports->editor->path == NULL)
    g_hash_table_add(exports->allowed, g_strdup(file->path));
}

typedef struct {
  const Doc *doc;
  const GPtrArray *plans;
  FormatsExportSync *sync;
  gboolean written;
} Writing;

static gboolean write_all(gpointer data, GError **error) {
  Writing *job = data;

  job->written = formats_export_write_and_sync(
      job->doc, (FormatsExportPlan *const *)job->plans->pdata, job->plans->len, job->sync, error);
  return job->written;
}

/* Cancel stops only the sync, so what counts is whether the files were written. */
static gboolean write_and_amend(AppExports *exports, const GPtrArray *plans, GError **error) {
  g_auto(FormatsExportSync) sync = {0};
  g_autoptr(GError) failure = NULL;
  Writing job = {doc_history_current(exports->editor->history), plans, &sync};

  base_work_run(_("Export"), write_all, &job, &failure);
  if (!job.written) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }
  g_clear_error(&exports->sync_error);
  exports->sync_error = g_steal_pointer(&sync.error);
  exports->only_sync_unsaved = sync.doc != NULL && !app_editor_is_modified(exports->editor);
  if (sync.doc != NULL)
    app_editor_amend(exports->editor, sync.doc, _("Export"));
  return TRUE;
}

gboolean app_exports_write(AppExports *exports, const GPtrArray *plans, GError **error) {
  if (!write_and_amend(exports, plans, error))
    return FALSE;
  app_exports_allow(exports, plans);
  for (guint i = plans->len; i-- > 0;) {
    const FormatsExportPlan *plan = plans->pdata[i];

    for (guint k = 0; k < plan->files->len; k++)
      note_written(exports, formats_export_file(plan, k));
    if (plan->losses->len > 0 || plans->len == 1) {
      g_free(exports->latest);
      exports->latest = g_strdup(formats_export_file(plan, 0)->path);
    }
  }
  return TRUE;
}

gboolean app_exports_wrote(const AppExports *exports, const char *path) {
  g_autofree char *real = base_path_real(path);
  g_autofree char *stamp = base_file_stamp(path);

  return stamp != NULL && g_strcmp0(stamp, g_hash_table_lookup(exports->stamps, real)) == 0;
}
