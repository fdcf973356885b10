/* tiled-write-tiles.c: each frame's tile, with its name, size, origin and properties. */
#include "base/base-work.h"
#include "doc/doc-query.h"
#include "formats/import/import-record.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-grid.h"
#include "formats/tiled/tiled-notes.h"
#include "formats/tiled/tiled-tileset.h"
#include "formats/tiled/tiled-write.h"

typedef struct {
  TiledTarget *target;
  const json_t *root;
  gboolean noted_origins_count; /* no alignment was chosen since they were written */
  char *common_origin;          /* the tileset's note, or NULL */
  gboolean has_origins;         /* some tile has a note of its own */
  GHashTable *unused;           /* ids, as the file had them */
} Tiles;

static char *pair_text(double x, double y) {
  return g_strdup_printf("%s,%s", export_number(x).text, export_number(y).text);
}

/* ---- Origins ---- */

static char *aligned_origin(const Tiles *tiles, HitloomArea area) {
  HitloomVec2 origin;

  return tiled_aligned_origin(tiles->root, area, &origin) ? pair_text(origin.x, origin.y) : NULL;
}

/* In the spelling that an export gives it. */
static char *noted_origin(const Tiles *tiles, const json_t *notes) {
  double at[2];

  return tiles->noted_origins_count && tiled_note_numbers(notes, TILED_NOTE_ORIGIN, at, 2)
             ? pair_text(at[0], at[1])
             : NULL;
}

static char *commonest_origin(const Doc *doc) {
  g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  HitloomVec2 best = {0, 0};
  int most = 0;

  for (guint i = 0; i < doc->frames->len; i++) {
    HitloomVec2 origin = doc_frame(doc, i)->desc.origin;
    char *text = pair_text(origin.x, origin.y);
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, text)) + 1;

    g_hash_table_insert(counts, text, GINT_TO_POINTER(count));
    best = count > most ? origin : best;
    most = MAX(most, count);
  }
  return pair_text(best.x, best.y);
}

static void begin_origins(Tiles *tiles) {
  TiledTarget *target = tiles->target;
  g_autofree char *aligned = aligned_origin(tiles, (HitloomArea){0});

  tiles->noted_origins_count =
      aligned == NULL || g_strcmp0(tiled_text(tiles->root, "objectalignment"),
                                   tiled_text(target->notes, TILED_NOTE_ALIGNMENT)) == 0;
  if (target->is_source)
    tiles->common_origin = noted_origin(tiles, target->notes);
  else if (aligned == NULL)
    tiles->common_origin = commonest_origin(target->export->doc);
}

static void finish_origins(const Tiles *tiles) {
  TiledTarget *target = tiles->target;
  g_autofree char *aligned = aligned_origin(tiles, (HitloomArea){0});
  gboolean overridden = aligned != NULL && (tiles->has_origins || tiles->common_origin != NULL);

  tiled_write_note(target, target->edit.root, TILED_NOTE_ORIGIN, tiles->common_origin);
  tiled_write_note(target, target->edit.root, TILED_NOTE_ALIGNMENT,
                   overridden ? tiled_text(tiles->root, "objectalignment") : NULL);
}

/* A source needs no note for an origin that importing it gave. */
static void write_origin(Tiles *tiles, const TiledSlot *slot, json_t *record) {
  HitloomVec2 origin = slot->frame->desc.origin, given = {0, 0};
  gboolean unedited = json_unpack(record, "{s[FF]}", "origin", &given.x, &given.y) == 0 &&
                      given.x == origin.x && given.y == origin.y;
  g_autofree char *wanted = pair_text(origin.x, origin.y);
  g_autofree char *noted = noted_origin(tiles, slot->notes);
  g_autofree char *usual = tiles->common_origin != NULL ? g_strdup(tiles->common_origin)
                                                        : aligned_origin(tiles, slot->area);
  const char *note = g_strcmp0(wanted, usual) != 0 ? wanted : NULL;

  if (unedited) {
    tiles->target->yielded |= noted != NULL && !g_str_equal(noted, wanted);
    note = noted;
  }
  tiled_write_note(tiles->target, slot->element, TILED_NOTE_ORIGIN, note);
  tiles->has_origins |= note != NULL;
}

/* ---- The rest of a tile ---- */

static void write_names(TiledTarget *target, const TiledSlot *slot, const json_t *record) {
  const HitloomFrameDesc *desc = &slot->frame->desc;
  g_autofree char *usual = tiled_frame_name(target->name, slot->id, NULL);
  gboolean as_imported = g_strcmp0(desc->name, tiled_text(record, "name")) == 0;
  /* A map makes a sprite of each of its tilesets. */
  gboolean from_map = target->is_source && g_strcmp0(desc->sprite, target->name) == 0 &&
                      tiled_text(slot->notes, TILED_NOTE_SPRITE) == NULL;

  if (!as_imported)
    tiled_write_note(target, slot->element, TILED_NOTE_NAME,
                     g_str_equal(desc->name, usual) ? NULL : desc->name);
  tiled_write_note(target, slot->element, TILED_NOTE_SPRITE, from_map ? NULL : desc->sprite);
}

static void write_size(TiledTarget *target, const TiledSlot *slot) {
  HitloomRect size = doc_frame_rect(slot->frame);
  g_autofree char *text = pair_text(size.w, size.h);
  gboolean smaller = size.w > 0 && (size.w < slot->area.w || size.h < slot->area.h);

  tiled_write_note(target, slot->element, TILED_NOTE_SIZE, smaller ? text : NULL);
}

