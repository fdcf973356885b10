#include "app/stage/app-stage.h"

#include "app/stage/app-side-button.h"
#include "app/stage/app-verdict.h"
#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"
#include "doc/doc-shape.h"
#include "render/render-stage.h"
#include "stage/stage-words.h"

#include <math.h>

typedef struct {
  AppBout *bout;
  GtkWidget *viewport, *position;
  gboolean dragging;
  HitloomVec2 grabbed_at;
  HitloomPose grabbed_pose;
} Stage;

static const StageActor *actor(const Stage *self, int side) {
  return &self->bout->sides[side].actor;
}

static void paint(gpointer state, cairo_t *cr, const RenderView *view) {
  const Stage *self = state;

  render_stage(cr, view, actor(self, APP_SIDE_A), actor(self, APP_SIDE_B), self->bout->verdict,
               actor(self, self->bout->driven));
}

static HitloomRect subject(gpointer state) {
  HitloomRect both = doc_rect_union(stage_actor_extent(actor(state, APP_SIDE_A)),
                                    stage_actor_extent(actor(state, APP_SIDE_B)));

  /* Small sprites need room to be moved apart. */
  return doc_rect_inflate(both, MAX((48 - MAX(both.w, both.h)) / 2, 0));
}

static gboolean press(gpointer state, const AppPointer *pointer) {
  Stage *self = state;
  int side = app_bout_pick(self->bout, pointer->at);

  self->dragging = side >= 0;
  if (self->dragging) {
    self->grabbed_at = pointer->at;
    self->grabbed_pose = actor(self, side)->sprite.pose;
    app_bout_set_pose(self->bout, side, &self->grabbed_pose);
  }
  return self->dragging;
}

static void move(gpointer state, const AppPointer *pointer) {
  Stage *self = state;

  if (pointer == NULL)
    return;
  if (!self->dragging) {
    app_viewport_set_cursor(self->viewport,
                            app_bout_pick(self->bout, pointer->at) >= 0 ? "move" : NULL);
    return;
  }

  double step = pointer->modifiers & GDK_CONTROL_MASK ? 0.25 : 1;
  HitloomPose pose = self->grabbed_pose;

  pose.x += round((pointer->at.x - self->grabbed_at.x) / step) * step;
  pose.y += round((pointer->at.y - self->grabbed_at.y) / step) * step;
  app_bout_set_pose(self->bout, self->bout->driven, &pose);
}

/* A cancelled drag puts the sprite back. */
static void release(gpointer state, const AppPointer *pointer) {
  Stage *self = state;

  if (self->dragging && pointer == NULL)
    app_bout_set_pose(self->bout, self->bout->driven, &self->grabbed_pose);
  self->dragging = FALSE;
}

static guint wasd_to_arrow(guint keyval) {
  switch (gdk_keyval_to_lower(keyval)) {
  case GDK_KEY_w:
    return GDK_KEY_Up;
  case GDK_KEY_a:
    return GDK_KEY_Left;
  case GDK_KEY_s:
    return GDK_KEY_Down;
  case GDK_KEY_d:
    return GDK_KEY_Right;
  default:
    return keyval;
  }
}

static gboolean key(gpointer state, guint keyval, GdkModifierType modifiers) {
  Stage *self = state;
  HitloomVec2 step = app_arrow_step(wasd_to_arrow(keyval), modifiers);
  HitloomPose pose = actor(self, self->bout->driven)->sprite.pose;

  if (keyval == GDK_KEY_Escape && self->dragging) {
    release(self, NULL);
    return TRUE;
  }
  if (step.x == 0 && step.y == 0)
    return FALSE;
  pose.x += step.x;
  pose.y += step.y;
  app_bout_set_pose(self->bout, self->bout->driven, &pose);
  return TRUE;
}

/* For a screen reader, which is on the stage while the keys move a sprite. */
static void describe(Stage *self) {
  const StageVerdict *verdict = self->bout->verdict;
  g_autofree char *reason = verdict != NULL ? stage_words_reason(verdict) : NULL;
  g_autofree char *words = verdict != NULL
                               ? g_strjoin(", ", stage_words_outcome(verdict->hit), reason, NULL)
                               : g_strdup(self->bout->problem);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self->viewport),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
}

static void follow_bout(Stage *self, gboolean recast) {
  HitloomPose pose = actor(self, self->bout->driven)->sprite.pose;
  g_autofree char *position =
      g_strdup_printf(_("%s at %s, %s"), self->bout->driven == APP_SIDE_A ? "A" : "B",
                      base_number(pose.x).text, base_number(pose.y).text);

  gtk_label_set_text(GTK_LABEL(self->position), position);
  describe(self);
  if (recast) {
    self->dragging = FALSE;
    app_viewport_fit(self->viewport);
  }
  gtk_widget_queue_draw(self->viewport);
}

static GtkWidget *new_bar(Stage *self) {
  GtkWidget *fit = g_object_new(GTK_TYPE_BUTTON, "icon-name", "hitloom-zoom-fit-symbolic",
                                "focus-on-click", FALSE, NULL);
  GtkWidget *reset =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", "go-home-symbolic", "focus-on-click", FALSE, NULL);

  self->position = app_wide(app_ellipsized_label("", "dim-label numeric stage-position"));
  g_object_set(self->position, "max-width-chars", 1, "xalign", 1.0, NULL);
  g_signal_connect_swapped(fit, "clicked", G_CALLBACK(app_viewport_fit), self->viewport);
  g_signal_connect_swapped(reset, "clicked", G_CALLBACK(app_bout_face_off), self->bout);
  return app_row(
      2, "pane-bar flat-buttons", app_side_button_new(self->bout, APP_SIDE_A),
      app_side_button_new(self->bout, APP_SIDE_B), self->position,
      app_action_button(GTK_TYPE_BUTTON, "win.flip-x", "hitloom-flip-x-symbolic", NULL),
      app_action_button(GTK_TYPE_BUTTON, "win.new-scene", "media-playback-start-symbolic", NULL),
      app_named(reset, _("Face Off"), _("Put the sprites back, face to face")),
      app_named(fit, _("Show Both Sprites"), NULL), NULL);
}

GtkWidget *app_stage_new(AppBout *bout) {
  static const AppViewportClient client = {paint, subject, press, move, release, key, NULL, 30};
  Stage *self = g_new0(Stage, 1);

  self->bout = bout;
  self->viewport = app_viewport_new(_("Stage"), &client, self);

  GtkWidget *root = app_column(0, NULL, new_bar(self),
                               g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", self->viewport, NULL),
                               app_verdict_new(bout), NULL);

  app_own(root, self, NULL);
  app_watch(root, bout, "changed", G_CALLBACK(follow_bout), self);
  return root;
}

GtkWidget *app_stage_viewport(GtkWidget *stage) {
  return ((Stage *)app_state(stage))->viewport;
}
