/* app-welcome.h: what the window offers with no document: Open, a blank start, the samples. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *app_welcome_new(void);
