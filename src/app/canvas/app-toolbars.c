#include "app/canvas/app-toolbars.h"

#include "app/canvas/app-scope-button.h"
#include "app/model/app-commands.h"
#include "app/widgets/app-widgets.h"

static GtkWidget *toggle(const char *action, const char *icon) {
  return app_action_button(GTK_TYPE_TOGGLE_BUTTON, action, icon, NULL);
}

/* It scrolls, so that it never makes the window taller than the screen. */
GtkWidget *app_tool_rail_new(void) {
  GtkWidget *tools =
      app_column(2, "toolbar tool-rail", toggle("win.tool::select", "hitloom-select-symbolic"),
                 toggle("win.tool::rect", "hitloom-rect-symbolic"),
                 toggle("win.tool::circle", "hitloom-circle-symbolic"),
                 toggle("win.tool::capsule", "hitloom-capsule-symbolic"),
                 toggle("win.tool::polygon", "hitloom-polygon-symbolic"),
                 toggle("win.tool::point", "hitloom-point-symbolic"),
                 toggle("win.tool::cut", "hitloom-cut-symbolic"),
                 gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                 toggle("win.show-solid", "hitloom-solid-symbolic"),
                 toggle("win.show-grid", "hitloom-grid-symbolic"), NULL);

  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", tools, "hscrollbar-policy",
                      GTK_POLICY_NEVER, NULL);
}

typedef struct {
  AppEditor *editor;
  GtkWidget *popover, *parts, *vertical, *tighten;
} SplitOptions;

void app_command_bar_split(GtkWidget *bar) {
  SplitOptions *self = app_state(bar);

  gtk_popover_popdown(GTK_POPOVER(self->popover));
  app_command_split(self->editor, gtk_editable_get_text(GTK_EDITABLE(self->parts)),
                    gtk_check_button_get_active(GTK_CHECK_BUTTON(self->vertical)),
                    gtk_check_button_get_active(GTK_CHECK_BUTTON(self->tighten)));
}

static GtkWidget *new_split_options(SplitOptions *self) {
  GtkWidget *go = app_action_button(GTK_TYPE_BUTTON, "win.split", NULL, _("Split"));
  GtkWidget *button = app_menu_button(_("Split Options"), NULL);

  /* Not translated: games look parts up by these names. */
  self->parts = g_object_new(GTK_TYPE_ENTRY, "text", "head, body, legs", "width-chars", 24, NULL);
  self->vertical = gtk_check_button_new_with_label(_("Side by side"));
  self->tighten = gtk_check_button_new_with_label(_("Narrow each part to its pixels"));
  g_signal_connect_swapped(self->parts, "activate", G_CALLBACK(gtk_widget_activate), go);
  self->popover = g_object_new(GTK_TYPE_POPOVER, "child",
                               app_column(8, "popover-form", app_label(_("Split into"), "heading"),
                                          app_named(self->parts, _("Parts to Split Into"),
                                                    _("Two or more names, with commas between")),
                                          self->tighten, self->vertical,
                                          app_styled(go, "suggested-action"), NULL),
                               NULL);
  gtk_menu_button_set_popover(GTK_MENU_BUTTON(button), self->popover);
  return app_styled(button, "narrow");
}

GtkWidget *app_command_bar_new(AppEditor *editor) {
  SplitOptions *self = g_new0(SplitOptions, 1);

  self->editor = editor;

  GtkWidget *bar = app_row(
      2, "pane-bar flat-buttons",
      app_row(
          0, "flat-buttons",
          app_action_button(GTK_TYPE_BUTTON, "win.fit", "hitloom-fit-symbolic", _("Fit")),
          app_styled(app_action_button(GTK_TYPE_BUTTON, "win.fit-panel", "pan-down-symbolic", NULL),
                     "narrow"),
          NULL),
      app_row(0, "flat-buttons",
              app_action_button(GTK_TYPE_BUTTON, "win.split", "hitloom-split-symbolic", _("Split")),
              new_split_options(self), NULL),
      app_action_button(GTK_TYPE_BUTTON, "win.shrink-panel", "hitloom-shrink-symbolic",
                        _("Shrink")),
      app_action_button(GTK_TYPE_BUTTON, "win.merge", "hitloom-merge-symbolic", NULL),
      app_scope_button_new(editor), NULL);

  app_own(bar, self, NULL);
  return bar;
}
