/* read-animation.c: reading an animation and its steps. */
#include "read.h"

#include <string.h>

typedef struct {
  HitloomStepDesc desc;
  size_t read_at;
} HeldStep;

static void read_step(Reader *reader) {
  static const char *const keys[] = {"frame", "ms", "ticks", "properties", NULL};
  enum {
    FRAME,
    MS,
    TICKS,
    PROPERTIES
  };
  Fields fields = hitloom_fields_open(&reader->scanner, "steps", keys);
  HeldStep step = {.desc.struct_size = sizeof step.desc, .read_at = fields.start};

  for (int key; (key = hitloom_fields_next(&fields)) >= 0;) {
    if (key == FRAME)
      step.desc.frame = hitloom_field_text(&fields);
    else if (key == PROPERTIES)
      step.desc.properties = hitloom_field_object(&fields);
    else
      step.desc.duration = hitloom_field_number(&fields);
  }
  step.desc.in_ticks = fields_given(&fields, TICKS);
  step.desc.unknown = hitloom_fields_close(&fields);
  if (fields_given(&fields, MS) == step.desc.in_ticks)
    hitloom_fail(reader->report, "a step needs either “ms” or “ticks”");
  reader_hold(reader, &step, sizeof step);
}

/* `loop_from` may give a frame's name, meaning the first step that shows it. */
static size_t find_step(Report *report, const HeldStep *steps, size_t count, const char *frame) {
  for (size_t i = 0; i < count; i++)
    if (steps[i].desc.frame != NULL && strcmp(steps[i].desc.frame, frame) == 0)
      return i;
  hitloom_fail(report, "“loop_from” names “%.80s”, which no step shows", frame);
  return 0;
}

void hitloom_read_animation(Reader *reader) {
  static const char *const keys[] = {"name", "loop", "loop_from", "properties", "steps", NULL};
  enum {
    NAME,
    LOOP,
    LOOP_FROM,
    PROPERTIES,
    STEPS
  };
  Fields fields = hitloom_fields_open(&reader->scanner, "animations", keys);
  HitloomAnimationDesc desc = {.struct_size = sizeof desc, .loop = true};
  const char *loop_frame = NULL;

  for (int key; (key = hitloom_fields_next(&fields)) >= 0;) {
    if (key == NAME)
      desc.name = hitloom_field_text(&fields);
    else if (key == LOOP)
      desc.loop = hitloom_field_boolean(&fields);
    else if (key == LOOP_FROM && hitloom_json_peek(&reader->scanner) == SCAN_STRING)
      loop_frame = hitloom_field_text(&fields);
    else if (key == LOOP_FROM)
      desc.loop_from = (size_t)hitloom_field_whole(&fields, 0, INT32_MAX);
    else if (key == PROPERTIES)
      desc.properties = hitloom_field_object(&fields);
    else
      for (hitloom_field_list(&fields); hitloom_json_next_item(&reader->scanner);)
        read_step(reader);
  }
  desc.unknown = hitloom_fields_close(&fields);

  const HeldStep *steps = (const void *)reader->held.bytes;
  size_t count = reader->held.length / sizeof *steps;

  if (loop_frame != NULL)
    desc.loop_from = find_step(reader->report, steps, count, loop_frame);
  hitloom_builder_add_animation(reader->builder, &desc);
  for (size_t i = 0; i < count; i++) {
    reader->report->at = steps[i].read_at;
    hitloom_builder_add_step(reader->builder, &steps[i].desc);
  }
}
