#include "cli/cli-info-json.h"

#include "doc/doc-query.h"
#include "doc/doc-shape.h"

static json_t *describe_area(HitloomArea area) {
  return json_pack("[iiii]", area.x, area.y, area.w, area.h);
}

static json_t *describe_rules(const Doc *doc) {
  const HitloomRules *rules = &doc->rules;
  json_t *pairs = rules->pairs != NULL ? json_array() : json_string("all");

  for (gsize i = 0; rules->pairs != NULL && i < rules->pair_count; i++)
    json_array_append_new(pairs, json_pack("[ss]", rules->pairs[i].a, rules->pairs[i].b));
  return json_pack("{sb ss ss sb so}", "stated", doc->settings.rules != NULL, "test",
                   hitloom_test_name(rules->test), "tile_test", hitloom_test_name(rules->tile_test),
                   "touching", rules->touching, "pairs", pairs);
}

static const char *image_file(const Doc *doc, guint index) {
  return g_array_index(doc->images, HitloomImageDesc, index).file;
}

static json_t *describe_image(const Doc *doc, guint index) {
  return json_pack("{ss}", "file", image_file(doc, index));
}

static json_t *describe_part(const Doc *doc, guint index) {
  const HitloomPartDesc *part = doc_part(doc, index);

  return json_pack("{ss ss si}", "name", part->name, "kind", part->kind, "priority",
                   part->priority);
}

static json_t *describe_shape(const Doc *doc, const HitloomBoxDesc *box) {
  double numbers[DOC_SHAPE_MAX_NUMBERS];
  guint count = doc_shape_numbers(&box->shape, numbers);

  return json_pack("{ss ss so}", "part", box->part, "kind", doc_part_kind(doc, box->part),
                   hitloom_shape_type_name(box->shape.type), cli_json_numbers(numbers, count));
}

static json_t *describe_frame(const Doc *doc, guint index) {
  const DocFrame *frame = doc_frame(doc, index);
  const HitloomFrameDesc *desc = &frame->desc;
  const char *image =
      desc->image == NULL && doc->images->len > 0 ? image_file(doc, 0) : desc->image;
  HitloomRect rect = doc_frame_rect(frame);
  json_t *shapes = json_array();

  for (guint i = 0; i < frame->boxes->len; i++)
    json_array_append_new(shapes, describe_shape(doc, &doc_frame_box(frame, i)->desc));
  return json_pack("{ss ss? ss? so? so? so so? so}", "name", desc->name, "sprite", desc->sprite,
                   "image", image, "region",
                   desc->cut.region.w > 0 ? describe_area(desc->cut.region) : NULL, "size",
                   rect.w > 0 ? cli_json_pair(rect.w, rect.h) : NULL, "origin",
                   cli_json_pair(desc->origin.x, desc->origin.y), "bounds",
                   desc->has_bounds ? describe_area(desc->bounds) : NULL, "shapes", shapes);
}

static json_t *describe_animation(const Doc *doc, guint index) {
  const DocAnimation *animation = doc_animation(doc, index);
  json_t *steps = json_array();

  for (guint i = 0; i < animation->steps->len; i++) {
    const HitloomStepDesc *step = &g_array_index(animation->steps, HitloomStepDesc, i);

    json_array_append_new(steps, json_pack("{ss so}", "frame", step->frame,
                                           step->in_ticks ? "ticks" : "ms",
                                           cli_json_number(step->duration)));
  }
  return json_pack("{ss sb sI so}", "name", animation->desc.name, "loop", animation->desc.loop,
                   "loop_from", (json_int_t)animation->desc.loop_from, "steps", steps);
}

static json_t *describe_each(const Doc *doc, guint count, json_t *(*describe)(const Doc *, guint)) {
  json_t *array = json_array();

  for (guint i = 0; i < count; i++)
    json_array_append_new(array, describe(doc, i));
  return array;
}

json_t *cli_info_json(const Doc *doc) {
  enum {
    DEFAULT_TICK_RATE = 60
  };
  double tick_rate = doc->settings.tick_rate > 0 ? doc->settings.tick_rate : DEFAULT_TICK_RATE;
  json_t *info = json_object();

  json_object_set_new(info, "images", describe_each(doc, doc->images->len, describe_image));
  json_object_set_new(info, "alpha", json_integer(doc->settings.alpha));
  json_object_set_new(info, "tick_rate", cli_json_number(tick_rate));
  json_object_set_new(info, "rules", describe_rules(doc));
  json_object_set_new(info, "parts", describe_each(doc, doc->parts->len, describe_part));
  json_object_set_new(info, "frames", describe_each(doc, doc->frames->len, describe_frame));
  json_object_set_new(info, "animations",
                      describe_each(doc, doc->animations->len, describe_animation));
  return info;
}
