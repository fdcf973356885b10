/* write.c: the canonical text of a sheet. Each shape, step, part and image has a line of its
 * own, so that a small edit is a small diff. */
#include "json-text.h"
#include "mask.h"
#include "rules.h"
#include "sheet.h"

#include <stdio.h>
#include <string.h>

static void put(Buffer *out, const char *text) {
  hitloom_buffer_add_text(out, text);
}

/* Begins a member of an object that is written on one line. */
static void put_key(Buffer *out, const char *key) {
  put(out, out->length > 0 && out->bytes[out->length - 1] == '{' ? "\"" : ", \"");
  put(out, key);
  put(out, "\": ");
}

/* Begins a top-level member after the first. */
static void put_top_key(Buffer *out, const char *key) {
  put(out, ",\n  \"");
  put(out, key);
  put(out, "\": ");
}

static void put_text(Buffer *out, const char *key, const char *text) {
  if (text != NULL) {
    put_key(out, key);
    hitloom_json_write_string(out, text);
  }
}

static void put_number(Buffer *out, const char *key, double number) {
  put_key(out, key);
  hitloom_json_write_number(out, number);
}

static void put_boolean(Buffer *out, const char *key, bool value) {
  put_key(out, key);
  put(out, value ? "true" : "false");
}

static void put_numbers(Buffer *out, const char *key, const double *numbers, size_t count) {
  put_key(out, key);
  for (size_t i = 0; i < count; i++) {
    put(out, i == 0 ? "[" : ", ");
    hitloom_json_write_number(out, numbers[i]);
  }
  put(out, "]");
}

static void put_area(Buffer *out, const char *key, HitloomArea area) {
  put_numbers(out, key, (double[]){area.x, area.y, area.w, area.h}, 4);
}

static void put_user_data(Buffer *out, const char *properties, const char *unknown) {
  if (properties != NULL) {
    put_key(out, "properties");
    put(out, properties);
  }
  if (unknown != NULL) {
    put(out, ", ");
    hitloom_buffer_add(out, unknown + 1, strlen(unknown) - 2);
  }
}

/* Opens item `index` of a list on its own line. `indent` is that of the list's key. */
static void begin_item(Buffer *out, size_t index, const char *indent) {
  put(out, index == 0 ? "[\n  " : ",\n  ");
  put(out, indent);
  put(out, "{");
}

static void end_list(Buffer *out, size_t count, const char *indent) {
  put(out, count > 0 ? "\n" : "[");
  put(out, count > 0 ? indent : "");
  put(out, "]");
}

static void write_shape(Buffer *out, const HitloomShape *shape) {
  const char *key = hitloom_shape_type_name(shape->type);
  double corners[2 * HITLOOM_MAX_CORNERS];

  if (shape->type == HITLOOM_RECT) {
    HitloomRect rect = shape->rect;

    put_numbers(out, key, (double[]){rect.x, rect.y, rect.w, rect.h}, 4);
  } else if (shape->type == HITLOOM_CIRCLE) {
    HitloomCircle circle = shape->circle;

    put_numbers(out, key, (double[]){circle.center.x, circle.center.y, circle.radius}, 3);
  } else if (shape->type == HITLOOM_CAPSULE) {
    HitloomVec2 a = shape->capsule.a;
    HitloomVec2 b = shape->capsule.b;

    put_numbers(out, key, (double[]){a.x, a.y, b.x, b.y, shape->capsule.radius}, 5);
  } else if (shape->type == HITLOOM_POLYGON) {
    for (size_t i = 0; i < shape->polygon.count; i++) {
      corners[2 * i] = shape->polygon.corners[i].x;
      corners[2 * i + 1] = shape->polygon.corners[i].y;
    }
    put_numbers(out, key, corners, 2 * shape->polygon.count);
  } else {
    put_numbers(out, key, (double[]){shape->point.x, shape->point.y}, 2);
  }
}

static void write_cut(Buffer *out, const HitloomCut *cut) {
  static const char *const rotations[] = {NULL, "cw", "ccw"};
  static const char *const flips[] = {NULL, "x", "y", "xy"};

  if (cut->region.w > 0)
    put_area(out, "region", cut->region);
  put_text(out, "rotated", rotations[cut->rotated]);
  if (cut->width > 0)
    put_numbers(out, "size", (double[]){cut->width, cut->height}, 2);
  if (cut->offset_x != 0 || cut->offset_y != 0)
    put_numbers(out, "offset", (double[]){cut->offset_x, cut->offset_y}, 2);
  put_text(out, "art_flip", flips[cut->art_flip]);
}

