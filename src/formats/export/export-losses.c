/* export-losses.c: what most targets cannot hold. */
#include "doc/doc-properties.h"
#include "formats/export/export-state.h"

static void report_own_keys(Export *export, const char *where, const char *unknown) {
  if (unknown == NULL)
    return;

  g_autoptr(GArray) members = doc_properties_list(unknown);

  for (guint i = 0; i < members->len; i++) {
    const char *key = g_array_index(members, DocProperty, i).name;

    if (g_str_has_prefix(key, "x-"))
      export_loss(export, where, _("The key “%s” is lost; a property would be kept"), key);
  }
}

static void report_content_keys(Export *export) {
  const Doc *doc = export->doc;

  report_own_keys(export, NULL, doc->settings.unknown);
  for (guint i = 0; i < doc->images->len; i++) {
    const HitloomImageDesc *image = &g_array_index(doc->images, HitloomImageDesc, i);

    report_own_keys(export, image->file, image->unknown);
  }
  for (guint i = 0; i < doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, i);

    report_own_keys(export, frame->desc.name, frame->desc.unknown);
    for (guint k = 0; k < frame->boxes->len; k++)
      report_own_keys(export, frame->desc.name, doc_frame_box(frame, k)->desc.unknown);
  }
  for (guint i = 0; i < doc->animations->len; i++) {
    const DocAnimation *animation = doc_animation(doc, i);

    report_own_keys(export, animation->desc.name, animation->desc.unknown);
    for (guint k = 0; k < animation->steps->len; k++)
      report_own_keys(export, animation->desc.name,
                      g_array_index(animation->steps, HitloomStepDesc, k).unknown);
  }
}

static void report_tests(Export *export) {
  const HitloomRules *rules = &export->doc->rules;

  if (rules->test != HITLOOM_TEST_SHAPES)
    export_loss(export, NULL, _("The test “%s” is lost: the target tests shapes alone"),
                hitloom_test_name(rules->test));
  if (rules->tile_test != HITLOOM_TEST_SHAPES)
    export_loss(export, NULL, _("The tile test “%s” is lost: the target tests shapes alone"),
                hitloom_test_name(rules->tile_test));
}

void export_report_common_losses(Export *export, ExporterFlags flags) {
  const Doc *doc = export->doc;

  if (!(flags & EXPORTER_HOLDS_ANY_TEST))
    report_tests(export);
  if (doc->rules.touching && (flags & EXPORTER_IGNORES_TOUCHING))
    export_loss(export, NULL,
                _("“touching” is lost: the engine decides whether shapes that only touch meet"));
  report_content_keys(export);
  if (flags & EXPORTER_HOLDS_PART_KEYS)
    return;
  report_own_keys(export, NULL, doc->rules.unknown);
  for (guint i = 0; i < doc->parts->len; i++)
    report_own_keys(export, doc_part(doc, i)->name, doc_part(doc, i)->unknown);
}
