#include "app/timeline/app-timeline.h"

#include "app/timeline/app-timeline-paint.h"
#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"

#include <math.h>

typedef struct {
  AppEditor *editor;
  GtkWidget *area;
  GtkAdjustment *scroll; /* the scrollbar's */
  guint anchor;          /* the position that a range runs from */
  gboolean dragging, scrubbing;
} Timeline;

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const Timeline *self = data;
  RenderView view = app_view_of(self->area, width, height);

  app_timeline_paint(cr, &view, self->editor, gtk_adjustment_get_value(self->scroll));
}

/* Keeps the neighbours in sight too; a frame that was out of sight goes to the middle. */
static void scroll_to_current(Timeline *self) {
  double page = MAX(gtk_widget_get_width(self->area) - TIMELINE_GUTTER, 0);
  double middle = (app_editor_listed_position(self->editor) + 0.5) * TIMELINE_COLUMN;
  double value = gtk_adjustment_get_value(self->scroll);
  double slack = MAX(page / 2 - (self->dragging ? 0.5 : 1.5) * TIMELINE_COLUMN, 0);

  if (fabs(middle - page / 2 - value) > page / 2 + TIMELINE_COLUMN)
    slack = 0;
  gtk_adjustment_configure(
      self->scroll, round(CLAMP(value, middle - page / 2 - slack, middle - page / 2 + slack)), 0,
      (double)self->editor->listed->len * TIMELINE_COLUMN, TIMELINE_COLUMN, page, page);
}

static void follow_editor(Timeline *self, AppChanges changes) {
  if (changes & (APP_CHANGED_LIST | APP_CHANGED_FRAME))
    scroll_to_current(self);
  if (changes & (APP_CHANGED_BOXES | APP_CHANGED_LIST | APP_CHANGED_MARKS))
    gtk_widget_queue_draw(self->area);
}

static double column_at(const Timeline *self, double x) {
  return floor((x - TIMELINE_GUTTER + gtk_adjustment_get_value(self->scroll)) / TIMELINE_COLUMN);
}

static guint position_at(const Timeline *self, double x) {
  return (guint)CLAMP(column_at(self, x), 0, self->editor->listed->len - 1);
}

static void toggle_mark(AppEditor *editor, guint position) {
  guint toggled = g_array_index(editor->listed, guint, position);
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(guint));
  gboolean adding = !app_editor_is_marked(editor, toggled);

  for (guint i = 0, kept = 0; i < editor->listed->len; i++) {
    guint frame = g_array_index(editor->listed, guint, i);
    gboolean was =
        kept < editor->marked->len && g_array_index(editor->marked, guint, kept) == frame;

    kept += was;
    if (frame == toggled ? adding : was)
      g_array_append_val(marks, frame);
  }
  if (marks->len > 0)
    app_editor_mark_frames(editor, marks,
                           adding                     ? toggled
                           : toggled != editor->frame ? editor->frame
                                                      : g_array_index(marks, guint, 0));
}

static void begin_drag(GtkGestureDrag *gesture, double x, double y, Timeline *self) {
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));

  gtk_widget_activate_action(self->area, "win.focus-work", NULL);
  if (x < TIMELINE_GUTTER || column_at(self, x) >= self->editor->listed->len)
    return;

  guint position = position_at(self, x);

  self->dragging = !(modifiers & GDK_CONTROL_MASK);
  self->scrubbing = y >= TIMELINE_NAMES_TOP && y < TIMELINE_ROWS_TOP;
  self->anchor = modifiers & GDK_SHIFT_MASK ? app_editor_mark_anchor(self->editor) : position;
  if (self->dragging)
    app_editor_mark_range(self->editor, self->anchor, position);
  else
    toggle_mark(self->editor, position);
}

static void update_drag(GtkGestureDrag *gesture, double dx, double dy, Timeline *self) {
  double x = 0;

  gtk_gesture_drag_get_start_point(gesture, &x, NULL);

  guint position = position_at(self, x + dx);

  if (self->dragging && (int)position != app_editor_listed_position(self->editor))
    app_editor_mark_range(self->editor, self->scrubbing ? position : self->anchor, position);
}

static void end_drag(Timeline *self) {
  self->dragging = FALSE;
}

static gboolean scroll(GtkEventControllerScroll *wheel, double dx, double dy, Timeline *self) {
  double stride =
      gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL ? TIMELINE_COLUMN : 1;

  gtk_adjustment_set_value(self->scroll,
                           gtk_adjustment_get_value(self->scroll) + (dx + dy) * stride);
  return TRUE;
}

static gboolean name_column(Timeline *self, int x, int y, gboolean by_keyboard,
                            GtkTooltip *tooltip) {
  const AppEditor *editor = self->editor;

  if (x < TIMELINE_GUTTER || column_at(self, x) >= editor->listed->len)
    return FALSE;

  guint index = g_array_index(editor->listed, guint, position_at(self, x));
  g_autofree char *text =
      g_strjoin("\n", doc_frame(app_editor_doc(editor), index)->desc.name,
                _("Drag, or click with Shift or Ctrl, to select several"), NULL);

  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

GtkWidget *app_timeline_new(AppEditor *editor) {
  Timeline *self = g_new0(Timeline, 1);
  GtkWidget *bar = gtk_scrollbar_new(GTK_ORIENTATION_HORIZONTAL, NULL);
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  self->editor = editor;
  self->scroll = gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(bar));
  self->area =
      g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "hexpand",
                   TRUE, "content-height", TIMELINE_HEIGHT, "has-tooltip", TRUE, NULL);

  GtkWidget *root = app_column(0, "timeline", self->area, bar, NULL);

  gtk_widget_set_margin_start(bar, TIMELINE_GUTTER);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Frames"), -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
  g_signal_connect(drag, "drag-begin", G_CALLBACK(begin_drag), self);
  g_signal_connect(drag, "drag-update", G_CALLBACK(update_drag), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(end_drag), self);
  g_signal_connect(wheel, "scroll", G_CALLBACK(scroll), self);
  g_signal_connect_swapped(self->area, "query-tooltip", G_CALLBACK(name_column), self);
  g_signal_connect_swapped(self->area, "resize", G_CALLBACK(scroll_to_current), self);
  gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(self->area, wheel);
  app_redraw_with_style(self->area);
  app_own(root, self, NULL);
  app_watch(self->area, self->scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw),
            self->area);
  app_watch(root, editor, "changed", G_CALLBACK(follow_editor), self);
  return root;
}
