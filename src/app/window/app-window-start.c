/* app-window-start.c: documents that come from no file of the user's: samples, blank ones and
 * pasted art. */
#include "app/window/app-window.h"

#include "app/model/app-samples.h"
#include "app/stage/app-stage.h"
#include "app/widgets/app-dialogs.h"
#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"
#include "base/base-program.h"
#include "formats/images/format-image.h"

enum {
  BLANK_SIDE = 64
};

static void open_sample_scene(AppWindow *window, const char *name) {
  g_autofree char *folder = base_program_samples_folder();
  g_autofree char *path = g_build_filename(folder != NULL ? folder : "", name, NULL);
  g_autoptr(GError) error = NULL;
  AppReel *reel = app_reel_open(path, NULL, &error);

  if (reel != NULL)
    app_window_show_reel(window, reel, TRUE);
  else
    app_alert_error(GTK_WINDOW(window), _("Cannot Open the Sample"), error);
}

void app_window_open_sample(AppWindow *window, const char *id) {
  const AppSample *sample = app_samples();
  g_autoptr(GError) error = NULL;

  for (const AppSample *scene = app_sample_scenes(); scene->id != NULL; scene++)
    if (g_str_equal(scene->id, id))
      open_sample_scene(window, id);
  while (sample->id != NULL && !g_str_equal(sample->id, id))
    sample++;
  if (sample->id == NULL)
    return;
  window = app_window_vacant(window);
  if (app_sample_open(sample, window->bout, &error))
    app_viewport_fit(app_stage_viewport(window->bout_view));
  else
    app_alert(GTK_WINDOW(window), _("Cannot Open the Sample"), error->message);
}

typedef struct {
  AppWindow *window;
  GtkWindow *dialog;
  GtkWidget *width, *height;
} BlankForm;

static void create_blank(BlankForm *form) {
  g_autoptr(Doc) doc =
      format_image_blank(app_spin_button_read(form->width), app_spin_button_read(form->height),
                         &(FormatSlicing){0}, NULL);
  AppWindow *window = form->window;

  gtk_window_destroy(form->dialog);
  app_window_edit_new(window, doc, _("Untitled"));
}

void app_window_start_blank(AppWindow *window) {
  BlankForm *form = g_new(BlankForm, 1);
  GtkWidget *grid = app_styled(app_form_new(), "dialog-form");
  GtkWidget *create = NULL;

  form->window = window;
  form->dialog =
      app_question_new(GTK_WINDOW(window), _("Blank Document"), _("Create"), grid, &create);
  form->width = app_spin_button(_("Width"), 1, HITLOOM_MAX_SIDE, BLANK_SIDE);
  form->height = app_spin_button(_("Height"), 1, HITLOOM_MAX_SIDE, BLANK_SIDE);
  app_form_add(grid, _("Width"), form->width);
  app_form_add(grid, _("Height"), form->height);
  app_spin_button_activates(form->width, create);
  app_spin_button_activates(form->height, create);
  app_own(form->dialog, form, NULL);
  g_signal_connect_swapped(create, "clicked", G_CALLBACK(create_blank), form);
  g_object_set(form->dialog, "default-width", 360, "resizable", FALSE, NULL);
  gtk_widget_grab_focus(form->width);
  gtk_window_present(form->dialog);
}

void app_window_open_pasted(AppWindow *window, const char *text) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  g_autoptr(Doc) doc = app_loading_pasted(text, warnings, &error);

  if (doc == NULL) {
    app_alert_error(GTK_WINDOW(window), _("Cannot Open the Pasted Art"), error);
    return;
  }
  window = app_window_vacant(window);
  app_window_edit_new(window, doc, _("Untitled"));
  app_window_show_warnings(window, warnings);
}
