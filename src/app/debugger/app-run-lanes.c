/* app-run-lanes.c: the whole run at a glance, with a lane for each two actors who meet. Dragging
 * along it scrubs. */
#include "app/debugger/app-debugger.h"

#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"
#include "render/render-shape.h"

#include <math.h>

/* Screen units. */
enum {
  GUTTER = 132,
  RIGHT_MARGIN = 14,
  RULER = 24,
  LANE = 20,
  LEAST_BAR = 4,
  LEAST_LABEL_GAP = 56,
  MOST_LANES = 16
};

typedef struct {
  AppReplay *replay;
  GtkWidget *area;
  cairo_surface_t *picture; /* all but the playhead; NULL when out of date */
  RenderView view;          /* that it was painted for */
} Lanes;

static void forget_picture(Lanes *self) {
  g_clear_pointer(&self->picture, cairo_surface_destroy);
}

static void lanes_free(gpointer data) {
  forget_picture(data);
  g_free(data);
}

static double tick_width(const Lanes *self) {
  const StageSource *source = &self->replay->run->source;

  return MAX(gtk_widget_get_width(self->area) - GUTTER - RIGHT_MARGIN, 1) /
         (double)(source->last - source->first + 1);
}

/* Of the tick's left edge. */
static double x_of(const Lanes *self, gint64 tick) {
  return GUTTER + (double)(tick - self->replay->run->source.first) * tick_width(self);
}

static void paint_text(const Lanes *self, cairo_t *cr, const char *text, HitloomRect box) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(self->area, text);
  int height = 0;

  pango_layout_set_width(layout, (int)box.w * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_get_pixel_size(layout, NULL, &height);
  render_set_color(cr, render_ink(&self->view), 0.75);
  cairo_move_to(cr, box.x, box.y + floor((box.h - height) / 2));
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

static void paint_ruler(const Lanes *self, cairo_t *cr) {
  const StageSource *source = &self->replay->run->source;
  gint64 stride = 1;

  /* 1, 2, 5, 10… */
  for (int i = 0; (double)stride * tick_width(self) < LEAST_LABEL_GAP; i++)
    stride = i % 3 == 1 ? stride * 5 / 2 : stride * 2;
  for (gint64 tick = source->first + (stride - source->first % stride) % stride;
       tick <= source->last; tick += stride) {
    double x = floor(x_of(self, tick) + tick_width(self) / 2);

    render_set_color(cr, render_ink(&self->view), 0.12);
    cairo_rectangle(cr, x, 4, 1, self->view.height);
    cairo_fill(cr);
    if (x + LEAST_LABEL_GAP / 2.0 < self->view.width)
      paint_text(self, cr, base_number((double)tick).text,
                 (HitloomRect){x + 4, 0, LEAST_LABEL_GAP, RULER});
  }
}

static void paint_mark(const Lanes *self, cairo_t *cr, const AppEvent *event, double top) {
  gboolean lasts = event->kind != APP_EVENT_TUNNEL && event->kind != APP_EVENT_DISPUTE;
  double left = floor(x_of(self, event->tick));
  double width = MAX(floor(x_of(self, event->contact.end)) - left, LEAST_BAR);
  double middle = x_of(self, event->tick) + tick_width(self) / 2;
  const char *kind = event->kind == APP_EVENT_CAME   ? "hurt"
                     : event->kind == APP_EVENT_WENT ? "push"
                     : lasts                         ? "hit"
                                                     : "sensor";

  render_set_color(cr, render_kind_color(&self->view, kind), 1);
  if (event->kind == APP_EVENT_WENT) {
    cairo_rectangle(cr, left + 0.5, top + 2.5, width - 1, LANE - 5);
    cairo_stroke(cr);
  } else if (lasts) {
    cairo_rectangle(cr, left, top + 5, width, LANE - 10);
    cairo_fill(cr);
  } else {
    cairo_move_to(cr, middle - 5, top + 1);
    cairo_line_to(cr, middle + 5, top + 1);
    cairo_line_to(cr, middle, top + 10);
    cairo_fill(cr);
  }
}

typedef struct {
  const StageContact *pair;              /* the first that was seen in it */
  double painted[APP_EVENT_DISPUTE + 1]; /* how far right each kind has reached */
} Lane;

static gboolean is_of_pair(const StageContact *pair, const StageContact *contact) {
  return (g_str_equal(pair->a, contact->a) && g_str_equal(pair->b, contact->b)) ||
         (g_str_equal(pair->a, contact->b) && g_str_equal(pair->b, contact->a));
}

/* The last lane that fits takes all the rest. */
static void paint_lanes(const Lanes *self, cairo_t *cr) {
  const GArray *events = self->replay->events;
  int room = CLAMP((self->view.height - RULER) / LANE, 1, MOST_LANES);
  Lane lanes[MOST_LANES] = {0};
  gboolean crowded = FALSE;

  cairo_set_line_width(cr, 1);
  for (guint i = 0; i < events->len; i++) {
    const AppEvent *event = &g_array_index(events, AppEvent, i);
    double reach = floor(x_of(self, event->contact.end));
    int lane = 0;

    while (lane < room - 1 && lanes[lane].pair != NULL &&
           !is_of_pair(lanes[lane].pair, &event->contact))
      lane++;
    if (lanes[lane].pair == NULL)
      lanes[lane].pair = &event->contact;
    crowded |= !is_of_pair(lanes[lane].pair, &event->contact);
    if (event->kind != APP_EVENT_END && reach > lanes[lane].painted[event->kind]) {
      paint_mark(self, cr, event, RULER + lane * LANE);
      lanes[lane].painted[event->kind] = reach;
    }
  }
  for (int lane = 0; lane < room && lanes[lane].pair != NULL; lane++) {
    g_autofree char *name = g_strconcat(lanes[lane].pair->a, " + ", lanes[lane].pair->b, NULL);

    paint_text(self, cr, crowded && lane == room - 1 ? _("All others") : name,
               (HitloomRect){8, RULER + lane * LANE, GUTTER - 14, LANE});
  }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  Lanes *self = data;
  RenderView view = app_view_of(self->area, width, height);

  if (self->replay->run == NULL)
    return;
  if (view.width != self->view.width || view.height != self->view.height ||
      view.dark != self->view.dark || view.density != self->view.density)
    forget_picture(self);
  self->view = view;
  if (self->picture == NULL) {
    self->picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * view.density,
                                               height * view.density);
    cairo_surface_set_device_scale(self->picture, view.density, view.density);

    g_autoptr(cairo_t) kept = cairo_create(self->picture);

    paint_ruler(self, kept);
    paint_lanes(self, kept);
  }
  cairo_set_source_surface(cr, self->picture, 0, 0);
  cairo_paint(cr);
  render_set_color(cr, render_ink(&view), 1);
  cairo_rectangle(cr, floor(x_of(self, self->replay->tick) + tick_width(self) / 2) - 0.5, 0, 2,
                  height);
  cairo_fill(cr);
}

