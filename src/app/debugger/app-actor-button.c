/* app-actor-button.c: the form for the scene's actor A. */
#include "app/debugger/app-debugger.h"

#include "app/replay/app-scene-commands.h"
#include "app/widgets/app-field.h"
#include "app/widgets/app-widgets.h"
#include "stage/scene/stage-play.h"

enum {
  AT_X,
  AT_Y,
  VELOCITY_X,
  VELOCITY_Y,
  SCALE,
  ANGLE,
  SPEED,
  JUMP,
  NUMBERS
};

enum {
  FLIP_X,
  FLIP_Y,
  SOLID,
  FALLS,
  TURNS,
  SWITCHES
};

typedef struct {
  AppReplay *replay;
  GtkWidget *button, *form, *name, *shows, *response, *forget;
  GtkWidget *numbers[NUMBERS], *switches[SWITCHES];
  gboolean updating;
} ActorForm;

static double *number_in(StageSceneActor *actor, guint index) {
  double *numbers[NUMBERS] = {&actor->pose.x,     &actor->pose.y,     &actor->velocity.x,
                              &actor->velocity.y, &actor->pose.scale, &actor->pose.angle,
                              &actor->speed,      &actor->jump};

  return numbers[index];
}

/* The animations, and then the single frames. */
static void list_looks(const ActorForm *self, const StageSceneActor *actor) {
  const Doc *doc = stage_cast_doc(self->replay->cast, actor->path);
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  guint animations = doc != NULL ? doc->animations->len : 0;
  const char *wanted = actor->animation != NULL ? actor->animation : actor->frame;
  guint selected = animations;

  for (guint i = 0; doc != NULL && i < animations + doc->frames->len; i++) {
    const char *name = i < animations ? doc_animation(doc, i)->desc.name
                                      : doc_frame(doc, i - animations)->desc.name;

    if (g_strcmp0(name, i < animations ? actor->animation : actor->frame) == 0)
      selected = i;
    g_ptr_array_add(names, i < animations ? g_strdup(name) : g_strdup_printf(_("Frame %s"), name));
  }
  if (wanted != NULL && !stage_play_can_cast(self->replay->cast, actor)) {
    selected = names->len;
    g_ptr_array_add(names, g_strdup_printf(_("%s (missing)"), wanted));
  }
  app_drop_down_show(self->shows, (const char *const *)names->pdata, selected);
}

static void refresh(ActorForm *self) {
  const StageSceneActor *shown = app_scene_actor(self->replay);

  if (shown == NULL || !gtk_widget_get_mapped(self->form))
    return;

  StageSceneActor actor = *shown;
  const gboolean states[SWITCHES] = {(actor.pose.flip & HITLOOM_FLIP_X) != 0,
                                     (actor.pose.flip & HITLOOM_FLIP_Y) != 0, actor.solid,
                                     actor.falls, actor.turns};

  self->updating = TRUE;
  actor.pose.scale = actor.pose.scale != 0 ? actor.pose.scale : 1;
  app_field_show_text(self->name, actor.name);
  list_looks(self, &actor);
  for (guint i = 0; i < NUMBERS; i++)
    app_field_show_number(self->numbers[i], *number_in(&actor, i));
  for (guint i = 0; i < SWITCHES; i++)
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->switches[i]), states[i]);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->response), actor.response);
  gtk_widget_set_sensitive(self->forget, actor.input->len > 0);
  self->updating = FALSE;
}

static void follow_replay(ActorForm *self, AppReplayChanges changes) {
  if (!self->replay->playing || (changes & APP_REPLAY_SCENE))
    refresh(self);
}

static void type_name(gpointer replay, const char *text) {
  app_scene_rename_actor(replay, text);
}

static void type_number(gpointer replay, guint index, double value) {
  StageSceneActor *actor = NULL;
  g_autoptr(StageScene) draft = app_scene_draft_actor(replay, &actor);

  if (draft == NULL)
    return;
  *number_in(actor, index) =
      index == SCALE
          ? CLAMP(value, 0.05, 32)
          : CLAMP(value, index >= SPEED ? 0 : -HITLOOM_MAX_COORDINATE, HITLOOM_MAX_COORDINATE);
  app_replay_commit(replay, draft, N_("Change Actor"), FALSE);
}

static gboolean is_on(const ActorForm *self, int which) {
  return gtk_check_button_get_active(GTK_CHECK_BUTTON(self->switches[which]));
}

static void choose_look(const ActorForm *self, StageSceneActor *actor) {
  const Doc *doc = stage_cast_doc(self->replay->cast, actor->path);
  guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->shows));

  if (doc == NULL || chosen >= doc->animations->len + doc->frames->len)
    return;
  g_clear_pointer(&actor->animation, g_free);
  g_clear_pointer(&actor->frame, g_free);
  if (chosen < doc->animations->len)
    actor->animation = g_strdup(doc_animation(doc, chosen)->desc.name);
  else
    actor->frame = g_strdup(doc_frame(doc, chosen - doc->animations->len)->desc.name);
}

