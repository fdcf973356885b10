/* tiled-notes.h: the properties that carry what Tiled has no field for. Their names and values are
 * a contract, which docs/export/tiled.md states. */
#pragma once

#include "formats/import/import.h"

#define TILED_NOTE_PREFIX "hitloom:"

/* Of the tileset. */
#define TILED_NOTE_MARK "hitloom:export"
#define TILED_NOTE_SETTINGS "hitloom:settings"
#define TILED_NOTE_PARTS "hitloom:parts"
#define TILED_NOTE_ANIMATIONS "hitloom:animations"
#define TILED_NOTE_UNUSED "hitloom:unused"
#define TILED_NOTE_ALIGNMENT "hitloom:alignment"

/* Of a tile. The tileset's origin serves those that have none. */
#define TILED_NOTE_NAME "hitloom:name"
#define TILED_NOTE_SPRITE "hitloom:sprite"
#define TILED_NOTE_SIZE "hitloom:size"
#define TILED_NOTE_ORIGIN "hitloom:origin"

/* Of an object. */
#define TILED_NOTE_CAPSULE "hitloom:capsule"

/* Of any of them: lists of the names of other properties. */
#define TILED_NOTE_JSON "hitloom:json"
#define TILED_NOTE_WRITTEN "hitloom:written"

/* Moves the notes out of `properties` into a new object, and decodes the values that are JSON. */
json_t *tiled_take_notes(json_t *properties);

/* A new reference, or NULL when the note is missing or is no JSON. */
json_t *tiled_note_json(const json_t *notes, const char *name);

/* Whether the note is `count` numbers with commas between them. */
gboolean tiled_note_numbers(const json_t *notes, const char *name, double *numbers, guint count);

/* The set of the ids in a note such as "3,7-9". */
GHashTable *tiled_note_ids(const json_t *notes, const char *name);

/* Whether a list holds this string. */
gboolean tiled_names_have(const json_t *names, const char *name);
