/* read-frame.c: reading a frame and its shapes. */
#include "read.h"

#include "mask.h"
#include "utf8.h"

#include <stdio.h>

enum {
  MAX_COMPARED_PARTS = 256 /* keeps a file of many parts quick to read */
};

typedef struct {
  HitloomBoxDesc desc;
  size_t read_at;
} HeldBox;

static HitloomPolygon read_polygon(Fields *fields) {
  double numbers[2 * HITLOOM_MAX_CORNERS];
  size_t count = hitloom_field_numbers(fields, numbers, sizeof numbers / sizeof *numbers);
  size_t stored = count / 2 < HITLOOM_MAX_CORNERS ? count / 2 : HITLOOM_MAX_CORNERS;
  HitloomVec2 *corners = hitloom_arena_allocate(fields->scanner->scratch, stored * sizeof *corners);

  if (count % 2 != 0)
    hitloom_fail(fields->scanner->report, "“polygon” needs an x and a y for each corner");
  if (corners == NULL)
    hitloom_fail_memory(fields->scanner->report);
  for (size_t i = 0; corners != NULL && i < stored; i++)
    corners[i] = (HitloomVec2){numbers[2 * i], numbers[2 * i + 1]};
  /* The builder refuses too high a count before it looks at the corners. */
  return (HitloomPolygon){corners, count / 2};
}

static HitloomShape read_shape(Fields *fields, HitloomShapeType type) {
  HitloomShape shape = {.type = type};
  double n[5];

  if (type == HITLOOM_RECT) {
    hitloom_field_tuple(fields, n, 4, "[x, y, w, h]");
    shape.rect = (HitloomRect){n[0], n[1], n[2], n[3]};
  } else if (type == HITLOOM_CIRCLE) {
    hitloom_field_tuple(fields, n, 3, "[cx, cy, r]");
    shape.circle = (HitloomCircle){{n[0], n[1]}, n[2]};
  } else if (type == HITLOOM_CAPSULE) {
    hitloom_field_tuple(fields, n, 5, "[x1, y1, x2, y2, r]");
    shape.capsule = (HitloomCapsule){{n[0], n[1]}, {n[2], n[3]}, n[4]};
  } else if (type == HITLOOM_POLYGON) {
    shape.polygon = read_polygon(fields);
  } else {
    hitloom_field_tuple(fields, n, 2, "[x, y]");
    shape.point = (HitloomVec2){n[0], n[1]};
  }
  return shape;
}

static void read_box(Reader *reader) {
  /* The shapes come first, in the order of HitloomShapeType. */
  static const char *const keys[] = {"rect",  "circle", "capsule",    "polygon",
                                     "point", "part",   "properties", NULL};
  enum {
    PART = HITLOOM_POINT + 1,
    PROPERTIES
  };
  Fields fields = hitloom_fields_open(&reader->scanner, "shapes", keys);
  HeldBox box = {.desc.struct_size = sizeof box.desc, .read_at = fields.start};
  int shapes = 0;

  for (int key; (key = hitloom_fields_next(&fields)) >= 0;) {
    if (key == PART) {
      box.desc.part = hitloom_field_text(&fields);
    } else if (key == PROPERTIES) {
      box.desc.properties = hitloom_field_object(&fields);
    } else {
      box.desc.shape = read_shape(&fields, key);
      shapes++;
    }
  }
  box.desc.unknown = hitloom_fields_close(&fields);
  if (shapes != 1)
    hitloom_fail(reader->report,
                 "a shape needs exactly one of “rect”, “circle”, “capsule”, “polygon” and “point”");
  reader_hold(reader, &box, sizeof box);
  hitloom_check_box_count(reader->report, reader->held.length / sizeof box);
}

static HitloomArea read_area(Fields *fields) {
  int32_t n[4];

  hitloom_field_whole_tuple(fields, n, 4, "[x, y, w, h]");
  return (HitloomArea){n[0], n[1], n[2], n[3]};
}

static void read_pair(Fields *fields, const char *form, int32_t *first, int32_t *second) {
  int32_t n[2];

  hitloom_field_whole_tuple(fields, n, 2, form);
  *first = n[0];
  *second = n[1];
}

/* A descriptor takes zero for "not given", so the builder cannot see this fault. */
static void require_size(Fields *fields, int32_t width, int32_t height) {
  if (width <= 0 || height <= 0)
    hitloom_fail(fields->scanner->report, "“%s” needs a width and a height above zero",
                 fields->key);
}

static const char *const FRAME_KEYS[] = {"name", "image",       "sprite",     "region", "rotated",
                                         "size", "offset",      "art_flip",   "origin", "bounds",
                                         "mask", "fingerprint", "properties", "shapes", NULL};

enum {
  FRAME_NAME,
  FRAME_IMAGE,
  FRAME_SPRITE,
  FRAME_REGION,
  FRAME_ROTATED,
  FRAME_SIZE,
  FRAME_OFFSET,
  FRAME_ART_FLIP,
  FRAME_ORIGIN,
  FRAME_BOUNDS,
  FRAME_MASK,
  FRAME_FINGERPRINT,
  FRAME_PROPERTIES,
  FRAME_SHAPES
};

