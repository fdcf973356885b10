#include "app/widgets/app-progress.h"

#include "app/widgets/app-widgets.h"
#include "base/base-work.h"

enum {
  PATIENCE_MS = 400, /* a dialog for less would only flash */
  REFRESH_MS = 80
};

typedef struct {
  BaseWork *work;
  GtkWidget *bar, *cancel;
} Progress;

static gboolean refresh(gpointer data) {
  const Progress *self = data;
  double fraction = base_work_fraction(self->work);

  if (fraction < 0)
    gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->bar));
  else
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), fraction);
  return G_SOURCE_CONTINUE;
}

/* The dialog stays until the work has stopped, since that still reads the document. */
static gboolean cancel(Progress *self) {
  base_work_cancel(self->work);
  gtk_button_set_label(GTK_BUTTON(self->cancel), _("Cancelling…"));
  return TRUE;
}

/* The modal dialog in front, if there is one. */
static GtkWindow *front_window(void) {
  GtkWindow *front =
      gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
  GListModel *windows = gtk_window_get_toplevels();

  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);

    if (gtk_window_get_transient_for(window) == front && gtk_window_get_modal(window) &&
        gtk_widget_get_visible(GTK_WIDGET(window)))
      front = window;
  }
  return front;
}

static void wait_for(BaseWork *work) {
  Progress self = {work, app_named(gtk_progress_bar_new(), _("Progress"), NULL),
                   g_object_new(GTK_TYPE_BUTTON, "label", _("Cancel"), "action-name",
                                "window.close", "halign", GTK_ALIGN_END, "tooltip-text",
                                _("Cancel (Escape)"), NULL)};
  GtkWidget *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                   "show-end-title-buttons", FALSE, NULL);
  g_autoptr(GtkWindow) dialog =
      g_object_ref(app_dialog_new(front_window(), base_work_label(work), header,
                                  app_column(18, "dialog-form", self.bar, self.cancel, NULL)));
  guint timer = g_timeout_add(REFRESH_MS, refresh, &self);

  g_object_set(dialog, "default-width", 360, "resizable", FALSE, "destroy-with-parent", FALSE,
               NULL);
  g_signal_connect_swapped(dialog, "close-request", G_CALLBACK(cancel), &self);
  gtk_window_present(dialog);
  while (!base_work_is_done(work))
    g_main_context_iteration(NULL, TRUE);
  g_source_remove(timer);
  gtk_window_destroy(dialog);
}

void app_progress_install(void) {
  base_work_set_host(wait_for, PATIENCE_MS);
}
