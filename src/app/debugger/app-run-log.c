/* app-run-log.c: the run's events in order. It holds a page of them, around the tick on show, since
 * a trace can have a million. */
#include "app/debugger/app-debugger.h"

#include "app/widgets/app-widgets.h"

enum {
  PAGE = 60,
  ROW_HEIGHT = 24,
  LOG_WIDTH = 400
};

typedef struct {
  GtkWidget *row, *tick, *icon, *parties, *word;
} Line;

typedef struct {
  AppReplay *replay;
  GtkWidget *summary, *list, *scroller, *earlier, *later;
  Line lines[PAGE];
  guint made;  /* lines that have widgets */
  guint first; /* the event on the first line */
} Log;

static Line *line_at(Log *self, guint index) {
  Line *line = &self->lines[index];

  if (index < self->made)
    return line;
  self->made++;
  *line = (Line){NULL, app_label("", "numeric"), gtk_image_new(),
                 app_wide(app_ellipsized_label("", NULL)), app_label("", NULL)};
  g_object_set(line->tick, "xalign", 1.0, "width-chars", 4, NULL);
  g_object_set(line->parties, "max-width-chars", 1, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  line->row =
      g_object_new(GTK_TYPE_LIST_BOX_ROW, "height-request", ROW_HEIGHT, "child",
                   app_row(6, NULL, line->tick, line->icon, line->parties, line->word, NULL), NULL);
  gtk_list_box_append(GTK_LIST_BOX(self->list), line->row);
  return line;
}

static void show_event(Line *line, const AppEvent *event) {
  AppEventLook look = app_event_look(event);
  BaseNumber tick = base_number((double)event->tick);
  g_autofree char *parties = app_event_parties(event);
  /* Translators: a tick, two actors' parts, and what happened, such as "begins". */
  g_autofree char *spoken = g_strdup_printf(_("Tick %s: %s, %s"), tick.text, parties, look.word);

  gtk_label_set_text(GTK_LABEL(line->tick), tick.text);
  gtk_label_set_text(GTK_LABEL(line->parties), parties);
  gtk_label_set_text(GTK_LABEL(line->word), look.word);
  gtk_image_set_from_icon_name(GTK_IMAGE(line->icon), look.icon);
  gtk_widget_set_css_classes(line->icon, (const char *[]){look.css_class, NULL});
  gtk_widget_set_css_classes(line->word, (const char *[]){look.css_class, NULL});
  app_named(line->row, spoken, NULL);
}

static void show_page(Log *self, int first) {
  const GArray *events = self->replay->events;

  self->first = CLAMP(first, 0, MAX((int)events->len - PAGE, 0));
  for (guint i = 0; i < MAX(self->made, MIN(events->len, PAGE)); i++) {
    gboolean used = self->first + i < events->len;

    gtk_widget_set_visible(line_at(self, i)->row, used);
    if (used)
      show_event(line_at(self, i), &g_array_index(events, AppEvent, self->first + i));
  }
  gtk_widget_set_visible(self->earlier, events->len > PAGE);
  gtk_widget_set_visible(self->later, events->len > PAGE);
}

static void summarise(const Log *self) {
  const AppReplay *replay = self->replay;
  guint contacts = replay->run != NULL ? replay->run->contacts->len : 0;
  guint disputes = replay->run != NULL ? replay->run->disputes->len : 0;
  double progress = app_replay_progress(replay);
  g_autoptr(GString) words = g_string_new(NULL);

  if (progress >= 0)
    /* Translators: how much of the run has been judged. */
    g_string_printf(words, _("Judging… %d%%"), (int)(progress * 100));
  else
    g_string_printf(words, ngettext("%u contact", "%u contacts", contacts), contacts);
  if (progress < 0 && replay->came + replay->went > 0)
    g_string_append_printf(words, _("; by your edits, %u new and %u gone"), replay->came,
                           replay->went);
  if (progress < 0 && disputes > 0)
    g_string_append_printf(
        words, ngettext("; the game differs once", "; the game differs %u times", disputes),
        disputes);
  g_object_set(self->summary, "label", words->str, "tooltip-text", words->str, NULL);
  app_set_class(self->list, "dim-label", progress >= 0);
}

static void follow_replay(Log *self, AppReplayChanges changes) {
  const AppReplay *replay = self->replay;
  guint count = replay->events->len;
  guint near = MIN(app_replay_find_event(replay, replay->tick), MAX(count, 1) - 1);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));

  if (changes & (APP_REPLAY_RUN | APP_REPLAY_CONTROLS))
    summarise(self);
  if (near < self->first || near >= self->first + PAGE)
    show_page(self, (int)near - PAGE / 4);
  else if (changes & APP_REPLAY_RUN)
    show_page(self, (int)self->first);
  for (guint i = 0; i < self->made && self->first + i < count; i++)
    app_set_class(self->lines[i].row, "now",
                  g_array_index(replay->events, AppEvent, self->first + i).tick == replay->tick);
  if (changes & APP_REPLAY_MOMENT)
    gtk_adjustment_clamp_page(scroll, (near - self->first) * ROW_HEIGHT,
                              (near - self->first + 1) * ROW_HEIGHT);
}

static void visit(Log *self, GtkListBoxRow *row) {
  guint index = self->first + gtk_list_box_row_get_index(row);

  if (index < self->replay->events->len)
    app_replay_visit(self->replay, &g_array_index(self->replay->events, AppEvent, index));
}

static void turn_page(Log *self, GtkWidget *button) {
  int index = (int)self->first + (button == self->later ? PAGE : -1);

  app_replay_visit(self->replay,
                   &g_array_index(self->replay->events, AppEvent,
                                  CLAMP(index, 0, (int)self->replay->events->len - 1)));
}

static GtkWidget *new_page_button(Log *self, const char *icon, const char *name) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "visible", FALSE, NULL);

  g_signal_connect_swapped(button, "clicked", G_CALLBACK(turn_page), self);
  return app_named(button, name, NULL);
}

GtkWidget *app_run_log_new(AppReplay *replay) {
  Log *self = g_new0(Log, 1);

  self->replay = replay;
  self->summary = app_wide(app_ellipsized_label("", NULL));
  self->earlier = new_page_button(self, "go-up-symbolic", _("Earlier Events"));
  self->later = new_page_button(self, "go-down-symbolic", _("Later Events"));
  self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  self->scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                   GTK_POLICY_NEVER, "vexpand", TRUE, "min-content-height", 5 * ROW_HEIGHT, NULL);
  g_object_set(self->summary, "max-width-chars", 1, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Contact Log"), -1);
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(visit), self);

  GtkWidget *root = app_column(
      0, "run-log", app_row(2, "status-line", self->summary, self->earlier, self->later, NULL),
      self->scroller, NULL);

  g_object_set(root, "width-request", LOG_WIDTH, "hexpand", FALSE, "vexpand", FALSE, NULL);
  app_own(root, self, NULL);
  app_watch(root, replay, "changed", G_CALLBACK(follow_replay), self);
  return root;
}
