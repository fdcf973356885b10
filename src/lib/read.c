/* read.c: reading the top level of a hitbox file, with its images, parts and rules. */
#include "read.h"

#include "json-file.h"
#include "utf8.h"

#include <math.h>
#include <string.h>

static uint32_t read_color(Fields *fields) {
  const char *text = hitloom_field_text(fields);
  const char *digits = text != NULL ? text + (*text == '#') : "";
  uint32_t color = 0;
  int count = 0;

  for (; count < 6 && ascii_hex_value(digits[count]) >= 0; count++)
    color = color << 4 | (uint32_t)ascii_hex_value(digits[count]);
  if (count != 6 || digits[count] != '\0')
    hitloom_fail(fields->scanner->report, "“%s” needs six hexadecimal digits, such as \"ff00ff\"",
                 fields->key);
  return color;
}

static const char *read_kind(Fields *fields) {
  const char *kind = hitloom_field_text(fields);

  for (const char *at = kind; at != NULL && *at != '\0'; at++) {
    const char *after = utf8_skip_spaces(at);

    if (after > at && (at == kind || *after == '\0')) {
      hitloom_warn(fields->scanner->report, HITLOOM_WARNING_SPELLING,
                   "the kind “%.80s” has a space at one end, which makes it another kind", kind);
      break;
    }
    if (after > at)
      at = after;
  }
  return kind;
}

static void read_image(Reader *reader) {
  static const char *const keys[] = {"file", "color_key", "properties", NULL};
  enum {
    FILE_NAME,
    COLOR_KEY,
    PROPERTIES
  };
  Fields fields = hitloom_fields_open(&reader->scanner, "images", keys);
  HitloomImageDesc desc = {.struct_size = sizeof desc};

  for (int key; (key = hitloom_fields_next(&fields)) >= 0;) {
    if (key == FILE_NAME)
      desc.file = hitloom_field_path(&fields);
    else if (key == COLOR_KEY)
      desc.color_key = read_color(&fields);
    else
      desc.properties = hitloom_field_object(&fields);
  }
  desc.has_color_key = fields_given(&fields, COLOR_KEY);
  desc.unknown = hitloom_fields_close(&fields);
  hitloom_builder_add_image(reader->builder, &desc);
}

static void read_part(Reader *reader) {
  static const char *const keys[] = {"name", "kind", "priority", "color", "properties", NULL};
  enum {
    NAME,
    KIND,
    PRIORITY,
    COLOR,
    PROPERTIES
  };
  Fields fields = hitloom_fields_open(&reader->scanner, "parts", keys);
  HitloomPartDesc desc = {.struct_size = sizeof desc};

  for (int key; (key = hitloom_fields_next(&fields)) >= 0;) {
    if (key == NAME)
      desc.name = hitloom_field_text(&fields);
    else if (key == KIND)
      desc.kind = read_kind(&fields);
    else if (key == PRIORITY)
      desc.priority = hitloom_field_whole(&fields, INT32_MIN, INT32_MAX);
    else if (key == COLOR)
      desc.color = read_color(&fields);
    else
      desc.properties = hitloom_field_object(&fields);
  }
  desc.has_color = fields_given(&fields, COLOR);
  desc.unknown = hitloom_fields_close(&fields);
  hitloom_builder_add_part(reader->builder, &desc);
}

static void read_kind_pair(Reader *reader, Fields *fields) {
  JsonScanner *scanner = &reader->scanner;
  const char *kinds[2] = {NULL, NULL};
  size_t count = 0;
  bool is_list = hitloom_json_peek(scanner) == SCAN_LIST;
  size_t start = scanner->at;

  if (is_list)
    for (hitloom_json_open(scanner); hitloom_json_next_item(scanner); count++)
      kinds[count > 0] = read_kind(fields);
  reader->report->at = start;
  if (count != 2 || kinds[0] == NULL || kinds[1] == NULL || !*kinds[0] || !*kinds[1])
    hitloom_fail(reader->report, "each of “pairs” needs two kinds, as in [[\"hit\", \"hurt\"]]");
  reader_hold(reader, &(HitloomKindPair){kinds[0], kinds[1]}, sizeof(HitloomKindPair));
}

static void read_pairs(Reader *reader, Fields *fields, HitloomRules *rules) {
  reader->held.length = 0;
  for (hitloom_field_list(fields); hitloom_json_next_item(&reader->scanner);)
    read_kind_pair(reader, fields);

  HitloomKindPair *pairs = hitloom_arena_allocate(reader->scanner.scratch, reader->held.length);

  if (pairs == NULL)
    hitloom_fail_memory(reader->report);
  else if (reader->held.length > 0)
    memcpy(pairs, reader->held.bytes, reader->held.length);
  rules->pairs = pairs;
  rules->pair_count = reader->held.length / sizeof *pairs;
}

