/* tiled-objects.h: a tile's collision objects as the shapes of its frame. */
#pragma once

#include "formats/tiled/tiled-outline.h"
#include "formats/tiled/tiled-reader.h"

/* What one object stands for. */
typedef struct {
  char *part, *kind;
  json_t *properties, *notes;
  GArray *shapes;       /* HitloomShape: several for a line, and none for a tile or text */
  HitloomVec2 *corners; /* of the one that is a polygon */
  TiledOutline outline;
} TiledObject;

/* Objects are read in the file's order, since the first gives a part its kind. Clear `object` after
 * a failure too. */
gboolean tiled_read_object(TiledReader *reader, const TiledFile *file, json_t *json,
                           const TiledView *view, TiledObject *object, GError **error);
void tiled_object_clear(TiledObject *object);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TiledObject, tiled_object_clear)

/* Whether a document can hold it. */
gboolean tiled_object_is_shape(const TiledObject *object);

/* The kind, in lower case, that an object's name and class suggest. NULL when they say nothing. */
char *tiled_kind_of(const char *name, const char *class);

/* `group` is the tile's `objectgroup`, or NULL. Templates are found from `file`. */
gboolean tiled_add_objects(TiledReader *reader, const TiledFile *file, const json_t *group,
                           const TiledView *view, int frame, GError **error);
