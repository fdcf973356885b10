#include "doc/doc-checks.h"

#include "base/base-text.h"
#include "doc/doc-properties.h"

#include <jansson.h>

GStrv doc_silenced_checks(const char *unknown, gboolean *well_formed) {
  g_autofree char *json = doc_properties_get(unknown, DOC_SILENCED_KEY);

  if (json == NULL)
    return NULL;

  json_auto_t *list = json_loads(json, 0, NULL);
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
  gboolean all_texts = json_is_array(list);

  for (gsize i = 0; i < json_array_size(list); i++) {
    const char *id = json_string_value(json_array_get(list, i));

    if (id != NULL)
      g_strv_builder_add(ids, id);
    else
      all_texts = FALSE;
  }
  if (!all_texts && well_formed != NULL)
    *well_formed = FALSE;
  return g_strv_builder_end(ids);
}

gboolean doc_is_silenced(const char *unknown, const char *id) {
  g_auto(GStrv) ids = doc_silenced_checks(unknown, NULL);

  return ids != NULL && g_strv_contains((const char *const *)ids, id);
}

const char *doc_with_silence(const Doc *doc, const char *unknown, const char *id, gboolean silent) {
  if (doc_is_silenced(unknown, id) == silent)
    return unknown;

  g_auto(GStrv) ids = doc_silenced_checks(unknown, NULL);
  json_auto_t *list = json_array();

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    if (!g_str_equal(ids[i], id))
      json_array_append_new(list, json_string(ids[i]));
  if (silent)
    json_array_append_new(list, json_string(id));

  g_autofree char *json = json_array_size(list) > 0 ? json_dumps(list, 0) : NULL;

  return doc_properties_set(doc, unknown, DOC_SILENCED_KEY, json);
}

double doc_phantom_budget(const Doc *doc, gboolean *well_formed) {
  g_autofree char *json = doc_properties_get(doc->settings.unknown, DOC_BUDGET_KEY);
  double budget = -1;

  if (json == NULL || (base_parse_number(json, &budget) && budget >= 0))
    return budget;
  if (well_formed != NULL)
    *well_formed = FALSE;
  return -1;
}

void doc_set_phantom_budget(Doc *draft, double budget) {
  BaseNumber number = base_number(budget);

  draft->settings.unknown = doc_properties_set(draft, draft->settings.unknown, DOC_BUDGET_KEY,
                                               budget >= 0 ? number.text : NULL);
}
