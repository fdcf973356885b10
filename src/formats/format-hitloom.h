/* format-hitloom.h: opening a hitbox file along with its art. */
#pragma once

#include "doc/doc.h"

/* An image that cannot be read is a warning: its frames keep their boxes, bounds and masks. */
Doc *format_hitloom_open(const char *path, GPtrArray *warnings, GError **error);

/* The file alone: no frame has pixels. */
Doc *format_hitloom_read(const char *path, GPtrArray *warnings, GError **error);
