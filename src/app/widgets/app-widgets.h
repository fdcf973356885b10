/* app-widgets.h: short ways to make the widgets that every panel is built from. Each control
 * comes with its tooltip and its accessible name. */
#pragma once

#include "base/base-text.h"

#include <adwaita.h>

/* The children end with NULL. `css_class` may be NULL. */
GtkWidget *app_row(int spacing, const char *css_class, ...) G_GNUC_NULL_TERMINATED;
GtkWidget *app_column(int spacing, const char *css_class, ...) G_GNUC_NULL_TERMINATED;

/* Plain text, aligned to the start. `css_classes` has spaces between, and may be NULL. */
GtkWidget *app_label(const char *text, const char *css_classes);
GtkWidget *app_wrapping_label(const char *text, const char *css_classes);
GtkWidget *app_ellipsized_label(const char *text, const char *css_classes);

/* Each returns `widget`. A NULL `tooltip` repeats the name. */
GtkWidget *app_named(GtkWidget *widget, const char *name, const char *tooltip);
GtkWidget *app_styled(GtkWidget *widget, const char *css_classes);
GtkWidget *app_wide(GtkWidget *widget);

/* Labels a button or a check button, and names it without the underscore. Returns `button`. */
GtkWidget *app_with_mnemonic(GtkWidget *button, const char *label, const char *tooltip);

/* A box with `widget` half way up it. */
GtkWidget *app_centred(GtkWidget *widget);

void app_set_class(GtkWidget *widget, const char *css_class, gboolean on);

/* A button for an action in app-keys.h, with an icon, a short text or both. `type` is
 * GTK_TYPE_BUTTON, or GTK_TYPE_TOGGLE_BUTTON for an action with state. */
GtkWidget *app_action_button(GType type, const char *action, const char *icon, const char *text);

/* Give it a popover or a menu afterwards. */
GtkWidget *app_menu_button(const char *name, const char *tooltip);

/* One with an icon, that opens `form` in a popover. */
GtkWidget *app_form_button(const char *icon, const char *name, const char *tooltip,
                           GtkWidget *form);

GtkWidget *app_icon_toggle(const char *icon, const char *name);
/* For a GtkStringList; long names are cut short rather than widen it. */
GtkWidget *app_drop_down_new(const char *name);
GtkWidget *app_spin_button(const char *name, double least, double most, double value);

/* Its whole value, including what has just been typed. */
int app_spin_button_read(GtkWidget *spin);

/* Enter in the spin button activates `button`. */
void app_spin_button_activates(GtkWidget *spin, GtkWidget *button);

/* Gives such a drop-down these names, which end with NULL, unless it has them; and selects one. */
void app_drop_down_show(GtkWidget *drop_down, const char *const *names, guint selected);

/* Adds `widget` as the next row of a grid, after a label. */
void app_form_add(GtkWidget *grid, const char *label, GtkWidget *widget);
GtkWidget *app_form_new(void);

/* Cancel and Apply, for a panel that previews an edit. Apply is returned in `*accept`. */
GtkWidget *app_preview_buttons(GtkWidget **accept);

/* A modal window that Escape closes. */
GtkWindow *app_dialog_new(GtkWindow *parent, const char *title, GtkWidget *header,
                          GtkWidget *content);

/* The same, with Cancel and a default button, which is returned in `*accept`. */
GtkWindow *app_question_new(GtkWindow *parent, const char *title, const char *accept_label,
                            GtkWidget *content, GtkWidget **accept);

/* Gives `owner` the state of a panel, to free along with itself. `free` may be NULL for g_free. */
void app_own(gpointer owner, gpointer state, GDestroyNotify free);
gpointer app_state(gpointer owner);

/* Calls `callback`, with `state` first, for a signal of a longer-lived `source`, until `owner` is
 * destroyed. */
void app_watch(GtkWidget *owner, gpointer source, const char *signal, GCallback callback,
               gpointer state);
