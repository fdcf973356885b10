/* tiled-fields.h: the values in Tiled's objects, which are strings when they came from XML. */
#pragma once

#include "formats/import/import.h"

/* NULL when it is missing or empty. */
const char *tiled_text(const json_t *object, const char *key);

/* Its `type`, which some versions call `class`; or NULL. */
const char *tiled_class(const json_t *object);

gboolean tiled_flag(const json_t *object, const char *key, gboolean otherwise);

/* FALSE when `value` is no number. */
gboolean tiled_as_number(const json_t *value, double *number);

/* These leave `*number` alone when the key is missing. A whole number is within HITLOOM_CELL_ID. */
gboolean tiled_number(const json_t *object, const char *key, double *number, GError **error);
gboolean tiled_whole(const json_t *object, const char *key, int least, int *number, GError **error);

/* For a key that must be there. */
gboolean tiled_need_whole(const json_t *object, const char *key, int least, int *number,
                          GError **error);

/* Its `x` and `y`, each 0 when missing. */
gboolean tiled_position(const json_t *object, HitloomVec2 *position, GError **error);

/* A new object of its properties, each with the JSON type that suits it. With no `import`, these
 * two warn of nothing. */
json_t *tiled_properties(Import *import, const json_t *object);

/* Adds `class`, which may be NULL, to such an object. */
void tiled_add_class(Import *import, json_t *properties, const char *class);
