/* tiled-settings.h: a document's parts and settings as notes, in the hitbox file's own words. */
#pragma once

#include "formats/tiled/tiled-reader.h"

/* Adds the parts that a tileset's notes list to `reader->noted`. An import takes the settings. */
void tiled_read_settings(TiledReader *reader, const json_t *notes);

/* Ends an import: the noted parts come first, with all that is said of them. */
void tiled_finish_parts(TiledReader *reader);

/* The document's settings as an object, with all of its parts under "parts". */
json_t *tiled_describe_settings(const Doc *doc, GError **error);
