/* export-c.c: a header of constant data, for games with no parser. */
#include "base/base-work.h"
#include "formats/c/c-header.h"
#include "formats/export/export-flat.h"

typedef struct {
  Export *export;
  const ExportArt *art;
  CHeader *header;
  GHashTable *parts, *frames; /* their constants, by name */
} Writer;

static const char *spell_flag(gboolean flag) {
  return flag ? "true" : "false";
}

static GString *begin_named_row(CHeader *header, CTable table, const char *name) {
  GString *row = c_header_begin_row(header, table);

  c_header_append_text(header, row, name);
  return row;
}

static void add_property(CHeader *header, const FlatProperty *property) {
  static const char *const types[] = {[HITLOOM_VALUE_NUMBER] = "NUMBER",
                                      [HITLOOM_VALUE_TEXT] = "TEXT",
                                      [HITLOOM_VALUE_BOOLEAN] = "BOOLEAN",
                                      [HITLOOM_VALUE_JSON] = "JSON"};
  const json_t *value = property->value;
  /* C++ refuses a whole number that a double does not hold exactly. */
  g_autoptr(json_t) number = json_is_number(value) ? json_real(json_number_value(value))
                                                   : json_integer(json_is_true(value));
  g_autoptr(GString) digits = export_json_text(number);
  GString *row = begin_named_row(header, C_PROPERTIES, property->name);

  g_string_append_printf(row, ", HITLOOM_DATA_%s, %s, ", types[property->type],
                         g_strchomp(digits->str));
  c_header_append_text(header, row, json_is_string(value) ? json_string_value(value) : "");
  g_string_append(row, "},\n");
}

static void append_properties(CHeader *header, GString *out, const char *properties) {
  g_autoptr(GArray) list = flat_properties(properties);
  guint first = header->counts[C_PROPERTIES];

  for (guint i = 0; i < list->len; i++)
    add_property(header, &g_array_index(list, FlatProperty, i));
  c_header_append_rows(header, out, C_PROPERTIES, first);
}

static void end_row(CHeader *header, GString *row, const char *properties) {
  append_properties(header, row, properties);
  g_string_append(row, "},\n");
}

static void add_pairs(CHeader *header, const HitloomRules *rules) {
  for (gsize i = 0; rules->pairs != NULL && i < rules->pair_count; i++) {
    GString *row = begin_named_row(header, C_PAIRS, rules->pairs[i].a);

    c_header_append_text(header, g_string_append(row, ", "), rules->pairs[i].b);
    g_string_append(row, "},\n");
  }
}

static void add_image(const Writer *writer, guint index) {
  const ExportImage *image = &g_array_index(writer->art->images, ExportImage, index);
  GString *row = begin_named_row(writer->header, C_IMAGES, image->file);

  g_string_append_printf(row, ", %d, %d", image->width, image->height);
  end_row(writer->header, row, flat_image_properties(writer->export, writer->art, index));
}

static void add_part(CHeader *header, const HitloomPartDesc *part) {
  GString *row = begin_named_row(header, C_PARTS, part->name);

  c_header_append_text(header, g_string_append(row, ", "), part->kind);
  g_string_append_printf(row, ", %d", part->priority);
  end_row(header, row, part->properties);
}

static void add_point(CHeader *header, HitloomVec2 at, HitloomVec2 origin) {
  g_string_append_printf(c_header_begin_row(header, C_POINTS), "%s, %s},\n",
                         export_number(at.x - origin.x).text, export_number(at.y - origin.y).text);
}

/* Returns the radius around them. */
static double add_points(CHeader *header, const HitloomShape *shape, HitloomVec2 origin) {
  switch (shape->type) {
  case HITLOOM_CIRCLE:
    add_point(header, shape->circle.center, origin);
    return shape->circle.radius;
  case HITLOOM_CAPSULE:
    add_point(header, shape->capsule.a, origin);
    add_point(header, shape->capsule.b, origin);
    return shape->capsule.radius;
  case HITLOOM_POLYGON:
    for (gsize i = 0; i < shape->polygon.count; i++)
      add_point(header, shape->polygon.corners[i], origin);
    return 0;
  case HITLOOM_POINT:
    add_point(header, shape->point, origin);
    return 0;
  default:
    return 0;
  }
}

static void add_shape(const Writer *writer, const HitloomBoxDesc *box, HitloomVec2 origin) {
  CHeader *header = writer->header;
  g_autofree char *type = g_ascii_strup(hitloom_shape_type_name(box->shape.type), -1);
  HitloomRect bounds = hitloom_shape_bounds(&box->shape);
  guint first_point = header->counts[C_POINTS];
  double radius = add_points(header, &box->shape, origin);
  GString *row = c_header_begin_row(header, C_SHAPES);

  g_string_append_printf(row, "%s, HITLOOM_DATA_%s, %s, %s, %s, %s, %s",
                         (const char *)g_hash_table_lookup(writer->parts, box->part), type,
                         export_number(bounds.x - origin.x).text,
                         export_number(bounds.y - origin.y).text, export_number(bounds.w).text,
                         export_number(bounds.h).text, export_number(radius).text);
  c_header_append_rows(header, row, C_POINTS, first_point);
  end_row(header, row, box->properties);
}

