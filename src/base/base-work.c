#include "base/base-work.h"

#include "base/base-text.h"

#include <gio/gio.h>

enum {
  STEPS = 1000 /* of progress */
};

struct BaseWork {
  const char *label;
  BaseWorkFunc func;
  gpointer data;
  BaseWorkDone on_done;
  GError *error;
  gboolean worked;
  GMutex lock;
  GCond ended;
  gint progress, cancelled, done; /* atomic */
};

static struct {
  BaseWorkHost wait;
  GThread *thread;
  int patience_ms;
  gboolean waiting;
} host;

static _Thread_local BaseWork *current;

void base_work_set_host(BaseWorkHost wait, int patience_ms) {
  host.wait = wait;
  host.thread = g_thread_self();
  host.patience_ms = patience_ms;
}

gboolean base_work_is_hosted(void) {
  return host.waiting;
}

static gpointer perform(gpointer data) {
  BaseWork *work = data;

  current = work;
  work->worked = work->func(work->data, &work->error);
  g_mutex_lock(&work->lock);
  g_atomic_int_set(&work->done, TRUE);
  g_cond_signal(&work->ended);
  g_mutex_unlock(&work->lock);
  g_main_context_wakeup(NULL);
  return NULL;
}

static void see_through(BaseWork *work) {
  gint64 deadline = g_get_monotonic_time() + host.patience_ms * G_TIME_SPAN_MILLISECOND;
  GThread *thread = g_thread_new("work", perform, work);

  g_mutex_lock(&work->lock);
  while (!base_work_is_done(work) && g_cond_wait_until(&work->ended, &work->lock, deadline))
    continue;
  g_mutex_unlock(&work->lock);
  if (!base_work_is_done(work)) {
    host.waiting = TRUE;
    host.wait(work);
    host.waiting = FALSE;
  }
  g_thread_join(thread);
}

gboolean base_work_run(const char *label, BaseWorkFunc func, gpointer data, GError **error) {
  if (host.wait == NULL || g_thread_self() != host.thread)
    return func(data, error);

  /* Work that is asked for in the middle of other work would start from a stale document. */
  BaseWork work = {label, func, data, .progress = -1, .cancelled = host.waiting};

  g_mutex_init(&work.lock);
  g_cond_init(&work.ended);
  if (!work.cancelled)
    see_through(&work);
  g_cond_clear(&work.ended);
  g_mutex_clear(&work.lock);
  if (work.cancelled) {
    g_clear_error(&work.error);
    /* Translators: the name of an edit, such as "Shrink". */
    g_set_error(error, BASE_ERROR, BASE_ERROR_CANCELLED, _("%s: cancelled"), label);
    return FALSE;
  }
  if (work.error != NULL)
    g_propagate_error(error, work.error);
  return work.worked;
}

static void perform_in_pool(GTask *task, gpointer source, gpointer data, GCancellable *unused) {
  BaseWork *work = data;

  current = work;
  work->worked = work->func(work->data, &work->error);
  current = NULL;
  g_task_return_boolean(task, TRUE);
}

static void report(GObject *source, GAsyncResult *result, gpointer data) {
  g_autofree BaseWork *work = data;

  if (work->cancelled) {
    g_clear_error(&work->error);
    g_set_error_literal(&work->error, BASE_ERROR, BASE_ERROR_CANCELLED, _("Cancelled"));
  }
  work->on_done(work->data, work->error);
  g_clear_error(&work->error);
}

BaseWork *base_work_start(BaseWorkFunc func, gpointer data, BaseWorkDone done) {
  BaseWork *work = g_new(BaseWork, 1);
  g_autoptr(GTask) task = g_task_new(NULL, NULL, report, work);

  *work = (BaseWork){"", func, data, done, .progress = -1};
  g_task_set_task_data(task, work, NULL);
  g_task_run_in_thread(task, perform_in_pool);
  return work;
}

gboolean base_work_wanted(void) {
  return current == NULL || !g_atomic_int_get(&current->cancelled);
}

gboolean base_work_step(guint done, guint total) {
  if (current != NULL && total > 0)
    g_atomic_int_set(&current->progress, (int)((guint64)done * STEPS / total));
  return base_work_wanted();
}

const char *base_work_label(const BaseWork *work) {
  return work->label;
}

double base_work_fraction(BaseWork *work) {
  return (double)g_atomic_int_get(&work->progress) / STEPS;
}

gboolean base_work_is_done(BaseWork *work) {
  return g_atomic_int_get(&work->done);
}

void base_work_cancel(BaseWork *work) {
  g_atomic_int_set(&work->cancelled, TRUE);
}

gboolean base_work_fail_cancelled(GError **error) {
  g_set_error_literal(error, BASE_ERROR, BASE_ERROR_CANCELLED, _("Cancelled"));
  return FALSE;
}
