/* app-scope-button.h: always shows which frames an edit will change; its menu changes that, and
 * has the edits that work across frames. */
#pragma once

#include "app/model/app-editor.h"

#include <gtk/gtk.h>

GtkWidget *app_scope_button_new(AppEditor *editor);
