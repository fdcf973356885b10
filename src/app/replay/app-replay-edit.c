/* app-replay-edit.c: a scene's history, and saving it. */
#include "app/replay/app-replay.h"

#include "base/base-file.h"
#include "base/base-text.h"
#include "formats/scene/format-scene.h"

typedef struct {
  StageScene *scene; /* to go to */
  Doc *doc;          /* the editor's snapshot when the step was made, which orders the two */
  const char *label;
} Step;

static void clear_step(gpointer data) {
  Step *step = data;

  stage_scene_unref(step->scene);
  doc_unref(step->doc);
}

GArray *app_replay_history_new(void) {
  GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));

  g_array_set_clear_func(steps, clear_step);
  return steps;
}

StageScene *app_replay_draft(AppReplay *replay) {
  if (replay->reel != NULL && replay->reel->scene != NULL)
    return stage_scene_copy(replay->reel->scene);
  app_editor_notice(replay->editor, _("A trace cannot be changed; save this moment as a scene"));
  return NULL;
}

static void push(AppReplay *replay, GArray *steps, const char *label) {
  Step step = {stage_scene_ref(replay->reel->scene),
               doc_ref(doc_history_current(replay->editor->history)), label};

  g_array_append_val(steps, step);
}

static void set_scene(AppReplay *replay, const StageScene *scene) {
  g_autoptr(StageScene) old G_GNUC_UNUSED = replay->reel->scene;

  replay->reel->scene = stage_scene_ref(scene);
  app_replay_judge(replay);
  app_replay_emit(replay, APP_REPLAY_SCENE);
}

/* Whether nothing else has been done since the last step of that name. */
static gboolean is_latest(const AppReplay *replay, const char *label) {
  const GArray *steps = replay->undo;
  const Step *step = steps->len > 0 ? &g_array_index(steps, Step, steps->len - 1) : NULL;

  return step != NULL && g_str_equal(step->label, label) &&
         step->doc == doc_history_current(replay->editor->history);
}

void app_replay_commit(AppReplay *replay, const StageScene *draft, const char *label,
                       gboolean join) {
  if (!join || !is_latest(replay, label))
    push(replay, replay->undo, label);
  g_array_set_size(replay->redo, 0);
  set_scene(replay, draft);
}

static const char *next_label(const AppReplay *replay, const GArray *steps,
                              const DocChange *rival) {
  const Step *step = steps->len > 0 ? &g_array_index(steps, Step, steps->len - 1) : NULL;

  if (step == NULL || replay->editor->busy ||
      (rival != NULL && step->doc != doc_history_current(replay->editor->history)))
    return NULL;
  return _(step->label);
}

const char *app_replay_next_undo(const AppReplay *replay) {
  return next_label(replay, replay->undo, doc_history_next_undo(replay->editor->history));
}

const char *app_replay_next_redo(const AppReplay *replay) {
  return next_label(replay, replay->redo, doc_history_next_redo(replay->editor->history));
}

static void travel(AppReplay *replay, GArray *from, GArray *to) {
  const Step *step = &g_array_index(from, Step, from->len - 1);
  g_autoptr(StageScene) scene = stage_scene_ref(step->scene);

  push(replay, to, step->label);
  g_array_set_size(from, from->len - 1);
  replay->recording = FALSE;
  set_scene(replay, scene);
}

void app_replay_undo(AppReplay *replay) {
  if (app_replay_next_undo(replay) != NULL)
    travel(replay, replay->undo, replay->redo);
  else
    app_editor_undo(replay->editor);
}

void app_replay_redo(AppReplay *replay) {
  if (app_replay_next_redo(replay) != NULL)
    travel(replay, replay->redo, replay->undo);
  else
    app_editor_redo(replay->editor);
}

/* A scene that was only just made from the stage is no work yet. */
gboolean app_replay_is_modified(const AppReplay *replay) {
  if (replay->reel == NULL || replay->reel->scene == NULL)
    return FALSE;
  return replay->saved_scene != NULL ? replay->saved_scene != replay->reel->scene
                                     : replay->undo->len > 0;
}

void app_replay_accept_stamp(AppReplay *replay, const char *stamp) {
  g_free(replay->reel->stamp);
  replay->reel->stamp = g_strdup(stamp);
}

static void note_saved(AppReplay *replay, const char *path) {
  AppReel *reel = replay->reel;
  g_autofree char *old G_GNUC_UNUSED = reel->path;

  reel->path = base_path_absolute(path);
  g_free(reel->title);
  reel->title = app_reel_title(path);
  g_clear_pointer(&replay->saved_scene, stage_scene_unref);
  replay->saved_scene = stage_scene_ref(reel->scene);
  app_replay_restamp(replay, reel->path);
  app_replay_accept_stamp(replay, g_hash_table_lookup(replay->stamps, reel->path));
  app_replay_emit(replay, APP_REPLAY_SCENE);
}

static gboolean write_scene(const AppReplay *replay, const StageScene *scene, const char *path,
                            GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_auto(GStrv) files = format_scene_files(scene);
  gboolean is_source = replay->reel->trace != NULL && base_path_same_file(path, replay->reel->path);

  for (char **file = files; *file != NULL; file++)
    is_source |= base_path_same_file(path, *file);
  if (is_source)
    return base_fail(error, _("Cannot write “%s”: the scene is made from it"), name);
  if (replay->reel->path != NULL && base_path_same_file(path, replay->reel->path) &&
      !base_file_check_stamp(path, replay->reel->stamp, error))
    return FALSE;
  return format_scene_save(scene, path, error);
}

gboolean app_replay_save(AppReplay *replay, const char *path, GError **error) {
  if (!write_scene(replay, replay->reel->scene, path, error))
    return FALSE;
  note_saved(replay, path);
  return TRUE;
}

/* The run on show may be a moment behind the boxes or the scene, so this one is judged here. */
static StageScene *capture(const AppReplay *replay, GError **error) {
  if (replay->explanation == NULL) {
    base_fail(error, _("Choose two actors who are both there on this tick"));
    return NULL;
  }

  const StageScene *scene = replay->reel->scene;
  g_autoptr(StageRun) fresh =
      scene != NULL ? stage_run_scene(scene, replay->cast, app_editor_doc(replay->editor), error)
                    : NULL;
  StageRun now = *replay->run;

  if (scene != NULL && fresh == NULL)
    return NULL;
  now.cast = replay->cast;
  StageScene *captured = stage_run_capture(fresh != NULL ? fresh : &now, replay->tick,
                                           replay->focus[APP_SIDE_A], replay->focus[APP_SIDE_B]);

  if (captured == NULL)
    base_fail(error, _("Choose two actors who are both there on this tick"));
  return captured;
}

gboolean app_replay_save_test(AppReplay *replay, const char *path, GError **error) {
  g_autoptr(StageScene) scene = capture(replay, error);

  if (scene == NULL)
    return FALSE;
  for (guint i = 0; i < scene->actors->len && replay->editor->path != NULL; i++) {
    StageSceneActor *actor = stage_scene_actor(scene, i);

    if (g_str_equal(actor->path, replay->edited)) {
      g_free(actor->path);
      actor->path = g_strdup(replay->editor->path);
    }
  }
  if (!write_scene(replay, scene, path, error))
    return FALSE;
  if (replay->reel->scene != NULL) {
    app_replay_commit(replay, scene, N_("Expect"), FALSE);
    note_saved(replay, path);
  }
  return TRUE;
}
