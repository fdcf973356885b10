#include "formats/tiled/tiled-animations.h"

#include "formats/export/export.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"

#include <math.h>

int tiled_step_duration(const Doc *doc, const HitloomStepDesc *step) {
  double ms = export_step_ms(doc, step);

  return ms < 0 ? 0 : (int)CLAMP(round(ms), 1, HITLOOM_CELL_ID);
}

static int noted_id(const json_t *noted) {
  int id = -1;

  tiled_whole(noted, "tile", 0, &id, NULL);
  return id;
}

static HitloomStepDesc noted_step(Import *import, const json_t *noted) {
  const json_t *ticks = json_object_get(noted, "ticks");

  return (HitloomStepDesc){
      .duration = json_number_value(ticks != NULL ? ticks : json_object_get(noted, "ms")),
      .in_ticks = ticks != NULL,
      .properties = import_properties(import, json_object_get(noted, "properties"))};
}

static DocAnimation *latest(const Import *import) {
  GArray *animations = import->doc->animations;

  return &g_array_index(animations, DocAnimation, animations->len - 1);
}

static void add_step(Import *import, GHashTable *tiles, int id, const HitloomStepDesc *step) {
  const TiledTile *tile = g_hash_table_lookup(tiles, GINT_TO_POINTER(id));

  if (tile != NULL)
    import_step(import, tile->frame, step);
  else
    import_warn(import, _("a step of “%s” is left out: there is no tile %d"),
                latest(import)->desc.name, id);
}

/* The note of a step counts for as long as Tiled's own step agrees with it. */
static gboolean add_played_step(Import *import, GHashTable *tiles, const json_t *played,
                                const json_t *noted, GError **error) {
  int id, ms;

  if (!tiled_need_whole(played, "tileid", 0, &id, error) ||
      !tiled_need_whole(played, "duration", 0, &ms, error))
    return FALSE;

  gboolean is_noted = noted_id(noted) == id;
  HitloomStepDesc step = noted_step(import, is_noted ? noted : NULL);

  if (!is_noted || tiled_step_duration(import->doc, &step) != ms) {
    /* Tiled stops for good at a frame that has no duration. */
    step.duration = ms > 0 ? ms : HITLOOM_FOREVER;
    step.in_ticks = ms == 0;
  }
  add_step(import, tiles, id, &step);
  return TRUE;
}

/* `played` is Tiled's own list of steps, or NULL. `noted` may be NULL too. */
static gboolean add_animation(Import *import, GHashTable *tiles, const char *name,
                              const json_t *played, const json_t *noted, GError **error) {
  const json_t *steps = json_object_get(noted, "steps");
  int from = 0;

  import_animation(
      import, &(HitloomAnimationDesc){
                  .name = name,
                  .loop = tiled_flag(noted, "loop", TRUE),
                  .properties = import_properties(import, json_object_get(noted, "properties"))});
  for (gsize i = 0; i < json_array_size(played); i++)
    if (!add_played_step(import, tiles, json_array_get(played, i), json_array_get(steps, i), error))
      return FALSE;
  for (gsize i = 0; played == NULL && i < json_array_size(steps); i++) {
    HitloomStepDesc step = noted_step(import, json_array_get(steps, i));

    add_step(import, tiles, noted_id(json_array_get(steps, i)), &step);
  }
  tiled_whole(noted, "loop_from", 0, &from, NULL);
  latest(import)->desc.loop_from = (guint)from < latest(import)->steps->len ? from : 0;
  return TRUE;
}

static gboolean add_played(Import *import, GHashTable *tiles, GTree *entries, int id,
                           const json_t *noted, GError **error) {
  const TiledTile *tile = g_hash_table_lookup(tiles, GINT_TO_POINTER(id));
  const json_t *played = json_object_get(g_tree_lookup(entries, GINT_TO_POINTER(id)), "animation");
  const char *name = tiled_text(noted, "name");

  if (tile == NULL || json_array_size(played) == 0 ||
      add_animation(import, tiles,
                    name != NULL ? name : doc_frame(import->doc, tile->frame)->desc.name, played,
                    noted, error))
    return TRUE;
  g_prefix_error(error, _("tile %d: "), id);
  return FALSE;
}

gboolean tiled_add_animations(Import *import, GHashTable *tiles, GTree *entries,
                              const json_t *notes, GError **error) {
  g_autoptr(json_t) list = tiled_note_json(notes, TILED_NOTE_ANIMATIONS);
  g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);

  if (tiled_text(notes, TILED_NOTE_ANIMATIONS) != NULL && !json_is_array(list))
    import_warn(import, _("the property “%s” is damaged, and is left out"), TILED_NOTE_ANIMATIONS);
  for (gsize i = 0; i < json_array_size(list); i++) {
    const json_t *noted = json_array_get(list, i);
    int id = noted_id(noted);

    g_hash_table_add(done, GINT_TO_POINTER(id));
    if (!(id >= 0 ? add_played(import, tiles, entries, id, noted, error)
                  : add_animation(import, tiles, tiled_text(noted, "name"), NULL, noted, error)))
      return FALSE;
  }
  for (GTreeNode *node = g_tree_node_first(entries); node != NULL; node = g_tree_node_next(node))
    if (!g_hash_table_contains(done, g_tree_node_key(node)) &&
        !add_played(import, tiles, entries, GPOINTER_TO_INT(g_tree_node_key(node)), NULL, error))
      return FALSE;
  return TRUE;
}
