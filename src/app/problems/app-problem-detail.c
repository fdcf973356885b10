#include "app/problems/app-problem-detail.h"

#include "app/widgets/app-widgets.h"

enum {
  MOST_LINES = 5 /* of a message, which may hold long names */
};

typedef struct {
  AppEditor *editor;
  const AnalysisReport *report;
  const AnalysisProblem *problem;
  GtkWidget *message, *mend, *silence, *restore, *for_part;
  GtkPopover *wider;
} Detail;

static void silence(Detail *self, AppSilence where) {
  gtk_popover_popdown(self->wider);
  if (self->problem != NULL)
    app_problem_silence(self->editor, self->report, self->problem, where);
}

static void silence_here(Detail *self) {
  silence(self, APP_SILENCE_HERE);
}

static void silence_part(Detail *self) {
  silence(self, APP_SILENCE_PART);
}

static void silence_sheet(Detail *self) {
  silence(self, APP_SILENCE_SHEET);
}

static void restore(Detail *self) {
  if (self->problem != NULL)
    app_problem_restore(self->editor, self->report, self->problem);
}

static GtkWidget *new_button(Detail *self, const char *name, const char *tooltip,
                             void (*clicked)(Detail *)) {
  GtkWidget *button = app_wide(app_named(gtk_button_new_with_label(name), name, tooltip));

  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
  return button;
}

static GtkWidget *new_wider_button(Detail *self) {
  GtkWidget *button = app_menu_button(_("Silence More Widely"), NULL);
  GtkWidget *for_sheet = new_button(self, _("Silence for the Whole Sheet"),
                                    _("Turn this check off for the file"), silence_sheet);

  self->for_part = new_button(self, _("Silence for This Part"),
                              _("Turn this check off for the part, on every frame"), silence_part);
  self->wider = g_object_new(
      GTK_TYPE_POPOVER, "child",
      app_column(0, NULL, app_styled(self->for_part, "flat"), app_styled(for_sheet, "flat"), NULL),
      NULL);
  g_object_set(button, "popover", self->wider, "direction", GTK_ARROW_UP, NULL);
  return button;
}

GtkWidget *app_problem_detail_new(AppEditor *editor) {
  Detail *self = g_new0(Detail, 1);

  self->editor = editor;
  self->message = app_wrapping_label("", NULL);
  g_object_set(self->message, "lines", MOST_LINES, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  self->mend = app_wrapping_label("", "dim-label caption");
  self->silence = app_row(
      0, "linked",
      new_button(self, _("Silence"), _("Note in the file that this is on purpose"), silence_here),
      new_wider_button(self), NULL);
  self->restore =
      new_button(self, _("Restore"), _("Take away whatever silences this problem"), restore);

  GtkWidget *detail = app_column(0, NULL, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                                 app_column(6, "sidebar-section", self->message, self->mend,
                                            self->silence, self->restore, NULL),
                                 NULL);

  app_own(detail, self, NULL);
  gtk_widget_set_visible(detail, FALSE);
  return detail;
}

void app_problem_detail_show(GtkWidget *detail, const AnalysisReport *report,
                             const AnalysisProblem *problem, gboolean silenced) {
  Detail *self = app_state(detail);

  self->report = report;
  self->problem = problem;
  gtk_widget_set_visible(detail, problem != NULL);
  if (problem == NULL)
    return;
  gtk_label_set_text(GTK_LABEL(self->message), problem->worst->message);
  gtk_widget_set_tooltip_text(self->message, problem->worst->message);
  gtk_label_set_text(GTK_LABEL(self->mend), _(analysis_check_info(problem->worst->check)->mend));
  gtk_widget_set_visible(self->silence, !silenced);
  gtk_widget_set_visible(self->restore, silenced);
  gtk_widget_set_visible(self->for_part, problem->worst->part != NULL);
}
