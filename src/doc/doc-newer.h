/* doc-newer.h: never writing over what a newer Hitloom wrote. */
#pragma once

#include <glib.h>

/* Fails, naming the version or the feature, when `path` is a hitbox file that is too new to read.
 */
gboolean doc_check_not_newer(const char *path, GError **error);
