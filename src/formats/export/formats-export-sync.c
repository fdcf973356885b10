/* formats-export-sync.c: keeping a document in step with a source that it has exported into. */
#include "base/base-file.h"
#include "doc/doc-source.h"
#include "formats/export/formats-export.h"
#include "formats/formats-sync.h"

static gboolean changes_source(const FormatsExportPlan *plan, char *const *sources) {
  const FormatsExportFile *file = formats_export_file(plan, 0);

  for (; *sources != NULL && !file->current; sources++)
    if (base_path_same_file(*sources, file->path))
      return TRUE;
  return FALSE;
}

Doc *formats_export_sync(const Doc *doc, FormatsExportPlan *const *plans, guint count,
                         GError **error) {
  g_auto(GStrv) sources = doc_source_files(doc);
  g_auto(FormatsSyncReport) report = {0};

  /* The report is dropped: the plans have said what differs between the two. */
  for (guint i = 0; i < count; i++)
    if (changes_source(plans[i], sources))
      return formats_sync(doc, &report, error);
  return doc_ref(doc);
}
