/* tiled-target.h: the tileset that an export changes, and the tile of each frame.
 *
 * Every export is a merge: a new file begins as a tileset with art and nothing else. */
#pragma once

#include "formats/export/export.h"
#include "formats/tiled/tiled-edit.h"
#include "formats/tiled/tiled-outline.h"
#include "formats/tiled/tiled-reader.h"

typedef struct {
  int id;
  int image;        /* the index of the document's that it shows, or -1 */
  HitloomArea area; /* in its image; zero size when it has no art */
  xmlNode *element; /* NULL while the file says nothing of it */
  json_t *properties, *notes;
  const DocFrame *frame; /* or NULL */
} TiledSlot;

typedef struct {
  Export *export;
  TiledEdit edit;
  TiledReader reader; /* has the file as it was */
  json_t *notes;      /* the tileset's, as they were */
  char *name;
  TiledView view;
  GTree *slots;        /* TiledSlot by id */
  GHashTable *showing; /* by a frame's name, the slot with its art; copies of a frame share one */
  GHashTable *written_parts; /* the names of those for which an object was made or renamed */
  gboolean is_source;        /* the document was imported from it, or from a map that uses it */
  gboolean is_marked;        /* as this document's export */
  gboolean yielded;          /* a change in a source was left as it is */
} TiledTarget;

/* Reads the existing file or begins one, and matches its tiles with the frames. Clear `target`
 * after a failure too. */
gboolean tiled_target_open(TiledTarget *target, Export *export, GError **error);
void tiled_target_clear(TiledTarget *target);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TiledTarget, tiled_target_clear)

/* Makes it if it is new. */
TiledSlot *tiled_target_slot(TiledTarget *target, int id);

/* Whether the document's source is a map or a tileset at the export's path. */
gboolean tiled_is_source(const Export *export);

/* Whether to leave something as the tileset has it, since it was changed there alone. The three are
 * what the last sync gave, the document's and the tileset's; each may be NULL. */
gboolean tiled_target_yield(TiledTarget *target, const json_t *given, const json_t *ours,
                            const json_t *theirs);
