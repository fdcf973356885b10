#include "formats/tiled/tiled-objects.h"

#include "doc/doc-query.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"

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

char *tiled_kind_of(const char *name, const char *class) {
  const char *kind = class != NULL ? import_kind_named_in(class) : NULL;

  if (kind == NULL && name != NULL)
    kind = import_kind_named_in(name);
  if (kind == NULL)
    kind = class;
  return kind != NULL ? g_ascii_strdown(kind, -1) : NULL;
}

/* NULL for a part that no note lists. */
static const char *noted_kind(const TiledReader *reader, const char *part) {
  int index = doc_find_part(reader->noted, part);

  return index >= 0 ? doc_part(reader->noted, index)->kind : NULL;
}

/* Spaces around a name are a slip, unless a note has them too. */
static char *tidy_name(const TiledReader *reader, const char *name) {
  g_autofree char *tidy = g_strstrip(g_strdup(name));

  if (noted_kind(reader, name) != NULL)
    return g_strdup(name);
  return g_strdup(*tidy != '\0' ? tidy : "body");
}

/* A part has one kind, so objects that share a name and differ in kind need a part each. */
static char *choose_part(const TiledReader *reader, const char *name, const char *kind) {
  const char *taken = g_hash_table_lookup(reader->kinds, name);

  if (kind == NULL || taken == NULL || g_str_equal(kind, taken))
    return g_strdup(name);

  char *part = g_strdup_printf("%s-%s", name, kind);

  if (reader->import != NULL && !g_hash_table_contains(reader->kinds, part))
    import_warn(reader->import,
                _("objects called “%s” differ in class, so some become the part “%s”"), name, part);
  return part;
}

static void read_part(const TiledReader *reader, const json_t *json, TiledObject *object) {
  const char *stated = tiled_text(json, "name"), *class = tiled_class(json);
  g_autofree char *name =
      tidy_name(reader, stated != NULL ? stated : (class != NULL ? class : "body"));
  const char *noted = noted_kind(reader, name);
  gboolean as_noted = noted != NULL && (class == NULL || g_ascii_strcasecmp(class, noted) == 0);

  object->kind = as_noted ? g_strdup(noted) : tiled_kind_of(stated, class);
  object->part = choose_part(reader, name, object->kind);
  if (g_strcmp0(class, object->kind) != 0)
    tiled_add_class(reader->import, object->properties, class);
  if (object->kind == NULL)
    object->kind = g_strdup(g_hash_table_lookup(reader->kinds, object->part));
  if (object->kind == NULL)
    object->kind = g_strdup("hurt");
}

/* ---- Shapes ---- */

static void keep_shapes(TiledObject *object, const DocShape *traced) {
  HitloomShape shape = traced->shape;

  if (object->outline == TILED_OUTLINE_LINE) {
    for (gsize i = 1; i < shape.polygon.count; i++) {
      HitloomShape piece = {.type = HITLOOM_CAPSULE,
                            .capsule = {traced->corners[i - 1], traced->corners[i], LINE_RADIUS}};

      g_array_append_val(object->shapes, piece);
    }
  } else if (object->outline != TILED_OUTLINE_TOO_LONG) {
    if (shape.type == HITLOOM_POLYGON)
      shape.polygon.corners = object->corners =
          g_memdup2(traced->corners, shape.polygon.count * sizeof(HitloomVec2));
    g_array_append_val(object->shapes, shape);
  }
}

gboolean tiled_read_object(TiledReader *reader, const TiledFile *file, json_t *json,
                           const TiledView *view, TiledObject *object, GError **error) {
  g_autoptr(json_t) whole = resolve(reader, file, json, error);
  DocShape shape;

  *object = (TiledObject){.shapes = g_array_new(FALSE, FALSE, sizeof(HitloomShape))};
  if (whole == NULL)
    return FALSE;
  if (json_object_get(whole, "gid") != NULL || json_object_get(whole, "text") != NULL)
    return TRUE;
  object->properties = json_incref(json_object_get(whole, "properties"));
  object->notes = tiled_take_notes(object->properties);
  if (!tiled_outline(whole, object->notes, view, &shape, &object->outline, error))
    return FALSE;
  keep_shapes(object, &shape);
  read_part(reader, whole, object);
  if (!g_hash_table_contains(reader->kinds, object->part) && tiled_object_is_shape(object))
    g_hash_table_insert(reader->kinds, g_strdup(object->part), g_strdup(object->kind));
  return TRUE;
}

gboolean tiled_object_is_shape(const TiledObject *object) {
  return object->shapes->len > 0 &&
         doc_shape_check(&g_array_index(object->shapes, HitloomShape, 0), NULL);
}

void tiled_object_clear(TiledObject *object) {
  g_free(object->part);
  g_free(object->kind);
  json_decref(object->properties);
  json_decref(object->notes);
  g_clear_pointer(&object->shapes, g_array_unref);
  g_free(object->corners);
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

static void add_object(Import *import, const TiledObject *object, int frame) {
  if (object->part == NULL)
    import_warn(import, _("a tile or text object on “%s” is left out"), frame_name(import, frame));
  note_outline(import, frame, object->outline);
  for (guint i = 0; i < object->shapes->len; i++)
    import_shape(import, frame, object->part, object->kind,
                 &g_array_index(object->shapes, HitloomShape, i), object->properties);
}

gboolean tiled_add_objects(TiledReader *reader, const TiledFile *file, const json_t *group,
                           const TiledView *view, int frame, GError **error) {
  const json_t *objects = json_object_get(group, "objects");
  g_autoptr(json_t) properties = tiled_properties(reader->import, group);

  if (json_array_size(objects) > HITLOOM_MAX_BOXES)
    return base_fail(error, _("it has more collision objects than the limit of 1,024 shapes"));
  if (json_object_size(properties) > 0)
    import_warn(reader->import, _("the properties of the collision layer of “%s” are left out"),
                frame_name(reader->import, frame));
  for (gsize i = 0; i < json_array_size(objects); i++) {
    g_auto(TiledObject) object = {0};

    if (!tiled_read_object(reader, file, json_array_get(objects, i), view, &object, error))
      return FALSE;
    add_object(reader->import, &object, frame);
  }
  return TRUE;
}
