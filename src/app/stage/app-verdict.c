#include "app/stage/app-verdict.h"

#include "app/model/app-commands.h"
#include "app/stage/app-pairs-button.h"
#include "app/widgets/app-widgets.h"
#include "stage/stage-words.h"

enum {
  TESTS = HITLOOM_TEST_LEADING_EDGE + 1,
  TEST_COLUMNS = 3
};

typedef struct {
  AppBout *bout;
  GtkWidget *outcome, *reason, *detail, *touching;
  GtkWidget *tests[TESTS], *marks[TESTS];
  gboolean updating;
} Verdict;

/* The label is cut short when it lacks room, so the tooltip has it all. */
static void show_text(GtkWidget *label, const char *text) {
  if (g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
    return;
  gtk_label_set_text(GTK_LABEL(label), text);
  gtk_widget_set_tooltip_text(label, text);
}

static void show_words(Verdict *self) {
  const AppBout *bout = self->bout;
  const StageVerdict *verdict = bout->verdict;
  g_autofree char *reason = verdict != NULL ? stage_words_reason(verdict) : g_strdup(bout->problem);
  g_autofree char *facts = verdict != NULL ? stage_words_detail(verdict) : g_strdup("");
  g_autofree char *detail = g_strstrip(g_strjoin(" ", facts, bout->rules_note, NULL));

  gtk_label_set_text(GTK_LABEL(self->outcome),
                     verdict != NULL ? stage_words_outcome(verdict->hit) : "?");
  app_set_class(self->outcome, "hit", verdict != NULL && verdict->hit);
  show_text(self->reason, reason);
  show_text(self->detail,
            *detail != '\0' ? detail : _("Drag a sprite, or click one and move it with WASD."));
}

static void show_test(Verdict *self, HitloomTest test) {
  static const char *const icons[] = {"dialog-question-symbolic", "hitloom-miss-symbolic",
                                      "hitloom-hit-symbolic"};
  const char *words[] = {_("needs art"), _("miss"), _("hit")};
  const AppBout *bout = self->bout;
  StageAnswer answer = stage_ask(&bout->sides[APP_SIDE_A].actor.sprite,
                                 &bout->sides[APP_SIDE_B].actor.sprite, &bout->rules, test);

  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->tests[test]), test == bout->rules.test);
  if (g_strcmp0(gtk_image_get_icon_name(GTK_IMAGE(self->marks[test])), icons[answer]) == 0)
    return;

  /* Translators: a test's name, and "hit", "miss" or "needs art". */
  g_autofree char *name = g_strdup_printf(_("%s: %s"), hitloom_test_name(test), words[answer]);
  g_autofree char *tooltip =
      g_strjoin("\n", name, stage_words_test(test), _("Click to make this the file’s test."), NULL);

  gtk_image_set_from_icon_name(GTK_IMAGE(self->marks[test]), icons[answer]);
  app_set_class(self->tests[test], "hit", answer == STAGE_HIT);
  app_named(self->tests[test], name, tooltip);
}

static void follow_bout(Verdict *self) {
  self->updating = TRUE;
  show_words(self);
  for (HitloomTest test = 0; test < TESTS; test++)
    show_test(self, test);
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->touching), self->bout->rules.touching);
  self->updating = FALSE;
}

static void choose_rules(Verdict *self, GtkWidget *source) {
  HitloomRules rules = self->bout->rules;

  if (self->updating)
    return;
  rules.touching = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->touching));
  for (HitloomTest test = 0; test < TESTS; test++)
    if (source == self->tests[test])
      rules.test = test;
  if (rules.test != self->bout->rules.test || rules.touching != self->bout->rules.touching)
    app_command_set_rules(self->bout->editor, &rules);
  follow_bout(self);
}

static GtkWidget *new_tests(Verdict *self) {
  /* The long names share a column, so that the grid stays narrow. */
  static const HitloomTest order[TESTS] = {
      HITLOOM_TEST_SHAPES, HITLOOM_TEST_PIXELS,       HITLOOM_TEST_SHAPES_THEN_PIXELS,
      HITLOOM_TEST_BOUNDS, HITLOOM_TEST_LEADING_EDGE, HITLOOM_TEST_PIXELS_IN_SHAPES};
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, NULL);

  for (int i = 0; i < TESTS; i++) {
    HitloomTest test = order[i];
    GtkWidget *label = app_ellipsized_label(hitloom_test_name(test), NULL);

    self->marks[test] = gtk_image_new();
    self->tests[test] =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "hexpand", TRUE, "child",
                     app_row(6, NULL, self->marks[test], label, NULL), NULL);
    g_signal_connect_swapped(self->tests[test], "clicked", G_CALLBACK(choose_rules), self);
    gtk_grid_attach(GTK_GRID(grid), app_styled(self->tests[test], "test"), i % TEST_COLUMNS,
                    i / TEST_COLUMNS, 1, 1);
  }
  return grid;
}

/* Its height never changes with the words, or the stage would jump under a drag. */
GtkWidget *app_verdict_new(AppBout *bout) {
  Verdict *self = g_new0(Verdict, 1);

  self->bout = bout;
  self->outcome = app_label("", "outcome");
  self->reason = app_wide(app_ellipsized_label("", "heading"));
  self->detail = app_wrapping_label("", "verdict-detail");
  self->touching = gtk_check_button_new_with_label(_("Touching counts"));
  g_object_set(self->outcome, "xalign", 0.5, "width-chars", 5, NULL);
  g_object_set(self->reason, "max-width-chars", 1, NULL);
  g_object_set(self->detail, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "yalign", 0.0, NULL);
  g_object_set(self->touching, "focus-on-click", FALSE, "tooltip-text",
               _("Whether shapes that only share an edge are a hit"), NULL);
  g_signal_connect_swapped(self->touching, "toggled", G_CALLBACK(choose_rules), self);

  GtkWidget *root =
      app_column(4, "verdict", app_row(10, NULL, self->outcome, self->reason, NULL), self->detail,
                 app_row(6, "tests-heading",
                         app_wide(app_ellipsized_label(_("What each test says"), "dim-label")),
                         app_pairs_button_new(bout), self->touching, NULL),
                 new_tests(self), NULL);

  app_own(root, self, NULL);
  app_watch(root, bout, "changed", G_CALLBACK(follow_bout), self);
  follow_bout(self);
  return root;
}
