/* app-window-open.c: opening files, samples and blank documents. */
#include "app/window/app-window.h"

#include "app/model/app-samples.h"
#include "app/stage/app-stage.h"
#include "app/widgets/app-dialogs.h"
#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"
#include "app/window/app-slicer.h"
#include "art/art-image.h"
#include "base/base-file.h"
#include "base/base-program.h"
#include "base/base-work.h"
#include "formats/formats.h"

enum {
  TO_EDIT = -1, /* in place of a side of the stage */
  TO_RELOAD = -2,
  BLANK_SIDE = 64
};

typedef struct {
  char *path;
  int side;
  GPtrArray *warnings;
  Doc *shown; /* in the window when loading began */
  Doc *doc;   /* or else, for an image to edit: */
  BasePicture *picture;
  ArtGrid grid;
  AppReel *reel; /* or else, for a scene or a trace */
} Loading;

static void loading_free(gpointer data) {
  Loading *loading = data;

  g_free(loading->path);
  g_ptr_array_unref(loading->warnings);
  doc_unref(loading->shown);
  g_clear_pointer(&loading->doc, doc_unref);
  g_clear_pointer(&loading->picture, base_picture_unref);
  g_clear_pointer(&loading->reel, app_reel_free);
  g_free(loading);
}

static void load_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *alive) {
  Loading *loading = data;
  GError *error = NULL;

  if (loading->side != TO_RELOAD && app_reel_is_at(loading->path))
    loading->reel = app_reel_open(loading->path, loading->warnings, &error);
  else if (loading->side == TO_EDIT && formats_sniff(loading->path, NULL) == FORMATS_IMAGE)
    loading->picture = art_image_load(loading->path, BASE_MAX_PICTURE_BYTES, &error);
  else
    loading->doc = formats_open(loading->path, loading->warnings, &error);
  if (loading->picture != NULL)
    loading->grid = art_grid_detect(loading->picture);
  /* The window always shows a frame. */
  if (loading->doc != NULL && loading->doc->frames->len == 0) {
    doc_add_frame(loading->doc, &(HitloomFrameDesc){.name = "frame_0"});
    base_warn(loading->warnings, _("The file has no frames, so an empty one was added."));
  }
  if (error != NULL)
    g_task_return_error(task, error);
  else
    g_task_return_boolean(task, TRUE);
}

static void tell_failure(AppWindow *window, const Loading *loading, const GError *error) {
  g_autoptr(GString) body = g_string_new(error->message);

  for (guint i = 0; i < MIN(loading->warnings->len, 3); i++)
    g_string_append_printf(body, "\n\n%s", (const char *)loading->warnings->pdata[i]);
  app_alert(GTK_WINDOW(window), _("Cannot Open the File"), body->str);
}

/* The boxes that are still to be drawn are the only work, so it starts clean. */
static void edit_new_document(gpointer window, const Doc *doc, const char *title) {
  app_editor_load(app_window_vacant(window)->editor, doc, NULL, title, TRUE);
}

/* The file is someone's work in progress, so a fault in it is no cause for a dialog. */
static void take_reloaded(AppWindow *window, Loading *loading, const GError *error) {
  AppEditor *editor = window->editor;
  g_autofree char *frame = g_strdup(app_editor_frame(editor)->desc.name);

  if (g_strcmp0(editor->path, loading->path) != 0 || loading->shown != app_editor_doc(editor) ||
      base_work_is_hosted())
    return; /* the user has moved on */
  if (error == NULL) {
    app_editor_load(editor, loading->doc, loading->path, editor->title, TRUE);
    app_editor_show_frame(editor, MAX(doc_find_frame(loading->doc, frame), 0));
    app_editor_notice(editor, _("The file changed, and was loaded again"));
  } else {
    base_warn(loading->warnings, _("The file changed, and cannot be loaded. %s"), error->message);
  }
  app_window_show_warnings(window, loading->warnings);
}

