/* app-context-menus.h: what a right click, or the Menu key, offers on the canvas and the stage. */
#pragma once

#include "app/window/app-window.h"

void app_context_menus_attach(AppWindow *window);
