/* app-viewport.h: a surface that zooms at the pointer and pans, for the canvas, the stage and the
 * slicing preview. It keeps its subject fitted until the user moves the view. */
#pragma once

#include "render/render-view.h"

#include <gtk/gtk.h>

typedef struct {
  HitloomVec2 at; /* in the world */
  double zoom;
  GdkModifierType modifiers;
} AppPointer;

/* The first two are required. Without `press`, any drag pans. */
typedef struct {
  void (*paint)(gpointer state, cairo_t *cr, const RenderView *view);
  HitloomRect (*subject)(gpointer state);
  /* Returns FALSE to let the drag pan. */
  gboolean (*press)(gpointer state, const AppPointer *pointer);
  /* With the button down or up; NULL when the pointer leaves. */
  void (*move)(gpointer state, const AppPointer *pointer);
  /* NULL when the drag was cancelled. */
  void (*release)(gpointer state, const AppPointer *pointer);
  gboolean (*key)(gpointer state, guint keyval, GdkModifierType modifiers);
  void (*zoomed)(gpointer state, double zoom);
  double margin; /* screen units around the fitted subject */
} AppViewportClient;

/* `client` must outlive the widget. */
GtkWidget *app_viewport_new(const char *name, const AppViewportClient *client, gpointer state);

/* Fits the subject, now and whenever the size changes. */
void app_viewport_fit(GtkWidget *viewport);

/* Fits it again, unless the user has moved the view. */
void app_viewport_refit(GtkWidget *viewport);

/* At the pointer if that is inside, or else at the centre. */
void app_viewport_zoom(GtkWidget *viewport, int steps);

/* The cursor's CSS name while not panning; NULL for the arrow. */
void app_viewport_set_cursor(GtkWidget *viewport, const char *name);

/* A view of all of `widget`, in the current style. */
RenderView app_view_of(GtkWidget *widget, int width, int height);

/* Redraws `widget` when the style turns light or dark. */
void app_redraw_with_style(GtkWidget *widget);

/* The way that an arrow key points, 10 long with Shift; or zero. */
HitloomVec2 app_arrow_step(guint keyval, GdkModifierType modifiers);

/* Offers `menu` on a right click, after calling `aim`, and on the Menu key. */
void app_viewport_set_menu(GtkWidget *viewport, GMenuModel *menu,
                           void (*aim)(gpointer state, const AppPointer *pointer), gpointer state);
