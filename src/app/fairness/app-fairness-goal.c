/* app-fairness-goal.c: shrinking until fair, previewed on the canvas, the stage and the map. */
#include "app/fairness/app-fairness.h"

#include "analysis/fairness/analysis-fair-shrink.h"
#include "app/model/app-part-states.h"
#include "app/model/app-scope.h"
#include "app/widgets/app-widgets.h"
#include "base/base-work.h"

enum {
  GOAL_GAP,
  GOAL_PIXELS,
  USUAL_GAP = 2,
  USUAL_PIXELS = 4,
  MOST_TYPED = 9999
};

typedef struct {
  AppBout *bout;
  GtkWidget *root, *kind, *amount, *words, *legend, *accept;
  char *question; /* that `result` answers */
  guint stale;    /* the idle source that will search again, or 0 */
  AnalysisFairTask task;
  AnalysisFairShrink result;
} Goal;

static void goal_free(gpointer data) {
  Goal *self = data;

  g_clear_handle_id(&self->stale, g_source_remove);
  g_free(self->question);
  analysis_fair_shrink_clear(&self->result);
  g_free(self);
}

static gboolean is_open(const Goal *self) {
  return gtk_widget_get_visible(self->root);
}

/* On each frame, the selection's counterparts; with none selected, all within reach. */
static GPtrArray *list_shapes(const AppEditor *editor, const Doc *doc, const GArray *frames) {
  GPtrArray *shapes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

  for (guint i = 0; i < frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, g_array_index(frames, guint, i));

    g_ptr_array_add(shapes, editor->selection->len > 0
                                ? doc_frame_counterparts(doc_frame(doc, editor->frame),
                                                         editor->selection, frame)
                                : app_boxes_in_reach(editor, frame));
  }
  return shapes;
}

static gboolean search(gpointer data, GError **error) {
  Goal *self = data;

  return analysis_shrink_until_fair(&self->task, &self->result, error);
}

static gboolean find_shrinking(Goal *self, GError **error) {
  const AppBout *bout = self->bout;
  const AppSide *b = &bout->sides[APP_SIDE_B];
  g_autoptr(Doc) doc = doc_ref(doc_history_current(bout->editor->history));
  g_autoptr(GArray) frames = app_scope_frames(bout->editor);
  g_autoptr(GArray) opposed = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GPtrArray) shapes = list_shapes(bout->editor, doc, frames);
  AnalysisFairTask *task = &self->task;
  int amount = app_spin_button_read(self->amount);

  *task = (AnalysisFairTask){app_fairness_entrant(bout, APP_SIDE_A),
                             app_fairness_entrant(bout, APP_SIDE_B),
                             shapes,
                             {amount, 0}};
  if (gtk_drop_down_get_selected(GTK_DROP_DOWN(self->kind)) == GOAL_PIXELS)
    task->goal = (AnalysisGoal){-1, amount};
  task->player.doc = doc;
  task->player.frames = frames;
  task->opponent.doc = b->other != NULL ? b->other : doc;
  if (b->frame != APP_FOLLOW_CANVAS)
    task->opponent.frames = g_array_append_val(opposed, b->actor.frame);
  analysis_fair_shrink_clear(&self->result);
  if (bout->sides[APP_SIDE_A].other != NULL)
    return base_fail(error, _("Sprite A must be the file that is being edited."));
  return base_work_run(_("Shrink Until Fair"), search, self, error);
}

/* A key to all that the answer depends on, apart from the goal and the snapshot. */
static char *ask(const AppBout *bout) {
  const AppEditor *editor = bout->editor;
  g_autoptr(GArray) frames = app_scope_frames(editor);
  GString *key = g_string_new(NULL);

  for (guint i = 0; i < frames->len; i++)
    g_string_append_printf(key, "f%u", g_array_index(frames, guint, i));
  for (guint i = 0; i < editor->selection->len; i++)
    g_string_append_printf(key, "s%u", (guint)g_array_index(editor->selection, DocId, i));
  for (int i = 0; i < APP_SIDES; i++) {
    const AppSide *side = &bout->sides[i];
    const HitloomPose *pose = &side->actor.sprite.pose;

    g_string_append_printf(key, " %p %d %d %a %a", (void *)side->other, side->frame,
                           (int)pose->flip, pose->scale, pose->angle);
  }
  return g_string_free(key, FALSE);
}

/* The counts are totals over the scope, unlike the map's. */
static char *describe(const Goal *self) {
  g_autoptr(GArray) frames = app_scope_frames(self->bout->editor);
  g_autofree char *words = analysis_fair_shrink_words(&self->result, &self->task.goal);

  if (frames->len == 1)
    return g_steal_pointer(&words);
  /* Translators: a sentence such as "Shrink left 1, top 2, right 1, bottom 0." */
  return g_strdup_printf(
      ngettext("%s Counts are for %u frame.", "%s Counts are for %u frames.", frames->len), words,
      frames->len);
}

