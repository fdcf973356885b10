/* doc-finder.h: finding a name in a long list without reading it all each time.
 *
 * All the snapshots and drafts of a document share a finder. It keeps where each name last stood,
 * and checks that before it answers, so no edit has to tell it anything. */
#pragma once

#include "doc/doc.h"

typedef enum {
  DOC_LIST_FRAMES,
  DOC_LIST_PARTS,
  DOC_LIST_ANIMATIONS,
  DOC_LIST_COUNT
} DocList;

typedef struct {
  GMutex lock;
  GHashTable *places; /* an index by name; or NULL */
  guint64 searched;   /* names compared since `places` was filled */
} DocFinder;

void doc_finder_clear(DocFinder *finder);

/* Lives as long as the document's pool. */
DocFinder *doc_finder(const Doc *doc, DocList list);

/* The index, or -1. */
int doc_find(const Doc *doc, DocList list, const char *name);
