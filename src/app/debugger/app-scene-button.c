/* app-scene-button.c: the replay's own menu: a scene's length, gravity, rules and expectations, and
 * the commands that add to it, save it and close it. */
#include "app/debugger/app-debugger.h"

#include "app/widgets/app-field.h"
#include "app/widgets/app-keys.h"
#include "app/widgets/app-widgets.h"

enum {
  TICKS,
  GRAVITY,
  NUMBERS
};

enum {
  MOST_TICKS = 216000, /* that can be typed: an hour at 60 a second */
  MOST_GRAVITY = 1000
};

typedef struct {
  AppReplay *replay;
  GtkWidget *form, *numbers[NUMBERS], *test, *touching, *by_bounds, *expected, *forget;
  gboolean updating;
} SceneForm;

static void count_expectations(const SceneForm *self, const StageScene *scene) {
  const StageRun *run = self->replay->run;
  guint count = scene->expectations->len;
  guint met = 0;

  for (guint i = 0; run != NULL && run->scene == scene && i < count; i++)
    met += stage_run_meets(run, &g_array_index(scene->expectations, StageExpectation, i), NULL);

  g_autofree char *words = g_strdup_printf(
      ngettext("%u of %u expectation holds", "%u of %u expectations hold", count), met, count);

  gtk_label_set_text(GTK_LABEL(self->expected), count > 0 ? words : _("No expectations"));
  app_set_class(self->expected, "error", met < count);
  gtk_widget_set_sensitive(self->forget, count > 0);
}

static void refresh(SceneForm *self) {
  const AppReplay *replay = self->replay;
  const StageScene *scene = replay->reel != NULL ? replay->reel->scene : NULL;

  gtk_widget_set_visible(self->form, scene != NULL);
  if (scene == NULL)
    return;

  HitloomRules rules = scene->rules != NULL ? *scene->rules : app_editor_doc(replay->editor)->rules;

  self->updating = TRUE;
  app_field_show_number(self->numbers[TICKS], (double)scene->ticks);
  app_field_show_number(self->numbers[GRAVITY], scene->gravity);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->test), scene->rules != NULL ? rules.test + 1 : 0);
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->touching), rules.touching);
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->by_bounds),
                              rules.tile_test == HITLOOM_TEST_BOUNDS);
  count_expectations(self, scene);
  self->updating = FALSE;
}

static void follow_replay(SceneForm *self, AppReplayChanges changes) {
  if (changes & (APP_REPLAY_SCENE | APP_REPLAY_RUN))
    refresh(self);
}

static void type_number(gpointer replay, guint index, double value) {
  g_autoptr(StageScene) draft = app_replay_draft(replay);

  if (draft == NULL)
    return;
  if (index == TICKS)
    draft->ticks = (gint64)CLAMP(value, 0, MOST_TICKS);
  else
    draft->gravity = CLAMP(value, -MOST_GRAVITY, MOST_GRAVITY);
  app_replay_commit(replay, draft, N_("Change Scene"), FALSE);
}

/* The first choice of test leaves the rules to the files. */
static void choose_rules(SceneForm *self) {
  g_autoptr(StageScene) draft = self->updating ? NULL : app_replay_draft(self->replay);

  if (draft == NULL)
    return;

  const StageScene *scene = self->replay->reel->scene;
  HitloomRules rules =
      scene->rules != NULL ? *scene->rules : app_editor_doc(self->replay->editor)->rules;
  guint test = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->test));
  gboolean touching = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->touching));
  HitloomTest tile_test = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->by_bounds))
                              ? HITLOOM_TEST_BOUNDS
                              : HITLOOM_TEST_SHAPES;
  gboolean stated = test > 0 || touching != rules.touching || tile_test != rules.tile_test;

  rules.test = test > 0 ? (HitloomTest)test - 1 : rules.test;
  rules.touching = touching;
  rules.tile_test = tile_test;
  stage_scene_set_rules(draft, stated ? &rules : NULL);
  app_replay_commit(self->replay, draft, N_("Change Rules"), FALSE);
}

static void forget_expectations(AppReplay *replay) {
  g_autoptr(StageScene) draft = app_replay_draft(replay);

  if (draft == NULL)
    return;
  g_array_set_size(draft->expectations, 0);
  app_replay_commit(replay, draft, N_("Forget Expectations"), FALSE);
}

static GtkWidget *new_form(SceneForm *self) {
  const char *tests[HITLOOM_TEST_LEADING_EDGE + 3] = {_("As the files say")};
  AppEditor *editor = self->replay->editor;
  GtkWidget *grid = app_form_new();

  for (HitloomTest test = 0; test <= HITLOOM_TEST_LEADING_EDGE; test++)
    tests[test + 1] = hitloom_test_name(test);
  self->numbers[TICKS] =
      app_number_field_new(editor, _("Last Tick"), type_number, self->replay, TICKS);
  self->numbers[GRAVITY] = app_number_field_new(editor, _("Gravity, in pixels a tick each tick"),
                                                type_number, self->replay, GRAVITY);
  self->test = app_drop_down_new(_("The Scene’s Test"));
  self->touching =
      app_named(gtk_check_button_new_with_label(_("Touching counts")), _("Touching counts"),
                _("Whether shapes that only share an edge are a hit"));
  self->by_bounds = app_named(
      gtk_check_button_new_with_label(_("Tiles meet the bounds")), _("Tiles meet the bounds"),
      _("Test tiles against the box around a sprite’s pixels, and not its shapes"));
  g_signal_connect_swapped(self->by_bounds, "toggled", G_CALLBACK(choose_rules), self);
  self->expected = app_wide(app_ellipsized_label("", NULL));
  self->forget = app_named(gtk_button_new_from_icon_name("user-trash-symbolic"),
                           _("Forget Expectations"), NULL);
  app_drop_down_show(self->test, tests, 0);
  app_form_add(grid, _("Last tick"), self->numbers[TICKS]);
  app_form_add(grid, _("Gravity"), self->numbers[GRAVITY]);
  app_form_add(grid, _("Test"), self->test);
  g_signal_connect_swapped(self->touching, "toggled", G_CALLBACK(choose_rules), self);
  g_signal_connect_swapped(self->forget, "clicked", G_CALLBACK(forget_expectations), self->replay);
  return app_column(6, NULL, grid, self->touching, self->by_bounds,
                    app_row(6, NULL, self->expected, self->forget, NULL),
                    gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), NULL);
}

GtkWidget *app_scene_button_new(AppReplay *replay) {
  static const char *const actions[] = {"win.add-actor", "win.add-actor-from", "win.edit-actor",
                                        "win.save-scene-as", "win.close-scene"};
  SceneForm *self = g_new0(SceneForm, 1);

  self->replay = replay;
  self->form = new_form(self);

  GtkWidget *content = app_column(0, "scene-menu", self->form, NULL);
  GtkWidget *button = app_form_button("view-more-symbolic", _("Scene Menu"), NULL, content);

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    const char *label = _(app_key_find(actions[i])->label);
    GtkWidget *item = app_action_button(GTK_TYPE_BUTTON, actions[i], NULL, label);

    gtk_button_set_child(GTK_BUTTON(item), app_label(label, NULL));
    g_signal_connect_swapped(item, "clicked", G_CALLBACK(gtk_menu_button_popdown), button);
    gtk_box_append(GTK_BOX(content), app_styled(item, "flat"));
  }
  app_own(button, self, NULL);
  app_watch(button, self->test, "notify::selected", G_CALLBACK(choose_rules), self);
  app_watch(button, replay, "changed", G_CALLBACK(follow_replay), self);
  return button;
}
