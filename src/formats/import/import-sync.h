/* import-sync.h: making a document follow its importer's file. formats_sync() is the way in. */
#pragma once

#include "analysis/analysis-match.h"
#include "formats/import/formats-import.h"
#include "formats/sync/formats-sync.h"

/* `doc` names an importer in its `source`, and `report` has its empty lists. */
Doc *import_sync(const Doc *doc, FormatsSyncReport *report, GError **error);

/* ---- Its steps ---- */

typedef struct {
  Doc *draft;          /* the document's frames in their old order, until they are sorted */
  const Doc *fresh;    /* the source as it is now, with paths from the draft's folder */
  const GArray *flags; /* ImportFrameFlags, for each of its frames */
  GArray *matches;     /* AnalysisMatch, for each old frame; `cell` is a fresh frame */
  GPtrArray *names;    /* for each fresh frame, the name of the draft's that stands for it */
  GPtrArray *clashes;  /* names of what changed both here and in the source */
  FormatsSyncReport *report;
} ImportSync;

/* Whether a frame was added by hand on a plain image, and so is none of the source's business. */
gboolean import_sync_is_foreign(const Doc *doc, const DocFrame *frame);

/* Each frame's index, from 1, by its name from the document's pool. */
GHashTable *import_sync_index_frames(const Doc *doc);

/* Fills in `matches`. Copies of one frame get the same match, until the second of these, which the
 * first calls, finds that a copy's step plays another frame of the source. */
void import_sync_match(ImportSync *sync);
void import_sync_match_copies(ImportSync *sync);

/* Gives an old frame the fresh frame's art, and whatever else of it was not edited. Its image is
 * left to the caller. */
gboolean import_sync_follow(ImportSync *sync, guint frame, FormatsSyncFate *fate, GError **error);

/* Adds a copy of a fresh frame under another name. */
DocFrame *import_sync_add_frame(ImportSync *sync, guint cell, const char *name);

/* `given` has the digests of what the source gave last time. Returns those for next time. */
json_t *import_sync_animations(ImportSync *sync, const json_t *given);

/* Takes the parts' descriptions and the settings that were not edited. `given` is what
 * import_record_settings() made of the source last time, or NULL. */
void import_sync_settings(ImportSync *sync, const json_t *given);