static void add_frame(const Writer *writer, guint index) {
  CHeader *header = writer->header;
  const DocFrame *frame = doc_frame(writer->export->doc, index);
  const ExportCell *cell = &writer->art->cells[index];
  guint first_shape = header->counts[C_SHAPES];
  GString *row = begin_named_row(header, C_FRAMES, frame->desc.name);

  for (guint i = 0; i < frame->boxes->len; i++)
    add_shape(writer, &doc_frame_box(frame, i)->desc, frame->desc.origin);
  g_string_append_printf(row, ", %d, %d, %d, %d, %d, {%s, %s}", cell->image, cell->cut.region.x,
                         cell->cut.region.y, cell->cut.width, cell->cut.height,
                         export_number(frame->desc.origin.x).text,
                         export_number(frame->desc.origin.y).text);
  c_header_append_rows(header, row, C_SHAPES, first_shape);
  end_row(header, row, frame->desc.properties);
}

static void add_animation(const Writer *writer, const DocAnimation *animation) {
  CHeader *header = writer->header;
  guint first_step = header->counts[C_STEPS];
  GString *row = begin_named_row(header, C_ANIMATIONS, animation->desc.name);

  for (guint i = 0; i < animation->steps->len; i++) {
    const HitloomStepDesc *step = &g_array_index(animation->steps, HitloomStepDesc, i);
    GString *step_row = c_header_begin_row(header, C_STEPS);

    g_string_append_printf(step_row, "%s, %s, %s",
                           (const char *)g_hash_table_lookup(writer->frames, step->frame),
                           export_number(flat_step_ms(writer->export->doc, step)).text,
                           export_number(step->in_ticks ? step->duration : 0).text);
    end_row(header, step_row, step->properties);
  }
  g_string_append_printf(row, ", %s, %u", spell_flag(animation->desc.loop),
                         (guint)animation->desc.loop_from);
  c_header_append_rows(header, row, C_STEPS, first_step);
  end_row(header, row, animation->desc.properties);
}

static void add_enums(Writer *writer) {
  const Doc *doc = writer->export->doc;
  g_autoptr(GPtrArray) parts = g_ptr_array_new();
  g_autoptr(GPtrArray) frames = g_ptr_array_new();
  g_autoptr(GPtrArray) animations = g_ptr_array_new();

  for (guint i = 0; i < doc->parts->len; i++)
    g_ptr_array_add(parts, (gpointer)doc_part(doc, i)->name);
  for (guint i = 0; i < doc->frames->len; i++)
    g_ptr_array_add(frames, (gpointer)doc_frame(doc, i)->desc.name);
  for (guint i = 0; i < doc->animations->len; i++)
    g_ptr_array_add(animations, (gpointer)doc_animation(doc, i)->desc.name);
  writer->parts = c_header_add_enum(writer->header, "part", parts);
  writer->frames = c_header_add_enum(writer->header, "frame", frames);
  g_hash_table_unref(c_header_add_enum(writer->header, "animation", animations));
}

static gboolean add_tables(const Writer *writer, GError **error) {
  const Doc *doc = writer->export->doc;

  add_pairs(writer->header, &doc->rules);
  for (guint i = 0; i < writer->art->images->len; i++)
    add_image(writer, i);
  for (guint i = 0; i < doc->parts->len; i++)
    add_part(writer->header, doc_part(doc, i));
  for (guint i = 0; i < doc->frames->len; i++) {
    if (!base_work_step(i, doc->frames->len))
      return base_work_fail_cancelled(error);
    add_frame(writer, i);
  }
  for (guint i = 0; i < doc->animations->len; i++)
    add_animation(writer, doc_animation(doc, i));
  return TRUE;
}

static GString *finish(CHeader *header, const Export *export) {
  static const CTable listed[] = {C_PAIRS, C_IMAGES, C_PARTS, C_FRAMES, C_ANIMATIONS};
  const Doc *doc = export->doc;
  g_autoptr(GString) sheet = g_string_new(export_number(export_tick_rate(doc)).text);

  g_string_append_printf(sheet, ", %s, %s", spell_flag(doc->rules.touching),
                         spell_flag(doc->rules.pairs == NULL));
  for (gsize i = 0; i < G_N_ELEMENTS(listed); i++)
    c_header_append_rows(header, sheet, listed[i], 0);
  append_properties(header, sheet, doc->settings.properties);
  return c_header_finish(header, export->mark, sheet->str);
}

static gboolean write_header(Export *export, GError **error) {
  CHeader header;
  Writer writer = {export, export_art(export, FLAT_ART, error), &header};

  if (writer.art == NULL)
    return FALSE;
  flat_report_losses(export, writer.art);
  c_header_init(&header, export->stem);
  add_enums(&writer);

  gboolean added = add_tables(&writer, error);

  if (added)
    export_file(export, NULL, finish(&header, export));
  g_hash_table_unref(writer.parts);
  g_hash_table_unref(writer.frames);
  c_header_clear(&header);
  return added;
}

const Exporter exporter_c = {
    .id = "c",
    .title = N_("C header"),
    .summary = N_("Constant data for C and C++ that needs no parser and no library."),
    .extension = ".hitboxes.h",
    .write = write_header,
};
