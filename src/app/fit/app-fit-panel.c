#include "app/fit/app-fit-panel.h"

GtkWidget *app_fit_panel_new(AppEditor *editor) {
  return g_object_new(GTK_TYPE_BOX, "visible", FALSE, NULL);
}

void app_fit_panel_open(GtkWidget *panel) {
}