static void write_frame(Buffer *out, const void *item) {
  const HitloomFrame *frame = item;
  const HitloomFrameDesc *desc = &frame->desc;
  const HitloomSheetDesc *sheet = &frame->sheet->desc;

  put_text(out, "name", desc->name);
  put_text(out, "image", desc->image);
  put_text(out, "sprite", desc->sprite);
  write_cut(out, &desc->cut);
  put_numbers(out, "origin", (double[]){desc->origin.x, desc->origin.y}, 2);
  if (desc->has_bounds)
    put_area(out, "bounds", desc->bounds);
  put_text(out, "fingerprint", desc->fingerprint);
  if (desc->mask != NULL &&
      (sheet->masks || (sheet->rules != NULL && test_needs_masks(sheet->rules->test)))) {
    put_key(out, "mask");
    put(out, "\"");
    hitloom_mask_encode(desc->mask, out);
    put(out, "\"");
  }
  put_user_data(out, desc->properties, desc->unknown);
  put_key(out, "shapes");
  for (size_t i = 0; i < frame->box_count; i++) {
    const HitloomBoxDesc *box = &frame->boxes[i].desc;

    begin_item(out, i, "    ");
    put_text(out, "part", box->part);
    write_shape(out, &box->shape);
    put_user_data(out, box->properties, box->unknown);
    put(out, "}");
  }
  end_list(out, frame->box_count, "    ");
}

static void write_animation(Buffer *out, const void *item) {
  const HitloomAnimation *animation = item;

  put_text(out, "name", animation->desc.name);
  put_boolean(out, "loop", animation->desc.loop);
  if (animation->desc.loop_from > 0)
    put_number(out, "loop_from", (double)animation->desc.loop_from);
  put_user_data(out, animation->desc.properties, animation->desc.unknown);
  put_key(out, "steps");
  for (size_t i = 0; i < animation->step_count; i++) {
    const HitloomStepDesc *step = &animation->steps[i].desc;

    begin_item(out, i, "    ");
    put_text(out, "frame", step->frame);
    put_number(out, step->in_ticks ? "ticks" : "ms", step->duration);
    put_user_data(out, step->properties, step->unknown);
    put(out, "}");
  }
  end_list(out, animation->step_count, "    ");
}

static void put_color(Buffer *out, const char *key, uint32_t color) {
  char digits[16];

  snprintf(digits, sizeof digits, "%06lx", (unsigned long)color);
  put_text(out, key, digits);
}

static void write_image(Buffer *out, const void *item) {
  const HitloomImageDesc *image = item;

  put_text(out, "file", image->file);
  if (image->has_color_key)
    put_color(out, "color_key", image->color_key);
  put_user_data(out, image->properties, image->unknown);
}

static void write_list(Buffer *out, const char *key, const List *list,
                       void (*write_item)(Buffer *out, const void *item)) {
  put_top_key(out, key);
  for (size_t i = 0; i < list_count(list); i++) {
    begin_item(out, i, "  ");
    write_item(out, list_at(list, i));
    put(out, "}");
  }
  end_list(out, list_count(list), "  ");
}

static void write_parts(Buffer *out, const List *parts) {
  size_t listed = 0;

  for (size_t i = 0; i < list_count(parts); i++) {
    const HitloomPartDesc *part = hitloom_part_desc(list_at(parts, i));

    if (part->unlisted)
      continue;
    if (listed == 0)
      put_top_key(out, "parts");
    begin_item(out, listed++, "  ");
    put_text(out, "name", part->name);
    put_text(out, "kind", part->kind);
    if (part->priority != 0)
      put_number(out, "priority", part->priority);
    if (part->has_color)
      put_color(out, "color", part->color);
    put_user_data(out, part->properties, part->unknown);
    put(out, "}");
  }
  if (listed > 0)
    end_list(out, listed, "  ");
}

static void write_rules(Buffer *out, const HitloomRules *rules) {
  put_top_key(out, "rules");
  put(out, "{");
  put_text(out, "test", hitloom_test_name(rules->test));
  if (rules->tile_test != HITLOOM_TEST_SHAPES)
    put_text(out, "tile_test", hitloom_test_name(rules->tile_test));
  put_boolean(out, "touching", rules->touching);
  if (rules->pairs != NULL) {
    put_key(out, "pairs");
    put(out, "[");
    for (size_t i = 0; i < rules->pair_count; i++) {
      put(out, i == 0 ? "[" : ", [");
      hitloom_json_write_string(out, rules->pairs[i].a);
      put(out, ", ");
      hitloom_json_write_string(out, rules->pairs[i].b);
      put(out, "]");
    }
    put(out, "]");
  }
  put_user_data(out, NULL, rules->unknown);
  put(out, "}");
}

