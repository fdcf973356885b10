/* app-field.h: an entry that shows a value, and hands over what was typed on Enter or on losing
 * the focus. Escape puts the value back. In a number field, Up and Down step by 1. */
#pragma once

#include "app/model/app-editor.h"

#include <gtk/gtk.h>

/* The field then shows its old value, unless the callback leads to a new one being shown. */
typedef void (*AppTextFunc)(gpointer state, const char *text);
typedef void (*AppNumberFunc)(gpointer state, guint index, double value);

GtkWidget *app_text_field_new(AppEditor *editor, const char *name, AppTextFunc typed,
                              gpointer state);

/* `index` is passed back, to tell a panel's fields apart. */
GtkWidget *app_number_field_new(AppEditor *editor, const char *name, AppNumberFunc typed,
                                gpointer state, guint index);

void app_field_show_text(GtkWidget *entry, const char *text);
void app_field_show_number(GtkWidget *entry, double value);
