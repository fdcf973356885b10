/* app-problems.h: the sidebar's list of what the checks find. */
#pragma once

#include "app/model/app-bout.h"

#include <gtk/gtk.h>

/* Keeps the text of `tab`, the label of the button that shows it, up to date with the count. */
GtkWidget *app_problems_new(AppBout *bout, GtkLabel *tab);
