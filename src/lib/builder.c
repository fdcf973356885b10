/* builder.c: making a sheet, and holding it to the rules of the format. The reader builds
 * through these same calls, so there is one set of checks. */
#include "builder.h"

#include "cut.h"
#include "mask.h"
#include "rules.h"
#include "shape.h"

#include <math.h>
#include <string.h>

enum {
  MAX_TICK_RATE = 1000000,
  MAX_DURATION = 1000000000
};

HitloomBuilder *hitloom_builder_new(const HitloomOptions *options) {
  HitloomOptions ours;
  bool usable = hitloom_adopt_options(&ours, options);
  HitloomBuilder *builder = hitloom_allocate(&ours, sizeof *builder);
  HitloomSheet *sheet = hitloom_allocate(&ours, sizeof *sheet);

  if (builder == NULL || sheet == NULL) {
    hitloom_release(&ours, builder);
    hitloom_release(&ours, sheet);
    return NULL;
  }

  Buffer empty = {.options = &sheet->options};

  sheet->options = ours;
  sheet->arena.options = builder->scratch.options = builder->report.options = &sheet->options;
  sheet->images = sheet->parts = sheet->frames = sheet->animations = empty;
  sheet->desc = (HitloomSheetDesc){
      .struct_size = sizeof sheet->desc, .alpha = DEFAULT_ALPHA, .tick_rate = DEFAULT_TICK_RATE};
  builder->sheet = sheet;
  builder->json = builder->boxes = builder->steps = builder->named_parts = empty;
  if (ours.name != NULL)
    sheet->options.name = hitloom_keep_bytes(builder, ours.name, strlen(ours.name) + 1);
  if (!usable)
    hitloom_fail_argument(&builder->report);
  return builder;
}

static HitloomStatus status_of(const HitloomBuilder *builder) {
  return builder != NULL ? builder->report.error.status : HITLOOM_ERROR_MEMORY;
}

static bool is_sound(const HitloomBuilder *builder) {
  return status_of(builder) == HITLOOM_OK;
}

/* Opens each of the calls that add something. */
static bool take_desc(HitloomBuilder *builder, void *ours, size_t size, const void *theirs) {
  if (!is_sound(builder))
    return false;
  builder->report.about = NULL;
  return hitloom_adopt(ours, size, theirs) || hitloom_fail_argument(&builder->report);
}

static void append(HitloomBuilder *builder, Buffer *buffer, const void *item, size_t size) {
  if (is_sound(builder) && !hitloom_buffer_add(buffer, item, size))
    hitloom_fail_memory(&builder->report);
}

static void enlist(HitloomBuilder *builder, List *list, NameTable *names, const char *name,
                   void *thing) {
  if (is_sound(builder) && !hitloom_names_add(names, &builder->sheet->arena, name, thing))
    hitloom_fail_memory(&builder->report);
  append(builder, list, &thing, sizeof thing);
}

static const char *keep_name(HitloomBuilder *builder, const char *name) {
  if (name == NULL || *name == '\0')
    hitloom_fail(&builder->report, "a name cannot be missing or empty");
  return hitloom_keep_text(builder, name);
}

static void keep_rules(HitloomBuilder *builder, const HitloomRules *given) {
  HitloomRules *rules = &builder->sheet->rules;
  const char *no_properties = NULL;

  if (!hitloom_rules_adopt(rules, given)) {
    hitloom_fail(&builder->report, "the rules are not valid");
    return;
  }
  if (rules->pairs != NULL) {
    HitloomKindPair *pairs =
        hitloom_keep_bytes(builder, rules->pairs, rules->pair_count * sizeof *pairs);

    for (size_t i = 0; pairs != NULL && i < rules->pair_count; i++) {
      pairs[i].a = hitloom_keep_kind(builder, pairs[i].a);
      pairs[i].b = hitloom_keep_kind(builder, pairs[i].b);
    }
    rules->pairs = pairs;
  }
  hitloom_keep_user_data(builder, &no_properties, &rules->unknown);
}

bool hitloom_check_tick_rate(Report *report, double rate) {
  return (rate > 0 && rate <= MAX_TICK_RATE) ||
         hitloom_fail(report, "“tick_rate” must be above 0, and at most 1,000,000");
}

