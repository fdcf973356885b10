#include "app/canvas/app-scope-button.h"

#include "app/model/app-scope.h"
#include "app/widgets/app-keys.h"
#include "app/widgets/app-widgets.h"

static void follow_editor(GtkWidget *button, AppChanges changes, AppEditor *editor) {
  if (!(changes & (APP_CHANGED_OPTIONS | APP_CHANGED_MARKS | APP_CHANGED_LIST | APP_CHANGED_FRAME)))
    return;

  g_autoptr(GArray) frames = app_scope_frames(editor);
  g_autofree char *count =
      g_strdup_printf(ngettext("%u Frame", "%u Frames", frames->len), frames->len);

  gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(GTK_MENU_BUTTON(button))),
                     frames->len > 1 ? count : _("This Frame"));
  app_set_class(button, "many", frames->len > 1);
}

GtkWidget *app_scope_button_new(AppEditor *editor) {
  static const char *const scopes[] = {"win.scope::frame", "win.scope::selected",
                                       "win.scope::animation", "win.scope::all", NULL};
  static const char *const across[] = {"win.hold",   "win.tween",  "win.track",
                                       "win.steady", "win.mirror", NULL};
  GtkWidget *button = app_menu_button(_("Apply To"), _("The frames that edits apply to (1 to 4)"));
  g_autoptr(GMenu) menu = g_menu_new();

  app_menu_add_section(menu, _("Apply Edits To"), scopes);
  app_menu_add_section(menu, _("Across Those Frames"), across);
  g_object_set(button, "menu-model", menu, "child", app_ellipsized_label("", NULL),
               "always-show-arrow", TRUE, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  app_watch(button, editor, "changed", G_CALLBACK(follow_editor), button);
  return app_styled(button, "scope");
}
