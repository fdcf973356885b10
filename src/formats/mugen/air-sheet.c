#include "formats/mugen/air-sheet.h"

#include <math.h>
#include <string.h>

enum {
  TICK_RATE = 60,
  MAX_TICKS = 1000000000
};

void air_sheet_init(AirSheet *sheet, Export *export) {
  const Doc *doc = export->doc;

  *sheet = (AirSheet){export, g_hash_table_new(NULL, NULL)};
  for (guint i = 0; i < doc->parts->len; i++)
    g_hash_table_insert(sheet->parts, (gpointer)doc_part(doc, i)->name, (gpointer)doc_part(doc, i));
}

void air_sheet_clear(AirSheet *sheet) {
  g_clear_pointer(&sheet->parts, g_hash_table_unref);
}

static const HitloomStepDesc *step_at(const DocAnimation *animation, guint index) {
  return &g_array_index(animation->steps, HitloomStepDesc, index);
}

guint air_sheet_step_frame(const AirSheet *sheet, const DocAnimation *animation, guint step) {
  return export_frame_index(sheet->export, step_at(animation, step)->frame);
}

static int whole(double value) {
  return (int)CLAMP(floor(value + 0.5), -HITLOOM_MAX_COORDINATE, HITLOOM_MAX_COORDINATE - 1);
}

static AirBox box_of(const DocFrame *frame, const HitloomShape *shape) {
  HitloomRect rect = hitloom_shape_bounds(shape);
  double x = rect.x - frame->desc.origin.x, y = rect.y - frame->desc.origin.y;
  AirBox box = {0, whole(x), whole(y), whole(x + rect.w), whole(y + rect.h)};

  box.x2 = MAX(box.x2, box.x1 + 1);
  box.y2 = MAX(box.y2, box.y1 + 1);
  return box;
}

GArray *air_sheet_boxes(const AirSheet *sheet, const DocFrame *frame, AirKind kind) {
  GArray *boxes = g_array_new(FALSE, FALSE, sizeof(AirBox));

  for (guint i = 0; i < frame->boxes->len; i++) {
    const HitloomBoxDesc *desc = &doc_frame_box(frame, i)->desc;
    const HitloomPartDesc *part = g_hash_table_lookup(sheet->parts, desc->part);

    if (g_str_equal(part->kind, air_kind_words[kind])) {
      AirBox box = box_of(frame, &desc->shape);

      box.part = g_str_equal(part->name, part->kind) ? NULL : part->name;
      g_array_append_val(boxes, box);
    }
  }
  return boxes;
}

AirWishedElement *air_sheet_add_element(const AirSheet *sheet, AirWish *wish,
                                        const AirElement *sprite, const DocFrame *frame) {
  AirWishedElement *wished = air_wish_add(wish, sprite);

  for (int kind = 0; kind < AIR_KINDS; kind++) {
    g_array_unref(wished->boxes[kind]);
    wished->boxes[kind] = air_sheet_boxes(sheet, frame, kind);
  }
  return wished;
}

void air_sheet_set_times(const AirSheet *sheet, AirWish *wish, const DocAnimation *animation) {
  const char *name = animation->desc.name;
  double owed = 0; /* ticks: what rounding has left over, so that the whole does not drift */

  for (guint i = 0; i < wish->elements->len; i++) {
    double exact = export_step_ms(sheet->export->doc, step_at(animation, i)) * TICK_RATE / 1000;
    int *ticks = &air_wished(wish, i)->element.ticks;

    *ticks = HITLOOM_FOREVER;
    if (exact < 0)
      continue;
    if (!animation->desc.loop && i + 1 == wish->elements->len) {
      export_loss(sheet->export, name,
                  _("The last step of an animation that does not loop is held for ever"));
      continue;
    }
    *ticks = (int)CLAMP(floor(exact + owed + 0.5), 0, MAX_TICKS);
    owed += exact - *ticks;
    if (fabs(exact - *ticks) > 0.001)
      export_loss(sheet->export, name, _("A time is rounded to whole ticks, at 60 a second"));
  }
  if (animation->desc.loop)
    wish->loop_start = animation->desc.loop_from;
}

static gboolean is_blend(const char *text) {
  return text != NULL && text[strspn(text, "ASDasd0123456789")] == '\0';
}

/* Returns how many of the properties it took. */
static gsize take_effects(AirElement *element, json_t *properties) {
  const char *blend = json_string_value(json_object_get(properties, "blend"));
  const json_t *interpolated = json_object_get(properties, "interpolate");

  g_strlcpy(element->blend, is_blend(blend) ? blend : "", sizeof element->blend);
  element->scale_x = element->scale_y = 1;
  element->angle = 0;
  element->interpolate = 0;
  for (gsize i = 0; i < json_array_size(interpolated); i++)
    for (int bit = 0; air_interpolate_words[bit] != NULL; bit++)
      if (g_strcmp0(json_string_value(json_array_get(interpolated, i)),
                    air_interpolate_words[bit]) == 0)
        element->interpolate |= 1U << bit;
  return (gsize)is_blend(blend) + (element->interpolate != 0) +
         (json_unpack(properties, "{s[FF]}", "scale", &element->scale_x, &element->scale_y) == 0) +
         (json_unpack(properties, "{sF}", "angle", &element->angle) == 0);
}

void air_sheet_set_effects(const AirSheet *sheet, AirWish *wish, const DocAnimation *animation) {
  for (guint i = 0; i < wish->elements->len; i++) {
    g_autoptr(json_t) properties =
        export_properties(sheet->export, step_at(animation, i)->properties, animation->desc.name);

    if (take_effects(&air_wished(wish, i)->element, properties) < json_object_size(properties))
      export_loss(sheet->export, animation->desc.name, _("Properties are lost"));
  }
}

GHashTable *air_sheet_numbers(const AirSheet *sheet) {
  const Doc *doc = sheet->export->doc;
  GHashTable *numbers = g_hash_table_new(NULL, NULL);
  int number = 0;

  for (guint i = 0; i < doc->animations->len; i++)
    if (air_name_is_number(doc_animation(doc, i)->desc.name, &number))
      g_hash_table_add(numbers, GINT_TO_POINTER(number));
  return numbers;
}
