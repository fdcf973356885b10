/* app-scene-commands.h: edits of the open scene, each one undo step. A refusal becomes a notice. */
#pragma once

#include "app/replay/app-replay.h"

#define APP_USUAL_GRAVITY 0.25 /* pixels a tick, each tick */

/* Opens a new scene with the stage's two sprites. */
void app_scene_new(AppReplay *replay);

/* The scene's actor that is A, or NULL. */
const StageSceneActor *app_scene_actor(const AppReplay *replay);

/* A copy of the scene, and in `*actor` its A; or NULL. */
StageScene *app_scene_draft_actor(AppReplay *replay, StageSceneActor **actor);

/* `doc` came from formats_open(); NULL stands for the edited one. The new actor becomes A. */
void app_scene_add_actor(AppReplay *replay, const Doc *doc);
void app_scene_remove_actor(AppReplay *replay);
void app_scene_rename_actor(AppReplay *replay, const char *name);

/* Moves where A starts. With `join`, as part of the last step. */
void app_scene_move_actor(AppReplay *replay, HitloomVec2 offset, gboolean join);
void app_scene_flip_actor(AppReplay *replay, HitloomFlip axis);

/* The cell under a point of the world; 0 outside the map. */
guint32 app_scene_cell_at(const AppReplay *replay, HitloomVec2 world);

/* Sets the cells along a line, and returns whether any changed. */
gboolean app_scene_paint(AppReplay *replay, HitloomVec2 from, HitloomVec2 to, guint32 cell,
                         gboolean join);

/* `doc` came from formats_open(); NULL gives plain squares. */
void app_scene_set_tileset(AppReplay *replay, const Doc *doc);

/* Takes a copy of an imported map, whose tileset is `doc`. */
void app_scene_set_map(AppReplay *replay, const Doc *doc, const StageTiles *map);

/* Points all that name one file at another. */
void app_scene_retarget(AppReplay *replay, const char *from, const char *to);
