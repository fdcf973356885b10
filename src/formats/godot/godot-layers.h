/* godot-layers.h: kinds as collision layers, and `pairs` as masks. */
#pragma once

#include "formats/godot/godot-scene.h"

/* `areas` has the Area2D of each part, in order. The root's metadata gets the table. */
void godot_assign_layers(GodotScene *scene, const GPtrArray *areas);
