/* aseprite-user-data.h: a native file's user data, as JSON. */
#pragma once

#include "formats/aseprite/aseprite-cursor.h"

#include <jansson.h>

/* Adds the user's properties to `object`, and the text as "data". `owner` is a name for
 * warnings. Check `body` for an overrun. */
void ase_read_user_data(AseCursor *body, const char *owner, json_t *object, GPtrArray *warnings);
