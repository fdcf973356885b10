/* app-commands-parts.h: the commands that change properties, and a part's settings and state.
 * Each edit is one undo step. A part changes on every frame; shapes and frames change in scope. */
#pragma once

#include "app/model/app-editor.h"

typedef enum {
  APP_OWNER_SHAPE, /* the sole selected one */
  APP_OWNER_PART,  /* that of all the selected shapes */
  APP_OWNER_FRAME
} AppOwner;

/* NULL unless the selected shapes are of one part. */
const HitloomPartDesc *app_selected_part(const AppEditor *editor);

/* The owner's `properties`, for doc_properties_list(). NULL with none, or with no such owner. */
const char *app_properties(const AppEditor *editor, AppOwner owner);

/* `typed` is as for doc_value_from_typed(); NULL removes the property. */
void app_command_set_property(AppEditor *editor, AppOwner owner, const char *name,
                              const char *typed);

/* These refuse a name that is taken. */
void app_command_rename_property(AppEditor *editor, AppOwner owner, const char *name,
                                 const char *new_name);
void app_command_rename_part(AppEditor *editor, const char *name);

void app_command_set_priority(AppEditor *editor, double priority);

/* `text` is "rrggbb", with or without a "#". Empty text goes back to the kind's colour. */
void app_command_set_color(AppEditor *editor, const char *text);

/* Hides or locks the parts of the selected shapes. */
void app_command_restrict_parts(AppEditor *editor, AppPartState state);

/* Ends a solo, or else begins the selected part's. */
void app_command_toggle_solo(AppEditor *editor);

/* Leaves no part hidden, locked or solo. */
void app_command_release_parts(AppEditor *editor);
