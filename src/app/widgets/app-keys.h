/* app-keys.h: every window action's name and keys, in one table. Buttons, tooltips, shortcuts
 * and the list of keys are all made from it. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *action; /* detailed, such as "win.tool::rect"; NULL when a widget takes the keys */
  const char *keys;   /* triggers with | between; the first is shown; or NULL */
  const char *label;  /* to be translated */
  const char *group;  /* to be translated; begins a group in the list of keys, or NULL */
} AppKey;

/* Ends with a NULL label. */
const AppKey *app_keys(void);

/* `action` is in the table. */
const AppKey *app_key_find(const char *action);

/* The first trigger, as gtk_accelerator_parse() takes it. */
char *app_key_accelerator(const AppKey *key);

/* "Label (Ctrl+K)". NULL `label` takes the key's own. */
char *app_key_tooltip(const AppKey *key, const char *label);

/* Adds a section of these actions, which end with NULL, each with its keys. `title` may be NULL. */
void app_menu_add_section(GMenu *menu, const char *title, const char *const *actions);

/* Binds the keys in `window`. They never fire while a text field has the focus, those with Ctrl
 * apart where the field has no use for them. */
void app_keys_install(GtkWidget *window);

/* Activates the key's action, if it is enabled. */
gboolean app_key_run(const AppKey *key, GtkWidget *window);