static void read_cut_key(Fields *fields, int key, HitloomCut *cut) {
  static const char *const rotations[] = {"cw", "ccw", NULL};
  static const char *const flips[] = {"", "x", "y", "xy", NULL};

  if (key == FRAME_REGION) {
    cut->region = read_area(fields);
    require_size(fields, cut->region.w, cut->region.h);
  } else if (key == FRAME_ROTATED) {
    cut->rotated = HITLOOM_ROTATED_CW + hitloom_field_word(fields, rotations, "\"cw\", \"ccw\"");
  } else if (key == FRAME_SIZE) {
    read_pair(fields, "[w, h]", &cut->width, &cut->height);
    require_size(fields, cut->width, cut->height);
  } else if (key == FRAME_OFFSET) {
    read_pair(fields, "[x, y]", &cut->offset_x, &cut->offset_y);
  } else {
    cut->art_flip = (HitloomFlip)hitloom_field_word(fields, flips, "\"x\", \"y\", \"xy\"");
  }
}

/* Returns the mask's text, which needs the bounds and so waits for the end. */
static const char *read_frame_keys(Reader *reader, Fields *fields, HitloomFrameDesc *desc) {
  const char *mask_text = NULL;

  for (int key; (key = hitloom_fields_next(fields)) >= 0;) {
    switch (key) {
    case FRAME_NAME:
      desc->name = hitloom_field_text(fields);
      break;
    case FRAME_IMAGE:
      desc->image = hitloom_field_path(fields);
      break;
    case FRAME_SPRITE:
      desc->sprite = hitloom_field_text(fields);
      break;
    case FRAME_ORIGIN:
      desc->origin = read_shape(fields, HITLOOM_POINT).point;
      break;
    case FRAME_BOUNDS:
      desc->bounds = read_area(fields);
      desc->has_bounds = true;
      break;
    case FRAME_MASK:
      mask_text = hitloom_field_text(fields);
      break;
    case FRAME_FINGERPRINT:
      desc->fingerprint = hitloom_field_text(fields);
      break;
    case FRAME_PROPERTIES:
      desc->properties = hitloom_field_object(fields);
      break;
    case FRAME_SHAPES:
      for (hitloom_field_list(fields); hitloom_json_next_item(&reader->scanner);)
        read_box(reader);
      break;
    default:
      read_cut_key(fields, key, &desc->cut);
      break;
    }
  }
  return mask_text;
}

/* A mask can be made again from the art, so a damaged one does not cost the whole file. */
static HitloomMask *decode_mask(Reader *reader, const HitloomFrameDesc *desc, const char *text) {
  if (text == NULL || hitloom_failed(reader->report) || !hitloom_bounds_are_valid(desc->bounds))
    return NULL;

  HitloomMask *mask = hitloom_mask_allocate(reader->report->options, desc->bounds);

  if (mask == NULL) {
    hitloom_fail_memory(reader->report);
  } else if (!desc->has_bounds || !hitloom_mask_decode(mask, text)) {
    hitloom_warn(reader->report, HITLOOM_WARNING_MASK,
                 "the mask of frame “%.80s” does not fit its bounds; run “hitloom format” to make "
                 "it again",
                 desc->name);
    /* Charged all the same, or a file of damaged masks could keep the reader busy for hours. */
    hitloom_budget_mask(reader->report, &reader->builder->sheet->mask_bytes, desc->bounds);
    hitloom_mask_free(mask);
    mask = NULL;
  }
  return mask;
}

/* Whether they are the same but for letter case, and spaces at the ends. */
static bool look_alike(const char *a, const char *b) {
  a = utf8_skip_spaces(a);
  b = utf8_skip_spaces(b);
  while (*a != '\0' && ascii_lower(*a) == ascii_lower(*b))
    a++, b++;
  return *utf8_skip_spaces(a) == '\0' && *utf8_skip_spaces(b) == '\0';
}

/* A part that is not listed is of kind "hurt", so a slip in its name would disarm a hit box. */
static void add_box(Reader *reader, const HeldBox *box) {
  const List *listed = &reader->builder->sheet->parts;
  size_t named = list_count(&reader->builder->named_parts);

  reader->report->at = box->read_at;
  hitloom_builder_add_box(reader->builder, &box->desc);
  if (list_count(&reader->builder->named_parts) == named || box->desc.part == NULL)
    return;
  for (size_t i = 0; i < list_count(listed) && i < MAX_COMPARED_PARTS; i++) {
    const char *name = ((const HitloomPart *)list_at(listed, i))->desc.name;

    if (look_alike(box->desc.part, name))
      hitloom_warn(reader->report, HITLOOM_WARNING_SPELLING,
                   "the part “%.80s” is not listed; did you mean “%.80s”?", box->desc.part, name);
  }
}

void hitloom_read_frame(Reader *reader) {
  Fields fields = hitloom_fields_open(&reader->scanner, "frames", FRAME_KEYS);
  HitloomFrameDesc desc = {.struct_size = sizeof desc};
  const char *mask_text = read_frame_keys(reader, &fields, &desc);
  char default_name[32];

  desc.unknown = hitloom_fields_close(&fields);
  if (desc.name == NULL) {
    snprintf(default_name, sizeof default_name, "frame_%lu",
             (unsigned long)hitloom_sheet_frame_count(reader->builder->sheet));
    desc.name = default_name;
  }

  HitloomMask *mask = decode_mask(reader, &desc, mask_text);
  const HeldBox *boxes = (const void *)reader->held.bytes;

  desc.mask = mask;
  hitloom_builder_add_frame(reader->builder, &desc);
  hitloom_mask_free(mask);
  for (size_t i = 0; i < reader->held.length / sizeof *boxes; i++)
    add_box(reader, &boxes[i]);
}