/* Someone who begins to fall needs gravity, and a floor that holds. */
static void choose(ActorForm *self) {
  StageSceneActor *actor = NULL;
  g_autoptr(StageScene) draft = self->updating ? NULL : app_scene_draft_actor(self->replay, &actor);

  if (draft == NULL)
    return;
  choose_look(self, actor);
  actor->pose.flip = is_on(self, FLIP_X) * HITLOOM_FLIP_X | is_on(self, FLIP_Y) * HITLOOM_FLIP_Y;
  actor->solid = is_on(self, SOLID);
  actor->turns = is_on(self, TURNS);
  actor->response = (HitloomResponse)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->response));
  if (is_on(self, FALLS) && !actor->falls) {
    draft->gravity = draft->gravity != 0 ? draft->gravity : APP_USUAL_GRAVITY;
    if (actor->response == HITLOOM_RESPONSE_NONE)
      actor->response = HITLOOM_RESPONSE_SLIDE;
  }
  actor->falls = is_on(self, FALLS);
  app_replay_commit(self->replay, draft, N_("Change Actor"), FALSE);
}

static void forget_input(AppReplay *replay) {
  StageSceneActor *actor = NULL;
  g_autoptr(StageScene) draft = app_scene_draft_actor(replay, &actor);

  if (draft == NULL)
    return;
  g_array_set_size(actor->input, 0);
  app_replay_commit(replay, draft, N_("Forget Input"), FALSE);
}

static void remove_actor(ActorForm *self) {
  gtk_menu_button_popdown(GTK_MENU_BUTTON(self->button));
  app_scene_remove_actor(self->replay);
}

static void add_numbers(ActorForm *self, GtkWidget *grid) {
  const char *rows[] = {_("Starts at"), _("Velocity"), _("Scale, angle"), _("Walk, jump")};
  const char *names[NUMBERS] = {_("Start X"),
                                _("Start Y"),
                                _("Velocity X, in pixels a tick"),
                                _("Velocity Y, in pixels a tick"),
                                _("Scale"),
                                _("Angle"),
                                _("Speed that WASD gives, in pixels a tick"),
                                _("Speed of a jump, in pixels a tick")};

  for (guint i = 0; i < NUMBERS; i++) {
    self->numbers[i] =
        app_number_field_new(self->replay->editor, names[i], type_number, self->replay, i);
    if (i % 2 == 1)
      app_form_add(grid, rows[i / 2],
                   app_row(6, NULL, self->numbers[i - 1], self->numbers[i], NULL));
  }
}

static GtkWidget *new_switches(ActorForm *self) {
  const char *labels[SWITCHES] = {_("Flip X"), _("Flip Y"), _("Solid"), _("Falls"), _("Turns")};
  const char *tooltips[SWITCHES] = {
      _("Flip Left to Right"), _("Flip Upside Down"), _("Others stop, bounce or slide against it"),
      _("Gravity pulls it, and W jumps"), _("It faces the way that it is driven")};
  GtkWidget *row = app_row(6, NULL, NULL);

  for (guint i = 0; i < SWITCHES; i++) {
    self->switches[i] =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", labels[i], "tooltip-text", tooltips[i], NULL);
    g_signal_connect_swapped(self->switches[i], "toggled", G_CALLBACK(choose), self);
    gtk_box_append(GTK_BOX(row), self->switches[i]);
  }
  return row;
}

GtkWidget *app_actor_button_new(AppReplay *replay) {
  /* In the order of HitloomResponse. */
  const char *responses[] = {_("Passes through"), _("Stops"), _("Bounces"), _("Slides"), NULL};
  ActorForm *self = g_new0(ActorForm, 1);
  GtkWidget *grid = app_form_new();
  GtkWidget *remove = app_named(gtk_button_new_with_label(_("Remove")), _("Remove Actor"), NULL);

  self->replay = replay;
  self->name = app_text_field_new(replay->editor, _("Actor’s Name"), type_name, replay);
  self->shows = app_drop_down_new(_("Animation or Frame"));
  self->response = app_drop_down_new(_("Response to Solid Things"));
  self->forget = app_named(gtk_button_new_with_label(_("Forget Input")), _("Forget Input"),
                           _("Drop the keys that were recorded for it"));
  app_drop_down_show(self->response, responses, 0);
  app_form_add(grid, _("Name"), self->name);
  app_form_add(grid, _("Shows"), self->shows);
  add_numbers(self, grid);
  app_form_add(grid, _("At a wall"), self->response);
  self->form = app_column(8, NULL, grid, new_switches(self),
                          app_row(6, NULL, app_wide(self->forget), app_wide(remove), NULL), NULL);
  self->button = app_form_button("emblem-system-symbolic", _("Actor Settings"),
                                 _("Settings of actor A"), self->form);
  app_own(self->button, self, NULL);
  g_signal_connect_swapped(self->forget, "clicked", G_CALLBACK(forget_input), replay);
  g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_actor), self);
  app_watch(self->button, self->shows, "notify::selected", G_CALLBACK(choose), self);
  app_watch(self->button, self->response, "notify::selected", G_CALLBACK(choose), self);
  g_signal_connect_data(self->form, "map", G_CALLBACK(refresh), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  app_watch(self->button, replay, "changed", G_CALLBACK(follow_replay), self);
  return self->button;
}