static HitloomTest read_test(Fields *fields) {
  HitloomTest test = HITLOOM_TEST_SHAPES;
  const char *name = hitloom_field_text(fields);

  if (name != NULL && !hitloom_test_from_name(name, &test))
    hitloom_fail(fields->scanner->report,
                 "there is no test “%.80s”; use shapes, bounds, pixels, shapes-then-pixels, "
                 "pixels-in-shapes or leading-edge",
                 name);
  return test;
}

static void read_rules(Reader *reader, HitloomRules *rules) {
  static const char *const keys[] = {"test", "tile_test", "touching", "pairs", NULL};
  static const char *const tile_tests[] = {"shapes", "bounds", NULL};
  enum {
    TEST,
    TILE_TEST,
    TOUCHING,
    PAIRS
  };
  Fields fields = hitloom_fields_open(&reader->scanner, "rules", keys);

  for (int key; (key = hitloom_fields_next(&fields)) >= 0;) {
    if (key == TEST)
      rules->test = read_test(&fields);
    else if (key == TILE_TEST)
      rules->tile_test = hitloom_field_word(&fields, tile_tests, "\"shapes\", \"bounds\"");
    else if (key == TOUCHING)
      rules->touching = hitloom_field_boolean(&fields);
    else
      read_pairs(reader, &fields, rules);
  }
  rules->unknown = hitloom_fields_close(&fields);
}

static void read_version(Fields *fields) {
  double version = hitloom_field_number(fields);

  if (version > HITLOOM_FORMAT_VERSION)
    hitloom_fail_as(fields->scanner->report, HITLOOM_ERROR_TOO_NEW,
                    "this file has format version %ld, and this Hitloom reads up to %d; use a "
                    "newer Hitloom",
                    (long)fmin(ceil(version), 1e9), HITLOOM_FORMAT_VERSION);
  else if (version != HITLOOM_FORMAT_VERSION)
    hitloom_fail(fields->scanner->report, "“hitloom” must be the format version, 1");
}

/* Version 1 has no optional features, so each one listed is from the future. */
static void read_requirements(Fields *fields) {
  for (hitloom_field_list(fields); hitloom_json_next_item(fields->scanner);) {
    const char *feature = hitloom_field_text(fields);

    if (feature != NULL)
      hitloom_fail_as(fields->scanner->report, HITLOOM_ERROR_TOO_NEW,
                      "this file requires the feature “%.80s”; use a newer Hitloom", feature);
  }
}

/* Items get a scratch of their own, emptied after each, so that memory stays flat. */
static void read_items(Reader *reader, Fields *fields, void (*read_item)(Reader *reader)) {
  Arena *outer = reader->scanner.scratch;
  Arena scratch = {.options = outer->options};

  reader->scanner.scratch = &scratch;
  for (hitloom_field_list(fields); hitloom_json_next_item(&reader->scanner);) {
    reader->held.length = 0;
    read_item(reader);
    hitloom_arena_reset(&scratch);
  }
  reader->scanner.scratch = outer;
  hitloom_arena_clear(&scratch);
}

static const char *const TOP_KEYS[] = {"hitloom",   "requires",   "images", "source",     "alpha",
                                       "tick_rate", "masks",      "rules",  "properties", "parts",
                                       "frames",    "animations", NULL};

enum {
  TOP_VERSION,
  TOP_REQUIRES,
  TOP_IMAGES,
  TOP_SOURCE,
  TOP_ALPHA,
  TOP_TICK_RATE,
  TOP_MASKS,
  TOP_RULES,
  TOP_PROPERTIES,
  TOP_PARTS,
  TOP_FRAMES,
  TOP_ANIMATIONS
};

static void read_setting(Fields *fields, int key, HitloomSheetDesc *desc) {
  if (key == TOP_VERSION) {
    read_version(fields);
  } else if (key == TOP_REQUIRES) {
    read_requirements(fields);
  } else if (key == TOP_SOURCE) {
    desc->source = hitloom_field_json(fields);
  } else if (key == TOP_ALPHA) {
    desc->alpha = hitloom_field_whole(fields, 1, 255);
  } else if (key == TOP_TICK_RATE) {
    desc->tick_rate = hitloom_field_number(fields);
    hitloom_check_tick_rate(fields->scanner->report, desc->tick_rate);
  } else if (key == TOP_MASKS) {
    desc->masks = hitloom_field_boolean(fields);
  } else {
    desc->properties = hitloom_field_object(fields);
  }
}

static void fail_foreign(Report *report) {
  hitloom_fail(report, "this is not a hitbox file, which begins with {\"hitloom\": 1");
}

