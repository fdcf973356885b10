/* godot-tracks.h: the tracks of an Animation. */
#pragma once

#include "formats/godot/godot-clips.h"

/* A track has a key only where its value changes. Each starts at 0, and whatever is in use gets a
 * track, so that nothing stays from the clip that played before. */
void godot_write_tracks(GString *out, GodotScene *scene, const GodotClip *clip);
