/* app-sidebar.h: the sidebar's pages, and the panels that take their place while they preview. */
#pragma once

#include "app/window/app-window.h"

GtkWidget *app_sidebar_new(AppWindow *window);
