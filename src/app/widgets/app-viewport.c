#include "app/widgets/app-viewport.h"

#include "app/widgets/app-widgets.h"

#include <math.h>

#define WHEEL_PAN 40.0      /* screen units a notch */
#define TOUCHPAD_NOTCH 30.0 /* screen units of smooth scrolling to one zoom step */

typedef enum {
  DRAG_NONE,
  DRAG_PAN,
  DRAG_CLIENT,
  DRAG_MENU /* it opens on release: a grab in mid-press upsets GTK's count of pressed widgets */
} Drag;

typedef struct {
  GtkWidget *area;
  const AppViewportClient *client;
  gpointer state;
  RenderView view;
  gboolean keep_fitted, space_down, pointer_inside;
  HitloomVec2 pointer; /* on screen */
  GdkModifierType modifiers;
  Drag drag;
  double wheel; /* notches not yet spent on zooming */
  const char *cursor;
  GtkWidget *menu; /* or NULL */
  void (*aim)(gpointer state, const AppPointer *pointer);
  gpointer aim_state;
} Viewport;

RenderView app_view_of(GtkWidget *widget, int width, int height) {
  return (RenderView){.zoom = 1,
                      .width = width,
                      .height = height,
                      .density = gtk_widget_get_scale_factor(widget),
                      .dark = adw_style_manager_get_dark(adw_style_manager_get_default())};
}

void app_redraw_with_style(GtkWidget *widget) {
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                          G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

HitloomVec2 app_arrow_step(guint keyval, GdkModifierType modifiers) {
  double length = modifiers & GDK_SHIFT_MASK ? 10 : 1;

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return (HitloomVec2){0, 0};
  return (HitloomVec2){length * ((keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left)),
                       length * ((keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up))};
}

static void update_cursor(Viewport *self) {
  const char *name = self->drag == DRAG_PAN ? "grabbing" : self->space_down ? "grab" : self->cursor;
  GdkCursor *current = gtk_widget_get_cursor(self->area);

  if (g_strcmp0(name, current != NULL ? gdk_cursor_get_name(current) : NULL) != 0)
    gtk_widget_set_cursor_from_name(self->area, name);
}

static AppPointer current_pointer(const Viewport *self) {
  return (AppPointer){render_to_world(&self->view, self->pointer), self->view.zoom,
                      self->modifiers};
}

static void tell_move(Viewport *self) {
  AppPointer pointer = current_pointer(self);

  if (self->client->move != NULL && self->drag != DRAG_PAN)
    self->client->move(self->state,
                       self->pointer_inside || self->drag == DRAG_CLIENT ? &pointer : NULL);
}

static void view_changed(Viewport *self) {
  if (self->client->zoomed != NULL)
    self->client->zoomed(self->state, self->view.zoom);
  gtk_widget_queue_draw(self->area);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  Viewport *self = data;
  RenderView view = app_view_of(self->area, width, height);

  view.zoom = self->view.zoom;
  view.offset = self->view.offset;
  render_set_color(cr, render_backdrop(&view), 1);
  cairo_paint(cr);
  self->client->paint(self->state, cr, &view);
}

static void fit(Viewport *self) {
  if (!self->keep_fitted || self->view.width == 0)
    return;
  render_view_fit(&self->view, self->client->subject(self->state), self->client->margin);
  gtk_widget_queue_draw(self->area);
}

static gboolean report_zoom(gpointer area) {
  Viewport *self = app_state(area);

  if (gtk_widget_get_root(area) != NULL)
    view_changed(self);
  return G_SOURCE_REMOVE;
}

static void resize(Viewport *self, int width, int height) {
  self->view.offset.x += floor(width / 2.0) - floor(self->view.width / 2.0);
  self->view.offset.y += floor(height / 2.0) - floor(self->view.height / 2.0);
  self->view.width = width;
  self->view.height = height;
  fit(self);
  if (self->menu != NULL)
    gtk_popover_present(GTK_POPOVER(self->menu));
  /* The client changes labels, which must not happen during layout. */
  g_idle_add_full(G_PRIORITY_HIGH_IDLE, report_zoom, g_object_ref(self->area), g_object_unref);
}

static void pan(Viewport *self, double dx, double dy) {
  self->view.offset.x += dx;
  self->view.offset.y += dy;
  self->keep_fitted &= dx == 0 && dy == 0;
  gtk_widget_queue_draw(self->area);
}

static void track_pointer(Viewport *self, double x, double y, gpointer controller) {
  if (self->drag == DRAG_PAN)
    pan(self, round(x) - round(self->pointer.x), round(y) - round(self->pointer.y));
  self->pointer = (HitloomVec2){x, y};
  self->modifiers = gtk_event_controller_get_current_event_state(controller);
}

static void hover(GtkEventControllerMotion *motion, double x, double y, Viewport *self) {
  self->pointer_inside = TRUE;
  if (self->drag != DRAG_NONE)
    return;
  track_pointer(self, x, y, motion);
  tell_move(self);
}

static void leave(Viewport *self) {
  self->pointer_inside = FALSE;
  if (self->drag == DRAG_NONE)
    tell_move(self);
}

static void show_menu(Viewport *self, HitloomVec2 at) {
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void begin_drag(GtkGestureDrag *gesture, double x, double y, Viewport *self) {
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));

  gtk_widget_grab_focus(self->area);
  self->drag = DRAG_NONE;
  track_pointer(self, x, y, gesture);

  AppPointer pointer = current_pointer(self);

  if (button == GDK_BUTTON_SECONDARY && self->menu != NULL) {
    self->drag = DRAG_MENU;
    self->aim(self->aim_state, &pointer);
    return;
  }
  self->drag = button == GDK_BUTTON_PRIMARY && !self->space_down && self->client->press != NULL &&
                       self->client->press(self->state, &pointer)
                   ? DRAG_CLIENT
                   : DRAG_PAN;
  update_cursor(self);
}

