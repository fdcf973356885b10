#include "app/problems/app-problems.h"

#include "app/problems/app-problem-detail.h"
#include "app/problems/app-recheck.h"
#include "app/widgets/app-field.h"
#include "app/widgets/app-widgets.h"
#include "doc/doc-checks.h"

enum {
  MOST_IN_TAB = 99
};

typedef struct {
  AppEditor *editor;
  AppRecheck *recheck;
  AnalysisReport *report; /* or NULL */
  GtkStringList *rows;    /* for each listed problem: its title, a line break, and its place */
  GtkSingleSelection *selection;
  gboolean refreshing;
  GtkLabel *tab;
  GtkWidget *heading, *silenced, *warnings, *scroller, *empty, *detail, *budget;
} Problems;

static gboolean lists_silenced(const Problems *self) {
  return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->silenced));
}

/* NULL past the end. */
static const AnalysisProblem *problem_at(const Problems *self, guint position) {
  if (self->report == NULL)
    return NULL;

  const GPtrArray *listed = lists_silenced(self) ? self->report->silenced : self->report->problems;

  return position < listed->len ? listed->pdata[position] : NULL;
}

static void visit(Problems *self, guint position) {
  const AnalysisProblem *problem = problem_at(self, position);

  if (problem != NULL)
    app_problem_visit(self->editor, self->report, problem);
}

static void show_detail(Problems *self) {
  app_problem_detail_show(self->detail, self->report,
                          problem_at(self, gtk_single_selection_get_selected(self->selection)),
                          lists_silenced(self));
}

static void selection_changed(Problems *self) {
  if (self->refreshing)
    return;
  show_detail(self);
  visit(self, gtk_single_selection_get_selected(self->selection));
}

/* ---- Refreshing ---- */

static char *row_text(const AnalysisProblem *problem) {
  const char *title = _(analysis_check_info(problem->worst->check)->title);

  if (problem->worst->part == NULL)
    return g_strdup_printf("%s\n%s", title, problem->place);
  return g_strdup_printf("%s\n%s · %s", title, problem->worst->part, problem->place);
}

/* Replaces only the stretch that differs, so that the rest keeps its place and its selection. */
static void refresh_rows(Problems *self) {
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  guint old_end = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
  guint start = 0, end = 0;

  for (; problem_at(self, end) != NULL; end++)
    g_ptr_array_add(texts, row_text(problem_at(self, end)));
  while (start < MIN(end, old_end) &&
         g_str_equal(texts->pdata[start], gtk_string_list_get_string(self->rows, start)))
    start++;
  while (start < MIN(end, old_end) &&
         g_str_equal(texts->pdata[end - 1], gtk_string_list_get_string(self->rows, old_end - 1))) {
    end--;
    old_end--;
  }
  g_ptr_array_set_size(texts, (int)end);
  g_ptr_array_add(texts, NULL);
  self->refreshing = TRUE;
  gtk_string_list_splice(self->rows, start, old_end - start,
                         (const char *const *)texts->pdata + start);
  self->refreshing = FALSE;
}

static void refresh_counts(Problems *self) {
  guint count = self->report != NULL ? self->report->problems->len : 0;
  guint silenced = self->report != NULL ? self->report->silenced->len : 0;
  g_autofree char *number =
      g_strdup_printf(count > MOST_IN_TAB ? "%u+" : "%u", MIN(count, MOST_IN_TAB));
  /* Translators: the tab's name, and how many there are. */
  g_autofree char *tab = g_strdup_printf(_("Problems %s"), number);
  g_autofree char *heading = g_strdup_printf(ngettext("%u Problem", "%u Problems", count), count);
  g_autofree char *toggle =
      g_strdup_printf(ngettext("%u Silenced", "%u Silenced", silenced), silenced);

  gtk_label_set_text(self->tab, count > 0 ? tab : _("Problems"));
  gtk_label_set_text(GTK_LABEL(self->heading), lists_silenced(self) ? _("Silenced")
                                               : count > 0          ? heading
                                                                    : _("Problems"));
  gtk_button_set_label(GTK_BUTTON(self->silenced), toggle);
  gtk_widget_set_visible(self->silenced, silenced > 0);
}

static void refresh(Problems *self) {
  gboolean any = problem_at(self, 0) != NULL;
  gboolean warns = self->report != NULL && self->report->warnings->len > 0;

  refresh_rows(self);
  refresh_counts(self);
  show_detail(self);
  gtk_widget_set_visible(self->scroller, any);
  gtk_widget_set_visible(self->empty, !any);
  gtk_label_set_text(GTK_LABEL(self->empty),
                     self->report == NULL
                         ? _("Checking…")
                         : _("No problems found.\nThe shapes are checked again after every edit."));
  gtk_widget_set_visible(self->warnings, warns);
  gtk_label_set_text(GTK_LABEL(self->warnings), warns ? self->report->warnings->pdata[0] : "");
}

