/* import-record.c: writing down where a document came from. */
#include "formats/import/import-state.h"

void import_record(Import *import, const Importer *importer, const FormatSlicing *slicing) {
  g_autoptr(json_t) source = json_pack("[{ss ss}]", "file", import_relative(import, import->path),
                                       "importer", importer->id);
  g_autofree char *text = json_dumps(source, 0);

  import->doc->settings.source = doc_intern(import->doc, text);
}
