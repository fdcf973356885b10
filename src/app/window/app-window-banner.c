/* app-window-banner.c: the line of warnings or of a note under the header, with what it offers. */
#include "app/window/app-window.h"

#include "app/widgets/app-widgets.h"
#include "app/window/app-watcher.h"
#include "doc/doc-save.h"

enum {
  SHOWN_WARNINGS = 2,
  LISTED_WARNINGS = 20 /* in the tooltip */
};

static void dismiss_banner(AppWindow *self) {
  app_window_show_warnings(self, NULL);
}

/* A menu's labels take an underscore as a mnemonic. */
static void list_layers(GtkMenuButton *button, gpointer data) {
  const AppLoading *layered = APP_WINDOW(data)->layered;
  g_autoptr(GMenu) menu = g_menu_new();

  for (char **layer = layered != NULL ? layered->layers : NULL; layer != NULL && *layer != NULL;
       layer++) {
    g_autoptr(GString) label = g_string_new(*layer);

    g_string_replace(label, "_", "__", 0);

    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);

    g_menu_item_set_action_and_target(item, "win.use-layer", "s", *layer);
    g_menu_append_item(menu, item);
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

GtkWidget *app_window_new_banner(AppWindow *self) {
  GtkWidget *dismiss = g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "valign",
                                    GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

  self->locate = g_object_new(GTK_TYPE_BUTTON, "label", _("Locate the Art…"), "valign",
                              GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped(self->locate, "clicked", G_CALLBACK(app_watcher_locate_art), self);
  self->layers =
      app_menu_button(_("Choose a Layer"), _("Read the file again, with one of its layers"));
  g_object_set(self->layers, "label", _("Choose a Layer"), "valign", GTK_ALIGN_CENTER, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->layers), list_layers, self, NULL);
  self->banner_text = app_wide(app_wrapping_label("", NULL));
  g_object_set(self->banner_text, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  /* The column hides the buttons' baseline, by which GTK 4.8 would measure the row two ways. */
  GtkWidget *buttons = app_row(6, NULL, self->layers, self->locate,
                               app_named(app_styled(dismiss, "flat"), _("Dismiss"), NULL), NULL);

  self->banner = app_row(10, "banner", gtk_image_new_from_icon_name("dialog-warning-symbolic"),
                         self->banner_text, app_column(0, NULL, buttons, NULL), NULL);
  g_signal_connect_swapped(dismiss, "clicked", G_CALLBACK(dismiss_banner), self);
  return self->banner;
}

static void style_banner(AppWindow *self, gboolean is_note) {
  gtk_image_set_from_icon_name(GTK_IMAGE(gtk_widget_get_first_child(self->banner)),
                               is_note ? "dialog-information-symbolic" : "dialog-warning-symbolic");
  app_set_class(self->banner, "note", is_note);
  gtk_widget_set_visible(self->layers, self->layered != NULL);
}

void app_window_show_warnings(AppWindow *self, const GPtrArray *warnings) {
  g_autoptr(GString) text = g_string_new(NULL);
  guint count = warnings != NULL ? warnings->len : 0;

  gsize shown = 0;

  for (guint i = 0; i < MIN(count, LISTED_WARNINGS); i++) {
    g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", (const char *)warnings->pdata[i]);
    shown = i < SHOWN_WARNINGS ? text->len : shown;
  }
  gtk_widget_set_tooltip_text(self->banner_text, text->str);
  g_string_truncate(text, shown);
  if (count > SHOWN_WARNINGS) {
    g_string_append_c(text, '\n');
    g_string_append_printf(text,
                           ngettext("%u more warning; point here to read it.",
                                    "%u more warnings; point here to read them.",
                                    count - SHOWN_WARNINGS),
                           count - SHOWN_WARNINGS);
  }
  gtk_label_set_text(GTK_LABEL(self->banner_text), text->str);
  gtk_widget_set_visible(self->locate, doc_missing_image(app_editor_doc(self->editor)) != NULL);
  style_banner(self, FALSE);
  gtk_widget_set_visible(self->banner, count > 0);
}

void app_window_show_note(AppWindow *self, const char *text) {
  g_object_set(self->banner_text, "label", text, "tooltip-text", text, NULL);
  gtk_widget_set_visible(self->locate, FALSE);
  style_banner(self, TRUE);
  gtk_widget_set_visible(self->banner, TRUE);
}
