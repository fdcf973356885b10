#include "doc/doc-sheet.h"

#include "base/base-text.h"

static void copy_animation(Doc *doc, const HitloomAnimation *animation) {
  DocAnimation kept = {*hitloom_animation_desc(animation),
                       g_array_new(FALSE, FALSE, sizeof(HitloomStepDesc))};

  kept.desc.name = doc_intern(doc, kept.desc.name);
  doc_intern_user_data(doc, &kept.desc.properties, &kept.desc.unknown);
  for (gsize i = 0; i < hitloom_animation_step_count(animation); i++) {
    HitloomStepDesc step = *hitloom_animation_step(animation, i);

    step.frame = doc_intern(doc, step.frame);
    doc_intern_user_data(doc, &step.properties, &step.unknown);
    g_array_append_val(kept.steps, step);
  }
  g_array_append_val(doc->animations, kept);
}

Doc *doc_from_sheet(const HitloomSheet *sheet, const char *folder) {
  Doc *doc = doc_new(folder);

  doc->settings = *hitloom_sheet_desc(sheet);
  doc->settings.source = doc_intern(doc, doc->settings.source);
  doc_intern_user_data(doc, &doc->settings.properties, &doc->settings.unknown);
  doc_set_rules(doc, doc->settings.rules);
  for (gsize i = 0; i < hitloom_sheet_image_count(sheet); i++)
    doc_add_image(doc, hitloom_sheet_image(sheet, i));
  for (gsize i = 0; i < hitloom_sheet_part_count(sheet); i++)
    doc_add_part(doc, hitloom_part_desc(hitloom_sheet_part(sheet, i)));
  for (gsize i = 0; i < hitloom_sheet_frame_count(sheet); i++) {
    const HitloomFrame *source = hitloom_sheet_frame(sheet, i);
    DocFrame *frame = doc_add_frame(doc, hitloom_frame_desc(source));

    for (guint j = 0; j < hitloom_frame_box_count(source); j++)
      doc_insert_box(doc, frame, j, hitloom_box_desc(hitloom_frame_box(source, j)));
  }
  for (gsize i = 0; i < hitloom_sheet_animation_count(sheet); i++)
    copy_animation(doc, hitloom_sheet_animation(sheet, i));
  return doc;
}

static HitloomBuilder *begin_sheet(const Doc *doc, const HitloomSheetDesc *settings,
                                   const char *name) {
  HitloomOptions options = base_library_options();

  options.name = name;

  HitloomBuilder *builder = hitloom_builder_new(&options);

  hitloom_builder_describe(builder, settings);
  for (guint i = 0; i < doc->parts->len; i++)
    hitloom_builder_add_part(builder, doc_part(doc, i));
  return builder;
}

static void add_frame(HitloomBuilder *builder, const DocFrame *frame,
                      const HitloomFrameDesc *desc) {
  hitloom_builder_add_frame(builder, desc);
  for (guint i = 0; i < frame->boxes->len; i++)
    hitloom_builder_add_box(builder, &doc_frame_box(frame, i)->desc);
}

static HitloomSheet *finish_sheet(HitloomBuilder *builder, GError **error) {
  HitloomSheet *sheet = NULL;
  HitloomError reason;

  if (hitloom_builder_finish(builder, &sheet, &reason) != HITLOOM_OK)
    base_fail(error, "%s", reason.message);
  return sheet;
}

HitloomSheet *doc_to_sheet(const Doc *doc, const char *name, GError **error) {
  HitloomBuilder *builder = begin_sheet(doc, &doc->settings, name);

  for (guint i = 0; i < doc->images->len; i++)
    hitloom_builder_add_image(builder, &g_array_index(doc->images, HitloomImageDesc, i));
  for (guint i = 0; i < doc->frames->len; i++)
    add_frame(builder, doc_frame(doc, i), &doc_frame(doc, i)->desc);
  for (guint i = 0; i < doc->animations->len; i++) {
    const DocAnimation *animation = doc_animation(doc, i);

    hitloom_builder_add_animation(builder, &animation->desc);
    for (guint j = 0; j < animation->steps->len; j++)
      hitloom_builder_add_step(builder, &g_array_index(animation->steps, HitloomStepDesc, j));
  }
  return finish_sheet(builder, error);
}

HitloomSheet *doc_frame_to_sheet(const Doc *doc, guint frame, GError **error) {
  HitloomSheetDesc settings = {.struct_size = sizeof settings, .rules = doc->settings.rules};
  HitloomBuilder *builder = begin_sheet(doc, &settings, NULL);
  HitloomFrameDesc desc = doc_frame(doc, frame)->desc;

  desc.image = NULL;
  add_frame(builder, doc_frame(doc, frame), &desc);
  return finish_sheet(builder, error);
}
