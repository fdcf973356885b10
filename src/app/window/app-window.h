/* app-window.h: the main window, with one document or the welcome page. */
#pragma once

#include "app/export/app-exports.h"
#include "app/recovery/app-autosave.h"
#include "app/replay/app-loading.h"
#include "app/replay/app-replay.h"

#include <adwaita.h>

typedef enum {
  APP_AFTER_SAVE_STAY,
  APP_AFTER_SAVE_CLOSE_DOCUMENT,
  APP_AFTER_SAVE_CLOSE_WINDOW,
  APP_AFTER_SAVE_CLOSE_SCENE, /* which leaves the boxes unsaved */
  APP_AFTER_SAVE_EDIT_ACTOR   /* which leaves the scene so */
} AppAfterSave;

#define APP_TYPE_WINDOW (app_window_get_type())
G_DECLARE_FINAL_TYPE(AppWindow, app_window, APP, WINDOW, AdwApplicationWindow)

/* Shared by the files of this folder alone. */
struct _AppWindow {
  AdwApplicationWindow parent;
  AppEditor *editor;
  AppBout *bout;
  AppReplay *replay;
  AppExports *exports;
  AppAutosave *autosave; /* NULL once the window has gone */
  GCancellable *alive;   /* cancelled when the window goes */
  GCancellable *wanted;  /* cancelled, too, when the files being loaded are given up */

  GtkWidget *pages, *title, *document_tools, *view_switch, *save, *export, *undo, *redo;
  GtkWidget *banner, *banner_text, *locate, *layers, *offers;
  GtkWidget *panes, *edit_pane, *command_bar, *canvas, *stage, *transport;
  GtkWidget *bout_view, *scene_view; /* `stage` shows one of them */
  GtkWidget *frame_strip, *run_strip;
  GtkWidget *sidebar_pages, *part_fields, *shrink_panel, *fit_panel;
  AdwToast *toast;        /* the latest; weak */
  GtkWidget *last_notice; /* unseen; keeps its words for a screen reader once the toast is gone */

  guint held_key;      /* keycode, or 0 */
  int loading;         /* files on their way to this window */
  int casting;         /* what a file is being chosen for: a side of the stage, or another use */
  AppLoading *waiting; /* for a missing file to be located; or NULL */
  AppLoading *layered; /* how the document was read, if it has layers to choose from; or NULL */
  gboolean comments_accepted, scene_comments_accepted;
  gboolean asking;     /* about unsaved changes */
  char *refused_stamp; /* of the changed file that the user is being asked about */
  AppAfterSave after_save;
  void (*after_export)(AppWindow *window); /* the rest of a save */
};

AppWindow *app_window_new(GtkApplication *application);

/* This window if it has no document and awaits none, or else a new one. */
AppWindow *app_window_vacant(AppWindow *self);

/* The application's window that edits the hitbox file at `path`, or NULL. */
AppWindow *app_window_editing(AppWindow *self, const char *path);

/* With a button for `action`, unless `button` is NULL. */
void app_window_show_toast(AppWindow *self, const char *text, const char *button,
                           const char *action);

/* app-window-banner.c */
GtkWidget *app_window_new_banner(AppWindow *self);

/* Shows a banner of messages until it is dismissed; NULL or none hides it. */
void app_window_show_warnings(AppWindow *self, const GPtrArray *warnings);

/* The same for something that is only worth knowing. */
void app_window_show_note(AppWindow *self, const char *text);

/* Shows the page, title and controls that suit the document. */
void app_window_refresh(AppWindow *self);

/* Gives the keys to the canvas, or to the stage when that is alone. */
void app_window_focus_work(AppWindow *self);

GtkWidget *app_window_stage_viewport(AppWindow *self);

/* Whether a scene or a trace is in sight, so that the keys of time are its. */
gboolean app_window_shows_replay(AppWindow *self);

/* app-window-replay.c: the debugger's actions. */
void app_window_add_replay_actions(AppWindow *window);
void app_window_update_replay_actions(AppWindow *window);

/* Each takes `reel`. The second finds the window for it, and returns that; or NULL. */
void app_window_play_reel(AppWindow *window, AppReel *reel, gboolean as_sample);
AppWindow *app_window_show_reel(AppWindow *window, AppReel *reel, gboolean as_sample);

/* app-window-recovery.c */
GtkWidget *app_window_new_offers(AppWindow *window);
void app_window_update_offers(AppWindow *window);

/* app-window-actions.c */
void app_window_add_actions(AppWindow *window);
void app_window_update_actions(AppWindow *window);

/* app-window-choices.c: the actions that have a state. */
void app_window_add_choices(AppWindow *window);
void app_window_update_choices(AppWindow *window);
void app_window_show_both(AppWindow *window);

/* app-window-open.c. Files load off the UI thread, and a failure changes nothing. */
void app_window_open(AppWindow *window, const char *path);
void app_window_open_all(AppWindow *window, const char *const *paths);
void app_window_stop_loading(AppWindow *window);
void app_window_reload(AppWindow *window);
/* Why the hitbox file or the scene at `path` cannot be read now, or NULL. */
char *app_window_file_fault(const char *path, gboolean is_scene);
void app_window_choose_file(AppWindow *window, gboolean folder);
void app_window_choose_for_scene(AppWindow *window, gboolean tiles);
void app_window_choose_sprite(AppWindow *window, int side);
void app_window_accept_drops(AppWindow *window);

/* Reads the document's source again with that layer: here if nothing would be lost, and otherwise
 * in another window. */
void app_window_use_layer(AppWindow *window, const char *layer);

/* Opens a document that has no file yet, here or in another window. */
void app_window_edit_new(gpointer window, const Doc *doc, const char *title);

/* app-window-start.c */
void app_window_open_sample(AppWindow *window, const char *id);
void app_window_start_blank(AppWindow *window);
void app_window_open_pasted(AppWindow *window, const char *text);

/* app-window-export.c */
void app_window_export(AppWindow *window);
void app_window_export_again(AppWindow *window);
/* Redoes the exports that are marked for it, and calls `next`: at once, or after a question. */
void app_window_export_after_save(AppWindow *window, void (*next)(AppWindow *window));

/* app-window-save.c */
void app_window_save(AppWindow *window, gboolean elsewhere);
void app_window_save_scene_as(AppWindow *window);
void app_window_save_test(AppWindow *window);
/* Asks about unsaved work first. */
void app_window_close(AppWindow *window, AppAfterSave what);
