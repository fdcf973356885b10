#include "app/problems/app-problems.h"

GtkWidget *app_problems_new(AppBout *bout, GtkLabel *tab) {
  return gtk_label_new("");
}