static void take_loaded(AppWindow *window, Loading *loading) {
  g_autofree char *title = base_path_stem(loading->path);

  if (loading->picture != NULL) {
    app_slicer_show(GTK_WINDOW(window), loading->path, loading->picture, &loading->grid,
                    edit_new_document, window);
    return;
  }
  if (loading->reel != NULL) {
    window = app_window_show_reel(window, g_steal_pointer(&loading->reel), FALSE);
  } else if (loading->side == TO_EDIT) {
    window = app_window_vacant(window);
    app_editor_load(window->editor, loading->doc, loading->path, title, TRUE);
  } else {
    app_bout_cast(window->bout, loading->side, loading->doc, title);
  }
  if (window != NULL && loading->warnings->len > 0)
    app_window_show_warnings(window, loading->warnings);
}

static void finish_loading(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(AppWindow) window = data;
  Loading *loading = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;

  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;
  window->loading--;
  g_task_propagate_boolean(G_TASK(result), &error);
  if (loading->side == TO_RELOAD)
    take_reloaded(window, loading, error);
  else if (error == NULL)
    take_loaded(window, loading);
  else
    tell_failure(window, loading, error);
  app_window_refresh(window);
}

static void load(AppWindow *window, const char *path, int side) {
  g_autoptr(GTask) task = g_task_new(NULL, window->wanted, finish_loading, g_object_ref(window));
  Loading *loading = g_new(Loading, 1);

  *loading = (Loading){g_strdup(path), side, g_ptr_array_new_with_free_func(g_free),
                       doc_ref(app_editor_doc(window->editor))};
  g_task_set_task_data(task, loading, loading_free);
  g_task_run_in_thread(task, load_in_thread);
  window->loading++;
  app_window_refresh(window);
}

/* A decoder cannot be stopped part way; its result is dropped when it comes. */
void app_window_stop_loading(AppWindow *window) {
  g_cancellable_cancel(window->wanted);
  g_object_unref(window->wanted);
  window->wanted = g_cancellable_new();
  window->loading = 0;
  app_window_refresh(window);
}

void app_window_reload(AppWindow *window) {
  if (window->editor->path != NULL)
    load(window, window->editor->path, TO_RELOAD);
}

/* Two windows on one file would save over each other. */
void app_window_open(AppWindow *window, const char *path) {
  GList *windows = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(window)));

  for (GList *link = windows; link != NULL; link = link->next) {
    const char *open = APP_IS_WINDOW(link->data) ? APP_WINDOW(link->data)->editor->path : NULL;

    if (open != NULL && base_path_same_file(open, path)) {
      gtk_window_present(link->data);
      return;
    }
  }
  load(window, path, TO_EDIT);
}

static void open_chosen(gpointer window, const char *path) {
  if (path != NULL)
    app_window_open(window, path);
}

void app_window_choose_file(AppWindow *window) {
  app_choose_to_open(GTK_WINDOW(window), _("Open"), open_chosen, window);
}

static void cast_chosen(gpointer window, const char *path) {
  if (path != NULL)
    load(window, path, APP_WINDOW(window)->casting);
}

void app_window_choose_sprite(AppWindow *window, int side) {
  window->casting = side;
  app_choose_to_open(GTK_WINDOW(window), _("Choose a Sprite"), cast_chosen, window);
}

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
  edit_new_document(window, doc, _("Untitled"));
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

/* A file dropped on the stage becomes sprite B; anywhere else, it opens. */
static gboolean take_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                          AppWindow *window) {
  GtkWidget *under = gtk_widget_pick(GTK_WIDGET(window), x, y, GTK_PICK_DEFAULT);

  for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next) {
    g_autofree char *path = g_file_get_path(link->data);

    if (path == NULL)
      app_alert(GTK_WINDOW(window), _("Not a Local File"),
                _("Choose a file in a folder of this computer."));
    else if (under == app_stage_viewport(window->bout_view))
      load(window, path, APP_SIDE_B);
    else
      app_window_open(window, path);
  }
  return TRUE;
}

void app_window_accept_drops(AppWindow *window) {
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect(target, "drop", G_CALLBACK(take_drop), window);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
