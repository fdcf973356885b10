/* tiled-source.h: how each XML element was spelled in its file, and spelling a tree again. */
#pragma once

#include "formats/import/import.h"

typedef struct {
  const char *start, *end; /* of the whole element in the text; NULL for a new one */
  GString *tag;            /* its start tag as it now stands, less the last ">" or "/>" */
  gboolean changed;        /* it, or anything in it */
} TiledSource;

/* Gives a source to each element of the tree that was parsed from `text`. The result owns them, and
 * is NULL if the two cannot be matched. */
GPtrArray *tiled_sources_find(xmlNode *root, const char *text);
void tiled_sources_add(GPtrArray *sources, xmlNode *element);

static inline TiledSource *tiled_source(const xmlNode *element) {
  return element->_private;
}

/* Changes one attribute of the tag in its place, adds it, or with a NULL `value` removes it. */
void tiled_source_set(TiledSource *source, const char *name, const char *value);

/* The tree as UTF-8, with the line ends and the byte-order mark of `original`, which gave `text`.
 */
GBytes *tiled_sources_write(const xmlNode *root, const char *text, GBytes *original);
