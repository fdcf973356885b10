/* tiled-write-animations.c: animations on their tiles, and the note that says the rest. */
#include "doc/doc-source.h"
#include "formats/import/import-record.h"
#include "formats/tiled/tiled-animations.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"
#include "formats/tiled/tiled-tileset.h"
#include "formats/tiled/tiled-write.h"
#include "formats/tiled/tiled-xml.h"

typedef struct {
  TiledTarget *target;
  const json_t *given, *ours; /* for a source, digests by name: from the last sync, and now */
  json_t *noted;              /* the entries that the note had, by name */
  GHashTable *by_name;        /* the slots that play animations, by the names of those */
  GHashTable *spare;          /* the slots that play one of ours, and that none has claimed yet */
  GHashTable *taken;          /* the slots that are claimed, or play someone else's */
} Animations;

static xmlNode *animation_of(const TiledSlot *slot) {
  return tiled_edit_child(slot->element, "animation");
}

static const HitloomStepDesc *step_at(const DocAnimation *animation, guint index) {
  return &g_array_index(animation->steps, HitloomStepDesc, index);
}

static TiledSlot *slot_of(const TiledTarget *target, const HitloomStepDesc *step) {
  return g_hash_table_lookup(target->showing, step->frame);
}

/* ---- What is there ---- */

/* Returns the names that the note gives, by tile id. */
static GHashTable *read_note(Animations *all) {
  g_autoptr(json_t) list = tiled_note_json(all->target->notes, TILED_NOTE_ANIMATIONS);
  GHashTable *names = g_hash_table_new_full(NULL, NULL, NULL, g_free);

  for (gsize i = 0; i < json_array_size(list); i++) {
    json_t *entry = json_array_get(list, i);
    int id = -1;

    tiled_whole(entry, "tile", 0, &id, NULL);
    if (json_object_set(all->noted, tiled_text(entry, "name"), entry) == 0)
      g_hash_table_insert(names, GINT_TO_POINTER(id), g_strdup(tiled_text(entry, "name")));
  }
  return names;
}

static void list_played(Animations *all) {
  TiledTarget *target = all->target;
  g_autoptr(GHashTable) names = read_note(all);

  for (GTreeNode *at = g_tree_node_first(target->slots); at != NULL; at = g_tree_node_next(at)) {
    TiledSlot *slot = g_tree_node_value(at);
    const char *noted = g_hash_table_lookup(names, GINT_TO_POINTER(slot->id));

    if (tiled_edit_child(animation_of(slot), "frame") == NULL)
      continue;

    char *name =
        noted != NULL ? g_strdup(noted) : tiled_frame_name(target->name, slot->id, slot->notes);
    gboolean known = json_object_get(all->given, name) != NULL;

    g_hash_table_add(known || (noted != NULL && !target->is_source) ? all->spare : all->taken,
                     slot);
    g_hash_table_insert(all->by_name, name, slot);
  }
}

/* Whether the tile plays these steps already. Those of tiles that do not exist are passed over, as
 * they are by an import. */
static gboolean plays(const TiledTarget *target, const TiledSlot *slot,
                      const DocAnimation *animation) {
  g_autoptr(json_t) tile = tiled_from_element(slot->element);
  const json_t *played = json_object_get(tile, "animation");
  guint index = 0;

  for (gsize i = 0; i < json_array_size(played); i++) {
    int id = -1, ms = -1;

    tiled_whole(json_array_get(played, i), "tileid", 0, &id, NULL);
    tiled_whole(json_array_get(played, i), "duration", 0, &ms, NULL);

    const TiledSlot *shown = g_tree_lookup(target->slots, GINT_TO_POINTER(id));

    if (target->is_source && (shown == NULL || shown->area.w == 0))
      continue;
    if (index == animation->steps->len || slot_of(target, step_at(animation, index)) != shown ||
        tiled_step_duration(target->export->doc, step_at(animation, index)) != ms)
      return FALSE;
    index++;
  }
  return index == animation->steps->len;
}

/* ---- Choosing tiles ---- */

static gboolean has_tiles(const TiledTarget *target, const DocAnimation *animation) {
  for (guint i = 0; i < animation->steps->len; i++)
    if (slot_of(target, step_at(animation, i)) == NULL)
      return FALSE;
  return animation->steps->len > 0;
}

/* Whether it is as the last sync gave it, so that what differs was changed in Tiled. */
static gboolean is_unedited(const Animations *all, const char *name) {
  return all->target->is_source &&
         json_equal(json_object_get(all->given, name), json_object_get(all->ours, name));
}

