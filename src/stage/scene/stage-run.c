#include "stage/scene/stage-run.h"

#include "base/base-text.h"
#include "stage/scene/stage-judge.h"
#include "stage/scene/stage-log.h"
#include "stage/scene/stage-play.h"

typedef struct {
  StageRun run;
  HitloomRules *rules; /* holds the pairs of the run's */
  HitloomTile *tiles;  /* of the map */
} OwnedRun;

static void clear_run(gpointer data) {
  OwnedRun *owned = data;
  StageRun *run = &owned->run;

  if (run->source.release != NULL)
    run->source.release(run->source.data);
  g_clear_pointer(&run->scene, stage_scene_unref);
  stage_cast_unref(run->cast);
  g_array_unref(run->contacts);
  g_array_unref(run->disputes);
  g_array_unref(run->tunnels);
  g_array_unref(run->bumps);
  g_free(owned->rules);
  g_free(owned->tiles);
}

static StageRun *new_run(const StageCast *cast) {
  StageRun *run = &g_atomic_rc_box_new0(OwnedRun)->run;

  run->cast = stage_cast_ref(cast);
  run->map.struct_size = sizeof run->map;
  run->contacts = g_array_new(FALSE, FALSE, sizeof(StageContact));
  run->disputes = g_array_new(FALSE, FALSE, sizeof(StageDispute));
  run->tunnels = g_array_new(FALSE, FALSE, sizeof(StageContact));
  run->bumps = g_array_new(FALSE, FALSE, sizeof(StageBump));
  return run;
}

StageRun *stage_run_ref(const StageRun *run) {
  return g_atomic_rc_box_acquire((StageRun *)run);
}

void stage_run_unref(StageRun *run) {
  g_atomic_rc_box_release_full(run, clear_run);
}

/* The key in which two sets of rules differ, or NULL. */
static const char *find_difference(const HitloomRules *a, const HitloomRules *b) {
  if (a->test != b->test)
    return "test";
  if (a->tile_test != b->tile_test)
    return "tile_test";
  if (a->touching != b->touching)
    return "touching";
  return hitloom_rules_same_pairs(a, b) ? NULL : "pairs";
}

/* `given` may be NULL, and so may any of `docs`. */
static gboolean settle_rules(StageRun *run, const HitloomRules *given, const GPtrArray *docs,
                             const Doc *preferred, GError **error) {
  OwnedRun *owned = (OwnedRun *)run;
  const HitloomRules *chosen = given;

  for (guint i = 0; given == NULL && i < docs->len; i++) {
    const Doc *doc = docs->pdata[i];

    if (doc == NULL || doc->settings.rules == NULL)
      continue;

    const char *key = chosen != NULL ? find_difference(chosen, &doc->rules) : NULL;

    if (key != NULL && preferred == NULL)
      return base_fail(error, _("The files’ rules differ in “%s”; state the “rules” to use"), key);
    chosen = key != NULL ? &preferred->rules : &doc->rules;
    if (key != NULL)
      break;
  }
  owned->rules = stage_rules_copy(chosen != NULL ? chosen : &(HitloomRules){0});
  run->rules = *owned->rules;
  return TRUE;
}

/* A tile whose shapes are all `hit` or `sensor`, such as spikes, blocks nothing. */
static HitloomTile describe_tile(const HitloomFrame *frame, HitloomTileMap *map) {
  gsize count = hitloom_frame_box_count(frame);
  gboolean blocks = count == 0;
  double least_side = MIN(map->tile_size.x, map->tile_size.y);

  for (gsize i = 0; i < count; i++) {
    const HitloomBox *box = hitloom_frame_box(frame, i);
    HitloomRect span = hitloom_shape_bounds(&hitloom_box_desc(box)->shape);
    double beyond = MAX(span.x + span.w, span.y + span.h) - least_side;

    blocks |= stage_kind_blocks(hitloom_part_desc(hitloom_box_part(box))->kind);
    map->overhang = MAX(map->overhang, MAX(beyond, -MIN(span.x, span.y)));
  }
  map->overhang = MIN(map->overhang, HITLOOM_MAX_COORDINATE);
  return (HitloomTile){frame, blocks ? 0 : HITLOOM_TILE_NOT_SOLID};
}

static gboolean lay_tileset(StageRun *run, const char *path, GError **error) {
  const Doc *doc = stage_cast_doc(run->cast, path);
  g_autofree char *file = g_filename_display_name(path);
  HitloomTileMap *map = &run->map;

  if (doc == NULL)
    return base_fail(error, _("The tileset could not be opened: %s"), file);

  HitloomTile *tiles = g_new0(HitloomTile, doc->frames->len + 1);

  map->tiles = ((OwnedRun *)run)->tiles = tiles;
  map->tile_count = doc->frames->len + 1;
  for (int i = 0; i < map->columns * map->rows; i++) {
    guint id = map->cells[i] & HITLOOM_CELL_ID;

    if (id >= map->tile_count)
      return base_fail(error, _("The map has a tile %u, but the last in %s is %u"), id, file,
                       doc->frames->len);
    if (id > 0 && tiles[id].frame == NULL)
      tiles[id] = describe_tile(stage_cast_frame(run->cast, doc, id - 1), map);
  }
  return TRUE;
}

