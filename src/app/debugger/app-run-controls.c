/* app-run-controls.c: playing, stepping, the speed, and what to pause on. */
#include "app/debugger/app-debugger.h"

#include "app/widgets/app-widgets.h"

static const double SPEEDS[] = {1, 0.5, 0.25, 0.1};

enum {
  NEVER,
  ANY_HIT,
  FIRST_PAIR,
  MOST_PAIRS = 200,
  FOLLOW_MS = 250 /* how often the files are looked at */
};

typedef struct {
  AppReplay *replay;
  GtkWidget *root, *play, *speed, *tick, *pause_on;
  GPtrArray *pairs;              /* two part names for each pair on offer */
  gconstpointer docs[APP_SIDES]; /* whose parts those are; only compared */
  guint ticker, follower;
  gint64 last_time; /* microseconds */
  gboolean updating;
} Controls;

static void controls_free(gpointer data) {
  g_ptr_array_unref(((Controls *)data)->pairs);
  g_free(data);
}

static gboolean advance(GtkWidget *root, GdkFrameClock *clock, gpointer data) {
  Controls *self = data;
  gint64 now = g_get_monotonic_time();
  double seconds = (double)(now - self->last_time) / G_USEC_PER_SEC;

  self->last_time = now;
  if (!base_work_is_hosted() && !self->replay->editor->busy)
    app_replay_advance(self->replay, seconds);
  return G_SOURCE_CONTINUE;
}

static gboolean follow_files(gpointer replay) {
  app_replay_follow(replay);
  return G_SOURCE_CONTINUE;
}

static void stop_following(Controls *self) {
  g_clear_handle_id(&self->follower, g_source_remove);
}

static void keep_time(Controls *self) {
  const AppReplay *replay = self->replay;

  if (replay->reel == NULL)
    stop_following(self);
  else if (self->follower == 0)
    self->follower = g_timeout_add(FOLLOW_MS, follow_files, self->replay);
  if (replay->playing == (self->ticker != 0))
    return;
  self->last_time = g_get_monotonic_time();
  if (!replay->playing)
    gtk_widget_remove_tick_callback(self->root, self->ticker);
  self->ticker =
      replay->playing ? gtk_widget_add_tick_callback(self->root, advance, self, NULL) : 0;
  gtk_button_set_icon_name(GTK_BUTTON(self->play), replay->playing
                                                       ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
}

/* Its place among the choices. */
static guint offer_pair(Controls *self, GPtrArray *names, const char *a, const char *b) {
  for (guint i = 0; i < self->pairs->len; i += 2)
    for (int turn = 0; turn < 2; turn++)
      if (g_str_equal(self->pairs->pdata[i + turn], a) &&
          g_str_equal(self->pairs->pdata[i + !turn], b))
        return FIRST_PAIR + i / 2;
  g_ptr_array_add(self->pairs, g_strdup(a));
  g_ptr_array_add(self->pairs, g_strdup(b));
  g_ptr_array_add(names, g_strdup_printf(_("Pause on %s + %s"), a, b));
  return names->len - 1;
}

static const Doc *doc_in_focus(const AppReplay *replay, int side) {
  const StageFigure *figure = app_replay_figure(replay, side);

  return figure != NULL ? figure->doc : NULL;
}

/* Every pair of A's and B's parts that may meet, since an edit or a drive can make them. */
static void offer_focus(Controls *self, GPtrArray *names) {
  const Doc *a = doc_in_focus(self->replay, APP_SIDE_A);
  const Doc *b = doc_in_focus(self->replay, APP_SIDE_B);

  self->docs[APP_SIDE_A] = a;
  self->docs[APP_SIDE_B] = b;
  for (guint i = 0; a != NULL && b != NULL && i < a->parts->len; i++)
    for (guint j = 0; j < b->parts->len && names->len < MOST_PAIRS; j++)
      if (hitloom_rules_allow(&self->replay->run->rules, doc_part(a, i)->kind,
                              doc_part(b, j)->kind))
        offer_pair(self, names, doc_part(a, i)->name, doc_part(b, j)->name);
}

static void list_breaks(Controls *self) {
  const AppReplay *replay = self->replay;
  const AppBreak *chosen = &replay->pause_on;
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(FIRST_PAIR, g_free, TRUE);
  guint selected = chosen->on ? ANY_HIT : NEVER;

  g_ptr_array_set_size(self->pairs, 0);
  g_ptr_array_add(names, g_strdup(_("Never pause")));
  g_ptr_array_add(names, g_strdup(_("Pause on any hit")));
  for (guint i = 0; i < replay->events->len && names->len < MOST_PAIRS; i++) {
    const StageContact *contact = &g_array_index(replay->events, AppEvent, i).contact;

    if (contact->part_a != NULL && contact->part_b != NULL)
      offer_pair(self, names, contact->part_a, contact->part_b);
  }
  offer_focus(self, names);
  if (chosen->part_a != NULL)
    selected = offer_pair(self, names, chosen->part_a, chosen->part_b);
  self->updating = TRUE;
  app_drop_down_show(self->pause_on, (const char *const *)names->pdata, selected);
  self->updating = FALSE;
}

static void follow_replay(Controls *self, AppReplayChanges changes) {
  const AppReplay *replay = self->replay;
  g_autofree char *tick =
      replay->run != NULL
          ? g_strdup_printf(_("Tick %s of %s"), base_number((double)replay->tick).text,
                            base_number((double)replay->run->source.last).text)
          : g_strdup("");

  gtk_label_set_text(GTK_LABEL(self->tick), tick);
  app_set_class(self->tick, "error", replay->recording && replay->playing);
  keep_time(self);
  if ((changes & APP_REPLAY_RUN) ||
      (!replay->editor->busy && (self->docs[APP_SIDE_A] != doc_in_focus(replay, APP_SIDE_A) ||
                                 self->docs[APP_SIDE_B] != doc_in_focus(replay, APP_SIDE_B))))
    list_breaks(self);
}

static void choose_speed(Controls *self) {
  self->replay->speed = SPEEDS[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->speed))];
  gtk_widget_activate_action(self->root, "win.focus-stage", NULL);
}

