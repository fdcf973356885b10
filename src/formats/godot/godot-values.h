/* godot-values.h: values and names as a scene file spells them. The scene owns each result. */
#pragma once

#include "formats/godot/godot-scene.h"

const char *godot_string(GodotScene *scene, const char *text);

/* With a point even when whole, since the keys of a track must all have one type. */
const char *godot_float(GodotScene *scene, double value);

const char *godot_vector(GodotScene *scene, double x, double y);

/* `kind` is "SubResource" or "ExtResource". */
const char *godot_reference(GodotScene *scene, const char *kind, guint id);

/* A dictionary, from JSON text or NULL. `where` names its owner, for a loss. */
const char *godot_properties(GodotScene *scene, const char *json, const char *where);

/* `name`, with an underscore for each character that a node or an animation may not have. */
const char *godot_name(GodotScene *scene, const char *name);

/* Such names for `wanted`, which are distinct from each other and from those in `taken`. A name
 * that Godot allows has the first claim to itself. Free the array alone. */
const char **godot_distinct_names(GodotScene *scene, ExportNames *taken, const GPtrArray *wanted);
