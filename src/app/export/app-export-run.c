#include "app/export/app-export-run.h"

#include "app/widgets/app-dialogs.h"
#include "base/base-work.h"

#define QUESTION_KEY "export-question"

typedef struct {
  AppExportRun run;
  GPtrArray *plans;
} Question;

static void question_free(gpointer data) {
  Question *question = data;

  g_array_unref(question->run.targets);
  g_ptr_array_unref(question->plans);
  g_free(question);
}

/* The files may have changed while the question was up, so the plans are made again. */
static void take_answer(gpointer parent, AppAnswer answer) {
  Question *question = g_object_steal_data(parent, QUESTION_KEY);
  g_autoptr(GError) error = NULL;

  if (question == NULL)
    return;
  if (answer == APP_ANSWER_DISCARD) {
    app_exports_allow(question->run.exports, question->plans);
    app_export_run(&question->run);
  } else {
    base_work_fail_cancelled(&error);
    question->run.done(question->run.state, NULL, error);
  }
  question_free(question);
}

static void ask(const AppExportRun *run, GPtrArray *plans, const GPtrArray *doubts) {
  g_autofree char *body = g_strjoinv("\n\n", (char **)doubts->pdata);
  Question *question = g_new(Question, 1);

  *question = (Question){*run, g_ptr_array_ref(plans)};
  g_array_ref(run->targets);
  g_object_set_data_full(G_OBJECT(run->parent), QUESTION_KEY, question, question_free);
  app_ask(run->parent, run->heading, body, _("_Export"), NULL, take_answer, run->parent);
}

void app_export_run(const AppExportRun *run) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) plans = app_exports_plan(run->exports, run->targets, &error);
  g_autoptr(GPtrArray) doubts =
      plans != NULL ? app_exports_doubts(run->exports, plans, run->chosen) : NULL;

  if (doubts != NULL && doubts->len > 0)
    ask(run, plans, doubts);
  else if (plans != NULL && app_exports_write(run->exports, plans, &error))
    run->done(run->state, plans, NULL);
  else
    run->done(run->state, NULL, error);
}
