#include "app/widgets/app-dialogs.h"

#include "app/widgets/app-widgets.h"
#include "base/base-work.h"
#include "formats/formats.h"

typedef struct {
  AppPathFunc chosen;
  AppAnswerFunc answered;
  gpointer state;
  AppPathsFunc all_chosen;
  GStrv paths;
  AppAnswer answer;
} Reply;

static gboolean deliver(Reply *reply) {
  if (reply->chosen != NULL)
    reply->chosen(reply->state, reply->paths[0]);
  else if (reply->all_chosen != NULL)
    reply->all_chosen(reply->state, (const char *const *)reply->paths);
  else
    reply->answered(reply->state, reply->answer);
  return G_SOURCE_REMOVE;
}

static void reply_free(gpointer reply, GClosure *closure) {
  g_strfreev(((Reply *)reply)->paths);
  g_free(reply);
}

/* The reply may close the parent, which a dialog does not survive while it is still closing. */
static void deliver_soon(GtkWindow *parent, Reply reply) {
  GClosure *closure =
      g_cclosure_new(G_CALLBACK(deliver), g_memdup2(&reply, sizeof reply), reply_free);
  g_autoptr(GSource) idle = g_idle_source_new();

  g_object_watch_closure(G_OBJECT(parent), closure);
  g_source_set_closure(idle, closure);
  g_source_set_priority(idle, G_PRIORITY_HIGH);
  g_source_attach(idle, NULL);
}

static void take_choice(GtkNativeDialog *chooser, int response, GtkWindow *parent) {
  Reply reply = *(Reply *)app_state(chooser);
  g_autoptr(GListModel) files = response == GTK_RESPONSE_ACCEPT
                                    ? gtk_file_chooser_get_files(GTK_FILE_CHOOSER(chooser))
                                    : NULL;
  guint count = files != NULL ? g_list_model_get_n_items(files) : 0;
  guint local = 0;

  reply.paths = g_new0(char *, count + 1);
  for (guint i = 0; i < count; i++) {
    g_autoptr(GFile) file = g_list_model_get_item(files, i);

    reply.paths[local] = g_file_get_path(file);
    local += reply.paths[local] != NULL;
  }
  if (local < count)
    app_alert(parent, _("Not a Local File"), _("Choose a file in a folder of this computer."));
  deliver_soon(parent, reply);
}

/* The parent keeps the chooser, since GTK does not. */
static GtkFileChooser *new_chooser(GtkWindow *parent, const char *title,
                                   GtkFileChooserAction action, Reply reply) {
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new(title, parent, action, NULL, NULL);

  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  app_own(chooser, g_memdup2(&reply, sizeof reply), NULL);
  g_signal_connect_object(chooser, "response", G_CALLBACK(take_choice), parent, G_CONNECT_DEFAULT);
  g_object_set_data_full(G_OBJECT(parent), "app-chooser", chooser, g_object_unref);
  return GTK_FILE_CHOOSER(chooser);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *const *suffixes) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

  gtk_file_filter_set_name(filter, name);
  if (suffixes == NULL)
    gtk_file_filter_add_pattern(filter, "*");
  for (; suffixes != NULL && *suffixes != NULL; suffixes++)
    gtk_file_filter_add_suffix(filter, *suffixes);
  gtk_file_chooser_add_filter(chooser, filter);
}

/* Files are told apart by content; the endings only keep the list short. */
static void show_with_filters(GtkFileChooser *chooser) {
  static const char *const suffixes[] = {"json", "jsonl", "png",  "jpg", "jpeg", "bmp",
                                         "tga",  "webp",  "gif",  "psd", "ase",  "aseprite",
                                         "xml",  "atlas", "pack", "txt", "tsx",  "tsj",
                                         "tmx",  "tmj",   "air",  "sff", "jres", NULL};

  add_filter(chooser, _("Art, Hitbox Files, Scenes and Traces"), suffixes);
  add_filter(chooser, _("All Files"), NULL);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void app_choose_to_open(GtkWindow *parent, const char *title, AppPathFunc chosen, gpointer state) {
  show_with_filters(
      new_chooser(parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, (Reply){chosen, NULL, state}));
}

void app_choose_any_to_open(GtkWindow *parent, const char *title, AppPathFunc chosen,
                            gpointer state) {
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(
      new_chooser(parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, (Reply){chosen, NULL, state})));
}