static void reported(gpointer state, AnalysisReport *report) {
  Problems *self = state;
  g_autoptr(AnalysisReport) old = self->report;

  self->report = report != NULL ? analysis_report_ref(report) : NULL;
  if (report == NULL || report->silenced->len == 0)
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->silenced), FALSE);
  refresh(self);
}

/* ---- The phantom budget ---- */

static void show_budget(Problems *self, AppChanges changes) {
  double budget = doc_phantom_budget(app_editor_doc(self->editor), NULL);

  if (changes & APP_CHANGED_HISTORY)
    app_field_show_text(self->budget, budget >= 0 ? base_number(budget).text : "");
}

static void budget_typed(gpointer state, const char *text) {
  Problems *self = state;
  double budget = -1;

  if (*text == '\0' || (base_parse_typed_number(text, &budget) && budget >= 0))
    app_set_phantom_budget(self->editor, MIN(budget, HITLOOM_MAX_SIDE));
  else
    app_editor_notice(self->editor,
                      _("The phantom budget needs a number of pixels, 0 or more, or nothing"));
}

static GtkWidget *new_budget_row(Problems *self) {
  self->budget = app_text_field_new(self->editor, _("Phantom Budget"), budget_typed, self);
  g_object_set(
      self->budget, "placeholder-text", _("None"), "width-chars", 5, "max-width-chars", 5,
      "hexpand", FALSE, "tooltip-text",
      _("Report frames that hit their mirror image with the pixels further apart than this"), NULL);
  return app_row(6, "sidebar-section",
                 app_wide(app_ellipsized_label(_("Phantom budget, px"), "dim-label")), self->budget,
                 NULL);
}

/* ---- The list ---- */

/* A click on the row that is chosen already changes no selection, but must still go there. */
static void row_pressed(GtkGestureClick *click, int presses, double x, double y, gpointer item) {
  visit(app_state(click), gtk_list_item_get_position(item));
}

static void set_up_row(Problems *self, GtkListItem *item) {
  GtkWidget *row = app_column(0, NULL, app_ellipsized_label("", NULL),
                              app_ellipsized_label("", "dim-label caption"), NULL);
  GtkGesture *click = gtk_gesture_click_new();

  g_object_set(row, "margin-top", 4, "margin-bottom", 4, NULL);
  g_object_set_data(G_OBJECT(click), "app-state", self);
  g_signal_connect_object(click, "pressed", G_CALLBACK(row_pressed), item, 0);
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(click));
  gtk_list_item_set_child(item, row);
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *item) {
  GtkWidget *row = gtk_list_item_get_child(item);
  const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
  g_auto(GStrv) lines = g_strsplit(text, "\n", 2);

  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), lines[0]);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), lines[1]);
  gtk_widget_set_tooltip_text(row, text);
  if (gtk_widget_get_parent(row) != NULL)
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(row)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static GtkWidget *new_list(Problems *self) {
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  self->rows = gtk_string_list_new(NULL);
  self->selection = gtk_single_selection_new(G_LIST_MODEL(self->rows));
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row), self);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);

  GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);

  g_signal_connect_swapped(self->selection, "selection-changed", G_CALLBACK(selection_changed),
                           self);
  g_signal_connect_swapped(list, "activate", G_CALLBACK(visit), self);
  app_named(list, _("List of Problems"), _("Choose a problem to go to its frame"));
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, "hscrollbar-policy",
                      GTK_POLICY_NEVER, "child", app_styled(list, "navigation-sidebar"), NULL);
}

static void free_problems(gpointer state) {
  Problems *self = state;

  app_recheck_free(self->recheck);
  g_clear_pointer(&self->report, analysis_report_unref);
  g_object_unref(self->tab);
  g_free(self);
}

GtkWidget *app_problems_new(AppBout *bout, GtkLabel *tab) {
  Problems *self = g_new0(Problems, 1);

  self->editor = bout->editor;
  self->tab = g_object_ref(tab);
  self->heading = app_wide(app_ellipsized_label("", "heading"));
  self->silenced = app_named(app_styled(gtk_toggle_button_new(), "flat"), _("Show Silenced"),
                             _("Show the problems that the file silences"));
  self->warnings = app_wrapping_label("", "list-empty caption warning");
  g_object_set(self->warnings, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  self->scroller = new_list(self);
  self->empty = app_wrapping_label("", "dim-label list-empty");
  g_object_set(self->empty, "vexpand", TRUE, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  self->detail = app_problem_detail_new(self->editor);

  GtkWidget *page =
      app_column(0, NULL, app_row(6, "sidebar-heading", self->heading, self->silenced, NULL),
                 self->warnings, self->scroller, self->empty, self->detail,
                 gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), new_budget_row(self), NULL);

  self->recheck = app_recheck_new(self->editor, reported, self);
  app_own(page, self, free_problems);
  app_watch(page, self->editor, "changed", G_CALLBACK(show_budget), self);
  g_signal_connect_swapped(self->silenced, "toggled", G_CALLBACK(refresh), self);
  refresh(self);
  return page;
}
