/* app-fairness-ranks.c: the listed frames against sprite B and other enemies, worst first. */
#include "app/fairness/app-fairness.h"

#include "app/widgets/app-dialogs.h"
#include "app/widgets/app-widgets.h"
#include "base/base-file.h"
#include "base/base-work.h"

enum {
  MOST_ROWS = 100,
  LIST_HEIGHT = 200
};

typedef struct {
  Doc *doc;    /* NULL: the edited one, on the frame that B shows */
  char *title; /* of `doc` */
} Enemy;

typedef struct {
  AppBout *bout;
  GtkWidget *root, *summary, *list, *again;
  GArray *enemies; /* Enemy */
  Doc *ranked;     /* the edited document, as `ranks` saw it */
  GArray *ranks;   /* AnalysisRank, or NULL */
} Ranks;

static void clear_enemy(gpointer data) {
  Enemy *enemy = data;

  g_clear_pointer(&enemy->doc, doc_unref);
  g_free(enemy->title);
}

static void forget_ranks(Ranks *self) {
  g_clear_pointer(&self->ranked, doc_unref);
  g_clear_pointer(&self->ranks, g_array_unref);
}

static void ranks_free(gpointer data) {
  Ranks *self = data;

  forget_ranks(self);
  g_array_unref(self->enemies);
  g_free(self);
}

static const Enemy *enemy_at(const Ranks *self, guint index) {
  return &g_array_index(self->enemies, Enemy, index);
}

static const Doc *doc_of(const Ranks *self, const Enemy *enemy) {
  return enemy->doc != NULL ? enemy->doc : self->ranked;
}

static void add_enemy(Ranks *self, const Doc *doc, const char *title) {
  Enemy enemy = {doc != NULL ? doc_ref(doc) : NULL, g_strdup(title)};

  g_array_append_val(self->enemies, enemy);
}

typedef struct {
  AnalysisEntrant player, *opponents;
  guint count;
  guint64 compared;
  GArray *ranks;
} Ranking;

static gboolean rank_all(gpointer data, GError **error) {
  Ranking *job = data;

  job->ranks =
      analysis_rank(&job->player, job->opponents, job->count, MOST_ROWS, &job->compared, error);
  return job->ranks != NULL;
}

static GtkWidget *new_columns(GtkWidget *pair, const char *gap, const char *phantom,
                              const char *css_classes) {
  GtkWidget *figures[] = {app_label(gap, css_classes), app_label(phantom, css_classes)};

  for (guint i = 0; i < G_N_ELEMENTS(figures); i++)
    g_object_set(figures[i], "xalign", 1.0, "width-request", 50, NULL);
  return app_row(8, "rank", app_wide(pair), figures[0], figures[1], NULL);
}

static GtkWidget *new_row(const Ranks *self, const AnalysisRank *rank) {
  const Enemy *enemy = enemy_at(self, rank->opponent);
  const char *a = doc_frame(self->ranked, rank->frame_a)->desc.name;
  const char *frame_b = doc_frame(doc_of(self, enemy), rank->frame_b)->desc.name;
  g_autofree char *b = enemy->doc == NULL || g_str_equal(frame_b, enemy->title)
                           ? g_strdup(frame_b)
                           : g_strdup_printf("%s: %s", enemy->title, frame_b);
  BaseNumber gap = base_number(MAX(rank->counts.worst_gap, 0));
  BaseNumber phantom = base_number((double)rank->counts.phantom);
  g_autofree char *words = g_strdup_printf(_("%s against %s: widest %s px, phantom hits %s"), a, b,
                                           gap.text, phantom.text);
  GtkWidget *pair = app_column(0, NULL, app_ellipsized_label(a, NULL),
                               app_ellipsized_label(b, "caption dim-label"), NULL);

  return app_named(g_object_new(GTK_TYPE_LIST_BOX_ROW, "child",
                                new_columns(pair, gap.text, phantom.text, "numeric"), NULL),
                   words, NULL);
}

static gboolean find_ranks(Ranks *self, guint64 *compared, GError **error) {
  const AppBout *bout = self->bout;
  const AppSide *b = &bout->sides[APP_SIDE_B];
  g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autoptr(GArray) listed = g_array_copy(bout->editor->listed);
  g_autofree AnalysisEntrant *opponents = g_new(AnalysisEntrant, self->enemies->len);
  Ranking job = {{self->ranked, listed, bout->sides[APP_SIDE_A].actor.sprite.pose},
                 opponents,
                 self->enemies->len};

  for (guint i = 0; i < job.count; i++) {
    const Enemy *enemy = enemy_at(self, i);
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(guint));

    opponents[i] =
        (AnalysisEntrant){doc_of(self, enemy), frames, b->actor.sprite.pose, bout->rules};
    for (guint frame = 0; frame < opponents[i].doc->frames->len; frame++)
      if (enemy->doc != NULL || frame == (b->other == NULL ? b->actor.frame : bout->editor->frame))
        g_array_append_val(frames, frame);
    g_ptr_array_add(lists, frames);
  }

  gboolean found = base_work_run(_("Rank the Frames"), rank_all, &job, error);

  self->ranks = job.ranks;
  *compared = job.compared;
  return found;
}

