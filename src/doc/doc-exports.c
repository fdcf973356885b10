#include "doc/doc-exports.h"

#include "base/base-file.h"
#include "base/base-json.h"
#include "base/base-text.h"
#include "doc/doc-properties.h"
#include "doc/doc-save.h"

#include <math.h>

#define EXPORTS_KEY "exports"

/* NULL when there is none. */
static json_t *load_list(const Doc *doc) {
  g_autofree char *json = doc_properties_get(doc->settings.unknown, EXPORTS_KEY);

  return json != NULL ? json_loads(json, JSON_DECODE_ANY, NULL) : NULL;
}

static const char *with_list(const Doc *doc, const json_t *list) {
  g_autofree char *json =
      json_array_size(list) > 0 ? json_dumps(list, JSON_REAL_PRECISION(15)) : NULL;

  return doc_properties_set(doc, doc->settings.unknown, EXPORTS_KEY, json);
}

/* NULL when the entry names none. */
static char *path_of(const Doc *doc, const json_t *entry) {
  const char *file = json_string_value(json_object_get(entry, "file"));

  return file != NULL && *file != '\0' ? doc_resolve_path(doc, file) : NULL;
}

static gboolean read_switch(const json_t *entry, const char *key, gboolean *value, GError **error) {
  const json_t *member = json_object_get(entry, key);

  *value = json_is_true(member);
  return member == NULL || json_is_boolean(member) ||
         base_fail(error, _("In “exports”, “%s” must be true or false"), key);
}

static gboolean read_entry(const Doc *doc, const json_t *entry, DocExport *export, GError **error) {
  g_autofree char *path = path_of(doc, entry);
  const json_t *unit = json_object_get(entry, "pixels_per_unit");
  double pixels = unit != NULL ? json_number_value(unit) : 1;

  *export = (DocExport){doc_intern(doc, json_string_value(json_object_get(entry, "to"))),
                        doc_intern(doc, path), .options.pixels_per_unit = pixels};
  if (export->to == NULL || export->path == NULL)
    return base_fail(error, _("Each of “exports” needs a format as “to”, and a path as “file”"));
  if (pixels < DOC_EXPORT_LEAST_UNIT || pixels > DOC_EXPORT_GREATEST_UNIT)
    return base_fail(error, _("In “exports”, “pixels_per_unit” must be from 0.001 to 1,000,000"));
  return read_switch(entry, "y_up", &export->options.y_up, error) &&
         read_switch(entry, "convex", &export->options.convex, error) &&
         read_switch(entry, "on_save", &export->on_save, error);
}

GArray *doc_exports(const Doc *doc, GError **error) {
  g_autoptr(json_t) list = load_list(doc);
  g_autoptr(GArray) exports = g_array_new(FALSE, TRUE, sizeof(DocExport));

  if (list != NULL && !json_is_array(list)) {
    base_fail(error, _("“exports” must be a list"));
    return NULL;
  }
  g_array_set_size(exports, json_array_size(list));
  for (guint i = 0; i < exports->len; i++)
    if (!read_entry(doc, json_array_get(list, i), &g_array_index(exports, DocExport, i), error))
      return NULL;
  return g_steal_pointer(&exports);
}

/* The size of the list when there is none. */
static gsize find_entry(const Doc *doc, const json_t *list, const char *path) {
  gsize index = 0;

  for (; index < json_array_size(list); index++) {
    g_autofree char *other = path_of(doc, json_array_get(list, index));

    if (g_strcmp0(other, path) == 0)
      break;
  }
  return index;
}

/* Takes over `value`. NULL leaves the key out. */
static void put(json_t *entry, const char *key, json_t *value) {
  if (value != NULL)
    json_object_set_new(entry, key, value);
  else
    json_object_del(entry, key);
}

static void put_path(json_t *entry, const char *path, const char *folder) {
  g_autofree char *file = base_path_relative(path, folder);

  put(entry, "file", json_string_nocheck(file));
}

void doc_remember_export(Doc *draft, const DocExport *export) {
  g_autoptr(json_t) stored = load_list(draft);
  g_autoptr(json_t) list = json_is_array(stored) ? json_incref(stored) : json_array();
  gsize index = find_entry(draft, list, export->path);
  double unit = export->options.pixels_per_unit;

  if (index == json_array_size(list))
    json_array_append_new(list, json_object());

  json_t *entry = json_array_get(list, index);

  put(entry, "to", json_string(export->to));
  put_path(entry, export->path, draft->folder);
  put(entry, "y_up", export->options.y_up ? json_true() : NULL);
  put(entry, "pixels_per_unit",
      unit == 1             ? NULL
      : unit == floor(unit) ? json_integer((json_int_t)unit)
                            : json_real(unit));
  put(entry, "convex", export->options.convex ? json_true() : NULL);
  put(entry, "on_save", export->on_save ? json_true() : NULL);
  draft->settings.unknown = with_list(draft, list);
}

void doc_forget_export(Doc *draft, const char *path) {
  g_autoptr(json_t) list = load_list(draft);

  if (json_array_remove(list, find_entry(draft, list, path)) == 0)
    draft->settings.unknown = with_list(draft, list);
}

const char *doc_exports_rebased(const Doc *doc, const char *folder) {
  g_autoptr(json_t) list = load_list(doc);

  for (gsize i = 0; i < json_array_size(list); i++) {
    g_autofree char *path = path_of(doc, json_array_get(list, i));

    if (path != NULL)
      put_path(json_array_get(list, i), path, folder);
  }
  return json_array_size(list) > 0 ? with_list(doc, list) : doc->settings.unknown;
}
