/* export-json.c: flat JSON, in which a key has one type and every list holds objects. */
#include "base/base-work.h"
#include "formats/export/export-flat.h"
#include "formats/json/flat-shapes.h"

typedef struct {
  Export *export;
  const ExportArt *art;
  GString *out;
  GHashTable *kinds; /* by the part's name */
} Writer;

/* `before` is the text up to the value. */
static void append_text(GString *out, const char *before, const char *text) {
  export_append_json_string(g_string_append(out, before), text != NULL ? text : "");
}

static const char *spell_flag(gboolean flag) {
  return flag ? "true" : "false";
}

/* Each item of a long list has a line. */
static GString *begin_item(GString *out, guint index, int depth) {
  g_string_append_printf(out, "%s\n%*s{", index > 0 ? "," : "", 2 * depth, "");
  return out;
}

static void end_list(GString *out, guint count, int depth) {
  if (count > 0)
    g_string_append_printf(out, "\n%*s", 2 * depth, "");
  g_string_append_c(out, ']');
}

static void append_properties(GString *out, const char *before, const char *properties) {
  static const char *const typed[] = {
      [HITLOOM_VALUE_NUMBER] = ", \"type\": \"number\", \"number\": ",
      [HITLOOM_VALUE_TEXT] = ", \"type\": \"text\", \"text\": ",
      [HITLOOM_VALUE_BOOLEAN] = ", \"type\": \"boolean\", \"boolean\": ",
      [HITLOOM_VALUE_JSON] = ", \"type\": \"json\", \"text\": "};
  g_autoptr(GArray) list = flat_properties(properties);

  g_string_append_printf(out, "%s\"properties\": [", before);
  for (guint i = 0; i < list->len; i++) {
    const FlatProperty *property = &g_array_index(list, FlatProperty, i);
    g_autoptr(GString) value = export_json_text(property->value);

    append_text(out, i > 0 ? ", {\"name\": " : "{\"name\": ", property->name);
    g_string_append_printf(out, "%s%s}", typed[property->type], g_strchomp(value->str));
  }
  g_string_append_c(out, ']');
}

static void append_rules(GString *out, const HitloomRules *rules) {
  g_string_append_printf(out,
                         ",\n  \"rules\": {\"test\": \"%s\", \"tile_test\": \"%s\", "
                         "\"touching\": %s, \"all_kinds_meet\": %s, \"pairs\": [",
                         hitloom_test_name(rules->test), hitloom_test_name(rules->tile_test),
                         spell_flag(rules->touching), spell_flag(rules->pairs == NULL));
  for (gsize i = 0; rules->pairs != NULL && i < rules->pair_count; i++) {
    append_text(out, i > 0 ? ", {\"a\": " : "{\"a\": ", rules->pairs[i].a);
    append_text(out, ", \"b\": ", rules->pairs[i].b);
    g_string_append_c(out, '}');
  }
  g_string_append(out, "]}");
}

static void append_settings(GString *out, const Export *export) {
  const HitloomSheetDesc *settings = &export->doc->settings;
  const DocExportOptions *options = export->options;

  g_string_append_printf(
      out,
      "{\n  \"hitloom_export\": 1,\n  \"note\": \"%s. The next export replaces edits here.\",\n"
      "  \"y_up\": %s,\n  \"pixels_per_unit\": %s,\n  \"convex\": %s,\n  \"alpha\": %d,\n"
      "  \"tick_rate\": %s",
      export->mark, spell_flag(options->y_up), export_number(options->pixels_per_unit).text,
      spell_flag(options->convex), settings->alpha,
      export_number(export_tick_rate(export->doc)).text);
  append_rules(out, &export->doc->rules);
  append_properties(out, ",\n  ", settings->properties);
}

static void append_images(const Writer *writer) {
  const GArray *images = writer->art->images;
  GString *out = g_string_append(writer->out, ",\n  \"images\": [");

  for (guint i = 0; i < images->len; i++) {
    const ExportImage *image = &g_array_index(images, ExportImage, i);

    append_text(begin_item(out, i, 2), "\"file\": ", image->file);
    g_string_append_printf(out, ", \"width\": %d, \"height\": %d", image->width, image->height);
    append_properties(out, ", ", flat_image_properties(writer->export, writer->art, i));
    g_string_append_c(out, '}');
  }
  end_list(out, images->len, 1);
}

static void append_parts(const Writer *writer) {
  const Doc *doc = writer->export->doc;
  GString *out = g_string_append(writer->out, ",\n  \"parts\": [");

  for (guint i = 0; i < doc->parts->len; i++) {
    const HitloomPartDesc *part = doc_part(doc, i);

    g_hash_table_insert(writer->kinds, (gpointer)part->name, (gpointer)part->kind);
    append_text(begin_item(out, i, 2), "\"name\": ", part->name);
    append_text(out, ", \"kind\": ", part->kind);
    g_string_append_printf(out, ", \"priority\": %d", part->priority);
    if (part->has_color)
      g_string_append_printf(out, ", \"color\": \"%06x\"", part->color);
    append_properties(out, ", ", part->properties);
    g_string_append_c(out, '}');
  }
  end_list(out, doc->parts->len, 1);
}

