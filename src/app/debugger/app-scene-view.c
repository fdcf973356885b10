/* app-scene-view.c: the replay's picture, where actors are dragged and driven and tiles painted. */
#include "app/debugger/app-debugger.h"

#include "app/replay/app-camera.h"
#include "app/replay/app-scene-commands.h"
#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"
#include "render/render-scene.h"
#include "render/render-stage.h"
#include "stage/stage-words.h"

#include <math.h>

typedef struct {
  AppReplay *replay;
  GtkWidget *viewport, *outcome, *cause;
  gboolean dragging, changed; /* `changed`: the drag has made its undo step */
  HitloomVec2 last;           /* where it has been carried to */
  guint32 paint;              /* the cell that this stroke leaves */
  HitloomRect framed;         /* what the view is fitted to */
  gint64 tick;                /* for which it was */
} View;

static void paint(gpointer state, cairo_t *cr, const RenderView *view) {
  const AppReplay *replay = ((View *)state)->replay;

  if (replay->moment == NULL) {
    render_stage_backdrop(cr, view);
    return;
  }
  render_scene(
      cr, view,
      &(RenderScene){replay->run,
                     replay->moment,
                     replay->playing ? NULL : replay->before,
                     {app_replay_figure(replay, APP_SIDE_A), app_replay_figure(replay, APP_SIDE_B)},
                     replay->verdict,
                     replay->painting});
}

static HitloomRect subject(gpointer state) {
  const View *self = state;

  return self->framed.w > 0 ? self->framed : (HitloomRect){0, 0, 1, 1};
}

static gboolean press(gpointer state, const AppPointer *pointer) {
  View *self = state;
  AppReplay *replay = self->replay;
  const StageFigure *figure = app_camera_pick(replay, pointer->at);
  gboolean editable = replay->reel != NULL && replay->reel->scene != NULL;

  self->last = pointer->at;
  self->dragging = self->changed = FALSE;
  if (editable && replay->painting) {
    self->paint = app_scene_cell_at(replay, pointer->at) == replay->brush ? 0 : replay->brush;
    self->changed = app_scene_paint(replay, pointer->at, pointer->at, self->paint, FALSE);
    self->dragging = TRUE;
  } else if (figure != NULL) {
    gboolean second = (pointer->modifiers & GDK_SHIFT_MASK) != 0;

    app_replay_focus(replay, second ? APP_SIDE_B : APP_SIDE_A, figure->name);
    self->dragging = editable && !second;
  } else if (editable && app_scene_cell_at(replay, pointer->at) != 0) {
    app_replay_focus(replay, APP_SIDE_B, STAGE_TILES);
  }
  return self->dragging;
}

static void move(gpointer state, const AppPointer *pointer) {
  View *self = state;
  AppReplay *replay = self->replay;

  if (pointer == NULL || replay->reel == NULL)
    return;

  double step = pointer->modifiers & GDK_CONTROL_MASK ? 0.25 : 1;
  HitloomVec2 by = {round((pointer->at.x - self->last.x) / step) * step,
                    round((pointer->at.y - self->last.y) / step) * step};

  if (!self->dragging) {
    app_viewport_set_cursor(self->viewport, replay->painting                               ? "cell"
                                            : app_camera_pick(replay, pointer->at) != NULL ? "move"
                                                                                           : NULL);
  } else if (replay->painting) {
    self->changed |= app_scene_paint(replay, self->last, pointer->at, self->paint, self->changed);
    self->last = pointer->at;
  } else if (by.x != 0 || by.y != 0) {
    app_scene_move_actor(replay, by, self->changed);
    self->last = (HitloomVec2){self->last.x + by.x, self->last.y + by.y};
    self->changed = TRUE;
  }
}

/* A cancelled drag is undone. */
static void release(gpointer state, const AppPointer *pointer) {
  View *self = state;

  if (self->dragging && self->changed && pointer == NULL)
    app_replay_undo(self->replay);
  self->dragging = FALSE;
}

static StageKeys key_of(guint keyval) {
  switch (gdk_keyval_to_lower(keyval)) {
  case GDK_KEY_w:
    return STAGE_KEY_UP;
  case GDK_KEY_a:
    return STAGE_KEY_LEFT;
  case GDK_KEY_s:
    return STAGE_KEY_DOWN;
  case GDK_KEY_d:
    return STAGE_KEY_RIGHT;
  default:
    return 0;
  }
}

