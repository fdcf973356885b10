#include "app/replay/app-scene-commands.h"

#include "base/base-file.h"
#include "base/base-text.h"
#include "doc/doc-query.h"
#include "doc/doc-shape.h"
#include "formats/scene/format-scene.h"

#include <math.h>

enum {
  NEW_TICKS = 120,
  NEW_TILE = 16,    /* pixels */
  NEW_MARGIN = 48,  /* pixels of map left of and above a new scene's actors */
  MOST_STROKE = 512 /* cells painted by one move of the pointer */
};

/* An animation that begins with the frame plays; any other frame stands still. */
static void dress(StageSceneActor *actor, const Doc *doc, guint frame) {
  const char *name = doc_frame(doc, frame)->desc.name;

  for (guint i = 0; i < doc->animations->len && actor->animation == NULL; i++) {
    const GArray *steps = doc_animation(doc, i)->steps;

    if (steps->len > 0 && g_array_index(steps, HitloomStepDesc, 0).frame == name)
      actor->animation = g_strdup(doc_animation(doc, i)->desc.name);
  }
  if (actor->animation == NULL && doc->frames->len > 1)
    actor->frame = g_strdup(name);
}

static StageSceneActor *add_actor(StageScene *scene, const char *path, const Doc *doc,
                                  guint frame) {
  g_autofree char *stem = base_path_stem(path);
  StageSceneActor *actor = stage_scene_add_actor(scene, g_strdelimit(stem, ".", '_'), path);

  dress(actor, doc, frame);
  return actor;
}

void app_scene_new(AppReplay *replay) {
  const AppEditor *editor = replay->editor;
  const AppSide *sides = replay->bout->sides;
  const char *edited = editor->path != NULL ? editor->path : app_editor_doc(editor)->path;
  HitloomRect both = doc_rect_union(stage_actor_extent(&sides[APP_SIDE_A].actor),
                                    stage_actor_extent(&sides[APP_SIDE_B].actor));

  if (edited == NULL) {
    app_editor_notice(replay->editor, _("Save the hitbox file first: a scene refers to it"));
    return;
  }

  AppReel *reel = g_new(AppReel, 1);
  g_autoptr(StageCast) nobody = stage_cast_new();

  *reel = (AppReel){.title = g_strdup(_("New scene")),
                    .scene = stage_scene_new(),
                    .cast = stage_cast_with(nobody, edited, app_editor_doc(editor))};
  reel->scene->ticks = NEW_TICKS;
  reel->scene->tiles.size = (HitloomVec2){NEW_TILE, NEW_TILE};
  for (int i = 0; i < APP_SIDES; i++) {
    const StageActor *shown = &sides[i].actor;
    const char *path = sides[i].other != NULL && i == APP_SIDE_B ? shown->doc->path : edited;
    gboolean is_edited = path == NULL || base_path_same_file(path, edited);
    const Doc *doc = is_edited ? app_editor_doc(editor) : shown->doc;
    StageSceneActor *actor = add_actor(reel->scene, is_edited ? edited : path, doc,
                                       MIN(shown->frame, doc->frames->len - 1));
    g_autoptr(StageCast) old = reel->cast;

    reel->cast = stage_cast_with(old, actor->path, doc);
    actor->pose = shown->sprite.pose;
    actor->pose.x += ceil((NEW_MARGIN - both.x) / NEW_TILE) * NEW_TILE;
    actor->pose.y += ceil((NEW_MARGIN - both.y) / NEW_TILE) * NEW_TILE;
  }
  reel->files = format_scene_files(reel->scene);
  app_replay_open(replay, reel, FALSE);
}

static int actor_index(const AppReplay *replay) {
  const StageScene *scene = replay->reel != NULL ? replay->reel->scene : NULL;
  const char *name = replay->focus[APP_SIDE_A];

  return scene != NULL && name != NULL ? stage_scene_find_actor(scene, name) : -1;
}

const StageSceneActor *app_scene_actor(const AppReplay *replay) {
  int index = actor_index(replay);

  return index >= 0 ? stage_scene_actor(replay->reel->scene, index) : NULL;
}

