#include "app/timeline/app-timeline.h"

#include "app/timeline/app-step-actions.h"
#include "app/timeline/app-timeline-paint.h"
#include "app/timeline/app-timeline-words.h"
#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"

#include <math.h>

typedef struct {
  AppEditor *editor;
  AppChart *chart;
  GtkWidget *area, *row_bar, *menu, *strut;
  GtkAdjustment *scroll, *row_scroll; /* the scrollbars' */
  guint anchor;                       /* the position that a range runs from */
  double pointer_y;
  int selected_row; /* or -1 */
  gboolean dragging, scrubbing;
} Timeline;

static void timeline_free(gpointer data) {
  app_chart_free(((Timeline *)data)->chart);
  g_free(data);
}

static int rows_top(const Timeline *self) {
  return app_timeline_layout(self->editor, self->chart).rows_top;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const Timeline *self = data;
  RenderView view = app_view_of(self->area, width, height);

  app_timeline_paint(cr, &view, self->editor, self->chart,
                     (HitloomVec2){gtk_adjustment_get_value(self->scroll),
                                   gtk_adjustment_get_value(self->row_scroll)});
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
      MAX((double)self->editor->listed->len * TIMELINE_COLUMN, page), TIMELINE_COLUMN, page, page);
}

static gboolean rows_overflow(const Timeline *self) {
  return gtk_adjustment_get_upper(self->row_scroll) >
         gtk_adjustment_get_page_size(self->row_scroll);
}

static void measure_rows(Timeline *self) {
  double page = MAX(gtk_widget_get_height(self->area), TIMELINE_LEAST_HEIGHT) - rows_top(self);
  double all = (double)app_editor_doc(self->editor)->parts->len * TIMELINE_ROW;

  gtk_adjustment_configure(self->row_scroll, gtk_adjustment_get_value(self->row_scroll), 0,
                           MAX(all, page), TIMELINE_ROW, page, page);
  /* Not hidden, since this also runs during layout. */
  gtk_widget_set_opacity(self->row_bar, rows_overflow(self) ? 1 : 0);
}

/* Only when another part is selected, so that rows stay where they were scrolled to. */
static void scroll_to_selected_part(Timeline *self) {
  const DocBox *box = app_editor_sole_selection(self->editor);
  int row = box != NULL ? doc_find_part(app_editor_doc(self->editor), box->desc.part) : -1;

  if (row >= 0 && row != self->selected_row)
    gtk_adjustment_clamp_page(self->row_scroll, (double)row * TIMELINE_ROW,
                              (row + 1.0) * TIMELINE_ROW);
  self->selected_row = row;
}

static void follow_editor(Timeline *self, AppChanges changes) {
  app_chart_follow(self->chart, changes);
  if (changes & (APP_CHANGED_LIST | APP_CHANGED_FRAME))
    scroll_to_current(self);
  if (changes & APP_CHANGED_DOCUMENT) {
    gtk_adjustment_set_value(self->row_scroll, 0);
    /* Only on opening, so that the canvas never moves under an edit. */
    app_set_class(self->strut, "tall",
                  app_editor_doc(self->editor)->parts->len > TIMELINE_FEW_PARTS);
    gtk_widget_queue_resize(self->strut);
  }
  if (changes & (APP_CHANGED_LIST | APP_CHANGED_HISTORY | APP_CHANGED_PREVIEW))
    measure_rows(self);
  if (changes & APP_CHANGED_SELECTION)
    scroll_to_selected_part(self);
  if (changes & ~APP_CHANGED_OPTIONS)
    gtk_widget_queue_draw(self->area);
}

/* The name of the part whose row is there, or NULL. */
static const char *part_at(const Timeline *self, double y) {
  const Doc *doc = app_editor_doc(self->editor);
  double row = floor((y - rows_top(self) + round(gtk_adjustment_get_value(self->row_scroll))) /
                     TIMELINE_ROW);

  return y >= rows_top(self) && row < doc->parts->len ? doc_part(doc, (guint)row)->name : NULL;
}

static void select_part(AppEditor *editor, const char *part) {
  g_autoptr(DocIds) ids =
      doc_frame_match(app_editor_doc(editor), app_editor_frame(editor), part, NULL);

  app_editor_select(editor, ids);
}

static double column_at(const Timeline *self, double x) {
  return floor((x - TIMELINE_GUTTER + gtk_adjustment_get_value(self->scroll)) / TIMELINE_COLUMN);
}

static gboolean is_on_column(const Timeline *self, double x) {
  return x >= TIMELINE_GUTTER && column_at(self, x) < self->editor->listed->len;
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

static void press_column(Timeline *self, guint position, GdkModifierType modifiers) {
  self->dragging = !(modifiers & GDK_CONTROL_MASK);
  self->anchor = modifiers & GDK_SHIFT_MASK ? app_editor_mark_anchor(self->editor) : position;
  if (self->dragging)
    app_editor_mark_range(self->editor, self->anchor, position);
  else
    toggle_mark(self->editor, position);
}

static void begin_drag(GtkGestureDrag *gesture, double x, double y, Timeline *self) {
  gtk_widget_activate_action(self->area, "win.focus-work", NULL);
  app_editor_interrupt(self->editor);

  const char *part = part_at(self, y);

  self->scrubbing = y >= TIMELINE_NAMES_TOP && y < rows_top(self);
  if (is_on_column(self, x))
    press_column(self, position_at(self, x),
                 gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)));
  if (part != NULL)
    select_part(self->editor, part);
}