static void update_drag(GtkGestureDrag *gesture, double dx, double dy, Viewport *self) {
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point(gesture, &x, &y);
  track_pointer(self, x + dx, y + dy, gesture);
  tell_move(self);
}

static void end_drag(GtkGestureDrag *gesture, double dx, double dy, Viewport *self) {
  Drag drag = self->drag;

  if (drag != DRAG_NONE)
    update_drag(gesture, dx, dy, self);

  AppPointer pointer = current_pointer(self);

  self->drag = DRAG_NONE;
  if (drag == DRAG_CLIENT)
    self->client->release(self->state, &pointer);
  else if (drag == DRAG_MENU)
    show_menu(self, self->pointer);
  update_cursor(self);
}

static void cancel_drag(Viewport *self) {
  Drag drag = self->drag;

  self->drag = DRAG_NONE;
  if (drag == DRAG_CLIENT && gtk_widget_get_mapped(self->area))
    self->client->release(self->state, NULL);
}

static gboolean scroll(GtkEventControllerScroll *controller, double dx, double dy, Viewport *self) {
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
  gboolean wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
  double stride = wheel ? WHEEL_PAN : 1;

  if (modifiers & GDK_CONTROL_MASK) {
    self->wheel += wheel ? dy : dy / TOUCHPAD_NOTCH;
    app_viewport_zoom(self->area, -(int)self->wheel);
    self->wheel -= trunc(self->wheel);
  } else if (modifiers & GDK_SHIFT_MASK) {
    pan(self, round(-(dx + dy) * stride), 0);
  } else {
    pan(self, round(-dx * stride), round(-dy * stride));
  }
  tell_move(self);
  return TRUE;
}

static void set_space(Viewport *self, gboolean down) {
  self->space_down = down;
  update_cursor(self);
}

static gboolean press_key(Viewport *self, guint keyval, guint keycode, GdkModifierType modifiers) {
  if (self->menu != NULL && gtk_widget_get_visible(self->menu))
    return FALSE; /* its keys pass through here on their way up */
  if (self->menu != NULL &&
      (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK)))) {
    show_menu(self, (HitloomVec2){self->view.width / 2.0, self->view.height / 2.0});
    return TRUE;
  }
  if (keyval == GDK_KEY_space) {
    set_space(self, TRUE);
    return TRUE;
  }
  return self->client->key != NULL && self->client->key(self->state, keyval, modifiers);
}

