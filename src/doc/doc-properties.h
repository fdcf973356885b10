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

/* The JSON of one member, or NULL when it is absent or null. */
char *doc_properties_get(const char *properties, const char *name);

/* The pool's copy of `properties` with one member set in its place, or added at the end, or with
 * a NULL `json` removed. NULL when none is left. */
const char *doc_properties_set(const Doc *doc, const char *properties, const char *name,
                               const char *json);

/* Replaces `*properties` by the pool's copy in which the member `name`, if there is one, has
 * another name in the same place. Fails for a name that is empty or taken. */
gboolean doc_properties_rename(const Doc *doc, const char **properties, const char *name,
                               const char *new_name, GError **error);

HitloomValueType doc_value_type(const char *json);

/* What a person typed, in UTF-8, as JSON: itself if it is JSON already, and otherwise as text. */
char *doc_value_from_typed(const char *typed);

/* The reverse. Text has quotes only where it would otherwise be read as something else. */
char *doc_value_to_typed(const char *json);
