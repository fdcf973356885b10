/* Compares a loaded roster with jansson's tree of the same text. */
#include "roster.h"

#include "base/base-text.h"

static gboolean same_text(const json_t *object, const char *key, const char *ours) {
  return g_strcmp0(json_string_value(json_object_get(object, key)), ours) == 0;
}

static gboolean same_numbers(const json_t *object, const char *key, const double *ours,
                             size_t count) {
  const json_t *list = json_object_get(object, key);
  gboolean same = json_array_size(list) == count;

  for (size_t i = 0; same && i < count; i++)
    same = json_number_value(json_array_get(list, i)) == ours[i];
  return same;
}

static gboolean same_area(const json_t *object, const char *key, HitloomArea area) {
  return same_numbers(object, key, (double[]){area.x, area.y, area.w, area.h}, 4);
}

static gboolean same_shape(const json_t *object, const HitloomShape *shape) {
  const char *key = hitloom_shape_type_name(shape->type);
  const void *numbers = &shape->rect; /* every shape is doubles, in the order of the file */
  size_t count = shape->type == HITLOOM_RECT ? 4 : shape->type == HITLOOM_CIRCLE ? 3 : 5;

  if (shape->type == HITLOOM_POLYGON) {
    numbers = shape->polygon.corners;
    count = 2 * shape->polygon.count;
  }
  return same_numbers(object, key, numbers, count);
}

static gboolean same_box(const json_t *object, const HitloomBox *box) {
  const json_t *properties = json_object_get(object, "properties");

  return same_text(object, "part", hitloom_box_desc(box)->part) &&
         same_shape(object, &hitloom_box_desc(box)->shape) &&
         same_text(properties, "guard", hitloom_box_property(box, "guard").text) &&
         json_number_value(json_object_get(properties, "damage")) ==
             hitloom_box_property(box, "damage").number;
}

static gboolean same_frame(const json_t *object, const HitloomFrame *frame) {
  const HitloomFrameDesc *desc = hitloom_frame_desc(frame);
  const json_t *boxes = json_object_get(object, "shapes");
  gboolean same =
      same_text(object, "name", desc->name) && same_text(object, "image", desc->image) &&
      same_text(object, "fingerprint", desc->fingerprint) &&
      same_area(object, "region", desc->cut.region) && same_area(object, "bounds", desc->bounds) &&
      same_numbers(object, "origin", (double[]){desc->origin.x, desc->origin.y}, 2) &&
      json_array_size(boxes) == hitloom_frame_box_count(frame);

  for (size_t i = 0; same && i < json_array_size(boxes); i++)
    same = same_box(json_array_get(boxes, i), hitloom_frame_box(frame, i));
  return same;
}

static gboolean same_animation(const json_t *object, const HitloomAnimation *animation) {
  const json_t *steps = json_object_get(object, "steps");
  gboolean same = same_text(object, "name", hitloom_animation_desc(animation)->name) &&
                  json_array_size(steps) == hitloom_animation_step_count(animation);

  for (size_t i = 0; same && i < json_array_size(steps); i++) {
    const json_t *theirs = json_array_get(steps, i);
    const HitloomStepDesc *ours = hitloom_animation_step(animation, i);

    same = same_text(theirs, "frame", ours->frame) &&
           json_number_value(json_object_get(theirs, "ticks")) == ours->duration;
  }
  return same;
}

gboolean roster_agrees(const HitloomSheet *sheet, const json_t *root, GError **error) {
  const json_t *frames = json_object_get(root, "frames");
  const json_t *animations = json_object_get(root, "animations");

  if (sheet == NULL || root == NULL)
    return base_fail(error, "%s cannot read the file", sheet == NULL ? "Hitloom" : "jansson");
  if (json_array_size(frames) != hitloom_sheet_frame_count(sheet) ||
      json_array_size(animations) != hitloom_sheet_animation_count(sheet))
    return base_fail(error, "jansson counts other frames or animations");
  for (size_t i = 0; i < json_array_size(frames); i++)
    if (!same_frame(json_array_get(frames, i), hitloom_sheet_frame(sheet, i)))
      return base_fail(error, "frame %zu differs from jansson's", i);
  for (size_t i = 0; i < json_array_size(animations); i++)
    if (!same_animation(json_array_get(animations, i), hitloom_sheet_animation(sheet, i)))
      return base_fail(error, "animation %zu differs from jansson's", i);
  return TRUE;
}
