#include "app/engines/app-engines.h"

GtkWidget *app_engines_new(AppBout *bout) {
  return gtk_label_new("");
}
