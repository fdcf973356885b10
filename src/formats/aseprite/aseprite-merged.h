/* aseprite-merged.h: telling apart the sprites of an export that holds several.
 *
 * Such a file counts the frames of tags and slice keys from the start of each sprite, and does not
 * say which sprite that is. Only the frames' names and sizes tell. */
#pragma once

#include "formats/aseprite/aseprite-timeline.h"

/* One AseTimeline for each sprite, in order. `frames` has a HitloomFrameDesc for each moment of
 * `whole`, and each `first` counts in it. */
GPtrArray *ase_split_sprites(Import *import, const AseTimeline *whole, const GArray *frames);
