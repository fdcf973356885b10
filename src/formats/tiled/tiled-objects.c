#include "formats/tiled/tiled-objects.h"

#include "doc/doc-query.h"
#include "formats/tiled/tiled-fields.h"

#include <string.h>

#define LINE_RADIUS 0.5 /* pixels */

static const char *frame_name(const Import *import, int frame) {
  return doc_frame(import->doc, frame)->desc.name;
}

/* ---- Templates ---- */

/* Each group is one choice, so an object that states any of it overrides all of it. */
static void drop_overridden(json_t *merged, const json_t *object) {
  static const char *const groups[][6] = {{"type", "class"},
                                          {"ellipse", "capsule", "point", "polygon", "polyline"}};

  for (gsize i = 0; i < G_N_ELEMENTS(groups); i++) {
    gboolean stated = FALSE;

    for (const char *const *key = groups[i]; *key != NULL; key++)
      stated |= json_object_get(object, *key) != NULL;
    for (const char *const *key = groups[i]; stated && *key != NULL; key++)
      json_object_del(merged, *key);
  }
}

/* A copy of `instance` over its template, if it has one, with `properties` as a plain object. */
static json_t *resolve(TiledReader *reader, const TiledFile *file, json_t *instance,
                       GError **error) {
  const char *reference = tiled_text(instance, "template");
  json_t *model = NULL;

  if (reference != NULL) {
    const TiledFile *template = tiled_reader_open(reader, file, reference, error);

    if (template == NULL)
      return NULL;
    model = json_object_get(template->root, "object");
    if (!json_is_object(model)) {
      base_fail(error, _("%s is not a Tiled template"), reference);
      return NULL;
    }
  }

  json_t *merged = model != NULL ? json_copy(model) : json_object();
  json_t *properties = tiled_properties(reader->import, model);

  drop_overridden(merged, instance);
  json_object_update(merged, instance);
  json_object_update_new(properties, tiled_properties(reader->import, instance));
  json_object_set_new(merged, "properties", properties);
  return merged;
}

/* ---- Parts ---- */

/* The kind of the part that has this name already, or NULL. */
static const char *kind_of_part(const Doc *doc, const char *name) {
  int index = doc_find_part(doc, name);

  return index >= 0 ? doc_part(doc, index)->kind : NULL;
}

/* NULL when the object says nothing of it. */
static const char *choose_kind(const char *name, const char *class) {
  const char *kind = class != NULL ? import_kind_named_in(class) : NULL;

  if (kind == NULL && name != NULL)
    kind = import_kind_named_in(name);
  return kind != NULL ? kind : class;
}

/* A part has one kind, so objects that share a name and differ in kind need a part each. */
static char *choose_part(Import *import, const char *name, const char *kind) {
  const char *taken = kind_of_part(import->doc, name);

  if (kind == NULL || taken == NULL || g_ascii_strcasecmp(kind, taken) == 0)
    return g_strdup(name);

  char *part = g_strdup_printf("%s-%s", name, kind);

  if (kind_of_part(import->doc, part) == NULL)
    import_warn(import, _("objects called “%s” differ in class, so some become the part “%s”"),
                name, part);
  return part;
}

/* ---- Shapes ---- */

static void add_line(Import *import, int frame, const char *part, const char *kind,
                     const HitloomPolygon *line, const json_t *properties) {
  for (gsize i = 1; i < line->count; i++) {
    HitloomShape piece = {.type = HITLOOM_CAPSULE,
                          .capsule = {line->corners[i - 1], line->corners[i], LINE_RADIUS}};

    import_shape(import, frame, part, kind, &piece, properties);
  }
}

static void note_outline(Import *import, int frame, TiledOutline outline) {
  const char *where = frame_name(import, frame);

  if (outline == TILED_OUTLINE_CURVE)
    import_warn(import, _("an ellipse on “%s” is made a polygon"), where);
  else if (outline == TILED_OUTLINE_LINE)
    import_warn(import, _("a polyline on “%s” is made capsules 1 px thick"), where);
  else if (outline == TILED_OUTLINE_TOO_LONG)
    import_warn(import, _("an object on “%s” is left out: it has more than %d corners"), where,
                HITLOOM_MAX_CORNERS);
}

static gboolean add_object(Import *import, const json_t *object, const TiledView *view, int frame,
                           GError **error) {
  DocShape shape;
  TiledOutline outline;

  if (json_object_get(object, "gid") != NULL || json_object_get(object, "text") != NULL) {
    import_warn(import, _("a tile or text object on “%s” is left out"), frame_name(import, frame));
    return TRUE;
  }
  if (!tiled_outline(object, view, &shape, &outline, error))
    return FALSE;
  note_outline(import, frame, outline);

  const char *name = tiled_text(object, "name"), *class = tiled_class(object);
  const char *kind = choose_kind(name, class);
  g_autofree char *part =
      choose_part(import, name != NULL ? name : (class != NULL ? class : "body"), kind);
  g_autofree char *spelling = kind != NULL ? g_ascii_strdown(kind, -1) : NULL;
  json_t *properties = json_object_get(object, "properties");

  if (g_strcmp0(class, spelling) != 0)
    tiled_add_class(import, properties, class);
  if (outline == TILED_OUTLINE_LINE)
    add_line(import, frame, part, spelling, &shape.shape.polygon, properties);
  else if (outline != TILED_OUTLINE_TOO_LONG)
    import_shape(import, frame, part, spelling, &shape.shape, properties);
  return TRUE;
}

gboolean tiled_add_objects(TiledReader *reader, const TiledFile *file, const json_t *group,
                           const TiledView *view, int frame, GError **error) {
  const json_t *objects = json_object_get(group, "objects");
  g_autoptr(json_t) properties = tiled_properties(reader->import, group);

  if (json_array_size(objects) > HITLOOM_MAX_BOXES)
    return base_fail(error, _("it has more than %d collision objects"), HITLOOM_MAX_BOXES);
  if (json_object_size(properties) > 0)
    import_warn(reader->import, _("the properties of the collision layer of “%s” are left out"),
                frame_name(reader->import, frame));
  for (gsize i = 0; i < json_array_size(objects); i++) {
    g_autoptr(json_t) object = resolve(reader, file, json_array_get(objects, i), error);

    if (object == NULL || !add_object(reader->import, object, view, frame, error))
      return FALSE;
  }
  return TRUE;
}
