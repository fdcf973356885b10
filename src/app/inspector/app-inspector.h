/* app-inspector.h: the panels of the sidebar. */
#pragma once

#include "app/model/app-commands-parts.h"
#include "doc/edit-shrink.h"

#include <gtk/gtk.h>

/* The current frame's shapes, to select from. */
GtkWidget *app_shape_list_new(AppEditor *editor);

/* The selection's part and kind. */
GtkWidget *app_part_fields_new(AppEditor *editor);
void app_part_fields_focus(GtkWidget *fields);

/* Opens the selected part's name, priority, colour and properties. */
GtkWidget *app_part_button_new(AppEditor *editor);

/* Sets a widget's foreground to "rrggbb", or with NULL leaves it to the style sheet. */
void app_tint(GtkWidget *widget, const char *color);

/* An owner's properties, and a button that shows such content in a popover. */
GtkWidget *app_property_list_new(AppEditor *editor, AppOwner owner, const char *title);
GtkWidget *app_properties_button_new(const char *name, const char *tooltip, GtkWidget *content);

/* The exact numbers of a lone selected shape. */
GtkWidget *app_shape_fields_new(AppEditor *editor);

/* The frame's name, size and origin. */
GtkWidget *app_frame_fields_new(AppEditor *editor);

/* Shrinks or grows with a live preview. It is visible only while it does. */
GtkWidget *app_shrink_panel_new(AppEditor *editor);
void app_shrink_panel_open(GtkWidget *panel);

/* One step of `pixels`, with the panel's pins and its choice about seams. While the panel is
 * open, this changes its amount instead. */
void app_shrink_panel_step(GtkWidget *panel, double pixels);
