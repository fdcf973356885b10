#include "formats/import/import-record.h"

#include "doc/doc-properties.h"
#include "doc/doc-shape.h"

#include <math.h>

#define RECORD_KEY "imported"

enum {
  DIGEST_DIGITS = 8,
  USUAL_ALPHA = 128,
  USUAL_TICK_RATE = 60
};

json_t *import_record_get(const DocFrame *frame) {
  const char *unknown = frame->desc.unknown;
  g_autoptr(json_t) keys = unknown != NULL ? json_loads(unknown, 0, NULL) : NULL;
  json_t *record = json_object_get(keys, RECORD_KEY);

  return json_is_object(record) ? json_incref(record) : NULL;
}

void import_record_set(const Doc *draft, DocFrame *frame, const json_t *record) {
  g_autofree char *text = json_dumps(record, JSON_REAL_PRECISION(15));

  frame->desc.unknown = doc_properties_set(draft, frame->desc.unknown, RECORD_KEY, text);
}

json_t *import_record_number(double value) {
  gboolean is_whole = value == floor(value) && fabs(value) <= G_MAXINT;

  return is_whole ? json_integer((json_int_t)value) : json_real(value);
}

/* Digests are taken of JSON, so that spacing and the order of keys do not count. */
static json_t *digest_of(const json_t *value) {
  g_autofree char *text =
      json_dumps(value, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
  g_autofree char *sum =
      g_compute_checksum_for_string(G_CHECKSUM_MD5, text != NULL ? text : "", -1);

  return json_stringn(sum, DIGEST_DIGITS);
}

static json_t *parse_properties(const char *properties) {
  json_t *parsed =
      properties != NULL ? json_loads(properties, JSON_DECODE_INT_AS_REAL, NULL) : NULL;

  return parsed != NULL ? parsed : json_object();
}

static json_t *describe_box(const HitloomBoxDesc *box) {
  double numbers[DOC_SHAPE_MAX_NUMBERS];
  guint count = doc_shape_numbers(&box->shape, numbers);
  json_t *list = json_pack("[so]", hitloom_shape_type_name(box->shape.type),
                           parse_properties(box->properties));

  for (guint i = 0; i < count; i++)
    json_array_append_new(list, import_record_number(numbers[i]));
  return list;
}

static json_t *measure_parts(const DocFrame *frame) {
  json_t *parts = json_object();

  for (guint i = 0; i < frame->boxes->len; i++) {
    const HitloomBoxDesc *box = &doc_frame_box(frame, i)->desc;

    if (json_object_get(parts, box->part) == NULL)
      json_object_set_new(parts, box->part, json_array());
    json_array_append_new(json_object_get(parts, box->part), describe_box(box));
  }
  for (void *at = json_object_iter(parts); at != NULL; at = json_object_iter_next(parts, at))
    json_object_iter_set_new(parts, at, digest_of(json_object_iter_value(at)));
  return parts;
}

json_t *import_record_measure(const DocFrame *frame) {
  const HitloomFrameDesc *desc = &frame->desc;
  g_autoptr(json_t) properties = parse_properties(desc->properties);
  json_t *record =
      json_pack("{ss s[oo]}", "name", desc->name, "origin", import_record_number(desc->origin.x),
                import_record_number(desc->origin.y));

  if (desc->cut.art_flip != 0)
    json_object_set_new(record, "flip", json_integer(desc->cut.art_flip));
  if (frame->boxes->len > 0)
    json_object_set_new(record, "parts", measure_parts(frame));
  if (json_object_size(properties) > 0)
    json_object_set_new(record, "properties", digest_of(properties));
  return record;
}

static json_t *measure_animation(const DocAnimation *animation) {
  const HitloomAnimationDesc *desc = &animation->desc;
  g_autoptr(json_t) list =
      json_pack("[io]", desc->loop ? (int)desc->loop_from : -1, parse_properties(desc->properties));

  for (guint i = 0; i < animation->steps->len; i++) {
    const HitloomStepDesc *step = &g_array_index(animation->steps, HitloomStepDesc, i);

    json_array_append_new(list, json_pack("[sfbo]", step->frame, step->duration, step->in_ticks,
                                          parse_properties(step->properties)));
  }
  return digest_of(list);
}

json_t *import_record_animations(const Doc *doc) {
  json_t *digests = json_object();

  for (guint i = 0; i < doc->animations->len; i++)
    json_object_set_new(digests, doc_animation(doc, i)->desc.name,
                        measure_animation(doc_animation(doc, i)));
  return digests;
}

static json_t *measure_part(const HitloomPartDesc *part) {
  g_autoptr(json_t) list =
      json_pack("[siio]", part->kind, part->priority, part->has_color ? (int)part->color : -1,
                parse_properties(part->properties));

  return digest_of(list);
}

static json_t *measure_rules(const Doc *doc) {
  const HitloomRules *rules = &doc->rules;
  int alpha = doc->settings.alpha != 0 ? doc->settings.alpha : USUAL_ALPHA;
  double tick_rate = doc->settings.tick_rate != 0 ? doc->settings.tick_rate : USUAL_TICK_RATE;
  g_autoptr(json_t) list =
      json_pack("[iifiibb]", alpha, (int)doc->settings.masks, tick_rate, (int)rules->test,
                (int)rules->tile_test, rules->touching, rules->pairs != NULL);

  for (gsize i = 0; rules->pairs != NULL && i < rules->pair_count; i++)
    json_array_append_new(list, json_pack("[ss]", rules->pairs[i].a, rules->pairs[i].b));
  return digest_of(list);
}

json_t *import_record_settings(const Doc *doc) {
  json_t *parts = json_object();

  for (guint i = 0; i < doc->parts->len; i++)
    json_object_set_new(parts, doc_part(doc, i)->name, measure_part(doc_part(doc, i)));
  return json_pack("{so so}", "rules", measure_rules(doc), "parts", parts);
}
