/* export-love.c: a Lua table, and the loader in data/loaders that gives it to LÖVE. */
#include "base/base-work.h"
#include "formats/export/export.h"
#include "formats/love/love-loader.h"
#include "formats/love/lua-text.h"

#define LOADER_NAME "hitloom.lua"

enum {
  BOX2D_MAX_CORNERS = 8
};

typedef struct {
  Export *export;
  const ExportArt *art;
  GString *out;
  gboolean needs_join;
} Writer;

static void append_text(GString *out, const char *before, const char *text) {
  lua_append_string(g_string_append(out, before), text);
}

static void append_pair(GString *out, const char *before, double x, double y) {
  lua_append_numbers(g_string_append(out, before), (double[]){x, y}, 2);
}

static void append_properties(Writer *writer, const char *comma, const char *text,
                              const char *where) {
  g_autoptr(json_t) value = export_properties(writer->export, text, where);

  if (value == NULL)
    return;
  g_string_append_printf(writer->out, "%sproperties = ", comma);
  if (!lua_append_json(writer->out, value))
    export_loss(writer->export, where, _("Lua has no null, so such properties become nil"));
}

static void append_rules(GString *out, const HitloomRules *rules) {
  g_string_append_printf(out, ",\n  rules = {touching = %s", rules->touching ? "true" : "false");
  if (rules->pairs != NULL) {
    g_string_append(out, ", pairs = {");
    for (gsize i = 0; i < rules->pair_count; i++) {
      g_autofree char *a = g_ascii_strdown(rules->pairs[i].a, -1);
      g_autofree char *b = g_ascii_strdown(rules->pairs[i].b, -1);

      append_text(out, i > 0 ? ", {" : "{", a);
      append_text(out, ", ", b);
      g_string_append_c(out, '}');
    }
    g_string_append_c(out, '}');
  }
  g_string_append_c(out, '}');
}

static void append_image(Writer *writer, guint index) {
  const GArray *own = writer->export->doc->images;
  const char *file = g_array_index(writer->art->images, ExportImage, index).file;

  append_text(writer->out, "{file = ", file);
  if (own->len == writer->art->images->len)
    append_properties(writer, ", ", g_array_index(own, HitloomImageDesc, index).properties, file);
  g_string_append_c(writer->out, '}');
}

/* Several images may have become one sheet. */
static void report_merged_images(const Writer *writer) {
  const GArray *own = writer->export->doc->images;

  for (guint i = 0; own->len != writer->art->images->len && i < own->len; i++) {
    const HitloomImageDesc *image = &g_array_index(own, HitloomImageDesc, i);

    if (image->properties != NULL)
      export_loss(writer->export, image->file, _("The properties of images are left out"));
  }
}

static void append_part(Writer *writer, guint index) {
  const HitloomPartDesc *part = doc_part(writer->export->doc, index);

  append_text(writer->out, "{name = ", part->name);
  append_text(writer->out, ", kind = ", part->kind != NULL ? part->kind : "hurt");
  if (part->priority != 0)
    g_string_append_printf(writer->out, ", priority = %d", part->priority);
  append_properties(writer, ", ", part->properties, part->name);
  g_string_append_c(writer->out, '}');
}

static void append_corners(GString *out, const HitloomVec2 *corners, gsize count) {
  double flat[2 * HITLOOM_MAX_CORNERS];

  for (gsize i = 0; i < count; i++) {
    flat[2 * i] = corners[i].x;
    flat[2 * i + 1] = corners[i].y;
  }
  lua_append_numbers(out, flat, 2 * count);
}

static void append_polygon(GString *out, const HitloomShape *shape) {
  g_autoptr(GArray) outline = export_outline(shape, 0);
  g_autoptr(GPtrArray) pieces = export_convex_pieces(outline, BOX2D_MAX_CORNERS);

  append_corners(out, shape->polygon.corners, shape->polygon.count);
  for (guint i = 0; i < pieces->len; i++) {
    const GArray *piece = pieces->pdata[i];

    g_string_append(out, i > 0 ? ", " : ", pieces = {");
    append_corners(out, &g_array_index(piece, HitloomVec2, 0), piece->len);
  }
  g_string_append_c(out, '}');
}

static void append_shape(GString *out, const HitloomShape *shape) {
  const HitloomRect *rect = &shape->rect;
  const HitloomCircle *circle = &shape->circle;
  const HitloomCapsule *capsule = &shape->capsule;

  g_string_append_printf(out, ", %s = ", hitloom_shape_type_name(shape->type));
  switch (shape->type) {
  case HITLOOM_RECT:
    lua_append_numbers(out, (double[]){rect->x, rect->y, rect->w, rect->h}, 4);
    break;
  case HITLOOM_CIRCLE:
    lua_append_numbers(out, (double[]){circle->center.x, circle->center.y, circle->radius}, 3);
    break;
  case HITLOOM_CAPSULE:
    lua_append_numbers(
        out, (double[]){capsule->a.x, capsule->a.y, capsule->b.x, capsule->b.y, capsule->radius},
        5);
    break;
  case HITLOOM_POLYGON:
    append_polygon(out, shape);
    break;
  default:
    append_corners(out, &shape->point, 1);
  }
}

