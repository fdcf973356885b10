#include "formats/godot/godot-frames.h"

#include "base/base-work.h"
#include "formats/godot/godot-layers.h"
#include "formats/godot/godot-values.h"

#include <math.h>

typedef enum {
  SLOT_RECT,
  SLOT_CIRCLE,
  SLOT_CAPSULE,
  SLOT_POLYGON,
  SLOT_TYPES
} SlotType;

static const struct {
  const char *name, *node_type, *shape_type;
} slot_types[SLOT_TYPES] = {
    {"Rect", "CollisionShape2D", "RectangleShape2D"},
    {"Circle", "CollisionShape2D", "CircleShape2D"},
    {"Capsule", "CollisionShape2D", "CapsuleShape2D"},
    {"Polygon", "CollisionPolygon2D", NULL},
};

/* A part's shape nodes. */
typedef struct {
  GodotNode *area;
  GPtrArray *nodes[SLOT_TYPES];
  guint used[SLOT_TYPES]; /* by the frame below */
  guint frame[SLOT_TYPES];
} Slots;

static Slots *slots_new(GodotNode *area) {
  Slots *slots = g_new0(Slots, 1);

  slots->area = area;
  for (int type = 0; type < SLOT_TYPES; type++)
    slots->nodes[type] = g_ptr_array_new();
  return slots;
}

static void slots_free(gpointer data) {
  Slots *slots = data;

  for (int type = 0; type < SLOT_TYPES; type++)
    g_ptr_array_unref(slots->nodes[type]);
  g_free(slots);
}

/* Enables a node that the frame has not used yet. */
static GodotNode *take_slot(GodotScene *scene, Slots *slots, SlotType type) {
  GPtrArray *nodes = slots->nodes[type];

  if (slots->frame[type] != scene->frames->len)
    slots->used[type] = 0;
  slots->frame[type] = scene->frames->len;
  if (slots->used[type] == nodes->len) {
    const char *name = nodes->len == 0
                           ? slot_types[type].name
                           : godot_scene_text(scene, "%s%u", slot_types[type].name, nodes->len + 1);
    GodotNode *added = godot_scene_add_node(scene, slots->area, name, slot_types[type].node_type);

    added->shape_type = slot_types[type].shape_type;
    g_ptr_array_add(nodes, added);
  }

  GodotNode *node = nodes->pdata[slots->used[type]++];

  godot_scene_set(scene, node, GODOT_ON_NODE, "disabled", "false", "true");
  return node;
}

static GodotNode *take_slot_at(GodotScene *scene, Slots *slots, SlotType type, HitloomVec2 center,
                               HitloomVec2 origin) {
  GodotNode *node = take_slot(scene, slots, type);

  godot_scene_set(scene, node, GODOT_ON_NODE, "position",
                  godot_vector(scene, center.x - origin.x, center.y - origin.y), NULL);
  return node;
}

static GodotNode *set_rect(GodotScene *scene, Slots *slots, HitloomRect rect, HitloomVec2 origin) {
  HitloomVec2 center = {rect.x + rect.w / 2, rect.y + rect.h / 2};
  GodotNode *node = take_slot_at(scene, slots, SLOT_RECT, center, origin);
  double scale = scene->dialect->rect_scale;

  godot_scene_set(scene, node, GODOT_ON_SHAPE, scene->dialect->rect_size,
                  godot_vector(scene, rect.w * scale, rect.h * scale), NULL);
  return node;
}

static GodotNode *set_circle(GodotScene *scene, Slots *slots, HitloomCircle circle,
                             HitloomVec2 origin) {
  GodotNode *node = take_slot_at(scene, slots, SLOT_CIRCLE, circle.center, origin);

  godot_scene_set(scene, node, GODOT_ON_SHAPE, "radius", godot_float(scene, circle.radius), NULL);
  return node;
}

