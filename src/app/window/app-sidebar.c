#include "app/window/app-sidebar.h"

#include "app/debugger/app-debugger.h"
#include "app/fairness/app-fairness.h"
#include "app/fit/app-fit-panel.h"
#include "app/inspector/app-inspector.h"
#include "app/problems/app-problems.h"
#include "app/widgets/app-widgets.h"

enum {
  SIDEBAR_WIDTH = 248
};

static GtkWidget *new_shapes_page(AppWindow *window) {
  AppEditor *editor = window->editor;

  window->part_fields = app_part_fields_new(editor);
  return app_column(0, NULL, app_shape_list_new(editor), window->part_fields,
                    app_shape_fields_new(editor), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                    app_frame_fields_new(editor), NULL);
}

static GtkWidget *new_tab(const char *action, const char *text) {
  GtkWidget *tab = app_wide(app_action_button(GTK_TYPE_TOGGLE_BUTTON, action, NULL, text));

  gtk_button_set_child(GTK_BUTTON(tab), g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize",
                                                     PANGO_ELLIPSIZE_MIDDLE, NULL));
  return tab;
}

static GtkWidget *new_pages(AppWindow *window) {
  GtkWidget *problems_tab = new_tab("win.sidebar::problems", _("Problems"));
  /* A stack of one width would ask for room to show each hidden page's text unwrapped. */
  GtkStack *pages = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE,
                                 "vhomogeneous", FALSE, NULL);

  window->sidebar_pages = GTK_WIDGET(pages);
  gtk_stack_add_named(pages, new_shapes_page(window), "shapes");
  gtk_stack_add_named(pages, app_why_new(window->replay), "why");
  gtk_stack_add_named(pages, app_fairness_new(window->bout), "fairness");
  gtk_stack_add_named(
      pages,
      app_problems_new(window->bout, GTK_LABEL(gtk_button_get_child(GTK_BUTTON(problems_tab)))),
      "problems");
  return app_column(0, NULL, window->sidebar_pages,
                    app_row(2, "status-line sidebar-tabs",
                            new_tab("win.sidebar::shapes", _("Shapes")),
                            new_tab("win.sidebar::why", _("Why")),
                            new_tab("win.sidebar::fairness", _("Fairness")), problems_tab, NULL),
                    NULL);
}

GtkWidget *app_sidebar_new(AppWindow *window) {
  GtkWidget *pages = new_pages(window);

  window->shrink_panel = app_shrink_panel_new(window->editor);
  window->fit_panel = app_fit_panel_new(window->editor);

  GtkWidget *sidebar =
      app_column(0, "inspector", pages, window->shrink_panel, window->fit_panel, NULL);

  /* Opening one panel closes the other first. */
  g_object_bind_property(window->shrink_panel, "visible", pages, "visible",
                         G_BINDING_INVERT_BOOLEAN);
  g_object_bind_property(window->fit_panel, "visible", pages, "visible", G_BINDING_INVERT_BOOLEAN);
  g_object_set(sidebar, "width-request", SIDEBAR_WIDTH, "hexpand", FALSE, NULL);
  return sidebar;
}
