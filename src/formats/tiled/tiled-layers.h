/* tiled-layers.h: a map's tile layers, out of their groups, and which of them block. */
#pragma once

#include "formats/tiled/tiled-reader.h"

/* How good the reason is to take a layer as solid. */
typedef enum {
  TILED_SOLID_NEVER,  /* a property says no */
  TILED_SOLID_HIDDEN, /* none, and it is not even shown */
  TILED_SOLID_SHOWN,
  TILED_SOLID_SHAPED, /* some of its tiles have collision objects */
  TILED_SOLID_NAMED,  /* it is called "Walls", or the like */
  TILED_SOLID_STATED  /* a property says yes */
} TiledSolid;

typedef struct {
  const json_t *json;
  char *name; /* after its groups', as "Town/Walls" */
  TiledSolid solid;
  guint32 *cells; /* owned; NULL until they are read */
} TiledLayer;

/* TiledLayer, bottom first. Warns of the layers of other sorts. */
GArray *tiled_list_layers(TiledReader *reader, GError **error);

/* Only those with the best reason do. */
gboolean tiled_layer_blocks(const GArray *layers, const TiledLayer *layer);
