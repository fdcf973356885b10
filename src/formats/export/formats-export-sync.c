/* formats-export-sync.c: keeping a document in step with a source that it has exported into. */
#include "base/base-file.h"
#include "doc/doc-source.h"
#include "formats/export/formats-export.h"
#include "formats/import/import-record.h"
#include "formats/import/import-sync.h"
#include "formats/sync/formats-sync.h"

static gboolean changes_source(const FormatsExportPlan *plan, char *const *sources) {
  const FormatsExportFile *file = formats_export_file(plan, 0);

  for (; *sources != NULL && !file->current; sources++)
    if (base_path_same_file(*sources, file->path))
      return TRUE;
  return FALSE;
}

/* The report is dropped: the plans have said what differs between the two. */
static Doc *sync_quietly(const Doc *doc, GError **error) {
  g_auto(FormatsSyncReport) report = {0};

  return formats_sync(doc, &report, error);
}

/* A written source holds nothing that the document does not, and may hold less. So the document
 * takes only the records of what it now gives. */
static Doc *take_records(const Doc *doc, GError **error) {
  g_autoptr(Doc) synced = sync_quietly(doc, error);

  if (synced == NULL)
    return NULL;

  g_autoptr(GHashTable) numbers = import_sync_index_frames(synced);
  Doc *draft = doc_draft(doc);

  for (guint i = 0; i < doc->frames->len; i++) {
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, doc_frame(doc, i)->desc.name));
    g_autoptr(json_t) record = number > 0 ? import_record_get(doc_frame(synced, number - 1)) : NULL;

    if (record != NULL)
      import_record_set(draft, doc_modify_frame(draft, i), record);
  }
  draft->settings.source = synced->settings.source;
  return draft;
}

gboolean formats_export_write_and_sync(const Doc *doc, FormatsExportPlan *const *plans, guint count,
                                       FormatsExportSync *sync, GError **error) {
  g_auto(GStrv) sources = doc_source_files(doc);
  gboolean needed = FALSE;

  for (guint i = 0; i < count; i++)
    needed |= changes_source(plans[i], sources);

  g_autoptr(Doc) followed = needed ? sync_quietly(doc, &sync->error) : NULL;

  if (!formats_export_write(plans, count, error))
    return FALSE;
  if (followed != NULL)
    sync->doc = take_records(followed, &sync->error);
  return TRUE;
}

void formats_export_sync_clear(FormatsExportSync *sync) {
  g_clear_pointer(&sync->doc, doc_unref);
  g_clear_error(&sync->error);
}
