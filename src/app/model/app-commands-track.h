/* app-commands-track.h: making shapes follow their pixels through an animation. */
#pragma once

#include "app/model/app-editor.h"

/* The selected shapes replace their parts' shapes on the other frames, each moved as its pixels
 * are. It takes the current animation, or the scope when that has several frames. */
void app_command_track(AppEditor *editor);
