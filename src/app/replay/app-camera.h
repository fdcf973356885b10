/* app-camera.h: what part of a replay's world is worth looking at. */
#pragma once

#include "app/replay/app-replay.h"

/* The world to show, given the one shown so far, which may be empty. A small scene is shown whole.
 * Otherwise it is actor A and what is near, and it moves no further than it must. */
HitloomRect app_camera_follow(const AppReplay *replay, HitloomRect shown);

/* The smallest actor whose box holds that point, or NULL. */
const StageFigure *app_camera_pick(const AppReplay *replay, HitloomVec2 world);