static void follow_replay(Lanes *self, AppReplayChanges changes) {
  if (changes & APP_REPLAY_RUN)
    forget_picture(self);
  gtk_widget_queue_draw(self->area);
}

static void scrub(Lanes *self, double x) {
  gtk_widget_activate_action(self->area, "win.focus-stage", NULL);
  if (self->replay->run != NULL)
    app_replay_seek(self->replay, self->replay->run->source.first +
                                      (gint64)floor((x - GUTTER) / tick_width(self)));
}

static void drag(Lanes *self, double dx, double dy, GtkGestureDrag *gesture) {
  double x = 0;

  gtk_gesture_drag_get_start_point(gesture, &x, NULL);
  scrub(self, x + dx);
}

GtkWidget *app_run_lanes_new(AppReplay *replay) {
  Lanes *self = g_new0(Lanes, 1);
  GtkGesture *gesture = gtk_gesture_drag_new();

  self->replay = replay;
  self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                            "hexpand", TRUE, NULL);
  app_own(self->area, self, lanes_free);
  app_named(
      app_styled(self->area, "caption"), _("Ticks"),
      _("Drag to scrub. A bar is a contact; blue if your edits made it, hollow if they ended it."));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
  g_signal_connect_swapped(gesture, "drag-begin", G_CALLBACK(scrub), self);
  g_signal_connect_swapped(gesture, "drag-update", G_CALLBACK(drag), self);
  gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(gesture));
  app_redraw_with_style(self->area);
  app_watch(self->area, replay, "changed", G_CALLBACK(follow_replay), self);
  return self->area;
}
