/* app-replay-judge.c: judging the whole run, off the UI thread. One judging runs at a time; when it
 * ends, the next starts from how things stand then. */
#include "app/replay/app-replay.h"

#include "base/base-text.h"
#include "formats/scene/format-scene.h"

enum {
  SLOW_US = 150000 /* older than this, a judging is given up for a newer one */
};

typedef struct {
  GWeakRef replay;
  StageScene *scene;
  StageTrace *trace;
  char *reread; /* the trace's path, if it may have grown */
  StageCast *cast, *first_cast;
  char *edited;
  StageRun *run, *baseline; /* the last ones where they still hold, and then the new */
  GArray *events;
  guint came, went;
} Judging;

static void judging_free(Judging *job) {
  g_weak_ref_clear(&job->replay);
  g_clear_pointer(&job->scene, stage_scene_unref);
  g_clear_pointer(&job->trace, stage_trace_unref);
  g_free(job->reread);
  stage_cast_unref(job->cast);
  stage_cast_unref(job->first_cast);
  g_free(job->edited);
  g_clear_pointer(&job->run, stage_run_unref);
  g_clear_pointer(&job->baseline, stage_run_unref);
  g_array_unref(job->events);
  g_free(job);
}

static void add_event(GArray *events, gint64 tick, AppEventKind kind, const StageContact *contact) {
  AppEvent event = {tick, kind, .contact = *contact};

  g_array_append_val(events, event);
}

static gboolean same_contact(const StageContact *a, const StageContact *b) {
  return a->begin == b->begin && a->a == b->a && a->b == b->b && a->part_a == b->part_a &&
         a->part_b == b->part_b;
}

static int compare_events(gconstpointer first, gconstpointer second) {
  const AppEvent *a = first;
  const AppEvent *b = second;

  return a->tick != b->tick ? (a->tick > b->tick) - (a->tick < b->tick)
                            : (int)a->kind - (int)b->kind;
}

static void list_events(Judging *job) {
  const StageRun *run = job->run;
  const StageRun *baseline = job->baseline != NULL ? job->baseline : run;
  g_autoptr(GArray) came = stage_run_contacts_only_in(run, baseline);
  g_autoptr(GArray) went = stage_run_contacts_only_in(baseline, run);

  for (guint i = 0; i < run->contacts->len; i++) {
    const StageContact *contact = &g_array_index(run->contacts, StageContact, i);
    gboolean is_new = job->came < came->len &&
                      same_contact(contact, &g_array_index(came, StageContact, job->came));

    job->came += is_new;
    add_event(job->events, contact->begin, is_new ? APP_EVENT_CAME : APP_EVENT_BEGIN, contact);
    if (contact->end <= run->source.last)
      add_event(job->events, contact->end, APP_EVENT_END, contact);
  }
  for (; job->went < went->len; job->went++) {
    const StageContact *contact = &g_array_index(went, StageContact, job->went);

    add_event(job->events, contact->begin, APP_EVENT_WENT, contact);
  }
  for (guint i = 0; i < run->tunnels->len; i++) {
    const StageContact *tunnel = &g_array_index(run->tunnels, StageContact, i);

    add_event(job->events, tunnel->end, APP_EVENT_TUNNEL, tunnel);
  }
  for (guint i = 0; i < run->disputes->len; i++) {
    const StageDispute *dispute = &g_array_index(run->disputes, StageDispute, i);
    AppEvent event = {
        dispute->tick,
        APP_EVENT_DISPUTE,
        dispute->claim.hit,
        {dispute->claim.a, dispute->claim.b, NULL, NULL, dispute->tick, dispute->tick + 1}};

    g_array_append_val(job->events, event);
  }
  g_array_sort(job->events, compare_events);
}

/* Replaces `*run`, whose work is kept if it is of a shorter trace. */
static gboolean run_with(const Judging *job, const StageCast *cast, StageRun **run,
                         GError **error) {
  g_autoptr(StageRun) earlier = g_steal_pointer(run);
  const Doc *preferred = stage_cast_doc(cast, job->edited);

  if (earlier != NULL && earlier->cast != cast)
    g_clear_pointer(&earlier, stage_run_unref);
  if (job->scene == NULL)
    *run = stage_run_source(stage_trace_source(job->trace), cast, preferred, earlier, error);
  else if (earlier != NULL && earlier->scene == job->scene)
    *run = stage_run_ref(earlier);
  else
    *run = stage_run_scene(job->scene, cast, preferred, error);
  return *run != NULL;
}

/* Opens the files that the trace has come to name. */
static void complete_casts(Judging *job) {
  const char *const *files = stage_trace_files(job->trace);
  StageCast **casts[] = {&job->cast, &job->first_cast};
  g_autoptr(StageCast) whole = format_cast_open(job->cast, files, NULL);

  for (; *files != NULL; files++)
    for (guint i = 0; i < G_N_ELEMENTS(casts); i++)
      if (stage_cast_doc(*casts[i], *files) == NULL && stage_cast_doc(whole, *files) != NULL) {
        g_autoptr(StageCast) old = *casts[i];

        *casts[i] = stage_cast_with(old, *files, stage_cast_doc(whole, *files));
      }
}

