/* app-replay.c: opening and closing, the cast, and the moment on show. */
#include "app/replay/app-replay.h"

#include "app/replay/app-scene-commands.h"
#include "base/base-file.h"
#include "base/base-text.h"
#include "formats/formats.h"
#include "stage/scene/stage-play.h"

G_DEFINE_FINAL_TYPE(AppReplay, app_replay, G_TYPE_OBJECT)

static guint changed_signal;

void app_replay_emit(AppReplay *replay, AppReplayChanges changes) {
  g_signal_emit(replay, changed_signal, 0, changes);
}

static void forget_moment(AppReplay *replay) {
  g_clear_pointer(&replay->explanation, stage_explanation_free);
  g_clear_pointer(&replay->verdict, stage_verdict_free);
  g_clear_pointer(&replay->moment, stage_moment_free);
  g_clear_pointer(&replay->before, stage_moment_free);
}

static void forget_reel(AppReplay *replay) {
  forget_moment(replay);
  app_replay_forget_run(replay);
  g_clear_pointer(&replay->reel, app_reel_free);
  g_clear_pointer(&replay->edited, g_free);
  g_hash_table_remove_all(replay->stamps);
  if (replay->reading != NULL)
    base_work_cancel(replay->reading);
  g_clear_pointer(&replay->saved_cast, stage_cast_unref);
  g_clear_pointer(&replay->cast, stage_cast_unref);
  g_clear_pointer(&replay->saved_scene, stage_scene_unref);
  g_array_set_size(replay->undo, 0);
  g_array_set_size(replay->redo, 0);
  for (int side = 0; side < APP_SIDES; side++)
    g_clear_pointer(&replay->focus[side], g_free);
  g_clear_pointer(&replay->pause_on.part_a, g_free);
  g_clear_pointer(&replay->pause_on.part_b, g_free);
  replay->playing = replay->recording = replay->painting = replay->pause_on.on = FALSE;
  replay->tick = replay->held = 0;
  replay->brush = 1;
}

static void app_replay_finalize(GObject *object) {
  AppReplay *replay = APP_REPLAY(object);

  forget_reel(replay);
  g_array_unref(replay->undo);
  g_array_unref(replay->redo);
  g_array_unref(replay->events);
  g_hash_table_unref(replay->stamps);
  g_object_unref(replay->bout);
  G_OBJECT_CLASS(app_replay_parent_class)->finalize(object);
}

