#include "app/fairness/app-fairness.h"

#include "app/widgets/app-widgets.h"

typedef struct {
  AppBout *bout;
  GtkWidget *legend, *note, *worst;
  AnalysisOffset worst_at;
} Page;

AnalysisEntrant app_fairness_entrant(const AppBout *bout, int side) {
  const StageActor *actor = &bout->sides[side].actor;

  return (AnalysisEntrant){actor->doc, NULL, actor->sprite.pose, bout->rules};
}

void app_fairness_place(AppBout *bout, AnalysisOffset offset) {
  HitloomPose pose = bout->sides[APP_SIDE_B].actor.sprite.pose;

  pose.x = bout->sides[APP_SIDE_A].actor.sprite.pose.x + offset.x;
  pose.y = bout->sides[APP_SIDE_A].actor.sprite.pose.y + offset.y;
  app_bout_set_pose(bout, APP_SIDE_B, &pose);
}

static void show_counts(gpointer state, const AnalysisFairness *fairness, const char *problem) {
  Page *self = state;
  gboolean hits = fairness != NULL && fairness->hits > 0;

  if (fairness != NULL && !hits)
    problem = _("Nothing hits: these frames have no shapes whose kinds meet.");
  if (hits)
    self->worst_at = fairness->phantom > 0 ? fairness->worst_at : fairness->least_at;
  app_fairness_legend_show(self->legend, fairness, NULL);
  gtk_label_set_text(GTK_LABEL(self->note), problem != NULL ? problem : "");
  gtk_widget_set_visible(self->note, problem != NULL);
  gtk_widget_set_sensitive(self->worst, hits);
}

static void go_to_worst(Page *self) {
  app_fairness_place(self->bout, self->worst_at);
  app_bout_reveal(self->bout);
}

static GtkWidget *new_opener(GtkWidget *panel, GtkWidget *summary, const char *label,
                             const char *tooltip) {
  GtkWidget *button = app_named(gtk_button_new_with_label(label), label, tooltip);

  gtk_widget_set_visible(panel, FALSE);
  g_object_bind_property(panel, "visible", summary, "visible", G_BINDING_INVERT_BOOLEAN);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_widget_show), panel);
  return button;
}

GtkWidget *app_fairness_new(AppBout *bout) {
  Page *self = g_new0(Page, 1);
  GtkWidget *goal = app_fairness_goal_new(bout);
  GtkWidget *ranks = app_fairness_ranks_new(bout);

  self->bout = bout;
  self->legend = app_fairness_legend_new();
  self->note = app_wrapping_label("", "caption");
  self->worst = app_named(g_object_new(GTK_TYPE_BUTTON, "label", _("Worst Case"), NULL),
                          _("Worst Case"), _("Put B where a hit is least fair"));
  g_signal_connect_swapped(self->worst, "clicked", G_CALLBACK(go_to_worst), self);

  GtkWidget *summary = app_column(6, "sidebar-section", self->note, self->legend, NULL);

  gtk_box_append(GTK_BOX(summary), new_opener(goal, summary, _("Shrink Until Fair…"),
                                              _("Find the least shrinking that meets a goal")));
  gtk_box_append(GTK_BOX(summary), new_opener(ranks, summary, _("Rank the Frames…"),
                                              _("List the least fair frames and enemies")));

  GtkWidget *root =
      app_column(0, "fairness",
                 app_row(2, "sidebar-heading", app_wide(app_label(_("Fairness"), "heading")),
                         self->worst, NULL),
                 app_fairness_map_new(bout, show_counts, self), summary, goal, ranks, NULL);

  app_own(root, self, NULL);
  return root;
}
