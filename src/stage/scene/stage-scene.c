#include "stage/scene/stage-scene.h"

#include "base/base-text.h"
#include "stage/scene/stage-moment.h"

static void clear_actor(gpointer data) {
  StageSceneActor *actor = data;

  g_free(actor->name);
  g_free(actor->path);
  g_free(actor->animation);
  g_free(actor->frame);
  g_free(actor->unknown);
  g_clear_pointer(&actor->input, g_array_unref);
}

static StageSceneActor copy_actor(StageSceneActor actor) {
  actor.name = g_strdup(actor.name);
  actor.path = g_strdup(actor.path);
  actor.animation = g_strdup(actor.animation);
  actor.frame = g_strdup(actor.frame);
  actor.unknown = g_strdup(actor.unknown);
  actor.input = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(StageInput)),
                                    actor.input->data, actor.input->len);
  return actor;
}

static void clear_expectation(gpointer data) {
  StageExpectation *expectation = data;

  g_free(expectation->a);
  g_free(expectation->part_a);
  g_free(expectation->b);
  g_free(expectation->part_b);
  g_free(expectation->unknown);
}

static StageExpectation copy_expectation(const StageExpectation *from) {
  return (StageExpectation){from->tick,
                            g_strdup(from->a),
                            g_strdup(from->part_a),
                            g_strdup(from->b),
                            g_strdup(from->part_b),
                            from->hit,
                            g_strdup(from->unknown)};
}

static StageExpectation *expectation_at(const StageScene *scene, guint index) {
  return &g_array_index(scene->expectations, StageExpectation, index);
}

StageScene *stage_scene_new(void) {
  StageScene *scene = g_atomic_rc_box_new0(StageScene);

  scene->ticks = STAGE_USUAL_TICKS;
  scene->tick_rate = STAGE_USUAL_TICK_RATE;
  scene->tiles.size = (HitloomVec2){STAGE_USUAL_TILE_SIDE, STAGE_USUAL_TILE_SIDE};
  scene->actors = g_array_new(FALSE, TRUE, sizeof(StageSceneActor));
  scene->expectations = g_array_new(FALSE, TRUE, sizeof(StageExpectation));
  g_array_set_clear_func(scene->actors, clear_actor);
  g_array_set_clear_func(scene->expectations, clear_expectation);
  return scene;
}

StageScene *stage_scene_copy(const StageScene *scene) {
  StageScene *copy = stage_scene_new();
  GArray *actors = copy->actors, *expectations = copy->expectations;
  const StageTiles *tiles = &scene->tiles;

  *copy = *scene;
  copy->actors = actors;
  copy->expectations = expectations;
  copy->rules = stage_rules_copy(scene->rules);
  copy->about = g_strdup(scene->about);
  copy->unknown = g_strdup(scene->unknown);
  copy->tiles.cells =
      g_memdup2(tiles->cells, sizeof(guint32) * (gsize)tiles->columns * (gsize)tiles->rows);
  copy->tiles.tileset = g_strdup(tiles->tileset);
  copy->tiles.unknown = g_strdup(tiles->unknown);
  for (guint i = 0; i < scene->actors->len; i++) {
    StageSceneActor actor = copy_actor(*stage_scene_actor(scene, i));

    g_array_append_val(actors, actor);
  }
  for (guint i = 0; i < scene->expectations->len; i++) {
    StageExpectation expectation = copy_expectation(expectation_at(scene, i));

    g_array_append_val(expectations, expectation);
  }
  return copy;
}

StageScene *stage_scene_ref(const StageScene *scene) {
  return g_atomic_rc_box_acquire((StageScene *)scene);
}

static void clear_scene(gpointer data) {
  StageScene *scene = data;

  g_array_unref(scene->actors);
  g_array_unref(scene->expectations);
  g_free(scene->rules);
  g_free(scene->tiles.cells);
  g_free(scene->tiles.tileset);
  g_free(scene->tiles.unknown);
  g_free(scene->about);
  g_free(scene->unknown);
}

void stage_scene_unref(StageScene *scene) {
  g_atomic_rc_box_release_full(scene, clear_scene);
}

int stage_scene_find_actor(const StageScene *scene, const char *name) {
  for (guint i = 0; i < scene->actors->len; i++)
    if (g_strcmp0(stage_scene_actor(scene, i)->name, name) == 0)
      return (int)i;
  return -1;
}

StageSceneActor *stage_scene_add_actor(StageScene *scene, const char *stem, const char *path) {
  const char *base = *stem != '\0' ? stem : "actor";
  StageSceneActor actor = {.name = g_strdup(base),
                           .path = g_strdup(path),
                           .pose = {.scale = 1},
                           .speed = STAGE_USUAL_SPEED,
                           .jump = STAGE_USUAL_JUMP,
                           .input = g_array_new(FALSE, FALSE, sizeof(StageInput))};

  for (guint number = 2;
       stage_scene_find_actor(scene, actor.name) >= 0 || g_str_equal(actor.name, STAGE_TILES);
       number++) {
    g_free(actor.name);
    actor.name = g_strdup_printf("%s%u", base, number);
  }
  g_array_append_val(scene->actors, actor);
  return stage_scene_actor(scene, scene->actors->len - 1);
}

