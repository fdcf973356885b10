/* godot-frames.h: the nodes for a document's art and shapes. */
#pragma once

#include "formats/godot/godot-scene.h"

/* Fills in and finishes an empty scene. Frames take turns with the shape nodes, so a part has only
 * as many of each type as its fullest frame needs. */
gboolean godot_add_frames(GodotScene *scene, GError **error);