static gboolean lay_map(StageRun *run, GError **error) {
  const StageTiles *tiles = &run->scene->tiles;

  run->map.tile_size = tiles->size;
  if (tiles->columns == 0 || tiles->rows == 0)
    return TRUE;
  run->map.columns = tiles->columns;
  run->map.rows = tiles->rows;
  run->map.cells = tiles->cells;
  return tiles->tileset == NULL || lay_tileset(run, tiles->tileset, error);
}

StageRun *stage_run_scene(const StageScene *scene, const StageCast *cast, const Doc *preferred,
                          GError **error) {
  g_autoptr(StageRun) run = new_run(cast);
  g_autoptr(GPtrArray) docs = g_ptr_array_new();

  run->scene = stage_scene_ref(scene);
  for (guint i = 0; i < scene->actors->len; i++)
    g_ptr_array_add(docs, (gpointer)stage_cast_doc(cast, stage_scene_actor(scene, i)->path));
  if (!settle_rules(run, scene->rules, docs, preferred, error) || !lay_map(run, error) ||
      !stage_play(run, error) || !stage_judge_ticks(run, 0, error))
    return NULL;
  return g_steal_pointer(&run);
}

/* Keeps what was found before the last tick of `earlier`, to which a game may since have added.
 * Returns that tick. */
static gint64 keep_earlier(StageRun *run, const StageRun *earlier) {
  gint64 last = earlier->source.last;

  for (guint i = 0; i < earlier->contacts->len; i++) {
    StageContact contact = g_array_index(earlier->contacts, StageContact, i);

    contact.end = MIN(contact.end, last);
    if (contact.begin < last)
      g_array_append_val(run->contacts, contact);
  }
  for (guint i = 0; i < earlier->disputes->len; i++)
    if (g_array_index(earlier->disputes, StageDispute, i).tick < last)
      g_array_append_val(run->disputes, g_array_index(earlier->disputes, StageDispute, i));
  for (guint i = 0; i < earlier->tunnels->len; i++)
    if (g_array_index(earlier->tunnels, StageContact, i).end < last)
      g_array_append_val(run->tunnels, g_array_index(earlier->tunnels, StageContact, i));
  return last;
}

static gboolean goes_on_from(const StageRun *run, const StageRun *earlier) {
  return earlier != NULL && earlier->scene == NULL && earlier->cast == run->cast &&
         earlier->source.first == run->source.first &&
         earlier->source.first <= earlier->source.last &&
         earlier->source.last <= run->source.last &&
         find_difference(&earlier->rules, &run->rules) == NULL;
}

StageRun *stage_run_source(StageSource source, const StageCast *cast, const Doc *preferred,
                           const StageRun *earlier, GError **error) {
  g_autoptr(StageRun) run = new_run(cast);
  g_autoptr(GPtrArray) docs = stage_cast_docs(cast);

  run->source = source;
  if (!settle_rules(run, source.rules, docs, preferred, error) ||
      !stage_judge_ticks(
          run, goes_on_from(run, earlier) ? keep_earlier(run, earlier) : source.first, error))
    return NULL;
  return g_steal_pointer(&run);
}

StageMoment *stage_run_moment(const StageRun *run, gint64 tick) {
  if (tick < run->source.first || tick > run->source.last)
    return NULL;
  return run->source.moment(run->source.data, run->cast, tick);
}

const StageBump *stage_run_bump(const StageRun *run, gint64 tick, const char *a, const char *b) {
  const StageBump *found = NULL;

  for (guint i = 0; i < run->bumps->len; i++) {
    const StageBump *bump = &g_array_index(run->bumps, StageBump, i);

    if (bump->contact.begin > tick)
      break;
    if (tick < bump->contact.end && stage_contact_is_between(&bump->contact, a, b) &&
        (found == NULL || bump->pushed_out > found->pushed_out))
      found = bump;
  }
  return found;
}

static void free_queue(gpointer queue) {
  g_queue_free(queue);
}

GArray *stage_run_contacts_only_in(const StageRun *one, const StageRun *other) {
  g_autoptr(GHashTable) spans =
      g_hash_table_new_full(stage_contact_hash, stage_contact_equal, NULL, free_queue);
  GArray *only = g_array_new(FALSE, FALSE, sizeof(StageContact));

  for (guint i = 0; i < other->contacts->len; i++) {
    StageContact *contact = &g_array_index(other->contacts, StageContact, i);

    if (!g_hash_table_contains(spans, contact))
      g_hash_table_insert(spans, contact, g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(spans, contact), contact);
  }
  for (guint i = 0; i < one->contacts->len; i++) {
    const StageContact *contact = &g_array_index(one->contacts, StageContact, i);
    GQueue *theirs = g_hash_table_lookup(spans, contact);
    const StageContact *next = NULL;

    while (theirs != NULL && (next = g_queue_peek_head(theirs)) != NULL &&
           next->end <= contact->begin)
      g_queue_pop_head(theirs);
    if (next == NULL || next->begin >= contact->end)
      g_array_append_vals(only, contact, 1);
  }
  return only;
}