static void rename_if_same(char **field, const char *old_name, const char *name) {
  if (g_strcmp0(*field, old_name) != 0)
    return;
  g_free(*field);
  *field = g_strdup(name);
}

gboolean stage_scene_rename_actor(StageScene *scene, guint index, const char *name,
                                  GError **error) {
  StageSceneActor *actor = stage_scene_actor(scene, index);
  int holder = stage_scene_find_actor(scene, name);

  if (*name == '\0')
    return base_fail(error, _("An actor needs a name"));
  if (g_str_equal(name, STAGE_TILES))
    return base_fail(error, _("The name “%s” stands for the tile map; choose another"), name);
  if (holder >= 0 && (guint)holder != index)
    return base_fail(error, _("There is already an actor called “%s”"), name);

  g_autofree char *old_name = actor->name;

  actor->name = g_strdup(name);
  for (guint i = 0; i < scene->expectations->len; i++) {
    rename_if_same(&expectation_at(scene, i)->a, old_name, actor->name);
    rename_if_same(&expectation_at(scene, i)->b, old_name, actor->name);
  }
  return TRUE;
}

void stage_scene_remove_actor(StageScene *scene, guint index) {
  const char *name = stage_scene_actor(scene, index)->name;

  for (guint i = scene->expectations->len; i-- > 0;)
    if (g_str_equal(expectation_at(scene, i)->a, name) ||
        g_str_equal(expectation_at(scene, i)->b, name))
      g_array_remove_index(scene->expectations, i);
  g_array_remove_index(scene->actors, index);
}

HitloomRules *stage_rules_copy(const HitloomRules *rules) {
  if (rules == NULL)
    return NULL;

  struct {
    HitloomRules rules;
    HitloomKindPair pairs[];
  } *copy = g_malloc(sizeof *copy + rules->pair_count * sizeof copy->pairs[0]);

  copy->rules = *rules;
  copy->rules.struct_size = sizeof copy->rules;
  copy->rules.unknown = g_intern_string(rules->unknown);
  if (rules->pairs == NULL)
    return &copy->rules;
  copy->rules.pairs = copy->pairs;
  for (gsize i = 0; i < rules->pair_count; i++)
    copy->pairs[i] =
        (HitloomKindPair){g_intern_string(rules->pairs[i].a), g_intern_string(rules->pairs[i].b)};
  return &copy->rules;
}

void stage_scene_set_rules(StageScene *scene, const HitloomRules *rules) {
  HitloomRules *copy = stage_rules_copy(rules);

  g_free(scene->rules);
  scene->rules = copy;
}

static void grow_map(StageTiles *tiles, int columns, int rows) {
  guint32 *cells = g_new0(guint32, (gsize)columns * (gsize)rows);

  for (gsize row = 0; tiles->columns > 0 && row < (gsize)tiles->rows; row++)
    memcpy(cells + row * (gsize)columns, tiles->cells + row * (gsize)tiles->columns,
           sizeof *cells * (gsize)tiles->columns);
  g_free(tiles->cells);
  tiles->cells = cells;
  tiles->columns = columns;
  tiles->rows = rows;
}

gboolean stage_scene_set_cell(StageScene *scene, int column, int row, guint32 cell) {
  StageTiles *tiles = &scene->tiles;

  if (column < 0 || row < 0 || column >= STAGE_MAX_MAP_SIDE || row >= STAGE_MAX_MAP_SIDE)
    return FALSE;

  int columns = MAX(tiles->columns, column + 1), rows = MAX(tiles->rows, row + 1);

  if (columns * rows > STAGE_MAX_CELLS)
    return FALSE;
  if (columns > tiles->columns || rows > tiles->rows)
    grow_map(tiles, columns, rows);
  tiles->cells[row * columns + column] = cell;
  return TRUE;
}

void stage_scene_record(StageScene *scene, guint actor, gint64 tick, StageKeys keys) {
  GArray *input = stage_scene_actor(scene, actor)->input;
  guint kept = input->len;

  while (kept > 0 && g_array_index(input, StageInput, kept - 1).tick >= tick)
    kept--;
  g_array_set_size(input, kept);
  if (keys != (kept > 0 ? g_array_index(input, StageInput, kept - 1).keys : 0))
    g_array_append_vals(input, &(StageInput){tick, keys}, 1);
}

static gboolean is_about(const StageExpectation *expectation, const char *a, const char *part_a,
                         const char *b, const char *part_b) {
  return g_strcmp0(expectation->a, a) == 0 && g_strcmp0(expectation->part_a, part_a) == 0 &&
         g_strcmp0(expectation->b, b) == 0 && g_strcmp0(expectation->part_b, part_b) == 0;
}

void stage_scene_expect(StageScene *scene, const StageExpectation *expectation) {
  StageExpectation copy = copy_expectation(expectation);

  for (guint i = 0; i < scene->expectations->len; i++) {
    StageExpectation *old = expectation_at(scene, i);

    if (old->tick != copy.tick || !is_about(old, copy.a, copy.part_a, copy.b, copy.part_b))
      continue;
    if (copy.unknown == NULL)
      copy.unknown = g_steal_pointer(&old->unknown);
    clear_expectation(old);
    *old = copy;
    return;
  }
  g_array_append_val(scene->expectations, copy);
}