static void write_top_json(Buffer *out, const char *key, const char *json) {
  if (json != NULL) {
    put_top_key(out, key);
    put(out, json);
  }
}

/* A list of objects gets a line for each, as the lists that the library knows do. */
static void write_top_value(Buffer *out, JsonScanner *scanner) {
  size_t count = 0;

  if (hitloom_json_peek(scanner) != SCAN_LIST || scanner->text[scanner->at + 1] != '{') {
    hitloom_json_copy_value(scanner, out);
    return;
  }
  for (hitloom_json_open(scanner); hitloom_json_next_item(scanner); count++) {
    put(out, count == 0 ? "[\n    " : ",\n    ");
    hitloom_json_copy_value(scanner, out);
  }
  end_list(out, count, "  ");
}

/* `json` is in canonical spacing. With no `key` it is an object, whose members go at the top. */
static void write_top_carried(Buffer *out, const char *key, const char *json, Report *report) {
  if (json == NULL)
    return;

  Arena scratch = {.options = out->options};
  JsonScanner scanner = {
      .text = json, .length = strlen(json), .report = report, .scratch = &scratch};

  if (key != NULL) {
    put_top_key(out, key);
    write_top_value(out, &scanner);
  } else {
    hitloom_json_open(&scanner);
    while ((key = hitloom_json_next_key(&scanner)) != NULL) {
      put(out, ",\n  ");
      hitloom_json_write_string(out, key);
      put(out, ": ");
      write_top_value(out, &scanner);
    }
  }
  hitloom_arena_clear(&scratch);
}

static void write_sheet(Buffer *out, const HitloomSheet *sheet, Report *report) {
  const HitloomSheetDesc *desc = &sheet->desc;

  put(out, "{\n  \"hitloom\": ");
  hitloom_json_write_number(out, HITLOOM_FORMAT_VERSION);
  if (list_count(&sheet->images) > 0)
    write_list(out, "images", &sheet->images, write_image);
  write_top_carried(out, "source", desc->source, report);
  put_top_key(out, "alpha");
  hitloom_json_write_number(out, desc->alpha);
  if (desc->tick_rate != DEFAULT_TICK_RATE) {
    put_top_key(out, "tick_rate");
    hitloom_json_write_number(out, desc->tick_rate);
  }
  write_top_json(out, "masks", desc->masks ? "true" : NULL);
  if (desc->rules != NULL)
    write_rules(out, desc->rules);
  write_top_json(out, "properties", desc->properties);
  write_top_carried(out, NULL, desc->unknown, report);
  write_parts(out, &sheet->parts);
  write_list(out, "frames", &sheet->frames, write_frame);
  if (list_count(&sheet->animations) > 0)
    write_list(out, "animations", &sheet->animations, write_animation);
  put(out, "\n}\n");
}

/* The builder cannot see every fault: the text's size, the nesting of a caller's JSON once in
 * place, or an "unknown" key that is known. Reading the text back sees them all. */
static void check_readable(const Buffer *text, Report *report) {
  HitloomOptions quiet = *report->options;
  HitloomSheet *again = NULL;

  quiet.warn = NULL;
  hitloom_sheet_load(text->bytes, text->length, &quiet, &again, &report->error);
  hitloom_sheet_free(again);
}

HitloomStatus hitloom_sheet_write(const HitloomSheet *sheet, HitloomWriteFunc write, void *user,
                                  HitloomError *error) {
  HitloomOptions defaults = {.struct_size = sizeof defaults};
  Report report = {.options = sheet != NULL ? &sheet->options : &defaults};
  Buffer text = {.options = report.options};

  if (sheet == NULL || write == NULL) {
    hitloom_fail_argument(&report);
    return hitloom_report_finish(&report, error);
  }
  write_sheet(&text, sheet, &report);
  if (text.failed)
    hitloom_fail_memory(&report);
  if (!hitloom_failed(&report))
    check_readable(&text, &report);
  if (!hitloom_failed(&report) && !write(user, text.bytes, text.length))
    hitloom_fail_as(&report, HITLOOM_ERROR_IO, "the text could not be written");
  hitloom_buffer_clear(&text);
  return hitloom_report_finish(&report, error);
}
