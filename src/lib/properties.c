/* properties.c: the user's data, parsed as a sheet is built so that look-ups allocate nothing. */
#include "builder.h"

#include "json-text.h"

#include <string.h>

struct Property {
  const char *name;
  HitloomValue value;
  const Property *next;
};

static HitloomValue read_value(HitloomBuilder *builder, JsonScanner *scanner) {
  JsonType type = hitloom_json_peek(scanner);
  size_t start = scanner->at;
  HitloomValue value = {.type = HITLOOM_VALUE_JSON};

  if (type == SCAN_STRING)
    return (HitloomValue){.type = HITLOOM_VALUE_TEXT, .text = hitloom_json_string(scanner)};
  if (type == SCAN_NUMBER)
    value = (HitloomValue){.type = HITLOOM_VALUE_NUMBER, .number = hitloom_json_number(scanner)};
  else if (type == SCAN_BOOLEAN)
    value = (HitloomValue){.type = HITLOOM_VALUE_BOOLEAN, .boolean = hitloom_json_literal(scanner)};
  else
    hitloom_json_copy_value(scanner, NULL);
  value.text =
      hitloom_arena_copy_text(&builder->sheet->arena, scanner->text + start, scanner->at - start);
  if (value.text == NULL)
    hitloom_fail_memory(&builder->report);
  return value;
}

const Property *hitloom_keep_properties(HitloomBuilder *builder, const char *json) {
  if (json == NULL || hitloom_failed(&builder->report))
    return NULL;

  JsonScanner scanner = {.text = json,
                         .length = strlen(json),
                         .report = &builder->report,
                         .scratch = &builder->sheet->arena};
  size_t place_in_file = builder->report.at;
  const Property *list = NULL;

  hitloom_json_open(&scanner);
  for (const char *name; (name = hitloom_json_next_key(&scanner)) != NULL;) {
    Property property = {name, read_value(builder, &scanner), list};

    list = hitloom_keep_bytes(builder, &property, sizeof property);
  }
  builder->report.at = place_in_file;
  return list;
}

static HitloomValue find(const Property *list, const char *name) {
  for (; list != NULL && name != NULL; list = list->next)
    if (strcmp(list->name, name) == 0)
      return list->value;
  return (HitloomValue){.type = HITLOOM_VALUE_NONE};
}

HitloomValue hitloom_sheet_property(const HitloomSheet *sheet, const char *name) {
  return find(sheet != NULL ? sheet->properties : NULL, name);
}

HitloomValue hitloom_animation_property(const HitloomAnimation *animation, const char *name) {
  return find(animation != NULL ? animation->properties : NULL, name);
}

HitloomValue hitloom_animation_step_property(const HitloomAnimation *animation, size_t index,
                                             const char *name) {
  bool exists = index < hitloom_animation_step_count(animation);

  return find(exists ? animation->steps[index].properties : NULL, name);
}

HitloomValue hitloom_part_property(const HitloomPart *part, const char *name) {
  return find(part != NULL ? part->properties : NULL, name);
}

HitloomValue hitloom_frame_property(const HitloomFrame *frame, const char *name) {
  return find(frame != NULL ? frame->properties : NULL, name);
}

HitloomValue hitloom_box_property(const HitloomBox *box, const char *name) {
  HitloomValue own = find(box != NULL ? box->properties : NULL, name);

  return own.type != HITLOOM_VALUE_NONE ? own : hitloom_part_property(hitloom_box_part(box), name);
}