static void preview(Goal *self) {
  if (!is_open(self) || base_work_is_hosted())
    return;
  g_clear_handle_id(&self->stale, g_source_remove);
  g_free(self->question);
  self->question = ask(self->bout);

  g_autoptr(GError) error = NULL;
  gboolean searched = find_shrinking(self, &error);
  gboolean met = searched && self->result.met && is_open(self);
  g_autofree char *words = searched ? describe(self) : g_strdup(error->message);

  gtk_label_set_text(GTK_LABEL(self->words), words);
  app_fairness_legend_show(self->legend, searched ? &self->result.before : NULL,
                           met ? &self->result.after : NULL);
  gtk_widget_set_sensitive(self->accept, met);
  app_editor_preview(self->bout->editor, met ? self->result.doc : NULL, NULL);
}

static void search_again(gpointer data) {
  Goal *self = data;

  self->stale = 0;
  preview(self);
}

/* Not at once, since a view must not preview in the middle of being told of a change. */
static void follow_question(Goal *self) {
  if (!is_open(self) || self->stale != 0 || base_work_is_hosted())
    return;

  g_autofree char *question = ask(self->bout);

  if (g_strcmp0(question, self->question) == 0)
    return;
  gtk_widget_set_sensitive(self->accept, FALSE);
  self->stale = g_idle_add_once(search_again, self);
}

static void choose_kind(Goal *self) {
  gboolean pixels = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->kind)) == GOAL_PIXELS;

  g_signal_handlers_block_by_func(self->amount, preview, self);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->amount), pixels ? USUAL_PIXELS : USUAL_GAP);
  g_signal_handlers_unblock_by_func(self->amount, preview, self);
  preview(self);
}

static void begin(Goal *self) {
  AppEditor *editor = self->bout->editor;

  gtk_widget_set_sensitive(self->accept, FALSE);
  editor->busy = editor->ghosts = TRUE;
  gtk_widget_grab_focus(self->amount);
  preview(self);
}

static void close_panel(Goal *self) {
  if (!is_open(self))
    return;
  gtk_widget_activate_action(self->root, "win.focus-work", NULL);
  gtk_widget_set_visible(self->root, FALSE);
}

static void apply(Goal *self) {
  if (!is_open(self) || !gtk_widget_get_sensitive(self->accept))
    return;

  g_autoptr(Doc) draft = doc_draft(self->result.doc);

  app_editor_interrupt(self->bout->editor);
  app_scope_commit(self->bout->editor, draft, _("Shrink Until Fair"), NULL);
}

GtkWidget *app_fairness_goal_new(AppBout *bout) {
  Goal *self = g_new0(Goal, 1);
  g_autoptr(GtkStringList) kinds =
      gtk_string_list_new((const char *[]){_("Widest phantom, px"), _("Pixels needed"), NULL});

  self->bout = bout;
  self->kind = app_wide(app_drop_down_new(_("Goal")));
  self->amount = app_spin_button(_("Goal in Pixels"), 0, MOST_TYPED, USUAL_GAP);
  self->words = app_wrapping_label("", "caption");
  self->legend = app_fairness_legend_new();
  gtk_drop_down_set_model(GTK_DROP_DOWN(self->kind), G_LIST_MODEL(kinds));
  gtk_widget_set_tooltip_text(self->kind, _("The widest phantom hit to allow, or the pixels in "
                                            "common that a hit must have"));
  self->root = app_column(6, "sidebar-section", self->kind, self->amount, self->words, self->legend,
                          app_preview_buttons(&self->accept), NULL);
  app_own(self->root, self, goal_free);
  app_spin_button_activates(self->amount, self->accept);
  g_signal_connect_swapped(self->accept, "clicked", G_CALLBACK(apply), self);
  g_signal_connect_swapped(self->amount, "changed", G_CALLBACK(preview), self);
  g_signal_connect_swapped(self->kind, "notify::selected", G_CALLBACK(choose_kind), self);
  g_signal_connect_data(self->root, "show", G_CALLBACK(begin), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  app_watch(self->root, bout, "changed", G_CALLBACK(follow_question), self);
  app_watch(self->root, bout->editor, "changed", G_CALLBACK(follow_question), self);
  app_watch(self->root, bout->editor, "interrupt", G_CALLBACK(close_panel), self);
  app_watch(self->root, bout->editor, "settle", G_CALLBACK(apply), self);
  return self->root;
}