/* The digest that a frame's record has of these properties, or NULL. */
static json_t *digest_properties(const json_t *properties) {
  g_autofree char *text = json_dumps(properties, JSON_REAL_PRECISION(15));
  g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(DocBox));
  g_autoptr(json_t) record =
      import_record_measure(&(DocFrame){.desc = {.name = "", .properties = text}, .boxes = boxes});

  return json_incref(json_object_get(record, "properties"));
}

static void write_properties(TiledTarget *target, const TiledSlot *slot, const json_t *record) {
  const HitloomFrameDesc *desc = &slot->frame->desc;
  g_autoptr(json_t) wanted = tiled_parse_properties(target, desc->properties, desc->name);
  g_autoptr(json_t) ours = record != NULL ? digest_properties(wanted) : NULL;
  g_autoptr(json_t) theirs = record != NULL ? digest_properties(slot->properties) : NULL;
  const json_t *given = json_object_get(record, "properties");
  TiledOwner owner = {slot->element,
                      slot->properties,
                      slot->notes,
                      tiled_class_key(slot->element),
                      json_equal(given, theirs),
                      desc->name};

  if (!tiled_target_yield(target, given, ours, theirs))
    tiled_write_properties(target, &owner, wanted);
}

static gboolean write_tile(Tiles *tiles, const TiledSlot *slot, GError **error) {
  TiledTarget *target = tiles->target;
  g_autoptr(json_t) record = target->is_source ? import_record_get(slot->frame) : NULL;

  write_names(target, slot, record);
  write_origin(tiles, slot, record);
  write_size(target, slot);
  write_properties(target, slot, record);
  return tiled_write_objects(target, slot, record, error);
}

/* For a tile whose frame is gone. No box needs it, so damage in it is only reported. */
static void clear_tile(TiledTarget *target, const TiledSlot *slot) {
  static const char *const notes[] = {TILED_NOTE_NAME, TILED_NOTE_SPRITE, TILED_NOTE_ORIGIN,
                                      TILED_NOTE_SIZE};

  for (gsize i = 0; i < G_N_ELEMENTS(notes); i++)
    tiled_write_note(target, slot->element, notes[i], NULL);
  tiled_write_properties(
      target,
      &(TiledOwner){slot->element, slot->properties, slot->notes, tiled_class_key(slot->element)},
      NULL);

  g_autoptr(GError) damage = NULL;

  if (tiled_write_objects(target, slot, NULL, &damage))
    return;
  g_prefix_error(&damage, _("tile %d: "), slot->id);
  export_loss(target->export, NULL, "%s", damage->message);
}

/* ---- All of them ---- */

static gboolean was_unused(const Tiles *tiles, const TiledSlot *slot) {
  return g_hash_table_contains(tiles->unused, GINT_TO_POINTER(slot->id));
}

/* A tile that a source has gained is not among them, so that the next sync takes it. */
static gboolean is_unused(const Tiles *tiles, GTreeNode *node) {
  const TiledSlot *slot = node != NULL ? g_tree_node_value(node) : NULL;

  return slot != NULL && slot->frame == NULL && slot->area.w > 0 &&
         (!tiles->target->is_source || was_unused(tiles, slot));
}

static int id_at(GTreeNode *node) {
  return GPOINTER_TO_INT(g_tree_node_key(node));
}

static void write_unused(const Tiles *tiles) {
  TiledTarget *target = tiles->target;
  g_autoptr(GString) text = g_string_new(NULL);

  for (GTreeNode *at = g_tree_node_first(target->slots); at != NULL; at = g_tree_node_next(at)) {
    int first = id_at(at);

    if (!is_unused(tiles, at))
      continue;
    while (is_unused(tiles, g_tree_node_next(at)) && id_at(g_tree_node_next(at)) == id_at(at) + 1)
      at = g_tree_node_next(at);
    g_string_append_printf(text, "%s%d", text->len > 0 ? "," : "", first);
    if (id_at(at) > first)
      g_string_append_printf(text, "-%d", id_at(at));
  }
  tiled_write_note(target, target->edit.root, TILED_NOTE_UNUSED, text->len > 0 ? text->str : NULL);
}

static gboolean write_slots(Tiles *tiles, GError **error) {
  static const char *const before[] = {"editorsettings",  "tileoffset", "grid",
                                       "transformations", "properties", "image",
                                       "terraintypes",    NULL};
  TiledTarget *target = tiles->target;
  xmlNode *previous = tiled_edit_last(target->edit.root, before);
  gboolean may_clear = target->is_marked && !target->is_source;
  guint done = 0;

  for (GTreeNode *at = g_tree_node_first(target->slots); at != NULL; at = g_tree_node_next(at)) {
    TiledSlot *slot = g_tree_node_value(at);

    if (!base_work_step(done++, g_tree_nnodes(target->slots)))
      return base_work_fail_cancelled(error);
    if (slot->frame != NULL && slot->element == NULL) {
      slot->element = tiled_edit_add(&target->edit, target->edit.root, previous, "tile");
      tiled_edit_set_number(&target->edit, slot->element, "id", slot->id);
    }
    if (slot->element == NULL)
      continue;
    previous = slot->element;
    if (slot->frame == NULL && may_clear && !was_unused(tiles, slot))
      clear_tile(target, slot);
    if (slot->frame != NULL && !write_tile(tiles, slot, error)) {
      g_prefix_error(error, _("tile %d: "), slot->id);
      return FALSE;
    }
  }
  return TRUE;
}

gboolean tiled_write_tiles(TiledTarget *target, GError **error) {
  g_autoptr(GHashTable) unused = tiled_note_ids(target->notes, TILED_NOTE_UNUSED);
  Tiles tiles = {target, target->reader.file->root, .unused = unused};

  begin_origins(&tiles);

  gboolean written = write_slots(&tiles, error);

  finish_origins(&tiles);
  write_unused(&tiles);
  g_free(tiles.common_origin);
  return written;
}
