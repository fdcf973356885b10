/* aseprite-extras.h: reading what Hitloom's own export keeps under `hitloom`. */
#pragma once

#include "formats/aseprite/aseprite-timeline.h"

/* Takes in `meta`'s extras and those of the frames in `list`, whose descriptions are `frames`. Call
 * it once all else is read. */
gboolean ase_extras_read(Import *import, json_t *extras, const json_t *list, GArray *frames,
                         AseTimeline *timeline, GError **error);

/* Gives the document's parts what `meta`'s extras say of them, once it has its shapes. */
void ase_extras_describe_parts(Import *import, const json_t *extras);
