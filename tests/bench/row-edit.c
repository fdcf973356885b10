/* A nudge through the window's own model, as far as the new verdict, against our quickest paint. */
#include "app/model/app-bout.h"
#include "app/model/app-commands.h"
#include "base/base-text.h"
#include "bench/scene.h"
#include "bench/sheet.h"

enum {
  REACH = 1000 /* pixels between the two sprites */
};

typedef struct {
  AppEditor *editor;
  AppBout *bout;
  guint edits, right_verdicts;
} Session;

/* Sends the selected box onto the other sprite, or brings it back, so each verdict is new. */
static void nudge(gpointer data) {
  Session *session = data;
  gboolean outward = session->edits++ % 2 == 0;

  app_command_nudge(session->editor, (HitloomVec2){outward ? REACH : -REACH, 0});
  session->right_verdicts +=
      session->bout->verdict != NULL && session->bout->verdict->hit == outward;
}

/* Both sprites are the last frame, but B keeps it as it was. Its fist is selected, and B stands
 * where the fist will land on its head. */
static Session open_session(const Doc *doc) {
  Session session = {app_editor_new()};
  guint last = doc->frames->len - 1;
  const DocFrame *frame = doc_frame(doc, last);
  const DocBox *fist = doc_frame_box(frame, 2);
  HitloomRect head = doc_frame_box(frame, 0)->desc.shape.rect;
  g_autoptr(DocIds) selection = doc_ids_new_one(fist->id);

  session.bout = app_bout_new(session.editor);
  app_editor_load(session.editor, doc, NULL, "sheet", TRUE);
  app_editor_show_frame(session.editor, last);
  app_editor_select(session.editor, selection);
  app_bout_cast(session.bout, APP_SIDE_B, doc, "sheet");
  app_bout_set_frame(session.bout, APP_SIDE_B, (int)last);
  app_bout_set_pose(session.bout, APP_SIDE_B,
                    &(HitloomPose){.x = fist->desc.shape.rect.x + REACH - head.x,
                                   .y = fist->desc.shape.rect.y - head.y});
  return session;
}

static gboolean check_session(const Session *session, GError **error) {
  guint commits = 0;

  for (; doc_history_next_undo(session->editor->history) != NULL; commits++)
    app_editor_undo(session->editor);
  if (commits != session->edits || session->right_verdicts != session->edits)
    return base_fail(error, "%u edits gave %u undo steps and %u right verdicts", session->edits,
                     commits, session->right_verdicts);
  return TRUE;
}

gboolean bench_edit(const BenchRow *row, BenchSize size, BenchResult *result, GError **error) {
  g_autoptr(Doc) doc = sheet_new_sliced(size == BENCH_FULL ? 10000 : 25);
  g_autoptr(Scene) scene = scene_new(size);
  Session session = open_session(doc);

  for (int i = 0; i < SCENE_ZOOMS; i++) {
    scene_look(scene, i);

    BenchTimes times =
        bench_race(size, (BenchJob){nudge, &session}, (BenchJob){scene_paint_ours, scene});

    if (i == 0 || times.peer < result->times.peer)
      result->times = times;
  }

  gboolean right = check_session(&session, error);

  g_object_unref(session.bout);
  g_object_unref(session.editor);
  return right;
}