static GodotNode *set_capsule(GodotScene *scene, Slots *slots, HitloomCapsule capsule,
                              HitloomVec2 origin) {
  double dx = capsule.b.x - capsule.a.x, dy = capsule.b.y - capsule.a.y;

  if (dx == 0 && dy == 0)
    return set_circle(scene, slots, (HitloomCircle){capsule.a, capsule.radius}, origin);

  HitloomVec2 center = {capsule.a.x + dx / 2, capsule.a.y + dy / 2};
  GodotNode *node = take_slot_at(scene, slots, SLOT_CAPSULE, center, origin);
  double caps = scene->dialect->capsule_includes_caps ? 2 * capsule.radius : 0;

  /* Godot's capsule stands upright. */
  godot_scene_set(scene, node, GODOT_ON_NODE, "rotation",
                  godot_float(scene, dy == 0 ? G_PI / 2 : atan(-dx / dy)), NULL);
  godot_scene_set(scene, node, GODOT_ON_SHAPE, "radius", godot_float(scene, capsule.radius), NULL);
  godot_scene_set(scene, node, GODOT_ON_SHAPE, "height", godot_float(scene, hypot(dx, dy) + caps),
                  NULL);
  return node;
}

static GodotNode *set_polygon(GodotScene *scene, Slots *slots, HitloomPolygon polygon,
                              HitloomVec2 origin) {
  GodotNode *node = take_slot(scene, slots, SLOT_POLYGON);
  g_autoptr(GString) text = g_string_new(scene->dialect->vectors);

  for (gsize i = 0; i < polygon.count; i++)
    g_string_append_printf(text, "%s%s, %s", i > 0 ? ", " : "(",
                           export_number(polygon.corners[i].x - origin.x).text,
                           export_number(polygon.corners[i].y - origin.y).text);
  godot_scene_set(scene, node, GODOT_ON_NODE, "polygon", g_string_append_c(text, ')')->str, NULL);
  return node;
}

static GodotNode *set_shape(GodotScene *scene, Slots *slots, const HitloomShape *shape,
                            HitloomVec2 origin) {
  switch (shape->type) {
  case HITLOOM_RECT:
    return set_rect(scene, slots, shape->rect, origin);
  case HITLOOM_CIRCLE:
    return set_circle(scene, slots, shape->circle, origin);
  case HITLOOM_CAPSULE:
    return set_capsule(scene, slots, shape->capsule, origin);
  case HITLOOM_POLYGON:
    return set_polygon(scene, slots, shape->polygon, origin);
  default:
    return set_circle(scene, slots, (HitloomCircle){shape->point, 0}, origin);
  }
}

/* Godot mirrors a region where it lies, and so the offset is mirrored here. */
static void set_art(GodotScene *scene, GodotNode *sprite, const ExportCell *cell,
                    HitloomVec2 origin) {
  const HitloomCut *cut = &cell->cut;
  HitloomArea region = cut->region;
  gboolean flip_x = (cut->art_flip & HITLOOM_FLIP_X) != 0;
  gboolean flip_y = (cut->art_flip & HITLOOM_FLIP_Y) != 0;
  int left = flip_x ? cut->width - cut->offset_x - region.w : cut->offset_x;
  int top = flip_y ? cut->height - cut->offset_y - region.h : cut->offset_y;

  godot_scene_set(scene, sprite, GODOT_ON_NODE, "texture",
                  godot_reference(scene, "ExtResource", (guint)cell->image + 1), NULL);
  godot_scene_set(
      scene, sprite, GODOT_ON_NODE, "region_rect",
      godot_scene_text(scene, "Rect2(%d, %d, %d, %d)", region.x, region.y, region.w, region.h),
      "Rect2(0, 0, 0, 0)");
  godot_scene_set(scene, sprite, GODOT_ON_NODE, "offset",
                  godot_vector(scene, left - origin.x, top - origin.y), NULL);
  if (flip_x)
    godot_scene_set(scene, sprite, GODOT_ON_NODE, "flip_h", "true", "false");
  if (flip_y)
    godot_scene_set(scene, sprite, GODOT_ON_NODE, "flip_v", "true", "false");
}

