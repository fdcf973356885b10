/* air-patch.h: making an action's lines say what is wished, with the fewest changes. */
#pragma once

#include "formats/mugen/air-text.h"
#include "formats/mugen/air-wish.h"

/* `wish` has an element for each of the action's own. Boxes, offsets, ticks and the loop follow. */
void air_patch_action(AirText *text, const AirAction *action, const AirWish *wish);

/* Replaces whatever elements the action has. Its comments stay. */
void air_replace_action(AirText *text, const AirAction *action, const AirWish *wish);
