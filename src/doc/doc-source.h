/* doc-source.h: `source`, the list of where a document's frames came from. */
#pragma once

#include "base/base-json.h"
#include "doc/doc.h"

/* A copy to change. NULL when the document has none. */
json_t *doc_source_entries(const Doc *doc);

/* The pool's text of `entries`, for the document's settings. */
const char *doc_source_text(const Doc *doc, const json_t *entries);

/* The strings within `entries` that are paths. */
GPtrArray *doc_source_paths(const json_t *entries);

/* The entry that names an importer, or NULL. */
json_t *doc_source_imported(const json_t *entries);

/* The absolute paths of the files that the frames are made from, each once: the sources, what
 * those refer to, and the plain images. */
GStrv doc_source_files(const Doc *doc);
