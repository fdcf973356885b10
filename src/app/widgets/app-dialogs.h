/* app-dialogs.h: the stock dialogs. Later GTK versions replace each of these, so they are used
 * only here. */
#pragma once

#include "doc/doc.h"

#include <gtk/gtk.h>

/* Called with NULL when the user cancels, and not at all once `parent` is gone. */
typedef void (*AppPathFunc)(gpointer state, const char *path);

void app_choose_to_open(GtkWindow *parent, const char *title, AppPathFunc chosen, gpointer state);

/* The same, with every file in sight. */
void app_choose_any_to_open(GtkWindow *parent, const char *title, AppPathFunc chosen,
                            gpointer state);

/* Any number of files, or one folder. `paths` ends with NULL, and is empty after Cancel. */
typedef void (*AppPathsFunc)(gpointer state, const char *const *paths);
void app_choose_several_to_open(GtkWindow *parent, const char *title, gboolean folder,
                                AppPathsFunc chosen, gpointer state);

/* Opens a chosen hitbox file or image that has frames, with progress. NULL for a NULL `path`, and
 * after an alert. */
Doc *app_open_sprite(GtkWindow *parent, const char *path);

/* Starts in `folder`, suggesting `name`. */
void app_choose_to_save(GtkWindow *parent, const char *title, const char *folder, const char *name,
                        AppPathFunc chosen, gpointer state);

void app_alert(GtkWindow *parent, const char *heading, const char *body);

/* The same with an error's message, unless the user cancelled. */
void app_alert_error(GtkWindow *parent, const char *heading, const GError *error);

typedef enum {
  APP_ANSWER_CANCEL,
  APP_ANSWER_DISCARD,
  APP_ANSWER_ACCEPT
} AppAnswer;

typedef void (*AppAnswerFunc)(gpointer state, AppAnswer answer);

/* The labels have mnemonics. Either may be NULL; without `accept`, Enter cancels. */
void app_ask(GtkWindow *parent, const char *heading, const char *body, const char *discard,
             const char *accept, AppAnswerFunc answered, gpointer state);

void app_show_about(GtkWindow *parent);