HitloomStatus hitloom_builder_describe(HitloomBuilder *builder, const HitloomSheetDesc *desc) {
  HitloomSheetDesc ours;

  if (!take_desc(builder, &ours, sizeof ours, desc))
    return status_of(builder);
  ours.alpha = ours.alpha != 0 ? ours.alpha : DEFAULT_ALPHA;
  ours.tick_rate = ours.tick_rate != 0 ? ours.tick_rate : DEFAULT_TICK_RATE;
  if (ours.alpha < 1 || ours.alpha > 255)
    hitloom_fail(&builder->report, "“alpha” must be from 1 to 255");
  hitloom_check_tick_rate(&builder->report, ours.tick_rate);
  if (ours.rules != NULL) {
    keep_rules(builder, ours.rules);
    ours.rules = &builder->sheet->rules;
  }
  ours.source = hitloom_keep_json(builder, ours.source);
  hitloom_keep_user_data(builder, &ours.properties, &ours.unknown);
  builder->sheet->desc = ours;
  builder->sheet->properties = hitloom_keep_properties(builder, ours.properties);
  return status_of(builder);
}

HitloomStatus hitloom_builder_add_image(HitloomBuilder *builder, const HitloomImageDesc *desc) {
  HitloomImageDesc ours;

  if (!take_desc(builder, &ours, sizeof ours, desc))
    return status_of(builder);

  HitloomSheet *sheet = builder->sheet;

  if (ours.file == NULL || *ours.file == '\0')
    hitloom_fail(&builder->report, "an image needs a “file”");
  if (hitloom_names_find(&sheet->image_names, ours.file) != NULL)
    hitloom_fail(&builder->report, "the image “%.80s” is listed twice; keep one", ours.file);
  ours.file = hitloom_keep_text(builder, ours.file);
  ours.color_key = ours.has_color_key ? ours.color_key & 0xFFFFFF : 0;
  hitloom_keep_user_data(builder, &ours.properties, &ours.unknown);
  enlist(builder, &sheet->images, &sheet->image_names, ours.file,
         hitloom_keep_bytes(builder, &ours, sizeof ours));
  return status_of(builder);
}

/* The part of that name, made with defaults if it is new. NULL after a failure. */
static HitloomPart *name_part(HitloomBuilder *builder, const char *name) {
  HitloomPart *part = hitloom_names_find(&builder->sheet->part_names, name);

  if (part == NULL) {
    HitloomPart fresh = {.desc = {.struct_size = sizeof fresh.desc,
                                  .name = keep_name(builder, name),
                                  .kind = "hurt",
                                  .unlisted = true}};

    part = hitloom_keep_bytes(builder, &fresh, sizeof fresh);
    enlist(builder, &builder->named_parts, &builder->sheet->part_names, fresh.desc.name, part);
  }
  return is_sound(builder) ? part : NULL;
}

HitloomStatus hitloom_builder_add_part(HitloomBuilder *builder, const HitloomPartDesc *desc) {
  HitloomPartDesc ours;
  HitloomPart *part =
      take_desc(builder, &ours, sizeof ours, desc) ? name_part(builder, ours.name) : NULL;

  if (part == NULL)
    return status_of(builder);
  if (part->added)
    hitloom_fail(&builder->report, "two parts are named “%.80s”; rename one", ours.name);
  ours.name = part->desc.name;
  ours.kind = ours.kind != NULL ? hitloom_keep_kind(builder, ours.kind) : part->desc.kind;
  hitloom_keep_user_data(builder, &ours.properties, &ours.unknown);
  ours.unlisted = ours.unlisted && is_sound(builder) && strcmp(ours.kind, "hurt") == 0 &&
                  ours.priority == 0 && !ours.has_color && ours.properties == NULL &&
                  ours.unknown == NULL;
  ours.color = ours.has_color ? ours.color & 0xFFFFFF : 0;
  *part = (HitloomPart){ours, true, hitloom_keep_properties(builder, ours.properties)};
  append(builder, &builder->sheet->parts, &part, sizeof(void *));
  return status_of(builder);
}

static void *latest(const List *list) {
  return list_at(list, list_count(list) - 1);
}

static void close_frame(HitloomBuilder *builder) {
  HitloomFrame *frame = latest(&builder->sheet->frames);

  if (frame != NULL && builder->boxes.length > 0) {
    frame->boxes = hitloom_keep_bytes(builder, builder->boxes.bytes, builder->boxes.length);
    frame->box_count = builder->boxes.length / sizeof(HitloomBox);
    builder->boxes.length = 0;
  }
}

static void check_frame(Report *report, const HitloomSheet *sheet, const HitloomFrameDesc *desc) {
  HitloomArea bounds = desc->bounds;

  if (list_count(&sheet->frames) == HITLOOM_MAX_FRAMES)
    hitloom_fail_as(report, HITLOOM_ERROR_LIMIT, "there are more frames than the limit of 100,000");
  if (hitloom_names_find(&sheet->frame_names, desc->name) != NULL)
    hitloom_fail(report, "two frames are named “%.80s”; rename one", desc->name);
  report->about = desc->name;
  hitloom_check_cut(report, &desc->cut);
  hitloom_check_coordinate(report, desc->origin.x);
  hitloom_check_coordinate(report, desc->origin.y);
  if (!hitloom_bounds_are_valid(bounds))
    hitloom_fail(report, "“bounds” must lie within 0 and 16,384; remove it, and run “hitloom "
                         "format” to work it out again");
}

