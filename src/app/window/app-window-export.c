/* app-window-export.c: the Export dialog, and redoing the remembered exports. */
#include "app/window/app-window.h"

#include "app/export/app-export-dialog.h"
#include "app/export/app-export-words.h"
#include "app/widgets/app-dialogs.h"

/* A document that was saved stays so. If saving it again fails, it shows as changed. */
static void finish_sync(AppWindow *window) {
  AppEditor *editor = window->editor;
  const GError *error = window->exports->sync_error;
  g_autofree char *path = g_strdup(editor->path);

  if (error != NULL)
    app_alert_error(GTK_WINDOW(window), _("Exported, but Not Synced"), error);
  else if (window->exports->only_sync_unsaved && path != NULL &&
           (window->comments_accepted || !app_editor_doc(editor)->had_comments))
    app_editor_save(editor, path, NULL);
}

/* The dialog opens on the export that lost something, and lists what. */
static void tell_result(gpointer window, const GPtrArray *plans, const GError *error) {
  if (plans == NULL) {
    app_alert_error(GTK_WINDOW(window), _("Cannot Export"), error);
    return;
  }

  g_autofree char *news = app_export_news(plans);

  finish_sync(window);
  app_window_show_toast(window, news, app_export_count_losses(plans) > 0 ? _("Details") : NULL,
                        "win.export");
}

void app_window_export(AppWindow *window) {
  app_editor_settle(window->editor);
  app_export_dialog_show(GTK_WINDOW(window), window->exports, tell_result, window);
}

void app_window_export_again(AppWindow *window) {
  app_editor_settle(window->editor);

  g_autoptr(GArray) targets = app_exports_remembered(window->exports, FALSE, NULL);

  if (targets == NULL || targets->len == 0)
    app_window_export(window);
  else
    app_export_run(&(AppExportRun){window->exports, GTK_WINDOW(window), targets, FALSE,
                                   _("Export Anyway?"), tell_result, window});
}

/* A failure keeps the window open, so that it can be read. */
static void finish_after_save(gpointer data, const GPtrArray *plans, const GError *error) {
  AppWindow *window = data;

  if (plans != NULL) {
    tell_result(window, plans, NULL);
  } else if (g_error_matches(error, BASE_ERROR, BASE_ERROR_CANCELLED)) {
    app_editor_notice(window->editor, _("Saved, but not exported"));
  } else {
    window->after_save = APP_AFTER_SAVE_STAY;
    app_alert(GTK_WINDOW(window), _("Saved, but Not Exported"), error->message);
  }
  window->after_export(window);
}

void app_window_export_after_save(AppWindow *window, void (*next)(AppWindow *window)) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) targets = app_exports_remembered(window->exports, TRUE, &error);

  if (targets == NULL) {
    g_autofree char *notice = g_strdup_printf(_("Saved, but not exported: %s"), error->message);

    app_editor_notice(window->editor, notice);
  }
  window->after_export = next;
  if (targets == NULL || targets->len == 0)
    next(window);
  else
    app_export_run(&(AppExportRun){window->exports, GTK_WINDOW(window), targets, FALSE,
                                   _("Saved. Export Too?"), finish_after_save, window});
}
