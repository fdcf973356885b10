#include "app/model/app-scope.h"

#include "app/model/app-part-states.h"
#include "base/base-text.h"
#include "base/base-work.h"

int app_scope_animation(const AppEditor *editor) {
  const Doc *doc = app_editor_doc(editor);

  if (editor->animation >= 0)
    return editor->animation;
  for (guint i = 0; i < doc->animations->len; i++)
    if (doc_animation_shows(doc_animation(doc, i), app_editor_frame(editor)))
      return (int)i;
  return -1;
}

GArray *app_scope_frames(const AppEditor *editor) {
  const Doc *doc = app_editor_doc(editor);
  AppScope scope = editor->options.scope;
  int animation = scope == APP_SCOPE_ANIMATION ? app_scope_animation(editor) : -1;

  if (scope == APP_SCOPE_MARKED)
    return g_array_copy(editor->marked);
  if (animation >= 0)
    return doc_animation_frames(doc, doc_animation(doc, animation));

  GArray *frames = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < doc->frames->len; i++)
    if (scope == APP_SCOPE_ALL || i == editor->frame)
      g_array_append_val(frames, i);
  return frames;
}

/* An edit on its way through the scope. It may be on another thread, where the editor's part
 * states are all that holds still. */
typedef struct {
  const AppEditor *editor;
  AppFrameFunc func;
  gconstpointer data;
  gboolean skips_current;
  DocFrame *current; /* as it was */
  DocIds *selected;  /* on that frame */
  guint refusals;
  GError *refusal; /* the current frame's, or else the first */
} Pass;

static void edit_frame(Pass *pass, AppScopeEdit *scope, guint index) {
  g_autoptr(DocFrame) before = doc_frame_ref(doc_frame(scope->draft, index));
  g_autoptr(GError) error = NULL;
  AppFrameEdit edit = {scope->draft, index, .whole = pass->selected->len == 0};

  edit.selection = doc_frame_counterparts(pass->current, pass->selected, before);
  edit.targets =
      edit.whole ? app_boxes_in_reach(pass->editor, before) : g_array_copy(edit.selection);
  if ((edit.whole || edit.targets->len > 0) && !pass->func(&edit, pass->data, &error)) {
    doc_restore_frame(scope->draft, index, before);
    if (pass->refusals++ == 0 || index == scope->frame) {
      g_clear_error(&pass->refusal);
      pass->refusal = g_steal_pointer(&error);
    }
  } else if (index == scope->frame) {
    g_array_unref(scope->selection);
    scope->selection = g_steal_pointer(&edit.selection);
  }
  g_clear_pointer(&edit.selection, g_array_unref);
  g_array_unref(edit.targets);
}

static gboolean edit_frames(AppScopeEdit *scope, gconstpointer data, GError **error) {
  Pass *pass = (Pass *)data;

  for (guint i = 0; i < scope->frames->len && base_work_step(i, scope->frames->len); i++) {
    guint index = g_array_index(scope->frames, guint, i);

    if (!pass->skips_current || index != scope->frame)
      edit_frame(pass, scope, index);
  }
  if (pass->refusals == 0 || doc_count_changed_frames(scope->draft, scope->before) > 0)
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&pass->refusal));
  return FALSE;
}

static void commit(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection,
                   guint refusals, const char *remark) {
  guint changed = doc_count_changed_frames(draft, doc_history_current(editor->history));
  g_autoptr(GString) news = g_string_new(NULL);

  app_editor_commit(editor, draft, label, selection);
  if (changed == 0 && remark != NULL)
    app_editor_notice(editor, remark);
  if (changed == 0 || (changed + refusals == 1 && remark == NULL))
    return;
  /* Translators: an edit's name, such as "Shrink", and how many frames it changed. */
  g_string_printf(news, ngettext("%s: %u frame", "%s: %u frames", changed), label, changed);
  if (refusals > 0)
    g_string_append_printf(
        news, ngettext("; not possible on %u more", "; not possible on %u more", refusals),
        refusals);
  if (remark != NULL)
    g_string_append_printf(news, "\n%s", remark);
  app_editor_announce(editor, news->str);
}

void app_scope_commit(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection) {
  commit(editor, draft, label, selection, 0, NULL);
}

typedef struct {
  AppScopeEdit edit;
  AppScopeFunc func;
  gconstpointer data;
} Job;

static gboolean do_job(gpointer data, GError **error) {
  Job *job = data;

  return job->func(&job->edit, job->data, error);
}

/* `*refusals` is read afterwards. */
static gboolean run(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection,
                    Job job, const guint *refusals) {
  g_autoptr(Doc) before = doc_ref(doc_history_current(editor->history));
  g_autoptr(GArray) frames = app_scope_frames(editor);
  g_autoptr(GError) error = NULL;

  job.edit =
      (AppScopeEdit){before, draft, frames, editor->frame,
                     g_array_copy(selection != NULL ? (DocIds *)selection : editor->selection)};

  gboolean worked = base_work_run(label, do_job, &job, &error);

  if (worked) {
    commit(editor, draft, label, job.edit.selection, *refusals, job.edit.remark);
  } else {
    app_editor_interrupt(editor);
    app_editor_notice(editor, error->message);
  }
  g_array_unref(job.edit.selection);
  g_free(job.edit.remark);
  return worked;
}

gboolean app_scope_run(AppEditor *editor, const char *label, AppScopeFunc func,
                       gconstpointer data) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);

  return run(editor, draft, label, NULL, (Job){.func = func, .data = data}, &(guint){0});
}

static gboolean run_pass(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection,
                         Pass pass) {
  g_autoptr(DocFrame) current = doc_frame_ref(app_editor_committed_frame(editor));
  g_autoptr(DocIds) selected = pass.skips_current ? doc_ids_new() : g_array_copy(editor->selection);

  pass.current = current;
  pass.selected = selected;

  gboolean worked = run(editor, draft, label, selection, (Job){.func = edit_frames, .data = &pass},
                        &pass.refusals);

  g_clear_error(&pass.refusal);
  return worked;
}

gboolean app_scope_edit(AppEditor *editor, const char *label, AppFrameFunc func,
                        gconstpointer data) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);

  return run_pass(editor, draft, label, NULL, (Pass){editor, func, data});
}

void app_scope_finish(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection,
                      AppFrameFunc func, gconstpointer data) {
  /* A copy, since the window may still be painting `draft` as the preview. */
  g_autoptr(Doc) own = doc_draft(draft);

  run_pass(editor, own, label, selection, (Pass){editor, func, data, .skips_current = TRUE});
}
