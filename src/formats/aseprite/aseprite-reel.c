#include "formats/aseprite/aseprite-reel.h"

#include "formats/aseprite/aseprite-timeline.h"

#include <math.h>

enum {
  MAX_MS = 65535
};

void ase_set_properties(json_t *object, const char *properties) {
  g_autoptr(json_t) parsed = export_parse_properties(properties);

  if (json_object_size(parsed) > 0)
    json_object_set(object, "properties", parsed);
}

void ase_set_user_data(json_t *object, const char *properties) {
  g_autoptr(json_t) parsed = export_parse_properties(properties);

  if (json_string_length(json_object_get(parsed, "data")) > 0) {
    json_object_set(object, "data", json_object_get(parsed, "data"));
    json_object_del(parsed, "data");
  }
  if (json_object_size(parsed) > 0)
    json_object_set(object, "properties", parsed);
}

void ase_set_extras(json_t *object, json_t *extras) {
  if (json_object_size(extras) > 0)
    json_object_set(object, ASE_EXTRAS, extras);
  json_decref(extras);
}

static const HitloomStepDesc *step_at(const DocAnimation *animation, guint index) {
  return &g_array_index(animation->steps, HitloomStepDesc, index);
}

/* The AseShot of each step. */
static GArray *time_steps(Export *export, const DocAnimation *animation) {
  GArray *shots = g_array_new(FALSE, FALSE, sizeof(AseShot));

  for (guint i = 0; i < animation->steps->len; i++) {
    double ms = export_step_ms(export->doc, step_at(animation, i));
    AseShot shot = {export_frame_index(export, step_at(animation, i)->frame),
                    ms < 0 ? ASE_DEFAULT_MS : (int)round(MIN(ms, MAX_MS))};

    if (ms < 0 && (animation->desc.loop || i + 1 < animation->steps->len))
      export_loss(export, animation->desc.name, _("Only Hitloom will hold a step for ever"));
    else if (ms > MAX_MS)
      export_loss(export, animation->desc.name, _("A time is cut to 65,535 ms"));
    else if (ms != round(ms) && !step_at(animation, i)->in_ticks)
      export_loss(export, animation->desc.name, _("A time is rounded to whole milliseconds"));
    g_array_append_val(shots, shot);
  }
  return shots;
}

/* Whether the tag plays just these steps. If so, its frames take their times. */
static gboolean try_tag(AseReel *reel, const AseTag *tag, const GArray *steps) {
  const AseShot *step = &g_array_index(steps, AseShot, 0);
  g_autofree int *times = NULL;

  if (ase_tag_count_steps(tag) != steps->len)
    return FALSE;
  times = g_new(int, tag->to - tag->from + 1);
  for (int i = tag->from; i <= tag->to; i++)
    times[i - tag->from] = ase_shot(reel, i)->ms;
  for (guint i = 0; i < steps->len; i++) {
    int frame = ase_tag_frame_of_step(tag, (int)i);
    int *ms = &times[frame - tag->from];

    if ((guint)frame != step[i].frame || (*ms >= 0 && *ms != step[i].ms))
      return FALSE;
    *ms = step[i].ms;
  }
  for (guint i = 0; i < steps->len; i++)
    ase_shot(reel, step[i].frame)->ms = step[i].ms;
  return TRUE;
}

static AseTag place_steps(AseReel *reel, const GArray *steps, gboolean loop) {
  AseTag tag = {.from = G_MAXINT};

  for (guint i = 0; i < steps->len; i++) {
    tag.from = MIN(tag.from, (int)g_array_index(steps, AseShot, i).frame);
    tag.to = MAX(tag.to, (int)g_array_index(steps, AseShot, i).frame);
  }
  for (tag.direction = ASE_FORWARD; tag.direction <= ASE_PING_PONG_REVERSE; tag.direction++) {
    gboolean turns = tag.direction >= ASE_PING_PONG && tag.to > tag.from;
    guint passes = (steps->len - turns) / (guint)(tag.to - tag.from + !turns);

    tag.repeat = loop ? 0 : (int)CLAMP(passes, 1, ASE_MAX_REPEATED_STEPS);
    if ((tag.repeat <= 1 || steps->len <= ASE_MAX_REPEATED_STEPS) && try_tag(reel, &tag, steps))
      return tag;
  }
  tag = (AseTag){.from = (int)reel->shots->len,
                 .to = (int)(reel->shots->len + steps->len - 1),
                 .repeat = !loop};
  g_array_append_vals(reel->shots, steps->data, steps->len);
  return tag;
}

static json_t *describe_extras(Export *export, const DocAnimation *animation) {
  json_t *extras = json_object();
  g_autoptr(json_t) steps = json_array();

  if (animation->desc.loop && animation->desc.loop_from > 0) {
    json_object_set_new(extras, "loop_from", json_integer((json_int_t)animation->desc.loop_from));
    export_loss(export, animation->desc.name,
                _("Only Hitloom will loop to a step other than the first"));
  }
  for (guint i = 0; i < animation->steps->len; i++) {
    json_t *step = json_object();

    if (step_at(animation, i)->in_ticks)
      json_object_set_new(step, "ticks", export_json_number(step_at(animation, i)->duration));
    ase_set_properties(step, step_at(animation, i)->properties);
    if (json_object_size(step) > 0)
      json_object_set(extras, "steps", steps);
    json_array_append_new(steps, step);
  }
  return extras;
}

static void add_tag(AseReel *reel, Export *export, const DocAnimation *animation) {
  g_autoptr(GArray) steps = time_steps(export, animation);
  AseTag tag = place_steps(reel, steps, animation->desc.loop);
  json_t *entry = json_pack("{ss si si ss}", "name", animation->desc.name, "from", tag.from, "to",
                            tag.to, "direction", ase_direction_words[tag.direction]);

  if (tag.repeat > 0)
    json_object_set_new(entry, "repeat", json_sprintf("%d", tag.repeat));
  ase_set_user_data(entry, animation->desc.properties);
  ase_set_extras(entry, describe_extras(export, animation));
  json_array_append_new(reel->tags, entry);
}

/* An import keeps the time of a frame with no tag as its property `ms`. */
static int own_time(const DocFrame *frame) {
  g_autoptr(json_t) properties = export_parse_properties(frame->desc.properties);
  json_int_t ms = json_integer_value(json_object_get(properties, "ms"));

  return ms > 0 && ms <= MAX_MS ? (int)ms : ASE_DEFAULT_MS;
}

void ase_reel_init(AseReel *reel, Export *export) {
  const Doc *doc = export->doc;

  *reel = (AseReel){g_array_new(FALSE, FALSE, sizeof(AseShot)), json_array()};
  for (guint i = 0; i < doc->frames->len; i++) {
    AseShot shot = {i, -1};

    g_array_append_val(reel->shots, shot);
  }
  for (guint i = 0; i < doc->animations->len; i++)
    if (doc_animation(doc, i)->steps->len > 0)
      add_tag(reel, export, doc_animation(doc, i));
    else
      export_loss(export, doc_animation(doc, i)->desc.name,
                  _("An animation with no steps is left out"));
  for (guint i = 0; i < doc->frames->len; i++)
    if (ase_shot(reel, i)->ms < 0)
      ase_shot(reel, i)->ms = own_time(doc_frame(doc, i));
}

void ase_reel_clear(AseReel *reel) {
  g_clear_pointer(&reel->shots, g_array_unref);
  g_clear_pointer(&reel->tags, json_decref);
}
