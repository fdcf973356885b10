/* app-watcher.h: keeps a window's document in step with its files on disk.
 *
 * When the art changes, the frames follow it, as one undo step. When the hitbox file changes, it
 * is loaded again; with unsaved edits, the user is asked first. */
#pragma once

#include "app/window/app-window.h"

/* Lasts as long as the window. */
void app_watcher_start(AppWindow *window);

/* Asks where the first missing image is now, and makes the frames follow it. */
void app_watcher_locate_art(AppWindow *window);