static gboolean key(gpointer state, guint keyval, GdkModifierType modifiers) {
  View *self = state;
  AppReplay *replay = self->replay;
  HitloomVec2 step = app_arrow_step(keyval, modifiers);

  if (keyval == GDK_KEY_Escape && self->dragging)
    release(self, NULL);
  else if (keyval == GDK_KEY_Escape && replay->painting)
    gtk_widget_activate_action(self->viewport, "win.paint-tiles", NULL);
  else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace)
    app_scene_remove_actor(replay);
  else if (key_of(keyval) != 0 && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    app_replay_drive(replay, replay->held | key_of(keyval));
  else if (step.x != 0 || step.y != 0)
    app_scene_move_actor(replay, step, replay->editor->extend_next);
  else
    return FALSE;
  return TRUE;
}

static void release_key(AppReplay *replay, guint keyval) {
  app_replay_drive(replay, replay->held & ~key_of(keyval));
}

static void release_keys(AppReplay *replay) {
  app_replay_drive(replay, 0);
}

/* Unless the user has moved the view. */
static void move_camera(View *self) {
  const AppReplay *replay = self->replay;
  HitloomRect was = self->framed;
  gboolean jumped = !replay->playing && ABS(replay->tick - self->tick) > 1;

  self->tick = replay->tick;
  self->framed = app_camera_follow(replay, jumped ? (HitloomRect){0} : was);
  if (was.w == 0)
    app_viewport_fit(self->viewport);
  else
    app_viewport_refit(self->viewport);
}

static void follow_replay(View *self, AppReplayChanges changes) {
  const AppReplay *replay = self->replay;
  const StageExplanation *why = replay->explanation;
  const char *cause = replay->problem != NULL      ? replay->problem
                      : replay->run == NULL        ? _("Judging…")
                      : why != NULL                ? why->cause
                      : replay->run->scene != NULL ? _("Drop a sprite here to add an actor")
                                                   : _("Choose two actors.");
  const char *outcome = why != NULL ? stage_words_outcome(why->hit) : "?";
  g_autofree char *spoken = g_strjoin(", ", outcome, cause, NULL);

  gtk_label_set_text(GTK_LABEL(self->outcome), outcome);
  app_set_class(self->outcome, "hit", why != NULL && why->hit);
  g_object_set(self->cause, "label", cause, "tooltip-text", cause, NULL);
  if (!replay->playing)
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->viewport),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
  if (changes & APP_REPLAY_REEL) {
    self->dragging = FALSE;
    self->framed = (HitloomRect){0};
  }
  if (replay->moment != NULL && !self->dragging)
    move_camera(self);
  gtk_widget_queue_draw(self->viewport);
}

static GtkWidget *new_verdict(View *self) {
  GtkWidget *save = app_action_button(GTK_TYPE_BUTTON, "win.save-test", NULL, _("Save as Test…"));

  self->outcome = app_label("", "outcome");
  self->cause = app_wide(app_wrapping_label("", "heading scene-cause"));
  g_object_set(self->outcome, "xalign", 0.5, "width-chars", 5, NULL);
  g_object_set(self->cause, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  /* The columns hide the baselines, by which GTK 4.8 would measure the row two ways. */
  return app_row(10, "verdict", app_centred(self->outcome), self->cause, app_centred(save), NULL);
}

GtkWidget *app_scene_view_new(AppReplay *replay) {
  static const AppViewportClient client = {paint, subject, press, move, release, key, NULL, 24};
  View *self = g_new0(View, 1);
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *focus = gtk_event_controller_focus_new();

  self->replay = replay;
  self->viewport = app_viewport_new(_("Stage"), &client, self);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(release_key), replay);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(release_keys), replay);
  gtk_widget_add_controller(self->viewport, keys);
  gtk_widget_add_controller(self->viewport, focus);

  GtkWidget *root = app_column(0, NULL, app_scene_bar_new(replay, self->viewport),
                               g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", self->viewport, NULL),
                               new_verdict(self), NULL);

  app_own(root, self, NULL);
  app_watch(root, replay, "changed", G_CALLBACK(follow_replay), self);
  return root;
}

GtkWidget *app_scene_view_viewport(GtkWidget *view) {
  return ((View *)app_state(view))->viewport;
}