StageScene *app_scene_draft_actor(AppReplay *replay, StageSceneActor **actor) {
  g_autoptr(StageScene) draft = app_replay_draft(replay);
  int index = actor_index(replay);

  if (index < 0)
    return NULL;
  *actor = stage_scene_actor(draft, index);
  return g_steal_pointer(&draft);
}

/* The name under which the cast has that file. */
static const char *enlist(AppReplay *replay, const Doc *doc) {
  if (doc == NULL || base_path_same_file(doc->path, replay->edited))
    return replay->edited;
  app_replay_add_file(replay, doc->path, doc);
  return doc->path;
}

static void commit_with_focus(AppReplay *replay, const StageScene *draft, const char *label,
                              const char *name) {
  g_free(replay->focus[APP_SIDE_A]);
  replay->focus[APP_SIDE_A] = g_strdup(name);
  app_replay_commit(replay, draft, label, FALSE);
}

void app_scene_add_actor(AppReplay *replay, const Doc *doc) {
  g_autoptr(StageScene) draft = app_replay_draft(replay);
  HitloomVec2 at = {0, NEW_MARGIN};

  if (draft == NULL)
    return;
  for (guint i = 0; i < draft->actors->len; i++) {
    const HitloomPose *pose = &stage_scene_actor(draft, i)->pose;

    if (i == 0 || pose->x > at.x)
      at = (HitloomVec2){pose->x, pose->y};
  }

  const char *path = enlist(replay, doc);
  StageSceneActor *actor = add_actor(draft, path, stage_cast_doc(replay->cast, path), 0);

  actor->pose = (HitloomPose){at.x + NEW_MARGIN, at.y, .scale = 1};
  commit_with_focus(replay, draft, N_("Add Actor"), actor->name);
}

void app_scene_remove_actor(AppReplay *replay) {
  StageSceneActor *actor = NULL;
  g_autoptr(StageScene) draft = app_scene_draft_actor(replay, &actor);

  if (draft == NULL)
    return;
  if (draft->actors->len == 1 && draft->tiles.tileset == NULL) {
    app_editor_notice(replay->editor, _("A scene needs an actor"));
    return;
  }
  stage_scene_remove_actor(draft, actor_index(replay));
  commit_with_focus(replay, draft, N_("Remove Actor"), NULL);
}

void app_scene_rename_actor(AppReplay *replay, const char *name) {
  StageSceneActor *actor = NULL;
  g_autoptr(StageScene) draft = app_scene_draft_actor(replay, &actor);
  g_autoptr(GError) error = NULL;

  if (draft != NULL && stage_scene_rename_actor(draft, actor_index(replay), name, &error))
    commit_with_focus(replay, draft, N_("Rename Actor"), actor->name);
  else if (error != NULL)
    app_editor_notice(replay->editor, error->message);
}

void app_scene_move_actor(AppReplay *replay, HitloomVec2 offset, gboolean join) {
  StageSceneActor *actor = NULL;
  g_autoptr(StageScene) draft = app_scene_draft_actor(replay, &actor);

  if (draft == NULL)
    return;
  actor->pose.x = CLAMP(actor->pose.x + offset.x, -HITLOOM_MAX_COORDINATE, HITLOOM_MAX_COORDINATE);
  actor->pose.y = CLAMP(actor->pose.y + offset.y, -HITLOOM_MAX_COORDINATE, HITLOOM_MAX_COORDINATE);
  app_replay_commit(replay, draft, N_("Move Actor"), join);
}

void app_scene_flip_actor(AppReplay *replay, HitloomFlip axis) {
  StageSceneActor *actor = NULL;
  g_autoptr(StageScene) draft = app_scene_draft_actor(replay, &actor);

  if (draft == NULL)
    return;
  actor->pose.flip ^= axis;
  app_replay_commit(replay, draft, N_("Flip Actor"), FALSE);
}

static guint32 cell_at(const StageTiles *tiles, double column, double row) {
  return column >= 0 && row >= 0 && column < tiles->columns && row < tiles->rows
             ? tiles->cells[(gsize)row * tiles->columns + (gsize)column]
             : 0;
}