static void release_key(Viewport *self, guint keyval) {
  if (keyval == GDK_KEY_space)
    set_space(self, FALSE);
}

static void lose_focus(Viewport *self) {
  set_space(self, FALSE);
}

static void add_controllers(Viewport *self) {
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *focus = gtk_event_controller_focus_new();
  GtkEventController *all[] = {GTK_EVENT_CONTROLLER(drag), motion, wheel, keys, focus};

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect(drag, "drag-begin", G_CALLBACK(begin_drag), self);
  g_signal_connect(drag, "drag-update", G_CALLBACK(update_drag), self);
  g_signal_connect(drag, "drag-end", G_CALLBACK(end_drag), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(cancel_drag), self);
  /* Not "enter": GTK also sends that in mid-layout, when the client must not change labels. */
  g_signal_connect(motion, "motion", G_CALLBACK(hover), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave), self);
  g_signal_connect(wheel, "scroll", G_CALLBACK(scroll), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), self);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(release_key), self);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(lose_focus), self);
  for (guint i = 0; i < G_N_ELEMENTS(all); i++)
    gtk_widget_add_controller(self->area, all[i]);
}

GtkWidget *app_viewport_new(const char *name, const AppViewportClient *client, gpointer state) {
  Viewport *self = g_new(Viewport, 1);
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                 "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE,
                                 "content-width", 160, "content-height", 120, NULL);

  *self = (Viewport){area, client, state, .view.zoom = 1, .keep_fitted = TRUE};
  app_own(area, self, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, self, NULL);
  g_signal_connect_swapped(area, "resize", G_CALLBACK(resize), self);
  add_controllers(self);
  app_redraw_with_style(area);
  return app_styled(area, "viewport");
}

void app_viewport_fit(GtkWidget *viewport) {
  ((Viewport *)app_state(viewport))->keep_fitted = TRUE;
  app_viewport_refit(viewport);
}

void app_viewport_refit(GtkWidget *viewport) {
  Viewport *self = app_state(viewport);

  fit(self);
  view_changed(self);
}

void app_viewport_zoom(GtkWidget *viewport, int steps) {
  Viewport *self = app_state(viewport);
  HitloomVec2 centre = {self->view.width / 2.0, self->view.height / 2.0};

  if (steps == 0)
    return;
  self->keep_fitted = FALSE;
  render_view_zoom(&self->view, steps, self->pointer_inside ? self->pointer : centre);
  view_changed(self);
}

void app_viewport_set_cursor(GtkWidget *viewport, const char *name) {
  Viewport *self = app_state(viewport);

  self->cursor = name;
  update_cursor(self);
}

/* Closed from within a submenu, the popover does not give the keys back by itself. */
static void take_focus_back(GtkWidget *popover) {
  GtkRoot *root = gtk_widget_get_root(popover);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;

  if (root != NULL && (focus == NULL || gtk_widget_is_ancestor(focus, popover)))
    gtk_widget_grab_focus(gtk_widget_get_parent(popover));
}

void app_viewport_set_menu(GtkWidget *viewport, GMenuModel *menu,
                           void (*aim)(gpointer state, const AppPointer *pointer), gpointer state) {
  Viewport *self = app_state(viewport);

  self->menu = gtk_popover_menu_new_from_model(menu);
  self->aim = aim;
  self->aim_state = state;
  /* Beside the pointer, a long menu slides up to fit the screen; below it, its end is cut off. */
  g_object_set(self->menu, "has-arrow", FALSE, "position", GTK_POS_RIGHT, "halign", GTK_ALIGN_START,
               "valign", GTK_ALIGN_START, NULL);
  g_signal_connect_after(self->menu, "closed", G_CALLBACK(take_focus_back), NULL);
  gtk_widget_set_parent(self->menu, viewport);
  g_signal_connect_swapped(viewport, "destroy", G_CALLBACK(gtk_widget_unparent), self->menu);
}
