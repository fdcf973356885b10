/* main.c: the editor's application. */
#include "app/widgets/app-progress.h"
#include "app/window/app-preferences.h"
#include "app/window/app-settings.h"
#include "app/window/app-window.h"
#include "base/base-program.h"
#include "base/base-text.h"
#include "base/base-work.h"

#include <glib-unix.h>

#define APPLICATION_ID "org.hitloom.Editor"

static void quit(GSimpleAction *action, GVariant *parameter, gpointer application) {
  g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));

  /* Each asks about its own unsaved work. */
  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close(link->data);
}

static void choose_dark(GSimpleAction *action, GVariant *dark, gpointer application) {
  app_settings_choose_style(g_variant_get_boolean(dark) ? APP_STYLE_DARK : APP_STYLE_LIGHT);
}

static void show_preferences(GSimpleAction *action, GVariant *parameter, gpointer application) {
  GtkWindow *window = gtk_application_get_active_window(application);

  if (window != NULL)
    app_preferences_show(window);
}

/* Newer libadwaita warns of a style-dark.css, and older GTK has no media queries. */
static void use_dark_rules(gpointer application, gboolean dark) {
  GtkCssProvider *provider = g_object_get_data(application, "dark-rules");

  if (provider == NULL) {
    provider = gtk_css_provider_new();
    g_object_set_data_full(application, "dark-rules", provider, g_object_unref);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  }
  if (dark)
    gtk_css_provider_load_from_resource(provider, "/org/hitloom/Editor/dark.css");
  else
    gtk_css_provider_load_from_data(provider, "", -1);
}

static void follow_style(GActionMap *application) {
  gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());

  use_dark_rules(application, dark);
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(application, "dark")),
                            g_variant_new_boolean(dark));
}

/* At logout nobody is there to ask, so the work is kept for the next start. */
static gboolean keep_work_and_end(gpointer number) {
  GList *windows = gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()));

  for (GList *link = windows; link != NULL; link = link->next) {
    if (!APP_IS_WINDOW(link->data))
      continue;
    if (!base_work_is_hosted())
      app_editor_settle(APP_WINDOW(link->data)->editor);
    app_autosave_flush(APP_WINDOW(link->data)->autosave);
  }
  signal(GPOINTER_TO_INT(number), SIG_DFL);
  raise(GPOINTER_TO_INT(number));
  return G_SOURCE_CONTINUE;
}

/* One that is ignored, as under nohup, stays so. */
static void catch_signal(int number) {
  struct sigaction old;

  if (sigaction(number, NULL, &old) == 0 && old.sa_handler != SIG_IGN)
    g_unix_signal_add_full(G_PRIORITY_HIGH, number, keep_work_and_end, GINT_TO_POINTER(number),
                           NULL);
}

static void start_up(GtkApplication *application) {
  static const GActionEntry actions[] = {{"quit", quit},
                                         {"preferences", show_preferences},
                                         {"dark", NULL, NULL, "false", choose_dark}};

  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style),
                          application, G_CONNECT_SWAPPED);
  app_settings_apply_style();
  app_progress_install();
  catch_signal(SIGTERM);
  catch_signal(SIGHUP);
  catch_signal(SIGINT);
  follow_style(G_ACTION_MAP(application));
  gtk_window_set_default_icon_name(APPLICATION_ID);
}

static void activate(GtkApplication *application) {
  gtk_window_present(GTK_WINDOW(app_window_new(application)));
}

static void open_files(GtkApplication *application, GFile **files, int count) {
  GtkWindow *window = gtk_application_get_active_window(application);

  if (window == NULL)
    window = GTK_WINDOW(app_window_new(application));
  gtk_window_present(window);

  g_auto(GStrv) paths = g_new0(char *, count + 1);

  /* What is not a local file fails to open under its own name. */
  for (int i = 0; i < count; i++) {
    paths[i] = g_file_get_path(files[i]);
    paths[i] = paths[i] != NULL ? paths[i] : g_file_get_parse_name(files[i]);
  }
  app_window_open_all(APP_WINDOW(window), (const char *const *)paths);
}

static int handle_options(GApplication *application, GVariantDict *options) {
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("hitloom-editor %s\n", HITLOOM_VERSION);
  return 0;
}

int main(int argc, char **argv) {
  base_program_init();
  g_set_application_name("Hitloom");

  g_autoptr(AdwApplication) adwaita =
      adw_application_new(APPLICATION_ID, G_APPLICATION_HANDLES_OPEN);
  GApplication *application = G_APPLICATION(adwaita);

  g_application_set_option_context_parameter_string(application, _("[FILE…]"));
  g_application_set_option_context_summary(application,
                                           _("Edit the hitboxes of sprites, and test them."));
  g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Show the version"), NULL);
  g_signal_connect(application, "handle-local-options", G_CALLBACK(handle_options), NULL);
  g_signal_connect(application, "startup", G_CALLBACK(start_up), NULL);
  g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);
  g_signal_connect(application, "open", G_CALLBACK(open_files), NULL);
  return g_application_run(application, argc, argv);
}
