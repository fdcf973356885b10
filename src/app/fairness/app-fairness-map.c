/* app-fairness-map.c: the map of offsets, with B's place on it. */
#include "app/fairness/app-fairness.h"

#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"
#include "base/base-work.h"
#include "render/render-fairness.h"

#include <math.h>

enum {
  LEAST_HEIGHT = 96,
  CROSS_ARM = 7,
  PATIENCE_MS = 250 /* a stale map that is quicker than this is still shown, as during a drag */
};

/* All that a map depends on. Its actors are its own, since the stage's change at any time. */
typedef struct {
  StageActor actors[APP_SIDES];
  HitloomRules rules; /* its pairs belong to the actors' documents, or to `edited` */
  Doc *edited;
} Subject;

typedef struct {
  AppBout *bout;
  GtkWidget *area;
  AppMeasuredFunc measured;
  gpointer state;
  Subject *subject;    /* of the latest measuring */
  BaseWork *measuring; /* holds the area; it alone touches `fresh` */
  gint64 started;      /* monotonic time */
  AnalysisFairness *fresh, *fairness;
} Map;

static void subject_free(Subject *subject) {
  for (int side = 0; side < APP_SIDES; side++)
    stage_actor_clear(&subject->actors[side]);
  doc_unref(subject->edited);
  g_free(subject);
}

static void map_free(gpointer data) {
  Map *self = data;

  g_clear_pointer(&self->subject, subject_free);
  g_clear_pointer(&self->fairness, analysis_fairness_free);
  g_free(self);
}

/* Moving a sprite changes nothing. */
static gboolean is_current(const Subject *subject, const AppBout *bout) {
  gboolean same = subject != NULL && subject->edited == app_editor_doc(bout->editor);

  for (int side = 0; side < APP_SIDES && same; side++) {
    const StageActor *was = &subject->actors[side];
    const StageActor *is = &bout->sides[side].actor;

    same = was->doc == is->doc && was->frame == is->frame &&
           was->sprite.pose.flip == is->sprite.pose.flip &&
           was->sprite.pose.scale == is->sprite.pose.scale &&
           was->sprite.pose.angle == is->sprite.pose.angle;
  }
  return same;
}

static gboolean measure(gpointer data, GError **error) {
  Map *self = data;
  const StageActor *actors = self->subject->actors;

  self->fresh = analysis_fairness(&actors[APP_SIDE_A].sprite, &actors[APP_SIDE_B].sprite,
                                  &self->subject->rules, ANALYSIS_MAP, error);
  return self->fresh != NULL;
}

static void follow_bout(Map *self);

static void take_result(gpointer data, const GError *error) {
  Map *self = data;
  g_autoptr(GtkWidget) area = self->area;

  self->measuring = NULL;
  if (g_error_matches(error, BASE_ERROR, BASE_ERROR_CANCELLED) ||
      gtk_widget_get_root(area) == NULL) {
    g_clear_pointer(&self->fresh, analysis_fairness_free);
    g_clear_pointer(&self->subject, subject_free);
  } else {
    g_clear_pointer(&self->fairness, analysis_fairness_free);
    self->fairness = g_steal_pointer(&self->fresh);
    self->measured(self->state, self->fairness, error != NULL ? error->message : NULL);
  }
  follow_bout(self);
}

static void stop_measuring(Map *self) {
  if (self->measuring != NULL)
    base_work_cancel(self->measuring);
}

/* One measuring runs at a time; when it ends, the next starts from whatever is on the stage then.
 */
