/* app-replay-watch.c: following what other programs do to the replay's files. The window watches
 * the one that is being edited. */
#include "app/replay/app-replay.h"

#include "base/base-file.h"
#include "base/base-text.h"
#include "formats/scene/format-scene.h"

typedef struct {
  GWeakRef replay;
  GStrv paths;
  StageCast *read; /* those that could be */
} Reading;

gboolean app_replay_restamp(AppReplay *replay, const char *path) {
  char *stamp = base_file_stamp(path);
  gboolean changed = stamp != NULL && g_strcmp0(stamp, g_hash_table_lookup(replay->stamps, path));

  g_hash_table_insert(replay->stamps, g_strdup(path), stamp);
  return changed;
}

static gboolean read_files(gpointer data, GError **error) {
  Reading *job = data;

  job->read = format_cast_open(NULL, (const char *const *)job->paths, NULL);
  return TRUE;
}

/* A file that cannot be read is half written or gone; the old one serves until it is back. */
static void take_files(AppReplay *replay, const Reading *job) {
  for (char **path = job->paths; *path != NULL; path++) {
    const Doc *doc = stage_cast_doc(job->read, *path);

    if (doc != NULL && !g_str_equal(*path, replay->edited))
      app_replay_replace_file(replay, *path, doc);
  }
}

static void finish_reading(gpointer data, const GError *error) {
  Reading *job = data;
  g_autoptr(AppReplay) replay = g_weak_ref_get(&job->replay);

  if (replay != NULL) {
    replay->reading = NULL;
    if (error == NULL)
      take_files(replay, job);
  }
  g_weak_ref_clear(&job->replay);
  g_strfreev(job->paths);
  g_clear_pointer(&job->read, stage_cast_unref);
  g_free(job);
}

static void follow_cast(AppReplay *replay) {
  g_auto(GStrv) files = app_reel_files_now(replay->reel);
  g_autoptr(GStrvBuilder) changed = g_strv_builder_new();

  for (char **file = files; *file != NULL; file++)
    if (!g_str_equal(*file, replay->edited) && app_replay_restamp(replay, *file))
      g_strv_builder_add(changed, *file);

  g_auto(GStrv) paths = g_strv_builder_end(changed);

  if (paths[0] == NULL)
    return;

  Reading *job = g_new(Reading, 1);

  *job = (Reading){.paths = g_steal_pointer(&paths)};
  g_weak_ref_init(&job->replay, replay);
  replay->reading = base_work_start(read_files, job, finish_reading);
}

static void follow_scene(AppReplay *replay) {
  const char *path = replay->reel->path;
  g_autoptr(GError) error = NULL;

  if (path == NULL || replay->editor->busy || !app_replay_restamp(replay, path))
    return;
  if (app_replay_is_modified(replay)) {
    app_editor_notice(replay->editor,
                      _("Another program changed the scene; saving will ask before replacing it"));
    return;
  }

  g_autoptr(StageScene) scene = format_scene_open(path, NULL, &error);

  if (scene == NULL) {
    app_editor_notice(replay->editor, error->message);
    return;
  }
  app_replay_accept_stamp(replay, g_hash_table_lookup(replay->stamps, path));
  g_clear_pointer(&replay->saved_scene, stage_scene_unref);
  replay->saved_scene = stage_scene_ref(scene);
  app_replay_commit(replay, scene, N_("Load the Scene Again"), FALSE);
  app_editor_notice(replay->editor, _("The scene changed, and was loaded again"));
}

void app_replay_follow(AppReplay *replay) {
  if (replay->reel == NULL || base_work_is_hosted())
    return;
  if (app_replay_progress(replay) >= 0)
    app_replay_emit(replay, APP_REPLAY_CONTROLS);
  if (replay->reel->scene != NULL)
    follow_scene(replay);
  else if (replay->judging == NULL && app_replay_restamp(replay, replay->reel->path))
    app_replay_judge_more(replay);
  if (replay->reading == NULL)
    follow_cast(replay);
}