static void read_sheet(Reader *reader) {
  HitloomSheetDesc desc = {.struct_size = sizeof desc};
  HitloomRules rules = {.struct_size = sizeof rules};

  if (hitloom_json_peek(&reader->scanner) != SCAN_OBJECT)
    fail_foreign(reader->report);

  Fields fields = hitloom_fields_open(&reader->scanner, "", TOP_KEYS);

  for (int key; (key = hitloom_fields_next(&fields)) >= 0;) {
    if (key == TOP_IMAGES)
      read_items(reader, &fields, read_image);
    else if (key == TOP_PARTS)
      read_items(reader, &fields, read_part);
    else if (key == TOP_FRAMES)
      read_items(reader, &fields, hitloom_read_frame);
    else if (key == TOP_ANIMATIONS)
      read_items(reader, &fields, hitloom_read_animation);
    else if (key == TOP_RULES)
      read_rules(reader, &rules);
    else
      read_setting(&fields, key, &desc);
  }
  hitloom_json_end(&reader->scanner);
  desc.unknown = hitloom_fields_close(&fields);
  desc.rules = fields_given(&fields, TOP_RULES) ? &rules : NULL;
  if (!fields_given(&fields, TOP_VERSION))
    fail_foreign(reader->report);
  if (!fields_given(&fields, TOP_FRAMES))
    hitloom_fail(reader->report, "the file has no “frames”; add that list");
  hitloom_builder_describe(reader->builder, &desc);
}

/* Starts the text again, and stops at the value of a key of the top level. */
static bool seek_top_key(const Reader *reader, JsonScanner *scanner, Report *report,
                         const char *wanted) {
  *report = (Report){.options = reader->report->options, .text = reader->report->text};
  *scanner = (JsonScanner){.text = report->text,
                           .length = reader->scanner.length,
                           .report = report,
                           .scratch = reader->scanner.scratch};
  if (hitloom_json_peek(scanner) != SCAN_OBJECT || !hitloom_json_open(scanner))
    return false;

  size_t start = report->at;

  for (const char *key; (key = hitloom_json_next_key(scanner)) != NULL;) {
    if (strcmp(key, wanted) == 0)
      return true;
    hitloom_json_copy_value(scanner, NULL);
  }
  report->at = start;
  return false;
}

static void name_foreign_file(Reader *reader) {
  Report report;
  JsonScanner scanner;

  if (seek_top_key(reader, &scanner, &report, "hitloom_scene"))
    hitloom_fail(&report, "this is a scene, not a hitbox file; “hitloom test” runs it");
  else if (seek_top_key(reader, &scanner, &report, "hitloom_trace"))
    hitloom_fail(&report, "this is a trace, not a hitbox file; “hitloom trace” replays it");
  else
    fail_foreign(&report);
  reader->report->error = report.error;
}

/* What we refuse may only mean that the file is newer, or not ours at all, and the keys that tell
 * can come last. So look at those alone, and prefer what they say. */
static void look_for_root_cause(Reader *reader) {
  Report report;
  JsonScanner scanner;
  Fields fields = {.scanner = &scanner, .key = TOP_KEYS[TOP_VERSION]};

  if (seek_top_key(reader, &scanner, &report, fields.key))
    read_version(&fields);
  else if (!hitloom_failed(&report))
    name_foreign_file(reader);
  fields.key = TOP_KEYS[TOP_REQUIRES];
  if (!hitloom_failed(&report) && seek_top_key(reader, &scanner, &report, fields.key))
    read_requirements(&fields);
  if (report.error.status == HITLOOM_ERROR_TOO_NEW)
    reader->report->error = report.error;
}

static void read_text(HitloomBuilder *builder, const char *text, size_t length) {
  Report *report = &builder->report;
  Reader reader = {builder, report, .held = {.options = report->options}};

  reader.scanner = hitloom_json_begin_file(text, length, report, &builder->scratch);
  read_sheet(&reader);
  if (report->error.status == HITLOOM_ERROR_INVALID ||
      report->error.status == HITLOOM_ERROR_LIMIT ||
      (report->error.status == HITLOOM_ERROR_SYNTAX && reader.scanner.at > 0 &&
       reader.scanner.depth == 0))
    look_for_root_cause(&reader);
  hitloom_json_blame_conflict(&reader.scanner);
  if (reader.scanner.has_comments && !hitloom_failed(report)) {
    report->at = reader.scanner.first_comment;
    hitloom_warn(report, HITLOOM_WARNING_COMMENTS,
                 "saving drops comments; to keep a note, put it in “properties” or in a key that "
                 "begins with “x-”");
  }
  hitloom_buffer_clear(&reader.held);
}

bool hitloom_check_file_size(Report *report, size_t length) {
  return length <= HITLOOM_MAX_FILE_BYTES ||
         hitloom_fail_as(report, HITLOOM_ERROR_LIMIT, "the file is larger than the limit of 64 MB");
}

HitloomStatus hitloom_sheet_load(const void *text, size_t length, const HitloomOptions *options,
                                 HitloomSheet **sheet, HitloomError *error) {
  HitloomBuilder *builder = hitloom_builder_new(options);

  if (builder != NULL && (sheet == NULL || (text == NULL && length > 0)))
    hitloom_fail_argument(&builder->report);
  else if (builder != NULL && hitloom_check_file_size(&builder->report, length))
    read_text(builder, text != NULL ? text : "", length);
  return hitloom_builder_finish(builder, sheet, error);
}