static HitloomVec2 in_cells(const StageTiles *tiles, HitloomVec2 world) {
  return (HitloomVec2){world.x / (tiles->size.x > 0 ? tiles->size.x : NEW_TILE),
                       world.y / (tiles->size.y > 0 ? tiles->size.y : NEW_TILE)};
}

guint32 app_scene_cell_at(const AppReplay *replay, HitloomVec2 world) {
  const StageTiles *tiles = &replay->reel->scene->tiles;
  HitloomVec2 at = in_cells(tiles, world);

  return cell_at(tiles, at.x, at.y);
}

gboolean app_scene_paint(AppReplay *replay, HitloomVec2 from, HitloomVec2 to, guint32 cell,
                         gboolean join) {
  g_autoptr(StageScene) draft = app_replay_draft(replay);
  gboolean changed = FALSE;
  gboolean refused = FALSE;

  if (draft == NULL)
    return FALSE;
  if (draft->tiles.size.x <= 0)
    draft->tiles.size = (HitloomVec2){NEW_TILE, NEW_TILE};
  from = in_cells(&draft->tiles, from);
  to = in_cells(&draft->tiles, to);

  int steps = (int)CLAMP(2 * hypot(to.x - from.x, to.y - from.y) + 1, 1, MOST_STROKE);

  for (int i = 0; i <= steps; i++) {
    double column = floor(from.x + (to.x - from.x) * i / steps);
    double row = floor(from.y + (to.y - from.y) * i / steps);

    if (cell_at(&draft->tiles, column, row) == cell)
      continue;
    if (MAX(column, row) < G_MAXINT && MIN(column, row) >= 0 &&
        stage_scene_set_cell(draft, (int)column, (int)row, cell))
      changed = TRUE;
    else
      refused = TRUE;
  }
  if (changed)
    app_replay_commit(replay, draft, N_("Paint Tiles"), join);
  else if (refused && !join)
    app_editor_notice(replay->editor, _("Tiles go on the grid, which begins at 0, 0"));
  return changed;
}

void app_scene_set_tileset(AppReplay *replay, const Doc *doc) {
  g_autoptr(StageScene) draft = app_replay_draft(replay);

  if (draft == NULL)
    return;

  StageTiles *tiles = &draft->tiles;
  HitloomRect size = doc != NULL ? doc_frame_rect(doc_frame(doc, 0)) : (HitloomRect){0};

  g_free(tiles->tileset);
  tiles->tileset = doc != NULL ? g_strdup(enlist(replay, doc)) : NULL;
  if (size.w > 0)
    tiles->size = (HitloomVec2){size.w, size.h};
  for (gsize i = 0; i < (gsize)tiles->columns * tiles->rows; i++)
    if (tiles->cells[i] != 0 &&
        (doc == NULL || (tiles->cells[i] & HITLOOM_CELL_ID) > doc->frames->len))
      tiles->cells[i] = 1;
  replay->brush = 1;
  app_replay_commit(replay, draft, N_("Choose Tileset"), FALSE);
}

void app_scene_set_map(AppReplay *replay, const Doc *doc, const StageTiles *map) {
  g_autoptr(StageScene) draft = app_replay_draft(replay);

  if (draft == NULL)
    return;
  g_free(draft->tiles.cells);
  g_free(draft->tiles.tileset);
  draft->tiles = (StageTiles){map->size, map->columns, map->rows,
                              g_memdup2(map->cells, sizeof(guint32) * map->columns * map->rows),
                              g_strdup(enlist(replay, doc))};
  replay->brush = 1;
  app_replay_commit(replay, draft, N_("Use Tile Map"), FALSE);
}

static void repoint(char **path, const char *from, const char *to) {
  if (g_strcmp0(*path, from) != 0)
    return;
  g_free(*path);
  *path = g_strdup(to);
}

void app_scene_retarget(AppReplay *replay, const char *from, const char *to) {
  g_autoptr(StageScene) draft = app_replay_draft(replay);

  for (guint i = 0; i < draft->actors->len; i++)
    repoint(&stage_scene_actor(draft, i)->path, from, to);
  repoint(&draft->tiles.tileset, from, to);
  app_replay_commit(replay, draft, N_("Use the Saved File"), FALSE);
}