static void choose_break(Controls *self) {
  guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->pause_on));
  char **pair = chosen >= FIRST_PAIR && chosen - FIRST_PAIR < self->pairs->len / 2
                    ? (char **)&self->pairs->pdata[2 * (gsize)(chosen - FIRST_PAIR)]
                    : (char *[]){NULL, NULL};

  if (self->updating)
    return;
  app_replay_pause_on(self->replay, chosen != NEVER, pair[0], pair[1]);
  gtk_widget_activate_action(self->root, "win.focus-stage", NULL);
}

static GtkWidget *button_for(const char *action, const char *icon) {
  return app_action_button(GTK_TYPE_BUTTON, action, icon, NULL);
}

GtkWidget *app_run_controls_new(AppReplay *replay) {
  Controls *self = g_new0(Controls, 1);

  self->replay = replay;
  self->pairs = g_ptr_array_new_with_free_func(g_free);
  self->play = button_for("win.play", "media-playback-start-symbolic");
  self->speed = app_drop_down_new(_("Speed"));
  self->tick = app_wide(app_ellipsized_label("", "numeric"));
  self->pause_on = app_drop_down_new(_("Pause On"));
  app_drop_down_show(self->speed, (const char *[]){"1×", "½×", "¼×", "⅒×", NULL}, 0);
  g_object_set(self->tick, "max-width-chars", 1, NULL);
  gtk_widget_set_size_request(self->speed, 72, -1);
  self->root = app_column(
      4, "transport",
      app_row(0, "flat-buttons", button_for("win.previous-hit", "media-skip-backward-symbolic"),
              button_for("win.previous-tick", "go-previous-symbolic"), self->play,
              button_for("win.next-tick", "go-next-symbolic"),
              button_for("win.next-hit", "media-skip-forward-symbolic"), NULL),
      app_row(6, "transport-frame", self->tick, self->speed, NULL), self->pause_on, NULL);
  gtk_widget_set_hexpand(self->root, FALSE);
  app_own(self->root, self, controls_free);
  g_signal_connect_swapped(self->root, "destroy", G_CALLBACK(stop_following), self);
  app_watch(self->root, self->speed, "notify::selected", G_CALLBACK(choose_speed), self);
  app_watch(self->root, self->pause_on, "notify::selected", G_CALLBACK(choose_break), self);
  app_watch(self->root, replay, "changed", G_CALLBACK(follow_replay), self);
  return self->root;
}
