/* import-state.h: what an import holds besides its document. For this folder alone. */
#pragma once

#include "formats/import/formats-import.h"

/* What is known of a frame beyond its description. */
typedef struct {
  ImportFrameFlags flags;
  int picture; /* an index into `packed`, or -1 */
  gboolean is_bare;
} ImportedFrame;

struct ImportState {
  char *name;               /* of the source, for messages */
  GPtrArray *notes;         /* each warning once, in order */
  GHashTable *note_counts;  /* by those */
  GPtrArray *files;         /* absolute paths of what was found or read, each once */
  GHashTable *known_files;  /* those */
  GChecksum *digest;        /* of the source and those, taken before they were read */
  GPtrArray *missing;       /* the references that were not found */
  GHashTable *located;      /* the reference that each of the options' paths has answered */
  GPtrArray *pictures;      /* BasePicture, for each of the document's images */
  GHashTable *images;       /* by `file`: its index, from 1 */
  GPtrArray *packed;        /* BasePicture, all different */
  GHashTable *packed_index; /* by picture: its index, from 1 */
  GHashTable *lent;         /* pictures that count against the limit, and are not packed yet */
  gsize bytes;              /* of all those pictures */
  GArray *frames;           /* ImportedFrame */
  GHashTable *frame_names, *animation_names; /* from the pool, with the last number added to each */
  GHashTable *parts;                         /* by name from the pool: its index, from 1 */
  GArray *layers;                            /* FormatsTileLayer */
  gsize cells;                               /* of all layers */
};

ImportState *import_state_new(const char *path);
void import_state_free(ImportState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ImportState, import_state_free)

/* The pool's copy of `wanted` as UTF-8, numbered if `names` has it, and now among `names`. */
const char *import_claim_name(const Doc *doc, GHashTable *names, const char *wanted);

/* Each adds one file to the digest of a source. */
void import_digest_bytes(GChecksum *digest, GBytes *bytes);
void import_digest_file(GChecksum *digest, const char *path);

/* An absolute path as the document spells it. */
const char *import_relative(Import *import, const char *path);

/* Lays out the packed pictures as one image, and points their frames at it. */
gboolean import_pack(Import *import, GError **error);

/* Gives the document its `source`, and each frame its record of what the source gave. */
void import_write_source(Import *import, const Importer *importer, const FormatSlicing *slicing);