/* A recording that has only just been started again cannot be read yet; the old one stays. */
static void reread(Judging *job) {
  StageTrace *trace = stage_trace_open(job->reread, job->trace, NULL, NULL);

  if (trace == NULL)
    return;
  if (trace != job->trace && !stage_trace_continues(trace, job->trace)) {
    g_clear_pointer(&job->run, stage_run_unref);
    g_clear_pointer(&job->baseline, stage_run_unref);
  }
  stage_trace_unref(job->trace);
  job->trace = trace;
  complete_casts(job);
}

static gboolean judge_run(gpointer data, GError **error) {
  Judging *job = data;

  if (job->reread != NULL)
    reread(job);
  if (!run_with(job, job->cast, &job->run, error))
    return FALSE;
  if (stage_cast_doc(job->cast, job->edited) == stage_cast_doc(job->first_cast, job->edited) &&
      job->baseline == NULL) {
    stage_cast_unref(job->first_cast);
    job->first_cast = stage_cast_ref(job->cast);
  }
  if (job->first_cast == job->cast) {
    g_clear_pointer(&job->baseline, stage_run_unref);
    job->baseline = stage_run_ref(job->run);
  } else {
    run_with(job, job->first_cast, &job->baseline, NULL);
  }
  list_events(job);
  return TRUE;
}

static void swap_pointers(gpointer a, gpointer b) {
  gpointer kept = *(gpointer *)a;

  *(gpointer *)a = *(gpointer *)b;
  *(gpointer *)b = kept;
}

/* What the replay had goes into `job`, to be freed once nothing shows it. */
static void adopt(AppReplay *replay, Judging *job, const GError *error) {
  gboolean first = replay->run == NULL;
  gboolean at_end = !first && job->reread != NULL && replay->tick == replay->run->source.last;

  g_free(replay->problem);
  replay->problem = error != NULL ? g_strdup(error->message) : NULL;
  swap_pointers(&replay->run, &job->run);
  swap_pointers(&replay->baseline, &job->baseline);
  swap_pointers(&replay->events, &job->events);
  if (!replay->stale)
    swap_pointers(&replay->reel->cast, &job->first_cast);
  replay->playing &= replay->run != NULL;
  replay->came = job->came;
  replay->went = job->went;
  if (job->trace != NULL) {
    swap_pointers(&replay->reel->trace, &job->trace);
    for (const char *const *file = stage_trace_files(replay->reel->trace); *file != NULL; file++)
      if (stage_cast_doc(job->cast, *file) != NULL)
        app_replay_add_file(replay, *file, stage_cast_doc(job->cast, *file));
  }
  if (at_end && replay->run != NULL)
    replay->tick = replay->run->source.last;
  app_replay_show(replay, APP_REPLAY_RUN | APP_REPLAY_CONTROLS);
  if (first || at_end)
    app_replay_show_frame(replay);
}

static void finish(gpointer data, const GError *error) {
  Judging *job = data;
  g_autoptr(AppReplay) replay = g_weak_ref_get(&job->replay);

  if (replay != NULL) {
    replay->judging = NULL;
    if (!g_error_matches(error, BASE_ERROR, BASE_ERROR_CANCELLED) && replay->reel != NULL)
      adopt(replay, job, error);
    else if (job->reread != NULL)
      g_hash_table_remove(replay->stamps, job->reread);
    if (replay->stale && replay->reel != NULL)
      app_replay_judge(replay);
  }
  judging_free(job);
}

static void start(AppReplay *replay, gboolean rereading) {
  const AppReel *reel = replay->reel;
  Judging *job = g_new(Judging, 1);

  *job = (Judging){
      .scene = reel->scene != NULL ? stage_scene_ref(reel->scene) : NULL,
      .trace = reel->trace != NULL ? stage_trace_ref(reel->trace) : NULL,
      .reread = rereading ? g_strdup(reel->path) : NULL,
      .cast = stage_cast_ref(replay->cast),
      .first_cast = stage_cast_ref(reel->cast),
      .edited = g_strdup(replay->edited),
      .run = replay->run != NULL ? stage_run_ref(replay->run) : NULL,
      .baseline = replay->baseline != NULL ? stage_run_ref(replay->baseline) : NULL,
      .events = g_array_new(FALSE, FALSE, sizeof(AppEvent)),
  };
  g_weak_ref_init(&job->replay, replay);
  replay->stale = FALSE;
  replay->judging_since = g_get_monotonic_time();
  replay->judging = base_work_start(judge_run, job, finish);
}

void app_replay_judge(AppReplay *replay) {
  replay->stale = replay->judging != NULL;
  if (replay->judging == NULL)
    start(replay, FALSE);
  else if (g_get_monotonic_time() - replay->judging_since > SLOW_US)
    base_work_cancel(replay->judging);
}

void app_replay_judge_more(AppReplay *replay) {
  start(replay, TRUE);
}

double app_replay_progress(const AppReplay *replay) {
  if (replay->judging == NULL || g_get_monotonic_time() - replay->judging_since <= SLOW_US)
    return -1;
  return MAX(base_work_fraction(replay->judging), 0);
}

void app_replay_forget_run(AppReplay *replay) {
  if (replay->judging != NULL)
    base_work_cancel(replay->judging);
  g_clear_pointer(&replay->run, stage_run_unref);
  g_clear_pointer(&replay->baseline, stage_run_unref);
  g_clear_pointer(&replay->problem, g_free);
  g_array_set_size(replay->events, 0);
  replay->came = replay->went = 0;
}
