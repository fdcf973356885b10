/* formats-import.h: making a document of another program's file. */
#pragma once

#include "formats/images/format-image.h"
#include "formats/import/import.h"

/* The importer that knows this file by its content, or NULL. */
const Importer *formats_find_importer(const char *path);

typedef struct {
  char *map, *layer;
  StageTiles tiles; /* with no tileset: the ids are the imported document's frames */
  gboolean solid;
} FormatsTileLayer;

typedef struct {
  Doc *doc;
  const Importer *importer;
  GArray *layers; /* FormatsTileLayer */
  GArray *flags;  /* ImportFrameFlags, for each frame */
  char *missing;  /* after BASE_ERROR_MISSING: the name that was looked for */
} FormatsImported;

/* Start `result` as {0}, and clear it after a failure too. `options` and `slicing`, of which only
 * the origin counts, may be NULL. `warnings` is as for formats_open(). */
gboolean formats_import(const char *path, const ImportOptions *options,
                        const FormatSlicing *slicing, FormatsImported *result, GPtrArray *warnings,
                        GError **error);
void formats_imported_clear(FormatsImported *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FormatsImported, formats_imported_clear)

/* A scene of the imported tile map, with no actors. `tileset` is the path where the document is
 * saved. NULL `layer` merges the first map's solid layers, the top one winning; otherwise it names
 * one layer, or one map. Fails when there is no such thing, naming those there are. */
StageScene *formats_imported_scene(const FormatsImported *imported, const char *layer,
                                   const char *tileset, GPtrArray *warnings, GError **error);
