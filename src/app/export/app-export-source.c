#include "app/export/app-export-source.h"

#include "base/base-file.h"
#include "base/base-work.h"
#include "doc/doc-source.h"
#include "formats/formats-sync.h"
#include "formats/import/import-record.h"

typedef struct {
  const Doc *doc;
  Doc *recorded; /* NULL when there is nothing to record */
} Recording;

static gboolean wrote_source(const Doc *doc, const FormatsExportPlan *plan) {
  const FormatsExportFile *file = formats_export_file(plan, 0);

  if (file->current || !(plan->exporter->flags & EXPORTER_MERGES))
    return FALSE;

  g_auto(GStrv) sources = doc_source_files(doc);

  for (guint i = 0; sources[i] != NULL; i++)
    if (base_path_same_file(sources[i], file->path))
      return TRUE;
  return FALSE;
}

/* Both have one pool, so equal names are one pointer. */
static Doc *with_records_of(const Doc *doc, const Doc *synced) {
  g_autoptr(GHashTable) by_name = g_hash_table_new(NULL, NULL);
  Doc *draft = doc_draft(doc);

  for (guint i = 0; i < synced->frames->len; i++)
    g_hash_table_insert(by_name, (gpointer)doc_frame(synced, i)->desc.name,
                        synced->frames->pdata[i]);
  for (guint i = 0; i < doc->frames->len; i++) {
    const DocFrame *frame = g_hash_table_lookup(by_name, doc_frame(doc, i)->desc.name);
    g_autoptr(json_t) record = frame != NULL ? import_record_get(frame) : NULL;

    if (record != NULL && frame->desc.unknown != doc_frame(doc, i)->desc.unknown)
      import_record_set(draft, doc_modify_frame(draft, i), record);
  }
  draft->settings.source = synced->settings.source;
  return draft;
}

/* Art that has really changed is left for the next sync to follow. */
static gboolean record(gpointer data, GError **error) {
  Recording *job = data;
  g_auto(FormatsSyncReport) report = {0};
  g_autoptr(Doc) synced = formats_sync(job->doc, &report, error);

  if (synced != NULL && !report.unchanged && report.names[FORMATS_SYNC_MOVED]->len == 0 &&
      report.names[FORMATS_SYNC_RETOUCHED]->len == 0 && report.names[FORMATS_SYNC_NEW]->len == 0)
    job->recorded = with_records_of(job->doc, synced);
  return synced != NULL;
}

gboolean app_export_record_source(AppEditor *editor, const GPtrArray *plans) {
  Recording job = {doc_history_current(editor->history)};
  gboolean wrote = FALSE;

  for (guint i = 0; i < plans->len && !wrote; i++)
    wrote = wrote_source(job.doc, plans->pdata[i]);

  gboolean changed =
      wrote && base_work_run(_("Export"), record, &job, NULL) && job.recorded != NULL;

  if (changed)
    app_editor_amend(editor, job.recorded, _("Export"));
  g_clear_pointer(&job.recorded, doc_unref);
  return changed;
}
