#include "formats/export/export-flat.h"

#include "doc/doc-properties.h"
#include "doc/doc-save.h"

static void clear_property(gpointer data) {
  FlatProperty *property = data;

  g_free(property->name);
  json_decref(property->value);
}

GArray *flat_properties(const char *properties) {
  g_autoptr(GArray) members = doc_properties_list(properties);
  GArray *typed = g_array_new(FALSE, FALSE, sizeof(FlatProperty));

  g_array_set_clear_func(typed, clear_property);
  for (guint i = 0; i < members->len; i++) {
    const DocProperty *member = &g_array_index(members, DocProperty, i);
    FlatProperty property = {g_strdup(member->name), doc_value_type(member->json)};

    if (property.type != HITLOOM_VALUE_JSON)
      property.value = json_loads(member->json, JSON_DECODE_ANY, NULL);
    /* A number too large for a reader keeps its digits this way too. */
    if (property.value == NULL)
      property = (FlatProperty){property.name, HITLOOM_VALUE_JSON, json_string(member->json)};
    g_array_append_val(typed, property);
  }
  return typed;
}

static gboolean is_listed_as(const Export *export, const HitloomImageDesc *desc,
                             const ExportImage *image) {
  g_autofree char *path = doc_resolve_path(export->doc, desc->file);
  g_autofree char *file = export_path_to(export, path);

  return g_str_equal(file, image->file);
}

const char *flat_image_properties(const Export *export, const ExportArt *art, guint index) {
  const GArray *images = export->doc->images;

  if (images->len != art->images->len)
    return NULL;

  const HitloomImageDesc *desc = &g_array_index(images, HitloomImageDesc, index);

  return is_listed_as(export, desc, &g_array_index(art->images, ExportImage, index))
             ? desc->properties
             : NULL;
}

void flat_report_losses(Export *export, const ExportArt *art) {
  for (guint i = 0; i < export->doc->images->len; i++) {
    const HitloomImageDesc *image = &g_array_index(export->doc->images, HitloomImageDesc, i);

    if (image->properties != NULL && flat_image_properties(export, art, i) == NULL)
      export_loss(export, image->file, _("An image’s properties are lost, as a sheet replaces it"));
  }
}

double flat_step_ms(const Doc *doc, const HitloomStepDesc *step) {
  double ms = export_step_ms(doc, step);

  return ms < 0 ? HITLOOM_FOREVER : ms;
}
