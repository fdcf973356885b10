/* cli-batch-side.h: reading the objects of a batch's query, and opening what they name. */
#pragma once

#include "cli/cli-query.h"

/* The value at `key`; NULL when that is absent or null. */
json_t *cli_batch_get(json_t *object, const char *key);

/* The same for a string. Leaves `*text` alone when there is none. */
gboolean cli_batch_get_text(json_t *object, const char *key, const char **text, GError **error);

/* Fails unless `object` is an object with no keys but `known`, which ends with NULL. */
gboolean cli_batch_check_keys(json_t *object, const char *const *known, GError **error);

/* Reads the side at `key` of a query, which must outlive it. `files` maps paths to the documents
 * opened so far, and is added to. */
gboolean cli_batch_read_side(json_t *query, const char *key, GHashTable *files, CliSide *side,
                             GError **error);