static void set_frame(GodotScene *scene, GodotNode *sprite, GHashTable *slots_by_part,
                      guint index) {
  const DocFrame *frame = doc_frame(scene->export->doc, index);
  const HitloomFrameDesc *desc = &frame->desc;

  godot_scene_begin_frame(scene);
  if (scene->art->cells[index].image >= 0)
    set_art(scene, sprite, &scene->art->cells[index], desc->origin);
  godot_scene_set(scene, sprite, GODOT_IN_META, "frame", godot_string(scene, desc->name), NULL);
  godot_scene_set(scene, sprite, GODOT_IN_META, "properties",
                  godot_properties(scene, desc->properties, desc->name), NULL);
  if (desc->sprite != NULL)
    godot_scene_set(scene, sprite, GODOT_IN_META, "sprite", godot_string(scene, desc->sprite),
                    "\"\"");
  for (guint i = 0; i < frame->boxes->len; i++) {
    const HitloomBoxDesc *box = &doc_frame_box(frame, i)->desc;
    GodotNode *node =
        set_shape(scene, g_hash_table_lookup(slots_by_part, box->part), &box->shape, desc->origin);

    godot_scene_set(scene, node, GODOT_IN_META, "properties",
                    godot_properties(scene, box->properties, desc->name), NULL);
  }
}

static void add_root(GodotScene *scene) {
  const Doc *doc = scene->export->doc;
  g_autofree char *stem = g_filename_display_name(scene->export->stem);
  GodotNode *root = godot_scene_add_node(scene, NULL, godot_name(scene, stem), "Node2D");
  GString *frames = g_string_new("[");

  for (guint i = 0; i < doc->frames->len; i++) {
    g_string_append(frames, i > 0 ? ", " : "");
    export_append_json_string(frames, doc_frame(doc, i)->desc.name);
  }
  godot_node_fix(root, GODOT_IN_META, "frames",
                 godot_scene_keep(scene, g_string_append_c(frames, ']')));
  godot_node_fix(root, GODOT_IN_META, "properties",
                 godot_properties(scene, doc->settings.properties, NULL));
}

static GodotNode *add_sprite(GodotScene *scene) {
  GodotNode *sprite = godot_scene_add_node(scene, scene->root, "Sprite", scene->dialect->sprite);

  godot_node_fix(sprite, GODOT_ON_NODE, "centered", "false");
  godot_node_fix(sprite, GODOT_ON_NODE, "region_enabled", "true");
  return sprite;
}

/* Returns Slots by the name of their part. */
static GHashTable *add_parts(GodotScene *scene) {
  const Doc *doc = scene->export->doc;
  GodotNode *parts = godot_scene_add_node(scene, scene->root, "Parts", "Node2D");
  GHashTable *slots_by_part = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, slots_free);
  g_autoptr(ExportNames) taken = export_names_new();
  g_autoptr(GPtrArray) wanted = g_ptr_array_new();

  for (guint i = 0; i < doc->parts->len; i++)
    g_ptr_array_add(wanted, (gpointer)doc_part(doc, i)->name);

  g_autofree const char **names = godot_distinct_names(scene, taken, wanted);

  for (guint i = 0; i < doc->parts->len; i++) {
    const HitloomPartDesc *part = doc_part(doc, i);
    GodotNode *area = godot_scene_add_node(scene, parts, names[i], "Area2D");

    godot_node_fix(area, GODOT_IN_META, "name", godot_string(scene, part->name));
    godot_node_fix(area, GODOT_IN_META, "kind", godot_string(scene, part->kind));
    godot_node_fix(area, GODOT_IN_META, "priority", godot_scene_text(scene, "%d", part->priority));
    godot_node_fix(area, GODOT_IN_META, "properties",
                   godot_properties(scene, part->properties, part->name));
    g_hash_table_insert(slots_by_part, (gpointer)part->name, slots_new(area));
  }
  godot_assign_layers(scene, parts->children);
  return slots_by_part;
}

gboolean godot_add_frames(GodotScene *scene, GError **error) {
  guint count = scene->export->doc->frames->len;

  add_root(scene);

  GodotNode *sprite = add_sprite(scene);
  g_autoptr(GHashTable) slots_by_part = add_parts(scene);

  for (guint i = 0; i < count; i++) {
    if (!base_work_step(i, count))
      return base_work_fail_cancelled(error);
    set_frame(scene, sprite, slots_by_part, i);
  }
  godot_scene_finish(scene);
  return TRUE;
}