static void rank(Ranks *self) {
  g_autoptr(GError) error = NULL;
  guint64 compared = 0;

  app_editor_settle(self->bout->editor);
  while (gtk_widget_get_first_child(self->list) != NULL)
    gtk_list_box_remove(GTK_LIST_BOX(self->list), gtk_widget_get_first_child(self->list));
  forget_ranks(self);
  self->ranked = doc_ref(app_editor_doc(self->bout->editor));

  gboolean found = find_ranks(self, &compared, &error);
  g_autofree char *pairs =
      g_strdup_printf(ngettext("%lu pair", "%lu pairs", compared), (gulong)compared);

  for (guint i = 0; found && i < self->ranks->len; i++)
    gtk_list_box_append(GTK_LIST_BOX(self->list),
                        new_row(self, &g_array_index(self->ranks, AnalysisRank, i)));
  gtk_label_set_text(GTK_LABEL(self->summary), found ? pairs : error->message);
  gtk_widget_remove_css_class(self->again, "suggested-action");
}

static void begin(Ranks *self) {
  const AppSide *b = &self->bout->sides[APP_SIDE_B];

  g_array_set_size(self->enemies, 0);
  add_enemy(self, b->other, b->title);
  gtk_widget_grab_focus(self->again);
  rank(self);
}

/* Frames are found by name, since some may have come or gone. */
static void visit(Ranks *self, GtkListBoxRow *row) {
  AppBout *bout = self->bout;
  const AnalysisRank *rank =
      &g_array_index(self->ranks, AnalysisRank, gtk_list_box_row_get_index(row));
  const Enemy *enemy = enemy_at(self, rank->opponent);
  const Doc *edited = app_editor_doc(bout->editor);
  int a = doc_find_frame(edited, doc_frame(self->ranked, rank->frame_a)->desc.name);
  int b = doc_find_frame(enemy->doc != NULL ? enemy->doc : edited,
                         doc_frame(doc_of(self, enemy), rank->frame_b)->desc.name);
  HitloomPose poses[] = {bout->sides[APP_SIDE_A].actor.sprite.pose,
                         bout->sides[APP_SIDE_B].actor.sprite.pose};

  if (a < 0 || b < 0)
    return;
  app_editor_show_frame(bout->editor, a);
  for (int side = 0; side < APP_SIDES; side++)
    app_bout_cast(bout, side, side == APP_SIDE_B ? enemy->doc : NULL, enemy->title);
  for (int side = 0; side < APP_SIDES; side++)
    app_bout_set_pose(bout, side, &poses[side]);
  app_bout_set_frame(bout, APP_SIDE_B, b);
  app_fairness_place(bout,
                     rank->counts.phantom > 0 ? rank->counts.worst_at : rank->counts.least_at);
  app_bout_reveal(bout);
}

static void take_enemy(gpointer data, const char *path) {
  Ranks *self = data;
  g_autoptr(Doc) doc = app_open_sprite(GTK_WINDOW(gtk_widget_get_root(self->root)), path);
  g_autofree char *title = doc != NULL ? base_path_stem(path) : NULL;

  if (doc == NULL)
    return;
  add_enemy(self, doc, title);
  rank(self);
}

static void choose_enemy(Ranks *self) {
  app_choose_to_open(GTK_WINDOW(gtk_widget_get_root(self->root)), _("Add an Enemy"), take_enemy,
                     self);
}

static void close_panel(Ranks *self) {
  gtk_widget_activate_action(self->root, "win.focus-work", NULL);
  gtk_widget_set_visible(self->root, FALSE);
}

static void follow_editor(Ranks *self, AppChanges changes) {
  if (changes & APP_CHANGED_DOCUMENT)
    gtk_widget_set_visible(self->root, FALSE);
  else if (changes & (APP_CHANGED_HISTORY | APP_CHANGED_LIST))
    gtk_widget_add_css_class(self->again, "suggested-action");
}

static GtkWidget *new_button(Ranks *self, GtkWidget *button, const char *name, const char *tooltip,
                             void (*clicked)(Ranks *self)) {
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
  return app_named(button, name, tooltip);
}

GtkWidget *app_fairness_ranks_new(AppBout *bout) {
  Ranks *self = g_new0(Ranks, 1);

  self->bout = bout;
  self->enemies = g_array_new(FALSE, FALSE, sizeof(Enemy));
  g_array_set_clear_func(self->enemies, clear_enemy);
  self->summary = app_wrapping_label("", "caption dim-label");
  self->list = app_styled(gtk_list_box_new(), "navigation-sidebar ranks");
  self->again = new_button(self, gtk_button_new_from_icon_name("view-refresh-symbolic"),
                           _("Rank Again"), NULL, rank);
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(visit), self);
  self->root = app_column(
      2, NULL, new_columns(self->summary, _("Widest"), _("Phantom"), "caption dim-label"),
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                   GTK_POLICY_NEVER, "min-content-height", LIST_HEIGHT, "vexpand", TRUE, NULL),
      app_row(6, "sidebar-section",
              new_button(self, app_wide(gtk_button_new_with_label(_("Add Enemy…"))),
                         _("Add Enemy…"), _("Rank against every frame of another file too"),
                         choose_enemy),
              self->again,
              new_button(self, gtk_button_new_from_icon_name("window-close-symbolic"),
                         _("Close the Ranking"), NULL, close_panel),
              NULL),
      NULL);
  app_own(self->root, self, ranks_free);
  g_signal_connect_data(self->root, "show", G_CALLBACK(begin), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  app_watch(self->root, bout->editor, "changed", G_CALLBACK(follow_editor), self);
  return self->root;
}