static void append_shapes(const Writer *writer, const DocFrame *frame) {
  FlatSpace space = {frame->desc.origin, *writer->export->options};
  GString *out = g_string_append(writer->out, ", \"shapes\": [");

  /* The unit as the file states it, which is what a reader multiplies by. */
  base_parse_number(export_number(space.options.pixels_per_unit).text,
                    &space.options.pixels_per_unit);
  for (guint i = 0; i < frame->boxes->len; i++) {
    const HitloomBoxDesc *box = &doc_frame_box(frame, i)->desc;

    append_text(begin_item(out, i, 3), "\"part\": ", box->part);
    append_text(out, ", \"kind\": ", g_hash_table_lookup(writer->kinds, box->part));
    flat_append_shape(g_string_append(out, ", "), &space, &box->shape);
    append_properties(out, ", ", box->properties);
    g_string_append_c(out, '}');
  }
  end_list(out, frame->boxes->len, 2);
}

static void append_frame(const Writer *writer, guint index) {
  const DocFrame *frame = doc_frame(writer->export->doc, index);
  const ExportCell *cell = &writer->art->cells[index];
  GString *out = begin_item(writer->out, index, 2);

  append_text(out, "\"name\": ", frame->desc.name);
  if (frame->desc.sprite != NULL)
    append_text(out, ", \"sprite\": ", frame->desc.sprite);
  append_text(out, ", \"image\": ",
              cell->image >= 0 ? g_array_index(writer->art->images, ExportImage, cell->image).file
                               : NULL);
  g_string_append_printf(out,
                         ", \"region\": {\"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d}, "
                         "\"origin\": {\"x\": %s, \"y\": %s}",
                         cell->cut.region.x, cell->cut.region.y, cell->cut.width, cell->cut.height,
                         export_number(frame->desc.origin.x).text,
                         export_number(frame->desc.origin.y).text);
  append_properties(out, ", ", frame->desc.properties);
  append_shapes(writer, frame);
  g_string_append_c(out, '}');
}

static void append_animation(GString *out, const Doc *doc, const DocAnimation *animation) {
  append_text(out, "\"name\": ", animation->desc.name);
  g_string_append_printf(out, ", \"loop\": %s, \"loop_from\": %u", spell_flag(animation->desc.loop),
                         (guint)animation->desc.loop_from);
  append_properties(out, ", ", animation->desc.properties);
  g_string_append(out, ", \"steps\": [");
  for (guint i = 0; i < animation->steps->len; i++) {
    const HitloomStepDesc *step = &g_array_index(animation->steps, HitloomStepDesc, i);

    append_text(begin_item(out, i, 3), "\"frame\": ", step->frame);
    g_string_append_printf(out, ", \"ms\": %s", export_number(flat_step_ms(doc, step)).text);
    if (step->in_ticks)
      g_string_append_printf(out, ", \"ticks\": %s", export_number(step->duration).text);
    append_properties(out, ", ", step->properties);
    g_string_append_c(out, '}');
  }
  end_list(out, animation->steps->len, 2);
  g_string_append_c(out, '}');
}

static gboolean write_json(Export *export, GError **error) {
  const Doc *doc = export->doc;
  g_autoptr(GString) out = g_string_new(NULL);
  g_autoptr(GHashTable) kinds = g_hash_table_new(g_str_hash, g_str_equal);
  Writer writer = {export, export_art(export, FLAT_ART, error), out, kinds};

  if (writer.art == NULL)
    return FALSE;
  flat_report_losses(export, writer.art);
  if (doc->rules.test != HITLOOM_TEST_SHAPES)
    export_loss(export, NULL, _("The test “%s” is only named: no masks or bounds are written"),
                hitloom_test_name(doc->rules.test));
  append_settings(out, export);
  append_images(&writer);
  append_parts(&writer);
  g_string_append(out, ",\n  \"frames\": [");
  for (guint i = 0; i < doc->frames->len; i++) {
    if (!base_work_step(i, doc->frames->len))
      return base_work_fail_cancelled(error);
    append_frame(&writer, i);
  }
  end_list(out, doc->frames->len, 1);
  g_string_append(out, ",\n  \"animations\": [");
  for (guint i = 0; i < doc->animations->len; i++)
    append_animation(begin_item(out, i, 2), doc, doc_animation(doc, i));
  end_list(out, doc->animations->len, 1);
  g_string_append(out, "\n}\n");
  export_file(export, NULL, g_steal_pointer(&out));
  return TRUE;
}

const Exporter exporter_json = {
    .id = "json",
    .title = N_("JSON (Unity, pygame)"),
    .summary = N_("Flat JSON with shapes measured from the origin, for any engine."),
    .extension = ".hitboxes.json",
    .flags = EXPORTER_TAKES_GEOMETRY | EXPORTER_HOLDS_ANY_TEST,
    .write = write_json,
};
