/* app-scope.h: carrying an edit to every frame in the editor's scope, as one undo step.
 *
 * A selected box stands for its counterpart on each other frame: the box of the same part.
 * The callbacks run as base_work_run() says: perhaps on another thread. */
#pragma once

#include "app/model/app-editor.h"

/* One frame's share of an edit. */
typedef struct {
  Doc *draft;
  guint frame;
  DocIds
      *selection;  /* the selected boxes, or their counterparts here; replace it to select others */
  gboolean whole;  /* nothing is selected, so `targets` is all the boxes within reach */
  DocIds *targets; /* what the selection held at the start, unless `whole` */
} AppFrameEdit;

typedef gboolean (*AppFrameFunc)(AppFrameEdit *edit, gconstpointer data, GError **error);

/* The indexes (guint) of the frames in scope, in the order listed. The current one is among them.
 */
GArray *app_scope_frames(const AppEditor *editor);

/* The animation that the scope would take: the listed one, or else the first that shows the
 * current frame. -1 with none. */
int app_scope_animation(const AppEditor *editor);

/* Cancels what is half done, runs `func` on each frame in scope, and commits. A frame on which it
 * fails is left as it was. When no frame changes, the first refusal becomes a notice, and this
 * returns FALSE. A frame with no counterpart of the selection is passed over. */
gboolean app_scope_edit(AppEditor *editor, const char *label, AppFrameFunc func,
                        gconstpointer data);

/* The same for a draft in which the current frame is already edited, as by a drag. */
void app_scope_finish(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection,
                      AppFrameFunc func, gconstpointer data);

/* An edit that needs all the frames in scope at once. */
typedef struct {
  const Doc *before;
  Doc *draft;
  const GArray *frames; /* guint: those in scope */
  guint frame;          /* the current one */
  DocIds *selection;    /* on that frame; change or replace it to select others */
  char *remark;         /* may be set to a new string: what the user should know of the result */
} AppScopeEdit;

typedef gboolean (*AppScopeFunc)(AppScopeEdit *edit, gconstpointer data, GError **error);

/* Cancels what is half done, runs `func` once, and commits. A failure becomes a notice. */
gboolean app_scope_run(AppEditor *editor, const char *label, AppScopeFunc func, gconstpointer data);

/* Commits a draft that may change many frames, and tells the user when it does. */
void app_scope_commit(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection);
