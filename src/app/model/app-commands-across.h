/* app-commands-across.h: the commands that carry shapes from frame to frame, or recast them. Each
 * is one undo step, changes only frames in scope, and tells a refusal as a notice. */
#pragma once

#include "app/model/app-editor.h"

/* The selection, or the whole frame, as the text of a one-frame hitbox file with its parts and
 * origin. NULL with no shapes. */
GBytes *app_command_copy(AppEditor *editor);

/* Adds copied shapes to every frame in scope, at the same place from the origin, and selects
 * them. Missing parts come with them. */
void app_command_paste(AppEditor *editor, const char *text);

/* The selected shapes, or all, replace their parts' shapes on the other frames in scope. */
void app_command_hold(AppEditor *editor);

/* Fills the frames between the first and the last in scope, for the selected parts or all. */
void app_command_tween(AppEditor *editor);

/* Left to right, about the origin. */
void app_command_mirror(AppEditor *editor);

/* Gives each selected part one rect, the same from the origin, throughout the current animation,
 * or throughout the scope when that is wider or there is no animation. */
void app_command_steady(AppEditor *editor);

/* Makes each selected shape the nearest one of that type. */
void app_command_convert(AppEditor *editor, HitloomShapeType type);
