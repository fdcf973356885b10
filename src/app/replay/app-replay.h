/* app-replay.h: a scene or a trace on the stage, judged again whenever a box changes. No GTK.
 *
 * The editor's document stands in for one of the replay's files, and the bout shows the two actors
 * in focus.
 *
 * Signal: "changed" (AppReplayChanges). */
#pragma once

#include "app/model/app-bout.h"
#include "app/replay/app-reel.h"
#include "base/base-work.h"
#include "stage/explain/stage-explain.h"

typedef enum {
  APP_REPLAY_MOMENT = 1 << 0,   /* the tick, the focus, or what is seen there */
  APP_REPLAY_RUN = 1 << 1,      /* the run and its events */
  APP_REPLAY_SCENE = 1 << 2,    /* the scene, its history or its name */
  APP_REPLAY_CONTROLS = 1 << 3, /* playing, painting, or whether it is being judged */
  APP_REPLAY_REEL = 1 << 4      /* another is open, or none; comes with all the rest */
} AppReplayChanges;

typedef enum {
  APP_EVENT_END,
  APP_EVENT_BEGIN,
  APP_EVENT_CAME,   /* a beginning that the boxes as opened did not have */
  APP_EVENT_WENT,   /* one that only they had */
  APP_EVENT_TUNNEL, /* a pass between two ticks */
  APP_EVENT_DISPUTE /* `contact` has the actors alone */
} AppEventKind;

typedef struct {
  gint64 tick;
  AppEventKind kind;
  gboolean game_hit; /* of a dispute */
  StageContact contact;
} AppEvent;

/* What playing stops at. With NULL parts, any hit between actors. */
typedef struct {
  gboolean on;
  char *part_a, *part_b;
} AppBreak;

#define APP_TYPE_REPLAY (app_replay_get_type())
G_DECLARE_FINAL_TYPE(AppReplay, app_replay, APP, REPLAY, GObject)

/* Read these freely; change them through this folder's functions. */
struct _AppReplay {
  GObject parent;
  AppEditor *editor;
  AppBout *bout;
  AppReel *reel;         /* NULL when none is open. Its cast has the files as they were opened. */
  char *edited;          /* the file that the editor's document stands in for */
  StageCast *saved_cast; /* the files as they are on disk */
  StageCast *cast;       /* the same, with the editor's document */
  StageScene *saved_scene;
  GArray *undo, *redo; /* see app-replay-edit.c */
  guint saves;         /* the editor's count, as last seen */

  StageRun *run,
      *baseline;  /* by `cast` and by the reel's; NULL until judged, or with a `problem` */
  GArray *events; /* AppEvent, by tick */
  guint came, went;
  char *problem;
  BaseWork *judging; /* or NULL */
  gint64 judging_since;
  gboolean stale; /* something has changed since that began */

  gboolean is_sample; /* so the files that it came with are not written to */
  GHashTable *stamps; /* by path: of each file as it was last read */
  BaseWork *reading;  /* of those that have changed since; or NULL */

  gint64 tick;
  char *focus[APP_SIDES]; /* names; B may be STAGE_TILES; NULL for nobody */
  StageMoment *moment, *before;
  StageVerdict *verdict;         /* of the focus, or NULL */
  StageExplanation *explanation; /* NULL with no focus */

  gboolean playing;
  double speed, owed; /* as a share of real time; and the part of a tick that is due */
  AppBreak pause_on;
  StageKeys held;
  gboolean recording;
  gboolean painting;
  guint32 brush; /* a cell */
};

AppReplay *app_replay_new(AppBout *bout);

/* Takes `reel`. The editor keeps its document if that is one of the reel's files; otherwise it
 * must have no unsaved work, and opens the lead. `as_sample` leaves both without a path. */
void app_replay_open(AppReplay *replay, AppReel *reel, gboolean as_sample);
void app_replay_close(AppReplay *replay);

/* Reads another of its files into the editor, dropping any unsaved work there. */
void app_replay_edit_file(AppReplay *replay, const char *path);

/* A name that is on the other side changes places with this side's. */
void app_replay_focus(AppReplay *replay, int side, const char *name);

void app_replay_set_brush(AppReplay *replay, gboolean painting, guint32 cell);

/* NULL when that side has nobody on this tick. */
const StageFigure *app_replay_figure(const AppReplay *replay, int side);

/* ---- app-replay-time.c ---- */

/* These pause. */
void app_replay_seek(AppReplay *replay, gint64 tick);
void app_replay_visit(AppReplay *replay, const AppEvent *event);

/* To the next hit, or to the next moment that an expectation is about. It needs a run. */
void app_replay_step_event(AppReplay *replay, int direction);

/* From the end, it starts again. */
void app_replay_play(AppReplay *replay, gboolean playing);
void app_replay_advance(AppReplay *replay, double seconds);
void app_replay_pause_on(AppReplay *replay, gboolean on, const char *part_a, const char *part_b);

/* Plays, and records that the scene's actor A holds these keys from the next tick on. */
void app_replay_drive(AppReplay *replay, StageKeys keys);

/* The index of the first event on or after `tick`. */
guint app_replay_find_event(const AppReplay *replay, gint64 tick);

/* ---- app-replay-judge.c ---- */

/* From 0 to 1 while a judging is slow enough to notice, and otherwise negative. */
double app_replay_progress(const AppReplay *replay);

/* ---- app-replay-watch.c ---- */

/* Reads what a game has added to the trace, and files that have changed, and signals progress.
 * Call it a few times a second. */
void app_replay_follow(AppReplay *replay);

/* ---- app-replay-edit.c: a scene's history, which interleaves with the document's ---- */

/* A copy of the scene to change; NULL, with a notice, for a trace. */
StageScene *app_replay_draft(AppReplay *replay);

/* Makes `draft` an undo step, or with `join`, part of the last. `label` is static. */
void app_replay_commit(AppReplay *replay, const StageScene *draft, const char *label,
                       gboolean join);

/* The label of the scene's step, if it is next rather than the document's; or NULL. */
const char *app_replay_next_undo(const AppReplay *replay);
const char *app_replay_next_redo(const AppReplay *replay);
void app_replay_undo(AppReplay *replay);
void app_replay_redo(AppReplay *replay);

gboolean app_replay_is_modified(const AppReplay *replay);

/* These two are as app_editor_save() and app_editor_accept_stamp(), for the scene. */
gboolean app_replay_save(AppReplay *replay, const char *path, GError **error);
void app_replay_accept_stamp(AppReplay *replay, const char *stamp);

/* Writes a scene that expects what the focus shows now. An open scene becomes that one. */
gboolean app_replay_save_test(AppReplay *replay, const char *path, GError **error);

/* ---- For this folder alone ---- */

void app_replay_emit(AppReplay *replay, AppReplayChanges changes);
void app_replay_show(AppReplay *replay, AppReplayChanges changes);
void app_replay_show_frame(AppReplay *replay);
void app_replay_judge(AppReplay *replay);
void app_replay_forget_run(AppReplay *replay);
void app_replay_add_file(AppReplay *replay, const char *path, const Doc *doc);
void app_replay_replace_file(AppReplay *replay, const char *path, const Doc *doc);
void app_replay_judge_more(AppReplay *replay);

/* Notes how the file is now, and says whether it is there and has changed. */
gboolean app_replay_restamp(AppReplay *replay, const char *path);
GArray *app_replay_history_new(void);