HitloomStatus hitloom_builder_add_frame(HitloomBuilder *builder, const HitloomFrameDesc *desc) {
  HitloomFrame ours = {.box_count = 0};

  if (!take_desc(builder, &ours.desc, sizeof ours.desc, desc))
    return status_of(builder);

  HitloomSheet *sheet = builder->sheet;
  const HitloomMask *mask = ours.desc.mask;

  close_frame(builder);
  ours.sheet = sheet;
  ours.read_at = builder->report.at;
  if (mask != NULL || !ours.desc.has_bounds)
    ours.desc.bounds = hitloom_mask_bounds(mask);
  ours.desc.has_bounds |= mask != NULL;
  ours.desc.name = keep_name(builder, ours.desc.name);
  check_frame(&builder->report, sheet, &ours.desc);
  ours.desc.image = hitloom_keep_text(builder, ours.desc.image);
  ours.desc.sprite = hitloom_keep_text(builder, ours.desc.sprite);
  ours.desc.fingerprint = hitloom_keep_text(builder, ours.desc.fingerprint);
  hitloom_keep_user_data(builder, &ours.desc.properties, &ours.desc.unknown);
  ours.properties = hitloom_keep_properties(builder, ours.desc.properties);

  HitloomFrame *frame = hitloom_keep_bytes(builder, &ours, sizeof ours);

  enlist(builder, &sheet->frames, &sheet->frame_names, ours.desc.name, frame);
  if (mask != NULL && is_sound(builder) &&
      hitloom_budget_mask(&builder->report, &sheet->mask_bytes, mask->bounds)) {
    if (hitloom_mask_copy(mask, &sheet->options, &frame->mask) != HITLOOM_OK)
      hitloom_fail_memory(&builder->report);
    frame->desc.mask = frame->mask;
  }
  return status_of(builder);
}

bool hitloom_check_box_count(Report *report, size_t count) {
  return count <= HITLOOM_MAX_BOXES ||
         hitloom_fail_as(report, HITLOOM_ERROR_LIMIT,
                         "a frame has more shapes than the limit of 1,024");
}

HitloomStatus hitloom_builder_add_box(HitloomBuilder *builder, const HitloomBoxDesc *desc) {
  HitloomBox box;

  if (!take_desc(builder, &box.desc, sizeof box.desc, desc))
    return status_of(builder);

  const HitloomFrame *frame = latest(&builder->sheet->frames);
  HitloomPolygon *polygon = &box.desc.shape.polygon;

  if (frame == NULL)
    hitloom_fail(&builder->report, "add a frame before its boxes");
  else
    builder->report.about = frame->desc.name;
  hitloom_check_box_count(&builder->report, builder->boxes.length / sizeof box + 1);
  hitloom_check_shape(&builder->report, &box.desc.shape);
  box.part = name_part(builder, box.desc.part != NULL ? box.desc.part : "body");
  if (box.part == NULL)
    return status_of(builder);
  box.desc.part = box.part->desc.name;
  if (box.desc.shape.type == HITLOOM_POLYGON)
    polygon->corners =
        hitloom_keep_bytes(builder, polygon->corners, polygon->count * sizeof(HitloomVec2));
  hitloom_keep_user_data(builder, &box.desc.properties, &box.desc.unknown);
  box.properties = hitloom_keep_properties(builder, box.desc.properties);
  append(builder, &builder->boxes, &box, sizeof box);
  return status_of(builder);
}

static void close_animation(HitloomBuilder *builder) {
  HitloomAnimation *animation = latest(&builder->sheet->animations);

  if (animation != NULL && builder->steps.length > 0) {
    animation->steps = hitloom_keep_bytes(builder, builder->steps.bytes, builder->steps.length);
    animation->step_count = builder->steps.length / sizeof(Step);
    builder->steps.length = 0;
  }
}

HitloomStatus hitloom_builder_add_animation(HitloomBuilder *builder,
                                            const HitloomAnimationDesc *desc) {
  HitloomAnimation ours = {.step_count = 0};

  if (!take_desc(builder, &ours.desc, sizeof ours.desc, desc))
    return status_of(builder);

  HitloomSheet *sheet = builder->sheet;

  close_animation(builder);
  ours.sheet = sheet;
  ours.read_at = builder->report.at;
  if (hitloom_names_find(&sheet->animation_names, ours.desc.name) != NULL)
    hitloom_fail(&builder->report, "two animations are named “%.80s”; rename one", ours.desc.name);
  ours.desc.name = keep_name(builder, ours.desc.name);
  hitloom_keep_user_data(builder, &ours.desc.properties, &ours.desc.unknown);
  ours.properties = hitloom_keep_properties(builder, ours.desc.properties);
  enlist(builder, &sheet->animations, &sheet->animation_names, ours.desc.name,
         hitloom_keep_bytes(builder, &ours, sizeof ours));
  return status_of(builder);
}

