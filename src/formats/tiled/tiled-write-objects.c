/* tiled-write-objects.c: a frame's boxes as its tile's collision objects. */
#include "doc/doc-query.h"
#include "formats/import/import-record.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"
#include "formats/tiled/tiled-pairing.h"
#include "formats/tiled/tiled-write.h"
#include "formats/tiled/tiled-xml.h"

typedef struct {
  TiledTarget *target;
  const char *where;
  xmlNode *group; /* or NULL */
  GArray *pairs;  /* TiledPair, in the file's order */
  int last_id;
  /* For a source, a digest by part: from the last sync, of the document and of the tileset. */
  const json_t *given, *ours, *theirs;
} Objects;

static TiledPair *pair_at(const Objects *objects, guint index) {
  return &g_array_index(objects->pairs, TiledPair, index);
}

static void clear_pair(gpointer pair) {
  tiled_object_clear(&((TiledPair *)pair)->object);
}

/* ---- What is there ---- */

static gboolean read_objects(Objects *objects, GError **error) {
  TiledTarget *target = objects->target;

  for (xmlNode *element = tiled_edit_child(objects->group, "object"); element != NULL;
       element = tiled_edit_next(element, "object")) {
    g_autoptr(json_t) json = tiled_from_element(element);
    TiledPair pair = {.element = element};
    int id = 0;

    if (objects->pairs->len == HITLOOM_MAX_BOXES)
      return base_fail(error, _("it has more collision objects than the limit of 1,024 shapes"));
    g_array_append_val(objects->pairs, pair);
    if (!tiled_read_object(&target->reader, target->reader.file, json, &target->view,
                           &pair_at(objects, objects->pairs->len - 1)->object, error))
      return FALSE;
    tiled_whole(json, "id", 0, &id, NULL);
    objects->last_id = MAX(objects->last_id, id);
  }
  return TRUE;
}

/* The record that a sync would now make of the objects. */
static json_t *measure_objects(const Objects *objects) {
  g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(DocBox));
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < objects->pairs->len; i++) {
    const TiledObject *object = &pair_at(objects, i)->object;
    char *properties = json_dumps(object->properties, JSON_REAL_PRECISION(15));

    g_ptr_array_add(texts, properties);
    for (guint k = 0; k < object->shapes->len; k++) {
      DocBox box = {.desc = {.part = object->part,
                             .shape = g_array_index(object->shapes, HitloomShape, k),
                             .properties = properties}};

      if (doc_shape_check(&box.desc.shape, NULL))
        g_array_append_val(boxes, box);
    }
  }
  return import_record_measure(&(DocFrame){.desc.name = "", .boxes = boxes});
}

static gboolean yields_part(const Objects *objects, const char *part) {
  return tiled_target_yield(objects->target, json_object_get(objects->given, part),
                            json_object_get(objects->ours, part),
                            json_object_get(objects->theirs, part));
}

/* Objects of a part that the document never had are someone else's. */
static gboolean is_ours(const Objects *objects, const TiledObject *object) {
  const TiledTarget *target = objects->target;

  return tiled_object_is_shape(object) && !yields_part(objects, object->part) &&
         (doc_find_part(target->export->doc, object->part) >= 0 ||
          doc_find_part(target->reader.noted, object->part) >= 0 ||
          json_object_get(objects->given, object->part) != NULL);
}

/* ---- One object ---- */

static void move_object(TiledTarget *target, const TiledPair *pair) {
  g_autoptr(json_t) json = tiled_from_element(pair->element);
  HitloomVec2 zero = tiled_view_unproject(&target->view, (HitloomVec2){0, 0});
  HitloomVec2 moved = tiled_view_unproject(&target->view, pair->move), at;

  tiled_position(json, &at, NULL);
  if (moved.x != zero.x)
    tiled_edit_set_number(&target->edit, pair->element, "x", at.x + moved.x - zero.x);
  if (moved.y != zero.y)
    tiled_edit_set_number(&target->edit, pair->element, "y", at.y + moved.y - zero.y);
}

