/* app-replay-time.c: going to a tick, playing, and driving an actor. */
#include "app/replay/app-replay.h"

#include "base/base-text.h"

#include <math.h>

#define LONGEST_STRIDE 0.25 /* seconds; after a longer stall, playing does not catch up */

enum {
  RECORDING_ROOM = 120 /* ticks that a scene is kept ahead of a recording */
};

static const AppEvent *event_at(const AppReplay *replay, guint index) {
  return &g_array_index(replay->events, AppEvent, index);
}

guint app_replay_find_event(const AppReplay *replay, gint64 tick) {
  guint low = 0;

  for (guint high = replay->events->len; low < high;) {
    guint middle = low + (high - low) / 2;

    if (event_at(replay, middle)->tick < tick)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void go_to(AppReplay *replay, gint64 tick, gboolean playing) {
  AppReplayChanges changes = playing != replay->playing ? APP_REPLAY_CONTROLS : 0;

  replay->tick = tick;
  replay->playing = playing;
  replay->recording &= playing;
  app_replay_show(replay, changes);
  app_replay_show_frame(replay);
}

void app_replay_seek(AppReplay *replay, gint64 tick) {
  go_to(replay, tick, FALSE);
}

static void visit_pair(AppReplay *replay, gint64 tick, const char *a, const char *b) {
  const char *names[] = {a, b};
  gboolean reversed = g_strcmp0(replay->focus[APP_SIDE_A], names[APP_SIDE_B]) == 0 &&
                      replay->run->rules.test != HITLOOM_TEST_LEADING_EDGE;

  for (int side = 0; side < APP_SIDES; side++) {
    g_free(replay->focus[side]);
    replay->focus[side] = g_strdup(names[reversed ? !side : side]);
  }
  app_replay_seek(replay, tick);
}

void app_replay_visit(AppReplay *replay, const AppEvent *event) {
  visit_pair(replay, event->tick, event->contact.a, event->contact.b);
}

/* A miss leaves no event, so the scene's expectations lead to it. Returns the nearest that way
 * which is nearer than `*tick`, and moves that there. */
static const StageExpectation *find_expected(const AppReplay *replay, int direction, gint64 *tick) {
  const StageRun *run = replay->run;
  const StageExpectation *found = NULL;

  for (guint i = 0; run->scene != NULL && i < run->scene->expectations->len; i++) {
    const StageExpectation *each = &g_array_index(run->scene->expectations, StageExpectation, i);

    if (!stage_run_can_test(run, each, NULL) ||
        (each->tick < 0 && each->hit && stage_run_meets(run, each, NULL)))
      continue;

    gint64 at = stage_run_telling_tick(run, each);

    if ((at - replay->tick) * direction > 0 && (direction > 0 ? at < *tick : at > *tick)) {
      *tick = at;
      found = each;
    }
  }
  return found;
}

void app_replay_step_event(AppReplay *replay, int direction) {
  int index = (int)app_replay_find_event(replay, replay->tick + (direction > 0)) - (direction < 0);

  while (index >= 0 && index < (int)replay->events->len &&
         event_at(replay, index)->kind == APP_EVENT_END)
    index += direction;

  const AppEvent *event =
      index >= 0 && index < (int)replay->events->len ? event_at(replay, index) : NULL;
  gint64 tick = event != NULL ? event->tick : direction * G_MAXINT64;
  const StageExpectation *expected = find_expected(replay, direction, &tick);

  if (expected != NULL)
    visit_pair(replay, tick, expected->a, expected->b);
  else if (event != NULL)
    app_replay_visit(replay, event);
  else
    app_editor_notice(replay->editor,
                      direction > 0 ? _("No hit comes after this") : _("No hit comes before this"));
}

void app_replay_play(AppReplay *replay, gboolean playing) {
  if (replay->run == NULL)
    return;

  const StageSource *source = &replay->run->source;

  replay->owed = 0;
  go_to(replay, playing && replay->tick == source->last ? source->first : replay->tick, playing);
}

void app_replay_pause_on(AppReplay *replay, gboolean on, const char *part_a, const char *part_b) {
  AppBreak old = replay->pause_on;

  replay->pause_on = (AppBreak){on, g_strdup(part_a), g_strdup(part_b)};
  g_free(old.part_a);
  g_free(old.part_b);
  app_replay_emit(replay, APP_REPLAY_CONTROLS);
}

static gboolean breaks(const AppBreak *wanted, const AppEvent *event) {
  const StageContact *contact = &event->contact;

  if (!wanted->on || (event->kind != APP_EVENT_BEGIN && event->kind != APP_EVENT_CAME))
    return FALSE;
  if (wanted->part_a == NULL)
    return !g_str_equal(contact->b, STAGE_TILES);
  return (g_strcmp0(contact->part_a, wanted->part_a) == 0 &&
          g_strcmp0(contact->part_b, wanted->part_b) == 0) ||
         (g_strcmp0(contact->part_a, wanted->part_b) == 0 &&
          g_strcmp0(contact->part_b, wanted->part_a) == 0);
}

/* Records `held`, no sooner than the tick after the last change, so that a short tap counts. */
static void record(AppReplay *replay) {
  g_autoptr(StageScene) draft = app_replay_draft(replay);
  const char *name = replay->focus[APP_SIDE_A];
  int actor = draft != NULL && name != NULL ? stage_scene_find_actor(draft, name) : -1;
  gint64 tick = replay->tick + 1;

  if (actor < 0)
    return;

  const GArray *input = stage_scene_actor(draft, actor)->input;

  if (replay->recording && input->len > 0)
    tick = MAX(tick, g_array_index(input, StageInput, input->len - 1).tick + 1);
  stage_scene_record(draft, actor, tick, replay->held);
  draft->ticks = MAX(draft->ticks, tick + RECORDING_ROOM);
  app_replay_commit(replay, draft, N_("Record Input"), replay->recording);
  replay->recording = TRUE;
}

void app_replay_drive(AppReplay *replay, StageKeys keys) {
  gboolean changed = keys != replay->held;

  replay->held = keys;
  if (!changed || replay->run == NULL || (keys == 0 && !replay->recording))
    return;
  record(replay);
  if (replay->recording && !replay->playing)
    go_to(replay, replay->tick, TRUE);
}

void app_replay_advance(AppReplay *replay, double seconds) {
  if (!replay->playing || replay->run == NULL)
    return;
  replay->owed += MIN(seconds, LONGEST_STRIDE) * replay->speed * replay->run->source.tick_rate;

  gint64 last = replay->run->source.last;
  gint64 tick = MIN(replay->tick + (gint64)replay->owed, last);

  replay->owed -= floor(replay->owed);
  for (guint i = app_replay_find_event(replay, replay->tick + 1);
       i < replay->events->len && event_at(replay, i)->tick <= tick; i++)
    if (breaks(&replay->pause_on, event_at(replay, i))) {
      app_replay_visit(replay, event_at(replay, i));
      return;
    }
  if (replay->recording && replay->held != 0 &&
      replay->reel->scene->ticks - tick < RECORDING_ROOM / 2)
    record(replay);
  if (tick != replay->tick || tick == last)
    go_to(replay, tick, tick < last || (replay->recording && replay->judging != NULL));
}
