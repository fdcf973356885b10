#include "app/export/app-planner.h"

#include "base/base-file.h"
#include "base/base-work.h"
#include "doc/doc-save.h"

typedef struct {
  AppPlanner *planner; /* NULL once that has gone */
  Doc *doc;
  char *home;
  GArray *targets, *results;
  BaseWork *work;
} Job;

struct AppPlanner {
  AppPlannedFunc planned;
  gpointer state;
  Job *running, *next;
};

static void target_clear(gpointer data) {
  DocExport *target = data;

  g_free((char *)target->to);
  g_free((char *)target->path);
}

GArray *app_targets_new(void) {
  GArray *targets = g_array_new(FALSE, FALSE, sizeof(DocExport));

  g_array_set_clear_func(targets, target_clear);
  return targets;
}

void app_targets_add(GArray *targets, const DocExport *target) {
  DocExport copy = {g_strdup(target->to), g_strdup(target->path), target->options, target->on_save};

  g_array_append_val(targets, copy);
}

static void planned_clear(gpointer data) {
  AppPlanned *planned = data;

  g_clear_pointer(&planned->plan, formats_export_plan_free);
  g_clear_error(&planned->error);
}

static void job_free(Job *job) {
  doc_unref(job->doc);
  g_free(job->home);
  g_array_unref(job->targets);
  g_array_unref(job->results);
  g_free(job);
}

static gboolean plan_each(gpointer data, GError **error) {
  Job *job = data;
  g_autofree char *folder = base_path_folder(job->home);
  g_autoptr(Doc) doc = doc_in_folder(job->doc, folder);

  for (guint i = 0; i < job->targets->len && base_work_wanted(); i++) {
    AppPlanned result = {0};

    result.plan = formats_export_plan(doc, job->home, &g_array_index(job->targets, DocExport, i),
                                      &result.error);
    g_array_append_val(job->results, result);
  }
  return TRUE;
}

static void start_next(AppPlanner *planner);

static void finish(gpointer data, const GError *cancelled) {
  Job *job = data;
  AppPlanner *planner = job->planner;

  if (planner != NULL) {
    planner->running = NULL;
    start_next(planner);
    if (cancelled == NULL)
      planner->planned(planner->state, job->results);
  }
  job_free(job);
}

static void start_next(AppPlanner *planner) {
  if (planner->running != NULL || planner->next == NULL)
    return;
  planner->running = g_steal_pointer(&planner->next);
  planner->running->work = base_work_start(plan_each, planner->running, finish);
}

AppPlanner *app_planner_new(AppPlannedFunc planned, gpointer state) {
  return g_memdup2(&(AppPlanner){planned, state}, sizeof(AppPlanner));
}

void app_planner_cancel(AppPlanner *planner) {
  g_clear_pointer(&planner->next, job_free);
  if (planner->running != NULL)
    base_work_cancel(planner->running->work);
}

void app_planner_free(AppPlanner *planner) {
  app_planner_cancel(planner);
  if (planner->running != NULL)
    planner->running->planner = NULL;
  g_free(planner);
}

void app_planner_request(AppPlanner *planner, const Doc *doc, const char *home, GArray *targets) {
  Job *job = g_new(Job, 1);

  *job = (Job){planner, doc_ref(doc), g_strdup(home), g_array_ref(targets),
               g_array_new(FALSE, FALSE, sizeof(AppPlanned))};
  g_array_set_clear_func(job->results, planned_clear);
  app_planner_cancel(planner);
  planner->next = job;
  start_next(planner);
}
