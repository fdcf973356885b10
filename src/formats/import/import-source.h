/* import-source.h: an importer's entry in `source`, by which its file is read again the same way.
 */
#pragma once

#include "formats/import/formats-import.h"

/* Whether the entry's files are as they were when it was made. */
gboolean import_source_is_current(const Doc *doc, const json_t *entry);

/* Imports the entry's file again, with its options. */
gboolean import_source_repeat(const Doc *doc, const json_t *entry, FormatsImported *result,
                              GPtrArray *warnings, GError **error);
