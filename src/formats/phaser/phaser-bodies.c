/* phaser-bodies.c: bodies for Matter, as PhysicsEditor writes them, and for Arcade. Both are
 * measured from the top-left of the untrimmed frame. */
#include "base/base-work.h"
#include "formats/phaser/phaser.h"

/* In px. In Matter a shape with no area hits everything, and Arcade takes a size of 0 for the
 * frame's. */
#define LEAST_SIDE (1.0 / 64)

/* How far a side may lie inside a curve: this many px, or this share of a large radius. */
#define CURVE_TOLERANCE 0.05
#define CURVE_SHARE 0.005

typedef struct {
  Export *export;
  GHashTable *parts; /* HitloomPartDesc, by pooled name */
  const char *solid_kind;
} Bodies;

static const char *kind_of(const HitloomPartDesc *part) {
  return part->kind != NULL ? part->kind : "hurt";
}

static HitloomRect with_area(HitloomRect rect) {
  double w = MAX(rect.w, LEAST_SIDE), h = MAX(rect.h, LEAST_SIDE);

  return (HitloomRect){rect.x - (w - rect.w) / 2, rect.y - (h - rect.h) / 2, w, h};
}

/* Matter's own circles have as few as ten sides, which is too coarse. */
static GArray *outline_of(Export *export, HitloomShape shape, const char *where) {
  HitloomRect bounds = hitloom_shape_bounds(&shape);
  double *radius = shape.type == HITLOOM_CIRCLE    ? &shape.circle.radius
                   : shape.type == HITLOOM_CAPSULE ? &shape.capsule.radius
                                                   : NULL;

  if (MIN(bounds.w, bounds.h) < LEAST_SIDE) {
    export_loss(export, where, _("Phaser needs an area, so points become boxes of 1/64 px"));
    return export_outline(&(HitloomShape){HITLOOM_RECT, .rect = with_area(bounds)}, 0);
  }
  if (radius == NULL)
    return export_outline(&shape, 0);
  export_loss(export, where, _("Matter has no curves, so circles and capsules become polygons"));
  *radius = MAX(*radius, LEAST_SIDE / 2);
  return export_outline(&shape, MAX(CURVE_TOLERANCE, *radius * CURVE_SHARE));
}

static json_t *vertices_json(const GArray *outline) {
  g_autoptr(GPtrArray) pieces = export_convex_pieces(outline, HITLOOM_MAX_CORNERS);
  json_t *all = json_array();

  for (guint i = 0; i < pieces->len; i++) {
    const GArray *piece = pieces->pdata[i];
    json_t *corners = json_array();

    for (guint j = 0; j < piece->len; j++) {
      HitloomVec2 at = g_array_index(piece, HitloomVec2, j);

      json_array_append_new(corners, json_pack("{so so}", "x", export_json_number(at.x), "y",
                                               export_json_number(at.y)));
    }
    json_array_append_new(all, corners);
  }
  return all;
}

static json_t *fixture_json(const Bodies *bodies, const HitloomBoxDesc *box, const char *frame) {
  const HitloomPartDesc *part = g_hash_table_lookup(bodies->parts, box->part);
  g_autoptr(GArray) outline = outline_of(bodies->export, box->shape, frame);
  json_t *json = json_pack("{ss ss sb}", "label", part->name, "kind", kind_of(part), "isSensor",
                           !g_str_equal(kind_of(part), bodies->solid_kind));

  if (part->priority != 0)
    json_object_set_new(json, "priority", json_integer(part->priority));
  phaser_add_properties(bodies->export, json, part->properties, part->name);
  phaser_add_properties(bodies->export, json, box->properties, frame);
  json_object_set_new(json, "vertices", vertices_json(outline));
  return json;
}

static json_t *matter_json(const Bodies *bodies, const DocFrame *frame) {
  json_t *fixtures = json_array();
  json_t *json = json_pack("{ss ss so}", "type", "fromPhysicsEditor", "label", frame->desc.name,
                           "fixtures", fixtures);

  for (guint i = 0; i < frame->boxes->len; i++)
    json_array_append_new(fixtures,
                          fixture_json(bodies, &doc_frame_box(frame, i)->desc, frame->desc.name));
  /* Matter makes a square of a body with no fixtures. */
  if (frame->boxes->len == 0)
    json_object_set_new(json, "collisionFilter", json_pack("{si}", "mask", 0));
  return json;
}

static json_t *arcade_json(const DocFrame *frame) {
  double left = G_MAXDOUBLE, top = G_MAXDOUBLE, right = -G_MAXDOUBLE, bottom = -G_MAXDOUBLE;

  if (frame->boxes->len == 0)
    return json_null();
  for (guint i = 0; i < frame->boxes->len; i++) {
    HitloomRect bounds = hitloom_shape_bounds(&doc_frame_box(frame, i)->desc.shape);

    left = MIN(left, bounds.x);
    top = MIN(top, bounds.y);
    right = MAX(right, bounds.x + bounds.w);
    bottom = MAX(bottom, bounds.y + bounds.h);
  }

  HitloomRect box = with_area((HitloomRect){left, top, right - left, bottom - top});

  return json_pack("{so so so so}", "x", export_json_number(box.x), "y", export_json_number(box.y),
                   "width", export_json_number(box.w), "height", export_json_number(box.h));
}

gboolean phaser_add_bodies(Export *export, json_t *root, GError **error) {
  const Doc *doc = export->doc;
  g_autoptr(GHashTable) parts = g_hash_table_new(NULL, NULL);
  Bodies bodies = {export, parts, "hurt"};
  json_t *matter = json_object(), *arcade = json_object();

  json_object_set_new(root, "matter", matter);
  json_object_set_new(root, "arcade", arcade);
  for (guint i = 0; i < doc->parts->len; i++) {
    const HitloomPartDesc *part = doc_part(doc, i);

    g_hash_table_insert(parts, (gpointer)part->name, (gpointer)part);
    if (g_str_equal(kind_of(part), "push"))
      bodies.solid_kind = "push";
  }
  for (guint i = 0; i < doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, i);

    if (!base_work_step(i, doc->frames->len))
      return base_work_fail_cancelled(error);
    json_object_set_new(matter, frame->desc.name, matter_json(&bodies, frame));
    json_object_set_new(arcade, frame->desc.name, arcade_json(frame));
  }
  return TRUE;
}