/* The tile that played it under another name. */
static TiledSlot *find_renamed(const Animations *all, const DocAnimation *animation) {
  GHashTableIter each;
  TiledSlot *found = NULL;
  gpointer slot;

  g_hash_table_iter_init(&each, all->spare);
  while (g_hash_table_iter_next(&each, &slot, NULL))
    if ((found == NULL || ((TiledSlot *)slot)->id < found->id) &&
        plays(all->target, slot, animation))
      found = slot;
  return found;
}

typedef enum {
  BY_NAME,
  BY_STEPS,
  BY_FIRST_STEP
} Clue;

static TiledSlot *choose_slot(const Animations *all, const DocAnimation *animation, Clue clue) {
  TiledSlot *first = slot_of(all->target, step_at(animation, 0));

  if (clue == BY_NAME)
    return g_hash_table_lookup(all->by_name, animation->desc.name);
  if (is_unedited(all, animation->desc.name))
    return NULL;
  if (clue == BY_STEPS)
    return all->target->is_source ? find_renamed(all, animation) : NULL;
  return g_hash_table_contains(all->taken, first) ? NULL : first;
}

/* Fills in the slot that plays each animation, if any does. */
static void choose_slots(const Animations *all, TiledSlot **slots) {
  const Doc *doc = all->target->export->doc;

  for (Clue clue = BY_NAME; clue <= BY_FIRST_STEP; clue++)
    for (guint i = 0; i < doc->animations->len; i++) {
      if (slots[i] != NULL || !has_tiles(all->target, doc_animation(doc, i)))
        continue;
      slots[i] = choose_slot(all, doc_animation(doc, i), clue);
      if (slots[i] != NULL && slots[i]->frame == NULL)
        slots[i] = NULL;
      if (slots[i] != NULL) {
        g_hash_table_remove(all->spare, slots[i]);
        g_hash_table_add(all->taken, slots[i]);
      }
    }
}

/* ---- Writing ---- */

static void write_steps(TiledTarget *target, const TiledSlot *slot, const DocAnimation *animation) {
  TiledEdit *edit = &target->edit;
  xmlNode *list = animation_of(slot);

  if (list == NULL)
    list = tiled_edit_add(edit, slot->element, tiled_edit_last(slot->element, NULL), "animation");

  xmlNode *next = tiled_edit_child(list, "frame");

  for (guint i = 0; i < animation->steps->len || next != NULL; i++) {
    xmlNode *frame =
        next != NULL ? next : tiled_edit_add(edit, list, tiled_edit_last(list, NULL), "frame");

    next = tiled_edit_next(frame, "frame");
    if (i >= animation->steps->len) {
      tiled_edit_remove(edit, frame);
      continue;
    }
    tiled_edit_set_number(edit, frame, "tileid", slot_of(target, step_at(animation, i))->id);
    tiled_edit_set_number(edit, frame, "duration",
                          tiled_step_duration(target->export->doc, step_at(animation, i)));
  }
}

static void add_properties(TiledTarget *target, json_t *entry, const char *properties,
                           const char *where) {
  g_autoptr(json_t) parsed = tiled_parse_properties(target, properties, where);

  if (json_object_size(parsed) > 0)
    json_object_set(entry, "properties", parsed);
}

/* NULL when Tiled's own steps say it all. */
static json_t *describe_steps(TiledTarget *target, const DocAnimation *animation, gboolean played) {
  g_autoptr(json_t) steps = json_array();
  gboolean needed = !played;

  for (guint i = 0; i < animation->steps->len; i++) {
    const HitloomStepDesc *step = step_at(animation, i);
    int ms = tiled_step_duration(target->export->doc, step);
    json_t *entry =
        json_pack("{si so}", "tile", slot_of(target, step)->id, step->in_ticks ? "ticks" : "ms",
                  import_record_number(step->duration));

    add_properties(target, entry, step->properties, animation->desc.name);
    needed |= step->properties != NULL || (ms > 0 && (step->in_ticks || ms != step->duration));
    json_array_append_new(steps, entry);
  }
  return needed ? g_steal_pointer(&steps) : NULL;
}