/* States the part and its kind. The property `class` is the object's class where that gives the
 * same kind, and `present`, the properties as they are read, is changed to suit. */
static void write_part(TiledTarget *target, const TiledPair *pair, const char *part,
                       const json_t *wanted, json_t *present) {
  const char *kind = doc_part_kind(target->export->doc, part), *class = tiled_text(wanted, "class");
  gboolean from_attribute = tiled_find_property(pair->element, "class") == NULL;
  gboolean same_class = !from_attribute || g_strcmp0(class, tiled_text(present, "class")) == 0 ||
                        (class == NULL && !target->is_source);

  if (g_strcmp0(pair->object.part, part) == 0 && g_strcmp0(pair->object.kind, kind) == 0 &&
      same_class)
    return;

  g_autofree char *suggested = class != NULL ? tiled_kind_of(part, class) : NULL;
  gboolean suits = from_attribute && g_strcmp0(suggested, kind) == 0 && g_strcmp0(class, kind) != 0;

  tiled_edit_set(&target->edit, pair->element, "name", part);
  tiled_edit_set(&target->edit, pair->element, tiled_class_key(pair->element),
                 suits ? class : kind);
  g_hash_table_add(target->written_parts, (gpointer)part);
  if (suits)
    json_object_set_new(present, "class", json_string(class));
  else if (from_attribute)
    json_object_del(present, "class");
}

/* A template's shape cannot be changed from here, so the object takes over all that it said. */
static void drop_template(TiledEdit *edit, TiledPair *pair) {
  g_autoptr(json_t) json = tiled_from_element(pair->element);
  TiledObject *object = &pair->object;

  tiled_edit_set(edit, pair->element, "template", NULL);
  g_clear_pointer(&object->part, g_free);
  json_decref(object->properties);
  json_decref(object->notes);
  object->properties = tiled_properties(NULL, json);
  object->notes = tiled_take_notes(object->properties);
}

static void write_object(const Objects *objects, TiledPair *pair, const HitloomBoxDesc *box) {
  TiledTarget *target = objects->target;
  TiledObject *object = &pair->object;
  g_autoptr(json_t) wanted = tiled_parse_properties(target, box->properties, objects->where);
  gboolean known =
      object->part != NULL && json_equal(json_object_get(objects->given, object->part),
                                         json_object_get(objects->theirs, object->part));

  if (pair->fit == TILED_FIT_RESHAPED && tiled_edit_get(pair->element, "template") != NULL)
    drop_template(&target->edit, pair);
  write_part(target, pair, box->part, wanted, object->properties);
  if (pair->fit == TILED_FIT_MOVED)
    move_object(target, pair);
  else if (pair->fit == TILED_FIT_RESHAPED)
    tiled_write_shape(target, pair->element, &box->shape, objects->where);
  tiled_write_properties(
      target,
      &(TiledOwner){pair->element, object->properties, object->notes, NULL, known, objects->where},
      wanted);
  if (tiled_find_property(pair->element, TILED_NOTE_CAPSULE) != NULL)
    export_loss(
        target->export, objects->where,
        _("A capsule is a polygon to Tiled and to games; only Hitloom reads it back exactly"));
}

/* `after` is NULL for the end. */
static xmlNode *add_object(Objects *objects, xmlNode *after, const HitloomBoxDesc *box) {
  TiledEdit *edit = &objects->target->edit;
  g_autoptr(json_t) none = json_object();
  TiledPair pair = {{.properties = none},
                    tiled_edit_add(edit, objects->group,
                                   after != NULL ? after : tiled_edit_last(objects->group, NULL),
                                   "object"),
                    .fit = TILED_FIT_RESHAPED};

  tiled_edit_set_number(edit, pair.element, "id", ++objects->last_id);
  write_object(objects, &pair, box);
  return pair.element;
}

