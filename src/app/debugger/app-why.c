/* app-why.c: the steps of the decision, and what other engines would say. */
#include "app/debugger/app-debugger.h"

#include "app/engines/app-engines.h"
#include "app/widgets/app-widgets.h"
#include "stage/stage-words.h"

enum {
  INDENT = 14
};

typedef struct {
  AppReplay *replay;
  GtkWidget *root, *cause, *steps, *engines;
} Why;

static GtkWidget *new_step(void) {
  GtkWidget *icon = g_object_new(GTK_TYPE_IMAGE, "pixel-size", 12, "margin-top", 2, NULL);

  /* The column hides the icon's baseline, by which GTK 4.8 would measure the row two ways. */
  return app_row(6, NULL, app_column(0, NULL, icon, NULL), app_wide(app_wrapping_label("", NULL)),
                 NULL);
}

static void show_step(GtkWidget *row, const StageStep *step) {
  /* In the order of StageStepResult. */
  static const char *const icons[] = {"object-select-symbolic", "window-close-symbolic",
                                      "list-remove-symbolic"};
  const char *meanings[] = {_("On the way to a hit"), _("Stands in the way of a hit"),
                            _("Plays no part")};
  GtkWidget *icon = gtk_widget_get_first_child(gtk_widget_get_first_child(row));

  gtk_image_set_from_icon_name(GTK_IMAGE(icon), icons[step->result]);
  app_named(icon, meanings[step->result], NULL);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), step->text);
  gtk_widget_set_margin_start(row, (int)step->depth * INDENT);
  app_set_class(row, "dim-label", step->result == STAGE_STEP_IGNORED);
}

static void show_explanation(Why *self, const StageExplanation *why, const char *otherwise) {
  g_autofree char *cause =
      why != NULL ? g_strdup_printf(_("%s: %s"), stage_words_outcome(why->hit), why->cause) : NULL;
  GtkWidget *row = gtk_widget_get_first_child(self->steps);

  gtk_label_set_text(GTK_LABEL(self->cause), cause != NULL ? cause : otherwise);
  for (guint i = 0; why != NULL && i < why->steps->len; i++) {
    if (row == NULL)
      gtk_box_append(GTK_BOX(self->steps), row = new_step());
    show_step(row, &g_array_index(why->steps, StageStep, i));
    gtk_widget_set_visible(row, TRUE);
    row = gtk_widget_get_next_sibling(row);
  }
  for (; row != NULL; row = gtk_widget_get_next_sibling(row))
    gtk_widget_set_visible(row, FALSE);
}

static StageExplanation *explain_stage(const AppBout *bout) {
  StageFigure figures[APP_SIDES];

  for (int side = 0; side < APP_SIDES; side++) {
    const StageActor *actor = &bout->sides[side].actor;
    int animation = -1;

    figures[side] = (StageFigure){
        side == APP_SIDE_A ? "A" : "B", "", actor->doc, actor->frame, animation, 0, actor->sprite};
  }
  return stage_explain(bout->verdict, &(StageCircumstances){{&figures[0], &figures[1]}});
}

static void refresh(Why *self) {
  const AppReplay *replay = self->replay;
  const AppBout *bout = replay->bout;

  if (!gtk_widget_get_mapped(self->root))
    return;

  g_autoptr(StageExplanation) staged =
      replay->reel == NULL && bout->verdict != NULL ? explain_stage(bout) : NULL;

  if (replay->reel != NULL)
    show_explanation(self, replay->explanation,
                     replay->problem != NULL ? replay->problem
                     : replay->run == NULL   ? _("Judging…")
                                             : _("Choose two actors."));
  else
    show_explanation(self, staged, bout->problem);
  gtk_widget_set_visible(self->engines, replay->reel == NULL || bout->directed);
}

/* Under a replay, the bout changes while the moment is still being put together. */
static void follow_bout(Why *self) {
  if (self->replay->reel == NULL)
    refresh(self);
}

GtkWidget *app_why_new(AppReplay *replay) {
  Why *self = g_new0(Why, 1);

  self->replay = replay;
  self->cause = app_wrapping_label("", "heading");
  self->steps = app_column(4, "why-steps", NULL);
  self->engines = app_engines_new(replay->bout);
  gtk_widget_set_vexpand(self->steps, TRUE);
  self->root = g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
      app_column(10, "sidebar-section why", self->cause, self->steps, self->engines, NULL), NULL);
  app_own(self->root, self, NULL);
  g_signal_connect_data(self->root, "map", G_CALLBACK(refresh), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  app_watch(self->root, replay, "changed", G_CALLBACK(refresh), self);
  app_watch(self->root, replay->bout, "changed", G_CALLBACK(follow_bout), self);
  return self->root;
}