void app_choose_several_to_open(GtkWindow *parent, const char *title, gboolean folder,
                                AppPathsFunc chosen, gpointer state) {
  GtkFileChooser *chooser = new_chooser(
      parent, title, folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_OPEN,
      (Reply){.state = state, .all_chosen = chosen});

  gtk_file_chooser_set_select_multiple(chooser, !folder);
  if (folder)
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
  else
    show_with_filters(chooser);
}

typedef struct {
  const char *path;
  Doc *doc;
} Opening;

static gboolean open_sprite(gpointer data, GError **error) {
  Opening *job = data;

  job->doc = formats_open(job->path, NULL, error);
  return job->doc != NULL && (job->doc->frames->len > 0 || base_fail(error, _("It has no frames")));
}

Doc *app_open_sprite(GtkWindow *parent, const char *path) {
  Opening job = {path};
  g_autoptr(GError) error = NULL;

  if (path != NULL && !base_work_run(_("Open"), open_sprite, &job, &error)) {
    g_clear_pointer(&job.doc, doc_unref);
    app_alert_error(parent, _("Cannot Open the File"), error);
  }
  return job.doc;
}

void app_choose_to_save(GtkWindow *parent, const char *title, const char *folder, const char *name,
                        AppPathFunc chosen, gpointer state) {
  GtkFileChooser *chooser =
      new_chooser(parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, (Reply){chosen, NULL, state});
  g_autoptr(GFile) start = g_file_new_for_path(folder);

  gtk_file_chooser_set_current_folder(chooser, start, NULL);
  gtk_file_chooser_set_current_name(chooser, name);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void app_alert(GtkWindow *parent, const char *heading, const char *body) {
  GtkWidget *dialog = adw_message_dialog_new(parent, heading, body);

  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
  gtk_window_set_title(GTK_WINDOW(dialog), heading);
  gtk_window_present(GTK_WINDOW(dialog));
}

void app_alert_error(GtkWindow *parent, const char *heading, const GError *error) {
  if (!g_error_matches(error, BASE_ERROR, BASE_ERROR_CANCELLED))
    app_alert(parent, heading, error->message);
}

static void take_answer(AdwMessageDialog *dialog, const char *response, GtkWindow *parent) {
  Reply reply = *(Reply *)app_state(dialog);

  reply.answer = g_str_equal(response, "accept")    ? APP_ANSWER_ACCEPT
                 : g_str_equal(response, "discard") ? APP_ANSWER_DISCARD
                                                    : APP_ANSWER_CANCEL;
  deliver_soon(parent, reply);
}

void app_ask(GtkWindow *parent, const char *heading, const char *body, const char *discard,
             const char *accept, AppAnswerFunc answered, gpointer state) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
  Reply reply = {NULL, answered, state};

  adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
  if (discard != NULL) {
    adw_message_dialog_add_response(dialog, "discard", discard);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  }
  if (accept != NULL) {
    adw_message_dialog_add_response(dialog, "accept", accept);
    adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
  }
  adw_message_dialog_set_default_response(dialog, accept != NULL ? "accept" : "close");
  app_own(dialog, g_memdup2(&reply, sizeof reply), NULL);
  g_signal_connect_object(dialog, "response", G_CALLBACK(take_answer), parent, G_CONNECT_DEFAULT);
  gtk_window_set_title(GTK_WINDOW(dialog), heading);
  gtk_window_present(GTK_WINDOW(dialog));
}

void app_show_about(GtkWindow *parent) {
  adw_show_about_window(parent, "application-name", "Hitloom", "application-icon",
                        "org.hitloom.Editor", "version", HITLOOM_VERSION, "comments",
                        _("A hitbox editor and collision debugger for 2D games"), "license-type",
                        GTK_LICENSE_MIT_X11, NULL);
}
