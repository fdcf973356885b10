/* godot-write.h: the text of a .tscn file. */
#pragma once

#include "formats/godot/godot-clips.h"

/* Writes a finished scene, with an AnimationPlayer for `clips`. */
gboolean godot_write_scene(GString *out, GodotScene *scene, const GArray *clips, GError **error);