static void follow_bout(Map *self) {
  gtk_widget_queue_draw(self->area);
  if (!gtk_widget_get_mapped(self->area) || is_current(self->subject, self->bout))
    return;
  if (g_get_monotonic_time() - self->started > PATIENCE_MS * G_TIME_SPAN_MILLISECOND)
    stop_measuring(self);
  if (self->measuring != NULL)
    return;

  Subject *subject = g_new0(Subject, 1);

  subject->rules = self->bout->rules;
  subject->edited = doc_ref(app_editor_doc(self->bout->editor));
  for (int side = 0; side < APP_SIDES; side++) {
    const StageActor *shown = &self->bout->sides[side].actor;

    subject->actors[side].sprite.pose = shown->sprite.pose;
    stage_actor_show(&subject->actors[side], shown->doc, shown->frame, NULL);
  }
  g_clear_pointer(&self->subject, subject_free);
  self->subject = subject;
  self->started = g_get_monotonic_time();
  g_object_ref(self->area);
  self->measuring = base_work_start(measure, self, take_result);
}

static RenderView fitted_view(const Map *self) {
  RenderView view =
      app_view_of(self->area, gtk_widget_get_width(self->area), gtk_widget_get_height(self->area));

  if (self->fairness != NULL)
    render_fairness_fit(&view, self->fairness);
  return view;
}

/* A cross where B is; at the rim, when B is off the map. */
static void paint_cross(cairo_t *cr, const RenderView *view, const AppBout *bout) {
  const HitloomPose *a = &bout->sides[APP_SIDE_A].actor.sprite.pose;
  const HitloomPose *b = &bout->sides[APP_SIDE_B].actor.sprite.pose;
  HitloomVec2 at = render_to_screen(view, (HitloomVec2){b->x - a->x + 0.5, b->y - a->y + 0.5});
  double x = floor(CLAMP(at.x, 0, view->width - 1));
  double y = floor(CLAMP(at.y, 0, view->height - 1));

  for (int halo = 1; halo >= 0; halo--) {
    render_set_color(cr, halo ? render_backdrop(view) : render_ink(view), 1);
    cairo_rectangle(cr, x - CROSS_ARM - halo, y - halo, 2 * (CROSS_ARM + halo) + 1, 2 * halo + 1);
    cairo_rectangle(cr, x - halo, y - CROSS_ARM - halo, 2 * halo + 1, 2 * (CROSS_ARM + halo) + 1);
    cairo_fill(cr);
  }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const Map *self = data;
  RenderView view = fitted_view(self);

  if (self->fairness == NULL)
    return;
  render_fairness(cr, &view, self->fairness);
  paint_cross(cr, &view, self->bout);
}

static void point_at(Map *self, double x, double y) {
  RenderView view = fitted_view(self);
  HitloomVec2 at =
      render_to_world(&view, (HitloomVec2){CLAMP(x, 0, view.width), CLAMP(y, 0, view.height)});

  if (self->fairness != NULL)
    app_fairness_place(self->bout, (AnalysisOffset){(int)floor(at.x), (int)floor(at.y)});
}

static void drag(Map *self, double dx, double dy, GtkGestureDrag *gesture) {
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point(gesture, &x, &y);
  point_at(self, x + dx, y + dy);
}

GtkWidget *app_fairness_map_new(AppBout *bout, AppMeasuredFunc measured, gpointer state) {
  Map *self = g_new(Map, 1);
  GtkGesture *gesture = gtk_gesture_drag_new();
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                 "vexpand", TRUE, "content-height", LEAST_HEIGHT, NULL);

  *self = (Map){bout, area, measured, state};
  app_own(area, self, map_free);
  app_named(area, _("Fairness Map"),
            _("Each point is a place for B, and the ring the worst. Click to put B there."));
  gtk_widget_set_cursor_from_name(area, "crosshair");
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, self, NULL);
  g_signal_connect_swapped(gesture, "drag-begin", G_CALLBACK(point_at), self);
  g_signal_connect_swapped(gesture, "drag-update", G_CALLBACK(drag), self);
  g_signal_connect_swapped(gesture, "drag-end", G_CALLBACK(app_bout_reveal), bout);
  g_signal_connect_data(area, "map", G_CALLBACK(follow_bout), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped(area, "unmap", G_CALLBACK(stop_measuring), self);
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(gesture));
  app_redraw_with_style(area);
  app_watch(area, bout, "changed", G_CALLBACK(follow_bout), self);
  return area;
}