static void app_replay_class_init(AppReplayClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = app_replay_finalize;
  changed_signal = g_signal_new("changed", APP_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void app_replay_init(AppReplay *replay) {
  replay->undo = app_replay_history_new();
  replay->redo = app_replay_history_new();
  replay->events = g_array_new(FALSE, FALSE, sizeof(AppEvent));
  replay->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  replay->speed = 1;
}

/* ---- The moment ---- */

const StageFigure *app_replay_figure(const AppReplay *replay, int side) {
  const StageFigure *figure =
      replay->focus[side] != NULL ? stage_moment_find(replay->moment, replay->focus[side]) : NULL;

  return figure != NULL && figure->doc != NULL ? figure : NULL;
}

static const char *somebody_else(const AppReplay *replay, const char *than) {
  const GArray *figures = replay->moment->figures;

  for (guint i = 0; i < figures->len; i++)
    if (g_strcmp0(g_array_index(figures, StageFigure, i).name, than) != 0)
      return g_array_index(figures, StageFigure, i).name;
  return NULL;
}

static gboolean is_in_scene(const AppReplay *replay, const char *name) {
  const StageScene *scene = replay->reel->scene;

  return scene == NULL || g_str_equal(name, STAGE_TILES) ||
         stage_scene_find_actor(scene, name) >= 0;
}

/* At first, the two whom the scene's author or the first event is about. */
static void fill_focus(AppReplay *replay) {
  const StageScene *scene = replay->run->scene;
  char **focus = replay->focus;

  for (int side = 0; side < APP_SIDES; side++)
    if (focus[side] != NULL && !is_in_scene(replay, focus[side]))
      g_clear_pointer(&focus[side], g_free);
  if (focus[APP_SIDE_A] == NULL && focus[APP_SIDE_B] == NULL) {
    const StageExpectation *expected =
        scene != NULL && scene->expectations->len > 0
            ? &g_array_index(scene->expectations, StageExpectation, 0)
            : NULL;
    const AppEvent *event =
        replay->events->len > 0 ? &g_array_index(replay->events, AppEvent, 0) : NULL;

    focus[APP_SIDE_A] = g_strdup(expected != NULL ? expected->a
                                 : event != NULL  ? event->contact.a
                                                  : NULL);
    focus[APP_SIDE_B] = g_strdup(expected != NULL ? expected->b
                                 : event != NULL  ? event->contact.b
                                                  : NULL);
  }
  for (int side = 0; side < APP_SIDES; side++)
    if (focus[side] == NULL)
      focus[side] = g_strdup(somebody_else(replay, focus[!side]));
  if (focus[APP_SIDE_B] == NULL && replay->run->map.columns > 0)
    focus[APP_SIDE_B] = g_strdup(STAGE_TILES);
}

/* With no run to show, actor A is one who lacks something, to be mended or removed. */
static void focus_on_fault(AppReplay *replay) {
  const StageScene *scene = replay->reel->scene;
  char **focus = &replay->focus[APP_SIDE_A];

  if (*focus != NULL && !is_in_scene(replay, *focus))
    g_clear_pointer(focus, g_free);
  for (guint i = 0; *focus == NULL && i < scene->actors->len; i++)
    if (!stage_play_can_cast(replay->cast, stage_scene_actor(scene, i)))
      *focus = g_strdup(stage_scene_actor(scene, i)->name);
}

/* A long trace takes a while to judge again, but one tick of it does not. */
void app_replay_show(AppReplay *replay, AppReplayChanges changes) {
  forget_moment(replay);
  if (replay->run != NULL) {
    StageRun now = *replay->run;

    if (now.scene == NULL)
      now.cast = replay->cast;
    replay->tick = CLAMP(replay->tick, now.source.first, now.source.last);
    replay->moment = stage_run_moment(&now, replay->tick);
    replay->before = stage_run_moment(&now, replay->tick - 1);
    if (replay->moment != NULL)
      fill_focus(replay);
    if (replay->focus[APP_SIDE_A] != NULL && replay->focus[APP_SIDE_B] != NULL)
      replay->explanation = stage_explain_tick(&now, replay->tick, replay->focus[APP_SIDE_A],
                                               replay->focus[APP_SIDE_B]);
  } else if (replay->problem != NULL && replay->reel->scene != NULL) {
    focus_on_fault(replay);
  }

  const StageFigure *a = app_replay_figure(replay, APP_SIDE_A);
  const StageFigure *b = app_replay_figure(replay, APP_SIDE_B);

  if (a != NULL && b != NULL) {
    replay->verdict = stage_judge(&a->sprite, &b->sprite, &replay->run->rules, NULL);
    app_bout_direct(replay->bout, a, b, &replay->run->rules);
  } else if (replay->bout->directed) {
    app_bout_direct(replay->bout, NULL, NULL, NULL);
  }
  app_replay_emit(replay, changes | APP_REPLAY_MOMENT);
}

/* The canvas goes to the frame that the edited file shows, in focus if it can be. */
void app_replay_show_frame(AppReplay *replay) {
  const GArray *figures = replay->moment != NULL ? replay->moment->figures : NULL;

  for (guint i = 0; figures != NULL && i < APP_SIDES + figures->len; i++) {
    const StageFigure *figure = i < APP_SIDES ? app_replay_figure(replay, (int)i)
                                              : &g_array_index(figures, StageFigure, i - APP_SIDES);

    if (figure != NULL && figure->doc != NULL && g_str_equal(figure->path, replay->edited)) {
      if (!replay->editor->busy && figure->frame < app_editor_doc(replay->editor)->frames->len)
        app_editor_show_frame(replay->editor, figure->frame);
      return;
    }
  }
}

void app_replay_focus(AppReplay *replay, int side, const char *name) {
  char *chosen = g_strdup(name);

  if (g_strcmp0(replay->focus[!side], chosen) == 0) {
    g_free(replay->focus[!side]);
    replay->focus[!side] = g_steal_pointer(&replay->focus[side]);
  }
  g_free(replay->focus[side]);
  replay->focus[side] = chosen;
  if (g_strcmp0(replay->focus[APP_SIDE_A], STAGE_TILES) == 0)
    g_clear_pointer(&replay->focus[APP_SIDE_A], g_free);
  app_replay_show(replay, 0);
  app_replay_show_frame(replay);
}

void app_replay_set_brush(AppReplay *replay, gboolean painting, guint32 cell) {
  replay->painting = painting;
  replay->brush = cell;
  app_replay_emit(replay, APP_REPLAY_CONTROLS);
}

/* ---- The cast ---- */

static void replace_in(StageCast **cast, const char *path, const Doc *doc) {
  g_autoptr(StageCast) old = *cast;

  *cast = stage_cast_with(old, path, doc);
}

static void recast(AppReplay *replay) {
  const AppEditor *editor = replay->editor;

  if (stage_cast_doc(replay->cast, replay->edited) == app_editor_doc(editor))
    return;

  /* A copy, since a preview is still changed as it is committed, while other threads read. */
  g_autoptr(Doc) doc =
      editor->preview != NULL ? doc_draft(editor->preview) : doc_ref(app_editor_doc(editor));
  g_autoptr(StageCast) old G_GNUC_UNUSED = replay->cast; /* the moment on show borrows from it */

  replay->cast = stage_cast_with(replay->saved_cast, replay->edited, doc);
  app_replay_judge(replay);
  app_replay_show(replay, 0);
}

void app_replay_add_file(AppReplay *replay, const char *path, const Doc *doc) {
  g_autoptr(StageCast) old = stage_cast_ref(replay->cast);

  if (stage_cast_doc(old, path) != NULL)
    return;
  app_replay_restamp(replay, path);
  replace_in(&replay->reel->cast, path, doc);
  replace_in(&replay->saved_cast, path, doc);
  replace_in(&replay->cast, path, doc);
  app_replay_show(replay, 0);
}

void app_replay_replace_file(AppReplay *replay, const char *path, const Doc *doc) {
  g_autoptr(StageCast) old G_GNUC_UNUSED =
      stage_cast_ref(replay->cast); /* the moment on show borrows from it */

  if (stage_cast_doc(replay->reel->cast, path) == NULL)
    replace_in(&replay->reel->cast, path, doc);
  replace_in(&replay->saved_cast, path, doc);
  replace_in(&replay->cast, path, doc);
  app_replay_judge(replay);
  app_replay_show(replay, 0);
}

/* A scene follows its file to a new name. A trace cannot, and keeps showing it under the old. */
static void note_saving(AppReplay *replay) {
  const AppEditor *editor = replay->editor;

  replay->saves = editor->saves;
  if (replay->reel->scene != NULL && !base_path_same_file(editor->path, replay->edited)) {
    g_autofree char *old = g_steal_pointer(&replay->edited);

    replay->edited = g_strdup(editor->path);
    app_replay_add_file(replay, replay->edited, stage_cast_doc(replay->reel->cast, old));
    app_scene_retarget(replay, old, replay->edited);
  }
  if (base_path_same_file(editor->path, replay->edited))
    replace_in(&replay->saved_cast, replay->edited, app_editor_doc(editor));
}

static void follow_editor(AppReplay *replay, AppChanges changes) {
  const AppEditor *editor = replay->editor;

  if (replay->reel == NULL)
    return;
  if ((changes & APP_CHANGED_DOCUMENT) && !editor->is_open) {
    app_replay_close(replay);
    return;
  }
  if (changes & APP_CHANGED_DOCUMENT)
    replace_in(&replay->saved_cast, replay->edited, app_editor_doc(editor));
  if (replay->saves != editor->saves)
    note_saving(replay);
  if (changes & (APP_CHANGED_PREVIEW | APP_CHANGED_HISTORY))
    recast(replay);
}

AppReplay *app_replay_new(AppBout *bout) {
  AppReplay *replay = g_object_new(APP_TYPE_REPLAY, NULL);

  replay->bout = g_object_ref(bout);
  replay->editor = bout->editor;
  g_signal_connect_object(replay->editor, "changed", G_CALLBACK(follow_editor), replay,
                          G_CONNECT_SWAPPED);
  return replay;
}

static void load_file(AppReplay *replay, const char *path, const Doc *doc) {
  g_autofree char *title = base_path_stem(path);
  gboolean is_sample = replay->is_sample && app_reel_find_file(replay->reel, path) != NULL;
  gboolean writable = !is_sample && formats_sniff(path, NULL) == FORMATS_HITLOOM;

  app_editor_interrupt(replay->editor);
  g_free(replay->edited);
  replay->edited = g_strdup(path);
  app_editor_load(replay->editor, doc, writable ? replay->edited : NULL, title, TRUE);
}

typedef struct {
  const char *path;
  Doc *doc;
} Fetch;

static gboolean fetch_file(gpointer data, GError **error) {
  Fetch *fetch = data;

  fetch->doc = formats_open(fetch->path, NULL, error);
  if (fetch->doc != NULL && fetch->doc->frames->len == 0)
    return base_fail(error, _("The file has no frames to edit"));
  return fetch->doc != NULL;
}

/* The file is read anew, or saving it could undo what another program has just done. */
void app_replay_edit_file(AppReplay *replay, const char *path) {
  g_autofree char *kept = g_strdup(path);
  g_autoptr(GError) error = NULL;
  Fetch fetch = {kept};
  gboolean fetched = base_work_run(_("Open"), fetch_file, &fetch, &error);
  g_autoptr(Doc) doc = fetch.doc;

  if (!fetched) {
    app_editor_notice(replay->editor, error->message);
    return;
  }
  g_hash_table_remove(replay->stamps, replay->edited); /* so the one that is left is read too */
  load_file(replay, kept, doc);

  g_autoptr(StageCast) old G_GNUC_UNUSED =
      replay->cast; /* which may hold edits that were just discarded */

  replay->cast = stage_cast_ref(replay->saved_cast);
  app_replay_judge(replay);
  app_replay_show(replay, 0);
  app_replay_show_frame(replay);
}

void app_replay_open(AppReplay *replay, AppReel *reel, gboolean as_sample) {
  AppEditor *editor = replay->editor;
  const char *open = editor->path != NULL ? editor->path : app_editor_doc(editor)->path;

  app_editor_settle(editor);
  app_replay_close(replay);
  if (as_sample)
    g_clear_pointer(&reel->path, g_free);
  replay->reel = reel;
  replay->is_sample = as_sample;
  for (char **file = reel->files; *file != NULL; file++)
    app_replay_restamp(replay, *file);
  if (reel->scene != NULL && reel->path != NULL)
    app_replay_restamp(replay, reel->path);
  replay->brush = 1;
  replay->saves = editor->saves;
  if (reel->scene != NULL && reel->is_recovered)
    replay->saved_scene = stage_scene_copy(reel->scene); /* which no undo leads back to */
  else if (reel->scene != NULL && (reel->path != NULL || as_sample))
    replay->saved_scene = stage_scene_ref(reel->scene);
  replay->saved_cast = stage_cast_ref(reel->cast);
  replay->cast = stage_cast_ref(reel->cast);
  replay->edited = g_strdup(app_reel_find_file(reel, open));
  if (replay->edited != NULL)
    recast(replay);
  else
    load_file(replay, app_reel_lead(reel), stage_cast_doc(reel->cast, app_reel_lead(reel)));
  app_replay_judge(replay);
  app_replay_emit(replay, 2 * APP_REPLAY_REEL - 1);
}

void app_replay_close(AppReplay *replay) {
  if (replay->reel == NULL)
    return;
  if (replay->bout->directed)
    app_bout_direct(replay->bout, NULL, NULL, NULL);
  forget_reel(replay);
  app_replay_emit(replay, 2 * APP_REPLAY_REEL - 1);
}