HitloomStatus hitloom_builder_add_step(HitloomBuilder *builder, const HitloomStepDesc *desc) {
  Step step = {.end = 0};

  if (!take_desc(builder, &step.desc, sizeof step.desc, desc))
    return status_of(builder);

  Report *report = &builder->report;
  double duration = step.desc.duration;

  step.read_at = report->at;
  if (latest(&builder->sheet->animations) == NULL)
    hitloom_fail(report, "add an animation before its steps");
  if (step.desc.frame == NULL)
    hitloom_fail(report, "a step needs a “frame”");
  if (!step.desc.in_ticks && !(duration >= 0 && duration <= MAX_DURATION))
    hitloom_fail(report, "“ms” must be from 0 to 1,000,000,000; \"ticks\": -1 holds for ever");
  if (step.desc.in_ticks &&
      !(duration >= HITLOOM_FOREVER && duration <= MAX_DURATION && duration == floor(duration)))
    hitloom_fail(report, "“ticks” must be a whole number up to 1,000,000,000, or -1 to hold for "
                         "ever");
  step.desc.frame = hitloom_keep_text(builder, step.desc.frame);
  hitloom_keep_user_data(builder, &step.desc.properties, &step.desc.unknown);
  step.properties = hitloom_keep_properties(builder, step.desc.properties);
  append(builder, &builder->steps, &step, sizeof step);
  return status_of(builder);
}

static void link_animation(Report *report, HitloomAnimation *animation) {
  report->at = animation->read_at;
  report->about = animation->desc.name;
  if (animation->desc.loop_from > 0 && animation->desc.loop_from >= animation->step_count)
    hitloom_fail(report, "“loop_from” is past the last step; steps count from 0");
  for (size_t i = 0; i < animation->step_count; i++) {
    Step *step = &animation->steps[i];

    report->at = step->read_at;
    step->frame = hitloom_sheet_find_frame(animation->sheet, step->desc.frame);
    if (step->frame == NULL)
      hitloom_fail(report, "no frame is named “%.80s”; use a name from “frames”", step->desc.frame);
  }
  hitloom_animation_time_steps(animation);
}

/* Resolves the names that were allowed to come before their things. */
static void link_names(HitloomBuilder *builder) {
  HitloomSheet *sheet = builder->sheet;

  for (size_t i = 0; i < list_count(&builder->named_parts); i++) {
    HitloomPart *part = list_at(&builder->named_parts, i);

    if (!part->added)
      append(builder, &sheet->parts, &part, sizeof(void *));
  }
  for (size_t i = 0; i < list_count(&sheet->frames); i++) {
    const HitloomFrame *frame = list_at(&sheet->frames, i);
    const char *image = frame->desc.image;

    builder->report.at = frame->read_at;
    builder->report.about = frame->desc.name;
    if (image != NULL && hitloom_names_find(&sheet->image_names, image) == NULL)
      hitloom_fail(&builder->report, "the image “%.80s” is not listed; add it to “images”", image);
  }
  for (size_t i = 0; i < list_count(&sheet->animations) && is_sound(builder); i++)
    link_animation(&builder->report, list_at(&sheet->animations, i));
}

HitloomStatus hitloom_builder_finish(HitloomBuilder *builder, HitloomSheet **sheet,
                                     HitloomError *error) {
  if (sheet != NULL)
    *sheet = NULL;
  if (builder == NULL) {
    Report report = {.options = &(HitloomOptions){.struct_size = sizeof(HitloomOptions)}};

    hitloom_fail_memory(&report);
    return hitloom_report_finish(&report, error);
  }
  close_frame(builder);
  close_animation(builder);
  if (is_sound(builder))
    link_names(builder);

  HitloomSheet *built = builder->sheet;
  HitloomStatus status = hitloom_report_finish(&builder->report, error);

  hitloom_arena_clear(&builder->scratch);
  hitloom_buffer_clear(&builder->json);
  hitloom_buffer_clear(&builder->boxes);
  hitloom_buffer_clear(&builder->steps);
  hitloom_buffer_clear(&builder->named_parts);
  hitloom_release(&built->options, builder);
  if (status == HITLOOM_OK && sheet != NULL)
    *sheet = built;
  else
    hitloom_sheet_free(built);
  return status;
}