/* ---- The group ---- */

/* An object moves only when it would otherwise come before that of an earlier box. */
static void write_boxes(Objects *objects, const GPtrArray *boxes) {
  g_autofree TiledPair **paired = g_new0(TiledPair *, boxes->len + 1);
  const TiledPair *furthest = NULL;
  xmlNode *previous = NULL;
  gboolean at_end = FALSE;

  tiled_pair_boxes(objects->pairs, boxes, paired);
  for (guint i = 0; i < boxes->len; i += paired[i] != NULL ? paired[i]->boxes : 1) {
    TiledPair *pair = paired[i];

    if (pair == NULL) {
      at_end |= previous == NULL;
      previous = add_object(objects, previous, boxes->pdata[i]);
      continue;
    }
    if (at_end || (furthest != NULL && pair < furthest))
      tiled_edit_move(&objects->target->edit, pair->element, previous);
    else
      furthest = pair;
    write_object(objects, pair, boxes->pdata[i]);
    previous = pair->element;
  }
}

static void remove_spare(const Objects *objects) {
  TiledTarget *target = objects->target;
  gboolean removed = FALSE;

  for (guint i = 0; i < objects->pairs->len; i++) {
    const TiledPair *pair = pair_at(objects, i);

    if (!pair->ours)
      continue;
    if (!target->is_source && !target->is_marked &&
        (pair->boxes == 0 || pair->fit != TILED_FIT_SAME))
      export_loss(target->export, objects->where,
                  _("Collision objects that the tileset had for the same parts are replaced"));
    if (pair->boxes == 0)
      tiled_edit_remove(&target->edit, pair->element);
    removed |= pair->boxes == 0;
  }
  if (removed && objects->group->children == NULL)
    tiled_edit_remove(&target->edit, objects->group);
}

static GPtrArray *list_boxes(const Objects *objects, const DocFrame *frame) {
  GPtrArray *boxes = g_ptr_array_new();

  for (guint i = 0; frame != NULL && i < frame->boxes->len; i++)
    if (!yields_part(objects, doc_frame_box(frame, i)->desc.part))
      g_ptr_array_add(boxes, (gpointer)&doc_frame_box(frame, i)->desc);
  return boxes;
}

static xmlNode *add_group(TiledEdit *edit, xmlNode *tile) {
  static const char *const before[] = {"properties", "image", NULL};
  xmlNode *group = tiled_edit_add(edit, tile, tiled_edit_last(tile, before), "objectgroup");

  tiled_edit_set(edit, group, "draworder", "index");
  return group;
}

gboolean tiled_write_objects(TiledTarget *target, const TiledSlot *slot, const json_t *record,
                             GError **error) {
  g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(TiledPair));
  Objects objects = {target, slot->frame != NULL ? slot->frame->desc.name : NULL,
                     tiled_edit_child(slot->element, "objectgroup"), pairs};

  g_array_set_clear_func(pairs, clear_pair);
  target->view.tile_height = slot->area.h;
  if (!read_objects(&objects, error))
    return FALSE;

  gboolean synced = record != NULL && slot->frame != NULL;
  g_autoptr(json_t) ours = synced ? import_record_measure(slot->frame) : NULL;
  g_autoptr(json_t) theirs = synced ? measure_objects(&objects) : NULL;

  objects.given = json_object_get(record, "parts");
  objects.ours = json_object_get(ours, "parts");
  objects.theirs = json_object_get(theirs, "parts");
  for (guint i = 0; i < pairs->len; i++)
    pair_at(&objects, i)->ours = is_ours(&objects, &pair_at(&objects, i)->object);

  g_autoptr(GPtrArray) boxes = list_boxes(&objects, slot->frame);

  if (objects.group == NULL && boxes->len > 0)
    objects.group = add_group(&target->edit, slot->element);
  if (objects.group != NULL) {
    write_boxes(&objects, boxes);
    remove_spare(&objects);
  }
  return TRUE;
}
