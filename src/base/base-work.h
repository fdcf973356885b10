/* base-work.h: work that may take long, which a window shows with progress and Cancel.
 *
 * The caller waits for it as for any function. With a host, the work runs on another thread
 * meanwhile, so it must read only snapshots and what it is given. */
#pragma once

#include <glib.h>

typedef struct BaseWork BaseWork;
typedef gboolean (*BaseWorkFunc)(gpointer data, GError **error);

/* Returns what `func` does, or fails with BASE_ERROR_CANCELLED. Drop what it made after a failure.
 * `label` names the work to the user. */
gboolean base_work_run(const char *label, BaseWorkFunc func, gpointer data, GError **error);

/* Starts work that nobody waits for. `done` is always called, in the main context, with NULL or
 * the error; the handle lasts until then. */
typedef void (*BaseWorkDone)(gpointer data, const GError *error);
BaseWork *base_work_start(BaseWorkFunc func, gpointer data, BaseWorkDone done);

/* For the work itself, at any depth. Each returns FALSE once it has been cancelled, and TRUE
 * outside any work. */
gboolean base_work_step(guint done, guint total);
gboolean base_work_wanted(void);

/* Sets the error for work that stops because of that, and returns FALSE. */
gboolean base_work_fail_cancelled(GError **error);

/* Called on the thread that set it, for work that has not ended after `patience_ms`. It keeps that
 * thread's main context turning until the work is done. */
typedef void (*BaseWorkHost)(BaseWork *work);
void base_work_set_host(BaseWorkHost wait, int patience_ms);

/* Whether the host is waiting: timers and other callbacks must then leave documents alone. */
gboolean base_work_is_hosted(void);

/* For the host, and whoever started the work. The fraction is negative while the work has told
 * none. */
const char *base_work_label(const BaseWork *work);
double base_work_fraction(BaseWork *work);
gboolean base_work_is_done(BaseWork *work);
void base_work_cancel(BaseWork *work);