static json_t *describe(TiledTarget *target, const DocAnimation *animation, const TiledSlot *slot) {
  const HitloomAnimationDesc *desc = &animation->desc;
  json_t *entry = json_pack("{ss}", "name", desc->name);

  if (slot != NULL)
    json_object_set_new(entry, "tile", json_integer(slot->id));
  if (!desc->loop)
    json_object_set_new(entry, "loop", json_false());
  if (desc->loop_from > 0)
    json_object_set_new(entry, "loop_from", json_integer((json_int_t)desc->loop_from));
  add_properties(target, entry, desc->properties, desc->name);
  json_object_set_new(entry, "steps", describe_steps(target, animation, slot != NULL));
  return entry;
}

/* Tiled stops at a step of 0 ms, and nowhere else. */
static void report_looping(const TiledTarget *target, const DocAnimation *animation) {
  const HitloomAnimationDesc *desc = &animation->desc;

  for (guint i = 0; i < animation->steps->len; i++)
    if (tiled_step_duration(target->export->doc, step_at(animation, i)) == 0)
      return;
  if (!desc->loop && animation->steps->len > 1)
    export_loss(target->export, desc->name, _("An animation that plays once will loop in Tiled"));
  else if (desc->loop && desc->loop_from > 0)
    export_loss(target->export, desc->name,
                _("An animation will loop from its first step in Tiled"));
}

/* Returns its entry in the note, or NULL if it needs none. */
static json_t *write_animation(const Animations *all, const DocAnimation *animation,
                               const TiledSlot *slot) {
  TiledTarget *target = all->target;
  const char *name = animation->desc.name;
  json_t *noted = json_object_get(all->noted, name);
  gboolean same = slot != NULL ? plays(target, slot, animation)
                               : noted != NULL && json_object_get(noted, "tile") == NULL;
  g_autoptr(json_t) entry = describe(target, animation, slot);

  if (is_unedited(all, name) && (!same || noted != NULL)) {
    target->yielded |= !same || !json_equal(noted, entry);
    return json_incref(noted);
  }
  if (slot != NULL)
    report_looping(target, animation);
  if (slot != NULL && !same)
    write_steps(target, slot, animation);

  /* A source's own animation is known by its tile's name. */
  gboolean goes_without_saying = target->is_source && noted == NULL && slot != NULL &&
                                 g_hash_table_lookup(all->by_name, name) == slot &&
                                 g_str_equal(name, slot->frame->desc.name) &&
                                 json_object_size(entry) == 2;

  return goes_without_saying ? NULL : g_steal_pointer(&entry);
}

/* Those that were added to a source's note since the last sync. */
static void keep_unsynced(const Animations *all, json_t *list) {
  const char *name;
  json_t *entry;

  json_object_foreach(all->noted, name, entry) {
    if (all->target->is_source && json_object_get(all->given, name) == NULL &&
        json_object_get(all->ours, name) == NULL) {
      json_array_append(list, entry);
      all->target->yielded = TRUE;
    }
  }
}

static void write_all(const Animations *all) {
  TiledTarget *target = all->target;
  const Doc *doc = target->export->doc;
  g_autofree TiledSlot **slots = g_new0(TiledSlot *, doc->animations->len + 1);
  g_autoptr(json_t) list = json_array();
  GHashTableIter each;
  gpointer spare;

  choose_slots(all, slots);
  for (guint i = 0; i < doc->animations->len; i++) {
    const DocAnimation *animation = doc_animation(doc, i);

    if (has_tiles(target, animation))
      json_array_append_new(list, write_animation(all, animation, slots[i]));
    else
      export_loss(target->export, animation->desc.name,
                  _("An animation with no steps, or with a frame that has no tile, is left out"));
  }
  g_hash_table_iter_init(&each, all->spare);
  while (g_hash_table_iter_next(&each, &spare, NULL))
    tiled_edit_remove(&target->edit, animation_of(spare));
  keep_unsynced(all, list);
  tiled_write_json_note(target, target->edit.root, TILED_NOTE_ANIMATIONS, list);
}

void tiled_write_animations(TiledTarget *target) {
  const Doc *doc = target->export->doc;
  g_autoptr(json_t) entries = target->is_source ? doc_source_entries(doc) : NULL;
  g_autoptr(json_t) ours = target->is_source ? import_record_animations(doc) : NULL;
  g_autoptr(json_t) noted = json_object();
  g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) spare = g_hash_table_new(NULL, NULL), taken = g_hash_table_new(NULL, NULL);
  Animations all = {target,  json_object_get(doc_source_imported(entries), "animations"),
                    ours,    noted,
                    by_name, spare,
                    taken};

  list_played(&all);
  write_all(&all);
}
