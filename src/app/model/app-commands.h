/* app-commands.h: the edits that a key, a button or a field makes in one step.
 *
 * Each cancels what is half done, applies to the frames in scope, and is one undo step. A refusal
 * becomes a notice. */
#pragma once

#include "app/model/app-editor.h"
#include "doc/edit-shrink.h"

/* A bare frame gets `body` around its solid pixels, and a lone rect goes there. Several rects
 * each tighten onto the pixels that they hold. */
void app_command_fit(AppEditor *editor);

/* These act on the selection, or with none, on the whole frame. */
void app_command_shrink(AppEditor *editor, const EditShrink *shrink);
void app_command_merge(AppEditor *editor);

/* Splits the selected rect, or the frame's only one; a bare frame gets tight pieces.
 * `parts` is a list with commas. */
void app_command_split(AppEditor *editor, const char *parts, gboolean vertical, gboolean tighten);

/* These act on the selection. */
void app_command_delete(AppEditor *editor);
void app_command_duplicate(AppEditor *editor);
void app_command_nudge(AppEditor *editor, HitloomVec2 offset);
void app_command_resize(AppEditor *editor, HitloomVec2 change);
void app_command_set_part(AppEditor *editor, const char *name);
void app_command_set_kind(AppEditor *editor, const char *kind);

/* `index` counts the sole selected shape's numbers in the file's order. */
void app_command_set_number(AppEditor *editor, guint index, double value);

void app_command_set_origin(AppEditor *editor, HitloomVec2 origin);
void app_command_set_rules(AppEditor *editor, const HitloomRules *rules);

/* Selects the next box in file order (1) or the one before (-1). */
void app_command_select_next(AppEditor *editor, int direction);
void app_command_select_all(AppEditor *editor);