static void append_cell(GString *out, const ExportCell *cell) {
  const HitloomCut *cut = &cell->cut;

  if (cut->width > 0)
    append_pair(out, ", size = ", cut->width, cut->height);
  if (cell->image < 0)
    return;
  g_string_append_printf(out, ", image = %d, region = {%d, %d, %d, %d}", cell->image + 1,
                         cut->region.x, cut->region.y, cut->region.w, cut->region.h);
  if (cut->offset_x != 0 || cut->offset_y != 0)
    append_pair(out, ", offset = ", cut->offset_x, cut->offset_y);
}

static void append_frame(Writer *writer, guint index) {
  const DocFrame *frame = doc_frame(writer->export->doc, index);
  GString *out = writer->out;

  append_text(out, "{name = ", frame->desc.name);
  if (frame->desc.sprite != NULL)
    append_text(out, ", sprite = ", frame->desc.sprite);
  append_pair(out, ", origin = ", frame->desc.origin.x, frame->desc.origin.y);
  append_cell(out, &writer->art->cells[index]);
  append_properties(writer, ", ", frame->desc.properties, frame->desc.name);

  LuaList shapes = lua_list_open(g_string_append(out, ", shapes = "), 2);

  for (guint i = 0; i < frame->boxes->len; i++) {
    const HitloomBoxDesc *box = &doc_frame_box(frame, i)->desc;

    lua_list_next(&shapes);
    append_text(out, "{part = ", box->part);
    append_shape(out, &box->shape);
    append_properties(writer, ", ", box->properties, frame->desc.name);
    g_string_append_c(out, '}');
  }
  writer->needs_join |= lua_list_close(&shapes);
  g_string_append_c(out, '}');
}

static void append_animation(Writer *writer, guint index) {
  const DocAnimation *animation = doc_animation(writer->export->doc, index);
  GString *out = writer->out;

  append_text(out, "{name = ", animation->desc.name);
  g_string_append(out, animation->desc.loop ? ", loop = true" : ", loop = false");
  if (animation->desc.loop_from > 0)
    g_string_append_printf(out, ", loop_from = %u", (guint)animation->desc.loop_from + 1);
  append_properties(writer, ", ", animation->desc.properties, animation->desc.name);

  LuaList steps = lua_list_open(g_string_append(out, ", steps = "), 2);

  for (guint i = 0; i < animation->steps->len; i++) {
    const HitloomStepDesc *step = &g_array_index(animation->steps, HitloomStepDesc, i);

    lua_list_next(&steps);
    append_text(out, "{frame = ", step->frame);
    g_string_append_printf(out, ", %s = %s", step->in_ticks ? "ticks" : "ms",
                           export_number(step->duration).text);
    append_properties(writer, ", ", step->properties, animation->desc.name);
    g_string_append_c(out, '}');
  }
  writer->needs_join |= lua_list_close(&steps);
  g_string_append_c(out, '}');
}

/* False when cancelled. */
static gboolean append_list(Writer *writer, const char *key, guint count,
                            void (*append_item)(Writer *writer, guint index)) {
  g_string_append_printf(writer->out, ",\n  %s = ", key);

  LuaList list = lua_list_open(writer->out, 1);

  for (guint i = 0; i < count; i++) {
    if (!base_work_step(i, count))
      return FALSE;
    lua_list_next(&list);
    append_item(writer, i);
  }
  writer->needs_join |= lua_list_close(&list);
  return TRUE;
}

static gboolean append_sheet(Writer *writer) {
  const Doc *doc = writer->export->doc;

  g_string_append_printf(writer->out, "return {\n  hitloom_love = 1,\n  tick_rate = %s",
                         export_number(export_tick_rate(doc)).text);
  append_rules(writer->out, &doc->rules);
  append_properties(writer, ",\n  ", doc->settings.properties, NULL);
  report_merged_images(writer);
  return append_list(writer, "images", writer->art->images->len, append_image) &&
         append_list(writer, "parts", doc->parts->len, append_part) &&
         append_list(writer, "frames", doc->frames->len, append_frame) &&
         append_list(writer, "animations", doc->animations->len, append_animation);
}

static GString *begin_file(const char *mark) {
  GString *out = g_string_new(NULL);

  g_string_printf(out, "-- %s. The next export replaces any edits.\n\n", mark);
  return out;
}

static gboolean write_love(Export *export, GError **error) {
  g_autofree char *name = g_path_get_basename(export->path);

  if (g_ascii_strcasecmp(name, LOADER_NAME) == 0)
    return base_fail(error, _("“%s” is the name of the loader; choose another"), name);

  const ExportArt *art = export_art(export, EXPORT_ART_TRIMMED | EXPORT_ART_SEVERAL, error);

  if (art == NULL)
    return FALSE;

  g_autoptr(GString) out = begin_file(export->mark);
  gsize heading = out->len;
  Writer writer = {export, art, out};

  if (!append_sheet(&writer))
    return base_work_fail_cancelled(error);
  g_string_append(out, ",\n}\n");
  if (writer.needs_join)
    g_string_insert(out, (gssize)heading, lua_join_function);
  export_file(export, NULL, g_steal_pointer(&out));
  export_file(export, LOADER_NAME, g_string_append(begin_file(EXPORT_SHARED_MARK), love_loader));
  return TRUE;
}

const Exporter exporter_love = {
    .id = "love",
    .title = N_("LÖVE"),
    .summary = N_("A Lua table, and a loader that draws its frames and makes their fixtures."),
    .extension = ".lua",
    .write = write_love,
};
