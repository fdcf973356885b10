/* flat-fields.h: reading the members of a `json` export's objects.
 *
 * An absent member is zero or empty, as it is for JsonUtility. The first failure sticks, and later
 * reads give such defaults, so callers check once for each object. */
#pragma once

#include "formats/import/import.h"

typedef struct {
  Import *import;
  GError *error;
} FlatReader;

void flat_fail(FlatReader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);

const char *flat_text(FlatReader *reader, const json_t *object, const char *key);
gboolean flat_flag(FlatReader *reader, const json_t *object, const char *key);
double flat_number(FlatReader *reader, const json_t *object, const char *key);
int flat_whole(FlatReader *reader, const json_t *object, const char *key);

/* These give NULL for an absent one. Each item of a list is an object. */
const json_t *flat_object(FlatReader *reader, const json_t *object, const char *key);
const json_t *flat_list(FlatReader *reader, const json_t *object, const char *key);

/* Text that may not be empty. */
const char *flat_name(FlatReader *reader, const json_t *object, const char *key);

/* The object's `properties`, as the pool's text for a description. */
const char *flat_read_properties(FlatReader *reader, const json_t *object);
