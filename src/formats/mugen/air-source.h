/* air-source.h: the AIR that a document was imported from, as it is now, and who has changed what
 * since it was last read. */
#pragma once

#include "formats/import/formats-import.h"
#include "formats/mugen/air-sheet.h"

typedef struct {
  const AirSheet *sheet;
  GBytes *bytes;
  Air *air;
  FormatsImported now;           /* what importing it gives today */
  GHashTable *frames;            /* of that, by name */
  GHashTable *animations;        /* likewise */
  gboolean is_current;           /* nothing has changed in it */
  json_t *given, *ours, *theirs; /* digests of the animations: last read, the document's, its own */
} AirSource;

/* The absolute path of the document's AIR, or NULL when it came from something else. */
char *air_source_path(const Doc *doc);

/* Start `source` as {0}, and clear it after a failure too. */
gboolean air_source_open(AirSource *source, const AirSheet *sheet, const char *path,
                         GError **error);
void air_source_clear(AirSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AirSource, air_source_clear)

/* The name that the AIR gave the frame or the one that it is a copy of; or else its own. */
const char *air_source_frame_name(const Doc *doc, const DocFrame *frame);

/* Whether the AIR's animation of this name is other than when it was last read. */
gboolean air_source_changed(const AirSource *source, const char *animation);

/* Says whose version counts where the two differ: the document's, unless only the AIR's changed.
 * Reports a change in the AIR either way. */
gboolean air_source_yields(const AirSource *source, const char *where, gboolean edited,
                           gboolean changed);

/* Gives `wished`, a copy of one of the AIR's elements, the frame's boxes and origin. */
void air_source_merge_frame(const AirSource *source, AirWishedElement *wished,
                            const DocFrame *frame);

/* Moves the sprite of such a copy to where the frame's origin puts it. */
void air_source_place_sprite(const AirSource *source, AirElement *element, const DocFrame *frame);

/* Whether the AIR has a frame of this name, and the document has not edited its boxes. */
gboolean air_source_holds(const AirSource *source, const DocFrame *frame);
