/* tiled-write.h: bringing each part of a tileset into line with the document. What already says the
 * right thing, in any spelling, is left alone. */
#pragma once

#include "formats/tiled/tiled-target.h"

/* ---- Properties ---- */

/* A tileset, a tile or an object, with its properties as they are read now. */
typedef struct {
  xmlNode *element;
  const json_t *properties, *notes;
  const char *class_key; /* the attribute that may hold the property `class`, or NULL */
  gboolean all_known;    /* to the document, so that one which it lacks was deleted there */
  const char *where;     /* for messages */
} TiledOwner;

/* A new object of a description's `properties`. */
json_t *tiled_parse_properties(TiledTarget *target, const char *properties, const char *where);

/* Numbers count to the 15 digits that an import keeps. */
gboolean tiled_same_value(const json_t *a, const json_t *b);

/* Other properties stay, unless an export wrote them or `all_known` is set. */
void tiled_write_properties(TiledTarget *target, const TiledOwner *owner, const json_t *wanted);

/* The child of the element's `properties` that has this name, or NULL. */
xmlNode *tiled_find_property(const xmlNode *element, const char *name);

/* A NULL `text` removes the note, and so does an empty `value`. A list of objects takes a line for
 * each. */
void tiled_write_note(TiledTarget *target, xmlNode *element, const char *name, const char *text);
void tiled_write_json_note(TiledTarget *target, xmlNode *element, const char *name,
                           const json_t *value);

/* The attribute in which a tile or an object has its class, or would have. */
const char *tiled_class_key(const xmlNode *element);

/* ---- Tiles ---- */

/* Replaces the geometry of an object that has no template. */
void tiled_write_shape(TiledTarget *target, xmlNode *object, const HitloomShape *shape,
                       const char *where);

/* It needs the slot's element. `record` is what the last sync gave its frame, or NULL. */
gboolean tiled_write_objects(TiledTarget *target, const TiledSlot *slot, const json_t *record,
                             GError **error);

/* Gives every slot with a frame its element, name, origin, properties and objects, and clears those
 * that have lost their frames. */
gboolean tiled_write_tiles(TiledTarget *target, GError **error);

void tiled_write_animations(TiledTarget *target);
