/* doc-properties.h: the user's data, one property at a time.
 *
 * Values are carried as JSON text, so that those left alone keep every digit. */
#pragma once

#include "doc/doc.h"

typedef struct {
  char *name;
  char *json;
} DocProperty;

/* The DocProperty of each member of a description's `properties`, which may be NULL, in order. */
GArray *doc_properties_list(const char *properties);

/* The pool's copy of `properties` with one member set in its place, or added at the end, or with
 * a NULL `json` removed. NULL when none is left. */
const char *doc_properties_set(const Doc *doc, const char *properties, const char *name,
                               const char *json);

HitloomValueType doc_value_type(const char *json);

/* What a person typed, in UTF-8, as JSON: itself if it is JSON already, and otherwise as text. */
char *doc_value_from_typed(const char *typed);

/* The reverse. Text has quotes only where it would otherwise be read as something else. */
char *doc_value_to_typed(const char *json);
