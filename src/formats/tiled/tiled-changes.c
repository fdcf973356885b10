#include "formats/tiled/tiled-changes.h"

#include "doc/doc-query.h"
#include "formats/import/import-record.h"
#include "formats/sync/formats-sync.h"

static void report_clashes(TiledTarget *target, const GPtrArray *names) {
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];

    /* A map's other tilesets are not being written. */
    if (g_hash_table_contains(target->showing, name) ||
        doc_find_frame(target->export->doc, name) < 0)
      export_loss(
          target->export, name,
          _("What changed in the tileset since the last sync is replaced by the edits made here"));
  }
}

static void take_settings(Doc *draft, const Doc *synced) {
  import_copy_settings(draft, synced);
  for (guint i = 0; i < draft->parts->len; i++) {
    int index = doc_find_part(synced, doc_part(draft, i)->name);

    if (index >= 0)
      g_array_index(draft->parts, HitloomPartDesc, i) = *doc_part(synced, index);
  }
}

Doc *tiled_heed_changes(TiledTarget *target) {
  const Doc *doc = target->export->doc;
  Doc *draft = doc_draft(doc);
  g_auto(FormatsSyncReport) report = {0};
  g_autoptr(GError) error = NULL;
  g_autoptr(Doc) synced = target->is_source ? formats_sync(doc, &report, &error) : NULL;

  if (error != NULL)
    export_loss(target->export, NULL,
                _("Changes in the tileset may be replaced, since it cannot be synced: %s"),
                error->message);
  if (synced == NULL)
    return draft;
  report_clashes(target, report.clashes);
  take_settings(draft, synced);

  g_autoptr(json_t) ours = import_record_settings(doc), taken = import_record_settings(draft);

  target->yielded |= !json_equal(ours, taken);
  return draft;
}