/* The frame under the pointer is what the menu is about, unless it is one of several marked. */
static void show_menu(Timeline *self, int presses, double x, double y) {
  AppEditor *editor = self->editor;
  guint position = position_at(self, x);

  gtk_widget_activate_action(self->area, "win.focus-work", NULL);
  if (is_on_column(self, x) &&
      !app_editor_is_marked(editor, g_array_index(editor->listed, guint, position)))
    app_editor_mark_range(editor, position, position);
  app_step_menu_show(self->menu, editor, (HitloomVec2){x, y});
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

/* Over rows that do not all fit, the wheel moves them; elsewhere, or with Shift, the columns. */
static gboolean scroll(GtkEventControllerScroll *wheel, double dx, double dy, Timeline *self) {
  gboolean notched = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL;
  gboolean shift = (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(wheel)) &
                    GDK_SHIFT_MASK) != 0;
  double down = !shift && self->pointer_y >= rows_top(self) && rows_overflow(self) ? dy : 0;

  gtk_adjustment_set_value(self->row_scroll, gtk_adjustment_get_value(self->row_scroll) +
                                                 down * (notched ? 2 * TIMELINE_ROW : 1));
  gtk_adjustment_set_value(self->scroll, gtk_adjustment_get_value(self->scroll) +
                                             (dx + dy - down) * (notched ? TIMELINE_COLUMN : 1));
  return TRUE;
}

static void track_pointer(Timeline *self, double x, double y) {
  self->pointer_y = y;
}

static gboolean explain(Timeline *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip) {
  const AppEditor *editor = self->editor;
  const char *part = part_at(self, y);
  g_autofree char *text =
      is_on_column(self, x)
          ? app_timeline_tooltip(editor, self->chart,
                                 g_array_index(editor->listed, guint, position_at(self, x)), part)
          : g_strdup(part);

  gtk_tooltip_set_text(tooltip, text);
  return text != NULL;
}

static void add_controllers(Timeline *self) {
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkGesture *right_click = gtk_gesture_click_new();
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(right_click), GDK_BUTTON_SECONDARY);
  g_signal_connect(drag, "drag-begin", G_CALLBACK(begin_drag), self);
  g_signal_connect(drag, "drag-update", G_CALLBACK(update_drag), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(end_drag), self);
  g_signal_connect_swapped(right_click, "pressed", G_CALLBACK(show_menu), self);
  g_signal_connect_swapped(motion, "enter", G_CALLBACK(track_pointer), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(track_pointer), self);
  g_signal_connect(wheel, "scroll", G_CALLBACK(scroll), self);
  gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(right_click));
  gtk_widget_add_controller(self->area, motion);
  gtk_widget_add_controller(self->area, wheel);
}

static GtkWidget *new_scrollbar(Timeline *self, GtkOrientation orientation, const char *name,
                                GtkAdjustment **adjustment) {
  GtkWidget *bar = gtk_scrollbar_new(orientation, NULL);

  *adjustment = gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(bar));
  app_watch(self->area, *adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw),
            self->area);
  return app_named(bar, name, NULL);
}

static void measure_strut(GtkWidget *strut, GtkOrientation orientation, int for_size, int *least,
                          int *natural, int *least_baseline, int *natural_baseline) {
  *least = orientation == GTK_ORIENTATION_VERTICAL ? TIMELINE_LEAST_HEIGHT : 0;
  *natural = orientation == GTK_ORIENTATION_VERTICAL && gtk_widget_has_css_class(strut, "tall")
                 ? TIMELINE_HEIGHT
                 : *least;
  *least_baseline = *natural_baseline = -1;
}

static void allocate_strut(GtkWidget *strut, int width, int height, int baseline) {
}

/* Asks for a height that gives way in a small window, which a drawing area cannot. */
static GtkWidget *new_strut(void) {
  GtkWidget *strut = adw_bin_new();

  gtk_widget_set_layout_manager(strut, gtk_custom_layout_new(NULL, measure_strut, allocate_strut));
  return strut;
}

GtkWidget *app_timeline_new(AppEditor *editor) {
  Timeline *self = g_new0(Timeline, 1);

  self->editor = editor;
  self->chart = app_chart_new(editor);
  self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                            "hexpand", TRUE, "has-tooltip", TRUE, NULL);
  self->row_bar =
      new_scrollbar(self, GTK_ORIENTATION_VERTICAL, _("Scroll the Parts"), &self->row_scroll);
  self->menu = app_step_menu_new();
  self->strut = new_strut();

  GtkWidget *bar =
      new_scrollbar(self, GTK_ORIENTATION_HORIZONTAL, _("Scroll the Frames"), &self->scroll);
  GtkWidget *root =
      app_column(0, "timeline", app_row(0, NULL, self->area, self->row_bar, self->strut, NULL), bar,
                 self->menu, NULL);

  gtk_widget_set_margin_start(bar, TIMELINE_GUTTER);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Frames"), -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
  g_signal_connect_swapped(self->area, "query-tooltip", G_CALLBACK(explain), self);
  g_signal_connect_swapped(self->area, "resize", G_CALLBACK(scroll_to_current), self);
  g_signal_connect_swapped(self->area, "resize", G_CALLBACK(measure_rows), self);
  add_controllers(self);
  app_step_actions_install(root, editor);
  app_redraw_with_style(self->area);
  app_own(root, self, timeline_free);
  app_watch(root, editor, "changed", G_CALLBACK(follow_editor), self);
  return root;
}
